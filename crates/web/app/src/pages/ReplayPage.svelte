<!-- Replays a past hand from a table, a file or a match, with its log, prompts and review. -->
<script lang="ts" module>
  /** This state outlives the page, which is recreated for each hand. `seat` applies only to the next hand. */
  const carried = $state<{ file?: File; tab: string; player?: string; seat?: number }>({ tab: "log" });
</script>

<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Download from "@lucide/svelte/icons/download";
  import { untrack } from "svelte";

  import FileReview from "../coach/FileReview.svelte";
  import { Practice } from "../coach/practice.svelte";
  import PracticeTable from "../coach/PracticeTable.svelte";
  import ReviewPanel from "../coach/ReviewPanel.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Notice from "../components/Notice.svelte";
  import Shell from "../components/Shell.svelte";
  import Tabs from "../components/Tabs.svelte";
  import { GAMES } from "../games";
  import type { Replay } from "../generated/room";
  import Prompts from "../replay/Prompts.svelte";
  import ReplayBar from "../replay/ReplayBar.svelte";
  import ReplayLog from "../replay/ReplayLog.svelte";
  import { download, errorMessage } from "../room/api";
  import { fetchHand } from "../room/hands";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import { handPath, navigate, type ReplaySource } from "../room/route.svelte";
  import type { TableContext } from "../room/table";
  import { showError } from "../room/toasts.svelte";
  import { TableSession } from "../session/table.svelte";

  const { source }: { source: ReplaySource } = $props();

  const FORMATS: Record<string, [extension: string, en: string, zh: string]> = {
    qipai: ["jsonl", "qipai record", "qipai 对局记录"],
    phh: ["phh", "Poker Hand History", "PHH 牌谱"],
    pokerstars: ["txt", "PokerStars hand history", "PokerStars 牌谱"],
    "4gj": ["4gj", "4gj replay", "4gj 复盘"],
    jql: ["jql", "Layout", "布局"],
  };
  untrack(() => {
    if (!source.file || source.file !== carried.file)
      Object.assign(carried, {
        file: source.file,
        player: undefined,
        tab: source.reviews ? "review" : source.file ? "log" : carried.tab.replace("hands", "log"),
      });
  });
  let viewer = $state.raw<{ player?: string; seat?: number }>({ player: carried.player, seat: carried.seat });
  carried.seat = undefined;
  let seat = $state(0);
  let retrying = $state.raw<{ step: number; practice: Practice }>();
  let replay = $state.raw<Replay>();
  let error = $state("");
  let frameIndex = $state(0);
  let saving = $state(false);

  const frame = $derived(replay?.frames[frameIndex]);
  const isAtEnd = $derived(frameIndex + 1 === replay?.frames.length);
  const tabs = $derived<[string, string][]>([
    ["log", t("Log", "记录")],
    ...(replay?.exchanges.length ? [["prompts", t("Prompts", "提示词")] as [string, string]] : []),
    ["review", t("Review", "点评")],
    ...(source.file && (replay?.hands ?? 0) > 1
      ? [["hands", t("All hands", "全部牌局")] as [string, string]]
      : []),
  ]);
  const context = $derived<TableContext>({
    key: "replay",
    seats: replay?.seats ?? [],
    me: seat,
    result: (isAtEnd && replay?.result) || null,
    speech: Object.fromEntries(
      frame?.log.flatMap(({ speaker, spans }) =>
        speaker === null ? [] : [[speaker, spans[0]?.[1] ?? ""]],
      ) ?? [],
    ),
  });

  $effect(() => {
    fetchHand<Replay>(source, viewer).then(
      (answer) => {
        replay = answer;
        seat = answer.seat;
        if (carried.tab === "prompts" && !answer.exchanges.length) carried.tab = "log";
      },
      (cause) => {
        // A file's player need not be in every hand, so the request is repeated without one.
        if (viewer.player) viewer = {};
        else error = errorMessage(cause);
      },
    );
  });

  function retry(step: number): void {
    retrying = { step, practice: new Practice(source, step, seat) };
  }

  function chooseSeat(chosen: number): void {
    seat = chosen;
    retrying = undefined;
    if (!source.file) return;
    // The names on the table are translated and numbered, so the room says what the file calls this player.
    fetchHand<string>(source, { ask: "player", seat: chosen }).then((player) => {
      if (seat === chosen) carried.player = player;
    }, showError);
  }

  function visit(hand: number, chosen: number): void {
    if (hand === source.hand) seat = chosen;
    else carried.seat = chosen;
    goToHand(hand);
  }

  // The table stays connected during a replay, so that the seat is kept and the page can say when it is to
  // move.
  const live = untrack(() => (source.id ? new TableSession(source.id, true) : undefined));
  live?.stayConnected();

  function showFrame(frame: number): void {
    frameIndex = frame;
    retrying = undefined;
  }

  function goToHand(hand: number): void {
    navigate(handPath(source, hand));
  }

  function save(format: string, extension: string): void {
    const { id = "", hand } = source;
    download(
      `/tables/${id}/hands/${hand}/record?format=${format}`,
      id,
      `${replay?.game}-${id}-${hand}.${extension}`,
    ).then(() => (saving = false), showError);
  }
</script>

<Shell
  title={lobby.game(replay?.game)?.name ?? t("Replay", "复盘")}
  subtitle={source.match
    ? t(`Deal ${source.match.deal}`, `第 ${source.match.deal} 副`)
    : (source.file?.name ?? t("Replay", "复盘"))}
  back={source.match
    ? `#/match/${source.match.id}/${source.match.skip}`
    : source.id
      ? `#/table/${source.id}`
      : "#/"}
  rules={replay?.rules ?? ""}
  panelOpen={carried.tab !== "log" && !retrying}
>
  {#if retrying}
    {#key retrying}
      <PracticeTable practice={retrying.practice}>
        <button class="button primary" onclick={() => (retrying = undefined)}>{t("Done", "完成")}</button>
      </PracticeTable>
    {/key}
  {:else if replay && frame}
    {const { Table } = $derived(GAMES[replay.game])}
    <Table scene={frame.view} backdrop={replay.backdrop} {context} />
    {#if replay.fault && isAtEnd}<p class="banner" role="alert">{errorMessage(replay.fault)}</p>{/if}
  {:else}
    <Notice {error} />
  {/if}

  {#if live?.state?.your_turn && live.isShared}
    <a class="called button primary" href="#/table/{live.id}">
      {t("Your turn at the table", "牌桌上轮到你了")}
    </a>
  {/if}

  {#snippet tools()}
    {#if (replay?.hands ?? source.hand) > 1}
      <button
        class="button icon quiet"
        disabled={source.hand === 1}
        aria-label={t("Previous hand", "上一局")}
        onclick={() => goToHand(source.hand - 1)}
      >
        <ChevronLeft size={20} />
      </button>
      <label class="hands small">
        <input
          type="number"
          min="1"
          max={replay?.hands}
          aria-label={t("Hand", "第几局")}
          value={source.hand}
          onchange={({ currentTarget: field }) => field.reportValidity() && goToHand(field.valueAsNumber)}
        />
        / {replay?.hands ?? "?"}
      </label>
      <button
        class="button icon quiet"
        disabled={source.hand === replay?.hands}
        aria-label={t("Next hand", "下一局")}
        onclick={() => goToHand(source.hand + 1)}
      >
        <ChevronRight size={20} />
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
    {#if replay && !retrying}<ReplayBar {replay} bind:frameIndex />{/if}
  {/snippet}

  {#snippet panel()}
    <Tabs {tabs} bind:chosen={carried.tab} />
    {#if replay && carried.tab === "review"}
      <ReviewPanel
        {source}
        {replay}
        bind:seat={() => seat, chooseSeat}
        {frameIndex}
        {retry}
        retriedStep={retrying?.step}
        show={showFrame}
      />
    {:else if replay && carried.tab === "prompts"}
      <Prompts {replay} bind:frameIndex />
    {:else if replay && carried.tab === "hands"}
      <FileReview {source} total={replay.hands} player={carried.player} {seat} {visit} />
    {:else if replay}
      <ReplayLog {replay} bind:frameIndex />
    {/if}
  {/snippet}
</Shell>

{#if saving}
  <Dialog title={t("Download this hand", "下载本局")} close={() => (saving = false)} width={360}>
    {#each Object.entries(FORMATS).filter( ([format]) => replay?.formats.includes(format) ) as [format, [extension, en, zh]] (format)}
      <button class="button" onclick={() => save(format, extension)}>{t(en, zh)} (.{extension})</button>
    {/each}
  </Dialog>
{/if}

<style>
  .hands {
    white-space: nowrap;
  }

  .hands input {
    width: 46px;
    height: 32px;
    min-height: 0;
    padding: 0;
    text-align: center;
  }

  .called {
    position: absolute;
    top: 10px;
    left: 50%;
    z-index: 10;
    translate: -50%;
  }
</style>
