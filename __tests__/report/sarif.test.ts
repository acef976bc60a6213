import { createRequire } from 'node:module';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { renderSarif } from '../../src/report/sarif.js';
import { sampleIssue, sampleReport } from '../support/sample-report.js';

const ajv = new Ajv({ strict: false, unicodeRegExp: false });
addFormats(ajv);
const valid = ajv.compile(createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));

function render(changes) {
  const log = JSON.parse(renderSarif(sampleReport(changes)));
  valid(log);
  expect(valid.errors).toBeNull();
  expect(valid({ ...log, version: '2' })).toBe(false);
  return log.runs[0];
}

const resultOf = (changes) => render({ issues: [sampleIssue(changes)] }).results[0];

test("a finding's fingerprint is its id, wherever it moves", () => {
  expect(resultOf({ id: 'abc', line: 7, endLine: 8, code: 'first();\nlast();' })).toMatchObject({
    ruleId: 'review/security',
    level: 'error',
    partialFingerprints: { 'aiReviewIssue/v1': 'abc', primaryLocationLineHash: 'abc:1' },
    locations: [{ physicalLocation: { region: { startLine: 7, endLine: 8, startColumn: 1, endColumn: 8 } } }],
  });
});

test('a waived finding is no result, but stays on the record', () => {
  const issue = sampleIssue({ id: 'abc', status: 'waived', waiver: { by: 'alice', reason: 'test data' } });
  expect(render({ issues: [issue] })).toMatchObject({
    tool: { driver: { rules: [] } },
    results: [],
    properties: { waived: [{ id: 'abc', by: 'alice', reason: 'test data' }] },
  });
});

test('a question is no error', () => {
  expect(resultOf({ status: 'uncertain' }).level).toBe('warning');
});

test('each rule is listed once, with the texts that GitHub requires', () => {
  const issues = [{ check: 'secret/github' }, { title: 'One' }, { title: 'Two' }].map((each) => sampleIssue(each));
  const text = { text: expect.stringMatching(/^.{10,1024}$/) };
  expect(render({ issues }).tool.driver.rules).toMatchObject(
    ['review/security', 'secret/github'].map((id) => ({
      id,
      shortDescription: text,
      fullDescription: text,
      help: text,
    })),
  );
});

test.each([
  [{ file: 'a:b/é #1%.ts', side: 'base' }, 'a%3Ab/%C3%A9%20%231%25.ts'],
  [{ file: '', line: null, endLine: null }, '.'],
])('places %j at the start', (changes, uri) => {
  expect(resultOf(changes).locations).toEqual([
    {
      physicalLocation: {
        artifactLocation: { uri, uriBaseId: '%SRCROOT%' },
        region: { startLine: 1, endLine: 1, startColumn: 1, endColumn: 1 },
      },
    },
  ]);
});

test('text stays text', () => {
  expect(resultOf({ title: '{0} [a](b)', message: '\u001B', fix: null }).message.text).toBe(
    '{{0}} [a] (b)\n\n\\u{{1B}}',
  );
});

test('an incomplete review does not look clean', () => {
  expect(render({ verdict: 'approve', issues: [] })).toMatchObject({
    results: [],
    invocations: [{ executionSuccessful: true }],
  });
  expect(render({ verdict: 'incomplete', issues: [], problems: ['No key.'] }).invocations).toEqual([
    { executionSuccessful: false, toolExecutionNotifications: [{ level: 'error', message: { text: 'No key.' } }] },
  ]);
});
