import type { Match, Tree } from '../../change/change.js';
import { searchByReading } from '../../change/tree-queries.js';
import { isKeyFile } from '../../plan/key-files.js';
import type { Redactor } from '../../text/redactor.js';
import { maskText } from './secret-lines.js';

/** The same files with every secret masked. A key file is listed, but reads as missing. */
export function maskTree(tree: Tree, redactor: Redactor): Tree {
  async function readBoth(path: string): Promise<{ plain: string; masked: string } | undefined> {
    const plain = isKeyFile(path) ? undefined : await tree.read(path);
    return plain === undefined ? undefined : { plain, masked: await maskText(plain, redactor) };
  }

  return {
    list: () => tree.list(),
    read: async (path) => (await readBoth(path))?.masked,
    async search(search) {
      const hits = new Map<string, Match[]>();
      for (const match of await tree.search(search)) hits.set(match.path, [...(hits.get(match.path) ?? []), match]);
      const files = [...hits].map(async ([path, matches]) => {
        const text = await readBoth(path);
        if (!text) return [];
        if (text.masked === text.plain) return matches;
        // Searching again, not masking each hit: a hit alone would confirm a guess at the secret.
        return searchByReading(
          { list: () => Promise.resolve([path]), read: () => Promise.resolve(text.masked) },
          search,
        );
      });
      return (await Promise.all(files)).flat();
    },
  };
}
