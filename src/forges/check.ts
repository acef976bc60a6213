import { ReviewError } from '../errors.js';

/** What one check saw. `unchecked` says why it could see nothing, and is never a pass. */
export type Result = { state: 'ok' | 'unchecked'; detail: string } | { state: 'problem'; detail: string; fix?: string };

export type Check = Result & { name: string };

export function ok(detail: string): Result {
  return { state: 'ok', detail };
}

export function unchecked(detail: string): Result {
  return { state: 'unchecked', detail };
}

/** Without `fix` for an error's message, which names its own remedy. */
export function problem(detail: string, fix?: string): Result {
  return { state: 'problem', detail, fix };
}

/** Our own errors name a cause and a remedy, which is what a problem is. */
export async function orError<T>(work: Promise<T>): Promise<T | ReviewError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ReviewError && error.code !== 'aborted') return error;
    throw error;
  }
}
