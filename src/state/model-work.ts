import { parseCommand } from './commands.js';
import type { Piece } from '../plan/pieces.js';
import { uncheckedPieces } from '../findings/lifecycle.js';
import { isBlocking } from '../findings/finding.js';
import type { Dossier } from '../run/prepare.js';
import type { PullRequestView } from '../run/pull-request.js';
import type { Recollection } from './restore.js';
import type { Trigger } from '../run/request.js';

/** How much a run may ask of a model. */
export type Remit = 'everything' | 'verification' | 'nothing';

async function askedForReview({ comment, manual }: Trigger, past: Recollection): Promise<boolean> {
  const verb = comment && !comment.bot ? parseCommand(comment.body)?.verb : undefined;
  const asks = comment !== undefined && (verb === 'review' || verb === 'full');
  return manual === true || past.askedNow || (asks && (await past.isWriter(comment.authorId)));
}

function reasonToSkip({ plan: { options } }: Dossier, { pinned }: PullRequestView): string | undefined {
  if (options.skipDrafts && pinned.draft) return 'a draft (`skip-drafts`)';
  const listed = options.skipAuthors.some(
    (login) => login.replace(/^@/, '').toLowerCase() === pinned.author.toLowerCase(),
  );
  return listed ? 'its author is in `skip-authors`' : undefined;
}

/** Accepting unread code must not keep a blocker's fix from being seen. */
function mayHoldFix({ book, plan }: Dossier, unread: readonly Piece[]): boolean {
  const pieces = new Set(unread);
  return book
    .all()
    .filter((finding) => isBlocking(finding, plan.options.severityThreshold))
    .some((blocker) => uncheckedPieces(blocker, plan).some((piece) => pieces.has(piece)));
}

/** Decides what this run is for, and marks in the dossier what it leaves alone. */
export async function settleRemit(
  dossier: Dossier,
  pull: PullRequestView,
  past: Recollection,
  trigger: Trigger = {},
): Promise<Remit> {
  if (dossier.foreignReports && !past.triedBefore) {
    dossier.concerns.add(
      "The reports of other tools are read only by the pull request's own check, which has not posted.",
    );
  }
  if (await askedForReview(trigger, past)) return 'everything';
  const { ledger } = dossier;
  const unread = ledger.unread();
  const skipped = past.asked || (past.triedBefore && unread.length === 0) ? undefined : reasonToSkip(dossier, pull);
  if (skipped) {
    dossier.skipped = skipped;
    ledger.record(unread, 'skipped', skipped);
    return 'nothing';
  }
  // Anyone can comment, so a comment spends nothing. But where its run is the head's own check, it may have displaced
  // the run for a push, and then does that run's work.
  const standsIn = trigger.head !== undefined && !past.triedBefore;
  const onlyComment = trigger.comment !== undefined && !standsIn;
  const accepted = dossier.acceptance !== undefined && past.triedBefore && !mayHoldFix(dossier, unread);
  if (!onlyComment && !accepted) return 'everything';
  const reason = past.triedBefore ? past.previous?.problem : undefined;
  ledger.record(
    unread,
    'not-reviewed',
    reason ?? 'No model has read this yet. Comment `/ai-review` to start a review.',
  );
  if (reason && dossier.book.all().some(({ standing }) => standing !== 'confirmed')) dossier.problems.add(reason);
  return onlyComment ? 'nothing' : 'verification';
}
