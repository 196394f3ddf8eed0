<!-- The tracker once there are hands: whose they are, the filter, and one of the views of them. -->
<script lang="ts">
  import Tabs from "../components/Tabs.svelte";
  import type { HandCounts, PlayerChoices, TrackerOverview } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import { navigate } from "../room/route.svelte";
  import { loadStored, saveStored } from "../room/storage";
  import { filterOf, listOf, trackerPath, type TrackerQuery } from "./address";
  import FilterBar from "./FilterBar.svelte";
  import Hands from "./Hands.svelte";
  import Imports from "./Imports.svelte";
  import Invitation from "./Invitation.svelte";
  import Leaks from "./Leaks.svelte";
  import Results from "./Results.svelte";
  import { countHands } from "./words";

  interface Props {
    /** What the address says, which may leave the player and the type of game open. */
    asked: TrackerQuery;
    overview: TrackerOverview;
    players: PlayerChoices;
  }

  const { asked, overview, players }: Props = $props();

  const STORED_NAME = "trackerPlayer";
  const sum = ({ cash, tournament }: HandCounts): number => cash + tournament;

  /** Where no file names a hero, the player who was picked last is shown again. */
  const player = $derived.by(() => {
    if (asked.player !== undefined || sum(players.own)) return asked.player;
    const last = loadStored(STORED_NAME, "");
    return players.named.find(([name]) => name === last)?.[0];
  });
  const counts = $derived(
    player === undefined ? players.own : players.named.find(([name]) => name === player)?.[1],
  );
  const query = $derived<TrackerQuery>({
    ...asked,
    player,
    game_type: asked.game_type ?? (counts && counts.tournament > counts.cash ? "tournament" : "cash"),
  });
  const tabs = $derived<[string, string][]>([
    ["results", t("Results", "战绩")],
    ["hands", t("Hands", "牌局")],
    ["leaks", t("Leaks", "漏洞")],
    ["imports", t("Imports", "导入")],
  ]);
  const view = $derived(tabs.find(([key]) => key === asked.view)?.[0] ?? "results");
  const withoutHero = $derived(overview.hands - sum(players.own) - players.unreadable);
  const subject = $derived(`${view} ${listOf(query)}`);

  $effect(() => {
    if (player !== undefined) saveStored(STORED_NAME, player);
  });
  // A row that narrows the filter may lie far below the chip that shows it.
  $effect(() => {
    void subject;
    scrollTo(0, 0);
  });

  function show(chosen: string): void {
    navigate(trackerPath(query, { view: chosen, leak: undefined, sort: undefined }));
  }
</script>

<div class="study stack">
  <div class="tabs"><Tabs {tabs} bind:chosen={() => view, show} /></div>
  {#if view === "imports"}
    <Invitation formats={overview.formats} />
    <Imports {overview} />
  {:else if player === undefined && !sum(players.own)}
    <section class="whose sheet stack">
      <h2>{t("Whose hands are these?", "要看哪位玩家？")}</h2>
      <p class="muted">{t("These files do not say who saved them.", "这些文件没有说明是谁保存的。")}</p>
      <div class="row">
        {#each players.named as [name, hands] (name)}
          <a class="button" href="#{trackerPath(asked, { player: name })}">
            <span class="clip">{name}</span><span class="muted small">{countHands(sum(hands))}</span>
          </a>
        {/each}
      </div>
    </section>
  {:else}
    <FilterBar {query} {players} {counts} stats={overview.stats} />
    {#if player === undefined && withoutHero > 0}
      <p class="muted small">
        {t(
          `Not counted here: ${countHands(withoutHero)} whose files do not say who saved them. Pick a player to see those.`,
          `另有 ${countHands(withoutHero)}的文件没有说明是谁保存的，没有计入。选一位玩家即可查看。`,
        )}
      </p>
    {/if}
    {#if view === "hands"}
      <Hands {query} />
    {:else if view === "leaks"}
      {#key filterOf(query)}<Leaks {query} />{/key}
    {:else}
      <Results {query} stats={overview.stats} />
    {/if}
  {/if}
</div>

<style>
  .study {
    gap: 14px;
  }

  .tabs {
    border-bottom: 1px solid var(--line);
  }

  .tabs > :global(*) {
    max-width: 440px;
    margin-bottom: -1px;
  }

  .whose {
    gap: 4px;
    padding: 16px;
  }

  h2 {
    font-size: 1rem;
  }

  .whose .row {
    flex-wrap: wrap;
    margin-top: 10px;
  }

  .whose a {
    max-width: 100%;
  }
</style>
