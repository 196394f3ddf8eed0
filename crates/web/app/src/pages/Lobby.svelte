<!-- The home page. Members get the games, everyone in the room gets their tables, and a stranger is welcomed. -->
<script lang="ts">
  import type { GameCard } from "../generated/room";
  import Sittings from "../history/Sittings.svelte";
  import { isTaught } from "../learn";
  import Lesson from "../learn/Lesson.svelte";
  import LessonLinks from "../learn/LessonLinks.svelte";
  import Welcome from "../people/Welcome.svelte";
  import { Listings } from "../room/listings.svelte";
  import { lobby } from "../room/lobby.svelte";
  import { pollWhileVisible } from "../room/poll.svelte";
  import { t } from "../room/prefs.svelte";
  import { navigate } from "../room/route.svelte";
  import Games from "./Games.svelte";
  import Matches from "./Matches.svelte";
  import NewTable from "./NewTable.svelte";
  import OpenLink from "./OpenLink.svelte";
  import OpenTables from "./OpenTables.svelte";
  import Page from "./Page.svelte";

  /** `lesson` names the game whose lesson is open over the lobby. */
  const { lesson }: { lesson?: string } = $props();

  const openTables = new Listings("/tables");
  let settingUp = $state.raw<GameCard>();

  const title = $derived.by(() => {
    if (!lobby.data || lobby.isMember) return t("Choose a game", "选一个游戏");
    const name = lobby.me?.name;
    return name ? t(`Welcome, ${name}`, `${name}，欢迎`) : t("Welcome", "欢迎");
  });

  // The lists follow the lobby.
  pollWhileVisible(() => lobby.load());
</script>

<Page {title}>
  {#if lobby.error}
    <div class="sheet words stack" role="alert">
      <p>{lobby.error} {t("Is qipai still running?", "qipai 还在运行吗？")}</p>
      <p><button class="button primary" onclick={() => lobby.load()}>{t("Try again", "重试")}</button></p>
    </div>
  {/if}
  {#if lobby.data && lobby.me}
    {#key lobby.me.id}
      <div class={["waiting", { first: lobby.isMember }]}><OpenTables list={openTables} isWaiting /></div>
      {#if lobby.isMember}<Games games={lobby.data.games} setUp={(game) => (settingUp = game)} />{/if}
      <div class="lists">
        <OpenTables list={openTables} />
        <Sittings />
        {#if lobby.isOwner}<Matches />{/if}
      </div>
    {/key}
    {#if !lobby.isMember}
      <div class="sheet words stack">
        <p class="muted">
          {t(
            "You are a guest here, and play where you are invited. To open tables yourself, ask the owner for an invitation to the room.",
            "你是访客，可以在受邀的牌桌上玩。想自己开桌，请向房主要一个加入房间的邀请。",
          )}
        </p>
        <OpenLink />
      </div>
    {/if}
  {:else if lobby.data}
    <Welcome />
  {/if}
  {#if lobby.data && !lobby.isMember}<LessonLinks games={lobby.data.games} />{/if}
</Page>

{#if settingUp}<NewTable game={settingUp} close={() => (settingUp = undefined)} />{/if}
{#if isTaught(lesson)}{#key lesson}<Lesson game={lesson} close={() => navigate("/")} />{/key}{/if}

<style>
  .waiting:not(:has(:global(section))) {
    display: none;
  }

  /* It goes above the heading, which belongs to the games. */
  .first {
    order: -3;
    margin-top: -10px;
  }

  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr));
    gap: 24px 14px;
    align-items: start;
  }

  .words {
    padding: 20px;
  }
</style>
