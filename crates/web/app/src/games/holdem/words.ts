// Amounts and actions in the words that the table uses. Moves are in PHH notation: `f` folds, `cc` checks or
// calls, and `cbr N` bets or raises to N, where N is in the table's money and so may have decimals.

import type { Price, Scene } from "../../generated/holdem";
import { formatAmount } from "../../room/format";
import { t } from "../../room/prefs.svelte";

const COMPACT_FORMAT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export function formatBlinds(chips: number, bigBlind: number): string {
  const blinds = chips / bigBlind;
  return `${formatAmount(blinds < 100 ? Math.round(10 * blinds) / 10 : Math.round(blinds))} BB`;
}

/** Shortens an amount that has more than `digits` whole digits, as in 12.5k. */
export function formatCompact(units: number, decimals: number, digits: number): string {
  const amount = units / 10 ** decimals;
  if (Math.abs(amount) < 10 ** digits) return formatAmount(units, decimals);
  return COMPACT_FORMAT.format(amount).replace("-", "−").replace("K", "k");
}

export function raiseMove(total: number, decimals: number): string {
  return `cbr ${formatAmount(total, decimals)}`;
}

/** Gives the total that a move raises to, in the scene's units, or undefined for any other move. */
export function raiseTotal(move: string | undefined, decimals: number): number | undefined {
  const amount = /^cbr ([\d.]+)$/.exec(move ?? "")?.[1];
  return amount ? Math.round(Number(amount) * 10 ** decimals) : undefined;
}

export function callLabel({ call, all_in }: Price, decimals: number): string {
  if (!call) return t("Check", "过牌");
  const amount = formatAmount(call, decimals);
  return all_in
    ? t(`Call ${amount}, all in`, `跟注 ${amount}（全下）`)
    : t(`Call ${amount}`, `跟注 ${amount}`);
}

export function raiseLabel(total: number, opens: boolean, decimals: number): string {
  const amount = formatAmount(total, decimals);
  return opens ? t(`Bet ${amount}`, `下注 ${amount}`) : t(`Raise to ${amount}`, `加注到 ${amount}`);
}

export function highestBet(scene: Scene): number {
  return Math.max(...scene.seats.map((player) => player.bet));
}

/** Names a move of `seat` in this scene. A replay's scene has no `choice` to take the words from. */
export function moveLabel(move: string, seat: number, scene: Scene): string {
  const total = raiseTotal(move, scene.decimals);
  if (total !== undefined) return raiseLabel(total, highestBet(scene) === 0, scene.decimals);
  if (move === "f") return t("Fold", "弃牌");
  return highestBet(scene) > (scene.seats[seat]?.bet ?? 0) ? t("Call", "跟注") : t("Check", "过牌");
}
