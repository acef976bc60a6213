import type { ReviewRequest } from '../../run/request.js';
import { LIVE_SERVICES } from '../../run/services.js';
import { type Session, withSession } from '../../run/session.js';

/** Does work that posts nothing under a review's options, cap and clock. Neither result nor failure holds a secret. */
export function inSession<T>(request: ReviewRequest, work: (session: Session) => Promise<T>): Promise<T> {
  return withSession({ ...request, post: false }, LIVE_SERVICES, async (session) => {
    try {
      const result = await work(session);
      request.signal?.throwIfAborted();
      return session.redactor.redactJson(result);
    } catch (error) {
      // The trial mode forgives a review's failure, and this is no review.
      throw Object.assign(session.failure(error), { exitCode: 2 });
    }
  });
}
