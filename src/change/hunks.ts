import { parsePatch, structuredPatch } from 'diff';
import type { Hunk } from './change.js';

/** Past this many changed lines, comparing in JavaScript takes too long. */
const MOST_EDITS = 2000;
const NO_NEWLINE = '\\ No newline at end of file';

/** `text` is the part of one file's unified diff from its first "@@" on. */
export function parseHunks(text: string): Hunk[] {
  return parsePatch(text).flatMap((patch) => patch.hunks.map(tidy));
}

/** For two texts that git did not compare. Undefined when they differ too much to align. */
export function compareTexts(before: string, after: string, context = 3): Hunk[] | undefined {
  const options = { context, maxEditLength: MOST_EDITS };
  return structuredPatch('', '', before, after, '', '', options)?.hunks.map(tidy);
}

/** Every line of `before` removed, and every line of `after` added. */
export function replacement(before: string, after: string): Hunk[] {
  const lines = [...signed('-', before), ...signed('+', after)];
  return lines.length > 0 ? [tidy({ oldStart: 1, newStart: 1, lines })] : [];
}

function signed(sign: string, text: string): string[] {
  const lines = text.split('\n').map((line) => sign + line);
  return lines.at(-1) === sign ? lines.slice(0, -1) : [...lines, NO_NEWLINE];
}

/** Moves what cannot be seen in a line (its ending, a byte-order mark) out of the lines and into the note. */
function tidy({ oldStart, newStart, lines: raw }: Hunk): Hunk {
  const lines = raw.filter((line) => !line.startsWith('\\')).map((line) => line.replace(/\r$/, '') || ' ');
  const marked = new Set<string>();
  for (const [sign, other, start] of [['-', '+', oldStart] as const, ['+', '-', newStart] as const]) {
    const first = start === 1 ? lines.findIndex((line) => !line.startsWith(other)) : -1;
    const line = lines[first];
    if (line?.[1] !== '\uFEFF') continue;
    lines[first] = line.charAt(0) + line.slice(2);
    if (line.startsWith(sign)) marked.add(sign);
  }
  const unterminated = new Set(
    raw.filter((_, index) => raw[index + 1]?.startsWith('\\')).map((line) => line.charAt(0)),
  );
  const hasBothSides = ['+', '-'].every((sign) => lines.some((line) => !line.startsWith(sign)));
  const note = [
    endingNote(raw),
    oneSided(unterminated, 'A final newline is added.', 'The final newline is removed.'),
    oneSided(marked, 'The byte-order mark is removed.', 'A byte-order mark is added.'),
  ]
    .filter(Boolean)
    .join(' ');
  return { oldStart, newStart, lines, ...(note && hasBothSides && { note }) };
}

function oneSided(signs: Set<string>, onlyOld: string, onlyNew: string): string | undefined {
  if (signs.has('-') === signs.has('+')) return undefined;
  return signs.has('-') ? onlyOld : onlyNew;
}

function endingNote(raw: string[]): string | undefined {
  if (!raw.some((line) => line.endsWith('\r'))) return undefined;
  const terminated = raw.filter((_, index) => !raw[index + 1]?.startsWith('\\'));
  const removed = new Set(terminated.filter((line) => line.startsWith('-')).map((line) => line.slice(1)));
  for (const line of terminated) {
    const text = line.slice(1);
    if (!line.startsWith('+') || removed.has(text)) continue;
    if (removed.has(`${text}\r`)) return 'Line endings change from CRLF to LF.';
    if (text.endsWith('\r') && removed.has(text.slice(0, -1))) return 'Line endings change from LF to CRLF.';
  }
  return undefined;
}
