<!-- A member's imported poker hands: their results, their hands and their leaks. -->
<script lang="ts" module>
  import type { PlayerChoices, TrackerOverview } from "../generated/room";

  /** Finding the players reads every hand, so they are kept for as long as the imports stay as they are. */
  let cached: { imports: string; players: PlayerChoices } | undefined;
</script>

<script lang="ts">
  import Pending from "../components/Pending.svelte";
  import Page from "../pages/Page.svelte";
  import { request } from "../room/api";
  import { Fetched } from "../room/fetched.svelte";
  import { plural } from "../room/format";
  import { t } from "../room/prefs.svelte";
  import { trackerPath, type TrackerQuery } from "./address";
  import { importer } from "./importer.svelte";
  import Imports from "./Imports.svelte";
  import Invitation from "./Invitation.svelte";
  import Study from "./Study.svelte";
  import UploadStatus from "./UploadStatus.svelte";
  import { count, countHands } from "./words";

  const { query }: { query: TrackerQuery } = $props();

  const fetched = new Fetched(async (signal) => {
    void importer.revision;
    const overview = await request<TrackerOverview>("/tracker", { signal });
    const imports = JSON.stringify([overview.hands, overview.imports.map(({ id }) => id)]);
    if (cached?.imports !== imports)
      cached = { imports, players: await request<PlayerChoices>("/tracker/players", { signal }) };
    return { overview, players: cached.players };
  });

  /** A file that was imported twice had its hands skipped twice, so the count says how many imports it is from. */
  function skipped({ imports }: TrackerOverview): string {
    const flawed = imports.filter(({ causes }) => causes.length);
    const hands = flawed.reduce((sum, { skipped_hands }) => sum + skipped_hands, 0);
    const files = flawed.reduce((sum, { skipped_files }) => sum + skipped_files, 0);
    const what = [hands && countHands(hands), files && t(plural(files, "file"), `${count(files)} 个文件`)]
      .filter(Boolean)
      .join(t(" and ", "和 "));
    if (flawed.length > 1)
      return t(`${what} skipped in ${flawed.length} imports`, `${flawed.length} 次导入共跳过 ${what}`);
    return what && t(`${what} skipped`, `跳过 ${what}`);
  }
</script>

<Page title={t("Poker tracker", "德州扑克统计")}>
  {#if fetched.value?.overview.hands}
    {const { overview, players } = $derived(fetched.value)}
    <p class="kept muted">
      {t(`${countHands(overview.hands)} kept`, `已保存 ${countHands(overview.hands)}`)}
      {#if skipped(overview)}· <a href="#{trackerPath(query, { view: 'imports' })}">
          {skipped(overview)}
        </a>{/if}
      {#if players.unreadable}
        · <span class="bad">
          {t(
            `${count(players.unreadable)} can no longer be read`,
            `${count(players.unreadable)} 手已无法读取`,
          )}
        </span>
      {/if}
    </p>
  {/if}
  {#if importer.upload}<UploadStatus upload={importer.upload} />{/if}
  {#if !fetched.value || fetched.error}
    <Pending {fetched} />
  {:else if fetched.value.overview.hands}
    <Study asked={query} {...fetched.value} />
  {:else if !importer.isBusy && !fetched.isLoading}
    {const { overview } = $derived(fetched.value)}
    <Invitation formats={overview.formats} isFirst />
    {#if overview.imports.length}<Imports {overview} />{/if}
  {/if}
</Page>

<style>
  .kept {
    margin: -16px 0 -6px;
  }

  /* The padding makes the link as high as a finger, and takes no room in its line. */
  a {
    padding: 12px 0;
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  @media (height < 500px) {
    .kept {
      margin-top: -10px;
    }
  }
</style>
