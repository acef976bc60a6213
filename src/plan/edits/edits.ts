import { type Comparison, type FileChange, numberedLines, type Tree } from '../../change/change.js';
import { isLockFile } from '../../change/file-kinds.js';
import { isKeyFile } from '../key-files.js';
import { type Piece, piecesOf } from '../pieces.js';
import { isProse } from '../risk.js';
import { type ScopedLine, scopedLinesOf } from '../scopes.js';
import { editOf, type FileEdit } from './file-edit.js';
import { type Input, INPUTS, inputsOf, type Lines } from './inputs.js';

/** A function or other scope that a verification rested on. Without `scope`, it is the whole file. */
export interface CodeScope {
  file: string;
  scope?: string;
}

type Mask = (comparison: Comparison) => Promise<FileChange[]>;

const MOST_HUNKS_SHOWN = 50;
const PIECE_CHARACTERS = 10_000;

async function readCode(tree: Tree, path: string): Promise<ScopedLine[] | undefined> {
  const content = isProse(path) || isLockFile(path) ? undefined : await tree.read(path);
  return content === undefined ? undefined : scopedLinesOf(path, content);
}

/** A removal lies between two lines, and may belong to either one's function. */
function changedLinesOf({ file, hunk }: Piece): Lines {
  const changed = [...numberedLines(hunk)].filter(({ sign }) => sign !== ' ');
  const removed = changed.filter(({ sign }) => sign === '-');
  const added = new Set(changed.filter(({ sign }) => sign === '+').map(({ newLine }) => newLine));
  const gaps = removed.flatMap(({ newLine }) => (added.has(newLine) ? [] : [newLine - 1, newLine]));
  return { file, numbers: [...added, ...new Set(gaps)], removed: removed.map(({ text }) => text) };
}

/**
 * What differs between an earlier commit and the head, whether a push or the base brought it. It reads the code
 * unmasked, so only `piecesOf` gives text that may be shown.
 */
export class Edits {
  private readonly inputs = new Set<Input>();
  private lastRead: { path: string; lines: Promise<ScopedLine[] | undefined> } | undefined;

  private constructor(
    private readonly comparison: Comparison,
    private readonly byPath: ReadonlyMap<string, FileEdit>,
    private readonly mask: Mask,
  ) {
    for (const edit of byPath.values()) for (const input of edit.inputs) this.inputs.add(input);
  }

  static async of(comparison: Comparison, mask: Mask): Promise<Edits> {
    const byPath = new Map<string, FileEdit>();
    for (const file of comparison.files) {
      const [before, after] = await Promise.all([
        file.status === 'added' ? [] : readCode(comparison.base, file.oldPath),
        file.status === 'deleted' ? [] : readCode(comparison.head, file.path),
      ]);
      byPath.set(file.path, editOf(file, before, after));
    }
    return new Edits(comparison, byPath, mask);
  }

  get changesCode(): boolean {
    return this.inputs.size > 0;
  }

  in(path: string): FileEdit | undefined {
    return this.byPath.get(path);
  }

  /** Whether a model that read the piece again could say something else of it. */
  async affectPiece(piece: Piece): Promise<boolean> {
    return !piece.isData && (await this.affectLines(changedLinesOf(piece)));
  }

  async affectLines(lines: Lines): Promise<boolean> {
    if (!this.changesCode || isProse(lines.file.path)) return false;
    return [...(await this.inputsOf(lines))].some((input) => this.inputs.has(input));
  }

  affectScope({ file, scope }: CodeScope): boolean {
    if (this.inputs.has(INPUTS.file(file))) return true;
    return scope === undefined ? this.byPath.has(file) : this.inputs.has(INPUTS.scope(file, scope));
  }

  /** The edited files: those in `first`, those that affect the lines, those in `then`, and the rest. */
  async pathsFor(lines: Lines, { first, then }: Record<'first' | 'then', string[]>): Promise<string[]> {
    const inputs = [...(await this.inputsOf(lines))];
    const affecting = [...this.byPath].filter(([, edit]) => inputs.some((input) => edit.inputs.has(input)));
    const paths = new Set([...first, ...affecting.map(([path]) => path), ...then, ...this.byPath.keys()]);
    return [...paths].filter((path) => this.byPath.has(path));
  }

  /** The edits to these files, with secrets masked. */
  async piecesOf(paths: readonly string[]): Promise<Piece[]> {
    const files = paths
      .flatMap((path) => this.byPath.get(path)?.file ?? [])
      .filter(({ path, oldPath }) => !isKeyFile(path) && !isKeyFile(oldPath) && !isLockFile(path))
      .map((file) => ({ ...file, hunks: file.hunks.slice(0, MOST_HUNKS_SHOWN) }));
    return (await this.mask({ ...this.comparison, files })).flatMap((file) => piecesOf(file, PIECE_CHARACTERS));
  }

  private async inputsOf(lines: Lines): Promise<Set<Input>> {
    const { path } = lines.file;
    // Pieces come file by file.
    if (this.lastRead?.path !== path) this.lastRead = { path, lines: readCode(this.comparison.head, path) };
    return inputsOf(lines, (await this.lastRead.lines) ?? []);
  }
}
