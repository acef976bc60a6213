import { asAddition } from '../change/addition.js';
import type { Context, FileChange, OpenChange, Tree } from '../change/change.js';
import { findCheckout, openScratch } from '../change/checkout.js';
import { replacement } from '../change/hunks.js';
import { type LocalSource, openLocalChange, type WorkingTree } from '../change/local-change.js';
import { segmentsOf } from '../change/tree-queries.js';
import { ReviewError } from '../errors.js';

/** The part of a tree under `prefix`, which is empty or ends in a slash, as a tree of its own. */
function treeUnder(tree: Tree, prefix: string): Tree {
  const inside = (path: string): boolean => path.startsWith(prefix);
  return {
    read: (path) => (segmentsOf(path) ? tree.read(prefix + path) : Promise.resolve(undefined)),
    list: async () => (await tree.list()).filter(inside).map((path) => path.slice(prefix.length)),
    async search(search) {
      const matches = await tree.search({ ...search, under: prefix + (search.under ?? '') });
      return matches
        .filter(({ path }) => inside(path))
        .map((each) => ({ ...each, path: each.path.slice(prefix.length) }));
    },
  };
}

/** A file that moved into the folder is new there, and one that moved out is deleted. */
async function seenFrom(prefix: string, file: FileChange, { base, head }: OpenChange): Promise<FileChange | undefined> {
  const { path, oldPath, kind, oldMode } = file;
  if (path.startsWith(prefix)) return oldPath.startsWith(prefix) ? file : asAddition(file, head);
  if (!oldPath.startsWith(prefix)) return undefined;
  const hunks = replacement((await base.read(oldPath)) ?? '', '');
  return { path: oldPath, oldPath, status: 'deleted', kind, oldMode, hunks };
}

/** A local change as it shows inside the folder `source.root`, with paths that start there. */
export async function openChangeInside(source: LocalSource, context: Context): Promise<OpenChange> {
  const { prefix } = await findCheckout(source.root, context);
  const change = await openLocalChange(source, context);
  try {
    if (change.tooLarge) throw new ReviewError('too-large', change.tooLarge);
    const files: FileChange[] = [];
    for (const file of change.files) {
      const seen = await seenFrom(prefix, file, change);
      if (seen)
        files.push({ ...seen, path: seen.path.slice(prefix.length), oldPath: seen.oldPath.slice(prefix.length) });
    }
    const [base, head] = [treeUnder(change.base, prefix), treeUnder(change.head, prefix)];
    return { ...change, files, base, head, trusted: treeUnder(change.trusted, prefix) };
  } catch (error) {
    await change.close();
    throw error;
  }
}

/** The files under `root` as they were last committed. */
export async function openLastCommit(root: string, context: Context): Promise<WorkingTree> {
  const checkout = await findCheckout(root, context);
  const commit = await checkout.git.text(['rev-parse', '--verify', '--quiet', 'HEAD'], { accept: [1] });
  return openScratch(checkout, context, async (scratch) => ({
    ...treeUnder(commit ? await scratch.treeOf(commit) : scratch.emptyTree(), checkout.prefix),
    close: () => scratch.close(),
  }));
}
