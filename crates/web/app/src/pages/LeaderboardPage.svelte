<!-- One page of the leaderboard of the owner's matches and exams, as `qipai leaderboard` would publish it. -->
<script lang="ts">
  import Report from "../components/Report.svelte";
  import type { LeaderboardPage } from "../generated/room";
  import PublishedReplay from "../replay/PublishedReplay.svelte";
  import { errorMessage, request } from "../room/api";
  import { t } from "../room/prefs.svelte";
  import Page from "./Page.svelte";

  const { name }: { name: string } = $props();

  let page = $state.raw<LeaderboardPage>();
  let error = $state("");

  function load(): void {
    error = "";
    request<LeaderboardPage>(`/leaderboard/${encodeURIComponent(name)}`).then(
      (answer) => (page = answer),
      (cause) => (error = errorMessage(cause)),
    );
  }

  // This runs again when the language changes, since the request reads it.
  $effect(load);
</script>

{#if page && "replay" in page}
  <PublishedReplay game={page} />
{:else}
  <Page title={page?.title ?? t("Leaderboard", "模型排行榜")} width={900}>
    {#if error}
      <div class="sheet problem stack" role="alert">
        <p>{error}</p>
        <p><button class="button" onclick={load}>{t("Try again", "重试")}</button></p>
      </div>
    {:else if page}
      <div class="report"><Report html={page.html} css={page.css} /></div>
    {/if}
  </Page>
{/if}

<style>
  .problem {
    padding: 16px clamp(14px, 3vw, 22px);
  }

  .report {
    padding-top: 10px;
  }
</style>
