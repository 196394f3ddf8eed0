<!-- Reviews one seat's decisions in one hand, with a graph, the mistakes, and a second try at each. -->
<script lang="ts">
  import { untrack } from "svelte";

  import Chart from "../components/Chart.svelte";
  import DrillLink from "../drill/DrillLink.svelte";
  import { recordLosses } from "../drill/losses.svelte";
  import type { Judged, Replay, Review } from "../generated/room";
  import { fetchHand, type HandSource } from "../room/hands";
  import { t } from "../room/prefs.svelte";
  import SolverButton from "../solver/SolverButton.svelte";
  import { autoStart, Paginator } from "./paginator.svelte";
  import Progress from "./Progress.svelte";
  import Verdict from "./Verdict.svelte";

  interface Props {
    source: HandSource;
    replay: Replay;
    seat: number;
    /** The frame of the replay that is on screen. A step is an entry of the record, and a frame may span several. */
    frameIndex: number;
    /** The step that is being tried again. */
    retriedStep?: number;
    /** The step whose answer is shown. */
    revealedStep?: number;
    /** The step that the link named. Its move is visited once it has been judged. */
    linkedStep?: number;
    /** Shows the position in which a move was chosen. */
    visit: (move: Judged) => void;
    reveal: (move: Judged) => void;
    retry: (step: number) => void;
    /** Opens a move's position in the solver. */
    solve: (move: Judged) => void;
  }

  let {
    source,
    replay,
    seat = $bindable(),
    frameIndex,
    retriedStep,
    revealedStep,
    linkedStep,
    visit,
    reveal,
    retry,
    solve,
  }: Props = $props();

  const GRADES = ["good", "inaccuracy", "mistake", "blunder"];
  const SHARES: [string, number][] = [
    ["0%", 0],
    ["50%", 0.5],
    ["100%", 1],
  ];
  const MAX_LISTED = 200;
  /** The mildest grade that is listed, as an index into `GRADES`. */
  let minGrade = $state(1);

  const pages = $derived.by(() => {
    // Reading `seat` here, and not in the callback, makes a new paginator whenever the seat changes.
    const chosen = seat;
    return new Paginator(async (step, signal) => {
      const page = await fetchHand<Review>(source, { ask: "review", seat: chosen, step }, signal);
      recordLosses(source, page.own_losses);
      return page;
    });
  });
  const judged = $derived(pages.all.flatMap((page) => page.judged));
  const listed = $derived(judged.filter((move) => GRADES.indexOf(move.grade) >= minGrade));
  const hasLosses = $derived(pages.all.some((page) => page.own_losses.some(({ loss }) => loss > 0)));
  const byGrade = $derived(
    GRADES.map((grade) => judged.filter((move) => move.grade === grade)).filter((moves) => moves.length),
  );

  autoStart(() => pages);

  let hasVisitedLink = false;
  $effect(() => {
    const move = judged.find(({ step }) => step === linkedStep);
    if (!move || hasVisitedLink) return;
    hasVisitedLink = true;
    untrack(() => visit(move));
  });

  function visitPoint(point: number): void {
    const move = judged[point];
    if (move) visit(move);
  }
</script>

<div class="review stack">
  <div class="row">
    {#if replay.seats.length > 1}
      <select class="grow" bind:value={seat} aria-label={t("Whose moves", "点评谁")}>
        {#each replay.seats as { name }, seat (seat)}<option value={seat}>{name}</option>{/each}
      </select>
    {/if}
    <select class="grow" bind:value={minGrade} aria-label={t("Which moves", "显示哪些")}>
      <option value={0}>{t("All moves", "全部")}</option>
      <option value={1}>{t("All errors", "所有失误")}</option>
      <option value={2}>{t("Large errors", "较大失误")}</option>
    </select>
  </div>
  <Progress done={pages.last?.progress ?? 0} running={pages.running} start={pages.start} stop={pages.stop} />
  {#if pages.last && judged.length > 1}
    <Chart
      label={pages.last.prospects[0]}
      lines={[{ points: judged.map(({ prospects, grade }, x) => ({ x, y: prospects, grade })) }]}
      height={96}
      levels={pages.last.prospects[1] ? SHARES : undefined}
      current={judged.findLastIndex((move) => move.step <= (replay.steps[frameIndex] ?? 0))}
      choose={visitPoint}
    />
  {/if}
  <p class="counts">
    {#each byGrade as moves (moves[0]?.grade)}<span>
        <b class="grade {moves[0]?.grade}">{moves[0]?.verdict}</b>
        {moves.length}
      </span>{/each}
  </p>
  <ol>
    {#each listed.slice(0, MAX_LISTED) as move (move.step)}
      <li class={{ current: move.step === (retriedStep ?? replay.steps[frameIndex]) }}>
        <div class="judged">
          <button class="move" onclick={() => visit(move)}>
            <Verdict judged={move} showsAnswer={revealedStep === move.step} />
          </button>
          {#if move.has_solver_spot}<SolverButton open={() => solve(move)} />{/if}
        </div>
        {#if move.grade !== "good"}
          <div class="row">
            <button class="button" onclick={() => retry(move.step)}>{t("Try again", "再试一次")}</button>
            {#if revealedStep !== move.step}<button class="button quiet" onclick={() => reveal(move)}>
                {t("Show the answer", "看答案")}
              </button>{/if}
          </div>
        {/if}
      </li>
    {:else}
      <!-- An empty list means something only once the last page has arrived. -->
      {#if pages.last?.next === null}
        <li class="muted">
          {judged.length
            ? t("No such move. Well played.", "没有这样的失误，打得不错。")
            : t(
                "There is nothing to judge: this seat had no choice, or its cards are unknown.",
                "没有可点评的决策：这个座位没有选择，或者它的牌未知。",
              )}
        </li>
      {/if}
    {/each}
  </ol>
  {#if listed.length > MAX_LISTED}<p class="muted">
      {t(`The first ${MAX_LISTED} are listed.`, `只列出前 ${MAX_LISTED} 条。`)}
    </p>{/if}
  {#if hasLosses}<DrillLink />{/if}
  <p class="muted">
    {t(
      "Each move is judged by what its player knew then, not by how the hand ended.",
      "每一步都按当时已知的信息点评，与最后的输赢无关。",
    )}
  </p>
</div>

<style>
  .review {
    flex: 1;
    gap: 10px;
    align-content: start;
    min-height: 0;
    padding: 10px 14px 14px;
    overflow: auto;
    font-size: var(--small);
  }

  .row {
    flex-wrap: wrap;
    gap: 4px 8px;
  }

  select {
    flex-basis: 120px;
  }

  .counts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
  }

  li {
    margin: 0 -14px;
    padding: 8px 14px;
    border-top: 1px solid var(--line);
  }

  .current {
    box-shadow: inset 3px 0 var(--link);
  }

  .judged {
    display: flex;
    gap: 8px;
    align-items: start;
  }

  .move {
    flex: 1;
    min-width: 0;
  }

  li .button {
    margin-top: 4px;
    padding: 0 10px;
  }

  @media (pointer: fine) {
    li .button {
      min-height: 32px;
    }
  }
</style>
