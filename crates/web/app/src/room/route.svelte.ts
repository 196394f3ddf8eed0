// The router, which reads the page from the URL's fragment. Keys and tokens also arrive there, where no
// server sees them, and are removed from the URL at once.

import { readQuery, trackerPath, type TrackerQuery } from "../tracker/address";
import { credentials, setKey, setTableCredentials } from "./credentials.svelte";
import { addFile, findFile, restoreFile } from "./files";
import type { HandSource } from "./hands";
import { t } from "./prefs.svelte";
import { toast } from "./toasts.svelte";
import { transport } from "./transport";

export type ReplaySource = HandSource & {
  page: "replay";
  /** The path to which a hand's number is appended. */
  folder: string;
  /** The path that Back leads to. */
  back: string;
  reviews?: boolean;
  /** The seat to look from, if it is not the viewer's own. */
  seat?: number;
  /** The step of the viewer's move that is to be tried again at once. */
  retries?: number;
  /** The step of the reviewed move at which the replay opens. */
  step?: number;
};
type Route =
  | { page: "lobby"; lesson?: string }
  | { page: "people" | "settings" | "drill" }
  | { page: "holdem-drills" }
  | { page: "holdem-drill"; choice: string }
  | { page: "solver"; decision?: { id: string; hand: number; step: number } }
  | { page: "table"; id: string }
  | { page: "sitting"; id: string }
  | { page: "person"; id: string; game?: string }
  | { page: "standings" }
  | { page: "tracker"; query: TrackerQuery }
  | { page: "match"; id: string; skip: number }
  | { page: "leaderboard"; name: string }
  | { page: "club"; invitation: string }
  | { page: "restoring"; fileId: number }
  | ReplaySource;

/** Stands for a key that is so damaged that it could not be sent. No room knows it. */
const BROKEN_KEY = "-";

/** Reads the key from the owner's link, or from a person's. */
function keyInLink(hash: string): string | undefined {
  const encoded = (/^#key=(.*)/.exec(hash) ?? /^#\/me\b\/?(\w*)/.exec(hash))?.[1];
  if (encoded === undefined) return undefined;
  try {
    return /^[ -~]+$/.exec(decodeURIComponent(encoded))?.[0] ?? BROKEN_KEY;
  } catch {
    return BROKEN_KEY;
  }
}

/** A seat's link leads to its table, to the sitting, to a hand's review, or to one decision in the solver. */
function seatPath(table: string, wanted?: string, step?: string): string {
  if (!wanted) return `/table/${table}`;
  if (wanted === "sitting") return `/sitting/${table}`;
  if (step && ["owner", "member"].includes(credentials.role)) return `/solver/${table}/${wanted}/${step}`;
  if (step)
    toast(
      t(
        "The solver is for the room's owner and members. Open the room's own link in this browser first.",
        "求解器只对房主和成员开放，请先在这个浏览器里打开房间的链接。",
      ),
      true,
    );
  return `/review/${table}/${wanted}`;
}

/** Stores and removes any credential in the fragment, and tells whether there was one. */
function takeCredentials(): boolean {
  const { hash } = location;
  const key = keyInLink(hash);
  const [, table, token, wanted, step] =
    /^#\/seat\/(\w+)\/([^/]+)(?:\/(\d+|sitting)(?:\/(\d+))?)?/.exec(hash) ?? [];
  const [, invitedTo, invite] = /^#\/join\/([^/]+)\/([^/]+)/.exec(hash) ?? [];
  if (key) {
    if (!credentials.key) setKey(key);
    route.arrivingKey = key === credentials.key ? undefined : key;
    history.replaceState(null, "", "#/");
  } else if (table) {
    setTableCredentials(table, { token });
    history.replaceState(null, "", `#${seatPath(table, wanted, step)}`);
  } else if (invitedTo) {
    setTableCredentials(invitedTo, { invite });
    history.replaceState(null, "", `#/table/${invitedTo}`);
  }
  return location.hash !== hash;
}

/** Anything but a hand's number means the first hand. */
function parseHand(text = ""): number {
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : 1;
}

function parseIndex(text = ""): number | undefined {
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

function parseLocation(): Route {
  const [path = "", search = ""] = location.hash.split("?");
  const [, page, id = "", ...rest] = path.split("/");
  const hand = parseHand(rest[0]);
  switch (page) {
    case "table":
    case "join":
      return { page: "table", id };
    case "replay":
    case "review":
      return {
        page: "replay",
        id,
        hand,
        folder: `/replay/${id}`,
        back: `/table/${id}`,
        reviews: page === "review",
      };
    case "sitting":
      return { page, id };
    // This is the same replay, opened from its sitting. With a seat after the hand, it opens at that seat's review.
    case "past": {
      const seat = parseIndex(rest[1]);
      const reviews = seat !== undefined;
      return { page: "replay", id, hand, folder: `/past/${id}`, back: `/sitting/${id}`, seat, reviews };
    }
    case "person":
      return parsePerson(id, rest);
    case "standings":
      return { page };
    case "file": {
      const fileId = Number(id);
      const file = findFile(fileId);
      if (!file) return { page: "restoring", fileId };
      return { page: "replay", file, hand, folder: `/file/${id}`, back: "/" };
    }
    case "tracker":
      return parseTracker(id, readQuery(search));
    case "match":
      return parseMatch(id, rest);
    case "leaderboard":
      return { page, name: id || "index.html" };
    case "club":
      return { page, invitation: /^\w*/.exec(id)?.[0] ?? "" };
    case "drill":
      if (id !== "holdem") return { page };
      return rest[0] ? { page: "holdem-drill", choice: rest[0] } : { page: "holdem-drills" };
    case "solver": {
      const step = parseIndex(rest[1]);
      return { page, decision: step === undefined ? undefined : { id, hand, step } };
    }
    case "learn":
      return { page: "lobby", lesson: id };
    case "people":
    case "settings":
      return { page };
    default:
      return { page: "lobby" };
  }
}

/** A person's page leads on to the position of each of their mistakes. */
function parsePerson(id: string, [game, table, hand, step]: string[]): Route {
  if (!table) return { page: "person", id, game };
  const back = `/person/${id}/${game}`;
  const retries = parseIndex(step);
  const reviews = retries !== undefined;
  return {
    page: "replay",
    id: table,
    hand: parseHand(hand),
    folder: `${back}/${table}`,
    back,
    reviews,
    retries,
  };
}

function parseTracker(hand: string, query: TrackerQuery): Route {
  if (!hand) return { page: "tracker", query };
  return {
    page: "replay",
    imported: { player: query.player },
    hand: parseHand(hand),
    folder: "/tracker",
    back: trackerPath(query, { page: query.page }),
    reviews: true,
    step: parseIndex(query.step),
  };
}

function parseMatch(id: string, [skipText, deal, hand]: string[]): Route {
  const skip = Number(skipText) || 0;
  if (!deal) return { page: "match", id, skip };
  const back = `/match/${id}/${skip}`;
  const match = { id, deal: Number(deal) };
  return { page: "replay", match, hand: parseHand(hand), folder: `${back}/${deal}`, back };
}

class Router {
  current = $state.raw<Route>({ page: "lobby" });
  /** Counts the links that brought credentials. A page is built anew after each, so that it uses them. */
  arrivals = $state(0);
  /** A key that a link has brought, and that would take the place of this browser's own. */
  arrivingKey = $state<string>();

  update(): void {
    if (takeCredentials()) this.arrivals++;
    const current = parseLocation();
    this.current = current;
    if (current.page === "restoring") void this.#restore(current);
  }

  async #restore(waiting: Route & { page: "restoring" }): Promise<void> {
    const isFound = await restoreFile(waiting.fileId);
    if (this.current !== waiting) return;
    if (!isFound) {
      toast(
        t("That file is no longer here. Please open it again.", "这个文件已经不在了，请重新打开。"),
        true,
      );
      history.replaceState(null, "", "#/");
    }
    this.update();
  }
}

export const route = new Router();

route.update();
addEventListener("hashchange", () => route.update());

export function navigate(path: string): void {
  if (transport.open) transport.open(path);
  else if (location.hash === `#${path}`) route.update();
  else location.hash = path;
}

export function openFile(file: File): void {
  navigate(`/file/${addFile(file)}/1`);
}
