import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import PQueue from 'p-queue';
import { asAddition } from '../../change/addition.js';
import type { FileChange, Tree } from '../../change/change.js';
import { isMedia, SAMPLE_BYTES } from '../../change/file-kinds.js';

const READS_AT_ONCE = 16;

/** Files as a change that added them would show them. `top` is the checkout in which to tell images from binaries. */
export function wholeFiles(paths: string[], tree: Tree, top: string): Promise<FileChange[]> {
  async function read(path: string): Promise<FileChange> {
    const file = await asAddition({ path, oldPath: path, status: 'added', kind: 'text', hunks: [] }, tree);
    if (file.kind !== 'binary') return file;
    const start = await buffer(createReadStream(join(top, path), { end: SAMPLE_BYTES })).catch(() => undefined);
    return start && isMedia(path, start) ? { ...file, kind: 'media' } : file;
  }
  return new PQueue({ concurrency: READS_AT_ONCE }).addAll(paths.map((path) => () => read(path)));
}
