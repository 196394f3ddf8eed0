// An MCP client for a `qipai mcp` child process, which finds the running room or starts one. If the process
// exits, the next call starts it again.

import { existsSync } from "node:fs";
import { resolve } from "node:path";

import { type CallToolResult, Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { z } from "zod";

import type { Lang } from "../wire";

/** A test of a slow model may take as long as its deadline. */
const REQUEST_OPTIONS = { timeout: 3_700_000 };
const RESPONSE_SCHEMA = z.object({ status: z.number(), body: z.unknown() });

interface Options {
  body?: object;
  lang?: Lang;
  /** If this is set, no room is started when none is running. */
  quietly?: boolean;
}

export interface Caller {
  /** The conversation, each of which has its own table. An empty one opens a table for whichever calls next. */
  chat?: string;
  /** Tells qipai that the result will reach nobody, so that the call's retry is not taken for a new action. */
  signal?: AbortSignal;
}

export function findProgram(configured?: string): string {
  const built = resolve(
    import.meta.dirname,
    `../../../target/release/qipai${process.platform === "win32" ? ".exe" : ""}`,
  );
  return configured ?? process.env.QIPAI_BIN ?? (existsSync(built) ? built : "qipai");
}

export class QipaiClient {
  readonly #program: string;
  #client?: Promise<Client>;
  #isClosed = false;

  constructor(program: string) {
    this.#program = program;
  }

  client(): Promise<Client> {
    if (this.#isClosed) return Promise.reject(new Error("The plugin has stopped."));
    return (this.#client ??= this.#start());
  }

  async #start(): Promise<Client> {
    const client = new Client({ name: "dsh-plugin-qipai", version: "1" });
    // The whole environment is passed on, since the user's models may take their keys from variables.
    const env = process.env as Record<string, string>;
    try {
      await client.connect(new StdioClientTransport({ command: this.#program, args: ["mcp"], env }));
    } catch (cause) {
      this.#client = undefined;
      throw new Error(
        `Cannot run \`${this.#program} mcp\` (${(cause as Error).message}). Install qipai, or name it in QIPAI_BIN, and start dsh again.`,
        { cause },
      );
    }
    client.onclose = () => (this.#client = undefined);
    return client;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#client?.then(
      (client) => client.close(),
      () => undefined,
    );
  }

  /** Calls a tool, and throws if its result is an error. */
  async call(
    name: string,
    args: Record<string, unknown>,
    { chat, signal }: Caller = {},
  ): Promise<CallToolResult> {
    const call = { name, arguments: args, _meta: { "qipai/chat": chat } };
    const result = await (await this.client()).callTool(call, { signal });
    if (result.isError) throw new Error(textOf(result));
    return result;
  }

  /** Sends a request to the room's HTTP API as its owner. */
  async request<T>(method: string, path: string, options: Options = {}): Promise<T> {
    const request = { method: "qipai/request", params: { method, path, ...options } };
    const { status, body } = await (await this.client()).request(request, RESPONSE_SCHEMA, REQUEST_OPTIONS);
    if (status >= 400) throw new Error((body as { error?: string } | null)?.error ?? `HTTP ${status}`);
    return body as T;
  }

  async tablePage(): Promise<string> {
    const [page] = (await (await this.client()).readResource({ uri: "ui://qipai/table.html" })).contents;
    return page && "text" in page ? page.text : "";
  }
}

export function textOf({ content }: CallToolResult): string {
  return content.map((block) => (block.type === "text" ? block.text : "")).join("\n");
}
