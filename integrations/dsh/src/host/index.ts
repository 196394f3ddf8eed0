// The half in dsh's process: qipai's six poker tools, and the page's routes.

import { Poker } from "./poker";
import { findProgram, Qipai, textOf } from "./qipai";
import { type Handler, routes } from "./routes";
import { Store } from "./store";

interface Outcome {
  text: string;
  /** For the call's card. The model is not sent it. */
  shown: object;
}

interface Execution {
  agent?: { session?: { id?: string } };
  signal?: AbortSignal;
}

/** As much of dsh as is used here. */
interface Context {
  effect(start: () => () => unknown): void;
  inject(services: string[], use: (context: Context) => void): void;
  webServer: { register(route: { kind: "prefix"; path: string; handler: Handler }): () => void };
  tools: {
    register(tool: {
      name: string;
      description?: string;
      parameters: object;
      execute(given: Record<string, unknown>, execution?: Execution): Promise<Outcome>;
      output: {
        schema: object;
        render(given: unknown, outcome: Outcome): object[];
        presentationMeta(given: unknown, outcome: Outcome): object;
      };
    }): void;
  };
}

export const name = "qipai";
export const inject = ["tools"];

export async function apply(context: Context, config?: { program?: string }): Promise<void> {
  const [qipai, store] = [new Qipai(findProgram(config?.program)), new Store()];
  const poker = new Poker(qipai, store);
  context.effect(() => () => qipai.close());
  context.inject(["webServer"], (web) =>
    web.effect(() =>
      web.webServer.register({ kind: "prefix", path: "/qipai", handler: routes(qipai, store, poker) }),
    ),
  );

  // Without qipai, dsh must still start. The panel says what is wrong.
  const client = await qipai.client().catch((problem: Error) => console.error(`qipai: ${problem.message}`));
  for (const { name, description, inputSchema } of (await client?.listTools())?.tools ?? []) {
    if (!name.startsWith("poker_")) continue;
    context.tools.register({
      name,
      description,
      parameters: inputSchema,
      async execute(given, { agent, signal } = {}) {
        const caller = { chat: agent?.session?.id, signal };
        // The session says which table is meant. The model's own handle is stale once the panel has opened another.
        const own = caller.chat ? { ...given, table: undefined } : given;
        const result = await (name === "poker_new_table"
          ? poker.open(own, caller)
          : qipai.call(name, own, caller));
        return {
          text: textOf(result),
          shown: { structuredContent: result.structuredContent, _meta: result._meta ?? {} },
        };
      },
      output: {
        schema: { type: "object" },
        render: (_, { text }) => [{ type: "text", text }],
        presentationMeta: (_, { shown }) => shown,
      },
    });
  }
}
