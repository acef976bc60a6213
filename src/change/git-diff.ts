import { ReviewError } from '../errors.js';
import { decodeUtf8 } from '../text/decode.js';
import type { FileChange, Hunk } from './change.js';
import { isMedia, kindOfMode, SAMPLE_BYTES, textOf } from './file-kinds.js';
import type { Git } from './git.js';
import { compareTexts, parseHunks, replacement } from './hunks.js';
import { type Diff, MOST_DIFF_BYTES, MOST_FILES, pastLimit } from './limits.js';
import type { Objects } from './objects.js';

const DIFF = ['diff-tree', '-r', '-M50%', '-l1000', '--ignore-submodules=none'];
/** Room for the most files, each renamed, with long paths. */
const MOST_LISTING_BYTES = MOST_FILES * 4096;
const MOST_ALIGNED_LINES = 4_000_000;
const RAW_ENTRY = /:(\d+) (\d+) (\w+) (\w+) (?:R\d+\0([^\0]*)|[A-Z])\0([^\0]*)\0/g;

interface Version {
  mode: string;
  id: string;
}

interface Entry {
  file: FileChange;
  before?: Version;
  after?: Version;
}

/** Paths come from the listing, where they need no unquoting. The patch holds the same files in the same order. */
export async function diffTrees(
  git: Git,
  objects: Objects,
  base: string,
  head: string,
  paths: string[] = [],
): Promise<Diff> {
  const listing = await git.bytes([...DIFF, '--raw', '-z', base, head, '--', ...paths], MOST_LISTING_BYTES);
  const entries = listing && parseListing(listing.toString());
  if (!entries) return pastLimit('files');
  const patch = await git.bytes([...DIFF, '-p', '-U3', base, head, '--', ...paths], MOST_DIFF_BYTES);
  if (!patch) return pastLimit('bytes');

  const sections = splitSections(patch);
  const unshown: Entry[] = [];
  let used = 0;
  for (const entry of entries) {
    // Git prints a change of type as a deletion and an addition.
    const section = changesType(entry) ? undefined : sections[used];
    used += changesType(entry) ? 2 : 1;
    const firstHunk = section?.indexOf('\n@@ ') ?? -1;
    if (section && firstHunk >= 0) entry.file.hunks = parseHunks(decodeUtf8(section.subarray(firstHunk + 1)));
    else unshown.push(entry);
  }
  if (used !== sections.length) {
    throw new ReviewError('git', 'The patch from git does not match its list of files. Report this as a bug.');
  }
  const fits = await judgeByContent(unshown, objects, MOST_DIFF_BYTES - patch.length);
  return fits ? { files: entries.map(({ file }) => file) } : pastLimit('bytes');
}

/** Undefined when there are too many files. */
function parseListing(listing: string): Entry[] | undefined {
  const entries: Entry[] = [];
  for (const [, oldMode, newMode, oldId, newId, renamedFrom, path = ''] of listing.matchAll(RAW_ENTRY)) {
    if (entries.length === MOST_FILES) return undefined;
    const [before, after] = [version(oldMode, oldId), version(newMode, newId)];
    const file: FileChange = {
      path,
      oldPath: renamedFrom ?? path,
      status: renamedFrom ? 'renamed' : !before ? 'added' : !after ? 'deleted' : 'modified',
      kind: kindOfMode((after ?? before)?.mode),
      ...(before && { oldMode }),
      ...(after && { newMode }),
      hunks: [],
    };
    entries.push({ file, before, after });
  }
  return entries;
}

function version(mode = '', id = ''): Version | undefined {
  return Number(mode) === 0 ? undefined : { mode, id };
}

function changesType({ before, after }: Entry): boolean {
  return !!before && !!after && kindOfMode(before.mode) !== kindOfMode(after.mode);
}

/** A line of content always has a sign before it, so it cannot pass for a header. */
function splitSections(patch: Buffer): Buffer[] {
  const sections: Buffer[] = [];
  for (let start = 0; start < patch.length;) {
    const end = patch.indexOf('\ndiff --git ', start) + 1 || patch.length;
    sections.push(patch.subarray(start, end));
    start = end;
  }
  return sections;
}

/** Sets the kind and hunks of the files for which git showed no lines. False when their text exceeds `room`. */
async function judgeByContent(entries: Entry[], objects: Objects, room: number): Promise<boolean> {
  const texts: { entry: Entry; before?: Version }[] = [];
  let [leastSize, largest] = [0, 0];
  await Promise.all(
    entries.map(async (entry) => {
      const { file } = entry;
      const unchanged = entry.before?.id === entry.after?.id && !changesType(entry);
      const [after, before] = await Promise.all([
        sample(entry.after, objects),
        sample(unchanged ? undefined : entry.before, objects),
      ]);
      const latest = after ?? before;
      if (latest && !latest.isText) {
        file.kind = isMedia(file.path, latest.start) ? 'media' : 'binary';
      } else if (!unchanged) {
        texts.push({ entry, before: before?.isText ? entry.before : undefined });
        const [oldSize, newSize] = [before?.isText ? before.size : 0, after?.size ?? 0];
        leastSize += Math.abs(newSize - oldSize);
        largest = Math.max(largest, oldSize, newSize);
      }
    }),
  );
  if (leastSize > room || largest > MOST_DIFF_BYTES) return false;
  for (const { entry, before } of texts) {
    const [oldText, newText] = await Promise.all([wholeText(before, objects), wholeText(entry.after, objects)]);
    const hunks = hunksWithin(room, oldText, newText, changesType(entry));
    if (!hunks) return false;
    for (const { lines } of hunks) room -= lines.reduce((sum, line) => sum + line.length + 1, 0);
    entry.file.hunks = hunks;
  }
  return room >= 0;
}

/** Texts that cannot be aligned are restated whole. Undefined when that would exceed `room`. */
function hunksWithin(room: number, before: string, after: string, unrelated: boolean): Hunk[] | undefined {
  const lines = countLines(before) + countLines(after);
  const alignable = !unrelated && before && after && before !== after && lines <= MOST_ALIGNED_LINES;
  const aligned = alignable ? compareTexts(before, after) : undefined;
  if (aligned || before.length + after.length + lines > room) return aligned;
  const note = before === after && !unrelated ? { note: 'Only the encoding changes.' } : {};
  return replacement(before, after).map((hunk) => ({ ...hunk, ...note }));
}

function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

async function sample(
  of: Version | undefined,
  objects: Objects,
): Promise<{ isText: boolean; size: number; start: Buffer } | undefined> {
  if (!of) return undefined;
  if (kindOfMode(of.mode) === 'submodule') return { isText: true, size: 0, start: Buffer.alloc(0) };
  const { size, bytes } = await objects.get(of.id, SAMPLE_BYTES);
  return { isText: textOf(bytes) !== undefined, size, start: bytes };
}

async function wholeText(of: Version | undefined, objects: Objects): Promise<string> {
  if (!of) return '';
  if (kindOfMode(of.mode) === 'submodule') return `Subproject commit ${of.id}\n`;
  return textOf((await objects.get(of.id)).bytes) ?? '';
}
