<!-- An example of each of some patterns, with its name. -->
<script lang="ts">
  import Cards from "./Cards.svelte";

  const { patterns }: { patterns: [name: string, cards: string][] } = $props();
</script>

<ul>
  {#each patterns as [name, cards] (cards)}
    <li><Cards {cards} /><span class="tag">{name}</span></li>
  {/each}
</ul>

<style>
  ul {
    --card: 13.5cqw;
    display: flex;
    flex-wrap: wrap;
    gap: 5cqw 9cqw;
    justify-content: center;
    padding: 6cqw 4cqw;
  }

  li {
    display: grid;
    gap: 2cqw;
    justify-items: center;
  }
</style>
