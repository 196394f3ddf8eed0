<!-- The Hold'em drill at the table: a spot, the coach's verdict on the answer, and the next spot. -->
<script lang="ts">
  import { untrack } from "svelte";

  import PracticeTable from "../coach/PracticeTable.svelte";
  import Verdict from "../coach/Verdict.svelte";
  import Pending from "../components/Pending.svelte";
  import Shell from "../components/Shell.svelte";
  import type { Drill, Judged, Position } from "../generated/room";
  import { request } from "../room/api";
  import { Fetched } from "../room/fetched.svelte";
  import { registerShortcuts } from "../room/keys.svelte";
  import { t } from "../room/prefs.svelte";
  import { openInSolver } from "../solver/handover";
  import SolverButton from "../solver/SolverButton.svelte";
  import { drawWeakKind, recordAnswer } from "./losses.svelte";
  import { Question } from "./question.svelte";

  // `choice` is a kind's key, `mistakes` or `any`.
  const { choice }: { choice: string } = $props();

  const MAX_LISTED = 30;

  const drill = new Fetched(() => request<Drill>("/drills/holdem"));
  let question = $state.raw<Question>();
  /** The next spot is dealt while the verdict is read. */
  let upcoming: Question | undefined;
  /** The first answer to each spot, latest first. Later tries do not count. */
  let answers = $state.raw<{ question: Question; position: Position; judged: Judged }[]>([]);

  const names = $derived(new Map(drill.value?.kinds));
  const isAnswered = $derived(!!question && answers[0]?.question === question);
  const good = $derived(answers.filter(({ judged }) => judged.grade === "good").length);

  $effect(() => {
    if (drill.value && !untrack(() => question)) untrack(next);
  });
  $effect(() => {
    const asked = question;
    const position = asked?.practice.position;
    const judged = position?.judged;
    if (!asked || !judged || isAnswered) return;
    untrack(() => {
      answers = [{ question: asked, position, judged }, ...answers];
      recordAnswer(asked.kind, judged.grade === "good");
      upcoming = deal();
    });
  });

  function deal(): Question {
    const kinds = [...names.keys()];
    const anyKind = kinds[Math.floor(Math.random() * kinds.length)] ?? "";
    if (choice === "mistakes") return new Question(drawWeakKind(kinds) ?? anyKind);
    return new Question(choice === "any" ? anyKind : choice);
  }

  function next(): void {
    question = upcoming ?? deal();
    upcoming = undefined;
  }

  registerShortcuts(() => [
    { keys: ["Enter"], label: t("Next spot", "下一题"), run: next, disabled: !isAnswered, once: true },
  ]);
</script>

<Shell
  title={t("Drill", "练习")}
  subtitle={answers.length ? t(`${good} of ${answers.length} good`, `答对 ${good}/${answers.length}`) : ""}
  back="#/drill/holdem"
  rules={question?.practice.rules ?? ""}
>
  {#if question}
    {const { kind, story } = $derived(question)}
    {#key question}
      <PracticeTable practice={question.practice} isDrill>
        {#snippet prompt()}<b>{names.get(kind)}</b> <span class="story">{story}</span>{/snippet}
        <button class={["button", { primary: isAnswered }]} onclick={next}>
          {isAnswered ? t("Next", "下一题") : t("Skip", "跳过")}
        </button>
      </PracticeTable>
    {/key}
  {:else}
    <Pending fetched={drill} />
  {/if}

  {#snippet panel()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div class="answers" tabindex="0">
      <h2>{t("This hand", "这手牌")}</h2>
      <p class="muted">{question?.story}</p>
      <h2>{t("Your answers", "你的回答")}</h2>
      <ol>
        {#each answers.slice(0, MAX_LISTED) as { question, position, judged } (question)}
          <li class="row">
            <div class="grow"><Verdict {judged} /></div>
            {#if judged.has_solver_spot}<SolverButton
                open={() => openInSolver(Promise.resolve(position))}
              />{/if}
          </li>
        {:else}
          <li class="muted">
            {t(
              "Play as you would at the table. Your first answer to each spot counts, and you can then try others.",
              "像在牌桌上一样行动。每题只记第一次回答，之后可以再试别的打法。",
            )}
          </li>
        {/each}
      </ol>
    </div>
  {/snippet}
</Shell>

<style>
  b {
    font-weight: 600;
  }

  .story {
    display: block;
    font-size: var(--small);
  }

  .answers {
    padding: 0 14px 14px;
    overflow: auto;
    outline-offset: -2px;
    font-size: var(--small);
  }

  h2 {
    margin: 14px 0 4px;
    font-size: 0.875rem;
  }

  li {
    align-items: start;
  }

  li + li {
    margin-top: 8px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  @media (width < 640px), (height < 500px) {
    .story {
      display: inline;
      font-size: 0.75rem;
    }
  }
</style>
