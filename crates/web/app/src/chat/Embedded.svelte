<!-- A tool's result. A seat's latest is live, and the others show the table as it was. -->
<script lang="ts">
  import Toasts from "../parts/Toasts.svelte";
  import { press } from "../room/keys.svelte";
  import { prefs, t } from "../room/prefs.svelte";
  import { host } from "./host.svelte";
  import LiveTable from "./LiveTable.svelte";
  import StillTable from "./StillTable.svelte";

  const HEIGHTS = { live: 620, still: 510, board: 680, words: 44 };

  const table = $derived(host.result?.isError ? undefined : host.result?.structuredContent);
  const shown = $derived(host.result?._meta?.["qipai/table"] ?? {});
  const canPlay = $derived(!!host.can?.serverTools && !host.isDone);
  let time = $derived(shown.time);
  let isOutdated = $derived(!table);
  const isLive = $derived(canPlay && !isOutdated);
  const words = $derived(
    host.result?.content?.[0]?.text?.split("\n")[0] ??
      (host.isDone ? t("Cancelled.", "已取消。") : t("Waiting for the table…", "正在等待牌桌…")),
  );

  // Nobody expects a chat to make noises.
  prefs.sound = false;
  void host.greet();

  $effect.pre(() => {
    const { locale, theme } = host.context;
    // A still's words came in the room's language.
    const lang = isLive ? (locale ?? shown.lang) : (shown.lang ?? locale);
    if (lang) prefs.lang = lang.startsWith("zh") ? "zh" : "en";
    document.documentElement.lang = t("en", "zh-CN");
    document.documentElement.dataset.theme = theme ?? "light";
  });
  $effect(() => {
    const kind = !table ? "words" : table.game === "junqi" ? "board" : isLive ? "live" : "still";
    const height = Math.min(HEIGHTS[kind], host.context.containerDimensions?.maxHeight ?? Infinity);
    if (host.can) host.tell("ui/notifications/size-changed", { height });
  });

  function follow(): void {
    [time, isOutdated] = [undefined, false];
  }
</script>

<svelte:window onkeydown={press} />

{#if table && isLive}
  {#key table.seat}<LiveTable {table} {time} title={shown.title} outdated={() => (isOutdated = true)} />{/key}
{:else if table && "backdrop" in shown}
  <StillTable {table} {shown} follow={canPlay ? follow : undefined} />
{:else}
  <main><p class={["clip", host.result?.isError ? "bad" : "muted"]} title={words}>{words}</p></main>
{/if}
<Toasts />

<style>
  p {
    padding: 12px 14px;
    font-size: 0.875rem;
  }
</style>
