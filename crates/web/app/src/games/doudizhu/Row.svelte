<!-- A row of overlapping cards that close up to fit. They fly in from the anchor `from`. -->
<script lang="ts">
  import Card from "../../components/Card.svelte";
  import { travel } from "../../room/motion";

  const { cards, from, wraps = false }: { cards: string[]; from: string; wraps?: boolean } = $props();
</script>

<div class={["cards", { wraps }]}>
  {#each cards as card (card)}<div in:travel={{ anchor: from }}><Card {card} /></div>{/each}
</div>

<style>
  .cards {
    display: flex;
    max-width: 100%;
    padding-right: calc(0.66 * var(--card));
  }

  .cards > div {
    flex: 0 1 auto;
    width: calc(0.34 * var(--card));
    min-width: 0;
  }

  .wraps {
    flex-wrap: wrap;
    padding-bottom: calc(0.7 * var(--card));
  }

  .wraps > div {
    height: calc(0.7 * var(--card));
  }
</style>
