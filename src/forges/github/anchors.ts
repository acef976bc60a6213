import { z } from 'zod';
import type { AnchorTest, InlineComment } from '../forge.js';
import type { GitHubClient } from './client.js';

/** GitHub lists no file past this many. */
const MOST_FILES = 3000;

/** Not in multi-line mode, where a carriage return in the code would start a line. */
const HUNK_HEADER = /(?:^|\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g;

const Files = z.array(z.object({ filename: z.string(), patch: z.string().nullish() }));

type Hunk = Record<InlineComment['side'], { start: number; length: number }>;

export async function readAnchors(client: GitHubClient, paths: string[]): Promise<AnchorTest> {
  const missing = new Set(paths);
  const hunks = new Map<string, Hunk[]>();
  if (missing.size > 0) {
    const { number } = client.access.address;
    const call = { action: "list the pull request's files", permission: 'pull-requests: read', answer: Files };
    let listed = 0;
    for await (const files of client.pages('pulls/{number}/files', { number }, call)) {
      for (const { filename, patch } of files) if (missing.delete(filename)) hunks.set(filename, hunksOf(patch ?? ''));
      listed += files.length;
      if (missing.size === 0 || listed >= MOST_FILES) break;
    }
  }
  return ({ path, side, line, endLine }) =>
    line <= endLine &&
    (hunks.get(path) ?? []).some(({ [side]: span }) => span.start <= line && endLine < span.start + span.length);
}

function hunksOf(patch: string): Hunk[] {
  return Array.from(patch.matchAll(HUNK_HEADER), ([, baseStart, baseLength = 1, headStart, headLength = 1]) => ({
    base: { start: Number(baseStart), length: Number(baseLength) },
    head: { start: Number(headStart), length: Number(headLength) },
  }));
}
