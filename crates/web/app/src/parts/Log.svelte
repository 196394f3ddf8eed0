<script lang="ts">
  import type { LogLine, SeatState } from "../generated/room";
  import { t } from "../room/prefs.svelte";

  const { lines, seats }: { lines: LogLine[]; seats: SeatState[] } = $props();
</script>

<!-- The reversed column keeps the newest line in sight unless the reader has scrolled away. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<div class="log" role="log" tabindex="0" aria-label={t("Log", "记录")}>
  <ol>
    {#each lines as line (line)}
      {#if line.speaker === null}
        <li>
          {#each line.spans as [style, text], at (at)}<span class={style}>{text}</span>{/each}
        </li>
      {:else}
        <li class="talk">
          <span class="strong">{seats[line.speaker]?.name}</span><q>{line.spans[0]?.[1]}</q>
        </li>
      {/if}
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

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 5px;
    align-items: baseline;
    padding: 3px 0;
    overflow-wrap: anywhere;
  }

  .talk q {
    color: var(--link);
  }

  .strong {
    font-weight: 600;
  }

  .faint {
    color: var(--muted);
  }

  .accent {
    color: var(--gold);
    font-weight: 600;
  }

  .card,
  .red_card {
    min-width: 16px;
    margin-right: -3px;
    padding: 0 3px;
    border: 1px solid #c9c1af;
    border-radius: 3px;
    background: #fdfbf6;
    color: #1c1f24;
    font-weight: 650;
    line-height: 1.3;
    text-align: center;
  }

  .red_card {
    color: #c0271f;
  }

  :is(.card, .red_card) + :not(.card, .red_card) {
    margin-left: 3px;
  }
</style>
