<!-- The lobby's picture of 2048. -->
<script lang="ts">
  import Tile from "./Tile.svelte";
</script>

<div class="art">
  {#each [2, 16, 64, 2048] as value (value)}<Tile {value} />{/each}
</div>

<style>
  .art {
    display: grid;
    grid-template: 2.2em 2.2em / 2.2em 2.2em;
    gap: 0.22em;
    font-size: 1.4em;
  }
</style>
