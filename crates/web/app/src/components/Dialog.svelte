<!--
  A modal dialog, which is open for as long as it is mounted. An element with `data-focus` gets the focus.
-->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";

  import { t } from "../room/prefs.svelte";

  interface Props {
    title: string;
    close: () => void;
    children: Snippet;
    footer?: Snippet;
    width?: number;
    /** A dialog of several pages has a height of its own, so that its buttons keep their places. */
    height?: number;
    /** The dialog holds a form, which a click outside it must not discard. */
    keepsInput?: boolean;
  }

  const { title, close, children, footer, width = 440, height, keepsInput = false }: Props = $props();

  /** The dialog closes on the click and not on the press, or the same tap would go on to hit the page. */
  let isPressedOutside = false;

  function show(dialog: HTMLDialogElement): void {
    dialog.showModal();
    (dialog.querySelector<HTMLElement>("[data-focus]") ?? dialog).focus();
  }
</script>

<dialog
  class="sheet"
  style:width="{width}px"
  style:height={height && `${height}px`}
  aria-label={title}
  tabindex="-1"
  {@attach show}
  onclose={close}
  onpointerdown={(event) => (isPressedOutside = event.target === event.currentTarget)}
  onclick={() => isPressedOutside && !keepsInput && close()}
>
  <div class="head row">
    <h2 class="grow">{title}</h2>
    <button type="button" class="button icon quiet" aria-label={t("Close", "关闭")} onclick={close}>
      <X size={20} />
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="body stack" tabindex="0">{@render children()}</div>
  {#if footer}<div class="foot row">{@render footer()}</div>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 20px);
    max-height: calc(100dvh - 32px);
    padding: 0;
    outline: 0;
    box-shadow: var(--shadow-high);
    color: var(--text);
  }

  ::backdrop {
    background: rgb(10 14 12 / 0.55);
  }

  .head {
    padding: 10px 10px 4px 20px;
    font-size: var(--large);
  }

  .body {
    flex: auto;
    grid-auto-rows: max-content;
    padding: 8px 20px 20px;
    overflow: auto;
    outline-offset: -2px;
  }

  .foot {
    flex-wrap: wrap;
    justify-content: end;
    padding: 12px 20px;
    border-top: 1px solid var(--line);
  }

  @media (height < 500px) {
    dialog {
      max-height: calc(100dvh - 12px);
    }

    .head {
      padding-top: 2px;
      padding-bottom: 0;
    }

    .foot {
      padding-block: 6px;
    }
  }
</style>
