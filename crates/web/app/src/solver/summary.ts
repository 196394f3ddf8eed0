// Means over the hands of a solved decision.

import type { HandReport } from "../generated/room";
import { groupBy } from "../room/groups";

/** A hand with less than this share of the likeliest hand's reach counts as not being here. */
const MIN_REACH = 0.001;

export interface Summary {
  /** The sum of the hands' reach. */
  combos: number;
  /** The chance that the player holds one of the hands. */
  share: number;
  strategy: number[];
  /** The expected chips of the strategy as a whole. */
  value: number;
  equity: number;
}

export function handValue({ strategy, values }: HandReport): number {
  return strategy.reduce((sum, chance, move) => sum + chance * (values[move] ?? 0), 0);
}

/** Gives the hands that get to the decision. If none does, as after a move that is never made, it gives them all. */
export function presentHands(hands: HandReport[]): HandReport[] {
  const largest = Math.max(0, ...hands.map((hand) => hand.reach));
  return hands.filter((hand) => hand.reach >= MIN_REACH * largest);
}

export function summarize(hands: HandReport[]): Summary {
  const sum = (figure: (hand: HandReport) => number): number =>
    hands.reduce((total, hand) => total + figure(hand), 0);
  const share = sum((hand) => hand.share);
  const mean = (figure: (hand: HandReport) => number): number =>
    share > 0 ? sum((hand) => hand.share * figure(hand)) / share : sum(figure) / hands.length;
  const moves = hands[0]?.strategy ?? [];
  return {
    combos: sum((hand) => hand.reach),
    share,
    strategy: moves.map((_, move) => mean((hand) => hand.strategy[move] ?? 0)),
    value: mean(handValue),
    equity: mean((hand) => hand.equity),
  };
}

/** The groups keep the order of their first hands. */
export function groupHands(hands: HandReport[], by: "class" | "made"): Map<string, HandReport[]> {
  return groupBy(hands, (hand) => hand[by]);
}

/** Names some of a range's hands in a range's notation, by their classes wherever a whole class is among them. */
export function handTerms(some: HandReport[], all: HandReport[]): string[] {
  const classes = groupHands(all, "class");
  return [...groupHands(some, "class")].flatMap(([name, hands]) =>
    hands.length === classes.get(name)?.length ? [name] : hands.map(({ hand }) => hand),
  );
}
