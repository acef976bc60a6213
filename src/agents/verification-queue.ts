import { ModelFailure } from '../models/model.js';
import type { Casebook } from '../findings/store.js';
import {
  awaitsVerification,
  type Finding,
  isBlocking,
  isGrave,
  isOpen,
  isWaived,
  weightOf,
} from '../findings/finding.js';
import { likeness, SIMILAR } from '../findings/likeness.js';
import type { Candidate } from './candidates.js';
import { orFailure, type Workbench } from './agent-loop.js';
import { afterRecheck, afterVerification, withSymptom } from '../findings/rulings.js';
import { type Verification, verify } from './verifier.js';

const MOST_PEERS = 10;

/** Takes findings through verification and into the casebook. */
export class Docket {
  /** Why verifications failed. */
  readonly failures = new Set<string>();
  private readonly earlierIds: string[];
  /** The running or finished verification of each earlier finding, with why it failed, if it did. */
  private readonly hearings = new Map<string, Promise<string | undefined>>();
  /** The findings confirmed in this run, by the place of their root cause. */
  private readonly roots = new Map<string, string[]>();

  constructor(
    private readonly bench: Workbench,
    private readonly book: Casebook,
  ) {
    this.earlierIds = book.all().map(({ id }) => id);
  }

  private get threshold(): Finding['severity'] {
    return this.bench.plan.options.severityThreshold;
  }

  /** Starts what earlier runs and the new code have made due. */
  async hearDue(): Promise<void> {
    const owed = this.book.all().filter((each) => each.due ?? awaitsVerification(each, this.threshold));
    await Promise.all(owed.map(({ id }) => this.hear(id)));
  }

  /** Rechecks the blockers that a finder thinks its chunk may have fixed. */
  async hearNamed(ids: readonly string[]): Promise<void> {
    const named = this.earlier().filter(({ id, unchecked }) => ids.includes(id) && unchecked.length > 0);
    await Promise.all(named.map(({ id }) => this.hear(id)));
  }

  private earlier(): Finding[] {
    return this.earlierIds.flatMap((id) => this.book.get(id) ?? []);
  }

  private hear(id: string): Promise<string | undefined> {
    const hearing = this.hearings.get(id) ?? this.verifyEarlier(id);
    this.hearings.set(id, hearing);
    return hearing;
  }

  private async verifyEarlier(id: string): Promise<string | undefined> {
    const { plan } = this.bench;
    const finding = this.book.get(id);
    if (!finding) return undefined;
    // A waived blocker whose line was rewritten is heard too, so that its waiver can follow it.
    const blocking = isOpen(finding) && isGrave(finding, this.threshold) && !(isWaived(finding) && finding.place);
    if (!blocking && !awaitsVerification(finding, this.threshold)) return undefined;
    const result = await this.attempt(finding);
    if (result instanceof ModelFailure) {
      if (blocking) this.book.put({ ...finding, due: true });
      return result.message;
    }
    const open = this.earlier().filter(isOpen);
    this.book.put(blocking ? afterRecheck(finding, result, plan, open) : afterVerification(finding, result, plan));
    return undefined;
  }

  private async attempt(finding: Finding, peers?: Finding[]): Promise<Verification | ModelFailure> {
    const result = await orFailure(verify(this.bench, finding, peers));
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
    for (const { id } of earlierHere()) failed.set(id, await this.hearings.get(id));
    const restated = this.book.pair(candidates, earlierHere());

    const undecided = new Map<Finding, string>();
    // Until a blocker that has lost its place is heard, nothing tells whether the new code still holds it.
    for (const adrift of this.earlier().filter(({ place }) => !place)) {
      const failure = await this.hearings.get(adrift.id);
      if (failure) undecided.set(adrift, failure);
    }
    const fresh = candidates.filter((candidate) => {
      const entry = restated.get(candidate);
      const failure = entry && failed.get(entry.id);
      if (failure) undecided.set(candidate, failure);
      if (!entry || !isOpen(entry)) return true;
      const settled = isWaived(entry) || (isGrave(entry, this.threshold) && entry.place !== undefined);
      return !failure && !settled;
    });

    const standing = earlierHere().filter((each) => isBlocking(each, this.threshold));
    const labelled = fresh.map((candidate, index) => ({ ...candidate, id: `new-${index + 1}` }));
    const results = await Promise.all(
      fresh.map(async (candidate, index) => {
        if (!awaitsVerification(candidate, this.threshold)) return undefined;
        const peers = [...labelled.slice(0, index), ...(candidate.distinct ? [] : standing)];
        return this.attempt(candidate, peers.slice(0, MOST_PEERS));
      }),
    );

    const ids = new Map(standing.map(({ id }) => [id, id]));
    for (const [index, candidate] of fresh.entries()) {
      const result = results[index] instanceof ModelFailure ? undefined : results[index];
      const id = this.record(candidate, result, restated.get(candidate)?.id, ids.get(result?.duplicateOf ?? ''));
      if (id) ids.set(`new-${index + 1}`, id);
    }
    return undecided;
  }

  private recordRefuted(finding: Finding, restates = ''): void {
    if (finding.fixedBy?.length === 0) return;
    const entry = this.book.get(restates);
    if (entry && !isOpen(entry)) this.book.restate(entry.id, finding);
    else this.book.add(finding);
  }

  /** Returns the id that the finding ends up under, unless it was refuted. */
  private record(candidate: Finding, result?: Verification, restates?: string, repeats?: string): string | undefined {
    const finding = result ? afterVerification(candidate, result, this.bench.plan) : candidate;
    if (!isOpen(finding)) {
      this.recordRefuted(finding, restates);
      return undefined;
    }
    if (restates) {
      this.book.restate(restates, finding);
      return restates;
    }
    const [root] = result?.verdict === 'confirmed' ? result.evidence : [];
    const rootPlace = root ? `${root.side}:${root.line}:${root.file}` : '';
    const sharingRoot = root ? (this.roots.get(rootPlace) ?? []) : [];
    const cause = [repeats ?? '', ...sharingRoot]
      .flatMap((id) => this.book.get(id) ?? [])
      .filter((other) => other.id === repeats || (other.file !== finding.file && likeness(other, finding) >= SIMILAR))
      .find(
        (other) =>
          other.standing === 'confirmed' && weightOf(other, this.threshold) >= weightOf(finding, this.threshold),
      );
    if (cause) {
      this.book.put(withSymptom(cause, finding));
      return cause.id;
    }
    const { id } = this.book.add(finding);
    this.roots.set(rootPlace, [...sharingRoot, id]);
    return id;
  }
}
