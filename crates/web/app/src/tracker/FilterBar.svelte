<!-- Chooses the player and the type of game, and shows each other part of the filter as a chip that lifts it. -->
<script lang="ts">
  import ListFilter from "@lucide/svelte/icons/list-filter";
  import X from "@lucide/svelte/icons/x";

  import type { HandCounts, PlayerChoices, StatWords } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import { navigate } from "../room/route.svelte";
  import { trackerPath, type TrackerQuery } from "./address";
  import Choices from "./Choices.svelte";
  import FilterDialog from "./FilterDialog.svelte";
  import { orUnknown } from "./words";

  interface Props {
    query: TrackerQuery;
    players: PlayerChoices;
    /** The chosen player's hands. They are unknown for one who is not listed. */
    counts?: HandCounts;
    stats: StatWords[];
  }

  const { query, players, counts, stats }: Props = $props();

  let isFiltering = $state(false);

  const hasOwn = $derived(players.own.cash + players.own.tournament > 0);
  const names = $derived([...new Set([...players.named.map(([name]) => name), query.player ?? []].flat())]);
  const gameTypes = $derived(
    [
      { key: "cash" as const, label: t("Cash", "现金桌") },
      { key: "tournament" as const, label: t("Tournaments", "锦标赛") },
    ]
      .filter(({ key }) => key === query.game_type || counts?.[key] !== 0)
      .map(({ key, label }) => ({
        label,
        path: trackerPath(query, { game_type: key, stakes: undefined }),
        isChosen: key === query.game_type,
      })),
  );

  const chips = $derived.by(() => {
    const stat = (key: string): string => stats.find((stat) => stat.key === key)?.name ?? key;
    const labels: [keyof TrackerQuery, (value: string) => string][] = [
      ["site", (site) => t(`Site: ${orUnknown(site)}`, `平台：${orUnknown(site)}`)],
      ["stakes", orUnknown],
      ["position", (position) => position],
      ["opponent", (name) => t(`With ${name}`, `对手：${name}`)],
      ["from", (date) => (date === query.to ? date : t(`From ${date}`, `${date} 起`))],
      ["to", (date) => (date === query.from ? "" : t(`Until ${date}`, `至 ${date}`))],
      ["did", (key) => t(`${stat(key)}: yes`, `${stat(key)}：是`)],
      ["did_not", (key) => t(`${stat(key)}: no`, `${stat(key)}：否`)],
      ["could", (key) => t(`${stat(key)}: any chance`, `${stat(key)}：所有机会`)],
    ];
    return labels.flatMap(([field, describe]) => {
      const label = query[field] === undefined ? "" : describe(query[field]);
      const isPeriod = field === "from" && query.from === query.to;
      const path = trackerPath(query, { [field]: undefined, ...(isPeriod && { to: undefined }) });
      return label ? [{ field, label, path }] : [];
    });
  });

  /** Another player's hands have other stakes and opponents, so the filter starts afresh. */
  function choosePlayer(name: string): void {
    navigate(trackerPath({ view: query.view, by: query.by, player: name || undefined }));
  }
</script>

<div class="bar row">
  {#if names.length > 1 || !hasOwn}
    <select aria-label={t("Player", "玩家")} bind:value={() => query.player ?? "", choosePlayer}>
      {#if hasOwn}<option value="">{t("My hands", "我的牌局")}</option>{/if}
      {#each names as name (name)}<option value={name}>{name}</option>{/each}
    </select>
  {/if}
  <Choices choices={gameTypes} />
  <button
    class="button icon quiet"
    title={t("Dates and opponent", "日期和对手")}
    aria-label={t("Dates and opponent", "日期和对手")}
    onclick={() => (isFiltering = true)}
  >
    <ListFilter size={20} />
  </button>
  {#each chips as { field, label, path } (field)}
    <a class="chip button" href="#{path}" aria-label={t(`Remove the filter ${label}`, `取消筛选 ${label}`)}>
      <span class="clip">{label}</span><X size={16} />
    </a>
  {/each}
</div>

{#if isFiltering}<FilterDialog {query} close={() => (isFiltering = false)} />{/if}

<style>
  .bar {
    flex-wrap: wrap;
    gap: 6px;
  }

  select {
    flex: 1 1 100px;
    max-width: 180px;
  }

  .chip {
    max-width: 100%;
    padding: 0 12px 0 14px;
    border: 1px solid var(--line);
    border-radius: 99px;
    background: var(--surface);
    font-size: 0.875rem;
  }

  .chip :global(svg) {
    flex: none;
    color: var(--muted);
  }
</style>
