// How results read in each game.

import type { GameId, PlayerResult, Results } from "../generated/room";
import { formatAmount, formatSigned, plural } from "../room/format";
import { prefs, t } from "../room/prefs.svelte";

/** Board games are counted in games, and card games in hands. */
function isBoardGame(game: GameId): boolean {
  return game === "2048" || game === "junqi";
}

/** In such a game nothing is won from anyone, so scores have no sign and their sum means little. */
export function isHighScoreGame(game: GameId): boolean {
  return game === "2048";
}

export function handsHeading(game: GameId): string {
  return t(isBoardGame(game) ? "Games" : "Hands", "局数");
}

export function countHands(game: GameId, count: number): string {
  const noun = isBoardGame(game) ? "game" : "hand";
  return t(plural(count, noun), `${count} 局`);
}

export function nameHand(game: GameId, hand: number): string {
  return t(`${isBoardGame(game) ? "Game" : "Hand"} ${hand}`, `第 ${hand} 局`);
}

export function formatScore({ game, decimals }: Results, units: number): string {
  return isHighScoreGame(game) ? formatAmount(units, decimals) : formatSigned(units, decimals);
}

/** The one figure that sums up a player's sitting: their net, or their average in a game of high scores. */
export function formatOutcome(results: Results, { net, hands }: PlayerResult): string {
  return formatScore(results, isHighScoreGame(results.game) ? Math.round(net / (hands || 1)) : net);
}

/** The class that colours a gain or a loss. */
export function tone(game: GameId, amount: number): string | undefined {
  if (isHighScoreGame(game)) return undefined;
  if (amount === 0) return "muted";
  return amount > 0 ? "good" : "bad";
}

/** Formats a Unix time. */
export function formatTime(time: number, style: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(prefs.lang, style).format(1000 * time);
}

/** Gives the times of the first and the last of these, for the ends of a chart. Within a day it gives the hour too. */
export function formatSpan(points: { time: number }[]): [string, string] {
  const first = points[0]?.time ?? 0;
  const last = points.at(-1)?.time ?? 0;
  const day = formatTime(first, { dateStyle: "medium" });
  const lastDay = formatTime(last, { dateStyle: "medium" });
  if (day !== lastDay) return [day, lastDay];
  return [
    formatTime(first, { dateStyle: "medium", timeStyle: "short" }),
    formatTime(last, { timeStyle: "short" }),
  ];
}
