import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import type { PassingFault } from '../../src/models/faults.js';
import { OutageWatch } from '../../src/models/outage.js';
import { pause, retry } from '../../src/network/retry.js';
import { ANSWER, connectTo, failureOf, inTurn, startFake, times, until } from './harness.js';

const OVERLOADED = { fault: 'overloaded' } as const;

describe('on a simulated clock', () => {
  beforeEach(() => void jest.useFakeTimers({ now: 0 }).spyOn(Math, 'random').mockReturnValue(0.5));
  afterEach(() => void jest.useRealTimers().restoreAllMocks());

  /** Runs calls that each take a second, and fail where `fails` says so. Times are in seconds. */
  async function simulate(calls: number, fault: Partial<PassingFault>, fails: (now: number, call: number) => boolean) {
    const halt = new AbortController();
    const sleep = (milliseconds: number, signal?: AbortSignal) =>
      new Promise<void>((resolve) => {
        setTimeout(resolve, signal?.aborted ? 0 : milliseconds);
        signal?.addEventListener('abort', () => resolve());
      });
    const watch = new OutageWatch(halt, sleep);
    const sentAt: number[] = [];
    async function call(index: number) {
      const waitOut = watch.watchCall();
      const attempt = async () => {
        if (halt.signal.aborted) throw new Error('halted');
        sentAt.push(Date.now() / 1000);
        if (fails(Date.now() / 1000, index)) throw new Error('failed');
        await sleep(1000);
        watch.succeeded();
      };
      await retry(attempt, (error) => {
        if (error.message === 'halted') throw error;
        return waitOut({ action: 'retry', kind: 'overloaded', retryAfterMs: undefined, said: '', ...fault });
      });
    }
    const ended = Promise.allSettled(times(calls, call)).then((outcomes) => ({
      failed: outcomes.filter(({ status }) => status === 'rejected').length,
      seconds: Date.now() / 1000,
      sentAt,
    }));
    await jest.runAllTimersAsync();
    return ended;
  }

  describe.each([1, 3, 32])('%d calls', (calls) => {
    test.each([
      ['overloaded', 10],
      ['overloaded', 540],
      ['broken', 10],
      ['broken', 100],
    ] as const)('outlast being %s for %d seconds, with few requests', async (kind, length) => {
      const { failed, seconds, sentAt } = await simulate(calls, { kind }, (now) => now < length);
      expect(failed).toBe(0);
      expect(seconds).toBeLessThan(length + Math.min(length * 1.5, 62));
      expect(sentAt.filter((at) => at > 0 && at < length).length).toBeLessThanOrEqual(6 + length / 20);
    });

    test.each([
      ['overloaded', 600, 670],
      ['broken', 120, 190],
      ['unreachable', 2, 5],
    ] as const)('give up on being %s after %d to %d seconds', async (kind, least, most) => {
      const { failed, seconds } = await simulate(calls, { kind }, () => true);
      expect(failed).toBe(calls);
      expect(seconds).toBeGreaterThanOrEqual(least);
      expect(seconds).toBeLessThan(most);
    });
  });

  test.each([
    ['broken', 60],
    ['overloaded', 250],
  ] as const)('a call that alone is %s fails within %d seconds', async (kind, most) => {
    const { failed, seconds } = await simulate(8, { kind }, (_, call) => call === 7);
    expect(failed).toBe(1);
    expect(seconds).toBeLessThan(most);
  });

  test('retry-after lengthens a pause, and never shortens one', async () => {
    expect((await simulate(1, { retryAfterMs: 45_000 }, (now) => now < 60)).sentAt).toEqual([0, 45, 90]);
    jest.setSystemTime(0);
    expect((await simulate(1, { retryAfterMs: 0 }, (now) => now < 10)).sentAt.length).toBeLessThanOrEqual(6);
  });
});

describe('an outage', () => {
  test('fails 500 calls after a few have found it', async () => {
    const fake = await startFake(() => OVERLOADED);
    const { ask } = connectTo(fake, { concurrency: 8 }, { mostWaitMs: 30_000 });
    const failures = await Promise.all(times(500, () => failureOf(ask())));
    expect(new Set(failures.map(({ kind }) => kind))).toEqual(new Set(['unavailable']));
    expect(fake.requests.length).toBeLessThanOrEqual(9 * 5);
  });

  test('is not inferred from failures with successes between them', async () => {
    const fake = await startFake(({ prompt }) => (prompt === 'bad' ? { fault: 'server-error' } : ANSWER));
    const { ask } = connectTo(fake, { concurrency: 1 });
    const outcomes = await Promise.allSettled(['bad', 'good', 'bad', 'good'].map((prompt) => ask({ prompt })));
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'rejected', 'fulfilled']);
  });

  test('is not inferred while a slow answer is still arriving', async () => {
    const fake = await startFake(({ prompt }) => ({ slow: { fault: 'hang' }, bad: OVERLOADED })[prompt] ?? ANSWER);
    const { ask, deadline } = connectTo(fake, {}, { mostWaitMs: 5000 });
    const slow = failureOf(ask({ prompt: 'slow' }));
    await until(() => fake.requests.length === 1);
    await failureOf(ask({ prompt: 'bad' }));
    await failureOf(ask({ prompt: 'bad' }));
    await expect(ask()).resolves.toMatchObject({ toolCalls: [] });
    deadline.abort();
    await slow;
  });

  test('is waited out no longer than the deadline, which names it', async () => {
    const fake = await startFake(() => ({ ...OVERLOADED, retryAfter: 300 }));
    const { ask, deadline, run } = connectTo(fake, {}, { pause });
    const failures = Promise.all(times(3, () => failureOf(ask())));
    await until(() => run.usage().calls === 3);
    deadline.abort();
    expect(await failures).toMatchObject(times(3, () => ({ kind: 'timeout', message: expect.stringMatching(/529/) })));
  });

  test('ends at once when the key is refused', async () => {
    const fake = await startFake(inTurn(OVERLOADED, OVERLOADED, { fault: 'bad-key' }));
    expect((await failureOf(connectTo(fake).ask())).kind).toBe('credentials');
    expect(fake.requests).toHaveLength(3);
  });
});

describe.each(['anthropic', 'amazon-bedrock', 'openai'] as const)('a wrong address for %s', (provider) => {
  async function failureAt(listener: RequestListener | undefined) {
    const server = createServer(listener).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const { ask, run } = connectTo(await startFake(() => ANSWER), { provider, baseUrl });
    if (!listener) server.close();
    const { message } = await failureOf(ask()).finally(() => server.close().closeAllConnections());
    expect(run.usage().calls).toBeLessThanOrEqual(4);
    return message;
  }

  test('where nothing listens soon fails', async () => {
    expect(await failureAt(undefined)).toMatch(/cannot be reached \(.*ECONNREFUSED.*Check base-url/);
  });

  test.each([200, 501])('where a web site answers %d soon fails', async (status) => {
    const page: RequestListener = (_, response) => response.writeHead(status).end('<html>Welcome to us</html>');
    expect(await failureAt(page)).toMatch(/Check .*base-url/);
  });
});
