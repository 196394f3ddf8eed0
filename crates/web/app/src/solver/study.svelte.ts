// What the solver's page remembers, and its solve in the room.

import type { NewSolve, Position, SolverState, SolveStatus, SpotText } from "../generated/room";
import { ApiError, errorMessage, request } from "../room/api";
import { download } from "../room/disk";
import { t } from "../room/prefs.svelte";
import { randomHex, resend } from "../room/resend";
import { loadStored, saveStored } from "../room/storage";
import { type PickedHand, readDecision } from "./handover";
import { workedFlop } from "./presets";

const RUNNING_POLL_MS = 400;
/** A page that is in view keeps its solution from being dropped, and learns of a solve from another device. */
const RESTING_POLL_MS = 30_000;
const UNPROCESSABLE = 422;
const REFUSALS = [401, 403];
const STORED_NAME = "solver";

interface Stored {
  form: SpotText;
  /** The moves and cards that lead to the decision on screen. */
  line: string[];
  /** The id of the solve that the line is of. */
  solveId: string;
  tab: string;
  picked?: PickedHand;
}

export function isUnderWay(solve: SolveStatus): boolean {
  return solve.phase === "waiting" || solve.phase === "running";
}

export function isReadable(solve: SolveStatus): boolean {
  return !isUnderWay(solve) && solve.phase !== "failed" && solve.measurements.length > 0;
}

export class Study {
  form = $state(workedFlop());
  line = $state.raw<string[]>([]);
  tab = $state("spot");
  /** It is undefined until the room has answered. */
  room = $state.raw<SolverState>();
  /** Why the room's latest answer is missing. */
  error = $state("");
  /** The hand that a player really held, if the solution is of a reviewed decision. */
  picked = $state.raw<PickedHand>();
  /** Whether such a decision is on its way, so that the solution before it is not shown. */
  isOpening = $state(false);

  #solveId = $state("");
  /** Counts the commands, so that a poll which one has overtaken is ignored. */
  #commands = 0;

  constructor() {
    const stored = loadStored<Partial<Stored>>(STORED_NAME, {});
    this.form = { ...workedFlop(), ...stored.form };
    this.line = stored.line ?? [];
    this.tab = stored.tab ?? "spot";
    this.#solveId = stored.solveId ?? "";
    this.picked = stored.picked;

    $effect(() => {
      const { form, line, tab, picked } = this;
      saveStored(STORED_NAME, { form, line, tab, picked, solveId: this.#solveId } satisfies Stored);
    });
    const isBusy = $derived(!!this.solve && isUnderWay(this.solve));
    $effect(() => this.#follow(isBusy));
  }

  get solve(): SolveStatus | undefined {
    return this.room?.solve ?? undefined;
  }

  /** Polls until the returned function is called. A hidden page still follows its solve, which would else be stopped. */
  #follow(isBusy: boolean): () => void {
    let timer: ReturnType<typeof setTimeout>;
    let isWanted = true;
    const poll = async (): Promise<void> => {
      if (isBusy || !document.hidden || !this.room) await this.refresh();
      if (isWanted) timer = setTimeout(poll, isBusy ? RUNNING_POLL_MS : RESTING_POLL_MS);
    };
    timer = setTimeout(poll);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }

  async refresh(): Promise<void> {
    const commands = this.#commands;
    try {
      const room = await request<SolverState>("/solver");
      if (commands === this.#commands) this.#accept(room);
    } catch (error) {
      this.error = errorMessage(error);
      if (error instanceof ApiError && REFUSALS.includes(error.status)) this.room = undefined;
    }
  }

  #accept(room: SolverState): void {
    this.room = room;
    this.error = "";
    if (!room.solve || room.solve.id === this.#solveId) return;
    this.#solveId = room.solve.id;
    this.line = [];
    this.picked = undefined;
  }

  async #command(send: () => Promise<SolverState>): Promise<void> {
    this.#commands++;
    const room = await send().finally(() => this.#commands++);
    this.#accept(room);
  }

  /** Solves a spot in place of the present solution, and then shows `line` of it. */
  async start(spot: SpotText, line: string[] = [], picked?: PickedHand): Promise<void> {
    const body: NewSolve = { id: randomHex(8), spot };
    // Building a large tree can take longer than a move does, so only a failure to connect is tried again.
    await this.#command(() => resend(() => request("/solver", { body })));
    this.line = line;
    this.picked = picked;
    this.tab = "solution";
  }

  /** Puts a reviewed decision in the form, and solves it. If the room refuses, the form is left to be made smaller. */
  async openDecision(position: Promise<Position>): Promise<void> {
    this.isOpening = true;
    try {
      const { spot, line, picked, playedBet } = readDecision(await position);
      const start = (form: SpotText): Promise<void> => {
        this.form = form;
        this.tab = "spot";
        return this.start(form, line, picked);
      };
      if (!playedBet) return await start(spot);
      // The size that the player chose joins the tree, unless that makes it too large.
      await start({ ...spot, line: [...line, playedBet].join(", ") }).catch((error) => {
        if (error instanceof ApiError && error.status === UNPROCESSABLE) return start(spot);
        throw error;
      });
    } finally {
      this.isOpening = false;
    }
  }

  /** Solves the present solution's spot again with other locks. The form takes them too, if it holds that spot. */
  async relock(locks: string[]): Promise<void> {
    const spot = this.solve?.spot;
    if (!spot) return;
    await this.start({ ...spot, locks }, this.line, this.picked);
    if (this.form.board === spot.board) this.form.locks = locks;
  }

  stop(): Promise<void> {
    return this.#command(() => request("/solver/stop", { method: "POST" }));
  }

  /** `target` is a share of the pot. */
  resume(target: number): Promise<void> {
    return this.#command(() => request("/solver/resume", { body: { target: `${100 * target}%` } }));
  }

  async discard(): Promise<void> {
    await this.#command(() => request("/solver", { method: "DELETE" }));
    this.tab = "spot";
  }

  save(): Promise<void> {
    return download("/solver/file", "", `${this.solve?.spot.board}.solution`);
  }

  async open(file: File): Promise<void> {
    if (this.room && file.size > this.room.max_file_bytes)
      throw new Error(
        t(
          "This file is too large for the page. Open it with `qipai solve`.",
          "这个文件太大，页面打不开，请用 `qipai solve` 打开。",
        ),
      );
    await this.#command(() => request("/solver/file", { method: "PUT", body: file }));
    this.copySpot();
    this.tab = "solution";
  }

  /** Puts the solution's spot in the form, which may have changed since, or be on another device. */
  copySpot(): void {
    if (this.solve) this.form = structuredClone(this.solve.spot);
  }
}
