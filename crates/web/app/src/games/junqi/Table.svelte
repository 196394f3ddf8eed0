<!-- The Junqi table: arranging and moving pieces, and marking guesses on hidden ones. -->
<script lang="ts">
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import ZoomOut from "@lucide/svelte/icons/zoom-out";
  import { tick, untrack } from "svelte";

  import Action from "../../components/Action.svelte";
  import ActionBar from "../../components/ActionBar.svelte";
  import Blocks from "../../components/Blocks.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import Dialog from "../../components/Dialog.svelte";
  import Result from "../../components/Result.svelte";
  import Seat from "../../components/Seat.svelte";
  import type { Backdrop, Scene } from "../../generated/junqi";
  import { download, pickFile } from "../../room/api";
  import { registerShortcuts } from "../../room/keys.svelte";
  import { t } from "../../room/prefs.svelte";
  import { loadStored, saveStored } from "../../room/storage";
  import type { TableProps } from "../../room/table";
  import { showError } from "../../room/toasts.svelte";
  import { transport } from "../../room/transport";
  import Board from "./Board.svelte";
  import { COLOURS, locate, type Place, same } from "./geometry";

  const { scene, backdrop, context }: TableProps<Scene, Backdrop> = $props();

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

  const live = $derived(context.live);
  const arm = $derived(backdrop.arms[context.me ?? 0] ?? 0);
  const myPieces = $derived(live && context.me !== null ? (scene.armies[context.me]?.pieces ?? []) : []);
  const isArranging = $derived(scene.phase === "arranging" && !!live?.state?.your_turn);
  const selected = $derived(myPieces.some(([, at]) => same(at, picked)) ? picked : undefined);
  const targets = $derived((live?.yourTurn && scene.moves.find(([from]) => same(from, selected))?.[1]) || []);
  const marksKey = $derived(`marks.${live?.id}`);
  let marks = $derived.by(() => {
    const stored = loadStored(marksKey, { key: "", marks: {} as Record<number, string> });
    return stored.key === context.key ? stored.marks : {};
  });
  const prompt = $derived.by(() => {
    if (scene.phase === "arranging") return t("Pick two of your pieces to swap them", "点选两个棋子即可交换");
    return scene.phase === "answering"
      ? t(`${context.seats[scene.turn]?.name} offers a draw`, `${context.seats[scene.turn]?.name} 求和`)
      : t("Your move", "请走棋");
  });
  const name = (place: Place | undefined): string | undefined =>
    backdrop.points.find(({ at }) => same(at, place))?.name;
  const canCommand = (command: string): boolean => !!live?.yourTurn && scene.commands.includes(command);

  async function selectPoint(place: Place): Promise<void> {
    const isMine = myPieces.some(([, at]) => same(at, place));
    if (same(place, selected)) picked = undefined;
    else if (selected && live?.yourTurn && (isArranging || !isMine)) {
      if (await live.move(`${name(selected)} ${name(place)}`)) picked = undefined;
    } else if (isMine) picked = place;
    else startMarking(place);
  }

  function startMarking(place: Place): void {
    if (live)
      marking = scene.armies
        .flatMap((army) => army.pieces)
        .find(([, at, letter]) => same(at, place) && !letter)?.[0];
  }

  function guess(piece: number, letter: string): void {
    marks = { ...marks, [piece]: letter };
    saveStored(marksKey, { key: context.key, marks });
    marking = undefined;
  }

  /** Moves the cursor to the nearest point in an arrow's direction, on the board as it is rotated. */
  function moveCursor(key: string): void {
    const [x, y] = locate(cursor ?? myPieces[0]?.[1] ?? [8, 8], arm);
    const [right, down] = cursor ? (ARROWS[key] ?? [0, 0]) : [0, 0];
    let best = cursor;
    let bestCost = Infinity;
    for (const { at } of backdrop.points) {
      const [toX, toY] = locate(at, arm);
      const ahead = (toX - x) * right + (toY - y) * down;
      if (cursor && ahead <= 0) continue;
      // A point that lies straight ahead costs less than one that is as near but off to the side.
      const cost = 3 * Math.hypot(toX - x, toY - y) - 2 * ahead;
      if (cost < bestCost) {
        best = at;
        bestCost = cost;
      }
    }
    cursor = best;
  }

  async function zoom(): Promise<void> {
    zoomed = !zoomed;
    await tick();
    scroller.scrollTo((scroller.scrollWidth - scroller.clientWidth) / 2, scroller.scrollHeight);
  }

  /** Picks up the move's piece, and puts the cursor where it goes. */
  function suggest(move = ""): void {
    const [from, to] = move.split("-").map((point) => backdrop.points.find(({ name }) => name === point)?.at);
    picked = from;
    cursor = to;
  }

  function deselect(): void {
    picked = undefined;
    cursor = undefined;
  }

  $effect(() => {
    const move = live?.advisor?.advised?.[0];
    if (!move || scene.phase !== "playing") return;
    untrack(() => {
      if (!selected) suggest(move);
    });
  });

  async function hint(): Promise<void> {
    const [move] = (await live?.hints()) ?? [];
    suggest(move);
    if (live && move) live.hint = t(`Hint: ${move}`, `提示：${move}`);
  }

  registerShortcuts(() =>
    myPieces.length
      ? [
          { keys: Object.keys(ARROWS), label: t("Move the cursor", "移动光标"), run: moveCursor },
          {
            keys: [" "],
            label: t("Pick, move to or mark the point", "选子、走子或标记"),
            run: () => cursor && selectPoint(cursor),
          },
          {
            keys: ["Escape"],
            label: t("Put the piece down", "取消选择"),
            run: deselect,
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
          onMark={startMarking}
          compact={width < 520}
          onSelect={(place) => {
            cursor = undefined;
            void selectPoint(place);
          }}
        />
        {#each scene.armies as army, seat (seat)}
          {const corner = $derived(((backdrop.arms[seat] ?? 0) - arm + 4) % 4)}
          <div class="corner corner-{corner}">
            <Seat
              {context}
              {seat}
              colour={COLOURS[seat]}
              dim={!army.alive}
              side={corner < 2 ? "right" : "left"}
              bubble={corner === 1 || corner === 2 ? "up" : "down"}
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
    <div class="outcome"><Result {context} /></div>
  </div>

  <ActionBar {context} {prompt} next={t("Next game", "再来一局")}>
    {#if scene.phase === "arranging"}
      <Action key="r" label={t("Random", "随机")} disabled={!isArranging} run={() => live?.move("random")} />
      {#if !transport.open}
        <Action
          key="l"
          label={t("Load", "载入")}
          disabled={!isArranging}
          run={() => pickFile((file) => live?.loadLayout(file))}
        />
        <Action
          key="s"
          label={t("Save", "保存")}
          run={() => live && download(`/tables/${live.id}/layout`, live.id, "layout.jql").catch(showError)}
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
      <Action
        key="p"
        label={t("Skip", "跳过")}
        disabled={!canCommand("skip")}
        run={() => live?.move("skip")}
      />
      <Action
        key="d"
        label={t("Offer draw", "求和")}
        disabled={!canCommand("draw")}
        run={() => live?.move("draw")}
      />
      <Action
        key="x"
        label={t("Resign", "投降")}
        disabled={!canCommand("resign")}
        run={() => (resigning = true)}
      />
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
    message={t("All your pieces leave the board.", "你的棋子将全部离场。")}
    confirmLabel={t("Resign", "投降")}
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
