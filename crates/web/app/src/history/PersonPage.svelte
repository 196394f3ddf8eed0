<!-- A person's page, which shows one game at a time. -->
<script lang="ts">
  import Pending from "../components/Pending.svelte";
  import type { Profile } from "../generated/room";
  import Page from "../pages/Page.svelte";
  import { request } from "../room/api";
  import { Fetched } from "../room/fetched.svelte";
  import { personName } from "../room/format";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import Mistakes from "./Mistakes.svelte";
  import Record from "./Record.svelte";
  import { whatCounts } from "./standing";
  import { countHands } from "./words";

  const { id, game }: { id: string; game?: string } = $props();

  // Choosing another game changes the route, which must not fetch the person again.
  const path = $derived(`/people/${id}`);
  const profile = new Fetched(() => request<Profile>(path));
  const person = $derived(profile.value?.person);
  /** The game that they have played most comes first. */
  const games = $derived(
    [...(profile.value?.games ?? [])].sort((one, other) => other.standing.hands - one.standing.hands),
  );
  const shown = $derived(games.find(({ scale }) => scale.game === game) ?? games[0]);
</script>

<Page title={person ? personName(person) : t("Results", "战绩")} width={760}>
  {#if shown}
    {const { scale, standing, mistakes } = $derived(shown)}
    {const uncounted = $derived(countHands(scale.game, standing.uncounted))}
    <nav class="row" aria-label={t("Games", "游戏")}>
      {#each games as { scale: { game } } (game)}
        <a class="button" href="#/person/{id}/{game}" aria-current={game === scale.game}>
          {lobby.game(game)?.name ?? game}
        </a>
      {/each}
    </nav>
    <section class="stack">
      <Record profile={shown} />
      <p class="muted small">
        {whatCounts()}
        {#if standing.uncounted}
          {t(`That leaves out ${uncounted} here.`, `这里有 ${uncounted}未计入。`)}
          {#if mistakes}
            {t("You can switch the coach off in a table's side panel.", "可在牌桌的侧栏里关闭教练。")}
          {/if}
        {/if}
      </p>
    </section>
    {#if mistakes}<Mistakes {mistakes} game={scale.game} folder="/person/{id}/{scale.game}" />{/if}
  {:else if person}
    <p class="empty sheet">{t("No game has been finished yet.", "还没有打完的对局。")}</p>
    <p class="muted small">{whatCounts()}</p>
  {:else}
    <Pending fetched={profile} />
  {/if}
</Page>

<style>
  nav {
    flex-wrap: wrap;
    gap: 6px;
  }

  nav .button {
    padding: 0 12px;
    font-size: 0.875rem;
  }

  [aria-current="true"] {
    background: var(--text);
    color: var(--page);
  }

  section {
    gap: 8px;
  }

  .empty {
    padding: 20px 16px;
  }
</style>
