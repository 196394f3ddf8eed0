<!-- On a narrow screen the review's panel would hide the table, so a chosen move is shown on this card instead. -->
<script lang="ts">
  import type { Judged } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import Verdict from "./Verdict.svelte";
  import VerdictCard from "./VerdictCard.svelte";

  interface Props {
    move: Judged;
    showsAnswer: boolean;
    reveal: () => void;
    solve: () => void;
    close: () => void;
  }

  const { move, showsAnswer, reveal, solve, close }: Props = $props();
</script>

<VerdictCard solve={move.has_solver_spot ? solve : undefined}>
  <Verdict judged={move} {showsAnswer} />
  {#snippet buttons()}
    {#if move.grade !== "good" && !showsAnswer}
      <button class="button" onclick={reveal}>{t("Answer", "看答案")}</button>
    {/if}
    <button class="button primary" onclick={close}>{t("Done", "完成")}</button>
  {/snippet}
</VerdictCard>
