<!-- One player's range, as a grid to paint and as text. The room reads the text, and painting rewrites it. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { RangeGrid } from "../generated/room";
  import { errorMessage, request } from "../room/api";
  import { plural } from "../room/format";
  import { prefs, t } from "../room/prefs.svelte";
  import { formatPercent, formatShort } from "./figures";
  import { CLASSES, comboCounts, rangeText } from "./grid";
  import HandGrid from "./HandGrid.svelte";
  import { rangePresets } from "./presets";

  let { title, text = $bindable() }: { title: string; text: string } = $props();

  const TYPING_MS = 300;
  const COUNTS = comboCounts([]);
  const ALL_COMBOS = 1326;
  /** A stroke is traced in steps of this many pixels, so that a quick one skips no cell. */
  const TRACE_STEP = 8;
  const PAINT = "linear-gradient(var(--in-range), var(--in-range))";

  interface Stroke {
    weight: number;
    x: number;
    y: number;
    /** The range to go back to if the browser takes the gesture for scrolling. */
    before: RangeGrid;
  }

  let grid = $state<RangeGrid>(emptyGrid());
  let percent = $state(100);
  let error = $state("");
  let stroke: Stroke | undefined;
  /** The text that the grid shows. */
  let shown: string | undefined;

  const combos = $derived(grid.weights.reduce((sum, weight, cell) => sum + weight * (COUNTS[cell] ?? 0), 0));
  const cells = $derived(
    grid.weights.map((weight, cell) => ({
      paint: PAINT,
      fill: weight,
      figure: weight > 0 && weight < 1 ? String(Math.round(100 * weight)) : undefined,
      description: grid.uneven[cell] ?? formatPercent(weight, 0),
    })),
  );

  $effect(() => {
    // A refusal is worded by the room, so it is asked again in another language.
    void prefs.lang;
    const wanted = text;
    if (wanted === shown) return void (error = "");
    const timer = setTimeout(() => read(wanted), untrack(() => combos) > 0 ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  });

  function emptyGrid(): RangeGrid {
    return { weights: CLASSES.map(() => 0), uneven: CLASSES.map(() => null) };
  }

  async function read(wanted: string): Promise<void> {
    try {
      const body = { text: wanted };
      const answer = wanted.trim() ? await request<RangeGrid>("/solver/range", { body }) : emptyGrid();
      if (wanted !== text) return;
      grid = answer;
      shown = wanted;
      error = "";
    } catch (cause) {
      if (wanted === text) error = errorMessage(cause);
    }
  }

  /** Painting on a grid that is behind its text would undo what has just been typed. */
  function isReading(): boolean {
    return text !== shown && !error;
  }

  function paint(cell: number, weight: number): void {
    grid.weights[cell] = weight;
    grid.uneven[cell] = null;
  }

  /** Painting a cell with the weight that it has already erases it. */
  function weightFor(cell: number): number {
    return grid.weights[cell] === percent / 100 ? 0 : percent / 100;
  }

  function commit(): void {
    stroke = undefined;
    shown = rangeText(grid.weights, grid.uneven);
    text = shown;
  }

  function cellAt(frame: Element, x: number, y: number): number | undefined {
    const button = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-cell]");
    return button && frame.contains(button) ? Number(button.dataset.cell) : undefined;
  }

  function begin(event: PointerEvent & { currentTarget: Element }): void {
    const cell = cellAt(event.currentTarget, event.clientX, event.clientY);
    if (cell === undefined || event.button !== 0 || !event.isPrimary || isReading()) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke = { weight: weightFor(cell), x: event.clientX, y: event.clientY, before: $state.snapshot(grid) };
    paint(cell, stroke.weight);
  }

  function extend(event: PointerEvent & { currentTarget: Element }): void {
    if (!stroke || !event.isPrimary) return;
    const across = event.clientX - stroke.x;
    const down = event.clientY - stroke.y;
    const steps = Math.ceil(Math.hypot(across, down) / TRACE_STEP);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const cell = cellAt(event.currentTarget, stroke.x + across * share, stroke.y + down * share);
      if (cell !== undefined) paint(cell, stroke.weight);
    }
    stroke.x = event.clientX;
    stroke.y = event.clientY;
  }

  function cancel(): void {
    if (stroke) grid = stroke.before;
    stroke = undefined;
  }

  /** A click that no pointer made comes from the keyboard or a screen reader. */
  function press(cell: number, event: MouseEvent): void {
    if (event.detail > 0 || isReading()) return;
    paint(cell, weightFor(cell));
    commit();
  }

  function choosePreset(event: Event & { currentTarget: HTMLSelectElement }): void {
    text = event.currentTarget.value;
    event.currentTarget.selectedIndex = 0;
  }
</script>

<section class="stack" aria-label={title}>
  <div class="head">
    <h2>{title}</h2>
    <span class="muted small">
      {t(plural(Number(formatShort(combos)), "combo"), `${formatShort(combos)} 个组合`)} · {formatPercent(
        combos / ALL_COMBOS,
      )}
    </span>
  </div>
  <HandGrid
    label={t(`${title}: hands`, `${title}的手牌`)}
    style="touch-action: pan-y pinch-zoom"
    {cells}
    {press}
    onpointerdown={begin}
    onpointermove={extend}
    onpointerup={() => stroke && commit()}
    onpointercancel={cancel}
  />
  <div class="row">
    <label class="row grow weight">
      <span class="small">{t("Weight", "权重")} <b>{percent}%</b></span>
      <input class="grow" type="range" min="5" max="100" step="5" bind:value={percent} />
    </label>
    <select aria-label={t("Presets", "预设范围")} onchange={choosePreset}>
      <option disabled selected>{t("Presets", "预设范围")}</option>
      {#each rangePresets() as [name, range] (name)}<option value={range}>{name}</option>{/each}
    </select>
  </div>
  <textarea
    rows="3"
    spellcheck="false"
    autocapitalize="off"
    aria-label={t(`${title}: text`, `${title}的范围文本`)}
    aria-invalid={!!error}
    placeholder={t("Paint above, or paste: QQ+,AKs,A5s:0.5", "在上面涂选，或粘贴：QQ+,AKs,A5s:0.5")}
    bind:value={text}></textarea>
  {#if error}<p class="bad small" role="alert">{error}</p>{/if}
</section>

<style>
  section {
    gap: 8px;
    align-content: start;
  }

  .head {
    display: flex;
    gap: 8px;
    align-items: baseline;
    justify-content: space-between;
  }

  .weight span {
    min-width: 6.2em;
    white-space: nowrap;
  }

  b {
    font-weight: 600;
  }

  select {
    width: 108px;
  }

  textarea {
    font-size: var(--small);
  }

  [aria-invalid="true"] {
    border-color: var(--bad);
  }

  p {
    overflow-wrap: anywhere;
  }

  /* Anything smaller makes a phone zoom in on the field. */
  @media (pointer: coarse) {
    textarea {
      font-size: 1rem;
    }
  }
</style>
