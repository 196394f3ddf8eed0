<!-- The progress of a review, from 0 to 1, with a button that cancels or resumes it. -->
<script lang="ts">
  import { t } from "../room/prefs.svelte";

  interface Props {
    done: number;
    running: boolean;
    start: () => void;
    stop: () => void;
  }

  const { done, running, start, stop }: Props = $props();
</script>

{#if done < 1}
  <div class="row">
    <progress class="grow" value={done} aria-label={t("Progress", "进度")}></progress>
    <span class="muted small">{Math.floor(100 * done)}%</span>
    <button class="button" onclick={running ? stop : start}>
      {running ? t("Cancel", "取消") : t("Go on", "继续")}
    </button>
  </div>
{/if}

<style>
  progress {
    accent-color: var(--link);
  }
</style>
