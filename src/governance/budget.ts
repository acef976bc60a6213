import { dollars } from '../text/phrases.js';
import { Denied } from './denied.js';
import { toNanodollars } from './usage.js';

export interface BudgetRequest {
  /** The most that the call can cost, in US dollars. */
  most: number;
  /** The least that it is worth making with. */
  least: number;
  urgent?: boolean | undefined;
  /** Ends the wait for headroom. */
  signal?: AbortSignal | undefined;
}

interface Waiter {
  most: number;
  least: number;
  /** With the amount reserved, or undefined for a refusal. */
  answer(granted: number | undefined): void;
}

/** The one pool that all agents of a run draw on, so that siblings cannot each spend their parent's remainder. */
export class Budget {
  /** Neither spent nor reserved. Like all amounts in here, in nanodollars. */
  private free: number;
  private inFlight = 0;
  private readonly urgent = new Set<Waiter>();
  private readonly ordinary = new Set<Waiter>();

  constructor(private readonly cap: number) {
    this.free = toNanodollars(cap);
  }

  get remainingCents(): number {
    return this.free > 0 ? Math.floor(this.free / 1e7) : 0;
  }

  /** Resolves to the dollars granted, which must be given to `release` when the call ends. */
  async reserve({ most, least, urgent, signal }: BudgetRequest): Promise<number> {
    if (!(least >= 0 && most >= 0)) throw new Denied('budget', 'A model call has no valid price. Check prices.');
    signal?.throwIfAborted();
    const queue = urgent ? this.urgent : this.ordinary;
    const granted = await new Promise<number | undefined>((resolve) => {
      const leave = (): void => {
        waiter.answer(undefined);
        this.serve();
      };
      const waiter: Waiter = {
        most: toNanodollars(most),
        least: toNanodollars(least),
        answer(amount) {
          queue.delete(waiter);
          signal?.removeEventListener('abort', leave);
          resolve(amount);
        },
      };
      signal?.addEventListener('abort', leave);
      queue.add(waiter);
      this.serve();
    });
    if (granted !== undefined) return granted / 1e9;
    signal?.throwIfAborted();
    throw new Denied('budget', `The cap of ${dollars(this.cap)} leaves too little for this call. Raise max-cost.`);
  }

  release(granted: number, cost: number): void {
    this.free += toNanodollars(granted) - toNanodollars(cost);
    this.inFlight--;
    this.serve();
  }

  /** Strictly in order, so that cheap calls cannot use up what riskier code ahead of them is waiting for. */
  private serve(): void {
    for (const queue of [this.urgent, this.ordinary]) {
      for (const waiter of queue) {
        const fits = waiter.most <= this.free;
        if (!fits && this.inFlight > 0) return;
        if (fits || waiter.least <= this.free) {
          const granted = Math.min(waiter.most, this.free);
          this.free -= granted;
          this.inFlight++;
          waiter.answer(granted);
        } else {
          waiter.answer(undefined);
        }
      }
    }
  }
}
