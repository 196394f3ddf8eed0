// A model on loopback. In a chat it opens a table and calls to the end of the hand. At a seat it makes any move.

import { once } from "node:events";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { json } from "node:stream/consumers";

export const PROGRAM =
  process.env.QIPAI_BIN ??
  resolve(import.meta.dirname, "../../..", process.env.CARGO_TARGET_DIR ?? "target", "debug/qipai");

function chat({ messages, tools }) {
  const call = (name, given) => ({
    tool_calls: [
      {
        index: 0,
        id: `call${messages.length}`,
        type: "function",
        function: { name, arguments: JSON.stringify(given) },
      },
    ],
  });
  if (!tools?.length) return { content: "A hand of poker" };
  const result = messages.findLast(({ role }) => role === "tool")?.content;
  if (!result) return call("poker_new_table", { botCount: 3, startingStack: 5000, smallBlind: 25, seed: 7 });
  return result.includes("poker_next_hand")
    ? { content: "That is the hand." }
    : call("poker_action", { action: "call" });
}

export async function standIn() {
  const keys = [];
  const chats = [];
  const server = createServer(async (request, response) => {
    const asked = await json(request);
    if (asked.model === "chat") {
      const delta = chat(asked);
      if (asked.tools?.length) chats.push(delta.content);
      const choices = [{ index: 0, delta, finish_reason: delta.tool_calls ? "tool_calls" : "stop" }];
      response.setHeader("content-type", "text/event-stream");
      return response.end(`data: ${JSON.stringify({ choices })}\n\ndata: [DONE]\n\n`);
    }
    keys.push(request.headers.authorization);
    const [, move] = /in no order\s*([^|\n]+)/.exec(asked.messages.at(-1).content);
    const content = JSON.stringify({ move });
    response.setHeader("content-type", "application/json");
    response.end(
      JSON.stringify({ choices: [{ message: { role: "assistant", content }, finish_reason: "stop" }] }),
    );
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/v1`, keys, chats };
}
