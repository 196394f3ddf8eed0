// Who this browser is, the games and players that the room offers, and the way to open a table with them.

import type { GameCard, GameId, Lobby, NewTable, Opened, Person } from "../generated/room";
import { errorMessage, request } from "./api";
import { credentials, setCredentials, setKey } from "./credentials.svelte";
import { randomHex, requestUntilAnswered } from "./resend";
import { navigate } from "./route.svelte";

const TABLE_ID_BYTES = 6;
const TIMEOUT_MS = 8000;
const RETRY_MS = 3000;

/** Asks what the room offers to the holder of a key. */
export function fetchLobby(key: string): Promise<Lobby> {
  return request<Lobby>("/lobby", { token: key, timeoutMs: TIMEOUT_MS });
}

class LobbyStore {
  data = $state.raw<Lobby>();
  error = $state("");

  #retry?: ReturnType<typeof setTimeout>;
  #opening?: Promise<void>;

  /** Who this browser is in the room, if anyone. */
  get me(): Person | undefined {
    return this.data?.me ?? undefined;
  }

  get isOwner(): boolean {
    return this.me?.role === "owner";
  }

  /** The owner is a member too. */
  get isMember(): boolean {
    return this.isOwner || this.me?.role === "member";
  }

  /** Whether this browser's key has stopped working, because it was replaced or its person was removed. */
  get isRemoved(): boolean {
    return !!this.data && !this.me && credentials.role === "removed";
  }

  /** After a failure it tries again by itself, so that the error goes when the room is back. */
  async load(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      await this.#identify();
      this.error = "";
    } catch (error) {
      this.error = errorMessage(error);
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => void this.load(), RETRY_MS);
    }
  }

  /** Loads the lobby, and notes what the room makes of this browser's key. */
  async #identify(): Promise<void> {
    const { key } = credentials;
    const data = await fetchLobby(key);
    const { nextKey } = credentials;
    const asNext = !data.me && nextKey ? await fetchLobby(nextKey) : undefined;
    // An answer about an earlier key says nothing about the present one.
    if (key !== credentials.key) return this.#identify();
    if (asNext?.me) {
      setKey(nextKey, asNext.me.role);
      this.data = asNext;
      return;
    }
    const role = data.me?.role ?? (credentials.role && "removed");
    if (role !== credentials.role) setCredentials({ role });
    this.data = data;
  }

  game(id: GameId | undefined): GameCard | undefined {
    return this.data?.games.find((game) => game.id === id);
  }

  /** Opens a table and goes there. A second call while the first is under way opens no other. */
  open(table: NewTable): Promise<void> {
    this.#opening ??= this.#create(table).finally(() => (this.#opening = undefined));
    return this.#opening;
  }

  async #create(table: NewTable): Promise<void> {
    const id = randomHex(TABLE_ID_BYTES);
    const body: NewTable = { id, speed: this.data?.defaults?.speed, ...table };
    await requestUntilAnswered<Opened>("/tables", { body });
    navigate(`/table/${id}`);
  }
}

export const lobby = new LobbyStore();
