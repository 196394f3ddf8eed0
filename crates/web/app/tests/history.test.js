// Sittings, the live ledger, people's pages and the standings.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { assertAccessible, button, PHONE, Room } from "./room.js";

const room = new Room();

async function request(token, method, path, body) {
  const answer = await room.request(method, path, body, token);
  assert.equal(answer.error, undefined);
  return answer;
}

/** Makes a member of each name, and gives their keys. */
async function admit(...names) {
  const { invitation } = await room.request("GET", "/people");
  const keys = names.map(() => randomBytes(24).toString("hex"));
  for (const [at, name] of names.entries())
    await request(invitation, "POST", "/people", { key: keys[at], name });
  return keys;
}

/** Opens a table at which these people sit in order. */
async function seat(keys, table) {
  const seats = keys.map(() => "human");
  const { id, invite } = await request(keys[0], "POST", "/tables", { sit: 0, seats, clock: 0, ...table });
  for (const key of keys.slice(1)) await request(`${key}.${invite}`, "POST", `/tables/${id}/seats`, { key });
  return id;
}

/** Plays until hand `last` is over. `choose` is given the table as the seat to move sees it. */
async function play(id, keys, last, choose) {
  for (;;) {
    for (const key of keys) {
      const table = await request(key, "GET", `/tables/${id}`);
      const { over, hand, turn, your_turn } = table;
      if (over && hand === last) return;
      if (over) await request(key, "POST", `/tables/${id}/next`, { hand });
      else if (your_turn) await request(key, "POST", `/tables/${id}/moves`, { turn, move: choose(table) });
    }
  }
}

/** Seat 0 folds at once, to a raise if need be, so it loses a blind in each hand. */
function firstSeatFolds({ seat, legal }) {
  return seat === 0 ? "fold" : legal.at(-1);
}

const HEADS_UP = { game: "holdem", rules: { seats: "2", small_blind: "1", big_blind: "2", stack: "200" } };

async function visit(key, path, options) {
  const page = await room.visit({ link: new URL("#/", room.link).href, ...options });
  await page.evaluate((key) => localStorage.setItem("qipai.1.key", JSON.stringify(key)), key);
  // The page that is open has no key, so it must not see the path and be refused.
  await page.evaluate((path) => history.replaceState(null, "", `#${path}`), path);
  await page.reload();
  return page;
}

async function cells(page, name) {
  const row = page.getByRole("row", { name });
  await row.waitFor();
  return row.getByRole("cell").allInnerTexts();
}

test("a sitting has its ledger, graph, hands, download and rematch", async () => {
  const keys = await admit("Ann", "Bo");
  const id = await seat(keys, HEADS_UP);
  await play(id, keys, 6, firstSeatFolds);
  await request(keys[0], "PATCH", `/tables/${id}`, { closed: true });
  const page = await visit(keys[0], "/", PHONE);
  // The first page is cut to two hands, as that of a very long sitting is to a thousand.
  await page.route(`**/tables/${id}/hands`, async (route) => {
    const sitting = await (await route.fetch()).json();
    await route.fulfill({ json: { ...sitting, hands: sitting.hands.slice(0, 2), earlier: 5 } });
  });
  await page.getByRole("link", { name: /6 hands Ann · Bo −9/ }).click();
  assert.deepEqual(await cells(page, /Ann/), ["6", "200", "−9"]);
  assert.deepEqual(await cells(page, /Bo/), ["6", "200", "+9"]);

  /** Reads Ann's line, which is drawn last, back into chips. */
  const drawnTotals = () =>
    page.locator("figure svg").evaluate((svg) => {
      const zero = svg.querySelector(".zero").getBBox().y;
      const heights = [...[...svg.querySelectorAll("polyline")].at(-1).points].map(({ y }) => y - zero);
      return heights.map((height) => Math.round((9 * height) / heights.at(-1)) + 0);
    });
  const latest = await drawnTotals();
  assert.equal(latest[0], 6);
  await assertAccessible(page);
  await button(page, "Show more").click();
  await page.getByRole("link", { name: /^Hand 1 Won by Bo/ }).waitFor();
  const all = await drawnTotals();
  assert.deepEqual([all.length, all[0], all.slice(-3)], [7, 0, latest]);

  await page.getByRole("link", { name: /^Hand 5 / }).click();
  await button(page, "Hand 5 / 6").waitFor();
  await page.getByRole("link", { name: "Back" }).click();
  await button(page, "Download").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Poker Hand History (.phhs)").click(),
  ]);
  assert.equal(readFileSync(await file.path(), "utf8").match(/^variant/gm).length, 6);
  await button(page, "Rematch").click();
  await page.waitForURL((url) => url.hash.startsWith("#/table/") && !url.hash.includes(id));
});

test("the ledger at the table follows the hands, and tops up a stack", async () => {
  const keys = await admit("Cy", "Di");
  const id = await seat(keys, HEADS_UP);
  const page = await visit(keys[0], `/table/${id}`);
  await button(page, "Results").click();
  assert.deepEqual(await cells(page, /Cy/), ["0", "200", "0"]);
  await play(id, keys, 2, firstSeatFolds);
  await page.getByRole("row", { name: "Cy 2 200 −3" }).waitFor();
  await button(page, "Top up").click();
  await page.getByText("You top up before the next hand.").waitFor();
  await assertAccessible(page);
  await play(id, keys, 3, firstSeatFolds);
  await page.getByRole("row", { name: "Cy 3 203" }).waitFor();

  await button(page, "Graph and past hands").click();
  await page.getByRole("link", { name: /^Hand 3 / }).waitFor();
  await play(id, keys, 4, firstSeatFolds);
  await page.getByRole("link", { name: /^Hand 4 / }).waitFor();
});

test("reviewing a sitting puts its mistakes on the person's page, to try again", async () => {
  const keys = await admit("Ed");
  // A seed fixes the cards, and so the mistakes. It also makes a practice table.
  const id = await seat(keys, { game: "blackjack", seed: 1 });
  await play(id, keys, 6, ({ legal }) => legal.find((move) => move === "hit") ?? legal[0]);
  const page = await visit(keys[0], `/sitting/${id}`);
  await button(page, "Review them all").click();
  await page.getByRole("link", { name: /^#2 / }).click();
  await page.getByLabel("Which moves").waitFor();
  await button(page, "All hands").click();
  await page.locator(".sitting a[aria-current=true]", { hasText: "#2" }).waitFor();
  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("link", { name: /^#2 / }).waitFor();

  await page.getByRole("link", { name: "Ed", exact: true }).click();
  await page.getByText("That leaves out 6 hands here.").waitFor();
  await assertAccessible(page);
  await page.getByRole("link", { name: "Try again" }).first().click();
  await page.getByText("Find the best move.").waitFor();
  await button(page, "Stand").click();
  await page.locator(".practice .verdict", { hasText: "Good" }).waitFor();
  await button(page, "Done").click();
  await page.getByRole("heading", { name: "Your mistakes" }).waitFor();
});

test("the standings put the bots among the rated people, whose pages keep their mistakes private", async () => {
  const keys = await admit("Flo", "Gus", "Hal");
  const id = await seat(keys, { game: "doudizhu" });
  await play(id, keys, 1, ({ legal }) => legal.find((move) => move !== "pass") ?? "pass");
  const page = await visit(keys[0], "/standings", PHONE);
  const rows = page.locator("section", { hasText: "Dou Dizhu" }).locator("tbody tr");
  await rows.first().waitFor();
  const ratings = await rows.locator("td:last-child").allInnerTexts();
  const values = ratings.map((rating) => parseInt(rating));
  assert.equal(ratings.filter((rating) => rating.endsWith("?")).length, 3);
  assert.deepEqual(
    values,
    values.toSorted((one, other) => other - one),
  );
  assert.deepEqual(await cells(page, /Medium bot/), ["1500"]);
  await assertAccessible(page);

  await page.getByRole("link", { name: "Gus" }).click();
  await page.getByText(/^±\d+, provisional$/).waitFor();
  await page.getByText("Medium 1500").waitFor();
  assert.equal(await page.getByText("Your mistakes").count(), 0);
});
