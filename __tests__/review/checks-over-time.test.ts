import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { githubToken } from '../checks/scanner/samples.js';
import { fault, fix } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const FILE = 'src/cart.ts';
const CLEAN = { [FILE]: source({ 12: '  total(order);' }) };
const BLOCKED = { [FILE]: source({ 12: fault('high', 'total') }) };
const folder = mkdtempSync(join(tmpdir(), 'reports-'));
afterAll(() => rmSync(folder, { recursive: true }));

function junit(result: string) {
  const testReport = join(folder, 'junit.xml');
  writeFileSync(testReport, `<testsuite name="cart"><testcase name="adds up">${result}</testcase></testsuite>`);
  return { testReport };
}
const waive = (id: string, request = {}) => world.command(`/ai-review waive ${id} It is harmless`, request);

test("editing a secret's line under a skip does not lift its block", async () => {
  world.push({ [FILE]: source({ 12: `  const key = '${githubToken()}';` }) });
  await world.review();
  world.push({ [FILE]: source({ 12: `  let key = '${githubToken()}';` }) });
  expect((await world.review({ skipAuthors: 'alice' })).exitCode).toBe(1);
});

test("a comment's run does not take the default branch's test report for the change's", async () => {
  world.push(CLEAN);
  await world.review(junit('<failure message="3 is not 4"/>'));
  expect((await world.command('/ai-review', junit(''))).verdict).toBe('request-changes');
  world.push({ [FILE]: source({ 12: '  sum(order);' }) });
  expect((await world.command('/ai-review', junit(''))).verdict).toBe('comment');
});

test('a waiver does not pass to another copy of its line', async () => {
  const line = `  const key = '${githubToken()}';`;
  world.push({ [FILE]: source({ 5: line, 30: line }) });
  await waive((await world.review()).issues[0]!.id);
  world.push({ [FILE]: source({ 30: line }) });
  expect((await world.review()).issues).toMatchObject([{ line: 30, blocking: true }]);
});

test('the waiver of a failed test lapses when only a lock file changes', async () => {
  const failing = junit('<failure message="3 is not 4"/>');
  world.push({ ...CLEAN, 'yarn.lock': '# one\n' });
  expect((await waive((await world.review(failing)).issues[0]!.id, failing)).exitCode).toBe(0);
  world.push({ 'yarn.lock': '# two\n' });
  expect((await world.review(failing)).exitCode).toBe(1);
});

test('a run after the merge does not call the findings fixed', async () => {
  world.push(BLOCKED);
  await world.review();
  world.repository.git('branch', '--force', 'main', 'feature');
  world.takeWrites();
  await world.review();
  expect(world.takeWrites()).toEqual([]);
});

test('a bad command on a skipped pull request is answered once', async () => {
  world.push(CLEAN);
  await world.command('/ai-review please', { skipAuthors: 'alice' });
  await world.review({ skipAuthors: 'alice' });
  expect(world.github.ourComments()).toHaveLength(1);
});

test("a writer's request overrides a skip on a re-run, and keeps doing so while the review is incomplete", async () => {
  world.push(CLEAN);
  world.github.setPermission('maria', 'write');
  world.github.comment('maria', '/ai-review');
  world.answer('finder', () => ({ fault: 'refusal' }));
  for (let run = 0; run < 2; run++) expect((await world.review({ skipAuthors: 'alice' })).verdict).toBe('incomplete');
});

test("one instance keeps quiet about another's waiver, and does not approve while the other fails", async () => {
  world.push(BLOCKED);
  const { issues } = await world.review({ name: 'code' });
  world.github.setPermission('maria', 'write');
  world.github.reply('maria', world.github.threads()[0]!.id, '/ai-review waive It is harmless');
  await waive(issues[0]!.id, { name: 'docs', include: '*.md' });
  expect(world.github.ourComments()).toEqual([]);

  world.push({ ...CLEAN, 'README.md': '# The shop\n' });
  await world.review({ name: 'code', maxCost: 0 });
  await world.review({ name: 'docs', include: '*.md' });
  expect(world.github.stance()).not.toBe('APPROVE');
});

test('a fix that arrived while the threshold was higher still counts', async () => {
  world.push(BLOCKED);
  await world.review();
  world.push({ 'src/tax.ts': source({ 3: fix('total') }) });
  await world.review({ severityThreshold: 'critical' });
  expect((await world.command('/ai-review')).verdict).toBe('approve');
});

test.each([
  ['a file that it imports', { 1: "import './tax.js';" }, { 3: fix('total') }],
  ['a caller of its function', { 10: 'function addUp(order) {' }, { 3: fix('total'), 4: '  addUp(order);' }],
])('a push to %s rechecks a blocker, though the finder sees no link', async (_name, around, cure) => {
  world.push({ [FILE]: source({ ...around, 12: fault('high', 'total') }) });
  await world.review();
  world.claim();
  world.push({ 'src/tax.ts': source(cure) });
  expect((await world.review()).verdict).toBe('approve');
});

test('with no model, a blocker that may be fixed is told to be waived, not rechecked', async () => {
  world.push(BLOCKED);
  await world.review();
  world.push(CLEAN);
  expect(await world.review({ provider: 'none' })).toMatchObject({
    verdict: 'request-changes',
    recommendation: expect.stringContaining('no model can recheck it'),
  });
});
