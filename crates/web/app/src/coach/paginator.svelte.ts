// Fetches a long result, such as a review, one page at a time. The room keeps no job, so cancelling only
// means that no further page is requested.

import { showError } from "../room/toasts.svelte";

export class Paginator<Page extends { next: number | null }> {
  all = $state.raw<Page[]>([]);
  running = $state(false);

  readonly #fetchPage: (from: number | undefined) => Promise<Page>;
  /** This changes at each start and stop, so that a response to an earlier run is dropped. */
  #generation = 0;

  constructor(fetchPage: (from: number | undefined) => Promise<Page>) {
    this.#fetchPage = fetchPage;
  }

  get last(): Page | undefined {
    return this.all.at(-1);
  }

  readonly start = async (): Promise<void> => {
    const generation = ++this.#generation;
    this.running = true;
    while (this.last?.next !== null) {
      const page = await this.#fetchPage(this.last?.next).catch(showError);
      if (generation !== this.#generation) return;
      if (!page) break;
      this.all = [...this.all, page];
    }
    this.running = false;
  };

  readonly stop = (): void => {
    this.#generation++;
    this.running = false;
  };
}
