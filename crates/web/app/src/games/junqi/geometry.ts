// From the board's rows and columns to the picture, which is turned to the viewer's arm.

export type Place = [number, number];

export const CELL = 40;
export const SIZE = 17 * CELL + 16;
export const COLOURS = ["#b5541a", "#235fa6", "#26743d", "#7a3f9c"];

export function same(one: Place | undefined, other: Place | undefined): boolean {
  return !!one && !!other && one[0] === other[0] && one[1] === other[1];
}

export function locate([row, column]: Place, arm: number): Place {
  for (let turns = 0; turns < arm; turns++) [row, column] = [column, 16 - row];
  return [28 + CELL * column, 28 + CELL * row];
}

export function translate([x, y]: Place): string {
  return `translate(${x}px, ${y}px)`;
}

/** A rail that changes both row and column is a curve, bent towards the centre. */
export function track([x, y]: Place, [toX, toY]: Place, curves: boolean): string {
  if (!curves || x === toX || y === toY) return `M${x} ${y}L${toX} ${toY}`;
  const inner = (one: number, other: number): number =>
    Math.abs(one - SIZE / 2) < Math.abs(other - SIZE / 2) ? one : other;
  const [bendX, bendY] = [inner(x, toX), inner(y, toY)];
  return `M${x} ${y}Q${0.7 * bendX + 0.15 * (x + toX)} ${0.7 * bendY + 0.15 * (y + toY)} ${toX} ${toY}`;
}
