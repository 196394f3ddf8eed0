<!-- All that was played at one table: its ledger, graph and hands, a review of them all, and a download. -->
<script lang="ts" module>
  /** The sitting whose review is on show. It outlives the page, so that Back from a replay returns to the review. */
  let reviewedId = $state<string>();
</script>

<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { untrack } from "svelte";

  import Pending from "../components/Pending.svelte";
  import Tabs from "../components/Tabs.svelte";
  import type { PlayedHand, Sitting } from "../generated/room";
  import Page from "../pages/Page.svelte";
  import DownloadDialog from "../replay/DownloadDialog.svelte";
  import { request } from "../room/api";
  import { Fetched } from "../room/fetched.svelte";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import { requestUntilAnswered } from "../room/resend";
  import { navigate } from "../room/route.svelte";
  import { showError } from "../room/toasts.svelte";
  import { TableSession } from "../session/table.svelte";
  import Hands from "./Hands.svelte";
  import { ledgerVersion } from "./ledger";
  import SittingReview from "./SittingReview.svelte";
  import Totals from "./Totals.svelte";
  import { countHands, formatTime, handsHeading } from "./words";

  const { id }: { id: string } = $props();

  const live = new TableSession(
    untrack(() => id),
    true,
  );
  const version = $derived(ledgerVersion(live));
  const latest = new Fetched(() => {
    void version;
    return fetchPage();
  });
  /** Once earlier pages have been asked for, this holds every hand down to the `earlier` of the last. */
  let loaded = $state.raw<Pick<Sitting, "hands" | "earlier">>();
  let isSaving = $state(false);
  let isAskingRematch = $state(false);

  const sitting = $derived(latest.value);
  const game = $derived(sitting?.results.game);
  const earlier = $derived((loaded ?? sitting)?.earlier);
  const hands = $derived(join(sitting?.hands ?? [], loaded?.hands ?? []));
  const keepsSeat = $derived.by(() => {
    const people = sitting?.results.players.filter(({ player }) => player === "human") ?? [];
    return !!sitting?.is_open && people.length > 1 && people.some((person) => person.is_you);
  });

  // Someone whom others are playing with stays connected, so that the page can say when they are to move.
  $effect(() => {
    if (keepsSeat) untrack(() => live.stayConnected());
  });

  function fetchPage(before?: number): Promise<Sitting> {
    return request(`/tables/${id}/hands${before ? `?before=${before}` : ""}`, { table: id });
  }

  /** Joins two runs of hands that may overlap. Each comes with the latest first. */
  function join(later: PlayedHand[], older: PlayedHand[]): PlayedHand[] {
    const first = later.at(-1)?.hand ?? Infinity;
    return [...later, ...older.filter(({ hand }) => hand < first)];
  }

  function loadEarlier(before: number): void {
    fetchPage(before).then((page) => {
      if (before === earlier) loaded = { hands: join(hands, page.hands), earlier: page.earlier };
    }, showError);
  }

  async function rematch(): Promise<void> {
    isAskingRematch = true;
    try {
      const table = await requestUntilAnswered<{ id: string }>(`/tables/${id}/rematch`, {
        method: "POST",
        table: id,
      });
      navigate(`/table/${table.id}`);
    } catch (error) {
      showError(error);
    }
    isAskingRematch = false;
  }
</script>

<Page title={lobby.game(game)?.name ?? t("Past games", "历史对局")}>
  {#if sitting && game}
    {const { results } = $derived(sitting)}
    <div class="head row">
      <p class="muted">
        {countHands(game, results.hands)}
        {#if hands[0]}· {formatTime(hands[0].time, { dateStyle: "long" })}{/if}
      </p>
      <div class="row">
        {#if sitting.is_open}
          <a class="button primary" href="#/table/{id}">
            {live.state?.your_turn ? t("Your turn", "轮到你了") : t("To the table", "回到牌桌")}
          </a>
        {/if}
        {#if sitting.may_ask_rematch}
          <button
            class={["button", { primary: !sitting.is_open }]}
            disabled={isAskingRematch}
            onclick={rematch}
          >
            {results.totals.length > 1 ? t("Rematch", "再来一场") : t("Start afresh", "重新开始")}
          </button>
        {/if}
        {#if results.hands}
          <button
            class="button icon"
            title={t("Download", "下载")}
            aria-label={t("Download", "下载")}
            onclick={() => (isSaving = true)}
          >
            <Download size={20} />
          </button>
        {/if}
      </div>
    </div>
    <div class="columns">
      <Totals {results} {hands} />
      <div class="hands sheet">
        {#if hands.length}
          <Tabs
            tabs={[
              ["hands", t(handsHeading(game), "牌局")],
              ["review", t("Review them all", "全部点评")],
            ]}
            bind:chosen={
              () => (reviewedId === id ? "review" : "hands"),
              (tab) => (reviewedId = tab === "review" ? id : undefined)
            }
          />
          {#if reviewedId === id}
            <SittingReview {id} visit={(hand, seat) => navigate(`/past/${id}/${hand}/${seat}`)} />
          {:else}
            <Hands {id} {results} {hands} loadEarlier={earlier ? () => loadEarlier(earlier) : undefined} />
          {/if}
        {:else}
          <p class="empty muted">{t("Nothing has been finished here yet.", "这里还没有打完的牌局。")}</p>
        {/if}
      </div>
    </div>
    {#if isSaving}
      <DownloadDialog {id} {game} formats={sitting.formats} close={() => (isSaving = false)} />
    {/if}
  {:else}
    <Pending fetched={latest} />
  {/if}
</Page>

<style>
  .head {
    flex-wrap: wrap;
    justify-content: space-between;
    margin-top: -12px;
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 14px;
    align-items: start;
  }

  .hands {
    overflow: hidden;
  }

  .empty {
    padding: 20px 16px;
  }

  @media (width < 800px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
