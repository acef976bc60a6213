import { randomUUID } from 'node:crypto';
import { appendFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Environment } from '../options/table.js';
import { writeOutput } from '../pipeline/files.js';
import { renderSummary } from '../report/markdown/review.js';
import type { MarkdownTarget } from '../report/markdown/target.js';
import type { Report } from '../report/report.js';
import { oneLine, printable } from '../text/printable.js';
import type { OutputName } from './output-table.js';

/** The runner shows ten of each level, and the last error is the verdict. */
const MOST_ANNOTATIONS = 9;

export function setOutputs(values: Partial<Record<OutputName, string | number | boolean>>): void {
  for (const [name, value] of Object.entries(values)) core.setOutput(name, printable(oneLine(String(value))));
}

/** Stands in for inline comments where nothing was posted. */
function annotate({ issues, enforced }: Report): void {
  const open = issues.filter(({ status }) => status !== 'waived');
  for (const blocks of [true, false]) {
    for (const issue of open.filter(({ blocking }) => (blocking && enforced) === blocks).slice(0, MOST_ANNOTATIONS)) {
      const lines =
        issue.side === 'head' ? { startLine: issue.line ?? undefined, endLine: issue.endLine ?? undefined } : {};
      const properties = { title: printable(issue.title), file: printable(issue.file) || undefined, ...lines };
      (blocks ? core.error : core.warning)(printable(issue.message), properties);
    }
  }
}

export async function handOver(report: Report, target: MarkdownTarget, env: Environment): Promise<void> {
  const reportPath = join(env.RUNNER_TEMP ?? tmpdir(), `ai-review-${randomUUID()}.json`);
  await writeOutput(reportPath, JSON.stringify(report, null, 2), 'RUNNER_TEMP');
  if (env.GITHUB_STEP_SUMMARY) await appendFile(env.GITHUB_STEP_SUMMARY, `${renderSummary(report, target)}\n`);
  if (report.readOnly || report.reviewUrl === null) annotate(report);
  setOutputs({
    approved: report.approve,
    verdict: report.verdict,
    summary: report.summary,
    'issues-count': report.issues.filter(({ status }) => status !== 'waived').length,
    'blocking-count': report.issues.filter(({ blocking }) => blocking).length,
    score: report.score,
    cost: report.usage.cost.toFixed(4),
    'review-url': report.reviewUrl ?? '',
    'report-path': reportPath,
  });
}
