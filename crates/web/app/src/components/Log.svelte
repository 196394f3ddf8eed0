<!-- A live table's log of moves and talk. -->
<script lang="ts">
  import type { LogLine, SeatState } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import LogEntry from "./LogEntry.svelte";

  const { lines, seats }: { lines: LogLine[]; seats: SeatState[] } = $props();
</script>

<!-- The reversed column keeps the newest line in sight unless the reader has scrolled away. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<div class="log" role="log" tabindex="0" aria-label={t("Log", "记录")}>
  <ol>
    {#each lines as line (line)}
      <li><LogEntry {line} {seats} /></li>
    {:else}
      <li class="muted">{t("Moves and talk will appear here.", "行动和发言会显示在这里。")}</li>
    {/each}
  </ol>
</div>

<style>
  .log {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
    padding: 10px 14px;
    overflow: auto;
    outline-offset: -2px;
    font-size: var(--small);
  }

  ol {
    margin-bottom: auto;
  }
</style>
