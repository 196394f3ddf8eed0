<script lang="ts">
  import { t } from "../room/prefs.svelte";
  import Dialog from "./Dialog.svelte";

  interface Props {
    title: string;
    words: string;
    yes: string;
    run: () => void;
    close: () => void;
  }

  const { title, words, yes, run, close }: Props = $props();

  function accept(): void {
    run();
    close();
  }
</script>

<Dialog {title} {close} width={380}>
  <p>{words}</p>
  {#snippet footer()}
    <button class="button" data-focus onclick={close}>{t("Cancel", "取消")}</button>
    <button class="button primary" onclick={accept}>{yes}</button>
  {/snippet}
</Dialog>
