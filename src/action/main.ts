import * as core from '@actions/core';
import { messageOf, ReviewError } from '../errors.js';
import { addressOf } from '../forges/address.js';
import { parseOptions } from '../options/parse.js';
import type { Environment, Options } from '../options/table.js';
import { interruption } from '../run/interruption.js';
import { markdownTarget } from '../publish/markdown-target.js';
import { review } from '../review.js';
import { oneLine, printable } from '../text/printable.js';
import { readOccasion } from './event.js';
import { setOutputs } from './outputs.js';

/** Every input, declared or not, so that a misspelt one is an error and not a silent default. */
function readInputs(env: Environment): Partial<Options> {
  const inputs = Object.entries(env).filter(([name]) => name.startsWith('INPUT_'));
  return parseOptions(
    Object.fromEntries(inputs.map(([name, value]) => [name.slice('INPUT_'.length).toLowerCase(), value])),
  );
}

async function act(env: Environment): Promise<number> {
  const inputs = readInputs(env);
  const occasion = await readOccasion(env);
  if ('pass' in occasion) {
    core.info(occasion.pass);
    setOutputs({ approved: false, verdict: 'comment', summary: occasion.pass, 'issues-count': 0, 'blocking-count': 0 });
    return 0;
  }
  const target = { platform: 'github', number: occasion.number } as const;
  const report = await review({
    ...inputs,
    platform: target.platform,
    prNumber: target.number,
    post: true,
    repoRoot: env.GITHUB_WORKSPACE,
    env,
    signal: interruption(),
    trigger: { ...occasion.trigger, identityToken: (audience) => core.getIDToken(audience) },
  });
  // The renderers load only now, so that they do not delay the first request.
  const { handOver } = await import('./hand-over.js');
  await handOver(report, markdownTarget(addressOf(target, env), report.commit), env);
  return report.exitCode;
}

/** Returns the exit status. */
export async function runAction(env: Environment): Promise<number> {
  try {
    return await act(env);
  } catch (error) {
    const exitCode = error instanceof ReviewError ? error.exitCode : 2;
    setOutputs({ approved: false, verdict: 'incomplete', summary: messageOf(error) });
    (exitCode === 0 ? core.warning : core.error)(printable(oneLine(messageOf(error))));
    return exitCode;
  }
}
