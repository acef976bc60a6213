import { randomUUID } from 'node:crypto';
import { appendFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Environment } from '../options/table.js';
import { writeOutput } from '../run/output.js';
import { renderSummary } from '../report/markdown/review.js';
import type { MarkdownTarget } from '../report/markdown/target.js';
import type { Report } from '../report/report.js';
import { renderTerminal } from '../report/terminal.js';
import { oneLine, printable } from '../text/printable.js';
import { setOutputs } from './outputs.js';

/** The runner shows ten of each level, and the last error is the verdict. */
const MOST_ANNOTATIONS = 9;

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

/** The failed step's one line: what is wrong, and the remedy. */
function failureLine({ headline, problems, recommendation }: Report): string {
  return printable(oneLine([headline, problems[0], recommendation].join(' ')));
}

/** Gives the report to the runner: the log, the job summary, annotations and outputs. */
export async function handOver(report: Report, target: MarkdownTarget, env: Environment): Promise<void> {
  core.info(renderTerminal(report, { colour: false, width: 120 }));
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
  if (report.exitCode !== 0) core.error(failureLine(report));
}
