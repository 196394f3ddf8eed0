// Questions about a past hand, at a table or in a dropped file.

import { ask } from "../room/api";
import { passes } from "../room/passes.svelte";

export interface Source {
  hand: number;
  id?: string;
  file?: File;
}

export function study<T>(
  { id, hand, file }: Source,
  question: Record<string, string | number | undefined> = {},
): Promise<T> {
  // A guest with a file shows any of their invitations.
  const table = id ?? (passes.key ? undefined : Object.keys(passes.tables).at(-1));
  const given = Object.entries({ ...question, ...(file && { hand, table }) }).filter(
    ([, value]) => value !== undefined,
  );
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return ask(`${file ? "/replays" : `/tables/${id}/hands/${hand}`}?${query}`, { body: file, table });
}
