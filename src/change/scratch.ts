import { createHash, randomUUID } from 'node:crypto';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { messageOf, ReviewError } from '../errors.js';
import type { Environment } from '../options/table.js';
import type { Context, OpenChange, Tree } from './change.js';
import { diffTrees } from './git-diff.js';
import { GitTree } from './git-tree.js';
import { Git } from './git.js';
import { Objects } from './objects.js';

export type ObjectFormat = 'sha1' | 'sha256';

/** A runner empties its own folder after each job, even one that was killed before it could clean up. */
export function temporaryFolder(env: Environment): string {
  return env.RUNNER_TEMP?.length ? env.RUNNER_TEMP : tmpdir();
}

/**
 * A temporary bare repository, where all reading happens. It has no work tree and sees no config but its own, so
 * neither the change's `.gitattributes` and `.gitmodules` nor the user's settings can alter a diff.
 */
export class Scratch {
  readonly git: Git;
  readonly objects: Objects;
  private readonly trees = new Map<string, GitTree>();

  private constructor(
    readonly folder: string,
    private readonly format: ObjectFormat,
    context: Context,
  ) {
    this.git = new Git(folder, { GIT_DIR: folder, GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' }, context);
    this.objects = new Objects(this.git);
  }

  /** Hands a new repository to `open`, and removes it if that fails. Otherwise the result must close it. */
  static async open<T>(format: ObjectFormat, context: Context, open: (scratch: Scratch) => Promise<T>): Promise<T> {
    const folder = await mkdtemp(resolve(temporaryFolder(context.env), 'ai-review-')).catch((cause: unknown) => {
      const message = `Cannot create a temporary folder (${messageOf(cause)}). Set TMPDIR to a writable one.`;
      throw new ReviewError('git', message, { cause });
    });
    const scratch = new Scratch(folder, format, context);
    try {
      await scratch.initialize();
      return await open(scratch);
    } catch (error) {
      await scratch.close();
      throw error;
    }
  }

  async write(path: string, lines: string[]): Promise<void> {
    await mkdir(dirname(join(this.folder, path)), { recursive: true });
    await writeFile(join(this.folder, path), lines.map((line) => `${line}\n`).join(''));
  }

  /** Makes another repository's objects readable here. */
  borrow(objectFolder: string): Promise<void> {
    return this.write('objects/info/alternates', [objectFolder]);
  }

  tree(id: string): GitTree {
    const tree = this.trees.get(id) ?? new GitTree(id, this.git, this.objects);
    this.trees.set(id, tree);
    return tree;
  }

  emptyTree(): GitTree {
    return this.tree(createHash(this.format).update('tree 0\0').digest('hex'));
  }

  /** A tree that is kept is shared, with all that has been read from it, until the repository closes. */
  async treeOf(commit: string, { keep = true } = {}): Promise<GitTree> {
    const { type, bytes } = await this.objects.get(commit, 100);
    const id = /^tree (\w+)/.exec(bytes.toString())?.[1];
    if (type !== 'commit' || !id) throw new ReviewError('git', `${commit} is not a commit. Name a commit to review.`);
    return keep ? this.tree(id) : new GitTree(id, this.git, this.objects);
  }

  async change(base: GitTree, head: GitTree, trusted: Tree): Promise<OpenChange> {
    return {
      ...(await diffTrees(this.git, this.objects, base.id, head.id)),
      base,
      head,
      trusted,
      exportHead: async (folder) => {
        const env = { GIT_WORK_TREE: resolve(folder), GIT_INDEX_FILE: join(this.folder, randomUUID()) };
        await this.git.text(['read-tree', '--reset', '-u', head.id], { env });
      },
      close: () => this.close(),
    };
  }

  async close(): Promise<void> {
    await this.git.close();
    await rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** What `git init --bare` would do, without the process. */
  private async initialize(): Promise<void> {
    await Promise.all([
      mkdir(join(this.folder, 'refs')),
      mkdir(join(this.folder, 'objects')),
      this.write('HEAD', ['ref: refs/heads/unborn']),
      // An export holds the very bytes that were reviewed.
      this.write('info/attributes', ['* -text -ident -filter !eol !working-tree-encoding']),
      this.write('config', [
        '[core]',
        'repositoryFormatVersion = 1',
        'bare = true',
        // Git needs up to 30 times a file's size to diff it. It calls a larger one binary, and leaves it to us.
        'bigFileThreshold = 16m',
        '[extensions]',
        `objectFormat = ${this.format}`,
      ]),
    ]);
  }
}

/** Whether an object folder belongs to a partial clone, which may lack any blob or tree. */
export async function isPartial(objectFolder: string): Promise<boolean> {
  const packs = await readdir(join(objectFolder, 'pack')).catch(() => []);
  return packs.some((name) => name.endsWith('.promisor'));
}
