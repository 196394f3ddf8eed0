<!-- The middle of the table: the pot, the board of each run, and the side pots. -->
<script lang="ts">
  import Chips from "../../components/Chips.svelte";
  import type { Scene } from "../../generated/holdem";
  import { formatAmount } from "../../room/format";
  import { travel } from "../../room/motion";
  import { t } from "../../room/prefs.svelte";
  import ShowdownCard from "./ShowdownCard.svelte";
  import { formatBlinds } from "./words";

  const { scene, isPaid }: { scene: Scene; isPaid: boolean } = $props();

  const money = (chips: number): string => formatAmount(chips, scene.decimals);
</script>

<div class="middle">
  <div class="pot" data-anchor="pot">
    {#if !isPaid}
      <Chips worth={scene.pot / scene.big_blind} label="{t('Pot', '底池')} {money(scene.pot)}" />
      <small>{formatBlinds(scene.pot, scene.big_blind)}</small>
    {/if}
  </div>
  {#each scene.boards as board, run (run)}
    {const winning = $derived(scene.winning[run] ?? [])}
    <div class={["board", { rerun: scene.boards.length > 1 }]}>
      {#each { length: 5 }, index (index)}
        <div class="slot">
          {#each board.slice(index, index + 1) as card (card)}
            {const wins = $derived(winning.includes(card))}
            <div in:travel={{ anchor: "pot", delay: index < 3 ? 60 * index : 0 }}>
              <ShowdownCard {card} lifted={wins} dimmed={winning.length > 0 && !wins} />
            </div>
          {/each}
        </div>
      {/each}
    </div>
  {/each}
  {#if !isPaid && scene.pots.length > 1}
    <p class="sides">
      {t("Main", "主池")}&nbsp;{money(scene.pots[0] ?? 0)} ·
      {t("side", "边池")}&nbsp;{scene.pots.slice(1).map(money).join(" + ")}
    </p>
  {/if}
</div>

<style>
  .middle {
    --card: var(--board-card);
    position: absolute;
    top: var(--board-y);
    left: 50%;
    display: grid;
    gap: 5px;
    translate: -50% -50%;
  }

  .pot {
    position: absolute;
    bottom: calc(100% + var(--reach) / 3);
    left: 50%;
    display: flex;
    gap: 4px;
    align-items: center;
    white-space: nowrap;
    translate: -50%;
  }

  small {
    color: var(--on-felt);
    font-size: var(--figures);
  }

  .board {
    display: flex;
    gap: calc(0.09 * var(--card));
  }

  .rerun {
    --card: max(24px, 0.66 * var(--board-card));
  }

  .slot {
    width: var(--card);
    height: calc(1.4 * var(--card));
    border-radius: 9% / 6.4%;
    background: rgb(0 0 0 / 0.12);
  }

  .sides {
    position: absolute;
    inset: calc(100% + 1px) 0 auto;
    font-size: var(--figures);
    line-height: 1.1;
    text-align: center;
  }
</style>
