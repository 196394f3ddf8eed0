<!-- A range at a decision. Each cell is as full as its class is likely, and shows its strategy, value or equity. -->
<script lang="ts">
  import { extent } from "../components/scales";
  import Tabs from "../components/Tabs.svelte";
  import type { HandReport, Report } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import { formatPercent, formatTiny, formatValue } from "./figures";
  import { CLASSES, comboCounts } from "./grid";
  import HandGrid, { type Cell } from "./HandGrid.svelte";
  import { groupHands, summarize, type Summary } from "./summary";
  import { describeStrategy, moveColours, moveName, strategyImage } from "./words";

  interface Props {
    report: Report;
    hands: HandReport[];
    /** Only this made hand is shown. */
    group?: string;
    view: string;
    selected?: number;
  }

  let { report, hands, group, view = $bindable(), selected = $bindable() }: Props = $props();

  /** The move whose chance is written in each cell, so that the strategy can be read without its colours. */
  let wantedMove = $state("");

  const move = $derived(report.moves.indexOf(wantedMove));
  const colours = $derived(moveColours(report.move_details));
  const counts = $derived(comboCounts(report.board));
  const everyClass = $derived(summarizeClasses(hands));
  const shown = $derived(group ? summarizeClasses(hands.filter(({ made }) => made === group)) : everyClass);
  /** The likeliest class fills its cell, so that a rare line can be read too. */
  const fullest = $derived(Math.max(...everyClass.map(fillOf)));
  const [lowest, highest] = $derived(extent(everyClass.flatMap((summary) => summary?.value ?? [])));
  const cells = $derived(shown.map(draw));

  function summarizeClasses(some: HandReport[]): (Summary | undefined)[] {
    const classes = groupHands(some, "class");
    return CLASSES.map((name) => classes.get(name)).map((combos) => combos && summarize(combos));
  }

  function fillOf(summary: Summary | undefined, cell: number): number {
    return (summary?.combos ?? 0) / (counts[cell] || 1);
  }

  function shade(depth: number): string {
    const colour = `color-mix(in oklab, var(--high) ${Math.round(100 * depth)}%, var(--low))`;
    return `linear-gradient(${colour}, ${colour})`;
  }

  function draw(summary: Summary | undefined, cell: number): Cell {
    if (!summary) return { paint: "", fill: 0, description: t("not in the range", "不在范围内") };
    const { strategy, value, equity } = summary;
    const fill = fullest > 0 ? fillOf(summary, cell) / fullest : 1;
    const description = [
      describeStrategy(strategy, report.move_details),
      `EV ${formatValue(value, report.pot)}`,
      `${t("equity", "胜率")} ${formatPercent(equity, 0)}`,
    ].join(", ");
    if (view === "value") {
      const depth = highest > lowest ? (value - lowest) / (highest - lowest) : 1;
      return { fill, description, paint: shade(Math.min(1, Math.max(0, depth))), figure: formatTiny(value) };
    }
    if (view === "equity") return { fill, description, paint: shade(equity), figure: percentOf(equity) };
    const figure = move < 0 ? undefined : percentOf(strategy[move] ?? 0);
    return { fill, description, paint: strategyImage(strategy, colours), figure };
  }

  function percentOf(share: number): string {
    return String(Math.round(100 * share));
  }
</script>

<div class="stack">
  <Tabs
    tabs={[
      ["strategy", t("Strategy", "策略")],
      ["value", "EV"],
      ["equity", t("Equity", "胜率")],
    ]}
    bind:chosen={view}
  />
  <HandGrid
    label={t("Hands", "手牌")}
    style="touch-action: manipulation"
    {cells}
    {selected}
    press={(cell) => (selected = cell === selected ? undefined : cell)}
  />
  <div class="key row small">
    <p class="muted grow">
      {#if group}
        {t(`Showing only: ${group}.`, `只显示：${group}。`)}
      {:else if view === "value"}
        {t("Expected chips from here on, with folding as 0.", "每手牌从这里起预期赢得的筹码，弃牌为 0。")}
      {:else if view === "equity"}
        {t("Each hand's percent against the opponent's range here.", "每手牌对上对手此处范围的胜率（%）。")}
      {:else}
        {t(
          "Width is how often a move is made, and height how often the hand gets here.",
          "宽度是行动的频率，高度是这手牌走到这里的比例。",
        )}
      {/if}
    </p>
    {#if view === "strategy"}
      <select
        aria-label={t("Figures in the grid", "格子里显示的数字")}
        bind:value={() => (move < 0 ? "" : wantedMove), (value) => (wantedMove = value)}
      >
        <option value="">{t("No figures", "不显示数字")}</option>
        {#each report.move_details as detail, at (at)}
          <option value={report.moves[at]}>% {moveName(detail)}</option>
        {/each}
      </select>
    {/if}
  </div>
</div>

<style>
  .stack {
    gap: 8px;
  }

  .key {
    min-height: 44px;
  }
</style>
