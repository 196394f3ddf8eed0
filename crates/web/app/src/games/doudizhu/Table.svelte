<!-- The Dou Dizhu table: the kitty, the card counter, each seat's latest play, and the viewer's hand. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import Eye from "@lucide/svelte/icons/eye";
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import { untrack } from "svelte";

  import Action from "../../components/Action.svelte";
  import ActionBar from "../../components/ActionBar.svelte";
  import Card from "../../components/Card.svelte";
  import Result from "../../components/Result.svelte";
  import Seat from "../../components/Seat.svelte";
  import type { Scene } from "../../generated/doudizhu";
  import { formatSigned } from "../../room/format";
  import { registerShortcuts } from "../../room/keys.svelte";
  import { prefs, t } from "../../room/prefs.svelte";
  import type { TableProps } from "../../room/table";
  import Hand from "./Hand.svelte";
  import Row from "./Row.svelte";

  const { scene, context }: TableProps<Scene> = $props();

  let picked = $state<string[]>([]);
  /** The hints are fetched once a turn, and each press of Hint shows the next. */
  let hints = { turnKey: "", moves: [] as string[], next: 0 };

  const live = $derived(context.live);
  const bottom = $derived(context.me ?? 0);
  const hand = $derived(scene.seats[bottom]?.hand);
  const chosen = $derived(picked.filter((card) => hand?.includes(card)));
  const canPick = $derived(!!live && context.me !== null && scene.phase !== "over");
  const canPlay = $derived(!!live?.yourTurn && scene.phase === "playing");
  const mustPass = $derived(canPlay && live?.state?.legal.join() === "pass");
  const prompt = $derived.by(() => {
    if (scene.phase !== "playing") return "";
    if (mustPass) return t("Nothing you hold beats it", "没有牌能大过上家");
    if (scene.to_beat === null) return t("Your lead", "请出牌");
    const name = context.seats[scene.to_beat]?.name;
    const pattern = scene.seats[scene.to_beat]?.words;
    return t(`To beat: the ${pattern} from ${name}`, `要压 ${name} 的${pattern}`);
  });
  const rankLabel = (rank: string): string => ({ T: "10", B: t("BJ", "小"), R: t("RJ", "大") })[rank] ?? rank;

  $effect(() => {
    void context.key;
    picked = [];
  });

  async function hint(): Promise<void> {
    const turnKey = `${context.key} ${live?.state?.turn}`;
    if (hints.turnKey !== turnKey) hints = { turnKey, moves: (await live?.hints()) ?? [], next: 0 };
    const move = hints.moves[hints.next++ % hints.moves.length];
    if (move === "pass" && live) live.hint = t("Hint: pass", "提示：不出");
    pickMove(move);
  }

  function pickMove(move = "pass"): void {
    picked = [];
    if (move === "pass") return;
    for (const rank of move) pickRank(rank);
  }

  // The advised cards are selected for the player, unless they have already picked some.
  $effect(() => {
    const move = canPlay ? live?.advisor?.advised?.[0] : undefined;
    if (!move) return;
    untrack(() => {
      if (!chosen.length) pickMove(move);
    });
  });

  /** Selects one more card of this rank, or deselects the rank once all its cards are selected. */
  function pickRank(rank: string): void {
    const ofRank = hand?.filter((card) => card[0] === rank) ?? [];
    const free = ofRank.findLast((card) => !picked.includes(card));
    picked = free ? [...picked, free] : picked.filter((card) => !ofRank.includes(card));
  }

  function deselectOnBackground({ target }: MouseEvent): void {
    if (target instanceof Element && !target.closest("button, .hand")) picked = [];
  }

  async function send(move: string): Promise<void> {
    if ((await live?.move(move)) && move === "pass") picked = [];
  }

  registerShortcuts(() =>
    canPick
      ? [
          {
            keys: [..."3456789t0jqka2"],
            label: t("Pick a card by its rank", "按点数选牌"),
            disabled: scene.phase !== "playing",
            run: (key) => pickRank(key === "0" ? "T" : key.toUpperCase()),
          },
          {
            keys: ["b", "r"],
            label: t("Pick the black or the red joker", "选小王或大王"),
            run: (key) => pickRank(key.toUpperCase()),
          },
          { keys: ["Escape"], label: t("Clear the selection", "取消选牌"), run: () => (picked = []) },
        ]
      : [],
  );
</script>

{#snippet nameplate(seat: number, side: "left" | "right", bubble: "up" | "down")}
  {const player = $derived(scene.seats[seat])}
  <div class="who {side}">
    <Seat {context} {seat} {side} {bubble} colour={player?.landlord ? "#8a6414" : undefined}>
      <span class={{ few: player && player.left <= 2 }}>
        {t(`${player?.left} left`, `剩 ${player?.left} 张`)}
      </span>
      · {formatSigned(player?.total ?? 0)}
    </Seat>
    {#if scene.kitty.length}
      <span class={["tag", { lit: player?.landlord }]}>
        {#if player?.landlord}<Crown size={14} aria-hidden="true" />{t("Landlord", "地主")}{:else}{t(
            "Peasant",
            "农民",
          )}{/if}{player?.doubled ? " ×2" : ""}
      </span>
    {/if}
  </div>
{/snippet}

{#snippet latestPlay(seat: number)}
  {const player = $derived(scene.seats[seat])}
  {const isAwaited = $derived(typeof context.seats[seat]?.waited === "number")}
  <div class={["latest", { beaten: scene.to_beat !== null && scene.to_beat !== seat }]}>
    <Row cards={isAwaited ? [] : (player?.played ?? [])} from="seat-{seat}" wraps={seat !== bottom} />
    {#if !isAwaited && player?.words && (player.played.length > 4 || player.bomb)}<span
        class={["tag", { lit: player.bomb }]}
      >
        {player.words}
      </span>
    {:else if !isAwaited && player && !player.played.length}<p class="said">{player.words}</p>{/if}
  </div>
{/snippet}

<div class="table" role="presentation" onclick={deselectOnBackground}>
  <div class="top">
    <div class="kitty row" data-anchor="kitty">
      {#each scene.kitty.length ? scene.kitty : [null, null, null] as card, index (index)}<Card
          {card}
          bold
        />{/each}
      <p>
        {t("Stake", "底分")} <b>{scene.stake}</b><br />{t("Multiplier", "倍数")} <b>×{scene.multiplier}</b>
      </p>
    </div>
    {#if context.me !== null && live}
      <div class="counter row">
        {#if prefs.counter}
          <dl aria-label={t("Unseen cards", "记牌器")}>
            {#each scene.unseen as [rank, count] (rank)}<div class={{ gone: !count, all: count === 4 }}>
                <dt>{rankLabel(rank)}</dt>
                <dd>{count || "–"}</dd>
              </div>{/each}
          </dl>
        {/if}
        <button
          aria-pressed={prefs.counter}
          aria-label={t("Card counter", "记牌器")}
          title={t("Card counter", "记牌器")}
          onclick={() => (prefs.counter = !prefs.counter)}
        >
          {#if prefs.counter}<EyeOff size={16} />{:else}<Eye size={16} />{/if}
        </button>
      </div>
    {/if}
  </div>

  {#each [["left", (bottom + 2) % 3], ["right", (bottom + 1) % 3]] as const as [side, seat] (side)}
    <div class="other {side}">
      {@render nameplate(seat, side, "down")}
      {#if !scene.seats[seat]?.hand}
        <div class="backs" aria-hidden="true">
          {#each { length: scene.seats[seat]?.left ?? 0 }, index (index)}<div>
              <Card card={null} />
            </div>{/each}
        </div>
      {/if}
      <div class="open"><Row cards={scene.seats[seat]?.hand ?? []} from="kitty" wraps /></div>
      {@render latestPlay(seat)}
    </div>
  {/each}

  <div class="mine">
    <div class="outcome">
      <Result {context}>
        {#if scene.kitty.length}
          <ul>
            {#each scene.seats as { score }, seat (seat)}<li>
                <span class="clip">{context.seats[seat]?.name}</span><b class={score > 0 ? "good" : "bad"}>
                  {formatSigned(score)}
                </b>
              </li>{/each}
          </ul>
        {/if}
      </Result>
    </div>
    {@render latestPlay(bottom)}
    <ActionBar {context} {prompt}>
      {#if scene.phase === "playing"}
        <Action
          key="p"
          label={t("Pass", "不出")}
          primary={mustPass}
          advised={live?.advises("pass")}
          disabled={!live?.allows("pass")}
          run={() => send("pass")}
        />
        <Action key="h" label={t("Hint", "提示")} disabled={!canPlay || mustPass} run={hint} />
        <Action
          key="Enter"
          label={t("Play", "出牌")}
          primary
          disabled={!canPlay || !chosen.length}
          run={() => send(chosen.map((card) => card[0]).join(" "))}
        />
      {:else}
        {#each scene.bids as { move, label } (move)}
          <Action
            key={move === "pass" ? "p" : (/\d/.exec(move)?.[0] ?? "y")}
            label={label.charAt(0).toUpperCase() + label.slice(1)}
            primary={move !== "pass"}
            advised={live?.advises(move)}
            disabled={!live?.yourTurn}
            run={() => send(move)}
          />
        {/each}
      {/if}
    </ActionBar>
    <div class="held">
      {#if hand}<Hand
          cards={hand}
          key={context.key}
          enabled={canPick}
          bind:chosen={() => chosen, (cards) => (picked = cards)}
        />{/if}
    </div>
    <div class="me">{@render nameplate(bottom, "left", "up")}</div>
  </div>
</div>

<style>
  .table {
    --card: clamp(44px, min(11.5cqw, 8.5cqh), 74px);
    --edge: clamp(8px, 2.4cqw, 28px);
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / 1fr 1fr;
    gap: 0 8px;
    height: 100%;
    padding: 12px var(--edge);
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 8px 24px;
    align-items: center;
    justify-content: center;
    margin-bottom: clamp(8px, 3cqh, 32px);
  }

  .kitty {
    --card: clamp(28px, 4.6cqh, 40px);
    gap: 4px;
    font-size: var(--small);
  }

  .kitty p {
    margin-left: 8px;
  }

  .counter {
    gap: 0;
    border-radius: var(--radius);
    background: rgb(0 0 0 / 0.25);
  }

  .counter button {
    display: grid;
    place-items: center;
    width: 32px;
    height: 44px;
  }

  dl {
    display: flex;
    padding-left: 6px;
    font-size: var(--small);
    line-height: 1.3;
    text-align: center;
  }

  dl div {
    width: min(28px, 5.6cqw);
  }

  dt {
    color: var(--on-felt-muted);
  }

  dd {
    font-weight: 650;
  }

  .gone {
    color: #b7c8bd;
  }

  .all dd {
    color: #f6d48a;
  }

  .other {
    display: flex;
    flex-direction: column;
    gap: 8px;
    align-items: start;
    min-width: 0;
  }

  .other.right {
    align-items: end;
  }

  .who {
    display: flex;
    gap: 6px;
    align-items: center;
  }

  .who.right {
    flex-direction: row-reverse;
  }

  .few {
    color: #ffab9e;
    font-weight: 700;
  }

  .backs {
    --card: clamp(26px, 5cqmin, 42px);
    display: flex;
    padding-right: calc(0.82 * var(--card));
  }

  .backs > div {
    width: calc(0.18 * var(--card));
  }

  .table::before {
    position: absolute;
    top: 40%;
    left: 50%;
    color: rgb(0 0 0 / 0.11);
    font-size: clamp(44px, 13cqmin, 110px);
    font-weight: 700;
    letter-spacing: 0.2em;
    white-space: nowrap;
    content: "斗地主" / "";
    translate: -47% -50%;
  }

  .table > * {
    position: relative;
  }

  .open {
    --card: clamp(34px, min(9cqw, 6cqh), 52px);
    max-width: 100%;
  }

  .open:not(:has(svg)) {
    display: none;
  }

  .latest {
    display: flex;
    flex-direction: column;
    gap: 4px;
    align-items: center;
    justify-content: end;
    max-width: 100%;
  }

  .other .latest {
    margin: clamp(6px, 3cqh, 30px) clamp(0px, 22cqw - 90px, 170px) 0;
  }

  .latest:not(:has(svg)) :global(.cards) {
    display: none;
  }

  .beaten :global(.cards) {
    filter: brightness(0.74);
  }

  .said {
    padding: 6px 12px;
    color: var(--on-felt);
    font-size: clamp(1.25rem, 3cqw, 1.75rem);
    font-weight: 650;
  }

  .said::first-letter {
    text-transform: uppercase;
  }

  .mine {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-column: 1 / -1;
    align-items: center;
    min-width: 0;
  }

  .mine > .latest {
    min-height: calc(1.4 * var(--card));
  }

  .outcome {
    position: absolute;
    bottom: calc(100% + 8px);
    z-index: 4;
  }

  .outcome ul {
    display: flex;
    gap: 20px;
    justify-content: center;
    margin-top: 6px;
    font-size: var(--small);
  }

  .outcome li {
    display: grid;
    max-width: 96px;
  }

  .outcome b {
    font-size: var(--large);
  }

  .held {
    --card: clamp(50px, min(14cqw, 13cqh), 108px);
    display: flex;
    justify-content: center;
    width: 100%;
    min-height: calc(1.62 * var(--card));
  }

  .me {
    align-self: start;
    margin-top: 10px;
  }

  @container (width < 640px) {
    .other .who {
      flex-direction: column;
      gap: 4px;
      align-items: start;
    }

    .other .who.right {
      align-items: end;
    }
  }
</style>
