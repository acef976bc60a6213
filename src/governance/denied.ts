import { ReviewError } from '../errors.js';

export type DenialReason = 'budget' | 'expired' | 'scope' | 'cycle' | 'depth';

/** The gate refused a call or a delegation, and nothing ran. */
export class Denied extends ReviewError {
  override readonly name = 'Denied';

  constructor(
    readonly reason: DenialReason,
    message: string,
  ) {
    super(reason === 'budget' || reason === 'expired' ? 'aborted' : 'internal', message);
  }
}
