// Fetches a long result, such as a review, one page at a time. The room keeps no job, so cancelling only
// means hanging up on the page that is under way.

import { untrack } from "svelte";

import { showError } from "../room/toasts.svelte";

type FetchPage<Page> = (from: number | undefined, signal: AbortSignal) => Promise<Page>;

export class Paginator<Page extends { next: number | null }> {
  all = $state.raw<Page[]>([]);
  running = $state(false);

  readonly #fetchPage: FetchPage<Page>;
  #run?: AbortController;

  constructor(fetchPage: FetchPage<Page>) {
    this.#fetchPage = fetchPage;
  }

  get last(): Page | undefined {
    return this.all.at(-1);
  }

  readonly start = async (): Promise<void> => {
    this.#run?.abort();
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.running = true;
    while (this.last?.next !== null) {
      const page = await this.#fetchPage(this.last?.next, signal).catch((error) => {
        if (!signal.aborted) showError(error);
      });
      if (signal.aborted) return;
      if (!page) break;
      this.all = [...this.all, page];
    }
    this.running = false;
  };

  readonly stop = (): void => {
    this.#run?.abort();
    this.running = false;
  };
}

/** Starts each paginator that `current` gives. It stops when another takes its place, or the calling component ends. */
export function autoStart(current: () => Paginator<{ next: number | null }>): void {
  $effect(() => {
    const { start, stop } = current();
    // `start` reads the pages that it adds to, so tracking it would run this effect again for each page.
    untrack(() => void start());
    return stop;
  });
}
