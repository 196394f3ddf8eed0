<!-- A person's imports, each of which can be deleted. -->
<script lang="ts">
  import Trash2 from "@lucide/svelte/icons/trash-2";

  import Confirm from "../components/Confirm.svelte";
  import List from "../components/List.svelte";
  import type { Import, TrackerOverview } from "../generated/room";
  import { request } from "../room/api";
  import { timeAgo } from "../room/format";
  import { t } from "../room/prefs.svelte";
  import { showError, showUntilHidden } from "../room/toasts.svelte";
  import { importer } from "./importer.svelte";
  import Outcome from "./Outcome.svelte";
  import { countHands } from "./words";

  const { overview }: { overview: TrackerOverview } = $props();

  let toDelete = $state.raw<Import | "all">();
  let isDeleting = $state(false);

  const isLocked = $derived(isDeleting || importer.isBusy);

  async function remove(path: string): Promise<void> {
    isDeleting = true;
    importer.upload = undefined;
    const hideNotice = showUntilHidden(t("Deleting…", "正在删除…"));
    await request(path, { method: "DELETE" }).catch(showError);
    hideNotice();
    isDeleting = false;
    importer.revision++;
  }
</script>

<List title={t("Your imports", "导入记录")} rows={overview.imports}>
  {#snippet tools()}
    <button class="button quiet" disabled={isLocked} onclick={() => (toDelete = "all")}>
      {t("Delete all", "全部删除")}
    </button>
  {/snippet}
  {#snippet item(stored)}
    <div class="import grow">
      <p><b>{stored.name}</b> <span class="muted small">{timeAgo(stored.time)}</span></p>
      {#if stored.parts_done < stored.parts}
        <p class="bad small">
          {t(
            "Not finished. Import the same files again to add the rest.",
            "没有导入完。再导入一次同样的文件即可补齐。",
          )}
        </p>
      {/if}
      <Outcome {stored} />
    </div>
    <button
      class="button icon quiet"
      title={t("Delete", "删除")}
      aria-label={t(`Delete ${stored.name}`, `删除 ${stored.name}`)}
      disabled={isLocked}
      onclick={() => (toDelete = stored)}
    >
      <Trash2 size={18} />
    </button>
  {/snippet}
  {#snippet empty()}{t("Nothing has been imported.", "还没有导入过。")}{/snippet}
</List>

{#if toDelete === "all"}
  <Confirm
    title={t("Delete all your imported hands?", "删除所有导入的牌局？")}
    message={t(
      `That is ${countHands(overview.hands)}, with the coach's reviews. Your own files are not touched.`,
      `共 ${countHands(overview.hands)}，教练的点评也会一起删除。你自己的文件不受影响。`,
    )}
    confirmLabel={t("Delete all", "全部删除")}
    run={() => remove("/tracker")}
    close={() => (toDelete = undefined)}
  />
{:else if toDelete}
  {const { id, name } = $derived(toDelete)}
  <Confirm
    title={t("Delete this import?", "删除这次导入？")}
    message={t(
      `The hands of ${name} go, with the coach's reviews. Any that another import also holds stay.`,
      `${name} 的牌局和点评都会删除，其他导入里也有的牌局会保留。`,
    )}
    confirmLabel={t("Delete", "删除")}
    run={() => remove(`/tracker/imports/${id}`)}
    close={() => (toDelete = undefined)}
  />
{/if}

<style>
  .import {
    padding: 12px 0 12px 16px;
    overflow-wrap: anywhere;
  }

  .import + .button {
    align-self: start;
    margin-top: 4px;
  }
</style>
