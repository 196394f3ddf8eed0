// Each browser's own preferences, and the two languages.

import type { Switches } from "../coach/advisor.svelte";
import type { CoachStyle, GameId } from "../generated/room";
import { recall, remember } from "./stored";

interface Prefs {
  lang: "en" | "zh";
  theme: "system" | "light" | "dark";
  sound: boolean;
  fourColours: boolean;
  counter: boolean;
  name: string;
  /** For the games whose switches have been touched. */
  coaches: Partial<Record<GameId, Switches>>;
  style: CoachStyle;
  /** The coach's panels that are closed. */
  folded: string[];
}

export const prefs = $state<Prefs>({
  lang: navigator.language.startsWith("zh") ? "zh" : "en",
  theme: "system",
  sound: true,
  fourColours: false,
  counter: true,
  name: "",
  coaches: {},
  style: "concise",
  folded: [],
  ...recall<Partial<Prefs>>("prefs", {}),
});

$effect.root(() => {
  $effect(() => remember("prefs", prefs));
});

/** Both texts stand at the point of use, so a missing one fails the type check. */
export function t(en: string, zh: string): string {
  return prefs.lang === "zh" ? zh : en;
}
