import type { Change, FileChange, Hunk } from '../../change/change.js';
import { clip, listSome, plural } from '../../text/phrases.js';
import { isManifest, isSensitive } from '../risk.js';
import { addsOpaqueBlob, withoutBlobs } from './blobs.js';
import { type Format, formatOf, SOURCE } from './data-formats.js';
import { cellHunks, isNotebook } from './notebook.js';
import { type Sample, sampleOf } from './sample.js';
import { withNote } from './shown-lines.js';
import { runsData } from './signs-of-code.js';

/** The ways to read a file other than whole. */
const REASONS = {
  cells: "notebook, read as its cells' source",
  sample: 'data, read as its shape and a sample',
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
}

/** Characters of data in a diff. Less is read whole, since a person may have typed it. */
export const LARGE_DATA = 8_000;
/** Data that may be config or code is read whole up to here. */
const MOST_DOUBTFUL_DATA = 40_000;
const LONGEST_READABLE_LINE = 100_000;
const CONFIG_PATH = /(?:^|\/)\.[^/]|config|settings|polic(?:y|ies)|schema|manifest|template/i;

function countsOf({ hunks }: FileChange): string {
  const count = (sign: string): number =>
    hunks.reduce((sum, { lines }) => sum + lines.filter((line) => line.startsWith(sign)).length, 0);
  return `${plural(count('+'), 'line')} added, ${count('-').toLocaleString('en-US')} removed`;
}

function sampled(file: FileChange, format: Format, sample: Sample): Reading | undefined {
  const isSource = format === SOURCE;
  const namesConfig = format.isGeneral && !isSource && (isSensitive(file.path) || CONFIG_PATH.test(file.path));
  const isDoubtful = sample.isDoubtful || isManifest(file.path) || namesConfig === true;
  if (isDoubtful && sample.dataSize <= MOST_DOUBTFUL_DATA) return undefined;
  const isRun = isSource && sample.hunks.some(({ lines }) => lines.some(runsData));
  const isNameOnly = file.status === 'deleted' && sample.hunks.length === 0;
  return {
    reason: isNameOnly ? REASONS.name : isSource ? REASONS.blobs : REASONS.sample,
    hunks: withNote(sample.hunks, `Data is left out of this file's diff (${countsOf(file)}).`),
    needsPerson: isDoubtful || isRun || addsOpaqueBlob(file.hunks),
    isData: !isSource,
  };
}

/** Formats that hold only data count together, so that one line in each of fifty translations is large data too. */
function sampleLargeData(files: readonly FileChange[]): Map<FileChange, Reading | undefined> {
  const seen = new Map<Format, Map<string, number>>();
  const samples = files.map((file) => {
    const format = formatOf(file.path);
    if (!format.isGeneral && !seen.has(format)) seen.set(format, new Map());
    return { file, format, sample: sampleOf(file, format, seen.get(format)) };
  });
  const together = samples.reduce((sum, { format, sample }) => sum + (format.isGeneral ? 0 : sample.dataSize), 0);
  return new Map(
    samples
      .filter(
        ({ format, sample }) => sample.dataSize > 0 && (format.isGeneral ? sample.dataSize : together) > LARGE_DATA,
      )
      .map(({ file, format, sample }) => [file, sampled(file, format, sample)]),
  );
}

async function asCells(file: FileChange, change: Change): Promise<Reading | undefined> {
  const hunks = isNotebook(file.path) ? await cellHunks(file, change) : undefined;
  return hunks && { reason: REASONS.cells, hunks, needsPerson: false, isData: true };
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

export function isOverlong(line: string): boolean {
  return line.length > LONGEST_READABLE_LINE;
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
  const format = formatOf(file.path);
  return !format.isGeneral && !sampleOf(file, format).addsCode;
}

/** For the review: one sentence for each way in which some file was read. */
export function readingNotes(files: readonly { file: FileChange; reading?: Reading }[]): string[] {
  return Object.values(REASONS).flatMap((reason) => {
    const paths = files.filter(({ reading }) => reading?.reason === reason).map(({ file }) => `\`${file.path}\``);
    return paths.length === 0 ? [] : `${reason.charAt(0).toUpperCase()}${reason.slice(1)}: ${listSome(paths, 10)}.`;
  });
}
