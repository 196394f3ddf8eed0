<!-- The board's five places. Pressing them opens the deck. -->
<script lang="ts">
  import Shuffle from "@lucide/svelte/icons/shuffle";

  import Card from "../components/Card.svelte";
  import Dialog from "../components/Dialog.svelte";
  import { t } from "../room/prefs.svelte";
  import CardPicker from "./CardPicker.svelte";
  import { cardsOf, DECK, RANKS } from "./grid";

  let { board = $bindable() }: { board: string } = $props();

  const FLOP = 3;
  const PLACES = 5;

  let isPicking = $state(false);

  const cards = $derived(cardsOf(board));

  function toggle(card: string): void {
    board = (cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card]).join("");
  }

  function dealFlop(): void {
    const deck = [...DECK];
    const draw = (): string[] => deck.splice(Math.floor(Math.random() * deck.length), 1);
    const flop = Array.from({ length: FLOP }, draw).flat();
    board = flop.sort((one, other) => RANKS.indexOf(one.charAt(0)) - RANKS.indexOf(other.charAt(0))).join("");
  }
</script>

{#snippet places()}
  {#each { length: PLACES }, place (place)}
    {const card = $derived(cards[place])}
    {#if card}<Card {card} bold />{:else}<span class="place" aria-hidden="true">+</span>{/if}
  {/each}
{/snippet}

<button type="button" class="board cloth" onclick={() => (isPicking = true)}>
  <span class="unseen">{t("Board", "公共牌")}</span>
  {@render places()}
</button>

{#if isPicking}
  <Dialog title={t("The board", "公共牌")} width={680} close={() => (isPicking = false)}>
    <p class="muted">
      {t(
        "Three cards solve from the flop, four from the turn, and five the river.",
        "选三张从翻牌开始求解，四张从转牌开始，五张只解河牌。",
      )}
    </p>
    <CardPicker
      label={t("The deck", "整副牌")}
      chosen={cards}
      isDisabled={(card) => cards.length === PLACES && !cards.includes(card)}
      pick={toggle}
    />
    {#snippet footer()}
      <div class="board picked grow">{@render places()}</div>
      <button type="button" class="button quiet" onclick={() => (board = "")}>{t("Clear", "清空")}</button>
      <button type="button" class="button" onclick={dealFlop}>
        <Shuffle size={16} />{t("Random", "随机")}
      </button>
      <button type="button" class="button primary" onclick={() => (isPicking = false)}>
        {t("Done", "完成")}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .board {
    display: flex;
    gap: 6px;
  }

  .cloth {
    --card: 46px;

    justify-content: center;
    padding: 14px 0;
    border-radius: var(--radius);
    background: radial-gradient(ellipse at 50% 40%, var(--felt) 30%, var(--felt-edge)) var(--felt);
    color: var(--on-felt-muted);
  }

  .unseen {
    position: absolute;
    clip-path: inset(50%);
  }

  .picked {
    --card: 28px;

    flex-basis: 170px;
    color: var(--muted);
  }

  .place {
    display: grid;
    place-items: center;
    width: var(--card);
    aspect-ratio: 5 / 7;
    border: 1px dashed;
    border-radius: 5px;
  }
</style>
