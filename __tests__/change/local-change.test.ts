import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { openLocalChange, openWorkingTree } from '../../src/change/local-change.js';
import { context, fingerprint, folder, linesByPath, local, opened, repository } from './fixtures.js';

function diverged() {
  const repo = repository({ 'src/a': 'one\n', '.gitignore': '*.env\n' });
  repo.git('branch', 'topic');
  repo.commit({ later: 'on main\n' });
  repo.git('checkout', '-q', 'topic');
  const head = repo.commit({ 'src/a': 'two\n' }, 'Count higher');
  return { repo, head };
}
const BRANCH_LINES = { 'src/a': ['-one', '+two'] };

describe('a branch', () => {
  test('is compared with its merge base, from a subfolder or a linked worktree', async () => {
    const { repo, head } = diverged();
    repo.write({ 'src/a': 'not committed\n' });
    const change = await local(join(repo.dir, 'src'));
    expect(change).toMatchObject({ commit: head, title: 'Count higher', author: 'Test Author' });
    expect(linesByPath(change)).toEqual(BRANCH_LINES);
    const linked = join(folder(), 'linked');
    repo.git('worktree', 'add', linked, 'main');
    expect(linesByPath(await local(join(linked, 'src'), { headRef: 'topic' }))).toEqual(BRANCH_LINES);
    expect((await local(linked, { target: 'uncommitted' })).files).toEqual([]);
  });

  test('finds its base on origin, and reads a partial clone without changing it', async () => {
    const { repo } = diverged();
    repo.git('config', 'uploadpack.allowFilter', 'true');
    const clone = folder();
    repo.git('clone', '--filter=blob:none', `file://${repo.dir}`, clone);
    const before = fingerprint(clone);
    expect(linesByPath(await local(clone, { baseBranch: 'main' }))).toEqual(BRANCH_LINES);
    expect(fingerprint(clone)).toEqual(before);
  });

  test('names the cause and the remedy of a failure', async () => {
    const { repo } = diverged();
    const shallow = folder();
    repo.git('clone', '--depth=1', '--no-single-branch', `file://${repo.dir}`, shallow);
    await expect(local(shallow, { baseBranch: 'main' })).rejects.toThrow('git fetch --unshallow');
    await expect(local(repo.dir, { baseBranch: 'mian' })).rejects.toThrow('Did you mean "main"?');
    await expect(local(repo.dir, { baseBranch: '--all' })).rejects.toThrow('no branch or commit "--all"');
    await expect(local(repo.dir, { headRef: '-h\nmain' })).rejects.toThrow('no branch or commit');
    await expect(local(folder())).rejects.toThrow('not in a git checkout');
    await expect(local(join(folder(), 'absent'))).rejects.toThrow('not in a git checkout');
    await expect(local(repo.dir, {}, { PATH: folder() })).rejects.toThrow('Install git');
    await expect(local(repository(null).dir)).rejects.toThrow('no commits yet');
    await expect(
      openLocalChange({ root: repo.dir, target: 'branch' }, context({}, AbortSignal.abort())),
    ).rejects.toMatchObject({ code: 'aborted' });
    repo.git('branch', '-m', 'main', 'trunk');
    await expect(local(repo.dir)).rejects.toThrow('Name one in base-branch');
  });
});

describe('uncommitted work', () => {
  test('is read without changing the repository', async () => {
    const { repo } = diverged();
    repo.write({ 'src/a': 'six\n' });
    repo.git('add', '.');
    repo.write({ 'src/a': 'ten\n', untracked: 'new\n', 'local.env': 'ignored\n' });
    const before = fingerprint(repo.dir);
    const root = join(repo.dir, 'src');
    expect(linesByPath(await local(root, { target: 'staged' }))).toEqual({ 'src/a': ['-two', '+six'] });
    const change = await local(root, { target: 'uncommitted' });
    expect(linesByPath(change)).toEqual({ 'src/a': ['-two', '+ten'], untracked: ['+new'] });
    expect(change.commit).toBeUndefined();
    expect(linesByPath(await local(root, { target: 'uncommitted', baseBranch: 'main' }))['src/a']).toEqual([
      '-one',
      '+ten',
    ]);
    expect(fingerprint(repo.dir)).toEqual(before);
  });

  test('on an unborn branch is all new', async () => {
    const repo = repository(null);
    repo.write({ first: 'hello\n' });
    const change = await local(repo.dir, { target: 'uncommitted' });
    expect(linesByPath(change)).toEqual({ first: ['+hello'] });
    expect(await change.base.read('first')).toBeUndefined();
    expect((await local(repo.dir, { target: 'staged' })).files).toEqual([]);
  });

  test('in a commit hook is what git is about to commit', async () => {
    const repo = repository({ a: 'one\n' });
    repo.write({ a: 'two\n' });
    repo.git('add', '.');
    copyFileSync(join(repo.dir, '.git/index'), join(repo.dir, '.git/next-index'));
    repo.git('reset');
    const change = await local(repo.dir, { target: 'staged' }, { GIT_INDEX_FILE: '.git/next-index' });
    expect(linesByPath(change)).toEqual({ a: ['-one', '+two'] });
  });

  test('cannot be read once it is closed', async () => {
    const change = await local(repository().dir, { target: 'uncommitted' });
    expect(change.base).toBe(change.head);
    await change.close();
    await expect(change.head.list()).rejects.toMatchObject({ code: 'aborted' });
  });
});

describe('the disk', () => {
  function withSecrets() {
    const repo = repository({ '.gitignore': '*.env\n', 'app/a': 'a\n', gone: 'x\n', top: 'top\n' });
    const outside = folder();
    writeFileSync(join(outside, 'secret'), 'hidden\n');
    repo.write({ 'app/local.env': 'hidden\n', 'app/new': 'new\n', gone: null });
    symlinkSync(outside, join(repo.dir, 'app/link'));
    return { repo, outside };
  }

  test('is trusted in a local run, as far as the root', async () => {
    const { repo, outside } = withSecrets();
    const { trusted } = await local(repo.dir);
    expect(await trusted.list()).toEqual(['.gitignore', 'app/a', 'app/link', 'app/new', 'top']);
    expect(await trusted.read('app/local.env')).toBe('hidden\n');
    expect(await trusted.read('app/link')).toBe(outside);
    for (const path of ['app/link/secret', `..${outside}/secret`, `${outside}/secret`, '.git/config', 'app']) {
      expect(await trusted.read(path)).toBeUndefined();
    }
  });

  test('gives a working tree with nothing ignored, linked or above the root', async () => {
    const tree = await opened(openWorkingTree(join(withSecrets().repo.dir, 'app'), context()));
    expect(await tree.list()).toEqual(['a', 'link', 'new']);
    expect(await tree.search({ terms: ['hidden', 'top', 'new'], wholeWords: true, mostPerFile: 1 })).toEqual([
      { path: 'new', line: 1, text: 'new' },
    ]);
    for (const path of ['local.env', 'link/secret', '../top', '../.git/config']) {
      expect(await tree.read(path)).toBeUndefined();
    }
  });
});
