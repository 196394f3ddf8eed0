// Formats amounts, times and seats for the page.

import { prefs, t } from "./prefs.svelte";

const NUMBER_FORMAT = new Intl.NumberFormat("en", { maximumFractionDigits: 6, useGrouping: false });

const MINUTES_PER_DAY = 24 * 60;

/** Formats an integer amount whose last `decimals` digits are a fraction, such as cents. */
export function formatAmount(units: number, decimals = 0): string {
  return NUMBER_FORMAT.format(units / 10 ** decimals).replace("-", "−");
}

export function formatSigned(units: number, decimals = 0): string {
  return (units > 0 ? "+" : "") + formatAmount(units, decimals);
}

/** Says how long ago a Unix time was, or gives its date once a day has passed. */
export function timeAgo(time: number): string {
  const minutes = Math.floor((Date.now() / 1000 - time) / 60);
  if (minutes < 1) return t("just now", "刚刚");
  if (minutes >= MINUTES_PER_DAY)
    return new Intl.DateTimeFormat(prefs.lang, { dateStyle: "medium" }).format(1000 * time);
  const relative = new Intl.RelativeTimeFormat(prefs.lang, { style: "short" });
  return minutes < 60
    ? relative.format(-minutes, "minute")
    : relative.format(-Math.floor(minutes / 60), "hour");
}

/** People count seats from 1. */
export function seatName(seat: number): string {
  return t(`Seat ${seat + 1}`, `${seat + 1} 号位`);
}
