// The solver's words for players, streets and moves, and the moves' colours.

import type { MoveReport } from "../generated/room";
import { formatAmount } from "../room/format";
import { t } from "../room/prefs.svelte";
import { formatPercent } from "./figures";

export function playerName(player: number): string {
  return player === 0 ? t("Out of position", "不利位置") : t("In position", "有利位置");
}

/** Players write these two the same in both languages. */
export function playerInitials(player: number): string {
  return player === 0 ? "OOP" : "IP";
}

/** Street 0 is the flop. */
export function streetName(street: number): string {
  return [t("Flop", "翻牌"), t("Turn", "转牌"), t("River", "河牌")][street] ?? "";
}

export function moveName({ kind, amount }: MoveReport): string {
  const chips = formatAmount(amount ?? 0);
  return {
    fold: t("Fold", "弃牌"),
    check: t("Check", "过牌"),
    call: t("Call", "跟注"),
    bet: t(`Bet ${chips}`, `下注 ${chips}`),
    raise: t(`Raise ${chips}`, `加注到 ${chips}`),
    all_in: t(`All-in ${chips}`, `全下 ${chips}`),
    card: "",
  }[kind];
}

/** Says what a strategy's colours show, as in "Check 40%, Bet 15 60%". */
export function describeStrategy(strategy: number[], moves: MoveReport[]): string {
  return moves.map((move, at) => `${moveName(move)} ${formatPercent(strategy[at] ?? 0, 0)}`).join(", ");
}

/** Folding is blue and passive moves are green, as in other solvers. A bet is the redder the larger it is. */
export function moveColours(moves: MoveReport[]): string[] {
  const sized = moves.filter(({ kind }) => kind === "bet" || kind === "raise");
  return moves.map((move) => {
    if (move.kind === "fold") return "var(--fold)";
    if (move.kind === "all_in") return "var(--all-in)";
    if (!sized.includes(move)) return "var(--passive)";
    const depth = sized.length === 1 ? 0.75 : sized.indexOf(move) / (sized.length - 1);
    return `color-mix(in oklab, var(--large-bet) ${Math.round(100 * depth)}%, var(--small-bet))`;
  });
}

/** Gives a CSS image with a band for each move, as wide as its chance. */
export function strategyImage(strategy: number[], colours: string[]): string {
  let edge = 0;
  const bands = strategy.map((chance, move) => {
    const start = edge;
    edge += 100 * chance;
    return `${colours[move]} ${start.toFixed(1)}% ${edge.toFixed(1)}%`;
  });
  return `linear-gradient(to right, ${bands.join(", ")})`;
}
