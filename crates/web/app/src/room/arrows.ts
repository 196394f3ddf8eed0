// The arrow keys as directions. The dsh plugin bundles this file too, so it imports nothing.

/** Each key's step across and down. */
export const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const WINDOW_STEP_PX = 24;

/** Gives the pixels by which a key moves or resizes a floating window, if it is an arrow. */
export function windowStep(key: string): [across: number, down: number] | undefined {
  const direction = ARROWS[key];
  return direction && [direction[0] * WINDOW_STEP_PX, direction[1] * WINDOW_STEP_PX];
}
