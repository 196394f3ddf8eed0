<!-- The coach at a live table, in a tab or in a window: its switches, the verdict on the last move, and its panels. -->
<script lang="ts">
  import PictureInPicture2 from "@lucide/svelte/icons/picture-in-picture-2";

  import Blocks from "../components/Blocks.svelte";
  import DrillLink from "../drill/DrillLink.svelte";
  import { prefs, t } from "../room/prefs.svelte";
  import { navigate } from "../room/route.svelte";
  import { transport } from "../room/transport";
  import SolverButton from "../solver/SolverButton.svelte";
  import { type CoachView, coachSwitches, setCoachSwitches } from "./advisor.svelte";
  import { drill } from "./drill.svelte";
  import Verdict from "./Verdict.svelte";

  // `float` moves the coach to a window of its own, where that is possible.
  const { view, float }: { view: CoachView; float?: (event: MouseEvent) => void } = $props();

  const enabled = $derived(coachSwitches(view.game));
  const panels = $derived(view.coaching?.panels ?? []);
  const decisions = $derived(drill.right + drill.wrong);

  function setExpanded(key: string, isOpen: boolean): void {
    const others = prefs.folded.filter((other) => other !== key);
    prefs.folded = isOpen ? others : [...others, key];
  }
</script>

<div class="coach">
  {#if !view.isAllowed}
    <p class="muted">
      {t(
        "With other people at the table, the coach is off unless the host allows it in the table's settings. Every hand can still be reviewed afterwards.",
        "与其他人同桌时，教练默认关闭，桌主可以在牌桌设置里开放。每一局结束后仍然可以复盘点评。",
      )}
    </p>
  {:else}
    <div class="row switches">
      <label>
        <input
          type="checkbox"
          checked={enabled.coach}
          onchange={(event) => setCoachSwitches(view.game, { coach: event.currentTarget.checked })}
        />{t("Coach", "教练")}
      </label>
      <label class="grow">
        <input
          type="checkbox"
          checked={enabled.advice}
          disabled={!enabled.coach}
          onchange={(event) => setCoachSwitches(view.game, { advice: event.currentTarget.checked })}
        />{t("Advice", "建议")}
      </label>
      {#if enabled.coach && view.coaching?.has_styles}
        <div class="styles" role="group" aria-label={t("Style", "风格")}>
          <button aria-pressed={prefs.style === "concise"} onclick={() => (prefs.style = "concise")}>
            {t("Concise", "简洁")}
          </button>
          <button aria-pressed={prefs.style === "gto"} onclick={() => (prefs.style = "gto")}>GTO</button>
        </div>
      {/if}
      {#if float}
        {const label = $derived(t("Move the coach to its own window", "把教练移到独立窗口"))}
        <button class="button icon quiet float" title={label} aria-label={label} onclick={float}>
          <PictureInPicture2 size={18} />
        </button>
      {/if}
    </div>
    {#if !enabled.coach}
      <p class="muted">
        {t(
          "The coach explains each position, and sees only what you see.",
          "教练会讲解每个局面，而且只看得到你看得到的信息。",
        )}
      </p>
    {:else}
      {#if view.game === "blackjack" && decisions}
        <p class="row score">
          <span class="grow">
            {t(
              `${Math.round((100 * drill.right) / decisions)}% right, of ${decisions}`,
              `${decisions} 次决策，正确率 ${Math.round((100 * drill.right) / decisions)}%`,
            )}
          </span>
          {#if drill.weak.length && !transport.open}<a class="button" href="#/drill">
              {t(`Drill ${drill.weak.length}`, `练习错题（${drill.weak.length}）`)}
            </a>{/if}
        </p>
      {/if}
      {#if view.correction}<div class="part"><Verdict judged={view.correction} /></div>{/if}
      {#each panels as { key, title, blocks } (key)}
        {#if key === "concept"}{@render lastHand()}{/if}
        <details
          class="part"
          open={!prefs.folded.includes(key)}
          ontoggle={(event) => setExpanded(key, event.currentTarget.open)}
        >
          <summary>
            {title}
            {#if key === "advice" && !view.isCurrent}<span class="muted">{t("· earlier", "· 上一步")}</span>
            {:else if key === "advice" && view.isSolving}<span class="muted solving">
                {t("· still solving…", "· 仍在求解…")}
              </span>{/if}
          </summary>
          <Blocks {blocks} />
        </details>
      {/each}
    {/if}
  {/if}
</div>

{#snippet lastHand()}
  <details class="part" open>
    <summary>{t("Last hand", "上一手复盘")}</summary>
    <div class="moves">
      {#each view.lastHand?.judged ?? [] as judged (judged.step)}
        <div class="row">
          <div class="grow"><Verdict {judged} /></div>
          {#if judged.has_solver_spot}
            <SolverButton open={() => navigate(`/solver/${view.id}/${view.lastHand?.hand}/${judged.step}`)} />
          {/if}
        </div>
      {/each}
      {#if view.lastHand?.isJudging}<p class="muted solving">{t("Judging…", "正在点评…")}</p>
      {:else if !view.lastHand?.judged.length}<p class="muted">
          {t("Your decisions are judged here when a hand ends.", "每手结束后，这里会点评你的决策。")}
        </p>{/if}
      {#if view.game === "holdem"}<DrillLink />{/if}
    </div>
  </details>
{/snippet}

<style>
  .coach {
    flex: 1;
    min-height: 0;
    padding: 8px 14px 14px;
    overflow: auto;
    font-size: var(--small);
  }

  .switches {
    gap: 10px;
    min-height: 36px;
    margin-bottom: 4px;
    white-space: nowrap;
  }

  label {
    display: flex;
    gap: 6px;
    align-items: center;
    align-self: stretch;
  }

  input {
    width: 18px;
    height: 18px;
    min-height: 0;
    margin: 0;
    accent-color: var(--link);
  }

  .styles {
    display: flex;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .styles button {
    padding: 5px 7px;
    border-radius: 6px;
  }

  .styles [aria-pressed="true"] {
    background: var(--surface);
    box-shadow: var(--shadow);
    font-weight: 600;
  }

  .float {
    margin: -4px -12px -4px -8px;
  }

  .score {
    margin-bottom: 8px;
  }

  .part {
    padding: 8px 0;
    border-top: 1px solid var(--line);
  }

  summary {
    font-size: 0.875rem;
    font-weight: 600;
    cursor: pointer;
  }

  summary span {
    font-weight: 400;
  }

  [open] summary {
    margin-bottom: 6px;
  }

  .moves {
    display: grid;
    gap: 8px;
  }

  .moves .row {
    align-items: start;
  }
</style>
