const TEST_FOLDER =
  /(?:^|\/)(?:\w+[_-])?_{0,2}(?:tests?|testing|testdata|specs?|fixtures?|mocks?|snapshots?|e2e|testsuite)_{0,2}(?:[_-]\w+)?\//i;
/** Such as `httptest/`, but not `latest/`. */
const TEST_PACKAGE = /(?<!\b(?:la|con|at|pro|grea|fas|shor))tests?\//i;
const TEST_NAME = /(?:^|[/._-])(?:tests?|spec|fixtures?|conftest)[._-][^/]*$|[a-z]Tests?\.\w+$/;
const SAMPLE_FOLDER = /(?:^|\/)(?:examples?|samples?|demos?|playground)\//i;
const PROSE = /\.(?:md|markdown|rst|adoc|txt|rdoc)$|(?:^|\/)(?:README|CHANGELOG|CHANGES|AUTHORS|LICENSE|NEWS)$/i;
const BUILD_TEXT = /(?:^|\/)(?:CMakeLists|requirements[\w.-]*|constraints)\.txt$/;
const TRANSLATION =
  /\.(?:pot?|xlf|xliff|arb|strings|resx|ftl)$|(?:^|\/)(?:locales?|i18n|l10n|lang|translations?|values-[\w-]+)\/.*\.(?:json|ya?ml|toml|xml|properties)$/i;

export function isTest(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_PACKAGE.test(path) || TEST_NAME.test(path);
}

/** Where a key or password is most likely made for the purpose. */
export function isFixture(path: string): boolean {
  return isTest(path) || SAMPLE_FOLDER.test(path);
}

/** Text for people, which nothing runs. */
export function isProse(path: string): boolean {
  return (PROSE.test(path) && !BUILD_TEXT.test(path)) || TRANSLATION.test(path);
}
