<!-- Replays a leaderboard's game beside the model's reasoning. It has all that it needs, and asks no server. -->
<script lang="ts">
  import { untrack } from "svelte";

  import Moment from "../components/Moment.svelte";
  import Shell from "../components/Shell.svelte";
  import Tabs from "../components/Tabs.svelte";
  import { GAMES } from "../games";
  import type { PublishedGame } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import type { TableContext } from "../room/table";
  import Prompts from "./Prompts.svelte";
  import ReplayBar from "./ReplayBar.svelte";
  import ReplayLog from "./ReplayLog.svelte";
  import { speechIn } from "./speech";

  const { game }: { game: PublishedGame } = $props();

  const replay = $derived(game.replay);
  let tab = $state(untrack(() => (replay.exchanges.length ? "prompts" : "log")));
  let frameIndex = $state(0);
  /** Counts the changes of frame other than one step forward. Those show no moment, such as a bomb's. */
  let jumps = $state(0);

  const frame = $derived(replay.frames[frameIndex]);
  const tabs = $derived<[string, string][]>([
    ...(replay.exchanges.length ? [["prompts", t("Reasoning", "思考")] as [string, string]] : []),
    ["log", t("Log", "记录")],
  ]);
  const context = $derived<TableContext>({
    key: "replay",
    seats: replay.seats,
    me: replay.seat,
    result: frameIndex + 1 === replay.frames.length ? replay.result : null,
    speech: speechIn(frame),
  });

  function showFrame(next: number): void {
    if (next !== frameIndex + 1) jumps++;
    frameIndex = next;
  }
</script>

<Shell title={game.title} subtitle={game.subtitle} back={game.back} rules={replay.rules}>
  {#if frame}
    {const { Table } = $derived(GAMES[replay.game])}
    <Table scene={frame.view} backdrop={replay.backdrop} {context} />
    {#key jumps}<Moment game={replay.game} scene={frame.view} />{/key}
  {/if}

  {#snippet bar()}
    <ReplayBar {replay} bind:frameIndex={() => frameIndex, showFrame} />
  {/snippet}

  {#snippet panel()}
    <Tabs {tabs} bind:chosen={tab} />
    {#if tab === "prompts"}
      <Prompts {replay} bind:frameIndex={() => frameIndex, showFrame} />
    {:else}
      <ReplayLog {replay} bind:frameIndex={() => frameIndex, showFrame} />
    {/if}
  {/snippet}
</Shell>
