<script lang="ts">
  import type { Scene } from "../../generated/2048";
  import Action from "../../parts/Action.svelte";
  import ActionBar from "../../parts/ActionBar.svelte";
  import Confirm from "../../parts/Confirm.svelte";
  import Result from "../../parts/Result.svelte";
  import Seat from "../../parts/Seat.svelte";
  import { shortcuts } from "../../room/keys.svelte";
  import { lobby } from "../../room/lobby.svelte";
  import { t } from "../../room/prefs.svelte";
  import type { TableProps } from "../../room/sight";
  import { complain } from "../../room/toasts.svelte";
  import { figure } from "../../room/words";
  import Tile from "./Tile.svelte";

  const { scene, sight }: TableProps<Scene> = $props();

  const SHORTEST_SWIPE = 10;
  let restarting = $state(false);
  let swipe: PointerEvent | undefined;
  /** Keys that came while a move was on its way. */
  const queue: string[] = [];

  const live = $derived(sight.live);
  const plays = $derived(!!live && sight.me !== null);
  const best = $derived(live?.state?.best);
  const directions = $derived([
    { move: "left", keys: ["ArrowLeft", "a", "h"], label: t("Left", "左") },
    { move: "right", keys: ["ArrowRight", "d", "l"], label: t("Right", "右") },
    { move: "up", keys: ["ArrowUp", "w", "k"], label: t("Up", "上") },
    { move: "down", keys: ["ArrowDown", "s", "j"], label: t("Down", "下") },
  ]);
  const place = (cell: number): string => `${100 * (cell % 4)}% ${100 * Math.floor(cell / 4)}%`;
  const shift = (from: number, to: number): string =>
    `${100 * ((from % 4) - (to % 4))}%, ${100 * (Math.floor(from / 4) - Math.floor(to / 4))}%`;

  async function slide(move: string): Promise<void> {
    if (!live || queue.length > 4 || queue.push(move) > 1) return;
    for (; queue[0]; queue.shift()) {
      if (queue[0] === "undo" ? live.newest?.can_undo : live.newest?.legal.includes(queue[0]))
        await (queue[0] === "undo" ? live.undo() : live.move(queue[0]));
    }
  }

  function follow(event: PointerEvent): void {
    const [x, y] = swipe ? [event.clientX - swipe.clientX, event.clientY - swipe.clientY] : [0, 0];
    swipe = undefined;
    if (Math.hypot(x, y) < SHORTEST_SWIPE || !plays) return;
    void slide(Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down");
  }

  async function hint(): Promise<void> {
    const [move] = (await live?.hints()) ?? [];
    const label = directions.find((direction) => direction.move === move)?.label;
    if (live && label) live.hint = t(`Hint: ${label.toLowerCase()}`, `提示：向${label}`);
  }

  shortcuts(() =>
    plays ? directions.map(({ move, keys, label }) => ({ keys, label, run: () => slide(move) })) : [],
  );
</script>

<svelte:window onpointerup={follow} />

{#snippet undo()}
  {#if plays}<Action
      key="u"
      label={t("Undo", "撤销")}
      disabled={!live?.state?.can_undo || live.state.closed}
      run={() => slide("undo")}
    />{/if}
{/snippet}

<div class="table">
  <div class="scores">
    <div class="grow">
      {#if !plays}<Seat {sight} seat={0} side="left">
          {t(`Move ${figure(scene.moves)}`, `第 ${figure(scene.moves)} 步`)}
        </Seat>
      {:else if live?.state?.is_owner}
        <button class="watch" onclick={() => lobby.open({ game: "2048", seats: ["hard"] }).catch(complain)}>
          {t("Watch a bot", "看机器人玩")}
        </button>
      {/if}
    </div>
    <p>{t("Score", "得分")}<b>{scene.score.toLocaleString("en")}</b></p>
    {#if typeof best === "number"}<p>{t("Best", "最高")}<b>{best.toLocaleString("en")}</b></p>{/if}
  </div>

  <div class="board" role="img" aria-label={scene.board.join(" ")} onpointerdown={(event) => (swipe = event)}>
    {#each { length: 16 }, cell (cell)}<div class="cell empty" style:translate={place(cell)}></div>{/each}
    {#key `${sight.key} ${scene.moves} ${scene.board.join()}`}
      {#each scene.slides as [from, to, merged] (from)}
        <div class={["cell slides", { merged }]} style:translate={place(to)} style:--from={shift(from, to)}>
          <Tile value={(scene.board[to] ?? 2) / (merged ? 2 : 1)} />
        </div>
      {/each}
      {#each scene.board as value, cell (cell)}
        {const slid = $derived(scene.slides.find(([, to]) => to === cell))}
        {#if value && (!slid || slid[2])}<div
            class="cell {slid ? 'grows' : 'appears'}"
            style:translate={place(cell)}
          >
            <Tile {value} />
          </div>{/if}
      {/each}
    {/key}
  </div>
  <div class="outcome">
    <Result
      sight={scene.just_won && !sight.result
        ? {
            ...sight,
            result: {
              headline: t("2048! You win.", "合成 2048，获胜！"),
              details: [t("Play on for a higher score.", "继续移动，冲击更高的分数。")],
              winners: [],
            },
          }
        : sight}
    />
  </div>

  <ActionBar
    {sight}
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
    words={t("This one cannot be continued afterwards.", "当前这局将无法继续。")}
    yes={t("New game", "新游戏")}
    run={() => live?.next()}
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
