import { posix } from 'node:path';
import { readMarks } from '../../../change/attributes.js';
import type { Tree } from '../../../change/change.js';
import type { Checkout } from '../../../change/checkout.js';
import { isLockFile } from '../../../change/file-kinds.js';
import { withDefaults } from '../../../options/parse.js';
import { OMISSIONS, selectFiles } from '../../../plan/selection.js';
import { wholeFiles } from '../whole-files.js';
import type { Exclusion } from './templates.js';

const BUNDLE_FOLDER = /^(?:.*?\/)??(?:dist|node_modules|bower_components)\/|^(?:vendor|third[_-]party)\//;
const MAY_BE_MINIFIED = /\.(?:[cm]?js|css|map)$/;
/** A comment that a generator leaves, as an extended regular expression. */
const BANNER = '^ *(//|#|/?\\*+|--|<!--).{0,80}(@generated|generated.{0,200}do not (edit|modify))';
const BANNER_LINES = 30;
/** Anything else could mean more as a glob, or in YAML, than the path that it is. */
const PLAIN_PATH = /^[\p{L}\p{N}_./@+ -]+$/u;

/** Globs for the tracked bundles and generated files that the review would otherwise read, or fail on. */
export async function proposeExclusions(checkout: Checkout, tree: Tree): Promise<Exclusion[]> {
  const tracked = (await checkout.git.text(['ls-files', '-z'])).split('\0').filter(Boolean);
  const markOf = await readMarks(tree, tracked);
  const unmarked = tracked.filter((path) => PLAIN_PATH.test(path) && !markOf(path) && !isLockFile(path));
  const folders = new Set(unmarked.flatMap((path) => BUNDLE_FOLDER.exec(path)?.[0] ?? []));
  const rest = unmarked.filter((path) => !BUNDLE_FOLDER.test(path));

  const [minified, bannered] = await Promise.all([findMinified(rest, tree, checkout.top), findBannered(checkout)]);
  const generated = new Set(rest.filter((path) => bannered.has(path) && !minified.has(path)));
  return [
    ...[...folders].map((folder) => ({ glob: `/${folder}`, reason: 'bundled or vendored' })),
    ...globsFor(minified, tracked).map((glob) => ({ glob, reason: 'minified: a change to it fails as unread' })),
    ...globsFor(generated, tracked).map((glob) => ({ glob, reason: 'says that it is generated' })),
  ];
}

async function findMinified(paths: string[], tree: Tree, top: string): Promise<Set<string>> {
  const scripts = paths.filter((path) => MAY_BE_MINIFIED.test(path));
  const change = { files: await wholeFiles(scripts, tree, top), base: tree, head: tree, trusted: tree };
  const selected = await selectFiles(change, withDefaults());
  return new Set(selected.filter(({ omission }) => omission === OMISSIONS.minified).map(({ file }) => file.path));
}

async function findBannered({ git }: Checkout): Promise<Set<string>> {
  const flags = ['-I', '-i', '-n', '-z', '-o', '-E', '--no-color', '--no-column'];
  const matches = (await git.text(['grep', ...flags, '-e', BANNER], { accept: [1] })).split('\n');
  return new Set(
    matches
      .map((match) => match.split('\0'))
      .flatMap(([path = '', line]) => (Number(line) <= BANNER_LINES ? path : [])),
  );
}

/** Few globs that match the found files and no other tracked file. */
function globsFor(found: ReadonlySet<string>, tracked: string[]): string[] {
  const shapesOf = (path: string): string[] => [
    ...Array.from(path.matchAll(/\//g), ({ index }) => `/${path.slice(0, index + 1)}`),
    ...(/\.[^.]+\.[^.]+$/.exec(posix.basename(path))?.map((suffix) => `*${suffix}`) ?? []),
  ];
  const tooWide = new Set(tracked.filter((path) => !found.has(path)).flatMap(shapesOf));
  const groups = new Map<string, string[]>();
  for (const path of found) {
    const shape = shapesOf(path).find((each) => !tooWide.has(each)) ?? `/${path}`;
    const paths = groups.get(shape) ?? [];
    paths.push(path);
    groups.set(shape, paths);
  }
  return [...groups].map(([shape, [only, second]]) => (second === undefined ? `/${only ?? ''}` : shape));
}
