import type { Report } from '../report/report.js';
import type { Dossier } from './prepare.js';
import { outcomeOf } from '../report/build.js';
import { followUp } from '../publish/follow-up.js';
import type { PullRequestView } from './pull-request.js';
import type { Recollection } from '../state/restore.js';
import type { Session } from './session.js';

export function isPosting({ request, options }: Session): boolean {
  return request.post === true && !options.dryRun;
}

/** Decides a pull request's verdict and, unless the run only looks, publishes it. */
export async function conclude(
  session: Session,
  dossier: Dossier,
  pull: PullRequestView,
  past: Recollection,
): Promise<Report> {
  await past.obey({ lastCall: true });
  // The base now holds the commit that was reviewed. Its findings were merged with it, not fixed.
  const merged =
    past.triedBefore &&
    !dossier.tooLarge &&
    dossier.plan.files.size === 0 &&
    past.previous?.change !== dossier.plan.digest;
  if (merged) dossier.notes.add('The pull request is merged, so its review is left as it was.');
  if (merged || !isPosting(session)) return outcomeOf(session, dossier, pull.pinned).report;
  session.report('publishing');
  const { Publisher } = await import('../publish/publisher.js');
  const report = await new Publisher(session, dossier, pull, past).publish();
  const changed = !past.triedBefore || past.previous?.told.passed !== (report.exitCode === 0);
  return followUp(session, pull, report, { replies: past.replies, changed });
}
