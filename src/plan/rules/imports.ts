import { posix } from 'node:path';
import type { Nodes } from 'mdast';
import { isWithin, repositoryPath, type TrustedFile, type TrustedFiles } from './trusted-files.js';

export interface Imports {
  files: TrustedFile[];
  /** Every path that an import names, whether or not it exists. Adding a missing one adds a rule. */
  targets: string[];
  /** The imports that could not be followed, each with the file that holds it. */
  broken: string[];
}

/** As in Claude Code, whose syntax this is. */
const MOST_HOPS = 5;
const IMPORT = /(?<![^\s(])@((?:\\ |\S)+)/g;
/** Unlike `@alice`, `@param` or the package `@types/node`, this can only mean a file. */
const FILE_LIKE = /^(?:~|\.{1,2})\/|\.(?:mdc?|markdown|txt|rst)$/i;

/** The files that a rule file imports with `@path`, and those that they import in turn. */
export async function followImports(trusted: TrustedFiles, start: TrustedFile): Promise<Imports> {
  const imports: Imports = { files: [], targets: [], broken: [] };
  const queue = [{ file: start, hops: 0 }];
  for (const { file, hops } of queue) {
    for (const typed of await importsIn(file.text ?? '')) {
      const path = repositoryPath(posix.join(posix.dirname(file.target ?? file.path), typed));
      if (path === start.path || imports.files.some((each) => each.path === path)) continue;
      const isInside = !posix.isAbsolute(file.path) && !/^[~/]/.test(typed) && !isWithin(path, '..');
      const found = isInside && hops < MOST_HOPS ? await trusted.openListed(path) : undefined;
      if (!found && !FILE_LIKE.test(typed)) continue;
      if (isInside) imports.targets.push(path);
      if (found?.text === undefined) imports.broken.push(`\`@${typed}\` in ${file.path}`);
      else {
        imports.files.push(found);
        queue.push({ file: found, hops: hops + 1 });
      }
    }
  }
  return imports;
}

/** An `@` in a code span, a code block or a comment imports nothing. */
async function importsIn(text: string): Promise<Set<string>> {
  if (!/(?<![a-z\d`])@/i.test(text)) return new Set();
  const { fromMarkdown } = await import('mdast-util-from-markdown');
  const paths = proseOf(fromMarkdown(text)).flatMap((prose) =>
    Array.from(prose.matchAll(IMPORT), ([, typed = '']) =>
      typed.replaceAll('\\ ', ' ').replace(/#.*|[.,;:!?)"'。、]{1,5}$/, ''),
    ),
  );
  return new Set(paths.filter(Boolean));
}

function proseOf(node: Nodes): string[] {
  if (node.type === 'text') return [node.value];
  return 'children' in node ? node.children.flatMap(proseOf) : [];
}
