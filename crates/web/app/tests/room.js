// Each test file starts its own room, and visits it in a real Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, before } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { button, findChromium } from "./browser.js";

export { button, waitForButton } from "./browser.js";

const REPOSITORY = resolve(import.meta.dirname, "../../../..");
const PROGRAM =
  process.env.QIPAI_BIN ?? resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? "target", "debug/qipai");
export const SAMPLES = join(REPOSITORY, "crates/qipai/tests/cli");
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export class Room {
  home = mkdtempSync(join(tmpdir(), "qipai-"));
  port = 0;
  /** Console errors, exceptions, and requests to anywhere but the room. */
  errors = [];
  /** Errors that the test under way brings about on purpose. */
  expected = null;

  constructor({ place = (program) => program } = {}) {
    this.program = place(PROGRAM, this.home);
    before(async () => {
      this.browser = await chromium.launch({
        executablePath: findChromium(),
        args: ["--disable-gpu", "--disable-quic"],
      });
      await this.start();
    });
    afterEach(async () => {
      await Promise.all(this.browser.contexts().map((context) => context.close()));
      const errors = this.errors.splice(0).filter((error) => !this.expected?.test(error));
      this.expected = null;
      assert.deepEqual(errors, []);
    });
    after(async () => {
      await Promise.all([this.browser?.close(), this.kill()]);
      rmSync(this.home, { recursive: true });
    });
  }

  async start() {
    this.process = spawn(this.program, ["serve", "--no-open", "--port", this.port], {
      env: { QIPAI_HOME: this.home },
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const [line] of on(createInterface(this.process.stdout), "line", { close: ["close"] })) {
      if (line.includes("room.link")) break;
    }
    this.link = readFileSync(join(this.home, "room.link"), "utf8");
    this.port = new URL(this.link).port;
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** Runs a command on the room's data folder. */
  run(...words) {
    execFileSync(this.program, words, {
      env: { QIPAI_HOME: this.home, PATH: process.env.PATH },
      stdio: "pipe",
    });
  }

  /** Opens the room in a new browser context, as the owner unless given another link. */
  async visit({ link = this.link, ...options } = {}) {
    const context = await this.browser.newContext({
      viewport: { width: 1440, height: 900 },
      locale: "en",
      reducedMotion: "reduce",
      ...options,
    });
    const page = await context.newPage();
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && this.errors.push(message.text()),
    );
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on(
      "request",
      (request) => !request.url().includes(`${new URL(link).host}/`) && this.errors.push(request.url()),
    );
    await page.goto(link);
    return page;
  }

  /** Sends a request to the room's API as its owner unless given another token. */
  async request(method, path, body, token = this.link.split("=")[1]) {
    const headers = { authorization: `Bearer ${token}` };
    return (
      await fetch(new URL(`/api${path}`, this.link), { method, headers, body: JSON.stringify(body) })
    ).json();
  }
}

export async function setUp(page, game, choices) {
  await button(page, `Set up ${game}`).click();
  for (const [name, label] of Object.entries(choices)) {
    await page
      .getByRole("combobox", { name: new RegExp(`^${name}`) })
      .first()
      .selectOption({ label });
  }
  await button(page, "Open the table").click();
}

/** Asserts that the page passes axe, and needs no scrolling sideways. */
export async function assertAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}
