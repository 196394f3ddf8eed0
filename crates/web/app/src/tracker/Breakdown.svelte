<!-- The same hands by position, stakes, site, date or opponent. A row's name narrows the filter, and its count lists its hands. -->
<script lang="ts">
  import Tabs from "../components/Tabs.svelte";
  import type {
    Figures,
    Stat,
    StatWords,
    TrackerGroup,
    TrackerOpponent,
    TrackerReport,
  } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import { trackerPath, type TrackerQuery } from "./address";
  import { blinds, count, countHands, isRough, orUnknown, rate, sampleSize, signed, tone } from "./words";

  const { query, stats, report }: { query: TrackerQuery; stats: StatWords[]; report: TrackerReport } =
    $props();

  interface Row extends Pick<Figures, "hands" | "result"> {
    name: string;
    narrower: TrackerQuery;
    samples: Partial<Figures["samples"]>;
    /** An opponent has none. */
    figures?: Figures;
  }

  const FIRST_SHOWN = 12;
  const COLUMNS: Stat[] = ["vpip", "pfr", "three_bet"];
  let expanded = $state<string>();

  const tabs = $derived<[string, string][]>([
    ["position", t("Position", "位置")],
    ["stakes", query.game_type === "cash" ? t("Stakes", "级别") : t("Buy-in", "买入")],
    ["site", t("Site", "平台")],
    ["date", t("Date", "日期")],
    ["opponent", t("Opponent", "对手")],
  ]);
  const [by, heading] = $derived(
    tabs.find(([key]) => key === query.by) ?? ["position", t("Position", "位置")],
  );
  const isOpponents = $derived(by === "opponent");
  const columns = $derived(stats.filter(({ key }) => COLUMNS.includes(key)));
  const rows = $derived.by(() => {
    if (isOpponents) return report.opponents.map(opponentRow);
    if (by === "date") return report.dates.map((group) => groupRow(group, datesOf(group))).reverse();
    const groups = { stakes: report.stakes, site: report.sites }[by] ?? report.positions;
    return groups.map((group) => groupRow(group, { [by]: group.key }));
  });
  const shown = $derived(expanded === by ? rows : rows.slice(0, FIRST_SHOWN));

  /** A month's row holds only the days that the filter lets through, so an end that lies within it stays. */
  function datesOf({ key }: TrackerGroup): TrackerQuery {
    const within = (end?: string): string => (end?.startsWith(key) ? end : key);
    return { from: within(query.from), to: within(query.to) };
  }

  function groupRow(figures: TrackerGroup, narrower: TrackerQuery): Row {
    return { ...figures, name: orUnknown(figures.key), narrower, figures };
  }

  function opponentRow({ name, hands, won_from, ...samples }: TrackerOpponent): Row {
    return { name, hands, result: won_from, samples, narrower: { opponent: name } };
  }

  /** Looking at another table is no step that Back should undo. */
  function show(table: string): void {
    location.replace(`#${trackerPath(query, { by: table })}`);
  }
</script>

<section class="sheet" aria-label={t("Tables", "分类统计")}>
  <Tabs {tabs} bind:chosen={() => by, show} />
  <table class="standings">
    <thead>
      <tr>
        <th scope="col">{heading}</th>
        <th scope="col">{t("Hands", "手数")}</th>
        {#each columns as { key, name } (key)}<th scope="col" class="wide">{name}</th>{/each}
        {#if isOpponents}
          <th scope="col">{t("bb won", "赢得大盲")}</th>
        {:else}
          <th scope="col" class="wide">{t("At equity", "按胜率计")}</th>
          <th scope="col">{t("bb/100", "大盲/百手")}</th>
          <th scope="col">{t("bb", "大盲")}</th>
        {/if}
      </tr>
    </thead>
    <tbody>
      {#each shown as { name, narrower, hands, result, samples, figures }, index (index)}
        <tr>
          <th scope="row">
            <a href="#{trackerPath(query, narrower)}">{name}</a>
            <small class="narrow">{columns.map(({ key }) => rate(samples[key], 0)).join(" ")}</small>
          </th>
          <td>
            <a
              href="#{trackerPath(query, { ...narrower, view: 'hands' })}"
              aria-label={t(`${countHands(hands)}: ${name}`, `${countHands(hands)}：${name}`)}
            >
              {count(hands)}
            </a>
          </td>
          {#each columns as { key } (key)}
            <td class={["wide", { muted: isRough(samples[key]) }]}>
              {rate(samples[key])}<small>{sampleSize(samples[key])}</small>
            </td>
          {/each}
          {#if figures}
            {const { all_in_result, per_100, margin } = $derived(figures)}
            <td class="wide">{signed(all_in_result)}</td>
            <td class={{ muted: margin === null }}>
              {#if margin === null}{signed(Math.round(per_100))}{:else}{signed(per_100)}<small>
                  ± {blinds(margin)}
                </small>{/if}
            </td>
          {/if}
          <td><b class={tone(result)}>{signed(result)}</b></td>
        </tr>
      {:else}
        <tr><th scope="row" class="muted">{t("These files give no dates.", "这些文件里没有日期。")}</th></tr>
      {/each}
    </tbody>
  </table>
  {#if shown.length < rows.length}
    <button class="button quiet" onclick={() => (expanded = by)}>{t("Show more", "显示更多")}</button>
  {/if}
  {#if rows.length}
    <p class="narrow muted">
      {t("Under each name: ", "名称下方依次是：")}{columns.map(({ name }) => name).join(t(", ", "、"))}
    </p>
  {/if}
  {#if isOpponents}
    <p class="muted">
      {t(
        `The ${count(rows.length)} met most often, of ${count(report.opponent_count)}: how they played, and what was won from them before rake.`,
        `共 ${count(report.opponent_count)} 位对手，这里是最常遇到的 ${count(rows.length)} 位：他们的打法，以及从他们身上赢得的大盲（未扣抽水）。`,
      )}
    </p>
  {/if}
</section>

<style>
  section {
    --gutter: clamp(8px, 4vw - 24px, 36px);
    overflow: hidden;
  }

  td {
    line-height: 1.2;
  }

  td a {
    justify-content: end;
    min-width: 44px;
  }

  small {
    display: block;
    color: var(--muted);
    font-size: 0.75rem;
  }

  th small {
    margin: -12px 0 6px;
    word-spacing: 0.3em;
    pointer-events: none;
  }

  button,
  table + p,
  button + p {
    border-top: 1px solid var(--line);
  }

  button {
    width: 100%;
    border-radius: 0;
    outline-offset: -2px;
  }

  p {
    padding: 8px 16px;
    font-size: 0.75rem;
  }

  @media (width < 800px) {
    .wide {
      display: none;
    }
  }

  @media (width >= 800px) {
    .narrow {
      display: none;
    }
  }
</style>
