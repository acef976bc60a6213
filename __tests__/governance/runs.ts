import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { startRun, type RunSettings } from '../../src/governance/run.js';
import { Redactor } from '../../src/text/redactor.js';

const scratch = mkdtempSync(join(tmpdir(), 'governance-'));
afterAll(() => rmSync(scratch, { recursive: true }));

export function start(settings: Partial<RunSettings> = {}) {
  return startRun({
    origin: 'alice',
    maxCost: 1,
    expiresAt: Date.now() + 600_000,
    redactor: new Redactor(),
    ...settings,
  });
}

export function newLog() {
  const folder = mkdtempSync(join(scratch, 'log-'));
  const auditLog = join(folder, 'audit.jsonl');
  const rows = () =>
    readFileSync(auditLog, 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { folder, auditLog, rows };
}

export const priced = (most: number, least = most) => ({ model: 'm', args: {}, most, least });
export const spent = (cost: number) => ({ cost, inputTokens: 100, cacheReadTokens: 40, outputTokens: 10 });
export const done = async () => 'done';
