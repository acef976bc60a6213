import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ROOT } from '../scripts/ci/documents.js';
import { runProgram } from '../scripts/ci/programs.js';
import { fault } from './support/scripted-reviewer.js';
import { source, useWorld } from './support/world.js';

const world = useWorld();
// Outside the checkout, so that no node_modules can make up for what the bundle lacks.
const scratch = mkdtempSync(join(tmpdir(), 'bundle-'));
const dist = join(scratch, 'dist');

/** A string that only this package's code holds. */
const MARKS = {
  '@actions/core': 'ghadelimiter_',
  '@actions/github': 'octokit-core.js/',
  anthropic: 'X-Stainless-Retry-Count',
  bedrock: 'AWS4-HMAC-SHA256',
  openai: 'OpenAI-Organization',
  mcp: 'notifications/initialized',
  yaml: 'YAMLParseError',
};

beforeAll(async () => {
  const build = await runProgram(process.execPath, ['--import', 'tsx', 'scripts/build.ts', dist], { cwd: ROOT });
  expect(build).toMatchObject({ status: 0 });
}, 300_000);
afterAll(() => rmSync(scratch, { recursive: true }));

const packagesIn = (code: string) => Object.entries(MARKS).flatMap(([name, mark]) => (code.includes(mark) ? name : []));

/** Runs a script on a change with a blocker, and tells what it loaded. */
async function run(script: string, args: string[], variables: () => object = () => ({})) {
  world.push({ 'src/cart.ts': source({ 12: fault('high', 'total') }) });
  const coverage = mkdtempSync(join(scratch, 'coverage-'));
  const env = { PATH: process.env.PATH, ...world.model.env(), ...variables(), NODE_V8_COVERAGE: coverage };
  const finished = await runProgram(process.execPath, [join(dist, script), ...args], {
    cwd: world.repository.dir,
    env,
  });
  const loaded = readdirSync(coverage)
    .flatMap((name): { url: string }[] => JSON.parse(readFileSync(join(coverage, name), 'utf8')).result)
    .flatMap(({ url }) => (url.startsWith('file:') ? readFileSync(fileURLToPath(url), 'utf8') : []))
    .join('');
  return { ...finished, bytes: Buffer.byteLength(loaded), packages: packagesIn(loaded) };
}

test('the bundle holds every package, and asks Node for nothing but its own modules', () => {
  const chunks = readdirSync(join(dist, 'bundle')).map((name) => readFileSync(join(dist, 'bundle', name), 'utf8'));
  const code = chunks.join('');
  expect(packagesIn(code)).toEqual(Object.keys(MARKS));
  const required = [...code.matchAll(/(?:createRequire\(import\.meta\.url\)|eval\("require"\))\("([^"]+)"/g)];
  expect(required.length).toBeGreaterThan(0);
  expect(required.map(([, name]) => name!).filter((name) => !isBuiltin(name))).toEqual([]);
});

test('the Action blocks, and loads under 2.5 MB', async () => {
  const action = await run('index.js', [], () => ({ ...world.github.env, RUNNER_TEMP: scratch }));
  expect(action).toMatchObject({ status: 1, packages: ['@actions/core', '@actions/github', 'anthropic'] });
  expect(world.github.threads()).toMatchObject([{ path: 'src/cart.ts', line: 12 }]);
  expect(action.bytes).toBeLessThan(2_500_000);
});

test("the command reviews a branch without loading the Action's packages", async () => {
  const command = await run('cli.js', ['--output-only']);
  expect(command).toMatchObject({ status: 1, packages: ['anthropic'] });
  expect(JSON.parse(command.stdout).issues).toMatchObject([{ line: 12 }]);
});

test('--help loads no part of the review', async () => {
  const help = await run('cli.js', ['--help']);
  expect(help).toMatchObject({ status: 0, stdout: expect.stringContaining('--base-branch'), packages: [] });
  expect(help.bytes).toBeLessThan(200_000);
});

test('the library prints nothing, throws its own error class and lets the process end', async () => {
  const program = `import assert from 'node:assert';
    import { ReviewError, runFullReview } from './library.js';
    assert.equal((await runFullReview()).verdict, 'request-changes');
    assert.equal((await runFullReview({ apiKey: 'wrong' })).verdict, 'incomplete');
    await assert.rejects(runFullReview({ baseBranch: 'missing' }), ReviewError);
    process.exitCode = 7;`;
  writeFileSync(join(dist, 'user.js'), program);
  expect(await run('user.js', [])).toMatchObject({ status: 7, stdout: '', stderr: '', packages: ['anthropic'] });
});
