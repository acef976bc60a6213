import { ReviewError } from '../errors.js';
import { headMoved, WriteRefused } from '../forges/forge.js';
import { withdrawal } from './reconcile.js';
import type { Report } from '../report/report.js';
import type { PullRequestView } from '../state/pull-request.js';

type Workflow = { file: string; runId: number };

const CANNOT_RERUN =
  "The verdict has changed, but this job may not re-run the pull request's check. Re-run it by hand, or edit the title to start a new run. With `actions: write` this is automatic for 30 days after a push.";

async function checkHead({ publisher, pinned }: PullRequestView): Promise<void> {
  if ((await publisher.head()) !== pinned.head) throw headMoved();
}

/** Returns what people must be told, if anything. */
async function rerunCheck(
  workflow: Workflow | undefined,
  pull: PullRequestView,
  report: Report,
  changed: boolean,
): Promise<string[]> {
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
  pull: PullRequestView,
  report: Report,
  { replies, workflow }: { replies: string[]; workflow: Workflow | undefined },
): Promise<Report> {
  const changed = !pull.triedBefore || pull.previous?.told.passed !== (report.exitCode === 0);
  if (report.readOnly) return report;
  const said = [...new Set([...replies, ...(await rerunCheck(workflow, pull, report, changed))])];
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
  const { publisher, pinned, ours } = pull;
  const { commit, baseRef } = ours.latest?.stored ?? {};
  const stale = commit === pinned.head && baseRef === pinned.baseRef ? [] : ours.stances;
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
