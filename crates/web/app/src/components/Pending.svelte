<!-- Stands in for figures that are loading, or that the room did not give. -->
<script lang="ts">
  import type { Fetched } from "../room/fetched.svelte";
  import { t } from "../room/prefs.svelte";
  import Notice from "./Notice.svelte";

  const { fetched }: { fetched: Fetched<unknown> } = $props();
</script>

{#if fetched.isRefused}
  <Notice error={fetched.error} />
{:else}
  <Notice error={fetched.error}>
    <button class="button" onclick={fetched.retry}>{t("Try again", "重试")}</button>
  </Notice>
{/if}
