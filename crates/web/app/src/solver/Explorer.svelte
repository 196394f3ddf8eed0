<!-- Walks the solved tree: the line so far, and what comes after it. -->
<script lang="ts">
  import { untrack } from "svelte";

  import Notice from "../components/Notice.svelte";
  import type { Report, SolveStatus } from "../generated/room";
  import { request } from "../room/api";
  import { Fetched } from "../room/fetched.svelte";
  import { formatAmount } from "../room/format";
  import { registerShortcuts } from "../room/keys.svelte";
  import { t } from "../room/prefs.svelte";
  import CardPicker from "./CardPicker.svelte";
  import Decision from "./Decision.svelte";
  import { cellOf } from "./grid";
  import LineTrail from "./LineTrail.svelte";
  import type { Study } from "./study.svelte";
  import { playerName } from "./words";

  const { study, solve }: { study: Study; solve: SolveStatus } = $props();

  const TURN_CARDS = 4;

  /** The longest line that was followed through this decision, so that stepping back loses nothing. */
  let furthest = $state.raw<Report>();
  let view = $state("strategy");
  let selected = $state(untrack(() => study.picked && cellOf(study.picked.hand)));

  const fetched = new Fetched(async () => {
    const { line } = study;
    const report = await request<Report>(`/solver/report?line=${encodeURIComponent(line.join(","))}`);
    return { line, report };
  });
  const report = $derived(fetched.value?.report);
  const isLoading = $derived(fetched.value?.line !== study.line && !fetched.error);

  $effect(() => {
    const known = untrack(() => furthest);
    const isOnTheWay = report?.line.every((step, index) => step === known?.line[index]);
    if (!known || !isOnTheWay) furthest = report;
  });
  // The solution may have been dropped or replaced, which the room's state then tells.
  $effect(() => {
    if (fetched.error) void untrack(() => study.refresh());
  });

  /** A press that comes while the next decision loads was meant for the one before it. */
  function follow(step: string | undefined): void {
    if (report && step && !isLoading) study.line = [...report.line, step];
  }

  function jump(length: number): void {
    study.line = furthest?.line.slice(0, length) ?? [];
  }

  registerShortcuts(() => [
    { keys: ["ArrowLeft"], label: t("Back", "上一步"), run: () => jump(Math.max(0, study.line.length - 1)) },
    { keys: ["ArrowRight"], label: t("Forward", "下一步"), run: () => jump(study.line.length + 1) },
    {
      keys: [..."123456789"],
      label: t("Make a move", "选择行动"),
      run: (key) => follow(report?.moves[Number(key) - 1]),
    },
  ]);
</script>

{#if fetched.error}
  <Notice error={fetched.error}>
    <button class="button" onclick={() => (study.line = [])}>{t("Back to the start", "回到开头")}</button>
  </Notice>
{:else if report}
  <LineTrail report={furthest ?? report} current={report.line.length} {jump} />
  <div class="node" aria-busy={isLoading}>
    {#if report.next === "decision"}
      <Decision {study} {solve} {report} {follow} bind:view bind:selected />
    {:else if report.next === "card"}
      {const title = $derived(
        report.board.length < TURN_CARDS
          ? t("Choose the turn", "选择转牌")
          : t("Choose the river", "选择河牌"),
      )}
      <section class="sheet stack">
        <div class="row">
          <h2 class="grow">{title}</h2>
          <span class="muted">{t("Pot", "底池")} {formatAmount(report.pot)}</span>
        </div>
        <CardPicker label={title} isDisabled={(card) => report.board.includes(card)} pick={follow} />
      </section>
    {:else}
      {const last = $derived(report.line_details.at(-1))}
      {const whoFolded = $derived(last?.kind === "fold" ? playerName(last.player ?? 0) : "")}
      <Notice
        error={whoFolded
          ? t(`${whoFolded} folds, and the hand is over.`, `${whoFolded}弃牌，这手牌结束。`)
          : t(
              `The hands are shown down for a pot of ${formatAmount(report.pot)}.`,
              `双方摊牌，底池 ${formatAmount(report.pot)}。`,
            )}
      >
        <button class="button" onclick={() => jump(report.line.length - 1)}>
          {t("Step back", "退回一步")}
        </button>
      </Notice>
    {/if}
  </div>
{:else}
  <Notice />
{/if}

<style>
  /* Most decisions load at once, so only a slow one is shown to be loading. */
  .node[aria-busy="true"] {
    opacity: 0.5;
    transition: opacity var(--quick) 250ms;
  }

  section {
    grid-template-columns: minmax(0, 760px);
    justify-content: center;
    padding: 14px clamp(8px, 2vw, 20px) 20px;
  }

  h2 {
    font-size: var(--large);
  }
</style>
