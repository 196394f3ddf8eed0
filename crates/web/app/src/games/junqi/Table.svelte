<script lang="ts">
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import ZoomOut from "@lucide/svelte/icons/zoom-out";
  import { tick, untrack } from "svelte";

  import Blocks from "../../coach/Blocks.svelte";
  import type { Backdrop, Scene } from "../../generated/junqi";
  import Action from "../../parts/Action.svelte";
  import ActionBar from "../../parts/ActionBar.svelte";
  import Confirm from "../../parts/Confirm.svelte";
  import Dialog from "../../parts/Dialog.svelte";
  import Result from "../../parts/Result.svelte";
  import Seat from "../../parts/Seat.svelte";
  import { download, pickFile } from "../../room/api";
  import { carrier } from "../../room/carrier";
  import { shortcuts } from "../../room/keys.svelte";
  import { t } from "../../room/prefs.svelte";
  import type { TableProps } from "../../room/sight";
  import { recall, remember } from "../../room/stored";
  import { complain } from "../../room/toasts.svelte";
  import Board from "./Board.svelte";
  import { COLOURS, locate, type Place, same } from "./geometry";

  const { scene, backdrop, sight }: TableProps<Scene, Backdrop> = $props();

  const ARROWS: Record<string, Place> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  let picked = $state.raw<Place>();
  let cursor = $state.raw<Place>();
  let marking = $state<number>();
  let resigning = $state(false);
  let zoomed = $state(false);
  let width = $state(800);
  let scroller: HTMLElement;

  const live = $derived(sight.live);
  const arm = $derived(backdrop.arms[sight.me ?? 0] ?? 0);
  const mine = $derived(live && sight.me !== null ? (scene.armies[sight.me]?.pieces ?? []) : []);
  const isArranging = $derived(scene.phase === "arranging" && !!live?.state?.your_turn);
  const selected = $derived(mine.some(([, at]) => same(at, picked)) ? picked : undefined);
  const targets = $derived((live?.yourTurn && scene.moves.find(([from]) => same(from, selected))?.[1]) || []);
  const marksKey = $derived(`marks.${live?.id}`);
  let marks = $derived.by(() => {
    const kept = recall(marksKey, { key: "", marks: {} as Record<number, string> });
    return kept.key === sight.key ? kept.marks : {};
  });
  const prompt = $derived.by(() => {
    if (scene.phase === "arranging") return t("Pick two of your pieces to swap them", "点选两个棋子即可交换");
    return scene.phase === "answering"
      ? t(`${sight.seats[scene.turn]?.name} offers a draw`, `${sight.seats[scene.turn]?.name} 求和`)
      : t("Your move", "请走棋");
  });
  const name = (place: Place | undefined): string | undefined =>
    backdrop.points.find(({ at }) => same(at, place))?.name;
  const may = (command: string): boolean => !!live?.yourTurn && scene.commands.includes(command);

  async function touch(place: Place): Promise<void> {
    const isMine = mine.some(([, at]) => same(at, place));
    if (same(place, selected)) picked = undefined;
    else if (selected && live?.yourTurn && (isArranging || !isMine)) {
      if (await live.move(`${name(selected)} ${name(place)}`)) picked = undefined;
    } else if (isMine) picked = place;
    else mark(place);
  }

  function mark(place: Place): void {
    if (live)
      marking = scene.armies
        .flatMap((army) => army.pieces)
        .find(([, at, letter]) => same(at, place) && !letter)?.[0];
  }

  function guess(piece: number, letter: string): void {
    marks = { ...marks, [piece]: letter };
    remember(marksKey, { key: sight.key, marks });
    marking = undefined;
  }

  /** To the nearest point in that direction, on the board as it is turned. */
  function steer(key: string): void {
    const [x, y] = locate(cursor ?? mine[0]?.[1] ?? [8, 8], arm);
    const [right, down] = cursor ? (ARROWS[key] ?? [0, 0]) : [0, 0];
    const cost = (place: Place): number => {
      const [toX, toY] = locate(place, arm);
      const ahead = (toX - x) * right + (toY - y) * down;
      return cursor && ahead <= 0 ? Infinity : 3 * Math.hypot(toX - x, toY - y) - 2 * ahead;
    };
    cursor =
      backdrop.points.reduce<Place | undefined>(
        (best, { at }) => (cost(at) < (best ? cost(best) : Infinity) ? at : best),
        undefined,
      ) ?? cursor;
  }

  async function zoom(): Promise<void> {
    zoomed = !zoomed;
    await tick();
    scroller.scrollTo((scroller.scrollWidth - scroller.clientWidth) / 2, scroller.scrollHeight);
  }

  /** Picks up the move's piece, and puts the cursor where it goes. */
  function point(move = ""): void {
    [picked, cursor] = move.split("-").map((point) => backdrop.points.find(({ name }) => name === point)?.at);
  }

  $effect(() => {
    const move = live?.advisor?.advised?.[0];
    if (move && scene.phase === "playing") untrack(() => selected || point(move));
  });

  async function hint(): Promise<void> {
    const [move] = (await live?.hints()) ?? [];
    point(move);
    if (live && move) live.hint = t(`Hint: ${move}`, `提示：${move}`);
  }

  shortcuts(() =>
    mine.length
      ? [
          { keys: Object.keys(ARROWS), label: t("Move the cursor", "移动光标"), run: steer },
          {
            keys: [" "],
            label: t("Pick, move to or mark the point", "选子、走子或标记"),
            run: () => cursor && touch(cursor),
          },
          {
            keys: ["Escape"],
            label: t("Put the piece down", "取消选择"),
            run: () => (picked = cursor = undefined),
          },
        ]
      : [],
  );
</script>

<div class="table">
  <div class="field">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div class={["scroller", { zoomed }]} tabindex={zoomed ? 0 : undefined} bind:this={scroller}>
      <div class="square" bind:clientWidth={width}>
        <Board
          {scene}
          {backdrop}
          {arm}
          {marks}
          {selected}
          {targets}
          {cursor}
          {mark}
          compact={width < 520}
          touch={(place) => {
            cursor = undefined;
            void touch(place);
          }}
        />
        {#each scene.armies as army, seat (seat)}
          {const corner = $derived(((backdrop.arms[seat] ?? 0) - arm + 4) % 4)}
          <div class="corner corner-{corner}">
            <Seat
              {sight}
              {seat}
              colour={COLOURS[seat]}
              dim={!army.alive}
              side={corner < 2 ? "right" : "left"}
              speaks={corner === 1 || corner === 2 ? "up" : "down"}
            >
              {army.alive
                ? t(`${army.pieces.length} pieces`, `${army.pieces.length} 子`)
                : t("Out", "已出局")}
              {#if army.alive && army.missed}<span title={t("Turns missed", "跳过次数")}>
                  · {army.missed}/{backdrop.most_missed}
                </span>{/if}
            </Seat>
          </div>
        {/each}
      </div>
    </div>
    <button class="zoom" aria-label={t("Zoom", "缩放")} aria-pressed={zoomed} onclick={zoom}>
      {#if zoomed}<ZoomOut size={20} />{:else}<ZoomIn size={20} />{/if}
    </button>
    <div class="outcome"><Result {sight} /></div>
  </div>

  <ActionBar {sight} {prompt} next={t("Next game", "再来一局")}>
    {#if scene.phase === "arranging"}
      <Action key="r" label={t("Random", "随机")} disabled={!isArranging} run={() => live?.move("random")} />
      {#if !carrier.open}
        <Action
          key="l"
          label={t("Load", "载入")}
          disabled={!isArranging}
          run={() => pickFile((file) => live?.load(file))}
        />
        <Action
          key="s"
          label={t("Save", "保存")}
          run={() => live && download(`/tables/${live.id}/layout`, live.id, "layout.jql").catch(complain)}
        />
      {/if}
      <Action
        key="Enter"
        primary
        label={t("Ready", "完成布阵")}
        disabled={!isArranging}
        run={() => live?.move("ready")}
      />
    {:else if scene.phase === "answering"}
      <Action
        key="n"
        label={t("Play on", "拒绝")}
        disabled={!live?.yourTurn}
        run={() => live?.move("decline")}
      />
      <Action
        key="y"
        primary
        label={t("Accept", "同意")}
        disabled={!live?.yourTurn}
        run={() => live?.move("accept")}
      />
    {:else}
      {#if live?.state?.coach}<Action
          key="h"
          label={t("Hint", "提示")}
          disabled={!live.yourTurn}
          run={hint}
        />{/if}
      <Action key="p" label={t("Skip", "跳过")} disabled={!may("skip")} run={() => live?.move("skip")} />
      <Action
        key="d"
        label={t("Offer draw", "求和")}
        disabled={!may("draw")}
        run={() => live?.move("draw")}
      />
      <Action key="x" label={t("Resign", "投降")} disabled={!may("resign")} run={() => (resigning = true)} />
    {/if}
  </ActionBar>
</div>

{#if marking !== undefined}
  {const piece = $derived(marking)}
  <Dialog title={t("Mark this piece", "标记这个棋子")} close={() => (marking = undefined)} width={420}>
    {const known = $derived(
      live?.advisor?.spot(
        name(scene.armies.flatMap((army) => army.pieces).find(([id]) => id === piece)?.[1]),
      ),
    )}
    {#if known}<Blocks blocks={known} />{/if}
    <div class="palette">
      {#each backdrop.kinds.toReversed() as [letter, kind] (letter)}
        <button class={["button", { primary: marks[piece] === letter }]} onclick={() => guess(piece, letter)}>
          {t(`${letter} ${kind}`, kind)}
        </button>
      {/each}
    </div>
    <button class="button quiet" onclick={() => guess(piece, "")}>{t("No mark", "清除标记")}</button>
  </Dialog>
{:else if resigning}
  <Confirm
    title={t("Resign?", "确定投降？")}
    words={t("All your pieces leave the board.", "你的棋子将全部离场。")}
    yes={t("Resign", "投降")}
    run={() => live?.move("resign")}
    close={() => (resigning = false)}
  />
{/if}

<style>
  .table {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .field {
    position: relative;
    flex: 1;
    margin: 8px 0 2px;
    container-type: size;
  }

  .scroller {
    display: grid;
    height: 100%;
  }

  .zoomed {
    overflow: auto;
  }

  .square {
    position: relative;
    width: min(100cqw - 4px, 100cqh - 6px);
    margin: auto;
  }

  .zoomed .square {
    width: max(720px, 150cqmin);
  }

  /* Each seat lies in the corner at its own right hand. */
  .corner {
    --seat: clamp(104px, 23cqmin, 164px);
    position: absolute;
  }

  .corner-0 {
    bottom: 9%;
    left: 68%;
  }

  .corner-1 {
    right: 1%;
    bottom: 69%;
  }

  .corner-2 {
    top: 2%;
    right: 68%;
  }

  .corner-3 {
    top: 69%;
    left: 1%;
  }

  .zoom {
    position: absolute;
    top: 0;
    right: 8px;
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
    background: var(--plate);
  }

  .outcome {
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
  }

  .palette {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
  }

  .palette .button {
    padding: 0 4px;
    font-size: 0.875rem;
  }

  @container (width > 640px) and (height > 560px) {
    .zoom {
      display: none;
    }
  }
</style>
