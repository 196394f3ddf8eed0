// A host such as the dsh plugin keeps the coach's switches, since a frame has no storage of its own.

import { untrack } from "svelte";

import { coachSwitches, setCoachSwitches } from "../coach/advisor.svelte";
import type { GameId } from "../generated/room";
import { prefs } from "../room/prefs.svelte";
import { host } from "./host.svelte";

/** Keeps the switches in step with the host's copy, in both directions, while the calling component lives. */
export function shareChoices(game: GameId): void {
  const choices = $derived(host.context["qipai/choices"]);
  // These are read one by one, so that other news from the host does not undo a switch that is on its way there.
  const coach = $derived(choices?.coach);
  const advice = $derived(choices?.advice);
  const style = $derived(choices?.style);
  $effect(() => {
    const given = { coach, advice };
    if (!style) return;
    untrack(() => setCoachSwitches(game, given));
    prefs.style = style;
  });
  $effect(() => {
    const current = { ...coachSwitches(game), style: prefs.style };
    const isSame = untrack(
      () => current.coach === coach && current.advice === advice && current.style === style,
    );
    if (untrack(() => choices) && !isSame) host.notify("qipai/choices", current);
  });
}
