import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import type { Change, FileChange, Tree } from '../change/change.js';
import type { TestRunner } from '../checks/evidence/test-runner.js';
import { messageOf, ReviewError } from '../errors.js';
import type { Agent } from '../governance/agent.js';
import type { ToolSpec } from '../models/model.js';
import { isKeyFile } from '../plan/key-files.js';
import { headingOf, renderHunk } from '../plan/pieces.js';
import { clip, plural } from '../text/phrases.js';
import { reveal } from '../text/printable.js';
import { jsonSchemaOf } from './answers.js';

export interface Tool extends ToolSpec {
  /** Its name at the gate, where that differs from the name that a model sees. */
  scope?: string;
  run: (input: unknown) => Promise<string>;
}

const MOST_CHARACTERS = 16_000;
const MOST_LINES = 250;
const LONGEST_LINE = 1_000;

export function defineTool<T>(
  name: string,
  description: string,
  input: z.ZodType<T>,
  run: (input: T) => Promise<string>,
): Tool {
  return {
    name,
    description,
    inputSchema: jsonSchemaOf(input),
    async run(given) {
      const present = Object.entries(given ?? {}).filter(([, value]) => value !== null);
      const parsed = input.safeParse(Object.fromEntries(present));
      if (!parsed.success) throw new ReviewError('input', `Bad arguments. ${z.prettifyError(parsed.error)}`);
      return run(parsed.data);
    },
  };
}

/** Calls a tool through the gate. A failure becomes a result, so that the caller can correct itself. */
export async function callTool(agent: Agent, tool: Tool, input: unknown): Promise<{ text: string; isError: boolean }> {
  try {
    return { text: await agent.call(tool.scope ?? tool.name, input, () => tool.run(input)), isError: false };
  } catch (error) {
    return { text: clip(messageOf(error), MOST_CHARACTERS), isError: true };
  }
}

/** A bounded stretch of a long result, which says how to get the rest. */
export function page(lines: readonly string[], from = 1, to = Infinity): string {
  const start = Math.max(1, from);
  const shown: string[] = [];
  let room = MOST_CHARACTERS;
  for (const line of lines.slice(start - 1, Math.max(start, Math.min(to, start - 1 + MOST_LINES)))) {
    const text = reveal(clip(line, LONGEST_LINE));
    if ((room -= text.length + 1) < 0) break;
    shown.push(text);
  }
  if (shown.length === 0)
    return lines.length === 0 ? 'Nothing found.' : `There are only ${plural(lines.length, 'line')}.`;
  const next = start + shown.length;
  const more =
    next <= Math.min(to, lines.length) ? [`[${lines.length} lines in all; continue with from: ${next}]`] : [];
  return [...shown, ...more].join('\n');
}

function inRepository(typed = '.'): string {
  const path = posix.normalize(typed).replace(/\/$/, '');
  if (path.startsWith('/') || path === '..' || path.startsWith('../')) {
    throw new ReviewError('input', "Give a path inside the repository, relative to the repository's root.");
  }
  return path === '.' ? '' : path;
}

function noSuchPath(path: string, paths: readonly string[]): ReviewError {
  const name = posix.basename(path);
  const near = paths
    .map((each) => ({ each, gap: distance(posix.basename(each), name) }))
    .filter(({ gap }) => gap <= Math.max(2, name.length / 3))
    .sort((a, b) => a.gap - b.gap || distance(a.each, path) - distance(b.each, path))
    .slice(0, 5);
  const hint = near.length > 0 ? `Similar: ${near.map(({ each }) => each).join(', ')}` : 'Try list_files or search.';
  return new ReviewError('input', `There is no ${path} here. ${hint}`);
}

async function readLines(tree: Tree, path: string): Promise<string[]> {
  const content = await tree.read(path);
  if (content !== undefined) return content.replace(/\r?\n$/, '').split(/\r?\n/);
  const paths = await tree.list();
  if (!paths.includes(path)) throw noSuchPath(path, paths);
  throw new ReviewError('input', `${path} cannot be shown: it is binary, too large, or a key file.`);
}

function diffLines(file: FileChange): string[] {
  const withheld = isKeyFile(file.path) || isKeyFile(file.oldPath);
  return [headingOf(file), ...(withheld ? ['Withheld.'] : file.hunks.flatMap((hunk) => renderHunk(hunk).split('\n')))];
}

const from = z.int().optional();

/** Gives the change to look at, with its secrets masked. Only an MCP client names refs. */
export type ChangeSource = (refs: { ref?: string; head?: string }) => Promise<Pick<Change, 'files' | 'base' | 'head'>>;

/** The read-only tools, for agents and MCP clients alike. `refs` adds the arguments that choose another change. */
export function readTools(open: ChangeSource, { refs = false } = {}): Tool[] {
  const diffInput = z.object({ path: z.string().optional(), from });
  const refsInput = diffInput.extend({
    ref: z.string().optional().describe('The branch, tag or commit to compare with. By default HEAD'),
    head: z.string().optional().describe('The ref with the change. By default the working tree'),
  });
  return [
    defineTool(
      'read_file',
      'Lines of a file. side "base" is before the change.',
      z.object({ path: z.string(), from, to: z.int().optional(), side: z.enum(['head', 'base']).optional() }),
      async ({ path, from, to, side = 'head' }) => {
        const lines = await readLines((await open({}))[side], inRepository(path));
        return page(
          lines.map((line, index) => `${index + 1}  ${line}`),
          from,
          to,
        );
      },
    ),
    defineTool(
      'search',
      'Lines that hold this literal, case-sensitive text, optionally under a path.',
      z.object({ query: z.string(), path: z.string().optional(), from }),
      async ({ query, path, from }) => {
        const terms = query.split('\n').filter((term) => term.trim() !== '');
        if (terms.length === 0) throw new ReviewError('input', 'Give the text to search for.');
        const { head } = await open({});
        const matches = await head.search({ terms, under: inRepository(path) || undefined, mostPerFile: 20 });
        const lines = matches.map((match) => `${match.path}:${match.line}: ${clip(match.text.trim(), 200)}`);
        return page(lines, from);
      },
    ),
    defineTool('list_files', 'Files under a folder.', diffInput, async ({ path, from }) => {
      const folder = inRepository(path);
      const paths = await (await open({})).head.list();
      const under = paths.filter((each) => folder === '' || each === folder || each.startsWith(`${folder}/`));
      if (under.length === 0 && folder !== '')
        throw noSuchPath(folder, [...new Set(paths.map((each) => posix.dirname(each)))]);
      return page(under, from);
    }),
    defineTool<z.infer<typeof refsInput>>(
      'get_diff',
      'The diff of a changed file or folder, or of the whole change.',
      refs ? refsInput : diffInput,
      async ({ path, from, ref, head }) => {
        const { files } = await open({ ref, head });
        const wanted = inRepository(path);
        const chosen = files.filter((file) =>
          [file.path, file.oldPath].some((each) => wanted === '' || `${each}/`.startsWith(`${wanted}/`)),
        );
        if (chosen.length > 0 || wanted === '') return page(chosen.flatMap(diffLines), from);
        return `${wanted} is not changed. These are:\n${page(files.map(headingOf))}`;
      },
    ),
  ];
}

export function testTool(runTests: TestRunner): Tool {
  return defineTool('run_tests', "Runs the operator's test command.", z.object({}), async () => {
    const { passed, output } = await runTests();
    return `The tests ${passed ? 'passed' : 'failed'}.\n${reveal(output)}`;
  });
}
