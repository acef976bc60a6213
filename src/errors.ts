export type ErrorCode = 'options' | 'input' | 'too-large' | 'git' | 'forge' | 'head-moved' | 'aborted' | 'internal';

/** A failure that ends a run. Its message is one line that names the cause and the remedy. */
export class ReviewError extends Error {
  override readonly name: string = 'ReviewError';
  /** 0 where `enforce: false` forgives the failure. */
  exitCode: 0 | 2 = 2;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
