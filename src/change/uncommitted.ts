import type { Context } from './change.js';
import { findCheckout } from './checkout.js';
import { whenNoRepository } from './disk-tree.js';
import { openLocalChange } from './local-change.js';
import { plural } from '../text/phrases.js';

interface Branch {
  root: string;
  baseBranch?: string;
}

export interface UncommittedWork {
  /** What the user must be told. */
  notice: string;
  /** Whether the work is reviewed in place of the branch. */
  isReviewed: boolean;
}

async function isEmpty(branch: Branch, context: Context): Promise<boolean> {
  const change = await openLocalChange({ ...branch, target: 'branch' }, context);
  await change.close();
  return change.files.length === 0 && change.tooLarge === undefined;
}

async function weigh(branch: Branch, context: Context): Promise<UncommittedWork | undefined> {
  const { git } = await findCheckout(branch.root, context);
  const flags = ['--porcelain=v2', '--branch', '--no-ahead-behind', '--untracked-files=all'];
  const lines = (await git.text(['status', ...flags], { env: { GIT_OPTIONAL_LOCKS: '0' } })).split('\n');
  const count = lines.filter((line) => /^[^#]/.test(line)).length;
  if (count === 0) return undefined;
  const work = `the uncommitted work in ${plural(count, 'file')}`;
  if (lines.includes('# branch.oid (initial)') || (await isEmpty(branch, context))) {
    return { notice: `This branch changes nothing yet, so the review reads ${work}.`, isReviewed: true };
  }
  return { notice: `The review reads the branch's commits, and not ${work}.`, isReviewed: false };
}

/** What a review of the current branch does about uncommitted work. A failure is left for the review to report. */
export function weighUncommitted(branch: Branch, context: Context): Promise<UncommittedWork | undefined> {
  return weigh(branch, context).catch(whenNoRepository(() => undefined));
}
