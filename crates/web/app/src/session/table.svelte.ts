// The connection to one live table. It receives the room's pushes, shows their frames one after another, and
// sends the viewer's moves. `TableControls` documents the members that games use.

import { untrack } from "svelte";
import { on } from "svelte/events";

import { GAMES } from "../games";
import type {
  Frame,
  Join,
  LogLine,
  Push,
  SeatChange,
  SeatState,
  State,
  Summary,
  TableChange,
} from "../generated/room";
import { errorMessage, request } from "../room/api";
import { credentials, setTableCredentials, tokenFor } from "../room/credentials.svelte";
import { prefs, t } from "../room/prefs.svelte";
import { resend } from "../room/resend";
import { play } from "../room/sound";
import type { Advice, TableContext, TableControls } from "../room/table";
import { STEADY_MS } from "../room/taps";
import { showError, toast } from "../room/toasts.svelte";
import { transport } from "../room/transport";
import { Connection } from "./connection.svelte";
import { MoveSender, type Send } from "./moves.svelte";

const MAX_LOG_LINES = 400;
/** The time limit of a request that is not sent again by itself. */
const TIMEOUT_MS = 20_000;
/** The push about a change leaves the room before the response does, so one that is this late is lost. */
const PUSH_LAG_MS = 1500;
/** With more frames than this waiting, the page stops pausing on each, so that it catches up. */
const MAX_FRAME_BACKLOG = 8;
/** A speech bubble stays for a base time, and longer for each character. */
const SPEECH_MS = 2500;
const SPEECH_MS_PER_CHARACTER = 60;

export class TableSession implements TableContext, TableControls {
  readonly id: string;
  readonly live: TableControls = this;
  readonly isPractice: boolean = false;
  readonly connection: Connection;
  readonly key = $derived.by(() => `${this.id}-${this.state?.hand}`);
  advisor?: Advice;
  better = $state<string>();
  state = $state.raw<State>();
  /** The scene on show. It lags behind `state` while queued frames are being shown. */
  scene = $state.raw<unknown>();
  backdrop = $state.raw<unknown>();
  rules = $state("");
  log = $state.raw<LogLine[]>([]);
  speech = $state<Record<number, string>>({});
  receivedAt = $state(0);
  isSteady = $state(true);
  /** How many lines others have said since the page opened. */
  heard = $state(0);
  /** Why the table cannot be shown. */
  error = $state("");
  hint = $state("");

  /** This is true when no frame is queued, so that `scene` matches `state`. */
  #settled = $state(true);
  readonly #moves = new MoveSender(() => this.connection.renew());
  #frames: Frame[] = [];
  #muted: boolean;
  /** What the table last offered the viewer. A change makes it unsteady. */
  #offer = "";
  #timers: Record<string, ReturnType<typeof setTimeout>> = {};

  /** A muted session plays no sound for each frame. It serves to hold a seat while another page shows. */
  constructor(id: string, muted = false) {
    this.id = id;
    this.#muted = muted;
    this.connection = new Connection(id, (push, isFirst) => this.#onPush(push, isFirst));
  }

  get moveError(): string {
    return this.#moves.error;
  }

  set moveError(error: string) {
    this.#moves.error = error;
  }

  get me(): number | null {
    return this.state?.seat ?? null;
  }

  get seats(): SeatState[] {
    return (this.state?.seats ?? []).map((seat) => (this.#settled ? seat : { ...seat, waited: null }));
  }

  get isShared(): boolean {
    return this.seats.filter((seat) => seat.player === "human").length > 1;
  }

  get result(): Summary | null {
    return (this.#settled && this.state?.result) || null;
  }

  get newest(): State | undefined {
    const { response } = this.#moves;
    return response && response.turn > (this.state?.turn ?? 0) ? response : this.state;
  }

  get yourTurn(): boolean {
    return this.#settled && !this.#moves.isSending && !!this.state?.your_turn && this.newest === this.state;
  }

  advises(move: string): boolean {
    return this.advisor?.advised?.[0] === move;
  }

  allows(move: string): boolean {
    return this.yourTurn && !!this.state?.legal.includes(move);
  }

  /**
   * Stays connected while the calling component lives. A socket keeps the language and the token that it
   * began with, so it is opened anew when either changes.
   */
  stayConnected(): void {
    const token = $derived(tokenFor(this.id));
    $effect(() => {
      void prefs.lang;
      void token;
      untrack(() => this.connection.open());
    });
    $effect(() => on(window, "online", () => this.error || this.connection.open()));
    // A phone may have frozen the page and cut its socket, without either side noticing.
    $effect(() => on(document, "visibilitychange", () => document.hidden || this.connection.renew()));
    $effect(() => () => {
      this.connection.close();
      this.#moves.cancel();
      Object.values(this.#timers).forEach(clearTimeout);
    });
  }

  /** Sets a timer, which replaces any earlier one of the same name. */
  #setTimer(name: string, milliseconds: number, callback: () => void): void {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(callback, milliseconds);
  }

  #onPush(push: Push, isFirst: boolean): void {
    switch (push.type) {
      case "talk":
        this.#appendLog([push.line]);
        if (push.line.speaker !== null && push.line.speaker !== this.me) this.heard++;
        break;
      case "refused":
        this.#onRefused(push.error);
        break;
      case "whole":
        this.#reset(push, isFirst);
        this.#update(push.state, push.frames);
        break;
      case "update":
        this.#update(push.state, push.frames);
        break;
    }
  }

  /** Starts afresh from a complete description, which comes on connecting and with each new hand. */
  #reset({ backdrop, rules, state, log }: Push & { type: "whole" }, isFirst: boolean): void {
    this.backdrop = backdrop;
    this.rules = rules;
    this.error = "";
    this.moveError = "";
    // A new hand is appended to the log. A connection's first push brings the recent talk itself.
    const { hand } = state;
    const heading: LogLine = {
      speaker: null,
      spans: [["faint", t(`— Hand ${hand} —`, `— 第 ${hand} 局 —`)]],
    };
    this.log = !isFirst && this.state && hand > this.state.hand ? [...this.log, heading, ...log] : log;
    this.#frames = [];
    this.#settled = true;
    this.#moves.response = undefined;
    clearTimeout(this.#timers.frame);
  }

  /** Takes the new state, and queues the frames that lead up to it. */
  #update(state: State, frames: Frame[]): void {
    this.#remember(state);
    const before = this.state;
    const hasChanged =
      frames.length > 0 ||
      (!!before &&
        (state.turn !== before.turn || state.hand !== before.hand || state.your_turn !== before.your_turn));
    this.state = state;
    this.receivedAt = performance.now();
    this.#frames.push(...frames);
    this.#moves.notePush(state);
    if (hasChanged) {
      this.hint = "";
      this.moveError = "";
    }
    this.#reportTrouble(before, state);
    if (this.#settled) this.#showNextFrame(hasChanged);
  }

  /** Someone who gives up a seat goes on watching by the invitation, which may have been replaced. */
  #remember({ game, invite, seat }: State): void {
    const stored = credentials.tables[this.id];
    if (!stored) return;
    const token = seat === null ? undefined : stored.token;
    if (stored.game !== game || stored.invite !== invite || stored.token !== token)
      setTableCredentials(this.id, { game, invite, token });
  }

  /** Tells the owner why a model gave no move, once for as long as the reason stays the same. */
  #reportTrouble(before: State | undefined, state: State): void {
    for (const [seat, { name, trouble }] of state.seats.entries()) {
      if (!trouble || before?.seats.some((other, index) => index === seat && other.trouble === trouble))
        continue;
      const text = t(`${name}: ${trouble}`, `${name}：${trouble}`);
      this.#appendLog([{ speaker: null, spans: [["bad", text]] }]);
      if (!this.#muted && !state.over) toast(text, true);
    }
  }

  #onRefused(error: string): void {
    this.connection.close();
    if (credentials.tables[this.id]?.token) {
      // Dropping a seat's token changes the bearer, so the key and the invitation are tried next.
      setTableCredentials(this.id, { token: undefined });
    } else if (this.me === null || transport.open) {
      this.error = errorMessage(error);
    } else {
      this.error = t(
        "The host has given your seat to someone else, or the table has been deleted.",
        "桌主已把你的座位给了别人，或者牌桌已被删除。",
      );
    }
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
    this.#noteOffer(state);
    if (!this.#settled) {
      const isCatchingUp = this.#frames.length > MAX_FRAME_BACKLOG || document.hidden || state.hurries;
      const pause = isCatchingUp ? 0 : GAMES[state.game].frameMs / state.speed;
      this.#setTimer("frame", pause, () => this.#showNextFrame(true));
    } else if (hasChanged && state.seat !== null) {
      if (state.result?.winners.includes(state.seat)) play("win");
      else if (state.your_turn && state.seats.length > 1) play("turn");
    }
  }

  #noteOffer({ hand, turn, your_turn, over, seat, seats }: State): void {
    const offer = [hand, turn, this.#settled && [your_turn, over], seats[seat ?? -1]?.autoplay].join();
    if (offer === this.#offer) return;
    this.#offer = offer;
    this.isSteady = false;
    this.#setTimer("steady", STEADY_MS, () => (this.isSteady = true));
  }

  /** Appends lines to the log, and puts those that a seat spoke in its speech bubble. */
  #appendLog(lines: LogLine[]): void {
    if (lines.length) this.log = [...this.log, ...lines].slice(-MAX_LOG_LINES);
    for (const { speaker, spans } of lines) {
      // The viewer knows what they said, and their own bubble would lie over their cards.
      if (speaker === null || speaker === this.me) continue;
      const text = spans[0]?.[1] ?? "";
      this.speech[speaker] = text;
      const duration = SPEECH_MS + SPEECH_MS_PER_CHARACTER * text.length;
      this.#setTimer(`speech ${speaker}`, duration, () => (this.speech[speaker] = ""));
    }
  }

  /** Sends a request to a path under this table's route. */
  request<T>(path: string, body?: object, timeoutMs = TIMEOUT_MS, method?: "PATCH"): Promise<T> {
    return request<T>(`/tables/${this.id}${path}`, { body, method, table: this.id, timeoutMs });
  }

  /** Sends a request that is safe to repeat until it is answered. */
  #requestUntilAnswered<T>(path: string, body?: object, method?: "PATCH"): Promise<T> {
    const onSilence = (): void => this.connection.renew();
    return resend((timeoutMs) => this.request<T>(path, body, timeoutMs, method), { onSilence });
  }

  /** Renews the connection unless a push soon shows what a response has shown. */
  #expectPush(hasArrived: (state: State) => boolean): void {
    this.#setTimer("push", PUSH_LAG_MS, () => {
      if (this.state && !hasArrived(this.state)) this.connection.renew();
    });
  }

  async #send(send: Send): Promise<State | undefined> {
    const response = await this.#moves.send(this.newest?.turn ?? 0, send);
    if (response) this.#expectPush((state) => state.turn >= response.turn);
    return response;
  }

  move(move: string): Promise<State | undefined> {
    return this.#send((turn, timeoutMs) => this.request("/moves", { turn, move }, timeoutMs));
  }

  undo(): Promise<State | undefined> {
    return this.#send((turn, timeoutMs) => this.request("/undo", { turn }, timeoutMs));
  }

  loadLayout(file: File): Promise<State | undefined> {
    return this.#send((turn, timeoutMs) => this.request(`/layout?turn=${turn}`, file, timeoutMs));
  }

  async hints(): Promise<string[] | undefined> {
    const position = (): string => `${this.key} ${this.newest?.turn}`;
    const asked = position();
    try {
      const hints = await this.#requestUntilAnswered<string[]>("/hints");
      return position() === asked ? hints : undefined;
    } catch (error) {
      if (position() === asked) this.moveError = errorMessage(error);
    }
  }

  nextHand(): void {
    this.#requestUntilAnswered<State>("/next", { hand: this.state?.hand }).then(
      ({ hand }) => this.#expectPush((state) => state.hand >= hand),
      showError,
    );
  }

  changeTable(change: TableChange): Promise<boolean> {
    return this.#change("", change);
  }

  changeSeat(seat: number, change: SeatChange): Promise<boolean> {
    return this.#change(`/seats/${seat}`, change);
  }

  async #change(path: string, change: object): Promise<boolean> {
    try {
      await this.#requestUntilAnswered(path, change, "PATCH");
      return true;
    } catch (error) {
      showError(error);
      return false;
    }
  }

  /** Takes a seat, and makes a guest of whoever is nobody yet. Asking twice takes one seat. */
  async join(join: Join): Promise<void> {
    await this.#requestUntilAnswered("/seats", join);
  }
}
