<!-- A few cards spread in the hand, for the lobby. -->
<script lang="ts">
  import Card from "./Card.svelte";

  const { cards, bold = false }: { cards: (string | null)[]; bold?: boolean } = $props();
</script>

<div class="fan">
  {#each cards as card, index (index)}
    <div style:rotate="{(index - (cards.length - 1) / 2) * (bold ? 17 : 9)}deg"><Card {card} {bold} /></div>
  {/each}
</div>

<style>
  .fan {
    --card: 4em;
    display: grid;
  }

  .fan > div {
    grid-area: 1 / 1;
    transform-origin: 50% 190%;
  }
</style>
