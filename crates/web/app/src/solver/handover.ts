// Carries a reviewed decision to the solver's page.

import type { Scene } from "../generated/holdem";
import type { Position, SpotText } from "../generated/room";
import { t } from "../room/prefs.svelte";
import { navigate } from "../room/route.svelte";

export interface PickedHand {
  /** Such as `AsKh`. */
  hand: string;
  /** It is 0 for the player who is out of position. */
  player: number;
}

interface Decision {
  spot: SpotText;
  /** The moves that lead to the decision. */
  line: string[];
  picked?: PickedHand;
  /** The bet or raise that the player made there, as a move of a line. */
  playedBet?: string;
}

let handedOver: Promise<Position> | undefined;

export function openInSolver(position: Promise<Position>): void {
  handedOver = position;
  navigate("/solver");
}

/** Gives the position that the page was opened for, once. */
export function takeHandedOver(): Promise<Position> | undefined {
  const position = handedOver;
  handedOver = undefined;
  return position;
}

export function readDecision({ solver_spot: spot, state, played_move }: Position): Decision {
  if (!spot)
    throw new Error(
      t("The solver takes only a heads-up flop, turn or river.", "求解器只能求解翻牌后单挑的局面。"),
    );
  const line = spot.line.split(", ").filter(Boolean);
  const hand = (state.view as Scene).seats[state.seat ?? 0]?.cards?.join("");
  const total = /^cbr (.+)/.exec(played_move ?? "")?.[1];
  return {
    spot,
    line,
    picked: hand ? { hand, player: line.length % 2 } : undefined,
    playedBet: total && `bet ${total}`,
  };
}
