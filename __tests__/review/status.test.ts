import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import type { ReviewRequest } from '../../src/index.js';
import { review } from '../../src/review.js';
import { LIVE_SERVICES } from '../../src/run/services.js';
import { type FakeBitbucket, startFakeBitbucket } from '../fakes/bitbucket/fake-bitbucket.js';
import type { FakeForge, SeenRequest } from '../fakes/forge.js';
import { fault, fix, scriptedReviewer } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const BLOCKED = { 'src/cart.ts': source({ 12: fault('high', 'total') }) };
const CLEAN = { 'src/cart.ts': source({ 12: '  total(order);' }) };

const setsStatus = ({ write, path }: SeenRequest) => write && path.includes('/statuses/');
const sets = (state: string) => (request: SeenRequest) =>
  setsStatus(request) && (request.body as { state: string }).state === state;
const states = () => world.github.checks.statuses.map(({ state }) => state);

/** A head that passes against the branch `stack`, and has a blocker against `main`. */
function stacked() {
  world.repository.git('branch', '--force', 'stack', world.repository.commit(BLOCKED));
  return world.repository.commit({ 'a.ts': 'run();\n' });
}

/** Runs `meanwhile` once, just before the first request that matches is served. */
function before(matches: (request: SeenRequest) => boolean, meanwhile: () => Promise<unknown>) {
  world.github.beforeRequest = async (request) => {
    if (!matches(request)) return undefined;
    world.github.beforeRequest = undefined;
    await meanwhile();
    return undefined;
  };
}

describe('one run', () => {
  test('sets red before its first write and green after its last, and a re-run writes nothing', async () => {
    const order = () =>
      world.takeWrites().map((each) => (setsStatus(each) ? (each.body as { state: string }).state : 'post'));
    world.push(BLOCKED);
    await world.review();
    expect(order().slice(0, 3)).toEqual(['pending', 'failure', 'post']);
    world.push({ 'src/cart.ts': source({ 12: fix('total') }) });
    const { reviewUrl } = await world.review();
    expect(order().join(' ')).toMatch(/^pending (post )+success$/);
    expect(world.github.checks.statuses.at(-1)).toMatchObject({ context: 'ai-review', target_url: reviewUrl });
    await world.review();
    expect(order()).toEqual([]);
  });

  test('asks the model without waiting for pending to be set, and lists the pull requests once', async () => {
    const asked = new Promise<void>((resolve) => world.answer('finder', (each) => (resolve(), scriptedReviewer(each))));
    before(sets('pending'), () => asked);
    world.push(CLEAN);
    await world.review();
    expect(states()).toEqual(['pending', 'success']);
    expect(
      world.github.requests.filter(({ body }) => JSON.stringify(body ?? '').includes('pullRequests(')),
    ).toHaveLength(1);
  });

  test.each<[string, ReviewRequest, string[]]>([
    ['a dry run', { dryRun: true }, []],
    ['a run that does not post', { post: false }, []],
    ['a trial', { enforce: false }, ['pending', 'success']],
  ])('%s on a blocker sets %j', async (_case, request, expected) => {
    world.push(BLOCKED);
    await world.review(request);
    expect(states()).toEqual(expected);
  });

  test('repeats a lost write, and fails if the result cannot be set', async () => {
    world.push(CLEAN);
    world.github.inject({ when: sets('success') });
    expect([(await world.review()).exitCode, world.github.status()]).toEqual([0, 'passed']);
    world.push(BLOCKED);
    world.github.inject({ when: setsStatus, times: 100 });
    await expect(world.review()).rejects.toMatchObject({ message: expect.stringContaining('commit status') });
    expect(world.github.stance()).toBe('REQUEST_CHANGES');
  });

  test.each(['none', 'read'] as const)('with the permission %s, all else is the same', async (permission) => {
    world.github.statuses = permission;
    world.push(CLEAN);
    expect(await world.review()).toMatchObject({ exitCode: 0, notes: [], readOnly: false });
    world.github.inject({ status: 422, when: ({ body }) => JSON.stringify(body ?? '').includes('pullRequests(') });
    expect(await world.review()).toMatchObject({ exitCode: 0, notes: [] });
    expect([world.github.stance(), world.github.ourComments(), states()]).toEqual(['APPROVE', [], []]);
  });

  test("a command leaves the green to the pull request's own run, if that has report files to read", async () => {
    world.push(CLEAN);
    expect(await world.command('/ai-review', { testReport: 'junit.xml' })).toMatchObject({ exitCode: 0 });
    expect(states()).toEqual(['pending', 'pending']);
  });

  test('is not green if it cannot tell who shares its head', async () => {
    world.push(CLEAN);
    world.github.inject({ status: 422, when: ({ body }) => JSON.stringify(body ?? '').includes('pullRequests(') });
    await expect(world.review()).rejects.toMatchObject({ code: 'forge' });
    expect([...new Set(states())]).toEqual(['pending', 'failure']);
  });
});

describe('after a retarget, the old green goes', () => {
  let trigger: ReviewRequest['trigger'];
  beforeEach(async () => {
    world.github.setPullRequest({ head: stacked(), baseRef: 'stack' });
    await world.review();
    expect(world.github.status()).toBe('passed');
    world.github.setPullRequest({ baseRef: 'main' });
    trigger = { head: world.github.pullRequest.head, baseRef: 'main' };
  });

  test('if the run is killed before it has the change', async () => {
    const life = new AbortController();
    before(
      ({ path }) => path.includes('/compare/'),
      async () => {
        while (world.github.status() === 'passed') await new Promise(setImmediate);
        life.abort();
      },
    );
    await expect(world.review({ trigger, signal: life.signal })).rejects.toMatchObject({ code: 'aborted' });
    expect(world.github.status()).toBe('pending');
  });

  test.each(['/compare/', '/graphql'])('if %s fails', async (part) => {
    world.github.inject({ status: 422, times: 100, when: ({ path }) => path.includes(part) });
    await expect(world.review({ trigger })).rejects.toMatchObject({ code: 'forge' });
    expect(world.github.status()).toBe('failed');
  });
});

describe("an outsider's command leaves a green alone", () => {
  const outsider = { by: 'eve', permission: 'read' } as const;
  beforeEach(async () => {
    world.push(CLEAN);
    await world.review();
    world.takeWrites();
  });

  test('when the rules have changed since', async () => {
    world.repository.git('checkout', '--quiet', 'main');
    world.repository.commit({ 'REVIEW.md': 'Round all money.\n' });
    expect(await world.command('/ai-review full', outsider)).toMatchObject({ usage: { calls: 0 } });
    expect(world.takeWrites()).toEqual([]);
  });

  test('when its run fails', async () => {
    world.github.inject({ status: 422, when: ({ path }) => path.includes('/compare/') });
    await expect(world.command('/ai-review', outsider)).rejects.toMatchObject({ code: 'forge' });
    expect(world.takeWrites()).toEqual([]);
  });
});

describe('a write that lands late does not stand', () => {
  test('a green, after another run has found a blocker', async () => {
    world.push(CLEAN);
    before(sets('success'), () => {
      world.claim({ quote: 'total(order);' });
      return world.command('/ai-review full');
    });
    await world.review();
    expect(states().slice(-3)).toEqual(['failure', 'success', 'failure']);
  });

  test('a red, after another run has carried out a waiver', async () => {
    world.push(BLOCKED);
    before(
      (request) => sets('failure')(request) && world.github.ourReviews().length > 0,
      () => world.command(`${/\/ai-review waive \w+/.exec(world.reviewText())![0]} Known`),
    );
    await world.review();
    expect(states().slice(-3)).toEqual(['success', 'failure', 'success']);
  });

  test('a green for the old base', async () => {
    world.github.setPullRequest({ head: stacked(), baseRef: 'stack' });
    before(sets('success'), () => (world.github.setPullRequest({ baseRef: 'main' }), world.review()));
    await world.review();
    expect(states().slice(-3)).toEqual(['failure', 'success', 'failure']);
  });

  test('a pending for the old base', async () => {
    world.github.setPullRequest({ head: stacked() });
    before(sets('pending'), () => (world.github.setPullRequest({ baseRef: 'stack' }), world.review()));
    await expect(world.review()).rejects.toMatchObject({ code: 'head-moved' });
    expect(states().slice(-3)).toEqual(['success', 'pending', 'success']);
  });

  test('a wait for another pull request, which has passed meanwhile', async () => {
    world.github.turnTo(8, { head: world.push(CLEAN) });
    before(
      (request) => sets('pending')(request) && world.github.ourReviews().length > 0,
      () => (world.github.turnTo(7), world.review()),
    );
    await world.review();
    expect(states().slice(-3)).toEqual(['success', 'pending', 'success']);
  });
});

describe.each(['github', 'bitbucket'] as const)('two pull requests with one head on %s', (platform) => {
  let bitbucket: FakeBitbucket;
  let forge: FakeForge;
  let head: string;
  beforeAll(async () => void (bitbucket = await startFakeBitbucket({ repoDir: world.repository.dir })));
  afterAll(() => bitbucket.close());
  beforeEach(() => {
    forge = platform === 'github' ? world.github : bitbucket;
    head = stacked();
    forge.reset({ head });
    forge.turnTo(8, { head, baseRef: 'stack' });
    forge.setPermission('maria', 'write');
  });
  afterEach(() => expect(forge.violations).toEqual([]));

  function run(prNumber: number, request: ReviewRequest = {}) {
    forge.turnTo(prNumber);
    const env = { PATH: process.env.PATH, ...forge.env, ...world.model.env() };
    const target = { platform, prNumber, post: true, repoRoot: `${world.repository.dir}/none` };
    return review({ ...target, ...request, env }, { ...LIVE_SERVICES, settleMs: 1 });
  }

  test('the one that passes waits for the other, and keeps its own exit status', async () => {
    expect(await run(8)).toMatchObject({ exitCode: 0, notes: [expect.stringMatching(/#7 .* no review yet/)] });
    expect(forge.status()).toBe('pending');
    const { issues } = await run(7);
    expect(forge.status()).toBe('failed');
    expect(await run(8)).toMatchObject({ exitCode: 0, notes: [expect.stringMatching(/#7 .* fails/)] });
    expect(forge.status()).toBe('failed');

    forge.turnTo(7);
    forge.comment('maria', `/ai-review waive ${issues[0]!.id} Known`);
    await run(7);
    expect(forge.status()).toBe('passed');
  });

  test.each<[string, () => void]>([
    ['closes', () => forge.closePullRequest()],
    ['moves on', () => forge.push(world.repository.commit(CLEAN))],
  ])('a re-run is green once the one that fails %s', async (_case, change) => {
    await run(7);
    change();
    await run(8);
    expect(forge.status()).toBe('passed');
  });

  test("a stranger's copy of the passing review is no proof", async () => {
    await run(8);
    const { body } = forge.ourReviews()[0]!;
    forge.turnTo(7);
    forge.review('eve', 'COMMENT', body);
    await run(8);
    expect(forge.status()).toBe('pending');
  });

  test('a draft with no review holds nothing up', async () => {
    forge.turnTo(7, { draft: true });
    await run(8);
    expect(forge.status()).toBe('passed');
  });

  test('one that is skipped leaves a review, as its proof', async () => {
    forge.turnTo(7, { author: 'renovate[bot]' });
    for (const commit of [head, `${head}~`]) forge.vouchFor(world.repository.git('rev-parse', commit), 'renovate[bot]');
    await run(7, { skipAuthors: ['renovate[bot]', ...forge.idsOf('renovate[bot]')] });
    await run(8);
    expect(forge.status()).toBe('passed');
  });
});
