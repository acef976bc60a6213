import { type FileChange, type Hunk, numberedLines } from './change.js';

/** One file's change as unified text. */
export function formatDiff(file: FileChange): string {
  const [before, after] = [quoted(`a/${file.oldPath}`), quoted(`b/${file.path}`)];
  const from = file.status === 'added' ? '/dev/null' : before;
  const to = file.status === 'deleted' ? '/dev/null' : after;
  const lines = [`diff --git ${before} ${after}`, ...modeLines(file)];
  if (file.status === 'renamed') lines.push(`rename from ${quoted(file.oldPath)}`, `rename to ${quoted(file.path)}`);
  if (file.kind === 'binary' || file.kind === 'media') lines.push(`Binary files ${from} and ${to} differ`);
  if (file.hunks.length > 0) lines.push(`--- ${from}`, `+++ ${to}`);
  return [...lines, ...file.hunks.flatMap((hunk) => [hunkHeader(hunk), ...hunk.lines]), ''].join('\n');
}

function modeLines({ status, oldMode, newMode }: FileChange): string[] {
  if (status === 'added') return [`new file mode ${newMode ?? '100644'}`];
  if (status === 'deleted') return [`deleted file mode ${oldMode ?? '100644'}`];
  return oldMode && newMode && oldMode !== newMode ? [`old mode ${oldMode}`, `new mode ${newMode}`] : [];
}

function hunkHeader(hunk: Hunk): string {
  let [oldCount, newCount] = [0, 0];
  for (const { sign } of numberedLines(hunk)) {
    if (sign !== '+') oldCount++;
    if (sign !== '-') newCount++;
  }
  const ranges = `-${range(hunk.oldStart, oldCount)} +${range(hunk.newStart, newCount)}`;
  return `@@ ${ranges} @@${hunk.note ? ` ${hunk.note}` : ''}`;
}

/** An empty range names the line before it. */
function range(start: number, count: number): string {
  return `${count === 0 ? start - 1 : start},${count}`;
}

function quoted(path: string): string {
  const escaped = JSON.stringify(path);
  return escaped === `"${path}"` ? path : escaped;
}
