<!--
  A line chart over a hand's moves or a file's hands, with a dot on each poor one. A click chooses the nearest
  point.
-->
<script lang="ts">
  import type { Grade } from "../generated/room";

  interface Props {
    label: string;
    points: { value: number; grade: Grade }[];
    /** Whether the values are probabilities, which are drawn from 0 to 100%. */
    isShare?: boolean;
    current?: number;
    choose: (point: number) => void;
  }

  const { label, points, isShare = false, current, choose }: Props = $props();

  const WIDTH = 270;
  const HEIGHT = 84;
  const PADDING = 6;
  /** With fewer points than this, good moves get a dot too. */
  const FEW_POINTS = 30;
  const values = $derived(points.map((point) => point.value));
  const low = $derived(isShare ? 0 : Math.min(0, ...values));
  const high = $derived(isShare ? 1 : Math.max(0, ...values));
  const x = (index: number): number =>
    PADDING + (WIDTH - 2 * PADDING) * (points.length > 1 ? index / (points.length - 1) : 0.5);
  const y = (value: number): number =>
    HEIGHT - PADDING - ((HEIGHT - 2 * PADDING) * (value - low)) / (high - low || 1);
  const formatValue = (value: number): string =>
    isShare ? `${100 * value}%` : String(Number(value.toPrecision(3)));

  function pick(event: PointerEvent & { currentTarget: Element }): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    choose(Math.round(((event.clientX - left) / width) * (points.length - 1)));
  }
</script>

<figure>
  <figcaption class="row muted">
    <span class="grow">{label}</span>{formatValue(low)} – {formatValue(high)}
  </figcaption>
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={label} onpointerup={pick}>
    <path class="level" d="M0 {y(isShare ? 0.5 : 0)}H{WIDTH}" />
    {#if current !== undefined && current >= 0}<path class="level" d="M{x(current)} 0V{HEIGHT}" />{/if}
    <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(" ")} />
    {#each points as { value, grade }, index (index)}
      {#if grade !== "good" || points.length < FEW_POINTS}<circle
          class="grade {grade}"
          cx={x(index)}
          cy={y(value)}
          r={grade === "good" ? 2 : grade === "blunder" ? 4 : 3}
        />{/if}
    {/each}
  </svg>
</figure>

<style>
  figure {
    margin: 0;
    font-size: 0.75rem;
  }

  svg {
    display: block;
    width: 100%;
    max-height: 120px;
    border-radius: var(--radius);
    background: var(--page);
    cursor: pointer;
  }

  polyline {
    fill: none;
    stroke: var(--link);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  .level {
    stroke: var(--muted);
    stroke-dasharray: 2 3;
    stroke-width: 0.6;
  }

  circle {
    fill: currentcolor;
  }
</style>
