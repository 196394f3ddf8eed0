<!--
  Lets the viewer choose an action before their turn, in the places of the real buttons, and plays it when the
  turn comes. A choice holds for one price in one round of betting, so a bet or a raise clears it.
-->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Price, Scene } from "../../generated/holdem";
  import { t } from "../../room/prefs.svelte";
  import type { TableControls } from "../../room/table";
  import { STEADY_MS } from "../../room/taps";
  import { callLabel, highestBet } from "./words";

  interface Props {
    scene: Scene;
    live: TableControls;
    /** This changes with each hand, and with each of the viewer's moves. */
    turn: string;
    /** The choices show only while there is a price to choose at. */
    price: Price | null;
  }

  const { scene, live, turn, price }: Props = $props();

  const priceKey = $derived(`${turn} ${scene.boards[0]?.length} ${highestBet(scene)}`);
  let chosen = $state.raw<{ priceKey: string; move: string }>();
  /** This follows `priceKey` after a moment, since a tap just after the price changed was aimed at the old one. */
  let steadyKey = $state("");

  const move = $derived(chosen?.priceKey === priceKey ? chosen.move : undefined);

  $effect(() => {
    const current = priceKey;
    const timer = setTimeout(() => (steadyKey = current), STEADY_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    const due = live.yourTurn && move;
    if (!due) return;
    chosen = undefined;
    untrack(() => void live.move(due));
  });
</script>

{#snippet option(value: string, label: string, isOffered: boolean)}
  <label>
    <input
      type="checkbox"
      disabled={!isOffered || steadyKey !== priceKey}
      bind:checked={() => move === value, (isOn) => (chosen = isOn ? { priceKey, move: value } : undefined)}
    />
    {label}
  </label>
{/snippet}

{#if price}
  {@render option("f", t("Fold", "弃牌"), price.call > 0)}
  {@render option("cc", callLabel(price, scene.decimals), true)}
{/if}

<style>
  label {
    display: flex;
    gap: 5px;
    align-items: center;
    justify-content: center;
    min-height: 46px;
    padding: 0 4px;
    border-radius: 10px;
    background: rgb(0 0 0 / 0.2);
    box-shadow: inset 0 0 0 1px rgb(255 255 255 / 0.3);
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.1;
    cursor: pointer;
  }

  label:has(:disabled) {
    box-shadow: none;
    color: rgb(255 255 255 / 0.42);
    cursor: default;
  }

  label:has(:checked) {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  input {
    flex: none;
    width: 16px;
    height: 16px;
    min-height: 0;
    margin: 0;
    outline-color: #fff;
    accent-color: var(--accent);
  }
</style>
