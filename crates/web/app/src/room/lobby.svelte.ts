// What the room offers, and opening a table there.

import type { GameCard, GameId, Lobby, NewTable, Opened } from "../generated/room";
import { ask, sentence } from "./api";
import { prefs } from "./prefs.svelte";
import { go } from "./route.svelte";

class Offer {
  now = $state.raw<Lobby>();
  problem = $state("");

  async load(): Promise<void> {
    try {
      this.now = await ask<Lobby>("/lobby");
      this.problem = "";
    } catch (problem) {
      this.problem = sentence(problem);
    }
  }

  game(id: GameId | undefined): GameCard | undefined {
    return this.now?.games.find((game) => game.id === id);
  }

  async open(table: NewTable): Promise<void> {
    const body: NewTable = { name: prefs.name, speed: this.now?.host?.speed, ...table };
    go(`/table/${(await ask<Opened>("/tables", { body })).id}`);
  }
}

export const lobby = new Offer();
