import { describe, expect, test } from '@jest/globals';
import { type Files, pullRequestOn } from '../support/memory-pull-request.js';
import { claimed } from '../support/scripted-reviewer.js';

const filler = (indent: string, name: string) =>
  Array.from({ length: 16 }, (_, at) => `${indent}${name}(${at})\n`).join('');

/** A function with room for a guard at its top, and for code that needs it 16 lines below. */
const LANGUAGES: [path: string, wrap: (body: string) => string, indent: string][] = [
  ['pay.ts', (body) => `export async function pay(items) {\n${body}}\n`, '  '],
  ['pay.js', (body) => `export const pay = async (items) => {\n${body}};\n`, '  '],
  ['routes.js', (body) => `app.post('/pay', (items) => {\n${body}});\n`, '  '],
  [
    'pay.py',
    (body) => `class Till:\n    @cached\n    def pay(self, items):\n        query = """\nSELECT 1\n"""\n${body}`,
    '        ',
  ],
  ['pay.go', (body) => `func (t *Till) Pay(items []Item) error {\n${body}}\n`, '\t'],
  ['Till.java', (body) => `class Till {\n  public int pay(\n      List<Item> items)\n  {\n${body}  }\n}\n`, '    '],
  ['pay.rs', (body) => `impl<'a> Till<'a> {\n    pub fn pay(&'a self) {\n${body}    }\n}\n`, '        '],
  ['pay.c', (body) => `int pay(int items)\n{\n#ifdef FAST\n#endif\n${body}out:\n\treturn 0;\n}\n`, '\t'],
  ['pay.rb', (body) => `def pay(items)\n${body}end\n`, '  '],
  ['pay.sh', (body) => `#!/bin/sh\n${body}`, ''],
  ['deploy.yml', (body) => `steps:\n${body}`, '  - run: '],
];

describe('a hunk is read again', () => {
  test.each(LANGUAGES)('in %s, when the guard above it is taken back', async (path, wrap, indent) => {
    const file = (top: string, bottom: string) => ({ [path]: wrap(top + filler(indent, 'step') + bottom) });
    const [guard, use] = [`${indent}refuse_empty(items)\n`, `${indent}average(items)\n`];
    const pull = pullRequestOn(file('', ''));
    pull.push(file(guard, use));
    await pull.review();
    pull.push(file('', use));
    expect((await pull.review()).read).toContain('average(items)');
  });

  const cart = (top: string, line: string, other = '') =>
    `${top}\n${filler('', '// note')}export function total(items) {\n  ${line}\n}\n${filler('', '// note')}function label() {\n  ${other}\n}\n`;
  const IMPORT = "import { tax } from './tax.js';";
  const TAX = 'export function tax(sum) {\n  return sum / 5;\n}\n';
  const caller = (guard: string) =>
    `export function show(items) {\n${guard}${filler('  ', 'step')}  print(total(items));\n}\n`;
  const BASE = { 'src/cart.ts': cart('', 'return 0;'), 'web/page.ts': caller(''), 'package.json': '{\n}\n' };
  const CART = { 'src/cart.ts': cart(IMPORT, 'return tax(items) * RATE;') };
  const CHANGE = { ...CART, 'src/tax.ts': TAX };

  test.each<[string, Files, Files]>([
    ['a new helper file that it uses is deleted', CHANGE, CART],
    ['the helper changes', CHANGE, { ...CHANGE, 'src/tax.ts': TAX.replace('/ 5', '/ 0') }],
    ['the helper is renamed', CHANGE, { ...CHANGE, 'src/tax.ts': TAX.replace('tax(', 'duty(') }],
    ['its import is taken back', CHANGE, { ...CHANGE, 'src/cart.ts': cart('', 'return tax(items) * RATE;') }],
    ['a name that it uses gets a definition', CHANGE, { ...CHANGE, 'src/rates.ts': 'export const RATE = 0;\n' }],
    ['a guard in its caller is taken back', { ...CHANGE, 'web/page.ts': caller('  check(items);\n') }, CHANGE],
    ['it gets a new caller', CHANGE, { ...CHANGE, 'web/mail.ts': 'send(total());\n' }],
    ['the package that it uses is dropped', { ...CART, 'package.json': '{\n  "tax": "1"\n}\n' }, CART],
  ])('when %s', async (_case, first, second) => {
    const pull = pullRequestOn(BASE);
    pull.push(first);
    await pull.review();
    pull.push(second);
    expect((await pull.review()).read).toContain('+  return tax(items)');
  });

  test.each<[string, Files, boolean]>([
    ['changes a helper that it uses', { 'src/tax.ts': TAX.replace('/ 5', '/ 0') }, true],
    ['deletes that helper', { 'src/tax.ts': null }, true],
    ['adds a caller', { 'web/mail.ts': 'send(total());\n' }, true],
    [
      'only comments on the helper',
      { 'src/tax.ts': `/*\n A fifth.\n*/\n${TAX.replace('5;', '5; // Rounded.')}` },
      false,
    ],
    ['only reformats the helper', { 'src/tax.ts': TAX.replace('sum / 5', 'sum\n    /5') }, false],
    ['adds to the file of the helper', { 'src/tax.ts': `${TAX}export const DUTY = 3;\n` }, false],
    ['changes other code, and prose', { 'src/mail.ts': 'send();\n', 'README.md': 'Call total(items).\n' }, false],
  ])('or not, after a rebase onto a base that %s', async (_case, changes, isRead) => {
    const pull = pullRequestOn({ ...BASE, 'src/tax.ts': TAX });
    pull.push(CART);
    await pull.review();
    pull.onBase(changes);
    expect((await pull.review()).read.includes('+  return tax(items)')).toBe(isRead);
  });

  test.each<[string, string, boolean]>([
    ['its parameters', TAX.replace('(sum)', '(sum, rate)'), true],
    ['its name', TAX.replace('tax(', 'duty('), true],
    ['only its body', TAX.replace('/ 5', '/ 4'), false],
  ])('or not, in a test of a function that changes %s', async (_case, edited, isRead) => {
    const change = { ...CHANGE, 'src/sums.test.ts': 'expect(tax(10)).toBe(2);\n' };
    const pull = pullRequestOn(BASE);
    pull.push(change);
    await pull.review();
    pull.push({ ...change, 'src/tax.ts': edited });
    expect((await pull.review()).read.includes('+expect(tax(10))')).toBe(isRead);
  });

  test.each<[string, Files]>([
    ['a test that calls it', { 'src/sums.test.ts': 'expect(total([])).toBe(0);\n' }],
    ['a function of the same name', { 'lib/names.ts': 'export function label() {\n  return 1;\n}\n' }],
  ])('but not for %s', async (_case, added) => {
    const change = { ...CHANGE, 'src/label.ts': 'export function label() {\n  return total(2);\n}\n' };
    const pull = pullRequestOn(BASE);
    pull.push(change);
    await pull.review();
    pull.push({ ...change, ...added });
    expect((await pull.review()).read).not.toMatch(/\+ {2}return (tax|total)\(/);
  });

  test('but not for a keyword that looks like a name which it removes', async () => {
    const server = (field: string) => ({ 'server.go': `func Start() {\n\trun(Server{\n${field}\t})\n}\n` });
    const other = (size: number) => ({ 'pool.go': `func Fill() {\n\tpool = make([]int, ${size})\n}\n` });
    const pull = pullRequestOn({
      ...server('\t\tAsk: func(name string) error {},\n\t\tAll: make([]int),\n'),
      ...other(1),
    });
    pull.push(server(''));
    await pull.review();
    pull.onBase(other(2));
    expect((await pull.review()).read).toBe('');
  });

  test('but not for an edit to another function of its file', async () => {
    const pull = pullRequestOn(BASE);
    pull.push(CHANGE);
    await pull.review();
    const edited = (top: string, line: string) => ({ 'src/cart.ts': cart(top, line, 'return 7;') });
    pull.onBase(edited('', 'return 0;'), { ...CHANGE, ...edited(IMPORT, 'return tax(items) * RATE;') });
    expect(await pull.review()).toMatchObject({ verdict: 'approve', read: '' });
  });

  test('and a slight finding on it can be graded again', async () => {
    const pull = pullRequestOn(BASE);
    const finding = (severity: string) => () => ({ json: { findings: [claimed({ quote: 'tax(items)', severity })] } });
    pull.push(CHANGE);
    await pull.review({ finder: finding('low') });
    pull.push(CART);
    const finder = (request) =>
      request.prompt.includes('known findings') ? { json: { findings: [] } } : finding('high')();
    expect(await pull.review({ finder })).toMatchObject({ exitCode: 1, issues: [{ severity: 'high' }] });
  });
});
