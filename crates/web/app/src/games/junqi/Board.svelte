<!-- The Junqi board as SVG: the pieces, each army's last move, fights, the selection and advice. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { fade } from "svelte/transition";

  import type { Backdrop, Scene } from "../../generated/junqi";
  import { duration } from "../../room/motion";
  import { prefs, t } from "../../room/prefs.svelte";
  import Arrow from "./Arrow.svelte";
  import Coordinates from "./Coordinates.svelte";
  import { COLOURS, locate, type Place, placeOf, same, SIZE, translate } from "./geometry";
  import { pointGestures } from "./gestures";
  import Highlights from "./Highlights.svelte";
  import Piece from "./Piece.svelte";
  import Terrain from "./Terrain.svelte";

  interface Props {
    scene: Scene;
    backdrop: Backdrop;
    arm: number;
    /** The board's width on the screen, in pixels. */
    width: number;
    zoomed: boolean;
    /** The kinds that the player has guessed for hidden pieces, by the piece's id. */
    marks: Record<number, string>;
    selected?: Place;
    targets: Place[];
    cursor?: Place;
    /** The ends of a move that the coach suggests. */
    suggested?: [Place, Place];
    onTap: (place: Place | undefined) => void;
    /** Returns whether there was a piece to mark. */
    onMark: (place: Place | undefined) => boolean;
  }

  const {
    scene,
    backdrop,
    arm,
    width,
    zoomed,
    marks,
    selected,
    targets,
    cursor,
    suggested,
    onTap,
    onMark,
  }: Props = $props();

  /** On a board narrower than this, a piece's name would be too small to read, so it shows one character. */
  const COMPACT_WIDTH = { en: SIZE, zh: 520 };
  /** A piece's id divided by this is its owner's seat. */
  const IDS_PER_SEAT = 32;
  /** After a longer jump than this, as when seeking in a replay, the move is not animated. */
  const MAX_ANIMATED_TURNS = 4;

  let board: SVGSVGElement;
  let shownTurns: number | undefined;
  /** The fight that is being shown. */
  let fight = $state.raw<{ at: Place; route: Place[]; loser?: string }>();

  const pieces = $derived(
    scene.armies.flatMap((army, seat) =>
      army.pieces.map(([id, at, letter]) => ({ id, at, letter, colour: COLOURS[seat] })),
    ),
  );
  const compact = $derived(width < COMPACT_WIDTH[prefs.lang]);
  const kind = (letter: string | null | undefined): [string, string] | undefined =>
    backdrop.kinds.find((kind) => kind[0] === letter);

  function animateAlong(node: Element | null, route: Place[]): void {
    node?.animate(
      route.map((place) => ({ transform: translate(locate(place, arm)) })),
      { duration: duration(Math.min(250, 120 + 25 * route.length)), easing: "ease-in-out" },
    );
  }

  // Only the move that follows the one on show is animated.
  $effect(() => {
    const { march, turns } = scene;
    const follows =
      shownTurns !== undefined && turns > shownTurns && turns - shownTurns <= MAX_ANIMATED_TURNS;
    shownTurns = turns;
    if (!march || !follows) return;
    const survivor = board.querySelector(`[data-piece="${march.piece}"]`);
    const at = march.route.at(-1);
    if (march.outcome === "move" || march.outcome === "win") animateAlong(survivor, march.route);
    fight =
      at && march.outcome !== "move"
        ? {
            at,
            route: march.route,
            loser: survivor ? undefined : COLOURS[Math.floor(march.piece / IDS_PER_SEAT)],
          }
        : undefined;
  });

  // While arranging, a piece's id is its slot, so a swap shows as two pieces that have changed their kinds.
  let arranged: typeof pieces = [];
  $effect(() => {
    const before = arranged;
    arranged = scene.phase === "arranging" ? pieces : [];
    const [one, other, third] = arranged.filter(({ letter }, index) => letter !== before[index]?.letter);
    if (!one || !other || third) return;
    untrack(() => {
      animateAlong(board.querySelector(`[data-piece="${one.id}"]`), [other.at, one.at]);
      animateAlong(board.querySelector(`[data-piece="${other.id}"]`), [one.at, other.at]);
    });
  });
</script>

<svg
  viewBox="0 0 {SIZE} {SIZE}"
  role="img"
  aria-label={t("The board", "棋盘")}
  bind:this={board}
  {@attach pointGestures(
    (name) => onTap(placeOf(backdrop, name)),
    (name) => onMark(placeOf(backdrop, name)),
  )}
>
  <Terrain {backdrop} {arm} named={zoomed} />
  <Coordinates {backdrop} {arm} {width} lit={cursor ? [cursor] : selected ? [selected] : (suggested ?? [])} />
  <!-- The arrow of a single step is short, so both ends of a suggestion are lit from below. -->
  {#each suggested ?? [] as place, end (end)}
    {const [x, y] = $derived(locate(place, arm))}
    <rect class="suggested" x={x - 23} y={y - 21} width="46" height="43" rx="9" />
  {/each}
  {#each pieces as { id, at, letter, colour } (id)}
    <g
      data-piece={id}
      style:transform={translate(locate(at, arm))}
      out:fade={{ delay: duration(200), duration: duration(150) }}
    >
      <g class={["piece", { lifted: same(at, selected) }]}>
        <Piece {colour} kind={kind(letter ?? marks[id])} guessed={!letter} {compact} />
      </g>
    </g>
  {/each}

  {#each scene.armies as { latest, alive }, seat (seat)}
    {#if latest && alive}
      {const isNewest = $derived(
        same(scene.march?.route[0], latest[0]) && same(scene.march?.route.at(-1), latest.at(-1)),
      )}
      <g opacity={isNewest ? 1 : 0.55}>
        <Arrow route={latest} {arm} colour={COLOURS[seat]} edge="#fff" />
      </g>
      {#if isNewest}
        {const [x, y] = $derived(locate(latest.at(-1) ?? [0, 0], arm))}
        <rect class="newest" x={x - 20} y={y - 18} width="40" height="37" rx="7" />
      {/if}
    {/if}
  {/each}

  {#key fight}
    {#if fight}
      {const { at, route, loser } = $derived(fight)}
      <g style:transform={translate(locate(at, arm))} {@attach (node: Element) => animateAlong(node, route)}>
        {#if loser}<g class="falls"><Piece colour={loser} /></g>{/if}
      </g>
      <g style:transform={translate(locate(at, arm))}><circle class="burst" r="26" /></g>
    {/if}
  {/key}

  {#if suggested}
    <g data-suggested><Arrow route={suggested} {arm} colour="var(--accent)" edge="#1c1f24" bold /></g>
  {/if}

  <Highlights {arm} occupied={pieces.map((piece) => piece.at)} {targets} {selected} {cursor} />

  {#each backdrop.points as { at, name } (name)}
    {const [x, y] = $derived(locate(at, arm))}
    <rect class="point" data-point={name} x={x - 20} y={y - 20} width="40" height="40">
      <title>{name}</title>
    </rect>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    /* The coordinates at the left and at the bottom lie outside the picture. */
    overflow: visible;
    touch-action: manipulation;
    /* A long press marks a piece, so it must not select text or open the browser's menu. */
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
  }

  .piece {
    transition: transform var(--quick);
  }

  .lifted {
    transform: scale(1.1);
  }

  .newest {
    fill: none;
    stroke: #1c1f24;
    stroke-width: 2;
  }

  .suggested {
    fill: var(--accent);
    fill-opacity: 0.8;
    stroke: #1c1f24;
    stroke-width: 1.5;
  }

  .point {
    fill: transparent;
    cursor: pointer;
  }

  .falls {
    transform: scale(0);
    animation: fall 160ms 240ms backwards;
  }

  .burst {
    fill: #fff8;
    opacity: 0;
    stroke: #fff;
    stroke-width: 4;
    animation: burst 250ms 200ms ease-out;
  }

  @keyframes fall {
    from {
      transform: scale(1);
    }
  }

  @keyframes burst {
    from {
      opacity: 1;
      transform: scale(0.4);
    }

    to {
      transform: scale(1.4);
    }
  }
</style>
