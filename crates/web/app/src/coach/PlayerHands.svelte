<!-- One player's statistics over many hands, and their hands in order of expected loss. -->
<script lang="ts">
  import Chart from "../components/Chart.svelte";
  import type { Digest } from "../generated/room";
  import { formatAmount, formatSigned, plural } from "../room/format";
  import { groupBy } from "../room/groups";
  import { t } from "../room/prefs.svelte";

  interface Props {
    /** A hand in which the player held several seats is here once for each. */
    hands: Digest[];
    /** The path to which a hand's number is appended. */
    folder: string;
    current?: { hand: number; seat: number };
    visit: (hand: number, seat: number) => void;
  }

  const { hands, folder, current, visit }: Props = $props();

  const MAX_LISTED = 100;
  const round = (value: number): number => Math.round(100 * value) / 100;
  const isCurrent = ({ hand, seat }: Digest): boolean => hand === current?.hand && seat === current.seat;

  const handCount = $derived(new Set(hands.map(({ hand }) => hand)).size);
  const scored = $derived(hands.filter(({ result }) => result !== null));
  const runningTotal = $derived.by(() => {
    let sum = 0;
    return scored.map(({ result, grade }, x) => ({ x, y: (sum += result ?? 0), grade }));
  });
  /** A habit's rate is over the hands that gave a chance to show it. */
  const habits = $derived(
    groupBy(
      hands.flatMap((hand) => hand.habits),
      ([name]) => name,
    ),
  );
  const listed = $derived(hands.toSorted((one, other) => other.loss - one.loss).slice(0, MAX_LISTED));

  function open(digest: Digest | undefined, event?: Event): void {
    event?.preventDefault();
    if (digest) visit(digest.hand, digest.seat);
  }
</script>

<dl>
  <div>
    <dt class="clip">{[hands[0]?.player, hands[0]?.category].filter(Boolean).join(" · ")}</dt>
    <dd>
      {handCount === hands.length
        ? t(plural(handCount, "hand"), `${handCount} 局`)
        : t(
            `${hands.length} seats in ${plural(handCount, "hand")}`,
            `${handCount} 局，${hands.length} 个座位`,
          )}
    </dd>
  </div>
  {#each habits as [name, chances] (name)}
    <div>
      <dt>{name}</dt>
      <dd>{Math.round((100 * chances.filter(([, shown]) => shown).length) / chances.length)}%</dd>
    </div>
  {/each}
  {#if scored.length}
    <div>
      <dt>{t("Result", "成绩")}</dt>
      <dd>{formatSigned(round(runningTotal.at(-1)?.y ?? 0))} {hands[0]?.result_unit}</dd>
    </div>
  {/if}
  {#if scored.length < hands.length}
    <div>
      <dt>{t("With no result", "没有结果")}</dt>
      <dd>{hands.length - scored.length}</dd>
    </div>
  {/if}
</dl>
{#if scored.length}
  <Chart
    label={t("Running result", "累计成绩")}
    lines={[{ points: runningTotal }]}
    height={110}
    current={scored.findIndex(isCurrent)}
    choose={(point) => open(scored[point])}
  />
{/if}
<div>
  <p class="row muted">
    <span class="grow">{t("By expected loss", "按期望损失排序")}</span>{hands[0]?.loss_unit}
  </p>
  {#each listed as digest (digest)}
    {const { hand, caption, result, loss, grade } = digest}
    <a
      class="row"
      href="#{folder}/{hand}"
      aria-current={isCurrent(digest)}
      onclick={(event) => open(digest, event)}
    >
      <span class="muted">#{hand}</span><span class="grow clip">{caption}</span><span class="muted">
        {result === null ? "–" : formatSigned(round(result))}
      </span><b class="grade {grade}">{formatAmount(-round(loss) || 0)}</b>
    </a>
  {/each}
</div>

<style>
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

  @media (pointer: coarse) {
    a {
      min-height: 44px;
    }
  }

  b {
    min-width: 44px;
    text-align: right;
  }
</style>
