import { describe, expect, test } from '@jest/globals';
import { decode } from '../../src/text/decode.js';
import { clip, didYouMean, dollars, listSome } from '../../src/text/phrases.js';
import { printable, reveal, withoutUnseen } from '../../src/text/printable.js';
import { Redactor } from '../../src/text/redactor.js';

describe('unseen characters', () => {
  test.each(['0', '1B', '85', 'AD', '34F', '115F', '200B', '200D', '202E', '2028', '3164', 'FE0F', 'E0041', 'E0100'])(
    'U+%s inside a name is spelt out',
    (code) => {
      const name = `is${String.fromCodePoint(parseInt(code, 16))}Admin`;
      expect([reveal(name), withoutUnseen(name)]).toEqual([`is\\u{${code}}Admin`, 'isAdmin']);
    },
  );

  test.each([
    '\u26A0\uFE0F',
    '\u2764\uFE0F\u200D\u{1F525}',
    '\u{1F469}\u{1F3FD}\u200D\u{1F4BB}',
    '1\uFE0F\u20E3',
    'می\u200Cروم',
    '葛\u{E0100}',
    'tab\tand\nline',
  ])('%j needs its selector or joiner, and keeps it', (text) => {
    expect(reveal(text)).toBe(text);
  });

  test('a message in selectors behind an emoji is spelt out', () => {
    expect(reveal('😀\uFE01\uFE02\u{E0103}')).toBe('😀\uFE01\\u{FE02}\\u{E0103}');
  });
});

test.each([
  ['::error::a', ': :error::a'],
  ['a\r\n \t::add-mask::b', 'a\n \t: :add-mask::b'],
  ['a\r::error::b', 'a\\u{D}::error::b'],
  ['a ##[error]b', 'a ## [error]b'],
  ['std::vector', 'std::vector'],
])('%j is printed as %j', (text, printed) => {
  expect(printable(text)).toBe(printed);
});

describe('the redactor', () => {
  const secret = 'dummy/"value"+1';
  const redactor = new Redactor();
  for (const each of [`${secret}\n`, `${secret}-longer`, 'abc', undefined]) redactor.add(each);

  test.each([
    secret,
    `${secret}-longer`,
    btoa(secret),
    Buffer.from(secret).toString('hex'),
    encodeURIComponent(secret),
    JSON.stringify(secret).slice(1, -1),
  ])('masks %s', (form) => {
    expect(redactor.redact(`abc ${form}${form}.`)).toBe('abc [masked][masked].');
  });

  test('masks every string of a JSON value', () => {
    expect(redactor.redactJson({ list: [secret, 1, null] })).toEqual({ list: ['[masked]', 1, null] });
  });
});

test.each(['utf8', 'utf16le'] as const)('%s with a byte-order mark is decoded', (encoding) => {
  expect(decode(Buffer.from('\uFEFFGröße', encoding))).toBe('Größe');
});

test('phrases', () => {
  expect([clip('ab😀cd', 4), clip('abcd', 4)]).toEqual(['ab…', 'abcd']);
  expect(listSome([...'abcde'])).toBe('a, b, c and 2 more');
  expect([0, 0.0012, 1.5].map(dollars)).toEqual(['$0.00', '$0.0012', '$1.50']);
  expect(didYouMean('colour', ['mode', 'exclude'])).toBe('');
});
