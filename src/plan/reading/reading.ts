import { posix } from 'node:path';
import type { Change, FileChange, Hunk } from '../../change/change.js';
import { clip, listSome, plural } from '../../text/phrases.js';
import { isManifest, isSensitive } from '../risk.js';
import { addsOpaqueBlob, withoutBlobs } from './blobs.js';
import { type Format, formatOf, hasDataName, SOURCE, TABLE } from './data-formats.js';
import { isNotebook, readCells } from './notebook.js';
import { type Sample, sampleOf } from './sample.js';
import { withNote } from './shown-lines.js';
import { runsData } from './signs-of-code.js';
import { withSmallEdits } from './small-edits.js';

/** The ways to read a file other than whole. */
const REASONS = {
  cells: "notebook, read as its cells' source",
  sample: 'data, read as its shape and a sample',
  edits: 'data, read as its edits alone',
  name: 'deleted data, read as its name alone',
  blobs: 'read without its blobs, such as inlined pictures, base64 and long arrays',
  shortened: 'read with its overlong lines shortened',
} as const;

/** What a model is shown of a file in place of its diff. The scanner and the file's digest still take the diff. */
export interface Reading {
  reason: (typeof REASONS)[keyof typeof REASONS];
  hunks: Hunk[];
  /** What was left out may be code or config. */
  needsPerson: boolean;
  /** The file is data or a notebook, so the lines around a hunk tell a model nothing. */
  isData: boolean;
  /** So many files of its kind change that a tool wrote even their small edits. */
  isOneOfMany?: boolean;
}

/** Bytes of data in a change. Less is read whole, since a person may have typed it. */
const LARGE_TOGETHER = 4_000;
/** Bytes up to which data that may be config, or is too varied for a sample, is read whole. */
const MOST_READ_WHOLE = { config: 200_000, varied: 40_000 };
const MOST_EDITED_BY_HAND = 10;
const LONGEST_READABLE_LINE = 100_000;
const CONFIG_PATH = /(?:^|\/)\.[^/]|config|settings|polic(?:y|ies)|schema|manifest|template/i;
const ACCESS_PATH =
  /(?<![a-z])(?:polic(?:y|ies)|permissions?|privileges|roles?|rules|grants|admins|acls?|rbac|iam|realm|firewall|redirects|model\.access|access.?control|feature.?flags|(?:allow|deny|block|white|black).?list)(?![a-z])/i;

function isNamedLikeConfig(path: string, format: Format): boolean {
  if (isManifest(path)) return true;
  if (format === SOURCE) return false;
  if (format === TABLE) return ACCESS_PATH.test(path);
  return format.largeAlone !== undefined && (isSensitive(path) || CONFIG_PATH.test(path) || ACCESS_PATH.test(path));
}

function noteOn({ hunks }: FileChange): string {
  const count = (sign: string): number =>
    hunks.reduce((sum, { lines }) => sum + lines.filter((line) => line.startsWith(sign)).length, 0);
  return `Data is left out. In all: ${plural(count('+'), 'line')} added, ${count('-').toLocaleString('en-US')} removed.`;
}

function sampled(file: FileChange, format: Format, sample: Sample): Reading | undefined {
  const { path, hunks, status } = file;
  const [isSource, isOnlyData] = [format === SOURCE, format.largeAlone === undefined];
  const doubt =
    sample.isGivenAway || isNamedLikeConfig(path, format) ? 'config' : sample.overflows ? 'varied' : undefined;
  const fitsWhole = doubt && sample.dataSize <= MOST_READ_WHOLE[doubt];
  if (fitsWhole && !hasOverlongLine(file)) return undefined;
  const isRun = isSource && sample.hunks.some(({ lines }) => lines.some(runsData));
  return {
    reason:
      status === 'deleted' && sample.hunks.length === 0 ? REASONS.name : isSource ? REASONS.blobs : REASONS.sample,
    hunks: withNote(sample.hunks, noteOn(file)),
    // Scenes and models keep their meshes as encoded bytes.
    needsPerson: doubt !== undefined || isRun || addsOpaqueBlob(hunks, isOnlyData),
    isData: !isSource,
  };
}

/** Formats that hold only data count together, so that one line in each of fifty translations is large data too. */
function sampleLargeData(files: readonly FileChange[]): Map<FileChange, Reading | undefined> {
  const seen = new Map<Format | string, Map<string, number>>();
  const samples = files.map((file) => {
    const format = formatOf(file.path);
    return { file, format, alone: sampleOf(file, format) };
  });
  const together = samples.reduce((sum, { format, alone }) => sum + (format.largeAlone ? 0 : alone.dataSize), 0);
  const counts = new Map<Format, number>();
  for (const { format } of samples) counts.set(format, (counts.get(format) ?? 0) + 1);
  const readings = new Map<FileChange, Reading | undefined>();
  for (const { file, format, alone } of samples) {
    const isLarge = format.largeAlone ? alone.dataSize > format.largeAlone : together > LARGE_TOGETHER;
    if (alone.dataSize === 0 || !(isLarge || hasOverlongLine(file))) continue;
    // Files of one kind share a sample. In a general format, only neighbours are taken to be of one kind.
    const kind = format.largeAlone ? `${posix.dirname(file.path)}/*${posix.extname(file.path)}` : format;
    const shown = seen.get(kind);
    seen.set(kind, shown ?? alone.seen);
    const { hunks } = shown ? sampleOf(file, format, shown) : alone;
    const reading = sampled(file, format, { ...alone, hunks });
    const isOneOfMany = !format.largeAlone && format !== TABLE && (counts.get(format) ?? 0) > MOST_EDITED_BY_HAND;
    readings.set(file, reading && { ...reading, isOneOfMany });
  }
  return readings;
}

async function asCells(file: FileChange, change: Change): Promise<Reading | undefined> {
  const cells = isNotebook(file.path) ? await readCells(file, change) : undefined;
  return cells && { reason: REASONS.cells, hunks: cells.hunks, needsPerson: cells.addsScript, isData: true };
}

function lessBlobs(file: FileChange, reading: Reading | undefined): Reading | undefined {
  const rest = withoutBlobs((reading ?? file).hunks);
  if (!rest) return reading;
  const needsPerson = rest.needsPerson || reading?.needsPerson === true;
  return { reason: REASONS.blobs, isData: false, ...reading, hunks: rest.hunks, needsPerson };
}

/** How each file is read, for those that are not read whole. */
export async function readingsOf(files: readonly FileChange[], change: Change): Promise<Map<FileChange, Reading>> {
  const texts = files.filter(({ kind, hunks }) => kind === 'text' && hunks.length > 0);
  const samples = sampleLargeData(texts.filter(({ path }) => !isNotebook(path)));
  const readings = new Map<FileChange, Reading>();
  for (const file of texts) {
    const reading = lessBlobs(file, samples.get(file) ?? (await asCells(file, change)));
    if (reading) readings.set(file, reading);
  }
  return readings;
}

/** A sample or a cut blob must not hide an edit that is small enough to read. */
export function withEditsShown(file: FileChange, reading: Reading | undefined): Reading | undefined {
  const hides = reading?.reason === REASONS.sample || reading?.reason === REASONS.blobs;
  if (!hides || reading.isOneOfMany || file.status === 'deleted') return reading;
  const edited = withSmallEdits(file.hunks, reading.hunks, reading.isData);
  if (!edited) return reading;
  const isComplete = reading.isData && edited.hasEveryEdit;
  if (isComplete && file.status === 'added') return undefined;
  return {
    ...reading,
    reason: isComplete ? REASONS.edits : reading.reason,
    hunks: withNote(edited.hunks, isComplete ? 'Unchanged data is left out.' : noteOn(file)),
  };
}

export function isOverlong(line: string): boolean {
  return line.length > LONGEST_READABLE_LINE;
}

function hasOverlongLine({ hunks }: FileChange): boolean {
  return hunks.some(({ lines }) => lines.some(isOverlong));
}

/** A huge line that the change removes or only borders must not keep the rest from being read. */
export function withLinesShortened(file: FileChange, reading: Reading | undefined): Reading | undefined {
  const { hunks } = reading ?? file;
  const overlong = hunks.flatMap((hunk) => hunk.lines.filter(isOverlong));
  if (overlong.length === 0) return reading;
  const shorten = (line: string): string =>
    isOverlong(line) ? `${clip(line, 200)} [${line.length} characters]` : line;
  return {
    reason: REASONS.shortened,
    isData: false,
    ...reading,
    hunks: hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(shorten) })),
    needsPerson: reading?.needsPerson === true || overlong.some((line) => !line.startsWith(' ')),
  };
}

/** Whether all that the change adds to the file is data, in a format that holds nothing else. */
export function addsOnlyData(file: FileChange): boolean {
  return hasDataName(file.path) && !sampleOf(file, formatOf(file.path)).addsCode;
}

/** For the review: one sentence for each way in which some file was read. */
export function readingNotes(files: readonly { file: FileChange; reading?: Reading }[]): string[] {
  return Object.values(REASONS).flatMap((reason) => {
    const paths = files.filter(({ reading }) => reading?.reason === reason).map(({ file }) => `\`${file.path}\``);
    return paths.length === 0 ? [] : `${reason.charAt(0).toUpperCase()}${reason.slice(1)}: ${listSome(paths, 10)}.`;
  });
}
