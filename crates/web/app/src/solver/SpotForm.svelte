<!-- The spot to solve, with the memory that it needs. -->
<script lang="ts">
  import Field from "../components/Field.svelte";
  import type { SpotNeeds } from "../generated/room";
  import { errorMessage, request } from "../room/api";
  import { pickFile } from "../room/disk";
  import { acceptDroppedFiles } from "../room/drops.svelte";
  import { lobby } from "../room/lobby.svelte";
  import { prefs, t } from "../room/prefs.svelte";
  import { showError, showUntilHidden } from "../room/toasts.svelte";
  import BoardField from "./BoardField.svelte";
  import { formatMemory } from "./figures";
  import Locks from "./Locks.svelte";
  import MoreOptions from "./MoreOptions.svelte";
  import { workedFlop } from "./presets";
  import RangeEditor from "./RangeEditor.svelte";
  import type { Study } from "./study.svelte";
  import { playerName } from "./words";

  const { study }: { study: Study } = $props();

  const TYPING_MS = 400;

  let needs = $state.raw<SpotNeeds>();
  let error = $state("");
  let isMeasuring = $state(true);
  let isStarting = $state(false);

  const form = $derived(study.form);
  const problem = $derived(error || (needs?.refusal ? errorMessage(needs.refusal) : ""));

  $effect(() => {
    // A refusal is worded by the room, so it is asked again in another language.
    void prefs.lang;
    const body = $state.snapshot(form);
    let isLatest = true;
    const show = (answer: SpotNeeds | undefined, cause = ""): void => {
      if (!isLatest) return;
      needs = answer;
      error = cause;
      isMeasuring = false;
    };
    const measure = (): Promise<void> =>
      request<SpotNeeds>("/solver/needs", { body }).then(show, (cause) =>
        show(undefined, errorMessage(cause)),
      );
    isMeasuring = true;
    const timer = setTimeout(measure, TYPING_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  });

  acceptDroppedFiles((file) => {
    const isTaken = lobby.isOwner && file.name.endsWith(".solution");
    if (isTaken) open(file);
    return isTaken;
  });

  async function solve(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isStarting) return;
    isStarting = true;
    await study.start($state.snapshot(form)).catch((cause) => (error = errorMessage(cause)));
    isStarting = false;
  }

  function open(file: File): void {
    const hide = showUntilHidden(t(`Opening ${file.name}…`, `正在打开 ${file.name}…`));
    study.open(file).catch(showError).finally(hide);
  }
</script>

<form onsubmit={solve}>
  <div class="ranges">
    <RangeEditor title={playerName(0)} bind:text={form.ranges[0]} />
    <RangeEditor title={playerName(1)} bind:text={form.ranges[1]} />
  </div>

  <div class="side">
    <section class="table sheet stack" aria-label={t("Board, stakes and sizes", "公共牌、筹码与尺度")}>
      <BoardField bind:board={form.board} />
      <Field label={t("Pot", "底池")}><input inputmode="decimal" required bind:value={form.pot} /></Field>
      <Field label={t("Effective stack", "有效筹码")}>
        <input inputmode="decimal" required bind:value={form.stack} />
      </Field>
      <Field label={t("Bets", "下注尺度")} help={t("33%, 75% or geo", "如 33%, 75% 或 geo")}>
        <input autocapitalize="off" placeholder="33%, 75%, 150%" bind:value={form.bets} />
      </Field>
      <Field label={t("Raises", "加注尺度")} help={t("60%, 2.5x or none", "如 60%、2.5x 或 none")}>
        <input autocapitalize="off" placeholder="100%" bind:value={form.raises} />
      </Field>
      <p class="muted small">
        {t("Sizes are shares of the pot. All-in is always offered.", "尺度按底池的比例计，全下总是可选。")}
      </p>
      <MoreOptions bind:form={study.form} />
      <Locks locks={form.locks} change={(locks) => (form.locks = locks)} />
    </section>

    <div class="start">
      <div class="row">
        <p class={["grow small", { muted: isMeasuring }]} role="status">
          {#if needs}
            <b>{t(`Needs ${formatMemory(needs.bytes)}`, `需要 ${formatMemory(needs.bytes)} 内存`)}</b>
            <span class="muted">
              {t(
                `of the ${formatMemory(needs.limit)} you may use`,
                `你最多可用 ${formatMemory(needs.limit)}`,
              )}
            </span>
          {:else if isMeasuring}
            {t("Measuring the tree…", "正在估算博弈树…")}
          {/if}
        </p>
        <button class="button primary" disabled={isStarting}>{t("Solve", "求解")}</button>
      </div>
      {#if problem}<p class="bad small" role="alert">{problem}</p>{/if}
    </div>

    <div class="others">
      <button type="button" class="button quiet" onclick={() => (study.form = workedFlop())}>
        {t("Reset to the example", "恢复示例")}
      </button>
      {#if lobby.isOwner}
        <button type="button" class="button quiet" onclick={() => pickFile(open)}>
          {t("Open a solution", "打开求解结果")}
        </button>
      {/if}
    </div>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 330px;
    gap: 20px;
    align-items: start;
  }

  .ranges {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
    gap: 20px;
  }

  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  .table {
    gap: 8px;
    padding: 14px;
  }

  .start {
    position: sticky;
    bottom: 0;
    display: grid;
    gap: 4px;
    padding: 8px 0 max(8px, env(safe-area-inset-bottom));
    background: var(--page);
    overflow-wrap: anywhere;
  }

  .start b {
    display: block;
    font-size: 0.9375rem;
    font-weight: 600;
  }

  .start .button {
    min-width: 140px;
    min-height: 44px;
  }

  .others {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: var(--small);
  }

  .others .button {
    padding: 0 8px;
  }

  /* In one column the board comes first, and the button stays in view all the way down. */
  @media (width < 740px) {
    form {
      display: flex;
      flex-direction: column;
      align-items: stretch;
    }

    .side {
      display: contents;
    }

    .table {
      order: -1;
    }

    .start {
      order: 1;
      margin-top: -12px;
      box-shadow: 0 -1px var(--line);
    }

    .others {
      margin-top: -12px;
    }
  }
</style>
