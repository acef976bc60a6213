import type { Progress } from './request.js';
import { dollars, plural } from '../text/phrases.js';

export function describeProgress({ stage, done, total, cost }: Progress): string {
  if (stage === 'reading') return 'Reading the change';
  if (stage === 'publishing') return `Posting the review · ${dollars(cost)}`;
  return `Reviewing: ${done} of ${plural(total, 'chunk')} read · ${dollars(cost)}`;
}
