// The owner's key, and the tokens of the tables that this browser was invited to.

import type { GameId } from "../generated/room";
import { recall, remember } from "./stored";

interface Pass {
  invite?: string;
  token?: string;
  game?: GameId;
}

export const passes = $state({
  key: recall("key", ""),
  tables: recall<Record<string, Pass>>("tables", {}),
});

// When one tab replaces the key, the others follow.
addEventListener("storage", () => (passes.key = recall("key", "")));

export function setKey(key: string): void {
  passes.key = key;
  remember("key", key);
}

export function setPass(id: string, change: Pass): void {
  // Another tab may have joined a table since this one loaded.
  const tables = { ...passes.tables, ...recall<Record<string, Pass>>("tables", {}) };
  passes.tables = { ...tables, [id]: { ...tables[id], ...change } };
  remember("tables", passes.tables);
}

export function tokenFor(id?: string): string {
  const pass = id ? passes.tables[id] : undefined;
  return pass?.token || passes.key || pass?.invite || "";
}
