<!-- The report of a match or an exam, with links to the replays of a match's games. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";

  import Report from "../components/Report.svelte";
  import type { MatchReport } from "../generated/room";
  import { request } from "../room/api";
  import { download } from "../room/disk";
  import { Fetched } from "../room/fetched.svelte";
  import { formatSigned, plural } from "../room/format";
  import { t } from "../room/prefs.svelte";
  import { showError } from "../room/toasts.svelte";
  import Page from "./Page.svelte";

  const { id, skip }: { id: string; skip: number } = $props();

  /** A match that may still be running is polled at this interval. */
  const POLL_MS = 5000;
  const fetched = new Fetched(() => request<MatchReport>(`/matches/${id}?skip=${skip}`));
  const { value: report, error, isLoading } = $derived(fetched);

  $effect(() => {
    if (isLoading || error || report?.is_over) return;
    const timer = setTimeout(fetched.retry, POLL_MS);
    return () => clearTimeout(timer);
  });

  function save(format: string): void {
    download(`/matches/${id}/report/${format}`, "", `report.${format}`).catch(showError);
  }
</script>

<Page title={report?.title ?? t("Match", "比赛")} width={900}>
  {#if error}<p class="sheet problem" role="alert">{error}</p>{/if}
  {#if report}
    <Report html={report.html} css={report.css} />
    {#if !report.is_exam}
      <section class="sheet">
        <h2>{t("Games", "对局")}</h2>
        <ol>
          {#each report.deals as deal (deal.number)}
            <li>
              <span class="muted small">
                {t(`Deal ${deal.number}`, `第 ${deal.number} 副`)}
                {#if deal.fallbacks}<span class="fallbacks bad">
                    {t(plural(deal.fallbacks, "fallback"), `代打 ${deal.fallbacks} 步`)}
                  </span>{/if}
              </span>
              <div class="games">
                {#each deal.games as sides, index (index)}
                  <a
                    class="game"
                    href={deal.has_record ? `#/match/${id}/${skip}/${deal.number}/${index + 1}` : undefined}
                  >
                    {#each sides as [name, score] (name)}
                      <span class="clip">{name}</span>
                      <b class={{ good: score > 0, bad: score < 0 }}>{formatSigned(score)}</b>
                    {/each}
                  </a>
                {/each}
              </div>
            </li>
          {:else}
            <li class="muted">{t("None of these deals is finished.", "这些牌局还没有打完。")}</li>
          {/each}
        </ol>
        {#if report.earlier !== null || report.later !== null}
          <div class="row">
            {#if report.earlier !== null}<a class="button" href="#/match/{id}/{report.earlier}">
                {t("Earlier deals", "上一页")}
              </a>{/if}
            <span class="grow"></span>
            {#if report.later !== null}<a class="button" href="#/match/{id}/{report.later}">
                {t("Later deals", "下一页")}
              </a>{/if}
          </div>
        {/if}
      </section>
    {/if}
    <div class="files row">
      {#each ["html", "csv", "json"] as format (format)}
        <button class="button" onclick={() => save(format)}>
          <Download size={18} />{format.toUpperCase()}
        </button>
      {/each}
      <span class="muted small">{report.folder}</span>
    </div>
  {/if}
</Page>

<style>
  section,
  .problem {
    padding: 16px clamp(14px, 3vw, 22px);
  }

  h2 {
    font-size: var(--large);
  }

  li {
    display: grid;
    grid-template-columns: 88px minmax(0, 1fr);
    gap: 4px 8px;
    align-items: center;
    padding: 8px 0;
  }

  li.muted,
  .fallbacks {
    display: block;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(140px, 30%), 1fr));
    gap: 6px;
  }

  .game {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 8px;
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--page);
    font-size: 0.875rem;
    text-align: left;
  }

  .game[href]:hover {
    box-shadow: 0 0 0 1px var(--link);
  }

  b {
    font-weight: 600;
    text-align: right;
  }

  .files {
    flex-wrap: wrap;
    overflow-wrap: anywhere;
  }

  @media (width < 640px) {
    li {
      grid-template-columns: minmax(0, 1fr);
    }

    .fallbacks {
      display: inline;
      margin-left: 6px;
    }
  }
</style>
