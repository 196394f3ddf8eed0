<!-- Beside a live table: the coach, the log and talk. -->
<script lang="ts">
  import SendHorizontal from "@lucide/svelte/icons/send-horizontal";

  import { type Advisor, switches } from "../coach/advisor.svelte";
  import CoachPanel from "../coach/CoachPanel.svelte";
  import Log from "../parts/Log.svelte";
  import Tabs from "../parts/Tabs.svelte";
  import type { Live } from "../room/live.svelte";
  import { t } from "../room/prefs.svelte";
  import { complain } from "../room/toasts.svelte";

  const { live, advisor, hasLog = true }: { live: Live; advisor: Advisor; hasLog?: boolean } = $props();

  let picked = $state<string>();
  let talk = $state("");

  const table = $derived(live.state);
  const usual = $derived(table?.coach && switches(table.game).advice ? "coach" : "log");
  const tab = $derived(live.me === null ? "log" : hasLog ? (picked ?? usual) : "coach");

  function say(): void {
    if (talk.trim()) live.ask("/talk", { text: talk }).then(() => (talk = ""), complain);
  }

  function type(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key === "Escape") event.currentTarget.blur();
    if (event.key === "Enter" && !event.isComposing) say();
  }
</script>

{#if live.me !== null && hasLog}<Tabs
    tabs={[
      ["coach", t("Coach", "教练")],
      ["log", t("Log and talk", "记录与聊天")],
    ]}
    bind:chosen={() => tab, (tab) => (picked = tab)}
  />{/if}
{#if table && tab === "coach"}<div class="contents" onchangecapture={() => (picked = "coach")}>
    <CoachPanel {table} {advisor} />
  </div>{:else}<Log lines={live.log} seats={live.seats} />{/if}
{#if live.me !== null && tab === "log"}
  <!-- Not a form, which a chat's frame may forbid. -->
  <div class="row talk">
    <input
      class="grow"
      bind:value={talk}
      maxlength="120"
      enterkeyhint="send"
      aria-label={t("Say something", "说点什么")}
      placeholder={t("Say something", "说点什么")}
      onkeydown={type}
    />
    <button class="button icon quiet" aria-label={t("Send", "发送")} onclick={say}>
      <SendHorizontal size={18} />
    </button>
  </div>
{/if}

<style>
  .contents {
    display: contents;
  }

  .talk {
    gap: 2px;
    padding: 8px 4px 8px 8px;
    border-top: 1px solid var(--line);
  }
</style>
