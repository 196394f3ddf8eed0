// What surrounds the Hold'em coach: slow advice, its window, the way to the solver, and the drill.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { assertAccessible, button, drop, PHONE, Room } from "./room.js";

const room = new Room();
/** Ann folds three aces on the river. */
const FOLDED_SET = Buffer.from(
  "variant = 'NT'\nblinds_or_straddles = [1, 2]\nstarting_stacks = [90, 90]\nplayers = ['Ann', 'Bo']\n" +
    "actions = ['d dh p1 AsAh', 'd dh p2 7c2d', 'p2 cbr 6', 'p1 cbr 40', 'p2 cc', 'd db AdKs4h', 'p1 cc', 'p2 cc'," +
    " 'd db 9c', 'p1 cc', 'p2 cc', 'd db 7h', 'p1 cc', 'p2 cbr 20', 'p1 f']\n",
);

beforeEach(() => room.request("PATCH", "/settings", { values: { "room.speed": 16 } }));

/** Opens a heads-up table at which the player acts first, once `prepare` has seen the page. */
async function sitDown(options, prepare) {
  const { id } = await room.request("POST", "/tables", {
    game: "holdem",
    seats: ["human", "station"],
    sit: 0,
    seed: 5,
  });
  const page = await room.visit(options);
  await prepare?.(page);
  await page.goto(new URL(`#/table/${id}`, room.link).href);
  return page;
}

/** Lets `change` rewrite each of the coach's answers, or hold it back. */
function rewriteAdvice(page, change) {
  return page.route("**/coach?*", async (route) => {
    const json = await (await route.fetch()).json();
    await change(json, route.request().url().includes("quick=true"));
    await route.fulfill({ json });
  });
}

test("quick advice shows while the full one is solved, and the next turn does not wait for it", async () => {
  const held = [];
  const page = await sitDown({}, (page) =>
    rewriteAdvice(page, async (json, isQuick) => {
      json.is_provisional = isQuick && !!json.advised;
      json.advised &&= isQuick ? ["cc", "A first guess"] : ["cbr 300", "The solved line"];
      if (!isQuick) await new Promise((release) => held.push(release));
    }),
  );
  const prompt = page.locator(".prompt.advice");
  const isFull = (request) => /\/coach\?style=\w+$/.test(request.url());
  await prompt.getByText("Still solving").waitFor();
  const dropped = page.waitForEvent("requestfailed", isFull);
  await page.getByRole("button", { name: /^Call/ }).click();
  await dropped;
  await page.getByText("Flop, 2 in the hand").waitFor();
  await page.locator("summary", { hasText: "still solving" }).waitFor();

  const before = await button(page, "Fold").boundingBox();
  while (held.length < 2) await page.waitForTimeout(20);
  held[1]();
  await prompt.getByText("The solved line").waitFor();
  await page.locator(".lit", { hasText: "Bet 300" }).waitFor();
  assert.equal(await page.getByText(/still solving/i).count(), 0);
  assert.deepEqual(await button(page, "Fold").boundingBox(), before);
});

test("the coach's window moves, resizes, stays on screen and is remembered, with every value in view", async () => {
  const detail = "Played 23% of the time. 41% × 12.5 + 59% × (38% × 24.5 − 6)";
  const bars = [..."1234567"].map((size) => ({ label: `Size ${size}`, figure: "+1.2", length: 1, detail }));
  const page = await sitDown({ viewport: { width: 1280, height: 720 } }, (page) =>
    rewriteAdvice(page, (json) => json.panels[0].blocks.splice(1, 0, { type: "bars", bars })),
  );
  const window = page.getByRole("region", { name: "Coach" });
  async function assertValuesShow() {
    const last = await page.getByText("Size 7").boundingBox();
    const panel = await page.locator(".coach").boundingBox();
    assert.ok(last.y + last.height <= Math.min(720, panel.y + panel.height));
  }
  await assertValuesShow();
  await button(page, "Move the coach to its own window").press("Enter");
  await window.waitFor();
  await assertValuesShow();
  await assertAccessible(page);

  const from = await window.boundingBox();
  await page.keyboard.press("ArrowLeft");
  await page.mouse.move(from.x + 100, from.y + 20);
  await page.mouse.down();
  await page.mouse.move(from.x - 200, 0, { steps: 3 });
  await page.mouse.up();
  await page.getByRole("button", { name: /^Resize/ }).press("ArrowUp");
  const moved = { ...from, x: from.x - 324, y: 8, height: from.height - 24 };
  await page.reload();
  assert.deepEqual(await window.boundingBox(), moved);

  await page.setViewportSize({ width: 1280, height: 520 });
  await page.waitForFunction(
    () => document.querySelector("section.sheet").getBoundingClientRect().bottom <= 520,
  );
  await page.setViewportSize({ width: 800, height: 720 });
  await window.waitFor({ state: "detached" });
  await page.setViewportSize({ width: 1280, height: 720 });
  assert.deepEqual(await window.boundingBox(), moved);
  await button(page, "Back to the side panel").click();
  await page.getByRole("complementary").getByText("Size 7").waitFor();
});

test("a reviewed decision opens in the solver with the player's hand, and counts once towards the drill", async () => {
  const page = await room.visit();
  await drop(page, "set.phh", FOLDED_SET);
  await button(page, "Review").click();
  await page
    .locator(".review li", { hasText: /Fold.*River/s })
    .getByRole("button", { name: "Solver" })
    .click();
  await page.getByRole("heading", { name: "Out of position to act" }).waitFor();
  await page.reload();
  await page
    .locator(".picked", { hasText: "Your hand" })
    .getByRole("table", { name: /^(AsAh|AhAs)$/ })
    .waitFor();
  await page.getByRole("button", { name: /^Call/ }).waitFor();

  await page.goBack();
  await button(page, "Review").click();
  await page.locator(".review li", { hasText: /Fold.*River/s }).waitFor();
  await page.getByRole("link", { name: "Drill your mistakes" }).click();
  await page.locator("ol li:first-child", { hasText: /Facing a river bet\s*1 decision\b/ }).waitFor();
  await assertAccessible(page);
});

test("with nothing reviewed, a kind is picked, answered, graded and dealt again", async () => {
  const page = await room.visit(PHONE);
  await page.getByRole("link", { name: "Drill" }).click();
  await page.getByText("No reviewed hands yet").waitFor();
  await assertAccessible(page);
  await page.getByRole("link", { name: "Defending the big blind" }).click();
  await page
    .getByRole("status")
    .getByText(/raises to \d+/)
    .waitFor();
  await button(page, "Fold").click();
  await page.locator(".practice .verdict").waitFor();
  await assertAccessible(page);
  await button(page, "Next").click();
  await page.getByRole("button", { name: /^Call/ }).click();
  await page.getByText(/\d of 2 good/).waitFor();
  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("link", { name: /Defending the big blind.*of 2 good in the drill/ }).waitFor();
});
