import { readdir, readFile, stat } from 'node:fs/promises';
import { isAbsolute, join, posix } from 'node:path';
import type { Change, Tree } from '../../change/change.js';
import { textOf } from '../../change/file-kinds.js';
import { isPointerText } from '../../change/lfs.js';
import { ReviewError } from '../../errors.js';
import { didYouMean } from '../../text/phrases.js';
import { isKeyFile } from '../key-files.js';

export interface TrustedFile {
  /** As the team names it, which may be through a link. */
  path: string;
  /** Undefined for a binary, oversize or LFS file, or a link that leads nowhere. */
  text: string | undefined;
  /** Where the tree really holds it, after any links. */
  target?: string;
}

/** A tree reads a link as the path that it names, with no line ending. No rule looks like that. */
const LINK = /^[^\s@]\S{0,1000}$/;
const PATH_LIKE = /^\.{0,2}\/|\.(?:mdc?|txt)$/;
const MOST_LINKS = 4;

/** A path as people type it, as a path in the repository. */
export function repositoryPath(typed: string): string {
  return posix.normalize(typed.replaceAll('\\', '/')).replace(/\/$/, '');
}

export function isWithin(path: string, folder: string): boolean {
  return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

function foldersAndSelf(path: string): string[] {
  const segments = path.split('/');
  return segments.map((_, at) => segments.slice(0, at + 1).join('/'));
}

/** Reads files and folders of one tree, following links that stay inside it. */
export class TrustedFiles {
  /** Every link that was followed, and its target. A change to any of them changes what is read. */
  readonly linked = new Set<string>();
  private readonly files: Set<string>;

  constructor(
    private readonly tree: Tree,
    readonly paths: string[],
  ) {
    this.files = new Set(paths);
  }

  /** The file at `path`, or every file below it. Empty when nothing is there. */
  open(path: string): Promise<TrustedFile[]> {
    return this.follow(path, path, []);
  }

  /** One tracked file. A path in a rule's text must not open a folder, a key file, or a file that git ignores. */
  async openListed(path: string): Promise<TrustedFile | undefined> {
    if (!foldersAndSelf(path).some((each) => this.files.has(each))) return undefined;
    const file = (await this.open(path)).find((each) => each.path === path);
    const real = file?.target ?? path;
    return file && (this.files.has(real) && !isKeyFile(real) ? file : { path, text: undefined });
  }

  private async follow(name: string, path: string, links: string[]): Promise<TrustedFile[]> {
    if (isWithin(path, '..')) return [];
    // Any folder on the way may be a link.
    const file = foldersAndSelf(path).find((each) => this.files.has(each));
    if (file === undefined) return this.below(name, path, links);

    const text = await this.tree.read(file);
    if (text !== undefined && LINK.test(text)) {
      const target = repositoryPath(posix.join(posix.dirname(file), text) + path.slice(file.length));
      const stuck = text.startsWith('/') || links.includes(file) || links.length === MOST_LINKS;
      const found = stuck ? [] : await this.follow(name, target, [...links, file]);
      if (found.length > 0 || PATH_LIKE.test(text)) {
        this.linked.add(file).add(target);
        return found.length > 0 ? found : [{ path: name, text: undefined }];
      }
    }
    return file === path ? [{ path: name, text: text && clean(text), target: path }] : [];
  }

  private async below(name: string, folder: string, links: string[]): Promise<TrustedFile[]> {
    const files = this.paths.filter((path) => isWithin(path, folder)).sort();
    if (files.length === 0) {
      // On disk, a file that git ignores is not listed.
      const text = await this.tree.read(folder);
      return text === undefined ? [] : [{ path: name, text: clean(text), target: folder }];
    }
    const found = files.map((path) => this.follow(posix.join(name, posix.relative(folder, path)), path, links));
    return (await Promise.all(found)).flat();
  }
}

/** What an option names. Empty when only the change under review has it, and an error when nothing does. */
export async function openNamed(
  change: Change,
  trusted: TrustedFiles,
  typed: string,
  option: string,
): Promise<TrustedFile[]> {
  if (isAbsolute(typed)) return openOnDisk(typed, option);
  const path = repositoryPath(typed);
  if (isWithin(path, '..')) {
    throw new ReviewError('options', `"${typed}" in ${option} is outside the repository. Give an absolute path.`);
  }
  const files = await trusted.open(path);
  if (files.length > 0 || (await change.head.list()).some((each) => isWithin(each, path))) return files;
  const candidates = new Set(trusted.paths.flatMap((each) => [each, posix.dirname(each)]));
  const hint = didYouMean(path, [...candidates]) || ' Give a path from the root of the repository.';
  throw new ReviewError('options', `"${typed}" in ${option} does not exist.${hint}`);
}

/** One file that an option names, from the trusted version. Undefined when only the change under review has it. */
export async function readTrusted(change: Change, path: string, option: string): Promise<string | undefined> {
  const trusted = new TrustedFiles(change.trusted, await change.trusted.list());
  const [file] = await openNamed(change, trusted, path, option);
  if (!file) return undefined;
  if (file.text !== undefined && file.path === (isAbsolute(path) ? path : repositoryPath(path))) return file.text;
  throw new ReviewError('options', `"${path}" in ${option} is not a text file. Name one file.`);
}

async function openOnDisk(path: string, option: string): Promise<TrustedFile[]> {
  const entry = await stat(path).catch((cause: unknown) => {
    const remedy = 'For a path in the repository, leave out the first slash.';
    throw new ReviewError('options', `"${path}" in ${option} does not exist on this machine. ${remedy}`, { cause });
  });
  if (!entry.isDirectory()) {
    const bytes = await readFile(path).catch((cause: unknown) => {
      throw new ReviewError('input', `Cannot read "${path}" in ${option}. Check its permissions.`, { cause });
    });
    const text = textOf(bytes);
    return [{ path, text: text && clean(text) }];
  }
  const names = (await readdir(path)).filter((name) => !name.startsWith('.')).sort();
  const files = await Promise.all(names.map((name) => openOnDisk(join(path, name), option)));
  return names.length === 0 ? [{ path, text: undefined }] : files.flat();
}

/** A Git LFS pointer is not the text that it stands for. */
function clean(text: string): string | undefined {
  return isPointerText(text) ? undefined : text.replace(/\r\n?/g, '\n');
}
