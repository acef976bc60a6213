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
