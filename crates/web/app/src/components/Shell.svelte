<!-- The layout of a page that shows one table: its heading, the table, and the side panel. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import BookOpen from "@lucide/svelte/icons/book-open";
  import MessageSquareText from "@lucide/svelte/icons/message-square-text";
  import Volume2 from "@lucide/svelte/icons/volume-2";
  import VolumeX from "@lucide/svelte/icons/volume-x";
  import type { Snippet } from "svelte";

  import { allShortcuts, keyName, registerShortcuts } from "../room/keys.svelte";
  import { prefs, t } from "../room/prefs.svelte";
  import Dialog from "./Dialog.svelte";
  import TableRules from "./TableRules.svelte";

  interface Props {
    title: string;
    subtitle: string;
    back?: string;
    rules: string;
    /** Opens the game's lesson, if it has one. That ends with the rules, and so takes the place of their dialog. */
    openLesson?: () => void;
    children: Snippet;
    tools?: Snippet;
    panel: Snippet;
    /** Whether the panel is open on a narrow screen. A wide screen always shows it. */
    panelOpen?: boolean;
    /** This is drawn under the table. */
    bar?: Snippet;
    /** This leads the tab's title, to call back a player who is in another tab. */
    alert?: string;
    /** How much news the panel has had. A dot shows while a closed panel has more than when it was last open. */
    news?: number;
  }

  let {
    title,
    subtitle,
    back = "#/",
    rules,
    openLesson,
    children,
    tools,
    panel,
    bar,
    panelOpen = $bindable(false),
    alert = "",
    news = 0,
  }: Props = $props();

  let dialog = $state<"rules" | "keys">();
  let seenNews = $state(0);
  let mainWidth = $state(1);
  let panelWidth = $state(0);

  const rulesLabel = $derived(openLesson ? t("How to play", "玩法") : t("Rules", "规则"));

  $effect(() => {
    if (panelOpen) seenNews = news;
  });

  registerShortcuts(() => [
    { keys: ["m"], label: t("Sound on or off", "开关音效"), run: () => (prefs.sound = !prefs.sound) },
    { keys: ["?"], label: t("This list", "按键列表"), run: () => (dialog = "keys") },
  ]);
</script>

<svelte:head><title>{alert && `${alert} · `}{title} · qipai</title></svelte:head>

<div class="shell">
  <header>
    <a class="button icon quiet" href={back} aria-label={t("Back", "返回")}><ArrowLeft size={20} /></a>
    <h1 class="grow clip">{title} <span class="muted">{subtitle}</span></h1>
    {@render tools?.()}
    <button
      class="button icon quiet"
      aria-label={rulesLabel}
      title={rulesLabel}
      onclick={openLesson ?? (() => (dialog = "rules"))}
    >
      <BookOpen size={20} />
    </button>
    <button
      class="button icon quiet wide"
      aria-label={t("Sounds", "音效")}
      title={t("Sounds", "音效")}
      aria-pressed={prefs.sound}
      onclick={() => (prefs.sound = !prefs.sound)}
    >
      {#if prefs.sound}<Volume2 size={20} />{:else}<VolumeX size={20} />{/if}
    </button>
    <button
      class="button icon quiet narrow"
      aria-label={t("Side panel", "侧栏")}
      aria-expanded={panelOpen}
      onclick={() => (panelOpen = !panelOpen)}
    >
      <MessageSquareText size={20} />{#if news > seenNews}<i class="dot"></i>{/if}
    </button>
  </header>
  <main
    bind:clientWidth={mainWidth}
    style:--beside-panel={panelOpen ? 1 - panelWidth / mainWidth : undefined}
  >
    <div class="felt">{@render children()}</div>
    {@render bar?.()}
  </main>
  <aside class={["sheet", { shown: panelOpen }]} bind:offsetWidth={panelWidth}>{@render panel()}</aside>
</div>

{#if dialog === "rules"}
  <Dialog title={t("Rules at this table", "本桌规则")} width={620} close={() => (dialog = undefined)}>
    <TableRules {rules} />
  </Dialog>
{:else if dialog === "keys"}
  <Dialog title={t("Keys", "按键")} close={() => (dialog = undefined)}>
    {#each allShortcuts() as { keys, label }, index (index)}
      <p class="row">
        <span class="grow">{label}</span>{#each keys.slice(0, 6) as key (key)}<kbd>{keyName(key)}</kbd>{/each}
      </p>
    {/each}
  </Dialog>
{/if}

<style>
  .shell {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 320px;
    column-gap: 12px;
    height: 100dvh;
    padding: 0 12px 12px;
    overflow: hidden;
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    gap: 2px;
    align-items: center;
    height: 52px;
  }

  h1 {
    padding-left: 4px;
    font-size: 1rem;
  }

  h1 span {
    margin-left: 6px;
    font-size: 0.875rem;
    font-weight: 400;
  }

  main {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  aside {
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }

  .narrow {
    position: relative;
    display: none;
  }

  .dot {
    position: absolute;
    top: 8px;
    right: 8px;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--bad);
  }

  kbd {
    min-width: 26px;
    padding: 2px 6px;
    border: 1px solid var(--line);
    border-radius: 5px;
    background: var(--sunken);
    font: inherit;
    font-size: var(--small);
    text-align: center;
  }

  @media (width < 1040px), (height < 500px) {
    .shell {
      grid-template-columns: minmax(0, 1fr);
      padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
        env(safe-area-inset-left);
    }

    header {
      gap: 0;
      height: 48px;
      padding: 0 2px;
    }

    h1 {
      padding: 0;
      line-height: 1.15;
    }

    h1 span {
      display: -webkit-box;
      margin: 0;
      overflow: hidden;
      font-size: 0.75rem;
      white-space: normal;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }

    .felt {
      border-radius: 0;
    }

    .narrow {
      display: inline-flex;
    }

    .wide {
      display: none;
    }

    /* The panel stops above the hand and the buttons. */
    aside {
      position: absolute;
      inset: calc(54px + env(safe-area-inset-top)) 6px auto;
      z-index: 20;
      display: none;
      height: 44%;
      box-shadow: var(--shadow-high);
    }

    .shown {
      display: flex;
      animation: slide 180ms ease-out;
    }
  }

  /* A phone on its side has no height to spare, so the heading becomes a rail. */
  @media (height < 500px) and (orientation: landscape) {
    .shell {
      grid-template: minmax(0, 1fr) / 44px minmax(0, 1fr);
      background: var(--felt-edge);
    }

    header {
      flex-direction: column;
      grid-column: 1;
      height: auto;
      padding: 0;
      background: var(--page);
    }

    header > :global(.button) {
      flex: 0 1 44px;
      width: 44px;
      min-height: 0;
      padding: 0;
    }

    h1 {
      min-height: 0;
      font-size: 0.8125rem;
      writing-mode: vertical-rl;
    }

    h1 span {
      font-size: 0.6875rem;
    }

    /* The table keeps its layout and shrinks, so the open panel covers none of it. */
    main {
      scale: var(--beside-panel, none);
      transform-origin: left;
    }

    aside {
      inset: 0 env(safe-area-inset-right) env(safe-area-inset-bottom) auto;
      width: min(300px, 40%);
      height: auto;
      border-width: 0 0 0 1px;
      border-radius: 0;
      box-shadow: none;
    }
  }

  @keyframes slide {
    from {
      transform: translateY(24px);
    }
  }
</style>
