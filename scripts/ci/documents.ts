import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A code block of the manual, or a file in examples. */
export interface Snippet {
  /** The file, and a block's line. */
  place: string;
  language: string;
  text: string;
}

export function read(path: string): string {
  return readFileSync(join(ROOT, path), 'utf8');
}

function filesIn(folder: string, extension: string): string[] {
  return readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(extension))
    .map((name) => (folder === '.' ? name : `${folder}/${name}`));
}

export function pages(): string[] {
  return [...filesIn('.', '.md'), ...filesIn('docs', '.md')];
}

function flatten(node: Nodes): Nodes[] {
  return [node, ...('children' in node ? node.children.flatMap(flatten) : [])];
}

export function nodesOf(page: string): Nodes[] {
  return flatten(fromMarkdown(read(page)));
}

function blocksOf(page: string): Snippet[] {
  return nodesOf(page)
    .filter((node) => node.type === 'code')
    .map(({ lang, value, position }) => ({
      place: `${page}:${position?.start.line}`,
      language: lang === 'yml' ? 'yaml' : (lang ?? ''),
      text: `${value}\n`,
    }));
}

export function snippets(): Snippet[] {
  const examples = filesIn('examples', '.yml').map((place) => ({ place, language: 'yaml', text: read(place) }));
  return [...pages().flatMap(blocksOf), ...examples];
}

export function isWorkflow({ language, text }: Snippet): boolean {
  return language === 'yaml' && /^on:/m.test(text) && /^jobs:/m.test(text);
}

/** The workflow that a new user pastes. */
export function firstWorkflow(): string {
  if (!existsSync(join(ROOT, 'README.md'))) return read('examples/github-workflow.yml');
  const workflow = blocksOf('README.md').find(isWorkflow);
  if (!workflow) throw new Error('README.md holds no workflow.');
  return workflow.text;
}
