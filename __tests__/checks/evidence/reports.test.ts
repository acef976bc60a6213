import { describe, expect, test } from '@jest/globals';
import { fixture, gather } from './checkout.js';

const junit = (xml) => gather({ files: { 'junit.xml': xml }, testReport: ['junit.xml'] });

describe('test-report', () => {
  test("names jest's failed test, without the runner's own frames", async () => {
    const { claims, notes } = await junit(fixture('jest-junit.xml'));
    expect(claims).toMatchObject([{ check: 'test-report', severity: 'high', quote: 'cart halves <b> & "café"' }]);
    expect(claims[0].detail).toMatch(/Received: 4\n.*cart\.test\.js:4:66\)/);
    expect(claims[0].detail).not.toContain('node_modules');
    expect(notes).toEqual(['Tests: 2 ran, 1 failed, 1 skipped.']);
    expect((await junit(fixture('jest-passing-junit.xml'))).claims).toEqual([]);
  });

  test("counts pytest's errors as failures, but not its expected failures", async () => {
    const { claims } = await junit(fixture('pytest-junit.xml'));
    expect(claims.map((claim) => claim.quote)).toEqual([
      'tests.test_stock › test_reserve[1]',
      'tests.test_stock › test_warehouse',
    ]);
    expect(claims[0].detail).toContain('assert 4 == 2\n +  where');
  });

  test('blocks on a failure that only the totals admit', async () => {
    const { claims } = await junit('<testsuites errors="1"><testsuite name="db" errors="1"/></testsuites>');
    expect(claims).toMatchObject([{ quote: 'db' }]);
  });

  test('bounds the claims, whatever order the tests ran in', async () => {
    const cases = Array.from({ length: 500 }, (_, at) => `<testcase name="t${at}"><failure/></testcase>`);
    const { claims } = await junit(`<testsuite>${cases.join('')}</testsuite>`);
    expect(claims).toHaveLength(21);
    expect(claims[20].title).toBe('480 more tests failed');
    expect((await junit(`<testsuite>${cases.reverse().join('')}</testsuite>`)).claims).toEqual(claims);
  });

  test('never cuts a message in the middle of a word, which could be a secret', async () => {
    const { claims } = await junit(
      `<testsuite><testcase><failure>${'x '.repeat(745)}dummy-value-123456</failure></testcase></testsuite>`,
    );
    expect(claims[0].detail).toMatch(/x …$/);
  });
});

describe('coverage-report', () => {
  const added = { 'src/cart.js': [5, 6, 7, 10], 'shop/stock.py': [5, 6, 7, 8] };

  test.each([
    ['jest.lcov', 'src/cart.js:10', 57.1],
    ['jest-cobertura.xml', 'src/cart.js:10', 57.1],
    ['pytest.lcov', 'shop/stock.py:6', 71.4],
    ['pytest-cobertura.xml', 'shop/stock.py:6', 71.4],
  ])('reads %s', async (name, missed, overall) => {
    const files = { report: fixture(name) };
    expect(await gather({ files, added, unchanged: ['old/stock.py'], coverageReport: ['report'] })).toEqual({
      claims: [],
      notes: [
        `Coverage of the changed lines: 66.6% (2 of 3 lines). Not covered: ${missed}.`,
        `Line coverage overall: ${overall}%.`,
      ],
    });
  });

  const inMethods = (lines) => `<methods><method name="half"><lines>${lines}</lines></method></methods>`;
  const cobertura = (inside) =>
    `<coverage><packages><package><classes><class filename="src/half.c">${inside}</class></classes></package></packages></coverage>`;
  const LINES = '<line number="2" hits="1"/><line number="3" hits="0"/>';

  test.each([
    ...['gcovr.lcov', 'gcovr-cobertura.xml'].map((name) => [name, 'c', fixture(name)]),
    ...['c8.lcov', 'nyc-cobertura.xml'].map((name) => [name, 'js', fixture(name)]),
    ['lines only in methods', 'c', cobertura(inMethods(LINES))],
    ['lines only in methods, beside an empty list', 'c', cobertura(`${inMethods(LINES)}<lines/>`)],
    ['calls counted in methods', 'c', cobertura(`${inMethods('<line number="3" hits="1"/>')}<lines>${LINES}</lines>`)],
    [
      'lcov 2',
      'c',
      '#by hand\nTN:\nSF:C:\\a,b\\src\\half.c\nFNL:0,1,6\nFNA:0,1,half\nMCDC:2,2,t,1,0,x\nBRDA:2,e0,x,-\nDA:2,1e+06,sum\nDA:3,0\nend_of_record',
    ],
  ])('finds the missed line in %s', async (_name, extension, report) => {
    const path = `src/half.${extension}`;
    const { notes } = await gather({ files: { report }, added: { [path]: [2, 3] }, coverageReport: ['report'] });
    expect(notes[0]).toBe(`Coverage of the changed lines: 50% (1 of 2 lines). Not covered: ${path}:3.`);
  });

  test('refuses an lcov record that runs into the next', async () => {
    const files = { report: 'SF:a.js\nDA:1,1\nSF:b.js\nDA:1,1\nend_of_record' };
    await expect(gather({ files, coverageReport: ['report'] })).rejects.toThrow('cut short');
  });

  test('merges reports and compares them with the base', async () => {
    const files = { a: fixture('jest.lcov'), b: fixture('jest-base.lcov') };
    const { notes } = await gather({ files, added, coverageReport: ['a', 'b'], baseCoverageReport: ['b'] });
    expect(notes[1]).toBe('Line coverage overall: 57.1%, up 28.6 points from 28.5% on the base.');
    await expect(gather({ files, baseCoverageReport: ['b'] })).rejects.toThrow('Set coverage-report too');
  });

  test("takes a package's report to name that package's files", async () => {
    const files = { 'web/coverage/lcov.info': fixture('jest.lcov') };
    const { notes } = await gather({
      files,
      added: { ...added, 'web/src/cart.js': [9] },
      coverageReport: Object.keys(files),
    });
    expect(notes[0]).toBe('Coverage of the changed lines: 0% (0 of 1 line). Not covered: web/src/cart.js:9.');
  });
});

describe.each([
  ['testReport', 'pytest-junit.xml', '<testsuites/>'],
  ['coverageReport', 'jest.lcov', 'SF:a.js\nDA:x,y\nend_of_record'],
  ['coverageReport', 'pytest-cobertura.xml', '<coverage/>'],
  ['sarifInput', 'eslint.sarif', '{"version":"2.1.0","runs":[]}'],
])('%s, given %s', (option, name, hollow) => {
  const text = fixture(name).trim();
  const added = { 'src/cart.js': [7], 'src/price rule.js': [3], 'shop/stock.py': [6] };
  const read = (content) =>
    gather({ files: content === undefined ? {} : { 'my.report': content }, added, [option]: ['my.report'] });

  test('names the file when it is missing, empty, something else or cut short', async () => {
    const cuts = Array.from({ length: 20 }, (_, at) => text.slice(0, Math.floor((text.length * at) / 20)));
    for (const content of [
      undefined,
      hollow,
      '<html></html>',
      '[]',
      'Error: no space left',
      text.slice(0, -1),
      ...cuts,
    ]) {
      await expect(read(content)).rejects.toMatchObject({
        code: 'input',
        message: expect.stringMatching(/^.*my\.report.*$/),
      });
    }
  });

  test('reads it in any encoding and with any line ending', async () => {
    expect(await read(text.replaceAll('\n', '\r'))).toEqual(await read(text));
    const windows = `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`;
    for (const encoding of ['utf8', 'utf16le'])
      expect(await read(Buffer.from(windows, encoding))).toEqual(await read(text));
  });
});
