<!-- The 2048 board, which is played with keys or swipes. -->
<script lang="ts">
  import Action from "../../components/Action.svelte";
  import ActionBar from "../../components/ActionBar.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import Result from "../../components/Result.svelte";
  import Seat from "../../components/Seat.svelte";
  import type { Scene } from "../../generated/2048";
  import { formatAmount } from "../../room/format";
  import { registerShortcuts } from "../../room/keys.svelte";
  import { lobby } from "../../room/lobby.svelte";
  import { t } from "../../room/prefs.svelte";
  import type { TableProps } from "../../room/table";
  import { showError } from "../../room/toasts.svelte";
  import Tile from "./Tile.svelte";

  const { scene, context }: TableProps<Scene> = $props();

  const MIN_SWIPE_PX = 10;
  const MAX_QUEUED = 5;
  let restarting = $state(false);
  let swipeStart: PointerEvent | undefined;
  /** The move in flight, followed by those that were made while it was on its way. */
  const queue: string[] = [];

  const live = $derived(context.live);
  const isPlayer = $derived(!!live && context.me !== null);
  const best = $derived(live?.state?.best);
  const directions = $derived([
    { move: "left", keys: ["ArrowLeft", "a", "h"], label: t("Left", "左") },
    { move: "right", keys: ["ArrowRight", "d", "l"], label: t("Right", "右") },
    { move: "up", keys: ["ArrowUp", "w", "k"], label: t("Up", "上") },
    { move: "down", keys: ["ArrowDown", "s", "j"], label: t("Down", "下") },
  ]);
  const cellOffset = (cell: number): string => `${100 * (cell % 4)}% ${100 * Math.floor(cell / 4)}%`;
  const slideOffset = (from: number, to: number): string =>
    `${100 * ((from % 4) - (to % 4))}%, ${100 * (Math.floor(from / 4) - Math.floor(to / 4))}%`;

  /** Queues a direction or "undo". The call that finds the queue empty also sends everything in it. */
  async function slide(move: string): Promise<void> {
    if (!live || queue.length >= MAX_QUEUED) return;
    queue.push(move);
    if (queue.length > 1) return;
    while (queue[0]) {
      const next = queue[0];
      if (next === "undo") {
        if (live.newest?.can_undo) await live.undo();
      } else if (live.newest?.legal.includes(next)) {
        await live.move(next);
      }
      queue.shift();
    }
  }

  function endSwipe(event: PointerEvent): void {
    if (!swipeStart) return;
    const x = event.clientX - swipeStart.clientX;
    const y = event.clientY - swipeStart.clientY;
    swipeStart = undefined;
    if (Math.hypot(x, y) < MIN_SWIPE_PX || !isPlayer) return;
    if (Math.abs(x) > Math.abs(y)) void slide(x < 0 ? "left" : "right");
    else void slide(y < 0 ? "up" : "down");
  }

  async function hint(): Promise<void> {
    const [move] = (await live?.hints()) ?? [];
    const label = directions.find((direction) => direction.move === move)?.label;
    if (live && label) live.hint = t(`Hint: ${label.toLowerCase()}`, `提示：向${label}`);
  }

  registerShortcuts(() =>
    isPlayer ? directions.map(({ move, keys, label }) => ({ keys, label, run: () => slide(move) })) : [],
  );
</script>

<svelte:window onpointerup={endSwipe} />

{#snippet undo()}
  {#if isPlayer}<Action
      key="u"
      label={t("Undo", "撤销")}
      disabled={!live?.state?.can_undo || live.state.closed}
      run={() => slide("undo")}
    />{/if}
{/snippet}

<div class="table">
  <div class="scores">
    <div class="grow">
      {#if !isPlayer}<Seat {context} seat={0} side="left">
          {t(`Move ${formatAmount(scene.moves)}`, `第 ${formatAmount(scene.moves)} 步`)}
        </Seat>
      {:else if live?.state?.is_owner}
        <button class="watch" onclick={() => lobby.open({ game: "2048", seats: ["hard"] }).catch(showError)}>
          {t("Watch a bot", "看机器人玩")}
        </button>
      {/if}
    </div>
    <p>{t("Score", "得分")}<b>{scene.score.toLocaleString("en")}</b></p>
    {#if typeof best === "number"}<p>{t("Best", "最高")}<b>{best.toLocaleString("en")}</b></p>{/if}
  </div>

  <div
    class="board"
    role="img"
    aria-label={scene.board.join(" ")}
    onpointerdown={(event) => (swipeStart = event)}
  >
    {#each { length: 16 }, cell (cell)}<div
        class="cell empty"
        style:translate={cellOffset(cell)}
      ></div>{/each}
    {#key `${context.key} ${scene.moves} ${scene.board.join()}`}
      {#each scene.slides as [from, to, merged] (from)}
        <div
          class={["cell slides", { merged }]}
          style:translate={cellOffset(to)}
          style:--from={slideOffset(from, to)}
        >
          <Tile value={(scene.board[to] ?? 2) / (merged ? 2 : 1)} />
        </div>
      {/each}
      {#each scene.board as value, cell (cell)}
        {const slid = $derived(scene.slides.find(([, to]) => to === cell))}
        {#if value && (!slid || slid[2])}<div
            class="cell {slid ? 'grows' : 'appears'}"
            style:translate={cellOffset(cell)}
          >
            <Tile {value} />
          </div>{/if}
      {/each}
    {/key}
  </div>
  <div class="outcome">
    <Result
      context={scene.just_won && !context.result
        ? {
            ...context,
            result: {
              headline: t("2048! You win.", "合成 2048，获胜！"),
              details: [t("Play on for a higher score.", "继续移动，冲击更高的分数。")],
              winners: [],
            },
          }
        : context}
    />
  </div>

  <ActionBar
    {context}
    prompt={scene.moves && !live?.isPractice ? "" : t("Use the arrow keys, or swipe", "用方向键或滑动来移动")}
    next={t("New game", "新游戏")}
    afterwards={undo}
  >
    {#if !live?.isPractice}
      {@render undo()}
      <Action key="t" label={t("Hint", "提示")} run={hint} />
      <Action key="n" label={t("New game", "新游戏")} run={() => (restarting = true)} />{/if}
  </ActionBar>
</div>

{#if restarting}
  <Confirm
    title={t("Start a new game?", "开始新游戏？")}
    message={t("This one cannot be continued afterwards.", "当前这局将无法继续。")}
    confirmLabel={t("New game", "新游戏")}
    run={() => live?.nextHand()}
    close={() => (restarting = false)}
  />
{/if}

<style>
  .table {
    --size: min(100cqw - 24px, 100cqh - 180px, 580px);
    display: flex;
    flex-direction: column;
    gap: 10px;
    align-items: center;
    justify-content: center;
    height: 100%;
  }

  .scores {
    z-index: 2;
    display: flex;
    gap: 8px;
    align-items: center;
    width: max(var(--size), 300px);
  }

  .scores p,
  .watch {
    min-height: 44px;
    padding: 4px 12px;
    border-radius: 10px;
    background: rgb(0 0 0 / 0.28);
    font-size: 0.75rem;
  }

  .watch {
    font-size: 0.875rem;
    font-weight: 550;
  }

  .scores p {
    min-width: 84px;
    text-align: center;
  }

  b {
    display: block;
    font-size: var(--large);
    line-height: 1.2;
  }

  .board {
    position: relative;
    flex: none;
    width: var(--size);
    height: var(--size);
    border: calc(var(--size) / 80) solid transparent;
    border-radius: 3.5%;
    background: rgb(0 0 0 / 0.32);
    font-size: calc(var(--size) / 10);
    touch-action: none;
  }

  .cell {
    position: absolute;
    width: 25%;
    height: 25%;
    padding: 1.25%;
  }

  .empty::after {
    display: block;
    height: 100%;
    border-radius: 9%;
    background: rgb(255 255 255 / 0.07);
    content: "";
  }

  .slides {
    animation: slide 100ms ease-out;
  }

  .merged {
    visibility: hidden;
    animation:
      slide 100ms ease-out,
      linger 160ms step-end;
  }

  .grows {
    animation: grow 130ms 90ms ease-out backwards;
  }

  .appears {
    animation: appear 130ms 80ms ease-out backwards;
  }

  .outcome {
    position: absolute;
    top: 44%;
    pointer-events: none;
  }

  @keyframes slide {
    from {
      transform: translate(var(--from));
    }
  }

  @keyframes linger {
    from {
      visibility: visible;
    }
  }

  @keyframes grow {
    0% {
      transform: scale(0);
    }

    1% {
      transform: scale(0.9);
    }

    50% {
      transform: scale(1.12);
    }
  }

  @keyframes appear {
    from {
      transform: scale(0);
    }
  }
</style>
