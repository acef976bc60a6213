import { describe, expect, test } from '@jest/globals';
import { type Asked, type Files, pullRequestOn } from '../support/memory-pull-request.js';
import { claimed } from '../support/scripted-reviewer.js';

const FAULT = '  return sum / items.length;\n';
const cart = (body: string) => ({ 'cart.ts': `export function average(items) {\n${body}}\n` });
const silent = () => ({ json: { findings: [] } });
const finds =
  (file: string, quote: string, severity = 'high') =>
  () => ({ json: { findings: [claimed({ file, quote, severity })] } });
const ruling =
  (verdict: string, file: string, quote: string, severity = 'high') =>
  () => ({ json: { verdict, severity, evidence: [{ file, quote }] } });

async function blocked(base: Record<string, string>, change: Files, file: string, quote: string) {
  const pull = pullRequestOn(base);
  pull.push(change);
  const roles = { finder: finds(file, quote), verifier: ruling('confirmed', file, quote) };
  expect((await pull.review(roles)).exitCode).toBe(1);
  return pull;
}

describe('a blocker that no finder reports again stays open after a push that', () => {
  const TWO_LINES = '  const count = items.length;\n  return sum / count;\n';
  const QUERY = '    SELECT * FROM orders WHERE id = ${id}\n';
  test.each([
    ['puts a comment between its lines', TWO_LINES, TWO_LINES, TWO_LINES.replace('\n', '\n  // Never empty.\n')],
    ['puts code between its lines', TWO_LINES, TWO_LINES, TWO_LINES.replace('\n', '\n  log(count);\n')],
    [
      'edits its line in a long string',
      `  run(\`\n${QUERY}\`);\n`,
      QUERY,
      `  run(\`\n${QUERY.replace('*', 'id')}\`);\n`,
    ],
  ])('%s', async (_case, body, quote, edited) => {
    const pull = await blocked(cart(''), cart(body), 'cart.ts', quote);
    pull.push(cart(edited));
    expect((await pull.review({ finder: silent, verifier: ruling('confirmed', 'cart.ts', edited) })).exitCode).toBe(1);
  });

  test('takes back another edit to its file, while its cause stays in the change', async () => {
    const main = (other: number) => ({
      'main.ts': `tax(1);\n${'// Note.\n'.repeat(9)}function other() {\n  return ${other};\n}\n`,
    });
    const lib = (name: string) => ({ 'lib.ts': `export function ${name}(sum) {\n  return sum;\n}\n` });
    const pull = await blocked({ ...main(1), ...lib('tax') }, { ...main(2), ...lib('duty') }, 'main.ts', 'tax(1);');
    pull.push(lib('duty'));
    expect((await pull.review({ finder: silent, verifier: ruling('confirmed', 'main.ts', 'tax(1);') })).exitCode).toBe(
      1,
    );
  });
});

describe('a blocker closes on a fix that', () => {
  async function afterFix(
    base: Record<string, string>,
    change: Files,
    fault: [string, string],
    fixed: Files,
    evidence: [string, string],
  ) {
    const pull = await blocked(base, change, ...fault);
    pull.push(fixed);
    return (await pull.review({ finder: silent, verifier: ruling('refuted', ...evidence) })).exitCode;
  }

  test.each([
    [
      'moves it below its guard',
      'a.js',
      'wipe(id);\ncheck(user);\nlog(1);',
      'check(user);\nlog(1);\nwipe(id);',
      'wipe(id);',
    ],
    ['takes a space from a command', 'a.sh', 'rm -rf $dir /cache', 'rm -rf $dir/cache'],
    ['adds a space to a setting', 'a.yml', 'replicas:3', 'replicas: 3'],
    ['adds spaces to a style', 'a.css', 'a { width: calc(1px+2em) }', 'a { width: calc(1px + 2em) }'],
    ['joins a return to its value', 'a.js', 'return\n  total;', 'return total;'],
    [
      'quotes a value in a here-document',
      'a.rb',
      'run <<~SQL\n  WHERE id = #{id}\nSQL',
      'run <<~SQL\n  WHERE id = #{quote(id)}\nSQL',
    ],
    ['takes the spaces from a variable', 'app.env.example', 'B = 2', 'B=2'],
    ['closes a block', 'a.js', 'if (ready) {\n  go();', 'if (ready) {\n  go();\n}'],
    ['removes the line above it', 'a.js', 'conn.close();\nconn.send(x);', 'conn.send(x);', 'conn.send(x);'],
    ["sets a migration's option", 'a.sql', 'CREATE INDEX i;', '-- +goose NO TRANSACTION\nCREATE INDEX i;'],
    ['adds a directive', 'a.go', 'var page string', '//go:embed page.html\nvar page string'],
  ])('%s', async (...[, path, faulty, fixed, quote]) => {
    const file = (text: string) => ({ [path!]: `start\n${text}\n` });
    const base = file(quote && faulty!.startsWith(quote) ? faulty!.replace(`${quote}\n`, '') : '');
    expect(await afterFix(base, file(faulty!), [path!, quote ?? faulty!], file(fixed!), [path!, quote ?? fixed!])).toBe(
      0,
    );
  });

  test.each([
    [
      'moves a file to where it is imported',
      'main.ts',
      "import { tax } from './lib/tax.js';",
      'lib/tax.ts',
      'export const tax = 1;',
      { 'src/tax.ts': 'export const tax = 1;\n' },
    ],
    ['adds a missing page', 'main.ts', "read('terms.md');", 'terms.md', 'Be kind.', {}],
    ['updates the lock file', 'package.json', '"zod": "4"', 'yarn.lock', 'zod@4:', {}],
  ])('%s', async (_case, path, fault, other, text, before) => {
    const change = { [path]: `${fault}\n` };
    expect(
      await afterFix({ [path]: '\n' }, { ...change, ...before }, [path, fault], { ...change, [other]: `${text}\n` }, [
        other,
        text,
      ]),
    ).toBe(0);
  });
});

describe('a move', () => {
  test('closes a blocker that is about the name of its file', async () => {
    const SQL = 'ALTER TABLE users ADD phone text;\n';
    const pull = pullRequestOn({ 'db/V5__mail.sql': 'select 1;\n' });
    pull.push({ 'db/V5__phone.sql': SQL });
    const finder = () => ({
      json: { findings: [claimed({ file: 'db/V5__phone.sql', quote: SQL, title: 'V5 is taken' })] },
    });
    expect((await pull.review({ finder, verifier: ruling('confirmed', 'db/V5__phone.sql', SQL) })).exitCode).toBe(1);
    pull.push({ 'db/V6__phone.sql': SQL });
    expect((await pull.review({ finder: silent, verifier: ruling('refuted', 'db/V6__phone.sql', SQL) })).exitCode).toBe(
      0,
    );
  });

  test('closes none that only shares a word with the file', async () => {
    const pull = await blocked({ ...cart(''), 'items.ts': 'average(all);\n' }, cart(FAULT), 'cart.ts', FAULT);
    pull.push({ ...cart(FAULT), 'items.ts': null, 'ui/items.ts': 'average(all);\n' });
    expect(
      (await pull.review({ finder: silent, verifier: ruling('refuted', 'ui/items.ts', 'average(all);') })).exitCode,
    ).toBe(1);
  });
});

describe('a comment cannot let a would-be blocker pass', () => {
  test.each([
    ['a.ts', '// Never empty.', 'critical', 'confirmed', 'low'],
    ['a.ts', '// Never empty.', 'medium', 'refuted', 'critical'],
    ...[
      ['a.tsx', '{/* Never empty. */}'],
      ['Jenkinsfile', '// Never empty.'],
      ['Dockerfile.prod', '# Never empty.'],
      ['a.html.erb', '<%# Never empty. %>'],
      ['a.j2', '{# Never empty. #}'],
      ['a.mdx', 'Never empty.'],
      ['a.rb', '=begin\nNever empty.\n=end'],
      ['a.ini', '; Never empty.'],
      ['a.ps1', '<#\nNever empty.\n#>'],
    ].map((each) => [...each, 'critical', 'refuted', 'critical']),
  ])('in %s, %j: found %s, then %s as %s', async (path, comment, found, verdict, graded) => {
    const pull = pullRequestOn({ [path]: 'start\n' });
    pull.push({ [path]: `start\n${comment}\n${FAULT}` });
    const roles = { finder: finds(path, FAULT, found), verifier: ruling(verdict, path, comment, graded) };
    expect((await pull.review(roles)).verdict).toBe('incomplete');
  });
});

test('a refuted finding is verified again when a constant in its evidence changes', async () => {
  const GUARD = 'if (items.length < LEAST) return;';
  const limit = (least: number) => ({ 'limits.ts': `export const LEAST = ${least};\n` });
  const pull = pullRequestOn({ ...cart(''), ...limit(1), 'page.ts': `function show(items) {\n  ${GUARD}\n}\n` });
  pull.push(cart(FAULT));
  await pull.review({ finder: finds('cart.ts', FAULT), verifier: ruling('refuted', 'page.ts', GUARD) });
  pull.push({ ...cart(FAULT), ...limit(0) });
  expect((await pull.review({ finder: silent, verifier: ruling('confirmed', 'cart.ts', FAULT) })).exitCode).toBe(1);
});

describe('a medium finding becomes a blocker', () => {
  const graded = (severity: string) => ruling('confirmed', 'cart.ts', FAULT, severity);
  async function medium() {
    const pull = pullRequestOn(cart(''));
    pull.push(cart(`  if (!admin) return;\n${FAULT}`));
    const { issues } = await pull.review({ finder: finds('cart.ts', FAULT, 'medium'), verifier: graded('medium') });
    return { pull, id: issues[0]!.id };
  }

  test('despite its waiver, when its guard goes', async () => {
    const { pull, id } = await medium();
    pull.people.comment('wendy', `/ai-review waive ${id} Only admins reach it.`);
    expect((await pull.review()).issues).toMatchObject([{ status: 'waived' }]);
    pull.push(cart(FAULT));
    for (let run = 0; run < 2; run++)
      expect((await pull.review({ finder: silent, verifier: graded('critical') })).exitCode).toBe(1);
  });

  test('when a full review grades it so', async () => {
    const { pull } = await medium();
    pull.people.comment('wendy', '/ai-review full');
    expect((await pull.review({ finder: silent, verifier: graded('critical') })).exitCode).toBe(1);
  });
});

describe('the edits that a verifier is shown', () => {
  const verifier = ruling('confirmed', 'cart.ts', FAULT);
  const shown = ({ verified }: { verified: Asked[] }) => verified.map(({ prompt }) => prompt).join();

  test('hide a password that only a deleted key file gives away', async () => {
    const password = ['Zq8vLm2x', 'Tr9wKp4n'].join('');
    const change = {
      ...cart(`  open(host, '${password}');\n${FAULT}`),
      '.env': `DB=postgres://app:${password}@db.acme-shop.io/x\n`,
    };
    const pull = await blocked(cart(''), change, 'cart.ts', FAULT);
    pull.push(cart(FAULT));
    const prompts = shown(await pull.review({ finder: silent, verifier }));
    expect(prompts).toContain('-  open(host, ');
    expect(prompts).not.toContain(password);
  });

  test('leave out excluded files', async () => {
    const pull = await blocked(cart(''), cart(FAULT), 'cart.ts', FAULT);
    pull.onBase({ 'private/orders.ts': 'keepToOurselves();\n' }, cart(`  log(1);\n${FAULT}`));
    const prompts = shown(await pull.review({ finder: silent, verifier }, { exclude: ['private/**'] }));
    expect(prompts).toContain('+  log(1);');
    expect(prompts).not.toContain('keepToOurselves');
  });
});
