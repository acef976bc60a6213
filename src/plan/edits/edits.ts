import { type Comparison, type FileChange, numberedLines, type Tree } from '../../change/change.js';
import { isLockFile } from '../../change/file-kinds.js';
import { isKeyFile } from '../key-files.js';
import { type Piece, piecesOf } from '../pieces.js';
import { hasDataName } from '../reading/data-formats.js';
import { isProse } from '../risk.js';
import { type ScopedLine, scopedLinesIn } from '../scopes.js';
import { editOf, type FileEdit } from './file-edit.js';
import { type Input, INPUTS, inputsOf, type Lines, meaningsOf } from './inputs.js';

/** A function or other scope that a verification rested on. Without `scope`, it is the whole file. */
export interface CodeScope {
  file: string;
  scope?: string;
  /** The names that the evidence uses. */
  names?: string[];
}

type Mask = (comparison: Comparison) => Promise<FileChange[]>;

const MOST_HUNKS_SHOWN = 50;
const PIECE_CHARACTERS = 10_000;

async function readCode(tree: Tree, path: string): Promise<ScopedLine[] | undefined> {
  return isProse(path) || isLockFile(path) || hasDataName(path) ? undefined : scopedLinesIn(tree, path);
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
  private masked: Promise<FileChange[]> | undefined;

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

  get files(): readonly FileChange[] {
    return this.comparison.files;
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

  affectScope({ file, scope, names = [] }: CodeScope): boolean {
    if ([INPUTS.file(file), ...meaningsOf(names, file)].some((input) => this.inputs.has(input))) return true;
    return scope === undefined ? this.byPath.has(file) : this.inputs.has(INPUTS.scope(file, scope));
  }

  /** The edited files: those in `first`, those that affect the lines, those in `then`, and the rest. */
  async pathsFor(lines: Lines, { first, then }: Record<'first' | 'then', string[]>): Promise<string[]> {
    const inputs = [...(await this.inputsOf(lines))];
    const affecting = [...this.byPath].filter(([, edit]) => inputs.some((input) => edit.inputs.has(input)));
    const rest = [...then, ...this.byPath.keys()].filter((path) => !isLockFile(path));
    return [...new Set([...first, ...affecting.map(([path]) => path), ...rest])].filter((path) =>
      this.byPath.has(path),
    );
  }

  /** The edits to these files, with secrets masked. */
  async piecesOf(paths: readonly string[]): Promise<Piece[]> {
    // All of it is masked, since only another file may show that a value is a secret.
    const masked = await (this.masked ??= this.mask(this.comparison));
    return paths
      .flatMap((wanted) => masked.find(({ path }) => path === wanted) ?? [])
      .filter(({ path, oldPath }) => !isKeyFile(path) && !isKeyFile(oldPath))
      .flatMap((file) => piecesOf({ ...file, hunks: file.hunks.slice(0, MOST_HUNKS_SHOWN) }, PIECE_CHARACTERS));
  }

  private async inputsOf(lines: Lines): Promise<Set<Input>> {
    return inputsOf(lines, (await readCode(this.comparison.head, lines.file.path)) ?? []);
  }
}
