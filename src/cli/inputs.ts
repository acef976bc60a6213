import { createReadStream } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { addAbortSignal, type Readable } from 'node:stream';
import { realPathOf } from '../change/real-path.js';
import type { Context } from '../change/change.js';
import { findCheckout } from '../change/checkout.js';
import { whenNoRepository } from '../change/disk-tree.js';
import { MOST_DIFF_BYTES, pastLimit } from '../change/limits.js';
import type { GivenFile } from '../change/text-change.js';
import { messageOf, ReviewError } from '../errors.js';
import { decode } from '../text/decode.js';
import { say, type Terminal } from './terminal.js';

const STDIN = '-';
const PASTED_NAME = 'pasted-code';

/** The top of the repository that holds `root`, where the config is and a diff's paths start. Outside one, `root`. */
export function topOf(root: string, context: Context): Promise<string> {
  return findCheckout(root, context).then(
    ({ top }) => top,
    whenNoRepository(() => root),
  );
}

async function readBounded(stream: Readable, room: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > room) throw new ReviewError('too-large', pastLimit('bytes').tooLarge ?? '');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function readInput(path: string, terminal: Terminal, room = MOST_DIFF_BYTES): Promise<Buffer> {
  const stream = path === STDIN ? terminal.stdin : createReadStream(resolve(terminal.cwd, path));
  if (path === STDIN && terminal.stdin.isTTY) say(terminal, 'Paste the text, then press Ctrl-D on a line of its own.');
  try {
    return await readBounded(terminal.signal ? addAbortSignal(terminal.signal, stream) : stream, room);
  } catch (cause) {
    if (cause instanceof ReviewError) throw cause;
    const said: Partial<Record<string, string>> = {
      ENOENT: `There is no file "${path}". Check the path.`,
      EISDIR: `"${path}" is a folder. Name its files, or narrow a review of the branch with --include.`,
    };
    const message = said[(cause as NodeJS.ErrnoException).code ?? ''];
    throw new ReviewError('input', message ?? `Cannot read ${path} (${messageOf(cause)}). Check the file.`, { cause });
  }
}

export async function readDiff(path: string, terminal: Terminal): Promise<string> {
  return decode(await readInput(path, terminal));
}

/** Each file is named from `root`, so that globs and rules match it as they would in a pull request. */
export async function readFiles(paths: string[], root: string, terminal: Terminal): Promise<GivenFile[]> {
  const top = await realPathOf(root);
  const files: GivenFile[] = [];
  let room = MOST_DIFF_BYTES;
  for (const typed of new Set(paths)) {
    const bytes = await readInput(typed, terminal, room);
    room -= bytes.length;
    const content = decode(bytes);
    if (typed === STDIN && content.trim() === '')
      throw new ReviewError('input', 'Standard input is empty. Pipe or paste the code to review.');
    const file = resolve(terminal.cwd, typed);
    const path = typed === STDIN ? PASTED_NAME : relative(top, join(await realPathOf(dirname(file)), basename(file)));
    files.push({ path, content });
  }
  return files;
}
