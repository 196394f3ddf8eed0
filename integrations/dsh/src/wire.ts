// The types that pass between the plugin's host half and its page half.

import type { Scene } from "../../../crates/web/app/src/generated/holdem";
import type { Field, ModelForm, State } from "../../../crates/web/app/src/generated/room";
import type { Settings } from "./settings";

export type { Form, Lobby, Trial, UpdateStatus } from "../../../crates/web/app/src/generated/room";

export type Lang = "en" | "zh";

export type Table = Omit<State, "seat" | "view"> & { seat: string; seat_number: number; view: Scene };

/** What the page polls for, on the route `glance`. */
export interface Snapshot {
  settings: Settings;
  table: Table | null;
  /** Why qipai cannot be reached. */
  problem?: string;
}

/** The opponents' model, which qipai keeps with its other models. */
export interface Model {
  fields: Field[];
  values: ModelForm["values"];
  hasKey: boolean;
}
