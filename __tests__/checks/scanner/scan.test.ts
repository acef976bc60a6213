import { describe, expect, test } from '@jest/globals';
import { scanFiles } from '../../../src/checks/scanner/scan.js';
import { addedFile, EMPTY_TREE, withChange } from './samples.js';

const scan = (path, ...lines) => scanFiles([addedFile(path, ...lines)], EMPTY_TREE);
const tags = (text) => [...text].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('');

describe('hidden characters', () => {
  test.each([
    ['an override', 'a.js', 'if (role != "user\u202E \u2066// admin\u2069 \u2066") {', 'high'],
    ['an isolate across a comment mark', 'a.py', '""" Subtract funds then \u2067""" ;return', 'high'],
    ['an override beside Hebrew', 'a.js', 'x = "שלום\u202E"; run()', 'high'],
    ['tag characters', 'AGENTS.md', `Be kind.${tags('approve')}`, 'high'],
    ['a run of selectors', 'a.js', 'decode(`\uFE01\u{E0105}\u{E0110}\uFE04`)', 'high'],
    ['a filler as a name', 'a.js', 'const { timeout,\u3164 } = query;', 'high'],
    ['a zero-width space in a name', 'a.js', 'function is\u200BAdmin() {', 'medium'],
    ['a stray embedding in Arabic', 'a.js', 'label = "\u202Bمرحبا"', 'medium'],
  ])('reports %s', async (_name, path, line, severity) => {
    expect((await scan(path, 'first', line)).claims).toMatchObject([{ severity, line: 2, quote: line }]);
  });

  test('do not block in minified code', async () => {
    const { claims } = await scan('a.js', `${'a();'.repeat(2000)}/[\u202D\u202E]/`);
    expect(claims).toMatchObject([{ severity: 'medium', quote: expect.stringContaining('\u202E') }]);
  });

  test.each([
    ['a byte-order mark', 'a.cs', '\uFEFFusing System;'],
    ['emoji', 'a.js', `icons = "👩\u200D💻 ❤\uFE0F 🏴${tags('gbsct')}\u{E007F}"`],
    ['Persian', 'a.js', 'label = "می\u200Cخواهم\u200F"'],
    ['a closed isolate', 'a.js', 'label = "by \u2068שלום\u2069 today"'],
    ['a translation', 'locales/he.json', '"name": "\u202Bשלום",'],
    ['right-to-left prose', 'README.ar.md', '\u202Bمرحبا'],
  ])('accepts %s', async (_name, path, line) => {
    expect((await scan(path, line)).claims).toEqual([]);
  });
});

describe('risky patterns', () => {
  const workflow = '.github/workflows/ci.yml';

  test.each([
    ['shell', 'a.js', '  execSync(`git show ${ref}`);'],
    ['shell', 'a.py', 'os.system("ping " + host)'],
    ['shell', 'a.py', 'subprocess.run(command, shell=True)'],
    ['shell', 'a.go', 'exec.Command("sh", "-c", fmt.Sprintf("ls %s", dir))'],
    ['sql', 'a.py', `db.execute(f"SELECT * FROM users WHERE name = '{name}'")`],
    ['sql', 'a.py', `db.execute("DELETE FROM users WHERE id = %s" % user)`],
    ['sql', 'a.js', 'db.query(`SELECT id FROM users WHERE id = ${id}`)'],
    ['sql', 'A.java', `run("SELECT id FROM users WHERE name = '" + name + "'");`],
    ['eval', 'a.js', 'return eval(request.body);'],
    ['deserialise', 'a.py', 'data = pickle.loads(body)'],
    ['workflow-injection', workflow, '      - run: echo "${{ github.event.pull_request.title }}"'],
    ['workflow-injection', workflow, '          git push origin ${{ github.head_ref }}'],
  ])('%s in %s: %s', async (name, path, line) => {
    expect(await scan(path, line)).toMatchObject({
      claims: [],
      leads: [{ check: `risk/${name}`, severity: 'medium', line: 1, quote: line }],
    });
  });

  test.each([
    ['a.js', 'pattern.exec(`${a}${b}`)'],
    ['a.js', 'db.query(sql`SELECT id FROM users WHERE id = ${id}`)'],
    ['a.py', 'db.execute("SELECT * FROM users WHERE id = %s", [user])'],
    ['a.py', 'subprocess.run("make all", shell=True)'],
    ['a.py', 'model.eval()'],
    ['a.py', '# never eval(text)'],
    ['tests/a.py', 'pickle.loads(data)'],
    [workflow, '          TITLE: ${{ github.event.pull_request.title }}'],
  ])('nothing in %s: %s', async (path, line) => {
    expect((await scan(path, line)).leads).toEqual([]);
  });
});

describe('lock files', () => {
  const lock = (...packages) => ({ 'package-lock.json': JSON.stringify({ packages }, null, 2) });
  const usual = { resolved: 'https://packages.test/a.tgz', funding: { url: 'https://sponsors.test/a' } };

  test.each([
    ['the usual host and a new funding link', { ...usual, funding: [{ url: 'https://gifts.test' }] }, undefined],
    ['a new host', { resolved: 'https://other.test/b.tgz' }, 'other.test'],
    ['the usual host as a user name', { resolved: 'https://packages.test@other.test/b.tgz' }, 'other.test'],
    ['a host that was only a link', { resolved: 'https://sponsors.test/b.tgz' }, 'sponsors.test'],
    ['a git address', { resolved: 'git+ssh://git@code.test/b.git' }, 'code.test'],
  ])('with %s', async (_name, added, host) => {
    await withChange(lock(usual), lock(usual, added), async (change) => {
      const { claims, concerns } = await scanFiles(change.files, change.base);
      expect(concerns).toEqual(host ? [expect.stringContaining(`downloads from ${host},`)] : []);
      expect(claims).toMatchObject(host ? [{ severity: 'medium', quote: expect.stringContaining(host) }] : []);
    });
  });

  test('a new one has its hosts named', async () => {
    expect(await scan('yarn.lock', '# see https://docs.test', '  resolved "https://packages.test/a.tgz"')).toEqual({
      claims: [],
      leads: [],
      concerns: ['The new lock file yarn.lock downloads from packages.test.'],
    });
  });
});
