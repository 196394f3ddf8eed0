<!-- What the three players did, turn by turn, with a column for each player. -->
<script lang="ts">
  import Cards from "./Cards.svelte";

  /** A turn has cards, words or both. The one that is lit decides the round. */
  interface Turn {
    cards?: string;
    words?: string;
    isLit?: boolean;
  }

  const { players, turns }: { players: string[]; turns: Turn[] } = $props();
</script>

<div class="turns">
  {#each players as player, seat (seat)}<b aria-hidden="true">{player}</b>{/each}
  <ol>
    {#each turns as { cards, words, isLit }, index (index)}
      <li class={{ lit: isLit }} aria-label={players[index % players.length]}>
        <span class="number">{index + 1}</span>
        {#if cards}<Cards {cards} />{/if}
        {#if words}<span class={{ said: !cards }}>{words}</span>{/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  .turns,
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 1.5cqw;
  }

  .turns {
    --card: 10.4cqw;
    padding: 4cqw 3cqw;
    font-size: clamp(0.75rem, 3.2cqw, 0.9375rem);
    line-height: 1.25;
    text-align: center;
  }

  b {
    font-weight: 600;
  }

  ol {
    grid-column: 1 / -1;
  }

  li {
    position: relative;
    display: grid;
    gap: 1.2cqw;
    place-content: center;
    justify-items: center;
    min-height: 20cqw;
    padding: 2.5cqw 0 1.5cqw;
    border-radius: var(--radius);
    background: #0003;
  }

  .lit {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .number {
    position: absolute;
    top: 4px;
    left: 7px;
    color: var(--on-felt-muted);
    font-size: 0.75rem;
  }

  .said {
    font-size: 1.35em;
    font-weight: 650;
  }
</style>
