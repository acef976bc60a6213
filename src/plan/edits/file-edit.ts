import { type FileChange, type NumberedLine, numberedLines } from '../../change/change.js';
import type { CodeLine } from '../comments.js';
import { isTest } from '../risk.js';
import { IMPORTS, type ScopedLine, TOP_LEVEL } from '../scopes.js';
import { type Input, INPUTS, moduleNameOf, namesIn } from './inputs.js';

/** What happened to one file's code. Comments and white space that has no meaning do not count. */
export interface FileEdit {
  file: FileChange;
  inputs: Set<Input>;
  /** The `code` of the lines that it adds, and of those that it removes. */
  added: Set<string>;
  removed: Set<string>;
  /** The lines at the head before which code was removed and none put in its place. */
  removals: number[];
}

const EXPORT = /^\s*(export\b|module\.exports|exports\.|pub\s+use\b|__all__)/;
const OPENS_BODY = /(\).*\{|\)\s*(->.*)?:|=>)\s*$/;
const SETTINGS = /\.(json[c5]?|ya?ml|toml|ini|cfg|properties|txt|mod)$/;

/** The runs of changed lines, without the context between them. */
function runsOf({ hunks }: FileChange): NumberedLine[][] {
  const runs: NumberedLine[][] = [];
  for (const hunk of hunks) {
    let run: NumberedLine[] | undefined;
    for (const line of numberedLines(hunk)) {
      if (line.sign === ' ') run = undefined;
      else if (run) run.push(line);
      else runs.push((run = [line]));
    }
  }
  return runs;
}

function without<Line extends CodeLine>(lines: Line[], others: Line[]): Line[] {
  const codes = new Set(others.map(({ code }) => code));
  return lines.filter(({ code }) => !codes.has(code));
}

function joined(lines: readonly CodeLine[]): string {
  return lines.map(({ code }) => code).join('');
}

function byScope(lines: readonly ScopedLine[]): Map<string, ScopedLine[]> {
  const scopes = new Map<string, ScopedLine[]>();
  for (const line of lines.filter(({ code }) => code !== '')) {
    const held = scopes.get(line.scope) ?? [];
    held.push(line);
    scopes.set(line.scope, held);
  }
  return scopes;
}

/** The names that a settings file or a manifest gains or loses, such as a dependency. */
function changedKeys(before: readonly CodeLine[], after: readonly CodeLine[]): string[] {
  const keysOf = (lines: readonly CodeLine[]): Set<string> =>
    new Set(
      lines.flatMap(({ text }) =>
        namesIn(
          text
            .slice(0, 100)
            .split(/[:=<>]/, 1)
            .join(''),
        ),
      ),
    );
  const [old, now] = [keysOf(before), keysOf(after)];
  return [...old, ...now].filter((key) => old.has(key) !== now.has(key));
}

/** A function's lines as far as its body, or all of them where that is not clear. */
function signatureOf(lines: readonly ScopedLine[]): string {
  const last = lines.findIndex(({ text }) => OPENS_BODY.test(text));
  return joined(last < 0 ? lines : lines.slice(0, last + 1));
}

function inputsChangedIn(path: string, before: readonly ScopedLine[], after: readonly ScopedLine[]): Input[] {
  const [old, now] = [byScope(before), byScope(after)];
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((scope) => {
    const [was = [], is = []] = [old.get(scope), now.get(scope)];
    if (joined(was) === joined(is)) return [];
    const differing = [...without(was, is), ...without(is, was)];
    const isDefinition = scope !== TOP_LEVEL && scope !== IMPORTS;
    const namesOf = (lines: ScopedLine[]): string[] => lines.flatMap(({ text }) => namesIn(text));
    const defined = isDefinition ? [scope, (is[0] ?? was[0])?.constructs ?? scope] : namesOf(differing);
    const inFile = [INPUTS.scope(path, scope), ...defined.map((name) => INPUTS.definition(name, path))];
    // No code that ships uses a test, or is guarded by one.
    if (isTest(path)) return inFile;

    const exported = isDefinition ? defined : namesOf(differing.filter(({ text }) => EXPORT.test(text)));
    const onlyBody = isDefinition && signatureOf(was) === signatureOf(is);
    // A guard before a call is part of that use, so every name in the scope counts.
    const used = new Set(namesOf(scope === IMPORTS ? differing : [...was, ...is]));
    used.delete(scope);
    return [
      ...inFile,
      ...exported.map((name) => (onlyBody ? INPUTS.body(name) : INPUTS.definition(name))),
      ...[...used].map(INPUTS.use),
    ];
  });
}

/** `before` and `after` are absent where the file is not code that can be read, and empty where it does not exist. */
export function editOf(file: FileChange, before?: readonly ScopedLine[], after?: readonly ScopedLine[]): FileEdit {
  const { path, oldPath, status } = file;
  const whole = status !== 'modified' || !before || !after;
  const moved = status === 'modified' ? [] : [path, oldPath].map((each) => INPUTS.definition(moduleNameOf(each)));
  const edit: FileEdit = {
    file,
    inputs: new Set([...(whole ? [path, oldPath].map(INPUTS.file) : []), ...moved]),
    added: new Set(),
    removed: new Set(),
    removals: [],
  };
  if (!before || !after) return edit;

  const inputs = SETTINGS.test(path)
    ? [
        ...changedKeys(before, after).map((key) => INPUTS.definition(key)),
        ...(joined(before) === joined(after) ? [] : [INPUTS.file(path)]),
      ]
    : inputsChangedIn(path, before, after);
  for (const input of inputs) edit.inputs.add(input);

  for (const run of runsOf(file)) {
    const hasCode = ({ code }: CodeLine): boolean => code !== '';
    const was = run.flatMap(({ sign, oldLine }) => (sign === '-' && before[oldLine - 1]) || []).filter(hasCode);
    const is = run.flatMap(({ sign, newLine }) => (sign === '+' && after[newLine - 1]) || []).filter(hasCode);
    if (joined(was) === joined(is)) continue;
    const [removed, added] = [without(was, is), without(is, was)];
    for (const { code } of removed) edit.removed.add(code);
    for (const { code } of added) edit.added.add(code);
    if (added.length === 0) edit.removals.push(run[0]?.newLine ?? 1);
  }
  return edit;
}
