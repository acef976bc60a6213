import { messageOf, ReviewError } from '../errors.js';
import type { Options } from '../options/table.js';
import type { PullRequestView } from '../state/pull-request.js';
import type { StageResult } from '../verdict/review-state.js';

/** Bitbucket puts braces around a UUID, which YAML would take for a map. */
function asListed(account: string): string {
  return account.replace(/^@|[{}]/g, '').toLowerCase();
}

/** Why the commits are not known to be the author's own, if they are not. */
async function doubtAboutCommits({ reader, pinned }: PullRequestView): Promise<string | undefined> {
  try {
    const commits = await reader.commits();
    if (!commits?.some(({ id }) => id === pinned.head)) return 'the forge did not list all of its commits.';
    const foreign = commits.find(({ authorIds }) => !authorIds.some((id) => pinned.authorIds.includes(id)));
    return foreign && `the forge does not show commit \`${foreign.id.slice(0, 12)}\` to be that account's own.`;
  } catch (error) {
    if (!(error instanceof ReviewError) || error.code === 'aborted') throw error;
    return `its commits could not be listed. ${messageOf(error)}`;
  }
}

/** Why no model is to read the pull request, or a note on why one must although it seems to be listed. */
export async function chooseSkip(
  options: Options,
  pull: PullRequestView,
): Promise<Pick<StageResult, 'skipped' | 'notes'>> {
  const { draft, author, authorIds } = pull.pinned;
  if (options.skipDrafts && draft) return { skipped: 'a draft (`skip-drafts`)' };
  const isListed = (account: string): boolean => options.skipAuthors.map(asListed).includes(asListed(account));
  if (authorIds.some(isListed)) {
    const doubt = await doubtAboutCommits(pull);
    if (!doubt) return { skipped: 'its author is in `skip-authors`' };
    return { notes: [`The change is not skipped, although its author is in \`skip-authors\`: ${doubt}`] };
  }
  const [id] = authorIds;
  if (id === undefined || !isListed(author)) return {};
  const remedy = `If this is the account that you mean, list \`${asListed(id)}\` instead.`;
  return {
    notes: [
      `The change is not skipped: \`skip-authors\` has only its author's display name, which anyone can take. ${remedy}`,
    ],
  };
}
