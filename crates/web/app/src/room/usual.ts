// The set-up that this browser's Play button opens, for each game.

import type { GameId, NewTable } from "../generated/room";
import { recall, remember } from "./stored";

type Usual = Pick<NewTable, "seats" | "sit" | "clock" | "coach"> & { rules: Record<string, string> };

export const usual = (game: GameId): Usual | undefined => recall(`usual.${game}`, undefined);

export const keepUsual = (game: GameId, table?: Usual): void => remember(`usual.${game}`, table ?? null);
