// The host half and the real qipai, with just enough of dsh around them.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { after, beforeEach, test } from "node:test";

import { install, releases } from "../../../crates/web/app/tests/releases.js";
import { apply } from "../dist/host.js";
import { PROGRAM, standIn } from "./stand-in.js";

const folder = mkdtempSync(join(tmpdir(), "qipai-"));
const settingsFile = () => join(process.env.DSH_HOME, "qipai.json");
beforeEach(() => void (process.env.DSH_HOME = process.env.QIPAI_HOME = mkdtempSync(join(folder, "home"))));
after(() => rmSync(folder, { recursive: true }));

async function load(context, program = PROGRAM) {
  const tools = {};
  const stops = [];
  const server = createServer();
  const dsh = {
    effect: (start) => stops.push(start()),
    inject: (_, use) => use(dsh),
    tools: { register: (tool) => (tools[tool.name] = tool) },
    webServer: { register: ({ handler }) => (server.on("request", handler), () => server.close()) },
  };
  await once(server.listen(0, "127.0.0.1"), "listening");
  await apply(dsh, { program });
  const origin = `http://127.0.0.1:${server.address().port}`;
  async function post(path, body = {}, headers = {}) {
    const sent = request(`${origin}/qipai/${path}`, {
      method: "POST",
      agent: false,
      headers: { origin, ...headers },
    });
    const [response] = await once(sent.end(JSON.stringify(body)), "response");
    return json(response);
  }
  const unload = () => Promise.all(stops.splice(0).map((stop) => stop()));
  context.after(unload);
  return { tools, post, unload };
}

const players = (table) => table.seats.map(({ player }) => player);

test("a call's own arguments come before the settings, and a reload keeps the table", async (context) => {
  const { tools, post, unload } = await load(context);
  assert.equal(Object.keys(tools).length, 6);
  await post("settings", { botCount: 2, botStyles: "station", smallBlind: 500, replaySpeed: 2 });
  const { text, shown } = await tools.poker_new_table.execute({ bigBlind: 40, botCount: null });
  const table = shown.structuredContent;
  assert.match(text, /poker_action/);
  assert.deepEqual([players(table), table.view.small_blind], [["human", "station", "station"], 20]);
  await assert.rejects(tools.poker_action.execute({ action: "raise", amount: 41 }), /80/);
  await unload();

  const again = await (await load(context)).post("glance");
  assert.deepEqual([again.table.view, again.table.speed, again.settings.bigBlind], [table.view, 2, 500]);
});

test("a card is kept in both languages, with its revealed cards and its estimate", async (context) => {
  const { tools } = await load(context);
  const show = async (name, given) => (await tools[name].execute(given)).shown;
  const opened = await show("poker_new_table", { botCount: 2, botStyles: "station", seed: 7 });
  // dsh refuses a result that would not come back from JSON as it was.
  assert.deepEqual(JSON.parse(JSON.stringify(opened)), opened);
  // The room speaks the language of the machine that runs the test.
  const inBoth = (card) => ({ [card._meta["qipai/table"].lang]: card, ...card.translations });
  const { en, zh } = inBoth(opened);
  assert.deepEqual(
    [en._meta["qipai/table"].title, zh._meta["qipai/table"].title],
    ["No-limit Hold'em", "德州扑克"],
  );
  assert.deepEqual([en.structuredContent.seats[0].name, zh.structuredContent.seats[0].name], ["You", "你"]);

  const revealed = inBoth(await show("poker_table", { reveal: true }));
  for (const { structuredContent } of [revealed.en, revealed.zh])
    assert.ok(structuredContent.view.seats.every((seat) => seat.cards));
  const estimated = inBoth(await show("poker_equity", {}));
  const [estimate] = /[\d.]+% ± [\d.]+/.exec(estimated.en._meta["qipai/table"].news);
  assert.match(estimated.zh._meta["qipai/table"].news, new RegExp(`胜率.*${estimate}`));
  const folded = inBoth(await show("poker_action", { action: "fold" }));
  assert.match(folded.zh.structuredContent.result.headline, /赢/);
});

test("each session has its own table, and the panel's goes to the next one that calls", async (context) => {
  const first = await load(context);
  const call = async ({ tools }, id, name, given = {}) =>
    (await tools[name].execute(given, { agent: { session: { id } } })).shown.structuredContent.id;
  const tables = [await call(first, "a", "poker_new_table"), await call(first, "b", "poker_new_table")];
  await first.unload();

  const again = await load(context);
  assert.deepEqual(
    [await call(again, "b", "poker_table"), await call(again, "a", "poker_table")],
    tables.toReversed(),
  );
  assert.equal((await again.post("glance")).table.id, tables[0]);
  await assert.rejects(call(again, "c", "poker_action", { action: "allin" }), /no open poker table/);
  await again.post("new");
  const opened = (await again.post("glance")).table.id;
  assert.deepEqual(
    [await call(again, "b", "poker_table"), await call(again, "a", "poker_table")],
    [opened, tables[0]],
  );
});

test("the model takes seats at the open table, and its key never comes back", async (context) => {
  const { post } = await load(context);
  const { url, keys } = await standIn();
  const key = "sk-a-secret-of-the-test";
  await post("new", { botCount: 3 });
  assert.match((await post("settings", { aiEnabled: true })).error, /address/);
  const trial = await post("model/test", { url, key, model: "seat" });
  assert.deepEqual([trial.ok, keys[0], (await post("model")).hasKey], [true, `Bearer ${key}`, false]);

  const saved = await post("model/save", { url, key, model: "seat" });
  const before = players((await post("glance")).table);
  await post("settings", { aiEnabled: true, aiSeats: 2 });
  const glance = await post("glance");
  assert.deepEqual(players(glance.table), ["human", "llm:dsh", "llm:dsh", before[3]]);
  assert.ok(
    saved.hasKey &&
      !JSON.stringify([trial, saved, glance, readFileSync(settingsFile(), "utf8")]).includes(key),
  );
  await post("settings", { aiEnabled: false });
  assert.deepEqual(players((await post("glance")).table), before);
});

test("other sites and bad values are refused, and change nothing", async (context) => {
  const { post } = await load(context);
  for (const headers of [
    { origin: "http://other.example" },
    { origin: "null" },
    { host: "other.example", origin: "http://other.example" },
  ])
    assert.match((await post("settings", { botCount: 1 }, headers)).error, /own page/);
  for (const [body, words] of [
    [{ botCount: 9 }, /1 to 8/],
    [{ showLog: "no" }, /showLog/],
    [{ program: "sh" }, /no setting/],
    [[], /object/],
    [{ botStyles: "x".repeat(70_000) }, /64 KiB/],
  ])
    assert.match((await post("settings", body)).error, words);
  assert.equal((await post("glance")).settings.botCount, 5);
});

test("a settings file opens however it was saved, and a newer one is left alone", async (context) => {
  const { post } = await load(context);
  const text = readFileSync(join(import.meta.dirname, "settings-v1.json"), "utf8");
  for (const bytes of [text, `\uFEFF${text}`, Buffer.from(`\uFEFF${text}`, "utf16le")]) {
    writeFileSync(settingsFile(), bytes);
    assert.deepEqual({ version: 1, ...(await post("glance", { quietly: true })).settings }, JSON.parse(text));
  }
  writeFileSync(settingsFile(), '{"version":2}');
  assert.match((await post("settings", { botCount: 1 })).error, /newer release/);
  assert.equal(readFileSync(settingsFile(), "utf8"), '{"version":2}');
});

test("without qipai the plugin still loads, and says what is missing", async (context) => {
  context.mock.method(console, "error", () => {});
  const { tools, post } = await load(context, join(folder, "absent"));
  assert.deepEqual(tools, {});
  assert.match((await post("glance")).problem, /Install qipai/);
});

test("the update button reaches the source only once one is set", async (context) => {
  const source = await releases(context, process.env.DSH_HOME);
  const { post } = await load(context, install(PROGRAM, process.env.DSH_HOME));
  assert.deepEqual([(await post("update")).newer, source.asked], [null, 0]);
  assert.equal((await post("update/source", { source: source.url })).newer.version, "99.0.0");
  assert.equal((await post("update/install")).newer.installed, true);
  assert.match(readFileSync(join(process.env.DSH_HOME, "qipai"), "utf8"), /echo qipai 99/);
});
