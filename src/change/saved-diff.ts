import { posix } from 'node:path';
import { parsePatch, type StructuredPatch } from 'diff';
import { messageOf, ReviewError } from '../errors.js';
import { oneLine } from '../text/printable.js';
import type { FileChange } from './change.js';
import { badDiff, type Section, splitDiff } from './diff-sections.js';
import { kindOfMode } from './file-kinds.js';
import { parseHunks } from './hunks.js';
import { combine } from './patch-series.js';

const NO_FILE = '/dev/null';
/** The date that `diff -N` gives a missing file, in any time zone. */
const EPOCH = /^(1970-01-01|1969-12-31) \d\d:\d\d:00|^(Thu Jan {2}1|Wed Dec 31) \d\d:\d\d:00 19(70|69)/;
/** Ids of no blob and of the empty one, in SHA-1 and SHA-256. */
const NO_CONTENT = /^index (0+|e69de\w*|473a0\w*)\.\.(0+|e69de\w*|473a0\w*)( |$)/;

/** One change for each file, even where a series of patches touches it many times. */
export function parseSavedDiff(text: string): FileChange[] {
  const sections = splitDiff(text);
  if (sections.length === 0 && text.trim()) {
    throw new ReviewError('input', 'The input is not a unified diff. Give the output of "git diff" or "diff -u".');
  }
  const live = new Map<string, FileChange>();
  const displaced: FileChange[] = [];
  for (const section of sections) {
    const file = toFileChange(section);
    const source = file.status === 'renamed' ? file.oldPath : file.path;
    const earlier = live.get(source);
    if (earlier && section.fromLog && !(earlier.status === 'deleted' && earlier.kind !== file.kind)) {
      throw badDiff(source, 'several commits of a log change this file', 'Use "git diff" or "git format-patch"');
    }
    live.delete(source);
    const occupant = live.get(file.path);
    if (occupant) displaced.push(occupant);
    const net = earlier ? combine(earlier, file) : file;
    if (net) live.set(file.path, net);
  }
  return [...displaced, ...live.values()];
}

function toFileChange(section: Section): FileChange {
  const { gitHeader, binary, names } = section;
  const git = parseHeader(gitHeader);
  const gitNames = halves(gitHeader[0]?.slice('diff --git '.length) ?? '');
  const named = git?.isRename || git?.isCopy ? git : parseHeader(names ?? [`--- ${gitNames[0]}`, `+++ ${gitNames[1]}`]);
  const { oldFileName: from = '', newFileName: to = '', oldHeader = '', newHeader = '' } = named ?? {};
  const added =
    git?.isCreate ?? (from === NO_FILE || (EPOCH.test(oldHeader) && !!section.hunks[0]?.startsWith('@@ -0,0 ')));
  const deleted =
    git?.isDelete ?? (to === NO_FILE || (EPOCH.test(newHeader) && /^@@ \S+ \+0,0 /.test(section.hunks[0] ?? '')));
  const [oldName, newName] = [from === NO_FILE ? to : from, to === NO_FILE ? from : to];
  const unprefixed = named !== git && gitNames[0] === gitNames[1];
  const path = !git ? plainPath(from, to) : unprefixed ? newName : withoutPrefix(newName);

  const index = gitHeader.find((line) => line.startsWith('index '));
  const sharedMode = index?.split(' ')[2];
  const [oldMode, newMode] = [git?.oldMode ?? sharedMode, git?.newMode ?? sharedMode];
  const similarity = gitHeader.find((line) => line.startsWith('similarity '));
  const sameContent = similarity
    ? named === git && similarity.endsWith(' 100%')
    : named === git || !!(oldMode && newMode);
  const headerSuffices = !names && (index ? NO_CONTENT.test(index) : sameContent);
  if (!path || (section.hunks.length === 0 && !binary && !headerSuffices)) {
    throw badDiff(gitHeader[0] ?? path, 'a file is named but its changes are missing, so the diff was cut short');
  }
  return {
    path,
    oldPath: named === git ? withoutPrefix(oldName) : path,
    status: added ? 'added' : deleted ? 'deleted' : git?.isRename ? 'renamed' : 'modified',
    kind: binary ? 'binary' : kindOfMode(newMode ?? oldMode),
    ...(oldMode && { oldMode }),
    ...(newMode && { newMode }),
    hunks: section.hunks.flatMap(parseHunks),
  };
}

function parseHeader(lines: string[]): StructuredPatch | undefined {
  try {
    return parsePatch(lines.join('\n'))[0];
  } catch (error) {
    throw badDiff(lines[0] ?? '', `its header is incomplete (${oneLine(messageOf(error))})`);
  }
}

/** Unless it is renamed, a file's two names in a "diff --git" line are equally long. */
function halves(names: string): [string, string] {
  const middle = Math.floor(names.length / 2);
  return [names.slice(0, middle), names.slice(middle + 1)];
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf('/') + 1);
}

/** Of `old/src/a.c` and `new/src/a.c`, the end that they share. Of `a.c.orig` and `a.c`, the new name. */
function plainPath(from: string, to: string): string {
  if (from === NO_FILE || to === NO_FILE) return posix.normalize(from === NO_FILE ? to : from).replace(/^[ab]?\//, '');
  const [before, after] = [posix.normalize(from).split('/'), posix.normalize(to).split('/')];
  let shared = 0;
  while (shared < after.length && before.at(-shared - 1) === after.at(-shared - 1)) shared++;
  return after
    .slice(-shared)
    .filter((name) => name !== '' && name !== '..')
    .join('/');
}
