import { PassThrough } from 'node:stream';
import { runCli } from '../../src/cli/main.js';
import type { Terminal } from '../../src/cli/terminal.js';
import { useProgram } from '../support/program.js';
import type { World } from '../support/world.js';

/** The script that runs the command as a process. */
export const cliScript = useProgram(new URL('entry.ts', import.meta.url));

export function terminalIn(world: World, changes: Partial<Terminal> = {}) {
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const env = { PATH: process.env.PATH, ...world.model.env(), ...changes.env };
  return { stdin, stdout, stderr, cwd: world.repository.dir, colour: false, width: 100, ...changes, env };
}

export async function run(
  world: World,
  args: string[],
  { input = '', ...changes }: Partial<Terminal> & { input?: string | Buffer } = {},
) {
  world.model.requests.length = 0;
  const terminal = terminalIn(world, changes);
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) terminal[name].on('data', (data) => (seen[name] += data));
  terminal.stdin.push(Buffer.from(input));
  terminal.stdin.push(null);
  const code = await runCli(args, terminal);
  await new Promise(setImmediate);
  return { code, ...seen };
}

export async function runJson(...[world, args, changes]: Parameters<typeof run>) {
  const result = await run(world, ['--output-only', ...args], changes);
  if (!result.stdout) throw new Error(result.stderr);
  return { ...result, report: JSON.parse(result.stdout) };
}
