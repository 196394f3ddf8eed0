// Asks the coach whenever the table has changed, and keeps the answer while it still applies.

import { GAMES } from "../games";
import type { Coaching, GameId, Judged, Review } from "../generated/room";
import type { Live } from "../room/live.svelte";
import { prefs } from "../room/prefs.svelte";
import { note } from "./drill.svelte";

export interface Switches {
  /** The panels, and instant correction. */
  coach: boolean;
  /** The line above the buttons, and the lit button. */
  advice: boolean;
}

export function switches(game: GameId): Switches {
  return prefs.coaches[game] ?? GAMES[game].coaching ?? { coach: false, advice: false };
}

export function flip(game: GameId, change: Partial<Switches>): void {
  prefs.coaches[game] = { ...switches(game), ...change };
}

export class Advisor {
  /** The latest answer. It stays on show until the next, so that the panel does not flicker. */
  coaching = $state.raw<Coaching>();
  /** The seat's moves in the last hand that is over. */
  lastHand = $state.raw<Judged[]>([]);

  readonly #live: Live;
  #answered = $state("");
  #asking = $state(false);

  /** Lives as long as the calling component. */
  constructor(live: Live) {
    this.#live = live;
    $effect(() => {
      if (this.#wanted && this.#wanted !== this.#answered && !this.#asking) void this.#ask(this.#wanted);
    });
    const finished = $derived(
      this.#isOn && this.coaching?.has_styles && live.state ? live.state.hand - (live.result ? 0 : 1) : 0,
    );
    $effect(() => {
      const hand = finished;
      if (hand)
        live.ask<Review>(`/hands/${hand}?ask=review`).then(
          ({ judged }) => (this.lastHand = judged),
          () => undefined,
        );
    });
  }

  get #isOn(): boolean {
    const { state } = this.#live;
    return !!state && state.seat !== null && state.coach && !state.closed && switches(state.game).coach;
  }

  /** Names the moment that advice is wanted for: each of the seat's turns, a new hand, and its end. */
  get #wanted(): string {
    const { state, key, yourTurn, result } = this.#live;
    const isDue = yourTurn || result || !this.#answered.startsWith(`${key} `);
    return this.#isOn && isDue
      ? `${key} ${state?.turn} ${state?.your_turn} ${state?.over} ${prefs.style} ${prefs.lang}`
      : "";
  }

  get isCurrent(): boolean {
    return this.#isOn && !!this.#wanted && this.#wanted === this.#answered;
  }

  /** The move and the line about it, if the player wants them. */
  get advised(): [string, string] | undefined {
    const { state, yourTurn } = this.#live;
    return (
      (this.isCurrent && yourTurn && state && switches(state.game).advice && this.coaching?.advised) ||
      undefined
    );
  }

  get correction(): Judged | undefined {
    return (this.isCurrent && this.coaching?.correction) || undefined;
  }

  spot(name: string | undefined): Coaching["spots"][string] | undefined {
    return this.#isOn ? this.coaching?.spots[name ?? ""] : undefined;
  }

  async #ask(moment: string): Promise<void> {
    const { id, state } = this.#live;
    this.#asking = true;
    this.coaching = await this.#live.ask<Coaching>(`/coach?style=${prefs.style}`).catch(() => undefined);
    if (this.coaching?.correction && state && moment === this.#wanted)
      note(id, state.hand, this.coaching.correction);
    [this.#answered, this.#asking] = [moment, false];
  }
}
