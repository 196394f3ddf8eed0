<!-- The combos of one class, each with its strategy, its equity and the value of every move. -->
<script lang="ts">
  import Card from "../components/Card.svelte";
  import type { HandReport, Report } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import { formatPercent, formatValue } from "./figures";
  import { cardsOf } from "./grid";
  import { handValue } from "./summary";
  import { moveColours, moveName, strategyImage } from "./words";

  // `picked` is the combo that the player really held. It is listed first.
  const { report, hands, picked }: { report: Report; hands: HandReport[]; picked?: string } = $props();

  const isPicked = ({ hand }: HandReport): boolean => cardsOf(hand).every((card) => picked?.includes(card));
  const listed = $derived([...hands.filter(isPicked), ...hands.filter((hand) => !isPicked(hand))]);
  const colours = $derived(moveColours(report.move_details));
</script>

{#if hands.length}
  <ul>
    {#each listed as hand (hand.hand)}
      <li class={["small", { picked: isPicked(hand) }]}>
        {#if isPicked(hand)}<p class="yours">{t("Your hand", "你的手牌")}</p>{/if}
        <div class="row">
          <div class="cards">
            {#each cardsOf(hand.hand) as card (card)}<Card {card} bold />{/each}
          </div>
          <p class="grow">
            <b>{hand.made}</b>
            <span class="muted">
              {t("Equity", "胜率")}
              {formatPercent(hand.equity, 0)}
            </span>
          </p>
          {#if hand.reach < 0.995}
            <p class="weight muted">
              {t("Weight", "权重")}<br />{formatPercent(hand.reach, hand.reach < 0.01 ? 1 : 0)}
            </p>
          {/if}
        </div>
        <div class="bar" style:background-image={strategyImage(hand.strategy, colours)}></div>
        <table aria-label={hand.hand}>
          <tbody>
            {#each report.move_details as move, at (at)}
              {const chance = $derived(hand.strategy[at] ?? 0)}
              <tr class={{ muted: chance < 0.005 }}>
                <th scope="row"><i style:background={colours[at]}></i>{moveName(move)}</th>
                <td>{formatPercent(chance, 0)}</td>
                <td>{formatValue(hand.values[at] ?? 0, report.pot)}</td>
              </tr>
            {/each}
            <tr class="total">
              <th scope="row" colspan="2">EV</th>
              <td>{formatValue(handValue(hand), report.pot)}</td>
            </tr>
          </tbody>
        </table>
      </li>
    {/each}
  </ul>
{:else}
  <p class="none muted">
    {t("The player never gets here with these cards.", "这位玩家不会拿着这手牌走到这里。")}
  </p>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
  }

  li {
    display: grid;
    gap: 6px;
    align-content: start;
    padding: 12px 14px 10px;
    box-shadow:
      1px 0 var(--line),
      0 1px var(--line);
  }

  .picked {
    box-shadow:
      inset 3px 0 var(--link),
      1px 0 var(--line),
      0 1px var(--line);
  }

  .yours {
    color: var(--link);
    font-weight: 600;
  }

  .cards {
    --card: 28px;

    display: flex;
    gap: 2px;
  }

  b {
    display: block;
    font-weight: 600;
  }

  b::first-letter {
    text-transform: uppercase;
  }

  .weight {
    text-align: right;
  }

  .bar {
    height: 8px;
    border-radius: 4px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th {
    width: 100%;
    padding: 0;
    font-weight: 400;
    text-align: left;
  }

  td {
    padding: 0 0 0 14px;
    text-align: right;
  }

  i {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-right: 6px;
    border-radius: 2px;
  }

  .total > * {
    font-weight: 600;
  }

  .total th {
    padding-left: 15px;
  }

  .none {
    padding: 20px 14px;
  }
</style>
