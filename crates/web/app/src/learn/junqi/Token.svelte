<!-- One piece off the board, as wide as `--piece`. -->
<script lang="ts">
  import { COLOURS } from "../../games/junqi/geometry";
  import Piece from "../../games/junqi/Piece.svelte";
  import { kindOf } from "./pieces";

  const { letter, seat }: { letter: string; seat: number } = $props();

  const kind = $derived(kindOf(letter));
</script>

<svg viewBox="-19 -17 38 35" role="img" aria-label={kind?.[1]}>
  <Piece colour={COLOURS[seat]} {kind} />
  <rect x="-18" y="-16" width="36" height="31" rx="5" fill="none" stroke="#fff6" stroke-width=".6" />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--piece);
  }
</style>
