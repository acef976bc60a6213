import { setTimeout as sleep } from 'node:timers/promises';
import { ReviewError } from '../errors.js';

/** The pauses, in milliseconds, before each further attempt after a passing fault. */
const BACK_OFF = [200, 1000, 3000];
const SHORTEST_WAIT = 200;
const UNSTATED_WAIT = 60_000;
const LONGEST_WAIT = 3_600_000;

/**
 * What a failed attempt means. `passing` is for reads alone, since a write may have landed. A rate limit turns the
 * request away unserved, so a write may be repeated after it; `waitMs` is absent when the forge names no time.
 */
export type Setback = { kind: 'passing' } | { kind: 'rate-limit'; waitMs: number | undefined } | { kind: 'final' };

/** Repeats `attempt` a few times after passing faults, and for as long as `signal` allows after rate limits. */
export async function patiently<T>(
  attempt: () => Promise<T>,
  judge: (error: unknown) => Setback,
  signal: AbortSignal,
): Promise<T> {
  let faults = 0;
  let limits = 0;
  let limited = false;
  while (!signal.aborted) {
    limited = false;
    try {
      return await attempt();
    } catch (error) {
      if (signal.aborted as boolean) break;
      const setback = judge(error);
      if (setback.kind === 'final') throw error;
      limited = setback.kind === 'rate-limit';
      const pause = setback.kind === 'rate-limit' ? rateLimitPause(setback.waitMs, limits++) : BACK_OFF[faults++];
      if (pause === undefined) throw error;
      // An abort only cuts the pause short: the loop's condition reports it.
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
  }
  throw new ReviewError(
    'aborted',
    limited
      ? "The run ended while waiting out the forge's rate limit. Run it again later, or raise timeout."
      : 'The run was cancelled or timed out while waiting for the forge. Run it again, or raise timeout.',
  );
}

/** Grows with each refusal, so that a wrong clock or a `retry-after` of 0 cannot make us hammer the forge. */
function rateLimitPause(stated: number | undefined, earlierLimits: number): number {
  const growth = 2 ** earlierLimits;
  return Math.min(LONGEST_WAIT, Math.max(stated ?? UNSTATED_WAIT * growth, SHORTEST_WAIT * growth));
}
