// The one entry that is bundled, so that the Action, the command and the library share their code. Each loads only
// its own part.
import { setFlagsFromString } from 'node:v8';
import type { Environment } from './options/table.js';

export * from './index.js';

/** About as long as it takes to load what a review needs. */
const START_MS = 250;

/**
 * V8 would grow its young generation by about 50 MB, for no gain in speed. The flag waits, because once any flag has
 * changed, Node compiles its own modules afresh. The library leaves its host's flags alone.
 */
function keepHeapSmall(): void {
  setTimeout(() => setFlagsFromString('--semi-space-growth-factor=1'), START_MS).unref();
}

export async function runAction(env: Environment): Promise<number> {
  keepHeapSmall();
  return (await import('./action/main.js')).runAction(env);
}

export async function runCli(args: string[]): Promise<number> {
  keepHeapSmall();
  return (await import('./cli/main.js')).runCli(args);
}
