// The app's games, by the room's id for each.

import type { GameId } from "../generated/room";
import twenty48 from "./2048";
import blackjack from "./blackjack";
import doudizhu from "./doudizhu";
import type { Game } from "./game";
import holdem from "./holdem";
import junqi from "./junqi";

export const GAMES: Record<GameId, Game> = { doudizhu, junqi, holdem, blackjack, "2048": twenty48 };
