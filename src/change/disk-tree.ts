import { lstat, readdir, readFile, readlink, realpath } from 'node:fs/promises';
import { dirname, join, posix, sep } from 'node:path';
import { messageOf, ReviewError } from '../errors.js';
import type { Context, Tree } from './change.js';
import { userGit } from './checkout.js';
import { textOf } from './file-kinds.js';
import { MOST_FILE_BYTES } from './limits.js';
import { searchByReading, segmentsOf } from './tree-queries.js';

/** Outside a repository the root may be a whole home folder, so a walk stops here. */
const MOST_FOLDERS = 2000;

/** The files under `root`. It reads ignored files too, so it is for the operator's settings, never for a model. */
export function diskTree(root: string, context: Context): Tree {
  let paths: Promise<string[]> | undefined;
  const tree: Tree = {
    read: (path) => readInside(root, path),
    list: () => (paths ??= listWithGit(root, context).catch(whenNoRepository(() => walk(root)))),
    search: (search) => searchByReading(tree, search),
  };
  return tree;
}

/** A handler for work that can do without git or a repository. An abort still ends it. */
export function whenNoRepository<T>(fallback: () => T): (error: unknown) => T {
  return (error) => {
    if (error instanceof ReviewError && error.code !== 'aborted') return fallback();
    throw error;
  };
}

async function readInside(root: string, path: string): Promise<string | undefined> {
  const segments = segmentsOf(path.replaceAll(sep, '/'));
  if (!segments?.length) return undefined;
  const file = join(root, ...segments);
  const stats = await lstat(file).catch(() => undefined);
  if (!stats) return undefined;
  try {
    const throughSymlink = (await realpath(dirname(file))) !== dirname(join(await realpath(root), ...segments));
    if (throughSymlink) return undefined;
    if (stats.isSymbolicLink()) return await readlink(file);
    return stats.isFile() && stats.size <= MOST_FILE_BYTES ? textOf(await readFile(file)) : undefined;
  } catch (cause) {
    throw new ReviewError('input', `Cannot read ${path} (${messageOf(cause)}). Check its permissions.`, { cause });
  }
}

async function listWithGit(root: string, context: Context): Promise<string[]> {
  const flags = ['-z', '-t', '--cached', '--deleted', '--others', '--exclude-standard'];
  const entries = (await userGit(root, context).text(['ls-files', ...flags])).split('\0').slice(0, -1);
  const paths = new Set(entries.map((entry) => entry.slice(2)));
  // "R" tags a tracked file that is gone, and a final slash a nested repository.
  for (const entry of entries) if (entry.startsWith('R') || entry.endsWith('/')) paths.delete(entry.slice(2));
  return [...paths].sort();
}

/** Nearest folders first. */
async function walk(root: string): Promise<string[]> {
  const paths: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true }).catch(() => [])) {
      if (entry.name === '.git' || entry.name === 'node_modules') continue;
      const path = posix.join(folder, entry.name);
      if (!entry.isDirectory()) paths.push(path);
      else if (folders.length < MOST_FOLDERS) folders.push(path);
    }
  }
  return paths.sort();
}
