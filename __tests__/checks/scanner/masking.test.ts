import { expect, test } from '@jest/globals';
import { maskChange, maskTree } from '../../../src/checks/scanner/masking.js';
import { MASK, Redactor } from '../../../src/text/redactor.js';
import { EMPTY_TREE, githubToken, privateKey, random, scan, withChange } from './samples.js';

const linesOf = (change) => change.files.flatMap((file) => file.hunks.flatMap((hunk) => hunk.lines));
const { pem, body } = privateKey();

test('every side is masked, and only an added secret is a finding', async () => {
  const [kept, removed, added] = ['a', 'b', 'c'].map((seed) => githubToken(seed));
  const file = (token) => ({ 'app.js': `keep("${kept}");\nuse("${token}"); // secretlint-disable-line\n` });
  await withChange(file(removed), file(added), async (plain) => {
    const { change, secrets } = await maskChange(plain, new Redactor());
    const line = `use("${MASK}"); // secretlint-disable-line`;
    expect(linesOf(change)).toEqual([` keep("${MASK}");`, `-${line}`, `+${line}`]);
    expect(secrets).toMatchObject([
      { check: 'secret/github', severity: 'critical', file: 'app.js', line: 2, quote: line },
    ]);
    for (const tree of [change.base, change.head, change.trusted]) {
      expect(await tree.read('app.js')).toBe(`keep("${MASK}");\n${line}\n`);
    }
  });
});

test('a secret that only moves is no finding', async () => {
  const before = { 'a.js': `one();\nuse("${githubToken()}");\n` };
  await withChange(before, { 'a.js': 'one();\n', 'b.py': `TOKEN = '${githubToken()}'\n` }, async (plain) => {
    const { change, secrets } = await maskChange(plain, new Redactor());
    expect(secrets).toEqual([]);
    expect(linesOf(change)).toContain(`+TOKEN = '${MASK}'`);
  });
});

test('a hunk in the middle of a key is masked, unlike one in the middle of a certificate', async () => {
  const certificate = privateKey().pem.replaceAll('PRIVATE KEY', 'CERTIFICATE');
  const edit = (text, seed) => text.replace(text.split('\n')[13], random(64, undefined, seed));
  const after = { 'key.txt': edit(pem, 'a'), 'public.txt': edit(certificate, 'b') };
  await withChange({ 'key.txt': pem, 'public.txt': certificate }, after, async (plain) => {
    const { change, secrets } = await maskChange(plain, new Redactor());
    expect(new Set(change.files[0].hunks[0].lines.map((line) => line.slice(1)))).toEqual(new Set([MASK]));
    expect(change.files[1]).toEqual(plain.files[1]);
    expect(secrets).toMatchObject([{ check: 'secret/private-key', severity: 'critical', line: 14 }]);
  });
});

test('in a bare diff, what may be the middle of a key is masked', async () => {
  const hunks = [{ oldStart: 9, newStart: 9, lines: [` ${body[7]}`, `-${body[8]}`] }];
  const tree = { ...EMPTY_TREE, read: async () => `\n${body[7]}\n` };
  const files = [{ path: 'a.yml', oldPath: 'a.yml', status: 'modified', kind: 'text', hunks }];
  const { change } = await maskChange({ files, base: tree, head: tree, trusted: tree }, new Redactor());
  expect(linesOf(change)).toEqual([` ${MASK}`, `-${MASK}`]);
  expect(await change.head.read('a.yml')).toBe(`\n${MASK}\n`);
});

test('a search neither shows a secret nor confirms a guess at one', async () => {
  const before = { 'key.txt': pem, 'db.py': 'password = "hunter2!"\nhunter = 1\n', '.env': 'MODE=hidden\n' };
  await withChange(before, { 'new.txt': 'new\n' }, async (plain) => {
    const { head } = (await maskChange(plain, new Redactor())).change;
    const search = (term, tree = head) => tree.search({ terms: [term], mostPerFile: 1 });
    for (const guess of [body[9].slice(5, 20), 'password = "h', 'hidden']) {
      expect(await search(guess, plain.head)).toHaveLength(1);
      expect(await search(guess)).toEqual([]);
    }
    expect(await search('password')).toEqual([{ path: 'db.py', line: 1, text: `password = "${MASK}"` }]);
    expect(await search('hunter')).toEqual([{ path: 'db.py', line: 2, text: 'hunter = 1' }]);
  });
});

test("a key file's values are withheld, and still scanned", async () => {
  const after = { '.env': `MODE=hidden\nGITHUB=${githubToken()}\n`, '.env.example': 'MODE=shown\n' };
  await withChange({}, after, async (plain) => {
    const { change, secrets } = await maskChange(plain, new Redactor());
    expect(linesOf(change)).toEqual([`+MODE=${MASK}`, `+GITHUB=${MASK}`, '+MODE=shown']);
    expect(await change.head.read('.env')).toBeUndefined();
    expect(await change.head.read('./.env/')).toBeUndefined();
    expect(await change.head.read('.env/.')).toBeUndefined();
    expect(secrets).toMatchObject([{ file: '.env', line: 2, severity: 'critical' }]);
  });
});

const rows = (row) => Array.from({ length: 12 }, (_, at) => row(at)).join('\n');

test.each([
  ['pod.yaml', (value) => `env:\n- name: DB_PASSWORD\n  value: ${value}\n`],
  ['secret.yaml', (value) => `kind: Secret\nstringData:\n${rows((at) => `  k${at}: x`)}\n  last: ${value}\n`],
  ['users.csv', (value) => `name,password\n${rows((at) => `user${at},`)}\nlast,${value}\n`],
  [
    'seed.sql',
    (value) => `INSERT INTO users (id, password) VALUES\n${rows((at) => `(${at}, NULL),`)}\n(99, '${value}');\n`,
  ],
  ['app.js', (value) => `session({\n  secret: '${value}',\n});\n`],
  ['app.py', (value) => `PASSWORD = (\n    "${value}"\n)\n`],
])('a value that only the rest of %s reveals is masked in a hunk and in a search', async (path, write) => {
  await withChange({ [path]: write('swordfish') }, { [path]: write('marlinspike') }, async (plain) => {
    const { change } = await maskChange(plain, new Redactor());
    expect(linesOf(change)).toEqual(linesOf(plain).map((line) => line.replace(/swordfish|marlinspike/, MASK)));
    expect(await change.head.search({ terms: ['marlin'], mostPerFile: 1 })).toEqual([]);
  });
});

test('a file is scanned once, however often it is read or searched', async () => {
  let reads = 0;
  const text = `"image/png": "${random(2000)}"`;
  const hit = { path: 'a.ipynb', line: 1, text };
  const tree = maskTree(
    { ...EMPTY_TREE, read: async () => (reads++, text), search: async () => [hit] },
    new Redactor(),
  );
  for (const term of ['image', 'png']) expect(await tree.search({ terms: [term], mostPerFile: 1 })).toHaveLength(1);
  expect(await tree.read('a.ipynb')).toBe(text);
  expect(reads).toBe(1);
});

test('a token is found after megabytes of one picture', async () => {
  const claims = await scan('a.js', `show("data:image/png;base64,${random(9000).repeat(1000)}", "${githubToken()}");`);
  expect(claims).toMatchObject([{ check: 'secret/github' }]);
});
