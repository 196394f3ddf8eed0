// The games and players that the room offers, and the way to open a table with them.

import type { GameCard, GameId, Lobby, NewTable, Opened } from "../generated/room";
import { errorMessage, request } from "./api";
import { prefs } from "./prefs.svelte";
import { navigate } from "./route.svelte";

class LobbyStore {
  data = $state.raw<Lobby>();
  error = $state("");

  async load(): Promise<void> {
    try {
      this.data = await request<Lobby>("/lobby");
      this.error = "";
    } catch (error) {
      this.error = errorMessage(error);
    }
  }

  game(id: GameId | undefined): GameCard | undefined {
    return this.data?.games.find((game) => game.id === id);
  }

  async open(table: NewTable): Promise<void> {
    const body: NewTable = { name: prefs.name, speed: this.data?.host?.speed, ...table };
    const { id } = await request<Opened>("/tables", { body });
    navigate(`/table/${id}`);
  }
}

export const lobby = new LobbyStore();
