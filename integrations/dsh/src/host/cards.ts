// Makes the card of a tool call. The room answers a tool in its own language, which need not be dsh's, and a
// card outlives its table. So each card is stored in both languages, and the page picks one.

import type { CallToolResult } from "@modelcontextprotocol/client";

import { GAME_NAME } from "../settings";
import type { CardContent, Lang, Table, TableResult } from "../wire";
import type { QipaiClient } from "./qipai";

const META_KEY = "qipai/table";

/** `poker_equity` adds its estimate to the table, as shares of 1. */
type Shown = Table & { equity?: number; margin?: number };

export async function cardOf(qipai: QipaiClient, result: CallToolResult): Promise<CardContent> {
  const original = { structuredContent: result.structuredContent, _meta: result._meta ?? {} };
  const meta = result._meta?.[META_KEY] as { lang?: Lang } | undefined;
  const lang = meta?.lang === "zh" ? "en" : "zh";
  // The call itself has worked, so a card in one language is better than an error.
  const translation = await translate(qipai, result.structuredContent as Shown, meta, lang).catch(
    () => undefined,
  );
  return translation ? { ...original, translations: { [lang]: translation } } : original;
}

/** Asks for the table again in another language. It gives nothing if play has gone on meanwhile. */
async function translate(
  qipai: QipaiClient,
  shown: Shown,
  meta: object | undefined,
  lang: Lang,
): Promise<TableResult | undefined> {
  const answer = await qipai.call("table_page", { seat: shown.seat, lang, ask: { method: "GET", path: "" } });
  const { status, body: table } = answer.structuredContent as { status: number; body: Table };
  if (status !== 200 || momentOf(table) !== momentOf(shown)) return undefined;

  // `poker_table` may have revealed cards that the seat's own view hides.
  const places = table.view.seats.map((place, seat) => ({
    ...place,
    cards: shown.view.seats[seat]?.cards ?? null,
  }));
  const view = { ...table.view, seats: places };
  const title = GAME_NAME[lang === "zh" ? 1 : 0];
  return {
    structuredContent: { ...shown, view, seats: table.seats, result: table.result },
    _meta: { [META_KEY]: { ...meta, lang, title, news: equityLine(shown, lang) } },
  };
}

/** Every action changes one of these, and none of them holds words. */
function momentOf({ hand, turn, over, view, seats }: Table): string {
  const waiting = seats.map((seat) => seat.waited !== null);
  return JSON.stringify([hand, turn, over, view.pot, view.boards, waiting]);
}

function equityLine({ equity, margin = 0 }: Shown, lang: Lang): string {
  if (equity === undefined) return "";
  const estimate = `${(100 * equity).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
  return lang === "zh" ? `对随机手牌的胜率：${estimate}` : `Equity against random hands: ${estimate}`;
}
