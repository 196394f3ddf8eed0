// Requests to the room's HTTP API, and files that go to or from the user's disk.

import { isDesktop, saveThroughWindow } from "./desktop";
import { t } from "./prefs.svelte";
import { transport } from "./transport";

/** The status of an `ApiError` when the room could not be reached at all. */
export const UNREACHABLE = 0;
/** A download's object URL is kept for this long, so that the browser has time to read it. */
const DOWNLOAD_MS = 60_000;

/** A request that failed. Its message is in the page's language. */
export class ApiError extends Error {
  /** The HTTP status, or `UNREACHABLE`. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

interface RequestOptions {
  method?: "POST" | "PUT" | "PATCH" | "DELETE";
  body?: object;
  /** The id of the table whose token is sent. */
  table?: string;
}

async function send(path: string, { method, body, table }: RequestOptions): Promise<Response> {
  const response = await transport.send(path, method ?? (body ? "POST" : "GET"), body, table).catch(() => {
    throw new ApiError(UNREACHABLE, t("The room cannot be reached.", "无法连接到房间。"));
  });
  if (response.ok) return response;
  const answer = (await response.json().catch(() => ({}))) as { error?: string };
  throw new ApiError(response.status, answer.error ?? `HTTP ${response.status}`);
}

/** Sends a request and parses its JSON response. The method defaults to POST with a body, and GET without. */
export async function request<T>(path: string, options: RequestOptions = {}): Promise<T> {
  return (await (await send(path, options)).json()) as T;
}

export async function download(path: string, table: string, name: string): Promise<void> {
  const content = await (await send(path, { table })).blob();
  if (isDesktop) return saveThroughWindow(name, content);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

export function pickFile(onPick: (file: File) => void): void {
  const input = document.createElement("input");
  input.type = "file";
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) onPick(file);
  };
  input.click();
}

/** Gives an error's text with a capital letter, since the room's messages begin in lower case. */
export function errorMessage(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.charAt(0).toUpperCase() + message.slice(1);
}
