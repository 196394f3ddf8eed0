// The connection to the chat program that hosts this frame. MCP Apps is JSON-RPC over `postMessage`, which is
// written out here because its SDK would double the page's size.

import type { CoachView } from "../coach/advisor.svelte";
import type { CoachStyle, State } from "../generated/room";

const PROTOCOL_VERSION = "2026-01-26";
const METHOD_NOT_FOUND = -32601;

/** A tool's structured result. */
export type TableResult = Omit<State, "seat"> & { seat: string; seat_number: number; link: string };

/** What the room adds to a result for this page alone. The model does not see it. */
export interface TableMeta {
  backdrop?: unknown;
  /** When the tool answered. A result without one is always live. */
  time?: number;
  lang?: "en" | "zh";
  title?: string;
  news?: string;
}

export interface ToolResult<Content = TableResult> {
  content?: { text?: string }[];
  structuredContent?: Content;
  isError?: boolean;
  _meta?: { "qipai/table"?: TableMeta };
}

/** A host that keeps the player's choices, as the dsh plugin does, gives them and is told of changes. */
interface Choices {
  coach: boolean;
  advice: boolean;
  style: CoachStyle;
  log: boolean;
}

interface HostContext {
  theme?: "light" | "dark";
  locale?: string;
  displayMode?: string;
  availableDisplayModes?: string[];
  containerDimensions?: { maxHeight?: number };
  "qipai/choices"?: Choices;
  /**
   * A host that can give the coach a window, as the dsh plugin does, says whether it has. The table's frame asks for one
   * with `qipai/float`, and then sends it what to show with `qipai/coach`.
   */
  "qipai/floats"?: boolean;
  /** Only the frame in that window has this. It is null until the table's frame has sent something. */
  "qipai/coach"?: CoachView | null;
}

interface InitializeResult {
  hostCapabilities?: { serverTools?: object; openLinks?: object };
  hostContext?: HostContext;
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
  context = $state.raw<HostContext>({});
  capabilities = $state.raw<InitializeResult["hostCapabilities"]>();
  result = $state.raw<ToolResult>();
  /** This is true once the call is cancelled, or the frame is about to be removed. */
  isDone = $state(false);

  #lastId = 0;
  readonly #pending = new Map<Message["id"], (response: Message) => void>();

  async connect(): Promise<void> {
    addEventListener("message", ({ source, data }: MessageEvent<Message | null>) => {
      if (source === parent && data?.jsonrpc === "2.0") this.#onMessage(data);
    });
    const initialized = await this.request<InitializeResult>("ui/initialize", {
      protocolVersion: PROTOCOL_VERSION,
      appInfo: { name: "qipai", version: "1" },
      appCapabilities: { availableDisplayModes: ["inline", "fullscreen"] },
    });
    this.capabilities = initialized.hostCapabilities ?? {};
    this.context = initialized.hostContext ?? {};
    this.notify("ui/notifications/initialized", {});
  }

  request<T>(method: string, params: object): Promise<T> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#pending.set(id, ({ result, error }) =>
        error ? reject(new Error(error.message)) : resolve(result as T),
      );
      this.#post({ id, method, params });
    });
  }

  notify(method: string, params: object): void {
    this.#post({ method, params });
  }

  /** The message is copied through JSON, since `postMessage` cannot clone Svelte's reactive proxies. */
  #post(message: Message): void {
    parent.postMessage(JSON.parse(JSON.stringify({ jsonrpc: "2.0", ...message })), "*");
  }

  #onMessage(message: Message): void {
    const { id, method, params } = message;
    if (method === undefined && id !== undefined) {
      this.#pending.get(id)?.(message);
      this.#pending.delete(id);
      return;
    }
    if (method === "ui/notifications/tool-result") this.result = params;
    if (method === "ui/notifications/host-context-changed") this.context = { ...this.context, ...params };
    if (method === "ui/notifications/tool-cancelled" || method === "ui/resource-teardown") this.isDone = true;
    if (id === undefined) return;
    const isKnown = method === "ping" || method === "ui/resource-teardown";
    this.#post(
      isKnown ? { id, result: {} } : { id, error: { code: METHOD_NOT_FOUND, message: "Method not found" } },
    );
  }
}

export const host = new Host();
