import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { readTools } from '../../src/agents/tools.js';
import { openLocalChange } from '../../src/change/local-change.js';
import { TestRepository } from '../support/repository.js';
import { source } from '../support/world.js';

const repository = TestRepository.create({ 'src/cart.ts': 'before();\n', 'src/long.ts': source({}, 600) });
let change;
beforeAll(async () => {
  repository.branch('work');
  repository.commit({
    'src/cart.ts': 'after();\r\n',
    'src/wide.ts': `${'wide '.repeat(1000)}\n`.repeat(100),
    'src-two/a.ts': 'after(\u202E);\n',
    'tool.bin': Buffer.alloc(64),
  });
  const context = { env: { PATH: process.env.PATH }, signal: new AbortController().signal };
  change = await openLocalChange({ root: repository.dir, baseBranch: 'main', target: 'branch' }, context);
});
afterAll(async () => {
  await change.close();
  repository.remove();
});

const call = (name: string, input: object) =>
  readTools(async () => change)
    .find((tool) => tool.name === name)!
    .run(input);

test.each([
  ['read_file', { path: './src/cart.ts', from: null }, '1  after();'],
  ['read_file', { path: 'src/cart.ts', side: 'base' }, '1  before();'],
  ['read_file', { path: 'src/long.ts', from: 599, to: 700 }, '599    step(599);\n600    step(600);'],
  ['read_file', { path: 'src/long.ts', from: 601 }, 'There are only 600 lines.'],
  ['search', { query: 'after(', path: 'src/' }, 'src/cart.ts:1: after();'],
  ['search', { query: 'after(', path: 'src-two' }, 'src-two/a.ts:1: after(\\u{202E});'],
  ['search', { query: '--help .*' }, 'Nothing found.'],
  ['list_files', { path: 'src' }, 'src/cart.ts\nsrc/long.ts\nsrc/wide.ts'],
  ['get_diff', { path: 'src/cart.ts' }, expect.stringContaining('@@\n -before();\n1 +after();')],
  ['get_diff', { path: 'src/long.ts' }, expect.stringMatching(/is not changed[^]*src\/cart.ts/)],
])('%s %j', async (name, input, result) => {
  expect(await call(name, input)).toEqual(result);
});

test.each([
  ['read_file', { path: '../outside' }, /inside the repository/],
  ['read_file', { path: '.git/config' }, /There is no/],
  ['read_file', { path: 'tool.bin' }, /binary/],
  ['list_files', { path: 'scr' }, /Similar: src/],
  ['search', { query: ' ' }, /Give the text/],
])('%s %j says what is wrong', async (name, input, message) => {
  await expect(call(name, input)).rejects.toThrow(message);
});

test.each([
  ['read_file', 'src/long.ts'],
  ['read_file', 'src/wide.ts'],
  ['get_diff', 'src/wide.ts'],
])('%s of %s is bounded, and says where to go on', async (name, path) => {
  const result = await call(name, { path });
  expect(result.length).toBeLessThan(16_100);
  expect(result).toContain(`continue with from: ${result.split('\n').length}]`);
});
