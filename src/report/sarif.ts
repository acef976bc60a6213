import type { ArtifactLocation, Log, Region, ReportingDescriptor, Result } from 'sarif';
import { clip } from '../text/phrases.js';
import { reveal } from '../text/printable.js';
import type { Issue, Report } from './report.js';

const LEVELS = { critical: 'error', high: 'error', medium: 'warning', low: 'note', info: 'note' } as const;

/** SARIF 2.1.0. An incomplete review says that it failed, so that no reader takes its silence for a clean result. */
export function renderSarif(report: Report): string {
  // GitHub ignores suppressions, and closes an alert only when its result is gone.
  const open = report.issues.filter((issue) => !issue.waiver);
  const waived = report.issues.flatMap(({ id, waiver }) =>
    waiver ? { id, by: reveal(waiver.by), reason: reveal(waiver.reason) } : [],
  );
  const rules = new Map(open.map((issue) => [ruleIdOf(issue), ruleOf(issue)]));
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'ai-review', rules: [...rules.values()].sort((a, b) => (a.id < b.id ? -1 : 1)) } },
        invocations: [
          {
            executionSuccessful: report.verdict !== 'incomplete' && report.problems.length === 0,
            toolExecutionNotifications: report.problems.map((each) => ({ level: 'error', message: plain(each) })),
          },
        ],
        results: open.map(resultOf),
        properties: { verdict: report.verdict, commit: report.commit, waived },
      },
    ],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}

function ruleIdOf(issue: Issue): string {
  return issue.check ?? `review/${issue.category}`;
}

/** GitHub requires all three texts, and expects them to be the same in every run. */
function ruleOf(issue: Issue): ReportingDescriptor {
  const { check, category } = issue;
  const short = check ? `Found by the check ${check}` : `Found in review: ${category}`;
  const source = check ? `The check ${check}` : 'A model';
  return {
    id: ruleIdOf(issue),
    shortDescription: plain(clip(short, 200)),
    fullDescription: plain(clip(`${source} found a problem in the change, in the category ${category}.`, 200)),
    help: plain('Fix what the message describes. If the finding is wrong or acceptable, waive it in the pull request.'),
    properties: { tags: [category] },
  };
}

function resultOf(issue: Issue): Result {
  const { id, severity, category, status, blocking, line, suggestion } = issue;
  const artifactLocation = locationOf(issue.file);
  // A removed line has no place in the file as it is now.
  const region = line && issue.side === 'head' ? { startLine: line, endLine: issue.endLine ?? line } : undefined;
  const removed = line && !region ? `This concerns removed code, at line ${line} of the old file.` : null;
  return {
    ruleId: ruleIdOf(issue),
    level: LEVELS[severity] === 'error' && status !== 'confirmed' ? 'warning' : LEVELS[severity],
    message: plain([issue.title, issue.message, issue.fix, removed].filter(Boolean).join('\n\n')),
    locations: [{ physicalLocation: { artifactLocation, region: withColumns(region, issue.code) } }],
    // GitHub reads only the second.
    partialFingerprints: { 'aiReviewIssue/v1': id, primaryLocationLineHash: `${id}:1` },
    fixes:
      region && suggestion !== null
        ? [
            {
              artifactChanges: [
                { artifactLocation, replacements: [{ deletedRegion: region, insertedContent: { text: suggestion } }] },
              ],
            },
          ]
        : undefined,
    properties: { severity, category, status, blocking },
  };
}

/** GitHub requires a region with columns, so an issue with no line is placed at the start of its file. */
function withColumns(lines: Region | undefined, code: string): Region {
  if (!lines) return { startLine: 1, endLine: 1, startColumn: 1, endColumn: 1 };
  return { ...lines, startColumn: 1, endColumn: code.length - code.lastIndexOf('\n') };
}

/** An issue of no one file, such as a failed test, is placed on the repository's root. */
function locationOf(file: string): ArtifactLocation {
  const segments = file.replace(/\p{Surrogate}/gu, '\uFFFD').split('/');
  return { uri: segments.map(encodeURIComponent).join('/') || '.', uriBaseId: '%SRCROOT%' };
}

/** In a SARIF message, braces mark placeholders and `[text](target)` is a link. */
function plain(text: string): { text: string } {
  return { text: reveal(text).replace(/[{}]/g, '$&$&').replaceAll('](', '] (') };
}
