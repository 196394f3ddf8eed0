<!-- The lobby's list of the open tables that this person may go to. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";

  import Confirm from "../components/Confirm.svelte";
  import DeleteTable from "../components/DeleteTable.svelte";
  import List from "../components/List.svelte";
  import type { Listing } from "../generated/room";
  import { request } from "../room/api";
  import { plural, timeAgo } from "../room/format";
  import type { Listings } from "../room/listings.svelte";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import { showError } from "../room/toasts.svelte";

  interface Props {
    list: Listings;
    /** The lobby shows the tables that wait for this person above the games, and the others below. */
    isWaiting?: boolean;
  }

  const { list, isWaiting = false }: Props = $props();

  /** A free seat at a table that has been idle for longer than this is no news. */
  const FRESH_SECONDS = 60 * 60;

  let closing = $state<Listing>();

  const rows = $derived(list.rows?.filter((row) => waitsForMe(row) === isWaiting));

  function hasSeatForMe(row: Listing): boolean {
    return row.is_expected || (row.seat === null && row.free_seats > 0);
  }

  function sitsWithFriends({ seat, results }: Listing): boolean {
    return seat !== null && !!results?.players.some(({ person, is_you }) => person !== null && !is_you);
  }

  function waitsForMe(row: Listing): boolean {
    return (hasSeatForMe(row) || sitsWithFriends(row)) && Date.now() / 1000 - row.time < FRESH_SECONDS;
  }

  function status({ is_expected, free_seats, hand }: Listing): string {
    if (is_expected) return t("your seat is kept", "给你留了座位");
    if (!free_seats) return t(`hand ${hand}`, `第 ${hand} 局`);
    return t(plural(free_seats, "free seat"), `${free_seats} 个空位`);
  }

  function describePlayers({ names, seated }: Listing): string {
    if (!names.length) return t("Its stored data is damaged", "保存的数据已损坏");
    return seated.join(" · ") || t("Nobody sits here yet", "还没有人入座");
  }

  function close(id: string): void {
    // Loading the lobby again refreshes all its lists.
    request(`/tables/${id}`, { method: "PATCH", body: { closed: true } }).then(() => lobby.load(), showError);
  }
</script>

{#if !isWaiting || rows?.length}
  <List
    title={isWaiting ? t("A seat for you", "等你入座") : t("Open tables", "进行中的牌桌")}
    {rows}
    error={list.error}
    loadMore={() => list.loadMore()}
  >
    {#snippet item(row)}
      <a class="row grow" href="#/{hasSeatForMe(row) ? 'join' : 'table'}/{row.id}">
        <span class="grow">
          <b>{lobby.game(row.game)?.name}</b>
          <span class={["status small", hasSeatForMe(row) ? "good" : "muted"]}>{status(row)}</span>
          <span class="names muted small clip">{describePlayers(row)}</span>
        </span>
        {#if hasSeatForMe(row)}
          <span class="button primary">{t("Join", "入座")}</span>
        {:else}
          <span class="when muted small">{timeAgo(row.time)}</span>
        {/if}
      </a>
      {#if row.is_host}
        <button
          class="button icon quiet"
          title={t("Close the table", "关闭牌桌")}
          aria-label={t("Close the table", "关闭牌桌")}
          onclick={() => (closing = row)}
        >
          <X size={18} />
        </button>
      {/if}
      {#if lobby.isOwner}<DeleteTable table={row} />{/if}
    {/snippet}
    {#snippet empty()}
      {list.rows?.length
        ? t("No other table is open.", "没有别的牌桌了。")
        : t(
            "No table is open. One that you leave waits here for you.",
            "还没有牌桌。中途离开的牌桌会在这里等你。",
          )}
    {/snippet}
  </List>
{/if}

{#if closing}
  {const { id } = $derived(closing)}
  <Confirm
    title={t("Close this table?", "关闭这张牌桌？")}
    message={t(
      "Nobody can play on there. Its hands stay under past games.",
      "关闭后不能再继续，打过的牌局仍保留在历史对局里。",
    )}
    confirmLabel={t("Close the table", "关闭牌桌")}
    run={() => close(id)}
    close={() => (closing = undefined)}
  />
{/if}

<style>
  .status,
  .when {
    white-space: nowrap;
  }
</style>
