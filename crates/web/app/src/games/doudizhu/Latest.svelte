<!-- What a seat did last: the cards that it played and their name, or its bid or pass in words. -->
<script lang="ts">
  import type { Place } from "../../generated/doudizhu";
  import { capitalised } from "../../room/format";
  import Row from "./Row.svelte";

  interface Props {
    /** This is absent while there is nothing to show. */
    player?: Place;
    seat: number;
    isBeaten: boolean;
    origin: (card: string) => DOMRect | undefined;
  }

  const { player, seat, isBeaten, origin }: Props = $props();

  /** A play of up to this many cards needs no name, unless it is a bomb. */
  const MAX_PLAIN_CARDS = 4;

  const cards = $derived(player?.played ?? []);
  const words = $derived(capitalised(player?.words ?? ""));
</script>

<div class={["latest", { beaten: isBeaten }]}>
  <Row {cards} {seat} {origin} />
  {#if cards.length > MAX_PLAIN_CARDS || player?.bomb}
    <span class={["tag", { lit: player?.bomb }]}>{words}</span>
  {:else if words && !cards.length}
    <p class="said">{words}</p>
  {/if}
</div>

<style>
  .latest {
    display: flex;
    flex-direction: column;
    gap: 2px;
    align-items: center;
    min-width: 0;
    max-width: 100%;
  }

  .beaten :global(.cards) {
    filter: brightness(0.74);
  }

  .said {
    padding: 6px 12px;
    font-size: clamp(1.25rem, 3cqw, 1.75rem);
    font-weight: 650;
    white-space: nowrap;
  }

  .tag {
    display: var(--pattern-name, block);
  }

  @container (height < 640px) {
    .tag {
      padding-block: 0;
      font-size: 0.75rem;
    }
  }
</style>
