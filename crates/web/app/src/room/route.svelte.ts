// The router, which reads the page from the URL's fragment. Keys and tokens also arrive there, where no
// server sees them, and are removed from the URL at once.

import { setOwnerKey, setTableCredentials } from "./credentials.svelte";
import type { HandSource } from "./hands";
import { transport } from "./transport";

export type ReplaySource = HandSource & { page: "replay"; reviews?: boolean };
type Route =
  | { page: "lobby" | "settings" | "drill" }
  | { page: "table"; id: string }
  | { page: "match"; id: string; skip: number }
  | ReplaySource;

/** The file behind `#/file/`. It does not survive a reload. */
let droppedFile: File | undefined;

/** Parses the current fragment, after storing and removing any credential in it. */
function parseLocation(): Route {
  const key = new RegExp("^#key=(.+)").exec(location.hash)?.[1];
  if (key) {
    setOwnerKey(decodeURIComponent(key));
    history.replaceState(null, "", "#/");
  }
  const [, table, token, reviewed] = /^#\/seat\/(\w+)\/([^/]+)(?:\/(\d+))?/.exec(location.hash) ?? [];
  if (table) {
    setTableCredentials(table, { token });
    history.replaceState(null, "", reviewed ? `#/review/${table}/${reviewed}` : `#/table/${table}`);
  }
  const [, page, id = "", argument, deal, hand] = location.hash.split("/");
  if (page === "join" && argument) {
    setTableCredentials(id, { invite: argument });
    history.replaceState(null, "", `#/table/${id}`);
  }
  if (page === "table" || page === "join") return { page: "table", id };
  if (page === "replay" || page === "review")
    return { page: "replay", id, hand: Number(argument) || 1, reviews: page === "review" };
  if (page === "match") {
    const skip = Number(argument) || 0;
    return deal
      ? { page: "replay", match: { id, skip, deal: Number(deal) }, hand: Number(hand) || 1 }
      : { page, id, skip };
  }
  if (page === "file" && droppedFile) return { page: "replay", file: droppedFile, hand: Number(id) || 1 };
  return { page: page === "settings" || page === "drill" ? page : "lobby" };
}

class Router {
  current = $state.raw(parseLocation());
}

export const route = new Router();

addEventListener("hashchange", () => (route.current = parseLocation()));

export function navigate(path: string): void {
  if (transport.open) transport.open(path);
  else if (location.hash === `#${path}`) route.current = parseLocation();
  else location.hash = path;
}

/** Gives the path of another hand from the same table, file or match. */
export function handPath({ id, file, match }: HandSource, hand: number): string {
  if (match) return `/match/${match.id}/${match.skip}/${match.deal}/${hand}`;
  return file ? `/file/${hand}` : `/replay/${id}/${hand}`;
}

export function openFile(file: File): void {
  droppedFile = file;
  navigate("/file/1");
}
