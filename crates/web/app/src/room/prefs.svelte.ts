// Each browser's own preferences, and the two languages.

import type { CoachStyle, GameId } from "../generated/room";
import { loadStored, saveStored } from "./storage";

export interface CoachSwitches {
  /** Whether the coach's panels show, and a poor move is corrected at once. */
  coach: boolean;
  /** Whether advice shows above the buttons, and the advised button is highlighted. */
  advice: boolean;
}

/** A window's corner and size, in pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** These are stored as JSON, so the fields' names must not change. */
interface Prefs {
  lang: "en" | "zh";
  theme: "system" | "light" | "dark";
  sound: boolean;
  fourColours: boolean;
  /** Whether Dou Dizhu's card counter shows. */
  counter: boolean;
  /** Whether Dou Dizhu passes for a player who cannot beat the play. */
  autoPass: boolean;
  /** Earlier releases kept the name here. It is deleted once the room has it. */
  name?: string;
  /** A game has an entry only once the player has changed its switches. */
  coaches: Partial<Record<GameId, CoachSwitches>>;
  style: CoachStyle;
  /** The keys of the coach's panels that are collapsed. */
  folded: string[];
  /** Whether the coach has a window of its own on a wide screen, and where that was last put. */
  coachFloats: boolean;
  coachWindow?: Box;
}

export const prefs = $state<Prefs>({
  lang: navigator.language.startsWith("zh") ? "zh" : "en",
  theme: "system",
  sound: true,
  fourColours: false,
  counter: true,
  autoPass: false,
  coaches: {},
  style: "concise",
  folded: [],
  coachFloats: false,
  ...loadStored<Partial<Prefs>>("prefs", {}),
});

$effect.root(() => {
  $effect(() => saveStored("prefs", prefs));
});

/** Picks the text in the page's language. Both are arguments, so a missing one fails the type check. */
export function t(en: string, zh: string): string {
  return prefs.lang === "zh" ? zh : en;
}
