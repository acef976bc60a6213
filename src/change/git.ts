import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { ReviewError } from '../errors.js';
import type { Environment } from '../options/table.js';
import { clip } from '../text/phrases.js';
import { oneLine } from '../text/printable.js';
import type { Context } from './change.js';

/** Child processes see only the variables that these name, so that no key reaches git or what git runs. */
const SYSTEM_VARIABLES = /^(PATH|PATHEXT|SystemRoot|TMPDIR|TEMP|TMP|GIT_EXEC_PATH|DEVELOPER_DIR)$/i;
export const CONFIG_VARIABLES =
  /^(HOME|HOMEDRIVE|HOMEPATH|USERPROFILE|XDG_CONFIG_HOME|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$/i;
export const NETWORK_VARIABLES =
  /^((HTTPS?|ALL|NO)_PROXY|GIT_(PROXY_)?SSL_(CAINFO|CAPATH)|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE)$/i;

export function variables(env: Environment, ...allowed: RegExp[]): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => allowed.some((names) => names.test(name))));
}

/** Config by environment, which other users cannot read as they can arguments. Git 2.30 knows only this form. */
export function configured(settings: string[]): Environment {
  return { GIT_CONFIG_PARAMETERS: settings.map((each) => `'${each.replaceAll("'", "'\\''")}'`).join(' ') };
}

export interface Invocation {
  env?: Environment;
  input?: string;
  /** Exit statuses besides 0 that are answers and not failures. */
  accept?: number[];
}

export class GitFailure extends ReviewError {
  constructor(
    command: string,
    readonly stderr: string,
  ) {
    super('git', `git ${command} failed (${clip(oneLine(stderr), 300)}). Put that right and run the review again.`);
  }
}

export interface GitProcess {
  child: ChildProcessWithoutNullStreams;
  /** Leaving a loop over it ends the process. It throws at its end if git failed. */
  output: AsyncGenerator<Buffer, void>;
}

/** Runs git in one folder with one environment, and owns the processes that it starts. */
export class Git {
  private readonly running = new Map<ChildProcessWithoutNullStreams, Promise<unknown>>();
  private closed = false;
  private readonly killAll = (): void => {
    for (const child of this.running.keys()) kill(child);
  };

  constructor(
    private readonly folder: string,
    private readonly env: Environment,
    private readonly context: Context,
  ) {}

  start(args: string[], { env, accept = [] }: Invocation = {}): GitProcess {
    const { signal } = this.context;
    this.throwIfStopped();
    const child = spawn('git', ['--no-replace-objects', '--literal-pathspecs', '-C', this.folder, ...args], {
      env: {
        ...variables(this.context.env, SYSTEM_VARIABLES),
        LC_ALL: 'C',
        GIT_TERMINAL_PROMPT: '0',
        ...this.env,
        ...env,
      },
      // In a group of its own, git's helpers end with it.
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    let stderr = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr = (stderr + text).slice(-4000)));
    // A broken pipe means that git has gone, and its exit status says why.
    child.stdin.on('error', () => undefined);
    const ended = new Promise<ReviewError | undefined>((resolve) => {
      child.on('error', (cause) => {
        const message = `Cannot run git (${cause.message}). Install git 2.30 or later, and put it on the PATH.`;
        resolve(new ReviewError('git', message, { cause }));
      });
      child.on('close', (status, killedBy) => {
        const answered = status !== null && [0, ...accept].includes(status);
        resolve(
          answered ? undefined : new GitFailure(args[0] ?? '', stderr || `ended with ${killedBy ?? String(status)}`),
        );
      });
    }).finally(() => {
      this.running.delete(child);
      if (this.running.size === 0) signal.removeEventListener('abort', this.killAll);
    });
    this.running.set(child, ended);
    signal.addEventListener('abort', this.killAll);
    return { child, output: this.follow(child, ended) };
  }

  stream(args: string[], invocation: Invocation = {}): AsyncGenerator<Buffer, void> {
    const { child, output } = this.start(args, invocation);
    child.stdin.end(invocation.input);
    return output;
  }

  /** Undefined when git prints more than `mostBytes`. */
  async bytes(args: string[], mostBytes: number, invocation?: Invocation): Promise<Buffer | undefined> {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of this.stream(args, invocation)) {
      size += chunk.length;
      if (size > mostBytes) return undefined;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks, size);
  }

  /** The output without its last line ending. */
  async text(args: string[], invocation?: Invocation): Promise<string> {
    return String(await this.bytes(args, Infinity, invocation)).replace(/\n$/, '');
  }

  async close(): Promise<void> {
    this.closed = true;
    this.killAll();
    await Promise.all(this.running.values());
  }

  private async *follow(
    child: ChildProcessWithoutNullStreams,
    ended: Promise<ReviewError | undefined>,
  ): AsyncGenerator<Buffer, void> {
    try {
      yield* child.stdout as AsyncIterable<Buffer>;
      const failure = await ended;
      this.throwIfStopped();
      if (failure) throw failure;
    } finally {
      if (this.running.has(child)) kill(child);
    }
  }

  private throwIfStopped(): void {
    const { signal } = this.context;
    if (!signal.aborted && !this.closed) return;
    throw new ReviewError('aborted', 'The review was stopped while git was reading the change. Run it again.', {
      cause: signal.reason,
    });
  }
}

function kill(child: ChildProcessWithoutNullStreams): void {
  if (child.pid === undefined) return;
  try {
    process.kill(-child.pid);
  } catch {
    // Windows has no process groups.
    child.kill();
  }
}
