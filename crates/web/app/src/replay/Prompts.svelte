<!-- Shows what a model was asked for the latest move on show, and what it answered. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";

  import type { Replay } from "../generated/room";
  import { errorMessage } from "../room/api";
  import { t } from "../room/prefs.svelte";

  let { replay, frameIndex = $bindable() }: { replay: Replay; frameIndex: number } = $props();

  const past = $derived(replay.exchanges.filter(({ frame }) => frame <= frameIndex));
  const shown = $derived(past.at(-1));
  const before = $derived(past.findLast(({ frame }) => frame < frameIndex));
  const after = $derived(replay.exchanges[past.length]);
  const system = $derived(past.findLast(({ seat, system }) => seat === shown?.seat && system)?.system);

  function goToFrame(frame = frameIndex): void {
    frameIndex = Math.min(frame, replay.frames.length - 1);
  }
</script>

<div class="head row">
  <span class="grow clip">
    {#if shown}<b>{replay.seats[shown.seat]?.name}</b>{/if}
    <span class="muted">{past.length} / {replay.exchanges.length}</span>
  </span>
  <button
    class="button icon quiet"
    disabled={!before}
    aria-label={t("Previous reply", "上一条回复")}
    onclick={() => goToFrame(before?.frame)}
  >
    <ChevronLeft size={20} />
  </button>
  <button
    class="button icon quiet"
    disabled={!after}
    aria-label={t("Next reply", "下一条回复")}
    onclick={() => goToFrame(after?.frame)}
  >
    <ChevronRight size={20} />
  </button>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<div class="exchange" role="group" tabindex="0" aria-label={t("Prompts", "提示词")}>
  {#if shown}
    {#each shown.tries as { reasoning, reply, refused }, number (number)}
      <h2>{number ? t(`Reply ${number + 1}`, `第 ${number + 1} 次回复`) : t("Reply", "回复")}</h2>
      {#if reasoning}<details open>
          <summary>{t("Reasoning", "思考过程")}</summary>
          <pre>{reasoning}</pre>
        </details>{/if}
      {#if reply}<pre>{reply}</pre>{/if}
      {#if refused}<p class="bad">{errorMessage(refused)}</p>{/if}
    {/each}
    {#if shown.fallback}<p class="bad"><b>{shown.fallback}</b></p>{/if}
    <p class="muted">
      {(shown.milliseconds / 1000).toFixed(1)}
      {t("s", "秒")}
      {#if shown.input_tokens}· {t(
          `${shown.input_tokens} tokens in, ${shown.output_tokens} out`,
          `输入 ${shown.input_tokens} token，输出 ${shown.output_tokens}`,
        )}{/if}
    </p>
    <h2>{t("Prompt", "提示词")}</h2>
    <pre>{shown.prompt}</pre>
    {#if system}<details>
        <summary>{t("System prompt", "系统提示词")}</summary>
        <pre>{system}</pre>
      </details>{/if}
  {:else}
    <p class="muted">{t("No model has moved yet.", "还没有模型走过。")}</p>
  {/if}
</div>

<style>
  .head {
    gap: 0;
    padding: 2px 6px 2px 14px;
    border-bottom: 1px solid var(--line);
    font-size: 0.875rem;
  }

  b,
  h2 {
    font-size: inherit;
    font-weight: 600;
  }

  .exchange {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    align-content: start;
    min-height: 0;
    padding: 10px 14px;
    overflow: auto;
    outline-offset: -2px;
    font-size: var(--small);
    overflow-wrap: anywhere;
  }

  h2 {
    margin: 2px 0 0;
  }

  pre {
    margin: 0;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--page);
    font-size: 0.75rem;
    white-space: pre-wrap;
  }

  summary {
    padding: 4px 0;
    color: var(--link);
    cursor: pointer;
  }
</style>
