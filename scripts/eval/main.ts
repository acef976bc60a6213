import { setMaxListeners } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import PQueue from 'p-queue';
import type { ReviewRequest } from '../../src/index.js';
import { ARMS } from './arms.js';
import { type Case, CASES, prepare } from './cases.js';
import { auditBlocker, matchDefects } from './judges.js';
import { startRelay } from './relay.js';
import { type Scored, scoreTable } from './scores.js';

const { values: flags } = parseArgs({
  options: {
    arms: { type: 'string', default: Object.keys(ARMS).join() },
    only: { type: 'string', default: '' },
    'held-out': { type: 'boolean', default: false },
    folder: { type: 'string', default: '.cache/eval' },
    relay: { type: 'string', default: '.cache/eval/relay' },
    mirrors: { type: 'string' },
    model: { type: 'string' },
  },
});

const live = Boolean(process.env.ANTHROPIC_API_KEY);
const folder = resolve(flags.folder);
const mirrors = JSON.parse(flags.mirrors ? readFileSync(flags.mirrors, 'utf8') : '{}') as Record<string, string>;
const cases = CASES.filter(({ id, heldOut }) => new RegExp(flags.only).test(id) && (flags['held-out'] || !heldOut));
const slots = new PQueue({ concurrency: live ? 4 : Infinity });

/** Shorter than any time-out between the pipeline and the relay. */
const PATIENCE_MS = 240_000;

/** Runs `work` against the live API, or else against a relay, starting over until all its requests have answers. */
async function answered<T>(
  name: string,
  request: ReviewRequest,
  work: (request: ReviewRequest) => Promise<T>,
): Promise<T> {
  if (live) return work(request);
  for (;;) {
    const signal = AbortSignal.timeout((PATIENCE_MS * (1 - Math.random() / 4)) | 0);
    setMaxListeners(0, signal);
    const relay = await startRelay(join(flags.relay, name), signal);
    try {
      return await work({ ...request, signal, env: { PATH: process.env.PATH, ...relay.env() } });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      await relay.close();
    }
  }
}

async function score(arm: string, each: Case): Promise<Scored> {
  const repoRoot = prepare(each, join(folder, 'repositories'), mirrors[each.repo]);
  const request = { repoRoot, baseBranch: 'main', headRef: 'change', prTitle: each.title, model: flags.model };
  const result = await answered(arm, request, ARMS[arm]);
  const blockers = result.issues.filter(({ blocking }) => blocking);
  const [found, audits] = await Promise.all([
    answered('judges', request, (judged) => matchDefects(judged, each.findings, result.issues)),
    Promise.all(blockers.map((issue) => answered('judges', request, (judged) => auditBlocker(judged, issue)))),
  ]);
  const scored = { ...result, case: each, found, audits };
  writeFileSync(join(folder, 'results', arm, `${each.id}.json`), JSON.stringify(scored, null, 1));
  return scored;
}

async function scoreArm(arm: string): Promise<[string, Scored[]]> {
  if (!Object.hasOwn(ARMS, arm))
    throw new Error(`There is no arm ${arm}. Choose from ${Object.keys(ARMS).join(', ')}.`);
  mkdirSync(join(folder, 'results', arm), { recursive: true });
  return [arm, await Promise.all(cases.map((each) => slots.add(() => score(arm, each))))];
}

console.error(live ? 'Using the live API.' : `No ANTHROPIC_API_KEY, so requests wait for answers in ${flags.relay}.`);
console.log(scoreTable(new Map(await Promise.all(flags.arms.split(',').map(scoreArm)))));
