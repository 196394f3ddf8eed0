// The lessons: how they are reached, that they fit every screen, and that the engine agrees with their pictures.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { sitDown } from "./openings.js";
import { assertAccessible, button, PHONE, Room, setUp } from "./room.js";

const room = new Room();

const lessonIn = (page) => page.getByRole("dialog", { name: /^How to play|玩法$/ });

/** Opens a lesson in a browser that has no key. */
function visitLesson(game, options = {}) {
  return room.visit({ link: new URL(`#/learn/${game}`, room.link).href, ...options });
}

/** Turns to each step of the open lesson, and yields its picture. */
async function* pictures(page) {
  const lesson = lessonIn(page);
  await lesson.waitFor();
  for (const title of await lesson.locator("nav button").allTextContents()) {
    await lesson.getByRole("heading", { name: title.replace(/^\d+/, ""), exact: true }).waitFor();
    yield lesson.locator("figure");
    await page.keyboard.press("ArrowRight");
  }
}

function legalMoves(game, position) {
  const output = execFileSync(room.program, ["moves", game], {
    input: JSON.stringify(position),
    env: { QIPAI_HOME: room.home },
  });
  return JSON.parse(output).legal;
}

/** Reads the plays in a part of a picture, spelt as the engine lists them. */
async function playsIn(part) {
  const labels = await part.locator("div[role=img]").evaluateAll((rows) => rows.map((row) => row.ariaLabel));
  const spell = (label) => label.replace("black joker", "B").replace("red joker", "R").replaceAll("10", "T");
  const order = "3456789TJQKA2BR";
  const byRank = (one, other) => order.indexOf(one) - order.indexOf(other);
  return labels.map((label) => spell(label).split(" ").sort(byRank).join(""));
}

/** Runs in the page. Reads a Junqi board's points, lines, pieces and marks back into rows and columns. */
function readBoard(svg) {
  const cell = (x, y) => [y, x].map((along) => Math.round((along - 28) / 40)).join();
  const cellOf = (shape) => {
    const { x, y, width, height } = shape.getBBox();
    return cell(x + width / 2, y + height / 2);
  };
  const edges = (path) =>
    path
      .getAttribute("d")
      .split("M")
      .slice(1)
      .map((line) => line.match(/[\d.]+/g).map(Number))
      .map((numbers) => [cell(...numbers), cell(...numbers.slice(-2))].sort().join(" "));
  const [, lines, points] = svg.querySelectorAll(":scope > g");
  const [roads, rails] = [...lines.children].map(edges);
  const rings = [...svg.querySelectorAll(".ring")].map(cellOf);
  return {
    terrain: {
      lines: [...new Set([...roads, ...rails])].sort(),
      rails: rails.sort(),
      points: [...points.children].map((shape) => `${cellOf(shape)} ${shape.getBBox().width}`).sort(),
    },
    pieces: Object.fromEntries(
      [...svg.querySelectorAll("[data-seat]")].map(({ transform, dataset }) => {
        const { e: x, f: y } = transform.baseVal[0].matrix;
        // The rank of a hidden piece makes no difference to where another may go.
        return [cell(x, y), dataset.seat + (dataset.letter ?? "2")];
      }),
    ),
    selected: rings.pop(),
    targets: [...rings, ...[...svg.querySelectorAll(".target")].map(cellOf)].sort(),
  };
}

test("the lobby opens a lesson, which asks a question and ends back in the lobby", async () => {
  const page = await room.visit();
  await page.getByRole("link", { name: "How to play Dou Dizhu" }).click();
  const lesson = lessonIn(page);
  assert.ok(await button(lesson, "Back").isDisabled());
  await button(lesson, "Next").click();
  await lesson.getByRole("heading", { name: "The order of the cards" }).waitFor();
  await lesson.getByRole("button", { name: "What beats what" }).click();
  await button(lesson, "Yes").click();
  await lesson.getByText("Not quite.").waitFor();
  await button(lesson, "No").click();
  await lesson.getByText("Right.").waitFor();
  await assertAccessible(page);
  await lesson.getByRole("button", { name: "Scoring" }).click();
  await button(lesson, "Done").click();
  await lesson.waitFor({ state: "detached" });
  assert.equal(new URL(page.url()).hash, "#/");
});

test("at a table the lesson ends with that table's rules, and its keys make no move", async () => {
  const opening = { game: "doudizhu", rules: { first: 0, doubling: true }, move: "Bid 3" };
  const { page, look } = await sitDown(room, opening, PHONE);
  await button(page, "How to play").click();
  await page.keyboard.press("3");
  await lessonIn(page).getByRole("combobox").selectOption({ label: "11/11 Rules at this table" });
  await lessonIn(page).getByText("may double").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Table settings").click();
  await button(page.getByRole("dialog"), "How to play").click();
  await lessonIn(page).getByRole("heading", { name: "One against two" }).waitFor();
  assert.equal((await look()).turn, 0);
});

test("a friend with no key reads the lesson before sitting down", async () => {
  const owner = await room.visit();
  await setUp(owner, "Junqi", { "Seat 3": "A friend" });
  const friend = await room.visit({ link: await owner.getByLabel("Invitation link").inputValue() });
  await button(friend.getByRole("dialog"), "How to play").click();
  await button(lessonIn(friend), "Close").click();
  await button(friend, "Sit here").waitFor();

  const stranger = await room.visit({ link: new URL("/", room.link).href });
  await stranger.getByRole("link", { name: "How to play Junqi" }).click();
  await lessonIn(stranger).getByRole("heading", { name: "Two against two" }).waitFor();
});

for (const game of ["doudizhu", "junqi"]) {
  test(`${game}: every step passes axe and fits its width, in both languages and themes`, async () => {
    for (const options of [
      { ...PHONE, viewport: { width: 360, height: 640 } },
      { ...PHONE, viewport: { width: 667, height: 375 }, locale: "zh-CN", colorScheme: "dark" },
    ]) {
      const page = await visitLesson(game, options);
      for await (const picture of pictures(page)) {
        // A board runs past the edges on purpose.
        const fits = (figure) =>
          !!figure.querySelector(":scope > svg") || figure.scrollWidth <= figure.clientWidth;
        assert.ok(await picture.evaluate(fits));
        await assertAccessible(page);
      }
    }
  });
}

test("the engine allows each Dou Dizhu play that is shown, and judges each answer alike", async () => {
  const page = await visitLesson("doudizhu");
  let judged = 0;
  for await (const picture of pictures(page)) {
    for (const play of await playsIn(picture.locator("li, td")))
      assert.ok(legalMoves("doudizhu", { hand: play }).includes(play), play);
    for (const row of await picture.locator("tbody tr").all()) {
      const [last, play] = await playsIn(row);
      const isShownToBeat = await row.getByRole("img", { name: "Yes" }).isVisible();
      assert.equal(legalMoves("doudizhu", { hand: play, last }).includes(play), isShownToBeat, play);
      judged++;
    }
  }
  assert.equal(judged, 8);
});

test("the Junqi lesson has the table's board, and marks the moves that the engine allows", async () => {
  const { page: table } = await sitDown(room, { game: "junqi", move: "Ready" });
  const { terrain } = await table.getByRole("img", { name: "The board" }).evaluate(readBoard);
  const cells = [...new Set(terrain.points.map((point) => point.split(" ")[0]))];
  const inReadingOrder = cells.sort(new Intl.Collator("en", { numeric: true }).compare);

  const page = await visitLesson("junqi");
  let judged = 0;
  for await (const picture of pictures(page)) {
    const diagram = picture.locator("> svg");
    if (!(await diagram.count())) continue;
    const board = await diagram.evaluate(readBoard);
    assert.deepEqual(board.terrain, terrain);
    if (!board.selected) continue;
    const position = inReadingOrder.map((cell) => board.pieces[cell] ?? "..").join("");
    const legal = legalMoves("junqi", { position, from: board.selected });
    assert.deepEqual(board.targets, legal.map(String).sort());
    judged++;
  }
  assert.equal(judged, 4);
});
