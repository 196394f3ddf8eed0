<script lang="ts">
  import { GAMES } from "../games";
  import Notice from "../parts/Notice.svelte";
  import type { Live } from "../room/live.svelte";
  import { t } from "../room/prefs.svelte";

  const { live }: { live: Live } = $props();
</script>

{#if live.state && live.scene && !live.problem}
  {const { Table } = $derived(GAMES[live.state.game])}
  <Table scene={live.scene} backdrop={live.backdrop} sight={live} />
{:else}
  <Notice problem={live.problem} />
{/if}
{#if !live.connected}<p class="banner" role="alert">
    {t("Connection lost. Reconnecting…", "连接已断开，正在重连…")}
  </p>{/if}
