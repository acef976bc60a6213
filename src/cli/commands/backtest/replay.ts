import { ReviewError } from '../../../errors.js';
import { addDollars } from '../../../governance/usage.js';
import { ModelFailure } from '../../../models/model.js';
import type { Severity } from '../../../options/table.js';
import type { ReviewRequest } from '../../../run/request.js';
import { LIVE_SERVICES, type Services } from '../../../run/services.js';
import type { Issue } from '../../../report/report.js';
import { review } from '../../../review.js';
import { dollars } from '../../../text/phrases.js';
import type { MergedChange } from './history.js';

export interface Replayed extends MergedChange {
  state: 'complete' | 'incomplete' | 'not-reached';
  /** Verified, and at or above the lowest threshold. Worst first. */
  blockers: Issue[];
  /** Findings whose verification failed. They count as blockers at no threshold. */
  unverified: Issue[];
  /** Why it is incomplete, or was not reached. */
  problems: string[];
  cost: number;
}

export interface ReplaySettings {
  /** Every finding at or above it is verified. */
  lowest: Severity;
  /** For all the changes together. */
  maxCost: number;
  onChange: (index: number, spent: number) => void;
}

function unreviewed(change: MergedChange, state: Replayed['state'], problem: string): Replayed {
  return { ...change, state, blockers: [], unverified: [], problems: [problem], cost: 0 };
}

/** The live services, with a word to `notice` of each failed model call. */
function watched(notice: (failure: ModelFailure) => void): Services {
  return {
    ...LIVE_SERVICES,
    openModel(settings) {
      const model = LIVE_SERVICES.openModel(settings);
      return {
        ask: (agent, request) =>
          model.ask(agent, request).catch((error: unknown) => {
            if (error instanceof ModelFailure) notice(error);
            throw error;
          }),
      };
    },
  };
}

/** Reviews the changes one after another, each with what is left of the cap, so that the cap stays hard. */
export async function replay(
  changes: MergedChange[],
  request: ReviewRequest,
  { lowest, maxCost, onChange }: ReplaySettings,
): Promise<Replayed[]> {
  const results: Replayed[] = [];
  let spent = 0;
  /** Why no later change could be reviewed either. */
  let halt: string | undefined;
  const services = watched(({ kind, message }) => {
    if (kind === 'credentials') halt ??= message;
    if (kind === 'budget') halt ??= `Too little of ${dollars(maxCost)} is left for the next call. Raise max-cost.`;
  });

  async function replayOne(change: MergedChange): Promise<Replayed> {
    const target = { baseBranch: change.parent, headRef: change.commit, post: false };
    const limits = { severityThreshold: lowest, maxCost: Math.max(0, addDollars(maxCost, -spent)), enforce: true };
    try {
      const { issues, files, problems, usage } = await review({ ...request, ...target, ...limits }, services);
      const unverified = issues.filter(({ status }) => status === 'unverified');
      const isWhole = unverified.length === 0 && files.every(({ state }) => state !== 'not-reviewed');
      return {
        ...change,
        state: isWhole ? 'complete' : 'incomplete',
        blockers: issues.filter(({ blocking }) => blocking),
        unverified,
        // The review's own words would name only what was left of the cap.
        problems: isWhole ? [] : [halt ?? problems].flat(),
        cost: usage.cost,
      };
    } catch (error) {
      if (!(error instanceof ReviewError && error.code === 'too-large')) throw error;
      return unreviewed(change, 'incomplete', error.message);
    }
  }

  for (const [index, change] of changes.entries()) {
    if (halt !== undefined) {
      results.push(unreviewed(change, 'not-reached', halt));
      continue;
    }
    onChange(index, spent);
    const result = await replayOne(change).catch((error: unknown): Replayed => {
      // What was paid for is still shown. What the failed review spent is unknown, so nothing more is spent.
      if (index === 0 || !(error instanceof ReviewError) || error.code === 'aborted') throw error;
      halt = `The backtest stopped at an error, and that review's cost is not counted: ${error.message}`;
      return unreviewed(change, 'incomplete', halt);
    });
    spent = addDollars(spent, result.cost);
    results.push(result);
  }
  return results;
}
