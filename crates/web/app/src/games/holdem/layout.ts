// Where the seats and their bets lie, in percent of the table's width and height.

import { formatAmount } from "../../room/format";

type Spot = readonly [seatX: number, seatY: number, betX: number, betY: number];

interface Layout {
  bottom: Spot;
  top: Spot;
  /** These run clockwise up the left side. The right side mirrors them. */
  side: readonly [Spot, Spot, Spot, Spot];
}

const WIDE: Layout = {
  bottom: [50, 92, 50, 66],
  top: [50, 14, 50, 28],
  side: [
    [25, 88, 32, 67],
    [9, 63, 24, 58],
    [11, 30, 25, 38],
    [35, 14, 38, 28],
  ],
};

const TALL: Layout = {
  bottom: [50, 94, 50, 70],
  top: [50, 12, 50, 26],
  side: [
    [13, 91, 30, 76],
    [13, 70, 36, 65],
    [13, 33, 36, 33],
    [34, 12, 38, 26],
  ],
};

/** Which spots on the left are used, by the number of opponents. With an odd number, one sits at the top. */
const SIDE_SPOTS = [[], [], [2], [1], [1, 3], [1, 2], [1, 2, 3], [0, 1, 2], [0, 1, 2, 3]] as const;

/** Gives a spot for each seat, clockwise from the bottom. */
export function spots(seats: number, isTall: boolean): Spot[] {
  const { bottom, top, side } = isTall ? TALL : WIDE;
  const left = (SIDE_SPOTS[seats - 1] ?? []).map((index) => side[index]);
  const right = left.map(([x, y, betX, betY]): Spot => [100 - x, y, 100 - betX, betY]).reverse();
  return [bottom, ...left, ...(seats % 2 ? [] : [top]), ...right];
}

export function formatBlinds(chips: number, bigBlind: number): string {
  const blinds = chips / bigBlind;
  return `${formatAmount(blinds < 100 ? Math.round(10 * blinds) / 10 : Math.round(blinds))} BB`;
}
