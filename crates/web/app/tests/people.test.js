// People and members: becoming one, moving to another device, leaving, and the lobby that each role gets.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";

import { assertAccessible, button, PHONE, Room, setUp, waitForButton } from "./room.js";

const room = new Room();
const HEADS_UP = { game: "holdem", seats: ["human", "human"], sit: 0 };

const linkTo = (fragment) => new URL(fragment, room.link).href;
const heading = (page, name) => page.getByRole("heading", { name });
const stored = (page, name) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`qipai.1.${name}`)), name);
const peopleCalled = async (name) =>
  (await room.request("GET", "/people")).people.filter((person) => person.name === name);

async function addMember(name) {
  const key = randomBytes(24).toString("hex");
  const { invitation } = await room.request("GET", "/people");
  const { id } = await room.request("POST", "/people", { key, name }, invitation);
  return { id, key, link: linkTo(`#/me/${key}`) };
}

/** Opens a page in a browser that holds what the last release stored. */
function visitWith(values, fragment) {
  const localStorage = Object.entries(values).map(([name, value]) => ({
    name: `qipai.1.${name}`,
    value: JSON.stringify(value),
  }));
  const origins = [{ origin: new URL(room.link).origin, localStorage }];
  return room.visit({ link: linkTo(fragment), storageState: { cookies: [], origins } });
}

test("a guest is named once, and takes their seat to a phone until the key is replaced", async () => {
  const [first, second] = [
    await room.request("POST", "/tables", HEADS_UP),
    await room.request("POST", "/tables", HEADS_UP),
  ];
  const laptop = await room.visit({ link: linkTo(`#/join/${first.id}/${first.invite}`) });
  await laptop.getByLabel("Your name").fill("Ada");
  await button(laptop, "Sit here").click();
  await laptop.locator(".mine").waitFor();
  await laptop.goto(linkTo(`#/join/${second.id}/${second.invite}`));
  await button(laptop, "Sit here").waitFor();
  assert.equal(await laptop.getByLabel("Your name").count(), 0);

  await laptop.goto(linkTo("#/settings"));
  await button(laptop, "Use on another device").click();
  await assertAccessible(laptop);
  const phone = await room.visit({ link: await laptop.getByLabel("Your own link").inputValue(), ...PHONE });
  await heading(phone, "Welcome, Ada").waitFor();
  assert.deepEqual(await phone.getByRole("navigation").getByRole("link").allTextContents(), [
    "Lobby",
    "Drill",
    "My page",
  ]);
  await phone.locator(`a[href="#/table/${first.id}"]`).tap();
  await phone.locator(".mine").waitFor();

  room.expected = /403/;
  await laptop.keyboard.press("Escape");
  await button(laptop, "Replace the key").click();
  await button(laptop, "Replace").press("Enter");
  await heading(phone, "no longer in the room").waitFor();
  await laptop.getByText("The old key no longer works").waitFor();
  await laptop.goto(linkTo(`#/table/${first.id}`));
  await laptop.locator(".mine").waitFor();
});

test("a name and a seat from the last release move into the room", async () => {
  const { id, tokens } = await room.request("POST", "/tables", HEADS_UP);
  const tables = { [id]: { token: tokens[1], game: "holdem" } };
  const guest = await visitWith({ prefs: { name: "Old friend" }, tables }, `#/table/${id}`);
  const owner = await visitWith({ prefs: { name: "Olga" }, key: room.link.split("=")[1].trim() }, "#/");
  for (const page of [guest, owner])
    await page.waitForFunction(() => !("name" in JSON.parse(localStorage.getItem("qipai.1.prefs"))));
  const { seats } = await room.request("GET", `/tables/${id}`);
  assert.deepEqual(
    seats.map(({ name, person }) => [name, person]),
    [
      ["Olga", 0],
      ["Old friend", (await peopleCalled("Old friend"))[0].id],
    ],
  );
  await guest.locator(".mine").waitFor();
});

test("another person's link asks first, and a cut-off one changes nothing", async () => {
  const [cy, di] = [await addMember("Cy"), await addMember("Di")];
  const page = await room.visit({ link: cy.link });
  for (const broken of [di.link.slice(0, -5), linkTo("#key=%E4")]) {
    await page.goto(broken);
    await heading(page, "This link does not work").waitFor();
    await button(page, "To the lobby").press("Enter");
  }
  await page.goto(di.link);
  await button(page, "Stay as I am").press("Enter");
  assert.equal(await stored(page, "key"), cy.key);
  await page.goto(di.link);
  await button(page, "Switch").press("Enter");
  await page.locator(`nav a[href="#/person/${di.id}"]`).waitFor();
});

test("the owner invites a member, allows models, and removes them", async () => {
  const owner = await room.visit();
  await owner.getByRole("link", { name: "People" }).click();
  await button(owner, "Invite to the room").click();
  const page = await room.visit({ link: await owner.getByLabel("Invitation link").inputValue(), ...PHONE });
  await page.getByLabel("Your name").fill("Eve");
  await assertAccessible(page);
  await button(page, "Join the room").tap();
  await button(page, "Play Dou Dizhu").waitFor();

  await owner.reload();
  await button(owner, "Edit Eve").click();
  await owner.getByLabel("May seat models").check();
  await button(owner, "Save").click();
  await owner.getByText("Member · may seat models").waitFor();
  await assertAccessible(owner);
  room.expected = /403/;
  await button(owner, "Edit Eve").click();
  await button(owner, "Remove from the room").press("Enter");
  await button(owner, "Remove").press("Enter");
  await button(owner, "Edit Eve").waitFor({ state: "detached" });

  // The lobby asks again whenever the page comes back into view.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await button(page, "Start afresh").tap();
  await page.getByText("open the invitation link").waitFor();
  assert.equal(await stored(page, "key"), "");
});

test("a member hosts a listed table, another joins from the lobby, and both go on to a rematch", async () => {
  const host = await room.visit({ link: (await addMember("Flo")).link });
  await setUp(host, "No-limit Hold'em", { Seats: "2", "Seat 2": "A friend" });
  await button(host, "Replace this link").waitFor();
  const friend = await room.visit({ link: (await addMember("Gus")).link, ...PHONE });
  const row = friend.getByRole("link", { name: /1 free seat Flo Join/ });
  await row.waitFor();
  assert.equal(await friend.getByRole("button", { name: /(Close|Delete) the table/ }).count(), 0);
  await assertAccessible(friend);
  await row.tap();
  await button(friend, "Sit here").press("Enter");
  await host.locator(".name", { hasText: "Gus" }).waitFor();

  await button(host, "Table settings").click();
  await button(host, "Rematch").click();
  await host.getByText("Not here yet").waitFor();
  await button(friend, "Join the rematch").tap();
  await host.getByText("Not here yet").waitFor({ state: "detached" });
  assert.equal(friend.url(), host.url());
});

test("the owner's Join offers a seat at a member's table", async () => {
  const { id } = await room.request("POST", "/tables", HEADS_UP, (await addMember("Ivy")).key);
  const owner = await room.visit();
  await owner.locator(`a[href="#/join/${id}"]`).click();
  await button(owner, "Sit here").press("Enter");
  await owner.locator(".mine").waitFor();
});

test("Play goes on with a 2048 board, and the set-up opens another", async () => {
  const page = await room.visit({ link: (await addMember("Hal")).link });
  const board = button(page, "Undo");
  await button(page, "Play 2048").click();
  await board.waitFor();
  const table = page.url();
  await page.goBack();
  await button(page, "Continue 2048").press("Enter");
  await board.waitFor();
  assert.equal(page.url(), table);
  await page.goBack();
  await setUp(page, "2048", {});
  await board.waitFor();
  assert.notEqual(page.url(), table);
});

test("a practice hand says that it does not count", async () => {
  const { id } = await room.request("POST", "/tables", { game: "blackjack", sit: 0, seed: 1 });
  const page = await room.visit({ ...PHONE, viewport: { width: 360, height: 600 } });
  await page.goto(linkTo(`#/table/${id}`));
  await waitForButton(page, ["Deal"]);
  const subtitle = page.getByText("Hand 1 · practice, not counted");
  assert.ok(await subtitle.evaluate((span) => span.scrollHeight <= span.clientHeight + 2));
});
