import { type Finding, hasNewCode, isBlocker } from '../findings/finding.js';
import { follow, mayHoldFix } from '../findings/follow.js';
import { advance } from '../findings/lifecycle.js';
import type { Piece } from '../plan/pieces.js';
import type { Acceptance, Prose, ReviewState, StageResult } from '../verdict/review-state.js';
import { CommandQueue } from './command-queue.js';
import type { PostedCommand } from './commands.js';
import type { PullRequestView } from './pull-request.js';
import { compareWith } from './reading.js';

/** Brings what the pull request holds into the review: earlier runs' work, and people's commands. */
export class Memory {
  readonly commands: CommandQueue;
  private readonly mergedReviews = new Set<string>();
  private readonly shownCode = new Map<string, string>();
  private requests: PostedCommand[] = [];
  private acceptance: Acceptance | undefined;
  private tampered = false;

  private constructor(
    readonly pull: PullRequestView,
    private readonly state: ReviewState,
    /** Report files are set, but this run's workspace is another branch's, so they say nothing of the change. */
    readonly foreignReports: boolean,
  ) {
    this.commands = new CommandQueue(pull, state, this.shownCode);
  }

  /** Fills the ledger and the findings from earlier runs, and carries out the commands that are waiting. */
  static async restore(pull: PullRequestView, state: ReviewState, foreignReports: boolean): Promise<Memory> {
    const memory = new Memory(pull, state, foreignReports);
    memory.requests = await memory.commands.takeReviewRequests();
    await memory.merge();
    await memory.commands.apply();
    return memory;
  }

  /** Whether a `/ai-review` or `/ai-review full` falls to this run. */
  get askedNow(): boolean {
    return this.requests.length > 0;
  }

  /** Whether a writer has asked for a review of this commit, now or before. A skip then no longer applies. */
  get asked(): boolean {
    return this.askedNow || (this.pull.triedBefore && this.pull.previous?.asked === true);
  }

  /** It grows with each `merge`, and with each command. */
  get result(): StageResult {
    const { notes, acceptance = this.acceptance } = this.commands;
    return { notes, acceptance, tampered: this.tampered, prose: this.prose() };
  }

  /** Takes in the reviews and inline comments that this run has not met yet. They are `late` once it has done reading. */
  async merge({ late = false } = {}): Promise<void> {
    const { plan, ledger, findings } = this.state;
    const readAll = late && ledger.unread().length === 0;
    const { states, threads, tampered } = this.pull.ours;
    this.tampered ||= tampered;
    for (const [id, stored] of states) {
      if (this.mergedReviews.has(id)) continue;
      this.mergedReviews.add(id);
      const { read, arrived } = compareWith(stored.reading, plan);
      const reusable = this.rereads().every((command) => stored.obeyed.includes(command)) ? read : [];
      ledger.record(
        reusable.filter((piece) => !ledger.isRead(piece)),
        'reused',
      );
      const changed = stored.reading.changeDigest !== plan.digest;
      await this.carryOver(stored.findings, () => arrived, { changed, readAll });
      if (!this.pull.isOfThisHead(stored)) continue;
      this.tampered ||= stored.tampered;
      this.acceptance ??= stored.acceptance;
    }

    // A comment that someone edited may still tell of a blocker, but not pass one off as something less.
    const credible = threads.flatMap(({ thread, finding }) => {
      if (!thread.first.editedByOther) return finding;
      return isBlocker(finding, plan) ? advance(finding, { kind: 'tampered' }, plan) : [];
    });
    const unknown = new Map(credible.filter(({ id }) => !findings.get(id)).map((finding) => [finding.id, finding]));
    const allBut = ({ locator }: Finding): Piece[] =>
      plan.pieces.filter(({ digest }) => digest !== locator.pieceDigest);
    await this.carryOver([...unknown.values()], allBut, { changed: true, readAll });
    for (const { finding } of threads) {
      const entry = findings.get(finding.id);
      if (entry) findings.put({ ...entry, hasComment: true });
    }
  }

  private rereads(): string[] {
    return this.requests.filter(({ verb }) => verb === 'full').map(({ post }) => post.id);
  }

  private prose(): Prose | undefined {
    const { plan } = this.state;
    const { prose, reading } = this.pull.previous ?? {};
    if (!prose || this.rereads().length > 0) return undefined;
    if (reading?.changeDigest === plan.digest) return prose;
    return { files: prose.files.filter(([path]) => plan.files.has(path)), strengths: [] };
  }

  private async carryOver(
    peers: Finding[],
    arrivedFor: (finding: Finding) => Piece[],
    { changed, readAll }: { changed: boolean; readAll: boolean },
  ): Promise<void> {
    const { plan, findings, tooLarge } = this.state;
    const foreignReports = this.foreignReports && this.pull.triedBefore;
    for (const { id, codeDigest } of peers) if (!this.shownCode.has(id)) this.shownCode.set(id, codeDigest);
    const carried = peers.map(async (earlier) => {
      if (earlier.check !== undefined) {
        // A check's finding is open only if this run's checks raise it again, provided that they can.
        const unknowable = foreignReports || (tooLarge !== undefined && earlier.category !== 'testing');
        return unknowable ? earlier : advance(earlier, { kind: 'check-not-raised' }, plan);
      }
      if (tooLarge) return earlier;
      const arrived = arrivedFor(earlier);
      const followed = await follow(earlier, plan, { arrived, peers });
      const isFix = arrived.length > 0 ? await mayHoldFix(followed, plan) : (): boolean => false;
      const now = advance(followed, { kind: 'carried-over', arrived, changed, mayHoldFix: isFix }, plan);
      if (readAll && changed && !now.place) return advance(now, { kind: 'replacement-read' }, plan);
      return this.askedNow && hasNewCode(now) ? advance(now, { kind: 'recheck-owed' }, plan) : now;
    });
    findings.merge(await Promise.all(carried));
  }
}
