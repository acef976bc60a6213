import { type FileChange, type NumberedLine, numberedLines } from '../../change/change.js';
import { isLockFile } from '../../change/file-kinds.js';
import type { CodeLine } from '../comments.js';
import { LONGEST_CODE_LINE } from '../names.js';
import { isManifest, isTest } from '../risk.js';
import { IMPORTS, type ScopedLine, TOP_LEVEL } from '../scopes.js';
import {
  AMONG_TESTS,
  INDEX_FILE,
  type Input,
  INPUTS,
  keysIn,
  moduleNameOf,
  namesIn,
  namesOf,
  SETTINGS,
} from './inputs.js';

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
const EXPORT_WORDS = /^(export|exports|module|default|import|from|as|type|pub|use|[cm]?[jt]sx?)$/;
/** A constant, a field or an entry in a list of names. */
const MEMBER = /^\s*([\p{L}_$][\p{L}\p{N}_$]*)(\??\s*(:|=(?!=)|,?\s*$)|\s+[\w.*[\]]+\s*=(?!=))/u;
/** A field that a line sets. */
const FIELD = /^\s*(?:[\w$]+(?:\.|->))*([\w$]+)\s*[:=]/;
const SCHEMA = /\.(sql|proto|graphql|prisma)$/i;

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

function differingOf<Line extends CodeLine>(was: Line[], is: Line[]): Line[] {
  return [...without(was, is), ...without(is, was)];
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

function inputsChangedInSettings(path: string, before: CodeLine[], after: CodeLine[]): Input[] {
  if (joined(before) === joined(after)) return [];
  // A line that only gains or loses its comma is the same.
  const [was, is] = [before, after].map((lines) =>
    lines.map((line) => ({ ...line, code: line.code.replace(/,$/, '') })),
  );
  const differing = isTest(path) ? [] : differingOf(was ?? [], is ?? []).filter(({ code }) => code !== '');
  const keys = differing.flatMap(({ text }) => keysIn(text));
  return [
    INPUTS.file(path),
    ...keys.map((key) => INPUTS.definition(key)),
    ...(isManifest(path) ? keys.map(INPUTS.module) : []),
    ...namesOf(differing).map(INPUTS.use),
  ];
}

/** What other files can see of an edit to lines that lie in no definition. */
function inputsOfferedBy(path: string, scope: string, differing: ScopedLine[]): Input[] {
  const listsNames = INDEX_FILE.test(path) && scope === IMPORTS;
  return differing.flatMap(({ text }) => {
    if (!listsNames && !SCHEMA.test(path) && !EXPORT.test(text)) {
      return (
        MEMBER.exec(text.slice(0, LONGEST_CODE_LINE))
          ?.slice(1, 2)
          .map((name) => INPUTS.definition(name)) ?? []
      );
    }
    const names = namesIn(text).filter((name) => !EXPORT_WORDS.test(name));
    const passesOnAll = text.includes('*') ? [INPUTS.module(moduleNameOf(path))] : [];
    return [...names.map((name) => INPUTS.definition(name)), ...passesOnAll];
  });
}

/** A function's lines as far as its body, or all of them where that is not clear. */
function signatureOf(lines: readonly ScopedLine[]): string {
  const last = lines.findIndex(({ text }) => text.length <= LONGEST_CODE_LINE && OPENS_BODY.test(text));
  return joined(last < 0 ? lines : lines.slice(0, last + 1));
}

/** A file's classes, and for each of its scopes the others that use it. */
interface FileNames {
  classes: string[];
  users: Map<string, string[]>;
}

function fileNamesOf(scopes: ReadonlyMap<string, ScopedLine[]>): FileNames {
  const users = new Map([...scopes.keys()].map((scope): [string, string[]] => [scope, []]));
  for (const [scope, lines] of scopes) for (const name of namesOf(lines)) users.get(name)?.push(scope);
  return { classes: [...scopes.values()].flatMap((lines) => lines[0]?.setsUp ?? []), users };
}

/** An edit that loses a name may have lost a guard, and so reaches further than one that only adds. */
function inputsLosingNames(path: string, was: ScopedLine[], is: ScopedLine[], file: FileNames): Input[] {
  const removed = without(was, is);
  const kept = new Set(namesOf(without(is, was)));
  const lost = namesOf(removed).filter((name) => !kept.has(name));
  const scope = removed[0]?.scope ?? IMPORTS;
  if (lost.length === 0 || scope === IMPORTS) return [];
  const isShared = removed.some(({ inFunction, setsUp }) => !inFunction || setsUp);
  return [
    ...removed
      .flatMap(({ text }) => FIELD.exec(text.slice(0, LONGEST_CODE_LINE))?.[1] ?? [])
      .map((name) => INPUTS.definition(name, path)),
    ...namesOf(removed).map(INPUTS.mount),
    ...(file.users.get(scope) ?? []).map(INPUTS.body),
    ...(isShared
      ? [INPUTS.scope(path, TOP_LEVEL), INPUTS.module(moduleNameOf(path)), ...file.classes.map(INPUTS.setUp)]
      : []),
  ];
}

function inputsChangedIn(path: string, before: readonly ScopedLine[], after: readonly ScopedLine[]): Input[] {
  const [old, now] = [byScope(before), byScope(after)];
  const file = fileNamesOf(old);
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((scope) => {
    const [was = [], is = []] = [old.get(scope), now.get(scope)];
    if (joined(was) === joined(is)) return [];
    const [all, differing] = [[...was, ...is], differingOf(was, is)];
    const isDefinition = scope !== TOP_LEVEL && scope !== IMPORTS;
    const setsUp = all.find((line) => line.setsUp)?.setsUp;
    const defined = isDefinition ? [scope, setsUp ?? scope] : namesOf(differing);
    const inFile = [
      // A class's heading and constructor hold for each of its methods.
      ...(setsUp ? [scope, TOP_LEVEL] : [scope]).map((each) => INPUTS.scope(path, each)),
      ...defined.map((name) => INPUTS.definition(name, path)),
    ];
    const onlyBody = signatureOf(was) === signatureOf(is);
    // No code that ships uses a test, or is guarded by one.
    if (isTest(path)) return isDefinition && !onlyBody ? [...inFile, INPUTS.definition(scope, AMONG_TESTS)] : inFile;

    const offered = isDefinition
      ? defined.map((name) => (onlyBody ? INPUTS.body(name) : INPUTS.definition(name)))
      : inputsOfferedBy(path, scope, differing);
    // The members of a type or a constant are used by their own names.
    const members =
      isDefinition && !all[0]?.inFunction && !onlyBody
        ? inputsOfferedBy(
            path,
            scope,
            differing.filter(({ text }) => MEMBER.test(text.slice(0, LONGEST_CODE_LINE))),
          )
        : [];
    // A guard before a call is part of that use, so every name in the scope counts.
    const used = namesOf(scope === IMPORTS ? differing : all).filter((name) => name !== scope);
    return [...inFile, ...offered, ...members, ...used.map(INPUTS.use), ...inputsLosingNames(path, was, is, file)];
  });
}

/** `before` and `after` are absent where the file is not code that can be read, and empty where it does not exist. */
export function editOf(file: FileChange, before?: ScopedLine[], after?: ScopedLine[]): FileEdit {
  const { path, oldPath, status } = file;
  const whole = status !== 'modified' || !before || !after;
  const modules = status === 'modified' ? [] : [path, oldPath].map(moduleNameOf);
  const moved = modules.flatMap((name) => [INPUTS.definition(name), INPUTS.module(name)]);
  const edit: FileEdit = {
    file,
    inputs: new Set([...(whole ? [path, oldPath].map(INPUTS.file) : []), ...moved]),
    added: new Set(),
    removed: new Set(),
    removals: [],
  };
  if (isLockFile(path)) edit.inputs.add(INPUTS.lockFiles);
  if (!before || !after) return edit;

  const inputs = (SETTINGS.test(path) ? inputsChangedInSettings : inputsChangedIn)(path, before, after);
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
