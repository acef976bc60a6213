import type { ReviewError } from '../errors.js';
import { headMoved, WriteRefused } from '../forges/forge.js';
import type { Report } from '../report/report.js';
import type { PullRequestView } from '../state/pull-request.js';
import { withdrawal } from './reconcile.js';
import type { CommitStatus } from './status.js';

const RE_RUN_BY_HAND =
  "The result has changed, but the pull request's check will not show that until someone re-runs it by hand.";

async function checkHead({ publisher, pinned }: PullRequestView): Promise<void> {
  if ((await publisher.head()) !== pinned.head) throw headMoved();
}

/** Answers the commands that could not be carried out, or whose effect the status cannot show. */
export async function followUp(
  pull: PullRequestView,
  report: Report,
  { replies, byCommand, status }: { replies: string[]; byCommand: boolean; status: CommitStatus },
): Promise<Report> {
  if (report.readOnly) return report;
  const changed = !pull.triedBefore || pull.previous?.told.passed !== (report.exitCode === 0);
  const unshown = byCommand && changed && status.refusal ? [`${RE_RUN_BY_HAND} ${status.refusal.message}`] : [];
  const said = [...new Set([...replies, ...unshown])];
  if (said.length === 0) return report;
  await checkHead(pull);
  await pull.publisher.write({ kind: 'comment', body: said.join('\n\n') }).catch((error: unknown) => {
    if (!(error instanceof WriteRefused)) throw error;
  });
  return { ...report, notes: [...report.notes, ...said] };
}

/** A run that failed vouches for nothing, so an approval of any other commit must go. */
export async function withdrawStaleApprovals(failure: ReviewError, pull: PullRequestView): Promise<void> {
  const { publisher, ours } = pull;
  if (failure.code === 'head-moved' || failure.code === 'aborted') return;
  if (ours.latest && pull.isOfThisHead(ours.latest.stored)) return;
  for (const stance of ours.stances.filter(({ event }) => event === 'APPROVE')) {
    await checkHead(pull);
    await publisher.write(withdrawal(stance));
  }
}
