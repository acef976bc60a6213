import { readFile, realpath, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { diffArrays } from 'diff';
import { realPathOf } from '../../change/real-path.js';
import { numberedLines, type Change, type FileChange, type NumberedLine } from '../../change/change.js';
import type { CheckClaim } from '../../findings/finding.js';
import { decode } from '../../text/decode.js';

/** A line of the head's version of a file, or with no `line` the whole file. */
export type Place = Pick<CheckClaim, 'file' | 'quote' | 'line'>;

/** Both are keyed by line number in the checkout, which is how tools count. */
interface Edits {
  added: Map<number, Required<Place>>;
  /** The lines that follow removed ones, where nothing took their place. */
  afterRemoval: Map<number, Required<Place>>;
}

const ABSOLUTE = /^([a-z]:)?\//i;
const INSTALLED = /\/(node_modules|site-packages|dist-packages)\//;
const LARGEST_FILE = 5_000_000;

function slashed(path: string): string {
  return posix.normalize(path.replaceAll('\\', '/'));
}

/** Translates the paths and line numbers of another tool's report into those of the change. */
export class ChangedCode {
  private readonly files: Map<string, FileChange>;
  private readonly paths: Set<string>;
  private readonly byName = new Map<string, string[]>();
  private readonly edits = new Map<string, Edits>();

  static async of(change: Change, root: string): Promise<ChangedCode> {
    return new ChangedCode(change, await realPathOf(root), await change.head.list());
  }

  private constructor(
    private readonly change: Change,
    private readonly root: string,
    listed: string[],
  ) {
    this.files = new Map(change.files.filter((file) => file.status !== 'deleted').map((file) => [file.path, file]));
    this.paths = new Set([...listed, ...this.files.keys()]);
    for (const path of this.paths) {
      const namesakes = this.byName.get(posix.basename(path));
      if (namesakes) namesakes.push(path);
      else this.byName.set(posix.basename(path), [path]);
    }
  }

  has(path: string): boolean {
    return this.files.has(path);
  }

  isNew(path: string): boolean {
    return this.files.get(path)?.status === 'added';
  }

  changedPaths(): string[] {
    return [...this.files.keys()];
  }

  /** The repository's files that `reported` can mean. A relative path is tried under each of `bases` first. */
  locate(reported: string, bases: readonly string[] = []): string[] {
    const path = slashed(reported);
    const candidates = ABSOLUTE.test(path) ? [path] : [...bases.map((base) => slashed(`${base}/${path}`)), path];
    for (const candidate of candidates) {
      const found = this.find(candidate);
      if (found) return [found];
    }
    if (ABSOLUTE.test(path)) return [];
    // The tool ran in a subfolder that the report does not name.
    return (this.byName.get(posix.basename(path)) ?? []).filter((each) => each.endsWith(`/${path}`));
  }

  private find(path: string): string | undefined {
    const prefix = `${slashed(this.root)}/`;
    const inside = path.startsWith(prefix) ? path.slice(prefix.length) : path;
    if (this.paths.has(inside)) return inside;
    if (!ABSOLUTE.test(inside) || INSTALLED.test(inside)) return undefined;
    // Written in a container or another job, where the checkout was elsewhere: take the longest tail that we have.
    const parts = inside.split('/');
    return parts.map((_, at) => parts.slice(at).join('/')).find((tail) => this.paths.has(tail));
  }

  /** The lines that the change adds to a file, in order, keyed by their number in the checkout. */
  async addedLines(path: string): Promise<Edits['added']> {
    return (await this.editsOf(path)).added;
  }

  /** The first line that the change adds to a range of the checkout, or else the place where it removes one. */
  async changedWithin(path: string, first: number, last: number): Promise<Place | undefined> {
    const { added, afterRemoval } = await this.editsOf(path);
    if (last <= first) return added.get(first);
    for (const [line, place] of added) if (line >= first && line <= last) return place;
    for (const [line, place] of afterRemoval) if (line > first && line <= last) return place;
    return undefined;
  }

  /** A file before and after the change. Where the whole is not to be had, only the lines of its hunks are filled in. */
  async linesOf(path: string): Promise<{ before: string[]; after: string[] }> {
    const file = this.files.get(path);
    const after = await this.change.head.read(path);
    const before = !file ? after : file.status === 'added' ? '' : await this.change.base.read(file.oldPath);
    if (before !== undefined && after !== undefined) return { before: before.split('\n'), after: after.split('\n') };
    const shown: Record<'before' | 'after', (string | undefined)[]> = { before: [], after: [] };
    for (const { sign, text, oldLine, newLine } of this.diffOf(path)) {
      if (sign !== '+') shown.before[oldLine - 1] = text;
      if (sign !== '-') shown.after[newLine - 1] = text;
    }
    return {
      before: Array.from(shown.before, (line = '') => line),
      after: Array.from(shown.after, (line = '') => line),
    };
  }

  private diffOf(path: string): NumberedLine[] {
    return (this.files.get(path)?.hunks ?? []).flatMap((hunk) => [...numberedLines(hunk)]);
  }

  private async editsOf(path: string): Promise<Edits> {
    const known = this.edits.get(path);
    if (known) return known;
    const diff = this.diffOf(path);
    const added = diff.filter(({ sign }) => sign === '+');
    const afterRemoval = diff.filter(({ sign }, at) => sign === ' ' && diff[at - 1]?.sign === '-');
    const moved = diff.length > 0 ? await this.checkoutLines(path) : undefined;
    // A checkout without the change's lines is not what the tool read.
    const shifts = added.every(({ newLine }) => moved?.has(newLine)) ? moved : undefined;
    const keyed = (lines: NumberedLine[]): Edits['added'] =>
      new Map(lines.map(({ newLine: line, text }) => [shifts?.get(line) ?? line, { file: path, line, quote: text }]));
    const edits = { added: keyed(added), afterRemoval: keyed(afterRemoval) };
    this.edits.set(path, edits);
    return edits;
  }

  /** CI checks out the head merged with its base, so tools count lines in a file that may differ from the head's. */
  private async checkoutLines(path: string): Promise<Map<number, number> | undefined> {
    const file = join(this.root, path);
    const real = await realpath(file).catch(() => undefined);
    const info = real === file ? await stat(file) : undefined;
    if (!info?.isFile() || info.size > LARGEST_FILE) return undefined;
    const [head, checkout] = [await this.change.head.read(path), decode(await readFile(file))];
    if (head === undefined || head === checkout) return undefined;

    const moved = new Map<number, number>();
    let [from, to] = [1, 1];
    for (const part of diffArrays(head.split(/\r?\n/), checkout.split(/\r?\n/), { maxEditLength: 5000 }) ?? []) {
      if (!part.added && !part.removed) for (let at = 0; at < part.count; at++) moved.set(from + at, to + at);
      if (!part.added) from += part.count;
      if (!part.removed) to += part.count;
    }
    return moved;
  }
}
