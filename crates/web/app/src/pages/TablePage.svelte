<!-- The page of a live table. -->
<script lang="ts">
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";

  import { Advisor } from "../coach/advisor.svelte";
  import CoachWindow from "../coach/CoachWindow.svelte";
  import Shell from "../components/Shell.svelte";
  import type { State } from "../generated/room";
  import { isTaught } from "../learn";
  import Lesson from "../learn/Lesson.svelte";
  import { keepAwake } from "../room/awake.svelte";
  import { lobby } from "../room/lobby.svelte";
  import { prefs, t } from "../room/prefs.svelte";
  import { navigate, route } from "../room/route.svelte";
  import GameTable from "../session/GameTable.svelte";
  import RematchBar from "../session/RematchBar.svelte";
  import { TableSession } from "../session/table.svelte";
  import Invite from "./Invite.svelte";
  import Join from "./Join.svelte";
  import SidePanel from "./SidePanel.svelte";
  import TableMenu from "./TableMenu.svelte";

  const { id }: { id: string } = $props();

  const live = new TableSession(untrack(() => id));
  const advisor = new Advisor(live);
  live.advisor = advisor;
  let dialog = $state<"invite" | "join" | "menu">();
  /** The lesson opens over any other dialog, so that a newcomer comes back to the choice of a seat. */
  let isLearning = $state(false);
  let wasSeated = false;
  /** A host who has pressed Join in the lobby wants a seat, and not the invitation. */
  const cameToSit = location.hash.startsWith("#/join/");

  /** On a narrower screen the side panel lies over the table, and a window would too. */
  const isWide = new MediaQuery("(width >= 1040px) and (height >= 500px)");
  /** Whether the coach's window was opened by keyboard, and so takes the focus. */
  let isWindowFocused = $state(false);

  const table = $derived(live.state);
  const name = $derived(lobby.game(table?.game)?.name ?? "");
  const hasOpenSeat = $derived(!table?.closed && !!table?.seats.some((seat) => seat.open));
  const hasLobby = $derived(!!lobby.data);
  const seatDialog = $derived.by(() => {
    // The lobby says whether the viewer must give a name, and which address a link needs.
    if (!hasOpenSeat || !hasLobby) return undefined;
    if (table?.is_host && !cameToSit) return "invite";
    return table?.seat === null ? "join" : undefined;
  });
  const isSeated = $derived(typeof table?.seat === "number");
  const subtitle = $derived.by(() => {
    if (!table) return "";
    const hand = t(`Hand ${table.hand}`, `第 ${table.hand} 局`);
    return [hand, !isSeated && t("watching", "观战"), note(table)].filter(Boolean).join(" · ");
  });
  const isCoachFloating = $derived(prefs.coachFloats && isWide.current && isSeated);
  const openLesson = $derived(isTaught(table?.game) ? () => (isLearning = true) : undefined);
  const close = (): void => (dialog = undefined);

  function floatCoach(event: MouseEvent): void {
    isWindowFocused = event.detail === 0;
    prefs.coachFloats = true;
  }

  async function leaveIfRemoved(): Promise<void> {
    await lobby.load();
    if (lobby.isRemoved && wasSeated && route.current.page === "table") navigate("/");
  }

  /** Says why this hand does not count for the standings, and that friends may ask the coach. */
  function note({ uncounted, coach }: State): string {
    const allowed = coach && live.isShared ? t("coach allowed", "已开放教练") : "";
    if (!uncounted || !isSeated) return allowed;
    const why = {
      practice: t("practice", "练习"),
      coached: allowed || t("coached", "用了教练"),
      undone: t("undo used", "撤销过"),
    }[uncounted];
    return t(`${why}, not counted`, `${why}，不计战绩`);
  }

  live.stayConnected();
  keepAwake(() => !!table && !table.over && !table.closed);
  // Whoever loses the table or their seat may have lost their place in the room, which the lobby then explains.
  $effect(() => {
    wasSeated ||= isSeated;
    if (live.error || (wasSeated && !isSeated)) void untrack(leaveIfRemoved);
  });
  // An open seat brings up the dialog that fills it, and the dialog closes once the seat is taken.
  $effect(() => {
    const opened = seatDialog;
    if (opened) dialog = opened;
    return () => {
      if (dialog === opened) close();
    };
  });
</script>

<Shell
  title={name || "qipai"}
  {subtitle}
  rules={live.rules}
  {openLesson}
  alert={table?.your_turn && table.seats.length > 1 ? t("● Your turn", "● 轮到你了") : ""}
  news={live.heard}
>
  <GameTable {live} />

  {#snippet tools()}
    {#if hasOpenSeat && table?.seat === null}<button
        class="button primary"
        aria-label={t("Sit down", "入座")}
        onclick={() => (dialog = "join")}
      >
        {t("Sit", "入座")}
      </button>{/if}
    <button
      class="button icon quiet"
      disabled={!table}
      title={t("Invite", "邀请")}
      aria-label={t("Invite", "邀请")}
      onclick={() => (dialog = "invite")}
    >
      <UserPlus size={20} />
    </button>
    <button
      class="button icon quiet"
      disabled={!table}
      title={t("Table settings", "牌桌设置")}
      aria-label={t("Table settings", "牌桌设置")}
      onclick={() => (dialog = "menu")}
    >
      <SlidersHorizontal size={20} />
    </button>
  {/snippet}

  {#snippet bar()}<RematchBar {live} />{/snippet}

  {#snippet panel()}<SidePanel
      {live}
      {advisor}
      hasCoach={!isCoachFloating}
      float={isWide.current ? floatCoach : undefined}
    />{/snippet}
</Shell>

{#if isCoachFloating && advisor.view}
  <CoachWindow view={advisor.view} takesFocus={isWindowFocused} dock={() => (prefs.coachFloats = false)} />
{/if}

{#if table && dialog === "invite"}
  <Invite {table} {close} />
{:else if table && dialog === "join"}
  <Join {live} {name} {openLesson} {close} />
{:else if table && dialog === "menu"}
  <TableMenu {live} {table} {openLesson} {close} />
{/if}
{#if isLearning && isTaught(table?.game)}
  <Lesson game={table.game} rules={live.rules} close={() => (isLearning = false)} />
{/if}
