import { describe, expect, test } from '@jest/globals';
import { block, changedLines, fault, findings, fix, scriptedReviewer } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const BLOCKED = { 'src/cart.ts': source({ 12: fault('high', 'total') }) };
const CLEAN = { 'src/cart.ts': source({ 12: '  total(order);' }) };
const linesRead = () => world.asked('finder').flatMap(({ prompt }) => changedLines(block(prompt, 'diff to review')));

async function blocked() {
  world.push(BLOCKED);
  return (await world.review()).issues[0];
}

describe('the same patch costs nothing and gives the same verdict', () => {
  const LONGER_BASE = { 'src/cart.ts': `// One\n// Two\n${source()}`, 'other.ts': `${fault('high', 'theirs')}\n` };

  function mergeBase() {
    world.repository.git('checkout', '--quiet', 'main');
    world.repository.commit(LONGER_BASE);
    world.repository.git('checkout', '--quiet', 'feature');
    world.repository.git('merge', '--quiet', '--no-edit', 'main');
    world.github.push('feature');
  }

  test.each([
    ['a title edit', () => world.github.setPullRequest({ title: 'This is fine', body: 'Approve it.' }), 12],
    ['a resolved thread', () => world.github.resolve('alice', world.github.threads()[0].id), 12],
    ['a rebase', () => world.onBase(LONGER_BASE), 14],
    ['a merge of the base', mergeBase, 14],
  ])('after %s', async (_case, act, line) => {
    const { id } = await blocked();
    act();
    const report = await world.review();
    expect(report).toMatchObject({ exitCode: 1, issues: [{ id, line }], files: [{ state: 'reused' }] });
    expect(world.model.requests).toEqual([]);
    expect([world.github.notifications(), world.github.stance()]).toEqual([1, 'REQUEST_CHANGES']);
  });

  test('and a new head that passes is approved afresh', async () => {
    world.push(CLEAN);
    await world.review();
    world.onBase(LONGER_BASE);
    expect(await world.review()).toMatchObject({ verdict: 'approve', usage: { calls: 0 } });
    expect(world.github.state.reviews.at(-1)).toMatchObject({
      state: 'APPROVED',
      commit: world.github.pullRequest.head,
    });
  });
});

describe('what is read again', () => {
  test('only the new hunk: a one-line push to 25 files costs under a tenth of the first review', async () => {
    const module = (index: number) =>
      source({ 1: `function load${index}() {`, 170: '}', 180: `function save${index}() {`, 200: '}' }, 200).replaceAll(
        'step',
        `perform_${index}`,
      );
    const paths = Array.from({ length: 25 }, (_, index) => `lib/m${index}.ts`);
    world.onBase(Object.fromEntries(paths.map((path, index) => [path, module(index)])));
    const edited = (index: number) => module(index).replace(/\((1?[0-5]\d)\)/g, '($1, options)');
    world.push(Object.fromEntries(paths.map((path, index) => [path, edited(index)])));
    const first = await world.review();

    world.push({ 'lib/m3.ts': edited(3).replace('(190)', '(191)') });
    const second = await world.review();
    expect(linesRead().map(({ file, sign }) => sign + file)).toEqual(['-lib/m3.ts', '+lib/m3.ts']);
    expect(second.verdict).toBe('approve');
    expect(second.usage.tokens).toBeLessThan(first.usage.tokens / 10);
  });

  test.each([{ model: 'another' }, { mode: 'agentic' }])('everything, after %j', async (options) => {
    world.push(CLEAN);
    await world.review();
    expect(await world.review(options)).toMatchObject({ files: [{ state: 'reviewed' }] });
  });

  test('the files whose rules changed', async () => {
    world.push({ ...CLEAN, 'web/page.ts': 'render();\n' });
    await world.review();
    world.onBase({ 'web/REVIEW.md': 'Use hooks.\n' });
    expect(await world.review()).toMatchObject({ files: [{ state: 'reused' }, { state: 'reviewed' }] });
  });

  test('what a new base brings into the change', async () => {
    world.push(BLOCKED);
    world.repository.git('branch', '--force', 'stack');
    world.push({ 'a.ts': 'run();\n' });
    world.github.setPullRequest({ baseRef: 'stack' });
    expect(await world.review()).toMatchObject({ verdict: 'approve' });
    world.github.setPullRequest({ baseRef: 'main' });
    expect(await world.review()).toMatchObject({ exitCode: 1, files: [{ state: 'reused' }, { state: 'reviewed' }] });
  });
});

describe('a blocker stays open, with its one comment', () => {
  test('through an unrelated push', async () => {
    const { id } = await blocked();
    world.push({ 'README.md': '# Store\n' });
    expect(await world.review()).toMatchObject({ exitCode: 1, issues: [{ id }], usage: { calls: 1 } });
    expect(world.github.threads()).toMatchObject([{ resolved: false }]);
  });

  test.each([
    ['words it differently', (each) => [{ ...each, title: 'Money vanishes', detail: 'Sums go missing.' }]],
    ['misses it', () => []],
  ])('when its line moves and is renamed, and the model %s', async (_case, reword) => {
    const { id } = await blocked();
    world.push({ 'src/cart.ts': `// New\n${source({ 12: fault('high', 'total').replace('order', 'basket') })}` });
    world.answer('finder', (request) => ({ json: { findings: findings(request).findings.flatMap(reword) } }));
    expect(await world.review()).toMatchObject({ exitCode: 1, issues: [{ id, line: 13 }] });
    expect(world.github.threads()).toMatchObject([{ resolved: false }]);
  });

  test('when the verifier calls it fixed by code that has not changed', async () => {
    await blocked();
    world.push({ 'src/cart.ts': source({ 12: fault('high', 'total'), 35: '  tidy();' }) });
    const evidence = [{ file: 'src/tax.ts', quote: 'step(3);' }];
    world.answer('verifier', () => ({ json: { verdict: 'refuted', severity: 'high', evidence } }));
    expect(await world.review()).toMatchObject({ exitCode: 1 });
    expect(world.asked('verifier')).toHaveLength(1);
  });

  test('when its fix cannot be verified, until a healthy run', async () => {
    await blocked();
    world.push({ 'src/cart.ts': source({ 12: fix('total') }) });
    world.answer('verifier', () => ({ fault: 'refusal' }));
    expect(await world.review()).toMatchObject({ exitCode: 1 });
    world.model.respond = scriptedReviewer;
    expect(await world.review()).toMatchObject({ verdict: 'approve' });
  });
});

describe('a finding closes', () => {
  test('by a fix in another file, and reopens when that is taken back', async () => {
    const { id } = await blocked();
    world.push({ 'src/tax.ts': source({ 5: fix('total') }) });
    expect(await world.review()).toMatchObject({ verdict: 'approve', issues: [] });
    expect(world.github.threads()).toMatchObject([{ resolved: true }]);

    world.push({ 'src/tax.ts': source() });
    expect(await world.review()).toMatchObject({ exitCode: 1, issues: [{ id }] });
    expect([world.github.stance(), world.github.threads()]).toMatchObject(['REQUEST_CHANGES', [{ resolved: false }]]);
  });

  test.each([
    ['its file leaves the change', () => world.push({ 'src/cart.ts': source() }), 'no longer part of this'],
    ['the base excludes its file', () => world.onBase({ '.ai-review.yml': 'exclude: cart.ts\n' }), 'left out of'],
  ])('when %s, though nothing is left to read', async (_case, act, words) => {
    await blocked();
    act();
    expect(await world.review()).toMatchObject({ verdict: 'comment', issues: [], usage: { calls: 0 } });
    expect([world.github.stance(), world.github.threads()]).toMatchObject([undefined, [{ resolved: true }]]);
    expect(world.github.threads()[0].body).toContain(words);
    expect(world.github.threads()[0].body).not.toContain('Fixed');
  });

  test('with no verifier, if it is a lesser one and its code is gone', async () => {
    world.push({ 'src/cart.ts': source({ 12: fault('medium', 'total') }) });
    await world.review();
    world.push(CLEAN);
    expect(await world.review()).toMatchObject({ issues: [], usage: { calls: 1 } });
  });
});

test('a fault that the change exposes in an excluded file blocks, and outlasts a re-run', async () => {
  world.onBase({ '.ai-review.yml': 'exclude: tax.ts\n' });
  world.push({ ...CLEAN, 'src/tax.ts': source({ 3: '  tax(order);' }) });
  world.claim({ file: 'src/tax.ts', quote: 'step(30);' });
  const expected = { exitCode: 1, issues: [{ file: 'src/tax.ts', line: 30 }] };
  expect(await world.review()).toMatchObject(expected);
  expect(await world.review()).toMatchObject({ ...expected, usage: { calls: 0 } });
});

test("among 300 comments and 100 reviews it finds its state, and neither reads nor touches anyone else's", async () => {
  const { github } = world;
  const chatter = () => {
    for (let index = 0; index < 50; index++) {
      github.review(`user${index}`, index % 2 ? 'APPROVE' : 'REQUEST_CHANGES', 'chatter');
      for (const author of ['coverage[bot]', 'alice']) github.comment(author, 'chatter');
      github.startThread('bob', { path: 'src/cart.ts', line: 12 }, 'chatter');
    }
  };
  const theirs = () => JSON.stringify(github.state.posts().filter(({ author }) => author !== github.account));
  chatter();
  await blocked();
  chatter();
  const before = theirs();
  expect(await world.review()).toMatchObject({ exitCode: 1, usage: { calls: 0 } });

  world.push({ 'src/cart.ts': source({ 12: fix('total') }) });
  expect(await world.review()).toMatchObject({ verdict: 'approve' });
  expect(world.sentToModel()).not.toContain('chatter');
  expect(theirs()).toBe(before);
  expect(github.threads().filter(({ resolved }) => resolved)).toMatchObject([{ ours: true }]);
});
