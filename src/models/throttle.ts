import PQueue from 'p-queue';
import { doubling, withJitter, type Pause } from '../network/retry.js';

const FIRST_PAUSE_MS = 1000;
const LONGEST_GUESSED_PAUSE_MS = 30_000;
const SHORTEST_PAUSE_MS = 10;

/** Admits calls by priority. A rate limit halves how many run at once, and each success adds one. */
export class Throttle {
  private readonly queue: PQueue;
  /** The waits that rate limits have asked for, and that are not over. */
  private pauses = 0;
  private pausesInARow = 0;

  constructor(
    private readonly most: number,
    private readonly signal: AbortSignal,
    private readonly pause: Pause,
  ) {
    this.queue = new PQueue({ concurrency: most });
  }

  /** The queue is not given the signal, since it would abandon running calls before they have settled their cost. */
  run<T>(priority: number, work: () => Promise<T>): Promise<T> {
    const admit = (): Promise<T> => {
      this.signal.throwIfAborted();
      return work();
    };
    return this.queue.add(admit, { priority });
  }

  succeeded(): void {
    this.pausesInARow = 0;
    this.queue.concurrency = Math.min(this.most, this.queue.concurrency + 1);
  }

  rateLimited(retryAfterMs: number | undefined): void {
    // The refusals of one burst arrive together, and count once.
    if (this.pauses++ === 0) {
      this.queue.pause();
      this.queue.concurrency = Math.ceil(Math.min(this.queue.concurrency, this.queue.pending) / 2);
      this.pausesInARow++;
    }
    void this.pause(withJitter(pauseFor(retryAfterMs, this.pausesInARow)), this.signal).then(() => {
      if (--this.pauses === 0) this.queue.start();
    });
  }

  get isPaused(): boolean {
    return this.queue.isPaused;
  }
}

/** Pauses double while nothing succeeds. With a retry-after, they double only enough to rule out a busy loop. */
function pauseFor(retryAfterMs: number | undefined, pausesInARow: number): number {
  if (retryAfterMs === undefined) return doubling(FIRST_PAUSE_MS, pausesInARow, LONGEST_GUESSED_PAUSE_MS);
  return Math.max(retryAfterMs, doubling(SHORTEST_PAUSE_MS, pausesInARow, FIRST_PAUSE_MS));
}
