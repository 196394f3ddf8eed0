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
