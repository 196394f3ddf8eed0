// The 13 by 13 grid of starting hands: pairs on the diagonal, suited hands above it, and offsuit hands below.

export const RANKS = [..."AKQJT98765432"];
export const SUITS = [..."shdc"];
export const DECK = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));
export const SIDE = RANKS.length;

/** The classes' names, such as `AKs`, row by row from aces. */
export const CLASSES = RANKS.flatMap((one, row) =>
  RANKS.map((other, column) => {
    if (row === column) return one + other;
    return row < column ? `${one}${other}s` : `${other}${one}o`;
  }),
);

/** Splits `AsKh` into its cards. */
export function cardsOf(text: string): string[] {
  return text.match(/[AKQJT2-9][shdc]/g) ?? [];
}

/** Gives the cell of a combo such as `AsKh`. */
export function cellOf(combo: string): number {
  const ranks = [combo.charAt(0), combo.charAt(2)].map((rank) => RANKS.indexOf(rank));
  const high = Math.min(...ranks);
  const low = Math.max(...ranks);
  return combo[1] === combo[3] ? high * SIDE + low : low * SIDE + high;
}

/** Counts each cell's combos that hold none of the board's cards. */
export function comboCounts(board: string[]): number[] {
  const live = DECK.filter((card) => !board.includes(card));
  const counts = CLASSES.map(() => 0);
  for (const [index, one] of live.entries()) {
    for (const other of live.slice(index + 1)) {
      const cell = cellOf(one + other);
      counts[cell] = (counts[cell] ?? 0) + 1;
    }
  }
  return counts;
}

/** The cells that a range's text lists together: the pairs, and then each high card's suited and offsuit hands. */
const FAMILIES = [
  RANKS.map((_, rank) => rank * SIDE + rank),
  ...RANKS.map((_, high) => RANKS.map((_, low) => high * SIDE + low).slice(high + 1)),
  ...RANKS.map((_, high) => RANKS.map((_, low) => low * SIDE + high).slice(high + 1)),
];

/**
 * Writes a painted grid as text, such as `TT+, A5s-A2s:0.5`. `uneven` has the text of each cell whose combos differ, which
 * is kept as it is.
 */
export function rangeText(weights: number[], uneven: (string | null)[]): string {
  const terms: string[] = [];
  for (const family of FAMILIES) {
    const weightAt = (at: number): number => {
      const cell = family[at] ?? -1;
      return uneven[cell] ? 0 : (weights[cell] ?? 0);
    };
    let start = 0;
    for (const [at, cell] of family.entries()) {
      const weight = weightAt(at);
      if (weight > 0 && weight === weightAt(at + 1)) continue;
      if (weight > 0) terms.push(spanText(family, start, at) + (weight === 1 ? "" : `:${weight}`));
      if (uneven[cell]) terms.push(uneven[cell]);
      start = at + 1;
    }
  }
  return terms.join(", ");
}

function spanText(family: number[], start: number, end: number): string {
  const [first = "", last = ""] = [start, end].map((at) => CLASSES[family[at] ?? 0]);
  if (start === end) return first;
  return start === 0 ? `${last}+` : `${first}-${last}`;
}
