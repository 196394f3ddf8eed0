import { sentence } from "./api";

export const toasts = $state<{ words: string; bad: boolean }[]>([]);

export function toast(words: string, bad = false): void {
  const shown = $state({ words, bad });
  toasts.push(shown);
  setTimeout(() => toasts.splice(toasts.indexOf(shown), 1), bad ? 6000 : 2500);
}

export function complain(problem: unknown): void {
  toast(sentence(problem), true);
}
