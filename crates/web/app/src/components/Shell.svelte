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

  interface Props {
    title: string;
    subtitle: string;
    back?: string;
    rules: string;
    children: Snippet;
    tools?: Snippet;
    panel: Snippet;
    /** Whether the panel starts open on a narrow screen. A wide screen always shows it. */
    panelOpen?: boolean;
    /** This is drawn under the table. */
    bar?: Snippet;
  }

  const {
    title,
    subtitle,
    back = "#/",
    rules,
    children,
    tools,
    panel,
    bar,
    panelOpen = false,
  }: Props = $props();

  let dialog = $state<"rules" | "keys">();
  let showsPanel = $derived(panelOpen);

  registerShortcuts(() => [
    { keys: ["m"], label: t("Sound on or off", "开关音效"), run: () => (prefs.sound = !prefs.sound) },
    { keys: ["?"], label: t("This list", "按键列表"), run: () => (dialog = "keys") },
  ]);
</script>

<svelte:head><title>{title} · qipai</title></svelte:head>

<div class="shell">
  <header>
    <a class="button icon quiet" href={back} aria-label={t("Back", "返回")}><ArrowLeft size={20} /></a>
    <h1 class="grow clip">{title} <span class="muted">{subtitle}</span></h1>
    {@render tools?.()}
    <button
      class="button icon quiet"
      aria-label={t("Rules", "规则")}
      title={t("Rules", "规则")}
      onclick={() => (dialog = "rules")}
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
      aria-expanded={showsPanel}
      onclick={() => (showsPanel = !showsPanel)}
    >
      <MessageSquareText size={20} />
    </button>
  </header>
  <main>
    <div class="felt">{@render children()}</div>
    {@render bar?.()}
  </main>
  <aside class={["sheet", { shown: showsPanel }]}>{@render panel()}</aside>
</div>

{#if dialog === "rules"}
  <Dialog title={t("Rules at this table", "本桌规则")} width={620} close={() => (dialog = undefined)}>
    {#each rules.split("\n") as line, index (index)}<p class={{ item: line.startsWith("- ") }}>
        {line.replace(/^- /, "")}
      </p>{/each}
    <p class="muted small">{t("Press ? at the table to list the keys.", "在牌桌上按 ? 可查看全部按键。")}</p>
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
    /* A phone on its side scrolls, since no table fits there. */
    min-height: 600px;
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
  }

  aside {
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }

  .narrow {
    display: none;
  }

  .item {
    display: list-item;
    margin: -6px 0 0 20px;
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

  @media (width < 1040px) {
    .shell {
      grid-template-columns: minmax(0, 1fr);
      padding: 0 0 env(safe-area-inset-bottom);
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
      display: block;
      margin: 0;
      font-size: 0.75rem;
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
      inset: 54px 6px auto;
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

  @keyframes slide {
    from {
      transform: translateY(24px);
    }
  }
</style>
