/**
 * Runs the scanner over the latest commits of local repositories, to count its false alarms and the lines that it masks.
 * Usage: tsx scripts/scan-history.ts [--commits 50] [--all] [--masked] REPOSITORY...
 */
import { parseArgs } from 'node:util';
import type { FileChange } from '../src/change/change.js';
import { openLocalChange } from '../src/change/local-change.js';
import { isKeyFile, maskChange } from '../src/checks/scanner/masking.js';
import { scanFiles } from '../src/checks/scanner/scan.js';
import { messageOf } from '../src/errors.js';
import { clip } from '../src/text/phrases.js';
import { oneLine, printable } from '../src/text/printable.js';
import { Redactor } from '../src/text/redactor.js';
import { atLeast } from '../src/findings/finding.js';
import { mergedCommits } from './merged-commits.js';

const { values, positionals: roots } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: 'string', default: '50' },
    all: { type: 'boolean', default: false },
    masked: { type: 'boolean', default: false },
  },
});
const totals = {
  commits: 0,
  unread: 0,
  files: 0,
  lines: 0,
  maskedLines: 0,
  blockers: 0,
  lesser: 0,
  leads: 0,
  concerns: 0,
  milliseconds: 0,
};

function print(commit: string, text: string): void {
  console.log(printable(`${commit.slice(0, 10)} ${clip(oneLine(text), 240)}`));
}

/** Key files are withheld by name, so they say nothing of the patterns. */
function countMasked(commit: string, plain: FileChange[], masked: FileChange[]): void {
  const linesOf = (file?: FileChange): string[] => file?.hunks.flatMap((hunk) => hunk.lines) ?? [];
  for (const [index, file] of masked.entries()) {
    if (isKeyFile(file.path) || isKeyFile(file.oldPath)) continue;
    const before = linesOf(plain[index]);
    const changed = linesOf(file).filter((line, at) => line !== before[at]);
    totals.lines += before.length;
    totals.maskedLines += changed.length;
    if (values.masked) for (const line of changed) print(commit, `masked ${file.path} ${line}`);
  }
}

async function scanCommit(root: string, commit: string): Promise<void> {
  const opened = await openLocalChange(
    { root, baseBranch: `${commit}^`, target: 'branch', headRef: commit },
    { env: { PATH: process.env.PATH }, signal: AbortSignal.timeout(120_000) },
  );
  try {
    if (opened.tooLarge) throw new Error(opened.tooLarge);
    const started = performance.now();
    const { change, secrets } = await maskChange(opened, new Redactor());
    const { claims, leads, concerns } = await scanFiles(change.files, change.base);
    totals.milliseconds += Math.round(performance.now() - started);
    totals.commits++;
    totals.files += change.files.length;
    countMasked(commit, opened.files, change.files);
    totals.concerns += concerns.length;
    for (const claim of [...secrets, ...claims, ...leads]) {
      const group = leads.includes(claim) ? 'leads' : atLeast(claim.severity, 'high') ? 'blockers' : 'lesser';
      totals[group]++;
      if (group === 'blockers' || values.all) {
        print(commit, `${claim.severity} ${claim.check} ${claim.file}:${claim.line} ${claim.quote}`);
      }
    }
    if (values.all) for (const concern of concerns) print(commit, concern);
  } finally {
    await opened.close();
  }
}

for (const root of roots) {
  console.log(root);
  for (const commit of mergedCommits(root, Number(values.commits))) {
    await scanCommit(root, commit).catch((error: unknown) => {
      totals.unread++;
      print(commit, `not read: ${messageOf(error)}`);
    });
  }
}
console.log(totals);
if (totals.commits === 0 || totals.unread > 0) process.exitCode = 2;
