import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { done, priced, spent, start } from './runs.js';

/** A call that keeps its reservation until it is told what it cost. */
function hold(agent, most) {
  let release;
  const cost = new Promise<number>((resolve) => (release = resolve));
  const call = agent.callModel(priced(most), async (_, settle) => settle(spent(await cost)));
  return (amount) => (release(amount), call);
}

test('waits for headroom in order, urgent calls first', async () => {
  const { root } = start();
  const release = hold(root, 0.9);
  const order = [];
  const ask = (name, call) => root.callModel(call, async (_, settle) => (order.push(name), settle(spent(0))));
  const calls = [ask('big', priced(0.8)), ask('small', priced(0.01)), ask('urgent', { ...priced(0.8), urgent: true })];
  await release(0.1);
  await Promise.all(calls);
  expect(order).toEqual(['urgent', 'big', 'small']);
});

test('grants what is left down to the least, then denies', async () => {
  const { root } = start();
  await hold(root, 0.7)(0.7);
  await expect(root.callModel(priced(0.5, 0.31), done)).rejects.toMatchObject({ reason: 'budget' });
  expect(await root.callModel(priced(0.5, 0.3), async (granted) => granted)).toBe(0.3);
});

test('charges its reservation to a call that gives no valid cost', async () => {
  const run = start();
  await expect(run.root.callModel(priced(0.2), () => Promise.reject(new Error('lost')))).rejects.toThrow('lost');
  await run.root.callModel(priced(0.1), async (_, settle) => settle(spent(NaN)));
  expect(run.usage().cost).toBe(0.3);
  await expect(run.root.callModel(priced(NaN), done)).rejects.toMatchObject({ reason: 'budget' });
});

test('an aborted wait lets the next call through', async () => {
  const { root } = start();
  const release = hold(root, 0.9);
  const controller = new AbortController();
  const first = root.callModel({ ...priced(0.5), signal: controller.signal }, done);
  const second = root.callModel(priced(0.1), done);
  controller.abort(new Error('too late'));
  await expect(first).rejects.toThrow('too late');
  expect(await second).toBe('done');
  await release(0);
});

test('a call whose run ends while it waits never starts', async () => {
  const run = start();
  const release = hold(run.root, 1);
  const waiting = run.root.callModel(priced(0.5), done).catch((error) => error.reason);
  await new Promise(setImmediate);
  run.close();
  await release(0.1);
  expect(await waiting).toBe('expired');
  expect(run.usage()).toMatchObject({ calls: 1, cost: 0.1 });
});

test('siblings never pass the cap, and nobody is denied what was left', async () => {
  const percent = fc.integer({ min: 0, max: 100 }).map((each) => each / 100);
  const call = fc.record({ most: percent, least: percent, used: percent, urgent: fc.boolean(), lost: fc.boolean() });
  const property = fc.asyncProperty(
    fc.scheduler(),
    percent,
    fc.array(call, { maxLength: 40 }),
    async (order, share, calls) => {
      const maxCost = share * 5;
      const run = start({ maxCost });
      let committed = 0;
      const denied = [];
      const all = calls.map(({ most, least, used, urgent, lost }) =>
        run.root
          .delegate('finder')
          .callModel({ ...priced(most, most * least), urgent }, async (granted, settle) => {
            committed += granted;
            expect(committed).toBeLessThanOrEqual(maxCost + 1e-7);
            await order.schedule(Promise.resolve());
            if (lost) return;
            committed -= granted * (1 - used);
            settle(spent(granted * used));
          })
          .catch((error) => (error.reason === 'budget' ? denied.push(most * least) : Promise.reject(error))),
      );
      await order.waitFor(Promise.all(all));
      expect(run.usage().cost).toBeCloseTo(committed, 6);
      expect(run.usage().cost).toBeLessThanOrEqual(maxCost + 1e-12);
      for (const least of denied) expect(least).toBeGreaterThan(maxCost - committed - 1e-7);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 200 });
});
