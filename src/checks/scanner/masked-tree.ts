import type { Match, Search, Tree } from '../../change/change.js';
import { isKeyFile } from '../../plan/key-files.js';
import { clip } from '../../text/phrases.js';
import type { Redactor } from '../../text/redactor.js';
import { maskText } from './secret-lines.js';

const LONGEST_MATCH = 500;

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
        // Searching again, not masking each hit: a hit alone would confirm a guess at the secret.
        return text.masked === text.plain ? matches : searchText(path, text.masked, search);
      });
      return (await Promise.all(files)).flat();
    },
  };
}

function searchText(path: string, text: string, { terms, wholeWords, mostPerFile }: Search): Match[] {
  const anyTerm = terms.map((term) => term.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
  const pattern = new RegExp(wholeWords ? `(?<!\\w)(?:${anyTerm})(?!\\w)` : anyTerm);
  return text
    .split(/\r?\n/)
    .flatMap((line, index) => (pattern.test(line) ? [{ path, line: index + 1, text: clip(line, LONGEST_MATCH) }] : []))
    .slice(0, mostPerFile);
}
