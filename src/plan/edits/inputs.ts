import { posix } from 'node:path';
import type { FileChange } from '../../change/change.js';
import { isTest } from '../risk.js';
import { nameDefinedIn, type ScopedLine, TOP_LEVEL } from '../scopes.js';

/** Something that a model's answer can rest on. An edit lists the inputs that it changes. */
export type Input = string;

export const INPUTS = {
  /** The code of one function or other scope. */
  scope: (path: string, scope: string): Input => `scope ${scope} ${path}`,
  /** All of a file, where nothing finer is known. */
  file: (path: string): Input => `file ${path}`,
  /** What a name stands for: anywhere, or in one file only. */
  definition: (name: string, path = ''): Input => `definition ${name} ${path}`,
  /** What a function does, apart from how it is called. */
  body: (name: string): Input => `body ${name}`,
  /** The code that uses a name. */
  use: (name: string): Input => `use ${name}`,
};

/** Every identifier, and every hyphenated word, which may name a module or a package. */
export function namesIn(text: string): string[] {
  return (text.match(/[\p{L}_$][\p{L}\p{N}_$-]*/gu) ?? []).flatMap((word) =>
    word.includes('-') ? [word, ...word.split('-')] : word,
  );
}

/** The name by which other code imports a file. */
export function moduleNameOf(path: string): string {
  const [stem = ''] = posix.basename(path).split('.');
  return /^(index|mod|__init__)$/.test(stem) ? posix.basename(posix.dirname(path)) : stem;
}

/** Some lines of a file: their numbers at the head, and the text of any that the change removes. */
export interface Lines {
  file: Pick<FileChange, 'path'> & Partial<Pick<FileChange, 'oldPath' | 'status'>>;
  numbers: number[];
  removed: string[];
}

/** A line that defines a name does not use it. */
function namesUsedBy(text: string): string[] {
  const names = namesIn(text);
  const defined = names.indexOf(nameDefinedIn(text) ?? '');
  return names.filter((_, index) => index !== defined);
}

/** The function around the lines, the definitions of the names that they use, and the uses of those that they redefine. */
export function inputsOf({ file, numbers, removed }: Lines, head: readonly ScopedLine[]): Set<Input> {
  const { path, oldPath = path, status } = file;
  const lines = numbers.flatMap((number) => head[number - 1] ?? []).filter(({ code }) => code !== '');
  const scopes = lines.flatMap(({ scope, inFunction }) => (inFunction ? scope : [scope, TOP_LEVEL]));
  const used = [...new Set([...lines.map(({ text }) => text), ...removed].flatMap(namesUsedBy))];
  const redefined = [
    ...lines.flatMap(({ scope, constructs }) => [scope, constructs]),
    ...removed.map(nameDefinedIn),
    status === 'deleted' || status === 'renamed' ? moduleNameOf(oldPath) : undefined,
  ];
  return new Set([
    INPUTS.file(path),
    ...[...new Set(scopes)].map((scope) => INPUTS.scope(path, scope)),
    ...used.flatMap((name) => [INPUTS.definition(name), INPUTS.definition(name, path)]),
    // Running a test shows what a new body does to it.
    ...(isTest(path) ? [] : used.map(INPUTS.body)),
    ...[...new Set(redefined)].flatMap((name) => (name ? INPUTS.use(name) : [])),
  ]);
}
