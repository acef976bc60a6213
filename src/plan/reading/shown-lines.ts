import type { Hunk, NumberedLine } from '../../change/change.js';

/** Stands for what is left out of a line. */
export const GAP = ' … ';

/**
 * Hunks for some of a file's lines. A new one starts at each gap, so that every line keeps its real number, and at each
 * change of note. One that would hold only unchanged lines is dropped.
 */
export function hunksOf(lines: readonly (NumberedLine & { note?: string })[]): Hunk[] {
  const hunks: Hunk[] = [];
  let [nextOld, nextNew] = [0, 0];
  for (const { sign, text, oldLine, newLine, note } of lines) {
    const follows = (sign === '+' || oldLine === nextOld) && (sign === '-' || newLine === nextNew);
    if (!follows || note !== hunks.at(-1)?.note) {
      hunks.push({ oldStart: oldLine, newStart: newLine, lines: [], ...(note && { note }) });
      [nextOld, nextNew] = [oldLine, newLine];
    }
    hunks.at(-1)?.lines.push(sign + text);
    if (sign !== '+') nextOld++;
    if (sign !== '-') nextNew++;
  }
  return hunks.filter((hunk) => hunk.lines.some((line) => !line.startsWith(' ')));
}

/** Tells the model, after the last hunk, how the file is shown. */
export function withNote(hunks: readonly Hunk[], note: string): Hunk[] {
  const last = hunks.at(-1) ?? { oldStart: 1, newStart: 1, lines: [] };
  return [...hunks.slice(0, -1), { ...last, note: last.note ? `${last.note} ${note}` : note }];
}
