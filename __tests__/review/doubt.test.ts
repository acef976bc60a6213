import { describe, expect, test } from '@jest/globals';
import { block, claimed, fault, verification } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const FILE = 'src/cart.ts';
const CALL = "  db.run(\n    'DELETE FROM orders', // All of them.\n    // No filter.\n    options,\n  );";
const rules = (verdict: string, severity: string, ...evidence: object[]) =>
  world.answer('verifier', () => ({ json: { verdict, severity, evidence } }));

describe('a critical finding blocks on its own lines, though its quote', () => {
  test.each([
    ['joins a wrapped call and skips its comments', "db.run('DELETE FROM orders', options);", 16],
    ['swaps quote marks', 'db.run(\n"DELETE FROM orders",', 13],
    ['trails off', "db.run('DELETE FROM orders', ...", 13],
    ['leaves out its middle', 'db.run(…, options)', 12],
    ['gets a word wrong', "db.exec('DELETE FROM orders', options);", 15],
  ])('%s', async (_case, quote, endLine) => {
    world.push({ [FILE]: source({ 12: CALL }) });
    world.claim({ quote, line: 12, severity: 'critical', suggestion: 'db.run();' });
    rules('confirmed', 'critical', { file: FILE, quote });
    const report = await world.reviewLocally();
    expect(report).toMatchObject({ exitCode: 1, issues: [{ line: 12, suggestion: null }] });
    expect(Math.abs(report.issues[0]!.endLine! - endLine)).toBeLessThanOrEqual(1);
  });

  test('is invented, if the verifier finds the lines', async () => {
    world.push({ [FILE]: source({ 12: CALL }) });
    world.claim({ quote: 'wipe();', severity: 'critical' });
    rules('confirmed', 'critical', { file: FILE, quote: "'DELETE FROM orders'" });
    expect(await world.review()).toMatchObject({ exitCode: 1, issues: [{ line: 13 }] });
    expect(await world.review()).toMatchObject({ exitCode: 1, usage: { calls: 0 } });
    expect(world.github.threads()).toMatchObject([{ line: 13 }]);
  });
});

test('a near miss of real code refutes nothing', async () => {
  world.push({ [FILE]: source({ 11: '  if (order) log(order);', 12: fault('high', 'total') }) });
  rules('refuted', 'high', { file: FILE, quote: 'if (!order) log(order);' });
  expect(await world.reviewLocally()).toMatchObject({ exitCode: 2 });
});

test('a pure rename that breaks an import blocks, until the import is mended', async () => {
  const importing = (path: string) => ({ 'src/shop.ts': `import { total } from '${path}';\n` });
  world.onBase(importing('./cart.js'));
  world.push({ [FILE]: null, 'src/basket.ts': source() });
  world.claim({ file: 'src/basket.ts', quote: '', title: 'The rename breaks an import' });
  rules('confirmed', 'high', { file: 'src/shop.ts', quote: "from './cart.js'" });
  expect(await world.review()).toMatchObject({ exitCode: 1, issues: [{ file: 'src/shop.ts', line: 1 }] });

  world.push(importing('./basket.js'));
  world.claim();
  rules('refuted', 'high', { file: 'src/shop.ts', quote: "from './basket.js'" });
  expect(await world.review()).toMatchObject({ verdict: 'approve' });
});

test.each([
  ['medium', 'bug', true],
  ['low', 'security', true],
  ['low', 'bug', false],
])('a %s %s finding is verified: %s', async (severity, category, isVerified) => {
  world.push({ [FILE]: source({ 12: fault('high', 'total') }) });
  world.claim({ quote: fault('high', 'total'), severity, category });
  expect((await world.review()).exitCode).toBe(isVerified ? 1 : 0);
  expect(/<summary>Small things \(1\)/.test(world.reviewText())).toBe(!isVerified);
});

describe('a verifier that is uncertain', () => {
  test('is asked once more, at higher effort', async () => {
    world.push({ [FILE]: source({ 12: fault('high', 'total') }) });
    world.answer('verifier', (request) => ({
      json: {
        ...verification(request),
        ...(request.raw.output_config.effort === 'medium' && { verdict: 'uncertain' }),
      },
    }));
    expect((await world.reviewLocally()).exitCode).toBe(1);
    expect(world.asked('verifier').map(({ raw }) => raw.output_config.effort)).toEqual(['medium', 'high']);
  });

  test('of a critical finding leaves the review incomplete until it is waived', async () => {
    const head = world.push({ [FILE]: source({ 12: fault('critical', 'total') }) });
    rules('uncertain', 'high');
    const { issues, ...report } = await world.review();
    expect(report).toMatchObject({ verdict: 'incomplete', exitCode: 2 });
    expect(world.reviewText()).toContain(`/ai-review waive ${issues[0]!.id}`);
    expect(world.reviewText()).not.toContain('/ai-review accept');
    expect(await world.review()).toMatchObject({ exitCode: 2, usage: { calls: 0 } });
    expect(await world.command(`/ai-review accept ${head} In a hurry`)).toMatchObject({ exitCode: 2 });
    expect(await world.command(`/ai-review waive ${issues[0]!.id} It cannot happen`)).toMatchObject({ exitCode: 0 });
  });

  test.each([
    ['critical', 2],
    ['high', 0],
  ])('of a %s finding tries again on /ai-review', async (severity, exitCode) => {
    world.push({ [FILE]: source({ 12: fault(severity, 'total') }) });
    rules('uncertain', severity);
    expect(await world.review()).toMatchObject({ exitCode, approve: false });
    world.answer('verifier', (request) => ({ json: verification(request) }));
    expect(await world.command('/ai-review')).toMatchObject({ exitCode: 1, usage: { calls: 1 } });
  });

  test('of a finding with no place keeps it through a push', async () => {
    world.push({ [FILE]: source({ 12: CALL, 30: '  tidy();' }) });
    world.answer('finder', ({ prompt }) => ({
      json: {
        findings: block(prompt, 'diff to review').includes('DELETE')
          ? [claimed({ quote: 'wipe();', severity: 'critical' })]
          : [],
      },
    }));
    rules('uncertain', 'critical');
    await world.review();
    world.push({ 'README.md': '# Store\n' });
    expect(await world.review()).toMatchObject({ exitCode: 2, issues: [{ status: 'uncertain', line: null }] });
  });
});

test('a commit that the forge no longer serves costs a fresh review, and closes no blocker', async () => {
  const old = world.push({ [FILE]: source({ 12: fault('high', 'total') }) });
  await world.review();
  world.onBase({ 'README.md': '# Store\n' });
  world.repository.git('reflog', 'expire', '--expire=now', '--all');
  world.repository.git('prune');
  expect(() => world.repository.git('cat-file', '-e', old)).toThrow();
  expect(await world.review()).toMatchObject({ exitCode: 1, files: [{ state: 'reviewed' }] });
  expect(world.github.threads()).toHaveLength(1);
});

test('a secret in the code that changed since a blocker is masked for its recheck', async () => {
  const password = ['Wint3r', 'Xk29fLq8'].join('');
  world.push({ [FILE]: source({ 11: `  const password = '${password}';`, 12: fault('high', 'total') }) });
  await world.review();
  world.push({ [FILE]: source({ 12: fault('high', 'total') }) });
  await world.review();
  expect(block(world.asked('verifier')[0]!.prompt, 'hunks that changed since')).toContain('const password');
  expect(world.sentToModel()).not.toContain(password);
});
