// Keyboard shortcuts. Each component on the page registers its own, and `?` lists them.

import { t } from "./prefs.svelte";

export interface Shortcut {
  /** The keys are named as in `KeyboardEvent.key`, with letters in lower case. */
  keys: string[];
  label: string;
  run: (key: string) => void;
  disabled?: boolean;
  /** Holding the key down does not repeat it. */
  once?: boolean;
}

let sources: (() => Shortcut[])[] = [];
/** Whether the focus was last moved by a pointer, and not by Tab. */
let wasPointedAt = false;

addEventListener("pointerdown", () => (wasPointedAt = true));

/** Registers shortcuts for as long as the calling component lives. `source` is read at each key press. */
export function registerShortcuts(source: () => Shortcut[]): void {
  $effect(() => {
    sources.push(source);
    return () => (sources = sources.filter((other) => other !== source));
  });
}

export function allShortcuts(): Shortcut[] {
  return sources.flatMap((source) => source());
}

export function keyName(key: string): string {
  const names: Record<string, string> = {
    ArrowLeft: "←",
    ArrowRight: "→",
    ArrowUp: "↑",
    ArrowDown: "↓",
    " ": t("Space", "空格"),
    Enter: "↵",
    Escape: "Esc",
    Backspace: "⌫",
  };
  return names[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

/** Runs the first enabled shortcut for the key, unless a control or a dialog has its own use for it. */
export function handleKeydown(event: KeyboardEvent): void {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key === "Tab") wasPointedAt = false;
  const target = event.target instanceof Element ? event.target : document.body;
  const isTyping =
    target.matches("select, textarea, input:not([type=range], [type=checkbox])") ||
    (target.matches("[type=range]") && key.startsWith("Arrow"));
  // A control that was clicked keeps the focus, but only one that was reached by keyboard takes these keys.
  const isPressing =
    !wasPointedAt && target.matches("button, a, summary, input") && (key === "Enter" || key === " ");
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (hasModifier || isTyping || isPressing || document.querySelector("dialog[open]")) return;
  const shortcut = allShortcuts().find((shortcut) => shortcut.keys.includes(key) && !shortcut.disabled);
  if (!shortcut) return;
  event.preventDefault();
  if (!event.repeat || !shortcut.once) shortcut.run(key);
}
