<!-- Replays a past hand from a table, a file, a match or an import, with its log, prompts and review. -->
<script lang="ts" module>
  /** This state outlives the page, which is recreated for each hand. `seat` applies only to the next hand. */
  const carried = $state<{ origin?: File | string; tab: string; player?: string; seat?: number }>({
    tab: "log",
  });
</script>

<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import Download from "@lucide/svelte/icons/download";
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";

  import HandsReview from "../coach/HandsReview.svelte";
  import PointedMove from "../coach/PointedMove.svelte";
  import { practiceStep } from "../coach/practice.svelte";
  import PracticeTable from "../coach/PracticeTable.svelte";
  import ReviewPanel from "../coach/ReviewPanel.svelte";
  import Notice from "../components/Notice.svelte";
  import Shell from "../components/Shell.svelte";
  import Tabs from "../components/Tabs.svelte";
  import type { Judged, Replay } from "../generated/room";
  import SittingReview from "../history/SittingReview.svelte";
  import DownloadDialog from "../replay/DownloadDialog.svelte";
  import HandPicker from "../replay/HandPicker.svelte";
  import { Playhead } from "../replay/playhead.svelte";
  import Prompts from "../replay/Prompts.svelte";
  import ReplayBar from "../replay/ReplayBar.svelte";
  import ReplayLog from "../replay/ReplayLog.svelte";
  import ReplayTable from "../replay/ReplayTable.svelte";
  import { errorMessage } from "../room/api";
  import { asPicked } from "../room/bundles";
  import { fetchHand } from "../room/hands";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import { navigate, type ReplaySource } from "../room/route.svelte";
  import { showError } from "../room/toasts.svelte";
  import { TableSession } from "../session/table.svelte";
  import { openInSolver } from "../solver/handover";
  import { importer } from "../tracker/importer.svelte";
  import Neighbours from "../tracker/Neighbours.svelte";

  const { source }: { source: ReplaySource } = $props();

  untrack(() => {
    const origin = source.file ?? source.id;
    if (origin !== carried.origin) {
      carried.origin = origin;
      carried.player = undefined;
      if (source.file || carried.tab === "hands") carried.tab = "log";
    }
    if (source.reviews) carried.tab = "review";
    carried.seat ??= source.seat;
  });
  let viewer = $state.raw<{ player?: string; seat?: number }>({ player: carried.player, seat: carried.seat });
  carried.seat = undefined;
  let seat = $state(0);
  /** The position that the link asked for. Done then leads back to where the link was. */
  const linked = untrack(() =>
    source.retries === undefined
      ? undefined
      : { step: source.retries, practice: practiceStep(source, source.retries) },
  );
  let retrying = $state.raw(linked);
  let replay = $state.raw<Replay>();
  let error = $state("");
  const playhead = new Playhead();
  let saving = $state(false);
  /** How many hands a file has, when this one could not be read. */
  let countedHands = $state<number>();
  /** The reviewed move that was chosen last, for as long as its position is on screen. */
  let pointed = $state.raw<Judged>();
  /** The reviewed move whose answer was asked for. */
  let revealed = $state.raw<Judged>();

  /** On a narrow screen the panel lies over the table, so it closes for whatever is shown there. */
  let panelOpen = $state(carried.tab === "review" && !linked && untrack(() => source.step === undefined));

  const isNarrow = new MediaQuery("(width < 1040px), (height < 500px)");
  const hands = $derived(replay?.hands ?? countedHands);
  const isReviewing = $derived(carried.tab === "review");
  const frameIndex = $derived(playhead.frameIndex);
  const tabs = $derived<[string, string][]>([
    ["log", t("Log", "记录")],
    ...(replay?.exchanges.length ? [["prompts", t("Prompts", "提示词")] as [string, string]] : []),
    ["review", t("Review", "点评")],
    ...(!source.match && (hands ?? 0) > 1 ? [["hands", t("All hands", "全部牌局")] as [string, string]] : []),
  ]);
  const better = $derived(
    isReviewing && revealed && frameOf(revealed) === frameIndex ? revealed.best_move : undefined,
  );

  $effect(() => {
    fetchHand<Replay>(source, viewer).then(
      (answer) => {
        replay = answer;
        seat = answer.seat;
        if (source.step !== undefined) playhead.frameIndex = frameOf({ step: source.step });
        if (carried.tab === "prompts" && !answer.exchanges.length) carried.tab = "log";
      },
      (cause) => {
        // A file's player need not be in every hand, so the request is repeated without one.
        if (viewer.player) viewer = {};
        else onUnreadable(cause);
      },
    );
  });

  function onUnreadable(cause: unknown): void {
    error = errorMessage(cause);
    if (!source.file) return;
    // The file's other hands may be sound. If the count fails too, the error on screen says enough.
    fetchHand<number>(source, { ask: "count" }).then(
      (count) => (countedHands = count),
      () => {},
    );
  }

  /** Gives the position in which a move was chosen: the last frame that does not yet include its step. */
  function frameOf(move: Pick<Judged, "step">): number {
    return Math.max(0, replay?.steps.findLastIndex((steps) => steps <= move.step) ?? 0);
  }

  function pointAt(move: Judged): void {
    showFrame(frameOf(move));
    pointed = move;
    panelOpen = false;
  }

  function reveal(move: Judged): void {
    pointAt(move);
    revealed = move;
  }

  function retry(step: number): void {
    pointed = undefined;
    retrying = { step, practice: practiceStep(source, step, seat) };
    panelOpen = false;
  }

  function solve({ step }: Judged): void {
    openInSolver(fetchHand(source, { ask: "position", step, seat }));
  }

  function returnToReview(): void {
    retrying = undefined;
    pointed = undefined;
    panelOpen = true;
  }

  function finishRetry(): void {
    if (retrying === linked) navigate(source.back);
    else returnToReview();
  }

  function chooseSeat(chosen: number): void {
    seat = chosen;
    retrying = undefined;
    pointed = undefined;
    revealed = undefined;
    if (!source.file) return;
    // The names on the table are translated and numbered, so the room says what the file calls this player.
    fetchHand<string>(source, { ask: "player", seat: chosen }).then((player) => {
      if (seat === chosen) carried.player = player;
    }, showError);
  }

  function visit(hand: number, chosen: number): void {
    panelOpen = false;
    if (hand === source.hand) seat = chosen;
    else carried.seat = chosen;
    goToHand(hand);
  }

  // The table stays connected during a replay, so that the seat is kept and the page can say when it is to move.
  const live = untrack(() => (source.id ? new TableSession(source.id, true) : undefined));
  live?.stayConnected();

  function showFrame(frame: number): void {
    playhead.frameIndex = frame;
    retrying = undefined;
    pointed = undefined;
  }

  function goToHand(hand: number): void {
    navigate(`${source.folder}/${hand}`);
  }
</script>

<Shell
  title={lobby.game(replay?.game)?.name ?? t("Replay", "复盘")}
  subtitle={source.match
    ? t(`Deal ${source.match.deal}`, `第 ${source.match.deal} 副`)
    : (source.file?.name ?? t("Replay", "复盘"))}
  back="#{source.back}"
  rules={replay?.rules ?? ""}
  bind:panelOpen
>
  {#if retrying}
    {#key retrying}
      <PracticeTable practice={retrying.practice}>
        <button class="button primary" onclick={finishRetry}>{t("Done", "完成")}</button>
      </PracticeTable>
    {/key}
  {:else if replay?.frames[frameIndex]}
    <ReplayTable {replay} {playhead} {seat} {better} />
  {:else if hands && source.hand < hands}
    <Notice {error}>
      <button class="button primary" onclick={() => goToHand(source.hand + 1)}>
        {t("Skip to the next hand", "跳到下一局")}
      </button>
    </Notice>
  {:else}
    <Notice {error} />
  {/if}

  {#if live?.state?.your_turn && live.isShared}
    <a class="called button primary" href="#/table/{live.id}">
      {t("Your turn at the table", "牌桌上轮到你了")}
    </a>
  {/if}

  {#snippet tools()}
    {#if source.imported}
      <Neighbours hand={source.hand} />
    {:else if Math.max(hands ?? 0, source.hand) > 1}
      <HandPicker hand={source.hand} {hands} goTo={goToHand} />
    {/if}
    {#if source.file && replay?.game === "holdem" && lobby.isMember}
      {const file = $derived(source.file)}
      {const label = $derived(t("Keep in my tracker", "存入我的统计"))}
      <button
        class="keep button"
        title={label}
        aria-label={label}
        onclick={() => importer.start([asPicked(file)])}
      >
        <ChartLine size={18} /><span>{label}</span>
      </button>
    {/if}
    {#if replay?.formats.length}
      <button
        class="button icon quiet"
        title={t("Download", "下载")}
        aria-label={t("Download", "下载")}
        onclick={() => (saving = true)}
      >
        <Download size={20} />
      </button>
    {/if}
  {/snippet}

  {#snippet bar()}
    {#if pointed && isReviewing && isNarrow.current && !panelOpen}
      {const move = $derived(pointed)}
      <PointedMove
        {move}
        showsAnswer={move.step === revealed?.step}
        reveal={() => reveal(move)}
        solve={() => solve(move)}
        close={returnToReview}
      />
    {:else if replay && !retrying}
      <ReplayBar {replay} bind:frameIndex={() => frameIndex, showFrame} />
    {/if}
  {/snippet}

  {#snippet panel()}
    <Tabs {tabs} bind:chosen={carried.tab} />
    {#if replay && isReviewing}
      <ReviewPanel
        {source}
        {replay}
        bind:seat={() => seat, chooseSeat}
        {frameIndex}
        {retry}
        retriedStep={retrying?.step}
        revealedStep={revealed?.step}
        linkedStep={source.step}
        visit={pointAt}
        {reveal}
        {solve}
      />
    {:else if replay && carried.tab === "prompts"}
      <Prompts {replay} bind:frameIndex={() => frameIndex, showFrame} />
    {:else if source.id && carried.tab === "hands"}
      <SittingReview id={source.id} current={{ hand: source.hand, seat }} {visit} />
    {:else if hands && carried.tab === "hands"}
      <HandsReview
        {source}
        whose={{ player: carried.player }}
        total={hands}
        folder={source.folder}
        current={{ hand: source.hand, seat }}
        {visit}
      />
    {:else if replay}
      <ReplayLog {replay} bind:frameIndex={() => frameIndex, showFrame} />
    {/if}
  {/snippet}
</Shell>

{#if saving && replay && source.id}
  {const { game, hand, formats } = $derived(replay)}
  <DownloadDialog id={source.id} {game} {hand} {formats} close={() => (saving = false)} />
{/if}

<style>
  .keep {
    padding: 0 12px;
    font-size: 0.875rem;
  }

  @media (width < 640px), (height < 500px) {
    .keep {
      width: 44px;
      padding: 0;
    }

    .keep span {
      display: none;
    }
  }

  .called {
    position: absolute;
    top: 10px;
    left: 50%;
    z-index: 10;
    translate: -50%;
  }
</style>
