import { ReviewError } from '../../errors.js';
import { retryAfterMs } from '../../network/retry.js';
import { WriteRefused } from '../forge.js';
import type { Setback } from '../patience.js';

/** What a request is for, in the words of its error message. */
export interface Purpose {
  /** Completes "Cannot …". */
  action: string;
  /** As a workflow's `permissions` block spells it. */
  permission: string;
}

/** A request that GitHub turned down, or that got no usable answer, in which case `status` is absent. */
export class GitHubFailure extends ReviewError {
  constructor(
    readonly status: number | undefined,
    readonly detail: string,
    purpose: Purpose,
    private readonly headers: Record<string, string | number | undefined> = {},
  ) {
    const cause = status === undefined ? `no usable answer from GitHub (${detail})` : `GitHub answered "${detail}"`;
    super('forge', `Cannot ${purpose.action}: ${cause}. ${remedy(status, purpose.permission)}`);
  }

  get denied(): boolean {
    // GitHub answers 404 for what a token may not see.
    return this.status === 403 || this.status === 404;
  }

  get passing(): boolean {
    return isPassing(this.status);
  }

  setback(kind: 'read' | 'write'): Setback {
    const after = retryAfterMs({ get: (name) => this.headers[name]?.toString() ?? null });
    const { 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset': reset } = this.headers;
    const spent = remaining === '0';
    const limited = after !== undefined || spent || /rate limit|abuse detection/i.test(this.detail);
    if (this.status === 429 || (this.status === 403 && limited)) {
      const untilReset = Number(reset) * 1000 - Date.now();
      return { kind: 'rate-limit', waitMs: after ?? (spent && !Number.isNaN(untilReset) ? untilReset : undefined) };
    }
    return { kind: kind === 'read' && this.passing ? 'passing' : 'final' };
  }
}

/** The refusal that a failed write amounts to, or else the error itself. */
export function asRefusal(error: unknown): unknown {
  if (!(error instanceof GitHubFailure)) return error;
  if (error.denied) return new WriteRefused('forbidden', error.message);
  return error.passing ? new WriteRefused('unknown-outcome', error.message) : error;
}

function isPassing(status: number | undefined): boolean {
  return status === undefined || status === 408 || status >= 500;
}

function remedy(status: number | undefined, permission: string): string {
  if (status === 401) return 'Set github-token (or --token) to a token that is valid on this server.';
  if (status === 403) return `Give the token "${permission}".`;
  if (status === 404) return `Check the repository and the number, and use a token that has "${permission}" there.`;
  if (isPassing(status)) return "Check the API's address and GitHub's status, then run the review again.";
  return 'Run the review again, and report this if it persists.';
}
