// The state that the sidebar entry, the panel, the cards and the settings page share. It is an external store
// for React's `useSyncExternalStore`.

import { useSyncExternalStore } from "react";

import { DEFAULTS, type Settings, type Translations } from "../settings";
import type { Lang, Snapshot, UpdateStatus } from "../wire";

const PLACEMENT_KEY = "qipai.1.panel";
const POLL_MS = 1500;

interface Placement {
  open: boolean;
  /** A pinned panel stays where it is, and stays open when the page is clicked. */
  pinned: boolean;
  x?: number;
  y?: number;
  /** Whether the coach has a window of its own, and where that was last put. */
  coachFloats?: boolean;
  coach?: { x: number; y: number; width: number; height: number };
}

interface State extends Snapshot {
  isLoaded: boolean;
  placement: Placement;
  lang: Lang;
  theme: "light" | "dark";
  update?: UpdateStatus;
  /** A version that gets no dot until the page is loaded again. */
  ignored?: string;
}

function readTheme(): State["theme"] {
  return document.body.hasAttribute("data-ds-dark-theme") ? "dark" : "light";
}

function loadPlacement(): Placement {
  try {
    return {
      open: false,
      pinned: false,
      ...(JSON.parse(localStorage.getItem(PLACEMENT_KEY) ?? "{}") as object),
    };
  } catch {
    return { open: false, pinned: false };
  }
}

let state: State = {
  settings: DEFAULTS,
  table: null,
  isLoaded: false,
  placement: loadPlacement(),
  lang: "en",
  theme: readTheme(),
};
const listeners = new Set<() => void>();
/** This rises with each refresh and each change of settings, so that an outdated response is dropped. */
let generation = 0;

function set(change: Partial<State>): void {
  const next = { ...state, ...change };
  if (JSON.stringify(next) === JSON.stringify(state)) return;
  state = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function usePluginState(): State {
  return useSyncExternalStore(subscribe, () => state);
}

export function t(...[en, zh]: Translations): string {
  return state.lang === "zh" ? zh : en;
}

export function setLanguage(locale: string): void {
  set({ lang: locale.startsWith("zh") ? "zh" : "en" });
}

/** The room's error messages begin in lower case. */
export function capitalize(text = ""): string {
  return text.replace(/^./, (first) => first.toUpperCase());
}

export async function request<T>(path: string, body: object = {}): Promise<T> {
  const headers = { "accept-language": state.lang };
  const response = await fetch(`/qipai/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  const answer = (await response.json()) as T & { error?: string };
  if (!response.ok) throw new Error(capitalize(answer.error));
  return answer;
}

export function setPlacement(change: Partial<Placement>): void {
  set({ placement: { ...state.placement, ...change } });
  try {
    localStorage.setItem(PLACEMENT_KEY, JSON.stringify(state.placement));
  } catch {
    // The place is then kept only until the page closes.
  }
}

/**
 * Fetches the settings and the table. While the panel is closed this starts no room, so that the user can
 * stop one.
 */
export async function refresh(): Promise<void> {
  const isFirst = !state.isLoaded;
  const startedAt = ++generation;
  const snapshot = await request<Snapshot>("glance", { quietly: !isFirst && !state.placement.open }).catch(
    ({ message }: Error) => ({ problem: message }),
  );
  if (startedAt !== generation) return;
  set({ problem: undefined, ...snapshot, isLoaded: true });
  if (isFirst && state.settings.autoOpen) setPlacement({ open: true });
  // Without qipai, the panel already says what is wrong.
  if (isFirst && state.settings.pluginEnabled) requestUpdate().catch(() => undefined);
}

/** Runs a step of updating qipai, or with no job just fetches the status. */
export async function requestUpdate(job?: "check" | "install" | "source", body?: object): Promise<void> {
  set({ update: await request<UpdateStatus>(job ? `update/${job}` : "update", body) });
}

export function ignoreVersion(version: string): void {
  set({ ignored: version });
}

/** Gives the newer version that a dot announces, unless it is installed or ignored. */
export function offeredVersion({ update, ignored }: State): string | undefined {
  const newer = update?.newer;
  return newer && !newer.installed && newer.version !== ignored ? newer.version : undefined;
}

export async function changeSettings(values: Partial<Settings>): Promise<void> {
  const settings = await request<Settings>("settings", values);
  generation++;
  set({ settings });
}

/** Polls the table, and follows dsh's theme. It returns a function that stops both. */
export function startPolling(): () => void {
  const observer = new MutationObserver(() => set({ theme: readTheme() }));
  observer.observe(document.body, { attributeFilter: ["data-ds-dark-theme"] });
  let isPolling = true;
  void (async () => {
    while (isPolling) {
      if (!document.hidden) await refresh();
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  })();
  return () => {
    observer.disconnect();
    isPolling = false;
  };
}

/**
 * Calls `start` whenever the plugin is switched on, and the function that it returns when it is switched off.
 */
export function whileEnabled(start: () => () => void): () => void {
  let stop: (() => void) | undefined;
  function sync(): void {
    if (state.isLoaded && state.settings.pluginEnabled) {
      stop ??= start();
    } else {
      stop?.();
      stop = undefined;
    }
  }
  const unsubscribe = subscribe(sync);
  sync();
  return () => {
    unsubscribe();
    stop?.();
  };
}
