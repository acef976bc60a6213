import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { fault } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const node = (code: string) => `"${process.execPath}" -e "${code}"`;

test('a failing test command blocks, and a passing one is noted', async () => {
  world.push({ 'src/cart.ts': source({ 12: '  total(order);' }) });
  const failed = await world.reviewLocally({ testCommand: node("console.log('2 wrong totals'); process.exit(1)") });
  expect(failed.issues).toMatchObject([{ blocking: true, message: expect.stringContaining('2 wrong totals') }]);
  const passed = await world.reviewLocally({ testCommand: node('0') });
  expect(passed).toMatchObject({ verdict: 'approve', notes: ['The test command passed.'] });
});

test("tests that outlast the timeout block, and the model's findings are kept", async () => {
  world.push({ 'src/cart.ts': source({ 12: fault('medium', 'total') }) });
  const report = await world.reviewLocally({ testCommand: node('setInterval(() => 0, 1000)'), timeout: 0.06 });
  expect(report.issues).toMatchObject([{ check: 'test-command', blocking: true }, { severity: 'medium' }]);
});

const hasSandbox = spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status === 0;

(hasSandbox ? test : test.skip)(
  "a pull request's tests run on its own files, with no key and no checkout",
  async () => {
    world.push({ 'check.sh': 'echo "key=[$ANTHROPIC_API_KEY$GITHUB_TOKEN]"; exit 3\n' });
    const { issues } = await world.review({ testCommand: 'sh check.sh' });
    expect(issues).toMatchObject([{ blocking: true, message: expect.stringMatching(/key=\[\][^]*Exit status 3/) }]);
  },
);
