// Reads and writes the plugin's settings file. dsh's own store is not used, since it differs from one release
// to the next.

import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

import { DEFAULTS, FIELDS, isValid, type Settings } from "../settings";

const VERSION = 1;
const MAX_FILE_BYTES = 64 * 1024;

export class SettingsStore {
  readonly #path = join(
    process.env.DSH_HOME?.trim().replace(/^~/, homedir()) || join(homedir(), ".dsh"),
    "qipai.json",
  );

  /** A file that cannot be read is an error, and is never written over. */
  read(): Settings {
    try {
      if (statSync(this.#path).size > MAX_FILE_BYTES)
        throw new Error(`it is over ${MAX_FILE_BYTES / 1024} KiB long`);
      const text = decode(readFileSync(this.#path));
      const { version = VERSION, ...values } = JSON.parse(text.trim() || "{}") as Record<string, unknown>;
      if (Number(version) > VERSION) throw new Error("it is from a newer release of the plugin");
      return merge(DEFAULTS, values);
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code === "ENOENT") return DEFAULTS;
      throw new Error(`Cannot read ${this.#path}: ${(cause as Error).message}`, { cause });
    }
  }

  change(values: Record<string, unknown>): Settings {
    const settings = merge(this.read(), values);
    mkdirSync(dirname(this.#path), { recursive: true });
    writeFileSync(`${this.#path}.new`, JSON.stringify({ version: VERSION, ...settings }, null, 2), {
      flush: true,
    });
    renameSync(`${this.#path}.new`, this.#path);
    return settings;
  }
}

/** Windows editors may save the file as UTF-16, which its byte order mark reveals. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe) return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder("utf-8").decode(bytes);
}

/** Validates the values, and gives the settings with them applied. */
function merge(before: Settings, values: Record<string, unknown>): Settings {
  for (const [key, value] of Object.entries(values)) {
    const field = FIELDS.find((field) => field.key === key);
    if (!field) throw new Error(`there is no setting \`${key.slice(0, 40)}\``);
    const range = field.range ? `; it is a whole number from ${field.range.join(" to ")}` : "";
    if (!isValid(field, value)) throw new Error(`\`${key}\` cannot have that value${range}`);
  }
  const settings = { ...before, ...values };
  return { ...settings, bigBlind: Math.max(settings.bigBlind, settings.smallBlind) };
}
