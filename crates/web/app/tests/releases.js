// A release source on loopback, whose program is a shell script.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { machine } from "node:os";
import { join } from "node:path";

const PLATFORM = `${process.platform.replace("darwin", "macos")}-${machine().replace("arm64", "aarch64")}`;

/** A copy of the program outside its build folder, which an update may replace. */
export function install(program, folder) {
  copyFileSync(program, join(folder, "qipai"));
  return join(folder, "qipai");
}

export async function releases(context, folder) {
  const name = `qipai-99.0.0-${PLATFORM}`;
  mkdirSync(join(folder, name));
  writeFileSync(join(folder, name, "qipai"), "#!/bin/sh\necho qipai 99.0.0\n");
  execFileSync("tar", ["-czf", "archive", name], { cwd: folder });
  const archive = readFileSync(join(folder, "archive"));
  const files = { [`${name}.tar.gz`]: createHash("sha256").update(archive).digest("hex") };
  const listing = JSON.stringify({ qipai: 1, version: "99.0.0", notes: "Mahjong.\n<b>Bridge.</b>", files });
  const source = { asked: 0, isDamaged: false };
  const server = createServer(({ url }, response) => {
    source.asked++;
    response.end(url === "/release.json" ? listing : source.isDamaged ? "damaged" : archive);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  return Object.assign(source, { url: `http://127.0.0.1:${server.address().port}` });
}
