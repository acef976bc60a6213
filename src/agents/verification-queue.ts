import { ModelFailure } from '../models/model.js';
import type { FindingStore } from '../findings/store.js';
import {
  awaitsVerification,
  type Finding,
  hasNewCode,
  blocksNow,
  isBlocker,
  isOpen,
  isWaived,
  weightOf,
} from '../findings/finding.js';
import { likeness, SIMILAR } from '../findings/likeness.js';
import type { Candidate } from './candidates.js';
import { orFailure, type AgentContext } from './agent-loop.js';
import { advance, type Verification } from '../findings/lifecycle.js';
import type { Plan } from '../plan/plan.js';
import { verify } from './verifier.js';

const MOST_PEERS = 10;

/** Takes findings through verification and into the store. */
export class VerificationQueue {
  /** Why verifications failed. */
  readonly failures = new Set<string>();
  private readonly plan: Plan;
  private readonly earlierIds: string[];
  /** The running or finished verification of each earlier finding, with why it failed, if it did. */
  private readonly verifications = new Map<string, Promise<string | undefined>>();
  /** The findings confirmed in this run, by the place of their root cause. */
  private readonly roots = new Map<string, string[]>();

  constructor(
    private readonly context: AgentContext,
    private readonly findings: FindingStore,
  ) {
    this.plan = context.plan;
    this.earlierIds = findings.all().map(({ id }) => id);
  }

  /** Starts what earlier runs and the new code have made due. */
  async verifyDue(): Promise<void> {
    const owed = this.findings.all().filter((each) => each.recheck.due || awaitsVerification(each, this.plan));
    await Promise.all(owed.map(({ id }) => this.verifyOnce(id)));
  }

  /** Rechecks the blockers that a finder thinks its chunk may have fixed. */
  async recheckNamed(ids: readonly string[]): Promise<void> {
    const named = this.earlier().filter((each) => ids.includes(each.id) && hasNewCode(each));
    await Promise.all(named.map(({ id }) => this.verifyOnce(id)));
  }

  private earlier(): Finding[] {
    return this.earlierIds.flatMap((id) => this.findings.get(id) ?? []);
  }

  private verifyOnce(id: string): Promise<string | undefined> {
    const verification = this.verifications.get(id) ?? this.verifyEarlier(id);
    this.verifications.set(id, verification);
    return verification;
  }

  private async verifyEarlier(id: string): Promise<string | undefined> {
    const { plan } = this;
    const finding = this.findings.get(id);
    if (!finding) return undefined;
    // A waived blocker whose line was rewritten is rechecked too, so that its waiver can follow it.
    const blocking = isOpen(finding) && isBlocker(finding, this.plan) && !(isWaived(finding) && finding.place);
    if (!blocking && !awaitsVerification(finding, this.plan)) return undefined;
    const result = await this.attempt(finding);
    if (result instanceof ModelFailure) {
      if (blocking) this.findings.put(advance(finding, { kind: 'recheck-owed' }, plan));
      return result.message;
    }
    const others = this.earlier().filter(isOpen);
    this.findings.put(
      advance(finding, { kind: blocking ? 'rechecked' : 'verified', verification: result, others }, plan),
    );
    return undefined;
  }

  private async attempt(finding: Finding, peers?: Finding[]): Promise<Verification | ModelFailure> {
    const result = await orFailure(verify(this.context, finding, peers));
    if (result instanceof ModelFailure) this.failures.add(result.message);
    return result;
  }

  /**
   * Verifies and records the claims about one chunk. It returns those that it had to leave undecided, with the reason:
   * their code must be read again, or they would be lost.
   */
  async admit(candidates: readonly Candidate[]): Promise<Map<Finding, string>> {
    const files = new Set(candidates.map(({ file }) => file));
    const earlierHere = (): Finding[] => this.earlier().filter(({ file }) => files.has(file));
    // Whether a claim restates an earlier finding depends on whether that one still stands.
    const failed = new Map<string, string | undefined>();
    for (const { id } of earlierHere()) failed.set(id, await this.verifications.get(id));
    const restated = this.findings.pair(candidates, earlierHere());

    const undecided = new Map<Finding, string>();
    // Until a blocker that has lost its place is rechecked, nothing tells whether the new code still holds it.
    for (const unplaced of this.earlier().filter(({ place }) => !place)) {
      const failure = await this.verifications.get(unplaced.id);
      if (failure) undecided.set(unplaced, failure);
    }
    const fresh = candidates.filter((candidate) => {
      const entry = restated.get(candidate);
      const failure = entry && failed.get(entry.id);
      if (failure) undecided.set(candidate, failure);
      if (!entry || !isOpen(entry)) return true;
      const settled = isWaived(entry) || (isBlocker(entry, this.plan) && entry.place !== undefined);
      return !failure && !settled;
    });

    const blockers = earlierHere().filter((each) => blocksNow(each, this.plan));
    const labelled = fresh.map((candidate, index) => ({ ...candidate, id: `new-${index + 1}` }));
    const results = await Promise.all(
      fresh.map(async (candidate, index) => {
        if (!awaitsVerification(candidate, this.plan)) return undefined;
        const peers = [...labelled.slice(0, index), ...(candidate.distinct ? [] : blockers)];
        return this.attempt(candidate, peers.slice(0, MOST_PEERS));
      }),
    );

    const ids = new Map(blockers.map(({ id }) => [id, id]));
    for (const [index, candidate] of fresh.entries()) {
      const result = results[index] instanceof ModelFailure ? undefined : results[index];
      const id = this.record(candidate, result, restated.get(candidate)?.id, ids.get(result?.duplicateOf ?? ''));
      if (id) ids.set(`new-${index + 1}`, id);
    }
    return undecided;
  }

  private recordRefuted(finding: Finding, restates = ''): void {
    if (finding.closed?.reopensIfGone.length === 0) return;
    const entry = this.findings.get(restates);
    if (entry && !isOpen(entry)) this.findings.restate(entry.id, finding);
    else this.findings.add(finding);
  }

  /** Returns the id that the finding ends up under, unless it was refuted. */
  private record(candidate: Finding, result?: Verification, restates?: string, repeats?: string): string | undefined {
    const finding = result ? advance(candidate, { kind: 'verified', verification: result }, this.plan) : candidate;
    if (!isOpen(finding)) {
      this.recordRefuted(finding, restates);
      return undefined;
    }
    if (restates) {
      this.findings.restate(restates, finding);
      return restates;
    }
    const [root] = result?.verdict === 'confirmed' ? result.evidence : [];
    const rootPlace = root ? `${root.side}:${root.line}:${root.file}` : '';
    const sharingRoot = root ? (this.roots.get(rootPlace) ?? []) : [];
    const cause = [repeats ?? '', ...sharingRoot]
      .flatMap((id) => this.findings.get(id) ?? [])
      .filter((other) => other.id === repeats || (other.file !== finding.file && likeness(other, finding) >= SIMILAR))
      .find((other) => other.status === 'confirmed' && weightOf(other, this.plan) >= weightOf(finding, this.plan));
    if (cause) {
      this.findings.put(advance(cause, { kind: 'merged', symptom: finding }, this.plan));
      return cause.id;
    }
    const { id } = this.findings.add(finding);
    this.roots.set(rootPlace, [...sharingRoot, id]);
    return id;
  }
}
