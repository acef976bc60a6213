import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Contents by path; null deletes the file. */
export type Files = Record<string, string | Buffer | null>;

const GIT_ENVIRONMENT = {
  PATH: process.env.PATH,
  LC_ALL: 'C',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Test Author',
  GIT_AUTHOR_EMAIL: 'author@example.com',
  GIT_COMMITTER_NAME: 'Test Author',
  GIT_COMMITTER_EMAIL: 'author@example.com',
};

/** A real git repository in a temporary folder, out of reach of the developer's git config. */
export class TestRepository {
  private constructor(readonly dir: string) {}

  /** Branch `main`, with one commit. */
  static create(files: Files = { 'README.md': '# Sample\n' }): TestRepository {
    const repository = TestRepository.unborn();
    repository.commit(files, 'Start');
    return repository;
  }

  /** Branch `main`, with no commit yet. */
  static unborn(): TestRepository {
    const repository = new TestRepository(realpathSync(mkdtempSync(join(tmpdir(), 'test-repository-'))));
    repository.git('init', '--quiet', '--template=', '--initial-branch=main');
    return repository;
  }

  /** Git's output, without its last line ending. Throws when git fails. */
  git(...args: string[]): string {
    return execFileSync('git', ['-c', 'gc.auto=0', '-c', 'maintenance.auto=false', ...args], {
      cwd: this.dir,
      env: GIT_ENVIRONMENT,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity,
    }).replace(/\n$/, '');
  }

  write(files: Files): void {
    for (const [path, content] of Object.entries(files)) {
      const file = join(this.dir, path);
      if (content === null) {
        rmSync(file, { recursive: true, force: true });
      } else {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, content);
      }
    }
  }

  /** Writes the files, commits everything in the work tree, and returns the commit's id. */
  commit(files: Files, message = 'Change'): string {
    this.write(files);
    this.git('add', '--all');
    this.git('commit', '--quiet', '--allow-empty', '--message', message);
    return this.git('rev-parse', 'HEAD');
  }

  /** Creates a branch at the current commit and switches to it. */
  branch(name: string): void {
    this.git('checkout', '--quiet', '-b', name);
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true });
  }
}
