<!-- The section of the settings that checks for a newer qipai and installs it. -->
<script lang="ts">
  import Field from "../components/Field.svelte";
  import type { UpdateStatus } from "../generated/room";
  import { errorMessage } from "../room/api";
  import { t } from "../room/prefs.svelte";
  import { showError } from "../room/toasts.svelte";
  import { updates } from "../room/updates.svelte";

  const { status }: { status: UpdateStatus } = $props();

  const { version, source, page, newer, problem } = $derived(status);
  const statusText = $derived.by(() => {
    if (updates.busy === "install") return t("Downloading and installing…", "正在下载并安装…");
    if (updates.busy) return t("Checking…", "正在检查…");
    if (newer?.installed)
      return t(
        `Version ${newer.version} is installed. Restart qipai to use it; no table is lost.`,
        `已安装 ${newer.version} 版，重启 qipai 后生效，牌桌不会丢失。`,
      );
    if (newer)
      return t(
        `Version ${newer.version} is out. You have ${version}.`,
        `${newer.version} 版已发布，当前为 ${version}。`,
      );
    if (problem) return errorMessage(problem);
    return source
      ? t(`qipai ${version} is up to date.`, `qipai ${version} 已是最新版本。`)
      : `qipai ${version}`;
  });
</script>

<Field
  label={t("Release source", "发布源")}
  help={t(
    "A GitHub repository or a folder's address. Without one, nothing is contacted.",
    "GitHub 仓库或某个目录的地址。留空则不会联网。",
  )}
>
  <input
    value={source ?? ""}
    placeholder={t("OWNER/NAME or https://…", "用户名/仓库名 或 https://…")}
    spellcheck="false"
    autocomplete="off"
    onchange={({ currentTarget }) => updates.run("source", { source: currentTarget.value }).catch(showError)}
  />
</Field>
<p class={{ bad: problem && !updates.busy, muted: !source && !problem }} role="status">{statusText}</p>
{#if newer?.notes}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <pre class="notes" tabindex="0">{newer.notes}</pre>
{/if}
{#if newer?.failure && !updates.busy}
  <p class="bad" role="alert">{errorMessage(newer.failure.why)}</p>
  <p>
    {t(`qipai ${version} is still in place. To update by hand:`, `qipai ${version} 仍可使用。手动更新：`)}
  </p>
  <pre class="command">{newer.failure.by_hand}</pre>
{/if}
{#if source}
  <div class="row">
    {#if newer && !newer.installed}
      <button
        class="button primary"
        disabled={!!updates.busy}
        onclick={() => updates.run("install").catch(showError)}
      >
        {t(`Update to ${newer.version}`, `更新到 ${newer.version}`)}
      </button>
    {/if}
    {#if updates.offered}
      <button class="button" onclick={() => updates.ignore(newer?.version ?? "")}>
        {t("Ignore", "忽略")}
      </button>
    {/if}
    <button class="button" disabled={!!updates.busy} onclick={() => updates.run("check").catch(showError)}>
      {t("Check again", "重新检查")}
    </button>
    <a class="button quiet" href={page} target="_blank" rel="noreferrer">{t("Releases", "发布页")}</a>
  </div>
{/if}

<style>
  p,
  pre {
    overflow-wrap: anywhere;
  }

  pre {
    margin: 0;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--small);
    white-space: pre-wrap;
  }

  .notes {
    max-height: 220px;
    overflow: auto;
    font-family: inherit;
  }

  .command {
    user-select: all;
  }

  .row {
    flex-wrap: wrap;
  }
</style>
