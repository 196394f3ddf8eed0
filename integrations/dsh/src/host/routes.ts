// The HTTP routes that the plugin's page calls. dsh's server has no login, so they answer only its own page,
// on this machine.

import type { IncomingMessage, ServerResponse } from "node:http";

import type { Lang, Snapshot } from "../wire";
import type { PokerService } from "./poker";
import type { QipaiClient } from "./qipai";
import type { SettingsStore } from "./store";

const MAX_BODY_BYTES = 64 * 1024;
const LOOPBACK = /^(localhost|(::ffff:)?127(\.\d+){3}|::1|\[::1\])$/;
const CONTENT_SECURITY_POLICY =
  "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; frame-ancestors 'self'";

type Body = Record<string, unknown>;
export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

function isOwnPage({ headers: { host = "", origin }, socket, method }: IncomingMessage): boolean {
  const isLocal = LOOPBACK.test(host.replace(/:\d+$/, "")) && LOOPBACK.test(socket.remoteAddress ?? "");
  return isLocal && (method === "GET" || origin === `http://${host}`);
}

async function readBody(request: IncomingMessage): Promise<Body> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes = Buffer.concat([bytes, chunk as Buffer]);
    if (bytes.length > MAX_BODY_BYTES) throw new Error(`A request may be ${MAX_BODY_BYTES / 1024} KiB long.`);
  }
  let body: unknown;
  try {
    body = JSON.parse(bytes.toString());
  } catch {
    // The parser's message would quote the text, which may hold a key.
  }
  if (!body || typeof body !== "object" || Array.isArray(body))
    throw new Error("A request is a JSON object.");
  return body as Body;
}

export function routes(qipai: QipaiClient, store: SettingsStore, poker: PokerService): Handler {
  async function snapshot({ quietly }: Body, lang: Lang): Promise<Snapshot> {
    const settings = store.read();
    try {
      return { settings, table: settings.pluginEnabled ? await poker.current(lang, quietly === true) : null };
    } catch (error) {
      return { settings, table: null, problem: (error as Error).message };
    }
  }

  const posts = new Map<string, (body: Body, lang: Lang) => Promise<unknown>>([
    ["glance", snapshot],
    ["new", ({ botCount }) => poker.open({ botCount: botCount ?? null }, { chat: "" }).then(() => ({}))],
    ["page", (body) => qipai.call("table_page", body)],
    ["settings", (body, lang) => poker.change(body, lang)],
    ["model", (_, lang) => poker.model(lang)],
    ["model/save", (body, lang) => poker.saveModel(body, lang)],
    ["model/test", (body, lang) => poker.testModel(body, lang)],
    ["update", (_, lang) => qipai.request("GET", "update", { lang })],
  ]);
  for (const path of ["update/check", "update/install", "update/source"])
    posts.set(path, (body, lang) => qipai.request("POST", path, { body, lang }));

  return async (request, response) => {
    const respond = (status: number, body: unknown): void =>
      void response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    const path = request.url?.replace(/^\/qipai\//, "") ?? "";
    const post = request.method === "POST" ? posts.get(path) : undefined;
    try {
      if (!isOwnPage(request)) {
        respond(403, { error: "qipai answers only dsh's own page, opened on the same machine." });
      } else if (post) {
        const lang = request.headers["accept-language"] === "zh" ? "zh" : "en";
        respond(200, await post(await readBody(request), lang));
      } else if (path === "table.html") {
        const page = await qipai.tablePage();
        response
          .writeHead(200, {
            "content-type": "text/html; charset=utf-8",
            "content-security-policy": CONTENT_SECURITY_POLICY,
            "cache-control": "max-age=60",
          })
          .end(page);
      } else respond(404, { error: "There is no such route." });
    } catch (error) {
      respond(400, { error: (error as Error).message });
    }
  };
}
