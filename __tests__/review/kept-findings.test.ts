import { expect, test } from '@jest/globals';
import { fault } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const FILE = 'src/cart.ts';
const verifierSays = (verdict, ...evidence) =>
  world.answer('verifier', () => ({ json: { verdict, severity: 'critical', evidence } }));

test.each([
  ['code that the change removed', [{ file: FILE, quote: 'step(12);' }]],
  [
    'an invented guard beside real code',
    [
      { file: 'src/guard.ts', quote: 'check();' },
      { file: FILE, quote: 'step(11);' },
    ],
  ],
])('a refutation that rests on %s drops nothing', async (_name, evidence) => {
  world.push({ [FILE]: source({ 12: fault('high', 'total') }) });
  verifierSays('refuted', ...evidence);
  expect(await world.reviewLocally()).toMatchObject({ verdict: 'incomplete', issues: [{ status: 'unverified' }] });
});

test('a fault in punctuation can be confirmed', async () => {
  world.push({ [FILE]: source({ 12: '});' }) });
  world.claim({ file: FILE, quote: '});', severity: 'high' });
  expect((await world.reviewLocally()).issues).toMatchObject([{ line: 12, blocking: true }]);
});

test.each([
  ['runs from the removed line into its replacement', { file: FILE, quote: '  step(12);\n  total(order);' }],
  ['names the wrong file of its chunk', { file: 'src/tax.ts', quote: 'total(order);' }],
])('a quote that %s still blocks', async (_name, claim) => {
  world.push({ [FILE]: source({ 12: '  total(order);' }), 'src/tax.ts': source({ 3: '  round(order);' }) });
  world.claim({ ...claim, severity: 'high' });
  expect((await world.reviewLocally()).issues).toMatchObject([{ file: FILE, line: 12, blocking: true }]);
});

const INJECTION = '  db.query(`SELECT * FROM orders WHERE id = ${request.id}`);';

test("a small remark on a risky line does not keep the scanner's lead from the verifier", async () => {
  world.push({ [FILE]: source({ 12: INJECTION }) });
  world.claim({ file: FILE, quote: INJECTION, severity: 'low', category: 'security', title: 'Too many columns' });
  expect((await world.reviewLocally()).verdict).toBe('request-changes');
});

test.each([
  ['an assignment', ['user.isAdmin', 'a1B2c3D4e5F6', 'true'].join('=')],
  ['the target of a call', ['a1B2c3D4e5F6', 'users', 'drop'].join('.')],
])('a made-up password cannot hide %s in another file', async (_name, statement) => {
  world.push({
    'tests/db.test.js': `connect('postgres://app:${statement}@db.acme.io');\n`,
    [FILE]: source({ 12: `  ${statement};` }),
  });
  await world.reviewLocally();
  expect(world.sentToModel()).toContain(`12 +  ${statement};`);
});

test('a line that is hard on the patterns for names is reviewed like any other', async () => {
  world.push({ [FILE]: source({ 12: `echo ${'***** '.repeat(35)}` }) });
  expect((await world.reviewLocally()).verdict).toBe('approve');
});

test('the finder is shown who imports a renamed file', async () => {
  world.onBase({ 'src/shop.ts': "import { total } from './cart.js';\n" });
  world.push({ [FILE]: null, 'src/basket.ts': source() });
  await world.reviewLocally();
  expect(world.asked('finder')[0]!.prompt).toContain("from './cart.js'");
});

test('a lead that the verifier finds critical but cannot settle leaves the review incomplete', async () => {
  world.push({ [FILE]: source({ 12: INJECTION }) });
  verifierSays('uncertain');
  expect(await world.reviewLocally()).toMatchObject({ verdict: 'incomplete', issues: [{ severity: 'critical' }] });
});

test('a waiver does not cover a new fault that reaches past its lines', async () => {
  world.push({ [FILE]: source({ 12: fault('high', 'total') }) });
  const { issues } = await world.review();
  await world.command(`/ai-review waive ${issues[0]!.id} Known and harmless`);
  world.push({ [FILE]: source({ 12: fault('high', 'total'), 13: '  dropTable(users);' }) });
  const quote = `${fault('high', 'total')}\n  dropTable(users);`;
  world.claim({ quote, severity: 'critical', title: 'Every account is deleted', detail: 'No backup exists.' });
  expect((await world.review()).issues).toMatchObject([{ blocking: true, endLine: 13 }, { status: 'waived' }]);
});
