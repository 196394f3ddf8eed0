<!-- Stands in for figures or a list when the filter lets no hand through. -->
<script lang="ts">
  import { t } from "../room/prefs.svelte";
  import { trackerPath, type TrackerQuery } from "./address";

  const { query }: { query: TrackerQuery } = $props();
</script>

<div class="sheet stack">
  <p class="muted">{t("No hand matches this filter.", "没有符合筛选条件的牌局。")}</p>
  <a class="button" href="#{trackerPath({ view: query.view })}">{t("Clear the filter", "清除筛选")}</a>
</div>

<style>
  div {
    justify-items: center;
    padding: 36px 16px;
  }
</style>
