<!-- The range by what its hands have made. Pressing a row narrows the grid to it. -->
<script lang="ts">
  import type { HandReport, Report } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import { formatPercent, formatValue } from "./figures";
  import { groupHands, summarize } from "./summary";
  import { describeStrategy, moveColours } from "./words";

  let {
    report,
    hands,
    chosen = $bindable(),
  }: { report: Report; hands: HandReport[]; chosen?: string } = $props();

  /** A narrower band has no room for its figure. */
  const MIN_LABELLED = 0.17;

  const colours = $derived(moveColours(report.move_details));
  const rows = $derived(
    [...groupHands(hands, "made")]
      .map(([name, group]) => ({ name, ...summarize(group) }))
      .sort((one, other) => other.equity - one.equity),
  );
</script>

<div class="made small">
  <div class="head muted" aria-hidden="true">
    <span></span>
    <span>{t("Range", "占比")}</span>
    <span class="strategy">{t("Strategy", "策略")}</span>
    <span>{t("Equity", "胜率")}</span>
    <span>EV</span>
  </div>
  {#each rows as { name, share, strategy, equity, value } (name)}
    {const description = $derived(describeStrategy(strategy, report.move_details))}
    <button
      aria-pressed={name === chosen}
      title={t("Share of the range, strategy, equity and EV", "占范围的比例、策略、胜率和 EV")}
      onclick={() => (chosen = name === chosen ? undefined : name)}
    >
      <span class="name">{name}</span>
      <span>{formatPercent(share)}</span>
      <span class="bar" role="img" aria-label={description} title={description}>
        {#each strategy as chance, at (at)}
          <span style:width="{100 * chance}%" style:background={colours[at]}>
            {chance >= MIN_LABELLED ? Math.round(100 * chance) : ""}
          </span>
        {/each}
      </span>
      <span>{formatPercent(equity, 0)}</span>
      <span>{formatValue(value, report.pot)}</span>
    </button>
  {/each}
</div>

<style>
  .made {
    display: grid;
    grid-template-columns: fit-content(30%) auto minmax(0, 1fr) auto auto;
    column-gap: clamp(8px, 1vw, 14px);
  }

  .head,
  button {
    display: grid;
    grid-template-columns: subgrid;
    grid-column: 1 / -1;
    align-items: center;
    min-height: 34px;
    padding: 0 12px;
    text-align: right;
  }

  button {
    border-top: 1px solid var(--line);
    outline-offset: -2px;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--page);
    }
  }

  button[aria-pressed="true"] {
    background: var(--sunken);
    box-shadow: inset 3px 0 var(--link);
  }

  .name {
    font-weight: 550;
    line-height: 1.15;
  }

  .name,
  .strategy {
    text-align: left;
  }

  .name::first-letter {
    text-transform: uppercase;
  }

  .bar {
    display: flex;
    overflow: hidden;
    border-radius: 4px;
    color: var(--on-move);
    font-size: 11px;
    line-height: 20px;
    text-align: center;
  }

  @media (pointer: coarse) {
    button {
      min-height: 44px;
    }
  }
</style>
