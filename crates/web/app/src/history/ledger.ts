// A sitting's players in order, and their running totals.

import type { PlayedHand, PlayerResult, Results } from "../generated/room";
import type { TableSession } from "../session/table.svelte";

export interface RankedPlayer extends PlayerResult {
  /** Their place in the results' `players`, by which a hand's scores name them. */
  index: number;
}

/** Gives the players with the biggest winner first. */
export function rankPlayers({ players }: Results): RankedPlayer[] {
  return players.map((player, index) => ({ ...player, index })).sort((one, other) => other.net - one.net);
}

export function scoreOf({ scores }: PlayedHand, player: RankedPlayer | undefined): number | undefined {
  return scores.find(([index]) => index === player?.index)?.[1];
}

/**
 * Gives a player's total after each of these hands, and before the earliest of them. The hands come with the latest
 * first. It works back from the player's net, so the earlier hands of the sitting need not be loaded.
 */
export function runningTotals(hands: PlayedHand[], player: RankedPlayer): { x: number; y: number }[] {
  const points = [];
  let total = player.net;
  for (const hand of hands) {
    points.push({ x: hand.hand, y: total });
    total -= scoreOf(hand, player) ?? 0;
  }
  points.push({ x: (hands.at(-1)?.hand ?? 1) - 1, y: total });
  return points.reverse();
}

/** Gives a text that changes whenever the table's figures may have: when a hand ends or begins, or a seat changes. */
export function ledgerVersion(live: TableSession): string {
  const seats = live.state?.seats.map(({ name, player, person }) => [name, player, person]);
  return JSON.stringify([live.state?.hand, live.state?.closed, !!live.result, seats]);
}
