// Converts the board's rows and columns to SVG coordinates. The board is rotated so that the viewer's arm of
// the cross is at the bottom.

/** A row and a column of the board, or an x and a y in the picture. */
export type Place = [number, number];

export const CELL = 40;
const ROWS = 17;
const MARGIN = 8;
export const SIZE = ROWS * CELL + 2 * MARGIN;
export const COLOURS = ["#b5541a", "#235fa6", "#26743d", "#7a3f9c"];

export function same(one: Place | undefined, other: Place | undefined): boolean {
  return !!one && !!other && one[0] === other[0] && one[1] === other[1];
}

/** Gives the centre of a point in the picture, after rotating the board by `arm` quarter turns. */
export function locate([row, column]: Place, arm: number): Place {
  for (let turns = 0; turns < arm; turns++) [row, column] = [column, ROWS - 1 - row];
  const offset = MARGIN + CELL / 2;
  return [offset + CELL * column, offset + CELL * row];
}

export function translate([x, y]: Place): string {
  return `translate(${x}px, ${y}px)`;
}

/** Gives the SVG path between two points. A rail that changes both row and column curves towards the centre. */
export function track([x, y]: Place, [toX, toY]: Place, curves: boolean): string {
  if (!curves || x === toX || y === toY) return `M${x} ${y}L${toX} ${toY}`;
  const inner = (one: number, other: number): number =>
    Math.abs(one - SIZE / 2) < Math.abs(other - SIZE / 2) ? one : other;
  const bendX = inner(x, toX);
  const bendY = inner(y, toY);
  return `M${x} ${y}Q${0.7 * bendX + 0.15 * (x + toX)} ${0.7 * bendY + 0.15 * (y + toY)} ${toX} ${toY}`;
}
