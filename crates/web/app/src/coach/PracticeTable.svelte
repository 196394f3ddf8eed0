<!-- A position to try, and the verdict on the attempt. A first miss does not give the answer away. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Notice from "../components/Notice.svelte";
  import { GAMES } from "../games";
  import { t } from "../room/prefs.svelte";
  import type { Practice } from "./practice.svelte";
  import Verdict from "./Verdict.svelte";

  const {
    practice,
    children,
    showsAnswer = false,
  }: { practice: Practice; children: Snippet; showsAnswer?: boolean } = $props();

  let wantsAnswer = $state(false);
</script>

<div class="practice">
  <div class="card row" role="status">
    <div class="grow">
      {#if practice.judged}<Verdict judged={practice.judged} showsAnswer={showsAnswer || wantsAnswer} />
      {:else}<b>{t("Find the best move.", "请找出最好的一步。")}</b>{/if}
    </div>
    {#if practice.judged && practice.judged.grade !== "good" && !showsAnswer && !wantsAnswer}<button
        class="button"
        onclick={() => (wantsAnswer = true)}
      >
        {t("Answer", "看答案")}
      </button>{/if}
    {@render children()}
  </div>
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

  .card {
    min-height: 76px;
    margin: 8px 8px 0;
    padding: 6px 12px;
    border-radius: 10px;
    background: var(--surface);
    color: var(--text);
  }

  .table {
    position: relative;
    flex: 1;
    container-type: size;
  }
</style>
