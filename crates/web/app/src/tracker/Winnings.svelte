<!-- What the filtered hands won, and its graph. Each figure under the graph switches its line on or off. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";

  import Badge from "../components/Badge.svelte";
  import Chart, { type Line } from "../components/Chart.svelte";
  import type { GraphPoint, TrackerReport } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import { loadStored, saveStored } from "../room/storage";
  import { trackerPath, type TrackerQuery } from "./address";
  import { blinds, count, countHands, money, signed, tone } from "./words";

  const { query, report }: { query: TrackerQuery; report: TrackerReport } = $props();

  type Totals = Pick<GraphPoint, "result" | "all_in_result" | "showdown_result">;

  const STORED_NAME = "trackerLines";
  const isWide = new MediaQuery("width >= 1000px");
  /** The numbers of the lines that are drawn. */
  let drawn = $state(loadStored(STORED_NAME, [1, 2]));

  const { total, graph } = $derived(report);
  const series = $derived<[string, (totals: Totals) => number][]>([
    [t("After rake", "扣除抽水后"), (totals) => totals.result],
    [t("All-ins at equity", "全下按胜率计"), (totals) => totals.all_in_result],
    [t("At showdown", "摊牌"), (totals) => totals.showdown_result],
    [t("Without showdown", "未摊牌"), (totals) => totals.result - totals.showdown_result],
  ]);
  // The result is drawn last, so that it lies on top where the lines run together.
  const lines = $derived(
    series
      .map(([, read], index) => ({
        points: [{ x: 0, y: 0 }, ...graph.map((point) => ({ x: point.hands, y: read(point) }))],
        badge: index + 1,
        isFaint: index > 0,
      }))
      .filter(({ badge }) => drawn.includes(badge))
      .reverse() satisfies Line[],
  );
  const ends = $derived<[string, string]>([
    report.dates[0]?.key ?? "0",
    graph.at(-1)?.date ?? countHands(total.hands),
  ]);

  function toggle(number: number): void {
    const others = drawn.filter((other) => other !== number);
    // The last line stays, since an empty graph says nothing.
    drawn = others.length && drawn.includes(number) ? others : [...others, number];
    saveStored(STORED_NAME, drawn);
  }
</script>

<section class="sheet" aria-label={t("Result", "盈亏")}>
  <div class="figures">
    <a href="#{trackerPath(query, { view: 'hands', sort: total.result < 0 ? 'lost' : 'won' })}">
      <span class="muted small">{t("Result", "盈亏")}</span>
      <span><b class={tone(total.result)}>{signed(total.result)}</b> <small>{t("bb", "大盲")}</small></span>
      <span class="muted small">{money(total)}</span>
    </a>
    <p>
      <span class="muted small">{t("Win rate", "赢率")}</span>
      <span>
        <b class={{ muted: total.margin === null }}>
          {signed(total.margin === null ? Math.round(total.per_100) : total.per_100)}
        </b>
        <small>{t("bb/100", "大盲/百手")}</small>
      </span>
      <span class="muted small">
        {total.margin === null
          ? t("Too few hands to tell", "手数太少，还说不准")
          : t(`± ${blinds(total.margin)}, 95% sure`, `± ${blinds(total.margin)}（95% 置信）`)}
      </span>
    </p>
    <a href="#{trackerPath(query, { view: 'hands' })}">
      <span class="muted small">{t("Hands", "手数")}</span>
      <b>{count(total.hands)}</b>
      {#if total.rake}
        <span class="muted small">
          {t(`Rake ${blinds(total.rake)} bb`, `抽水 ${blinds(total.rake)} 大盲`)}
        </span>
      {/if}
    </a>
  </div>
  <div class="graph">
    <Chart
      label={t("Running result, in big blinds", "累计盈亏（大盲）")}
      {lines}
      {ends}
      height={isWide.current ? 340 : 190}
      format={signed}
    />
  </div>
  <div class="legend small">
    {#each series as [label, read], index (index)}
      <button class="row" aria-pressed={drawn.includes(index + 1)} onclick={() => toggle(index + 1)}>
        {#if drawn.includes(index + 1)}<Badge number={index + 1} />{:else}<i></i>{/if}
        <span><span class="muted">{label}</span> <strong>{signed(read(total))}</strong></span>
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 10px clamp(18px, 4vw, 56px);
    padding: 14px 16px 12px;
  }

  .figures > * {
    display: grid;
    align-content: start;
    min-width: 44px;
  }

  .figures a:hover b {
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  b {
    font-size: clamp(1.25rem, 2.4vw, 1.75rem);
    font-weight: 600;
  }

  small {
    color: var(--muted);
    font-size: var(--small);
  }

  .graph {
    margin: auto 0;
    padding: 4px 16px 12px;
  }

  .legend {
    display: grid;
    grid-template-columns: repeat(4, auto);
    border-top: 1px solid var(--line);
  }

  button {
    padding: 8px 0 8px 16px;
    outline-offset: -2px;
    text-align: left;
  }

  button:hover {
    background: var(--page);
  }

  strong {
    display: block;
    font-weight: 600;
  }

  i {
    flex: none;
    width: 19px;
    height: 19px;
    border: 1.5px solid var(--muted);
    border-radius: 50%;
  }

  @media (width < 640px) {
    .legend {
      grid-template-columns: repeat(2, auto);
    }
  }
</style>
