<!-- The lobby's picture of Blackjack. -->
<script lang="ts">
  import Card from "../../components/Card.svelte";
  import Chip from "./Chip.svelte";
</script>

<div class="art">
  <div><Card card="Ad" /></div>
  <div><Card card="Js" /></div>
  <div><Chip value={25} /></div>
  <div><Chip value={5} /></div>
</div>

<style>
  .art {
    --card: 4em;
    --size: 2.7em;
    display: grid;
    place-items: center;
  }

  .art > div {
    grid-area: 1 / 1;
    translate: -2.1em -0.4em;
  }

  .art > :nth-child(2) {
    translate: -0.6em 0.4em;
  }

  .art > :nth-child(3) {
    translate: 3.2em 0.2em;
  }

  .art > :nth-child(4) {
    translate: 2.3em 1.9em;
  }
</style>
