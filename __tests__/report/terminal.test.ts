import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import { renderTerminal } from '../../src/report/terminal.js';
import { incompleteReport, sampleIssue, sampleReport } from '../support/sample-report.js';

function plain(report, width = 80) {
  return renderTerminal(report, { colour: false, width });
}

function withIssue(changes) {
  return sampleReport({ issues: [sampleIssue(changes)] });
}

test('a finding has its place, numbered code and suggestion', () => {
  const text = plain(withIssue({ line: 9, endLine: 10, code: 'a\n\tb', suggestion: 'c' }));
  expect(text).toContain('CRITICAL  Any customer can refund any order\n  src/refunds/routes.ts:9-10  security');
  expect(text).toContain('     9 │ - a\n    10 │ -   b\n       │ + c\n');
});

test('a long quote is shortened, and says by how much', () => {
  expect(plain(withIssue({ code: 'a\n'.repeat(20), suggestion: null }))).toContain('53 │ a\n       │ … 8 more lines');
});

test('what was not read comes before the verdict, and the cost last', () => {
  expect(plain(incompleteReport(), 120)).toMatch(
    /Waived by maintainer.*Not reviewed \(2 files\).*src\/refunds\/ledger.ts.*all 5 attempts.*! Review incomplete.*\$0.09\n$/s,
  );
});

test('a trial says what the verdict would have been', () => {
  expect(plain(sampleReport({ enforced: false }), 200)).toMatch(/Trial review\n.*would have been: Changes requested/);
});

test('text wraps by its width on the screen', () => {
  expect(plain(withIssue({ message: '誤'.repeat(30) }), 42)).toContain(`  ${'誤'.repeat(20)}\n  ${'誤'.repeat(10)}\n`);
  const prose = plain(incompleteReport(), 50)
    .split('\n')
    .filter((line) => !line.includes('│'));
  expect(prose.filter((line) => line.length > 50)).toEqual([]);
});

test('wrapping cannot bring a workflow command to the start of a line', () => {
  expect(plain(withIssue({ message: `${'a'.repeat(36)} ::error::b` }), 40)).toContain('\n  : :error::b');
});

test('colour changes nothing but the colour', () => {
  const coloured = renderTerminal(sampleReport(), { colour: true, width: 80 });
  expect(coloured).toContain('\u001B[31m✖ Changes requested');
  expect(stripVTControlCharacters(coloured)).toBe(plain(sampleReport()));
});
