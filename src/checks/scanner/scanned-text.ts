import { isProgram } from './file-roles.js';

const OPENER = /"""|'''|["'`]|\/[/*]|(?<!\S)(?:#|--) |<<[-~<]?["']?([A-Z]{2,20})\b/g;
const LINE_END = /\n/g;
const CLOSERS: Record<string, RegExp> = {
  '"': /\\.|["\n]/g,
  "'": /\\.|['\n]/g,
  '`': /\\.|`/g,
  '"""': /"""/g,
  "'''": /'''/g,
  '/*': /\*\//g,
};

/** A text with what is known of its places. Each answer costs the same however long the text or the line is. */
export class ScannedText {
  private literalEdges?: number[];
  private readonly matches = new Map<RegExp, number[]>();
  private readonly program: boolean;

  /** `path` is empty for a text that is no file, such as a description or a test's output. */
  constructor(
    readonly text: string,
    readonly path: string,
  ) {
    this.program = isProgram(path);
  }

  /** Whether this place is in a program, and outside its strings and comments. */
  isCode(at: number): boolean {
    if (!this.program) return false;
    this.literalEdges ??= literalEdges(this.text);
    return countBelow(this.literalEdges, at + 1) % 2 === 0;
  }

  /** Whether a match of the global pattern starts in this range. */
  holds(pattern: RegExp, from: number, to: number): boolean {
    const starts = this.matches.get(pattern) ?? Array.from(this.text.matchAll(pattern), ({ index }) => index);
    this.matches.set(pattern, starts);
    return countBelow(starts, to) > countBelow(starts, from);
  }

  /** Up to `most` characters of the line that come before this place. */
  before(at: number, most: number): string {
    const text = this.text.slice(Math.max(0, at - most), at);
    return text.slice(text.lastIndexOf('\n') + 1);
  }

  after(at: number, most: number): string {
    return this.text.slice(at, at + most).split('\n', 1)[0] ?? '';
  }
}

/** Where each string or comment starts and ends, by the marks that most languages share. */
function literalEdges(text: string): number[] {
  const edges: number[] = [];
  const opener = new RegExp(OPENER);
  for (let open = opener.exec(text); open; open = opener.exec(text)) {
    const closer = open[1] ? new RegExp(`\\n[ \\t]{0,40}${open[1]}\\b`, 'g') : (CLOSERS[open[0]] ?? LINE_END);
    closer.lastIndex = opener.lastIndex;
    let close = closer.exec(text);
    while (close?.[0].startsWith('\\')) close = closer.exec(text);
    edges.push(opener.lastIndex, close?.index ?? text.length);
    opener.lastIndex = close ? closer.lastIndex : text.length;
  }
  return edges;
}

export function countBelow(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
