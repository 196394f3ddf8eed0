<!-- One seat's place at the table: its cards, nameplate, position, last action and bet. -->
<script lang="ts">
  import Chips from "../../components/Chips.svelte";
  import Seat from "../../components/Seat.svelte";
  import type { Place, Scene } from "../../generated/holdem";
  import { capitalised } from "../../room/format";
  import { travel } from "../../room/motion";
  import { t } from "../../room/prefs.svelte";
  import type { TableContext } from "../../room/table";
  import type { Shape, Spot } from "./layout";
  import ShowdownCard from "./ShowdownCard.svelte";
  import { formatBlinds, formatCompact, moveLabel } from "./words";

  interface Props {
    scene: Scene;
    context: TableContext;
    seat: number;
    player: Place;
    spot: Spot;
    shape: Shape;
    isPaid: boolean;
    /** Whether there is room for whole hand names, and for the total beside the stack in big blinds. */
    isRoomy: boolean;
  }

  const { scene, context, seat, player, spot, shape, isPaid, isRoomy }: Props = $props();

  const [x, y, betSide] = $derived(spot);
  const isMine = $derived(seat === context.me);
  const isInHand = $derived(player.live && !player.mucked);
  const hole = $derived(player.cards ?? (isInHand ? [null, null] : []));
  const winning = $derived(scene.winning.flat());
  /** A hand that takes only a side pot is neither lifted nor dimmed. */
  const isBeaten = $derived(winning.length > 0 && (!player.won || hole.some(wins)));
  const better = $derived(isMine && context.better ? moveLabel(context.better, seat, scene) : "");

  const made = $derived(
    player.live && (isMine || isPaid || player.all_in) ? (isRoomy ? player.made : player.made_short) : null,
  );
  const lastAction = $derived.by(() => {
    if (player.mucked) return t("muck", "盖牌");
    if (isPaid) return "";
    // A bet below a small nameplate takes the tag's place.
    if (player.bet && betSide === "below" && !isRoomy) return "";
    if (player.deed !== null) return player.deed;
    if (player.rebought) return t("rebought", "重新买入");
    return player.topped_up ? t("topped up", "已补码") : "";
  });
  // A small nameplate has room for one figure beside the stack. Depth matters only while the seat is playing.
  const showsBlinds = $derived(player.stack > 0 && (isRoomy || isMine || (player.live && !isPaid)));
  const showsTotal = $derived(isRoomy || isMine || !showsBlinds);
  const total = $derived(
    (player.total > 0 ? "+" : player.total ? "" : "±") +
      formatCompact(player.total, scene.decimals, isRoomy ? 7 : 3),
  );

  const money = (chips: number): string => formatCompact(chips, scene.decimals, isRoomy ? 7 : 5);
  const blinds = (chips: number): string => formatBlinds(chips, scene.big_blind);

  function wins(card: string | null): boolean {
    return card !== null && winning.includes(card);
  }
</script>

<div class={["place", { mine: isMine, roomy: isRoomy }]} style:--x={x} style:--y={y}>
  <div class={["hole", { shown: player.cards }]}>
    {#each hole as card, index (context.key + index)}
      <div
        style:--index={index}
        in:travel={{ anchor: "pot", delay: 40 * seat + 120 * index }}
        out:travel={{ anchor: "pot", delay: 40 * index }}
      >
        <ShowdownCard {card} lifted={wins(card)} dimmed={!isInHand || (isBeaten && !wins(card))} />
      </div>
    {/each}
  </div>
  <Seat
    {context}
    {seat}
    side={x < 0.2 ? "left" : x > 0.8 ? "right" : "centre"}
    dim={!player.live}
    bubble={y > (shape === "wide" ? 0.6 : 0.8) ? "up" : "down"}
  >
    {#if player.all_in}<b class="all-in">{t("All in", "全下")}</b>{:else}{money(player.stack)}{/if}
    {#if showsBlinds}<small>{blinds(player.stack)}</small>{/if}
    {#if showsTotal}
      <small class={["total", { ahead: player.total > 0, behind: player.total < 0 }]}>
        {isRoomy ? t("Total ", "总输赢 ") : ""}{total}
      </small>
    {/if}
  </Seat>
  {#if seat === scene.button}<span class="position dealer">D</span>
  {:else if player.position}<span class="position">{player.position}</span>{/if}
  {#if made}<span class={["deed tag", { lit: !isPaid || player.won }]}>{capitalised(made)}</span>
  {:else if lastAction}<span class="deed tag">{capitalised(lastAction)}</span>{/if}
  <div class={["bet", betSide, { "under-tag": made || lastAction, rerun: scene.boards.length > 1 }]}>
    {#if better}
      <span class="better tag">{t(`Better: ${better}`, `更好：${better}`)}</span>
    {:else if player.won}
      <div class="won" in:travel={{ anchor: "pot", delay: 350 }}>
        <Chips worth={player.won / scene.big_blind} label={money(player.won)} detail={blinds(player.won)} />
      </div>
    {:else if player.bet}
      <div in:travel={{ anchor: `seat-${seat}` }} out:travel={{ anchor: "pot" }}>
        <Chips worth={player.bet / scene.big_blind} label={money(player.bet)} detail={blinds(player.bet)} />
      </div>
    {/if}
  </div>
</div>

<style>
  /* Translating by the same percentages keeps a place of any size within the ring. */
  .place {
    --face-up: var(--hole-card);
    --sunk: 0.42;
    --step: 0.76;
    position: absolute;
    top: calc(100% * var(--y));
    left: calc(100% * var(--x));
    z-index: 2;
    translate: calc(-100% * var(--x)) calc(-100% * var(--y));
  }

  .place:has(:global(.bubble)) {
    z-index: 3;
  }

  /* A speech bubble or a status must clear the tag below, or the cards above. */
  .place :global(.seat.down .asides) {
    top: calc(100% + 12px);
  }

  .place :global(.seat.up .asides) {
    bottom: calc(100% + (1.55 - var(--sunk)) * var(--face-up));
  }

  .mine,
  .roomy {
    --sunk: 0.12;
    --step: 1.04;
  }

  .mine {
    --face-up: var(--own-card);
  }

  .mine:not(.roomy) {
    --seat: 144px;
  }

  /* The cards stand behind the nameplate. They keep to its left, since the position has the right corner. */
  .hole {
    --card: calc(0.8 * var(--face-up));
    position: absolute;
    bottom: calc(100% - var(--sunk) * var(--card));
    left: max(0px, min(50% - var(--card), 100% - 46px - 2 * var(--card)));
  }

  .shown {
    --card: var(--face-up);
  }

  .hole > div {
    position: absolute;
    bottom: 0;
    left: calc(var(--index) * var(--step) * var(--card));
  }

  small {
    margin-left: 2px;
    font-size: var(--figures);
    opacity: 0.9;
  }

  .roomy .total {
    display: block;
    margin: 0;
  }

  .ahead {
    color: #9fe0b4;
  }

  .behind,
  .all-in {
    color: #ffb4a8;
  }

  /* A running clock takes the room of the small figures. */
  .place:not(.roomy, .mine):has(:global(.timed)) small,
  .mine:not(.roomy):has(:global(.timed)) .total {
    display: none;
  }

  .position {
    position: absolute;
    top: -11px;
    right: -3px;
    padding: 0 4px;
    border-radius: 99px;
    background: #33463e;
    font-size: 0.6875rem;
    font-weight: 600;
    line-height: 15px;
  }

  .dealer {
    top: -14px;
    width: 20px;
    padding: 0;
    background: #fdfbf6;
    box-shadow: var(--shadow);
    color: #1c1f24;
    font-weight: 700;
    line-height: 20px;
    text-align: center;
  }

  .deed {
    position: absolute;
    top: calc(100% - 4px);
    left: 50%;
    padding: 0 6px;
    font-size: var(--figures);
    line-height: 1.36;
    translate: -50%;
  }

  .roomy .deed {
    top: calc(100% - 2px);
  }

  .deed:not(.lit) {
    background: #33463e;
  }

  .bet {
    position: absolute;
    display: grid;
    justify-items: center;
    width: max-content;
  }

  .bet > * {
    display: flex;
    grid-area: 1 / 1;
  }

  .above {
    bottom: calc(100% + (1.5 - var(--sunk)) * var(--face-up) + var(--reach) / 3);
    left: 50%;
    translate: -50%;
  }

  .below {
    top: calc(100% - 2px);
    left: 50%;
    translate: -50%;
  }

  .below.under-tag,
  .roomy .below {
    top: calc(100% + 10px + var(--reach));
  }

  .right,
  .left {
    top: 50%;
    translate: 0 -50%;
  }

  .right {
    left: calc(100% + var(--reach));
  }

  .left {
    right: calc(100% + var(--reach));
  }

  .won :global(.tag),
  .better {
    background: var(--accent);
    color: var(--on-accent);
  }

  .won :global(small) {
    color: inherit;
  }

  .place:not(.roomy) .bet :global(.tag) {
    padding: 0 5px;
    font-size: 0.75rem;
  }

  /* On the shortest tables, winnings move aside for those of the next seat up, and for a second board. */
  @container (height < 310px) {
    .above:has(.won) {
      left: calc(50% + (1 - 2 * var(--x)) * 53px);
    }

    .below:has(.won) {
      left: calc(50% - (1 - 2 * var(--x)) * 11px);
    }

    .mine .above.rerun:has(.won) {
      bottom: calc(100% + 12px);
      left: 88%;
    }
  }
</style>
