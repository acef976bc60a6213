import type { Attempt, AuditLog, Result } from './audit-log.js';
import type { Budget, BudgetRequest } from './budget.js';
import { Denied } from './denied.js';
import { addDollars, addSpent, NOTHING_SPENT, type AgentUsage, type Spent, type Usage } from './usage.js';

export interface Passage extends Attempt {
  /** Throws Denied unless the agent may do this now. */
  check: () => void;
  tally: AgentUsage;
  /** For a model call. */
  price?: BudgetRequest;
}

/** `granted` is the most that it may spend, in US dollars. Each `settle` adds to what it did spend. */
export type Work<T> = (granted: number, settle: (spent: Spent) => void) => Promise<T>;

/** Every model, tool and forge call of a run passes through here. Nothing runs unless it is allowed and on record. */
export class Gate {
  closed = false;
  private modelCalls = 0;
  private spent: Spent = NOTHING_SPENT;

  constructor(
    readonly budget: Budget,
    private readonly log: AuditLog | undefined,
  ) {}

  usage(): Usage {
    return { calls: this.modelCalls, tokens: this.spent.inputTokens + this.spent.outputTokens, ...this.spent };
  }

  /** Runs `check`, and puts a refusal on record. */
  admit(attempt: Attempt, check: () => void): void {
    try {
      check();
    } catch (error) {
      this.refuse(attempt, error);
    }
  }

  async pass<T>(passage: Passage, work: Work<T>): Promise<T> {
    const { check, price, tally } = passage;
    this.admit(passage, check);
    const granted = price ? await this.budget.reserve(price).catch((error: unknown) => this.refuse(passage, error)) : 0;
    // A call that reports no cost may still have been billed, so it is charged all that it reserved.
    const reserved = { ...NOTHING_SPENT, cost: granted };
    let finish: ((result: Result) => void) | undefined;
    try {
      // The agent may have expired while it waited for money.
      if (price) this.admit(passage, check);
      finish = this.record(passage, { outcome: 'unfinished', spent: reserved });
    } catch (error) {
      if (price) this.budget.release(granted, 0);
      throw error;
    }

    let settled: Spent | undefined;
    let outcome: Result['outcome'] = 'failed';
    try {
      const value = await work(granted, (spent) => {
        const valid = Number.isFinite(spent.cost) && spent.cost >= 0;
        settled = addSpent(settled ?? NOTHING_SPENT, valid ? spent : reserved);
      });
      outcome = 'ok';
      return value;
    } finally {
      const spent = settled ?? reserved;
      tally.calls++;
      if (price) {
        tally.cost = addDollars(tally.cost, spent.cost);
        this.modelCalls++;
        this.spent = addSpent(this.spent, spent);
        this.budget.release(granted, spent.cost);
      }
      finish?.({ outcome, spent });
    }
  }

  private refuse(attempt: Attempt, error: unknown): never {
    this.record(
      attempt,
      error instanceof Denied ? { outcome: 'denied', reason: error.reason } : { outcome: 'cancelled' },
    );
    throw error;
  }

  private record(attempt: Attempt, result: Result): ((result: Result) => void) | undefined {
    const holdsMoney = attempt.chain.links.at(-1)?.effectiveScopes.length !== 0;
    return this.log?.record(attempt, holdsMoney ? this.budget.remainingCents : 0, result);
  }
}
