<!-- The room's standings, with a table for each game in which someone has a result that counts. -->
<script lang="ts">
  import Pending from "../components/Pending.svelte";
  import type { GameStandings } from "../generated/room";
  import Page from "../pages/Page.svelte";
  import { request } from "../room/api";
  import { Fetched } from "../room/fetched.svelte";
  import { t } from "../room/prefs.svelte";
  import { whatCounts } from "./standing";
  import Standings from "./Standings.svelte";

  const all = new Fetched(() => request<GameStandings[]>("/standings"));
</script>

<Page title={t("Standings", "排行榜")} width={760}>
  {#if all.value}
    {#each all.value.filter(({ rows }) => rows.length) as { scale, rows } (scale.game)}
      <Standings {scale} {rows} />
    {:else}
      <p class="empty sheet">
        {t("Nobody is ranked yet. Finish a game to be the first.", "还没有人上榜。打完一局，你就是第一名。")}
      </p>
    {/each}
    <p class="muted small">{whatCounts()}</p>
  {:else}
    <Pending fetched={all} />
  {/if}
</Page>

<style>
  .empty {
    padding: 20px 16px;
  }
</style>
