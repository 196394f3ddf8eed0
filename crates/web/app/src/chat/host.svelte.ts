// The chat program around this frame. MCP Apps is JSON-RPC over `postMessage`; its SDK would double the page's size.

import type { CoachStyle, State } from "../generated/room";

const PROTOCOL = "2026-01-26";

/** A tool's structured result. */
export type Told = Omit<State, "seat"> & { seat: string; seat_number: number; link: string };

export interface Shown {
  backdrop?: unknown;
  /** When the tool answered. A result without one is always live. */
  time?: number;
  lang?: "en" | "zh";
  title?: string;
  news?: string;
}

export interface ToolResult<Content = Told> {
  content?: { text?: string }[];
  structuredContent?: Content;
  isError?: boolean;
  _meta?: { "qipai/table"?: Shown };
}

/** A host that keeps the player's choices, as the dsh plugin does, gives them and is told of changes. */
interface Choices {
  coach: boolean;
  advice: boolean;
  style: CoachStyle;
  log: boolean;
}

interface Context {
  theme?: "light" | "dark";
  locale?: string;
  displayMode?: string;
  availableDisplayModes?: string[];
  containerDimensions?: { maxHeight?: number };
  "qipai/choices"?: Choices;
}

interface Greeting {
  hostCapabilities?: { serverTools?: object; openLinks?: object };
  hostContext?: Context;
}

interface Message {
  jsonrpc?: string;
  id?: number | string;
  method?: string;
  params?: object;
  result?: unknown;
  error?: { code: number; message: string };
}

class Host {
  context = $state.raw<Context>({});
  can = $state.raw<Greeting["hostCapabilities"]>();
  result = $state.raw<ToolResult>();
  /** The call was cancelled, or the frame is about to go. */
  isDone = $state(false);

  #count = 0;
  readonly #awaited = new Map<Message["id"], (answer: Message) => void>();

  async greet(): Promise<void> {
    addEventListener("message", ({ source, data }: MessageEvent<Message | null>) => {
      if (source === parent && data?.jsonrpc === "2.0") this.#hear(data);
    });
    const greeting = await this.ask<Greeting>("ui/initialize", {
      protocolVersion: PROTOCOL,
      appInfo: { name: "qipai", version: "1" },
      appCapabilities: { availableDisplayModes: ["inline", "fullscreen"] },
    });
    [this.can, this.context] = [greeting.hostCapabilities ?? {}, greeting.hostContext ?? {}];
    this.tell("ui/notifications/initialized", {});
  }

  ask<T>(method: string, params: object): Promise<T> {
    const id = ++this.#count;
    return new Promise((resolve, reject) => {
      this.#awaited.set(id, ({ result, error }) =>
        error ? reject(new Error(error.message)) : resolve(result as T),
      );
      this.#post({ id, method, params });
    });
  }

  tell(method: string, params: object): void {
    this.#post({ method, params });
  }

  /** By way of JSON, since reactive values cannot be cloned. */
  #post(message: Message): void {
    parent.postMessage(JSON.parse(JSON.stringify({ jsonrpc: "2.0", ...message })), "*");
  }

  #hear(message: Message): void {
    const { id, method, params } = message;
    if (method === undefined && id !== undefined) {
      this.#awaited.get(id)?.(message);
      this.#awaited.delete(id);
      return;
    }
    if (method === "ui/notifications/tool-result") this.result = params;
    if (method === "ui/notifications/host-context-changed") this.context = { ...this.context, ...params };
    if (method === "ui/notifications/tool-cancelled" || method === "ui/resource-teardown") this.isDone = true;
    if (id === undefined) return;
    const isKnown = method === "ping" || method === "ui/resource-teardown";
    this.#post(isKnown ? { id, result: {} } : { id, error: { code: -32601, message: "Method not found" } });
  }
}

export const host = new Host();
