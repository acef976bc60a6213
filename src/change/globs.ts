import { braceExpand, Minimatch } from 'minimatch';
import { messageOf, ReviewError } from '../errors.js';
import { clip } from '../text/phrases.js';
import { oneLine } from '../text/printable.js';

const LONGEST_GLOB = 1000;
const MOST_ALTERNATIVES = 256;
const MOST_WILDCARDS = 32;

/**
 * The last glob that matches a path decides, and one that starts with "!" decides against. A list that starts with such
 * a glob means everything else, unless `otherwise` says what becomes of a path that no glob matches.
 */
export function matcher(globs: string[], otherwise?: boolean): (path: string) => boolean {
  const rules = globs
    .map((glob) => glob.trim())
    .filter(Boolean)
    .map((glob) => ({ negated: glob.startsWith('!'), matches: compile(glob.replace(/^!/, '')) }));
  return (path) => {
    const last = rules.findLast(({ matches }) => matches(path));
    return last ? !last.negated : (otherwise ?? rules[0]?.negated ?? false);
  };
}

function compile(glob: string): (path: string) => boolean {
  const alternatives = expand(glob).map((each) => {
    const trimmed = each.replace(/\/$/, '');
    const body = trimmed.replace(/^\.?\/|^\.$/, '');
    const pattern = !body ? '**' : trimmed.includes('/') ? body : `**/${body}`;
    const options = { dot: true, nobrace: true, nocomment: true, nonegate: true, platform: 'linux' } as const;
    return { body, itself: new Minimatch(pattern, options), contents: new Minimatch(`${pattern}/**`, options) };
  });
  // A path such as app/[id]/page.tsx also means itself.
  return (path) =>
    alternatives.some(
      ({ body, itself, contents }) => itself.match(path) || contents.match(path) || `${path}/`.startsWith(`${body}/`),
    );
}

function expand(glob: string): string[] {
  try {
    if (glob.length > LONGEST_GLOB) throw new Error(`over ${LONGEST_GLOB} characters`);
    const alternatives = braceExpand(glob.replaceAll('\\', '/'), { braceExpandMax: MOST_ALTERNATIVES + 1 });
    if (alternatives.length > MOST_ALTERNATIVES) throw new Error(`over ${MOST_ALTERNATIVES} alternatives`);
    if (alternatives.some(hasTooManyWildcards)) throw new Error(`over ${MOST_WILDCARDS} wildcards`);
    return alternatives;
  } catch (cause) {
    const message = `The glob "${clip(oneLine(glob), 60)}" is too complex (${messageOf(cause)}). Write simpler globs.`;
    throw new ReviewError('options', message, { cause });
  }
}

function hasTooManyWildcards(glob: string): boolean {
  return (glob.match(/\*+|[(|]/g)?.length ?? 0) > MOST_WILDCARDS;
}
