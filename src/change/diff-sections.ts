import { stripVTControlCharacters } from 'node:util';
import { ReviewError } from '../errors.js';
import { clip } from '../text/phrases.js';

/** One file's part of a saved diff. */
export interface Section {
  /** The "diff --git" line and those under it. Empty in a plain diff. */
  gitHeader: string[];
  /** The "---" and "+++" lines. */
  names?: [string, string];
  binary?: boolean;
  hunks: string[];
  /** It comes from `git log`, whose order of commits is unknown. */
  fromLog: boolean;
}

const HUNK_HEADER = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const CONTEXT_LINES = 3;

/** `parsePatch` passes over what it does not know. This accounts for every line that could be part of a change. */
export function splitDiff(text: string): Section[] {
  const lines = asWritten(text).replace(/\n$/, '').split('\n');
  const sections: Section[] = [];
  let current: Section | undefined;
  let message: 'mail' | 'log' | undefined;
  let fromLog = false;
  function begin(fields: Partial<Section>): Section {
    message = undefined;
    const section = { gitHeader: [], hunks: [], fromLog, ...fields };
    sections.push(section);
    return section;
  }

  for (let at = 0; at < lines.length; at++) {
    const line = (lines[at] ?? '').trimEnd();
    const next = lines[at + 1] ?? '';
    const header = current?.gitHeader.length && !current.names && !current.binary ? current : undefined;
    const binaryNames = /^Binary files (.+) and (.+) differ$/.exec(line.slice(0, 10_000));
    if (/^(From|commit) [0-9a-f]{40,64}\b/.test(line)) {
      message = line.startsWith('From') ? 'mail' : 'log';
      fromLog = message === 'log';
      current = undefined;
    } else if (/^(diff --(cc|combined) |@@@ -\d)/.test(line)) {
      throw badDiff(at, 'it is a combined diff of a merge', 'Compare with one parent, as in "git diff HEAD^ HEAD"');
    } else if (line.startsWith('diff --git ')) {
      current = begin({ gitHeader: [line] });
    } else if (line.startsWith('--- ') && next.startsWith('+++ ')) {
      current = header ?? begin({});
      current.names = [line, next];
      at++;
    } else if (message) {
      continue;
    } else if (line.startsWith('@@')) {
      if (!current?.names) throw badDiff(at, 'a hunk has no "---" and "+++" lines to name its file');
      const { hunk, length } = readHunk(lines, at);
      current.hunks.push(hunk);
      at += length - 1;
    } else if (header && (binaryNames || line === 'GIT binary patch')) {
      header.binary = true;
    } else if (binaryNames) {
      current = begin({ names: [`--- ${binaryNames[1] ?? ''}`, `+++ ${binaryNames[2] ?? ''}`], binary: true });
    } else if (/^(Only in .*: |Files? .* (differ$|while file )|Submodule \S+ \w+\.\.)/.test(line.slice(0, 10_000))) {
      throw badDiff(
        at,
        `"${clip(line, 80)}" names a change without showing it`,
        'Use "diff -ruN" or "git diff --submodule=short"',
      );
    } else if (header) {
      header.gitHeader.push(line);
    } else if (line.startsWith('+') || (current && line.startsWith('-') && line !== '--')) {
      // A list in the prose before a diff, and the "-- " before a mail's signature, are no part of it.
      throw badDiff(at, 'a changed line lies outside any hunk');
    }
  }
  if (sections.length > 0 && (message === 'mail' || /^diff(?! --git )\b/.test(lines.at(-1) ?? ''))) {
    throw badDiff(lines.length - 1, 'the diff ends where a patch should begin, so it was cut short');
  }
  return sections;
}

export function badDiff(
  at: number | string,
  cause: string,
  remedy = 'Save the whole diff again, unedited',
): ReviewError {
  const place = typeof at === 'number' ? `line ${at + 1}` : JSON.stringify(clip(at, 200));
  return new ReviewError('input', `Cannot read the diff at ${place}: ${cause}. ${remedy}.`);
}

/** Undoes what saving did. Lines without a sign tell, because colour codes and CRs may also belong to the code. */
function asWritten(saved: string): string {
  const text = saved.replace(/^\uFEFF/, '');
  const plain = /(^|\n)\p{Cc}\[[\d;]*m/u.test(text) ? stripVTControlCharacters(text) : text;
  return /^(diff --git |@@ -)[^\r\n]*\r/m.test(plain) ? plain.replace(/\r(\n|$)/g, '$1') : plain;
}

function readHunk(lines: string[], start: number): { hunk: string; length: number } {
  const header = HUNK_HEADER.exec(lines[start] ?? '');
  if (!header) throw badDiff(start, 'the hunk header has no line numbers');
  let [oldLeft, newLeft] = [Number(header[1] ?? 1), Number(header[2] ?? 1)];
  let lastChange = -Infinity;
  let at = start + 1;
  for (; oldLeft > 0 || newLeft > 0 || lines[at]?.startsWith('\\'); at++) {
    // An editor that trims a file's end drops a last blank line of context. More than that looks like a cut.
    const trimmed = at === lines.length && oldLeft === 1 && newLeft === 1 && at - lastChange <= CONTEXT_LINES;
    if (trimmed) return { hunk: `${lines.slice(start).join('\n')}\n \n`, length: at - start };
    const line = lines[at];
    if (line === undefined) throw badDiff(start, 'the diff ends inside this hunk, so it was cut short');
    const sign = /^\r?$/.test(line) ? ' ' : line.charAt(0);
    if (sign === ' ') lines[at] = ` ${line.slice(1)}`;
    if (sign === ' ' || sign === '-') oldLeft--;
    if (sign === ' ' || sign === '+') newLeft--;
    if (sign === '+' || sign === '-') lastChange = at;
    if (!' +-\\'.includes(sign) || oldLeft < 0 || newLeft < 0) {
      throw badDiff(at, 'the hunk does not have the lines that its header counts');
    }
  }
  return { hunk: `${lines.slice(start, at).join('\n')}\n`, length: at - start };
}
