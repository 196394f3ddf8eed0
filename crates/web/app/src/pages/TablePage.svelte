<script lang="ts">
  import SendHorizontal from "@lucide/svelte/icons/send-horizontal";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import { untrack } from "svelte";

  import { Advisor, switches } from "../coach/advisor.svelte";
  import CoachPanel from "../coach/CoachPanel.svelte";
  import { GAMES } from "../games";
  import Log from "../parts/Log.svelte";
  import Notice from "../parts/Notice.svelte";
  import Shell from "../parts/Shell.svelte";
  import Tabs from "../parts/Tabs.svelte";
  import { Live } from "../room/live.svelte";
  import { lobby } from "../room/lobby.svelte";
  import { prefs, t } from "../room/prefs.svelte";
  import { complain } from "../room/toasts.svelte";
  import Invite from "./Invite.svelte";
  import Join from "./Join.svelte";
  import TableMenu from "./TableMenu.svelte";

  const { id }: { id: string } = $props();

  const live = new Live(untrack(() => id));
  const advisor = (live.advisor = new Advisor(live));
  let picked = $state<string>();
  let dialog = $state<"invite" | "join" | "menu">();
  let talk = $state("");

  const table = $derived(live.state);
  const name = $derived(lobby.game(table?.game)?.name ?? "");
  const hasOpenSeat = $derived(!table?.closed && !!table?.seats.some((seat) => seat.open));
  const offer = $derived(
    !hasOpenSeat ? undefined : table?.is_owner ? "invite" : table?.seat === null ? "join" : undefined,
  );
  const role = $derived(table?.seat === null ? t(" · watching", " · 观战") : "");
  const isCoached = $derived(
    !!table?.coach && table.seats.filter((seat) => seat.player === "human").length > 1,
  );
  const tab = $derived(
    live.me === null ? "log" : (picked ?? (table?.coach && switches(table.game).advice ? "coach" : "log")),
  );
  const close = (): void => (dialog = undefined);

  $effect(() => {
    void prefs.lang;
    untrack(() => live.connect());
    return () => live.close();
  });
  // An open seat brings up the way to fill it, which goes once it is filled.
  $effect(() => {
    const due = offer;
    if (due) dialog = due;
    return () => dialog === due && close();
  });

  function say(event: SubmitEvent): void {
    event.preventDefault();
    if (talk.trim()) live.ask("/talk", { text: talk }).then(() => (talk = ""), complain);
  }
</script>

<svelte:window ononline={() => live.connect()} />

<Shell
  title={name || "qipai"}
  subtitle={table
    ? t(`Hand ${table.hand}`, `第 ${table.hand} 局`) +
      role +
      (isCoached ? t(" · coach allowed", " · 已开放教练") : "")
    : ""}
  rules={live.rules}
>
  {#if table && live.scene && !live.problem}
    {const { Table } = $derived(GAMES[table.game])}
    <Table scene={live.scene} backdrop={live.backdrop} sight={live} />
  {:else}
    <Notice problem={live.problem} />
  {/if}
  {#if !live.connected}<p class="banner" role="alert">
      {t("Connection lost. Reconnecting…", "连接已断开，正在重连…")}
    </p>{/if}

  {#snippet tools()}
    {#if hasOpenSeat && table?.seat === null}<button class="button primary" onclick={() => (dialog = "join")}>
        {t("Sit down", "入座")}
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

  {#snippet panel()}
    {#if live.me !== null}<Tabs
        tabs={[
          ["coach", t("Coach", "教练")],
          ["log", t("Log and talk", "记录与聊天")],
        ]}
        bind:chosen={() => tab, (tab) => (picked = tab)}
      />{/if}
    {#if table && tab === "coach"}<div class="contents" onchangecapture={() => (picked = "coach")}>
        <CoachPanel {table} {advisor} />
      </div>{:else}<Log lines={live.log} seats={live.seats} />{/if}
    {#if live.me !== null && tab === "log"}
      <form class="row" onsubmit={say}>
        <input
          class="grow"
          bind:value={talk}
          maxlength="120"
          aria-label={t("Say something", "说点什么")}
          placeholder={t("Say something", "说点什么")}
          onkeydown={(event) => event.key === "Escape" && event.currentTarget.blur()}
        />
        <button class="button icon quiet" aria-label={t("Send", "发送")}><SendHorizontal size={18} /></button>
      </form>
    {/if}
  {/snippet}
</Shell>

{#if table && dialog === "invite"}
  <Invite {table} {close} />
{:else if table && dialog === "join"}
  <Join {live} {name} {close} />
{:else if table && dialog === "menu"}
  <TableMenu {live} {table} {close} />
{/if}

<style>
  .contents {
    display: contents;
  }

  form {
    gap: 2px;
    padding: 8px 4px 8px 8px;
    border-top: 1px solid var(--line);
  }
</style>
