<!-- Opens a reviewed decision in the solver. Only those who may use the solver see it, and a chat cannot tell who may. -->
<script lang="ts">
  import Grid3x3 from "@lucide/svelte/icons/grid-3x3";

  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import { transport } from "../room/transport";

  const { open }: { open: () => void } = $props();
</script>

{#if lobby.isMember || transport.open}
  <button
    class="button quiet"
    title={t("Open this decision in the solver", "在求解器中打开这个决策")}
    onclick={open}
  >
    <Grid3x3 size={16} />{t("Solver", "求解器")}
  </button>
{/if}

<style>
  button {
    flex-direction: column;
    gap: 0;
    min-width: 44px;
    min-height: 44px;
    padding: 0 4px;
    font-size: 0.6875rem;
  }
</style>
