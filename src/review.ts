import { preloadProvider } from './models/open-model.js';
import { runAgents } from './run/agents.js';
import { openTestRunner, runEvidence, runScanner } from './run/checks.js';
import { conclude, isPosting } from './run/conclusion.js';
import { openDossier } from './run/prepare.js';
import { writeSarif } from './run/output.js';
import { cleanUpAfter } from './publish/follow-up.js';
import { outcomeOf } from './report/build.js';
import { Recollection } from './state/restore.js';
import { settleRemit } from './state/model-work.js';
import type { ReviewRequest } from './run/request.js';
import { LIVE_SERVICES, type Services } from './run/services.js';
import { Session } from './run/session.js';
import { openSubject, type Subject } from './run/source.js';
import type { Report } from './report/report.js';

async function reviewSubject(session: Session, subject: Subject): Promise<Report> {
  const { pull, narrative } = subject;
  const dossier = await openDossier(session, subject);

  const past = pull && new Recollection(pull, dossier);
  await past?.start();
  await past?.obey();
  const remit = pull && past ? await settleRemit(dossier, pull, past, session.request.trigger) : 'everything';
  if (pull && isPosting(session) && remit === 'everything' && dossier.ledger.unread().length > 0) {
    await pull.publisher.setStatus?.(pull.pinned.head, 'pending', 'The review is running.');
  }

  const runTests = await openTestRunner(session, dossier, pull !== undefined);
  const leads = await runScanner(session, dossier);
  await Promise.all([
    runEvidence(session, dossier, runTests),
    runAgents(session, dossier, { remit, narrative, leads, runTests }),
  ]);
  session.context.signal.throwIfAborted();

  const report = pull && past ? await conclude(session, dossier, pull, past) : outcomeOf(session, dossier).report;
  await writeSarif(session.options.sarifOutput, report);
  return report;
}

/** The pipeline: read, plan, recall, check and review, decide, publish. Every failure is a ReviewError. */
export async function review(request: ReviewRequest, services: Services = LIVE_SERVICES): Promise<Report> {
  const session = new Session(request, services);
  let subject: Subject | undefined;
  try {
    session.report('reading');
    const opening = openSubject(session);
    preloadProvider(session.options.provider);
    subject = await opening;
    return await reviewSubject(session, subject);
  } catch (error) {
    const failure = session.failure(error);
    if (subject?.pull && isPosting(session)) await cleanUpAfter(failure, subject.pull);
    throw failure;
  } finally {
    await session.close();
  }
}
