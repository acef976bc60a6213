import type { Context } from '../../change/change.js';
import { type Checkout, findCheckout } from '../../change/checkout.js';
import { ReviewError } from '../../errors.js';

/** For commands to which a diff or a file, which a review would take instead, is no use. */
export function ownCheckout(root: string, context: Context): Promise<Checkout> {
  return findCheckout(root, context).catch((error: unknown) => {
    if (!(error instanceof ReviewError && error.code === 'input')) throw error;
    throw new ReviewError(
      'input',
      `${root} is not in a git checkout. Run this in your repository, or give --repo-root.`,
    );
  });
}
