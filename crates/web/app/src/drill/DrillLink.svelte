<!-- Leads from a review to the Hold'em drill, which only the room's people may use. -->
<script lang="ts">
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
</script>

{#if lobby.me}
  <p><a class="button" href="#/drill/holdem">{t("Drill your mistakes", "针对失误练习")}</a></p>
{/if}
