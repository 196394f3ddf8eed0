// Long work that the room does a page at a time. Stopping is just not asking again.

import { complain } from "../room/toasts.svelte";

export class Pages<Page extends { next: number | null }> {
  all = $state.raw<Page[]>([]);
  running = $state(false);

  readonly #ask: (from: number | undefined) => Promise<Page>;
  #run = 0;

  constructor(ask: (from: number | undefined) => Promise<Page>) {
    this.#ask = ask;
  }

  get last(): Page | undefined {
    return this.all.at(-1);
  }

  readonly start = async (): Promise<void> => {
    const run = ++this.#run;
    this.running = true;
    while (this.last?.next !== null) {
      const page = await this.#ask(this.last?.next).catch(complain);
      if (run !== this.#run) return;
      if (!page) break;
      this.all = [...this.all, page];
    }
    this.running = false;
  };

  readonly stop = (): void => {
    this.#run++;
    this.running = false;
  };
}
