// The half of the plugin that runs in dsh's process. It registers qipai's six poker tools, and the routes for
// the page.

import { cardOf } from "./cards";
import { PokerService } from "./poker";
import { findProgram, QipaiClient, textOf } from "./qipai";
import { type Handler, routes } from "./routes";
import { SettingsStore } from "./store";

interface ToolOutput {
  text: string;
  /** This goes to the call's card in the chat. The model is not sent it. */
  shown: object;
}

interface Execution {
  agent?: { session?: { id?: string } };
  signal?: AbortSignal;
}

/** The part of dsh's plugin API that is used here. */
interface Context {
  effect(start: () => () => unknown): void;
  inject(services: string[], use: (context: Context) => void): void;
  webServer: { register(route: { kind: "prefix"; path: string; handler: Handler }): () => void };
  tools: {
    register(tool: {
      name: string;
      description?: string;
      parameters: object;
      execute(args: Record<string, unknown>, execution?: Execution): Promise<ToolOutput>;
      output: {
        schema: object;
        render(args: unknown, output: ToolOutput): object[];
        presentationMeta(args: unknown, output: ToolOutput): object;
      };
    }): void;
  };
}

export const name = "qipai";
export const inject = ["tools"];

export async function apply(context: Context, config?: { program?: string }): Promise<void> {
  const qipai = new QipaiClient(findProgram(config?.program));
  const store = new SettingsStore();
  const poker = new PokerService(qipai, store);
  context.effect(() => () => qipai.close());
  context.inject(["webServer"], (web) =>
    web.effect(() =>
      web.webServer.register({ kind: "prefix", path: "/qipai", handler: routes(qipai, store, poker) }),
    ),
  );

  // Without qipai, dsh must still start. The panel says what is wrong.
  const client = await qipai.client().catch((error: Error) => console.error(`qipai: ${error.message}`));
  for (const { name, description, inputSchema } of (await client?.listTools())?.tools ?? []) {
    if (!name.startsWith("poker_")) continue;
    context.tools.register({
      name,
      description,
      parameters: inputSchema,
      async execute(args, { agent, signal } = {}) {
        const caller = { chat: agent?.session?.id, signal };
        // The session says which table is meant. The model's own handle is stale once the panel has opened
        // another.
        const effectiveArgs = caller.chat ? { ...args, table: undefined } : args;
        const result = await (name === "poker_new_table"
          ? poker.open(effectiveArgs, caller)
          : qipai.call(name, effectiveArgs, caller));
        return { text: textOf(result), shown: await cardOf(qipai, result) };
      },
      output: {
        schema: { type: "object" },
        render: (_, { text }) => [{ type: "text", text }],
        presentationMeta: (_, { shown }) => shown,
      },
    });
  }
}
