import type { Change, Tree } from '../change/change.js';
import { matcher } from '../change/globs.js';
import { ReviewError } from '../errors.js';
import { CONFIG_PATHS, parseConfig } from '../options/config-file.js';
import { withDefaults } from '../options/parse.js';
import type { Options } from '../options/table.js';

export interface Settings {
  options: Options;
  notes: string[];
  /** Set when merging the change would leave a config that no later review could read. */
  breaksConfig?: { path: string; problem: string };
}

interface Config {
  path: string;
  values: Partial<Options>;
  problem?: ReviewError;
}

export async function readConfig(tree: Tree): Promise<Config | undefined> {
  const contents = await Promise.all(CONFIG_PATHS.map((path) => tree.read(path)));
  const index = contents.findIndex((content) => content !== undefined);
  const path = CONFIG_PATHS[index];
  if (path === undefined) return undefined;
  try {
    const values = await parseConfig(path, contents[index] ?? '');
    matcher([...(values.include ?? []), ...(values.exclude ?? [])]);
    return { path, values };
  } catch (error) {
    if (error instanceof ReviewError) return { path, values: {}, problem: error };
    throw error;
  }
}

/** Lays the operator's options over the trusted config. The change's own config is checked, but never used. */
export async function readSettings(change: Change, given: Partial<Options>): Promise<Settings> {
  const editsConfig = change.files.some((file) =>
    [file.path, file.oldPath].some((path) => CONFIG_PATHS.includes(path)),
  );
  const [trusted, proposed] = await Promise.all([
    readConfig(change.trusted),
    editsConfig && change.exportHead ? readConfig(change.head) : undefined,
  ]);
  if (trusted?.problem && (!editsConfig || proposed?.problem)) throw trusted.problem;
  return {
    options: withDefaults(trusted?.values ?? {}, given),
    notes: trusted?.problem ? [`This change repairs \`${trusted.path}\`, so it was reviewed with the defaults.`] : [],
    breaksConfig: proposed?.problem && { path: proposed.path, problem: proposed.problem.message },
  };
}
