import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { TestRepository } from '../../__tests__/support/repository.js';
import { ROOT } from './documents.js';

/** The project as a user gets it: committed to a repository outside the checkout, with no node_modules in reach. */
export function copyProject(): TestRepository {
  const copy = TestRepository.unborn();
  const listing = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT });
  const paths = String(listing).split('\0').slice(0, -1);
  for (const path of paths.filter((each) => existsSync(join(ROOT, each))))
    cpSync(join(ROOT, path), join(copy.dir, path));
  copy.commit({});
  return copy;
}
