import { mkdtemp, readdir, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { realPathOf } from '../../change/real-path.js';
import { temporaryFolder } from '../../change/scratch.js';
import { messageOf, ReviewError } from '../../errors.js';
import type { Environment } from '../../options/table.js';
import { oneLine } from '../../text/printable.js';
import { runCommand, type Command, type Ending, type Limits } from './command.js';

export interface SandboxRequest extends Limits {
  command: string;
  exportHead: (folder: string) => Promise<void>;
  root: string;
  env: Environment;
}

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
/** /etc also holds tokens and keys, so only these parts of it are shown. */
const SETTINGS = /^(alternatives|ld\.so\..*|passwd|group|hosts|nsswitch\.conf|localtime|os-release|java-.*)$/;
/** What a toolchain keeps beside its bin folder. Not the whole parent: ~/.cargo and ~/.local also hold logins. */
const BESIDE_BIN = ['lib', 'lib64', 'libexec', 'include', 'pyvenv.cfg', 'versions', 'version'];
const DEPENDENCIES = ['node_modules', '.venv', 'venv'];
const ISOLATION = ['--unshare-all', '--die-with-parent', '--new-session', '--clearenv', '--cap-drop', 'ALL'];
const HOME = '/tmp/home';

/** Runs the head's code in bubblewrap, where only what is listed here exists. It never runs without it. */
export async function runSandboxed(request: SandboxRequest): Promise<Ending> {
  const { env } = request;
  const root = await realPathOf(request.root);
  const path = (env.PATH ?? '/usr/bin:/bin').split(delimiter).filter((folder) => isAbsolute(folder));
  // The checkout holds the change's files, so neither bwrap nor a toolchain may come from it.
  const installed = path
    .map((folder) => resolve(folder))
    .filter((each) => !within(root, each) && !within(request.root, each));
  const scratch = await mkdtemp(join(temporaryFolder(env), 'ai-review-tests-'));
  try {
    await request.exportHead(scratch);
    const variables = { PATH: path.join(delimiter), HOME, CI: 'true', LANG: 'C.UTF-8' };
    const args = [
      ...ISOLATION,
      ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp', '--dir', HOME],
      ...(await toolchains(installed, root, env)).flatMap((each) => ['--ro-bind-try', each, each]),
      // At the checkout's own path, which virtual environments and workspace links have recorded.
      ...['--bind', scratch, root, '--chdir', root],
      ...(await dependencies(scratch, root)).flatMap((each) => ['--ro-bind', each, each]),
      ...Object.entries(variables).flatMap(([name, value]) => ['--setenv', name, value]),
    ];
    const inSandbox = (line: string): Command => ({
      file: 'bwrap',
      args: [...args, '--', '/bin/sh', '-c', line],
      cwd: '/',
      env: { PATH: installed.join(delimiter) || '/usr/bin' },
    });
    await requireSandbox(inSandbox('true'), request.signal);
    return await runCommand(inSandbox(request.command), request);
  } finally {
    // Tests can leave folders that cannot be removed, which must not hide their result.
    await rm(scratch, { recursive: true, force: true }).catch(() => undefined);
  }
}

/** A sandbox that cannot start must not be mistaken for tests that failed. */
async function requireSandbox(probe: Command, signal: AbortSignal | undefined): Promise<void> {
  const { passed, output } = await runCommand(probe, { timeLimitMs: 30_000, signal }).catch((error: unknown) => {
    if (error instanceof ReviewError) throw error;
    return { passed: false, output: messageOf(error) };
  });
  if (passed) return;
  throw new ReviewError(
    'options',
    `test-command runs a pull request's code only in a sandbox, and none starts here (${oneLine(output)}). ` +
      'Install bubblewrap and allow user namespaces, or use test-report instead.',
  );
}

function within(folder: string, path: string): boolean {
  return !/^\.\.(\/|$)/.test(relative(folder, path));
}

async function toolchains(installed: string[], root: string, env: Environment): Promise<string[]> {
  const guarded = [root, tmpdir(), env.HOME, env.RUNNER_TEMP].flatMap((each) => each || []);
  const hidden = [...guarded, ...(await Promise.all(guarded.map(realPathOf)))];
  const shown = [
    ...SYSTEM,
    ...(await readdir('/etc')).filter((name) => SETTINGS.test(name)).map((name) => `/etc/${name}`),
  ];
  for (const folder of installed.flatMap((each) => partsOfToolchain(each, env))) {
    const real = await realpath(folder).catch(() => undefined);
    if (!real || within(root, real) || hidden.some((each) => within(real, each))) continue;
    if (!shown.some((each) => within(each, folder))) shown.push(folder);
  }
  return shown;
}

function partsOfToolchain(folder: string, env: Environment): string[] {
  if (!['bin', 'shims'].includes(basename(folder))) return [folder];
  const parent = dirname(folder);
  if (env.RUNNER_TOOL_CACHE && within(env.RUNNER_TOOL_CACHE, parent)) return [parent];
  return [folder, ...(parent === env.HOME ? [] : BESIDE_BIN.map((name) => join(parent, name)))];
}

/** The checkout's installed packages, for each folder of the head. A symlink could name anything, so none counts. */
async function dependencies(exported: string, checkout: string): Promise<string[]> {
  const entries = await readdir(exported, { withFileTypes: true });
  const found: string[] = [];
  for (const name of DEPENDENCIES) {
    const folder = join(checkout, name);
    if (entries.some((entry) => entry.name === name)) continue;
    if ((await realpath(folder).catch(() => undefined)) === folder) found.push(folder);
  }
  for (const entry of entries) {
    if (entry.isDirectory())
      found.push(...(await dependencies(join(exported, entry.name), join(checkout, entry.name))));
  }
  return found;
}
