import { createHash, generateKeyPairSync } from 'node:crypto';
import { openLocalChange } from '../../../src/change/local-change.js';
import { maskChange } from '../../../src/checks/scanner/masking.js';
import { Redactor } from '../../../src/text/redactor.js';
import { type Files, TestRepository } from '../../support/repository.js';

const ALPHANUMERIC = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

/** Random-looking, but the same on every run. */
export function random(length: number, alphabet = ALPHANUMERIC, seed = 'seed') {
  const bytes = createHash('shake256', { outputLength: length }).update(`${seed}${length}`).digest();
  return [...bytes].map((byte) => alphabet[byte % alphabet.length]).join('');
}

export const hex = (length: number, seed = 'seed') => random(length, '0123456789abcdef', seed);

export function githubToken(seed = 'seed') {
  return `ghp_${random(36, ALPHANUMERIC, seed)}`;
}

export function privateKey() {
  const pem = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs8', format: 'pem' });
  return { pem: String(pem), body: String(pem).trim().split('\n').slice(1, -1) };
}

export function addedFile(path: string, ...lines: string[]) {
  const hunks = [{ oldStart: 1, newStart: 1, lines: lines.map((line) => `+${line}`) }];
  return { path, oldPath: path, status: 'added' as const, kind: 'text' as const, hunks };
}

export const EMPTY_TREE = { read: async () => undefined, list: async () => [], search: async () => [] };

/** The text of a new file as a model gets it, and the findings about its secrets. */
export async function maskFile(path: string, text: string) {
  const files = [addedFile(path, ...text.split('\n'))];
  const trees = { base: EMPTY_TREE, head: EMPTY_TREE, trusted: EMPTY_TREE };
  const { change, secrets } = await maskChange({ files, ...trees }, new Redactor());
  return { masked: change.files[0].hunks[0].lines.map((line) => line.slice(1)).join('\n'), secrets };
}

export async function scan(path: string, ...lines: string[]) {
  return (await maskFile(path, lines.join('\n'))).secrets;
}

/** A real change from `before` to `after`. */
export async function withChange(before: Files, after: Files, check) {
  const repository = TestRepository.create({ 'README.md': '# Sample\n', ...before });
  try {
    repository.branch('work');
    repository.commit(after);
    const change = await openLocalChange(
      { root: repository.dir, baseBranch: 'main', target: 'branch' },
      { env: { PATH: process.env.PATH }, signal: new AbortController().signal },
    );
    await check(change, repository).finally(() => change.close());
  } finally {
    repository.remove();
  }
}
