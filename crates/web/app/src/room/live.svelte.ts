// One table, followed as it changes, and played.

import { untrack } from "svelte";

import type { Advisor } from "../coach/advisor.svelte";
import { GAMES } from "../games";
import type { Frame, Joined, LogLine, Push, SeatState, State, Summary } from "../generated/room";
import { ask, Refusal, sentence } from "./api";
import { carrier } from "./carrier";
import { passes, setPass } from "./passes.svelte";
import { prefs, t } from "./prefs.svelte";
import type { Sight } from "./sight";
import { play } from "./sound";
import { complain } from "./toasts.svelte";

const LONGEST_LOG = 400;
/** The room sends something every 15 seconds. */
const SILENCE = 40_000;

export class Live implements Sight {
  readonly id: string;
  readonly live: Live = this;
  readonly isPractice: boolean = false;
  advisor?: Advisor;
  state = $state.raw<State>();
  /** Runs behind `state` while frames are being shown. */
  scene = $state.raw<unknown>();
  backdrop = $state.raw<unknown>();
  rules = $state("");
  log = $state.raw<LogLine[]>([]);
  speech = $state<Record<number, string>>({});
  /** When `state` came. */
  stamp = $state(0);
  connected = $state(true);
  /** Why the table cannot be shown. */
  problem = $state("");
  /** Why the last move was not taken. */
  refusal = $state("");
  /** A hint in words, until the table changes. */
  hint = $state("");

  #settled = $state(true);
  #answer = $state.raw<State>();
  #sending = $state(false);
  #frames: Frame[] = [];
  #hangUp?: () => void;
  #quiet: boolean;
  #failures = 0;
  #timers: Record<string, ReturnType<typeof setTimeout>> = {};

  /** A quiet one only keeps its seat while another page shows. */
  constructor(id: string, quiet = false) {
    this.id = id;
    this.#quiet = quiet;
  }

  get key(): string {
    return `${this.id}-${this.state?.hand}`;
  }

  get me(): number | null {
    return this.state?.seat ?? null;
  }

  get seats(): SeatState[] {
    return (this.state?.seats ?? []).map((seat) => (this.#settled ? seat : { ...seat, waited: null }));
  }

  /** More than one seat is a person's. */
  get isShared(): boolean {
    return this.seats.filter((seat) => seat.player === "human").length > 1;
  }

  get result(): Summary | null {
    return (this.#settled && this.state?.result) || null;
  }

  /** The answer to a move can come before the socket's news of it. */
  get newest(): State | undefined {
    return this.#answer && this.#answer.turn > (this.state?.turn ?? 0) ? this.#answer : this.state;
  }

  get yourTurn(): boolean {
    return this.#settled && !this.#sending && !!this.state?.your_turn && this.newest === this.state;
  }

  /** Whether the coach advises this move now. */
  advises(move: string): boolean {
    return this.advisor?.advised?.[0] === move;
  }

  allows(move: string): boolean {
    return this.yourTurn && !!this.state?.legal.includes(move);
  }

  /** Stays connected for as long as the calling component lives. A socket keeps the language that it began in. */
  follow(): void {
    $effect(() => {
      void prefs.lang;
      untrack(() => this.connect());
      return () => this.#close();
    });
  }

  connect(): void {
    this.#close();
    this.#hangUp = carrier.listen(
      this.id,
      (push) => this.#hear(push),
      () => this.#lose(),
    );
    this.#after("silence", SILENCE, () => this.#lose());
  }

  #close(): void {
    Object.values(this.#timers).forEach(clearTimeout);
    this.speech = {};
    this.#hangUp?.();
  }

  #lose(): void {
    this.#close();
    this.connected = false;
    this.#after("retry", Math.min(250 * 2 ** this.#failures++, 4000), () => this.connect());
  }

  #after(name: string, milliseconds: number, work: () => void): void {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(work, milliseconds);
  }

  #hear(push: Push): void {
    [this.connected, this.#failures] = [true, 0];
    this.#after("silence", SILENCE, () => this.#lose());
    if (push.type === "talk") this.#tell([push.line]);
    if (push.type === "refused") this.#refused(push.error);
    if (push.type === "whole") {
      [this.backdrop, this.rules, this.problem] = [push.backdrop, push.rules, ""];
      // A new hand follows on in the log, so that talk outlasts it.
      const { hand } = push.state;
      const heading: LogLine = {
        speaker: null,
        spans: [["faint", t(`— Hand ${hand} —`, `— 第 ${hand} 局 —`)]],
      };
      this.log = this.state && hand > this.state.hand ? [...this.log, heading, ...push.log] : push.log;
      [this.#frames, this.#settled, this.#answer] = [[], true, undefined];
      clearTimeout(this.#timers.frame);
    }
    if (push.type === "whole" || push.type === "update") {
      // A guest who gives up a seat goes on watching by the invitation, which may have been replaced.
      const { game, invite } = push.state;
      const pass = passes.tables[this.id];
      if (pass && (pass.game !== game || pass.invite !== invite)) setPass(this.id, { game, invite });
      [this.state, this.stamp] = [push.state, performance.now()];
      this.#frames.push(...push.frames);
      if (push.frames.length) this.refusal = this.hint = "";
      if (this.#settled) this.#advance(push.frames.length > 0);
    }
  }

  /** A seat that was given up leaves its holder a spectator. */
  #refused(why: string): void {
    this.#close();
    if (!passes.tables[this.id]?.token) {
      this.problem = sentence(why);
      return;
    }
    setPass(this.id, { token: "" });
    this.connect();
  }

  #advance(isNews: boolean): void {
    const [frame, state] = [this.#frames.shift(), this.state];
    if (!state) return;
    if (frame && this.scene && !this.#quiet) play(GAMES[state.game].sound(this.scene, frame.view));
    this.#tell(frame?.log ?? []);
    this.#settled = this.#frames.length === 0;
    this.scene = this.#settled ? state.view : frame?.view;
    if (!this.#settled) {
      // A page that has fallen behind catches up.
      const hold = this.#frames.length > 8 || document.hidden ? 0 : GAMES[state.game].hold / state.speed;
      this.#after("frame", hold, () => this.#advance(true));
    } else if (isNews && state.seat !== null) {
      if (state.result?.winners.includes(state.seat)) play("win");
      else if (state.your_turn && state.seats.length > 1) play("turn");
    }
  }

  #tell(lines: LogLine[]): void {
    if (lines.length) this.log = [...this.log, ...lines].slice(-LONGEST_LOG);
    for (const { speaker, spans } of lines) {
      if (speaker === null) continue;
      const words = spans[0]?.[1] ?? "";
      this.speech[speaker] = words;
      this.#after(`speech ${speaker}`, 2500 + 60 * words.length, () => (this.speech[speaker] = ""));
    }
  }

  ask<T>(path: string, body?: object, method?: "PATCH"): Promise<T> {
    return ask<T>(`/tables/${this.id}${path}`, { body, method, table: this.id });
  }

  /** Sends again if the connection drops: the turn's number makes it apply once. */
  async #send(request: (turn: number) => Promise<State>): Promise<State | undefined> {
    const turn = this.newest?.turn ?? 0;
    [this.#sending, this.refusal] = [true, ""];
    try {
      for (let tries = 0; ; tries++) {
        try {
          return (this.#answer = await request(turn));
        } catch (problem) {
          if (!(problem instanceof Refusal) || problem.status !== 0 || tries === 4) throw problem;
          await new Promise((resume) => setTimeout(resume, 300 * 2 ** tries));
        }
      }
    } catch (problem) {
      // After a stale turn, the table itself shows what happened.
      if (!(problem instanceof Refusal) || problem.status !== 409) this.refusal = sentence(problem);
    } finally {
      this.#sending = false;
    }
  }

  move(move: string): Promise<State | undefined> {
    return this.#send((turn) => this.ask("/moves", { turn, move }));
  }

  undo(): Promise<State | undefined> {
    return this.#send((turn) => this.ask("/undo", { turn }));
  }

  load(file: File): Promise<State | undefined> {
    return this.#send((turn) => this.ask(`/layout?turn=${turn}`, file));
  }

  hints(): Promise<string[]> {
    return this.ask<string[]>("/hints").catch(() => []);
  }

  next(): void {
    this.ask("/next", { hand: this.state?.hand }).catch(complain);
  }

  async join(seat?: number): Promise<void> {
    const { token } = await this.ask<Joined>("/seats", { name: prefs.name, seat });
    if (!this.state?.is_owner) setPass(this.id, { token });
    this.connect();
  }
}
