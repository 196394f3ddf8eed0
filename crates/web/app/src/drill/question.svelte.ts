// One spot of the Hold'em drill.

import { Practice } from "../coach/practice.svelte";
import type { DrillSpot, Position } from "../generated/room";
import { request } from "../room/api";
import { randomHex } from "../room/resend";

const SEED_BYTES = 6;

export class Question {
  readonly kind: string;
  readonly practice: Practice;
  /** How the hand got here. */
  story = $state("");

  /** The room keeps nothing, and deals the same spot from the seed when it judges an answer. */
  readonly #seed = String(parseInt(randomHex(SEED_BYTES), 16));

  constructor(kind: string) {
    this.kind = kind;
    this.practice = new Practice(this.#seed, (move) => this.#fetch(move));
  }

  async #fetch(move?: string): Promise<Position> {
    const query = `seed=${this.#seed}${move ? `&move=${encodeURIComponent(move)}` : ""}`;
    const { position, story } = await request<DrillSpot>(`/drills/holdem/${this.kind}?${query}`);
    this.story = story;
    return position;
  }
}
