<!-- Repeats the Blackjack hands that the player got wrong, until they are played correctly. -->
<script lang="ts">
  import { drill, recordAnswer } from "../coach/drill.svelte";
  import { practiceStep } from "../coach/practice.svelte";
  import PracticeTable from "../coach/PracticeTable.svelte";
  import Notice from "../components/Notice.svelte";
  import Shell from "../components/Shell.svelte";
  import { registerShortcuts } from "../room/keys.svelte";
  import { t } from "../room/prefs.svelte";

  /** Only the first try at a position counts. */
  let wasRight = $state<boolean>();

  const due = $derived(drill.weak[0]);
  const practice = $derived(due && practiceStep({ id: due.id, hand: due.hand }, due.step));

  $effect(() => {
    if (practice?.judged) wasRight ??= practice.judged.grade === "good";
  });

  function next(): void {
    recordAnswer(wasRight === undefined ? "gone" : wasRight ? "right" : "wrong");
    wasRight = undefined;
  }

  registerShortcuts(() => [
    { keys: ["Enter"], label: t("Next position", "下一题"), run: next, disabled: wasRight === undefined },
  ]);
</script>

<Shell
  title={t("Drill", "错题练习")}
  subtitle={t(`${drill.weak.length} left`, `还剩 ${drill.weak.length} 题`)}
  back={drill.last ? `#/table/${drill.last.split(" ")[0]}` : "#/"}
  rules={practice?.rules ?? ""}
>
  {#if practice}
    {#key practice}
      <PracticeTable {practice} isDrill>
        <button class={["button", { primary: wasRight !== undefined }]} onclick={next}>
          {wasRight === undefined ? t("Drop it", "移除") : t("Next", "下一题")}
        </button>
      </PracticeTable>
    {/key}
  {:else}
    <Notice error={t("Nothing left to drill.", "错题都练完了。")} />
  {/if}

  {#snippet panel()}
    <div class="list stack">
      <p class="muted">
        {t(
          "A hand leaves the drill once you have played it well twice running.",
          "连续答对两次，这手牌就会从错题里移除。",
        )}
      </p>
      {#each drill.weak as { position, owed } (position)}<p class="row">
          <span class="grow">{position}</span><span class="muted">×{owed}</span>
        </p>{/each}
    </div>
  {/snippet}
</Shell>

<style>
  .list {
    gap: 8px;
    padding: 14px;
    overflow: auto;
    font-size: var(--small);
  }
</style>
