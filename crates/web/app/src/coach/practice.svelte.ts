// A position to try, from a past hand or a drill. A move is judged, and changes nothing.

import type { Judged, Position } from "../generated/room";
import { errorMessage } from "../room/api";
import { fetchHand, type HandSource } from "../room/hands";
import { TableSession } from "../session/table.svelte";

export class Practice extends TableSession {
  override readonly isPractice = true;
  /** The room's latest answer. */
  position = $state.raw<Position>();
  isJudging = $state(false);

  readonly #fetchPosition: (move?: string) => Promise<Position>;

  /** `fetchPosition` gives the position, with the verdict on a move if it is given one. */
  constructor(name: string, fetchPosition: (move?: string) => Promise<Position>) {
    super(`practice-${name}`);
    this.#fetchPosition = fetchPosition;
    fetchPosition().then(
      (position) => {
        const { state, backdrop, rules } = position;
        this.position = position;
        this.state = state;
        this.scene = state.view;
        this.backdrop = backdrop;
        this.rules = rules;
      },
      (error) => (this.error = errorMessage(error)),
    );
  }

  get judged(): Judged | undefined {
    return this.position?.judged ?? undefined;
  }

  /** A verdict can take seconds, and no other move is taken meanwhile. */
  override get yourTurn(): boolean {
    return super.yourTurn && !this.isJudging;
  }

  override async move(move: string): Promise<undefined> {
    if (this.isJudging) return;
    this.isJudging = true;
    try {
      this.position = await this.#fetchPosition(move);
      this.moveError = "";
    } catch (error) {
      this.moveError = errorMessage(error);
    }
    this.isJudging = false;
  }

  /** The hints are just the legal moves here, so that they do not give the answer away. */
  override hints(): Promise<string[]> {
    return Promise.resolve(this.state?.legal ?? []);
  }
}

/** Sets up one step of a past hand to be played again. */
export function practiceStep(source: HandSource, step: number, seat?: number): Practice {
  return new Practice(`${source.hand}-${step}`, (move) =>
    fetchHand(source, { ask: "position", step, seat, move }),
  );
}
