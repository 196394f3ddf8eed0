import { sentence } from "./api";

export const toasts = $state<{ words: string; bad: boolean }[]>([]);

export function toast(words: string, bad = false): void {
  toasts.push({ words, bad });
  // The list holds a proxy of what was pushed.
  const shown = toasts.at(-1)!;
  setTimeout(() => toasts.splice(toasts.indexOf(shown), 1), bad ? 6000 : 2500);
}

export function complain(problem: unknown): void {
  toast(sentence(problem), true);
}
