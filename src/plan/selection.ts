import { readMarks } from '../change/attributes.js';
import type { Change, FileChange } from '../change/change.js';
import { isLockFile } from '../change/file-kinds.js';
import { matcher } from '../change/globs.js';
import { asAddition } from '../change/addition.js';
import type { Options } from '../options/table.js';
import { clip } from '../text/phrases.js';
import { isKeyFile } from './key-files.js';

/** Why no model reads a file, and what that does to the verdict. */
export const OMISSIONS = {
  excluded: { reason: 'excluded', effect: 'none' },
  notIncluded: { reason: 'not included', effect: 'none' },
  lockFile: { reason: 'lock file', effect: 'none' },
  media: { reason: 'image or font', effect: 'none' },
  generated: { reason: 'generated', effect: 'concern' },
  vendored: { reason: 'vendored', effect: 'concern' },
  binary: { reason: 'binary', effect: 'concern' },
  submodule: { reason: 'submodule', effect: 'concern' },
  keyFile: { reason: 'key file, withheld from the model', effect: 'concern' },
  deletedMinified: { reason: 'deleted minified code', effect: 'concern' },
  minified: {
    reason:
      'Minified code cannot be reviewed. Add it to `exclude`, or mark it `linguist-generated` on the base branch.',
    effect: 'incomplete',
  },
} as const;
export type Omission = (typeof OMISSIONS)[keyof typeof OMISSIONS];

export interface SelectedFile {
  file: FileChange;
  omission: Omission | undefined;
  /** It is read, except for the rest of a changed line that is far too long. */
  clipped?: boolean;
}

/** Whether the team itself put the file out of scope, so that not even the checks read it. */
export function isOutOfScope({ omission }: SelectedFile): boolean {
  return omission === OMISSIONS.excluded || omission === OMISSIONS.notIncluded;
}

const LONGEST_READABLE_LINE = 100_000;
const LONGEST_HANDWRITTEN_LINE = 2_000;

function isOverlong(line: string): boolean {
  return line.length > LONGEST_READABLE_LINE;
}

/** An embedded image, or a huge line that the change removes or only borders, must not keep the rest from being read. */
function withLinesClipped(selected: SelectedFile): SelectedFile {
  const { file, omission } = selected;
  const overlong = omission ? [] : file.hunks.flatMap((hunk) => hunk.lines.filter(isOverlong));
  if (overlong.length === 0) return selected;
  const shorten = (line: string): string =>
    isOverlong(line) ? `${clip(line, 200)} [${line.length} characters]` : line;
  const hunks = file.hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(shorten) }));
  return { file: { ...file, hunks }, omission, clipped: overlong.some((line) => !line.startsWith(' ')) };
}

function isMinified({ path, hunks }: FileChange): boolean {
  const lines = hunks.flatMap((hunk) => hunk.lines);
  const holdsData = /\.(svg|ipynb)$/i.test(path);
  if (!holdsData && lines.some((line) => line.startsWith('+') && isOverlong(line))) return true;
  if (/[.-]min\.([cm]?js|css)$|\.([cm]?js|css)\.map$/.test(path)) return lines.length > 0;
  // Many statements on one line, which a long string or data URL is not.
  const isPacked = (line: string): boolean =>
    line.length > LONGEST_HANDWRITTEN_LINE && line.split(/[;{}]/).length > line.length / 200;
  return /\.([cm]?js|css)$/.test(path) && lines.some((line) => line.startsWith('+') && isPacked(line));
}

function omissionByContent(file: FileChange): Omission | undefined {
  if (file.kind === 'binary' || file.kind === 'media' || file.kind === 'submodule') return OMISSIONS[file.kind];
  if (!isMinified(file)) return undefined;
  return file.status === 'deleted' ? OMISSIONS.deletedMinified : OMISSIONS.minified;
}

export async function selectFiles(change: Change, options: Options): Promise<SelectedFile[]> {
  // An exception at the start of `exclude` must not put every other file out of scope.
  const isExcluded = matcher(options.exclude, false);
  const isIncluded = options.include.length > 0 ? matcher(options.include) : (): boolean => true;
  const markOf = await readMarks(
    change.trusted,
    change.files.flatMap((file) => [file.path, file.oldPath]),
  );

  function omissionByPath(path: string, kind: FileChange['kind']): Omission | undefined {
    if (isExcluded(path)) return OMISSIONS.excluded;
    if (!isIncluded(path)) return OMISSIONS.notIncluded;
    if (isKeyFile(path)) return OMISSIONS.keyFile;
    if (isLockFile(path) && kind === 'text') return OMISSIONS.lockFile;
    const mark = markOf(path);
    return mark && OMISSIONS[mark];
  }

  async function select(file: FileChange): Promise<SelectedFile> {
    const now = omissionByPath(file.path, file.kind);
    if (file.status !== 'renamed') return { file, omission: now ?? omissionByContent(file) };
    const before = omissionByPath(file.oldPath, file.kind);
    if (now && before) return { file, omission: now };
    if (isKeyFile(file.path) || isKeyFile(file.oldPath)) return { file, omission: OMISSIONS.keyFile };
    // Code that enters the scope was never read. Code that leaves it is still a change to what was in it.
    const restated = before && file.kind === 'text' ? await asAddition(file, change.head) : file;
    return { file: restated, omission: omissionByContent(restated) };
  }

  return (await Promise.all(change.files.map(select))).map(withLinesClipped);
}
