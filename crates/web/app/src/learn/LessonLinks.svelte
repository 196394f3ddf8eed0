<!-- Links to the lessons, for those whose lobby shows no games. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";

  import type { GameCard } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import { isTaught } from ".";

  const { games }: { games: GameCard[] } = $props();
</script>

<p class="row">
  {#each games.filter((game) => isTaught(game.id)) as { id, name } (id)}
    <a class="button" href="#/learn/{id}"><BookOpen size={18} />{t(`How to play ${name}`, `${name}玩法`)}</a>
  {/each}
</p>

<style>
  p {
    flex-wrap: wrap;
  }
</style>
