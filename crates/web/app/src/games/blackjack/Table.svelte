<!-- The Blackjack table: the shoe, the dealer's cards, and the player's hands and bets. -->
<script lang="ts">
  import Action from "../../components/Action.svelte";
  import ActionBar from "../../components/ActionBar.svelte";
  import Card from "../../components/Card.svelte";
  import Chips from "../../components/Chips.svelte";
  import Result from "../../components/Result.svelte";
  import Seat from "../../components/Seat.svelte";
  import type { Backdrop, Scene } from "../../generated/blackjack";
  import { formatAmount, formatSigned } from "../../room/format";
  import { travel } from "../../room/motion";
  import { t } from "../../room/prefs.svelte";
  import type { TableProps } from "../../room/table";
  import Wager from "./Wager.svelte";

  const { scene, backdrop, context }: TableProps<Scene, Backdrop> = $props();

  const live = $derived(context.live);
  const isSplit = $derived(scene.hands.length > 1);
  const actions = $derived([
    { move: "hit", key: "h", label: t("Hit", "要牌") },
    { move: "stand", key: "s", label: t("Stand", "停牌") },
    { move: "double", key: "d", label: t("Double", "加倍") },
    { move: "split", key: "p", label: t("Split", "分牌") },
    { move: "surrender", key: "r", label: t("Surrender", "投降") },
  ]);
  const prompt = $derived.by(() => {
    const min = formatAmount(scene.least_bet);
    const max = formatAmount(scene.most_bet);
    if (scene.phase === "betting") return t(`Bet from ${min} to ${max}`, `请下注：${min} 至 ${max}`);
    return scene.phase === "insurance" ? t("The dealer shows an ace", "庄家明牌是 A") : "";
  });
</script>

<div class={["table", { split: isSplit }]}>
  <div class="purse">
    <Seat {context} seat={0} side="left">
      {#if scene.bankroll !== null}<b>{formatAmount(scene.bankroll, 2)}</b> ·{/if}
      {formatSigned(scene.total, 2)}
    </Seat>
  </div>
  <div class="shoe" data-anchor="shoe">
    <Card card={null} />
    {#if scene.cards_left !== null}<span>
        {t(`${scene.cards_left} left`, `剩 ${scene.cards_left} 张`)}
      </span>{/if}
  </div>

  <div class="hand dealer">
    <div class="cards">
      {#each scene.dealer as card, index (context.key + index)}<div
          in:travel={{ anchor: "shoe", delay: index < 2 ? 80 + 160 * index : 0 }}
        >
          <Card {card} />
        </div>{/each}
    </div>
    <span class="tag">
      {t("Dealer", "庄家")}{scene.dealer_count ? ` · ${scene.dealer_count}` : ""}
      {#if scene.dealer_bankroll !== null}({formatAmount(scene.dealer_bankroll, 2)}){/if}
    </span>
  </div>

  <div class="lettering">
    <svg viewBox="0 0 600 108" role="img" aria-label={backdrop.felt.slice(0, 2).join(". ")}>
      <path id="upper" d="M20 0Q300 84 580 0" /><path id="lower" d="M0 30Q300 122 600 30" />
      <path class="line" d="M-40 34Q300 150 640 34" />
      <text font-size="26"><textPath href="#upper" startOffset="50%">{backdrop.felt[0]}</textPath></text>
      <text font-size="17"><textPath href="#lower" startOffset="50%">{backdrop.felt[1]}</textPath></text>
    </svg>
    <p>{backdrop.felt.slice(2).join(" · ")}</p>
  </div>
  <div class={["outcome", { replay: !live }]}><Result {context} /></div>

  <div class="hands">
    {#each scene.hands as hand, handIndex (handIndex)}
      <div
        class={[
          "hand",
          {
            active:
              isSplit &&
              handIndex === scene.active &&
              scene.phase !== "over" &&
              scene.phase !== "dealer_drawing",
          },
        ]}
      >
        <div class="cards">
          {#each hand.cards as card, index (context.key + index + card)}<div
              in:travel={{ anchor: "shoe", delay: !isSplit && index === 1 ? 160 : 0 }}
            >
              <Card {card} />
            </div>{/each}
        </div>
        <span class={["tag lit", { hidden: !hand.count }]}>{hand.count || "–"}</span>
        <div class="stake">
          {#if hand.stake}
            <div in:travel={{ anchor: "seat-0" }}>
              <Chips worth={hand.stake / 100 / scene.least_bet} label={formatAmount(hand.stake, 2)} />
            </div>
          {/if}
          {#if hand.profit !== null}<b>
              {hand.profit ? formatSigned(hand.profit, 2) : hand.outcome}
            </b>{/if}
          {#if scene.insurance && !handIndex}<span class="tag">
              {t("Insurance", "保险")}
              {formatAmount(scene.insurance, 2)}
            </span>{/if}
        </div>
      </div>
    {/each}
  </div>

  <ActionBar {context} {prompt} next={t("Next round", "下一局")}>
    {#if live && scene.phase === "betting"}
      <Wager {scene} {live} />
    {:else if scene.phase === "insurance"}
      <Action
        key="y"
        advised={live?.advises("insure")}
        label={t("Insure", "买保险")}
        disabled={!live?.yourTurn}
        run={() => live?.move("insure")}
      />
      <Action
        key="n"
        advised={live?.advises("decline")}
        primary
        label={t("No insurance", "不买保险")}
        disabled={!live?.yourTurn}
        run={() => live?.move("decline")}
      />
    {:else}
      {#each actions.filter( ({ move }) => backdrop.plays.includes(move) ) as { move, key, label }, index (move)}
        <Action
          {key}
          {label}
          primary={index < 2}
          advised={live?.advises(move)}
          disabled={!live?.allows(move)}
          run={() => live?.move(move)}
        />
      {/each}
    {/if}
  </ActionBar>
</div>

<style>
  .table {
    --card: clamp(48px, min(19cqw, 11.5cqh), 100px);
    --step: 0.4;
    --buttons: 106px;
    --seat: clamp(128px, 16cqw, 180px);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    height: 100%;
    padding-top: clamp(16px, 3.5cqh, 36px);
  }

  .purse,
  .shoe {
    position: absolute;
    top: clamp(10px, 2cqw, 24px);
    z-index: 2;
  }

  .purse {
    left: clamp(10px, 2cqw, 24px);
  }

  .shoe {
    --card: clamp(30px, 6cqw, 64px);
    right: clamp(12px, 3cqw, 36px);
    display: grid;
    gap: 8px;
    justify-items: center;
    font-size: 0.75rem;
  }

  .shoe :global(svg) {
    box-shadow:
      2px 2px #d9d2c0,
      4px 4px #bdb5a1,
      5px 6px 6px rgb(0 0 0 / 0.4);
  }

  .hand {
    display: flex;
    flex-direction: column;
    gap: 6px;
    align-items: center;
    min-width: 0;
    max-width: 100%;
    padding: 8px 8px 4px;
    border-radius: var(--radius-large);
  }

  .active {
    box-shadow: 0 0 0 2.5px var(--accent);
  }

  .cards {
    display: flex;
    max-width: 100%;
    height: calc(1.4 * var(--card));
  }

  .cards > div {
    flex: 0 1 auto;
    width: calc(var(--step) * var(--card));
    min-width: 0;
  }

  .cards > :last-child {
    flex: none;
    width: var(--card);
  }

  /* Where there is room, cards lie side by side. */
  .dealer,
  .table:not(.split) .hands {
    --step: 1.06;
  }

  .cards:not(:has(div)) {
    width: var(--card);
    border: 1.5px solid rgb(230 215 166 / 0.35);
    border-radius: 8px;
  }

  .hidden {
    visibility: hidden;
  }

  .lettering {
    position: relative;
    width: min(94%, 640px, 80cqh);
    color: #e6d7a6;
    text-align: center;
  }

  .lettering svg {
    display: block;
    overflow: visible;
  }

  path {
    fill: none;
  }

  .line {
    stroke: currentcolor;
    stroke-opacity: 0.45;
  }

  text {
    fill: currentcolor;
    font-weight: 600;
    letter-spacing: 0.09em;
    text-anchor: middle;
    text-transform: uppercase;
  }

  .lettering p {
    font-size: 0.75rem;
    text-wrap: balance;
  }

  .outcome {
    position: absolute;
    bottom: 66px;
    z-index: 6;
  }

  .replay {
    bottom: 10px;
  }

  .table:has(.replay) {
    padding-bottom: 60px;
  }

  .hands {
    display: flex;
    gap: clamp(2px, 2cqw, 24px);
    justify-content: center;
    width: 100%;
    padding: 0 4px 8px;
  }

  .stake {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: center;
    justify-content: center;
    min-height: 28px;
  }

  @container (width < 640px) {
    .table {
      padding-top: clamp(48px, 10cqh, 76px);
    }

    .split .hands {
      --card: min(14cqw, 10cqh);
    }

    .split .hands .hand {
      padding-inline: 4px;
    }

    .lettering p {
      font-size: 0.6875rem;
    }
  }

  @container (height < 660px) {
    .table {
      --card: clamp(36px, 8.5cqh, 60px);
    }
  }
</style>
