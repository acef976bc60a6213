import type { Match, Search, Tree } from '../../change/change.js';
import { LONGEST_MATCH } from '../../change/limits.js';
import { searchByReading } from '../../change/tree-queries.js';
import { isKeyFile } from '../../plan/key-files.js';
import type { Redactor } from '../../text/redactor.js';
import { isProgram } from './file-roles.js';
import { maskText } from './secret-lines.js';
import { isGenerated, passwordShape } from './value-shapes.js';

/** Base64 that only the lines around it can show to be a key: a long run, or a short one alone on its line. */
const MAY_BE_KEY = /[A-Za-z\d+/]{32}|^\W*[A-Za-z\d+/]+={0,2}(?:\\[nr]|\W)*$/;
/** A string or a row that continues the line above, where its name may be. */
const CONTINUES = /^\s*(?:[bru@]?["'`(]|0x|\d+,|(?:default|value)\b)/;
/** Searches ask for the same files again and again. */
const MOST_KEPT = 200;

/** The same files with every secret masked. A key file is listed, but reads as missing. */
export function maskTree(tree: Tree, redactor: Redactor): Tree {
  const kept = new Map<string, Promise<string | undefined>>();
  /** The files in which a scan found nothing. Scanning one again would cost far more than reading it again. */
  const clean = new Set<string>();

  async function readMasked(path: string): Promise<string | undefined> {
    const plain = isKeyFile(path) ? undefined : await tree.read(path);
    if (plain === undefined || clean.has(path)) return plain;
    const masked = await maskText(plain, redactor, path);
    if (masked === plain) clean.add(path);
    return masked;
  }

  async function read(path: string): Promise<string | undefined> {
    if (kept.size >= MOST_KEPT) kept.clear();
    const reading = kept.get(path) ?? readMasked(path);
    kept.set(path, reading);
    const masked = await reading;
    // The redactor may have learnt more since.
    return masked && redactor.redact(masked);
  }

  /** Scanning every program with a hit would cost far more than the search. */
  async function mayHoldSecret(path: string, hits: Match[]): Promise<boolean> {
    const lines = hits.map(({ text }) => text).join('\n');
    if (!isProgram(path) || hits.some(({ text }) => dependsOnOtherLines(text))) return true;
    if (clean.has(path)) return redactor.redact(lines) !== lines;
    // The lines may be code, or stand inside a long string.
    return (await maskText(lines, redactor, path)) !== lines || (await maskText(lines, redactor)) !== lines;
  }

  async function search(query: Search): Promise<Match[]> {
    const hits = new Map<string, Match[]>();
    for (const match of await tree.search(query)) hits.set(match.path, [...(hits.get(match.path) ?? []), match]);
    const files = [...hits].map(async ([path, matches]) => {
      if (isKeyFile(path)) return [];
      if (!(await mayHoldSecret(path, matches))) return matches;
      // Searching again, not masking each hit: a hit alone would confirm a guess at the secret.
      return searchByReading({ list: () => Promise.resolve([path]), read }, query);
    });
    return (await Promise.all(files)).flat();
  }

  return { list: () => tree.list(), read, search };
}

function dependsOnOtherLines(line: string): boolean {
  if (line.length >= LONGEST_MATCH - 1 || MAY_BE_KEY.test(line) || CONTINUES.test(line)) return true;
  return line.split(/[\s"'`,;=:()]+/).some((word) => /\d/.test(word) && (passwordShape(word) ?? isGenerated(word)));
}
