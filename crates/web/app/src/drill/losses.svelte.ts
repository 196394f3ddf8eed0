// What this browser's player has lost in each kind of Hold'em decision, by the reviews that it has seen, and how they
// have answered in the drill.

import type { OwnLoss } from "../generated/room";
import type { HandSource } from "../room/hands";
import { loadStored, saveStored } from "../room/storage";

/** This is stored as JSON, so the fields' names must not change. */
interface Losses {
  /** Each decision's kind and loss, oldest first. The key says where it was made, so a second review adds nothing. */
  decisions: Record<string, [kind: string, loss: number]>;
  /** For each kind, the latest answers in the drill, and whether each was good. */
  answers: Record<string, boolean[]>;
}

export interface Tally {
  decisions: number;
  loss: number;
  answers: number;
  goodAnswers: number;
}

const STORED_NAME = "losses";
/** Older decisions and answers are dropped, so a leak that has been mended fades. */
const MAX_DECISIONS = 3000;
const MAX_ANSWERS = 10;

function load(): Losses {
  return loadStored<Losses>(STORED_NAME, { decisions: {}, answers: {} });
}

let losses = $state.raw(load());
let isSaveDue = false;

// A review in one tab feeds the drill in another.
addEventListener("storage", ({ key }) => {
  if (key?.endsWith(STORED_NAME)) losses = load();
});

/** A page of a long review records many hands at once, and they are stored together. */
function change(part: Partial<Losses>): void {
  losses = { ...losses, ...part };
  if (isSaveDue) return;
  isSaveDue = true;
  queueMicrotask(() => {
    isSaveDue = false;
    saveStored(STORED_NAME, losses);
  });
}

/** A match has no people in it, so its hands do not count. */
export function recordLosses({ id, file, imported, hand }: HandSource, found: OwnLoss[]): void {
  const origin = file ? `${file.name} ${file.size}` : (id ?? (imported && "imported"));
  if (!origin || !found.length) return;
  const decisions = { ...losses.decisions };
  for (const { step, kind, loss } of found)
    decisions[`${origin} ${hand} ${step}`] = [kind, Number(loss.toPrecision(3))];
  change({ decisions: Object.fromEntries(Object.entries(decisions).slice(-MAX_DECISIONS)) });
}

export function recordAnswer(kind: string, isGood: boolean): void {
  const latest = [...(losses.answers[kind] ?? []), isGood].slice(-MAX_ANSWERS);
  change({ answers: { ...losses.answers, [kind]: latest } });
}

export function forgetLosses(): void {
  change({ decisions: {}, answers: {} });
}

export function tallyOf(kind: string): Tally {
  const own = Object.values(losses.decisions).filter(([other]) => other === kind);
  const answers = losses.answers[kind] ?? [];
  return {
    decisions: own.length,
    loss: own.reduce((sum, [, loss]) => sum + loss, 0),
    answers: answers.length,
    goodAnswers: answers.filter(Boolean).length,
  };
}

/** Draws a kind in proportion to what it has cost, and less often the better it has lately been answered. */
export function drawWeakKind(kinds: string[]): string | undefined {
  const weights = kinds
    .map(tallyOf)
    .map(({ loss, answers, goodAnswers }) => (loss * (answers - goodAnswers + 1)) / (answers + 1));
  let mark = Math.random() * weights.reduce((sum, weight) => sum + weight, 0);
  return kinds.find((_, index) => (mark -= weights[index] ?? 0) < 0);
}
