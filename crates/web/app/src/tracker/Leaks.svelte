<!-- Has the coach judge the filtered hands while it is on show, and ranks the kinds of spot by what they have cost. -->
<script lang="ts">
  import Notice from "../components/Notice.svelte";
  import LossBar from "../drill/LossBar.svelte";
  import type { Leak, Leaks } from "../generated/room";
  import { errorMessage, request } from "../room/api";
  import { plural } from "../room/format";
  import { t } from "../room/prefs.svelte";
  import { loadStored, saveStored } from "../room/storage";
  import { filterOf, trackerPath, type TrackerQuery } from "./address";
  import { importer } from "./importer.svelte";
  import NoHands from "./NoHands.svelte";
  import { count, countHands, signed } from "./words";

  const { query }: { query: TrackerQuery } = $props();

  const STORED_NAME = "leaksPaused";
  /** The room gives up on a request after two minutes. */
  const TIMEOUT_MS = 130_000;

  let leaks = $state.raw<Leaks>();
  let error = $state("");
  let tries = $state(0);
  let isPaused = $state(loadStored(STORED_NAME, false));

  const path = $derived(`/tracker/leaks?${filterOf(query)}`);
  const costly = $derived(leaks?.kinds.filter(({ errors }) => errors) ?? []);
  const errorFree = $derived(leaks?.kinds.filter(({ errors }) => !errors) ?? []);

  $effect(() => {
    void [tries, importer.revision];
    const run = new AbortController();
    error = "";
    review(isPaused, run.signal).catch((cause) => {
      if (!run.signal.aborted) error = errorMessage(cause);
    });
    return () => run.abort();
  });

  async function review(isLookingOnly: boolean, signal: AbortSignal): Promise<void> {
    leaks = await request<Leaks>(path, { signal });
    while (!isLookingOnly && leaks.judged < leaks.hands)
      leaks = await request<Leaks>(path, { method: "POST", signal, timeoutMs: TIMEOUT_MS });
  }

  function setPaused(paused: boolean): void {
    isPaused = paused;
    saveStored(STORED_NAME, paused);
  }

  function sampleOf({ errors, decisions }: Leak): string {
    return t(
      `${plural(errors, "error")} in ${plural(decisions, "decision")}`,
      `${count(decisions)} 次决策，${count(errors)} 次失误`,
    );
  }
</script>

<svelte:window ononline={() => error && tries++} />

{#snippet retry()}<button class="button primary" onclick={() => tries++}>
    {t("Try again", "重试")}
  </button>{/snippet}

{#if !leaks}
  <Notice {error}>{@render retry()}</Notice>
{:else if !leaks.hands}
  <NoHands {query} />
{:else}
  {const { hands, judged, pots, judged_pots } = $derived(leaks)}
  {const share = $derived(Math.floor((100 * judged_pots) / (pots || 1)))}
  <section class="state sheet">
    <div class="row">
      <h2 class="grow">
        {t(
          `${count(judged)} of ${countHands(hands)} judged`,
          `已点评 ${count(judged)} / ${countHands(hands)}`,
        )}
      </h2>
      {#if error}
        {@render retry()}
      {:else if judged < hands}
        <button class={["button", { primary: isPaused }]} onclick={() => setPaused(!isPaused)}>
          {isPaused ? t("Go on", "继续") : t("Pause", "暂停")}
        </button>
      {/if}
    </div>
    {#if judged < hands}
      <progress value={judged_pots} max={pots} aria-label={t("Share of the pots", "占底池总额的比例")}
      ></progress>
      <p class="muted small">
        {t(
          `They hold ${share}% of all that was in the pots. The coach takes the largest first, for as long as this is open, and keeps what it has judged.`,
          `它们占底池总额的 ${share}%。只要这个页面开着，教练就会从最大的底池开始点评，结果都会保存。`,
        )}
      </p>
    {/if}
    {#if error}<p class="bad" role="alert">{error}</p>{/if}
  </section>

  {#if costly.length}
    <div class="heading row">
      <h2 class="grow">{t("What costs most", "损失最多的类型")}</h2>
      <span class="muted small">{t("Lost, in big blinds", "损失（大盲）")}</span>
    </div>
    <ol class="sheet">
      {#each costly as leak (leak.key)}
        <li class="row">
          <a class="row grow" href="#{trackerPath(query, { view: 'hands', leak: leak.key, sort: 'errors' })}">
            <span class="grow">
              <b>{leak.name}</b><span class="sample muted small">{sampleOf(leak)}</span>
            </span>
            <span class="bar"><LossBar share={leak.loss / (costly[0]?.loss || 1)} /></span>
            <b class="loss">{signed(-leak.loss)}</b>
          </a>
          <a
            class="button"
            href="#/drill/holdem/{leak.key}"
            aria-label={t(`Drill: ${leak.name}`, `练习：${leak.name}`)}
          >
            {t("Drill", "练习")}
          </a>
        </li>
      {/each}
    </ol>
  {:else if judged === hands && !errorFree.length}
    <p class="muted">
      {t(
        "There is nothing to judge: this player had no choice, or their cards are unknown.",
        "没有可点评的决策：这位玩家没有选择，或者底牌未知。",
      )}
    </p>
  {/if}
  {#if errorFree.length}
    <p class="muted small">
      {t("No error found in: ", "没有发现失误的类型：")}{errorFree
        .map(({ name, decisions }) => t(`${name} (${count(decisions)})`, `${name}（${count(decisions)} 次）`))
        .join(t(", ", "、"))}
    </p>
  {/if}
  <p class="muted small">
    {t(
      "Each move is judged by what its player knew then, not by how the hand ended. A good move loses nothing.",
      "每一步都按当时已知的信息点评，与最后的输赢无关。正确的一步不计损失。",
    )}
  </p>
{/if}

<style>
  h2 {
    font-size: 1rem;
  }

  .state {
    display: grid;
    gap: 6px;
    padding: 12px 16px;
  }

  progress {
    width: 100%;
    accent-color: var(--link);
  }

  .heading {
    margin: 6px 0 -6px;
  }

  ol {
    overflow: hidden;
  }

  li {
    gap: 0;
    padding-right: 8px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li:hover {
    background: var(--page);
  }

  a.row {
    padding: 8px 12px 8px 16px;
    outline-offset: -2px;
  }

  li .button {
    padding: 0 12px;
    font-size: 0.875rem;
  }

  b {
    font-weight: 600;
  }

  .sample {
    display: block;
  }

  .bar {
    flex: 0 0 clamp(0px, 50vw - 180px, 520px);
  }

  .loss {
    min-width: 52px;
    text-align: right;
  }
</style>
