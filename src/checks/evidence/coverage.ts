import { dirname, relative, resolve } from 'node:path';
import { listSome, plural } from '../../text/phrases.js';
import type { ChangedCode } from './changed-code.js';
import { walkXml } from './xml.js';

export interface CoveredFile {
  path: string;
  /** Folders that `path` may be relative to. */
  bases: string[];
  lines: { line: number; hit: number }[];
}

export interface CoverageReport {
  path: string;
  files: CoveredFile[];
}

/** For each file, whether each measured line ran. */
type Coverage = Map<string, Map<number, boolean>>;

export function parseCoverage(text: string): CoveredFile[] {
  const files = text.startsWith('<') ? parseCobertura(text) : parseLcov(text);
  if (files.every((file) => file.lines.length === 0)) throw new Error('it measures no lines');
  for (const { path, lines } of files) {
    if (!path) throw new Error('a record names no file');
    if (lines.some(({ line, hit }) => !Number.isInteger(line) || Number.isNaN(hit))) {
      throw new Error(`a line of ${path} lacks its number or its count`);
    }
  }
  return files;
}

/** Reads the `SF` and `DA` entries of geninfo's trace file format. The rest is about functions and branches. */
function parseLcov(text: string): CoveredFile[] {
  const files: CoveredFile[] = [];
  let open: CoveredFile | undefined;
  let ended = 0;
  for (const [, key, value = ''] of text.matchAll(/^[ \t]*(SF:|DA:|end_of_record)(.*)/gm)) {
    if (key === 'SF:') {
      files.push((open = { path: value.trim(), bases: [], lines: [] }));
    } else if (key === 'DA:') {
      const [line = NaN, hit = NaN] = value.split(',', 2).map(parseFloat);
      open?.lines.push({ line, hit });
    } else if (open) {
      ended++;
      open = undefined;
    }
  }
  if (files.length === 0) throw new Error('it is neither lcov nor Cobertura XML');
  if (ended < files.length || !text.endsWith('end_of_record')) throw new Error('an lcov record is cut short');
  return files;
}

function parseCobertura(xml: string): CoveredFile[] {
  const files: CoveredFile[] = [];
  const bases: string[] = [];
  let [ofClass, ofMethods]: [CoveredFile['lines'], CoveredFile['lines']] = [[], []];
  walkXml(xml, ['coverage'], ({ name, attributes, text, parent }) => {
    if (name === 'project') throw new Error('it is Clover XML, not lcov or Cobertura');
    if (name === 'source' && text.trim()) bases.push(text.trim());
    if (name === 'line') {
      const lines = parent?.parent?.name === 'method' ? ofMethods : ofClass;
      lines.push({ line: Number(attributes.number), hit: Number(attributes.hits) });
    }
    if (name === 'class') {
      // Where the class has lines too, those of its methods repeat them or, from Istanbul, count calls.
      files.push({ path: attributes.filename ?? '', bases, lines: ofClass.length > 0 ? ofClass : ofMethods });
      [ofClass, ofMethods] = [[], []];
    }
  });
  return files;
}

/** A line counts as covered when any report saw it run. */
function merge(reports: readonly CoverageReport[], code: ChangedCode, root: string): Coverage {
  const coverage: Coverage = new Map();
  for (const report of reports) {
    // A package's report is in its own folder or in coverage/ there, and names files from that package.
    const folder = dirname(resolve(root, report.path));
    const nearby = [folder, dirname(folder)].map((each) => relative(root, each) || '.');
    for (const file of report.files) {
      const [only, another] = code.locate(file.path, [...file.bases, ...nearby]);
      const path = only && !another ? only : file.path;
      const lines = coverage.get(path) ?? new Map<number, boolean>();
      for (const { line, hit } of file.lines) lines.set(line, hit > 0 || lines.get(line) === true);
      coverage.set(path, lines);
    }
  }
  return coverage;
}

/** In tenths of a percent, rounded down so that 100% means every line. */
function share(ran: readonly boolean[]): number {
  return Math.floor((ran.filter(Boolean).length * 1000) / ran.length);
}

function overall(coverage: Coverage): number {
  return share([...coverage.values()].flatMap((lines) => [...lines.values()]));
}

async function describeChangedLines(coverage: Coverage, code: ChangedCode): Promise<string> {
  const measured: boolean[] = [];
  const missed: string[] = [];
  for (const [path, lines] of coverage) {
    if (!code.has(path)) continue;
    for (const [reported, { line }] of await code.addedLines(path)) {
      const ran = lines.get(reported);
      if (ran !== undefined) measured.push(ran);
      if (ran === false) missed.push(`${path}:${line}`);
    }
  }
  if (measured.length === 0) return 'The coverage report measures none of the changed lines.';
  const count = `${(measured.length - missed.length).toLocaleString('en-US')} of ${plural(measured.length, 'line')}`;
  const gaps = missed.length > 0 ? ` Not covered: ${listSome(missed, 8)}.` : '';
  return `Coverage of the changed lines: ${share(measured) / 10}% (${count}).${gaps}`;
}

export async function describeCoverage(
  reports: { head: CoverageReport[]; base: CoverageReport[] },
  code: ChangedCode,
  root: string,
): Promise<string[]> {
  const coverage = merge(reports.head, code, root);
  const now = overall(coverage);
  let delta = '';
  if (reports.base.length > 0) {
    const before = overall(merge(reports.base, code, root));
    const points = `${now > before ? 'up' : 'down'} ${Math.abs(now - before) / 10} points from ${before / 10}% on`;
    delta = `, ${now === before ? 'the same as on' : points} the base`;
  }
  return [await describeChangedLines(coverage, code), `Line coverage overall: ${now / 10}%${delta}.`];
}
