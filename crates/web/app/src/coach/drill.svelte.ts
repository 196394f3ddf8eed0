// The positions that this browser's player got wrong, kept until each has been answered well twice running.

import type { Judged } from "../generated/room";
import { recall, remember } from "../room/stored";

interface Weakness {
  id: string;
  hand: number;
  step: number;
  position: string;
  /** Good answers still owed. */
  owed: number;
}

const OWED = 2;
const MOST_KEPT = 100;

export const drill = $state(recall("drill", { right: 0, wrong: 0, last: "", weak: [] as Weakness[] }));

$effect.root(() => {
  $effect(() => remember("drill", drill));
});

/** Counts a move at the table, once. */
export function note(id: string, hand: number, { step, grade, position }: Judged): void {
  const move = `${id} ${hand} ${step}`;
  if (drill.last === move) return;
  drill.last = move;
  drill[grade === "good" ? "right" : "wrong"]++;
  if (grade === "good") return;
  const others = drill.weak.filter((other) => other.position !== position);
  drill.weak = [...others, { id, hand, step, position, owed: OWED }].slice(-MOST_KEPT);
}

/** The first position goes to the back, or leaves once nothing is owed. */
export function answered(outcome: "right" | "wrong" | "gone"): void {
  const [first, ...rest] = drill.weak;
  if (!first) return;
  const owed = { right: first.owed - 1, wrong: OWED, gone: 0 }[outcome];
  drill.weak = owed ? [...rest, { ...first, owed }] : rest;
}
