// How the tracker's figures read.

import type { Figures, Sample } from "../generated/room";
import { plural } from "../room/format";
import { t } from "../room/prefs.svelte";

/** With fewer chances than this, a rate can easily be ten points off, and is marked as rough. */
export const FEW_CHANCES = 100;

const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const TENTHS = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const CENTS = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });

export function count(amount: number): string {
  return WHOLE.format(amount);
}

export function countHands(hands: number): string {
  return t(plural(hands, "hand"), `${count(hands)} 手`);
}

/** Big blinds, with no sign. Tenths are left out of a large amount. */
export function blinds(amount: number): string {
  return (Math.abs(amount) < 1000 ? TENTHS : WHOLE).format(Math.abs(amount));
}

function sign(amount: number): string {
  return amount > 0 ? "+" : amount < 0 ? "−" : "";
}

export function signed(amount: number): string {
  const digits = blinds(amount);
  return digits === "0" ? digits : sign(amount) + digits;
}

/** The class that colours a gain or a loss. */
export function tone(amount: number): string {
  return amount > 0 ? "good" : amount < 0 ? "bad" : "muted";
}

/** The result in each currency. They are never added together. */
export function money({ money }: Figures): string {
  const inCurrency = ([currency, amount = 0]: [string, number | undefined]): string =>
    currency
      ? sign(amount) + currency + CENTS.format(Math.abs(amount))
      : t(`${signed(amount)} chips`, `${signed(amount)} 筹码`);
  return Object.entries(money).map(inCurrency).join(" · ");
}

export function isRough(sample?: Sample): boolean {
  return (sample?.chances ?? 0) < FEW_CHANCES;
}

export function rate(sample?: Sample, decimals = 1): string {
  if (!sample?.chances) return "–";
  const share = (100 * sample.times) / sample.chances;
  return isRough(sample) ? `~${share.toFixed(0)}%` : `${share.toFixed(decimals)}%`;
}

export function sampleSize(sample?: Sample): string {
  const [times, chances] = [sample?.times ?? 0, sample?.chances ?? 0].map(count);
  return t(`${times} of ${chances}`, `${times} / ${chances}`);
}

/** A file need not give a site or a buy-in. */
export function orUnknown(name: string): string {
  return name || t("Not given", "未注明");
}
