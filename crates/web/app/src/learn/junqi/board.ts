// The standard board for four. A table gets its board from the room, but a lesson needs one without any table.

import { FIRST_MIDDLE, LAST_MIDDLE, type Place, ROWS } from "../../games/junqi/geometry";
import type { Backdrop, Station } from "../../generated/junqi";

type Edge = [Place, Place];

const FRONT_ROW = LAST_MIDDLE + 1;
/** The railway runs round an arm's first five lines, and leaves out the last. */
const LAST_RAIL_ROW = ROWS - 2;
const CAMPS = ["h5", "j5", "i4", "h3", "j3"];
const HEADQUARTERS = ["h1", "j1"];
/** A quarter of the centre's rails, with those that join it to the bottom arm, and one curve. */
const CENTRE_RAILS = ["g6 g7", "i6 i7", "k6 k7", "g7 i7", "i7 k7", "i7 i9", "k6 l7"];
const QUARTER_TURNS = [0, 1, 2, 3];
const COLUMN_NAMES = "abcdefghijklmnopq";

/** Reads a name such as `i6`. It need not be a point of the board. */
export function place(name: string): Place {
  return [ROWS - Number(name.slice(1)), COLUMN_NAMES.indexOf(name.charAt(0))];
}

/** Moves a place of the bottom arm to the same place in the arm of another seat. */
export function inArm([row, column]: Place, seat: number): Place {
  return seat ? inArm([ROWS - 1 - column, row], seat - 1) : [row, column];
}

function nameOf([row, column]: Place): string {
  return `${COLUMN_NAMES.charAt(column)}${ROWS - row}`;
}

function kindOf(at: Place): Station["kind"] {
  if (CAMPS.includes(nameOf(at))) return "camp";
  return HEADQUARTERS.includes(nameOf(at)) ? "headquarters" : "post";
}

function isRoad([from, to]: Edge): boolean {
  const down = to[0] - from[0];
  const across = to[1] - from[1];
  // Each road is listed once, from its upper or its left end.
  if (down === 0) return across === 1;
  const touchesCamp = kindOf(from) === "camp" || kindOf(to) === "camp";
  return down === 1 && (across === 0 || (Math.abs(across) === 1 && touchesCamp));
}

function isRail([[row, column], [toRow, toColumn]]: Edge): boolean {
  if (row === toRow) return row === FRONT_ROW || row === LAST_RAIL_ROW;
  return column === toColumn && (column === FIRST_MIDDLE || column === LAST_MIDDLE) && toRow <= LAST_RAIL_ROW;
}

function inEveryArm(edges: Edge[]): Edge[] {
  return QUARTER_TURNS.flatMap((seat) =>
    edges.map(([from, to]): Edge => [inArm(from, seat), inArm(to, seat)]),
  );
}

/** The places of the bottom arm, in the order of a layout's letters. */
export const SLOTS: Place[] = [6, 5, 4, 3, 2, 1].flatMap((line) =>
  [..."ghijk"].map((column) => place(column + line)),
);

const armRoads = SLOTS.flatMap((from) => SLOTS.map((to): Edge => [from, to])).filter(isRoad);
const centre = ["g7", "i7", "k7", "g9", "i9", "k9", "g11", "i11", "k11"].map(place);
const centreRails = CENTRE_RAILS.map((ends) => ends.split(" ").map(place) as Edge);

export const BOARD: Pick<Backdrop, "points" | "roads" | "rails"> = {
  points: [
    ...QUARTER_TURNS.flatMap((seat) => SLOTS.map((slot) => ({ at: inArm(slot, seat), kind: kindOf(slot) }))),
    ...centre.map((at) => ({ at, kind: "post" as const })),
  ].map((point) => ({ ...point, name: nameOf(point.at) })),
  roads: inEveryArm(armRoads),
  rails: inEveryArm([...armRoads.filter(isRail), ...centreRails]),
};
