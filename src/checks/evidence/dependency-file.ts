import { posix } from 'node:path';
import { isLockFile } from '../../change/file-kinds.js';

/** A place where a manifest or a lock file names a package. */
export interface Entry {
  nameLine: number;
  /** The same line, unless the entry is a block with a line for the version. */
  versionLine: number;
  /** The versions that it pins, as opposed to the bounds of a range. */
  versions: string[];
  /** The two lines, less what changes when a neighbour does. */
  text: string;
}

const MANIFEST =
  /^(package\.json|composer\.json|(.*(requirements|constraints).*|conanfile)\.(txt|in)|pyproject\.toml|setup\.(py|cfg)|pipfile|environment\.ya?ml|go\.mod|cargo\.toml|gemfile|podfile|pubspec\.yaml|mix\.exs|package\.swift|pom\.xml|packages\.config|.*\.(gradle(\.kts)?|versions\.toml|sbt|gemspec|(cs|fs|vb)proj|packages\.props))$/i;
const COMMENT = /(^|\s)(#|\/\/ |<!--).*/;
const WORD = /[@\w][\w./@-]*/g;
/** The name is the value of a key, and the version is among that key's siblings. */
const NAME_KEY = /^\s*(?:(?:- )?"?(?:name|identity|location)"?\s*[:=]|<artifactId>|\[.*dependencies\.)/;
const VERSION_KEY = /^\s*(?:"?(?:version|resolved)"?[:= ]|<version>)/i;
const VERSION = /([\^~<>!]=?\s*)?(?<![\w.-])v?(\d[\w.+-]*)/g;

export function isDependencyFile(path: string): boolean {
  return isLockFile(path) || MANIFEST.test(posix.basename(path)) || /(^|\/)requirements\/.*\.txt$/.test(path);
}

/** The words of a text that could each be a package's name, without the path or the version that may be joined to it. */
export function namesIn(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) =>
    word
      .replace(/^.*(node_modules\/|dependencies\.)/, '')
      .replace(/(?<=.)(@.*|\/\d.*|\.git|\.)$/, '')
      // As Python's registry compares names. No other has two packages that differ only so in one project.
      .replace(/[_.]/g, '-')
      .toLowerCase(),
  );
}

function pinnedIn(line: string): string[] {
  const matches = line.replace(/<\/?\w+>/g, ' ').matchAll(VERSION);
  return [...matches].flatMap(([, range, version = '']) => (range ? [] : version));
}

/** Finds packages by the layout that manifests and lock files share, so that it needs no parser for each of them. */
export class DependencyFile {
  private readonly lines: string[];
  private readonly mentions = new Map<string, number[]>();

  constructor(lines: readonly string[]) {
    this.lines = lines.map((line) => line.replace(COMMENT, ''));
    for (const [index, line] of this.lines.entries()) {
      for (const name of new Set(namesIn(line))) {
        const earlier = this.mentions.get(name);
        if (earlier) earlier.push(index);
        else this.mentions.set(name, [index]);
      }
    }
  }

  /** `name` is as `namesIn` gives it. */
  entriesOf(name: string): Entry[] {
    return (this.mentions.get(name) ?? []).map((index) => {
      const versionAt = this.versionAfter(index) ?? index;
      const [nameText = '', versionText = ''] = [this.lines[index], this.lines[versionAt]];
      return {
        nameLine: index + 1,
        versionLine: versionAt + 1,
        versions: pinnedIn(versionText),
        text: (nameText + versionText).replace(/[\s,\\]/g, ''),
      };
    });
  }

  private versionAfter(index: number): number | undefined {
    const own = this.lines[index] ?? '';
    const leastIndent = own.search(/\S/) + (NAME_KEY.test(own) ? 0 : 1);
    for (let next = index + 1; ; next++) {
      const line = this.lines[next] ?? '';
      if (line.search(/\S/) < leastIndent || line.startsWith('[')) return undefined;
      if (VERSION_KEY.test(line)) return next;
    }
  }
}
