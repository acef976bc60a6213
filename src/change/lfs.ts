import type { FileChange, Tree } from './change.js';

/** A line of a pointer. The id may have been masked. */
const POINTER_LINE = /^(?:version https:\/\/\S+|oid \S+|size \d+|ext-\d+-\w+ \S+)?\s*$/;

/** Whether the file's latest version is a Git LFS pointer, which stands for content that git does not hold. */
export async function isPointer({ path, kind, status, hunks }: FileChange, head: Tree): Promise<boolean> {
  if (kind !== 'text') return false;
  // A pointer that only moves has no hunk.
  if (hunks.length === 0) return status === 'renamed' && isPointerText((await head.read(path)) ?? '');
  const [{ lines } = { lines: [] }, ...more] = hunks;
  const latest = lines.filter((line) => status === 'deleted' || !line.startsWith('-'));
  return more.length === 0 && latest.length < 20 && isPointerText(latest.map((line) => line.slice(1)).join('\n'));
}

/** Whether the change points a git-annex file, which is a line or a symlink, at content that git does not hold. */
export function isAnnexed({ hunks }: FileChange): boolean {
  const lines = hunks[0]?.lines ?? [];
  return lines.length <= 2 && lines.some((line) => /^\+(?:(?:\.\.\/)*\.git)?\/annex\/objects\//.test(line));
}

export function isPointerText(text: string): boolean {
  return text.length < 1024 && /^oid /m.test(text) && text.split('\n').every((line) => POINTER_LINE.test(line));
}
