<!-- A dialog with the invitation to a table or to the room, and the way to replace it. -->
<script lang="ts">
  import Confirm from "../components/Confirm.svelte";
  import Dialog from "../components/Dialog.svelte";
  import { t } from "../room/prefs.svelte";
  import { showError, toast } from "../room/toasts.svelte";
  import ShareLink from "./ShareLink.svelte";

  interface Props {
    title: string;
    /** What happens to whoever opens the link. */
    description: string;
    fragment: string;
    /** This stands under the link. */
    note?: string;
    /** It is absent for a viewer who may not replace the link. */
    replace?: () => Promise<unknown>;
    /** What replacing the link does to those who have it. */
    replaceWarning: string;
    close: () => void;
  }

  const { title, description, fragment, note, replace, replaceWarning, close }: Props = $props();

  let isReplacing = $state(false);

  function replaceLink(): void {
    replace?.().then(() => toast(t("The old link no longer works", "旧链接已失效")), showError);
  }
</script>

<Dialog {title} {close} width={400}>
  <p class="muted">{description}</p>
  <ShareLink {fragment} label={t("Invitation link", "邀请链接")} />
  {#if note}<p class="muted small">{note}</p>{/if}
  {#if replace}
    <button class="button quiet" onclick={() => (isReplacing = true)}>
      {t("Replace this link", "更换链接")}
    </button>
  {/if}
</Dialog>

{#if isReplacing}
  <Confirm
    title={t("Replace the invitation?", "更换邀请链接？")}
    message={replaceWarning}
    confirmLabel={t("Replace", "更换")}
    run={replaceLink}
    close={() => (isReplacing = false)}
  />
{/if}
