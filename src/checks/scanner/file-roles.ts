import { isProse, isTest } from '../../plan/risk.js';

const SAMPLE_FOLDER = /(?:^|\/)(?:examples?|samples?|demos?|playground)\//i;
const TRANSLATION =
  /\.(?:pot?|xlf|xliff|arb|strings|resx|ftl)$|(?:^|\/)(?:locales?|i18n|l10n|lang|translations?|values-[\w-]+)\/.*\.(?:json|ya?ml|toml|xml|properties)$/i;

/** Where a key or password is most likely made for the purpose. */
export function isFixture(path: string): boolean {
  return isTest(path) || SAMPLE_FOLDER.test(path);
}

/** Text for people, which nothing runs. */
export function isInert(path: string): boolean {
  return isProse(path) || TRANSLATION.test(path);
}
