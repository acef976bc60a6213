import { expect, test } from '@jest/globals';
import { costOf, priceOf } from '../../src/models/prices.js';

const price = (model: string, ...prices: string[]) => priceOf({ model, prices, provider: 'anthropic' });

test('each kind of token has its rate', () => {
  const usage = { inputTokens: 1e6, cacheWriteTokens: 2e6, cacheReadTokens: 3e6, outputTokens: 4e6 };
  expect(costOf(price('claude-sonnet-5-6'), usage)).toBeCloseTo(2 + 5 + 0.6 + 40);
});

test('a long prompt, cached or not, moves the whole call to the dearer tier', () => {
  const haiku = price('claude-haiku-5-5');
  expect(costOf(haiku, { inputTokens: 100_000, outputTokens: 1e6 })).toBeCloseTo(0.51);
  expect(costOf(haiku, { inputTokens: 1, cacheReadTokens: 100_000, outputTokens: 1e6 })).toBeCloseTo(2.505);
});

test("Bedrock's ids take the model's price, and a tenth more in one region", () => {
  const input = (model: string) => priceOf({ model, prices: [], provider: 'amazon-bedrock' }).input;
  expect(input('global.anthropic.claude-sonnet-5-6')).toBe(2);
  expect(input('eu.anthropic.claude-sonnet-5-6')).toBeCloseTo(2.2);
});

test("the longest id wins, and the operator's before ours", () => {
  expect(price('big-mini', 'big=9/9', 'Big-Mini = $1 / 2')).toMatchObject({ input: 1, output: 2, cacheRead: 1 });
  expect(price('claude-opus-5-6', 'claude-opus-5-6=3/15/0.1')).toMatchObject({ input: 3, cacheRead: 0.1, known: true });
});

test('an unknown model has the highest of each rate', () => {
  expect(price('other', 'dear=5/100/0')).toEqual({ input: 8, output: 100, cacheRead: 0.8, known: false });
});

test.each(['m', 'm=1', '=1/2', 'm=1/', 'm=-1/2', 'm=1/2/3/4', 'm=1.2.3/4', 'm=1/2=3', 'm=one/two', 'm=1/2/5'])(
  'refuses %s',
  (entry) => expect(() => price('m', entry)).toThrow(expect.objectContaining({ code: 'options' })),
);
