// Where the seats lie on a cloth of any shape, and on which side of each seat its bet goes.

/** `x` and `y` run from 0 to 1, where a seat touches the edge of the cloth. */
export type Spot = readonly [x: number, y: number, bet: "above" | "below" | "left" | "right"];

export type Shape = "wide" | "tall" | "square" | "low";

interface Layout {
  /** These run clockwise up the left side. The right side mirrors them. */
  side: readonly [Spot, Spot, Spot, Spot];
  /** Which of `side` are used, by the number of seats on each side. */
  used: readonly [number[], number[], number[], number[]];
  /** At ten seats, the last of `side` moves to this `x`, which makes room for the seat at the top. */
  tenthX: number;
}

const BOTTOM: Spot = [0.5, 1, "above"];
const TOP: Spot = [0.5, 0, "below"];

const LAYOUTS: Record<Shape, Layout> = {
  wide: {
    side: [
      [0.21, 0.98, "above"],
      [0, 0.66, "right"],
      [0.01, 0.2, "right"],
      [0.34, 0, "below"],
    ],
    used: [[2], [1, 2], [0, 1, 2], [0, 1, 2, 3]],
    tenthX: 0.24,
  },
  // The board has a row of its own, between the second and the third seat of a side.
  tall: {
    side: [
      [0, 0.97, "above"],
      [0, 0.69, "right"],
      [0, 0.23, "right"],
      [0.26, 0, "below"],
    ],
    used: [[2], [1, 2], [0, 1, 2], [0, 1, 2, 3]],
    tenthX: 0.05,
  },
  // Too short for three seats down each side, so up to four sit along the top.
  square: {
    side: [
      [0, 0.97, "above"],
      [0, 0.28, "right"],
      [0, 0, "below"],
      [1 / 3, 0, "below"],
    ],
    used: [[1], [0, 1], [0, 1, 2], [0, 1, 2, 3]],
    tenthX: 0.25,
  },
  // There are only three rows, and the board shares the middle one with two seats.
  low: {
    side: [
      [0.03, 1, "above"],
      [0, 0.46, "below"],
      [0, 0, "below"],
      [1 / 3, 0, "below"],
    ],
    used: [[1], [0, 1], [0, 1, 2], [0, 1, 2, 3]],
    tenthX: 0.25,
  },
};

/** Chooses the roomiest layout that nine seats fit into, for a cloth of this size in pixels. */
export function shapeFor(width: number, height: number): Shape {
  if (width >= 560 && height >= 320) return "wide";
  if (height >= 520) return "tall";
  return height >= 380 ? "square" : "low";
}

/** Gives a spot for each seat, clockwise from the bottom. With an even number, one sits at the top. */
export function spots(seats: number, shape: Shape): Spot[] {
  const { side, used, tenthX } = LAYOUTS[shape];
  const perSide = Math.floor((seats - 1) / 2);
  const chosen = used[perSide - 1] ?? [];
  const left = side.filter((_, index) => chosen.includes(index));
  if (seats === 10) left[3] = [tenthX, 0, "below"];
  const right = left.map(([x, y, bet]): Spot => [1 - x, y, bet === "right" ? "left" : bet]).reverse();
  return [BOTTOM, ...left, ...(seats % 2 ? [] : [TOP]), ...right];
}
