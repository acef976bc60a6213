import { describe, expect, test } from '@jest/globals';
import { readMarks } from '../../src/change/attributes.js';
import { isLockFile } from '../../src/change/file-kinds.js';
import { matcher } from '../../src/change/globs.js';
import { changeBetween } from './fixtures.js';

describe('globs', () => {
  test.each([
    [['*.md'], ['a.md', '.github/.b.md'], ['a.mdx']],
    [['docs'], ['docs', 'docs/a/b', 'x/docs/a'], ['docs2/a']],
    [['docs/'], ['docs/a', 'x/docs/a'], ['mydocs/a']],
    [
      ['./docs', '/a.ts'],
      ['docs/a', 'a.ts'],
      ['x/docs/a', 'x/a.ts'],
    ],
    [['.\\src\\gen\\'], ['src/gen/a'], ['x/src/gen/a']],
    [['src/**/*.{ts,js}'], ['src/a.ts', 'src/x/.y.js'], ['lib/src/a.ts']],
    [
      ['src', '!*.test.ts', 'keep.test.ts'],
      ['src/a.ts', 'src/keep.test.ts'],
      ['src/a.test.ts', 'b.ts'],
    ],
    [['app/[id]/page.tsx', '#notes'], ['app/[id]/page.tsx', '#notes'], ['app/x/page.tsx']],
    [['!dist/**'], ['a.ts', 'src/dist.ts'], ['dist/a.js']],
    [
      ['!dist', '!*.md', 'dist/keep.js'],
      ['a.ts', 'dist/keep.js'],
      ['dist/a.js', 'a.md'],
    ],
    [['.'], ['a/b'], []],
    [[' ', '!'], [], ['a']],
  ])('%j', (globs, matching, others) => {
    expect([...matching, ...others].filter(matcher(globs))).toEqual(matching);
  });

  test.each(['{a,b}'.repeat(30), '{1..999999999}', '*a'.repeat(100), 'a'.repeat(70_000)])(
    'refuses excess %#',
    (glob) => {
      expect(() => matcher([glob])).toThrow(expect.objectContaining({ code: 'options' }));
    },
  );
});

test('linguist marks agree with the nearest attributes', async () => {
  const { head } = await changeBetween(
    {},
    {
      '.gitattributes': [
        '# *.ts linguist-generated',
        '*.pb.go text linguist-generated=true',
        '/lib/** linguist-vendored',
        'lib/ours.c -linguist-vendored',
        'build linguist-generated',
        '"with space.c" linguist-generated',
      ].join('\r\n'),
      'api/.gitattributes':
        'hand.pb.go linguist-generated=false\n/top.c linguist-vendored\nodd.pb.go !linguist-generated',
    },
  );
  const expected = {
    'a.ts': undefined,
    'api/x.pb.go': 'generated',
    'api/v1/hand.pb.go': undefined,
    'api/odd.pb.go': undefined,
    'api/top.c': 'vendored',
    'api/v1/top.c': undefined,
    'lib/x/y.c': 'vendored',
    'lib/ours.c': undefined,
    'build/a.js': undefined,
    'with space.c': 'generated',
  };
  const markOf = await readMarks(head, Object.keys(expected));
  expect(Object.keys(expected).map(markOf)).toEqual(Object.values(expected));
});

test('lock files are known by their whole name', () => {
  const paths = ['web/package-lock.json', 'Cargo.lock', 'go.sum', 'deploy.lock', 'yarn.lock/run.js', 'my-yarn.lock'];
  expect(paths.filter(isLockFile)).toEqual(paths.slice(0, 3));
});
