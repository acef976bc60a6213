import { expect, test } from '@jest/globals';
import { startFakeBitbucket } from '../fakes/bitbucket/fake-bitbucket.js';
import { fault, fix } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const BLOCKED = { 'src/cart.ts': source({ 12: fault('high', 'total') }) };
const FIXED = { 'src/cart.ts': source({ 12: fix('total') }) };
const submitting = ({ method, path }) => method === 'POST' && path.endsWith('/reviews');
const manyFaults = (count: number, severity: string) =>
  Array.from({ length: count }, (_, index) => `${fault(severity, `n${index}`)}\n`).join('');

test('a refused anchor moves the findings to the body', async () => {
  world.push(BLOCKED);
  const body = { message: 'Unprocessable Entity', errors: ['Line could not be resolved'] };
  world.github.inject({ when: submitting, status: 422, body });
  expect(await world.review()).toMatchObject({ exitCode: 1 });
  expect([world.github.stance(), world.github.threads()]).toEqual(['REQUEST_CHANGES', []]);
  expect(world.reviewText()).toContain('drops what it is given');
});

test('a refused approval becomes a comment that names the setting, and the block is lifted', async () => {
  world.github.approvalsRefused = true;
  world.push(BLOCKED);
  await world.review();
  world.push(FIXED);
  expect(await world.review()).toMatchObject({ exitCode: 0 });
  expect(world.github.stance()).toBeUndefined();
  expect(world.reviewText()).toContain('Allow GitHub Actions to create and approve');
  await world.review();
  expect(world.github.ourReviews()).toHaveLength(2);
});

test("on the token owner's own pull request, the check carries the verdict", async () => {
  world.github.account = 'alice';
  world.push(BLOCKED);
  expect(await world.review()).toMatchObject({ exitCode: 1 });
  expect([world.github.stance(), world.github.threads().length]).toEqual([undefined, 1]);
});

test.each([
  ['a 502 that did post', { lands: true }],
  ['a 502 that did not', {}],
  ['a lost connection that did post', { lands: true, drop: true }],
  ['a 429', { status: 429, headers: { 'retry-after': '0' } }],
  [
    'a secondary rate limit',
    { status: 403, headers: { 'retry-after': '0' }, body: { message: 'secondary rate limit' } },
  ],
])('after %s there is one review with one comment', async (_case, struck) => {
  world.push(BLOCKED);
  world.github.inject({ when: submitting, ...struck });
  expect(await world.review()).toMatchObject({ exitCode: 1, reviewUrl: expect.stringContaining('#pullrequestreview') });
  expect([world.github.ourReviews().length, world.github.threads().length]).toEqual([1, 1]);
});

test('a forge that stays down fails even a clean change', async () => {
  world.push(FIXED);
  world.github.inject({ when: submitting, times: 99 });
  await expect(world.review()).rejects.toMatchObject({ code: 'forge', exitCode: 2 });
});

test('a read-only token keeps the verdict, and names the permission', async () => {
  world.github.readOnly = true;
  world.push(BLOCKED);
  const notes = [expect.stringContaining('pull-requests: write')];
  expect(await world.review()).toMatchObject({ exitCode: 1, readOnly: true, reviewUrl: null, notes });
});

test('without contents: write, a fixed finding is marked by an edit', async () => {
  world.github.contentsWrite = false;
  world.push(BLOCKED);
  await world.review();
  world.push(FIXED);
  expect(await world.review()).toMatchObject({ verdict: 'approve' });
  expect(world.github.threads()).toMatchObject([{ resolved: false, body: expect.stringContaining('Fixed') }]);
});

test.each([
  ['minimizeComment', 502, 0],
  ['minimizeComment', 404, 1],
  ['resolveReviewThread', 502, 1],
  ['resolveReviewThread', 422, 0],
  ['updatePullRequestReviewComment', 422, 0],
])('where %s keeps failing with %i, exit %i stands and the next run tidies up', async (mutation, status, exitCode) => {
  const tidiness = () => [
    world.github.ourReviews()[0].folded,
    world.github.threads()[0].resolved,
    /Fixed|Closed/.test(world.github.threads()[0].body),
  ];
  world.push(BLOCKED);
  await world.review();
  world.push({ ...FIXED, 'a.ts': exitCode === 0 ? 'run();\n' : `${fault('high', 'rate')}\n` });
  world.github.beforeRequest = ({ body }) => (body?.query?.includes(`${mutation}(`) ? { status } : undefined);
  expect(await world.review()).toMatchObject({ exitCode });
  expect(world.github.stance()).toBe(exitCode === 0 ? 'APPROVE' : 'REQUEST_CHANGES');
  expect(tidiness()).toContain(false);
  world.github.beforeRequest = undefined;
  expect(await world.review()).toMatchObject({ exitCode, notes: [] });
  expect(tidiness()).toEqual([true, true, true]);
});

test('at most 30 comments are inline, blockers first, and the body has the rest', async () => {
  world.push({ 'a.ts': manyFaults(40, 'medium'), 'z.ts': `${fault('high', 'last')}\n${fault('low', 'small')}\n` });
  const { issues, score } = await world.review();
  expect([issues.length, score, world.github.threads().length]).toEqual([42, 1, 30]);
  expect(world.github.threads()[0]).toMatchObject({ path: 'z.ts', line: 1 });
  for (const { title } of issues) expect(world.reviewText()).toContain(title);

  world.takeWrites();
  await world.review();
  expect(world.takeWrites()).toEqual([]);
});

test('a flood of long findings fits 65,536 characters, and keeps its blocker through a re-run', async () => {
  const files = Array.from({ length: 12 }, (_, index) => [`f${index}.ts`, manyFaults(10, 'low')]);
  world.push({ ...Object.fromEntries(files), ...BLOCKED });
  const reviewer = world.model.respond;
  world.answer('finder', async (request) => {
    const { findings } = ((await reviewer(request)) as { json }).json;
    const wordy = (line: number) => Array.from({ length: 400 }, (_, index) => `w${index * line}`).join(' ');
    return { json: { findings: findings.map((each) => ({ ...each, detail: wordy(each.line) })) } };
  });
  expect((await world.review({ maxDiffSize: 600 })).issues).toHaveLength(121);
  expect(world.github.ourReviews()[0].body.length).toBeLessThanOrEqual(65_536);
  expect(world.reviewText()).toContain('job summary');
  expect(await world.review({ maxDiffSize: 600 })).toMatchObject({ exitCode: 1 });
});

test("comment reviews do not pile up, and a person's pending draft is left alone", async () => {
  const draft = world.github.state.addReview('bob', 'PENDING', 'Half a thought');
  const before = { ...draft };
  world.push({ 'app.min.js': 'run();\n' });
  for (let run = 0; run < 3; run++) expect(await world.review()).toMatchObject({ exitCode: 2 });
  expect([world.github.ourReviews().length, world.github.notifications(), draft]).toEqual([1, 1, before]);
});

test('on Bitbucket too, a blocker is inline, outlasts a rate limit and a re-run, and lifts when fixed', async () => {
  world.push(BLOCKED);
  const forge = await startFakeBitbucket({ repoDir: world.repository.dir });
  const review = () => world.review({ platform: 'bitbucket', prNumber: forge.address.number, env: forge.env });
  try {
    forge.inject({ when: ({ write }) => write, status: 429, headers: { 'retry-after': '0' } });
    expect(await review()).toMatchObject({ exitCode: 1 });
    expect(await review()).toMatchObject({ exitCode: 1, usage: { calls: 0 } });
    expect([forge.stance(), forge.threads()]).toMatchObject(['REQUEST_CHANGES', [{ path: 'src/cart.ts', line: 12 }]]);
    forge.push(world.push(FIXED));
    expect(await review()).toMatchObject({ exitCode: 0 });
    expect([forge.stance(), forge.violations]).toEqual(['APPROVE', []]);
  } finally {
    await forge.close();
  }
});
