import { expect, test } from '@jest/globals';
import { fault } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const anchors = () =>
  world.github.threads().map(({ path, side, line, endLine }) => `${path} ${side} ${line}-${endLine}`);

test('a quote of several lines is a range, whatever line the model names', async () => {
  world.push({ 'src/cart.ts': source({ 12: '  if (late) {', 13: '    drop(order);', 14: '  }' }) });
  world.claim({ quote: 'if (late) {\n drop(order);\n}', line: 31 });
  await world.review();
  expect(anchors()).toEqual(['src/cart.ts head 12-14']);
});

test('removed lines and deleted files are commented on the old side', async () => {
  world.push({ 'src/cart.ts': source().replace('  step(20);\n', ''), 'src/tax.ts': null, 'README.md': '# Store\n' });
  world.claim(
    { quote: 'step(20);' },
    { file: 'src/tax.ts', quote: 'step(7);', title: 'Tax is gone', detail: 'No VAT.' },
  );
  expect(await world.review()).toMatchObject({ exitCode: 1 });
  expect(anchors()).toEqual(['src/cart.ts base 20-20', 'src/tax.ts base 7-7']);
});

test('copies of one line each get their own comment and id', async () => {
  const line = fault('high', 'total');
  world.push({ 'src/cart.ts': source({ 5: line, 7: line, 30: line }) });
  const { issues } = await world.review();
  expect(world.github.threads().map(({ line }) => line)).toEqual([5, 7, 30]);
  expect(new Set(issues.map(({ id }) => id)).size).toBe(3);
});

test.each([
  ['CRLF line endings', source({ 12: fault('high', 'total') }).replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\uFEFF${source({ 12: fault('high', 'total') })}`],
  ['no final newline', source({ 12: fault('high', 'total') }, 12).trimEnd()],
  ...['\f', '\r', '\u2028', '\uFEFF', '\u00AD', '\u200D'].map((hidden) => [
    `U+${hidden.charCodeAt(0).toString(16)} in the faulty line`,
    source({ 12: `${fault('high', 'total')} ${hidden} next();` }),
  ]),
])('a file with %s blocks on the right line', async (_case, content) => {
  world.push({ 'src/new.ts': content });
  expect(await world.review()).toMatchObject({ exitCode: 1 });
  expect(anchors()).toEqual(['src/new.ts head 12-12']);
});

test.each(['src/größe.ts', '源码/订单.ts', 'src/with space.ts', 'src/"quoted" \\ name.ts', 'src/soft\u00ADhyphen.ts'])(
  'the path %j is read and commented on',
  async (path) => {
    world.push({ [path]: source({ 3: fault('high', 'total') }, 5) });
    expect(await world.review()).toMatchObject({ exitCode: 1, files: [{ path, state: 'reviewed' }] });
    expect(anchors()).toEqual([`${path} head 3-3`]);
  },
);

test('a renamed file is commented on under its new name, though the model gives the old one', async () => {
  world.push({ 'src/cart.ts': null, 'src/basket.ts': source({ 12: '  drop(order);' }) });
  world.claim({ quote: 'drop(order);' });
  await world.review();
  expect(anchors()).toEqual(['src/basket.ts head 12-12']);
});

test('a suggestion keeps the indentation of the line that it replaces', async () => {
  world.push({ 'src/cart.ts': source({ 12: '\t\tdrop(order);' }) });
  world.claim({ quote: 'drop(order);', suggestion: 'keep(order);' });
  await world.review();
  expect(world.github.threads()[0].body).toContain('```suggestion\n\t\tkeep(order);\n```');
});

test('a range that leaves the diff is commented on its changed end, with no suggestion', async () => {
  world.push({ 'src/cart.ts': source({ 12: '  drop(order);' }) });
  const quote = source({ 12: '  drop(order);' }, 25).split('\n').slice(11).join('\n');
  world.claim({ quote, suggestion: '  keep(order);' });
  await world.review();
  expect(anchors()).toEqual(['src/cart.ts head 12-12']);
  expect(world.github.threads()[0].body).not.toContain('```suggestion');
});

test.each([
  ['outside every hunk', 'src/cart.ts'],
  ['in an unchanged file', 'src/tax.ts'],
])('a blocker %s goes in the body, and still blocks', async (_case, file) => {
  world.push({ 'src/cart.ts': source({ 2: '  total(order);' }) });
  world.claim({ file, quote: 'step(38);' });
  expect(await world.review()).toMatchObject({ exitCode: 1, issues: [{ file, line: 38 }] });
  expect(anchors()).toEqual([]);
  expect(world.reviewText()).toContain('Nothing keeps the order.');
  expect(world.takePosts()).toHaveLength(1);
});
