<!-- The lobby's games. Each starts a table in one press, or goes on with the one that was left. -->
<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import Sparkles from "@lucide/svelte/icons/sparkles";

  import { GAMES } from "../games";
  import type { GameCard, GameId, Listing } from "../generated/room";
  import { isTaught } from "../learn";
  import { request } from "../room/api";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import { resend } from "../room/resend";
  import { navigate } from "../room/route.svelte";
  import { savedSetup } from "../room/setup";
  import { showError } from "../room/toasts.svelte";

  const { games, setUp }: { games: GameCard[]; setUp: (game: GameCard) => void } = $props();

  /** In these games a player keeps something from visit to visit: a board, or a bankroll. */
  const RESUMED: GameId[] = ["2048", "blackjack"];

  /** The id of the table that each game goes on with. A game has no entry until the room has answered. */
  const resumable = $state<Partial<Record<GameId, string | null>>>({});

  const doudizhu = $derived(games.find((game) => game.id === "doudizhu"));
  /** Different models, as far as there are any. */
  const models = $derived.by(() => {
    const offered = doudizhu?.models ?? [];
    return Array.from(
      { length: doudizhu?.seats ?? 0 },
      (_, seat) => offered[seat % offered.length] ?? [],
    ).flat();
  });

  async function findResumable(game: GameId, timeoutMs?: number): Promise<void> {
    // A set-up that was saved for watching a bot has nothing to go on with.
    const isPlayed = (savedSetup(game) ?? { sit: 0 }).sit !== undefined;
    const tables = isPlayed ? await request<Listing[]>(`/tables?resume=${game}`, { timeoutMs }) : [];
    resumable[game] = tables[0]?.id ?? null;
  }

  async function play(game: GameId): Promise<void> {
    if (RESUMED.includes(game) && resumable[game] === undefined)
      await resend((timeoutMs) => findResumable(game, timeoutMs));
    const id = resumable[game];
    if (id) navigate(`/table/${id}`);
    else await lobby.open({ game, ...(savedSetup(game) ?? { sit: 0 }) });
  }

  function watchModels(): void {
    lobby.open({ game: "doudizhu", seats: models.map((model) => model.value) }).catch(showError);
  }

  $effect(() => {
    // A failure needs no message here, since the lobby says when the room is down.
    if (lobby.isMember) for (const game of RESUMED) findResumable(game).catch(() => {});
  });
</script>

<ul class="games">
  {#each games as game (game.id)}
    {const { Cover, blurb } = $derived(GAMES[game.id])}
    {const verb = $derived(resumable[game.id] ? t("Continue", "继续") : t("Play", "开始"))}
    <li class="sheet">
      <div class="cover" aria-hidden="true"><Cover /></div>
      <div class="about">
        <div class="name">
          <h2>{game.name}</h2>
          {#if isTaught(game.id)}
            <a
              class="small"
              href="#/learn/{game.id}"
              aria-label={t(`How to play ${game.name}`, `${game.name}玩法`)}
            >
              {t("How to play", "玩法")}
            </a>
          {/if}
        </div>
        <p class="muted small">{blurb()}</p>
        <div class="row">
          <button
            class="button primary play"
            aria-label={t(`${verb} ${game.name}`, verb + game.name)}
            onclick={() => play(game.id).catch(showError)}
          >
            {verb}
          </button>
          <button
            class="button icon"
            title={t("A new table: rules and seats", "新开一桌：规则与座位")}
            aria-label={t(`Set up ${game.name}`, `设置${game.name}`)}
            onclick={() => setUp(game)}
          >
            <SlidersHorizontal size={18} />
          </button>
        </div>
      </div>
    </li>
  {/each}
</ul>
<a class="sheet row offer" href="#/tracker">
  <ChartLine size={20} />
  <span class="grow">
    <b>{t("Study your poker hands", "分析你的德州扑克手牌")}</b>
    <span class="muted small">
      {t(
        "Import your histories for a graph, statistics and your leaks.",
        "导入手牌历史，查看盈亏曲线、各项数据和漏洞。",
      )}
    </span>
  </span>
</a>
{#if models.length}
  <button class="sheet row offer" onclick={watchModels}>
    <Sparkles size={20} />
    <span class="grow">
      <b>{t("Watch three models play Dou Dizhu", "看三个大模型打斗地主")}</b>
      <span class="muted small clip">{models.map((model) => model.label).join(" · ")}</span>
    </span>
  </button>
{/if}

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 14px;
  }

  li {
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }

  .cover {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    height: 156px;
    overflow: hidden;
    background: radial-gradient(ellipse at 50% 40%, var(--felt) 30%, var(--felt-edge));
    font-size: 16px;
  }

  .about {
    display: grid;
    flex: 1;
    grid-template-rows: auto 1fr auto;
    gap: 2px;
    padding: 12px 14px 14px;
  }

  h2 {
    font-size: var(--large);
  }

  .name {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: baseline;
    justify-content: space-between;
  }

  /* The link is large enough for a finger, without making its line any higher. */
  .name a {
    margin: -13px -10px;
    padding: 13px 10px;
    outline-offset: -8px;
    color: var(--link);
    font-weight: 550;
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  .about .row {
    margin-top: 10px;
  }

  .play {
    flex: 1;
  }

  .offer {
    gap: 12px;
    padding: 8px 16px;
    text-align: left;
  }

  .offer:hover {
    background: var(--sunken);
  }

  .offer b {
    display: block;
    font-weight: 600;
  }

  .offer .small {
    display: block;
  }

  @media (width < 1000px) {
    .games {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }

  @media (width < 640px), (height < 500px) {
    .games {
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
      gap: 10px;
    }

    li {
      flex-direction: row;
    }

    .cover {
      width: 124px;
      height: auto;
      font-size: 10.5px;
    }

    .about {
      gap: 0;
      padding: 8px 10px 10px 12px;
    }

    .about .row {
      margin-top: 6px;
    }
  }
</style>
