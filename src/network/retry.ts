import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';

/** Resolves after a time, or as soon as the signal aborts. */
export type Pause = (milliseconds: number, signal: AbortSignal) => Promise<void>;

/** Beyond any deadline, and within what a timer can hold. */
const LONGEST_PAUSE_MS = 2 ** 30;

export const pause: Pause = (milliseconds, signal) =>
  sleep(Math.min(milliseconds, LONGEST_PAUSE_MS), undefined, { signal }).catch(() => undefined);

/**
 * Repeats `attempt` until it succeeds. After each failure, `recover` waits as long as that failure calls for, or throws
 * to give up. The waiting is the caller's because p-retry's own cannot follow a time that a server names.
 */
export function retry<T>(
  attempt: (number: number) => Promise<T>,
  recover: (error: Error, failures: number) => Promise<void> | void,
): Promise<T> {
  return pRetry(attempt, {
    shouldConsumeRetry: () => false,
    onFailedAttempt: ({ error, attemptNumber }) => recover(error, attemptNumber),
  });
}

/** `first` after one failure, and twice as much after each further one. */
export function doubling(first: number, failures: number, most = Infinity): number {
  return Math.min(first * 2 ** (failures - 1), most);
}

/** Keeps the jobs that were turned away together from all returning at the same moment. */
export function withJitter(milliseconds: number): number {
  return milliseconds * (1 + Math.random() / 2);
}

/** The wait that a response asks for, in seconds, in milliseconds or as a date. */
export function retryAfterMs(headers: Pick<Headers, 'get'> | undefined): number | undefined {
  const stated = headers?.get('retry-after') ?? '';
  const readings = [
    parseFloat(headers?.get('retry-after-ms') ?? ''),
    /[a-z]{3}/i.test(stated) ? Math.max(0, Date.parse(stated) - Date.now()) : parseFloat(stated) * 1000,
  ];
  return readings.find((milliseconds) => milliseconds >= 0);
}
