import type { Narrative } from '../agents/finder-prompt.js';
import type { OpenChange } from '../change/change.js';
import { ReviewError } from '../errors.js';
import { addressOf, parsePlatform, parsePullRequestUrl } from '../forges/address.js';
import type { PullRequestAddress } from '../forges/forge.js';
import type { Environment } from '../options/table.js';
import { openPullRequest, type PullRequestView } from './pull-request.js';
import type { ReviewTarget } from './request.js';
import type { Session } from './session.js';

/** What is under review. */
export interface Subject {
  opening: Promise<OpenChange>;
  narrative: Narrative;
  pull?: PullRequestView;
}

/** The pull request that a target names, if it names one. */
export function addressIn(target: ReviewTarget, env: Environment): PullRequestAddress | undefined {
  const { prUrl, prNumber, platform, owner, repo } = target;
  if (platform !== undefined) parsePlatform(platform);
  if (prUrl !== undefined) return parsePullRequestUrl(prUrl, env);
  if (platform === undefined && owner === undefined && repo === undefined) return undefined;
  if (prNumber === undefined)
    throw new ReviewError('options', 'No pull request is named. Give its number, or its URL.');
  return addressOf({ platform, owner, repo, number: prNumber }, env);
}

function checkOneSource({ uncommitted, staged, diff, files, post }: ReviewTarget, onForge: boolean): void {
  const sources = Object.entries({
    'a pull request': onForge,
    'uncommitted work': uncommitted,
    'staged work': staged,
    'a diff': diff !== undefined,
    files,
  }).flatMap(([name, chosen]) => (chosen ? name : []));
  if (sources.length > 1)
    throw new ReviewError('options', `One review reads one thing. Choose ${sources.join(' or ')}.`);
  if (post && !onForge) throw new ReviewError('options', 'There is no pull request to post to. Give its URL.');
}

async function openLocal({ request, root, context }: Session): Promise<OpenChange & Partial<Narrative>> {
  const { diff, files, baseBranch, headRef } = request;
  if (diff !== undefined || files) {
    const { changeFromDiff, changeFromFiles } = await import('../change/text-change.js');
    return files ? changeFromFiles(files, root, context) : changeFromDiff(diff ?? '', root, context);
  }
  const { openLocalChange } = await import('../change/local-change.js');
  const target = request.staged ? 'staged' : request.uncommitted ? 'uncommitted' : 'branch';
  return openLocalChange({ root, baseBranch, headRef, target }, context);
}

export async function openSubject(session: Session): Promise<Subject> {
  const { request, env } = session;
  const address = addressIn(request, env);
  checkOneSource(request, address !== undefined);
  const narrativeOver = (found: Partial<Narrative>): Narrative => ({
    title: request.prTitle ?? found.title ?? '',
    author: request.prAuthor ?? found.author ?? '',
    body: [request.context, request.prBody ?? found.body].filter(Boolean).join('\n\n'),
  });
  if (address) {
    const { pull, opening } = await openPullRequest(session, address);
    return { pull, opening, narrative: narrativeOver(pull.pinned) };
  }
  const opening = session.own(openLocal(session));
  return { opening, narrative: narrativeOver(await opening) };
}
