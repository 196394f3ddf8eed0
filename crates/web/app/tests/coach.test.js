import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, test } from "node:test";

import { assertAccessible, button, drop, waitForButton, PHONE, Room, SAMPLES, setUp } from "./room.js";

const room = new Room();

beforeEach(() => room.request("PATCH", "/settings", { values: { "room.speed": 16 } }));

test("Hold'em has eight panels in two styles, a lit button, and two switches", async () => {
  const page = await room.visit();
  await setUp(page, "No-limit Hold'em", { Seats: "3", "Seat 2": "Station", "Seat 3": "Station" });
  const lit = page.locator(".buttons .lit");
  const panels = page.locator("summary");
  const grid = page.locator("figure .grid span");
  await lit.waitFor();
  assert.deepEqual(
    [await panels.count(), await page.locator(".prompt.advice").count(), await grid.count()],
    [8, 1, 0],
  );
  await button(page, "GTO").click();
  await grid.nth(168).waitFor();
  await assertAccessible(page);

  await page.getByRole("checkbox", { name: "Advice" }).uncheck();
  await lit.waitFor({ state: "detached" });
  assert.equal(await panels.count(), 8);
  await button(page, "Fold").click();
  await page.locator("details", { hasText: "Last hand" }).locator(".verdict").waitFor();
  await page.getByRole("checkbox", { name: "Coach" }).uncheck();
  await page.reload();
  await button(page, "Coach").click();
  await page.getByText("sees only what you see").waitFor();
});

test("among friends the coach needs the host's leave, which everyone sees", async () => {
  const owner = await room.visit();
  await setUp(owner, "No-limit Hold'em", { Seats: "2", "Seat 2": "A friend" });
  const friend = await room.visit({ link: await owner.getByLabel("Invitation link").inputValue() });
  await button(friend, "Sit here").click();
  await button(friend, "Coach").click();
  await friend.getByText("the coach is off unless the host allows it").waitFor();
  await button(owner, "Table settings").click();
  await owner.getByLabel("Allow the coach").check();
  await friend.getByRole("heading", { name: "coach allowed" }).waitFor();
  await friend.locator("summary").first().waitFor();
});

test("a Blackjack slip is corrected, reviewed, tried again and drilled away", async () => {
  const page = await room.visit();
  await setUp(page, "Blackjack", { "Rule set": "Gymnasium" });
  // Hitting until the hand busts is wrong sooner or later.
  const slip = page.locator(".prompt.advice");
  await button(page, "Coach").click();
  for (;;) {
    const next = await waitForButton(page, ["Next round", "Hit"]);
    await page.locator("summary", { hasText: "earlier" }).waitFor({ state: "detached" });
    if (next === "Next round" && (await slip.count())) break;
    await Promise.all([page.waitForResponse("**/coach?*"), button(page, next).click()]);
  }
  assert.match(await slip.textContent(), /stand/);

  await button(page, "Review").click();
  await button(page, "Try again").last().click();
  await button(page, "Hit").click();
  await button(page, "Answer").waitFor();
  assert.equal(await page.getByText("Better:").count(), 0);
  await assertAccessible(page);
  await button(page, "Stand").click();
  await page.locator(".practice").getByText("Good").waitFor();

  await page.goBack();
  await button(page, "Coach").click();
  await page.getByRole("link", { name: /^Drill/ }).click();
  const done = page.getByText("Nothing left to drill");
  while (
    await done
      .or(button(page, "Stand"))
      .waitFor()
      .then(() => done.isHidden())
  ) {
    await button(page, "Stand").click();
    await button(page, "Next").click();
  }
});

test("on a phone the answer is drawn on the table, with the review's panel out of the way", async () => {
  const page = await room.visit(PHONE);
  const hand =
    "variant = 'NT'\nblinds_or_straddles = [1, 2]\nstarting_stacks = [90, 90]\n" +
    "actions = ['d dh p1 7c2d', 'd dh p2 AsAh', 'p2 f']\n";
  const panel = page.getByRole("complementary");
  const drawn = page.locator(".felt").getByText(/^Better: Raise to \d+$/);
  await drop(page, "aces.phh", Buffer.from(hand));
  await button(page, "Side panel").click();
  await button(page, "Review").click();
  await page.getByLabel("Whose moves").selectOption("p2");
  await button(page, "Show the answer").click();
  await drawn.waitFor();
  assert.ok(await panel.isHidden());
  await assertAccessible(page);

  await button(page, "Done").click();
  await button(page, "Try again").click();
  await button(page, "Fold").click();
  await button(page, "Answer").waitFor();
  assert.equal(await drawn.count(), 0);
  await button(page, "Answer").click();
  await drawn.waitFor();
});

test("a hand history is reviewed hand by hand, and the work can be cancelled", async () => {
  const page = await room.visit();
  const history = readFileSync(join(SAMPLES, "../../../games/holdem/tests/holdem/cash.txt"), "utf8");
  const hands = Array.from({ length: 300 }, (_, index) => history.replace("#1:", `#${index + 1}:`));
  await drop(page, "history.txt", Buffer.from(hands.join("")));
  await button(page, "All hands").click();
  await page.getByText("VPIP").waitFor();
  await button(page, "Cancel").click();
  await button(page, "Go on").waitFor();
  await assertAccessible(page);
  await page.getByRole("link", { name: /^#2 / }).click();
  await button(page, "Review").click();
  await page.getByLabel("Which moves").selectOption("All moves");
  await page.locator(".review .verdict").first().waitFor();
  await page.locator(".review figure svg").waitFor();
});

test("all hands follow the chosen player through every seat", async () => {
  const page = await room.visit();
  const hand = (players) =>
    `variant = 'NT'\nblinds_or_straddles = [1, 2]\nstarting_stacks = [90, 90]\n` +
    `actions = ['p2 cbr 6', 'p1 f']\nplayers = ${JSON.stringify(players)}\n`;
  const seatings = [
    ["rock", "easy"],
    ["easy", "rock"],
    ["easy", "easy"],
  ];
  await drop(page, "hands.phhs", Buffer.from(seatings.map(hand).join("")));
  await button(page, "All hands").click();
  await page.locator(".sitting dl div", { hasText: /rock\s*2 hands/ }).waitFor();
  await button(page, "Review").click();
  await page.getByLabel("Whose moves").selectOption("Easy");
  await button(page, "All hands").click();
  await page.locator(".sitting dl div", { hasText: /easy\s*4 seats in 3 hands/ }).waitFor();
  await page.getByRole("link", { name: /^#3 BTN/ }).click();
  await page.locator(".sitting a[aria-current=true]", { hasText: /#3\s*BTN/ }).waitFor();
});
