import { readFile, realpath, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { realPathOf } from '../../change/real-path.js';
import { numberedLines, type Change, type FileChange } from '../../change/change.js';
import { decode } from '../../text/decode.js';

export interface AddedLine {
  /** In the head's version of the file. */
  line: number;
  text: string;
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
  private readonly added = new Map<string, Map<number, AddedLine>>();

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
  async addedLines(path: string): Promise<Map<number, AddedLine>> {
    const known = this.added.get(path);
    if (known) return known;
    const lines = (this.files.get(path)?.hunks ?? [])
      .flatMap((hunk) => [...numberedLines(hunk)])
      .filter(({ sign }) => sign === '+')
      .map(({ newLine, text }) => ({ line: newLine, text }));
    const moved = lines.length > 0 ? await this.checkoutLines(path) : undefined;
    // A checkout without the change's lines is not what the tool read.
    const shifted = moved !== undefined && lines.every(({ line }) => moved.has(line));
    const result = new Map(lines.map((each) => [(shifted ? moved.get(each.line) : undefined) ?? each.line, each]));
    this.added.set(path, result);
    return result;
  }

  /** CI checks out the head merged with its base, so tools count lines in a file that may differ from the head's. */
  private async checkoutLines(path: string): Promise<Map<number, number> | undefined> {
    const file = join(this.root, path);
    const real = await realpath(file).catch(() => undefined);
    const info = real === file ? await stat(file) : undefined;
    if (!info?.isFile() || info.size > LARGEST_FILE) return undefined;
    const [head, checkout] = [await this.change.head.read(path), decode(await readFile(file))];
    if (head === undefined || head === checkout) return undefined;

    const { diffArrays } = await import('diff');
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
