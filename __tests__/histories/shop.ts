// The code under review, as data, so that the truth about a change is known without git or the product.

/** Lines by slot. A slot such as `cart:6` is one line of one file in the first commit. */
export type Edits = Record<string, string[]>;

export interface Version {
  edits: Edits;
  /** The files that were renamed. */
  paths: Record<string, string>;
}

export interface Commit extends Version {
  id: string;
  /** The commit of `main` that it builds on. */
  trunk: { id: string; edits: Edits };
}

/** What a run is asked about. `main` is ahead of `release`, so a retarget changes the diff and not the head. */
export interface View {
  head: Commit;
  baseRef: 'main' | 'release';
}

export interface Row {
  slot: string;
  path: string;
  line: number;
  text: string;
}

export interface Fault extends Row {
  name: string;
  severity: string;
}

export const FILES = ['cart', 'tax', 'stock'];
/** A file that no commit touches. */
export const UNTOUCHED = { file: 'src/money.ts', quote: 'export const CENTS = 100;' };
const LENGTH = 36;

const slotsAt = (...lines: number[]) => FILES.flatMap((file) => lines.map((line) => `${file}:${line}`));
/** The first two of a file share a hunk. */
export const AUTHOR_SLOTS = slotsAt(10, 12, 22);
/** One moves every line of its file, and the other is in the context of a hunk. */
export const TRUNK_SLOTS = slotsAt(1, 24);

export const fileOf = (slot: string) => slot.split(':')[0]!;
export const pathOf = ({ paths }: Pick<Version, 'paths'>, file: string) => paths[file] ?? `src/${file}.ts`;

function rowsOf(version: Version, file: string): Row[] {
  return Array.from({ length: LENGTH }, (_, index) => `${file}:${index + 1}`)
    .flatMap((slot) => (version.edits[slot] ?? [`  step('${slot}');`]).map((text) => ({ slot, text })))
    .map((row, index) => ({ ...row, path: pathOf(version, file), line: index + 1 }));
}

export function filesOf(version: Version): Record<string, string> {
  const contents = FILES.map((file) => [pathOf(version, file), rowsOf(version, file).map(({ text }) => `${text}\n`)]);
  return Object.fromEntries([
    ...contents.map(([path, lines]) => [path, [lines].flat().join('')]),
    [UNTOUCHED.file, `${UNTOUCHED.quote}\n`],
  ]);
}

export const withTrunk = ({ edits, paths, trunk }: Omit<Commit, 'id'>) => ({
  edits: { ...trunk.edits, ...edits },
  paths,
});

export function headRows({ head }: View): Row[] {
  const version = withTrunk(head);
  return FILES.flatMap((file) => rowsOf(version, file));
}

/** The lines that the pull request adds and removes. */
export function diffOf(view: View): { added: Row[]; removed: Row[] } {
  const start = { edits: view.baseRef === 'main' ? view.head.trunk.edits : {}, paths: view.head.paths };
  const [before, after] = [FILES.flatMap((file) => rowsOf(start, file)), headRows(view)];
  const without = (rows: Row[], others: Row[]) => {
    const keys = new Set(others.map(({ slot, text }) => slot + text));
    return rows.filter(({ slot, text }) => !keys.has(slot + text));
  };
  return { added: without(after, before), removed: without(before, after) };
}

export function faultsIn(text: string) {
  return [...text.matchAll(/fault_([a-z]+)_(f\d+)/g)].map(([, severity, name]) => ({
    severity: severity!,
    name: name!,
  }));
}

/** The line that fixes every fault of this name, from any file. */
export function cureOf(view: View, name: string): Row | undefined {
  return headRows(view).find(({ text }) => text.includes(`fixed_${name}(`));
}

/** The faults that the change introduces, cured or not. */
export function plantedIn(view: View): Fault[] {
  return diffOf(view).added.flatMap((row) => faultsIn(row.text).map((fault) => ({ ...row, ...fault })));
}

export function blockersIn(view: View): Fault[] {
  return plantedIn(view).filter(({ severity, name }) => severity === 'high' && !cureOf(view, name));
}

/** The fault that a title or a comment speaks of. */
export const nameIn = (text: string) => /\bcall (f\d+)\b/.exec(text)?.[1];
