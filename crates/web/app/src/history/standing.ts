// The figures that a person's page and the standings both give.

import type { Rating, Standing } from "../generated/room";
import { formatSigned } from "../room/format";
import { t } from "../room/prefs.svelte";

/** A 95% interval reaches this many standard deviations to each side. */
const DEVIATIONS_95 = 1.96;

/** Formats a result to two decimal places, or to fewer as it grows. */
export function formatResult(value: number): string {
  const size = Math.abs(value);
  // Adding zero turns a negative zero into zero.
  return formatSigned(Number(value.toFixed(size >= 1000 ? 0 : size >= 10 ? 1 : 2)) + 0);
}

/** A provisional rating has a question mark, as on lichess. */
export function formatRating({ value, is_provisional }: Rating): string {
  return `${Math.round(value)}${is_provisional ? "?" : ""}`;
}

export function ratingMargin({ deviation }: Rating): number {
  return Math.round(DEVIATIONS_95 * deviation);
}

export function winRate({ wins, hands }: Standing): string {
  return `${Math.round((100 * wins) / hands)}%`;
}

/** Scales the interval of the mean for one hand to this many hands. */
export function intervalOver({ ci95 }: Standing, hands: number): [number, number] | undefined {
  return ci95 ? [ci95[0] * hands, ci95[1] * hands] : undefined;
}

export function formatInterval(interval: [number, number]): string {
  const [low, high] = interval.map((end) => formatResult(Math.round(end)));
  return t(`${low} to ${high}`, `${low} 至 ${high}`);
}

export function whatCounts(): string {
  return t(
    "Practice tables do not count, nor do games in which someone asked the coach, took a hint or undid a move.",
    "练习桌，以及有人用过教练、提示或悔棋的对局，都不计入。",
  );
}
