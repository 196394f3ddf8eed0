<!-- Each statistic with its meaning and its sample. It leads to the hands in which it was done. -->
<script lang="ts">
  import type { Figures, StatWords } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import { ANY_PLAY, trackerPath, type TrackerQuery } from "./address";
  import { FEW_CHANCES, isRough, rate, sampleSize } from "./words";

  const { query, stats, total }: { query: TrackerQuery; stats: StatWords[]; total: Figures } = $props();
</script>

<section class="sheet" aria-label={t("Statistics", "数据")}>
  <ul>
    {#each stats as { key, name, meaning } (key)}
      {const sample = $derived(total.samples[key])}
      <li>
        <a
          class="row"
          href="#{trackerPath(query, { ...ANY_PLAY, view: 'hands', [sample?.times ? 'did' : 'could']: key })}"
        >
          <span class="grow"><b>{name}</b><small>{meaning}</small></span>
          <span class="figure">
            <b class={{ rough: isRough(sample) }}>{rate(sample)}</b><small>{sampleSize(sample)}</small>
          </span>
        </a>
      </li>
    {/each}
  </ul>
  <p class="row muted">
    <small class="grow">
      {t(`~ is rough: under ${FEW_CHANCES} chances.`, `~ 表示机会不足 ${FEW_CHANCES} 次，仅供参考。`)}
    </small>
    {#if total.aggression_factor !== null}
      <small title={t("Bets and raises for each call, after the flop", "翻后下注和加注的次数除以跟注次数")}>
        {t("Aggression factor", "激进系数")}
        {total.aggression_factor.toFixed(1)}
      </small>
    {/if}
  </p>
</section>

<style>
  section {
    overflow: hidden;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
  }

  li {
    box-shadow:
      1px 0 var(--line),
      0 1px var(--line);
  }

  a {
    height: 100%;
    min-height: 46px;
    padding: 4px 16px;
    outline-offset: -2px;
    line-height: 1.25;
  }

  a:hover {
    background: var(--page);
  }

  b {
    font-weight: 600;
  }

  .rough {
    color: var(--muted);
    font-weight: 400;
  }

  small {
    display: block;
    color: var(--muted);
    font-size: 0.75rem;
  }

  .figure {
    flex: none;
    text-align: right;
  }

  p {
    padding: 8px 16px;
  }
</style>
