import type { Writable } from 'node:stream';
import { ByteReader } from './byte-reader.js';
import { type Git, GitFailure } from './git.js';

export interface GitObject {
  type: string;
  size: number;
  /** No longer than the caller asked to keep. */
  bytes: Buffer;
}

/** Reads objects through one `git cat-file --batch`, which starts at the first request. */
export class Objects {
  private batch?: { requests: Writable; answers: ByteReader };
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly git: Git) {}

  /** Undefined for an object that the repository does not hold. */
  async find(id: string, keep = Infinity): Promise<GitObject | undefined> {
    if (!this.batch) {
      const { child, output } = this.git.start(['cat-file', '--batch']);
      this.batch = { requests: child.stdin, answers: new ByteReader(output) };
    }
    const { requests, answers } = this.batch;
    requests.write(`${id}\n`);
    // Answers come in the order of the requests. Once one fails, so do all after it.
    const answer = this.last.then(() => readAnswer(answers, keep));
    this.last = answer;
    return answer;
  }

  async get(id: string, keep?: number): Promise<GitObject> {
    const object = await this.find(id, keep);
    if (!object) throw new GitFailure('cat-file', `the repository lacks object ${id}`);
    return object;
  }
}

async function readAnswer(answers: ByteReader, keep: number): Promise<GitObject | undefined> {
  const [, type, size] = (await answers.until('\n', 200))?.toString().split(' ') ?? [];
  if (type === 'missing') return undefined;
  const bytes = type && (await answers.take(Number(size), keep));
  if (!bytes) throw new GitFailure('cat-file', 'its output ended early');
  await answers.until('\n', 0);
  return { type, size: Number(size), bytes };
}
