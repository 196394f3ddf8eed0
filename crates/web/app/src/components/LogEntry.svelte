<!-- One line of a log: a move, or what a seat said. -->
<script lang="ts">
  import type { LogLine, SeatState } from "../generated/room";

  const { line, seats }: { line: LogLine; seats: SeatState[] } = $props();
</script>

<span class="line">
  {#if line.speaker === null}
    {#each line.spans as [style, text], index (index)}<span class={style}>{text}</span>{/each}
  {:else}
    <span class="strong">{seats[line.speaker]?.name}</span><q>{line.spans[0]?.[1]}</q>
  {/if}
</span>

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 5px;
    align-items: baseline;
    padding: 3px 0;
    overflow-wrap: anywhere;
  }

  q {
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
