import { posix, sep } from 'node:path';
import { ReviewError } from '../errors.js';
import { decode } from '../text/decode.js';
import { type Context, type FileChange, numberedLines, type OpenChange, type Side, type Tree } from './change.js';
import { diskTree, whenNoRepository } from './disk-tree.js';
import { SAMPLE_BYTES, textOf } from './file-kinds.js';
import { replacement } from './hunks.js';
import { type Diff, MOST_DIFF_BYTES, MOST_FILE_BYTES, MOST_FILES, MOST_MATCHES, pastLimit } from './limits.js';
import { openWorkingTree, type WorkingTree } from './local-change.js';
import { parseSavedDiff } from './saved-diff.js';
import { searchByReading, segmentsOf } from './tree-queries.js';

export interface GivenFile {
  path: string;
  content: string | Uint8Array;
}

/** Only bytes can show that text did not decode. */
function asText(content: string | Uint8Array): string {
  return typeof content === 'string' ? content : decode(content);
}

export function changeFromDiff(diff: string | Uint8Array, root: string, context: Context): Promise<OpenChange> {
  const text = asText(diff);
  return openTextChange([text], () => parseSavedDiff(text), root, context);
}

/** Each file is reviewed whole, as an addition. */
export function changeFromFiles(given: GivenFile[], root: string, context: Context): Promise<OpenChange> {
  const files = given.map(({ path, content }) => ({ path, content: asText(content) }));
  return openTextChange(
    files.map(({ content }) => content),
    () => additions(files),
    root,
    context,
  );
}

function additions(files: { path: string; content: string }[]): FileChange[] {
  const contents = new Map<string, string>();
  for (const file of files) {
    const path = posix.normalize(file.path.replaceAll(sep, '/'));
    if ((contents.get(path) ?? file.content) !== file.content) {
      throw new ReviewError('input', `Two different files are named ${JSON.stringify(path)}. Give each its own path.`);
    }
    contents.set(path, file.content);
  }
  return Array.from(contents, ([path, content]) => {
    const isText = textOf(Buffer.from(content.slice(0, SAMPLE_BYTES))) !== undefined;
    const hunks = isText ? replacement('', content) : [];
    return { path, oldPath: path, status: 'added', kind: isText ? 'text' : 'binary', hunks };
  });
}

// eslint-disable-next-line @typescript-eslint/require-await -- Bad input rejects, as it does for every other source.
async function openTextChange(
  texts: string[],
  parse: () => FileChange[],
  root: string,
  context: Context,
): Promise<OpenChange> {
  const size = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  const parsed: Diff = size > MOST_DIFF_BYTES ? pastLimit('bytes') : { files: parse() };
  const diff = parsed.files.length > MOST_FILES ? pastLimit('files') : parsed;
  let opened: Promise<WorkingTree | undefined> | undefined;
  function workingTree(): Promise<Tree | undefined> {
    return (opened ??= openWorkingTree(root, context).catch(whenNoRepository(() => undefined)));
  }
  return {
    ...diff,
    base: overlay(diff.files, 'base', workingTree),
    head: overlay(diff.files, 'head', workingTree),
    trusted: diskTree(root, context),
    close: async () => {
      const tree = await opened?.catch(() => undefined);
      opened = Promise.resolve(undefined);
      await tree?.close();
    },
  };
}

/** One side of the changed files, over the working tree where there is one. */
function overlay(files: FileChange[], side: Side, workingTree: () => Promise<Tree | undefined>): Tree {
  const touched = new Set(files.flatMap((file) => [file.path, file.oldPath]));
  const present = new Map(
    files
      .filter(({ status }) => status !== (side === 'head' ? 'deleted' : 'added'))
      .map((file) => [side === 'head' ? file.path : file.oldPath, file]),
  );
  async function read(asked: string): Promise<string | undefined> {
    const path = segmentsOf(asked)?.join('/') ?? asked;
    const file = present.get(path);
    if (!file) return touched.has(path) ? undefined : (await workingTree())?.read(path);
    if (file.status === 'added' || file.status === 'deleted') return rebuild(file, side);
    // A file that is only renamed has its content under one name or the other.
    if (file.kind !== 'text' || file.hunks.length > 0) return rebuild(file, side);
    const tree = await workingTree();
    return (await tree?.read(file.path)) ?? tree?.read(file.oldPath);
  }
  return {
    read,
    async list() {
      const others = (await (await workingTree())?.list()) ?? [];
      return [...present.keys(), ...others.filter((path) => !touched.has(path))].sort();
    },
    async search(search) {
      const own = await searchByReading({ read, list: () => Promise.resolve([...present.keys()]) }, search);
      const others = (await (await workingTree())?.search(search)) ?? [];
      return [...own, ...others.filter(({ path }) => !touched.has(path))].slice(0, MOST_MATCHES);
    },
  };
}

/** Lines that no hunk shows are left blank, so that the others keep their numbers. */
function rebuild(file: FileChange, side: Side): string | undefined {
  if (file.kind !== 'text' && file.kind !== 'symlink') return undefined;
  const lines: string[] = [];
  for (const hunk of file.hunks) {
    for (const { sign, text, oldLine, newLine } of numberedLines(hunk)) {
      const line = side === 'head' ? newLine : oldLine;
      if (line > MOST_FILE_BYTES) return undefined;
      if (sign !== (side === 'head' ? '-' : '+')) lines[line - 1] = text;
    }
  }
  const text = lines.join('\n') + (lines.length > 0 && file.kind === 'text' ? '\n' : '');
  return text.length > MOST_FILE_BYTES ? undefined : text;
}
