// Sends files to the room, to be kept. An import goes on while the user looks at other pages.
//
// Every request can be sent again, and the room says which part it wants next.

import type { Import, NewImport } from "../generated/room";
import { ApiError, errorMessage, request, UNREACHABLE } from "../room/api";
import { nameFiles, type PickedFile, totalSize } from "../room/bundles";
import { t } from "../room/prefs.svelte";
import { randomHex } from "../room/resend";
import { navigate, route } from "../room/route.svelte";
import { sleep } from "../room/sleep";
import { showError, toast } from "../room/toasts.svelte";
import { type Part, planParts, queryOf, readPart } from "./parts";

const ID_BYTES = 6;
/** These are worth a retry: a cut network, an upload that stalled, the rate limit, and a room that restarts. */
const TRANSIENT_STATUSES = [UNREACHABLE, 408, 429, 503];
/** After this many tries in a row that got nowhere, the user is asked. */
const MAX_TRIES = 3;
const PAUSE_MS = 1000;
const TIMEOUT_MS = 15_000;

/** A number that rises with everything that the room stores of an import. */
function storedCount(stored?: Import): number {
  if (!stored) return 0;
  return stored.parts_done + stored.added + stored.repeats + stored.skipped_hands + stored.skipped_files;
}

export class Upload {
  status = $state<"running" | "failed" | "cancelling" | "done">("running");
  error = $state("");
  /** What the room has stored so far. */
  stored = $state.raw<Import>();
  readonly id = randomHex(ID_BYTES);
  readonly name: string;

  readonly #path = `/tracker/imports/${this.id}`;
  readonly #parts: Part[];
  readonly #onChange: () => void;
  #attempt?: AbortController;
  #running?: Promise<void>;

  /** `onChange` is called when the import comes to rest, having changed the person's hands. */
  constructor(files: PickedFile[], onChange: () => void) {
    this.name = nameFiles(files);
    this.#parts = planParts(files);
    this.#onChange = onChange;
    this.#running = this.#run();
  }

  /** The share of the bytes that is stored. It is unknown until the first part is. */
  get progress(): number | undefined {
    const size = (parts: Part[]): number =>
      totalSize(parts.flatMap((part) => (part.unsent ? [] : part.files)));
    return size(this.#parts.slice(0, this.stored?.parts_done ?? 0)) / size(this.#parts) || undefined;
  }

  readonly retry = (): void => {
    if (this.status !== "failed") return;
    this.status = "running";
    this.#running = this.#run();
  };

  /** Stops, and takes back the hands that were added. */
  async cancel(): Promise<void> {
    this.status = "cancelling";
    this.#attempt?.abort();
    await this.#running;
    await request(this.#path, { method: "DELETE" }).catch(showError);
    this.#onChange();
  }

  get #isRunning(): boolean {
    return this.status === "running";
  }

  async #run(): Promise<void> {
    for (let tries = 1; this.#isRunning; tries++) {
      const before = storedCount(this.stored);
      const attempt = new AbortController();
      this.#attempt = attempt;
      void this.#watch(attempt);
      const error = await this.#send(attempt.signal).catch((error: unknown) => error);
      attempt.abort();
      if (!this.#isRunning) return;
      if (storedCount(this.stored) > before) tries = 0;
      if (error instanceof ApiError && TRANSIENT_STATUSES.includes(error.status) && tries < MAX_TRIES) {
        await sleep(PAUSE_MS);
        continue;
      }
      this.error = error ? errorMessage(error) : "";
      this.status = error ? "failed" : "done";
      this.#onChange();
    }
  }

  /** Begins the import, or tells the room that it has more parts now. */
  async #announce(): Promise<Import> {
    const body: NewImport = { name: this.name, parts: this.#parts.length };
    this.stored = await request<Import>(this.#path, { method: "PUT", body, timeoutMs: TIMEOUT_MS });
    return this.stored;
  }

  async #send(signal: AbortSignal): Promise<void> {
    let stored = await this.#announce();
    for (let next; (next = this.#parts[stored.parts_done]);) {
      const index = stored.parts_done;
      const [part = next, ...more] = await readPart(next);
      this.#parts.splice(index, 1, part, ...more);
      if (more.length) await this.#announce();
      const path = `${this.#path}?${queryOf(part, index)}`;
      stored = await request<Import>(path, { method: "POST", body: part.body, signal });
      this.stored = stored;
      part.body = undefined;
    }
  }

  /** A large part takes long, so its counts are asked for meanwhile. A room that stops answering ends the attempt. */
  async #watch(attempt: AbortController): Promise<void> {
    const { signal } = attempt;
    for (let silences = 0; silences < MAX_TRIES;) {
      await sleep(PAUSE_MS);
      if (signal.aborted) return;
      const stored = await request<Import>(this.#path, { signal, timeoutMs: TIMEOUT_MS }).catch(
        () => undefined,
      );
      silences = stored ? 0 : silences + 1;
      if (storedCount(stored) > storedCount(this.stored)) this.stored = stored;
    }
    attempt.abort();
  }
}

class Importer {
  /** The latest import, until its outcome is dismissed. */
  upload = $state.raw<Upload>();
  /** Rises whenever this browser has changed the person's hands. */
  revision = $state(0);

  get isBusy(): boolean {
    return this.upload?.status === "running" || this.upload?.status === "cancelling";
  }

  /** Imports these files, and shows the tracker's page. */
  readonly start = (files: PickedFile[]): void => {
    if (!files.length) return toast(t("There is no file in it.", "里面没有文件。"), true);
    if (this.isBusy) toast(t("Wait until this import has ended.", "请等这次导入结束。"), true);
    else this.upload = new Upload(files, () => this.revision++);
    if (route.current.page !== "tracker") navigate("/tracker");
    scrollTo(0, 0);
  };

  readonly cancel = async (): Promise<void> => {
    if (this.upload?.status === "cancelling") return;
    await this.upload?.cancel();
    this.upload = undefined;
  };
}

export const importer = new Importer();

addEventListener("online", () => importer.upload?.retry());
// Only this page can read the files, so leaving it would cut the import short.
addEventListener("beforeunload", (event) => {
  if (importer.upload?.status === "running") event.preventDefault();
});
