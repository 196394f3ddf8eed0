<!-- A dialog that leads through a game's lesson. At a table, that table's own rules follow as its last page. -->
<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import TableRules from "../components/TableRules.svelte";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import { stepsOf, type TaughtGame } from ".";
  import StepView from "./StepView.svelte";

  const { game, rules, close }: { game: TaughtGame; rules?: string; close: () => void } = $props();

  let current = $state(0);

  const name = $derived(lobby.game(game)?.name ?? "");
  const steps = $derived(stepsOf(game));
  const titles = $derived([
    ...steps.map((step) => step.title),
    ...(rules ? [t("Rules at this table", "本桌规则")] : []),
  ]);
  const step = $derived(steps[current]);
  const isLast = $derived(current === titles.length - 1);

  function turnTo(wanted: number): void {
    current = Math.max(0, Math.min(titles.length - 1, wanted));
  }

  function onKeydown({ key, target, altKey, metaKey }: KeyboardEvent): void {
    // The list of steps and the browser's history have their own uses for these keys.
    if (target instanceof HTMLSelectElement || altKey || metaKey) return;
    if (key === "ArrowLeft") turnTo(current - 1);
    if (key === "ArrowRight") turnTo(current + 1);
  }

  /** Each step is read from its top, however far the one before was scrolled. */
  function scrollToTop(page: HTMLElement): void {
    page.closest("dialog > *")?.scrollTo(0, 0);
  }
</script>

<svelte:window onkeydown={onKeydown} />

<Dialog title={t(`How to play ${name}`, `${name}玩法`)} width={1120} height={700} {close}>
  <div class="lesson">
    <nav aria-label={t("Steps", "目录")}>
      {#each titles as title, index (index)}
        <button aria-current={index === current ? "step" : undefined} onclick={() => turnTo(index)}>
          <span class="number">{index + 1}</span>{title}
        </button>
      {/each}
    </nav>
    <div class="page" aria-live="polite">
      {#key current}
        <article {@attach scrollToTop}>
          {#if step}
            <StepView {step} />
          {:else}
            <div class="stack rules">
              <h3>{titles[current]}</h3>
              <TableRules rules={rules ?? ""} />
            </div>
          {/if}
        </article>
      {/key}
    </div>
  </div>
  {#snippet footer()}
    <button class="button turn" disabled={current === 0} onclick={() => turnTo(current - 1)}>
      {t("Back", "上一页")}
    </button>
    <select aria-label={t("Steps", "目录")} bind:value={current}>
      {#each titles as title, index (index)}
        <option value={index}>{index + 1}/{titles.length} {title}</option>
      {/each}
    </select>
    <button class="button primary turn" onclick={() => (isLast ? close() : turnTo(current + 1))}>
      {isLast ? t("Done", "完成") : t("Next", "下一页")}
    </button>
  {/snippet}
</Dialog>

<style>
  .lesson {
    display: flex;
    gap: 20px;
    align-items: start;
  }

  nav {
    position: sticky;
    top: 0;
    display: none;
    flex: 0 0 206px;
    margin-left: -8px;
  }

  nav button {
    display: flex;
    gap: 10px;
    align-items: center;
    width: 100%;
    min-height: 44px;
    padding: 0 8px;
    border-radius: var(--radius);
    outline-offset: -2px;
    color: var(--muted);
    line-height: 1.2;
    text-align: left;
  }

  nav button:hover,
  nav [aria-current] {
    background: var(--page);
    color: var(--text);
  }

  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    background: var(--sunken);
    font-size: var(--small);
    font-weight: 600;
  }

  [aria-current] .number {
    background: var(--link);
    color: var(--surface);
  }

  .page {
    flex: 1;
    min-width: 0;
    container-type: inline-size;
  }

  article {
    animation: appear 180ms;
  }

  .rules {
    max-width: 680px;
  }

  h3 {
    font-size: 1.25rem;
  }

  select {
    flex: 1 1 0;
    max-width: 280px;
  }

  .turn {
    width: 72px;
    padding: 0;
  }

  @media (width >= 1040px) and (height >= 500px) {
    nav {
      display: block;
    }

    select {
      display: none;
    }

    .turn {
      width: 104px;
    }
  }
</style>
