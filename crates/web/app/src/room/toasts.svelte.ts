// Brief messages that vanish by themselves. The `Toasts` component draws them.

import { errorMessage } from "./api";

const TOAST_MS = 2500;
const ERROR_TOAST_MS = 6000;

export const toasts = $state<{ text: string; isError: boolean }[]>([]);

export function toast(text: string, isError = false): void {
  const entry = $state({ text, isError });
  toasts.push(entry);
  setTimeout(() => toasts.splice(toasts.indexOf(entry), 1), isError ? ERROR_TOAST_MS : TOAST_MS);
}

export function showError(error: unknown): void {
  toast(errorMessage(error), true);
}
