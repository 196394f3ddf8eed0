<!-- The way into the Hold'em drill: the kinds of decision that cost this player most, and all the others. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";

  import Confirm from "../components/Confirm.svelte";
  import Pending from "../components/Pending.svelte";
  import type { Drill } from "../generated/room";
  import Page from "../pages/Page.svelte";
  import { request } from "../room/api";
  import { pickFiles } from "../room/bundles";
  import { openFiles } from "../room/drops.svelte";
  import { Fetched } from "../room/fetched.svelte";
  import { formatAmount, plural } from "../room/format";
  import { t } from "../room/prefs.svelte";
  import LossBar from "./LossBar.svelte";
  import { forgetLosses, type Tally, tallyOf } from "./losses.svelte";

  type Row = Tally & { key: string; name: string };

  const drill = new Fetched(() => request<Drill>("/drills/holdem"));
  let isForgetting = $state(false);

  const rows = $derived(drill.value?.kinds.map(([key, name]): Row => ({ key, name, ...tallyOf(key) })) ?? []);
  const costly = $derived(rows.filter(({ loss }) => loss > 0).sort((one, other) => other.loss - one.loss));
  const others = $derived(rows.filter(({ loss }) => loss <= 0));
  const decisions = $derived(rows.reduce((sum, row) => sum + row.decisions, 0));

  function counts({ decisions, answers, goodAnswers }: Row): string {
    const played = t(plural(decisions, "decision"), `${decisions} 次决策`);
    const drilled = t(
      `${goodAnswers} of ${answers} good in the drill`,
      `练习 ${answers} 题，答对 ${goodAnswers} 题`,
    );
    return [decisions && played, answers && drilled].filter(Boolean).join(" · ");
  }
</script>

<Page title={t("Hold'em drill", "德州扑克练习")} width={820}>
  {#if drill.value}
    <section class="sheet start stack">
      {#if costly.length}
        <p>
          {t(
            "The drill deals fresh hands of the kinds that have cost you most, and the coach grades each answer.",
            "练习会按你损失最多的决策类型发新牌，教练为每个回答打分。",
          )}
        </p>
      {:else}
        <h2>
          {decisions
            ? t("No mistake in your reviewed hands so far", "点评过的牌局里还没有失误")
            : t("No reviewed hands yet", "还没有点评过的牌局")}
        </h2>
        <p class="muted">
          {t(
            "Play with the coach on, or review a hand history, and the kinds of decision that cost you most will be listed here. Until then, drill any kind.",
            "开着教练打几手，或者点评一份手牌历史，让你损失最多的决策类型就会列在这里。在那之前，可以练习任意类型。",
          )}
        </p>
      {/if}
      <div class="row">
        {#if costly.length}
          <a class="button primary" href="#/drill/holdem/mistakes">
            {t("Drill your mistakes", "针对失误练习")}
          </a>
        {/if}
        <a class={["button", { primary: !costly.length }]} href="#/drill/holdem/any">
          {t("Deal any kind", "随机类型")}
        </a>
        <button class="button" onclick={() => pickFiles(openFiles)}>
          {t("Open a hand history", "打开手牌历史")}
        </button>
      </div>
    </section>
    {#if costly.length}
      <section class="stack">
        <div class="row">
          <h2 class="grow">{t("What costs you most", "损失最多的类型")}</h2>
          <span class="muted small">
            {t(`Lost, in ${drill.value.loss_unit}`, `损失（${drill.value.loss_unit}）`)}
          </span>
        </div>
        <ol class="sheet">
          {#each costly as row (row.key)}<li>{@render kind(row)}</li>{/each}
        </ol>
      </section>
    {/if}
    {#if others.length}
      <section class="stack">
        <h2>{costly.length ? t("Other kinds", "其他类型") : t("Pick a kind", "选一种类型")}</h2>
        <ul class="sheet">
          {#each others as row (row.key)}<li>{@render kind(row)}</li>{/each}
        </ul>
      </section>
    {/if}
    {#if rows.some((row) => row.decisions || row.answers)}
      <div class="row">
        <p class="grow muted small">
          {t("These figures are kept in this browser only.", "这些数字只保存在这个浏览器里。")}
        </p>
        <button class="button quiet" onclick={() => (isForgetting = true)}>{t("Forget them", "清除")}</button>
      </div>
    {/if}
  {:else}
    <Pending fetched={drill} />
  {/if}
</Page>

{#snippet kind(row: Row)}
  <a class="row" href="#/drill/holdem/{row.key}">
    <span class="grow">{row.name}<span class="counts muted small">{counts(row)}</span></span>
    {#if row.loss > 0}
      <span class="bar"><LossBar share={row.loss / (costly[0]?.loss ?? 1)} /></span>
      <b>{formatAmount(Number(row.loss.toFixed(1)))}</b>
    {/if}
    <ChevronRight size={16} />
  </a>
{/snippet}

{#if isForgetting}
  <Confirm
    title={t("Forget your losses and answers?", "清除损失和答题记录？")}
    message={t(
      "Your hands are kept, and count again when you review them.",
      "牌局不受影响，再次点评时会重新计入。",
    )}
    confirmLabel={t("Forget", "清除")}
    run={forgetLosses}
    close={() => (isForgetting = false)}
  />
{/if}

<style>
  section {
    gap: 8px;
  }

  h2 {
    font-size: 1rem;
  }

  .start {
    padding: 18px 16px;
  }

  .start .row {
    flex-wrap: wrap;
    margin-top: 6px;
  }

  ol,
  ul {
    display: grid;
    overflow: hidden;
  }

  ul {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 240px), 1fr));
  }

  li {
    box-shadow:
      1px 0 var(--line),
      0 1px var(--line);
  }

  li a {
    height: 100%;
    min-height: 48px;
    padding: 6px 12px 6px 16px;
    outline-offset: -2px;
  }

  li a:hover {
    background: var(--page);
  }

  li :global(svg) {
    flex: none;
    color: var(--muted);
  }

  .counts {
    display: block;
  }

  .bar {
    flex: 0 0 clamp(40px, 22vw - 40px, 220px);
  }

  b {
    min-width: 40px;
    font-weight: 600;
    text-align: right;
  }
</style>
