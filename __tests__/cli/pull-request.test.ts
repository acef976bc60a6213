import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { type FakeBitbucket, startFakeBitbucket } from '../fakes/bitbucket/fake-bitbucket.js';
import { fault } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';
import { run } from './harness.js';

const world = useWorld();
const FAULTY = { 'src/cart.ts': source({ 12: fault('high', 'total') }) };

describe('on GitHub', () => {
  test('outside CI, a URL is posted to only with --post', async () => {
    world.push(FAULTY);
    const { serverUrl, owner, repo, number } = world.github.address;
    const args = [`${serverUrl}/${owner}/${repo}/pull/${number}`, '--token', world.github.token];
    const env = { ...world.github.env, GITHUB_ACTIONS: undefined, CI: 'false', GITHUB_TOKEN: '', GH_TOKEN: '' };
    expect((await run(world, [...args, '--format', 'markdown'], { env })).stdout).toContain('src/cart.ts#L12');
    expect(world.github.stance()).toBeUndefined();
    expect(await run(world, [...args, '--post'], { env })).toMatchObject({ code: 1 });
    expect(world.github.stance()).toBe('REQUEST_CHANGES');
  });

  test.each([
    [[], 'REQUEST_CHANGES'],
    [['--no-post'], undefined],
    [['--dry-run'], undefined],
    [['--base-branch', 'main'], undefined],
  ])('in CI, --pr-number with %j leaves %s', async (args, stance) => {
    world.push(FAULTY);
    const { number } = world.github.address;
    expect(await run(world, ['--pr-number', `${number}`, ...args], { env: world.github.env })).toMatchObject({
      code: 1,
    });
    expect(world.github.stance()).toBe(stance);
  });
});

describe('in a Bitbucket pipeline', () => {
  let bitbucket: FakeBitbucket;
  beforeAll(async () => void (bitbucket = await startFakeBitbucket({ repoDir: world.repository.dir })));
  afterAll(() => bitbucket.close());
  const start = () => bitbucket.reset({ head: world.repository.commit(FAULTY) });

  test.each([[[]], [['--platform', 'Bitbucket']]])('%j reviews and posts, with no checkout', async (args) => {
    start();
    const cwd = `${world.repository.dir}/.git/refs`;
    expect(await run(world, args, { env: bitbucket.env, cwd })).toMatchObject({ code: 1 });
    expect(bitbucket.stance()).toBe('REQUEST_CHANGES');
    expect(bitbucket.threads()).toMatchObject([{ path: 'src/cart.ts', line: 12 }]);
    expect(bitbucket.violations).toEqual([]);
  });

  test('a run for an older commit gives no verdict, however the pull request is named', async () => {
    start();
    const env = { ...bitbucket.env };
    bitbucket.push(world.repository.commit({ 'a.md': 'a\n' }));
    for (const args of [[], ['--pr-number', `${bitbucket.address.number}`]])
      expect(await run(world, args, { env })).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('newer commit'),
      });
    expect(bitbucket.stance()).toBeUndefined();
  });

  test('a local target is not the pull request', async () => {
    start();
    expect(await run(world, ['src/tax.ts'], { env: bitbucket.env })).toMatchObject({ code: 0 });
    expect(bitbucket.requests).toEqual([]);
  });
});
