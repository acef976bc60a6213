import { plural } from '../text/phrases.js';
import type { OpenChange } from './change.js';

export const MOST_FILES = 10_000;
export const MOST_DIFF_BYTES = 100 * 2 ** 20;
/** Of a pull request, that one run scans for secrets. */
export const MOST_COMMITS = 1000;
/** The largest file that a tree reads. */
export const MOST_FILE_BYTES = 4 * 2 ** 20;
export const MOST_MATCHES = 2000;
export const LONGEST_MATCH = 400;

export type Diff = Pick<OpenChange, 'files' | 'tooLarge'>;

export function pastLimit(limit: 'files' | 'bytes'): Diff {
  const most = limit === 'files' ? plural(MOST_FILES, 'file') : `${MOST_DIFF_BYTES / 2 ** 20} MB of diff`;
  return { files: [], tooLarge: `The change has more than ${most}. Split it into smaller changes.` };
}
