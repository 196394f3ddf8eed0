<!-- A dialog in which someone takes an open seat, and gives a name if they have none. -->
<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import { introduce } from "../people/me";
  import NameField from "../people/NameField.svelte";
  import { errorMessage } from "../room/api";
  import { seatName } from "../room/format";
  import { lobby } from "../room/lobby.svelte";
  import { prefs, t } from "../room/prefs.svelte";
  import type { TableSession } from "../session/table.svelte";

  interface Props {
    live: TableSession;
    name: string;
    openLesson?: () => void;
    close: () => void;
  }

  const { live, name, openLesson, close }: Props = $props();

  let myName = $state(prefs.name ?? "");
  let error = $state("");
  let isJoining = $state(false);

  function join(seat?: number): void {
    if (isJoining) return;
    isJoining = true;
    error = "";
    introduce(myName, (key) => live.join({ seat, key, name: myName }))
      .then(close, (cause) => (error = errorMessage(cause)))
      .finally(() => (isJoining = false));
  }
</script>

<Dialog title={t(`Join ${name}`, `加入${name}`)} {close} width={400} keepsInput>
  {#if lobby.isRemoved}
    <p class="muted small">
      {t(
        "This browser's key no longer works, so you would sit down as someone new.",
        "本浏览器的密钥已失效，入座后你将是一位新玩家。",
      )}
    </p>
  {/if}
  {#if !lobby.me?.name}
    <NameField
      --control="62%"
      data-focus
      bind:value={myName}
      onkeydown={(event) => event.key === "Enter" && !event.isComposing && join()}
    />
  {/if}
  {#if error}<p class="bad small" role="alert">{error}</p>{/if}
  {#each live.seats as occupant, seat (seat)}
    <div class="row seat">
      <span class="muted">{seatName(seat)}</span>
      <span class="grow"></span>
      {#if occupant.open}<button class="button primary" disabled={isJoining} onclick={() => join(seat)}>
          {t("Sit here", "坐这里")}
        </button>
      {:else}<span class="clip">{occupant.name}</span>{/if}
    </div>
  {/each}
  {#snippet footer()}
    {#if openLesson}<button class="button" onclick={openLesson}>{t("How to play", "玩法")}</button>{/if}
    <button class="button" onclick={close}>{t("Just watch", "只观战")}</button>
  {/snippet}
</Dialog>

<style>
  .seat {
    min-height: 32px;
    white-space: nowrap;
  }
</style>
