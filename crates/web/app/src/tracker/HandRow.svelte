<!-- One hand of a list, which opens its replay. -->
<script lang="ts">
  import Card from "../components/Card.svelte";
  import type { ListedHand } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import { blinds, signed, tone } from "./words";

  const { hand, path }: { hand: ListedHand; path: string } = $props();

  const { hole, board, position, stakes, site, time, pot, result, errors } = $derived(hand);
</script>

<a href="#{path}">
  <span class="hole">
    {#each hole.length ? hole : [null, null] as card, index (index)}<Card {card} bold />{/each}
  </span>
  <span class="board">
    {#each board as card (card)}<Card {card} bold />{/each}
  </span>
  <span class="about muted small">
    <b>{position}</b>
    {#each [stakes, site, time].filter(Boolean) as fact, index (index)}<span>{fact}</span>{/each}
  </span>
  {#if errors}
    <span class="errors small grade {errors.grade}">{errors.verdict} {signed(-errors.loss)}</span>
  {/if}
  <span class="pot muted small">{t(`Pot ${blinds(pot)}`, `底池 ${blinds(pot)}`)}</span>
  <b class="result {tone(result)}">{signed(result)}</b>
</a>

<style>
  a {
    display: grid;
    grid-template: "hole board about errors pot result" / auto 150px minmax(0, 1fr) auto 84px 64px;
    gap: 0 16px;
    align-items: center;
    padding: 7px 16px;
    outline-offset: -2px;
  }

  a:hover {
    background: var(--page);
  }

  .hole,
  .board {
    display: flex;
    gap: 2px;
  }

  .hole {
    --card: 31px;
    grid-area: hole;
  }

  .board {
    --card: 26px;
    grid-area: board;
  }

  .about {
    display: flex;
    flex-wrap: wrap;
    grid-area: about;
    gap: 0 10px;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 600;
  }

  .about b {
    color: var(--text);
  }

  .errors,
  .pot,
  .result {
    text-align: right;
    white-space: nowrap;
  }

  .errors {
    grid-area: errors;
    font-weight: 550;
  }

  .pot {
    grid-area: pot;
  }

  .result {
    grid-area: result;
  }

  @media (width < 800px) {
    a {
      grid-template:
        "hole board result"
        "hole board pot"
        "about about about"
        "errors errors errors" / auto minmax(0, 1fr) auto;
      gap: 0 12px;
      padding: 8px 12px;
    }

    .about {
      gap: 0 8px;
      margin-top: 4px;
      font-size: 0.75rem;
    }

    .errors {
      text-align: left;
    }
  }
</style>
