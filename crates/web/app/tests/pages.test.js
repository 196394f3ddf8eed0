// The pages around the tables: the lobby's dialogs, links and replays.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, button, drop, PHONE, Room, setUp } from "./room.js";

const room = new Room();

/** A heads-up hand in which the button folds aces. `more` holds further lines of the file. */
function pokerHand({ variant = "NT", more = "" } = {}) {
  return (
    `variant = '${variant}'\nblinds_or_straddles = [1, 2]\nstarting_stacks = [90, 90]\n` +
    `actions = ['d dh p1 7c2d', 'd dh p2 AsAh', 'p2 f']\n${more}\n`
  );
}

test("a file's hands are reached past an unreadable one, and after a reload", async () => {
  const page = await room.visit();
  room.expected = /422/;
  await drop(page, "hands.phhs", Buffer.from(pokerHand({ variant: "XX" }) + pokerHand().repeat(2)));
  await button(page, "Skip to the next hand").click();
  await button(page, "Step forward").waitFor();

  const number = page.getByLabel("Hand", { exact: true });
  await number.fill("");
  await number.press("Enter");
  assert.equal(await number.inputValue(), "2");
  await number.fill("99");
  await number.press("Enter");
  await page.waitForURL(/\/3$/);

  await page.reload();
  await page.getByRole("heading", { name: "hands.phhs" }).waitFor();
  assert.equal(await number.inputValue(), "3");
  await page.goto(new URL("#/file/1/1", room.link).href);
  await page.getByText("That file is no longer here").waitFor();
  await button(page, "Open a file").waitFor();
});

test("several dropped files of poker hands are imported", async () => {
  const page = await room.visit();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    for (const name of ["one.phh", "two.phh"]) transfer.items.add(new File([text], name));
    return transfer;
  }, pokerHand());
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await page.getByText("Imported one.phh and 1 more").waitFor();
});

test("a replay fits a phone both ways, and a file's fault covers nothing", async () => {
  const page = await room.visit({ ...PHONE, viewport: { width: 360, height: 600 } });
  await drop(page, "hands.phhs", Buffer.from(pokerHand({ more: "winnings = [0, 4]" }).repeat(2)));
  await button(page, "End").click();
  assert.ok((await page.getByRole("heading", { level: 1 }).boundingBox()).width > 120);
  await assertAccessible(page);

  await page.setViewportSize({ width: 568, height: 320 });
  const felt = await page.locator(".felt").boundingBox();
  const bar = await page.getByRole("group", { name: "Replay" }).boundingBox();
  const fault = await button(page, "Stops early").boundingBox();
  assert.deepEqual([felt.height, bar.height], [272, 48]);
  assert.ok(fault.y >= felt.y + felt.height && fault.x + fault.width <= 568);
  await button(page, "Hand 1 / 2").click();
  await button(page, "Next hand").click();
  await button(page, "Hand 2 / 2").waitFor();
});

test("Back from a past game leads to its sitting, even after a reload", async () => {
  const { id, tokens } = await room.request("POST", "/tables", { game: "holdem", seats: ["human", "rock"] });
  const page = await room.visit({ link: new URL(`#/seat/${id}/${tokens[0]}`, room.link).href });
  await button(page, "Fold").click();
  await button(page, "Review").waitFor();
  await page.goto(room.link);
  await page.locator("section", { hasText: "Past games" }).getByRole("link").first().click();
  await page.getByRole("link", { name: /^Hand 1 / }).click();
  await page.reload();
  await page.getByRole("link", { name: "Back" }).click();
  await button(page, "Review them all").waitFor();
});

test("the whole invitation works in the tab where a cut-off one failed", async () => {
  const owner = await room.visit();
  await setUp(owner, "No-limit Hold'em", { Seats: "2", "Seat 2": "A friend" });
  const link = await owner.getByLabel("Invitation link").inputValue();
  const friend = await room.visit({ link: link.slice(0, -4) });
  await friend.getByRole("link", { name: "Back to the lobby" }).waitFor();
  await friend.goto(link);
  await button(friend, "Sit here").waitFor();
});

test("a set-up reads amounts as people type them, explains a refusal, and opens one table", async () => {
  const page = await room.visit();
  const before = await room.request("GET", "/tables");
  room.expected = /422/;
  await button(page, "Set up No-limit Hold'em").click();
  await page.getByRole("textbox", { name: /^Buy-in/ }).fill("1,000");
  await page.getByLabel(/^Ante/).fill("some");
  await page.mouse.click(5, 5);
  await button(page, "Open the table").click();
  const refusal = page.locator("label", { hasText: /^\s*Ante/ }).getByRole("alert");
  assert.equal(await refusal.textContent(), "“Ante” must be a whole number from 0 to 1,000,000,000");
  await assertAccessible(page);

  await page.getByLabel(/^Ante/).fill("");
  await refusal.waitFor({ state: "detached" });
  const sent = page.waitForRequest((request) => request.method() === "POST");
  await page.locator("form").evaluate((form) => {
    form.requestSubmit();
    form.requestSubmit();
  });
  assert.deepEqual((await sent).postDataJSON().rules, { seats: "6", stack: "1000" });
  await page.waitForURL(/#\/table\//);
  assert.equal((await room.request("GET", "/tables")).length, before.length + 1);
});

test("the language that qipai was started in becomes the page's, and leaves the address", async () => {
  const page = await room.visit({ link: room.link.replace("/#", "/?lang=zh#") });
  await button(page, "开始斗地主").waitFor();
  assert.equal(page.url(), new URL("/#/", room.link).href);
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
  assert.equal(await page.title(), "选一个游戏 · qipai");

  await page.reload();
  await button(page, "English").click();
  await page.reload();
  await button(page, "Play Dou Dizhu").waitFor();
  await page.goto(new URL("/?lang=fr#/settings", room.link).href);
  await page.getByRole("heading", { name: "Settings" }).waitFor();
});
