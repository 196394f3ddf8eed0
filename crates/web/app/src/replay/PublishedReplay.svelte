<!-- Replays a leaderboard's game beside the model's reasoning. It has all that it needs, and asks no server. -->
<script lang="ts">
  import { untrack } from "svelte";

  import Shell from "../components/Shell.svelte";
  import Tabs from "../components/Tabs.svelte";
  import type { PublishedGame } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import { Playhead } from "./playhead.svelte";
  import Prompts from "./Prompts.svelte";
  import ReplayBar from "./ReplayBar.svelte";
  import ReplayLog from "./ReplayLog.svelte";
  import ReplayTable from "./ReplayTable.svelte";

  const { game }: { game: PublishedGame } = $props();

  const replay = $derived(game.replay);
  let tab = $state(untrack(() => (replay.exchanges.length ? "prompts" : "log")));
  const playhead = new Playhead();

  const tabs = $derived<[string, string][]>([
    ...(replay.exchanges.length ? [["prompts", t("Reasoning", "思考")] as [string, string]] : []),
    ["log", t("Log", "记录")],
  ]);
</script>

<Shell title={game.title} subtitle={game.subtitle} back={game.back} rules={replay.rules}>
  <ReplayTable {replay} {playhead} seat={replay.seat} />

  {#snippet bar()}
    <ReplayBar {replay} bind:frameIndex={playhead.frameIndex} />
  {/snippet}

  {#snippet panel()}
    <Tabs {tabs} bind:chosen={tab} />
    {#if tab === "prompts"}
      <Prompts {replay} bind:frameIndex={playhead.frameIndex} />
    {:else}
      <ReplayLog {replay} bind:frameIndex={playhead.frameIndex} />
    {/if}
  {/snippet}
</Shell>
