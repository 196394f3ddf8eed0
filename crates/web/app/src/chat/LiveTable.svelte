<script lang="ts">
  import Maximize2 from "@lucide/svelte/icons/maximize-2";
  import MessageSquareText from "@lucide/svelte/icons/message-square-text";
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";

  import { Advisor, flip, switches } from "../coach/advisor.svelte";
  import LiveFelt from "../pages/LiveFelt.svelte";
  import SidePanel from "../pages/SidePanel.svelte";
  import { carrier } from "../room/carrier";
  import { Live } from "../room/live.svelte";
  import { prefs, t } from "../room/prefs.svelte";
  import { complain } from "../room/toasts.svelte";
  import Heading from "./Heading.svelte";
  import { host, type Told } from "./host.svelte";
  import { relay } from "./relay";

  interface Props {
    table: Told;
    time?: number;
    title?: string;
    outdated: () => void;
  }

  const { table, time, title, outdated }: Props = $props();

  const { id, game } = untrack(() => table);
  untrack(() => Object.assign(carrier, relay(table, time, outdated)));
  const live = new Live(id);
  const advisor = (live.advisor = new Advisor(live));
  const wide = new MediaQuery("width >= 900px");
  let showsPanel = $derived(wide.current);
  const choices = $derived(host.context["qipai/choices"]);
  const mode = $derived(host.context.displayMode === "fullscreen" ? "inline" : "fullscreen");

  live.follow();
  $effect(() => {
    if (!choices) return;
    const { coach, advice, style } = choices;
    untrack(() => flip(game, { coach, advice }));
    prefs.style = style;
  });
  $effect(() => {
    const [now, given] = [{ ...switches(game), style: prefs.style }, untrack(() => choices)];
    if (given && (now.coach !== given.coach || now.advice !== given.advice || now.style !== given.style))
      host.tell("qipai/choices", now);
  });
</script>

<div class="live">
  <Heading {title} table={live.state ?? table} link={table.link}>
    <button
      class="button icon quiet"
      title={t("Coach and log", "教练与记录")}
      aria-label={t("Coach and log", "教练与记录")}
      aria-expanded={showsPanel}
      onclick={() => (showsPanel = !showsPanel)}
    >
      <MessageSquareText size={18} />
    </button>
    {#if host.context.availableDisplayModes?.includes(mode)}
      <button
        class="button icon quiet"
        title={t("Full screen", "全屏")}
        aria-label={t("Full screen", "全屏")}
        aria-pressed={mode === "inline"}
        onclick={() => host.ask("ui/request-display-mode", { mode }).catch(complain)}
      >
        <Maximize2 size={18} />
      </button>
    {/if}
  </Heading>
  <main>
    <div class="felt"><LiveFelt {live} /></div>
    {#if showsPanel}<aside><SidePanel {live} {advisor} hasLog={choices?.log} /></aside>{/if}
  </main>
</div>

<style>
  .live,
  aside {
    display: flex;
    flex-direction: column;
  }

  .live {
    height: 100vh;
  }

  main {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .felt {
    border-radius: 0;
  }

  aside {
    width: 300px;
    overflow: hidden;
    background: var(--surface);
  }

  /* It stops above the hand and the buttons. */
  @media (width < 900px) {
    aside {
      position: absolute;
      inset: 6px 6px 52%;
      z-index: 20;
      width: auto;
      border-radius: var(--radius-large);
      box-shadow: var(--shadow-high);
    }
  }
</style>
