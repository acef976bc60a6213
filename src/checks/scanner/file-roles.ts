import { isProse, isTest } from '../../plan/risk.js';

const SAMPLE_FOLDER = /(?:^|\/)(?:examples?|samples?|demos?|playground)\//i;
const TRANSLATION =
  /\.(?:pot?|xlf|xliff|arb|strings|resx|ftl)$|(?:^|\/)(?:locales?|i18n|l10n|lang|translations?|values-[\w-]+)\/.*\.(?:json|ya?ml|toml|xml|properties)$/i;
const PROGRAM =
  /\.(?:[cm]?[jt]sx?|py[ix]?|rb|rake|php|go|rs|java|kts?|scala|groovy|gradle|cs|fs|vb|swift|mm?|dart|[ch](?:c|pp|xx)?|ino|lua|p[lm]|r|jl|exs?|erl|hs|ml|zig|nim|gd|sol|tf|hcl|bicep|sql)$|(?:^|\/)Jenkinsfile$/i;
const SETTINGS =
  /\.(?:ya?ml|properties|ini|c(?:fg|nf|onf|onfig)|xcconfig|env|(?:ba|z|k)?sh|bat|cmd|service|nmconnection|mk)(?:\.\w+)?$|(?:^|\/)(?:\.\w+rc|\.env[\w.-]*|Dockerfile[\w.-]*|Makefile|Procfile|crontab|credentials|config)$/i;

/** Where a key or password is most likely made for the purpose. */
export function isFixture(path: string): boolean {
  return isTest(path) || SAMPLE_FOLDER.test(path);
}

export function isTranslation(path: string): boolean {
  return TRANSLATION.test(path);
}

/** Text for people, which nothing runs. */
export function isInert(path: string): boolean {
  return isProse(path) || isTranslation(path);
}

/** A word without quotes is a name here. */
export function isProgram(path: string): boolean {
  return PROGRAM.test(path);
}

/** A word without quotes is a value here. */
export function isSettings(path: string): boolean {
  return SETTINGS.test(path) && !isProgram(path) && !isInert(path);
}
