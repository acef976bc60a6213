import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import type { Context, FileChange } from '../../src/change/change.js';
import { type LocalSource, openLocalChange } from '../../src/change/local-change.js';
import { type Files, TestRepository } from '../support/repository.js';

export const PNG = Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), Buffer.alloc(40)]);
export const BINARY = Buffer.from(Array.from({ length: 512 }, (_, index) => (index * 7) % 256));

const cleanups: (() => unknown)[] = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

export function later(cleanup: () => unknown) {
  cleanups.push(cleanup);
}

export function context(env = {}, signal = new AbortController().signal): Context {
  return { env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', ...env }, signal };
}

export function repository(files?: Files | null) {
  const created = files === null ? TestRepository.unborn() : TestRepository.create(files);
  later(() => created.remove());
  return created;
}

export function folder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'test-folder-')));
  later(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export async function opened<T extends { close(): Promise<void> }>(opening: Promise<T>) {
  const open = await opening;
  later(() => open.close());
  return open;
}

export function local(root: string, source: Partial<LocalSource> = {}, env = {}) {
  return opened(openLocalChange({ root, target: 'branch', ...source }, context(env)));
}

export function changeBetween(before: Files, after: Files) {
  const repo = repository(before);
  repo.branch('topic');
  repo.commit(after);
  return local(repo.dir);
}

export function linesByPath({ files }: { files: FileChange[] }) {
  return Object.fromEntries(files.map(({ path, hunks }) => [path, hunks.flatMap(({ lines }) => lines)]));
}

export function numbered(count: number, word = 'line') {
  return Array.from({ length: count }, (_, index) => `${word} ${index + 1}\n`).join('');
}

/** Every file under a folder, with a digest of its content. */
export function fingerprint(root: string) {
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(root, path)).isFile())
    .sort()
    .map(
      (path) =>
        `${path} ${createHash('sha256')
          .update(readFileSync(join(root, path)))
          .digest('hex')}`,
    );
}
