// Amounts, times and seats, as the page writes them.

import { prefs, t } from "./prefs.svelte";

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

/** People count seats from 1. */
export function seatName(seat: number): string {
  return t(`Seat ${seat + 1}`, `${seat + 1} 号位`);
}
