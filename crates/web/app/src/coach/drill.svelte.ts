// The positions that this browser's player got wrong. Each is kept until it has been answered well twice
// running.

import type { Judged } from "../generated/room";
import { loadStored, saveStored } from "../room/storage";

/** This is stored as JSON, so the fields' names must not change. */
interface Mistake {
  id: string;
  hand: number;
  step: number;
  position: string;
  /** How many good answers are still needed. */
  owed: number;
}

const GOOD_ANSWERS_NEEDED = 2;
const MAX_MISTAKES = 100;

export const drill = $state(loadStored("drill", { right: 0, wrong: 0, last: "", weak: [] as Mistake[] }));

$effect.root(() => {
  $effect(() => saveStored("drill", drill));
});

/** Counts a move that was made at the table, and adds a poor one to the drill. A repeated call does nothing. */
export function recordMove(id: string, hand: number, { step, grade, position }: Judged): void {
  const move = `${id} ${hand} ${step}`;
  if (drill.last === move) return;
  drill.last = move;
  drill[grade === "good" ? "right" : "wrong"]++;
  if (grade === "good") return;
  const others = drill.weak.filter((other) => other.position !== position);
  drill.weak = [...others, { id, hand, step, position, owed: GOOD_ANSWERS_NEEDED }].slice(-MAX_MISTAKES);
}

/** Moves the first position to the back of the queue, or drops it once it needs no more good answers. */
export function recordAnswer(outcome: "right" | "wrong" | "gone"): void {
  const [first, ...rest] = drill.weak;
  if (!first) return;
  const owed = { right: first.owed - 1, wrong: GOOD_ANSWERS_NEEDED, gone: 0 }[outcome];
  drill.weak = owed ? [...rest, { ...first, owed }] : rest;
}
