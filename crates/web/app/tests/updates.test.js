import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { install, releases } from "./releases.js";
import { assertAccessible, button, Room } from "./room.js";

const room = new Room({ place: install });

test("a new version gets a dot, can be ignored, and is installed after a failure", async (context) => {
  const source = await releases(context, room.home);
  const page = await room.visit();
  const dot = page.getByRole("link", { name: "Settings: Version 99.0.0 is out" });
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Release source").fill(source.url);
  await page.keyboard.press("Enter");
  await page.getByText("<b>Bridge.</b>").waitFor();
  await page.reload();
  await dot.waitFor();
  assert.equal(source.asked, 1);

  await button(page, "Ignore").click();
  await page.reload();
  await button(page, "Check again").waitFor();
  assert.equal(await dot.count(), 0);
  await button(page, "Check again").click();
  await dot.waitFor();
  assert.equal(source.asked, 2);

  source.isDamaged = true;
  await button(page, "Update to 99.0.0").click();
  await page.getByText("does not have the checksum").waitFor();
  await page.getByText("curl -fLO").waitFor();
  await assertAccessible(page);
  source.isDamaged = false;
  await button(page, "Update to 99.0.0").click();
  await page.getByText("Version 99.0.0 is installed").waitFor();
  assert.equal(await dot.count(), 0);
  assert.equal(execFileSync(room.program).toString(), "qipai 99.0.0\n");
});
