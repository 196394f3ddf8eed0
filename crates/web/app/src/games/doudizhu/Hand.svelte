<!-- The player's cards. A click toggles one, and a drag a run. -->
<script lang="ts">
  import { flip } from "svelte/animate";

  import Card from "../../parts/Card.svelte";
  import { duration, travel } from "../../room/motion";

  interface Props {
    cards: string[];
    chosen: string[];
    /** Changes with each deal. */
    key: string;
    enabled: boolean;
  }

  let { cards, chosen = $bindable(), key, enabled }: Props = $props();

  let drag = $state<{ from: number; to: number }>();

  const swept = $derived(
    drag ? cards.slice(Math.min(drag.from, drag.to), Math.max(drag.from, drag.to) + 1) : [],
  );

  function toggle(run: string[]): void {
    const rest = chosen.filter((card) => !run.includes(card));
    chosen = run.every((card) => chosen.includes(card)) ? rest : [...rest, ...run];
  }

  function follow(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const starts = event.type === "pointerdown" && event.button === 0 && event.target !== event.currentTarget;
    if (!enabled || !(drag || starts)) return;
    const places = [...event.currentTarget.children];
    const at = Math.max(
      0,
      places.findLastIndex((card) => card.getBoundingClientRect().left <= event.clientX),
    );
    drag = { from: drag?.from ?? at, to: at };
    event.currentTarget.setPointerCapture(event.pointerId);
    event.preventDefault();
  }

  function release(): void {
    toggle(swept);
    drag = undefined;
  }
</script>

<div
  class="hand"
  role="group"
  onpointerdown={follow}
  onpointermove={follow}
  onpointerup={release}
  onpointercancel={() => (drag = undefined)}
>
  {#each cards as card, at (key + card)}
    <div animate:flip={{ duration: duration(160) }} in:travel={{ anchor: "kitty", delay: 12 * at }}>
      <!-- Only a keyboard clicks without a pointer. -->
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
