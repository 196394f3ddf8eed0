<!-- Shows the verdict on one move. With `showsAnswer`, it also names the better move. -->
<script lang="ts">
  import type { Judged } from "../generated/room";
  import { t } from "../room/prefs.svelte";

  const { judged, showsAnswer = true }: { judged: Judged; showsAnswer?: boolean } = $props();
</script>

<span class="verdict">
  <span>
    <b class="grade {judged.grade}">{judged.verdict}</b>
    {judged.played}{#if judged.grade !== "good"}<span class="muted loss">−{judged.loss}</span>{/if}
  </span>
  <span class="muted">{judged.position}</span>
  {#if showsAnswer && judged.grade !== "good"}<span>
      <b>{t(`Better: ${judged.best}.`, `更好的是${judged.best}。`)}</b>
      {judged.reason}
    </span>{/if}
</span>

<style>
  .verdict {
    display: grid;
    font-size: var(--small);
    text-align: left;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 600;
  }

  .loss {
    margin-left: 6px;
    font-size: 0.75rem;
  }
</style>
