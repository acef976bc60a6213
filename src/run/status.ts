import type { ReviewError } from '../errors.js';
import type { Forge } from '../forges/forge.js';
import { governed } from '../forges/governed.js';
import { isRefusal, type Status, writeStatus } from '../publish/status.js';
import { openForge } from './pull-request.js';
import type { Session } from './session.js';
import { addressIn } from './source.js';
import { isRevoking, mayPost, mayRevoke } from './trusted-config.js';

// For a run that has a commit, but no pull request in sight.

const QUEUED: Status = { state: 'passed', description: 'Each pull request in the queue has passed its own review.' };

async function openPublisher(session: Session): Promise<Forge | undefined> {
  const address = addressIn(session.request, session.env);
  if (!address || !isRevoking(session)) return undefined;
  return governed(await openForge(session, address), session.run.root.delegate('publisher'));
}

/** A merge queue waits for the status on a commit of its own. */
export async function passQueuedCommit(session: Session, commit: string): Promise<void> {
  try {
    const forge = await openPublisher(session);
    if (forge && (await mayPost(session))) await writeStatus(forge, commit, QUEUED, session.waiting);
  } catch (error) {
    if (!isRefusal(error, 'forbidden')) throw session.failure(error);
  }
}

/** After a failure that came before the pull request was seen. A green on its head may be from another base. */
export async function revokeGreen(session: Session, failure: ReviewError): Promise<void> {
  const { head, comment, manual } = session.request.trigger ?? {};
  if (!head || comment || manual || failure.exitCode === 0 || ['head-moved', 'aborted'].includes(failure.code)) return;
  const forge = await openPublisher(session);
  if (!forge || (await forge.status(head)) !== 'passed' || !(await mayRevoke(session))) return;
  await writeStatus(forge, head, { state: 'failed', description: failure.message }, session.waiting);
}
