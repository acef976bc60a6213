import type { AnchorTest, InlineComment } from '../forges/forge.js';
import { dialectOf } from '../forges/registry.js';
import { writeMarker } from '../state/markers.js';
import { isNews, type Wanted, type WantedThread } from './reconcile.js';
import type { Severity } from '../options/table.js';
import { issueOf } from '../report/issues.js';
import { renderComment, renderSettledComment } from '../report/markdown/comment.js';
import { renderReview } from '../report/markdown/review.js';
import type { MarkdownTarget } from '../report/markdown/target.js';
import type { Issue, Report } from '../report/report.js';
import { digest } from '../text/digest.js';
import type { Redactor } from '../text/redactor.js';
import { atLeast, type Finding, isGrave, isOpen, isWaived } from '../findings/finding.js';
import { type Memory, rememberReading, shrinking, storedFinding, storedMemory } from '../state/format-v1.js';
import { withBearings } from '../findings/follow.js';
import type { Dossier } from '../run/prepare.js';
import type { Outcome } from '../report/build.js';
import { markdownTarget, type PullRequestView } from '../run/pull-request.js';
import type { Recollection } from '../state/restore.js';

const MOST_INLINE_COMMENTS = 30;
/** What the state must leave of a body for people. */
const ROOM_FOR_TEXT = 12_000;

/** What the forge has turned out to allow. */
export interface Constraints {
  anchors: AnchorTest;
  eventRefused: boolean;
}

function shownAs(finding: Finding, threshold: Severity): string {
  if (!isOpen(finding)) return 'fixed';
  return isWaived(finding)
    ? 'waived'
    : `open ${finding.severity} ${finding.standing} ${String(isGrave(finding, threshold))}`;
}

/** A closed finding matters for as long as it has a thread, or can reopen. */
function isWorthKeeping(finding: Finding, threshold: Severity): boolean {
  return finding.fixedBy?.length !== 0 || finding.commented === true || isGrave(finding, threshold);
}

/** Drafts how the pull request should look: the review, its stored state, and the inline comments. */
export class Drafter {
  private readonly target: MarkdownTarget;

  constructor(
    private readonly dossier: Dossier,
    private readonly pull: PullRequestView,
    private readonly past: Recollection,
    private readonly redactor: Redactor,
  ) {
    this.target = markdownTarget(pull.instance.address, pull.pinned.head);
  }

  /** The issues that are owed an inline comment, worst first. */
  uncommented({ issues }: Report): Issue[] {
    return issues.filter(
      ({ id, line, status, severity, blocking }) =>
        line !== null &&
        (status === 'confirmed' || status === 'reported' || status === 'uncertain') &&
        (blocking || atLeast(severity, 'medium')) &&
        !this.dossier.book.get(id)?.commented,
    );
  }

  draft({ report, event }: Outcome, { anchors, eventRefused }: Constraints): Wanted {
    const { record, pinned, instance } = this.pull;
    const open = report.issues.map(({ id, status, blocking }) => `${id} ${status} ${String(blocking)}`).sort();
    const told = {
      event,
      passed: report.exitCode === 0,
      news: digest(report.verdict, String(report.enforced), ...open, ...report.concerns),
    };
    const news = isNews({ ...told, commit: pinned.head }, record);
    const refused = news ? eventRefused && event !== 'COMMENT' : (record.latest?.memory.told.refused ?? false);

    const comments = new Map<string, InlineComment>();
    for (const issue of news ? this.uncommented(report) : []) {
      const comment = comments.size < MOST_INLINE_COMMENTS ? this.commentOn(issue, anchors) : undefined;
      if (comment) comments.set(issue.id, comment);
    }
    const threaded = record.threads.flatMap(({ finding }) => this.dossier.book.get(finding.id)?.id ?? []);
    const marker = this.stateMarker(this.memory(report, { ...told, refused }, news, comments));
    const limit = dialectOf(instance.address).bodyLimit - marker.length;
    const text = renderReview(report, this.target, { inline: new Set([...threaded, ...comments.keys()]), limit });
    return {
      commit: pinned.head,
      event,
      refused,
      news,
      stale: !record.latest?.review.body.startsWith(marker),
      body: `${marker}\n\n${text}`,
      comments: [...comments.values()],
      threads: this.threads(),
    };
  }

  private commentOn(issue: Issue, anchors: AnchorTest): InlineComment | undefined {
    const finding = this.dossier.book.get(issue.id);
    if (!finding?.place) return undefined;
    const range = { path: finding.file, ...finding.place };
    const anchor = [range, { ...range, endLine: range.line }, { ...range, line: range.endLine }].find(anchors);
    const suggest = anchor === range;
    return anchor && { ...anchor, body: this.marked(finding, renderComment(issue, this.target, { suggest })) };
  }

  /** An inline comment holds its whole finding, so that losing the review's state loses no finding. */
  private marked(finding: Finding, text: string): string {
    const whole = withBearings(finding, this.dossier.plan);
    const stored = storedFinding.parse({ ...whole, suggestion: undefined, causes: finding.causes.slice(0, 20) });
    return `${writeMarker('finding', this.pull.instance, this.redactor.redactJson(stored))}\n\n${text}`;
  }

  /** The threads that no longer show their finding's state. */
  threads(): WantedThread[] {
    const threshold = this.dossier.plan.options.severityThreshold;
    const seen = new Set<string>();
    return this.pull.record.threads.flatMap(({ thread, finding: posted }): WantedThread[] => {
      const finding = this.dossier.book.get(posted.id);
      if (!finding) return [];
      if (seen.has(finding.id)) return [{ thread, change: 'duplicate', body: '' }];
      seen.add(finding.id);
      const [before, now] = [shownAs(posted, threshold), shownAs(finding, threshold)];
      // A comment's marker must follow its finding, or a run that has lost the state would look in the old place.
      const moved =
        isOpen(finding) &&
        finding.place &&
        (posted.file !== finding.file || posted.between !== withBearings(finding, this.dossier.plan).between);
      if (before === now && posted.id === finding.id && !moved) return [];
      const issue = this.redactor.redactJson(issueOf(finding, threshold));
      if (now === 'fixed' || now === 'waived') {
        return [
          { thread, change: 'settle', body: this.marked(finding, renderSettledComment(issue, this.target, now)) },
        ];
      }
      const body = this.marked(finding, renderComment(issue, this.target, { suggest: false }));
      return [{ thread, change: before.startsWith('open') ? 'update' : 'reopen', body }];
    });
  }

  private memory(
    report: Report,
    told: Memory['told'],
    news: boolean,
    commenting: ReadonlyMap<string, unknown>,
  ): Memory {
    const { plan, ledger, book, acceptance, tampered, prose, tooLarge } = this.dossier;
    const { record, pinned } = this.pull;
    const findings = book
      .all()
      .filter((each) => isWorthKeeping(each, plan.options.severityThreshold))
      .map((each) => withBearings(each, plan))
      .map((each): Finding => (commenting.has(each.id) ? { ...each, commented: true } : each))
      .sort((a, b) => a.id.localeCompare(b.id, 'en'));
    const others = record.reviews.slice(0, news ? undefined : -1);
    const settled = !news && record.memories.size === 1 ? record.latest?.memory.after : undefined;
    return {
      // A change that is too large was not seen, so what was known of the last one stands.
      ...(tooLarge ? { change: '', pieces: {}, ...this.past.previous } : rememberReading(plan, ledger)),
      commit: pinned.head,
      baseRef: pinned.baseRef,
      findings,
      acceptance,
      obeyed: [...this.past.obeyed].sort(),
      asked: this.past.asked || undefined,
      tampered,
      problem: report.problems[0],
      prose,
      after: settled ?? others.at(-1)?.id ?? '',
      told,
    };
  }

  private stateMarker(memory: Memory): string {
    const { instance } = this.pull;
    let marker = '';
    for (const form of shrinking(this.redactor.redactJson(memory), this.dossier.plan, this.dossier.ledger)) {
      marker = writeMarker('state', instance, storedMemory.parse(form));
      if (marker.length <= dialectOf(instance.address).bodyLimit - ROOM_FOR_TEXT) break;
    }
    return marker;
  }
}
