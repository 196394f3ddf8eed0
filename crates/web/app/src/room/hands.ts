// Requests about a past hand, which may be from a table, a dropped file, a match or the person's imports.

import { request } from "./api";
import { credentials } from "./credentials.svelte";

/** Says where a hand is. One of `id`, `file`, `match` and `imported` is set. */
export interface HandSource {
  hand: number;
  /** The table's id. */
  id?: string;
  file?: File;
  match?: { id: string; deal: number };
  /** `hand` is the id of an imported hand. Without a player, it is seen from its own hero. */
  imported?: { player?: string };
}

/** Fetches the hand's replay, or whatever `question.ask` names, such as a review. */
export function fetchHand<T>(
  { id, hand, file, match, imported }: HandSource,
  question: Record<string, string | number | undefined> = {},
  signal?: AbortSignal,
): Promise<T> {
  // Someone who is not one of the room's people may open a file too, with the token of their latest table.
  const table = id ?? (credentials.role === "owner" ? undefined : Object.keys(credentials.tables).at(-1));
  const parameters = Object.entries({
    ...question,
    ...imported,
    ...(file && { hand, table, name: file.name }),
    ...(match && { hand }),
  }).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(parameters.map(([name, value]) => [name, String(value)]));
  if (imported) return request(`/tracker/hands/${hand}?${query}`, { signal });
  if (match) return request(`/matches/${match.id}/deals/${match.deal}?${query}`, { signal });
  const path = file ? "/replays" : `/tables/${id}/hands/${hand}`;
  return request(`${path}?${query}`, { body: file, table, signal });
}
