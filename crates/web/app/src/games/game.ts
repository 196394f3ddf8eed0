import type { Component } from "svelte";

import type { Switches } from "../coach/advisor.svelte";
import type { TableProps } from "../room/sight";
import type { Sound } from "../room/sound";

export interface Game<Scene = unknown, Backdrop = unknown> {
  Table: Component<TableProps<Scene, Backdrop>>;
  /** The lobby's picture. */
  Cover: Component;
  blurb: () => string;
  /** Milliseconds for which a frame shows when another is waiting. */
  hold: number;
  speeds: number[];
  /** What is on until the player says otherwise. */
  coaching?: Switches;
  sound: (before: Scene, after: Scene) => Sound | undefined;
}

/** The room sends each game's table only that game's scenes. */
export function game<Scene, Backdrop>(game: Game<Scene, Backdrop>): Game {
  return game as unknown as Game;
}
