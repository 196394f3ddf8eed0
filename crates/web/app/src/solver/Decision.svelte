<!-- One solved decision: the moves, the grid of the player's range, and its hands in detail. -->
<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";

  import Tabs from "../components/Tabs.svelte";
  import type { Report, SolveStatus } from "../generated/room";
  import { formatAmount } from "../room/format";
  import { t } from "../room/prefs.svelte";
  import { showError } from "../room/toasts.svelte";
  import Combos from "./Combos.svelte";
  import { formatPercent, formatShort, formatValue } from "./figures";
  import { CLASSES } from "./grid";
  import LockDialog from "./LockDialog.svelte";
  import Locks from "./Locks.svelte";
  import MadeHands from "./MadeHands.svelte";
  import MoveButtons from "./MoveButtons.svelte";
  import SolvedGrid from "./SolvedGrid.svelte";
  import type { Study } from "./study.svelte";
  import { presentHands, summarize } from "./summary";
  import { playerName } from "./words";

  interface Props {
    study: Study;
    solve: SolveStatus;
    report: Report;
    follow: (step: string | undefined) => void;
    view: string;
    /** The cell of the grid whose combos are listed. */
    selected?: number;
  }

  let { study, solve, report, follow, view = $bindable(), selected = $bindable() }: Props = $props();

  /** The solver spends little effort on a line that is rarer than this. */
  const RARE_CHANCE = 0.001;

  let wantedGroup = $state<string>();
  let isLocking = $state(false);

  const hands = $derived(presentHands(report.hands));
  const whole = $derived(summarize(hands));
  /** The made hand to which the grid is narrowed. */
  const group = $derived(hands.some(({ made }) => made === wantedGroup) ? wantedGroup : undefined);
  const className = $derived(CLASSES[selected ?? -1]);
  const player = $derived(report.player ?? 0);
  const picked = $derived(study.picked?.player === player ? study.picked.hand : undefined);
  const toCall = $derived(Math.max(...report.put_in) - Math.min(...report.put_in));
  const figures = $derived([
    [t("Pot", "底池"), formatAmount(report.pot)],
    toCall > 0
      ? [t("To call", "需跟注"), formatAmount(toCall)]
      : [t("Stack", "筹码"), formatAmount(report.stack)],
    [t("Combos", "组合数"), formatShort(whole.combos)],
    [t("Equity", "胜率"), formatPercent(whole.equity)],
    ["EV", formatValue(whole.value, report.pot)],
  ]);
</script>

<div class="decision">
  <section class="moves stack" aria-label={t("The decision", "当前决策")}>
    <div class="row">
      <h2 class="grow" aria-live="polite">
        {t(`${playerName(player)} to act`, `${playerName(player)}行动`)}
      </h2>
      <button class="button quiet" onclick={() => (isLocking = true)}>
        <Lock size={16} />{t("Lock", "锁定")}
      </button>
    </div>
    <MoveButtons {report} {whole} {follow} />
    <dl>
      {#each figures as [name, figure] (name)}
        <div>
          <dt class="muted small">{name}</dt>
          <dd>{figure}</dd>
        </div>
      {/each}
    </dl>
    {#if !report.converged}
      <p class="note small">
        {t(
          "The solve stopped short of its target, so these figures are rough.",
          "求解尚未达到目标，这些数字比较粗略。",
        )}
      </p>
    {:else if (report.chance ?? 1) < RARE_CHANCE}
      <p class="note small">
        {t(
          "Solved play hardly ever gets here, so these figures are rough.",
          "按求解的打法几乎不会走到这里，所以这些数字比较粗略。",
        )}
      </p>
    {/if}
    <Locks locks={solve.spot.locks} change={(locks) => study.relock(locks).catch(showError)} />
  </section>

  <section class="range" aria-label={t("The range", "范围")}>
    <SolvedGrid {report} {hands} {group} bind:view bind:selected />
  </section>

  <section class="details sheet" aria-label={t("The hands", "手牌明细")}>
    <Tabs
      tabs={[
        ["made", t("Made hands", "牌力分类")],
        ["combos", className ? t(`${className} combos`, `${className} 的组合`) : t("Combos", "具体组合")],
      ]}
      bind:chosen={
        () => (className ? "combos" : "made"),
        (tab) =>
          (selected = tab === "made" ? undefined : (selected ?? CLASSES.indexOf(hands[0]?.class ?? "")))
      }
    />
    {#if className}
      <Combos {report} hands={hands.filter((hand) => hand.class === className)} {picked} />
    {:else}
      <MadeHands {report} {hands} bind:chosen={wantedGroup} />
    {/if}
  </section>
</div>

{#if isLocking}
  <LockDialog
    {report}
    {className}
    {group}
    add={(lock) => study.relock([...solve.spot.locks, lock])}
    close={() => (isLocking = false)}
  />
{/if}

<style>
  .decision {
    display: grid;
    grid-template:
      "range moves" auto
      "range details" 1fr / minmax(0, min(56%, max(100dvh - 310px, 380px))) minmax(0, 1fr);
    gap: 14px 24px;
    align-items: start;
  }

  .moves {
    grid-area: moves;
    gap: 8px;
  }

  .range {
    grid-area: range;
  }

  .details {
    grid-area: details;
    overflow: hidden;
  }

  h2 {
    font-size: var(--large);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    justify-content: space-between;
    padding: 2px 2px 0;
  }

  dd {
    font-weight: 600;
  }

  .note {
    color: var(--gold);
  }

  @media (width < 740px) {
    .decision {
      grid-template: "moves" "range" "details" / minmax(0, 1fr);
      gap: 10px;
      margin-top: -10px;
    }
  }
</style>
