import { realpath } from 'node:fs/promises';

/** The path with its symlinks resolved, or as given where it does not exist. */
export function realPathOf(path: string): Promise<string> {
  return realpath(path).catch(() => path);
}
