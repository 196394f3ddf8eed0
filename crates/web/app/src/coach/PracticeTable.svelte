<!-- A position to try, and the verdict on the attempt. A first miss does not give the answer away. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Notice from "../components/Notice.svelte";
  import { GAMES } from "../games";
  import { t } from "../room/prefs.svelte";
  import { openInSolver } from "../solver/handover";
  import type { Practice } from "./practice.svelte";
  import Verdict from "./Verdict.svelte";
  import VerdictCard from "./VerdictCard.svelte";

  interface Props {
    practice: Practice;
    children: Snippet;
    /** A drill names the better move at once, and offers the solver only after an answer. */
    isDrill?: boolean;
    /** This is said in place of "Find the best move". */
    prompt?: Snippet;
  }

  const { practice, children, isDrill = false, prompt }: Props = $props();

  let wantsAnswer = $state(false);

  const miss = $derived(practice.judged?.grade === "good" ? undefined : practice.judged);
  const isAnswered = $derived(isDrill || wantsAnswer);
  const solvable = $derived(
    practice.position?.solver_spot && (practice.judged || !isDrill) && practice.position,
  );

  $effect(() => {
    practice.better = isAnswered ? miss?.best_move : undefined;
  });
</script>

<div class="practice">
  <VerdictCard solve={solvable ? () => openInSolver(Promise.resolve(solvable)) : undefined}>
    {#if practice.isJudging}<span class="muted solving">
        {t("The coach is judging your move…", "教练正在点评这一步…")}
      </span>
    {:else if practice.judged}<Verdict judged={practice.judged} showsAnswer={isAnswered} />
    {:else if prompt}{@render prompt()}
    {:else}<b>{t("Find the best move.", "请找出最好的一步。")}</b>{/if}
    {#snippet buttons()}
      {#if miss && !isAnswered}
        <button class="button" onclick={() => (wantsAnswer = true)}>{t("Answer", "看答案")}</button>
      {/if}
      {@render children()}
    {/snippet}
  </VerdictCard>
  <div class="table">
    {#if practice.state}
      {const { Table } = $derived(GAMES[practice.state.game])}
      <Table scene={practice.scene} backdrop={practice.backdrop} context={practice} />
    {:else}
      <Notice error={practice.error} />
    {/if}
  </div>
</div>

<style>
  .practice {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .table {
    position: relative;
    flex: 1;
    container-type: size;
  }
</style>
