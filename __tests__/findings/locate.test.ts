import { describe, expect, test } from '@jest/globals';
import { withDefaults } from '../../src/options/parse.js';
import { planReview } from '../../src/plan/plan.js';
import { placeClaim } from '../../src/findings/locate.js';
import { EMPTY_TREE } from '../checks/scanner/samples.js';
import { claimed } from '../support/scripted-reviewer.js';

/** Places a claim in a change of one hunk, which starts at line 10. */
async function place(lines: string[], claim: object, maxDiffSize = 25_000) {
  const path = 'src/cart.ts';
  const file = {
    path,
    oldPath: path,
    status: 'modified',
    kind: 'text',
    hunks: [{ oldStart: 10, newStart: 10, lines }],
  };
  const change = { files: [file], base: EMPTY_TREE, head: EMPTY_TREE, trusted: EMPTY_TREE };
  const plan = await planReview(change as never, withDefaults({ maxDiffSize }), '');
  return placeClaim(plan, plan.pieces, claimed(claim) as never);
}

describe('a quote is found', () => {
  const HUNK = [' save(order);', '-check(order);', '+if (late) {', '+  save(order);', '+}', ' finish();'];

  test.each([
    ['reflowed', { quote: 'if(late){save(order);}' }, 'head 11-13'],
    ['with CRLF', { quote: 'if (late) {\r\n  save(order);\r' }, 'head 11-12'],
    ['with line numbers and signs', { quote: '11 +if (late) {\n12 +  save(order);' }, 'head 11-12'],
    ['in a code fence', { quote: '```ts\nif (late) {\n```' }, 'head 11-11'],
    ['with both sides of the diff', { quote: '-check(order);\n+if (late) {' }, 'head 11-11'],
    ['with an ellipsis', { quote: 'if (late) {\n...\n}' }, 'head 11-11'],
    ['on a removed line', { quote: 'check(order);' }, 'base 11-11'],
    ['on the changed copy of a line', { quote: 'save(order);' }, 'head 12-12'],
    ['on the copy that the model names', { quote: 'save(order);', line: 10 }, 'head 10-10'],
    ["under git's name for the file", { quote: 'finish();', file: 'b/src/cart.ts' }, 'head 14-14'],
  ])('%s', async (_case, claim, expected) => {
    const { file, place: found } = await place(HUNK, claim);
    expect(`${file} ${found?.side} ${found?.line}-${found?.endLine}`).toBe(`src/cart.ts ${expected}`);
  });

  test.each(['', ' \n', 'save(basket);'])('but not %j', async (quote) => {
    expect(await place(HUNK, { quote })).toMatchObject({ status: 'unplaced', place: undefined });
  });
});

describe('a suggestion', () => {
  test.each([
    ['gets its indentation back', ['+    a();'], 'a();', 'b();', '    b();'],
    ['takes the depth of the real line', ['+    a();'], '    a();', '  b();\n', '    b();'],
    ['is indented as a block', ['+  a();'], 'a();', 'if (x) {\n  a();\n}', '  if (x) {\n    a();\n  }'],
    ['for part of a line keeps the rest', ['+  if (a < b) go();'], 'a < b', 'a <= b', '  if (a <= b) go();'],
  ])('%s', async (_case, lines, quote, suggestion, fitted) => {
    expect((await place(lines, { quote, suggestion })).suggestion).toBe(fitted);
  });

  test.each([
    ['is for removed lines', ['-a();'], 'a();', 'b();'],
    ['is empty', ['+a();'], 'a();', ''],
    ['changes nothing', ['+  a();'], 'a();', '  a();'],
    ['is fenced', ['+a();'], 'a();', '```\nb();\n```'],
    ['could mean either of two places', ['+a(x, x);'], 'x', 'y'],
    ['would write the mask into the file', ['+a("[masked]", 1);'], '1', '2'],
    ['would write a spelt-out character into the file', ['+a("\u200B");'], 'a("\\u{200B}");', 'b("\\u{200B}");'],
    ['is for a line that was shown in parts', [`+${'word '.repeat(120)}last();`], 'last();', 'first();'],
  ])('that %s is dropped', async (_case, lines, quote, suggestion) => {
    expect(await place(lines, { quote, suggestion }, 500)).toMatchObject({
      status: 'reported',
      suggestion: undefined,
    });
  });
});
