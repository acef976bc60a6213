import { posix } from 'node:path';
import { type Match, numberedLines, type Tree } from '../change/change.js';
import { clip } from '../text/phrases.js';
import { type Chunk, pathsOf, sizeOf } from './chunks.js';
import { codeNamesIn, enclosingDefinition, extentOfDefinition, isComment, nameDefinedBy, wordsIn } from './names.js';
import { hasDataName } from './reading/data-formats.js';
import { isNotebook } from './reading/notebook.js';
import { isProse, isTest } from './risk.js';

interface Excerpt {
  path: string;
  from: number;
  /** Absent for a definition, which is shown to its own end. */
  to?: number;
}

const MOST_NAMES = 12;
/** A name with more matches than this says nothing about any one of them. */
const COMMON_NAME = 40;
/** Each chunk searches the widest folder around it that fits its share, so that searching stays linear in the change. */
const FILES_SEARCHED = { inAll: 30_000, least: 100, most: 4_000 };
const MOST_FILES_KEPT = 100;
/** Characters of a chunk's context that may come from data, such as the scene that names a function. */
const DATA_ROOM = 300;

function budgetFor(chunk: Chunk): number {
  return Math.min(6_000, 3_000 + sizeOf(chunk) / 4);
}

/** How many leading folders two paths share. */
export function nearness(a: string, b: string): number {
  const [left, right] = [a.split('/'), b.split('/')];
  const differing = left.findIndex((name, index) => name !== right[index]);
  return differing < 0 ? left.length : differing;
}

/** Picks the code outside a chunk that bears on it most, for any language: no parser, only names. */
export class ContextFinder {
  private readonly lines = new Map<string, Promise<string[]>>();
  private folderSizes: Promise<Map<string, number>> | undefined;

  private readonly searchShare: number;

  constructor(
    private readonly head: Tree,
    chunkCount: number,
  ) {
    const { inAll, least, most } = FILES_SEARCHED;
    this.searchShare = Math.min(most, Math.max(least, inAll / chunkCount));
  }

  async contextFor(chunk: Chunk): Promise<string> {
    // Of data, only a name that is gone can bear on other code.
    const code = chunk.filter(({ file, isData }) => !isProse(file.path) && (!isData || file.status === 'deleted'));
    const source = code.filter(({ file }) => !isTest(file.path));
    const { touched, used, surroundings } = await this.survey(source.length > 0 ? source : code);
    const names = [...new Set([...touched.slice(0, MOST_NAMES / 2), ...used])].slice(0, MOST_NAMES);
    const matches = await this.search(names, code);
    const related = names.map((name) => excerptsFor(name, touched.includes(name), matches));
    // Each name's best excerpt comes before any name's second best.
    const ranked = [0, 1, 2].flatMap((rank) => [
      ...related.flatMap((excerpts) => excerpts[rank] ?? []),
      ...(rank === 0 ? surroundings : []),
    ]);
    return this.render(ranked, chunk);
  }

  private linesOf(path: string): Promise<string[]> {
    const lines = this.lines.get(path) ?? this.head.read(path).then((text) => text?.split(/\r?\n/) ?? []);
    if (this.lines.size > MOST_FILES_KEPT) this.lines.clear();
    this.lines.set(path, lines);
    return lines;
  }

  /** The definitions that the chunk alters, the names that its changed lines use, and the code around its hunks. */
  private async survey(chunk: Chunk): Promise<{ touched: string[]; used: string[]; surroundings: Excerpt[] }> {
    const touched = new Set<string>();
    const introduced = new Set<string>();
    const uses = new Map<string, number>();
    const surroundings: Excerpt[] = [];
    for (const { file, hunk } of chunk) {
      const all = [...numberedLines(hunk)];
      const changed = all.filter(({ sign, text }) => sign !== ' ' && !isComment(text));
      for (const { sign, text } of changed) {
        const defined = nameDefinedBy(text);
        if (defined) (sign === '-' ? touched : introduced).add(defined);
        for (const name of codeNamesIn(text.slice(0, 400))) uses.set(name, (uses.get(name) ?? 0) + 1);
      }
      if (file.status === 'renamed' || file.status === 'deleted') touched.add(moduleName(file.oldPath));
      if (!changed[0] || file.status === 'added' || file.status === 'deleted') continue;
      const lines = await this.linesOf(file.path);
      const start = enclosingDefinition(lines, changed[0].newLine - 1) ?? -1;
      const enclosing = nameDefinedBy(lines[start] ?? '');
      if (enclosing) touched.add(enclosing);
      const end = all.at(-1)?.newLine ?? hunk.newStart;
      if (start >= 0) surroundings.push({ path: file.path, from: start + 1, to: start + 1 });
      surroundings.push({ path: file.path, from: Math.max(hunk.newStart - 12, start + 1), to: end + 6 });
    }
    const used = [...uses].sort(([a, left], [b, right]) => right * b.length - left * a.length).map(([name]) => name);
    return { touched: [...new Set([...touched, ...introduced])], used, surroundings };
  }

  /** Matches in code, the nearest first and tests last. */
  private async search(names: string[], chunk: Chunk): Promise<Match[]> {
    const paths = pathsOf(chunk);
    const [first] = paths;
    if (first === undefined || names.length === 0) return [];
    const under = await this.searchFolder(first);
    const matches = await this.head.search({ terms: names, wholeWords: true, under, mostPerFile: 12 });
    const kinds = new Set(paths.map((path) => posix.extname(path)));
    const rank = (path: string): number =>
      nearness(path, first) + (kinds.has(posix.extname(path)) ? 10 : 0) - (isTest(path) ? 100 : 0);
    // An import tells nothing, unless the file that it names is gone.
    const gone = chunk.filter(({ file }) => file.oldPath !== file.path || file.status === 'deleted');
    const tells = (text: string): boolean =>
      !/^\s*(import|use|from)\s/.test(text) || gone.some(({ file }) => text.includes(moduleName(file.oldPath)));
    return matches
      .filter(({ path, text }) => !isProse(path) && !isComment(text) && tells(text))
      .map((match) => ({ match, rank: rank(match.path) }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ match }) => match);
  }

  private async searchFolder(path: string): Promise<string | undefined> {
    const sizes = await (this.folderSizes ??= this.head.list().then(countByFolder));
    const fits = (folder: string, most: number): boolean => (sizes.get(folder) ?? 0) <= most;
    const own = fits(posix.dirname(path), FILES_SEARCHED.most) ? posix.dirname(path) : path;
    const widest = foldersOf(path).findLast((folder) => fits(folder, this.searchShare)) ?? own;
    return widest === '.' ? undefined : widest;
  }

  /** Takes excerpts in order while they fit, without any line that the chunk or an earlier excerpt shows. */
  private async render(excerpts: Excerpt[], chunk: Chunk): Promise<string> {
    const shown = new Set(
      chunk.flatMap(({ file, hunk }) => [...numberedLines(hunk)].map(({ newLine }) => `${newLine} ${file.path}`)),
    );
    const taken = new Map<string, Map<number, string>>();
    let [room, dataRoom] = [budgetFor(chunk), DATA_ROOM];
    for (const { path, from, to } of excerpts) {
      if (room < 200) break;
      const lines = await this.linesOf(path);
      const [first, last] = to === undefined ? extentOfDefinition(lines, from - 1) : [Math.max(0, from - 1), to - 1];
      const fresh = lines
        .slice(first, last + 1)
        .map((text, index): [number, string] => [first + index + 1, clip(text, 200)])
        .filter(([line, text]) => text.trim() !== '' && !shown.has(`${line} ${path}`));
      const size = fresh.reduce((sum, [, text]) => sum + text.length + 6, path.length);
      const isData = hasDataName(path) || isNotebook(path);
      if (fresh.length === 0 || size > room || (isData && size > dataRoom)) continue;
      if (isData) dataRoom -= size;
      room -= size;
      for (const [line] of fresh) shown.add(`${line} ${path}`);
      taken.set(path, new Map([...(taken.get(path) ?? []), ...fresh]));
    }
    return [...taken]
      .flatMap(([path, lines]) => [
        `### ${path}`,
        ...[...lines].sort(([a], [b]) => a - b).map(([line, text]) => `${line}  ${text}`),
      ])
      .join('\n');
  }
}

/** For a name that the chunk alters, its twins and callers. For one that it only uses, its definition. */
function excerptsFor(name: string, touched: boolean, matches: Match[]): Excerpt[] {
  const mentions = matches.filter(
    ({ text }) => text.includes(name) && (/\W/.test(name) || wordsIn(text).includes(name)),
  );
  const definitions = mentions.filter(({ text }) => nameDefinedBy(text) === name);
  // How other code calls a library says little about this change.
  if (!touched && definitions.length === 0) return [];
  const others = mentions.length > COMMON_NAME ? [] : mentions.filter((match) => !definitions.includes(match));
  const defined = definitions.length > 6 ? [] : definitions.map(({ path, line }) => ({ path, from: line }));
  const called = others.map(({ path, line }) =>
    hasDataName(path) ? { path, from: line, to: line } : { path, from: line - 2, to: line + 3 },
  );
  const excerpts = touched ? [...called.slice(0, 1), ...defined, ...called.slice(1)] : [...defined, ...called];
  return excerpts.filter(({ path }, index) => excerpts.findIndex((other) => other.path === path) === index);
}

function moduleName(path: string): string {
  return posix.parse(path).name;
}

/** From the file's own folder up to the root, which is ".". */
function foldersOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' || folder === '/' ? ['.'] : [folder, ...foldersOf(folder)];
}

function countByFolder(paths: string[]): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const path of paths) for (const folder of foldersOf(path)) sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
  return sizes;
}
