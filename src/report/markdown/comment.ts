import type { Issue } from '../report.js';
import {
  detailOf,
  dotted,
  folded,
  paragraphs,
  POSTED_ROOM,
  quiet,
  severityOf,
  titleOf,
  waiveCommand,
  waiverOf,
} from './issue.js';
import type { MarkdownTarget } from './target.js';

const STANDINGS: Record<Issue['status'], string> = {
  confirmed: 'does not block',
  reported: 'does not block',
  unverified: 'not verified',
  uncertain: 'a question, which does not block',
  unplaced: 'not placed',
  waived: 'waived',
};

/** The body of an inline comment. `suggest` says that the comment sits on exactly the lines that a suggestion replaces. */
export function renderComment(issue: Issue, target: MarkdownTarget, { suggest }: { suggest: boolean }): string {
  const standing = issue.blocking ? 'blocker' : STANDINGS[issue.status];
  return paragraphs(
    dotted(severityOf(issue), issue.category, standing),
    `#### ${titleOf(issue)}`,
    detailOf(issue, target, { room: POSTED_ROOM, suggest }),
    waiverOf(issue),
    issue.blocking &&
      target.commands &&
      quiet(`If this is wrong or can wait, someone with write access can reply ${waiveCommand(issue)}.`, target),
  );
}

/** What an inline comment becomes once its finding is closed. It no longer offers its suggestion. */
export function renderSettledComment(issue: Issue, target: MarkdownTarget, outcome: 'fixed' | 'waived'): string {
  const detail = detailOf(issue, target, { room: POSTED_ROOM, suggest: false });
  return paragraphs(
    dotted(outcome === 'fixed' ? '✅ **Fixed**' : '➖ **Waived**', titleOf(issue)),
    outcome === 'waived' && waiverOf(issue),
    folded('The finding', paragraphs(dotted(severityOf(issue), issue.category), detail), target),
  );
}
