<!-- The panel beside a live table, with tabs for the coach, the log and talk, and the results. -->
<script lang="ts">
  import SendHorizontal from "@lucide/svelte/icons/send-horizontal";
  import { untrack } from "svelte";

  import { type Advisor, coachSwitches } from "../coach/advisor.svelte";
  import CoachPanel from "../coach/CoachPanel.svelte";
  import Log from "../components/Log.svelte";
  import Tabs from "../components/Tabs.svelte";
  import LiveLedger from "../history/LiveLedger.svelte";
  import { t } from "../room/prefs.svelte";
  import { showError } from "../room/toasts.svelte";
  import type { TableSession } from "../session/table.svelte";

  interface Props {
    live: TableSession;
    advisor: Advisor;
    hasLog?: boolean;
    /** The panel has no tab for a coach that is in a window of its own. */
    hasCoach?: boolean;
    /** Moves the coach to such a window. */
    float?: (event: MouseEvent) => void;
  }

  const { live, advisor, hasLog = true, hasCoach = true, float }: Props = $props();

  let hadCoach = untrack(() => hasCoach);
  let pickedTab = $state<string>();
  let talk = $state("");

  const table = $derived(live.state);
  const tabs = $derived.by(() => {
    const all: [string, string][] = [];
    if (live.me !== null && hasCoach) all.push(["coach", t("Coach", "教练")]);
    if (hasLog || live.me === null) all.push(["log", t("Log and talk", "记录与聊天")]);
    all.push(["results", t("Results", "战绩")]);
    return all;
  });
  const defaultTab = $derived(
    !hasLog || (table?.coach && coachSwitches(table.game).advice) ? "coach" : "log",
  );
  const tab = $derived(tabs.find(([tab]) => tab === (pickedTab ?? defaultTab))?.[0] ?? tabs[0]?.[0] ?? "log");

  const phrases = $derived([
    t("Hello!", "大家好"),
    t("Nice one", "打得漂亮"),
    t("Your turn", "快点吧"),
    t("Oops", "失误了"),
    t("Good game", "再来一局"),
  ]);

  // A coach that is docked again is shown.
  $effect(() => {
    if (hasCoach && !hadCoach) pickedTab = "coach";
    hadCoach = hasCoach;
  });

  /** The field is emptied at once, so that a second Enter sends nothing. It is filled again if the line is lost. */
  function say(): void {
    const text = talk;
    if (!text.trim()) return;
    talk = "";
    live.request("/talk", { text }).catch((error) => {
      talk ||= text;
      showError(error);
    });
  }

  function onKeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key === "Escape") event.currentTarget.blur();
    if (event.key === "Enter" && !event.isComposing) say();
  }
</script>

<Tabs {tabs} bind:chosen={() => tab, (tab) => (pickedTab = tab)} />
{#if advisor.view && tab === "coach"}
  <div class="contents" onchangecapture={() => (pickedTab = "coach")}>
    <CoachPanel view={advisor.view} {float} />
  </div>
{:else if table && tab === "results"}
  <LiveLedger {live} />
{:else}
  <Log lines={live.log} seats={live.seats} />
{/if}
{#if live.me !== null && tab === "log"}
  {#if live.isShared && !talk}
    <div class="row phrases">
      {#each phrases as text (text)}
        <button class="button small" onclick={() => live.request("/talk", { text }).catch(showError)}>
          {text}
        </button>
      {/each}
    </div>
  {/if}
  <!-- This is not a form, since a chat's sandboxed frame may forbid forms. -->
  <div class="row talk">
    <input
      class="grow"
      bind:value={talk}
      maxlength="120"
      enterkeyhint="send"
      aria-label={t("Say something", "说点什么")}
      placeholder={t("Say something", "说点什么")}
      onkeydown={onKeydown}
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

  .phrases {
    flex: none;
    gap: 6px;
    padding: 0 8px 6px;
    overflow-x: auto;
    scrollbar-width: none;
  }

  .phrases .button {
    min-height: 34px;
    padding: 0 10px;
    font-weight: 400;
  }

  .talk {
    gap: 2px;
    padding: 8px 4px 8px 8px;
    border-top: 1px solid var(--line);
  }
</style>
