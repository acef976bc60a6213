import { type FileChange, type Hunk, numberedLines } from './change.js';
import { badDiff } from './diff-sections.js';

/** A line of the version between two patches: what each says of it, and what each puts before it. */
interface Meeting {
  text?: string;
  addedByFirst?: boolean;
  removedBySecond?: boolean;
  removedBefore: string[];
  addedBefore: string[];
}

/** The net effect of two successive changes to a file. Undefined when the second deletes what the first added. */
export function combine(first: FileChange, second: FileChange): FileChange | undefined {
  if ((first.status === 'deleted') !== (second.status === 'added')) throw outOfOrder(second);
  if (first.status === 'added' && second.status === 'deleted') return undefined;
  const deleted = second.status === 'deleted';
  const moved = first.oldPath === second.path ? 'modified' : 'renamed';
  const kind = second.kind !== 'text' || second.status === 'added' ? second.kind : first.kind;
  const oldMode = first.status === 'added' ? undefined : (first.oldMode ?? second.oldMode);
  const newMode = deleted ? undefined : (second.newMode ?? first.newMode);
  return {
    path: deleted ? first.oldPath : second.path,
    oldPath: first.status === 'added' ? second.path : first.oldPath,
    status: deleted ? 'deleted' : first.status === 'added' ? 'added' : moved,
    kind,
    ...(oldMode && { oldMode }),
    ...(newMode && { newMode }),
    hunks: kind === 'binary' ? [] : combineHunks(first, second),
  };
}

function combineHunks(first: FileChange, second: FileChange): Hunk[] {
  const hunks: Hunk[] = [];
  let hunk: Hunk | undefined;
  // The count of lines added less lines removed so far, by each patch.
  let [firstShift, secondShift] = [0, 0];
  let expected = 0;
  for (const [line, { text, addedByFirst, removedBySecond, removedBefore, addedBefore }] of meet(first, second)) {
    if (!hunk || line !== expected) {
      hunk = { oldStart: line - firstShift, newStart: line + secondShift, lines: [] };
      hunks.push(hunk);
    }
    for (const removed of removedBefore) hunk.lines.push(`-${removed}`);
    for (const added of addedBefore) hunk.lines.push(`+${added}`);
    if (text !== undefined && !(addedByFirst && removedBySecond)) {
      hunk.lines.push((addedByFirst ? '+' : removedBySecond ? '-' : ' ') + text);
    }
    firstShift += (addedByFirst ? 1 : 0) - removedBefore.length;
    secondShift += addedBefore.length - (removedBySecond ? 1 : 0);
    expected = text === undefined ? 0 : line + 1;
  }
  const changing = hunks.filter(({ lines }) => lines.some((line) => !line.startsWith(' ')));
  const note = [...new Set([...first.hunks, ...second.hunks].flatMap((each) => each.note ?? []))].join(' ');
  return changing.map((each) => ({ ...each, ...(note && { note }) }));
}

/** By line number, in order. */
function meet(first: FileChange, second: FileChange): [number, Meeting][] {
  const meetings = new Map<number, Meeting>();
  function at(line: number): Meeting {
    const meeting = meetings.get(line) ?? { removedBefore: [], addedBefore: [] };
    meetings.set(line, meeting);
    return meeting;
  }
  for (const { sign, text, newLine } of first.hunks.flatMap((hunk) => [...numberedLines(hunk)])) {
    if (sign === '-') at(newLine).removedBefore.push(text);
    else Object.assign(at(newLine), { text, addedByFirst: sign === '+' });
  }
  for (const { sign, text, oldLine } of second.hunks.flatMap((hunk) => [...numberedLines(hunk)])) {
    const meeting = at(oldLine);
    if (sign === '+') meeting.addedBefore.push(text);
    else if ((meeting.text ?? text) !== text) throw outOfOrder(second);
    else Object.assign(meeting, { text, removedBySecond: sign === '-' });
  }
  return [...meetings].sort(([a], [b]) => a - b);
}

function outOfOrder({ path }: FileChange): Error {
  return badDiff(path, 'two patches to this file do not follow one another', 'Give one diff of the whole change');
}
