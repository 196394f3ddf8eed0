<!-- Builds a bet from chips. The first chip replaces the last round's bet. -->
<script lang="ts">
  import Action from "../../components/Action.svelte";
  import type { Scene } from "../../generated/blackjack";
  import { registerShortcuts } from "../../room/keys.svelte";
  import { t } from "../../room/prefs.svelte";
  import { play } from "../../room/sound";
  import type { TableControls } from "../../room/table";
  import Chip from "./Chip.svelte";

  const { scene, live }: { scene: Scene; live: TableControls } = $props();

  const CHIPS = [1, 5, 25, 100, 500];
  /** The bet that the player has entered. It is undefined until they start, and null for an empty field. */
  let entered = $state<number | null>();

  const bet = $derived(entered === undefined ? scene.usual_bet : entered);
  const send = (): unknown => live.move(`bet ${bet ?? 0}`);

  function add(chip: number): void {
    entered = Math.min(scene.most_bet, (entered ?? 0) + chip);
    play("chips");
  }

  registerShortcuts(() => [
    {
      keys: ["1", "2", "3", "4", "5"],
      label: t("Add a chip", "加一枚筹码"),
      run: (key) => add(CHIPS[Number(key) - 1] ?? 0),
    },
  ]);
</script>

<div class="wager">
  <div class="rack">
    {#each CHIPS as chip (chip)}
      <button
        disabled={chip > scene.most_bet}
        aria-label={t(`Add ${chip}`, `加 ${chip}`)}
        onclick={() => add(chip)}
        onmousedown={(event) => event.preventDefault()}
      >
        <Chip value={chip} />
      </button>
    {/each}
  </div>
  <div class="rack">
    <Action key="Backspace" label={t("Clear", "清空")} run={() => (entered = 0)} />
    <input
      type="number"
      aria-label={t("Bet", "赌注")}
      bind:value={() => bet, (chips) => (entered = chips)}
      onkeydown={(event) => event.key === "Enter" && send()}
    />
    <Action
      key="Enter"
      primary
      label={scene.dealer.length ? t("Bet", "下注") : t("Deal", "发牌")}
      disabled={!bet || !live.yourTurn}
      run={send}
    />
  </div>
</div>

<style>
  .wager {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    width: min(100%, 400px);
  }

  .rack {
    display: flex;
    gap: 8px;
    justify-content: center;
  }

  button {
    border-radius: 50%;
    outline-color: #fff;
    transition: transform var(--quick);
  }

  button:not(:disabled):hover {
    transform: translateY(-3px);
  }

  button:disabled {
    opacity: 0.35;
  }

  input {
    width: 104px;
    height: 46px;
    border: 0;
    outline-color: #fff;
    background: rgb(0 0 0 / 0.3);
    font-size: var(--large);
    font-weight: 650;
    text-align: center;
  }
</style>
