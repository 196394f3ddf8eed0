// Asks the coach whenever the table has changed, and keeps the answer while it still applies. The quick
// advice comes first. Where the coach has more to solve, the full advice then takes its place.

import { recordLosses } from "../drill/losses.svelte";
import { GAMES } from "../games";
import type { Coaching, GameId, Judged, Review } from "../generated/room";
import { request } from "../room/api";
import { fetchHand } from "../room/hands";
import { type CoachSwitches, prefs } from "../room/prefs.svelte";
import { sleep } from "../room/sleep";
import type { Advice } from "../room/table";
import type { TableSession } from "../session/table.svelte";
import { recordMove } from "./drill.svelte";

/** A request that failed is made again after this long, if its answer is still wanted. */
const RETRY_MS = 3000;

/** The seat's moves in a hand that is over, as far as they have been judged. */
interface LastHand {
  hand: number;
  judged: Judged[];
  isJudging: boolean;
}

/** All that the coach's panel shows. It is plain data, since in dsh the panel may be in another frame. */
export interface CoachView {
  /** The table's id. */
  id: string;
  game: GameId;
  isAllowed: boolean;
  coaching?: Coaching;
  isCurrent: boolean;
  isSolving: boolean;
  correction?: Judged;
  lastHand?: LastHand;
}

export function coachSwitches(game: GameId): CoachSwitches {
  return prefs.coaches[game] ?? GAMES[game].coaching ?? { coach: false, advice: false };
}

export function setCoachSwitches(game: GameId, change: Partial<CoachSwitches>): void {
  prefs.coaches[game] = { ...coachSwitches(game), ...change };
}

/** Starts work for an effect, and gives the effect's clean-up, which aborts it. */
function runAbortable(work: (signal: AbortSignal) => Promise<void>): () => void {
  const controller = new AbortController();
  void work(controller.signal);
  return () => controller.abort();
}

export class Advisor implements Advice {
  /** The latest answer. It stays on show until the next, so that the panel does not flicker. */
  coaching = $state.raw<Coaching>();

  #lastHand = $state.raw<LastHand>();
  readonly #live: TableSession;
  /** The value of `#wantedKey` that `coaching` answers. */
  #answeredKey = $state("");
  #isLoading = $state(false);

  /** This must be called while a component is being created, since its effects end with that component. */
  constructor(live: TableSession) {
    this.#live = live;
    $effect(() => {
      if (this.#wantedKey && this.#wantedKey !== this.#answeredKey && !this.#isLoading)
        void this.#load(this.#wantedKey);
    });
    // The full advice is asked for apart from the quick one, so the next turn never waits for it.
    const unsolvedKey = $derived(this.isSolving ? this.#answeredKey : "");
    $effect(() => {
      if (unsolvedKey) return runAbortable((signal) => this.#solve(signal));
    });
    // This is the number of the last finished hand, or 0 if none is to be reviewed.
    const finishedHand = $derived(
      this.#isOn && this.coaching?.has_styles && live.state ? live.state.hand - (live.result ? 0 : 1) : 0,
    );
    $effect(() => {
      const hand = finishedHand;
      if (hand) return runAbortable((signal) => this.#review(hand, signal));
    });
  }

  get #isOn(): boolean {
    const { state } = this.#live;
    return !!state && state.seat !== null && state.coach && !state.closed && coachSwitches(state.game).coach;
  }

  /**
   * A cache key for the moment that advice is wanted for, or "" if none is. Advice is wanted on each of the
   * seat's turns, and at the start and the end of a hand.
   */
  get #wantedKey(): string {
    const { state, key, yourTurn, result, connection } = this.#live;
    const isDue = yourTurn || result || !this.#answeredKey.startsWith(`${key} `);
    return this.#isOn && isDue && !connection.isLost
      ? `${key} ${state?.turn} ${state?.your_turn} ${state?.over} ${prefs.style} ${prefs.lang}`
      : "";
  }

  get isCurrent(): boolean {
    return this.#isOn && !!this.#wantedKey && this.#wantedKey === this.#answeredKey;
  }

  get isSolving(): boolean {
    return this.isCurrent && !!this.coaching?.is_provisional;
  }

  get view(): CoachView | undefined {
    const { id, state } = this.#live;
    const { coaching, isCurrent, isSolving, correction } = this;
    const lastHand = this.#lastHand;
    return (
      state && {
        id,
        game: state.game,
        isAllowed: state.coach,
        coaching,
        isCurrent,
        isSolving,
        correction,
        lastHand,
      }
    );
  }

  get advised(): [string, string] | undefined {
    const { state, yourTurn } = this.#live;
    return (
      (this.isCurrent && yourTurn && state && coachSwitches(state.game).advice && this.coaching?.advised) ||
      undefined
    );
  }

  get correction(): Judged | undefined {
    return (this.isCurrent && this.coaching?.correction) || undefined;
  }

  spot(name: string | undefined): Coaching["spots"][string] | undefined {
    return this.#isOn ? this.coaching?.spots[name ?? ""] : undefined;
  }

  async #load(key: string): Promise<void> {
    const { id, state } = this.#live;
    this.#isLoading = true;
    this.coaching = await this.#live
      .request<Coaching>(`/coach?style=${prefs.style}&quick=true`)
      .catch(() => undefined);
    if (this.coaching?.correction && state && key === this.#wantedKey)
      recordMove(id, state.hand, this.coaching.correction);
    if (!this.coaching) await sleep(RETRY_MS);
    else this.#answeredKey = key;
    this.#isLoading = false;
  }

  async #solve(signal: AbortSignal): Promise<void> {
    const { id } = this.#live;
    while (!signal.aborted) {
      const path = `/tables/${id}/coach?style=${prefs.style}`;
      const full = await request<Coaching>(path, { table: id, signal }).catch(() => sleep(RETRY_MS));
      if (full && !signal.aborted) this.coaching = full;
      if (full) return;
    }
  }

  /** A review comes in pieces, and each is shown as it comes. */
  async #review(hand: number, signal: AbortSignal): Promise<void> {
    const source = { id: this.#live.id, hand };
    let judged: Judged[] = [];
    for (let step: number | null = 0; step !== null;) {
      this.#lastHand = { hand, judged, isJudging: true };
      const question: Record<string, string | number> = { ask: "review", step };
      const page = await fetchHand<Review>(source, question, signal).catch(() => undefined);
      if (signal.aborted) return;
      if (!page) break;
      recordLosses(source, page.own_losses);
      judged = [...judged, ...page.judged];
      step = page.next;
    }
    this.#lastHand = { hand, judged, isJudging: false };
  }
}
