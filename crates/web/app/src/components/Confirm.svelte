<!-- A dialog that asks for confirmation before it calls `run`. -->
<script lang="ts">
  import { t } from "../room/prefs.svelte";
  import Dialog from "./Dialog.svelte";

  interface Props {
    title: string;
    message: string;
    confirmLabel: string;
    run: () => void;
    close: () => void;
  }

  const { title, message, confirmLabel, run, close }: Props = $props();

  function accept(): void {
    run();
    close();
  }
</script>

<Dialog {title} {close} width={380}>
  <p>{message}</p>
  {#snippet footer()}
    <button class="button" data-focus onclick={close}>{t("Cancel", "取消")}</button>
    <button class="button primary" onclick={accept}>{confirmLabel}</button>
  {/snippet}
</Dialog>
