<!-- A file's hands by what each gave up, with the player's habits and results. -->
<script lang="ts" module>
  import type { Digests } from "../generated/room";
  import { Pages } from "./pages.svelte";

  /** Going to a hand makes the page anew, and the work is kept across that. */
  let kept: { file?: File; player?: string; pages: Pages<Digests> } | undefined;
</script>

<script lang="ts">
  import { untrack } from "svelte";

  import { t } from "../room/prefs.svelte";
  import { go } from "../room/route.svelte";
  import { figure, signed } from "../room/words";
  import Graph from "./Graph.svelte";
  import Progress from "./Progress.svelte";
  import { type Source, study } from "./study";

  const { source, total, player }: { source: Source; total: number; player?: string } = $props();

  const MOST_LISTED = 100;
  const pages = $derived.by(() => {
    const [file, name] = [source.file, player];
    if (!kept || kept.file !== file || kept.player !== name) {
      kept = {
        file,
        player: name,
        pages: new Pages((hand = 1) => study({ file, hand }, { ask: "digests", player: name })),
      };
    }
    return kept.pages;
  });
  const hands = $derived(pages.all.flatMap((page) => page.hands));
  const units = $derived(pages.all.find((page) => page.hands.length));
  const round = (value: number): number => Math.round(100 * value) / 100;
  const running = $derived.by(() => {
    let sum = 0;
    return hands.map(({ result, grade }) => ({ value: (sum += result), grade }));
  });

  $effect(() => {
    const { start, stop } = pages;
    untrack(() => void start());
    return stop;
  });
</script>

<div class="sitting stack">
  <Progress
    done={pages.last?.next === null ? 1 : ((pages.last?.next ?? 1) - 1) / total}
    running={pages.running}
    start={pages.start}
    stop={pages.stop}
  />
  {#if hands[0] && units}
    <dl>
      <div>
        <dt>{hands[0].player}</dt>
        <dd>{t(`${hands.length} hands`, `${hands.length} 局`)}</dd>
      </div>
      {#each hands[0].habits as [name], at (name)}
        <div>
          <dt>{name}</dt>
          <dd>{Math.round((100 * hands.filter((hand) => hand.habits[at]?.[1]).length) / hands.length)}%</dd>
        </div>
      {/each}
      <div>
        <dt>{t("Result", "成绩")}</dt>
        <dd>{signed(round(running.at(-1)?.value ?? 0))} {units.result_unit}</dd>
      </div>
    </dl>
    <Graph
      label={t("Running result", "累计成绩")}
      points={running}
      current={hands.findIndex(({ hand }) => hand === source.hand)}
      choose={(point) => go(`/file/${hands[point]?.hand}`)}
    />
    <div>
      <p class="row muted">
        <span class="grow">{t("By expected loss", "按期望损失排序")}</span>{units.loss_unit}
      </p>
      {#each hands
        .toSorted((one, other) => other.loss - one.loss)
        .slice(0, MOST_LISTED) as { hand, caption, result, loss, grade } (hand)}
        <a class="row" href="#/file/{hand}" aria-current={hand === source.hand}>
          <span class="muted">#{hand}</span><span class="grow clip">{caption}</span><span class="muted">
            {signed(round(result))}
          </span><b class="grade {grade}">{figure(-round(loss) || 0)}</b>
        </a>
      {/each}
    </div>
  {/if}
</div>

<style>
  .sitting {
    flex: 1;
    align-content: start;
    min-height: 0;
    padding: 10px 14px 14px;
    overflow: auto;
    font-size: var(--small);
  }

  dl div {
    display: flex;
    gap: 12px;
    justify-content: space-between;
  }

  a {
    margin: 0 -14px;
    padding: 8px 14px;
    border-top: 1px solid var(--line);
    outline-offset: -2px;
  }

  a:hover,
  [aria-current="true"] {
    box-shadow: inset 3px 0 var(--link);
  }

  b {
    min-width: 44px;
    text-align: right;
  }
</style>
