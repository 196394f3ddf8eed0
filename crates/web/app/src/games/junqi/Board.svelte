<!-- The Junqi board as SVG: the pieces, each army's last move, fights, and the selection. -->
<script lang="ts">
  import { fade } from "svelte/transition";

  import type { Backdrop, Scene } from "../../generated/junqi";
  import { duration } from "../../room/motion";
  import { t } from "../../room/prefs.svelte";
  import { COLOURS, locate, type Place, same, SIZE, translate } from "./geometry";
  import Piece from "./Piece.svelte";
  import Terrain from "./Terrain.svelte";

  interface Props {
    scene: Scene;
    backdrop: Backdrop;
    arm: number;
    compact: boolean;
    /** The kinds that the player has guessed for hidden pieces, by the piece's id. */
    marks: Record<number, string>;
    selected?: Place;
    targets: Place[];
    cursor?: Place;
    onSelect: (place: Place) => void;
    onMark: (place: Place) => void;
  }

  const { scene, backdrop, arm, compact, marks, selected, targets, cursor, onSelect, onMark }: Props =
    $props();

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

  function pointAt(event: MouseEvent): Place | undefined {
    const name = event.target instanceof Element && event.target.getAttribute("data-point");
    return backdrop.points.find((point) => point.name === name)?.at;
  }

  function onClick(event: MouseEvent): void {
    const place = pointAt(event);
    if (!place) return;
    event.preventDefault();
    if (event.type === "contextmenu") onMark(place);
    else onSelect(place);
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the arrow keys work anywhere on the page) -->
<svg
  viewBox="0 0 {SIZE} {SIZE}"
  role="img"
  aria-label={t("The board", "棋盘")}
  bind:this={board}
  onclick={onClick}
  oncontextmenu={onClick}
>
  <Terrain {backdrop} {arm} />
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
      {const route = $derived(latest.map((place) => locate(place, arm)))}
      {const [[x, y], [fromX, fromY]] = $derived([route.at(-1) ?? [0, 0], route.at(-2) ?? [0, 0]])}
      {const angle = $derived(Math.atan2(y - fromY, x - fromX))}
      {const shaft = $derived(
        [...route.slice(0, -1), [x - 26 * Math.cos(angle), y - 26 * Math.sin(angle)]].join(" "),
      )}
      <g class="arrow" opacity={isNewest ? 1 : 0.55}>
        <polyline points={shaft} stroke="#fff" stroke-width="6" /><polyline
          points={shaft}
          stroke={COLOURS[seat]}
          stroke-width="3.5"
        />
        <path
          d="M-15 0l-13-7.5v15z"
          transform="translate({x} {y}) rotate({(180 * angle) / Math.PI})"
          fill={COLOURS[seat]}
          stroke="#fff"
          stroke-width="1.3"
        />
        {#if isNewest}<rect
            x={x - 20}
            y={y - 18}
            width="40"
            height="37"
            rx="7"
            stroke="#1c1f24"
            stroke-width="2"
          />{/if}
      </g>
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

  {#each targets as place (place.join())}
    {const [x, y] = $derived(locate(place, arm))}
    {#if pieces.some(({ at }) => same(at, place))}<rect
        class="ring"
        x={x - 19}
        y={y - 17}
        width="38"
        height="35"
        rx="6"
      />
    {:else}<circle class="target" cx={x} cy={y} r="8" />{/if}
  {/each}
  {#each [selected, cursor] as place, index (index)}
    {#if place}
      {const [x, y] = $derived(locate(place, arm))}
      <rect class={index ? "cursor" : "ring"} x={x - 21} y={y - 19} width="42" height="39" rx="8" />
    {/if}
  {/each}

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
    touch-action: pan-x pan-y pinch-zoom;
  }

  .piece {
    transition: transform var(--quick);
  }

  .lifted {
    transform: scale(1.1);
  }

  .arrow {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .target {
    fill: var(--accent);
    stroke: #4a3f2b;
    stroke-width: 1.5;
  }

  .ring,
  .cursor {
    fill: none;
    stroke: var(--accent);
    stroke-width: 3.5;
  }

  .cursor {
    stroke: #1c1f24;
    stroke-dasharray: 6 4;
    stroke-width: 2.5;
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
