<!-- A replay's playback controls. -->
<script lang="ts">
  import ChevronFirst from "@lucide/svelte/icons/chevron-first";
  import ChevronLast from "@lucide/svelte/icons/chevron-last";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";

  import { GAMES } from "../games";
  import type { Replay } from "../generated/room";
  import { registerShortcuts } from "../room/keys.svelte";
  import { t } from "../room/prefs.svelte";
  import { play } from "../room/sound";
  import Fault from "./Fault.svelte";

  let { replay, frameIndex = $bindable() }: { replay: Replay; frameIndex: number } = $props();

  const SPEEDS = [0.125, 0.25, 0.5, 1, 2, 4, 8];
  let playing = $state(false);
  let speed = $state(1);

  const last = $derived(replay.frames.length - 1);
  const buttons = $derived([
    { Icon: ChevronFirst, keys: ["Home"], label: t("Start", "开头"), run: () => jump(0) },
    {
      Icon: ChevronLeft,
      keys: ["ArrowLeft"],
      label: t("Step back", "上一步"),
      run: () => jump(frameIndex - 1),
    },
    {
      Icon: playing ? Pause : Play,
      keys: [" "],
      label: playing ? t("Pause", "暂停") : t("Play", "自动播放"),
      run: toggle,
    },
    {
      Icon: ChevronRight,
      keys: ["ArrowRight"],
      label: t("Step forward", "下一步"),
      run: () => jump(frameIndex + 1),
    },
    { Icon: ChevronLast, keys: ["End"], label: t("End", "结尾"), run: () => jump(last) },
  ]);

  function show(frame: number): void {
    const next = Math.max(0, Math.min(last, frame));
    if (next === frameIndex + 1)
      play(GAMES[replay.game].sound(replay.frames[frameIndex]?.view, replay.frames[next]?.view));
    frameIndex = next;
  }

  function jump(frame: number): void {
    playing = false;
    show(frame);
  }

  function toggle(): void {
    if (frameIndex === last) frameIndex = 0;
    playing = !playing;
  }

  registerShortcuts(() => buttons);
  $effect(() => {
    if (frameIndex === last) playing = false;
    if (!playing) return;
    const timer = setTimeout(() => show(frameIndex + 1), (200 + 1.5 * GAMES[replay.game].frameMs) / speed);
    return () => clearTimeout(timer);
  });
</script>

<div class="bar" role="group" aria-label={t("Replay", "复盘")}>
  <div class="row steps">
    {#each buttons as { Icon, keys, label, run } (keys[0])}
      <button
        class="button icon {keys[0] === ' ' ? 'primary' : 'quiet'}"
        aria-label={label}
        title={label}
        onclick={run}
      >
        <Icon size={22} />
      </button>
    {/each}
  </div>
  <div class="row track">
    <input
      class="grow"
      type="range"
      min="0"
      max={last}
      aria-label={t("Step", "步数")}
      bind:value={() => frameIndex, jump}
    />
    <span class="small">{frameIndex} / {last}</span>
    {#if replay.fault}<Fault fault={replay.fault} />{/if}
  </div>
  <select bind:value={speed} aria-label={t("Speed", "速度")}>
    {#each SPEEDS as speed (speed)}<option value={speed}>
        {speed < 1 ? `1/${1 / speed}` : speed}×
      </option>{/each}
  </select>
</div>

<style>
  .bar {
    display: flex;
    gap: 0 16px;
    align-items: center;
    justify-content: space-between;
    padding-top: 10px;
  }

  .steps {
    gap: 2px;
  }

  .track {
    flex: 1;
    min-width: 0;
    white-space: nowrap;
  }

  @media (width < 1040px) {
    .bar {
      padding: 6px 12px;
    }
  }

  @media (width < 640px) and (orientation: portrait), (width < 640px) and (height >= 500px) {
    .bar {
      flex-wrap: wrap;
      padding-top: 0;
    }

    .track {
      flex-basis: 100%;
      order: -1;
    }
  }

  @media (height < 500px) and (orientation: landscape) {
    .bar {
      flex: none;
      gap: 8px;
      height: 48px;
      padding: 0 6px 0 2px;
      background: var(--page);
    }

    .steps {
      gap: 0;
    }

    .steps .button {
      width: 40px;
    }

    .steps .button,
    select {
      min-height: 40px;
    }

    select {
      padding: 0 2px;
    }
  }
</style>
