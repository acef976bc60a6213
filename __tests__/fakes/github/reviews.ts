import type { ReviewEvent } from '../../../src/forges/forge.js';
import { locate, type ChangedFile } from './history.js';
import { checkLength, Rejection, STATE_OF_EVENT, type Site, type StoredReview } from './state.js';

interface DraftComment {
  path: string;
  body: string;
  line?: number;
  side?: string;
  start_line?: number;
  start_side?: string;
}

export interface ReviewRequest {
  commit_id?: string;
  event?: ReviewEvent;
  body?: string;
  comments?: DraftComment[];
}

/** Posts a review whole, or refuses it whole in GitHub's words. */
export function createReview(site: Site, request: ReviewRequest): StoredReview {
  const { state, account, history } = site;
  const { event, body = '', comments = [], commit_id: commit = state.pull.head } = request;
  if (state.reviews.some((review) => review.author === account && review.state === 'PENDING')) {
    refuse('User can only have one pending review per pull request');
  }
  if (!state.heads.has(commit)) refuse('The commitOID is not part of the pull request');
  if (event && event !== 'COMMENT' && state.pull.author === account) {
    refuse(`Review Can not ${event === 'APPROVE' ? 'approve' : 'request changes on'} your own pull request`);
  }
  if (event === 'APPROVE' && site.approvalsRefused) refuse('GitHub Actions is not permitted to approve pull requests.');
  if (event && event !== 'APPROVE' && !body) {
    site.violations.push(`A ${event} review needs a body`);
    refuse('');
  }
  for (const text of [body, ...comments.map((comment) => comment.body)]) checkLength(text);
  if (comments.length > 0) {
    const files = history.files(state.pull.baseRef, commit);
    for (const comment of comments) checkAnchor(site, files, comment);
  }

  const review = state.addReview(account, event ? STATE_OF_EVENT[event] : 'PENDING', body, commit);
  for (const { path, side, line, start_line, body } of comments) {
    const anchor = { path, line: start_line ?? line!, endLine: line! };
    state.addThread(review, { ...anchor, side: side === 'LEFT' ? 'base' : 'head' }, body);
  }
  state.notifications++;
  return review;
}

function checkAnchor(site: Site, files: ChangedFile[], comment: DraftComment): void {
  const { path, line, side = 'RIGHT', start_line, start_side } = comment;
  const sides = start_line === undefined ? [side] : [side, start_side];
  if (!line || !comment.body || sides.some((each) => each !== 'LEFT' && each !== 'RIGHT')) {
    site.violations.push(`Malformed inline comment: ${JSON.stringify(comment)}`);
    refuse('Malformed inline comment');
  }
  const file = files.find(({ filename }) => filename === path) ?? refuse('Path could not be resolved');
  const end = locate(file.patch ?? '', side, line) ?? refuse('Line could not be resolved');
  if (start_line === undefined) return;
  const start = locate(file.patch!, start_side!, start_line);
  if (!start || start.row >= end.row) refuse('Start position could not be resolved');
  // github.com has dropped this rule, but an Enterprise Server may still have it.
  if (start.hunk !== end.hunk) refuse('start line must be part of the same hunk as the line');
}

function refuse(reason: string): never {
  throw new Rejection(422, reason);
}
