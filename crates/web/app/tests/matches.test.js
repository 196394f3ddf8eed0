import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { assertAccessible, button, PHONE, Room, SAMPLES } from "./room.js";

const room = new Room();

test("a match is listed, reported, and replayed with its prompts", async () => {
  room.run("merge", join(SAMPLES, "match-v1"), "--out", join(room.home, "kept"));
  for (const options of [{}, { ...PHONE, colorScheme: "dark" }]) {
    const page = await room.visit(options);
    await page.getByRole("link", { name: /llm · medium/ }).click();
    await page.getByRole("rowheader", { name: "llm" }).first().waitFor();
    await assertAccessible(page);
    await page.locator("a.game").nth(2).click();
    await page.getByRole("button", { name: "Prompts", includeHidden: true }).waitFor({ state: "attached" });
    if (options.isMobile) continue;
    await button(page, "Prompts").click();
    await button(page, "Next reply").click();
    assert.match(await page.getByRole("group", { name: "Prompts" }).innerText(), /"move"/);
    await assertAccessible(page);
  }
});

test("the report stands alone, and a player's name stays text", async () => {
  const name = "cmd:true <img src=x>";
  const file = join(room.home, "report.html");
  room.run("match", "holdem", name, "rock", "maniac", "--deals", "12", "--seed", "1", "--html", file);
  const page = await room.visit(PHONE);
  room.expected = /^file:/;
  await page.goto(`file://${file}`);
  await page.getByRole("rowheader", { name }).first().waitFor();
  assert.equal(await page.locator("img, script, link").count(), 0);
  await assertAccessible(page);
});

test("the leaderboard leads to a model's games, in the room and as a site without a server", async () => {
  const site = join(room.home, "site");
  room.run("leaderboard", join(SAMPLES, "match-v1"), join(SAMPLES, "exam-v3"), "--site", site);
  room.expected = /^file:/;
  for (const isStatic of [false, true]) {
    const page = await room.visit(isStatic ? PHONE : {});
    if (isStatic) await page.goto(`file://${site}/index.html`);
    else await page.getByRole("link", { name: "Leaderboard" }).click();
    await page.getByRole("rowheader", { name: "medium" }).waitFor();
    await assertAccessible(page);
    await page.getByRole("link", { name: "llm", exact: true }).click();
    await page.getByRole("link", { name: /^Deal 2/ }).waitFor();
    await assertAccessible(page);
    await page.getByRole("link", { name: /^Deal 2/ }).click();
    if (isStatic) await button(page, "Side panel").click();
    await button(page, "Next reply").click();
    assert.match(await page.getByRole("group", { name: "Prompts" }).innerText(), /"move"/);
    await page.getByRole("link", { name: "Back" }).click();
    await page.getByRole("heading", { name: "llm", exact: true }).waitFor();
  }
});
