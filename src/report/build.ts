import type { PullRequest } from '../forges/forge.js';
import { issuesOf, scoreOf } from './issues.js';
import type { FileReport, Issue, Report } from './report.js';
import { listSome, plural } from '../text/phrases.js';
import { decide, type ReviewEvent, type Verdict } from '../verdict/decide.js';
import { isBlocking } from '../findings/finding.js';
import { concernsOf } from '../verdict/concerns.js';
import type { Dossier } from '../run/prepare.js';
import type { Session } from '../run/session.js';

export interface Outcome {
  report: Report;
  event: ReviewEvent;
}

interface Tally {
  blockers: number;
  unread: number;
  unverified: number;
  concerns: string[];
  tooLarge: boolean;
}

function headlineOf(verdict: Verdict, { blockers, unread, unverified, concerns, tooLarge }: Tally): string {
  const gaps = [
    tooLarge && 'the change is too large to review',
    unread > 0 && `${plural(unread, 'file')} ${unread === 1 ? 'was' : 'were'} not fully read`,
    unverified > 0 && `${plural(unverified, 'finding')} could not be verified`,
  ].filter(Boolean);
  switch (verdict) {
    case 'request-changes':
      return (
        [`${plural(blockers, 'finding')} ${blockers === 1 ? 'blocks' : 'block'} the merge`, ...gaps].join(', and ') +
        '.'
      );
    case 'incomplete':
      return `The check fails because ${gaps.join(', and ')}.`;
    case 'comment':
      return concerns.length === 0 ? 'Nothing blocks the merge, and `approve` is off.' : 'Nothing blocks the merge.';
    case 'approve':
      return 'Everything in scope was read, and nothing blocks the merge.';
  }
}

const RECOMMENDATIONS: Record<Verdict, string> = {
  'request-changes': 'Fix what blocks, then push again.',
  incomplete: 'It can pass once the cause is removed.',
  comment: 'Have a person review the change before it merges.',
  approve: 'It is ready to merge.',
};

const WITHOUT_SECRETS =
  'Runs for forks and Dependabot get no secrets. Someone with write access can comment `/ai-review` to start the review.';

const RECHECK_HINT = ' If it is fixed already, comment `/ai-review` to have it checked against the newer code.';
const NO_RECHECK_HINT = ' If it is fixed already, waive it: with `provider: none`, no model can recheck it.';

function summaryOf(files: FileReport[], issues: Issue[]): string {
  const read = files.filter(({ state }) => state === 'reviewed' || state === 'reused').length;
  const counts = new Map<string, number>();
  for (const { severity } of issues) counts.set(severity, (counts.get(severity) ?? 0) + 1);
  const bySeverity = listSome(
    [...counts].map(([severity, count]) => `${count} ${severity}`),
    counts.size,
  );
  const found = issues.length === 0 ? 'no findings' : `${plural(issues.length, 'finding')} (${bySeverity})`;
  return `Read ${read} of ${plural(files.length, 'changed file')}, with ${found}.`;
}

/** Decides the verdict from the dossier, and words it. */
export function outcomeOf(session: Session, dossier: Dossier, pull?: PullRequest): Outcome {
  const { plan, ledger, book, prose, skipped, tooLarge } = dossier;
  const { options } = plan;
  const issues = issuesOf(book.all(), options.severityThreshold);
  const summaries = new Map(prose.files);
  const files = [...plan.files].map(([path, file]): FileReport => ({
    path,
    ...ledger.entryOfFile(file),
    summary: summaries.get(path),
  }));

  const unread = files.filter(({ state }) => state === 'not-reviewed');
  const unverified = issues.filter(({ status }) => status === 'unverified').length;
  const blockers = issues.filter(({ blocking }) => blocking).length;
  const gaps = skipped ? 0 : unread.length + unverified + Number(tooLarge !== undefined);
  const concerns = concernsOf(dossier, { issues, files, gaps, pull });
  const accepted = dossier.acceptance !== undefined;
  const { verdict, event, exitCode } = decide({ blockers, gaps, accepted, concerns: concerns.length }, options);

  const usage = session.run.usage();
  const awaitsModel = usage.calls === 0 && options.provider !== 'none' && ledger.unread().length + unverified > 0;
  const lacksSecrets = awaitsModel && pull !== undefined && (pull.fork || pull.author === 'dependabot[bot]');
  const recheckHint = options.provider === 'none' ? NO_RECHECK_HINT : RECHECK_HINT;
  const mayBeFixed = book
    .all()
    .some((each) => isBlocking(each, options.severityThreshold) && each.unchecked.length > 0);
  const causes = [
    tooLarge,
    ...unread.map(({ reason }) => reason),
    ...(unverified + blockers > 0 ? dossier.problems : []),
  ];
  const report: Report = {
    version: 1,
    approve: verdict === 'approve' && options.enforce,
    verdict,
    exitCode,
    enforced: options.enforce,
    headline: headlineOf(verdict, {
      blockers,
      unread: unread.length,
      unverified,
      concerns,
      tooLarge: Boolean(tooLarge),
    }),
    summary: prose.summary ?? summaryOf(files, issues),
    recommendation:
      verdict === 'incomplete' && lacksSecrets
        ? WITHOUT_SECRETS
        : RECOMMENDATIONS[verdict] + (mayBeFixed ? recheckHint : ''),
    score: scoreOf(issues),
    issues,
    files,
    problems: skipped ? [] : [...new Set(causes)].filter((cause) => typeof cause === 'string'),
    concerns,
    notes: [...dossier.notes],
    strengths: prose.strengths,
    commit: plan.change.commit ?? null,
    model: options.provider === 'none' ? null : options.model,
    reviewUrl: null,
    readOnly: false,
    usage,
    agents: session.run.tree(),
  };
  return { report: session.redactor.redactJson(report), event };
}
