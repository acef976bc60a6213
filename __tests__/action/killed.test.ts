import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { folder } from '../change/fixtures.js';
import { source, useWorld } from '../support/world.js';

const ENTRY = fileURLToPath(new URL('entry.ts', import.meta.url));
const world = useWorld();
const scratchIn = (path: string) => readdirSync(path).filter((name) => name.startsWith('ai-review-'));

test.each(['SIGINT', 'SIGTERM'] as const)('%s fails the step, and leaves no scratch folder', async (signal) => {
  world.push({ 'src/cart.ts': source({ 12: '  total(order);' }) });
  const [RUNNER_TEMP, TMPDIR] = [folder(), folder()];
  const own = { PATH: process.env.PATH, RUNNER_TEMP, TMPDIR, GITHUB_WORKSPACE: folder() };
  const env = { ...world.github.env, ...world.model.env(), ...own };
  const child = spawn(process.execPath, ['--import', 'tsx', ENTRY], { env, stdio: 'ignore' });
  let during;
  world.model.respond = () => {
    during = [scratchIn(RUNNER_TEMP).length, scratchIn(TMPDIR).length];
    child.kill(signal);
    return { fault: 'hang' };
  };
  expect(await once(child, 'exit')).toEqual([2, null]);
  // All that SIGKILL could leave is in the folder that the runner empties.
  expect(during).toEqual([1, 0]);
  expect(scratchIn(RUNNER_TEMP)).toEqual([]);
});
