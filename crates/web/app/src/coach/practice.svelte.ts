// A past position that can be played again. A move is judged, and changes nothing.

import type { Judged, Position } from "../generated/room";
import { sentence } from "../room/api";
import { Live } from "../room/live.svelte";
import { type Source, study } from "./study";

export class Practice extends Live {
  override readonly isPractice = true;
  judged = $state.raw<Judged>();

  readonly #ask: (move?: string) => Promise<Position>;

  constructor(source: Source, step: number, seat?: number) {
    super(`practice-${source.hand}-${step}`);
    this.#ask = (move) => study(source, { ask: "position", step, seat, move });
    this.#ask().then(
      ({ state, backdrop, rules }) =>
        ([this.state, this.scene, this.backdrop, this.rules] = [state, state.view, backdrop, rules]),
      (why) => (this.problem = sentence(why)),
    );
  }

  override async move(move: string): Promise<undefined> {
    try {
      [this.judged, this.refusal] = [(await this.#ask(move)).judged ?? undefined, ""];
    } catch (why) {
      this.refusal = sentence(why);
    }
  }

  /** Legal moves, which give nothing away. */
  override hints(): Promise<string[]> {
    return Promise.resolve(this.state?.legal ?? []);
  }
}
