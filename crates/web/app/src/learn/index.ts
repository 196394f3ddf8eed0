// The games that have a lesson. Each is a function, so that its words follow the page's language.

import type { GameId } from "../generated/room";
import { doudizhuSteps } from "./doudizhu/steps";
import { junqiSteps } from "./junqi/steps";
import type { Step } from "./lesson";

const LESSONS = { doudizhu: doudizhuSteps, junqi: junqiSteps } satisfies Partial<Record<GameId, unknown>>;

export type TaughtGame = keyof typeof LESSONS;

export function isTaught(game: string | undefined): game is TaughtGame {
  return game !== undefined && Object.hasOwn(LESSONS, game);
}

export function stepsOf(game: TaughtGame): Step[] {
  return LESSONS[game]();
}
