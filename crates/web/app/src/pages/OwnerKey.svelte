<!-- The section of the settings in which the owner replaces a key that may have leaked. -->
<script lang="ts">
  import Confirm from "../components/Confirm.svelte";
  import { request } from "../room/api";
  import { setOwnerKey } from "../room/credentials.svelte";
  import { t } from "../room/prefs.svelte";
  import { showError, toast } from "../room/toasts.svelte";

  let isConfirming = $state(false);

  async function replace(): Promise<void> {
    const { key } = await request<{ key: string }>("/key", { method: "POST" });
    setOwnerKey(key);
    toast(t("The old key no longer works", "旧密钥已失效"));
  }
</script>

<div class="row">
  <h2 class="grow">{t("The owner's key", "房主密钥")}</h2>
  <button class="button" onclick={() => (isConfirming = true)}>{t("Replace the key", "更换密钥")}</button>
</div>
<p class="muted">
  {t(
    "Whoever has your link to this room is its owner. Replace the key if someone else may have seen it.",
    "拿到你的房间链接的人就是房主。如果别人可能见过它，请更换密钥。",
  )}
</p>

{#if isConfirming}
  <Confirm
    title={t("Replace the owner's key?", "更换房主密钥？")}
    message={t(
      "This browser stays the owner. Your other browsers and programs will need the new link, which is in the file room.link of the data folder.",
      "本浏览器仍是房主。你的其他浏览器和程序需要新链接，它在数据目录的 room.link 文件里。",
    )}
    confirmLabel={t("Replace", "更换")}
    run={() => replace().catch(showError)}
    close={() => (isConfirming = false)}
  />
{/if}
