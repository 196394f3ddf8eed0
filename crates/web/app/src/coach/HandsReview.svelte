<!--
  Reviews all the hands of a file or a table. Each player has a section for each type of game, so that different
  players are never added up, nor a tournament's chips and cash.
-->
<script lang="ts" module>
  import type { Digests } from "../generated/room";
  import { autoStart, Paginator } from "./paginator.svelte";

  /** Going to another hand recreates the page, so the review is cached outside the component. */
  let cached: { file?: File; key: string; pages: Paginator<Digests> } | undefined;
</script>

<script lang="ts">
  import type { Snippet } from "svelte";

  import DrillLink from "../drill/DrillLink.svelte";
  import { recordLosses } from "../drill/losses.svelte";
  import { errorMessage } from "../room/api";
  import { groupBy } from "../room/groups";
  import { fetchHand, type HandSource } from "../room/hands";
  import { prefs, t } from "../room/prefs.svelte";
  import PlayerHands from "./PlayerHands.svelte";
  import Progress from "./Progress.svelte";

  interface Props {
    source: Pick<HandSource, "id" | "file">;
    /** With neither, the room follows a file's hero, or the viewer at a table. */
    whose: { player?: string; seat?: number };
    total: number;
    /** The path to which a hand's number is appended. */
    folder: string;
    /** The hand and the seat that are being looked at. */
    current?: { hand: number; seat: number };
    visit: (hand: number, seat: number) => void;
    /** This is drawn above the review. */
    children?: Snippet;
  }

  const { source, whose, total, folder, current, visit, children }: Props = $props();

  const MAX_CAUSES = 3;

  const pages = $derived.by(() => {
    const { id, file } = source;
    const question = { ask: "digests", ...whose };
    const key = JSON.stringify([id, question, total, prefs.lang]);
    const fetchPage = async (from: number | undefined, signal: AbortSignal): Promise<Digests> => {
      const page = await fetchHand<Digests>({ id, file, hand: from ?? 1 }, question, signal);
      for (const { hand, own_losses } of page.hands) recordLosses({ id, file, hand }, own_losses);
      return page;
    };
    if (!cached || cached.file !== file || cached.key !== key)
      cached = { file, key, pages: new Paginator(fetchPage) };
    return cached.pages;
  });
  const isDone = $derived(pages.last?.next === null);
  const sections = $derived(
    groupBy(
      pages.all.flatMap((page) => page.hands),
      ({ game, category, player }) => `${game} ${category} ${player}`,
    ),
  );
  const leftOut = $derived(
    (
      [
        [t("Hands skipped", "跳过的牌局"), "skipped_hands"],
        [t("Files not read", "无法读取的文件"), "skipped_files"],
        [t("Repeats, counted once", "重复的牌局（只算一次）"), "repeats"],
      ] as const
    )
      .map(([label, field]) => ({ label, count: pages.all.reduce((sum, page) => sum + page[field], 0) }))
      .filter(({ count }) => count),
  );
  const causes = $derived(pages.all.flatMap((page) => page.causes).slice(0, MAX_CAUSES));
  const hasLosses = $derived(
    pages.all.some(({ hands }) => hands.some(({ own_losses }) => own_losses.some(({ loss }) => loss > 0))),
  );
  // A table's total leaves out the hands that were not finished, so the hand that is next may be beyond it.
  const progress = $derived(isDone ? 1 : Math.min(0.99, ((pages.last?.next ?? 1) - 1) / (total || 1)));

  autoStart(() => pages);
</script>

<div class="sitting stack">
  {@render children?.()}
  <Progress done={progress} running={pages.running} start={pages.start} stop={pages.stop} />
  {#if hasLosses}<DrillLink />{/if}
  {#if leftOut.length}
    <div class="left-out">
      {#each leftOut as { label, count } (label)}<p class="row">
          <span class="grow">{label}</span>{count}
        </p>{/each}
      {#each causes as cause, index (index)}<p class="muted">{errorMessage(cause)}</p>{/each}
    </div>
  {/if}
  {#each sections as [key, hands] (key)}
    <PlayerHands {hands} {folder} {current} {visit} />
  {:else}
    {#if isDone}<p class="muted">{t("There is no hand to review.", "没有可点评的牌局。")}</p>{/if}
  {/each}
</div>

<style>
  .left-out {
    overflow-wrap: anywhere;
  }

  .sitting {
    flex: 1;
    align-content: start;
    min-height: 0;
    padding: 10px 14px 14px;
    overflow: auto;
    font-size: var(--small);
  }
</style>
