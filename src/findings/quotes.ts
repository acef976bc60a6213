import { numberedLines, type Side } from '../change/change.js';
import type { Piece } from '../plan/pieces.js';
import type { Plan } from '../plan/plan.js';
import { reveal } from '../text/printable.js';
import type { Place } from './finding.js';

/** Where a quote really is. */
export interface Spot extends Place {
  file: string;
  /** The whole lines that the quote touches. */
  text: string;
  /** Whether the quote leaves out nothing of those lines. */
  whole: boolean;
  /** Whether the change added or removed any of them. */
  changed: boolean;
  piece: Piece | undefined;
}

export interface Line {
  number: number;
  text: string;
  changed: boolean;
}

export type Where = Pick<Spot, 'file' | 'side' | 'piece'>;

const MOST_OCCURRENCES = 200;

/** The text as a model sees it, less the white space that models and formatters move about. */
export function squeeze(text: string): string {
  return reveal(text.replace(/\r(?=\n|$)/g, '')).replace(/\s+/g, '');
}

/** The quote as given, then without what a model tends to copy along with code or put in its place. */
function readingsOf(quote: string): string[] {
  const lines = quote.split('\n').filter((line) => !line.startsWith('```'));
  const bare = (kept: string[]): string => kept.map((line) => line.replace(/^\s*\d*[ :|]?[+-]?/, '')).join('\n');
  const longestStretch = quote.split(/^\s*(?:\.{3}|…)\s*$/m).reduce((a, b) => (b.length > a.length ? b : a));
  const readings = [quote, bare(lines), bare(lines.filter((line) => !/^\s*-/.test(line))), longestStretch];
  return [...new Set(readings.map(squeeze))].filter((reading) => reading !== '');
}

export function spotOver(lines: readonly Line[], where: Where, whole: boolean): Spot {
  return {
    ...where,
    line: lines[0]?.number ?? 1,
    endLine: lines.at(-1)?.number ?? 1,
    text: lines.map((line) => line.text).join('\n'),
    whole,
    changed: lines.some((line) => line.changed),
  };
}

function occurrences(needle: string, lines: Line[], where: Where): Spot[] {
  const squeezed = lines.map((line) => squeeze(line.text));
  const haystack = squeezed.join('');
  const spots: Spot[] = [];
  let [first, start] = [0, 0];
  const lengthOf = (index: number): number => squeezed[index]?.length ?? Infinity;
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + needle.length)) {
    while (start + lengthOf(first) <= at) start += lengthOf(first++);
    let [last, end] = [first, start + lengthOf(first)];
    while (end < at + needle.length) end += lengthOf(++last);
    spots.push(spotOver(lines.slice(first, last + 1), where, end - start === needle.length));
    if (spots.length === MOST_OCCURRENCES) break;
  }
  return spots;
}

export function linesOfPiece(piece: Piece, side: Side): Line[] {
  return [...numberedLines(piece.hunk)]
    .filter(({ sign }) => sign !== (side === 'head' ? '-' : '+'))
    .map(({ sign, text, oldLine, newLine }) => ({
      number: side === 'head' ? newLine : oldLine,
      text,
      changed: sign !== ' ',
    }));
}

export async function linesOfFile(plan: Plan, file: string): Promise<Line[]> {
  const lines = (await plan.change.head.read(file))?.split(/\r?\n/) ?? [];
  return lines.map((text, index) => ({ number: index + 1, text, changed: false }));
}

function inPiece(needle: string, piece: Piece, side: Side): Spot[] {
  const spots = occurrences(needle, linesOfPiece(piece, side), { file: piece.file.path, side, piece });
  return side === 'head' ? spots : spots.filter((spot) => spot.changed);
}

/** The likeliest of several: on the line that was named, then changed code, whole lines, new code, and the nearest. */
export function best(spots: Spot[], near: number | undefined): Spot | undefined {
  const merit = (spot: Spot): number =>
    (spot.side === 'head' && spot.line === near ? 8 : 0) +
    (spot.changed ? 4 : 0) +
    (spot.whole ? 2 : 0) +
    (spot.side === 'head' ? 1 : 0);
  const distance = (spot: Spot): number => Math.abs(spot.line - (near ?? 0));
  return spots.toSorted((a, b) => merit(b) - merit(a) || distance(a) - distance(b))[0];
}

/** Every occurrence of exactly this code on one side of the pieces. */
export function allInPieces(code: string, pieces: readonly Piece[], side: Side): Spot[] {
  const needle = squeeze(code);
  return needle === '' ? [] : pieces.flatMap((piece) => inPiece(needle, piece, side));
}

/** A quote copied from a diff may run from the old lines into the new. */
function withoutRemovedLines(quote: string, pieces: readonly Piece[]): string {
  const removed = pieces.flatMap(({ hunk }) => hunk.lines.filter((line) => line.startsWith('-')));
  const gone = new Set(removed.map((line) => line.slice(1).trim()));
  const lines = quote.split('\n');
  return lines.filter((line) => !gone.has(line.trim())).join('\n');
}

export function findInPieces(quote: string, pieces: readonly Piece[], near?: number): Spot | undefined {
  for (const needle of [...readingsOf(quote), ...readingsOf(withoutRemovedLines(quote, pieces))]) {
    const spots = pieces.flatMap((piece) => [...inPiece(needle, piece, 'head'), ...inPiece(needle, piece, 'base')]);
    if (spots.length > 0) return best(spots, near);
  }
  return undefined;
}

export async function findInFile(plan: Plan, file: string, quote: string, near?: number): Promise<Spot | undefined> {
  const lines = await linesOfFile(plan, file);
  for (const needle of readingsOf(quote)) {
    const spot = best(occurrences(needle, lines, { file, side: 'head', piece: undefined }), near);
    if (spot) return spot;
  }
  return undefined;
}

/** The path that a model means: it may add a leading slash, and it sees unseen characters spelt out. */
export function pathMeant({ files }: Plan, typed: string): string {
  if (files.has(typed)) return typed;
  const path = typed.replace(/^\.?\//, '');
  return (path.includes('\\u{') ? [...files.keys()].find((each) => reveal(each) === path) : undefined) ?? path;
}

/** Looks in the diff first, then in the rest of the file. */
export async function findQuote(plan: Plan, file: string, quote: string, near?: number): Promise<Spot | undefined> {
  const path = pathMeant(plan, file);
  return findInPieces(quote, plan.files.get(path)?.pieces ?? [], near) ?? findInFile(plan, path, quote, near);
}
