import { describe, expect, test } from '@jest/globals';
import { ReviewError } from '../../src/errors.js';
import { review } from '../../src/review.js';
import { LIVE_SERVICES } from '../../src/run/services.js';
import { run } from '../cli/harness.js';
import { startFakeBitbucket } from '../fakes/bitbucket/fake-bitbucket.js';
import { fault } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const TRIAL = { '.ai-review.yml': 'enforce: false\n' };
const DRY = { '.ai-review.yml': 'dry-run: true\n' };
const CLEAN = { 'src/cart.ts': source({ 12: '  total(order);' }) };
const BLOCKED = { 'src/cart.ts': source({ 12: fault('high', 'total') }) };
const event = () => ({ trigger: { head: world.github.pullRequest.head, baseRef: 'main' } });
const fail = (part: string, status = 422) =>
  world.github.inject({ status, times: 99, when: ({ path }) => path.includes(part) });
/** The API's own port serves no repository. */
const noGit = () => ({ env: { GITHUB_SERVER_URL: world.github.address.apiUrl } });

async function onBitbucket(work) {
  const forge = await startFakeBitbucket({ repoDir: world.repository.dir });
  await work(forge).finally(() => forge.close());
}

describe('enforce: false in the config file', () => {
  test.each([
    ['the whole API', '/', 502, event],
    ['the first look', '/graphql', 422, event],
    ['the comparison, with no event to name the base', '/compare/', 422, () => ({})],
  ])('forgives a failure of %s', async (_case, part, status, request) => {
    world.onBase(TRIAL);
    world.push(BLOCKED);
    fail(part, status);
    await expect(world.review(request())).rejects.toMatchObject({ code: 'forge', exitCode: 0 });
  });

  test('forgives a failure of the API in a Bitbucket pipeline', async () => {
    world.onBase(TRIAL);
    world.push(BLOCKED);
    await onBitbucket(async (forge) => {
      forge.inject({ status: 400, times: 99 });
      expect(await run(world, [], { env: forge.env })).toMatchObject({
        code: 0,
        stderr: expect.stringContaining('400'),
      });
    });
  });

  test('is not taken from the change, nor from a checkout whose main has it', async () => {
    world.push({ ...BLOCKED, ...TRIAL });
    world.repository.git('clone', '--quiet', '.', '.git/checkout');
    world.repository.git('-C', '.git/checkout', 'branch', 'main');
    world.repository.git('-C', '.git/checkout', 'update-ref', 'refs/remotes/origin/main', 'HEAD');
    fail('/');
    const repoRoot = `${world.repository.dir}/.git/checkout`;
    await expect(world.review({ ...event(), repoRoot })).rejects.toMatchObject({ code: 'forge', exitCode: 2 });
  });

  test("is not taken from an old event's base once the forge has named another", async () => {
    world.repository.git('branch', '--force', 'trial', world.push(TRIAL));
    fail('/compare/');
    const trigger = { head: world.push(BLOCKED), baseRef: 'trial' };
    await expect(world.review({ trigger })).rejects.toMatchObject({ code: 'forge', exitCode: 2 });
  });

  test('yields to the operator', async () => {
    world.onBase(TRIAL);
    fail('/');
    await expect(world.review({ ...event(), enforce: true })).rejects.toMatchObject({ exitCode: 2 });
  });
});

describe('dry-run: true in the config file', () => {
  async function approvedThenDry() {
    world.push(CLEAN);
    await world.review();
    world.onBase(DRY);
    world.takeWrites();
  }

  test('leaves the status and an old approval alone where the comparison fails', async () => {
    await approvedThenDry();
    fail('/compare/');
    await expect(world.review(event())).rejects.toMatchObject({ exitCode: 2 });
    expect(world.takeWrites()).toEqual([]);
  });

  test.each([
    [undefined, undefined],
    [true, 'APPROVE'],
  ])('is unknown where git fails, so with the input %s our old approval becomes %s', async (dryRun, stance) => {
    await approvedThenDry();
    await expect(world.review({ ...event(), ...noGit(), dryRun })).rejects.toMatchObject({ exitCode: 2 });
    expect([world.github.status(), world.github.stance()]).toEqual([undefined, stance]);
  });

  test("yields to the operator's dry-run: false, which needs no git", async () => {
    await approvedThenDry();
    await expect(world.review({ ...noGit(), dryRun: false })).rejects.toMatchObject({ code: 'git' });
    expect([world.github.status(), world.github.stance()]).toEqual(['failed', undefined]);
  });

  test('leaves the green from another base alone', async () => {
    world.repository.git('branch', '--force', 'stack');
    world.github.setPullRequest({ baseRef: 'stack' });
    world.push(CLEAN);
    await world.review();
    world.repository.git('checkout', '--quiet', 'main');
    world.repository.commit(DRY);
    world.github.setPullRequest({ baseRef: 'main' });
    world.takeWrites();
    await world.review(event());
    expect(world.takeWrites()).toEqual([]);
  });

  test('holds for a change that repairs the rules', async () => {
    world.onBase({ '.ai-review.yml': 'dry-run: true\nrules: gone.md\n' });
    world.push(DRY);
    expect(await world.review()).toMatchObject({ notes: [expect.stringContaining('repairs')] });
    expect(world.takeWrites()).toEqual([]);
  });

  test.each([
    [DRY, false],
    [{}, true],
  ])('%j lets Bitbucket be asked who we are by a draft comment: %s', async (config, asked) => {
    world.onBase(config);
    world.push(BLOCKED);
    await onBitbucket(async (forge) => {
      forge.review('bob', 'APPROVE', 'Fine');
      expect(await run(world, [], { env: forge.env })).toMatchObject({ code: 1 });
      expect(forge.requests.find(({ write }) => write)?.body.pending).toBe(asked || undefined);
      expect(forge.requests.some(({ write }) => write)).toBe(asked);
    });
  });
});

test.each([
  ['a retarget', 'failed', (forge) => forge.setPullRequest({ baseRef: 'stack' })],
  [
    'a force-push, which hides the status that names our account',
    undefined,
    (forge) => (world.repository.git('reset', '--quiet', '--hard', 'main'), forge.push(world.push(BLOCKED))),
  ],
])('on Bitbucket with git down, our approval goes after %s', async (_case, status, change) => {
  world.repository.git('branch', '--force', 'stack');
  world.push(CLEAN);
  await onBitbucket(async (forge) => {
    const request = { platform: 'bitbucket', prNumber: forge.address.number, post: true } as const;
    const again = (services = {}) =>
      review(
        {
          ...request,
          env: { PATH: process.env.PATH, ...forge.env, ...world.model.env() },
          repoRoot: world.repository.dir,
        },
        { ...LIVE_SERVICES, ...services },
      );
    await again();
    expect([forge.status(), forge.stance()]).toEqual(['passed', 'APPROVE']);
    change(forge);
    const down = () => Promise.reject(new ReviewError('git', 'Cannot fetch.'));
    await expect(again({ openRemoteChange: down, openRemoteBranch: down })).rejects.toMatchObject({ code: 'git' });
    expect([forge.status(), forge.stance(), forge.violations]).toEqual([status, undefined, []]);
  });
});

test('a run that goes well fetches once', async () => {
  world.push(CLEAN);
  await world.review(event());
  expect(world.github.gitRequests.filter(({ method }) => method === 'GET')).toHaveLength(1);
});
