<!-- A line through a game or a sitting, with a dot on each poor move. A click goes to the nearest point. -->
<script lang="ts">
  import type { Grade } from "../generated/room";

  interface Props {
    label: string;
    points: { value: number; grade: Grade }[];
    isShare?: boolean;
    current?: number;
    choose: (point: number) => void;
  }

  const { label, points, isShare = false, current, choose }: Props = $props();

  const [WIDTH, HEIGHT, EDGE] = [270, 84, 6];
  const values = $derived(points.map((point) => point.value));
  const [low, high] = $derived(isShare ? [0, 1] : [Math.min(0, ...values), Math.max(0, ...values)]);
  const x = (at: number): number =>
    EDGE + (WIDTH - 2 * EDGE) * (points.length > 1 ? at / (points.length - 1) : 0.5);
  const y = (value: number): number =>
    HEIGHT - EDGE - ((HEIGHT - 2 * EDGE) * (value - low)) / (high - low || 1);
  const figure = (value: number): string =>
    isShare ? `${100 * value}%` : String(Number(value.toPrecision(3)));

  function pick(event: PointerEvent & { currentTarget: Element }): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    choose(Math.round(((event.clientX - left) / width) * (points.length - 1)));
  }
</script>

<figure>
  <figcaption class="row muted"><span class="grow">{label}</span>{figure(low)} – {figure(high)}</figcaption>
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={label} onpointerup={pick}>
    <path class="level" d="M0 {y(isShare ? 0.5 : 0)}H{WIDTH}" />
    {#if current !== undefined && current >= 0}<path class="level" d="M{x(current)} 0V{HEIGHT}" />{/if}
    <polyline points={values.map((value, at) => `${x(at)},${y(value)}`).join(" ")} />
    {#each points as { value, grade }, at (at)}
      {#if grade !== "good" || points.length < 30}<circle
          class="grade {grade}"
          cx={x(at)}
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
