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

const FIGURES = new Intl.NumberFormat("en", { maximumFractionDigits: 6, useGrouping: false });

export function figure(units: number, decimals = 0): string {
  return FIGURES.format(units / 10 ** decimals).replace("-", "−");
}

export function signed(units: number, decimals = 0): string {
  return (units > 0 ? "+" : "") + figure(units, decimals);
}

/** For seconds since 1970. */
export function ago(time: number): string {
  const minutes = Math.floor((Date.now() / 1000 - time) / 60);
  if (minutes < 1) return t("just now", "刚刚");
  if (minutes >= 1440)
    return new Intl.DateTimeFormat(prefs.lang, { dateStyle: "medium" }).format(1000 * time);
  const words = new Intl.RelativeTimeFormat(prefs.lang, { style: "short" });
  return minutes < 60 ? words.format(-minutes, "minute") : words.format(-Math.floor(minutes / 60), "hour");
}
