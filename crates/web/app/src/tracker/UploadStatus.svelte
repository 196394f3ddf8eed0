<!-- The import that is under way, or how the latest one ended. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";

  import { t } from "../room/prefs.svelte";
  import { importer, type Upload } from "./importer.svelte";
  import Outcome from "./Outcome.svelte";

  const { upload }: { upload: Upload } = $props();

  /** A longer list of causes would push the figures off the screen, so it starts folded. */
  const FEW_CAUSES = 2;

  const { name, status, stored, progress } = $derived(upload);
  const isEmpty = $derived(!stored?.added && !stored?.repeats);
  const title = $derived(
    {
      running: t(`Importing ${name}`, `正在导入 ${name}`),
      cancelling: t("Taking the import back…", "正在撤销这次导入…"),
      failed: t(`The import of ${name} has stopped`, `${name} 的导入中断了`),
      done: isEmpty
        ? t(`No hand was imported from ${name}`, `${name} 里没有可导入的牌局`)
        : t(`Imported ${name}`, `已导入 ${name}`),
    }[status],
  );
</script>

<section class="sheet">
  <div class="head row">
    <div class="grow" role="status"><h2>{title}</h2></div>
    {#if status === "running"}
      <button class="button" onclick={importer.cancel}>{t("Cancel", "取消")}</button>
    {:else if status !== "cancelling"}
      <button
        class="button icon quiet"
        aria-label={t("Close", "关闭")}
        onclick={() => (importer.upload = undefined)}
      >
        <X size={20} />
      </button>
    {/if}
  </div>
  {#if status === "running" && progress}
    <progress value={progress} aria-label={t("Progress", "进度")}></progress>
  {:else if importer.isBusy}
    <progress aria-label={t("Progress", "进度")}></progress>
  {/if}
  {#if status === "running" && isEmpty && !stored?.causes.length}
    <p class="muted">{t("Sending…", "正在上传…")}</p>
  {:else if stored && status !== "cancelling"}
    <Outcome {stored} isOpen={status === "done" && (isEmpty || stored.causes.length <= FEW_CAUSES)} />
  {/if}
  {#if status === "failed"}
    <p class="bad" role="alert">{upload.error}</p>
    <div class="actions row">
      <button class="button primary" onclick={upload.retry}>{t("Try again", "重试")}</button>
      <button class="button" onclick={importer.cancel}>{t("Take it back", "撤销导入")}</button>
    </div>
  {/if}
</section>

<style>
  section {
    padding: 6px 16px 14px;
    overflow-wrap: anywhere;
  }

  .head {
    min-height: 44px;
    margin-right: -10px;
  }

  progress {
    display: block;
    width: 100%;
    margin: 4px 0 6px;
    accent-color: var(--link);
  }

  .bad,
  .actions {
    margin-top: 8px;
  }
</style>
