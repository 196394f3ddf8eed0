// Requests to the room.

import { carrier } from "./carrier";
import { isDesktop, saveByWindow } from "./desktop";
import { t } from "./prefs.svelte";

export class Refusal extends Error {
  /** 0 when the room could not be reached. */
  readonly status: number;

  constructor(status: number, words: string) {
    super(words);
    this.status = status;
  }
}

interface Options {
  method?: "POST" | "PUT" | "PATCH" | "DELETE";
  body?: object;
  /** Whose token to send. */
  table?: string;
}

async function send(path: string, { method, body, table }: Options): Promise<Response> {
  const response = await carrier.send(path, method ?? (body ? "POST" : "GET"), body, table).catch(() => {
    throw new Refusal(0, t("The room cannot be reached.", "无法连接到房间。"));
  });
  if (response.ok) return response;
  const answer = (await response.json().catch(() => ({}))) as { error?: string };
  throw new Refusal(response.status, answer.error ?? `HTTP ${response.status}`);
}

export async function ask<T>(path: string, options: Options = {}): Promise<T> {
  return (await (await send(path, options)).json()) as T;
}

export async function download(path: string, table: string, name: string): Promise<void> {
  const content = await (await send(path, { table })).blob();
  if (isDesktop) return saveByWindow(name, content);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function pickFile(use: (file: File) => void): void {
  const input = document.createElement("input");
  input.type = "file";
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

/** The room's refusals are clauses. */
export function sentence(problem: unknown): string {
  const words = problem instanceof Error ? problem.message : String(problem);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
