<!-- A decision's moves, with how often the whole range makes each. They are also the key to the grid's colours. -->
<script lang="ts">
  import type { Report } from "../generated/room";
  import { plural } from "../room/format";
  import { t } from "../room/prefs.svelte";
  import { formatPercent, formatShort } from "./figures";
  import type { Summary } from "./summary";
  import { moveColours, moveName, strategyImage } from "./words";

  const {
    report,
    whole,
    follow,
  }: { report: Report; whole: Summary; follow: (step: string | undefined) => void } = $props();

  const colours = $derived(moveColours(report.move_details));
</script>

<div class="moves">
  {#each report.move_details as move, index (index)}
    {const frequency = $derived(report.frequencies[index] ?? 0)}
    {const combos = $derived(formatShort(frequency * whole.combos))}
    {const share = $derived(move.pot_share ? formatPercent(move.pot_share, 0) : "")}
    <button style:background={colours[index]} onclick={() => follow(report.moves[index])}>
      <span class="name">{moveName(move)}</span>
      <small>{share && t(`${share} pot`, `${share} 底池`)}</small>
      <b>{formatPercent(frequency)}</b>
      <small class="combos">{t(plural(Number(combos), "combo"), `${combos} 个组合`)}</small>
    </button>
  {/each}
</div>
<div class="bar" style:background-image={strategyImage(report.frequencies, colours)}></div>

<style>
  .moves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(62px, 1fr));
    gap: 4px;
    container-type: inline-size;
  }

  button {
    display: grid;
    grid-template-rows: auto 1fr auto auto;
    padding: 8px 10px;
    border-radius: var(--radius);
    color: var(--on-move);
    line-height: 1.25;
    text-align: left;
  }

  @media (hover: hover) {
    button:hover {
      filter: brightness(1.06);
    }
  }

  .name {
    font-weight: 600;
  }

  b {
    font-size: 1.375rem;
    font-weight: 600;
  }

  small {
    font-size: 0.75rem;
    font-weight: 400;
  }

  .bar {
    height: 8px;
    border-radius: 4px;
  }

  @container (width < 420px) {
    button {
      padding: 7px 6px;
      font-size: var(--small);
    }

    b {
      font-size: var(--large);
    }

    .combos {
      display: none;
    }
  }
</style>
