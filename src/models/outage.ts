import type { ModelFailure } from './model.js';

/** One call can fail for a reason of its own. */
const FAILED_CALLS = 2;
const FAIL_FAST_MS = 30_000;

/** Tells an outage from a few failing calls, so that hundreds of waiting calls need not each find it out. */
export class OutageWatch {
  /** Streams that the model is writing now. While there is one, the provider is not down. */
  writing = 0;
  private successes = 0;
  private failedCalls = 0;
  private last: { failure: ModelFailure; at: number } | undefined;

  succeeded(): void {
    this.successes++;
    this.failedCalls = 0;
  }

  /** Call as a call starts. The result records that it used up its attempts. */
  watchCall(): (failure: ModelFailure) => void {
    const successesBefore = this.successes;
    return (failure) => {
      if (this.successes > successesBefore) return;
      this.failedCalls++;
      this.last = { failure, at: Date.now() };
    };
  }

  throwIfDown(): void {
    if (!this.last || this.failedCalls < FAILED_CALLS || this.writing > 0) return;
    if (Date.now() - this.last.at < FAIL_FAST_MS) throw this.last.failure;
  }
}
