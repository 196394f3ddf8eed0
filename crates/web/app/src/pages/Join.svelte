<script lang="ts">
  import Dialog from "../parts/Dialog.svelte";
  import Field from "../parts/Field.svelte";
  import type { Live } from "../room/live.svelte";
  import { prefs, t } from "../room/prefs.svelte";
  import { complain } from "../room/toasts.svelte";
  import { seatName } from "../room/words";

  const { live, name, close }: { live: Live; name: string; close: () => void } = $props();

  function join(seat?: number): void {
    live.join(seat).then(close, complain);
  }
</script>

<Dialog title={t(`Join ${name}`, `加入${name}`)} {close} width={400}>
  <Field label={t("Your name", "你的名字")} --control="64%">
    <input
      data-focus
      bind:value={prefs.name}
      maxlength="20"
      onkeydown={(event) => event.key === "Enter" && !event.isComposing && join()}
    />
  </Field>
  {#each live.seats as who, seat (seat)}
    <div class="row seat">
      <span class="muted">{seatName(seat)}</span>
      <span class="grow"></span>
      {#if who.open}<button class="button primary" onclick={() => join(seat)}>
          {t("Sit here", "坐这里")}
        </button>
      {:else}<span class="clip">{who.name}</span>{/if}
    </div>
  {/each}
  {#snippet footer()}<button class="button" onclick={close}>{t("Just watch", "只观战")}</button>{/snippet}
</Dialog>

<style>
  .seat {
    min-height: 32px;
    white-space: nowrap;
  }
</style>
