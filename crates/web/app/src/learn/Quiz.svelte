<!-- Asks a step's question, and explains the answer once the reader has given one. -->
<script lang="ts">
  import { t } from "../room/prefs.svelte";
  import type { Question } from "./lesson";

  const { question }: { question: Question } = $props();

  let given = $state<boolean>();

  /** On a phone the question ends the page, so the explanation would appear out of sight. */
  function reveal(explanation: HTMLElement): void {
    explanation.scrollIntoView({ block: "nearest" });
  }
</script>

<div class="quiz stack" role="group" aria-label={t("Check yourself", "考考你")}>
  <p><b>{t("Check yourself: ", "考考你：")}</b>{question.text}</p>
  <div class="row">
    {#each [true, false] as choice (choice)}
      <button class="button" aria-pressed={given === choice} onclick={() => (given = choice)}>
        {choice ? t("Yes", "能") : t("No", "不能")}
      </button>
    {/each}
  </div>
  {#if given !== undefined}
    {const isRight = $derived(given === question.answer)}
    <p class="explanation" {@attach reveal}>
      <b class={isRight ? "good" : "bad"}>
        {isRight ? t("Right.", "答对了。") : t("Not quite.", "不对哦。")}
      </b>
      {question.reason}
    </p>
  {/if}
</div>

<style>
  .quiz {
    gap: 8px;
    padding: 12px 14px;
    border-radius: var(--radius-large);
    background: var(--page);
  }

  b {
    font-weight: 600;
  }

  .button {
    flex: 1;
  }

  [aria-pressed="true"] {
    box-shadow: inset 0 0 0 2px var(--link);
  }

  .explanation {
    scroll-margin-bottom: 24px;
  }
</style>
