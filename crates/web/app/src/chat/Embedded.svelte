<!--
  The root of the table in a chat. It shows one tool result: a seat's latest result is a live table, and
  earlier ones show the table as it was.
-->
<script lang="ts">
  import Toasts from "../components/Toasts.svelte";
  import { handleKeydown } from "../room/keys.svelte";
  import { prefs, t } from "../room/prefs.svelte";
  import CoachFrame from "./CoachFrame.svelte";
  import { host } from "./host.svelte";
  import LiveTable from "./LiveTable.svelte";
  import StillTable from "./StillTable.svelte";

  /** The height in pixels that the frame asks for, by what it shows. */
  const HEIGHTS = { live: 620, still: 510, board: 680, text: 44 };

  const table = $derived(host.result?.isError ? undefined : host.result?.structuredContent);
  const meta = $derived(host.result?._meta?.["qipai/table"] ?? {});
  const canPlay = $derived(!!host.capabilities?.serverTools && !host.isDone);
  let time = $derived(meta.time);
  let isOutdated = $derived(!table);
  const isLive = $derived(canPlay && !isOutdated);
  const text = $derived(
    host.result?.content?.[0]?.text?.split("\n")[0] ??
      (host.isDone ? t("Cancelled.", "已取消。") : t("Waiting for the table…", "正在等待牌桌…")),
  );

  // Nobody expects a chat to make noises.
  prefs.sound = false;
  void host.connect();

  $effect.pre(() => {
    const { locale, theme } = host.context;
    // The text of a still table was written by the room, so the page must match the room's language.
    const lang = isLive ? (locale ?? meta.lang) : (meta.lang ?? locale);
    if (lang) prefs.lang = lang.startsWith("zh") ? "zh" : "en";
    document.documentElement.lang = t("en", "zh-CN");
    document.documentElement.dataset.theme = theme ?? "light";
  });
  $effect(() => {
    const kind = !table ? "text" : table.game === "junqi" ? "board" : isLive ? "live" : "still";
    const height = Math.min(HEIGHTS[kind], host.context.containerDimensions?.maxHeight ?? Infinity);
    if (host.capabilities) host.notify("ui/notifications/size-changed", { height });
  });

  function follow(): void {
    time = undefined;
    isOutdated = false;
  }
</script>

<svelte:window onkeydown={handleKeydown} />

{#if host.context["qipai/coach"] !== undefined}
  {#if table}<CoachFrame {table} view={host.context["qipai/coach"]} />{/if}
{:else if table && isLive}
  {#key table.seat}<LiveTable
      {table}
      {time}
      title={meta.title}
      onOutdated={() => (isOutdated = true)}
    />{/key}
{:else if table && "backdrop" in meta}
  <StillTable {table} {meta} onFollow={canPlay ? follow : undefined} />
{:else}
  <main><p class={["clip", host.result?.isError ? "bad" : "muted"]} title={text}>{text}</p></main>
{/if}
<Toasts />

<style>
  p {
    padding: 12px 14px;
    font-size: 0.875rem;
  }
</style>
