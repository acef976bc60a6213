import type { Checkout } from '../../../change/checkout.js';
import { USUAL_BASES } from '../../../change/local-change.js';
import { ReviewError } from '../../../errors.js';
import { oneLine } from '../../../text/printable.js';

/** A commit on the base branch's first-parent line: a merge, a squashed pull request or a direct push. */
export interface MergedChange {
  commit: string;
  parent: string;
  title: string;
}

async function findBranch({ git }: Checkout, given: string | undefined): Promise<{ name: string; tip: string }> {
  const names = given ? [given, `origin/${given}`] : USUAL_BASES;
  for (const name of names) {
    const tip = await git.text(['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`], {
      accept: [1],
    });
    if (tip) return { name, tip };
  }
  throw new ReviewError(
    'input',
    given
      ? `There is no branch or commit "${oneLine(given)}". Check the name, or fetch it.`
      : 'Found no origin/HEAD, main or master to look back on. Name a branch in base-branch.',
  );
}

/** Newest first. A first commit, or the oldest of a shallow clone, has nothing to be compared with. */
export async function lastChanges(
  checkout: Checkout,
  given: string | undefined,
  count: number,
): Promise<{ branch: string; changes: MergedChange[] }> {
  const { name, tip } = await findBranch(checkout, given);
  const flags = ['--first-parent', `--max-count=${count}`, '--encoding=UTF-8', '--format=%x00%H%x00%P%x00%s'];
  const lines = (await checkout.git.text(['rev-list', ...flags, tip, '--'])).split('\n');
  const changes = lines.flatMap((line) => {
    const [, commit = '', parents = '', title = ''] = line.split('\0');
    const [parent] = parents.split(' ');
    return parent ? [{ commit, parent, title }] : [];
  });
  if (changes.length > 0) return { branch: name, changes };
  const remedy = checkout.shallow ? 'Run "git fetch --unshallow".' : 'Merge a change first.';
  throw new ReviewError('input', `${name} has only one commit here, so there is nothing to look back on. ${remedy}`);
}
