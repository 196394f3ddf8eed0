<!--
  The root of the app. It shows the page that the route names, applies the theme, and accepts dropped files.
-->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";

  import Toasts from "./components/Toasts.svelte";
  import Drills from "./drill/Drills.svelte";
  import DrillTable from "./drill/DrillTable.svelte";
  import PersonPage from "./history/PersonPage.svelte";
  import SittingPage from "./history/SittingPage.svelte";
  import StandingsPage from "./history/StandingsPage.svelte";
  import DrillPage from "./pages/DrillPage.svelte";
  import LeaderboardPage from "./pages/LeaderboardPage.svelte";
  import Lobby from "./pages/Lobby.svelte";
  import MatchPage from "./pages/MatchPage.svelte";
  import ReplayPage from "./pages/ReplayPage.svelte";
  import Settings from "./pages/Settings.svelte";
  import TablePage from "./pages/TablePage.svelte";
  import Arrival from "./people/Arrival.svelte";
  import ClubPage from "./people/ClubPage.svelte";
  import { moveStoredName } from "./people/me";
  import PeoplePage from "./people/PeoplePage.svelte";
  import { openDroppedFiles } from "./room/drops.svelte";
  import { handleKeydown } from "./room/keys.svelte";
  import { lobby } from "./room/lobby.svelte";
  import { prefs, t } from "./room/prefs.svelte";
  import { route } from "./room/route.svelte";
  import { updates } from "./room/updates.svelte";
  import SolverPage from "./solver/SolverPage.svelte";
  import TrackerPage from "./tracker/TrackerPage.svelte";

  const prefersDark = new MediaQuery("prefers-color-scheme: dark");
  const identity = $derived(lobby.data && (lobby.me?.id ?? "nobody"));
  const isOwner = $derived(lobby.isOwner);
  let dragging = $state(false);

  $effect(() => {
    document.documentElement.lang = t("en", "zh-CN");
    document.documentElement.dataset.theme =
      prefs.theme === "system" ? (prefersDark.current ? "dark" : "light") : prefs.theme;
    // The browser's bars, and an installed app's title bar, take the page's colour.
    const colour = getComputedStyle(document.documentElement).getPropertyValue("--page");
    for (const tag of document.querySelectorAll("meta[name=theme-color]"))
      tag.setAttribute("content", colour);
  });
  // This runs again when the language or the key changes, since the request reads both.
  $effect(() => void lobby.load());
  $effect(() => {
    if (identity !== undefined) void untrack(moveStoredName);
  });
  $effect(() => {
    // A failure needs no message here, since the lobby says when the room is down.
    if (isOwner) updates.load().catch(() => {});
  });

  /** Handles all three drag events. Without `preventDefault`, the browser would open the file itself. */
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dragging = event.type === "dragover";
    if (event.type === "drop") openDroppedFiles(event.dataTransfer);
  }
</script>

<svelte:window onkeydown={handleKeydown} ondragover={onDrag} ondragleave={onDrag} ondrop={onDrag} />

<!-- A `#key` builds its page anew for another table, replay or credential, so that no old state is left. -->
{#if route.arrivingKey}
  {#key route.arrivingKey}<Arrival
      key={route.arrivingKey}
      done={() => (route.arrivingKey = undefined)}
    />{/key}
{:else if route.current.page === "club"}
  <ClubPage invitation={route.current.invitation} />
{:else if route.current.page === "people"}
  <PeoplePage />
{:else if route.current.page === "table"}
  {#key `${route.current.id} ${route.arrivals}`}<TablePage id={route.current.id} />{/key}
{:else if route.current.page === "replay"}
  {#key route.current}<ReplayPage source={route.current} />{/key}
{:else if route.current.page === "sitting"}
  {#key route.current.id}<SittingPage id={route.current.id} />{/key}
{:else if route.current.page === "person"}
  {#key route.current.id}<PersonPage id={route.current.id} game={route.current.game} />{/key}
{:else if route.current.page === "standings"}
  <StandingsPage />
{:else if route.current.page === "tracker"}
  <TrackerPage query={route.current.query} />
{:else if route.current.page === "match"}
  <MatchPage id={route.current.id} skip={route.current.skip} />
{:else if route.current.page === "leaderboard"}
  {#key route.current.name}<LeaderboardPage name={route.current.name} />{/key}
{:else if route.current.page === "drill"}
  <DrillPage />
{:else if route.current.page === "holdem-drills"}
  <Drills />
{:else if route.current.page === "holdem-drill"}
  {#key route.current.choice}<DrillTable choice={route.current.choice} />{/key}
{:else if route.current.page === "solver"}
  <!-- A page that was built before the lobby answered would be built again, and lose the spot that it was handed. -->
  {#if identity !== undefined || lobby.error}
    {#key identity}<SolverPage decision={route.current.decision} />{/key}
  {/if}
{:else if route.current.page === "settings"}
  <Settings />
{:else if route.current.page === "lobby"}
  <Lobby lesson={route.current.lesson} />
{/if}
<Toasts />
{#if dragging}
  <div class="drop">
    {route.current.page === "tracker"
      ? t("Drop files, folders or zips to import them", "松开即可导入文件、文件夹或压缩包")
      : t("Drop game files to open them", "松开即可打开对局文件")}
  </div>
{/if}

<style>
  .drop {
    position: fixed;
    inset: 12px;
    z-index: 50;
    display: grid;
    place-items: center;
    border: 2px dashed var(--link);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--page) 90%, transparent);
    font-size: var(--title);
    pointer-events: none;
  }
</style>
