// The one entry that is bundled, so that the Action, the command and the library share their code. Each loads only
// its own part.
import type { Environment } from './options/table.js';

export * from './index.js';

export async function runAction(env: Environment): Promise<number> {
  return (await import('./action/main.js')).runAction(env);
}

export async function runCli(args: string[]): Promise<number> {
  return (await import('./cli/main.js')).runCli(args);
}
