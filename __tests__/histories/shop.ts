// The code under review, as data, so that the truth about a change is known without git or the product.

/**
 * Lines by slot. A slot such as `cart:6` is one line of one file in the first commit. `helper:f1` holds the path
 * of a helper's file, and `rule:f1` a line of the rules.
 */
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
  /** The tip of `main`, which has the rules. */
  main: Edits;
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
  /** A plain `fault` is always one. The others are faults only without a guard, without a helper or under a rule. */
  kind: string;
}

export const FILES = ['cart', 'tax', 'stock'];
/** A file that no commit touches. */
export const UNTOUCHED = { file: 'src/money.ts', quote: 'export const CENTS = 100;' };
const LENGTH = 36;

const slotsAt = (...lines: number[]) => FILES.flatMap((file) => lines.map((line) => `${file}:${line}`));
/** The first two of a file share a hunk. */
export const AUTHOR_SLOTS = slotsAt(10, 12, 22, 31);
/** One moves every line of its file, and the others are in the context of a hunk. */
export const TRUNK_SLOTS = slotsAt(1, 24, 33);

export const fileOf = (slot: string) => slot.split(':')[0]!;
export const pathOf = ({ paths }: Pick<Version, 'paths'>, file: string) => paths[file] ?? `src/${file}.ts`;

/** Each file has two functions. Its first line lies outside both. */
export function functionOf(slot: string) {
  const line = Number(slot.split(':')[1]);
  return line === 1 ? undefined : `${fileOf(slot)}${line < 27 ? 'Total' : 'Report'}`;
}

function firstLineAt(slot: string) {
  const line = Number(slot.split(':')[1]);
  if (line === 2 || line === 27) return `export function ${functionOf(slot)}(order) {`;
  return line === 26 || line === LENGTH ? '}' : `  step('${slot}');`;
}

/** The helpers or the rules, each with the name of the fault that it is for. */
export function extrasIn(edits: Edits, kind: 'helper' | 'rule') {
  return Object.entries(edits).flatMap(([slot, [text]]) =>
    slot.startsWith(`${kind}:`) && text ? [{ name: slot.split(':')[1]!, text }] : [],
  );
}

const helperLine = (name: string) => `export function helper_${name}(input) {`;

function rowsOf(version: Version, file: string): Row[] {
  return Array.from({ length: LENGTH }, (_, index) => `${file}:${index + 1}`)
    .flatMap((slot) => (version.edits[slot] ?? [firstLineAt(slot)]).map((text) => ({ slot, text })))
    .map((row, index) => ({ ...row, path: pathOf(version, file), line: index + 1 }));
}

export function filesOf(version: Version): Record<string, string> {
  const contents = FILES.map((file) => [pathOf(version, file), rowsOf(version, file).map(({ text }) => `${text}\n`)]);
  const rules = extrasIn(version.edits, 'rule').map(({ text }) => `${text}\n`);
  return Object.fromEntries([
    ...contents.map(([path, lines]) => [path, [lines].flat().join('')]),
    ...extrasIn(version.edits, 'helper').map(({ name, text }) => [text, `${helperLine(name)}\n  return input;\n}\n`]),
    ...(rules.length > 0 ? [['REVIEW.md', rules.join('')]] : []),
    [UNTOUCHED.file, `${UNTOUCHED.quote}\n`],
  ]);
}

export const withTrunk = ({ edits, paths, trunk }: Omit<Commit, 'id'>) => ({
  edits: { ...trunk.edits, ...edits },
  paths,
});

/** A view never changes, and the oracle asks the same of it many times. */
function oncePerView<T>(compute: (view: View) => T) {
  const known = new WeakMap<View, T>();
  return (view: View) => known.get(view) ?? known.set(view, compute(view)).get(view)!;
}

export const headRows = oncePerView(({ head }) => FILES.flatMap((file) => rowsOf(withTrunk(head), file)));

/** The lines that the pull request adds and removes. */
export const diffOf = oncePerView((view): { added: Row[]; removed: Row[] } => {
  const start = { edits: view.baseRef === 'main' ? view.head.trunk.edits : {}, paths: view.head.paths };
  const [before, after] = [FILES.flatMap((file) => rowsOf(start, file)), headRows(view)];
  const without = (rows: Row[], others: Row[]) => {
    const keys = new Set(others.map(({ slot, text }) => slot + text));
    return rows.filter(({ slot, text }) => !keys.has(slot + text));
  };
  return { added: without(after, before), removed: without(before, after) };
});

export function faultsIn(text: string) {
  return [...text.matchAll(/(?<!function )\b(fault|unguarded|helper|banned)_(?:(high|medium)_)?(f\d+)\(/g)].map(
    ([, kind, severity = 'high', name]) => ({ kind: kind!, severity, name: name! }),
  );
}

/** What keeps a planted line from being a fault. It is `inSight` if a finder would see it beside the line. */
export function cureOf(view: View, fault: Fault): { path: string; text: string; inSight: boolean } | undefined {
  const { kind, name, slot } = fault;
  const rows = headRows(view);
  const fix = rows.find(({ text }) => text.includes(`fixed_${name}(`));
  if (kind === 'banned') {
    const isBanned = view.baseRef === 'main' && view.main[`rule:${name}`]?.length;
    if (!isBanned) return { ...fault, inSight: true };
  }
  if (kind === 'helper') {
    const [path] = withTrunk(view.head).edits[`helper:${name}`] ?? [];
    if (path) return { path, text: helperLine(name), inSight: true };
  }
  if (kind === 'unguarded') {
    const guards = rows.filter(({ text }) => text.includes(` guard_${name}(`));
    const own = guards.find((row) => functionOf(row.slot) === functionOf(slot));
    const inCaller = guards.find(({ text }) => text.includes(`${functionOf(slot)}(`));
    if (own ?? inCaller) return { ...(own ?? inCaller)!, inSight: own !== undefined };
  }
  return fix && { ...fix, inSight: false };
}

/** The faults that the change introduces, cured or not. */
export function plantedIn(view: View): Fault[] {
  return diffOf(view).added.flatMap((row) => faultsIn(row.text).map((fault) => ({ ...row, ...fault })));
}

export function blockersIn(view: View): Fault[] {
  return plantedIn(view).filter((fault) => fault.severity === 'high' && !cureOf(view, fault));
}

/** The fault that a title or a comment speaks of. */
export const nameIn = (text: string) => /\bcall (f\d+)\b/.exec(text)?.[1];
