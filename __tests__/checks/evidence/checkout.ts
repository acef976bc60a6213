import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';
import { structuredPatch } from 'diff';
import { gatherEvidence } from '../../../src/checks/evidence/evidence.js';
import { startRun } from '../../../src/governance/run.js';
import { Redactor } from '../../../src/text/redactor.js';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'evidence-')));
afterAll(() => rmSync(scratch, { recursive: true }));

export function fixture(name: string) {
  return readFileSync(new URL(`../../fixtures/reports/${name}`, import.meta.url), 'utf8');
}

export function folderWith(files, folder = mkdtempSync(join(scratch, 'folder-'))) {
  for (const [path, content] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o755 });
  }
  return folder;
}

/** Every file of the head reads "line 1", "line 2" and so on. */
export const SOURCE = Array.from({ length: 20 }, (_, at) => `line ${at + 1}\n`).join('');

/** `added` gives the added line numbers of each changed file. */
export function gather({ added = {}, unchanged = [], ...rest }) {
  const head = { list: async () => [...Object.keys(added), ...unchanged], read: async () => SOURCE };
  const changed = Object.entries<number[]>(added).map(([path, lines]) => ({
    path,
    status: 'modified',
    hunks: lines.map((line) => ({ oldStart: line, newStart: line, lines: [`+line ${line}`] })),
  }));
  return gatherFor({ files: changed, head }, rest);
}

/** Each file is given as its text before and after the change. With `whole: false`, only the diff is to be had. */
export function gatherEdits(edits: Record<string, [string | undefined, string]>, { whole = true, ...rest }) {
  const tree = (side) => ({
    list: async () => Object.keys(edits),
    read: async (path) => (whole ? edits[path]?.[side] : undefined),
  });
  const changed = Object.entries(edits)
    .filter(([, [before, after]]) => before !== after)
    .map(([path, [before, after]]) => ({
      path,
      oldPath: path,
      status: before === undefined ? 'added' : 'modified',
      hunks: structuredPatch(path, path, before ?? '', after, '', '', { context: 3 }).hunks,
    }));
  return gatherFor({ files: changed, base: tree(0), head: tree(1) }, rest);
}

function gatherFor(change, { files = {}, runTests = undefined, ...options }) {
  return gatherEvidence({
    change,
    options: { sarifInput: [], testReport: [], coverageReport: [], baseCoverageReport: [], ...options },
    root: folderWith(files),
    agent: startRun({ origin: 'alice', maxCost: 0, expiresAt: Infinity, redactor: new Redactor() }).root,
    runTests,
  });
}
