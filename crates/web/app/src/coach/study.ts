// Questions about a past hand, at a table, in a dropped file or in a match.

import { ask } from "../room/api";
import { passes } from "../room/passes.svelte";

export interface Source {
  hand: number;
  id?: string;
  file?: File;
  /** `skip` is the page of the match to go back to. */
  match?: { id: string; skip: number; deal: number };
}

export function study<T>(
  { id, hand, file, match }: Source,
  question: Record<string, string | number | undefined> = {},
): Promise<T> {
  // A guest with a file shows any of their invitations.
  const table = id ?? (passes.key ? undefined : Object.keys(passes.tables).at(-1));
  const given = Object.entries({ ...question, ...(file && { hand, table }), ...(match && { hand }) }).filter(
    ([, value]) => value !== undefined,
  );
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  if (match) return ask(`/matches/${match.id}/deals/${match.deal}?${query}`);
  return ask(`${file ? "/replays" : `/tables/${id}/hands/${hand}`}?${query}`, { body: file, table });
}
