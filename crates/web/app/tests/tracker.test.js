// The poker tracker: importing hands, their figures, the hands behind a figure, the leaks, and deleting.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, button, PHONE, Room } from "./room.js";

const room = new Room();

/** Ann raises aces to 3 big blinds, and folds them to a re-raise. */
function hand(number, game = "Hold'em No Limit") {
  return `PokerStars Hand #${number}:  ${game} ($0.50/$1.00 USD) - 2024/03/0${number} 10:00:00 ET
Table 'Oak' 2-max Seat #1 is the button\nSeat 1: Ann ($100 in chips)\nSeat 2: <b>Bo</b> ($100 in chips)
Ann: posts small blind $0.50\n<b>Bo</b>: posts big blind $1\n*** HOLE CARDS ***\nDealt to Ann [As Ah]
Ann: raises $2 to $3\n<b>Bo</b>: raises $6 to $9\nAnn: folds\nUncalled bet ($6) returned to <b>Bo</b>
<b>Bo</b> collected $6 from pot\n*** SUMMARY ***\nTotal pot $6 | Rake $0\n\n`;
}

test("imported hands give figures that lead to their hands and leaks, until they are deleted", async () => {
  const page = await room.visit(PHONE);
  await page.getByRole("link", { name: /^Study your poker hands/ }).click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import files").click();
  const texts = { "one.txt": hand(1) + hand(2), "two.txt": hand(2) + hand(3, "Omaha Pot Limit") };
  await (
    await chooser
  ).setFiles(
    Object.entries(texts).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
  await page.getByText("2 added · 1 already there · 1 skipped").waitFor();

  await page.reload();
  await page.getByText("2 hands kept").waitFor();
  const foldToThreeBet = page.getByRole("link", { name: /^Fold to 3-bet/ });
  assert.match(await foldToThreeBet.innerText(), /100%/);
  await assertAccessible(page);
  await foldToThreeBet.click();
  await page.getByText("2 hands · in big blinds").waitFor();
  await page
    .getByRole("link", { name: /Pot 12/ })
    .first()
    .press("Enter");
  await page.getByText("<b>Bo</b>").locator("visible=true").first().waitFor();

  await page.goBack();
  await button(page, "Leaks").click();
  await page.getByText("2 of 2 hands judged").waitFor();
  await page.getByText("2 errors in 2 decisions").waitFor();

  await button(page, "Imports").click();
  await button(page, "Delete all").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete all" }).press("Enter");
  await page.getByText("See where you win, and where you lose").waitFor();
  assert.equal((await room.request("GET", "/tracker")).hands, 0);
});
