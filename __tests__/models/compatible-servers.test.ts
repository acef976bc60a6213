import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { ANSWER, connectTo, failureOf, inTurn, LOOK_UP, READ_FILE, roundOf, startFake, times } from './harness.js';

describe('a stream that is not quite like those of OpenAI', () => {
  let chunks: object[];
  let received: { messages: object[] };
  const server = createServer(async (request, response) => {
    received = (await json(request)) as typeof received;
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join(''));
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => server.close().closeAllConnections());

  async function open(...given: object[]) {
    chunks = given;
    const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return connectTo(await startFake(() => ANSWER), { provider: 'openai', baseUrl });
  }
  const delta = (fields: object, rest = {}) => ({ choices: [{ delta: fields }], ...rest });
  const STOP = { choices: [{ delta: {}, finish_reason: 'stop' }] };
  const usage = { prompt_tokens: 7, completion_tokens: 3 };
  const [OPEN, CLOSE] = [delta({ content: '{' }), delta({ content: '}' })];

  test.each([
    ['has no id, index or role', [OPEN, CLOSE, STOP, { choices: [], usage }]],
    ['changes its id', [delta({ content: '{' }, { id: 'a' }), delta({ content: '}' }, { id: 'b', usage }), STOP]],
    ['has choices with no delta', [{ choices: [{}] }, OPEN, CLOSE, { ...STOP, usage }, { choices: [{ delta: null }] }]],
    ['gives its usage with no choices', [OPEN, CLOSE, STOP, { usage }]],
    ['gives null after its usage', [OPEN, CLOSE, { ...STOP, usage }, { id: 'a', choices: [], usage: null }]],
    ['has null for no tool calls', [OPEN, delta({ content: '}', tool_calls: null }, { usage }), STOP]],
  ])('is read whole when it %s', async (_, given) => {
    const { ask, run } = await open(...given);
    expect(await ask()).toMatchObject({ text: '{}', toolCalls: [] });
    expect(run.usage()).toMatchObject({ calls: 1, inputTokens: 7, outputTokens: 3 });
  });

  const start = (id: string, index?: number) => ({ index, id, function: { name: 'read_file', arguments: '{"path":' } });
  const end = (id: string, index?: number) => ({ index, function: { arguments: `"${id}"}` } });
  test.each([
    ['have no type, and alternate', [start('a', 0), start('b', 1), end('a', 0), end('b', 1)]],
    ['are numbered from 1', [start('a', 1), end('a', 1), start('b', 2), end('b', 2)]],
    ['share an index', [start('a', 0), end('a', 0), start('b', 0), end('b', 0)]],
    ['have no index', [start('a'), end('a'), start('b'), end('b')]],
    ['change their id', [start('a', 0), { ...end('a', 0), id: 'c' }, start('b', 1), end('b', 1), { index: 1 }]],
  ])('keeps tool calls apart that %s', async (_, fragments) => {
    const { ask } = await open(...fragments.map((fragment) => delta({ tool_calls: [fragment] })), STOP);
    expect((await ask()).toolCalls).toEqual(['a', 'b'].map((id) => ({ id, name: 'read_file', input: { path: id } })));
  });

  test("sends back what the server attached to a tool call, such as Gemini's signature", async () => {
    const attached = { extra_content: { google: { thought_signature: 'opaque' } } };
    const { ask } = await open(delta({ tool_calls: [{ ...start('a', 0), ...attached }, end('a', 0)] }), STOP);
    await ask({ rounds: [roundOf(await ask(), 'code')] });
    expect(received.messages[2]).toMatchObject({ role: 'assistant', tool_calls: [{ id: 'a', ...attached }] });
  });

  test('is no answer without a reason for its end', async () => {
    expect((await failureOf((await open(OPEN, CLOSE)).ask())).kind).toBe('unavailable');
  });
});

describe.each(['anthropic', 'openai'] as const)('the input that a server for %s reports', (provider) => {
  /** At four characters a token, which is how the fake counts. */
  const code = (tokens: number) => times(tokens / 8, (line) => `+ sum += price(cart[${line}]);`.padEnd(31)).join('\n');

  test.each([
    [4096, 40_000],
    [4096, 4800],
    [4095, 4800],
    [2050, 4800],
    [512, 800],
    [3000, 8000],
    [20_000, 50_000],
  ])('shows a cut at %d of %d tokens', async (inputTokens, sent) => {
    const { ask, run } = connectTo(await startFake(() => ({ ...ANSWER, inputTokens })), { provider });
    expect(await failureOf(ask({ prompt: code(sent) }))).toMatchObject({
      kind: 'cut-off',
      message: expect.stringMatching(new RegExp(`only ${inputTokens} tokens.*OLLAMA_CONTEXT_LENGTH`)),
    });
    expect(run.usage()).toMatchObject({ calls: 1, inputTokens });
  });

  test.each([
    ...[0, 10, 100, 1000, 1500].map((count) => ['a constant', count, code(40_000)] as const),
    ['a prompt that just fits', 4096, code(4088)],
    ['a sparing tokenizer', 6000, code(8000)],
    ['white space', 4096, `${' '.repeat(80)}x\n`.repeat(1000)],
    ['rules of signs', 4096, `${'='.repeat(120)}\n`.repeat(1000)],
    ['prose', 4096, 'understanding everything '.repeat(2000)],
  ])('is no alarm for %s, at %d', async (_, inputTokens, prompt) => {
    const { ask } = connectTo(await startFake(() => ({ ...ANSWER, inputTokens })), { provider });
    await expect(ask({ prompt })).resolves.toMatchObject({ toolCalls: [] });
  });

  test('counts what came from the cache', async () => {
    const fake = await startFake(() => ANSWER);
    const { ask } = connectTo(fake, { provider });
    for (const prompt of [code(4000), code(4096)]) await ask({ system: code(40_000), prompt });
    expect(fake.requests[1]!.usage!.cacheReadTokens).toBeGreaterThan(39_000);
  });

  test('shows that an older message was left out', async () => {
    const { ask } = connectTo(await startFake(inTurn(LOOK_UP, { ...ANSWER, inputTokens: 1300 })), { provider });
    const request = { prompt: code(3200), tools: [READ_FILE] };
    const rounds = [roundOf(await ask(request), code(1200))];
    expect((await failureOf(ask({ ...request, rounds }))).kind).toBe('cut-off');
  });
});
