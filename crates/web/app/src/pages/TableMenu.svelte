<!-- A dialog with a live table's settings: its speed, clock, autoplay and seats. -->
<script lang="ts">
  import ClockPicker from "../components/ClockPicker.svelte";
  import Confirm from "../components/Confirm.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Field from "../components/Field.svelte";
  import PlayerPicker from "../components/PlayerPicker.svelte";
  import Preferences from "../components/Preferences.svelte";
  import { GAMES } from "../games";
  import type { State } from "../generated/room";
  import { seatName } from "../room/format";
  import { lobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import { navigate } from "../room/route.svelte";
  import { showError } from "../room/toasts.svelte";
  import { goToRematch, rematchLabel } from "../session/rematch";
  import type { TableSession } from "../session/table.svelte";
  import ListedField from "./ListedField.svelte";

  interface Props {
    live: TableSession;
    table: State;
    openLesson?: () => void;
    close: () => void;
  }

  const { live, table, openLesson, close }: Props = $props();

  /** The picker's value for leaving a seat with the person who holds it. */
  const STAYS = "stays";
  /** The guest whom the host is about to replace, and with whom. */
  let removing = $state<{ seat: number; name: string; player: string }>();
  let isLeaving = $state(false);

  const game = $derived(lobby.game(table.game));
  const rematch = $derived(rematchLabel(live));
  const speeds = $derived(GAMES[table.game].speeds);
  const lastHand = $derived(table.over || table.closed ? table.hand : table.hand - 1);

  function choose(seat: number, player: string): void {
    const occupant = table.seats[seat];
    if (player === STAYS) void live.changeSeat(seat, { stays: true });
    else if (occupant?.is_guest && seat !== table.seat) removing = { seat, name: occupant.name, player };
    else void live.changeSeat(seat, { player });
  }

  async function leave(seat: number): Promise<void> {
    if (await live.changeSeat(seat, { autoplay: true, player: "human" })) navigate("/");
  }
</script>

<Dialog title={t("Table settings", "牌桌设置")} {close}>
  {#if !table.closed && (table.is_host || table.seat !== null)}
    <Field label={t("Speed", "速度")}>
      <select
        value={table.speed}
        onchange={(event) => live.changeTable({ speed: Number(event.currentTarget.value) })}
      >
        {#each speeds.includes(table.speed) ? speeds : [...speeds, table.speed] as speed (speed)}<option
            value={speed}
          >
            {speed}×
          </option>{/each}
      </select>
    </Field>
    {#if table.is_host}<ClockPicker
        value={table.clock}
        choose={(clock) => live.changeTable({ clock })}
      />{/if}
    {#if table.is_host && (live.isShared || table.listed)}
      <ListedField listed={table.listed} change={(listed) => live.changeTable({ listed })} />
    {/if}
    {#if table.is_host && live.isShared}
      <Field
        label={t("Allow the coach", "开放教练")}
        help={t("For everyone, and everyone is told.", "对所有人开放，并且人人可见。")}
      >
        <input
          type="checkbox"
          checked={table.coach}
          onchange={(event) => live.changeTable({ coach: event.currentTarget.checked })}
        />
      </Field>
    {/if}
    {#each table.seats as occupant, seat (seat)}
      {#if occupant.player === "human" && !occupant.removed && (seat === table.seat || table.is_host)}
        <Field
          label={seat === table.seat
            ? t("Autoplay", "托管")
            : t(`Autoplay for ${occupant.name}`, `替 ${occupant.name} 托管`)}
        >
          <input
            type="checkbox"
            checked={occupant.autoplay}
            onchange={(event) => live.changeSeat(seat, { autoplay: event.currentTarget.checked })}
          />
        </Field>
      {/if}
    {/each}
    {#if table.is_host && game}
      <h3>{t("Seats", "座位")}</h3>
      <p class="muted small">
        {t(
          "An open seat is filled at once. Any other changes hands at the next deal.",
          "空位会立即补上，其他座位从下一局开始更换。",
        )}
      </p>
      {#each table.seats as occupant, seat (seat)}
        {const isTaken = $derived(occupant.player === "human" && !occupant.open && !occupant.removed)}
        {const people = $derived([
          ...(isTaken ? [{ value: STAYS, label: occupant.name }] : []),
          { value: "human", label: t("Open seat", "空位") },
        ])}
        {const label = $derived(seatName(seat))}
        <Field {label} help={occupant.trouble ?? ""}>
          <PlayerPicker
            {game}
            {people}
            {label}
            value={removing?.seat === seat
              ? removing.player
              : (occupant.next ?? (isTaken ? STAYS : occupant.player))}
            choose={(player) => choose(seat, player)}
          />
        </Field>
      {/each}
    {/if}
  {/if}
  <h3>{t("In this browser", "本浏览器")}</h3>
  <Preferences />
  {#snippet footer()}
    {#if openLesson}<button class="button" onclick={openLesson}>{t("How to play", "玩法")}</button>{/if}
    {#if lastHand}<a class="button" href="#/replay/{table.id}/{lastHand}">
        {t("Past hands", "历史牌局")}
      </a>{/if}
    {#if rematch}
      <button class="button" onclick={() => goToRematch(live).catch(showError)}>{rematch}</button>
    {/if}
    {#if table.seat !== null && !table.is_host && !table.closed}
      <button class="button" onclick={() => (isLeaving = true)}>{t("Give up my seat", "让出座位")}</button>
    {/if}
    <button class="button primary" onclick={close}>{t("Done", "完成")}</button>
  {/snippet}
</Dialog>

{#if removing}
  {const { seat, name, player } = $derived(removing)}
  <Confirm
    title={t(`Remove ${name}?`, `请 ${name} 离开？`)}
    message={t(
      "They lose the seat at once, and autoplay finishes their hand. The invitation is replaced too, so spectators will need the new link.",
      "对方会立即失去座位，本局由托管打完。邀请链接也会更换，观战的人需要新链接。",
    )}
    confirmLabel={t("Remove", "请离")}
    run={() => live.changeSeat(seat, { player })}
    close={() => (removing = undefined)}
  />
{:else if isLeaving && table.seat !== null}
  {const seat = $derived(table.seat)}
  <Confirm
    title={t("Give up your seat?", "让出座位？")}
    message={t(
      "Autoplay finishes this hand, and then anyone who is invited can take the seat.",
      "本局由托管打完，之后受邀的人都可以坐这个座位。",
    )}
    confirmLabel={t("Give it up", "让出")}
    run={() => leave(seat)}
    close={() => (isLeaving = false)}
  />
{/if}

<style>
  h3:not(:first-child) {
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }
</style>
