// What the sidebar entry, the panel, the cards and the settings page share.

import { useSyncExternalStore } from "react";

import { DEFAULTS, type Settings, type Words } from "../settings";
import type { Glance, Lang, UpdateStatus } from "../wire";

const PLACE = "qipai.1.panel";
const POLL = 1500;

interface Place {
  open: boolean;
  /** A pinned panel stays where it is, and stays open when the page is clicked. */
  pinned: boolean;
  x?: number;
  y?: number;
}

interface State extends Glance {
  isLoaded: boolean;
  place: Place;
  lang: Lang;
  theme: "light" | "dark";
  update?: UpdateStatus;
  /** A version that gets no dot until the page is loaded again. */
  ignored?: string;
}

function looks(): Pick<State, "lang" | "theme"> {
  return {
    lang: document.documentElement.lang.startsWith("zh") ? "zh" : "en",
    theme: document.body.hasAttribute("data-ds-dark-theme") ? "dark" : "light",
  };
}

function recall(): Place {
  try {
    return { open: false, pinned: false, ...(JSON.parse(localStorage.getItem(PLACE) ?? "{}") as object) };
  } catch {
    return { open: false, pinned: false };
  }
}

let state: State = { settings: DEFAULTS, table: null, isLoaded: false, place: recall(), ...looks() };
const listeners = new Set<() => void>();
/** Counts what may outdate a glance that is on its way. */
let changes = 0;

function set(change: Partial<State>): void {
  const next = { ...state, ...change };
  if (JSON.stringify(next) === JSON.stringify(state)) return;
  state = next;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useShared(): State {
  return useSyncExternalStore(subscribe, () => state);
}

export function t(...[en, zh]: Words): string {
  return state.lang === "zh" ? zh : en;
}

/** The room's refusals are clauses. */
export function sentence(words = ""): string {
  return words.replace(/^./, (first) => first.toUpperCase());
}

export async function ask<T>(path: string, body: object = {}): Promise<T> {
  const headers = { "accept-language": state.lang };
  const response = await fetch(`/qipai/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  const answer = (await response.json()) as T & { error?: string };
  if (!response.ok) throw new Error(sentence(answer.error));
  return answer;
}

export function place(change: Partial<Place>): void {
  set({ place: { ...state.place, ...change } });
  try {
    localStorage.setItem(PLACE, JSON.stringify(state.place));
  } catch {
    // The place is then kept only until the page closes.
  }
}

/** A closed panel starts no room, so that the user can stop one. */
export async function refresh(): Promise<void> {
  const [isFirst, mine] = [!state.isLoaded, ++changes];
  const glance = await ask<Glance>("glance", { quietly: !isFirst && !state.place.open }).catch(
    ({ message }: Error) => ({ problem: message }),
  );
  if (mine !== changes) return;
  set({ problem: undefined, ...glance, isLoaded: true });
  if (isFirst && state.settings.autoOpen) place({ open: true });
  // Without qipai, the panel already says what is wrong.
  if (isFirst && state.settings.pluginEnabled) update().catch(() => undefined);
}

export async function update(job?: "check" | "install" | "source", body?: object): Promise<void> {
  set({ update: await ask<UpdateStatus>(job ? `update/${job}` : "update", body) });
}

export function ignore(version: string): void {
  set({ ignored: version });
}

/** The version that the dot stands for. */
export function offered({ update, ignored }: State): string | undefined {
  const newer = update?.newer;
  return newer && !newer.installed && newer.version !== ignored ? newer.version : undefined;
}

export async function change(values: Partial<Settings>): Promise<void> {
  const settings = await ask<Settings>("settings", values);
  changes++;
  set({ settings });
}

/** Follows the table and dsh's looks, until the function that it gives is called. */
export function follow(): () => void {
  const observer = new MutationObserver(() => set(looks()));
  observer.observe(document.documentElement, { attributeFilter: ["lang"] });
  observer.observe(document.body, { attributeFilter: ["data-ds-dark-theme"] });
  let isFollowing = true;
  void (async () => {
    while (isFollowing) {
      if (!document.hidden) await refresh();
      await new Promise((resume) => setTimeout(resume, POLL));
    }
  })();
  return () => {
    observer.disconnect();
    isFollowing = false;
  };
}

/** Keeps something started while the plugin is switched on. */
export function whileEnabled(start: () => () => void): () => void {
  let stop: (() => void) | undefined;
  function fit(): void {
    if (state.isLoaded && state.settings.pluginEnabled) return void (stop ??= start());
    stop?.();
    stop = undefined;
  }
  const unsubscribe = subscribe(fit);
  fit();
  return () => {
    unsubscribe();
    stop?.();
  };
}
