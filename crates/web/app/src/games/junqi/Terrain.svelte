<!-- The fixed part of the Junqi board: roads, rails, posts, camps and headquarters. -->
<script lang="ts">
  import type { Backdrop } from "../../generated/junqi";
  import { CELL, locate, SIZE, track } from "./geometry";

  interface Props {
    backdrop: Pick<Backdrop, "points" | "roads" | "rails">;
    arm: number;
    /** Whether each point shows its name, for a board whose edges may be out of sight. */
    named: boolean;
  }

  const { backdrop, arm, named }: Props = $props();

  const lines = (edges: Backdrop["roads"], curves: boolean): string =>
    edges.map(([from, to]) => track(locate(from, arm), locate(to, arm), curves)).join("");
  const rails = $derived(lines(backdrop.rails, true));
  // The board is a cross of two bars, each five cells wide.
  const BAR_START = 6 * CELL - 2;
  const BAR_WIDTH = 5 * CELL + 20;
</script>

<g fill="var(--board)">
  <rect x={BAR_START} y="2" width={BAR_WIDTH} height={SIZE - 4} rx="12" />
  <rect x="2" y={BAR_START} width={SIZE - 4} height={BAR_WIDTH} rx="12" />
</g>
<g fill="none">
  <path d={lines(backdrop.roads, false)} stroke="var(--board-line)" stroke-width="1.2" />
  <path d={rails} stroke="#4a3f2b" stroke-width="4.5" />
  <path d={rails} stroke="var(--board)" stroke-width="2.2" stroke-dasharray="5" />
</g>
<g fill="var(--board)" stroke="var(--board-line)" stroke-width="1.3">
  {#each backdrop.points as { at, name, kind } (name)}
    {const [x, y] = $derived(locate(at, arm))}
    {#if kind === "camp"}
      <circle cx={x} cy={y} r="16" /><circle cx={x} cy={y} r="12.5" fill="#0001" stroke-width=".7" />
    {:else if kind === "headquarters"}
      <rect x={x - 20} y={y - 19} width="40" height="39" rx="7" fill="#4a3f2b" />
    {:else}
      <rect x={x - 12} y={y - 8} width="24" height="16" rx="3" />
    {/if}
    {#if named}<text class={kind} {x} y={y + 4}>{name}</text>{/if}
  {/each}
</g>

<style>
  text {
    fill: #4a3f2b;
    font-size: 11px;
    stroke: none;
    text-anchor: middle;
  }

  .headquarters {
    fill: var(--board);
  }
</style>
