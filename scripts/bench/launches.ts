import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FakeForge } from '../../__tests__/fakes/forge.js';
import type { Launch } from './measure.js';
import { answerPeer, answerUs } from './script.js';

export interface Bench {
  dist: string;
  folder: string;
  scratch: string;
  runs: number;
}

const PEER = '@alibaba-group/open-code-review';
const PEER_VERSION = '1.12.4';

/** High enough that the largest change is read whole. */
const MAX_COST = '1000';

export function action({ dist, scratch }: Bench, forge: FakeForge, workspace = scratch, inputs = {}): Launch {
  const variables = { GITHUB_WORKSPACE: workspace, GITHUB_STEP_SUMMARY: join(scratch, 'summary.md'), ...inputs };
  return {
    args: [join(dist, 'index.js')],
    cwd: workspace,
    env: (model) => ({ ...forge.env, ...model.env(), ...variables, 'INPUT_MAX-COST': MAX_COST }),
    respond: answerUs,
    forge,
  };
}

export function program(cwd: string, args: string[], forge?: FakeForge): Launch {
  return { args, cwd, env: (model) => ({ ...forge?.env, ...model.env() }), respond: answerUs, forge };
}

export function command({ dist }: Bench, cwd: string, flags: string[] = [], forge?: FakeForge): Launch {
  return program(cwd, [join(dist, 'cli.js'), '--max-cost', MAX_COST, ...flags], forge);
}

/** Installed here, not as a dependency. It talks only to the fake model, with updates and telemetry off. */
export function peer({ folder }: Bench, repository: string): Launch {
  const home = join(folder, 'peer');
  const launcher = join(home, 'node_modules', PEER, 'bin/ocr.js');
  if (!existsSync(launcher)) {
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, 'package.json'), '{}');
    execFileSync('npm', ['install', '--ignore-scripts', `${PEER}@${PEER_VERSION}`], { cwd: home, stdio: 'ignore' });
  }
  return {
    args: [launcher, 'review', '--from', 'main', '--to', 'change', '--audience', 'agent', '--format', 'json'],
    cwd: repository,
    env: (model) => ({
      OCR_NO_UPDATE: '1',
      OCR_ENABLE_TELEMETRY: '0',
      OCR_USE_ANTHROPIC: 'true',
      OCR_LLM_URL: `${model.url}/v1/messages`,
      OCR_LLM_TOKEN: model.key,
      OCR_LLM_MODEL: 'claude-sonnet-5-6',
    }),
    respond: answerPeer,
  };
}
