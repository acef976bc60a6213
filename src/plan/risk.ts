const PROSE = /\.(md|markdown|rst|adoc)$|(^|\/)(docs?\/.*\.txt|(LICEN[CS]E|NOTICE|AUTHORS|CHANGELOG|README)(\.txt)?)$/i;
const TEST =
  /(^|\/)(tests?|__tests__|spec|testdata|fixtures)\/|[._-](test|spec)s?\.[^/]+$|(^|\/)test_[^/]+$|Tests?\.\w+$/;
const PIPELINE =
  /^\.github\/(workflows|actions)\/|^\.(circleci|buildkite)\/|(^|\/)((action|(azure|bitbucket)-pipelines|\.gitlab-ci|\.travis)\.ya?ml|Jenkinsfile)$/;
const MANIFEST =
  /(^|\/)(package\.json|go\.mod|Cargo\.toml|pyproject\.toml|setup\.(py|cfg)|(requirements|constraints)[^/]*\.(txt|in)|requirements\/[^/]+\.(txt|in)|environment\.ya?ml|Pipfile|Gemfile|Podfile|Package\.swift|pubspec\.yaml|mix\.exs|deno\.jsonc?|pnpm-workspace\.yaml|CMakeLists\.txt|vcpkg\.json|conanfile\.(txt|py)|libs\.versions\.toml|Directory\.Packages\.props|pom\.xml|build\.gradle(\.kts)?|composer\.json|Dockerfile[^/]*|\.npmrc|\.gitmodules|[^/]+\.(csproj|gemspec))$/;
const GUARD =
  /auth(?!ors?\b)|login|passw|session|token|secret|credential|permission|crypt|cipher|jwt|saml|tls|ssl|csrf|cors|security|sanitiz|\bacl\b|rbac/i;
const GUARD_CODE = /authenticat|authoriz|passw(or)?d|crypto|cipher|hashlib|hmac|\bjwt|bearer|csrf|is_?admin|\btls\b/i;

export function isProse(path: string): boolean {
  return PROSE.test(path) && !MANIFEST.test(path);
}

export function isTest(path: string): boolean {
  return TEST.test(path);
}

export function isPipeline(path: string): boolean {
  return PIPELINE.test(path);
}

/** Authentication, cryptography, dependencies and CI, by the file's name or by what its lines say. */
export function isSensitive(path: string, lines: readonly string[] = []): boolean {
  if (isProse(path)) return false;
  return isPipeline(path) || MANIFEST.test(path) || GUARD.test(path) || lines.some((line) => GUARD_CODE.test(line));
}

/** Higher is read first, so that a cap on cost or time leaves the least harmful code unread. */
export function riskOf(path: string): number {
  if (isProse(path)) return 0;
  if (isTest(path)) return 1;
  return isSensitive(path) ? 3 : 2;
}
