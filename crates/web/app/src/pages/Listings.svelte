<!-- The open tables, or the past games. -->
<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import X from "@lucide/svelte/icons/x";

  import type { Listing } from "../generated/room";
  import Confirm from "../parts/Confirm.svelte";
  import { ask, pickFile } from "../room/api";
  import { lobby } from "../room/lobby.svelte";
  import { prefs, signed, t } from "../room/prefs.svelte";
  import { openFile } from "../room/route.svelte";
  import { complain } from "../room/toasts.svelte";

  const { past }: { past: boolean } = $props();

  const STEP = 6;
  let rows = $state.raw<Listing[]>();
  let shown = $state(STEP);
  let closing = $state<Listing>();

  async function load(before: Listing[]): Promise<void> {
    rows = [...before, ...(await ask<Listing[]>(`${past ? "/hands" : "/tables"}?skip=${before.length}`))];
  }

  function more(): void {
    shown += 2 * STEP;
    if (rows && rows.length <= shown) load(rows).catch(complain);
  }

  function ago(time: number): string {
    const minutes = Math.floor((Date.now() / 1000 - time) / 60);
    if (minutes < 1) return t("just now", "刚刚");
    if (minutes >= 1440) return new Date(1000 * time).toLocaleDateString(prefs.lang, { dateStyle: "medium" });
    const words = new Intl.RelativeTimeFormat(prefs.lang, { style: "short" });
    return minutes < 60 ? words.format(-minutes, "minute") : words.format(-Math.floor(minutes / 60), "hour");
  }

  function close(id: string): void {
    // Loading the lobby again refreshes both lists.
    ask(`/tables/${id}`, { method: "PATCH", body: { closed: true } }).then(() => lobby.load(), complain);
  }

  $effect(() => {
    if (lobby.now) load([]).catch(complain);
  });
</script>

<section>
  <div class="head row">
    <h2 class="grow">{past ? t("Past games", "历史对局") : t("Open tables", "进行中的牌桌")}</h2>
    {#if past}<button class="button quiet" onclick={() => pickFile(openFile)}>
        <FolderOpen size={18} />{t("Open a file", "打开文件")}
      </button>{/if}
  </div>
  <ul class="sheet">
    {#each rows?.slice(0, shown) ?? [] as row (`${row.id} ${row.hand}`)}
      {const score = $derived(row.seat === null ? undefined : row.scores?.[row.seat])}
      <li class="row">
        <a class="row grow" href={past ? `#/replay/${row.id}/${row.hand}` : `#/table/${row.id}`}>
          <span class="grow">
            <b>{lobby.game(row.game)?.name}</b>
            <span class="muted small">{t(`hand ${row.hand}`, `第 ${row.hand} 局`)}</span>
            <span class="names muted small clip">{row.names.join(" · ")}</span>
          </span>
          {#if past && score !== undefined}<b class={{ good: score > 0, bad: score < 0 }}>
              {signed(score)}
            </b>{/if}
          <span class="time muted small">{ago(row.time)}</span>
        </a>
        {#if !past}<button
            class="button icon quiet"
            aria-label={t("Close the table", "关闭牌桌")}
            onclick={() => (closing = row)}
          >
            <X size={18} />
          </button>{/if}
      </li>
    {:else}
      <li class="empty muted">
        {#if rows && past}{t(
            "Finished games are kept here. Drop a record, a hand history or a Junqi replay on the page to open it.",
            "打完的对局会保存在这里。把对局记录、牌谱或军棋复盘拖到页面上即可打开。",
          )}
        {:else if rows}{t(
            "No table is open. One that you leave waits here for you.",
            "还没有牌桌。中途离开的牌桌会在这里等你。",
          )}{/if}
      </li>
    {/each}
    {#if rows && rows.length > shown}<li>
        <button class="button quiet all" onclick={more}>{t("Show more", "显示更多")}</button>
      </li>{/if}
  </ul>
</section>

{#if closing}
  {const { id } = $derived(closing)}
  <Confirm
    title={t("Close this table?", "关闭这张牌桌？")}
    words={t(
      "Nobody can play on there. Its hands stay under past games.",
      "关闭后不能再继续，打过的牌局仍保留在历史对局里。",
    )}
    yes={t("Close the table", "关闭牌桌")}
    run={() => close(id)}
    close={() => (closing = undefined)}
  />
{/if}

<style>
  .head {
    height: 44px;
    font-size: 1rem;
  }

  .head .button {
    font-size: 0.875rem;
  }

  ul {
    overflow: hidden;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li.row {
    gap: 0;
    padding-right: 4px;
  }

  li.row:hover {
    background: var(--page);
  }

  a {
    padding: 8px 12px 8px 16px;
    outline-offset: -2px;
  }

  b {
    font-weight: 600;
  }

  .names {
    display: block;
  }

  .time {
    min-width: 72px;
    text-align: right;
  }

  .empty {
    min-height: 84px;
    padding: 20px 16px;
  }

  .all {
    width: 100%;
    border-radius: 0;
  }
</style>
