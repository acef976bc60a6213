import { messageOf, ReviewError } from '../errors.js';
import { commandsIn, type PostedCommand } from './commands.js';
import type { Piece } from '../plan/pieces.js';
import { carryOver } from '../findings/lifecycle.js';
import { type Finding, isGrave } from '../findings/finding.js';
import { compareWith, type Memory } from './format-v1.js';
import type { Dossier } from '../run/prepare.js';
import type { PullRequestView } from '../run/pull-request.js';

/** Brings what the pull request holds into the dossier: earlier runs' work, and people's commands. */
export class Recollection {
  /** The ids of the comments that have been acted on. */
  readonly obeyed = new Set<string>();
  /** Answers owed to commands that could not be carried out. */
  readonly replies: string[] = [];
  /** The state that this run started from. */
  readonly previous: Memory | undefined;
  /** Whether a `/ai-review` or `/ai-review full` falls to this run. */
  askedNow = false;
  private readonly absorbed = new Set<string>();
  /** The code of each finding as people last saw it, which is what a waiver is given for. */
  private readonly shownCode = new Map<string, string>();
  private rereads: string[] = [];

  constructor(
    private readonly pull: PullRequestView,
    private readonly dossier: Dossier,
  ) {
    const { latest, memories, reviews } = pull.record;
    this.previous = latest?.memory;
    for (const memory of memories.values()) for (const id of memory.obeyed) this.obeyed.add(id);
    // What a lost state had obeyed is not obeyed again, for it may have been meant for other code or another base.
    const lost = latest ? undefined : reviews.at(-1);
    if (!lost) return;
    for (const { post } of commandsIn(pull.observation, pull.record)) {
      if (Date.parse(post.createdAt) < Date.parse(lost.createdAt)) this.obeyed.add(post.id);
    }
  }

  /** Whether this very commit has been through a review, finished or not. */
  get triedBefore(): boolean {
    return this.previous !== undefined && this.isOfThisHead(this.previous);
  }

  /** Whether a writer has asked for a review of this commit, now or before. A skip then no longer applies. */
  get asked(): boolean {
    return this.askedNow || (this.triedBefore && this.previous?.asked === true);
  }

  private isOfThisHead({ commit, baseRef }: Memory): boolean {
    return commit === this.pull.pinned.head && baseRef === this.pull.pinned.baseRef;
  }

  async start(): Promise<void> {
    const requests = await this.newCommands(({ verb }) => verb === 'full' || verb === 'review');
    this.askedNow = requests.length > 0;
    this.rereads = requests.filter(({ verb }) => verb === 'full').map(({ post }) => post.id);
    for (const { post } of requests) this.obeyed.add(post.id);
    await this.absorb();
    const { plan } = this.dossier;
    const { prose, change } = this.previous ?? {};
    if (!prose || this.rereads.length > 0) return;
    const files = prose.files.filter(([path]) => plan.files.has(path));
    this.dossier.prose = change === plan.digest ? prose : { files, strengths: [] };
  }

  /** Takes in the reviews and inline comments that this run has not met yet. They are `late` once it has done reading. */
  async absorb({ late = false } = {}): Promise<void> {
    const { dossier } = this;
    const readAll = late && dossier.ledger.unread().length === 0;
    const { memories, threads, tampered } = this.pull.record;
    dossier.tampered ||= tampered;
    for (const [id, memory] of memories) {
      if (this.absorbed.has(id)) continue;
      this.absorbed.add(id);
      const { read, arrived } = compareWith(memory, dossier.plan);
      const reusable = this.rereads.every((command) => memory.obeyed.includes(command)) ? read : [];
      dossier.ledger.record(
        reusable.filter((piece) => !dossier.ledger.isRead(piece)),
        'reused',
      );
      await this.carry(memory.findings, () => arrived, { changed: memory.change !== dossier.plan.digest, readAll });
      if (!this.isOfThisHead(memory)) continue;
      dossier.tampered ||= memory.tampered;
      dossier.acceptance ??= memory.acceptance;
    }

    // A comment that someone edited may still tell of a blocker, but not pass one off as something less.
    const credible = threads.filter(
      ({ thread, finding }) => !thread.first.editedByOther || isGrave(finding, dossier.plan.options.severityThreshold),
    );
    const unknown = new Map(
      credible.flatMap(({ finding }) => (dossier.book.get(finding.id) ? [] : [[finding.id, finding]])),
    );
    const allBut = ({ origin }: Finding): Piece[] => dossier.plan.pieces.filter((piece) => piece.digest !== origin);
    await this.carry([...unknown.values()], allBut, { changed: true, readAll });
    for (const { finding } of threads) {
      const entry = dossier.book.get(finding.id);
      if (entry) dossier.book.put({ ...entry, commented: true });
    }
  }

  private async carry(
    findings: Finding[],
    arrivedFor: (finding: Finding) => Piece[],
    { changed, readAll }: { changed: boolean; readAll: boolean },
  ): Promise<void> {
    const { plan, book, tooLarge } = this.dossier;
    const foreignReports = this.dossier.foreignReports && this.triedBefore;
    for (const { id, code } of findings) if (!this.shownCode.has(id)) this.shownCode.set(id, code);
    const carried = findings.map(async (finding) => {
      if (finding.check !== undefined) {
        // A check's finding is open only if this run's checks raise it again, provided that they can.
        const unknowable = foreignReports || (tooLarge !== undefined && finding.category !== 'testing');
        return unknowable ? finding : { ...finding, fixedBy: [] };
      }
      if (tooLarge) return finding;
      const now = await carryOver(finding, plan, { arrived: arrivedFor(finding), changed, peers: findings });
      // Its code is gone, and this run read what replaced it with no finding in mind.
      if (readAll && changed && !now.place) return { ...now, fixedBy: now.fixedBy ?? [] };
      return this.askedNow && now.unchecked.length > 0 ? { ...now, due: true as const } : now;
    });
    book.absorb(await Promise.all(carried));
  }

  /** Carries out waivers and acceptances. A waiver waits for its finding until `lastCall`, and while code is unread. */
  async obey({ lastCall = false } = {}): Promise<void> {
    for (const command of await this.newCommands(({ verb }) => verb !== 'full' && verb !== 'review')) {
      const refusal = this.carryOut(command);
      const mayYetBeFound = command.verb === 'waive' && this.dossier.ledger.unread().length > 0;
      if (refusal && (!lastCall || mayYetBeFound)) continue;
      this.obeyed.add(command.post.id);
      if (refusal) this.replies.push(refusal);
    }
  }

  /** Returns why not, if it cannot. */
  private carryOut(command: PostedCommand): string | undefined {
    const { id, author: by } = command.post;
    if (command.verb === 'invalid') return `That command was not understood. ${command.usage}`;
    if (command.verb === 'waive') {
      const finding = this.dossier.book.get(command.finding);
      if (!finding && this.pull.record.others.findings.has(command.finding)) return undefined;
      if (!finding) return `Nothing was waived: there is no finding \`${command.finding}\`. The review lists the ids.`;
      const waiver = {
        by,
        reason: command.reason,
        command: id,
        code: this.shownCode.get(command.finding) ?? finding.code,
      };
      if (finding.waiver?.command !== id) this.dossier.book.put({ ...finding, waiver });
    }
    if (command.verb === 'accept') {
      const { head } = this.pull.pinned;
      // A short id can be forged, so one that fits the commit last reviewed means that commit and no later one.
      const meansEarlier = !this.triedBefore && this.previous?.commit.startsWith(command.commit) === true;
      if (meansEarlier || !head.startsWith(command.commit)) {
        return `Nothing was accepted: the change is no longer as it was at \`${command.commit}\`. Its head is \`${head.slice(0, 12)}\`.`;
      }
      this.dossier.acceptance = { by, reason: command.reason };
    }
    return undefined;
  }

  private async newCommands(wanted: (command: PostedCommand) => boolean): Promise<PostedCommand[]> {
    const { observation, record } = this.pull;
    const commands = commandsIn(observation, record).filter((each) => wanted(each) && !this.obeyed.has(each.post.id));
    const allowed: PostedCommand[] = [];
    for (const command of commands) if (await this.isWriter(command.post.authorId)) allowed.push(command);
    return allowed;
  }

  /** Anyone can comment, so a failed look-up must not end the run. */
  async isWriter(authorId: string): Promise<boolean> {
    try {
      return await this.pull.mayWrite(authorId);
    } catch (error) {
      if (!(error instanceof ReviewError)) throw error;
      this.dossier.notes.add(
        `A command was ignored, because its author's access could not be checked. ${messageOf(error)}`,
      );
      return false;
    }
  }
}
