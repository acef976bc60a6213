import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { numberedLines } from '../../src/change/change.js';
import { openLocalChange } from '../../src/change/local-change.js';
import { withDefaults } from '../../src/options/parse.js';
import { chunksOf } from '../../src/plan/chunks.js';
import { renderPieces } from '../../src/plan/pieces.js';
import { planReview } from '../../src/plan/plan.js';
import { reveal } from '../../src/text/printable.js';
import { placeClaim } from '../../src/findings/locate.js';
import { TestRepository } from '../support/repository.js';
import { changedLines, claimed } from '../support/scripted-reviewer.js';

const repository = TestRepository.create();
afterAll(() => repository.remove());

const PATHS = ['a.ts', 'src/größe.ts', 'src/two words.py', '源码/"b".go'];
const AWKWARD = ['', '}', '\treturn;', '--- a/x', '+++ b/x', '@@ -1 +1 @@', '\\ No newline', '12 +x', 'page\f break'];
const line = fc.oneof(
  { weight: 6, arbitrary: fc.nat(50).map((number) => `  step(${number});`) },
  { weight: 3, arbitrary: fc.constantFrom(...AWKWARD) },
  { weight: 1, arbitrary: fc.nat(300).map((count) => `text("${'é😀 \u200Bword'.repeat(count)}");`) },
);
const file = fc.record({
  rows: fc.array(fc.tuple(fc.constantFrom(...'      +-'), line), { maxLength: 60, size: 'max' }),
  ending: fc.constantFrom('\n', '\r\n'),
});

/** Each file's lines on one side. The first names the file, so that git finds no rename. */
function side(files, without: string) {
  return files.map(({ rows }, index) => [
    `// ${index}`,
    ...rows.flatMap(([sign, text]) => (sign === without ? [] : text)),
  ]);
}

/** The text of the changed lines by their place. A line that was cut is joined again. */
function textByPlace(hunks) {
  const texts = {};
  for (const { file, hunk } of hunks) {
    for (const { sign, text, oldLine, newLine } of numberedLines(hunk)) {
      const place = `${file.path} ${sign}${sign === '+' ? newLine : oldLine}`;
      if (sign !== ' ') texts[place] = (texts[place] ?? '') + text;
    }
  }
  return texts;
}

test('any real diff fits its chunks, loses no line, and has each quote placed on a line that holds it', async () => {
  const context = { env: { PATH: process.env.PATH }, signal: new AbortController().signal };
  const files = fc.array(file, { minLength: PATHS.length, maxLength: PATHS.length });
  const property = fc.asyncProperty(files, fc.integer({ min: 500, max: 4000 }), async (files, maxDiffSize) => {
    const lines = { base: side(files, '+'), head: side(files, '-') };
    const [baseBranch] = [lines.base, lines.head].map((each) =>
      repository.commit(Object.fromEntries(PATHS.map((path, at) => [path, [...each[at], ''].join(files[at].ending)]))),
    );
    const change = await openLocalChange({ root: repository.dir, baseBranch, target: 'branch' }, context);
    try {
      const plan = await planReview(change, withDefaults({ maxDiffSize }), '');
      const chunks = chunksOf(plan.pieces, plan.options);
      const shown = textByPlace(chunks.flat());
      expect(shown).toEqual(textByPlace(change.files.flatMap((file) => file.hunks.map((hunk) => ({ file, hunk })))));
      const counts = repository.git('diff', '--numstat', baseBranch).matchAll(/^(\d+)\t(\d+)/gm);
      const growth = [...counts].reduce((sum, [, added, removed]) => sum + Number(added) - Number(removed), 0);
      expect(Object.keys(shown).reduce((sum, place) => sum + (/\+\d+$/.test(place) ? 1 : -1), 0)).toBe(growth);

      for (const chunk of chunks) {
        const diff = reveal(renderPieces(chunk));
        expect(diff.length).toBeLessThanOrEqual(maxDiffSize);
        for (const { file, line, sign, text } of changedLines(diff).filter(({ text }) => text.trim() !== '')) {
          const { place } = await placeClaim(
            plan,
            chunk,
            claimed({ file, quote: text, line: line || undefined }) as never,
          );
          if (sign === '+') expect(place).toEqual({ side: 'head', line, endLine: line });
          const held = lines[place!.side][PATHS.indexOf(file)].slice(place!.line - 1, place!.endLine);
          expect(reveal(held.join('\n'))).toContain(text.trim());
        }
      }
    } finally {
      await change.close();
    }
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: 25, endOnFailure: true });
});
