import { describe, expect, test } from '@jest/globals';
import { githubToken } from '../checks/scanner/samples.js';
import { startFakeBitbucket } from '../fakes/bitbucket/fake-bitbucket.js';
import { fault } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const BOT = 'dependabot[bot]';
const BLOCKED = { 'src/cart.ts': source({ 12: fault('high', 'total') }) };
const LEAK = { 'keys.ts': `use('${githubToken()}');\n` };
const SKIPPED = { exitCode: 0, usage: { calls: 0 }, concerns: [expect.stringContaining('skipped')] };

describe.each([{ skipDrafts: true }, { skipAuthors: BOT }])('under %j the scanner posts its blocker for', (options) => {
  test.each([
    ['a token', [LEAK]],
    ['a token in an earlier commit', [LEAK, { 'keys.ts': 'use(key);\n' }]],
    ['reordered code', [{ 'a.ts': 'if (user /*\u202E } admin */) {\n' }]],
  ])('%s', async (_case, commits) => {
    world.github.setPullRequest({ author: BOT, draft: true });
    for (const files of commits) world.push(files);
    const report = await world.review(options);
    expect(report).toMatchObject({ ...SKIPPED, exitCode: 1 });
    expect(world.github.stance()).toBe('REQUEST_CHANGES');
    expect(await world.command(`/ai-review waive ${report.issues[0].id} Harmless`, options)).toMatchObject(SKIPPED);
  });
});

describe('skip-authors', () => {
  async function expectReviewed(note: string) {
    const notes = [expect.stringContaining(note)];
    expect(await world.review({ skipAuthors: BOT })).toMatchObject({ exitCode: 1, notes });
    expect(world.reviewText()).toContain('not skipped');
  }

  test("does not cover a branch with anyone else's commit, wherever it is", async () => {
    world.github.setPullRequest({ author: BOT });
    world.push(BLOCKED);
    expect(await world.review({ skipAuthors: BOT })).toMatchObject(SKIPPED);
    const foreign = world.push({ 'a.ts': 'run();\n' }, 'eve');
    world.push({ 'b.ts': 'run();\n' });
    await expectReviewed(foreign.slice(0, 12));
  });

  test("does not cover a commit that only bears the account's address", async () => {
    world.github.setPullRequest({ author: BOT });
    const head = world.push(BLOCKED);
    world.github.attributions.set(head, { author: BOT, committer: BOT, verified: false });
    await expectReviewed(head.slice(0, 12));
  });

  test('does not cover commits that cannot be listed', async () => {
    world.github.setPullRequest({ author: BOT });
    world.push(BLOCKED);
    world.github.inject({ when: ({ path }) => /pulls\/\d+\/commits/.test(path), status: 404 });
    await expectReviewed('could not be listed');
  });

  test('on Bitbucket takes an id, and names it to those who list a display name', async () => {
    const head = world.push(BLOCKED);
    const forge = await startFakeBitbucket({ repoDir: world.repository.dir, pullRequest: { author: 'renovate' } });
    const target = { platform: 'bitbucket', prNumber: forge.address.number, env: forge.env, dryRun: true } as const;
    try {
      forge.vouchFor(head, 'renovate');
      const { exitCode, notes } = await world.review({ ...target, skipAuthors: 'renovate' });
      expect(exitCode).toBe(1);
      const named = /list `(.+)` instead/.exec(notes[0])![1];
      for (const skipAuthors of [named, ...forge.idsOf('renovate')]) {
        expect(await world.review({ ...target, skipAuthors })).toMatchObject(SKIPPED);
      }
    } finally {
      await forge.close();
    }
  });
});
