// A past position that can be played again. A move is judged, and changes nothing.

import type { Judged, Position } from "../generated/room";
import { errorMessage } from "../room/api";
import { fetchHand, type HandSource } from "../room/hands";
import { TableSession } from "../session/table.svelte";

export class Practice extends TableSession {
  override readonly isPractice = true;
  judged = $state.raw<Judged>();

  readonly #fetchPosition: (move?: string) => Promise<Position>;

  constructor(source: HandSource, step: number, seat?: number) {
    super(`practice-${source.hand}-${step}`);
    this.#fetchPosition = (move) => fetchHand(source, { ask: "position", step, seat, move });
    this.#fetchPosition().then(
      ({ state, backdrop, rules }) => {
        this.state = state;
        this.scene = state.view;
        this.backdrop = backdrop;
        this.rules = rules;
      },
      (error) => (this.error = errorMessage(error)),
    );
  }

  override async move(move: string): Promise<undefined> {
    try {
      const { judged } = await this.#fetchPosition(move);
      this.judged = judged ?? undefined;
      this.moveError = "";
    } catch (error) {
      this.moveError = errorMessage(error);
    }
  }

  /** The hints are just the legal moves here, so that they do not give the answer away. */
  override hints(): Promise<string[]> {
    return Promise.resolve(this.state?.legal ?? []);
  }
}
