// Requests about a past hand, which may be from a table, a dropped file or a match.

import { request } from "./api";
import { credentials } from "./credentials.svelte";

/** Says where a hand is. One of `id`, `file` and `match` is set. */
export interface HandSource {
  hand: number;
  /** The table's id. */
  id?: string;
  file?: File;
  match?: { id: string; deal: number };
}

/** Fetches the hand's replay, or whatever `question.ask` names, such as a review. */
export function fetchHand<T>(
  { id, hand, file, match }: HandSource,
  question: Record<string, string | number | undefined> = {},
  signal?: AbortSignal,
): Promise<T> {
  // Someone who is not one of the room's people may open a file too, with the token of their latest table.
  const table = id ?? (credentials.role === "owner" ? undefined : Object.keys(credentials.tables).at(-1));
  const parameters = Object.entries({
    ...question,
    ...(file && { hand, table }),
    ...(match && { hand }),
  }).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(parameters.map(([name, value]) => [name, String(value)]));
  if (match) return request(`/matches/${match.id}/deals/${match.deal}?${query}`, { signal });
  const path = file ? "/replays" : `/tables/${id}/hands/${hand}`;
  return request(`${path}?${query}`, { body: file, table, signal });
}
