<!-- Whether a person's reviewed mistakes grow rarer, and the worst ones, each of which opens to be tried again. -->
<script lang="ts">
  import Chart from "../components/Chart.svelte";
  import type { Mistake, Mistakes, Position } from "../generated/room";
  import { formatAmount, timeAgo } from "../room/format";
  import { fetchHand } from "../room/hands";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import { openInSolver } from "../solver/handover";
  import SolverButton from "../solver/SolverButton.svelte";
  import { formatSpan } from "./words";

  // A mistake's table, hand and step are appended to `folder`.
  const { mistakes, game, folder }: { mistakes: Mistakes; game: string; folder: string } = $props();

  const { trend, worst } = $derived(mistakes);
  const moves = $derived(trend.reduce((sum, period) => sum + period.moves, 0));
  const errors = $derived(trend.reduce((sum, period) => sum + period.mistakes, 0));
  const inaccuracies = $derived(trend.reduce((sum, period) => sum + period.inaccuracies, 0));
  const rates = $derived(trend.map((period, x) => ({ x, y: (100 * period.mistakes) / period.moves })));

  /** Only its position tells whether the solver can take a move. One that does not load just gets no button. */
  async function solvable({ table, hand, step }: Mistake): Promise<Position | undefined> {
    if (game !== "holdem" || !lobby.isMember) return undefined;
    const position = await fetchHand<Position>({ id: table, hand }, { ask: "position", step }).catch(
      () => undefined,
    );
    return position?.solver_spot ? position : undefined;
  }
</script>

<section class="stack">
  <h2>{t("Your mistakes", "你的失误")}</h2>
  {#if moves || worst.length}
    <div class="sheet">
      {#if moves}
        <div class="trend stack">
          <p>
            {t(
              `Moves reviewed: ${moves}. Mistakes and blunders: ${errors}. Inaccuracies: ${inaccuracies}.`,
              `已点评 ${moves} 步，其中较大失误 ${errors} 步，欠佳 ${inaccuracies} 步。`,
            )}
          </p>
          {#if trend.length > 1}
            <Chart
              label={t("Mistakes and blunders, as a share of your moves", "较大失误所占的比例")}
              lines={[{ points: rates }]}
              height={130}
              format={(rate) => `${formatAmount(rate)}%`}
              ends={formatSpan(trend)}
            />
          {/if}
        </div>
      {/if}
      <ol aria-label={t("The worst moves", "最大的失误")}>
        {#each worst as move (move)}
          <li>
            <a class="row grow" href="#{folder}/{move.table}/{move.hand}/{move.step}">
              <span class="grow small">
                <b class="grade {move.grade}">{move.verdict}</b>
                <span class="muted">−{move.loss}</span>
                <span class="position">
                  {move.position} <span class="time muted">{timeAgo(move.time)}</span>
                </span>
              </span>
              <span class="button">{t("Try again", "再试一次")}</span>
            </a>
            {#await solvable(move) then position}
              {#if position}<SolverButton open={() => openInSolver(Promise.resolve(position))} />{/if}
            {/await}
          </li>
        {/each}
      </ol>
    </div>
  {/if}
  <p class="muted small">
    {t(
      "Moves appear here once they are reviewed: press Review after a hand, or open one of the lobby's past games and press Review them all. Only you see them.",
      "点评过的决策才会出现在这里：打完一局后按“复盘”，或在大厅打开一场历史对局，按“全部点评”。只有你自己能看到。",
    )}
  </p>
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

  .trend {
    padding: 16px;
  }

  .trend + ol li,
  li + li {
    border-top: 1px solid var(--line);
  }

  li {
    display: flex;
    align-items: center;
  }

  li > :global(button) {
    margin: 0 8px 0 -4px;
  }

  a {
    padding: 8px 12px 8px 16px;
    outline-offset: -2px;
  }

  a:hover {
    background: var(--page);
  }

  b {
    font-weight: 600;
  }

  .position {
    display: block;
    overflow-wrap: anywhere;
  }

  .time {
    white-space: nowrap;
  }

  .button {
    padding: 0 12px;
    font-size: 0.875rem;
  }
</style>
