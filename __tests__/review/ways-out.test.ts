import { describe, expect, test } from '@jest/globals';
import { MOST_FILES } from '../../src/change/limits.js';
import { fault, fix } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const BLOCKED = { 'src/cart.ts': source({ 12: fault('high', 'total') }) };
const CLEAN = { 'src/cart.ts': source({ 12: '  total(order);' }) };
const NO_KEY = { env: { ANTHROPIC_API_KEY: undefined } };

async function blocked() {
  world.push(BLOCKED);
  return (await world.review()).issues[0].id;
}

describe('a waiver', () => {
  test('in the thread needs only a re-run and no model, and is on the record', async () => {
    await blocked();
    world.github.setPermission('maria', 'write');
    world.github.reply('maria', world.github.threads()[0].id, '/ai-review waive Orders are kept upstream');
    const issues = [{ status: 'waived', blocking: false, waiver: { by: 'maria', reason: 'Orders are kept upstream' } }];
    expect(await world.review(NO_KEY)).toMatchObject({ verdict: 'approve', issues });
    expect(world.reviewText()).toMatch(/maria.*Orders are kept upstream/);
  });

  test('lasts until its code changes', async () => {
    await world.command(`/ai-review waive ${await blocked()} Known`);
    world.push({ 'src/cart.ts': source({ 12: fault('high', 'total'), 14: '  tidy();' }) });
    expect(await world.review()).toMatchObject({ exitCode: 0 });
    world.push({ 'src/cart.ts': source({ 12: fault('high', 'total').replace('order', 'everything') }) });
    expect(await world.review()).toMatchObject({ exitCode: 1 });
    expect(world.github.threads()).toMatchObject([{ resolved: false }]);
  });

  test("by the change's author passes, but does not approve", async () => {
    const report = await world.command(`/ai-review waive ${await blocked()} Mine`, { by: 'alice' });
    expect(report).toMatchObject({ verdict: 'comment', exitCode: 0, concerns: [expect.stringContaining('author')] });
    expect(world.github.stance()).toBeUndefined();
  });

  test.each(['waive 0123abcd Why not', 'waive', 'accept 0123abcd Old', 'approve'])(
    '"/ai-review %s" changes nothing, and is answered once',
    async (words) => {
      await blocked();
      expect(await world.command(`/ai-review ${words}`)).toMatchObject({ exitCode: 1 });
      await world.review();
      expect(world.github.ourComments()).toHaveLength(1);
    },
  );
});

describe('an acceptance', () => {
  test('passes what is unread at that commit only', async () => {
    const head = world.push(CLEAN);
    await world.review(NO_KEY);
    const report = await world.command(`/ai-review accept ${head.slice(0, 8)} Hotfix`, NO_KEY);
    expect(report).toMatchObject({
      verdict: 'comment',
      exitCode: 0,
      concerns: [expect.stringMatching(/maria.*Hotfix/)],
    });
    expect(await world.review(NO_KEY)).toMatchObject({ exitCode: 0 });
    expect(world.github.stance()).toBeUndefined();
    world.push({ 'a.ts': 'run();\n' });
    expect(await world.review(NO_KEY)).toMatchObject({ exitCode: 2 });
  });

  test('does not lift a blocker', async () => {
    await blocked();
    expect(await world.command(`/ai-review accept ${world.github.pullRequest.head} Ship`)).toMatchObject({
      exitCode: 1,
    });
  });

  test('is the way out for a change that is too large to read', async () => {
    const { repository } = world;
    // Folders that share one tree make many files quickly.
    repository.commit(Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`many/${index}.txt`, 'text\n'])));
    const tree = repository.git('rev-parse', 'HEAD:many');
    for (let copy = 0; copy < MOST_FILES / 500; copy++) repository.git('read-tree', `--prefix=copy${copy}/`, tree);
    const head = repository.git('commit-tree', '-p', 'HEAD', '-m', 'Import', repository.git('write-tree'));
    world.github.push(head);

    expect(await world.review()).toMatchObject({ exitCode: 2, problems: [expect.stringContaining('10,000 files')] });
    expect(world.reviewText()).toContain('/ai-review accept');
    const report = await world.command(`/ai-review accept ${head} An import`);
    expect(report).toMatchObject({ verdict: 'comment', exitCode: 0, usage: { calls: 0 } });
  });
});

test('"/ai-review full" reads everything once more, and open findings stay open', async () => {
  const id = await blocked();
  world.claim();
  expect(await world.command('/ai-review full')).toMatchObject({ issues: [{ id }], files: [{ state: 'reviewed' }] });
  expect(await world.review()).toMatchObject({ exitCode: 1, usage: { calls: 0 } });
});

test.each(['none', 'read'] as const)(
  'someone with %s access commands nothing and spends nothing',
  async (permission) => {
    const id = await blocked();
    const head = world.push({ 'a.ts': 'run();\n' });
    for (const words of ['', 'full', `waive ${id} Please`, `accept ${head} Please`]) {
      const report = await world.command(`/ai-review ${words}`, { by: 'eve', permission });
      expect(report).toMatchObject({ exitCode: 1, concerns: [], usage: { calls: 0 } });
    }
  },
);

describe.each([
  ['a fork', { fork: true }, 'comment'],
  ['Dependabot', { author: 'dependabot[bot]' }, 'approve'],
])('%s, with no key and a read-only token', (_case, pullRequest, verdict) => {
  async function ownRun() {
    world.github.readOnly = true;
    return world.review(NO_KEY).finally(() => (world.github.readOnly = false));
  }

  test("fails closed, repeats the verdict of a maintainer's review, and fails again after a push", async () => {
    world.github.setPullRequest(pullRequest);
    const head = world.push(CLEAN);
    const waiting = { exitCode: 2, recommendation: expect.stringContaining('`/ai-review`') };
    expect(await ownRun()).toMatchObject(waiting);
    await world.command('/ai-review');
    expect(world.reviewText()).toContain(head.slice(0, 7));
    expect(await ownRun()).toMatchObject({ verdict, exitCode: 0 });
    world.push({ 'a.ts': 'run();\n' });
    expect(await ownRun()).toMatchObject(waiting);
  });

  test('is not sent for a review that could not help', async () => {
    world.github.setPullRequest(pullRequest);
    world.push({ 'app.min.js': 'run();\n' });
    expect(await ownRun()).toMatchObject({ exitCode: 2, recommendation: expect.not.stringContaining('secrets') });
  });
});

describe.each([
  [{ skipDrafts: true }, { draft: true }],
  [{ skipAuthors: 'renovate[bot], @Dependabot[bot]' }, { author: 'dependabot[bot]' }],
])('a skip by %j', (options, pullRequest) => {
  test('passes in silence, until a maintainer asks for a review', async () => {
    world.github.setPullRequest(pullRequest);
    world.push(BLOCKED);
    expect(await world.review({ ...options, ...NO_KEY })).toMatchObject({ verdict: 'comment', exitCode: 0 });
    const state = options.skipDrafts ? 'pending' : 'success';
    expect(world.takeWrites()).toMatchObject([{ body: { context: 'ai-review', state } }]);
    expect(await world.command('/ai-review', options)).toMatchObject({ exitCode: 1 });
  });

  test('never lifts a block', async () => {
    world.github.setPullRequest(pullRequest);
    await blocked();
    world.push({ 'src/cart.ts': source({ 12: fix('total') }) });
    expect(await world.review(options)).toMatchObject({ exitCode: 1, usage: { calls: 0 } });
    expect(world.github.stance()).toBe('REQUEST_CHANGES');
  });

  test('withdraws an approval when more is pushed', async () => {
    world.github.setPullRequest(pullRequest);
    world.push(CLEAN);
    await world.review();
    world.push(BLOCKED);
    expect(await world.review(options)).toMatchObject({ verdict: 'comment' });
    expect(world.github.stance()).toBeUndefined();
  });
});

test("two names keep their own memory, and one's pass does not lift the other's block", async () => {
  const [code, docs] = [
    { name: 'code', include: '*.ts' },
    { name: 'docs', include: '*.md' },
  ];
  world.push({ ...BLOCKED, 'README.md': '# Store\n' });
  for (const calls of [expect.any(Number), 0]) {
    expect(await world.review(code)).toMatchObject({ exitCode: 1, usage: { calls } });
    expect(await world.review(docs)).toMatchObject({ exitCode: 0, issues: [], usage: { calls } });
  }
  expect(world.github.stance()).toBe('REQUEST_CHANGES');
  expect(world.github.ourReviews().map(({ folded }) => folded)).toEqual([false, false]);
});
