import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test } from '@jest/globals';
import { TestRepository } from '../support/repository.js';
import { fault } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';
import { run, runJson } from './harness.js';

const world = useWorld();
const FAULTY = { 'src/cart.ts': source({ 12: fault('high', 'total') }) };
const BLOCKED = { code: 1, report: { issues: [{ file: 'src/cart.ts', line: 12, blocking: true }] } };
const inRepository = (path: string) => join(world.repository.dir, path);

test('the branch is reviewed against its base, with progress kept off stdout', async () => {
  world.push(FAULTY);
  const { code, stdout, stderr } = await run(world, []);
  expect(code).toBe(1);
  expect(stdout).toContain('src/cart.ts:12');
  expect(stdout + stderr).not.toContain('\x1B');
  expect(stderr).toMatch(/^ai-review: Reviewing: 1 of 1 chunk read · \$0\.\d+\n$/);
  expect(await runJson(world, ['--base-branch', 'main', '--pr-number', '7'])).toMatchObject(BLOCKED);
  expect((await run(world, ['review'], { colour: true })).stdout).toContain('\x1B[31m');
});

test('a terminal gets one live line, which is cleared at the end', async () => {
  world.push(FAULTY);
  const screen = Object.assign(new PassThrough(), { isTTY: true });
  const drawn = new Promise((resolve) => screen.on('data', (data) => /0 of 1.*\$/.test(data) && resolve(data)));
  const { respond } = world.model;
  world.model.respond = (request) => drawn.then(() => respond(request));
  const { stderr } = await run(world, [], { stderr: screen });
  expect(stderr).not.toContain('\n');
  expect(stderr.endsWith('\r\x1B[K')).toBe(true);
});

test('a branch with no commits of its own has its uncommitted work read, and says so', async () => {
  world.repository.write(FAULTY);
  expect(await runJson(world, [])).toMatchObject({
    ...BLOCKED,
    stderr: expect.stringContaining('reads the uncommitted'),
  });

  const unborn = TestRepository.unborn();
  unborn.write(FAULTY);
  expect(await runJson(world, [], { cwd: unborn.dir }).finally(() => unborn.remove())).toMatchObject(BLOCKED);
});

test('uncommitted work beside commits is not passed over in silence', async () => {
  world.push({ 'a.md': 'a\n' });
  world.repository.write({ ...FAULTY, 'new.ts': 'step();\n' });
  const { code, stderr, report } = await runJson(world, []);
  expect(code).toBe(0);
  expect(stderr).toContain('not the uncommitted work in 2 files. For that, add --uncommitted.');
  expect(report.notes).toEqual([expect.stringContaining('not the uncommitted work')]);
  expect(await runJson(world, ['--uncommitted'])).toMatchObject(BLOCKED);
  world.repository.git('add', 'new.ts');
  expect((await runJson(world, ['--staged'])).report.files).toMatchObject([{ path: 'new.ts' }]);
});

test('a diff comes from a file or standard input, also as PowerShell saves it', async () => {
  world.push(FAULTY);
  const diff = `${world.repository.git('diff', 'main')}\n`;
  world.repository.write({ 'saved.diff': Buffer.from(`\uFEFF${diff.replaceAll('\n', '\r\n')}`, 'utf16le') });
  expect(await runJson(world, ['--diff', 'saved.diff'])).toMatchObject(BLOCKED);
  expect(await runJson(world, ['--diff', '-'], { input: diff })).toMatchObject(BLOCKED);
});

test('an empty diff, as a failed command leaves, is never approved and is pointed out', async () => {
  const stderr = expect.stringContaining('The diff is empty');
  expect(await runJson(world, ['--diff', '-'])).toMatchObject({ code: 0, stderr, report: { approve: false } });
});

test("files are named from the repository's top, whose config applies in a subfolder", async () => {
  world.repository.write({ ...FAULTY, '.ai-review.yml': 'exclude: src/tax.ts\n' });
  const result = await runJson(world, ['cart.ts', './tax.ts'], { cwd: inRepository('src') });
  expect(result).toMatchObject(BLOCKED);
  expect(result.report.files).toMatchObject([{ state: 'reviewed' }, { path: 'src/tax.ts', state: 'skipped' }]);
});

test('a file outside the repository is reviewed too', async () => {
  const other = TestRepository.create(FAULTY);
  const result = await runJson(world, [join(other.dir, 'src/cart.ts')]).finally(() => other.remove());
  expect(result).toMatchObject({ code: 1, report: { issues: [{ line: 12, status: 'confirmed' }] } });
});

test('pasted code reaches the model with its context', async () => {
  const args = ['-', '--context', 'a nightly job', '--pr-title', 'Sum the cart'];
  expect(await runJson(world, args, { input: fault('high', 'total') })).toMatchObject({ code: 1 });
  expect(world.asked('finder')[0]?.prompt).toMatch(/Sum the cart[^]*a nightly job/);
});

test('a missing key is one line and exit 2', async () => {
  world.push(FAULTY);
  const { code, stderr, report } = await runJson(world, [], { env: { ANTHROPIC_API_KEY: undefined } });
  expect({ code, verdict: report.verdict }).toEqual({ code: 2, verdict: 'incomplete' });
  expect(stderr).toMatch(/^ai-review: .*ANTHROPIC_API_KEY.*\n$/);
});

test('each format goes to stdout or to a file, and paths start at the current folder', async () => {
  world.push(FAULTY);
  expect((await run(world, ['--format', 'Markdown'])).stdout).toMatch(/^#+ /m);
  expect(JSON.parse((await run(world, ['--format', 'sarif'])).stdout).runs[0].results).toHaveLength(1);

  world.repository.write({ 'src/junit.xml': '<testsuite><testcase name="adds"><failure/></testcase></testsuite>' });
  const args = ['--output', 'out/review.json', '--audit-log', 'audit.jsonl', '--test-report', 'junit.xml', 'cart.ts'];
  expect(await run(world, args, { cwd: inRepository('src') })).toMatchObject({ code: 1, stdout: '' });
  expect(JSON.parse(readFileSync(inRepository('src/out/review.json'), 'utf8')).issues).toHaveLength(2);
  expect(readFileSync(inRepository('src/audit.jsonl'), 'utf8')).toContain('model.call');
});
