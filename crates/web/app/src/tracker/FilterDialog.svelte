<!-- Sets the parts of the filter that no table's row may offer: any two dates, and any opponent. -->
<script lang="ts">
  import { untrack } from "svelte";

  import Dialog from "../components/Dialog.svelte";
  import Field from "../components/Field.svelte";
  import { t } from "../room/prefs.svelte";
  import { navigate } from "../room/route.svelte";
  import { trackerPath, type TrackerQuery } from "./address";

  const { query, close }: { query: TrackerQuery; close: () => void } = $props();

  const MONTH = /^(\d{4})-(\d\d)$/;
  const LAST_DAY = "9999-12-31";

  /** A table's row may have chosen a month, and a date field holds only a day. */
  function asDay(period = "", isLast = false): string {
    const [, year, month] = MONTH.exec(period) ?? [];
    if (!year) return period;
    return isLast
      ? new Date(Date.UTC(Number(year), Number(month), 0)).toISOString().slice(0, 10)
      : `${period}-01`;
  }

  let from = $state(untrack(() => asDay(query.from)));
  let to = $state(untrack(() => asDay(query.to, true)));
  let opponent = $state(untrack(() => query.opponent ?? ""));

  function apply(event: SubmitEvent): void {
    event.preventDefault();
    const change = { from: from || undefined, to: to || undefined, opponent: opponent.trim() || undefined };
    navigate(trackerPath(query, change));
    close();
  }
</script>

<Dialog title={t("Dates and opponent", "日期和对手")} {close} width={380} keepsInput>
  <form id="tracker-filter" class="stack" style:--control="62%" onsubmit={apply}>
    <Field label={t("From", "开始日期")}><input type="date" max={to || LAST_DAY} bind:value={from} /></Field>
    <Field label={t("Until", "结束日期")}>
      <input type="date" min={from} max={LAST_DAY} bind:value={to} />
    </Field>
    <Field label={t("Opponent", "对手")}>
      <input autocomplete="off" autocapitalize="off" maxlength="100" bind:value={opponent} />
    </Field>
  </form>
  {#snippet footer()}
    <button class="button" onclick={close}>{t("Cancel", "取消")}</button>
    <button class="button primary" form="tracker-filter">{t("Filter", "筛选")}</button>
  {/snippet}
</Dialog>
