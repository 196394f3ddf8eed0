<!-- Draws one frame of a replay with its game's component. -->
<script lang="ts">
  import Moment from "../components/Moment.svelte";
  import { GAMES } from "../games";
  import type { Replay } from "../generated/room";
  import type { TableContext } from "../room/table";
  import type { Playhead } from "./playhead.svelte";

  interface Props {
    replay: Replay;
    playhead: Playhead;
    /** The seat that is drawn at the bottom. */
    seat: number;
    /** The better move, while a review shows its answer. */
    better?: string;
  }

  const { replay, playhead, seat, better }: Props = $props();

  const frame = $derived(replay.frames[playhead.frameIndex]);
  const isAtEnd = $derived(playhead.frameIndex + 1 === replay.frames.length);
  const context = $derived<TableContext>({
    key: "replay",
    seats: replay.seats,
    me: seat,
    result: isAtEnd ? replay.result : null,
    better,
    speech: speechInFrame(),
  });

  function speechInFrame(): Record<number, string> {
    const said = frame?.log.flatMap(({ speaker, spans }): [number, string][] =>
      speaker === null ? [] : [[speaker, spans[0]?.[1] ?? ""]],
    );
    return Object.fromEntries(said ?? []);
  }
</script>

{#if frame}
  {const { Table } = $derived(GAMES[replay.game])}
  <Table scene={frame.view} backdrop={replay.backdrop} {context} />
  <!-- Only a step forward shows a moment, such as a bomb's. -->
  {#key playhead.jumps}<Moment game={replay.game} scene={frame.view} />{/key}
{/if}
