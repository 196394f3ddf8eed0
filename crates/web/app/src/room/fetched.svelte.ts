// An answer from the room that a component keeps up to date.

import { ApiError, errorMessage } from "./api";

const REFUSALS = [401, 403, 404];

export class Fetched<T> {
  /** The last answer stays while a newer one is on its way, or has failed. */
  value = $state.raw<T>();
  error = $state("");
  /** The room has said no, so asking again would not help. */
  isRefused = $state(false);
  isLoading = $state(true);

  #tries = $state(0);

  /**
   * `fetch` runs again whenever state that it reads changes, which includes the language and the credentials. Its signal
   * aborts once its answer is no longer wanted.
   */
  constructor(fetch: (signal: AbortSignal) => Promise<T>) {
    $effect(() => {
      void this.#tries;
      const run = new AbortController();
      this.isLoading = true;
      fetch(run.signal).then(
        (value) => {
          if (run.signal.aborted) return;
          this.value = value;
          this.error = "";
          this.isLoading = false;
        },
        (error) => {
          if (run.signal.aborted) return;
          this.error = errorMessage(error);
          this.isRefused = error instanceof ApiError && REFUSALS.includes(error.status);
          this.isLoading = false;
        },
      );
      return () => run.abort();
    });
  }

  readonly retry = (): void => {
    this.error = "";
    this.#tries++;
  };
}
