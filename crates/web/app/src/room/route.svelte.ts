// Which page shows. Keys arrive in the address's fragment, which no server sees, and leave it at once.

import type { Source } from "../coach/study";
import { carrier } from "./carrier";
import { setKey, setPass } from "./passes.svelte";

export type ReplaySource = Source & { page: "replay"; reviews?: boolean };
type Route =
  | { page: "lobby" | "settings" | "drill" }
  | { page: "table"; id: string }
  | { page: "match"; id: string; skip: number }
  | ReplaySource;

let dropped: File | undefined;

function read(): Route {
  const key = new RegExp("^#key=(.+)").exec(location.hash)?.[1];
  if (key) {
    setKey(decodeURIComponent(key));
    history.replaceState(null, "", "#/");
  }
  const [, table, token, reviewed] = /^#\/seat\/(\w+)\/([^/]+)(?:\/(\d+))?/.exec(location.hash) ?? [];
  if (table) {
    setPass(table, { token });
    history.replaceState(null, "", reviewed ? `#/review/${table}/${reviewed}` : `#/table/${table}`);
  }
  const [, page, id = "", more, deal, hand] = location.hash.split("/");
  if (page === "join" && more) {
    setPass(id, { invite: more });
    history.replaceState(null, "", `#/table/${id}`);
  }
  if (page === "table" || page === "join") return { page: "table", id };
  if (page === "replay" || page === "review")
    return { page: "replay", id, hand: Number(more) || 1, reviews: page === "review" };
  if (page === "match") {
    const skip = Number(more) || 0;
    return deal
      ? { page: "replay", match: { id, skip, deal: Number(deal) }, hand: Number(hand) || 1 }
      : { page, id, skip };
  }
  if (page === "file" && dropped) return { page: "replay", file: dropped, hand: Number(id) || 1 };
  return { page: page === "settings" || page === "drill" ? page : "lobby" };
}

class Router {
  now = $state.raw(read());
}

export const route = new Router();

addEventListener("hashchange", () => (route.now = read()));

export function go(path: string): void {
  if (carrier.open) carrier.open(path);
  else if (location.hash === `#${path}`) route.now = read();
  else location.hash = path;
}

/** The path of another hand from the same place. */
export function handPath({ id, file, match }: Source, hand: number): string {
  if (match) return `/match/${match.id}/${match.skip}/${match.deal}/${hand}`;
  return file ? `/file/${hand}` : `/replay/${id}/${hand}`;
}

export function openFile(file: File): void {
  dropped = file;
  go("/file/1");
}
