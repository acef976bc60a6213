import { z } from 'zod';
import { ReviewError } from '../../errors.js';
import { retryAfterMs } from '../../network/retry.js';
import { clip } from '../../text/phrases.js';
import { oneLine, printable } from '../../text/printable.js';
import { WriteRefused, type Refusal } from '../forge.js';

export const NO_ANSWER = 0;
/** Bitbucket's own status for work that took too long. */
export const TOOK_TOO_LONG = 555;

/** A call that failed, with the status that it failed with. */
export class CallFailed extends ReviewError {
  constructor(
    readonly status: number,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super('forge', message);
  }

  /** Nothing tells whether the call took effect. */
  get inconclusive(): boolean {
    return this.status === NO_ANSWER || this.status >= 500;
  }
}

const errorBody = z.object({ error: z.object({ message: z.string() }) });

export function failureOf(call: string, response: Response, body: string): CallFailed {
  const reason = errorBody.safeParse(jsonIn(body)).data?.error.message ?? response.statusText;
  return new CallFailed(
    response.status,
    `Bitbucket answered ${call} with ${response.status} (${quoted(reason)}). ${remedyFor(response.status)}`,
    retryAfterMs(response.headers),
  );
}

function remedyFor(status: number): string {
  if (status === 401) return 'Set BB_TOKEN to a live access token, or to email:token for an API token.';
  if (status === 403) return 'Give the token read access to the repository and write access to pull requests.';
  if (status === 404) return 'Check the workspace, repository and number, and that BB_TOKEN may read them.';
  return status >= 500 ? 'Run the review again.' : 'Check that the pull request is still open, and has not moved.';
}

/** Text from outside, fit for an error's one line. */
export function quoted(text: string): string {
  return printable(clip(oneLine(text), 200));
}

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function failedWith(error: unknown, ...statuses: number[]): error is CallFailed {
  return error instanceof CallFailed && statuses.includes(error.status);
}

/** Undefined where the call fails with one of these statuses. */
export async function tolerating<T>(statuses: number[], call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (failedWith(error, ...statuses)) return undefined;
    throw error;
  }
}

export type Meanings = Partial<Record<number, Refusal>>;

/** Reports a failed write in the publisher's terms. `meanings` says what a status means for this write. */
export async function refusable<T>(write: Promise<T>, meanings: Meanings = {}): Promise<T> {
  try {
    return await write;
  } catch (cause) {
    if (!(cause instanceof CallFailed)) throw cause;
    const usual = cause.inconclusive ? 'unknown-outcome' : cause.status === 403 ? 'forbidden' : undefined;
    const refusal = meanings[cause.status] ?? usual;
    throw refusal ? new WriteRefused(refusal, cause.message, { cause }) : cause;
  }
}
