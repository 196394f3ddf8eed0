<!-- The player's cards. A click toggles one card, and a drag toggles all that it passes over. -->
<script lang="ts">
  import { flip } from "svelte/animate";

  import Card from "../../components/Card.svelte";
  import { duration, travel } from "../../room/motion";

  interface Props {
    cards: string[];
    chosen: string[];
    /** This changes with each deal, so that the cards are animated afresh. */
    key: string;
    enabled: boolean;
  }

  let { cards, chosen = $bindable(), key, enabled }: Props = $props();

  let drag = $state<{ from: number; to: number }>();

  const swept = $derived(
    drag ? cards.slice(Math.min(drag.from, drag.to), Math.max(drag.from, drag.to) + 1) : [],
  );

  function toggle(range: string[]): void {
    const rest = chosen.filter((card) => !range.includes(card));
    chosen = range.every((card) => chosen.includes(card)) ? rest : [...rest, ...range];
  }

  function trackDrag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const starts = event.type === "pointerdown" && event.button === 0 && event.target !== event.currentTarget;
    if (!enabled || !(drag || starts)) return;
    const elements = [...event.currentTarget.children];
    const index = Math.max(
      0,
      elements.findLastIndex((card) => card.getBoundingClientRect().left <= event.clientX),
    );
    drag = { from: drag?.from ?? index, to: index };
    event.currentTarget.setPointerCapture(event.pointerId);
    event.preventDefault();
  }

  function endDrag(): void {
    toggle(swept);
    drag = undefined;
  }
</script>

<div
  class="hand"
  role="group"
  onpointerdown={trackDrag}
  onpointermove={trackDrag}
  onpointerup={endDrag}
  onpointercancel={() => (drag = undefined)}
>
  {#each cards as card, index (key + card)}
    <div animate:flip={{ duration: duration(160) }} in:travel={{ anchor: "kitty", delay: 12 * index }}>
      <!-- The parent handles pointers. A click whose `detail` is 0 comes from the keyboard. -->
      <button
        data-card={card}
        class={{ swept: swept.includes(card) }}
        disabled={!enabled}
        aria-pressed={chosen.includes(card)}
        onclick={(event) => event.detail === 0 && toggle([card])}
      >
        <Card {card} />
      </button>
    </div>
  {/each}
</div>

<style>
  .hand {
    display: flex;
    max-width: 100%;
    padding: calc(0.22 * var(--card)) 0 0;
    touch-action: none;
  }

  .hand > div {
    flex: 0 1 auto;
    width: calc(0.42 * var(--card));
    min-width: 0;
  }

  .hand > :last-child {
    flex: none;
    width: var(--card);
  }

  button {
    position: relative;
    display: block;
    border-radius: 6px;
    outline-color: var(--accent);
    transition: transform var(--quick);
  }

  [aria-pressed="true"] {
    transform: translateY(calc(-0.22 * var(--card)));
  }

  .swept {
    filter: brightness(0.86);
  }
</style>
