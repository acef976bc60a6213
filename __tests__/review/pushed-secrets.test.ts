import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { MOST_COMMITS } from '../../src/change/limits.js';
import { STATE } from '../../src/state/format-v1.js';
import { readMarker, writeMarker } from '../../src/state/markers.js';
import { githubToken, privateKey } from '../checks/scanner/samples.js';
import { GIT_ENVIRONMENT } from '../fakes/git-http.js';
import { fault, fix, scriptedReviewer } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const KEY = githubToken();
const LEAK = { 'src/keys.ts': `const key = '${KEY}';\n` };
const REMOVED = { 'src/keys.ts': null };
const edit = (word = 'total') => ({ 'src/cart.ts': source({ 12: `  ${word}(order);` }) });
const git = (...args: string[]) => world.repository.git(...args);
const heldBy = (commit: string) => ({
  line: null,
  blocking: true,
  message: expect.stringContaining(commit.slice(0, 12)),
});

function forcePush(files: object) {
  git('reset', '--quiet', '--hard', 'main');
  return world.push(files);
}

function commitOnBase(...commits: object[]) {
  git('checkout', '--quiet', 'main');
  for (const files of commits) world.repository.commit(files);
  git('checkout', '--quiet', 'feature');
}

/** Adds empty commits to a branch, in one process. */
function lengthen(branch: string, count: number, time = Math.floor(Date.now() / 1000)) {
  const commit = `commit refs/heads/${branch}\ncommitter Test <author@example.com> ${time} +0000\ndata 0\n`;
  const input = `${commit}from ${git('rev-parse', branch)}\n${commit.repeat(count - 1)}`;
  execFileSync('git', ['fast-import', '--quiet'], { cwd: world.repository.dir, env: GIT_ENVIRONMENT, input });
}

async function fetchesOf(request = {}) {
  world.github.gitRequests.length = 0;
  await world.review(request);
  return world.github.gitRequests.filter(({ method }) => method === 'GET').length;
}

/** Leaves the latest state as 1.0.0 would have written it, with `fields` in each finding. */
function ageState(fields = {}) {
  const instance = { address: world.github.address, name: 'default' };
  const review = world.github.state.reviews.at(-1)!;
  const state = STATE.encode(readMarker('state', instance, review.body, STATE)!.value!);
  const findings = state.findings.map((each) => ({ ...each, pushed: undefined, ...fields }));
  review.body = writeMarker('state', instance, { ...state, findings, scanned: undefined });
}

describe('a secret that a review has seen', () => {
  test.each([
    ['the next push deletes its line', () => world.push({ 'src/keys.ts': 'const key = load();\n' })],
    ['the next push deletes its file', () => world.push({ ...edit(), ...REMOVED })],
    ['a force-push drops its commit', () => forcePush(edit())],
  ])('blocks until it is waived, though %s', async (_case, remove) => {
    const commit = world.push(LEAK);
    const [{ id }] = (await world.review()).issues;
    remove();
    const blocked = {
      exitCode: 1,
      issues: [{ id, ...heldBy(commit) }],
      recommendation: expect.stringMatching(/^Revoke/),
    };
    expect(await world.review()).toMatchObject(blocked);
    expect(world.github.threads()).toMatchObject([{ resolved: false, body: expect.stringContaining('line is gone') }]);
    world.takeWrites();
    expect(await world.review()).toMatchObject(blocked);
    expect(world.takeWrites()).toEqual([]);

    await world.command(`/ai-review waive ${id} Revoked`);
    world.push(edit('sum'));
    expect(await world.review()).toMatchObject({ verdict: 'approve', issues: [{ id, status: 'waived' }] });
  });

  test('keeps its waiver through its deletion and a rebase', async () => {
    world.push({ ...edit(), ...LEAK });
    const [{ id }] = (await world.review()).issues;
    await world.command(`/ai-review waive ${id} Revoked`);
    world.push(REMOVED);
    world.onBase({ 'README.md': '# Store\n' });
    expect(await world.review()).toMatchObject({ exitCode: 0, issues: [{ id, status: 'waived' }] });
  });

  test('stays one finding while its line is edited, moved and deleted', async () => {
    const moved = { ...REMOVED, 'src/tax.ts': source({ 3: `  use('${KEY}');` }) };
    for (const files of [LEAK, { 'src/keys.ts': `let key = "${KEY}";\n` }, moved, { 'src/tax.ts': source() }]) {
      world.push(files);
      expect((await world.review()).issues).toMatchObject([{ blocking: true }]);
    }
  });

  test('closes while the base leaves its file out, and no longer', async () => {
    world.push({ ...edit(), ...LEAK });
    const [{ id }] = (await world.review()).issues;
    world.push(REMOVED);
    expect(await world.review({ exclude: 'keys.ts' })).toMatchObject({ verdict: 'approve', issues: [] });
    expect(world.github.threads()[0].body).toContain('left out of reviews');
    expect(await world.review()).toMatchObject({ exitCode: 1, issues: [{ id }] });
  });

  test.each([
    ['high', []],
    ['medium', [{ line: null, blocking: true }]],
  ])('and that is only medium outlasts its line if it blocks: a threshold of %s', async (severityThreshold, issues) => {
    world.push({ 'test/fixtures/server.pem': privateKey().pem });
    expect((await world.review({ severityThreshold })).issues).toMatchObject([{ severity: 'medium' }]);
    forcePush(edit());
    expect((await world.review({ severityThreshold })).issues).toMatchObject(issues);
  });

  test.each([
    ['open', 'dropped', true],
    ['open', 'kept', true],
    ['closed', 'kept', true],
    ['closed', 'dropped', true],
  ])('that 1.0.0 stored as %s, and whose commit is %s, blocks: %s', async (stored, fate, blocks) => {
    const commit = world.push(LEAK);
    const [{ id }] = (await world.review()).issues;
    ageState(stored === 'closed' ? { fixedBy: [] } : {});
    if (fate === 'dropped') forcePush(edit());
    else world.push(REMOVED);
    expect((await world.review()).issues).toMatchObject(blocks ? [{ id, ...heldBy(commit) }] : []);
  });
});

describe('a secret that only an earlier commit holds', () => {
  test('has the id that it has at the head, and its value reaches nothing', async () => {
    const commit = world.push(LEAK);
    const [{ id }] = (await world.review({ dryRun: true })).issues;
    world.push({ ...edit(), ...REMOVED });
    world.claim({ quote: 'total(order);', severity: 'low', detail: `Use ${KEY}` });
    const report = await world.review();
    expect(report).toMatchObject({ exitCode: 1, issues: [{ id, ...heldBy(commit) }, { severity: 'low' }] });
    expect(world.reviewText()).toContain(`/ai-review waive ${id}`);
    expect(JSON.stringify([report, world.takeWrites()]) + world.sentToModel()).not.toContain(KEY);
  });

  test('is masked where the verifier is shown what changed since', async () => {
    const password = 'x9Tq2LmV7rZp4Kw8';
    const lines = { 10: `  const key = '${KEY}';`, 11: `  const password = '${password}';` };
    world.push({ 'src/cart.ts': source({ ...lines, 12: fault('high', 'total') }) });
    await world.review();
    world.push({ 'src/cart.ts': source({ 12: fix('total') }) });
    await world.review();
    expect(world.asked('verifier')[0].prompt).toContain('const password');
    for (const secret of [KEY, password]) expect(world.sentToModel()).not.toContain(secret);
  });

  test.each([
    ['no checkout', () => undefined],
    ['a full checkout', () => world.repository.dir],
    [
      'a shallow checkout',
      () => {
        git('clone', '--quiet', '--depth=2', `file://${world.repository.dir}`, '.git/shallow-clone');
        return join(world.repository.dir, '.git/shallow-clone');
      },
    ],
  ])('is found far down, between two runs, with %s', async (_case, checkout) => {
    world.push(edit());
    await world.review();
    const commit = world.push(LEAK);
    world.push(REMOVED);
    lengthen('feature', 17);
    world.push(edit('sum'));
    const repoRoot = checkout();
    expect((await world.review(repoRoot && { repoRoot })).issues).toMatchObject([heldBy(commit)]);
  });

  test('is one finding for each key', async () => {
    const [other, first, second] = [githubToken('other'), privateKey().pem, privateKey().pem];
    world.push({ ...LEAK, 'a.pem': first });
    world.push({ 'src/keys.ts': `let key = '${KEY}';\nlet other = '${other}';\n`, 'b.pem': second });
    world.push({ 'copy.ts': `use('${KEY}');\nuse('${other}');\n`, 'c.pem': first });
    world.push({ ...REMOVED, 'a.pem': null, 'b.pem': null, 'c.pem': null, 'copy.ts': `use('${other}');\n` });
    const places = (await world.review()).issues.map(({ file, line }) => `${file}:${line}`);
    expect(places).toEqual(['a.pem:null', 'b.pem:null', 'copy.ts:1', 'src/keys.ts:null']);
  });

  test('is found in a merge commit', async () => {
    world.push(edit());
    commitOnBase({ 'README.md': '# Store\n' });
    git('merge', '--quiet', '--no-commit', 'main');
    const merge = world.push(LEAK);
    world.push(REMOVED);
    expect((await world.review()).issues).toMatchObject([heldBy(merge)]);
  });

  test('is left out with its file', async () => {
    world.push(LEAK);
    world.push({ ...edit(), ...REMOVED });
    expect(await world.review({ exclude: 'keys.ts' })).toMatchObject({ verdict: 'approve', issues: [] });
  });
});

describe('a secret that a force-push dropped before any run had posted it', () => {
  test('is found by the next run, if the force-push overtook its own', async () => {
    const commit = world.push(LEAK);
    world.answer('finder', () => (forcePush(edit()), { json: { findings: [] } }));
    await expect(world.review()).rejects.toMatchObject({ code: 'head-moved' });
    world.model.respond = scriptedReviewer;
    expect(await world.review()).toMatchObject({ exitCode: 1, issues: [heldBy(commit)] });
    expect(world.github.status()).toBe('failed');
  });

  test('is found below the dropped head and after more force-pushes, and is fetched once', async () => {
    world.push(edit());
    await world.review();
    const commit = world.push(LEAK);
    world.push(REMOVED);
    for (const word of ['sum', 'count']) forcePush(edit(word));
    expect((await world.review()).issues).toMatchObject([heldBy(commit)]);
    expect(await fetchesOf({ repoRoot: world.repository.dir })).toBe(0);
  });

  test("is not the pull request's if the base held it", async () => {
    world.push(edit());
    const own = git('rev-parse', 'HEAD');
    commitOnBase(LEAK, REMOVED);
    git('merge', '--quiet', '--no-edit', 'main');
    world.github.push('HEAD');
    git('reset', '--quiet', '--hard', own);
    world.push(edit('sum'));
    expect(await world.review()).toMatchObject({ verdict: 'approve', issues: [], notes: [] });
  });

  test('does not hold up the change if it cannot be fetched, and a note says so', async () => {
    world.push(LEAK);
    forcePush(edit());
    const noGit = { repoRoot: world.repository.dir, env: { GITHUB_SERVER_URL: world.github.address.apiUrl } };
    expect(await world.review(noGit)).toMatchObject({ exitCode: 0, notes: [expect.stringContaining('force-push')] });
    expect((await world.review()).exitCode).toBe(1);
  });
});

describe("a secret of the base is not the pull request's", () => {
  test('where merges bring it in and take it out, in a file that both sides edit', async () => {
    world.push(edit());
    for (const line of [`  use('${KEY}');`, '  use(key);']) {
      commitOnBase({ 'src/cart.ts': source({ 30: line }) });
      git('merge', '--quiet', '--no-edit', 'main');
    }
    world.push({ 'a.ts': 'run();\n' });
    expect(await world.review()).toMatchObject({ verdict: 'approve', issues: [] });
  });

  test('where the branch forked far below the merge base', async () => {
    git('checkout', '--quiet', '--detach');
    commitOnBase(LEAK, REMOVED);
    git('reset', '--quiet', '--hard', 'main');
    world.push(edit());
    lengthen('main', 40);
    git('merge', '--quiet', '--no-edit', 'main');
    world.push({ 'a.ts': 'run();\n' });
    expect(await world.review()).toMatchObject({ verdict: 'approve', issues: [] });
  });

  test('where commits delete it, put it back and copy it', async () => {
    world.onBase(LEAK);
    for (const files of [REMOVED, LEAK, { 'copy.ts': `use('${KEY}');\n` }, { ...edit(), 'copy.ts': null }])
      world.push(files);
    expect(await world.review()).toMatchObject({ verdict: 'approve', issues: [] });
  });
});

describe('the scan of the commits', () => {
  test('fetches nothing for a first commit, a re-run or a push of one commit', async () => {
    const checkout = { repoRoot: world.repository.dir };
    const fetches: number[] = [];
    for (const commits of [1, 0, 1, 2, 0]) {
      for (let index = 0; index < commits; index++) world.push(edit(`step${fetches.length}x${index}`));
      fetches.push(await fetchesOf(checkout));
    }
    expect(fetches).toEqual([0, 0, 0, 1, 0]);
  });

  test("that fails leaves the review incomplete, keeps the model's findings, and is tried again", async () => {
    world.push(LEAK);
    world.push({ ...REMOVED, 'src/cart.ts': source({ 12: fault('medium', 'total') }) });
    // The checkout holds the head and the base, so only the scan needs the server.
    const noGit = { repoRoot: world.repository.dir, env: { GITHUB_SERVER_URL: world.github.address.apiUrl } };
    expect(await world.review(noGit)).toMatchObject({
      exitCode: 2,
      whole: false,
      issues: [{ severity: 'medium' }],
      problems: [expect.stringContaining('not all scanned for secrets')],
    });
    expect(await world.review()).toMatchObject({ exitCode: 1, usage: { calls: 0 } });
  });

  test('has a limit, past which a writer can accept the change, skipped or not', async () => {
    lengthen('feature', MOST_COMMITS);
    const head = world.push(edit());
    world.github.setPullRequest({ draft: true });
    const incomplete = { exitCode: 2, problems: [expect.stringContaining('1,000 commits')] };
    expect(await world.review({ skipDrafts: true })).toMatchObject(incomplete);
    expect(world.reviewText()).toContain('/ai-review accept');
    expect(await world.command(`/ai-review accept ${head} An import`, { skipDrafts: true })).toMatchObject({
      exitCode: 0,
      concerns: expect.arrayContaining([expect.stringContaining('An import')]),
    });
  });
});
