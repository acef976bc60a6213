import { Rejection, type Settings } from './state.js';

export interface CommitStatus {
  sha: string;
  context: string;
  state: string;
  description: string | null;
  target_url: string | null;
}

export interface CheckRun {
  sha: string;
  name: string;
  /** Null until the job has ended. */
  conclusion: 'success' | 'failure' | 'cancelled' | 'skipped' | null;
}

const MOST_STATUSES = 1000;

/** The statuses and check runs of a repository's commits, oldest first. */
export class Checks {
  readonly statuses: CommitStatus[] = [];
  readonly runs: CheckRun[] = [];

  addStatus(status: CommitStatus): void {
    const { sha, context, description } = status;
    if (description && description.length > 140) {
      throw new Rejection(422, 'description is too long (maximum is 140 characters)');
    }
    if (description && [...description].length !== description.length) {
      throw new Rejection(422, "description doesn't accept 4-byte Unicode");
    }
    if (this.history(sha, context).length === MOST_STATUSES) {
      throw new Rejection(422, 'This SHA and context has reached the maximum number of statuses.');
    }
    this.statuses.push(status);
  }

  history(sha: string, context: string): CommitStatus[] {
    return this.statuses.filter((each) => each.sha === sha && each.context.toLowerCase() === context.toLowerCase());
  }

  /** The newest status of each context. */
  latest(sha: string): CommitStatus[] {
    const ofCommit = this.statuses.filter((each) => each.sha === sha);
    return [...new Map(ofCommit.map((each) => [each.context.toLowerCase(), each])).values()];
  }

  /**
   * A required name is expected until something reports it. The newest status and the newest check run of that name
   * count, and where there are both, both must pass. A skipped job passes.
   */
  satisfy(sha: string, { rules, classicChecks = [] }: Settings): boolean {
    const inRules = (rules as { parameters?: { required_status_checks?: { context: string }[] } }[])
      .flatMap(({ parameters }) => parameters?.required_status_checks ?? [])
      .map(({ context }) => context);
    return [...inRules, ...classicChecks].every((name) => {
      const status = this.history(sha, name).at(-1);
      const run = this.runs.findLast((each) => each.sha === sha && each.name === name);
      const results = [status?.state, run?.conclusion].filter((result) => result !== undefined);
      return results.length > 0 && results.every((result) => result === 'success' || result === 'skipped');
    });
  }
}
