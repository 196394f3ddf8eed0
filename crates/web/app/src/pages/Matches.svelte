<!-- The lobby's list of the matches and exams that have been kept. -->
<script lang="ts">
  import List from "../components/List.svelte";
  import type { MatchListing } from "../generated/room";
  import { errorMessage, request } from "../room/api";
  import { plural, timeAgo } from "../room/format";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";

  let rows = $state.raw<MatchListing[]>();
  let error = $state("");

  $effect(() => {
    if (lobby.isOwner)
      request<MatchListing[]>("/matches").then(
        (answer) => (rows = answer),
        (cause) => (error = errorMessage(cause)),
      );
  });
</script>

<List title={t("Matches", "比赛")} {rows} {error}>
  {#snippet tools()}
    {#if rows?.length}<a class="button quiet" href="#/leaderboard">{t("Leaderboard", "模型排行榜")}</a>{/if}
  {/snippet}
  {#snippet item(row)}
    {#if "problem" in row}
      <span class="unreadable row grow">
        <span class="grow">
          <b>{t("This match cannot be read", "无法读取这场比赛")}</b>
          <span class="names muted small">{row.problem}</span>
        </span>
        <span class="time muted small">{timeAgo(row.time)}</span>
      </span>
    {:else}
      {const deals = $derived(row.deals.toLocaleString("en"))}
      {const planned = $derived(row.planned.toLocaleString("en"))}
      <a class="row grow" href="#/match/{row.id}">
        <span class="grow">
          <b>{lobby.game(row.game)?.name}</b>
          <span class="muted small">
            {row.is_exam
              ? t(`Exam, ${plural(row.deals, "position")}`, `考试，${deals} 题`)
              : row.is_over
                ? t(plural(row.deals, "deal"), `${deals} 副牌`)
                : t(`${deals} of ${planned} deals`, `${planned} 副牌中的 ${deals} 副`)}
          </span>
          <span class="names muted small clip">{row.names.join(" · ")}</span>
        </span>
        {#if row.leader}<b class="leader good small clip">
            {t(`${row.leader} ahead`, `${row.leader} 领先`)}
          </b>{/if}
        <span class="time muted small">{timeAgo(row.time)}</span>
      </a>
    {/if}
  {/snippet}
  {#snippet empty()}
    {t(
      "Compare models and bots from the terminal, and their reports appear here:",
      "在终端里比较模型和机器人，报告会出现在这里：",
    )}
    <code>qipai match doudizhu hard medium --out first</code>
  {/snippet}
</List>

<style>
  .leader {
    max-width: 34%;
  }

  .unreadable {
    padding: 8px 12px 8px 16px;
    overflow-wrap: anywhere;
  }

  code {
    display: block;
    margin-top: 4px;
    color: var(--text);
    font-size: var(--small);
  }
</style>
