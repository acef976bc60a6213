const FIRST_PAUSE_MS = 1000;
const LONGEST_GUESSED_PAUSE_MS = 30_000;
const SHORTEST_PAUSE_MS = 10;
/** Beyond any deadline, and within what a timer can hold. */
const LONGEST_PAUSE_MS = 2 ** 30;

/** A call's place in the queue, which it keeps when a rate limit sends it back. */
export interface Ticket {
  urgent: boolean;
  number: number;
}

interface Waiter extends Ticket {
  admit: () => void;
  refuse: (reason: unknown) => void;
}

/** Admits calls in order, urgent ones first. A rate limit halves how many run at once, and each success adds one. */
export class Throttle {
  private readonly waiting: Waiter[] = [];
  private tickets = 0;
  private running = 0;
  private limit: number;
  private pause: { until: number; timer: NodeJS.Timeout } | undefined;
  private pausesInARow = 0;

  constructor(
    private readonly most: number,
    private readonly signal: AbortSignal,
  ) {
    this.limit = most;
    signal.addEventListener('abort', () => {
      clearTimeout(this.pause?.timer);
      for (const waiter of this.waiting.splice(0)) waiter.refuse(signal.reason);
    });
  }

  ticket(urgent: boolean): Ticket {
    return { urgent, number: this.tickets++ };
  }

  async run<T>(ticket: Ticket, work: () => Promise<T>): Promise<T> {
    this.signal.throwIfAborted();
    await new Promise<void>((admit, refuse) => {
      const ahead = this.waiting.findLastIndex((other) => isAhead(other, ticket));
      this.waiting.splice(ahead + 1, 0, { ...ticket, admit, refuse });
      this.admit();
    });
    try {
      return await work();
    } finally {
      this.running--;
      this.admit();
    }
  }

  succeeded(): void {
    this.pausesInARow = 0;
    this.limit = Math.min(this.most, this.limit + 1);
  }

  rateLimited(retryAfterMs: number | undefined): void {
    // The refusals of one burst arrive together, and count once.
    if (!this.pause) {
      this.limit = Math.ceil(Math.min(this.limit, this.running) / 2);
      this.pausesInARow++;
    }
    const wanted = pauseFor(retryAfterMs, this.pausesInARow);
    if (this.pause && this.pause.until >= Date.now() + wanted) return;
    // Jitter keeps the jobs that share a key from all returning at the same moment.
    const delay = wanted * (1 + Math.random() / 2);
    clearTimeout(this.pause?.timer);
    const timer = setTimeout(() => {
      this.pause = undefined;
      this.admit();
    }, delay);
    this.pause = { until: Date.now() + delay, timer };
  }

  get isPaused(): boolean {
    return this.pause !== undefined;
  }

  private admit(): void {
    while (!this.pause && this.running < this.limit && this.waiting.length > 0) {
      this.running++;
      this.waiting.shift()?.admit();
    }
  }
}

function isAhead(one: Ticket, other: Ticket): boolean {
  return one.urgent === other.urgent ? one.number < other.number : one.urgent;
}

/** Pauses double while nothing succeeds. With a retry-after, they double only enough to rule out a busy loop. */
function pauseFor(retryAfterMs: number | undefined, pausesInARow: number): number {
  const growth = 2 ** Math.max(pausesInARow - 1, 0);
  if (retryAfterMs === undefined) return Math.min(FIRST_PAUSE_MS * growth, LONGEST_GUESSED_PAUSE_MS);
  const floor = Math.min(SHORTEST_PAUSE_MS * growth, FIRST_PAUSE_MS);
  return Math.min(Math.max(retryAfterMs, floor), LONGEST_PAUSE_MS);
}
