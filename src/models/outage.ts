import { setMaxListeners } from 'node:events';
import PQueue from 'p-queue';
import { doubling, withJitter, type Pause } from '../network/retry.js';
import type { PassingFault } from './faults.js';
import { ModelFailure } from './model.js';

const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 20_000;

/** How long each kind of fault is waited out, and how often a call may meet it while the other calls succeed. */
const PATIENCE: Record<PassingFault['kind'], { waitMs: number; failuresAlone: number }> = {
  overloaded: { waitMs: 600_000, failuresAlone: 12 },
  broken: { waitMs: 120_000, failuresAlone: 6 },
  unreachable: { waitMs: 2000, failuresAlone: 6 },
};

/** The failures since the last success. */
class Outage {
  readonly calls = new Set<object>();
  readonly turns = new PQueue({ concurrency: 1 });
  readonly over = new AbortController();
  retries = 0;
  waitedMs = 0;
  said: string | undefined;

  constructor() {
    setMaxListeners(0, this.over.signal);
  }
}

/**
 * Decides when a failed call is tried again, and when to give up. Until some call succeeds, the failed ones take turns,
 * so that an outage costs one request for each pause, however many calls are waiting.
 */
export class OutageWatch {
  /** Streams that the model is writing now. While there is one, the provider is not down. */
  writing = 0;
  private successes = 0;
  private isReachable = false;
  private outage = new Outage();

  constructor(
    /** Aborted from here when the provider is down, so that hundreds of waiting calls need not each find it out. */
    private readonly halt: AbortController,
    private readonly pause: Pause,
    private readonly mostWaitMs = Infinity,
  ) {
    halt.signal.addEventListener('abort', () => this.outage.over.abort());
  }

  /** The words of the latest fault, if no call has succeeded since. */
  get lastFault(): string | undefined {
    return this.outage.said;
  }

  succeeded(): void {
    this.successes++;
    this.isReachable = true;
    if (this.outage.calls.size === 0) return;
    this.outage.over.abort();
    this.outage = new Outage();
  }

  /** Call as a call starts. The result waits until the call may be tried again, or throws its failure. */
  watchCall(): (fault: PassingFault) => Promise<void> {
    const call = { successesBefore: this.successes, failures: 0, failuresAlone: 0, waitedMs: 0 };
    return async ({ kind: apparent, said, retryAfterMs = 0 }) => {
      const { outage } = this;
      outage.calls.add(call);
      outage.said = said;
      this.isReachable ||= apparent !== 'unreachable';
      // An address that has answered is not a wrong one: its server may be restarting.
      const kind = apparent === 'unreachable' && this.isReachable ? 'broken' : apparent;
      const waitMs = Math.min(PATIENCE[kind].waitMs, this.mostWaitMs);
      const isAlone = outage.calls.size === 1;
      if (isAlone && this.successes > call.successesBefore) call.failuresAlone++;

      if (Math.max(call.waitedMs, outage.waitedMs) >= waitMs || call.failuresAlone >= PATIENCE[kind].failuresAlone) {
        const failure = unavailable(kind, said);
        if (outage.waitedMs >= waitMs && !isAlone && this.writing === 0) this.halt.abort(failure);
        throw failure;
      }
      const ownPause = Math.max(backOff(++call.failures), Math.min(retryAfterMs, waitMs));
      call.waitedMs += ownPause;
      await Promise.all([this.pause(ownPause, this.halt.signal), this.turnIn(outage)]);
    };
  }

  private turnIn(outage: Outage): Promise<void> {
    return outage.turns.add(async () => {
      const pauseMs = backOff(++outage.retries);
      await this.pause(pauseMs, outage.over.signal);
      outage.waitedMs += pauseMs;
    });
  }
}

function backOff(failures: number): number {
  return withJitter(doubling(FIRST_PAUSE_MS, failures, LONGEST_PAUSE_MS));
}

function unavailable(kind: PassingFault['kind'], said: string): ModelFailure {
  const message =
    kind === 'unreachable'
      ? `The model provider cannot be reached (${said}). Check base-url, the network and any proxy.`
      : `The model provider keeps failing (${said}). Run the review again later.`;
  return new ModelFailure('unavailable', message);
}
