import PQueue from 'p-queue';
import { dollars } from '../text/phrases.js';
import { Denied } from './denied.js';
import { nextPriority } from './priority.js';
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

/** The one pool that all agents of a run draw on, so that siblings cannot each spend their parent's remainder. */
export class Budget {
  /** Neither spent nor reserved. Like all amounts in here, in nanodollars. */
  private free: number;
  private inFlight = 0;
  /** Strictly in order, so that cheap calls cannot use up what riskier code ahead of them is waiting for. */
  private readonly waiting = new PQueue();

  constructor(private readonly cap: number) {
    this.free = toNanodollars(cap);
  }

  get remainingCents(): number {
    return this.free > 0 ? Math.floor(this.free / 1e7) : 0;
  }

  /** Resolves to the dollars granted, which must be given to `release` when the call ends. */
  async reserve({ most, least, urgent, signal }: BudgetRequest): Promise<number> {
    if (!(least >= 0 && most >= 0)) throw new Denied('budget', 'A model call has no valid price. Check prices.');
    const place = { priority: nextPriority(urgent), signal };
    return new Promise((resolve, reject) => {
      const join = (): void => {
        const leave = (reason: Error): void => {
          reject(reason);
          this.waiting.start();
        };
        this.waiting.add(serve, place).catch(leave);
      };
      const serve = (): void => {
        if (toNanodollars(most) <= this.free || this.inFlight === 0) {
          resolve(this.grant(most, least));
          return;
        }
        // It goes back to its place, and nobody is served until money comes back, or a call arrives or leaves.
        this.waiting.pause();
        join();
      };
      join();
      this.waiting.start();
    });
  }

  release(granted: number, cost: number): void {
    this.free += toNanodollars(granted) - toNanodollars(cost);
    this.inFlight--;
    this.waiting.start();
  }

  private grant(most: number, least: number): number {
    if (toNanodollars(Math.min(least, most)) > this.free) {
      throw new Denied('budget', `The cap of ${dollars(this.cap)} leaves too little for this call. Raise max-cost.`);
    }
    const granted = Math.min(toNanodollars(most), this.free);
    this.free -= granted;
    this.inFlight++;
    return granted / 1e9;
  }
}
