<script lang="ts" module>
  /** What stays as it was from one hand of a file to the next. `seat` is for the next hand alone. */
  const kept = $state<{ file?: File; tab: string; player?: string; seat?: number }>({ tab: "log" });
</script>

<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Download from "@lucide/svelte/icons/download";
  import { untrack } from "svelte";

  import { Practice } from "../coach/practice.svelte";
  import PracticeTable from "../coach/PracticeTable.svelte";
  import ReviewPanel from "../coach/ReviewPanel.svelte";
  import Sitting from "../coach/Sitting.svelte";
  import { study } from "../coach/study";
  import { GAMES } from "../games";
  import type { Replay } from "../generated/room";
  import Dialog from "../parts/Dialog.svelte";
  import Notice from "../parts/Notice.svelte";
  import Prompts from "../parts/Prompts.svelte";
  import ReplayBar from "../parts/ReplayBar.svelte";
  import ReplayLog from "../parts/ReplayLog.svelte";
  import Shell from "../parts/Shell.svelte";
  import Tabs from "../parts/Tabs.svelte";
  import { download, sentence } from "../room/api";
  import { Live } from "../room/live.svelte";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import { go, handPath, type ReplaySource } from "../room/route.svelte";
  import type { Sight } from "../room/sight";
  import { complain } from "../room/toasts.svelte";

  const { source }: { source: ReplaySource } = $props();

  const FORMATS: Record<string, [string, string, string]> = {
    qipai: ["jsonl", "qipai record", "qipai 对局记录"],
    phh: ["phh", "Poker Hand History", "PHH 牌谱"],
    pokerstars: ["txt", "PokerStars hand history", "PokerStars 牌谱"],
    "4gj": ["4gj", "4gj replay", "4gj 复盘"],
    jql: ["jql", "Layout", "布局"],
  };
  untrack(() => {
    if (!source.file || source.file !== kept.file)
      Object.assign(kept, {
        file: source.file,
        player: undefined,
        tab: source.reviews ? "review" : source.file ? "log" : kept.tab.replace("hands", "log"),
      });
  });
  let asked = $state.raw<{ player?: string; seat?: number }>({ player: kept.player, seat: kept.seat });
  kept.seat = undefined;
  let seat = $state(0);
  let trying = $state.raw<{ step: number; practice: Practice }>();
  let replay = $state.raw<Replay>();
  let problem = $state("");
  let at = $state(0);
  let saving = $state(false);

  const frame = $derived(replay?.frames[at]);
  const isAtEnd = $derived(at + 1 === replay?.frames.length);
  const tabs = $derived<[string, string][]>([
    ["log", t("Log", "记录")],
    ...(replay?.exchanges.length ? [["prompts", t("Prompts", "提示词")] as [string, string]] : []),
    ["review", t("Review", "点评")],
    ...(source.file && (replay?.hands ?? 0) > 1
      ? [["hands", t("All hands", "全部牌局")] as [string, string]]
      : []),
  ]);
  const sight = $derived<Sight>({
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
    study<Replay>(source, asked).then(
      (answer) => {
        [replay, seat] = [answer, answer.seat];
        if (kept.tab === "prompts" && !answer.exchanges.length) kept.tab = "log";
      },
      // A file's player need not be in every hand.
      (why) => (asked.player ? (asked = {}) : (problem = sentence(why))),
    );
  });

  function retry(step: number): void {
    trying = { step, practice: new Practice(source, step, seat) };
  }

  function look(chosen: number): void {
    [seat, trying] = [chosen, undefined];
    if (!source.file) return;
    // The names on the table are translated and numbered, so the room says what the file calls this player.
    study<string>(source, { ask: "player", seat: chosen }).then((player) => {
      if (seat === chosen) kept.player = player;
    }, complain);
  }

  function visit(hand: number, chosen: number): void {
    if (hand === source.hand) seat = chosen;
    else kept.seat = chosen;
    turnTo(hand);
  }

  // Looking back is not leaving: the seat is kept, and the table calls when it waits.
  const live = untrack(() => (source.id ? new Live(source.id, true) : undefined));
  live?.follow();

  function turnTo(hand: number): void {
    go(handPath(source, hand));
  }

  function save(format: string, ending: string): void {
    const { id = "", hand } = source;
    download(
      `/tables/${id}/hands/${hand}/record?format=${format}`,
      id,
      `${replay?.game}-${id}-${hand}.${ending}`,
    ).then(() => (saving = false), complain);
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
  opened={kept.tab !== "log" && !trying}
>
  {#if trying}
    {#key trying}
      <PracticeTable practice={trying.practice}>
        <button class="button primary" onclick={() => (trying = undefined)}>{t("Done", "完成")}</button>
      </PracticeTable>
    {/key}
  {:else if replay && frame}
    {const { Table } = $derived(GAMES[replay.game])}
    <Table scene={frame.view} backdrop={replay.backdrop} {sight} />
    {#if replay.fault && isAtEnd}<p class="banner" role="alert">{sentence(replay.fault)}</p>{/if}
  {:else}
    <Notice {problem} />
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
        onclick={() => turnTo(source.hand - 1)}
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
          onchange={({ currentTarget: field }) => field.reportValidity() && turnTo(field.valueAsNumber)}
        />
        / {replay?.hands ?? "?"}
      </label>
      <button
        class="button icon quiet"
        disabled={source.hand === replay?.hands}
        aria-label={t("Next hand", "下一局")}
        onclick={() => turnTo(source.hand + 1)}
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
    {#if replay && !trying}<ReplayBar {replay} bind:at />{/if}
  {/snippet}

  {#snippet panel()}
    <Tabs {tabs} bind:chosen={kept.tab} />
    {#if replay && kept.tab === "review"}
      <ReviewPanel
        {source}
        {replay}
        bind:seat={() => seat, look}
        {at}
        {retry}
        trying={trying?.step}
        show={(frame) => ([at, trying] = [frame, undefined])}
      />
    {:else if replay && kept.tab === "prompts"}
      <Prompts {replay} bind:at />
    {:else if replay && kept.tab === "hands"}
      <Sitting {source} total={replay.hands} player={kept.player} {seat} {visit} />
    {:else if replay}
      <ReplayLog {replay} bind:at />
    {/if}
  {/snippet}
</Shell>

{#if saving}
  <Dialog title={t("Download this hand", "下载本局")} close={() => (saving = false)} width={360}>
    {#each Object.entries(FORMATS).filter( ([format]) => replay?.formats.includes(format) ) as [format, [ending, en, zh]] (format)}
      <button class="button" onclick={() => save(format, ending)}>{t(en, zh)} (.{ending})</button>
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
