import { win32 } from 'node:path';
import { messageOf, ReviewError } from '../errors.js';
import { parseOptions } from './parse.js';
import type { Options } from './table.js';

/** The first that exists is used. */
export const CONFIG_PATHS = ['.github/ai-review.yml', '.github/ai-review.yaml', '.ai-review.yml', '.ai-review.yaml'];

const MOST_CONFIG_CHARACTERS = 100_000;

export async function parseConfig(path: string, content: string): Promise<Partial<Options>> {
  if (content.length > MOST_CONFIG_CHARACTERS) {
    throw new ReviewError('options', `${path} is over 100,000 characters. Move long text to a rules file.`);
  }
  const { parseDocument, visit } = await import('yaml');
  let values: unknown;
  try {
    const document = parseDocument(content.replace(/\r\n?/g, '\n'));
    if (document.errors[0]) throw document.errors[0];
    // YAML takes an unquoted `!dist/**` for a tag on an empty value.
    visit(document, {
      Scalar(_key, node) {
        if (node.tag?.startsWith('!')) node.value ||= node.tag;
      },
    });
    values = document.toJS() ?? {};
  } catch (cause) {
    const problem = messageOf(cause).split('\n', 1).join('').replace(/:$/, '');
    const remedy = 'Indent with spaces, and quote globs that start with * or !.';
    throw new ReviewError('options', `${path} is not valid YAML: ${problem}. ${remedy}`, { cause });
  }
  if (typeof values !== 'object' || values === null || Array.isArray(values)) {
    throw new ReviewError('options', `${path} must hold lines of "option: value". See docs/options.md.`);
  }
  const options = parseOptions(values, path);
  // An absolute path is read from the runner's disk, which only the operator may open to a model.
  if ([...(options.rules ?? []), options.prompt ?? ''].some((each) => win32.isAbsolute(each))) {
    throw new ReviewError('options', `${path} names an absolute path. Give paths from the repository's root.`);
  }
  return options;
}
