import { SEVERITIES, type Severity } from '../../../options/table.js';
import { atLeast } from '../../../findings/finding.js';
import type { Replayed } from './replay.js';

/** Each change counts once at each threshold. */
export interface Tally {
  threshold: Severity;
  blocked: number;
  /** Not blocked, but not fully reviewed either: the check would have failed, and a blocker may be hidden. */
  incomplete: number;
  passed: number;
  notReached: number;
}

function outcomeAt({ state, blockers }: Replayed, threshold: Severity): Exclude<keyof Tally, 'threshold'> {
  if (blockers.some(({ severity }) => atLeast(severity, threshold))) return 'blocked';
  return state === 'complete' ? 'passed' : state === 'incomplete' ? 'incomplete' : 'notReached';
}

/** Below `lowest` nothing was verified, so nothing is counted. */
export function tally(changes: Replayed[], lowest: Severity): Tally[] {
  return SEVERITIES.filter((threshold) => atLeast(threshold, lowest)).map((threshold) => {
    const counts = { threshold, blocked: 0, incomplete: 0, passed: 0, notReached: 0 };
    for (const change of changes) counts[outcomeAt(change, threshold)]++;
    return counts;
  });
}
