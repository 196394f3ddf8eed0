<!-- A file's hands, with a section for each player, so that different players are never added up. -->
<script lang="ts" module>
  import type { Digests } from "../generated/room";
  import { Pages } from "./pages.svelte";

  /** Going to a hand makes the page anew, and the work is kept across that. */
  let kept: { file?: File; player?: string; pages: Pages<Digests> } | undefined;
</script>

<script lang="ts">
  import { untrack } from "svelte";

  import { groupBy } from "./groups";
  import PlayerHands from "./PlayerHands.svelte";
  import Progress from "./Progress.svelte";
  import { type Source, study } from "./study";

  interface Props {
    source: Source;
    total: number;
    player?: string;
    /** The seat that is being looked at, in the hand of `source`. */
    seat: number;
    visit: (hand: number, seat: number) => void;
  }

  const { source, total, player, seat, visit }: Props = $props();

  const pages = $derived.by(() => {
    const [file, name] = [source.file, player];
    if (!kept || kept.file !== file || kept.player !== name) {
      kept = {
        file,
        player: name,
        pages: new Pages((hand = 1) => study({ file, hand }, { ask: "digests", player: name })),
      };
    }
    return kept.pages;
  });
  const sections = $derived(
    groupBy(
      pages.all.flatMap((page) => page.hands),
      ({ game, player }) => `${game} ${player}`,
    ),
  );

  $effect(() => {
    const { start, stop } = pages;
    untrack(() => void start());
    return stop;
  });
</script>

<div class="sitting stack">
  <Progress
    done={pages.last?.next === null ? 1 : ((pages.last?.next ?? 1) - 1) / total}
    running={pages.running}
    start={pages.start}
    stop={pages.stop}
  />
  {#each sections as [key, hands] (key)}
    <PlayerHands {hands} current={{ hand: source.hand, seat }} {visit} />
  {/each}
</div>

<style>
  .sitting {
    flex: 1;
    align-content: start;
    min-height: 0;
    padding: 10px 14px 14px;
    overflow: auto;
    font-size: var(--small);
  }
</style>
