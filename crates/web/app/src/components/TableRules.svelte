<!-- The room's own text of the rules that hold at one table. -->
<script lang="ts">
  import { t } from "../room/prefs.svelte";

  const { rules }: { rules: string } = $props();
</script>

{#each rules.split("\n") as line, index (index)}
  <p class={{ item: line.startsWith("- ") }}>{line.replace(/^- /, "")}</p>
{/each}
<p class="muted small">{t("Press ? at the table to list the keys.", "在牌桌上按 ? 可查看全部按键。")}</p>

<style>
  .item {
    display: list-item;
    margin: -6px 0 0 20px;
  }
</style>
