import { expect, test } from '@jest/globals';
import { fixture, gather } from './checkout.js';

const junit = (xml) => gather({ files: { 'junit.xml': xml }, testReport: ['junit.xml'] });
const failedIn = async (xml) => (await junit(xml)).claims.map((claim) => claim.quote);

// Each runner wrote its file for a small sample. The failures are those that made it exit with an error.
test.each([
  ['node-todo', '2 ran, 0 failed, 6 skipped', []],
  ['node-parent', '2 ran, 1 failed, 0 skipped', ['unnamed']],
  ['phpunit', '3 ran, 0 failed, 1 skipped', []],
  ['ctest', '4 ran, 3 failed, 3 skipped', ['bad', 'missing', 'needs']],
  ['nextest', '2 ran, 1 failed, 0 skipped, 1 passed only on a retry', ['shop › always']],
  ['vitest', '7 ran, 3 failed, 1 skipped', ['v/a.test.js › db', 'v/a.test.js › soft', 'v/b.test.js']],
  ['mocha', '4 ran, 2 failed, 1 skipped', ['cart › fails', 'db › "before all" hook for "r"']],
  ['rspec', '3 ran, 2 failed, 1 skipped', ['a_spec › Cart fixed', 'a_spec › Cart red']],
  ['gotestsum', '4 ran, 1 failed, 2 skipped', ['shop › TestFlaky']],
  [
    'pytest-reruns',
    '9 ran, 5 failed, 1 skipped',
    ['test_always', 'test_both', 'test_skip_teardown', 'test_strict'].map((name) => `test_a › ${name}`),
  ],
])('%s: %s', async (runner, totals, failed) => {
  const { claims, notes } = await junit(fixture(`${runner}-junit.xml`));
  expect(claims.map((claim) => claim.quote)).toEqual(failed);
  expect(notes).toEqual([`Tests: ${totals}.`]);
});

test.each([
  ["a retried test that is in Gradle's total", 'failures="2"', '<flakyFailure/><flakyFailure/>', []],
  ['a retried error', 'errors="1"', '<flakyError><stackTrace>x</stackTrace></flakyError>', []],
  ['a test that fails every try', 'failures="1"', '<failure/><rerunFailure/>', ['t']],
  ['a total beyond the excused failures', 'failures="2"', '<skipped type="todo"/><failure/>', ['suite']],
  ['a skipped test that also fails', '', '<skipped type="skipped"/><failure/>', ['t']],
  ['a cancelled test that only Node counts', '', '</testcase><!-- cancelled 1 --><testcase>', ['suite']],
  ['output that looks like a failure', '', '<system-out><![CDATA[<failure/><!-- fail 1 -->]]></system-out>', []],
])('%s', async (_case, totals, inside, failed) => {
  const xml = `<testsuite name="suite" ${totals}><testcase name="t">${inside}</testcase></testsuite>`;
  expect(await failedIn(xml)).toEqual(failed);
});

test('a status counts where no element says the same', async () => {
  const cases = ['failed', 'notrun', 'run'].map((status) => `<testcase name="${status}" status="${status}"/>`);
  expect(await junit(`<testsuite>${cases.join('')}</testsuite>`)).toMatchObject({
    claims: [{ quote: 'failed' }],
    notes: ['Tests: 2 ran, 1 failed, 1 skipped.'],
  });
});

test("Node's tests of one name are told apart by their suites", async () => {
  const suite = (name) =>
    `<testsuite name="${name}"><testcase name="works" classname="test"><failure/></testcase></testsuite>`;
  expect(await failedIn(`<testsuites>${suite('a')}${suite('b')}</testsuites>`)).toEqual(['a › works', 'b › works']);
});

test("a failure has all its messages, or else the test's output", async () => {
  const detail = async (name, quote) => (await junit(fixture(name))).claims.find((each) => each.quote === quote).detail;
  expect(await detail('vitest-junit.xml', 'v/a.test.js › soft')).toMatch(/1 to be 2[^]*3 to be 4/);
  expect(await detail('ctest-junit.xml', 'bad')).toBe('expected 2');
});

test.each(['&#27;', '&#x1B;', '&#x001b;', '\u001B'])('colours written with %j are dropped', async (escape) => {
  const red = `${escape}[31mred${escape}[0m`;
  const { claims } = await junit(
    `<testsuite><testcase name="ok"><system-out>${red}&#0;&#8;&#xFFFF;</system-out></testcase>` +
      `<testcase name="${red}"><failure message="${red} &#55357;&#56832; &#60;"/></testcase></testsuite>`,
  );
  expect(claims).toMatchObject([{ quote: 'red', detail: 'red 😀 <' }]);
});

test("another format's root is named", async () => {
  await expect(junit('<TestRun><Results/></TestRun>')).rejects.toThrow(
    '<TestRun> at its root, in place of <testsuites>',
  );
});
