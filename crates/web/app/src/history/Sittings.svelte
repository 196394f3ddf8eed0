<!-- The lobby's history: a row for each table at which something was played. -->
<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";

  import DeleteTable from "../components/DeleteTable.svelte";
  import List from "../components/List.svelte";
  import { pickFiles } from "../room/bundles";
  import { openFiles } from "../room/drops.svelte";
  import { timeAgo } from "../room/format";
  import { Listings } from "../room/listings.svelte";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import { countHands, formatOutcome, isHighScoreGame, tone } from "./words";

  const list = new Listings("/sittings");
</script>

<List
  title={t("Past games", "历史对局")}
  rows={list.rows}
  error={list.error}
  loadMore={() => list.loadMore()}
>
  {#snippet tools()}
    <button class="button quiet" onclick={() => pickFiles(openFiles)}>
      <FolderOpen size={18} />{t("Open a file", "打开文件")}
    </button>
  {/snippet}
  {#snippet item(row)}
    {const { game, results } = $derived(row)}
    {const you = $derived(results?.players.find((player) => player.is_you && player.hands > 0))}
    <a class="row grow" href="#/sitting/{row.id}">
      <span class="grow">
        <b>{lobby.game(game)?.name}</b>
        {#if results?.hands}<span class="count muted small">{countHands(game, results.hands)}</span>{/if}
        <span class="names muted small clip">
          {results?.players.map(({ name }) => name).join(" · ") ??
            t("Its stored data is damaged", "保存的数据已损坏")}
        </span>
      </span>
      <span class="figures">
        {#if results && you}
          <span>
            {#if isHighScoreGame(game) && you.hands > 1}
              <span class="muted small">{t("avg.", "平均")}</span>
            {/if}
            <b class={tone(game, you.net)}>{formatOutcome(results, you)}</b>
          </span>
        {/if}
        <span class="muted small">{timeAgo(row.time)}</span>
      </span>
    </a>
    {#if lobby.isOwner}<DeleteTable table={row} />{/if}
  {/snippet}
  {#snippet empty()}
    {t(
      "Finished games are kept here. Drop a record, a hand history or a Junqi replay on the page to open it.",
      "打完的对局会保存在这里。把对局记录、牌谱或军棋复盘拖到页面上即可打开。",
    )}
  {/snippet}
</List>

<style>
  .count {
    white-space: nowrap;
  }

  .figures {
    display: grid;
    flex: none;
    text-align: right;
  }
</style>
