// The types that pass between the plugin's host half and its page half.

import type { Scene } from "../../../crates/web/app/src/generated/holdem";
import type { Field, ModelForm, State } from "../../../crates/web/app/src/generated/room";
import type { Settings } from "./settings";

export type { Form, Lobby, Trial, UpdateStatus } from "../../../crates/web/app/src/generated/room";

export type Lang = "en" | "zh";

export type Table = Omit<State, "seat" | "view"> & { seat: string; seat_number: number; view: Scene };

/** A tool's result, as qipai's table takes it. */
export interface TableResult {
  structuredContent?: unknown;
  _meta: Record<string, unknown>;
}

/** What a tool call's card shows. dsh stores it with the chat, and older chats have no translation. */
export interface CardContent extends TableResult {
  /** The same table in the language that the room did not answer in. */
  translations?: Partial<Record<Lang, TableResult>>;
}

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
