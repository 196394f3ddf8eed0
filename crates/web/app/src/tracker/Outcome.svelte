<!-- What became of an import's hands, and why any were left out. -->
<script lang="ts">
  import type { Import, ImportCause } from "../generated/room";
  import { errorMessage } from "../room/api";
  import { plural } from "../room/format";
  import { t } from "../room/prefs.svelte";
  import { count } from "./words";

  const { stored, isOpen = false }: { stored: Import; isOpen?: boolean } = $props();

  const counts = $derived.by(() => {
    const { added, repeats, skipped_hands: skipped, skipped_files: files } = stored;
    return [
      t(`${count(added)} added`, `新增 ${count(added)} 手`),
      repeats && t(`${count(repeats)} already there`, `已有 ${count(repeats)} 手`),
      skipped && t(`${count(skipped)} skipped`, `跳过 ${count(skipped)} 手`),
      files && t(`${plural(files, "file")} not read`, `${count(files)} 个文件无法读取`),
    ].filter(Boolean);
  });

  function place({ file, hand, count: all }: ImportCause): string {
    const first = hand === null ? file : t(`${file}, hand ${hand}`, `${file}，第 ${hand} 手`);
    const more = count(all - 1);
    return all === 1 ? first : t(`${first}, and ${more} more like it`, `${first}，另有 ${more} 处类似`);
  }
</script>

<p class="counts">
  {#each counts as words, index (index)}{index ? " · " : ""}<span>{words}</span>{/each}
</p>
{#if stored.causes.length}
  <details class="small" open={isOpen}>
    <summary>{t("Why they were left out", "跳过的原因")}</summary>
    <ul>
      {#each stored.causes as cause, index (index)}
        <li><b>{place(cause)}</b><span class="muted">{errorMessage(cause.why)}</span></li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  .counts span {
    white-space: nowrap;
  }

  summary {
    width: fit-content;
    padding: 13px 0;
    margin-bottom: -8px;
    color: var(--link);
    cursor: pointer;
  }

  li {
    display: grid;
    padding-top: 8px;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 550;
  }
</style>
