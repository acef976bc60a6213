import { posix } from 'node:path';
import { decode, decodeUtf8 } from '../text/decode.js';
import type { FileChange } from './change.js';

const LOCK_FILES = new Set(
  `package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb deno.lock cargo.lock go.sum
  go.work.sum gopkg.lock glide.lock gemfile.lock gems.locked composer.lock poetry.lock pipfile.lock pdm.lock uv.lock
  pixi.lock pylock.toml conda-lock.yml packages.lock.json paket.lock gradle.lockfile buildscript-gradle.lockfile
  podfile.lock package.resolved cartfile.resolved pubspec.lock mix.lock rebar.lock flake.lock conan.lock renv.lock
  stack.yaml.lock cabal.project.freeze shard.lock chart.lock module.bazel.lock .terraform.lock.hcl
  packages-lock.json`.split(/\s+/),
);

/** Extensions, and what such a file's first bytes look like in hex. */
const MEDIA: [RegExp, RegExp][] = [
  [/\.(a?png|jpe?g|gif|webp|ico)$/, /^(89504e470d0a1a0a|ffd8ff|474946383[79]61|52494646.{8}57454250)/],
  [/\.(ico|cur)$/, /^00000[12]00/],
  [/\.icns$/, /^69636e73/],
  [/\.bmp$/, /^424d/],
  [/\.tiff?$/, /^(49492a00|4d4d002a)/],
  [/\.(avif|heic|heif)$/, /^.{8}66747970/],
  [/\.woff2?$/, /^774f46(46|32)/],
  [/\.(ttf|otf|ttc)$/, /^(00010000|4f54544f|74727565|74746366)/],
  [/\.eot$/, /^.{68}4c50/],
];

/** How much of a file's start decides what it is, here as in git. */
export const SAMPLE_BYTES = 8000;

export function isLockFile(path: string): boolean {
  return LOCK_FILES.has(posix.basename(path).toLowerCase());
}

export function isMedia(path: string, start: Buffer): boolean {
  const magic = start.toString('hex', 0, 36);
  return MEDIA.some(([extension, signature]) => extension.test(path.toLowerCase()) && signature.test(magic));
}

/** For a file whose content cannot be seen. */
export function hasMediaName(path: string): boolean {
  return MEDIA.some(([extension]) => extension.test(path.toLowerCase()));
}

/** For content that has no name. */
export function hasMediaSignature(start: Buffer): boolean {
  const magic = start.toString('hex', 0, 36);
  return MEDIA.some(([, signature]) => signature.test(magic));
}

export function kindOfMode(mode: string | undefined): Extract<FileChange['kind'], 'text' | 'symlink' | 'submodule'> {
  return mode === '120000' ? 'symlink' : mode === '160000' ? 'submodule' : 'text';
}

/** Undefined for a binary. A stray NUL does not make one, or source could hide behind it. */
export function textOf(bytes: Buffer): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  // Plain source behind a false UTF-16 mark would otherwise reach the model as nonsense.
  if (isLegible(sample.toString())) return decodeUtf8(bytes).replace(/^\uFEFF/, '');
  return !sample.includes(0) || isLegible(decode(sample)) ? decode(bytes) : undefined;
}

export function isLegible(text: string): boolean {
  const illegible = text.match(/(?!\s)[\p{Cc}\p{Co}\p{Cs}\uFFFD]/gu)?.length ?? 0;
  return illegible <= 1 + text.length / 10;
}
