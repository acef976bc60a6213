import { diffArrays } from 'diff';
import { type Hunk, type NumberedLine, numberedLines } from '../../change/change.js';
import { GAP, hunksOf } from './shown-lines.js';

/** Characters that one edit, and all of a file's small edits, may take. More is a tool's work. */
const ROOM = { edit: 1_500, file: 4_000 };
/** Characters that are kept on each side of what changes in a long line. */
const CONTEXT = 50;
const LONGEST_WHOLE_LINE = 200;
const MOST_CHANGED_WORDS = 40;

type Line = NumberedLine & { note?: string };

function keyOf({ sign, oldLine, newLine }: NumberedLine): string {
  return `${sign}${sign === '-' ? oldLine : newLine}`;
}

function linesOf(hunk: Hunk): Line[] {
  return [...numberedLines(hunk)].map((line) => ({ ...line, note: hunk.note }));
}

/** Each run of changed lines. */
function editsOf(lines: readonly Line[]): Line[][] {
  const edits: Line[][] = [[]];
  for (const line of lines) {
    if (line.sign !== ' ') edits.at(-1)?.push(line);
    else if (edits.at(-1)?.length) edits.push([]);
  }
  return edits;
}

/** Both versions of a long line, cut to what differs. Undefined when they have too little in common. */
function excerpts(before: string, after: string): [string, string] | undefined {
  const words = (text: string): string[] => text.split(/(?<=[,;>\s])/);
  const parts = diffArrays(words(before), words(after), { maxEditLength: MOST_CHANGED_WORDS });
  if (!parts) return undefined;
  const [removed, added]: [string[], string[]] = [[], []];
  for (const part of parts) {
    const text = part.value.join('');
    const isCut = !part.added && !part.removed && text.length > 2 * CONTEXT + GAP.length;
    const shown = isCut ? text.slice(0, CONTEXT) + GAP + text.slice(-CONTEXT) : text;
    if (!part.added) removed.push(shown);
    if (!part.removed) added.push(shown);
  }
  return [removed.join(''), added.join('')];
}

/** What the edit's hidden lines are shown as. Undefined for an edit that is not small. */
function textsOf(edit: Line[], isHidden: (line: Line) => boolean, isData: boolean): Map<Line, string> | undefined {
  const hidden = edit.filter(isHidden);
  const long = (sign: string): Line[] =>
    hidden.filter((line) => line.sign === sign && line.text.length > LONGEST_WHOLE_LINE);
  const [removed, added] = [long('-'), long('+')];
  const texts = new Map(isData ? hidden.map((line) => [line, line.text]) : []);
  // No more lines than this could fit.
  for (const [index, before] of removed.slice(0, ROOM.edit / CONTEXT).entries()) {
    const after = added[index];
    const pair = after && excerpts(before.text, after.text);
    if (pair) texts.set(before, pair[0]).set(after, pair[1]);
  }
  return sizeOf(texts) <= ROOM.edit ? texts : undefined;
}

function sizeOf(texts: ReadonlyMap<Line, string>): number {
  return [...texts.values()].reduce((sum, text) => sum + text.length + 1, 0);
}

/**
 * `shown` with the small edits of `real` that it hides, since a person may have typed them. In source, only an edit
 * inside a blob counts. Undefined when there are none, or too many.
 */
export function withSmallEdits(
  real: readonly Hunk[],
  shown: readonly Hunk[],
  isData: boolean,
): { hunks: Hunk[]; hasEveryEdit: boolean } | undefined {
  const known = new Map(shown.flatMap(linesOf).map((line) => [keyOf(line), line.text]));
  const isHidden = (line: Line): boolean => known.get(keyOf(line)) !== line.text;
  const lines = real.map(linesOf);
  const edited = new Map<Line, string>();
  let [room, hasEveryEdit] = [ROOM.file, true];
  for (const edit of lines.flatMap(editsOf)) {
    const texts = textsOf(edit, isHidden, isData);
    hasEveryEdit &&= texts !== undefined;
    if (!texts) continue;
    room -= sizeOf(texts);
    if (room < 0) return undefined;
    for (const [line, text] of texts) edited.set(line, text);
  }
  if (edited.size === 0) return undefined;
  const kept = lines.flat().flatMap((line) => {
    const text = edited.get(line) ?? known.get(keyOf(line));
    return text === undefined ? [] : { ...line, text };
  });
  return { hunks: hunksOf(kept), hasEveryEdit };
}
