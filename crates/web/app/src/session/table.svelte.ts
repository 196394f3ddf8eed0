// The connection to one live table. It receives the room's pushes, shows their frames one after another, and
// sends the viewer's moves. `TableControls` documents the members that games use.

import { untrack } from "svelte";

import { GAMES } from "../games";
import type { Frame, Joined, LogLine, Push, SeatState, State, Summary } from "../generated/room";
import { ApiError, errorMessage, request, UNREACHABLE } from "../room/api";
import { credentials, setTableCredentials } from "../room/credentials.svelte";
import { prefs, t } from "../room/prefs.svelte";
import { play } from "../room/sound";
import type { Advice, TableContext, TableControls } from "../room/table";
import { showError } from "../room/toasts.svelte";
import { transport } from "../room/transport";

const MAX_LOG_LINES = 400;
/** The room sends something every 15 seconds, so a silence this long means that the connection is dead. */
const SILENCE_MS = 40_000;
/** Reconnecting and resending both use exponential back-off. */
const FIRST_RECONNECT_MS = 250;
const MAX_RECONNECT_MS = 4000;
const FIRST_RESEND_MS = 300;
const MAX_RESENDS = 4;
/** With more frames than this waiting, the page stops pausing on each, so that it catches up. */
const MAX_FRAME_BACKLOG = 8;
/** A speech bubble stays for a base time, and longer for each character. */
const SPEECH_MS = 2500;
const SPEECH_MS_PER_CHARACTER = 60;
/** The HTTP status of a move that was meant for an earlier turn. */
const CONFLICT = 409;

export class TableSession implements TableContext, TableControls {
  readonly id: string;
  readonly live: TableControls = this;
  readonly isPractice: boolean = false;
  advisor?: Advice;
  state = $state.raw<State>();
  /** The scene on show. It lags behind `state` while queued frames are being shown. */
  scene = $state.raw<unknown>();
  backdrop = $state.raw<unknown>();
  rules = $state("");
  log = $state.raw<LogLine[]>([]);
  speech = $state<Record<number, string>>({});
  receivedAt = $state(0);
  connected = $state(true);
  /** Why the table cannot be shown. */
  error = $state("");
  moveError = $state("");
  hint = $state("");

  /** This is true when no frame is queued, so that `scene` matches `state`. */
  #settled = $state(true);
  /** The response to the last move that was sent. */
  #response = $state.raw<State>();
  #sending = $state(false);
  #frames: Frame[] = [];
  #unsubscribe?: () => void;
  #muted: boolean;
  #failures = 0;
  #timers: Record<string, ReturnType<typeof setTimeout>> = {};

  /** A muted session plays no sound for each frame. It serves to hold a seat while another page shows. */
  constructor(id: string, muted = false) {
    this.id = id;
    this.#muted = muted;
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

  /** Whether people hold more than one of the seats. */
  get isShared(): boolean {
    return this.seats.filter((seat) => seat.player === "human").length > 1;
  }

  get result(): Summary | null {
    return (this.#settled && this.state?.result) || null;
  }

  get newest(): State | undefined {
    return this.#response && this.#response.turn > (this.state?.turn ?? 0) ? this.#response : this.state;
  }

  get yourTurn(): boolean {
    return this.#settled && !this.#sending && !!this.state?.your_turn && this.newest === this.state;
  }

  advises(move: string): boolean {
    return this.advisor?.advised?.[0] === move;
  }

  allows(move: string): boolean {
    return this.yourTurn && !!this.state?.legal.includes(move);
  }

  /**
   * Stays connected while the calling component lives. It reconnects when the language changes, since a
   * socket keeps the language that it began in.
   */
  stayConnected(): void {
    $effect(() => {
      void prefs.lang;
      untrack(() => this.connect());
      return () => this.#close();
    });
  }

  connect(): void {
    this.#close();
    this.#unsubscribe = transport.listen(
      this.id,
      (push) => this.#onPush(push),
      () => this.#reconnectLater(),
    );
    this.#setTimer("silence", SILENCE_MS, () => this.#reconnectLater());
  }

  #close(): void {
    Object.values(this.#timers).forEach(clearTimeout);
    this.speech = {};
    this.#unsubscribe?.();
  }

  #reconnectLater(): void {
    this.#close();
    this.connected = false;
    const delay = Math.min(FIRST_RECONNECT_MS * 2 ** this.#failures, MAX_RECONNECT_MS);
    this.#failures++;
    this.#setTimer("retry", delay, () => this.connect());
  }

  /** Sets a timer, which replaces any earlier one of the same name. */
  #setTimer(name: string, milliseconds: number, callback: () => void): void {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(callback, milliseconds);
  }

  #onPush(push: Push): void {
    this.connected = true;
    this.#failures = 0;
    this.#setTimer("silence", SILENCE_MS, () => this.#reconnectLater());
    switch (push.type) {
      case "talk":
        this.#appendLog([push.line]);
        break;
      case "refused":
        this.#onRefused(push.error);
        break;
      case "whole":
        this.#reset(push);
        this.#update(push.state, push.frames);
        break;
      case "update":
        this.#update(push.state, push.frames);
        break;
    }
  }

  /** Starts afresh from a complete description, which comes on connecting and with each new hand. */
  #reset({ backdrop, rules, state, log }: Push & { type: "whole" }): void {
    this.backdrop = backdrop;
    this.rules = rules;
    this.error = "";
    // A new hand is appended to the log, so that earlier talk stays readable.
    const { hand } = state;
    const heading: LogLine = {
      speaker: null,
      spans: [["faint", t(`— Hand ${hand} —`, `— 第 ${hand} 局 —`)]],
    };
    this.log = this.state && hand > this.state.hand ? [...this.log, heading, ...log] : log;
    this.#frames = [];
    this.#settled = true;
    this.#response = undefined;
    clearTimeout(this.#timers.frame);
  }

  /** Takes the new state, and queues the frames that lead up to it. */
  #update(state: State, frames: Frame[]): void {
    // A guest who gives up a seat goes on watching by the invitation, which may have been replaced.
    const { game, invite } = state;
    const stored = credentials.tables[this.id];
    if (stored && (stored.game !== game || stored.invite !== invite))
      setTableCredentials(this.id, { game, invite });
    this.state = state;
    this.receivedAt = performance.now();
    this.#frames.push(...frames);
    if (frames.length) {
      this.hint = "";
      this.moveError = "";
    }
    if (this.#settled) this.#showNextFrame(frames.length > 0);
  }

  /** A seat's token stops working when the seat is given up, so its holder reconnects as a spectator. */
  #onRefused(error: string): void {
    this.#close();
    if (!credentials.tables[this.id]?.token) {
      this.error = errorMessage(error);
      return;
    }
    setTableCredentials(this.id, { token: "" });
    this.connect();
  }

  /** Shows the next queued frame, and schedules the one after it. */
  #showNextFrame(hasChanged: boolean): void {
    const frame = this.#frames.shift();
    const { state } = this;
    if (!state) return;
    if (frame && this.scene && !this.#muted) play(GAMES[state.game].sound(this.scene, frame.view));
    this.#appendLog(frame?.log ?? []);
    this.#settled = this.#frames.length === 0;
    this.scene = this.#settled ? state.view : frame?.view;
    if (!this.#settled) {
      const isCatchingUp = this.#frames.length > MAX_FRAME_BACKLOG || document.hidden;
      const pause = isCatchingUp ? 0 : GAMES[state.game].frameMs / state.speed;
      this.#setTimer("frame", pause, () => this.#showNextFrame(true));
    } else if (hasChanged && state.seat !== null) {
      if (state.result?.winners.includes(state.seat)) play("win");
      else if (state.your_turn && state.seats.length > 1) play("turn");
    }
  }

  /** Appends lines to the log, and puts those that a seat spoke in its speech bubble. */
  #appendLog(lines: LogLine[]): void {
    if (lines.length) this.log = [...this.log, ...lines].slice(-MAX_LOG_LINES);
    for (const { speaker, spans } of lines) {
      if (speaker === null) continue;
      const text = spans[0]?.[1] ?? "";
      this.speech[speaker] = text;
      const duration = SPEECH_MS + SPEECH_MS_PER_CHARACTER * text.length;
      this.#setTimer(`speech ${speaker}`, duration, () => (this.speech[speaker] = ""));
    }
  }

  request<T>(path: string, body?: object, method?: "PATCH"): Promise<T> {
    return request<T>(`/tables/${this.id}${path}`, { body, method, table: this.id });
  }

  /** Sends a change, and retries if the connection drops. The turn's number makes a retry idempotent. */
  async #send(send: (turn: number) => Promise<State>): Promise<State | undefined> {
    const turn = this.newest?.turn ?? 0;
    this.#sending = true;
    this.moveError = "";
    try {
      for (let tries = 0; ; tries++) {
        try {
          const response = await send(turn);
          this.#response = response;
          return response;
        } catch (error) {
          const isUnreachable = error instanceof ApiError && error.status === UNREACHABLE;
          if (!isUnreachable || tries === MAX_RESENDS) throw error;
          await new Promise((resolve) => setTimeout(resolve, FIRST_RESEND_MS * 2 ** tries));
        }
      }
    } catch (error) {
      // A stale move needs no message, since the table itself shows what happened.
      const isStale = error instanceof ApiError && error.status === CONFLICT;
      if (!isStale) this.moveError = errorMessage(error);
    } finally {
      this.#sending = false;
    }
  }

  move(move: string): Promise<State | undefined> {
    return this.#send((turn) => this.request("/moves", { turn, move }));
  }

  undo(): Promise<State | undefined> {
    return this.#send((turn) => this.request("/undo", { turn }));
  }

  loadLayout(file: File): Promise<State | undefined> {
    return this.#send((turn) => this.request(`/layout?turn=${turn}`, file));
  }

  hints(): Promise<string[]> {
    return this.request<string[]>("/hints").catch(() => []);
  }

  nextHand(): void {
    this.request("/next", { hand: this.state?.hand }).catch(showError);
  }

  async join(seat?: number): Promise<void> {
    const { token } = await this.request<Joined>("/seats", { name: prefs.name, seat });
    if (!this.state?.is_owner) setTableCredentials(this.id, { token });
    this.connect();
  }
}
