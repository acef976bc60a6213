import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { realPathOf } from '../../../change/real-path.js';
import type { FileChange, OpenChange } from '../../../change/change.js';
import { MOST_FILES } from '../../../change/limits.js';
import { ReviewError } from '../../../errors.js';
import { isWithin } from '../../../plan/rules/trusted-files.js';
import { didYouMean, plural } from '../../../text/phrases.js';
import { wholeFiles } from '../whole-files.js';

/** From the repository's top, for paths as they were typed in the folder `from`. */
async function locate(typed: string, from: string, top: string): Promise<string> {
  const file = resolve(await realPathOf(from), typed);
  return relative(await realPathOf(top), join(await realPathOf(dirname(file)), basename(file))).replaceAll(sep, '/');
}

/** The change's files under these paths, and the unchanged files there as if they were added whole. */
export async function filesUnder(
  typedPaths: string[],
  change: OpenChange,
  { from, top }: { from: string; top: string },
): Promise<{ changed: FileChange[]; unchanged: FileChange[] }> {
  const [inHead, onDisk] = await Promise.all([change.head.list(), change.trusted.list()]);
  const touched = new Set(change.files.flatMap((file) => [file.path, file.oldPath]));
  const known = [...new Set([...touched, ...inHead, ...onDisk])];

  const wanted = new Set<string>();
  for (const typed of typedPaths) {
    const path = await locate(typed, from, top);
    const found = known.filter((each) => path === '' || isWithin(each, path));
    if (found.length === 0) {
      const hint = didYouMean(path, known) || ' Check the path, and that git does not ignore it.';
      throw new ReviewError('input', `The repository has no file or folder "${typed}".${hint}`);
    }
    for (const each of found) wanted.add(each);
  }
  if (wanted.size > MOST_FILES) {
    throw new ReviewError('too-large', `Those paths hold over ${plural(MOST_FILES, 'file')}. Name smaller folders.`);
  }

  const committed = new Set(inHead);
  const others = [...wanted].filter((path) => !touched.has(path));
  const [fromHead, fromDisk] = await Promise.all([
    wholeFiles(
      others.filter((path) => committed.has(path)),
      change.head,
      top,
    ),
    wholeFiles(
      others.filter((path) => !committed.has(path)),
      change.trusted,
      top,
    ),
  ]);
  return {
    changed: change.files.filter((file) => wanted.has(file.path) || wanted.has(file.oldPath)),
    unchanged: [...fromHead, ...fromDisk],
  };
}
