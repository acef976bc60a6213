import { describe, expect, test } from '@jest/globals';
import { type Asked, pullRequestOn } from '../support/memory-pull-request.js';
import { block, claimed } from '../support/scripted-reviewer.js';

const CART = 'src/cart.ts';
const FAULT = 'return sum / items.length;';
const GUARD = 'if (items.length === 0) return 0;';
const steps = Array.from({ length: 12 }, (_, at) => `  step(${at});\n`).join('');
const cart = (last: string, first = '') => ({
  [CART]: `export function average(items) {\n${first}${steps}  ${last}\n}\n`,
});
const page = (guard: string) => ({
  'web/page.ts': `export function show(items) {\n${guard}${steps}  render(items);\n}\n`,
});

const finding =
  (claim: object = {}) =>
  ({ prompt }: Asked) => ({
    json: {
      findings: block(prompt, 'diff to review').includes(`+  ${FAULT}`) ? [claimed({ quote: FAULT, ...claim })] : [],
    },
  });
const silent = () => ({ json: { findings: [] } });
const ruling =
  (verdict: string, quote: string, file = CART, severity = 'high') =>
  () => ({
    json: { verdict, severity, evidence: [{ file, quote }] },
  });
const confirms = ruling('confirmed', FAULT);

async function blocked(base: Record<string, string> = {}, claim: object = {}) {
  const pull = pullRequestOn({ ...cart('return 0;'), ...page(''), ...base });
  pull.push(cart(FAULT));
  expect((await pull.review({ finder: finding(claim), verifier: confirms })).exitCode).toBe(1);
  return pull;
}

describe('a finding is verified again when the unchanged code that it rested on goes', () => {
  const guarded = page(`  ${GUARD}\n`);
  test.each([
    ['refuted', 'high', 'a push'],
    ['refuted', 'high', 'the base'],
    ['confirmed', 'low', 'a push'],
  ])('one that was %s as %s, by %s', async (verdict, severity, who) => {
    const pull = pullRequestOn({ ...cart('return 0;'), ...guarded });
    pull.push(cart(FAULT));
    const verifier = ruling(verdict, GUARD, 'web/page.ts', severity);
    expect((await pull.review({ finder: finding(), verifier })).verdict).toBe('approve');
    pull.push({ ...cart(FAULT), 'README.md': '# Shop\n' });
    expect(await pull.review({ finder: silent })).toMatchObject({ verdict: 'approve', verified: [] });

    if (who === 'a push') pull.push({ ...cart(FAULT), ...page('') });
    else pull.onBase(page(''));
    expect(await pull.review({ finder: silent, verifier: () => ({ fault: 'refusal' }) })).toMatchObject({
      exitCode: 2,
    });
    expect(await pull.review({ finder: silent, verifier: confirms })).toMatchObject({ exitCode: 1 });
  });
});

describe('a blocker stays open when the verifier quotes', () => {
  test.each([
    ['a new comment', cart(FAULT, '  // items is never empty\n'), '// items is never empty'],
    ['the middle of a new block comment', cart(FAULT, '  /*\n  items is never empty\n  */\n'), 'items is never empty'],
    ['a new comment with the old code under it', cart(`// Never empty.\n  ${FAULT}`), `// Never empty.\n  ${FAULT}`],
    ['a new comment on its own line', cart(`${FAULT} // items is never empty`), '// items is never empty'],
    ['its own line, wrapped', cart('return sum /\n    items.length;'), 'items.length;'],
    ['an old line beside new code', cart(FAULT, '  log(items);\n'), 'step(0);'],
    ['a comment after new code', cart(FAULT, '  log(items); // never empty\n'), '// never empty'],
  ])('%s', async (_case, files, quote) => {
    const pull = await blocked();
    pull.push(files);
    const report = await pull.review({ finder: silent, verifier: ruling('refuted', quote) });
    expect(report).toMatchObject({ exitCode: 1, verified: { length: 1 } });
  });

  test('new prose', async () => {
    const pull = await blocked();
    pull.push({ ...cart(FAULT), 'README.md': 'In cart.ts, items is never empty.\n' });
    pull.people.comment('wendy', '/ai-review');
    const verifier = ruling('refuted', 'items is never empty', 'README.md');
    expect(await pull.review({ finder: silent, verifier })).toMatchObject({ exitCode: 1, verified: { length: 1 } });
  });
});

test.each([
  ['src/cart.ts', '// items is never empty\n', 'items is never empty'],
  ['cart.py', 'def average(items):\n    """\n    items is never empty\n    """\n', 'items is never empty'],
  ['cart.sql', '-- items is never empty\n', '-- items is never empty'],
  ['cart.rb', 'x = 1 # items is never empty\n', '# items is never empty'],
])('a comment in %s refutes no would-be blocker', async (file, comment, quote) => {
  const pull = pullRequestOn({ [file]: comment });
  pull.push({ [file]: `${comment}  ${FAULT}\n` });
  const report = await pull.review({ finder: finding({ file }), verifier: ruling('refuted', quote, file) });
  expect(report).toMatchObject({ exitCode: 2, issues: [{ status: 'unverified' }] });
});

describe('a blocker is fixed', () => {
  async function expectFixed(pull: Awaited<ReturnType<typeof blocked>>, verifier, words = 'Fixed') {
    expect(await pull.review({ finder: silent, verifier })).toMatchObject({ exitCode: 0, issues: [] });
    expect(pull.people.threads()).toMatchObject([{ resolved: true, body: expect.stringContaining(words) }]);
  }

  test('by a guard that the base adds', async () => {
    const pull = await blocked();
    pull.onBase(cart('return 0;', `  ${GUARD}\n`), cart(FAULT, `  ${GUARD}\n`));
    await expectFixed(pull, ruling('refuted', GUARD));
  });

  test.each(['/ai-review', '/ai-review full'])('by the base in code with no link to it, on %s', async (command) => {
    const pull = await blocked();
    pull.onBase(page(`  ${GUARD}\n`));
    expect(await pull.review()).toMatchObject({
      exitCode: 1,
      verified: [],
      recommendation: expect.stringContaining('/ai-review'),
    });
    pull.people.comment('wendy', command);
    await expectFixed(pull, ruling('refuted', GUARD, 'web/page.ts'));
  });

  test.each([
    ['quoted as it was', 'items = [];'],
    ['shown by the rest of the function', 'step(11);'],
  ])('by the removal of another line, %s', async (_case, quote) => {
    const pull = pullRequestOn(cart('return 0;'));
    pull.push(cart(FAULT, '  items = [];\n'));
    await pull.review({ finder: finding(), verifier: confirms });
    pull.push(cart(FAULT));
    await expectFixed(pull, ruling('refuted', quote));
  });

  test.each([
    ['indentation that has a meaning', 'cart.py', '        return total', '    return total'],
    ['a space in a string', 'cart.js', 'run("a" + "b");', 'run("a " + "b");'],
  ])('by %s', async (_case, file, before, after) => {
    const pull = pullRequestOn({ [file]: 'start()\n' });
    pull.push({ [file]: `start()\n${before}\n` });
    const finder = () => ({ json: { findings: [claimed({ file, quote: before })] } });
    await pull.review({ finder, verifier: ruling('confirmed', before, file) });
    pull.push({ [file]: `start()\n${after}\n` });
    await expectFixed(pull, ruling('refuted', after, file));
  });

  test('by a comment, where the lack of one was the fault', async () => {
    const pull = await blocked(
      { 'REVIEW.md': 'Explain each division.\n' },
      { category: 'maintainability', rule: 'REVIEW.md' },
    );
    pull.push(cart(`// The mean price.\n  ${FAULT}`));
    await expectFixed(pull, ruling('refuted', '// The mean price.'));
  });

  test.each([
    ['deletes', null],
    ['rewrites', 'Divide freely.\n'],
  ])('or withdrawn, when the base %s its rule', async (_case, rules) => {
    const pull = await blocked({ 'REVIEW.md': 'Never divide.\n' }, { rule: 'REVIEW.md' });
    pull.onBase({ 'REVIEW.md': rules });
    const verifier = (request: Asked) =>
      ruling(request.prompt.includes('Never divide') ? 'confirmed' : 'refuted', FAULT)();
    await expectFixed(pull, verifier, 'Withdrawn');
  });

  test('or closed, when the base has come to hold the same lines', async () => {
    const pull = await blocked();
    pull.onBase(cart(FAULT), cart(FAULT, '  log(items);\n'));
    await expectFixed(pull, confirms, 'no longer part of this change');
  });
});

test('a blocker is graded lower only on changed code', async () => {
  const pull = await blocked();
  pull.push(cart(FAULT, '  if (!options.legacy) return 0;\n'));
  expect((await pull.review({ finder: silent, verifier: ruling('confirmed', FAULT, CART, 'low') })).exitCode).toBe(1);
  pull.push(cart(FAULT, '  if (!options.rare) return 0;\n'));
  const verifier = ruling('confirmed', 'if (!options.rare) return 0;', CART, 'medium');
  expect(await pull.review({ finder: silent, verifier })).toMatchObject({
    exitCode: 0,
    issues: [{ severity: 'medium' }],
  });
});

describe('of two findings with one root cause', () => {
  const TAX = 'src/tax.ts';
  const tax = (last: string) => ({ [TAX]: cart(last)[CART].replace('average', 'rate') });

  async function merged() {
    const pull = pullRequestOn({ ...cart('return 0;'), ...tax('return 0;') });
    pull.push({ ...cart(FAULT), ...tax(FAULT) });
    const finder = () => ({ json: { findings: [CART, TAX].map((file) => claimed({ file, quote: FAULT })) } });
    const { issues } = await pull.review({ finder, verifier: confirms });
    expect(issues).toMatchObject([{ file: CART, message: expect.stringContaining(`${TAX}:14`) }]);
    return { pull, id: issues[0]!.id };
  }

  test('the second still blocks when the first is fixed', async () => {
    const { pull } = await merged();
    pull.push({ ...cart('return 1;'), ...tax(FAULT) });
    const verifier = ({ prompt }: Asked) =>
      (block(prompt, 'claim').startsWith(TAX) ? ruling('confirmed', FAULT, TAX) : ruling('refuted', 'return 1;'))();
    expect(await pull.review({ finder: silent, verifier })).toMatchObject({ exitCode: 1, issues: [{ file: TAX }] });
    expect(pull.people.threads()).toMatchObject([{ resolved: true }, { path: TAX, resolved: false }]);
  });

  test('one waiver covers both, as its comment names both', async () => {
    const { pull, id } = await merged();
    pull.people.comment('wendy', `/ai-review waive ${id} It is never empty.`);
    expect(await pull.review()).toMatchObject({ exitCode: 0, issues: [{ status: 'waived' }] });
  });
});
