import { describe, expect, test } from '@jest/globals';
import { renderReview, renderSummary } from '../../src/report/markdown/review.js';
import {
  cleanReport,
  incompleteReport,
  sampleFile,
  sampleIssue,
  sampleReport,
  sampleTarget,
} from '../support/sample-report.js';

const WAIVE = '`/ai-review waive 3fa91c07 <reason>`';
const ACCEPT = '`/ai-review accept 9f3c2a17be04 <reason>`';

function review(report, { target = sampleTarget(), inline = [] as string[], limit = 65_000 } = {}) {
  return renderReview(report, target, { inline: new Set(inline), limit });
}

function headings(markdown) {
  return markdown.match(/(?<=^#+ |<summary>)[^<\n]+/gm);
}

test('the verdict leads, blockers come first with linked places, and the cost closes', () => {
  const text = review(sampleReport());
  expect(text).toMatch(
    /^## ❌ Changes requested\n\n\*\*2 findings block the merge.\*\* Fix what blocks, then push again.\n\nAdds/,
  );
  expect(headings(text)).toEqual(['❌ Changes requested', 'Blocking (2)', 'Not blocking (1)', 'Skipped (1 file)']);
  expect(text).toMatch(/High.*pays the refund twice.*\[`src\/refunds\/gateway.ts:18-19`\]\(https:.*#L18\).*`b27e5d10`/);
  expect(text).toMatch(
    /`9f3c2a17be04` · `claude-sonnet-5-6` · 5 of 6 files read \(1 reused\) · score 4\/10 · 31,480 tokens · \$0.09<\/sub>$/,
  );
});

test('only a finding without an inline comment is explained', () => {
  const text = review(sampleReport(), { inline: ['3fa91c07'] });
  expect(text).toContain('Any customer can refund any order');
  expect(text).not.toContain('who owns it');
  expect(text).toMatch(/idempotency key.*Make the key once.*```diff.*\+ {2}const key/s);
});

test('every status and everything unread has its own section', () => {
  const text = review(incompleteReport());
  expect(headings(text)).toEqual([
    '⚠️ Review incomplete',
    'Not verified (1)',
    'Questions (1)',
    'Not placed (1)',
    'Waived (1)',
    'Why the review is incomplete',
    'Why a person should look',
    'Not reviewed (2 files)',
    'Skipped (1 file)',
    'Notes',
    'Walkthrough',
    'Done well',
  ]);
  expect(text).toContain('Waived by `maintainer`: The proxy limits it.');
  expect(text).toContain('The model was overloaded (2 files)\n\n- `src/refunds/gateway.ts`\n- `src/refunds/ledger.ts`');
});

test.each([
  ['blocked', sampleReport(), [WAIVE]],
  ['incomplete', incompleteReport(), [ACCEPT]],
  ['blocked and unread', sampleReport({ files: [sampleFile('a', 'not-reviewed')] }), [WAIVE, ACCEPT]],
  ['green with accepted files', { ...incompleteReport(), verdict: 'comment' }, []],
  ['clean', cleanReport(), []],
  ['trial', sampleReport({ enforced: false }), []],
])('a %s review prints the commands that would turn it green', (_name, report, commands) => {
  expect(review(report).match(/`\/ai-review[^`]*`/g) ?? []).toEqual(commands);
  expect(review(report, { target: sampleTarget({ commands: false }) })).not.toContain('/ai-review');
});

test('a trial says what the verdict would have been', () => {
  expect(review(sampleReport({ enforced: false }))).toMatch(
    /^## 🧪 Trial review\n\n.*would have been: Changes requested/,
  );
});

test('the summary explains every finding and shows the agent tree with its costs', () => {
  expect(renderSummary(incompleteReport(), sampleTarget()).match(/who owns it/g)).toHaveLength(4);
  expect(renderSummary(sampleReport(), sampleTarget())).toMatch(
    /\nreview +1 +0 +\$0.00 +\$0.09\n├─ finder +2 +2 +\$0.05 +\$0.05\n└─ verifier /,
  );
});

describe('when space runs out', () => {
  function large(blockers, lesser, files = 0) {
    return sampleReport({
      issues: Array.from({ length: blockers + lesser }, (_, index) =>
        sampleIssue(index < blockers ? { title: 'Blocker 誤り' } : { title: 'Lesser', blocking: false }),
      ),
      files: Array.from({ length: files }, (_, index) =>
        sampleFile(`src/${index}.ts`, 'not-reviewed', `cap ${index % 4}`),
      ),
      problems: files > 0 ? ['The cap was reached.'] : [],
    });
  }
  const count = (text, word) => text.split(word).length - 1;

  test('detail goes before any title, and a fence is never cut', () => {
    const text = review(large(10, 20), { limit: 10_000 });
    const explained = count(text, 'who owns it');
    expect([count(text, 'Blocker'), count(text, 'Lesser')]).toEqual([10, 20]);
    expect(explained).toBeGreaterThan(0);
    expect(text.lastIndexOf('who owns it')).toBeLessThan(text.indexOf('Not blocking'));
    expect(count(text, '```')).toBe(explained * 2);
    expect(text).toContain(`Left out for lack of space: ${30 - explained} explanations. The job summary has them.`);
  });

  test('lesser findings go before blockers', () => {
    const text = review(large(30, 100), { limit: 10_000 });
    expect(count(text, 'Blocker')).toBe(30);
    expect(text).toContain(`${100 - count(text, 'Lesser')} findings, 130 explanations`);
  });

  test.each([10_000, 10_101, 31_000, 65_536])('%i characters hold the counts, the cause and the ways out', (limit) => {
    const text = review(large(1000, 1000, 10_000), { limit });
    expect(text.length).toBeLessThanOrEqual(limit);
    expect(text.length).toBeGreaterThan(limit - 600);
    for (const part of ['Blocking (1,000)', 'Not reviewed (10,000 files)', 'The cap was reached.', WAIVE, ACCEPT]) {
      expect(text).toContain(part);
    }
  });

  test('the longest texts still leave room for a blocker', () => {
    const long = '<'.repeat(100_000);
    const issues = [sampleIssue(), ...incompleteReport().issues];
    const texts = { headline: long, recommendation: long, summary: long, model: long, problems: Array(9).fill(long) };
    const text = review({ ...incompleteReport(), ...texts, issues }, { limit: 10_000 });
    expect(text.length).toBeLessThanOrEqual(10_000);
    expect(text).toContain('Any customer can refund any order');
  });

  test('a review names some files of each reason, and the summary names all', () => {
    const report = large(0, 0, 10_000);
    expect(count(review(report), '.ts`')).toBe(40);
    expect(review(report)).toContain('and 2,490 more files');
    expect(count(renderSummary(report, sampleTarget()), '.ts`')).toBe(10_000);
  });

  test('the summary stays under 1 MiB in bytes, with every title', () => {
    const report = large(1000, 1000, 10_000);
    for (const issue of report.issues) issue.message = '誤'.repeat(2000);
    const text = renderSummary(report, sampleTarget());
    expect(Buffer.byteLength(text)).toBeLessThan(1024 * 1024);
    expect(count(text, 'Blocker') + count(text, 'Lesser')).toBe(2000);
    expect(text).toContain('The JSON report has them.');
  });
});
