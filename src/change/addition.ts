import type { FileChange, Tree } from './change.js';
import { replacement } from './hunks.js';

/** A renamed file restated as a new one. Text that the tree cannot give becomes `binary`, never an empty file. */
export async function asAddition(file: FileChange, head: Tree): Promise<FileChange> {
  const { path, kind, newMode } = file;
  const added: FileChange = { path, oldPath: path, status: 'added', kind, newMode, hunks: [] };
  if (kind !== 'text' && kind !== 'symlink') return added;
  const text = await head.read(path);
  return text === undefined ? { ...added, kind: 'binary' } : { ...added, hunks: replacement('', text) };
}
