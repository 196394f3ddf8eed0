<script lang="ts">
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import { untrack } from "svelte";

  import { Advisor } from "../coach/advisor.svelte";
  import Shell from "../parts/Shell.svelte";
  import { Live } from "../room/live.svelte";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import Invite from "./Invite.svelte";
  import Join from "./Join.svelte";
  import LiveFelt from "./LiveFelt.svelte";
  import SidePanel from "./SidePanel.svelte";
  import TableMenu from "./TableMenu.svelte";

  const { id }: { id: string } = $props();

  const live = new Live(untrack(() => id));
  const advisor = (live.advisor = new Advisor(live));
  let dialog = $state<"invite" | "join" | "menu">();

  const table = $derived(live.state);
  const name = $derived(lobby.game(table?.game)?.name ?? "");
  const hasOpenSeat = $derived(!table?.closed && !!table?.seats.some((seat) => seat.open));
  const offer = $derived(
    !hasOpenSeat ? undefined : table?.is_owner ? "invite" : table?.seat === null ? "join" : undefined,
  );
  const role = $derived(table?.seat === null ? t(" · watching", " · 观战") : "");
  const isCoached = $derived(!!table?.coach && live.isShared);
  const close = (): void => (dialog = undefined);

  live.follow();
  // An open seat brings up the way to fill it, which goes once it is filled.
  $effect(() => {
    const due = offer;
    if (due) dialog = due;
    return () => dialog === due && close();
  });
</script>

<svelte:window ononline={() => live.connect()} />

<Shell
  title={name || "qipai"}
  subtitle={table
    ? t(`Hand ${table.hand}`, `第 ${table.hand} 局`) +
      role +
      (table.practice ? t(" · practice", " · 练习") : "") +
      (isCoached ? t(" · coach allowed", " · 已开放教练") : "")
    : ""}
  rules={live.rules}
>
  <LiveFelt {live} />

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

  {#snippet panel()}<SidePanel {live} {advisor} />{/snippet}
</Shell>

{#if table && dialog === "invite"}
  <Invite {table} {close} />
{:else if table && dialog === "join"}
  <Join {live} {name} {close} />
{:else if table && dialog === "menu"}
  <TableMenu {live} {table} {close} />
{/if}
