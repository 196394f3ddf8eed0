// A real dsh with the plugin installed, in folders of its own, and with nothing to reach but loopback.

import { execFile, spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

import { install } from "../../../crates/web/app/tests/releases.js";
import { PROGRAM, standIn } from "./stand-in.js";

const DSH = join(import.meta.dirname, "dsh/node_modules/.bin/dsh");

export class Dsh {
  home = mkdtempSync(join(tmpdir(), "qipai-"));
  patch = join(this.home, "test.yml");
  port = "0";
  options = {
    cwd: join(this.home, "cards"),
    env: {
      PATH: process.env.PATH,
      HOME: this.home,
      DSH_HOME: join(this.home, "dsh"),
      DSH_TELEMETRY_DISABLED: "1",
      QIPAI_HOME: join(this.home, "qipai"),
      // A test presses Update, which must never reach the program that the tests were given.
      QIPAI_BIN: install(PROGRAM, mkdtempSync(join(this.home, "bin"))),
      MOCK_KEY: "none",
    },
  };

  async install() {
    this.model = await standIn();
    const mock = {
      apiKeyEnv: "MOCK_KEY",
      api: "openai-completions",
      baseURL: this.model.url,
      models: [{ id: "chat" }],
    };
    const rows = [
      { id: "llm-pi-ai", config: { providers: { mock } } },
      { id: "agent-default-model", config: { provider: "mock", model: "chat" } },
      ...["llm-deepseek", "web-search-deepseek", "tool-web"].map((id) => ({ id, disabled: true })),
    ];
    writeFileSync(this.patch, JSON.stringify(rows));
    mkdirSync(this.options.cwd);
    for (const profile of ["web", "headless"])
      await this.run("plugin", "--profile", profile, "add", `link:${resolve(import.meta.dirname, "..")}`);
  }

  async run(...words) {
    return (await promisify(execFile)(DSH, words, this.options)).stdout;
  }

  async start() {
    const words = ["--profile", "web", "--patch", this.patch, "--no-open", "--port", this.port];
    this.process = spawn(DSH, words, { ...this.options, stdio: ["ignore", "pipe", "inherit"] });
    for await (const [line] of on(createInterface(this.process.stdout), "line", { close: ["close"] })) {
      if ((this.url = /http\S+/.exec(line)?.[0])) break;
    }
    this.port = new URL(this.url).port;
  }

  async stop() {
    if (this.process?.kill()) await once(this.process, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.home, { recursive: true, maxRetries: 5 });
  }
}
