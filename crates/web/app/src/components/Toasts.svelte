<!-- Draws the current toasts. -->
<script lang="ts">
  import { toasts } from "../room/toasts.svelte";

  /** A popover lies above any open dialog. */
  function raise(node: HTMLElement): void {
    node.hidePopover();
    if (toasts.length) node.showPopover();
  }
</script>

<div popover="manual" role="alert" {@attach raise}>
  {#each toasts as toast (toast)}<p class={{ bad: toast.isError }}>{toast.text}</p>{/each}
</div>

<style>
  div {
    inset: 60px 0 auto;
    max-width: min(480px, 92vw);
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }

  p {
    margin-bottom: 8px;
    padding: 10px 16px;
    border-radius: var(--radius);
    background: var(--text);
    box-shadow: var(--shadow-high);
    color: var(--page);
    overflow-wrap: anywhere;
  }

  .bad {
    background: var(--alarm);
    color: #fff;
  }
</style>
