// Where a replay stands.

export class Playhead {
  #frameIndex = $state(0);
  #jumps = $state(0);

  get frameIndex(): number {
    return this.#frameIndex;
  }

  set frameIndex(next: number) {
    if (next !== this.#frameIndex + 1) this.#jumps++;
    this.#frameIndex = next;
  }

  /** Counts the changes of frame other than one step forward. */
  get jumps(): number {
    return this.#jumps;
  }
}
