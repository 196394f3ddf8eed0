<!-- Fixes how some hands play at the decision on screen, and solves the rest around them. -->
<script lang="ts">
  import { untrack } from "svelte";

  import Dialog from "../components/Dialog.svelte";
  import Field from "../components/Field.svelte";
  import type { Report } from "../generated/room";
  import { errorMessage } from "../room/api";
  import { t } from "../room/prefs.svelte";
  import { groupHands, handTerms } from "./summary";
  import { moveName, playerName } from "./words";

  interface Props {
    report: Report;
    /** The class and the made hand that are chosen on the page, with which the dialog starts. */
    className?: string;
    group?: string;
    add: (lock: string) => Promise<void>;
    close: () => void;
  }

  const { report, className, group, add, close }: Props = $props();

  const CHANCES = [1, 0.75, 0.5, 0.25, 0];
  const EVERY_HAND = "random";

  const groups = $derived(groupHands(report.hands, "made"));

  let chosenGroups = $state(untrack(() => (group && !className ? [group] : [])));
  let typed = $state(untrack(() => className ?? ""));
  let move = $state(0);
  let chance = $state(1);
  let isExclusive = $state(false);
  let error = $state("");
  let isSending = $state(false);

  const terms = $derived([
    ...handTerms(
      report.hands.filter(({ made }) => chosenGroups.includes(made)),
      report.hands,
    ),
    ...typed.split(/[\s,，、]+/).filter(Boolean),
  ]);

  function chanceName(share: number): string {
    if (share === 1) return t("Always", "总是");
    return share === 0 ? t("Never", "从不") : t(`${100 * share}% of the time`, `${100 * share}% 的频率`);
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const weigh = (term: string): string => (chance === 1 || term.includes(":") ? term : `${term}:${chance}`);
    const hands = (terms.length ? terms : [EVERY_HAND]).map(weigh).join(",");
    const line = [...report.line, report.moves[move]].join(", ");
    isSending = true;
    await add(`${line} = ${isExclusive ? t("only ", "只有 ") : ""}${hands}`).then(
      close,
      (cause) => (error = errorMessage(cause)),
    );
    isSending = false;
  }
</script>

<Dialog title={t("Lock this decision", "锁定这个决策")} width={480} keepsInput {close}>
  <form id="lock" class="stack" onsubmit={submit}>
    <p class="muted">
      {t(
        `Fix how ${playerName(report.player ?? 0).toLowerCase()} plays some hands here, and see how to exploit it. With no hands chosen, the whole range is locked.`,
        `固定${playerName(report.player ?? 0)}在这里某些手牌的打法，看看如何剥削它。不选手牌则锁定整个范围。`,
      )}
    </p>
    <div class="groups" role="group" aria-label={t("Made hands", "牌力分类")}>
      {#each groups.keys() as name (name)}
        <label class="button"><input type="checkbox" value={name} bind:group={chosenGroups} />{name}</label>
      {/each}
    </div>
    <Field label={t("Other hands", "其他手牌")}>
      <input autocapitalize="off" placeholder="QQ+,AKs" bind:value={typed} />
    </Field>
    <Field label={t("Move", "行动")}>
      <select bind:value={move}>
        {#each report.move_details as detail, at (at)}<option value={at}>{moveName(detail)}</option>{/each}
      </select>
    </Field>
    <Field label={t("How often", "频率")}>
      <select bind:value={chance}>
        {#each CHANCES as share (share)}<option value={share}>{chanceName(share)}</option>{/each}
      </select>
    </Field>
    <Field label={t("No other hand makes this move", "其余手牌都不做这个行动")}>
      <input type="checkbox" bind:checked={isExclusive} />
    </Field>
    {#if error}<p class="bad" role="alert">{error}</p>{/if}
  </form>
  {#snippet footer()}
    <button class="button" onclick={close}>{t("Cancel", "取消")}</button>
    <button class="button primary" form="lock" disabled={isSending}>
      {t("Lock and solve again", "锁定并重新求解")}
    </button>
  {/snippet}
</Dialog>

<style>
  .groups {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .groups label {
    padding: 0 12px 0 8px;
    font-size: var(--small);
    font-weight: 400;
    cursor: pointer;
  }

  .groups input {
    width: 16px;
    height: 16px;
    min-height: 0;
    accent-color: var(--link);
  }
</style>
