<!-- The ledger in a live table's side panel, with the way to top up a stack. -->
<script lang="ts">
  import Pending from "../components/Pending.svelte";
  import type { Results } from "../generated/room";
  import { Fetched } from "../room/fetched.svelte";
  import { t } from "../room/prefs.svelte";
  import { navigate } from "../room/route.svelte";
  import type { TableSession } from "../session/table.svelte";
  import { ledgerVersion } from "./ledger";
  import Ledger from "./Ledger.svelte";

  const { live }: { live: TableSession } = $props();

  const version = $derived(ledgerVersion(live));
  const results = new Fetched(() => {
    void version;
    return live.request<Results>("/results");
  });
  const topsUp = $derived(live.me !== null && !!live.seats[live.me]?.tops_up);

  function toggleTopUp(): void {
    if (live.me !== null) void live.changeSeat(live.me, { top_up: !topsUp });
  }
</script>

<!-- It can be scrolled, so the keyboard must be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="ledger" tabindex="0" aria-label={t("Results", "战绩")}>
  {#if live.state?.can_top_up || topsUp}
    <div class="top-up row">
      <p class="grow muted" role="status">
        {topsUp
          ? t("You top up before the next hand.", "下一局开始前将为你补码。")
          : t("Fill your stack up to the buy-in.", "把筹码补满到买入额。")}
      </p>
      <button class="button" onclick={toggleTopUp}>
        {topsUp ? t("Cancel", "取消") : t("Top up", "补码")}
      </button>
    </div>
  {/if}
  {#if results.value && !results.error}
    <Ledger results={results.value} />
    {#if results.value.hands}
      <button class="button quiet" onclick={() => navigate(`/sitting/${live.id}`)}>
        {t("Graph and past hands", "走势与历史牌局")}
      </button>
    {/if}
  {:else}
    <Pending fetched={results} />
  {/if}
</section>

<style>
  .ledger {
    --edge: 12px;
    --gutter: 0;

    flex: 1;
    min-height: 0;
    overflow: auto;
    outline-offset: -2px;
    font-size: var(--small);
  }

  .top-up {
    padding: 8px var(--edge);
    border-bottom: 1px solid var(--line);
  }

  .button.quiet {
    width: 100%;
    border-top: 1px solid var(--line);
    border-radius: 0;
    outline-offset: -2px;
    color: var(--link);
  }
</style>
