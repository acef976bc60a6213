import { spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { ReviewError } from '../../errors.js';
import type { Environment } from '../../options/table.js';

export interface Command {
  file: string;
  /** Without them, `file` is a line for the shell. */
  args?: string[];
  cwd: string;
  env: Environment;
}

export interface Limits {
  timeLimitMs: number;
  signal?: AbortSignal | undefined;
}

export interface Ending {
  passed: boolean;
  /** The end of stdout and stderr together, and how the command ended if it failed. */
  output: string;
}

const KEPT_CHARACTERS = 100_000;
/** How long to wait for pipes that a process outside the command's group still holds. */
const DRAIN_MS = 1000;

/** Runs a command in a process group of its own, and ends that group with it. */
export function runCommand({ file, args, cwd, env }: Command, { timeLimitMs, signal }: Limits): Promise<Ending> {
  const aborted = new ReviewError('aborted', 'The run ended before test-command did. Raise timeout.');
  if (signal?.aborted) return Promise.reject(aborted);
  return new Promise((resolve, reject) => {
    const detached = process.platform !== 'win32';
    const child = spawn(file, args ?? [], { cwd, env, shell: !args, detached, stdio: ['ignore', 'pipe', 'pipe'] });
    const streams = [child.stdout, child.stderr];
    let output = '';
    let timedOut = false;

    function stop(): void {
      try {
        if (child.pid) process.kill(detached ? -child.pid : child.pid, 'SIGKILL');
      } catch {
        // Already gone.
      }
    }

    let timer = setTimeout(() => {
      timedOut = true;
      stop();
    }, timeLimitMs);
    signal?.addEventListener('abort', stop);
    for (const stream of streams) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        // Also drops the start of the first word, which may be part of a secret.
        if (output.length > 2 * KEPT_CHARACTERS) output = output.slice(-KEPT_CHARACTERS).replace(/^\S{0,4096}/, '…');
      });
    }
    child.on('error', reject);
    child.on('exit', () => {
      stop();
      clearTimeout(timer);
      timer = setTimeout(() => streams.map((stream) => stream.destroy()), DRAIN_MS);
    });
    child.on('close', (status, killedBy) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
      const passed = status === 0 && !timedOut;
      const end = timedOut ? `Stopped after ${timeLimitMs / 1000} s.` : `Exit status ${status ?? String(killedBy)}.`;
      const text = stripVTControlCharacters(output).trimEnd();
      if (signal?.aborted) reject(aborted);
      else resolve({ passed, output: passed ? text : `${text}\n${end}`.trimStart() });
    });
  });
}
