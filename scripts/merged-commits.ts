import { execFileSync } from 'node:child_process';

/** The latest commits on the main line. Against its first parent, a merge is the whole pull request. */
export function mergedCommits(root: string, count: number): string[] {
  const args = ['rev-list', '--first-parent', '--min-parents=1', `--max-count=${count}`, 'HEAD'];
  return execFileSync('git', args, { cwd: root, encoding: 'utf8' }).split('\n').filter(Boolean);
}
