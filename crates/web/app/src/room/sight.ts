// What a game's table is given, live or in a replay.

import type { SeatState, Summary } from "../generated/room";
import type { Live } from "./live.svelte";

export interface Sight {
  /** Changes with each hand. */
  readonly key: string;
  readonly seats: SeatState[];
  /** The viewer's seat, which is drawn at the bottom. */
  readonly me: number | null;
  readonly result: Summary | null;
  /** What each seat has just said. */
  readonly speech: Record<number, string>;
  /** Absent in a replay. */
  readonly live?: Live;
}

export interface TableProps<Scene, Backdrop = null> {
  scene: Scene;
  backdrop: Backdrop;
  sight: Sight;
}
