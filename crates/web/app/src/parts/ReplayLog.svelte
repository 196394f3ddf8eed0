<!-- The moves before and after the one that shows. A click goes to any. -->
<script lang="ts">
  import type { Replay } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import LogWords from "./LogWords.svelte";

  let { replay, at = $bindable() }: { replay: Replay; at: number } = $props();

  /** A game of 2048 has tens of thousands. */
  const AROUND = 200;
  const steps = $derived(
    Array.from({ length: 2 * AROUND }, (_, offset) => at - AROUND + offset).filter(
      (step) => replay.frames[step]?.log.length,
    ),
  );
  const current = $derived(steps.findLast((step) => step <= at));
  let list = $state<HTMLElement>();

  $effect(() => void list?.querySelector(`[data-step="${current}"]`)?.scrollIntoView({ block: "nearest" }));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<div class="log" role="log" aria-live="off" tabindex="0" aria-label={t("Log", "记录")} bind:this={list}>
  {#each steps as step (step)}
    <!-- The arrow keys step, so these are no stops for Tab, and a click leaves the focus where it was. -->
    <button
      tabindex="-1"
      data-step={step}
      class={{ ahead: step > at }}
      aria-current={step === current}
      onclick={() => (at = step)}
      onmousedown={(event) => event.preventDefault()}
    >
      {#each replay.frames[step]?.log ?? [] as line (line)}<LogWords {line} seats={replay.seats} />{/each}
    </button>
  {/each}
</div>

<style>
  .log {
    flex: 1;
    min-height: 0;
    padding: 8px 6px;
    overflow: auto;
    outline-offset: -2px;
    font-size: var(--small);
    scroll-padding: 60px;
  }

  button {
    display: block;
    width: 100%;
    padding: 0 8px;
    border-radius: 6px;
    text-align: start;
  }

  .ahead {
    color: var(--muted);
  }

  button:hover,
  [aria-current="true"] {
    background: var(--sunken);
  }
</style>
