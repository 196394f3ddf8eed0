<!-- The header and layout of the pages that are not a table. -->
<script lang="ts">
  import Moon from "@lucide/svelte/icons/moon";
  import Settings from "@lucide/svelte/icons/settings";
  import type { Snippet } from "svelte";

  import { lobby } from "../room/lobby.svelte";
  import { prefs, t } from "../room/prefs.svelte";
  import { route } from "../room/route.svelte";
  import { updates } from "../room/updates.svelte";

  interface Props {
    title: string;
    children: Snippet;
    width?: number;
    /** A page that asks one question offers no way to the others. */
    hasNavigation?: boolean;
  }

  const { title, children, width = 1180, hasNavigation = true }: Props = $props();

  const links = $derived.by(() => {
    if (!lobby.me || !hasNavigation) return [];
    const all = [
      { href: "#/", label: t("Lobby", "大厅"), isShown: true },
      { href: "#/standings", label: t("Standings", "排行榜"), isShown: lobby.isMember },
      { href: "#/tracker", label: t("Tracker", "统计"), isShown: lobby.isMember },
      { href: "#/solver", label: t("Solver", "求解器"), isShown: lobby.isMember },
      { href: "#/drill/holdem", label: t("Drill", "练习"), isShown: true },
      { href: `#/person/${lobby.me.id}`, label: t("My page", "我的战绩"), isShown: true },
      { href: "#/people", label: t("People", "成员管理"), isShown: lobby.isOwner },
    ];
    return all.filter((link) => link.isShown);
  });

  function isCurrent(href: string): boolean {
    return route.current.page === "lobby"
      ? href === "#/"
      : `${location.hash.split("?")[0]}/`.startsWith(`${href}/`);
  }

  const news = $derived(
    updates.offered && t(`Version ${updates.offered} is out`, `${updates.offered} 版已发布`),
  );
</script>

<svelte:head><title>{title} · qipai</title></svelte:head>

<header class="row">
  <a class="brand row" href="#/">
    <img src="/icon.svg" alt="" width="30" height="30" />qipai <span class="muted" lang="zh">棋牌</span>
  </a>
  {#if links.length}
    <nav>
      {#each links as { href, label } (href)}
        <a {href} aria-current={isCurrent(href) ? "page" : undefined}>{label}</a>
      {/each}
    </nav>
  {/if}
  <span class="grow"></span>
  <button
    class="button quiet"
    lang={t("zh", "en")}
    onclick={() => (prefs.lang = prefs.lang === "en" ? "zh" : "en")}
  >
    {t("中文", "English")}
  </button>
  <button
    class="button icon quiet"
    aria-label={t("Light or dark", "切换深浅色")}
    onclick={() => (prefs.theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark")}
  >
    <Moon size={20} />
  </button>
  <a
    class={["button icon quiet", { news }]}
    href="#/settings"
    title={news}
    aria-label={t("Settings", "设置") + (news ? `: ${news}` : "")}
  >
    <Settings size={20} />
  </a>
</header>
<main style:max-width="{width}px">
  <h1>{title}</h1>
  {@render children()}
</main>

<style>
  header,
  main {
    max-width: 1180px;
    margin: auto;
    padding: 0 clamp(14px, 3vw, 28px);
  }

  header {
    flex-wrap: wrap;
    gap: 0 2px;
  }

  nav {
    display: flex;
    margin-left: 20px;
  }

  nav a {
    display: grid;
    place-items: center;
    height: 44px;
    padding: 0 12px;
    color: var(--muted);
    font-weight: 550;
    white-space: nowrap;
  }

  nav a:hover,
  nav [aria-current] {
    color: var(--text);
  }

  nav [aria-current] {
    box-shadow: inset 0 -2px var(--link);
  }

  .brand {
    height: 68px;
    font-size: 1.25rem;
    font-weight: 650;
  }

  .brand span {
    font-size: 1rem;
    font-weight: 400;
  }

  .news {
    position: relative;
  }

  .news::after {
    content: "";
    position: absolute;
    top: 5px;
    right: 5px;
    width: 12px;
    height: 12px;
    border: 2px solid var(--page);
    border-radius: 50%;
    background: #e09b13;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 18px;
    padding-block: clamp(0px, 2vw, 24px) 48px;
  }

  h1 {
    order: -2;
    font-size: var(--title);
    overflow-wrap: anywhere;
  }

  /* On a narrow screen the links get a row of their own. */
  @media (width < 960px) {
    .brand {
      height: 56px;
    }

    nav {
      flex-basis: 100%;
      order: 1;
      margin: -6px 0 12px;
      box-shadow: inset 0 -1px var(--line);
    }

    nav a {
      flex: auto;
      padding: 0 4px;
    }
  }

  @media (width < 460px) {
    nav {
      flex-basis: calc(100% + 20px);
      flex-shrink: 0;
      margin-inline: -10px;
      font-size: clamp(0.75rem, 3.4vw, var(--small));
    }

    nav a {
      min-width: min(44px, 12.3vw);
      padding: 0 2px;
    }
  }

  @media (height < 500px) {
    .brand {
      height: 48px;
    }

    main {
      gap: 10px;
      padding-top: 0;
    }

    h1 {
      font-size: var(--large);
    }
  }
</style>
