// Sends a request again until it is answered. The request must be safe to repeat.

import { ApiError, request, type RequestOptions, UNREACHABLE } from "./api";
import { t } from "./prefs.svelte";
import { sleep } from "./sleep";
import { showUntilHidden } from "./toasts.svelte";

/** The time that each try gets. It grows, so that a network that is merely slow gets its answer through. */
const TIMEOUTS_MS = [2500, 3000, 3000, 4000, 4000, 6000, 6000, 8000, 8000];
/** After a try that fails at once, as when the phone is offline, the next waits for at least this long. */
const MIN_GAP_MS = 1500;

interface ResendOptions {
  /** This is called whenever a try has got no answer. */
  onSilence?: () => void;
  /** Ends the tries and rejects, once the answer no longer matters. */
  signal?: AbortSignal;
}

export async function resend<T>(
  send: (timeoutMs: number) => Promise<T>,
  { onSilence, signal }: ResendOptions = {},
): Promise<T> {
  let hideNotice: (() => void) | undefined;
  let failure: unknown;
  signal?.addEventListener("abort", () => hideNotice?.());
  try {
    for (const timeoutMs of TIMEOUTS_MS) {
      const gap = sleep(MIN_GAP_MS);
      try {
        return await send(timeoutMs);
      } catch (error) {
        if (signal?.aborted || !(error instanceof ApiError && error.status === UNREACHABLE)) throw error;
        failure = error;
      }
      hideNotice ??= showUntilHidden(t("No answer yet. Sending again…", "还没有回应，正在重新发送…"));
      onSilence?.();
      await gap;
      if (signal?.aborted) break;
    }
    throw failure;
  } finally {
    hideNotice?.();
  }
}

/** A `request` that is sent again until it is answered. */
export function requestUntilAnswered<T>(
  path: string,
  options: Omit<RequestOptions, "timeoutMs" | "signal">,
): Promise<T> {
  return resend((timeoutMs) => request<T>(path, { ...options, timeoutMs }));
}

/** Gives random bytes in hexadecimal. A request that bears them is known to the room when it comes again. */
export function randomHex(bytes: number): string {
  const digits = (byte: number): string => byte.toString(16).padStart(2, "0");
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), digits).join("");
}
