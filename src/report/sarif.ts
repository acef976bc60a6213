import type { ArtifactLocation, Log, Result } from 'sarif';
import { reveal } from '../text/printable.js';
import type { Issue, Report } from './report.js';

const LEVELS = { critical: 'error', high: 'error', medium: 'warning', low: 'note', info: 'note' } as const;

/** SARIF 2.1.0. An incomplete review says that it failed, so that no reader takes its silence for a clean result. */
export function renderSarif(report: Report): string {
  const rules = [...new Set(report.issues.map(ruleOf))].sort();
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'ai-review', rules: rules.map((id) => ({ id })) } },
        invocations: [
          {
            executionSuccessful: report.verdict !== 'incomplete' && report.problems.length === 0,
            toolExecutionNotifications: report.problems.map((each) => ({ level: 'error', message: plain(each) })),
          },
        ],
        results: report.issues.map(resultOf),
        properties: { verdict: report.verdict, commit: report.commit },
      },
    ],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}

function ruleOf(issue: Issue): string {
  return issue.check ?? `review/${issue.category}`;
}

function resultOf(issue: Issue): Result {
  const { id, severity, category, status, blocking, line, suggestion, waiver } = issue;
  const artifactLocation = locationOf(issue.file);
  // A removed line has no place in the file as it is now.
  const region = line && issue.side === 'head' ? { startLine: line, endLine: issue.endLine ?? line } : undefined;
  const removed = line && !region ? `This concerns removed code, at line ${line} of the old file.` : null;
  const established = status === 'confirmed' || status === 'waived';
  return {
    ruleId: ruleOf(issue),
    level: LEVELS[severity] === 'error' && !established ? 'warning' : LEVELS[severity],
    message: plain([issue.title, issue.message, issue.fix, removed].filter(Boolean).join('\n\n')),
    locations: [{ physicalLocation: { artifactLocation, region } }],
    partialFingerprints: { 'aiReviewIssue/v1': id },
    suppressions: waiver
      ? [{ kind: 'external', status: 'accepted', justification: reveal(`Waived by ${waiver.by}: ${waiver.reason}`) }]
      : [],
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

/** An issue of no one file, such as a failed test, is placed on the repository's root. */
function locationOf(file: string): ArtifactLocation {
  const segments = file.replace(/\p{Surrogate}/gu, '\uFFFD').split('/');
  return { uri: segments.map(encodeURIComponent).join('/') || '.', uriBaseId: '%SRCROOT%' };
}

/** In a SARIF message, braces mark placeholders and `[text](target)` is a link. */
function plain(text: string): { text: string } {
  return { text: reveal(text).replace(/[{}]/g, '$&$&').replaceAll('](', '] (') };
}
