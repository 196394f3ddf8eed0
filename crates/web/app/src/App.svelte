<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";

  import DrillPage from "./pages/DrillPage.svelte";
  import Lobby from "./pages/Lobby.svelte";
  import MatchPage from "./pages/MatchPage.svelte";
  import ReplayPage from "./pages/ReplayPage.svelte";
  import Settings from "./pages/Settings.svelte";
  import TablePage from "./pages/TablePage.svelte";
  import Toasts from "./parts/Toasts.svelte";
  import { press } from "./room/keys.svelte";
  import { lobby } from "./room/lobby.svelte";
  import { prefs, t } from "./room/prefs.svelte";
  import { openFile, route } from "./room/route.svelte";
  import { updates } from "./room/updates.svelte";

  const prefersDark = new MediaQuery("prefers-color-scheme: dark");
  const isOwner = $derived(!!lobby.now?.host);
  let dragging = $state(false);

  $effect(() => {
    document.documentElement.lang = t("en", "zh-CN");
    document.documentElement.dataset.theme =
      prefs.theme === "system" ? (prefersDark.current ? "dark" : "light") : prefs.theme;
  });
  $effect(() => void lobby.load());
  // If the room is down, the lobby says so.
  $effect(() => void (isOwner && updates.look().catch(() => {})));

  function drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dragging = event.type === "dragover";
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file) openFile(file);
  }
</script>

<svelte:window onkeydown={press} ondragover={drag} ondragleave={drag} ondrop={drag} />

{#if route.now.page === "table"}
  {#key route.now.id}<TablePage id={route.now.id} />{/key}
{:else if route.now.page === "replay"}
  {#key route.now}<ReplayPage source={route.now} />{/key}
{:else if route.now.page === "match"}
  <MatchPage id={route.now.id} skip={route.now.skip} />
{:else if route.now.page === "drill"}
  <DrillPage />
{:else if route.now.page === "settings"}
  <Settings />
{:else}
  <Lobby />
{/if}
<Toasts />
{#if dragging}<div class="drop">{t("Drop a game file to replay it", "松开即可打开对局文件")}</div>{/if}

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
