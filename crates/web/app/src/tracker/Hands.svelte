<!-- The filtered hands, a page at a time. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";

  import type { Drill, HandList, HandOrder, ListedHand } from "../generated/room";
  import { request } from "../room/api";
  import { Fetched } from "../room/fetched.svelte";
  import { t } from "../room/prefs.svelte";
  import { navigate } from "../room/route.svelte";
  import { ANY_PLAY, handPath, listOf, trackerPath, type TrackerQuery } from "./address";
  import Answer from "./Answer.svelte";
  import Choices from "./Choices.svelte";
  import HandRow from "./HandRow.svelte";
  import { importer } from "./importer.svelte";
  import NoHands from "./NoHands.svelte";
  import { trail } from "./trail";
  import { count, countHands } from "./words";

  const { query }: { query: TrackerQuery } = $props();

  const wanted = $derived(listOf(query));
  const fetched = new Fetched((signal) => {
    void importer.revision;
    return request<HandList>(`/tracker/hands?${wanted}`, { signal });
  });
  const drill = new Fetched(() => request<Drill>("/drills/holdem"));

  const leakName = $derived(drill.value?.kinds.find(([key]) => key === query.leak)?.[1] ?? "");
  const stat = $derived(query.did ?? query.did_not ?? query.could);
  const plays = $derived(
    Object.entries({ did: t("Yes", "是"), did_not: t("No", "否"), could: t("Any chance", "所有机会") }).map(
      ([field, label]) => ({
        label,
        path: trackerPath(query, { ...ANY_PLAY, [field]: stat }),
        isChosen: query[field as keyof TrackerQuery] !== undefined,
      }),
    ),
  );
  const orders = $derived<Record<HandOrder, string>>({
    latest: t("Latest first", "最新的在前"),
    earliest: t("Earliest first", "最早的在前"),
    pot: t("Largest pots", "底池最大"),
    won: t("Most won", "赢得最多"),
    lost: t("Most lost", "输得最多"),
    errors: t("Dearest errors", "失误最大"),
  });

  /** A hand that is listed for its errors opens at the worst. */
  function pathOf({ id, errors }: ListedHand): string {
    return handPath(query, id, query.leak || query.sort === "errors" ? errors?.step : undefined);
  }

  function returnTo(row: HTMLElement, id: number): void {
    if (id !== trail.opened) return;
    trail.opened = undefined;
    row.scrollIntoView({ block: "center" });
  }

  function turnTo(page: number): void {
    navigate(trackerPath(query, { page: String(page) }));
  }

  $effect(() => {
    trail.hands = fetched.value?.hands.map((hand) => ({ id: hand.id, path: pathOf(hand) })) ?? [];
  });
</script>

{#if query.leak}
  <div class="tools row">
    <h2 class="grow">{t(`Errors: ${leakName}`, `失误：${leakName}`)}</h2>
    <a class="button quiet" href="#{trackerPath(query, { view: 'leaks', leak: undefined, sort: undefined })}">
      {t("All leaks", "所有漏洞")}
    </a>
    <a class="button primary" href="#/drill/holdem/{query.leak}">{t("Drill", "练习")}</a>
  </div>
{/if}
<div class="tools row">
  {#if stat}<Choices choices={plays} />{/if}
  <p class="muted small">
    {#if fetched.value && !fetched.error}{countHands(fetched.value.total)} · {t(
        "in big blinds",
        "单位：大盲",
      )}{/if}
  </p>
  <select
    aria-label={t("Order", "排序")}
    bind:value={() => query.sort ?? "latest", (sort) => navigate(trackerPath(query, { sort }))}
  >
    {#each Object.entries(orders) as [order, label] (order)}<option value={order}>{label}</option>{/each}
  </select>
</div>
<Answer {fetched}>
  {#snippet children({ hands, page, pages })}
    {#if hands.length}
      <ol class="sheet">
        {#each hands as hand (hand.id)}
          <li {@attach (row) => returnTo(row, hand.id)}><HandRow {hand} path={pathOf(hand)} /></li>
        {/each}
      </ol>
    {:else}
      <NoHands {query} />
    {/if}
    {#if pages > 1}
      <div class="pages row">
        <button
          class="button icon"
          aria-label={t("Previous page", "上一页")}
          disabled={page === 1}
          onclick={() => turnTo(page - 1)}
        >
          <ChevronLeft size={20} />
        </button>
        <span class="muted">{count(page)} / {count(pages)}</span>
        <button
          class="button icon"
          aria-label={t("Next page", "下一页")}
          disabled={page === pages}
          onclick={() => turnTo(page + 1)}
        >
          <ChevronRight size={20} />
        </button>
      </div>
    {/if}
  {/snippet}
</Answer>

<style>
  .tools {
    flex-wrap: wrap;
  }

  h2 {
    font-size: 1rem;
  }

  p {
    flex: auto;
  }

  ol {
    overflow: hidden;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .pages {
    gap: 16px;
    justify-content: center;
  }
</style>
