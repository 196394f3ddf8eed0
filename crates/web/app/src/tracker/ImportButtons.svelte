<!-- The two ways to pick what is imported. -->
<script lang="ts">
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import FolderPlus from "@lucide/svelte/icons/folder-plus";

  import { pickFiles } from "../room/bundles";
  import { t } from "../room/prefs.svelte";
  import { importer } from "./importer.svelte";
</script>

<div class="row">
  <button class="button primary" disabled={importer.isBusy} onclick={() => pickFiles(importer.start)}>
    <FilePlus size={18} />{t("Import files", "导入文件")}
  </button>
  <button
    class="button"
    disabled={importer.isBusy}
    onclick={() => pickFiles(importer.start, { isFolder: true })}
  >
    <FolderPlus size={18} />{t("A folder", "导入文件夹")}
  </button>
</div>

<style>
  .row {
    flex-wrap: wrap;
  }
</style>
