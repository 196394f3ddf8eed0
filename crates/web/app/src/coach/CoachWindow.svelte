<!-- The coach as a window over the page. Its heading moves it and its corner resizes it, by pointer or by arrow keys. -->
<script lang="ts">
  import GripVertical from "@lucide/svelte/icons/grip-vertical";
  import PanelRight from "@lucide/svelte/icons/panel-right";
  import { innerHeight, innerWidth } from "svelte/reactivity/window";

  import { windowStep } from "../room/arrows";
  import { type Box, prefs, t } from "../room/prefs.svelte";
  import type { CoachView } from "./advisor.svelte";
  import CoachPanel from "./CoachPanel.svelte";

  const { view, takesFocus, dock }: { view: CoachView; takesFocus: boolean; dock: () => void } = $props();

  /** Gives a box after a drag or a key by this many pixels across and down. */
  type Change = (from: Box, across: number, down: number) => Box;

  const MARGIN = 8;
  const MIN_WIDTH = 300;
  const MIN_HEIGHT = 200;

  /** The box during a drag. Only where the drag ends is stored. */
  let dragged = $state.raw<Box>();
  let drag: { from: Box; x: number; y: number; change: Change } | undefined;
  let grip = $state<HTMLElement>();

  const right = $derived((innerWidth.current ?? 0) - MARGIN);
  const bottom = $derived((innerHeight.current ?? 0) - MARGIN);
  // It starts over the side panel, where it covers nothing of the table. A small screen does not change what is stored.
  const box = $derived(
    onScreen(dragged ?? prefs.coachWindow ?? { x: right, y: 64, width: 330, height: 640 }),
  );

  const move: Change = (from, across, down) => onScreen({ ...from, x: from.x + across, y: from.y + down });
  const resize: Change = (from, across, down) => ({
    ...from,
    width: clamp(from.width + across, MIN_WIDTH, right - from.x),
    height: clamp(from.height + down, MIN_HEIGHT, bottom - from.y),
  });

  $effect(() => {
    if (takesFocus) grip?.focus();
  });

  function clamp(value: number, least: number, most: number): number {
    return Math.max(least, Math.min(most, value));
  }

  function onScreen(wanted: Box): Box {
    const width = clamp(wanted.width, MIN_WIDTH, right - MARGIN);
    const height = clamp(wanted.height, MIN_HEIGHT, bottom - MARGIN);
    return {
      width,
      height,
      x: clamp(wanted.x, MARGIN, right - width),
      y: clamp(wanted.y, MARGIN, bottom - height),
    };
  }

  /** Gives the listeners that make a button a handle. */
  function handle(change: Change): Record<string, unknown> {
    return {
      onpointerdown(event: PointerEvent & { currentTarget: Element }): void {
        if (event.button !== 0) return;
        drag = { from: box, x: event.clientX, y: event.clientY, change };
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onpointermove({ clientX, clientY }: PointerEvent): void {
        if (drag) dragged = drag.change(drag.from, clientX - drag.x, clientY - drag.y);
      },
      onlostpointercapture(): void {
        if (dragged) prefs.coachWindow = dragged;
        drag = undefined;
        dragged = undefined;
      },
      // A drag leaves the focus where it was, so the arrow keys still play the game.
      onmousedown: (event: MouseEvent) => event.preventDefault(),
      onkeydown(event: KeyboardEvent): void {
        const step = windowStep(event.key);
        if (!step) return;
        event.preventDefault();
        event.stopPropagation();
        prefs.coachWindow = change(box, ...step);
      },
    };
  }
</script>

<section
  class="sheet"
  aria-label={t("Coach", "教练")}
  style:translate="{box.x}px {box.y}px"
  style:width="{box.width}px"
  style:height="{box.height}px"
>
  <div class="heading">
    <button
      class="grip row grow"
      bind:this={grip}
      aria-label={t("Coach: move the window with the arrow keys", "教练：用方向键移动窗口")}
      {...handle(move)}
    >
      <GripVertical size={16} />{t("Coach", "教练")}
    </button>
    <button
      class="button icon quiet"
      title={t("Back to the side panel", "放回侧栏")}
      aria-label={t("Back to the side panel", "放回侧栏")}
      onclick={dock}
    >
      <PanelRight size={18} />
    </button>
  </div>
  <CoachPanel {view} />
  <button
    class="corner"
    aria-label={t("Resize the window with the arrow keys", "用方向键调整窗口大小")}
    {...handle(resize)}
  ></button>
</section>

<style>
  section {
    position: fixed;
    top: 0;
    left: 0;
    z-index: 30;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    box-shadow: var(--shadow-high);
  }

  .heading {
    display: flex;
    flex: none;
    padding-right: 2px;
    border-bottom: 1px solid var(--line);
  }

  .grip,
  .corner {
    outline-offset: -3px;
    touch-action: none;
    user-select: none;
  }

  .grip {
    gap: 4px;
    padding-left: 10px;
    border-top-left-radius: var(--radius-large);
    font-size: 0.875rem;
    font-weight: 600;
    cursor: grab;
  }

  .grip:active {
    cursor: grabbing;
  }

  .grip :global(svg) {
    color: var(--muted);
  }

  .corner {
    position: absolute;
    right: 0;
    bottom: 0;
    width: 24px;
    height: 24px;
    cursor: nwse-resize;
  }

  .corner::after {
    content: "";
    position: absolute;
    right: 4px;
    bottom: 4px;
    width: 11px;
    height: 11px;
    border: solid var(--muted);
    border-width: 0 2px 2px 0;
    border-bottom-right-radius: 10px;
  }

  @media (pointer: coarse) {
    .corner {
      width: 44px;
      height: 44px;
    }
  }
</style>
