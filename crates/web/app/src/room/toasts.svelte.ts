import { sentence } from "./api";

export const toasts = $state<{ words: string; bad: boolean }[]>([]);

export function toast(words: string, bad = false): void {
  toasts.push({ words, bad });
  setTimeout(() => toasts.shift(), bad ? 6000 : 2500);
}

export function complain(problem: unknown): void {
  toast(sentence(problem), true);
}
