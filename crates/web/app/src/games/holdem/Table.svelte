<!-- The Hold'em table: the board, the pots, and each seat's cards, stack and bet. -->
<script lang="ts">
  import ActionBar from "../../components/ActionBar.svelte";
  import Card from "../../components/Card.svelte";
  import Chips from "../../components/Chips.svelte";
  import Result from "../../components/Result.svelte";
  import Seat from "../../components/Seat.svelte";
  import type { Scene } from "../../generated/holdem";
  import { formatAmount, formatSigned } from "../../room/format";
  import { travel } from "../../room/motion";
  import { t } from "../../room/prefs.svelte";
  import type { TableProps } from "../../room/table";
  import Betting from "./Betting.svelte";
  import { formatBlinds, spots } from "./layout";

  const { scene, context }: TableProps<Scene> = $props();

  const NARROW_PX = 640;
  let width = $state(1);
  let height = $state(0);

  const count = $derived(scene.seats.length);
  const seatSpots = $derived(spots(count, width < NARROW_PX && height > 0.9 * width));
  const isPaid = $derived(scene.seats.some((player) => player.won));
  const money = (chips: number): string => formatAmount(chips, scene.decimals);
  const blinds = (chips: number): string => formatBlinds(chips, scene.big_blind);
  const moneyAndBlinds = (chips: number): string =>
    money(chips) + (width < NARROW_PX ? "" : ` (${blinds(chips)})`);
</script>

<div class="table">
  <p class="stakes">{t("Blinds", "盲注")} {money(scene.small_blind)}/{money(scene.big_blind)}</p>
  {#if scene.texture && context.live?.advisor?.advised}<p class="texture">{scene.texture}</p>{/if}
  <div class="cloth" bind:clientWidth={width} bind:clientHeight={height}>
    <div class="rail"></div>
    <div class="middle">
      <div class="pots" data-anchor="pot">
        {#if !isPaid}
          <span class="total">
            {t("Pot", "底池")} <b>{money(scene.pot)}</b> <small>· {blinds(scene.pot)}</small>
          </span>
        {/if}
      </div>
      {#each scene.boards as board, run (run)}
        <div class={["board", { rerun: scene.boards.length > 1 }]}>
          {#each { length: 5 }, index (index)}
            <div class="slot">
              {#each board.slice(index, index + 1) as card (card)}<div
                  in:travel={{ anchor: "pot", delay: index < 3 ? 60 * index : 0 }}
                >
                  <Card {card} bold />
                </div>{/each}
            </div>
          {/each}
        </div>
      {/each}
      {#if !isPaid && scene.pots.length > 1}
        <p class="sides">
          {t("Main", "主池")}
          {moneyAndBlinds(scene.pots[0] ?? 0)} · {t("side", "边池")}
          {scene.pots.slice(1).map(moneyAndBlinds).join(" + ")}
        </p>
      {/if}
    </div>

    {#each scene.seats as player, seat (seat)}
      {const [x, y, betX, betY] = $derived(
        seatSpots[(seat - (context.me ?? 0) + count) % count] ?? [0, 0, 0, 0],
      )}
      {const hole = $derived(player.cards ?? (player.live ? [null, null] : []))}
      {const isMine = $derived(seat === context.me)}
      {const side = $derived(x < 20 ? "left" : x > 80 ? "right" : "centre")}
      <div class={["place", { mine: isMine }]} style:--x="{x}%" style:--y="{y}%">
        <div class={["hole", { folded: !player.live, shown: player.cards }]}>
          {#each hole as card, index (context.key + index)}
            <div in:travel={{ anchor: "pot", delay: 40 * seat + 120 * index }}><Card {card} bold /></div>
          {/each}
        </div>
        <div title={t("Over all hands ", "总输赢 ") + formatSigned(player.total, scene.decimals)}>
          <Seat {context} {seat} {side} dim={!player.live} bubble={y > 80 ? "up" : "down"}>
            {#if player.all_in}<b class="all-in">{t("All in", "全下")}</b>
            {:else}{money(player.stack)}
              {#if player.stack}<small>· {blinds(player.stack)}</small>{/if}{/if}
          </Seat>
        </div>
        <span
          class={[
            "position",
            { dealer: seat === scene.button, none: !player.position && seat !== scene.button },
          ]}
        >
          {seat === scene.button ? "D" : player.position}
        </span>
        {#if player.made && player.live && (isMine || isPaid || player.all_in)}<span class="deed tag lit">
            {player.made}
          </span>
        {:else if player.deed && !isPaid}<span class="deed tag">{player.deed}</span>
        {:else if player.rebought && !isPaid}<span class="deed tag">{t("Rebought", "重新买入")}</span>{/if}
      </div>
      <div class="bet" style:left="{betX}%" style:top="{betY}%">
        {#if player.won}
          <div in:travel={{ anchor: "pot", delay: 200 }}>
            <Chips
              worth={player.won / scene.big_blind}
              label={formatSigned(player.won, scene.decimals)}
              detail={blinds(player.won)}
            />
          </div>
        {:else if player.bet}
          <div in:travel={{ anchor: `seat-${seat}` }} out:travel={{ anchor: "pot" }}>
            <Chips
              worth={player.bet / scene.big_blind}
              label={money(player.bet)}
              detail={blinds(player.bet)}
            />
          </div>
        {/if}
      </div>
    {/each}
  </div>

  <div class={["foot", { replay: !context.live || context.me === null }]}>
    <div class="outcome"><Result {context} /></div>
    <ActionBar
      {context}
      prompt={scene.texture ?? ""}
      next={context.me !== null && scene.seats[context.me]?.stack === 0
        ? t("Buy in again", "重新买入")
        : t("Next hand", "下一手")}
    >
      {#if context.live}<Betting {scene} live={context.live} />{/if}
    </ActionBar>
  </div>
</div>

<style>
  .table {
    --row: 34px;
    --buttons: 86px;
    --seat: 164px;
    display: flex;
    flex-direction: column;
    height: 100%;
    background: rgb(0 0 0 / 0.32);
  }

  .stakes {
    position: absolute;
    top: 8px;
    left: 12px;
    color: var(--on-felt-muted);
    font-size: 0.75rem;
  }

  .cloth {
    position: relative;
    flex: 1;
    align-self: center;
    width: min(100%, 1240px);
    margin-bottom: 6px;
  }

  .rail {
    position: absolute;
    inset: 12% 7% 7%;
    border: clamp(8px, 1.4cqw, 16px) solid var(--rail);
    border-radius: 999px;
    background: radial-gradient(ellipse, var(--felt) 45%, var(--felt-edge) 125%);
    box-shadow:
      inset 0 2px 14px rgb(0 0 0 / 0.45),
      0 0 0 1px rgb(255 255 255 / 0.08),
      var(--shadow-high);
  }

  .middle,
  .place,
  .bet {
    position: absolute;
    translate: -50% -50%;
  }

  .middle {
    --card: clamp(38px, min(11.5cqw, 9cqh), 78px);
    top: 50%;
    left: 50%;
    display: grid;
    gap: 4px;
  }

  .pots {
    position: absolute;
    inset: auto 0 calc(100% + 2px);
    display: flex;
    flex-wrap: wrap;
    gap: 2px 6px;
    align-items: center;
    justify-content: center;
  }

  .total b {
    font-size: var(--large);
  }

  small {
    font-size: 0.85em;
    opacity: 0.85;
  }

  .board {
    display: flex;
    gap: calc(0.09 * var(--card));
  }

  .rerun {
    --card: clamp(30px, 5.5cqh, 50px);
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
    font-size: clamp(0.6875rem, 2cqmin, 0.875rem);
    line-height: 1.2;
    text-align: center;
  }

  .place {
    top: max(var(--y), 24px + clamp(40px, min(12cqw, 8.4cqh), 72px));
    left: clamp(var(--seat) / 2 + 5px, var(--x), 100% - var(--seat) / 2 - 7px);
    z-index: 2;
  }

  .place:has(:global(.bubble)) {
    z-index: 3;
  }

  .hole {
    --card: clamp(26px, min(7.5cqw, 5cqh), 42px);
    position: absolute;
    bottom: calc(100% - 0.45 * var(--card));
    left: 50%;
    display: flex;
    gap: 2px;
    translate: -50%;
  }

  .shown {
    --card: clamp(30px, min(9cqw, 6.2cqh), 54px);
    bottom: calc(100% - 0.12 * var(--card));
  }

  .mine .shown {
    --card: clamp(44px, min(14cqw, 8.8cqh), 76px);
  }

  .folded {
    filter: brightness(0.55);
  }

  .position {
    position: absolute;
    top: -9px;
    right: -5px;
    padding: 0 5px;
    border-radius: 99px;
    background: #33463e;
    font-size: 0.625rem;
    font-weight: 650;
    line-height: 16px;
  }

  .dealer {
    width: 22px;
    padding: 0;
    background: #fdfbf6;
    box-shadow: var(--shadow);
    color: #1c1f24;
    font-size: 0.75rem;
    line-height: 22px;
    text-align: center;
  }

  .none {
    display: none;
  }

  .deed {
    position: absolute;
    top: calc(100% - 4px);
    left: 50%;
    display: block;
    max-width: calc(var(--seat) + 60px);
    overflow: hidden;
    font-size: 0.75rem;
    text-overflow: ellipsis;
    translate: -50%;
  }

  .deed:not(.lit) {
    background: #33463e;
  }

  .deed::first-letter {
    text-transform: uppercase;
  }

  .all-in {
    color: #ffab9e;
  }

  .bet {
    z-index: 1;
    display: grid;
  }

  .bet > div {
    grid-area: 1 / 1;
  }

  /* The advice has taken its usual place. */
  .texture {
    position: absolute;
    top: 8px;
    right: 12px;
    max-width: 34%;
    color: var(--on-felt-muted);
    font-size: 0.75rem;
    text-align: right;
  }

  .foot {
    position: relative;
  }

  .replay {
    --buttons: 46px;
    min-height: 84px;
  }

  .outcome {
    position: absolute;
    bottom: 62px;
    left: 50%;
    z-index: 6;
    translate: -50%;
  }

  .replay .outcome:last-child {
    bottom: 10px;
  }

  .outcome :global(h2) {
    display: none;
  }

  .outcome :global(p) {
    color: inherit;
    font-weight: 550;
  }

  @container (width < 900px) {
    .table {
      --seat: 124px;
      --face: none;
      text-align: center;
    }

    .place:not(.mine) .deed {
      max-width: calc(var(--seat) + 8px);
    }
  }

  /* A running clock needs its place back. */
  @container (640px <= width < 900px) {
    .place:has(:global(.timed)) {
      --seat: 164px;
    }
  }

  @container (width < 640px) {
    .table {
      --row: 36px;
      --buttons: 130px;
      --seat: min(92px, 24cqw);
      --chip: 18px;
    }

    .stakes {
      top: 4px;
      left: 6px;
      font-size: 0.6875rem;
    }

    .texture {
      top: 4px;
      right: 6px;
      max-width: 22%;
      font-size: 0.625rem;
      line-height: 1.2;
    }

    .rail {
      inset: 11% 7% 5%;
      border-radius: 42cqw;
    }

    .mine {
      --seat: 124px;
    }

    .place:not(.mine) small {
      font-size: 0.5625rem;
    }

    .deed,
    .bet :global(.tag) {
      padding: 0 6px;
      font-size: 0.6875rem;
    }
  }
</style>
