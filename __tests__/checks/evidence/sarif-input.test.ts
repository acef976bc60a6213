import { expect, test } from '@jest/globals';
import { fixture, gather, gatherEdits, SOURCE } from './checkout.js';

const at = (uri, region = { startLine: 3 }, uriBaseId = undefined) => ({
  locations: [{ physicalLocation: { artifactLocation: { uri, uriBaseId }, region } }],
});

function read(results, run = {}, { files = {}, ...rest } = {}) {
  const whole = results?.map((each) => ({ message: { text: 'Bad' }, ...at('src/a b.js'), ...each }));
  const log = JSON.stringify({
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Tool' } }, results: whole, ...run }],
  });
  return gather({ files: { log, ...files }, added: { 'src/a b.js': [3] }, sarifInput: ['log'], ...rest });
}

test("keeps ESLint's and Bandit's unsuppressed results on changed lines", async () => {
  const { claims, notes } = await gather({
    files: { eslint: fixture('eslint.sarif'), bandit: fixture('bandit.sarif') },
    added: { 'src/price rule.js': [3, 6], 'shop/stock.py': [11] },
    sarifInput: ['eslint', 'bandit'],
  });
  expect(claims).toMatchObject([
    { check: 'eslint/no-eval', file: 'src/price rule.js', line: 3, quote: 'line 3', severity: 'high' },
    { check: 'bandit/B602', file: 'shop/stock.py', line: 11, severity: 'high', category: 'security' },
  ]);
  expect(notes).toEqual(['ESLint: 2 results, 1 on changed lines.', 'Bandit: 2 results, 1 on changed lines.']);
});

test('a run that did not finish is an error', async () => {
  const files = { log: fixture('eslint-failed.sarif') };
  await expect(gather({ files, sarifInput: ['log'] })).rejects.toThrow(/ESLint did not finish .*Parsing error/);
  await expect(read(undefined)).rejects.toThrow('Tool did not finish');
});

test.each([
  './src/a%20b.js',
  'src\\a b.js',
  '/app/src/a b.js',
  'file:///D:/a/shop/src/a%20b.js',
  'D:\\a\\src\\a b.js',
  'a b.js',
])('resolves %s', async (uri) =>
  expect((await read([at(uri)])).claims).toMatchObject([{ file: 'src/a b.js', line: 3 }]),
);

test('follows uriBaseId, and refuses to guess between two files', async () => {
  const originalUriBaseIds = { SRC: { uri: 'src/', uriBaseId: 'ROOT' }, ROOT: { uri: 'file:///ci/' } };
  const twin = { unchanged: ['lib/a b.js'] };
  expect((await read([at('a%20b.js', undefined, 'SRC')], { originalUriBaseIds }, twin)).claims).toHaveLength(1);
  expect((await read([at('/ci/lib/a b.js'), at('/ci/node_modules/x/src/a b.js')], {}, twin)).claims).toEqual([]);
  await expect(read([at('a b.js')], {}, twin)).rejects.toThrow('fits src/a b.js and lib/a b.js');
});

test('keeps ranges that touch the change, results on a whole file and rejected suppressions', async () => {
  const { claims } = await read([
    at('src/a b.js', { startLine: 1, endLine: 9 }),
    at('src/a b.js', null),
    { suppressions: [{ status: 'rejected' }] },
    at('src/a b.js', { startLine: 4, endLine: 9 }),
    { kind: 'pass' },
    { baselineState: 'absent' },
  ]);
  expect(claims.map((claim) => claim.line)).toEqual([3, undefined, 3]);
});

test('grades by security-severity, then level, then the rule', async () => {
  const rules = [
    { id: 'sql', properties: { 'security-severity': '9.1' }, messageStrings: { m: { text: 'From {0}' } } },
    { id: 'strict', defaultConfiguration: { level: 'error' } },
  ];
  const { claims } = await read(
    [
      { rule: { index: 0, toolComponent: { index: 0 } }, level: 'note', message: { id: 'm', arguments: ['input'] } },
      { ruleId: 'strict', level: 'note' },
      { ruleId: 'strict' },
      {},
    ],
    { tool: { driver: { name: 'Tool' }, extensions: [{ name: 'pack', rules }] } },
  );
  expect(claims.map((claim) => claim.severity)).toEqual(['critical', 'low', 'high', 'medium']);
  expect(claims[0]).toMatchObject({ check: 'tool/sql', title: 'From input' });
});

test("translates line numbers from a merged checkout to the head's", async () => {
  const results = [{ ruleId: 'old' }, { ruleId: 'new', ...at('src/a b.js', { startLine: 5 }) }];
  const merged = await read(results, {}, { files: { 'src/a b.js': `from\nthe base\n${SOURCE}` } });
  expect(merged.claims).toMatchObject([{ check: 'tool/new', line: 3 }]);
  const base = await read(results, {}, { files: { 'src/a b.js': SOURCE.replace('line 3\n', '') } });
  expect(base.claims).toMatchObject([{ check: 'tool/old', line: 3 }]);
});

test.each([
  ['a word for a score', { properties: { 'security-severity': 'HIGH' } }, 'high'],
  ['a score that is no number', { level: 'note', properties: { 'security-severity': 'null' } }, 'low'],
  ['a result left for review', { kind: 'review', ruleId: 'scored' }, 'info'],
  ['a level that the run overrides by id', { ruleId: 'lowered' }, 'low'],
  ['a level that the run overrides by index', { ruleId: 'raised' }, 'high'],
  ['a result that a baseline has too', { level: 'error', baselineState: 'unchanged' }, 'high'],
  ['a suppression under review', { level: 'error', suppressions: [{ status: 'underReview' }] }, 'high'],
])('grades %s', async (_case, result, severity) => {
  const rules = [
    { id: 'raised' },
    { id: 'lowered', defaultConfiguration: { level: 'error' } },
    { id: 'scored', properties: { 'security-severity': '9.8' } },
  ];
  const ruleConfigurationOverrides = [
    { descriptor: { index: 0 }, configuration: { level: 'error' } },
    { descriptor: { id: 'lowered' }, configuration: { level: 'note' } },
  ];
  const run = { tool: { driver: { name: 'Tool', rules } }, invocations: [{ ruleConfigurationOverrides }] };
  expect((await read([result], run)).claims).toMatchObject([{ severity }]);
});

test("a message keeps the words of CodeQL's links", async () => {
  const { claims } = await read([{ message: { text: 'This depends on a [user-provided value](1).' } }]);
  expect(claims[0].title).toBe('This depends on a user-provided value.');
});

test("a relative path starts at the tool's working folder", async () => {
  const run = { invocations: [{ workingDirectory: { uri: 'file:///ci/src/' } }] };
  expect((await read([at('a%20b.js')], run, { unchanged: ['a b.js'] })).claims).toHaveLength(1);
});

test('a result counts when the change only removes a line from within it', async () => {
  const disks = 'disk "a" {\n  size = 1\n  encrypted = true\n}\ndisk "b" {\n}\n';
  const results = [1, 3, 4].map((startLine) => ({
    ruleId: `from-${startLine}`,
    message: { text: 'Not encrypted' },
    ...at('main.tf', { startLine, endLine: startLine + 2 }),
  }));
  const log = JSON.stringify({ version: '2.1.0', runs: [{ tool: { driver: { name: 'Checkov' } }, results }] });
  const edits = { 'main.tf': [disks, disks.replace('  encrypted = true\n', '')] };
  const { claims } = await gatherEdits(edits, { files: { log }, sarifInput: ['log'] });
  expect(claims).toMatchObject([{ check: 'checkov/from-1', line: 3, quote: '}' }]);
});
