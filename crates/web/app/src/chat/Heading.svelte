<!-- The heading of a table in a chat, with a button that opens the table in a browser. -->
<script lang="ts">
  import ExternalLink from "@lucide/svelte/icons/external-link";
  import type { Snippet } from "svelte";

  import { t } from "../room/prefs.svelte";
  import { host } from "./host.svelte";
  import { openLink } from "./relay";

  interface Props {
    title?: string;
    table: { hand: number; practice: boolean };
    link: string;
    children: Snippet;
  }

  const { title = "qipai", table, link, children }: Props = $props();
  const label = $derived(t("Open in the browser", "在浏览器中打开"));
</script>

<header>
  <h1 class="grow clip">
    {title}
    <span class="muted small">
      {t(`Hand ${table.hand}`, `第 ${table.hand} 局`)}{table.practice ? t(" · practice", " · 练习") : ""}
    </span>
  </h1>
  {@render children()}
  {#if host.capabilities?.openLinks}
    <button class="button icon quiet" title={label} aria-label={label} onclick={() => openLink(link)}>
      <ExternalLink size={18} />
    </button>
  {/if}
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    height: 44px;
    padding: 0 4px 0 14px;
  }

  span {
    margin-left: 6px;
    font-weight: 400;
  }
</style>
