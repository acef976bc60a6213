import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Redactor } from '../../src/text/redactor.js';
import { done, newLog, priced, spent, start } from './runs.js';

test('writes one row a call, denials included', async () => {
  const { auditLog, rows } = newLog();
  const agent = start({ auditLog }).root.delegate('specialist', { name: 'security' });
  await agent.callModel(priced(0.5), async (_, settle) => settle(spent(0.000123)));
  await agent.call('search', { terms: ['café'] }, () => Promise.reject(new Error('no'))).catch(done);
  await agent.call('forge.write.submit', undefined, done).catch(done);
  expect(() => agent.delegate('review')).toThrow();
  expect(rows()).toMatchObject([
    {
      version: 1,
      originSub: 'alice',
      agent: { profileId: 'specialist', name: 'security' },
      delegation: { depth: 2, chain: ['review', 'security'], parentProfileId: 'review', remainingBudgetCents: 50 },
      tool: { name: 'model.call', ok: true },
      model: 'm',
      ...spent(0.000123),
    },
    { tool: { name: 'search', ok: false, arguments: { terms: ['café'] } }, outcome: 'failed', cost: 0 },
    { tool: { name: 'forge.write.submit', ok: false }, outcome: 'denied', reason: 'scope' },
    { tool: { name: 'delegate' }, outcome: 'denied', reason: 'cycle' },
  ]);
});

test('masks secrets before it clips', async () => {
  const { auditLog, rows } = newLog();
  const secret = 'dummy-' + 'value-0123456789';
  const redactor = new Redactor();
  redactor.add(secret);
  const { root } = start({ auditLog, redactor });
  await root.call('search', { [secret]: 'x'.repeat(190) + secret + 'y'.repeat(9000) }, done);
  await root.call(secret, Array(5000).fill(secret), done).catch(done);
  expect(readFileSync(auditLog, 'utf8')).not.toContain('dummy');
  expect(rows().map((row) => JSON.stringify(row.tool.arguments).length < 3000)).toEqual([true, true]);
});

test('a call in flight is already on disk, and two runs can share the file', async () => {
  const { auditLog, rows } = newLog();
  await start({ auditLog }).root.callModel(priced(0.5), async (_, settle) => {
    await start({ auditLog, origin: 'bob' }).root.call('scan', {}, done);
    expect(rows()).toMatchObject([{ outcome: 'unfinished', cost: 0.5 }, { outcome: 'ok' }]);
    settle(spent(0.123456789));
  });
  expect(rows()).toMatchObject([{ outcome: 'ok', cost: 0.123456789 }, { originSub: 'bob' }]);
});

test('an unwritable log stops the run at its start, and any later call', async () => {
  const { folder, auditLog } = newLog();
  expect(() => start({ auditLog: folder })).toThrow(/Cannot write .* Set audit-log/);
  const run = start({ auditLog });
  rmSync(folder, { recursive: true });
  await expect(run.root.callModel(priced(1), done)).rejects.toThrow(auditLog);
  expect(run.usage()).toMatchObject({ calls: 0, cost: 0 });
});

(spawnSync('jq', ['--version']).status === 0 ? test : test.skip)('the documented query works', async () => {
  const { folder, auditLog, rows } = newLog();
  for (const origin of ['alice', 'bob'])
    await start({ auditLog, origin }).root.delegate('scanner').call('scan', {}, done);
  const query = /```sh\n(jq [^`]+)```/.exec(
    readFileSync(new URL('../../docs/governance.md', import.meta.url), 'utf8'),
  )![1];
  const ask = (day) =>
    spawnSync('sh', ['-c', query.replace(/\d{4}-\d\d-\d\d/, day)], { cwd: folder, encoding: 'utf8' });
  const [{ timestamp }] = rows();
  expect(ask(timestamp.slice(0, 10)).stdout).toBe(`${timestamp}\treview > scanner\tscan\tok\t0\n`);
  expect(ask('2001-01-01')).toMatchObject({ status: 0, stdout: '' });
});
