<!-- One page of the leaderboard of the owner's matches and exams, as `qipai leaderboard` would publish it. -->
<script lang="ts">
  import Report from "../components/Report.svelte";
  import type { LeaderboardPage } from "../generated/room";
  import PublishedReplay from "../replay/PublishedReplay.svelte";
  import { request } from "../room/api";
  import { Fetched } from "../room/fetched.svelte";
  import { t } from "../room/prefs.svelte";
  import Page from "./Page.svelte";

  const { name }: { name: string } = $props();

  const fetched = new Fetched(() => request<LeaderboardPage>(`/leaderboard/${encodeURIComponent(name)}`));
  const { value: page, error } = $derived(fetched);
</script>

{#if page && "replay" in page}
  <PublishedReplay game={page} />
{:else}
  <Page title={page?.title ?? t("Leaderboard", "模型排行榜")} width={900}>
    {#if error}
      <div class="sheet problem stack" role="alert">
        <p>{error}</p>
        <p><button class="button" onclick={fetched.retry}>{t("Try again", "重试")}</button></p>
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
