<!-- A part of the board, with some pieces, the moves of one of them, and notes that point at things. -->
<script lang="ts">
  import Arrow from "../../games/junqi/Arrow.svelte";
  import { CELL, COLOURS, locate, type Place, same } from "../../games/junqi/geometry";
  import Highlights from "../../games/junqi/Highlights.svelte";
  import Piece from "../../games/junqi/Piece.svelte";
  import Terrain from "../../games/junqi/Terrain.svelte";
  import { BOARD, place } from "./board";
  import { kindOf, type Placed } from "./pieces";

  interface Note {
    /** The text breaks where it has a line feed. */
    text: string;
    /** The cell beside the board at which the text ends or begins. */
    from: string;
    /** The point that is meant, or the two ends of the line that is. */
    to: string;
  }

  /** Points are given by their names, with spaces between them. */
  interface Props {
    description: string;
    /** The top left and the bottom right cell of the picture. */
    corners: [string, string];
    pieces?: Placed[];
    selected?: string;
    targets?: string;
    route?: string;
    notes?: Note[];
  }

  const { description, corners, pieces = [], selected, targets, route, notes = [] }: Props = $props();

  /** The picture reaches this far beyond the centres of its corner cells. */
  const MARGIN = 0.8 * CELL;
  /** A note's line ends this far from the centre of its point. */
  const CLEARANCE = 0.44 * CELL;
  /** Notes are the same size on the screen in every picture, at this many ems to its width. */
  const EMS_ACROSS = 28;
  /** In a picture that is wider than this, a piece's name would be too small to read on a phone. */
  const COMPACT_WIDTH = 14 * CELL;

  const places = (names: string | undefined): Place[] => names?.split(" ").map(place) ?? [];
  const [left, top] = $derived(locate(place(corners[0]), 0));
  const [right, bottom] = $derived(locate(place(corners[1]), 0));
  const width = $derived(right - left + 2 * MARGIN);
  const height = $derived(bottom - top + 2 * MARGIN);
  const em = $derived(width / EMS_ACROSS);

  /** Gives the spot at which a note's line ends. At a point it stops short, so that a piece stays readable. */
  function tipOf({ from, to }: Note): Place {
    const [[x, y] = [0, 0], other] = places(to).map((at) => locate(at, 0));
    if (other) return [(x + other[0]) / 2, (y + other[1]) / 2];
    const [fromX, fromY] = locate(place(from), 0);
    const across = fromX - x;
    const down = fromY - y;
    const hasPiece = pieces.some((piece) => same(piece.at, place(to)));
    // A piece is square, so the line ends on a square around it, and otherwise on a circle.
    const distance = hasPiece ? Math.max(Math.abs(across), Math.abs(down)) : Math.hypot(across, down);
    return [x + (CLEARANCE * across) / distance, y + (CLEARANCE * down) / distance];
  }
</script>

<svg viewBox="{left - MARGIN} {top - MARGIN} {width} {height}" role="img" aria-label={description}>
  <Terrain backdrop={BOARD} arm={0} named={false} />
  {#if route}<Arrow route={places(route)} arm={0} colour={COLOURS[0]} edge="#fff" />{/if}
  {#each pieces as { at, seat, letter } (at.join())}
    <g transform="translate({locate(at, 0).join()})" data-seat={seat} data-letter={letter}>
      <Piece colour={COLOURS[seat]} kind={kindOf(letter)} compact={width > COMPACT_WIDTH} />
    </g>
  {/each}
  <Highlights
    arm={0}
    occupied={pieces.map((piece) => piece.at)}
    selected={places(selected)[0]}
    targets={places(targets)}
  />
  {#each notes as note (note.from)}
    {const [x, y] = $derived(locate(place(note.from), 0))}
    {const [tipX, tipY] = $derived(tipOf(note))}
    {const side = $derived(x < tipX ? -1 : 1)}
    {const lines = $derived(note.text.split("\n"))}
    {const leader = $derived(`M${x - side * 0.3 * CELL} ${y}L${tipX} ${tipY}`)}
    <g stroke-linecap="round">
      <path d={leader} stroke="var(--plate)" stroke-width={em / 4.5} />
      <path d={leader} stroke="#fff" stroke-width={em / 10} />
      <circle cx={tipX} cy={tipY} r={em / 5} fill="#fff" stroke="var(--plate)" stroke-width={em / 14} />
    </g>
    {#each lines as line, index (index)}
      <text
        x={x - side * 0.15 * CELL}
        y={y + em * (0.35 + 1.2 * (index - (lines.length - 1) / 2))}
        font-size={em}
        text-anchor={side < 0 ? "end" : "start"}
      >
        {line}
      </text>
    {/each}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    /* The board goes on to the edges of a frame that is higher than the picture. */
    overflow: visible;
  }

  text {
    fill: var(--on-felt);
    font-weight: 600;
  }
</style>
