<!-- Marks the piece in hand, the points that it can reach, and the keyboard's cursor. -->
<script lang="ts">
  import { locate, type Place, same } from "./geometry";

  interface Props {
    arm: number;
    /** A target that holds a piece gets a ring, since a dot would cover the piece. */
    occupied: Place[];
    targets: Place[];
    selected?: Place;
    cursor?: Place;
  }

  const { arm, occupied, targets, selected, cursor }: Props = $props();
</script>

{#each targets as place (place.join())}
  {const [x, y] = $derived(locate(place, arm))}
  {#if occupied.some((at) => same(at, place))}
    <rect class="ring" x={x - 19} y={y - 17} width="38" height="35" rx="6" />
  {:else}
    <circle class="target" cx={x} cy={y} r="8" />
  {/if}
{/each}
{#each [selected, cursor] as place, index (index)}
  {#if place}
    {const [x, y] = $derived(locate(place, arm))}
    <rect class={index ? "cursor" : "ring"} x={x - 21} y={y - 19} width="42" height="39" rx="8" />
  {/if}
{/each}

<style>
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
</style>
