// Requests to the room's HTTP API.

import { tokenFor } from "./credentials.svelte";
import { capitalised } from "./format";
import { t } from "./prefs.svelte";
import { transport } from "./transport";

/** The status of an `ApiError` when the room could not be reached at all. */
export const UNREACHABLE = 0;
const BAD_GATEWAY = 502;
const GET_TIMEOUT_MS = 60_000;

/** A request that failed. Its message is in the page's language. */
export class ApiError extends Error {
  /** The HTTP status, or `UNREACHABLE`. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export interface RequestOptions {
  method?: "POST" | "PUT" | "PATCH" | "DELETE";
  body?: object;
  /** The id of the table whose token is sent. */
  table?: string;
  /** A bearer token to send in place of this browser's own. */
  token?: string;
  /** Without an answer in this time, the room counts as unreachable. By default only a GET has a limit. */
  timeoutMs?: number;
  /** Hangs up, so that the room drops work that it has not begun. */
  signal?: AbortSignal;
}

/** Gives a signal that aborts when either does. Older browsers lack `AbortSignal.any`. */
function earliest(one?: AbortSignal, other?: AbortSignal): AbortSignal | undefined {
  if (!one || !other) return one ?? other;
  const both = new AbortController();
  if (one.aborted || other.aborted) both.abort();
  for (const signal of [one, other]) signal.addEventListener("abort", () => both.abort());
  return both.signal;
}

/** Sends a request, and reads its response with `read`. The time limit covers both. */
async function exchange<T>(
  path: string,
  { body, method, table, token, timeoutMs, signal: cancel }: RequestOptions,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  const verb = method ?? (body ? "POST" : "GET");
  const limit = timeoutMs ?? (verb === "GET" ? GET_TIMEOUT_MS : undefined);
  const signal = earliest(cancel, limit === undefined ? undefined : AbortSignal.timeout(limit));
  const unreachable = (): never => {
    throw new ApiError(UNREACHABLE, t("The room cannot be reached.", "无法连接到房间。"));
  };
  const response = await transport
    .send(path, verb, body, token ?? tokenFor(table), signal)
    .catch(unreachable);
  if (response.ok) return read(response).catch(unreachable);
  const answer = (await response.json().catch(() => ({}))) as { error?: string };
  // A proxy answers for a room that is down, and not in the room's words.
  if (!answer.error && response.status >= BAD_GATEWAY) unreachable();
  throw new ApiError(response.status, answer.error ?? `HTTP ${response.status}`);
}

/** Sends a request and parses its JSON response. The method defaults to POST with a body, and GET without. */
export function request<T>(path: string, options: RequestOptions = {}): Promise<T> {
  return exchange(path, options, (response) => response.json() as Promise<T>);
}

export function requestBlob(path: string, options: RequestOptions): Promise<Blob> {
  return exchange(path, options, (response) => response.blob());
}

/** Gives an error's text with a capital letter, since the room's messages begin in lower case. */
export function errorMessage(error: unknown): string {
  return capitalised(error instanceof Error ? error.message : String(error));
}
