<!-- A strip beside the table, with a verdict and its buttons. Its height is fixed, so the table never jumps. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import SolverButton from "../solver/SolverButton.svelte";

  // `solve` opens the position in the solver, where it can be.
  const { children, buttons, solve }: { children: Snippet; buttons: Snippet; solve?: () => void } = $props();
</script>

<div class="card row">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="words grow" role="status" tabindex="0">{@render children()}</div>
  {#if solve}<SolverButton open={solve} />{/if}
  <div class="choices">{@render buttons()}</div>
</div>

<style>
  .card {
    flex: none;
    height: 76px;
    padding: 0 12px;
    background: var(--surface);
    color: var(--text);
  }

  .words {
    max-height: 100%;
    overflow: auto;
    outline-offset: -2px;
  }

  .choices {
    display: flex;
    gap: 6px;
  }

  @media (width < 640px), (height < 500px) {
    .card {
      padding: 0 4px 0 10px;
      font-size: var(--small);
      line-height: 15px;
    }

    /* The verdict's lines run on, since there is width to spare but no height. */
    .words > :global(.verdict) {
      display: block;
      font-size: 0.75rem;
    }

    .words > :global(.verdict > span) {
      margin-right: 4px;
    }

    .choices > :global(.button) {
      padding: 0 10px;
    }
  }

  @media (width < 640px) and (orientation: portrait) {
    .card {
      height: 98px;
    }

    .choices {
      flex-direction: column;
      gap: 2px;
    }
  }

  @media (height < 500px) and (orientation: landscape) {
    .card {
      height: 48px;
    }

    .choices > :global(.button) {
      min-height: 40px;
    }
  }
</style>
