<!-- A playable table in a chat. It reaches the room through the chat's tool calls. -->
<script lang="ts">
  import Maximize2 from "@lucide/svelte/icons/maximize-2";
  import MessageSquareText from "@lucide/svelte/icons/message-square-text";
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";

  import { Advisor } from "../coach/advisor.svelte";
  import SidePanel from "../pages/SidePanel.svelte";
  import { t } from "../room/prefs.svelte";
  import { showError } from "../room/toasts.svelte";
  import { transport } from "../room/transport";
  import GameTable from "../session/GameTable.svelte";
  import { TableSession } from "../session/table.svelte";
  import { shareChoices } from "./choices.svelte";
  import Heading from "./Heading.svelte";
  import { host, type TableResult } from "./host.svelte";
  import { relay } from "./relay";

  interface Props {
    table: TableResult;
    time?: number;
    title?: string;
    onOutdated: () => void;
  }

  const { table, time, title, onOutdated }: Props = $props();

  const { id, game } = untrack(() => table);
  untrack(() => Object.assign(transport, relay(table, time, onOutdated)));
  const live = new TableSession(id);
  const advisor = new Advisor(live);
  live.advisor = advisor;
  const wide = new MediaQuery("width >= 900px");
  const floats = $derived(host.context["qipai/floats"]);
  let showsPanel = $derived(wide.current && !floats);
  const choices = $derived(host.context["qipai/choices"]);
  const mode = $derived(host.context.displayMode === "fullscreen" ? "inline" : "fullscreen");

  live.stayConnected();
  shareChoices(game);
  $effect(() => {
    if (floats) host.notify("qipai/coach", { view: advisor.view });
  });

  function floatCoach(): void {
    host.notify("qipai/float", {});
  }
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
        onclick={() => host.request("ui/request-display-mode", { mode }).catch(showError)}
      >
        <Maximize2 size={18} />
      </button>
    {/if}
  </Heading>
  <main>
    <div class="felt"><GameTable {live} /></div>
    {#if showsPanel}<aside>
        <SidePanel
          {live}
          {advisor}
          hasLog={choices?.log}
          hasCoach={!floats}
          float={floats === false ? floatCoach : undefined}
        />
      </aside>{/if}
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

  /* The panel stops above the hand and the buttons. */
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
