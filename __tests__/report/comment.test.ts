import { expect, test } from '@jest/globals';
import { platformNamed } from '../../src/forges/registry.js';
import { renderComment, renderClosedComment } from '../../src/report/markdown/comment.js';
import { sampleIssue, sampleTarget } from '../support/sample-report.js';

function comment(changes, target = sampleTarget(), suggest = true) {
  return renderComment(sampleIssue(changes), target, { suggest });
}

test('a blocker has its grade, title, explanation, fix, rule and way out', () => {
  const text = comment({ rule: 'REVIEW.md' });
  expect(text).toMatch(/^🔴 \*\*Critical\*\* · security · blocker\n\n#### Any customer can refund any order\n/);
  expect(text).toMatch(/who owns it.*\*\*Fix:\*\* Limit.*Rule: `REVIEW.md`.*`\/ai-review waive 3fa91c07 <reason>`/s);
});

test('only a finding that fails the check, on a forge, says how to waive it', () => {
  expect(comment({ blocking: false, status: 'uncertain', severity: 'high' })).toMatch(
    /^[^\n]*a question(?!.*\/ai-review)/s,
  );
  expect(comment({ blocking: false, status: 'uncertain', severity: 'critical' })).toMatch(
    /check fails.*\/ai-review waive/s,
  );
  expect(comment({}, sampleTarget({ commands: false }))).not.toContain('/ai-review');
});

test.each([
  ['keeps its indentation', '\t  a();\r\n', '```suggestion\n\t  a();\n```'],
  ['outgrows its backticks', 'a = "````";', '`````suggestion\na = "````";\n`````'],
  ['deletes the lines when empty', '', '```suggestion\n```'],
])('a suggestion %s', (_name, suggestion, expected) => {
  expect(comment({ suggestion })).toContain(expected);
});

test.each([
  ['off its lines', {}, sampleTarget(), false],
  ['on Bitbucket', {}, sampleTarget({ dialect: platformNamed('bitbucket').dialect }), true],
  ['on removed lines', { side: 'base' }, sampleTarget(), true],
  ['with an unseen character', { suggestion: 'b\u202E' }, sampleTarget(), true],
  ['with a marker', { suggestion: 'b <!-- ai-review' }, sampleTarget(), true],
  ['that is too long to show whole', { suggestion: 'b'.repeat(9000) }, sampleTarget(), true],
])('a suggestion %s is a diff that cannot be applied', (_name, changes, target, suggest) => {
  const text = comment({ code: 'a', suggestion: 'b', ...changes }, target, suggest);
  expect(text).toContain('```diff\n-a\n+b');
  expect(text).not.toContain('```suggestion');
});

test('a comment stays small whatever the finding holds', () => {
  const long = '<a'.repeat(100_000);
  const fields = ['title', 'message', 'fix', 'code', 'suggestion', 'rule', 'check'].map((field) => [field, long]);
  expect(comment({ ...Object.fromEntries(fields), waiver: { by: long, reason: long } }).length).toBeLessThan(17_000);
});

test('a settled comment says how it closed, keeps the finding and offers nothing', () => {
  const issue = sampleIssue({ waiver: { by: 'maintainer', reason: 'Staff only.' } });
  const fixed = renderClosedComment(issue, sampleTarget(), 'fixed');
  expect(fixed).toMatch(/^✅ \*\*Fixed\*\* · Any customer.*<details>.*who owns it/s);
  expect(fixed).not.toMatch(/```suggestion|\/ai-review|Waived/);
  expect(renderClosedComment(issue, sampleTarget(), 'waived')).toContain('Waived by `maintainer`: Staff only.');
});
