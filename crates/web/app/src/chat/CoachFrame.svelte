<!-- The coach in a window of the host's. It shows what the table's frame sends, and asks the room nothing. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { CoachView } from "../coach/advisor.svelte";
  import CoachPanel from "../coach/CoachPanel.svelte";
  import Notice from "../components/Notice.svelte";
  import { t } from "../room/prefs.svelte";
  import { transport } from "../room/transport";
  import { shareChoices } from "./choices.svelte";
  import type { TableResult } from "./host.svelte";
  import { openPage } from "./relay";

  const { table, view }: { table: TableResult; view: CoachView | null } = $props();

  transport.open = (path) => openPage(table, path);
  shareChoices(untrack(() => table.game));
</script>

<main aria-label={t("Coach", "教练")}>
  {#if view}<CoachPanel {view} />{:else}<Notice />{/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100vh;
    background: var(--surface);
  }
</style>
