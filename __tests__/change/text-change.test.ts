import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { applyPatch, createPatch } from 'diff';
import fc from 'fast-check';
import { formatDiff } from '../../src/change/format-diff.js';
import { parseSavedDiff } from '../../src/change/saved-diff.js';
import { changeFromDiff, changeFromFiles } from '../../src/change/text-change.js';
import { BINARY, context, folder, linesByPath, local, numbered, opened, repository } from './fixtures.js';

const HEADER = 'diff --git a/a b/a\nindex 1111111..2222222 100644\n--- a/a\n+++ b/a\n';
const DIFF = `${HEADER}@@ -4,3 +4,3 @@\n four\n-five\n+5\n six\n`;

describe('a saved diff', () => {
  test('reads as the commits do, however it was saved', async () => {
    const repo = repository({
      'a/edit é.txt': 'one\n\ntwo\n\n',
      crlf: 'a\r\nb\r\n',
      'gone.sql': '-- comment\n',
      'run b/x': 'go\n',
      from: numbered(9),
      'same name': numbered(5, 'kept'),
    });
    repo.branch('topic');
    chmodSync(join(repo.dir, 'run b/x'), 0o755);
    repo.commit(
      { 'a/edit é.txt': 'one\n\n2\n\n', crlf: 'a\r\nc\r\n', 'gone.sql': null, from: null, 'b/to': numbered(10) },
      'Change\n\n- a list\n--- a rule\n@@ not a hunk',
    );
    repo.commit({ empty: '', 'tool.bin': BINARY, 'same name': null, 'other name': numbered(5, 'kept') });
    const summary = ({ path, oldPath, status, kind, hunks }: ReturnType<typeof parseSavedDiff>[number]) =>
      JSON.stringify([path, oldPath, status, kind, hunks]);
    const expected = (await local(repo.dir)).files.map(summary).sort();
    const plain = `${repo.git('diff', 'main')}\n`;
    const forms = {
      plain,
      unterminated: plain.trimEnd(),
      windows: `\uFEFF${plain.replace(/\r?\n/g, '\r\n')}`,
      doubledCr: plain.replaceAll('\n', '\r\n'),
      stripped: plain.replace(/^ $/gm, ''),
      fenced: `Please look:\n\`\`\`diff\n${plain}\`\`\`\n`,
      coloured: repo.git('diff', '--color', 'main'),
      unprefixed: repo.git('diff', '--no-prefix', 'main'),
      mnemonic: repo.git('-c', 'diff.mnemonicPrefix=true', 'diff', 'main'),
      mail: repo.git('format-patch', '--stdout', '--cover-letter', 'main'),
      log: repo.git('log', '-p', '--stat', 'main..'),
    };
    for (const [form, text] of Object.entries(forms)) {
      expect([form, parseSavedDiff(text).map(summary).sort()]).toEqual([form, expected]);
    }
  });

  test('may come from diff -u or diff -ruN', () => {
    const [now, never] = ['\t2024-05-01 10:00:00.000000000 +0000', '\t1970-01-01 01:00:00.000000000 +0100'];
    const text = [
      ...[`--- x.c.orig${now}`, `+++ x.c${now}`, '@@ -1 +1 @@', '--- a', '+++ b'],
      ...[
        'diff -ruN old/src/n.c new/src/n.c',
        `--- old/src/n.c${never}`,
        `+++ new/src/n.c${now}`,
        '@@ -0,0 +1 @@',
        '+n',
      ],
      'Binary files old/tool and new/tool differ',
      ...['--- a/gone', '+++ /dev/null', '@@ -1 +0,0 @@', '-g'],
    ].join('\n');
    expect(parseSavedDiff(text)).toMatchObject([
      { path: 'x.c', status: 'modified', hunks: [{ lines: ['--- a', '+++ b'] }] },
      { path: 'src/n.c', status: 'added' },
      { path: 'tool', kind: 'binary' },
      { path: 'gone', status: 'deleted' },
    ]);
  });

  test('may be empty, or have lost its last blank line', () => {
    expect(parseSavedDiff(' \n')).toEqual([]);
    expect(parseSavedDiff(`${HEADER}@@ -1,2 +1,2 @@\n-a\n+b\n`)[0]!.hunks[0]!.lines).toEqual(['-a', '+b', ' ']);
  });

  test.each([
    ['prose', 'const a = 1;\n', 'not a unified diff'],
    ['a cut in a hunk', DIFF.slice(0, DIFF.indexOf('+5')), 'cut short'],
    ['a cut after a hunk header', `${HEADER}@@ -1 +1 @@\n`, 'cut short'],
    ['a cut after the names', DIFF + HEADER, 'cut short'],
    ['a cut between the names', `${DIFF}diff --git a/b b/b\n--- a/b\n`, 'cut short'],
    ['a cut in a header', `${DIFF}diff --git a/b b/b\nnew file mode 100644\nindex 0000000..1234567\n`, 'cut short'],
    ['a cut in a mail', `${DIFF}From ${'a'.repeat(40)} Mon Sep 17 00:00:00 2001\nSubject: 2/2\n`, 'cut short'],
    ['a cut after a command', `${DIFF}diff -ru old/b new/b\n`, 'cut short'],
    ['a cut after a mode', `${DIFF}diff --git a/b b/b\nnew file mode 100644\n`, 'cut short'],
    ['a cut after a rename', 'diff --git a/b b/c\nsimilarity index 90%\nrename from b\nrename to c\n', 'cut short'],
    ['a lost start', `+lost\n more\n${DIFF}`, 'outside any hunk'],
    ['lines past the count', `${DIFF}\n+more\n`, 'outside any hunk'],
    ['lines short of the count', DIFF.replace('+5\n', '') + DIFF, 'header counts'],
    ['a nameless hunk', '@@ -1 +1 @@\n-a\n+b\n', 'to name its file'],
    ['a combined diff', `${DIFF}diff --cc b\n`, 'combined diff'],
    ['a file that is only named', `${DIFF}Only in new: b.c\n`, 'diff -ruN'],
    ['patches out of order', DIFF + DIFF, 'do not follow one another'],
    ['a log of one file', `commit ${'a'.repeat(40)}\n${DIFF}commit ${'b'.repeat(40)}\n${DIFF}`, 'git format-patch'],
  ])('is refused for %s', async (_, text, message) => {
    await expect(changeFromDiff(text, folder(), context())).rejects.toMatchObject({
      code: 'input',
      message: expect.stringContaining(message),
    });
  });

  test('of several patches to one file gives their net effect', () => {
    const edit = fc.tuple(fc.nat(40), fc.nat(3), fc.array(fc.constantFrom('x\n', 'y\n', '\n'), { maxLength: 3 }));
    const series = fc.array(fc.array(edit, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 4 });
    fc.assert(
      fc.property(series, fc.nat(3), (commits, contextLines) => {
        const lines = numbered(40).split(/(?<=\n)/);
        let text = '';
        for (const edits of commits) {
          const before = lines.join('');
          for (const [at, removed, added] of edits) lines.splice(at, removed, ...added);
          if (before !== lines.join(''))
            text += createPatch('f', before, lines.join(''), '', '', { context: contextLines });
        }
        const [file, ...others] = parseSavedDiff(text);
        expect(others).toEqual([]);
        expect(file ? applyPatch(numbered(40), formatDiff(file)) : numbered(40)).toBe(lines.join(''));
        for (const { newStart, lines: shown } of file?.hunks ?? []) {
          const kept = shown.filter((line) => !line.startsWith('-')).map((line) => `${line.slice(1)}\n`);
          expect(lines.slice(newStart - 1, newStart - 1 + kept.length)).toEqual(kept);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('of a series follows additions, renames and deletions', () => {
    const repo = repository({ old: numbered(9), gone: 'g\n' });
    repo.branch('topic');
    repo.commit({ old: numbered(10), fresh: 'a\n', brief: 'b\n', gone: 'h\n' });
    repo.commit({ old: null, moved: numbered(10), fresh: 'a\nb\n', brief: null, gone: null });
    const files = parseSavedDiff(repo.git('format-patch', '--stdout', 'main'));
    expect(files).toEqual(parseSavedDiff(repo.git('diff', 'main')));
    expect(files).toHaveLength(3);
  });
});

describe('the trees of text', () => {
  test('keep line numbers, with no git and no repository', async () => {
    const root = folder();
    writeFileSync(join(root, 'REVIEW.md'), 'rules\n');
    const { base, head, trusted } = await opened(changeFromDiff(DIFF, root, context({ PATH: root })));
    expect([await base.read('a'), await head.read('a')]).toEqual(['\n\n\nfour\nfive\nsix\n', '\n\n\nfour\n5\nsix\n']);
    expect(await head.search({ terms: ['5'], mostPerFile: 1 })).toEqual([{ path: 'a', line: 5, text: '5' }]);
    expect([await head.list(), await trusted.list()]).toEqual([['a'], ['REVIEW.md']]);
    expect([await head.read('REVIEW.md'), await trusted.read('REVIEW.md')]).toEqual([undefined, 'rules\n']);
  });

  test('fall back to the unignored files of a repository', async () => {
    const repo = repository({ '.gitignore': '.env\n', other: 'call()\n', a: 'stale call()\n' });
    repo.write({ '.env': 'call()\n' });
    const given = [
      { path: './a', content: '\uFEFFcall()\r\nend' },
      { path: 'tool', content: BINARY.toString() },
    ];
    const change = await opened(changeFromFiles(given, repo.dir, context()));
    expect(linesByPath(change)).toEqual({ a: ['+call()', '+end'], tool: [] });
    expect(change.files.map(({ kind }) => kind)).toEqual(['text', 'binary']);
    const matches = await change.head.search({ terms: ['call()'], mostPerFile: 1 });
    expect(matches.map(({ path, text }) => `${path} ${text}`)).toEqual(['a call()', 'other call()']);
    expect([await change.head.read('.env'), await change.base.read('a')]).toEqual([undefined, undefined]);
  });

  test('hold no file past the limit of 100 MB', async () => {
    const change = await opened(changeFromDiff('x'.repeat(100 * 2 ** 20 + 1), folder(), context()));
    expect(change).toMatchObject({ files: [], tooLarge: expect.stringContaining('100 MB') });
  });
});
