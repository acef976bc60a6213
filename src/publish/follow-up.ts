import { ReviewError } from '../errors.js';
import { WriteRefused } from '../forges/forge.js';
import { withdrawal } from './reconcile.js';
import type { Report } from '../report/report.js';
import { headMoved, type PullRequestView } from '../run/pull-request.js';
import type { Session } from '../run/session.js';

const CANNOT_RERUN =
  "The verdict has changed, but this job may not re-run the pull request's check. Re-run it by hand, or edit the title to start a new run. With `actions: write` this is automatic for 30 days after a push.";

async function checkHead({ publisher, pinned }: PullRequestView): Promise<void> {
  if ((await publisher.head()) !== pinned.head) throw headMoved();
}

/** Returns what people must be told, if anything. */
async function rerunCheck(
  session: Session,
  pull: PullRequestView,
  report: Report,
  changed: boolean,
): Promise<string[]> {
  const workflow = session.request.trigger?.workflow;
  if (!workflow || !pull.publisher.rerunCheck) return [];
  await checkHead(pull);
  try {
    await pull.publisher.rerunCheck(pull.pinned.head, report.exitCode === 0, workflow);
    return [];
  } catch (error) {
    if (error instanceof WriteRefused && error.refusal === 'forbidden') return changed ? [CANNOT_RERUN] : [];
    throw error;
  }
}

/** After a command: brings the pull request's own check in line, and answers what could not be done. */
export async function followUp(
  session: Session,
  pull: PullRequestView,
  report: Report,
  { replies, changed }: { replies: string[]; changed: boolean },
): Promise<Report> {
  if (report.readOnly) return report;
  const said = [...new Set([...replies, ...(await rerunCheck(session, pull, report, changed))])];
  if (said.length === 0) return report;
  await checkHead(pull);
  await pull.publisher.write({ kind: 'comment', body: said.join('\n\n') }).catch((error: unknown) => {
    if (!(error instanceof WriteRefused)) throw error;
  });
  return { ...report, notes: [...report.notes, ...said] };
}

/** A run that failed vouches for nothing, so an approval of any other commit must go. The failure itself is what counts. */
export async function cleanUpAfter(failure: ReviewError, pull: PullRequestView): Promise<void> {
  if (failure.code === 'head-moved' || failure.code === 'aborted') return;
  const { publisher, pinned, record } = pull;
  const { commit, baseRef } = record.latest?.memory ?? {};
  const stale = commit === pinned.head && baseRef === pinned.baseRef ? [] : record.stances;
  try {
    await publisher.setStatus?.(pinned.head, failure.exitCode === 0 ? 'passed' : 'failed', failure.message);
    for (const stance of stale.filter(({ event }) => event === 'APPROVE')) {
      await checkHead(pull);
      await publisher.write(withdrawal(stance));
    }
  } catch (error) {
    if (!(error instanceof ReviewError)) throw error;
  }
}
