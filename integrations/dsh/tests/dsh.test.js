// The plugin in a real dsh and a real Chromium. With QIPAI_SHOTS, screenshots go to that folder.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";

import { chromium } from "playwright-core";

import { button, findChromium, waitForButton } from "../../../crates/web/app/tests/browser.js";
import { releases } from "../../../crates/web/app/tests/releases.js";
import { Dsh } from "./dsh.js";

const dsh = new Dsh();
const errors = [];
let browser, page;

const panel = () => page.getByRole("region", { name: "Poker table" });
const tableFrame = () => panel().frameLocator("iframe");
const entry = () => button(page, "Poker");

async function shoot(name) {
  if (!process.env.QIPAI_SHOTS) return;
  await page.waitForTimeout(1500);
  await page.screenshot({ path: join(process.env.QIPAI_SHOTS, `${name}.png`) });
}

async function inSettings(work) {
  await button(page, "Settings").click();
  await button(page, "Texas Hold'em").click();
  await work(page.locator(".qipai-settings"));
  await page.keyboard.press("Escape");
}

before(async () => {
  await dsh.install();
  // It also makes the workspace that the page starts in.
  const said = await dsh.run("--profile", "headless", "--patch", dsh.patch, "Deal me in");
  assert.match(said, /That is the hand/);
  dsh.options.env.QIPAI_HOME += "-web";
  await dsh.start();
  browser = await chromium.launch({ executablePath: findChromium() });
  page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en" });
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.goto(dsh.url);
  await button(page, "Continue").click();
});
afterEach(() => assert.deepEqual(errors.splice(0), []));
after(() => Promise.all([browser?.close(), dsh.remove()]));

test("the panel opens a table, and its buttons play a hand without a word in the chat", async () => {
  const asked = dsh.model.chats.length;
  await entry().click();
  await button(panel(), "3").click();
  await shoot("empty");
  await button(panel(), "Open a table").click();
  await waitForButton(tableFrame(), ["Fold", "Next hand"]);
  await shoot("panel");
  for (
    let name;
    (name = await waitForButton(tableFrame(), [/^Check/, /^Call/, "Next hand"])) !== "Next hand";
  )
    await button(tableFrame(), name).click();
  await shoot("showdown");
  await button(tableFrame(), "Next hand").click();
  await tableFrame().getByText("Hand 2", { exact: true }).waitFor();
  assert.equal(dsh.model.chats.length, asked);
});

test("the panel is dragged and pinned, and keeps its place and its table through a restart", async () => {
  const from = await panel().boundingBox();
  await page.mouse.move(from.x + 300, from.y + 20);
  await page.mouse.down();
  await page.waitForTimeout(200);
  await page.mouse.move(from.x + 250, from.y + 120, { steps: 4 });
  await page.mouse.up();
  await button(panel(), "Pin").click();
  await dsh.stop();
  await dsh.start();
  await page.reload();
  await tableFrame().getByText("Hand 2", { exact: true }).waitFor();
  assert.deepEqual(await panel().boundingBox(), { ...from, x: from.x - 50, y: from.y + 100 });
  await page.mouse.click(700, 20);
  await button(panel(), "Pin").click();
  await page.mouse.click(700, 20);
  await panel().waitFor({ state: "detached" });
});

test("the coach moves to a window of its own, which follows the table and keeps its place", async () => {
  const window = page.getByRole("region", { name: "Coach" });
  const coach = window.frameLocator("iframe");
  await entry().click();
  await button(tableFrame(), "Move the coach to its own window").click();
  await coach.getByText("Situation").waitFor();
  const from = await window.boundingBox();
  await page.mouse.move(from.x + 150, from.y + 20);
  await page.mouse.down();
  await page.mouse.move(from.x + 210, from.y + 60, { steps: 4 });
  await page.mouse.up();
  await window.getByRole("button", { name: /^Resize/ }).press("ArrowRight");
  await page.reload();
  await coach.getByText("Situation").waitFor();
  assert.deepEqual(await window.boundingBox(), {
    ...from,
    x: from.x + 60,
    y: from.y + 40,
    width: from.width + 24,
  });

  // A switch in the window reaches the table, whose next advice comes back to the window.
  await button(coach, "GTO").click();
  await coach.locator("figure .grid").first().waitFor();
  await shoot("coach");
  await button(coach, "Concise").click();
  await coach.locator("figure .grid").first().waitFor({ state: "detached" });
  await button(window, "Back to the table").click();
  await tableFrame().getByText("Situation").waitFor();
  await page.mouse.click(700, 20);
  await panel().waitFor({ state: "detached" });
});

test("a chat plays a hand by tool calls, with a card for each", async () => {
  await page.getByRole("textbox", { name: /Describe/ }).fill("Open a poker table with three bots");
  await page.keyboard.press("Enter");
  await page.getByText("That is the hand.").waitFor();
  const cards = page.locator("iframe.qipai-still");
  assert.ok((await cards.count()) >= 2);
  await cards.last().contentFrame().getByRole("status").waitFor();
  await entry()
    .getByText(/Hand 1 · stack/)
    .waitFor();
  await shoot("cards");
});

test("the cards and the settings follow dsh's language, at once and after a reload", async () => {
  const card = page.locator("iframe.qipai-still").last().contentFrame();
  async function chooseLanguage(settings, from, to) {
    await button(page, settings).click();
    await button(page, from).click();
    await page.getByRole("menuitem", { name: to }).click();
  }
  async function assertChinese() {
    await button(page, "德州扑克").click();
    await page.locator(".qipai-settings").getByLabel("接口地址").waitFor();
    await shoot("settings-zh");
    await page.keyboard.press("Escape");
    await card.getByRole("heading", { name: "德州扑克" }).waitFor();
    await shoot("cards-zh");
    await card.getByText("跟注站", { exact: true }).waitFor();
  }

  await chooseLanguage("Settings", "English", "中文");
  await assertChinese();
  await page.reload();
  await button(page, "设置").click();
  await assertChinese();
  await chooseLanguage("设置", "中文", "English");
  await button(page, "Texas Hold'em").waitFor();
  await page.keyboard.press("Escape");
  await card.getByRole("heading", { name: "No-limit Hold'em" }).waitFor();
});

test("settings reach the open table at once, and the key is not shown again", async () => {
  await inSettings(async (form) => {
    await form.getByLabel("Coach's style").selectOption("GTO");
    await shoot("settings");
    await form.getByLabel("Address").fill(dsh.model.url);
    await form.getByLabel("Model", { exact: true }).fill("seat");
    await form.getByLabel("Key").fill("sk-a-secret-of-the-test");
    await button(form, "Test").click();
    await form.getByText(/It works/).waitFor();
    await button(form, "Save").click();
    assert.equal(await form.getByPlaceholder("Stored").inputValue(), "");
    await form.getByLabel("Let a model play").click();
    await form.getByRole("switch", { name: "Let a model play", checked: true }).waitFor();
    await shoot("model");
  });
  await page.emulateMedia({ colorScheme: "dark" });
  await entry().click();
  await tableFrame().locator("html[data-theme=dark]").waitFor();
  await tableFrame().getByText("dsh", { exact: true }).first().waitFor();
  await button(tableFrame(), "Next hand").click();
  await waitForButton(tableFrame(), ["Fold", "Next hand"]);
  await tableFrame().getByRole("button", { name: "GTO", pressed: true }).waitFor();
  await shoot("dark");
  await button(tableFrame(), "Concise").click();
  await inSettings((form) => form.locator("option[value=simple]:checked").waitFor({ state: "attached" }));
});

test("a new version puts a dot on the entry, until it is ignored", async (context) => {
  const source = await releases(context, dsh.home);
  source.isDamaged = true;
  const dot = page.locator(".qipai-dot");
  await inSettings(async (form) => {
    await form.getByLabel("Release source").fill(source.url);
    await page.keyboard.press("Enter");
    await button(form, "Update to 99.0.0").click();
    await form.getByText("curl -fLO").waitFor();
    await button(form, "Ignore").scrollIntoViewIfNeeded();
    await shoot("update");
  });
  await page.reload();
  await dot.waitFor();
  await shoot("dot");
  await inSettings((form) => button(form, "Ignore").click());
  assert.equal(await dot.count(), 0);
});

test("the switch hides the entry and the cards", async () => {
  await inSettings((form) => form.getByLabel("Show the plugin").click());
  await entry().waitFor({ state: "detached" });
  assert.equal(await page.locator("iframe.qipai-still").count(), 0);
  await inSettings((form) => form.getByLabel("Show the plugin").click());
  await page.locator("iframe.qipai-still").first().waitFor();
});
