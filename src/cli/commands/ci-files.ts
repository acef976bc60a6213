import type { Tree } from '../../change/change.js';
import type { Platform } from './remote.js';

export const PIPELINES_PATH = 'bitbucket-pipelines.yml';

const CI_PATHS: Record<Platform, (path: string) => boolean> = {
  github: (path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path),
  bitbucket: (path) => path === PIPELINES_PATH,
};

/** Outside a comment. */
const MENTIONS: Record<Platform, RegExp> = {
  github: /^[^#\n]*\buses:[^#\n]*\/ai-review-action\b/m,
  bitbucket: /^[^#\n]*\bai-review\b/m,
};

/** The workflows, or the pipeline file, that run the review. */
export async function findCiFiles(tree: Tree, platform: Platform): Promise<{ path: string; text: string }[]> {
  const paths = (await tree.list()).filter(CI_PATHS[platform]);
  const files = await Promise.all(paths.map(async (path) => ({ path, text: (await tree.read(path)) ?? '' })));
  return files.filter(({ text }) => MENTIONS[platform].test(text));
}
