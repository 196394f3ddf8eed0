// Formats amounts, times and names for the page.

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

/** Counts something in English, as in "1 hand" or "1,200 hands". */
export function plural(count: number, noun: string): string {
  const figure = count.toLocaleString("en");
  return `${figure} ${noun}${figure === "1" ? "" : "s"}`;
}

const MULTIPLIERS: Record<string, number> = { "": 1, k: 1e3, 千: 1e3, w: 1e4, 万: 1e4, m: 1e6 };

/**
 * Reads an amount as people type it: `2.5` or `2,5`, `1,000`, `1 000`, `1.5k` or `2万`, also in full-width
 * characters. A comma groups thousands where three digits follow it. Anything else gives undefined.
 */
export function parseAmount(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim().toLowerCase().replace("。", ".");
  const [, digits = "", suffix = ""] = /^([\d.,_ ]*[\d.,]) ?([k千w万m]?)$/.exec(plain) ?? [];
  const isGrouped = /^[1-9]\d{0,2}([,_ ]\d{3})+(\.\d*)?$/.test(digits);
  const decimal = isGrouped ? digits.replace(/[,_ ]/g, "") : digits.replace(",", ".");
  if (!/^(\d+\.?\d*|\.\d+)$/.test(decimal)) return undefined;
  // Rounding to 15 digits removes the error of binary fractions, as in 1.1 times 1000.
  return Number((Number(decimal) * (MULTIPLIERS[suffix] ?? 1)).toPrecision(15));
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

/** The room writes its names and messages in lower case, as they stand in a sentence. */
export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** People count seats from 1. */
export function seatName(seat: number): string {
  return t(`Seat ${seat + 1}`, `${seat + 1} 号位`);
}

/** What to call a person who may have given no name. Person 0 is the owner, whom the tables call "Host" too. */
export function personName({ id, name }: { id: number; name: string }): string {
  return name || (id === 0 ? t("Host", "房主") : t(`Player ${id}`, `玩家 ${id}`));
}
