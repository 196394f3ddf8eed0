<!-- One game's standings. Where it has ratings, the bots that anchor them stand among the people. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";

  import type { GameStandings, Standing } from "../generated/room";
  import { formatAmount, personName } from "../room/format";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import { formatInterval, formatRating, formatResult, intervalOver, winRate } from "./standing";
  import { handsHeading, tone } from "./words";

  const { scale, rows }: GameStandings = $props();

  /** A row of the table. A bot has no standing. */
  interface Entry {
    name: string;
    rating: number;
    standing?: Standing;
    place?: number;
  }

  const FIRST_SHOWN = 20;
  let showsAll = $state(false);

  const { game, ranked_by } = $derived(scale);
  const me = $derived(lobby.me?.id);
  const isPoker = $derived(game === "holdem");
  const entries = $derived.by(() => {
    const people = rows
      .map(entryOf)
      .filter((_, at) => showsAll || at < FIRST_SHOWN || rows[at]?.person === me);
    const bots = scale.anchors.map(([name, rating]): Entry => ({ name, rating }));
    return [...people, ...bots].sort((one, other) => other.rating - one.rating);
  });
  const [secondary, primary] = $derived.by(() => {
    if (ranked_by === "rating") return [t("Won", "胜率"), t("Rating", "等级分")];
    if (ranked_by === "best") return [t("Average", "平均分"), t("Best", "最高分")];
    return ["", scale.unit];
  });

  /** The room ranks settled ratings first, and only those are given a place. */
  function entryOf(standing: Standing, index: number): Entry {
    const { person, name, rating } = standing;
    const hasPlace = ranked_by !== "rating" || rating?.is_provisional === false;
    const place = hasPlace ? index + 1 : undefined;
    return { name: personName({ id: person, name }), rating: rating?.value ?? 0, standing, place };
  }
</script>

{#snippet figures(standing: Standing)}
  {const { hands, total, best, rating } = $derived(standing)}
  <td class="muted">{hands}</td>
  {#if ranked_by === "rating"}
    <td class="muted">{winRate(standing)}</td>
    <td><b>{rating ? formatRating(rating) : "–"}</b></td>
  {:else if ranked_by === "best"}
    <td class="muted">{formatAmount(Math.round(total / hands))}</td>
    <td><b>{formatAmount(best ?? 0)}</b></td>
  {:else}
    {const interval = $derived(intervalOver(standing, hands))}
    <td>
      <b class={tone(game, total)}>{formatResult(total)}</b>
      {#if interval}<span class="interval muted">{formatInterval(interval)}</span>{/if}
    </td>
  {/if}
{/snippet}

<section class="stack">
  <h2>{lobby.game(game)?.name}</h2>
  <div class="sheet">
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">{t("Player", "玩家")}</th>
          <th scope="col">{handsHeading(game)}</th>
          {#if secondary}<th scope="col">{secondary}</th>{/if}
          <th scope="col" class="primary">{primary}</th>
        </tr>
      </thead>
      <tbody>
        {#each entries as { name, rating, standing, place } (standing?.person ?? name)}
          {#if standing}
            <tr aria-current={standing.person === me}>
              <th scope="row">
                <div class="row">
                  <span class="place muted">{place}</span>
                  <a href="#/person/{standing.person}/{game}">{name}</a>
                </div>
              </th>
              {@render figures(standing)}
            </tr>
          {:else}
            <tr class="bot muted">
              <th scope="row">
                <div class="row">
                  <span class="place"><Bot size={16} /></span>{t(`${name} bot`, `${name}机器人`)}
                </div>
              </th>
              <td colspan="3">{rating}</td>
            </tr>
          {/if}
        {/each}
      </tbody>
    </table>
    {#if !showsAll && rows.length > FIRST_SHOWN}
      <button class="button quiet" onclick={() => (showsAll = true)}>{t("Show everyone", "显示全部")}</button>
    {/if}
  </div>
  {#if rows.some(({ rating }) => rating?.is_provisional)}
    <p class="muted small">
      {t(
        "A rating with a question mark is provisional. It gets a place after more games.",
        "带问号的是暂定分，多打几局后才有名次。",
      )}
    </p>
  {:else if isPoker}
    <p class="muted small">
      {t(
        "Under each total is its 95% interval, once there are enough hands. While it includes zero, luck can explain the result.",
        "局数足够后，总数下方会给出 95% 置信区间。区间包含 0 时，这个成绩可能只是运气。",
      )}
    </p>
  {/if}
</section>

<style>
  section {
    gap: 8px;
  }

  h2 {
    font-size: 1rem;
  }

  .sheet {
    overflow: hidden;
  }

  .primary::first-letter {
    text-transform: uppercase;
  }

  .place {
    display: flex;
    flex: none;
    justify-content: center;
    min-width: 18px;
  }

  .interval {
    display: block;
    font-size: 0.75rem;
  }

  .bot {
    font-size: var(--small);
  }

  .standings .bot > * {
    height: 30px;
  }

  button {
    width: 100%;
    border-top: 1px solid var(--line);
    border-radius: 0;
  }
</style>
