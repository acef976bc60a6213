import { posix } from 'node:path';
import { isLockFile } from '../../change/file-kinds.js';
import type { ChangedCode, Place } from './changed-code.js';
import { DependencyFile, type Entry, namesIn } from './dependency-file.js';
import type { SarifResult, SarifRule } from './sarif-log.js';

export interface Package {
  name: string;
  version?: string | undefined;
}

/** `unnamed` is for a package that no file names, such as an indirect dependency in a project with no lock file. */
export type Landing = Place | 'unchanged' | 'unnamed';

interface Versions {
  before: DependencyFile;
  after: DependencyFile;
  /** By line number in `after`. */
  added: Map<number, Place>;
}

/** SARIF has no field for the package, so each scanner names it in its own words. */
const MESSAGES = [
  /^Package: (?<name>.+)\nInstalled Version: (?<version>.*)/, // Trivy
  /^A \w+ vulnerability in \S+ package: (?<name>.+), version (?<version>\S*) was found/, // Grype
  /^The path .+ reports (?<name>\S+) at version (?<version>\S+)/, // Grype's earlier releases
  /^Package '(?<name>[^']+)@(?<version>[^'@]*)' is vulnerable/, // OSV-Scanner
  /^This file introduces a vulnerable (?<name>\S+) package/, // Snyk
];
/** Snyk's logical location, a package URL, or the end of Checkov's rule id. */
const COORDINATES = /^(?:pkg:(?<type>\w+)\/|[A-Z]+-[\w-]+?_)?(?<name>@?[^@\s]+)@(?<version>v?\d[^?#\s]*)/;

const WITH_VERSION = /(?<!\S)(\S+?)(?:@|==|,? (?:version )?)v?(\d+(?:\.[\w+-]+)+)/g;
const COMMON_KEYS = ['name', 'version', 'resolved', 'package', 'packages', 'dependency', 'license', 'node', 'python'];

/** The package that a dependency scanner's result is about. */
export function packageOf(result: SarifResult, ruleId: string): Package | undefined {
  const logical = result.locations?.[0]?.logicalLocations?.[0]?.fullyQualifiedName ?? '';
  const stated = MESSAGES.map((pattern) => pattern.exec(result.message.text ?? '')?.groups).find(Boolean);
  const coded = (COORDINATES.exec(logical) ?? COORDINATES.exec(ruleId))?.groups;
  const fromUrl = coded?.name?.replace('%40', '@').replace('/', coded.type === 'maven' ? ':' : '/');
  const name = stated?.name ?? fromUrl;
  return name ? { name, version: stated?.version ?? coded?.version } : undefined;
}

/** The direct dependencies that bring the package in, which Snyk alone lists. */
export function parentsOf(rule: SarifRule | undefined): Package[] {
  const paths = rule?.help?.markdown?.matchAll(/^\* _Introduced through_: .*? › (\S+)@(\S+) ›/gm) ?? [];
  return [...paths].map(([, name = '', version]) => ({ name, version }));
}

/** Ties advisories to the change by their package, since scanners report them at line 1 of a file, or at no line. */
export class Dependencies {
  private readonly files = new Map<string, Versions>();
  /** The deepest first. */
  private readonly changedLocks: string[];

  constructor(private readonly code: ChangedCode) {
    this.changedLocks = code
      .changedPaths()
      .filter(isLockFile)
      .sort((a, b) => b.split('/').length - a.split('/').length);
  }

  /** Where the change adds one of the packages or changes its version, in the file or in its lock file. */
  async place(path: string, packages: readonly Package[]): Promise<Landing> {
    let landing: Landing = 'unnamed';
    for (const each of packages) {
      const inFile = await this.placeIn(path, each);
      const inLock = await this.placeInLocksOf(path, each);
      // A manifest gives a range, so the lock file knows better whether this version is new.
      const found =
        inLock === 'unnamed' || (typeof inLock !== 'string' && typeof inFile !== 'string') ? inFile : inLock;
      if (typeof found !== 'string') return found;
      if (found === 'unchanged') landing = found;
    }
    return landing;
  }

  /** For a scanner whose wording we do not know: the words of its text that the file has as packages. */
  async packagesNamedIn(path: string, text: string): Promise<Package[]> {
    const { after } = await this.read(path);
    const known = (words: string, version?: string): Package[] =>
      [...new Set(namesIn(words))]
        .filter((name) => /^[@a-z]/.test(name) && !COMMON_KEYS.includes(name))
        .filter((name) => after.entriesOf(name).some(hasVersion))
        .map((name) => ({ name, version }));
    const versioned = [...text.matchAll(WITH_VERSION)].flatMap(([, word = '', version]) => known(word, version));
    return versioned.length > 0 ? versioned : known(text);
  }

  /** Snyk names the manifest even for a package that only the lock file has. A workspace's lock file is further up. */
  private async placeInLocksOf(path: string, wanted: Package): Promise<Landing> {
    if (isLockFile(path)) return 'unnamed';
    for (const lock of this.changedLocks) {
      if (!path.startsWith(lock.slice(0, -posix.basename(lock).length))) continue;
      // The version tells it from a namesake in another language's lock file.
      const { after } = await this.read(lock);
      if (after.entriesOf(keyOf(wanted)).some(pinning(wanted))) return this.placeIn(lock, wanted);
    }
    return 'unnamed';
  }

  private async placeIn(path: string, wanted: Package): Promise<Landing> {
    const { before, after, added } = await this.read(path);
    const [was, is] = [before.entriesOf(keyOf(wanted)), after.entriesOf(keyOf(wanted))];
    if (is.length === 0) return 'unnamed';

    const pins = pinning(wanted);
    const pinned = is.some(pins);
    const versioned = is.some(hasVersion);
    // Beside an entry with a version, one with none is a mere mention, unless it takes the version that Maven manages.
    const candidates = is.filter((entry) =>
      hasVersion(entry) ? !pinned || pins(entry) : !versioned || entry.text.startsWith('<artifactId>'),
    );
    // In a lock file a block says what is installed, and a single line only what another package asks for.
    const blocksOnly = isLockFile(path) && candidates.some(isBlock);
    const counts = (entry: Entry): boolean => !blocksOnly || isBlock(entry);
    const isOld = (entry: Entry): boolean =>
      was.some((old) => counts(old) && (pins(entry) ? pins(old) : old.text === entry.text));
    const fresh = candidates.filter((entry) => counts(entry) && !isOld(entry));

    const lines = fresh.flatMap((entry) => [entry.nameLine, entry.versionLine]);
    if (!pinned && !isLockFile(path)) lines.push(...variablesSetTo(wanted.version ?? '', is, added));
    const place = lines.map((line) => added.get(line)).find(Boolean);
    return place ?? (fresh.length > 0 ? { file: path, quote: '' } : 'unchanged');
  }

  private async read(path: string): Promise<Versions> {
    let file = this.files.get(path);
    if (!file) {
      const { before, after } = await this.code.linesOf(path);
      const added = new Map([...(await this.code.addedLines(path)).values()].map((place) => [place.line, place]));
      file = { before: new DependencyFile(before), after: new DependencyFile(after), added };
      this.files.set(path, file);
    }
    return file;
  }
}

function keyOf({ name }: Package): string {
  // Go's standard library has the version of the `go` line. Maven's group and artifact stand on lines of their own.
  return name === 'stdlib' ? 'go' : (namesIn(name).at(-1) ?? '');
}

function pinning({ version = '' }: Package): (entry: Entry) => boolean {
  return (entry) => entry.versions.includes(version.replace(/^v/, ''));
}

function hasVersion({ versions, text }: Entry): boolean {
  return versions.some((version) => version.includes('.')) || /[\^~<>]=?\d/.test(text);
}

function isBlock(entry: Entry): boolean {
  return entry.versionLine !== entry.nameLine;
}

/** Maven and Gradle may keep the version in a variable, and a change to that touches no line of the entry. */
function variablesSetTo(version: string, entries: readonly Entry[], added: Map<number, Place>): number[] {
  const references = entries.flatMap(({ text }) => [...text.matchAll(/(?:\$[{(]?|version\.ref=")([\w.-]+)/g)]);
  const names = references.flatMap(([, name = '']) => namesIn(name));
  if (names.length === 0 || version === '') return [];
  return [...added].flatMap(([line, { quote }]) =>
    quote.includes(version) && namesIn(quote).some((name) => names.includes(name)) ? line : [],
  );
}
