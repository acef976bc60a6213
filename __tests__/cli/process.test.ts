import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { fault } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';
import { cliScript } from './harness.js';

const world = useWorld();
const FAULTY = { 'src/cart.ts': source({ 12: fault('high', 'total') }) };

function start(command: string, args: string[], env = {}) {
  const child = spawn(command, args, {
    cwd: world.repository.dir,
    env: { PATH: process.env.PATH, ...world.model.env(), ...env },
  });
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }));
  return { child, ended };
}

test('Ctrl-C ends the run with 130 and leaves no scratch files', async () => {
  world.push(FAULTY);
  const TMPDIR = join(world.repository.dir, '.git/scratch');
  mkdirSync(TMPDIR);
  const scratch = () => readdirSync(TMPDIR).filter((name) => name.startsWith('ai-review-'));
  const { child, ended } = start(process.execPath, [cliScript()], { TMPDIR });
  let during: string[] = [];
  world.model.respond = () => {
    during = scratch();
    child.kill('SIGINT');
    return { fault: 'hang' };
  };
  expect(await ended).toEqual({ code: 130, stderr: 'ai-review: Cancelled.\n' });
  expect(during).toHaveLength(1);
  expect(scratch()).toEqual([]);
});

test('a closed pipe is quiet, and keeps the verdict', async () => {
  world.push(FAULTY);
  const { child, ended } = start(process.execPath, [cliScript()]);
  child.stdout.destroy();
  expect(await ended).toEqual({ code: 1, stderr: expect.stringMatching(/^(ai-review: Reviewing.*\n)*$/) });
});

test.each(['feature', 'main'])('the pre-push hook reviews what a push of %s adds', async (branch) => {
  const { repository } = world;
  repository.write({ '.git/remote': null, '.git/hooks': null });
  repository.git('init', '--quiet', '--bare', '.git/remote');
  repository.git('push', '--quiet', '.git/remote', 'main');
  const before = repository.git('ls-remote', '.git/remote');
  repository.git('checkout', '--quiet', branch);
  repository.commit(FAULTY);
  repository.git('checkout', '--quiet', '--detach', 'HEAD~1');
  const programs = {
    '.git/hooks/pre-push': readFileSync('examples/pre-push', 'utf8'),
    '.git/bin/ai-review': `#!/bin/sh\nexec "${process.execPath}" "${cliScript()}" "$@"\n`,
  };
  repository.write(programs);
  for (const path of Object.keys(programs)) chmodSync(join(repository.dir, path), 0o755);
  const PATH = join(repository.dir, '.git/bin') + delimiter + process.env.PATH;
  const { child, ended } = start('git', ['push', '.git/remote', branch], { PATH });
  expect(await text(child.stdout)).toContain('src/cart.ts:12');
  expect(await ended).toMatchObject({ code: 1 });
  expect(repository.git('ls-remote', '.git/remote')).toBe(before);
});
