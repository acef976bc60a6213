import type { Plan } from '../plan/plan.js';
import { shortId } from '../text/digest.js';
import { awaitsVerification, type Finding, hasNewCode, isBlocker, isOpen, isWaived, weightOf } from './finding.js';
import { advance } from './lifecycle.js';
import { likeness, mayRestate, overlap, SIMILAR } from './likeness.js';

/** The same lines count for more than the same code, and that for more than any wording. */
function fitOf(earlier: Finding, later: Finding): number {
  const sameLines = earlier.place && later.place ? 2 : 1;
  return (overlap(earlier, later) ? sameLines : 0) + likeness(earlier, later);
}

/** Whether one run closed a fault on code that the other's finding of it has yet to be checked against. */
function knowsFixOf(closed: Finding, open: Finding): boolean {
  const unchecked = open.recheck.due || hasNewCode(open) || open.status !== 'confirmed';
  return Boolean(closed.closed?.reopensIfGone.length) && isOpen(open) && unchecked && likeness(closed, open) >= SIMILAR;
}

export function freeId(wanted: string, isTaken: (id: string) => boolean): string {
  let id = wanted;
  while (isTaken(id)) id = shortId(id);
  return id;
}

/** Every finding of a pull request, open or closed, each fault once and under one lasting id. */
export class FindingStore {
  private readonly findings = new Map<string, Finding>();
  /** Ids under which an overlapping run recorded a fault that has another id here. */
  private readonly aliases = new Map<string, string>();

  constructor(private readonly plan: Plan) {}

  all(): Finding[] {
    return [...this.findings.values()];
  }

  get(id: string): Finding | undefined {
    return this.findings.get(this.aliases.get(id) ?? id);
  }

  put(finding: Finding): void {
    this.findings.set(finding.id, finding);
  }

  /** Adds a fault that is known to be new. Its id changes if another fault on the same code has it. */
  add(finding: Finding): Finding {
    const added = { ...finding, id: freeId(finding.id, (id) => this.get(id) !== undefined) };
    this.put(added);
    return added;
  }

  /**
   * Pairs each of `incoming` with the entry among `entries` that it restates. No entry pairs twice, so that two faults
   * on one line stay two.
   */
  pair(incoming: readonly Finding[], entries: readonly Finding[]): Map<Finding, Finding> {
    const candidates = incoming.flatMap((later) =>
      entries
        .filter((earlier) => mayRestate(earlier, later) && !this.wouldForgetFix(earlier, later))
        .map((earlier) => ({ later, earlier, fit: fitOf(earlier, later) })),
    );
    const pairs = new Map<Finding, Finding>();
    const taken = new Set<Finding>();
    for (const { later, earlier } of candidates.sort((a, b) => b.fit - a.fit)) {
      if (pairs.has(later) || taken.has(earlier)) continue;
      pairs.set(later, earlier);
      taken.add(earlier);
    }
    return pairs;
  }

  /** A fixed blocker must stay on record as one, so that it reopens if the fix is taken back. */
  private wouldForgetFix(earlier: Finding, later: Finding): boolean {
    const fixedBlocker = !isOpen(earlier) && isBlocker(earlier, this.plan);
    return fixedBlocker && !isBlocker(later, this.plan) && !awaitsVerification(later, this.plan) && isOpen(later);
  }

  private outweighs(one: Finding, other: Finding): boolean {
    if (knowsFixOf(one, other) || knowsFixOf(other, one)) return !isOpen(one);
    // Between equals, the one that a later run can follow: by its place, and by the fix that it rests on.
    const weigh = (each: Finding): number =>
      4 * weightOf(each, this.plan) + (each.place ? 2 : 0) + (each.closed?.reopensIfGone.length ? 1 : 0);
    return weigh(one) > weigh(other);
  }

  /** Keeps the heavier of two findings of one fault, under the entry's id. */
  restate(id: string, later: Finding): void {
    const entry = this.get(id) ?? later;
    const heavier = this.outweighs(later, entry) ? later : entry;
    const laterHolds = isWaived(later) && later.codeDigest === heavier.codeDigest;
    const waiver = laterHolds ? later.waiver : (entry.waiver ?? later.waiver);
    const hasComment = entry.hasComment || later.hasComment;
    this.put(advance({ ...heavier, id: entry.id, hasComment }, { kind: 'waived', waiver }, this.plan));
  }

  /** Two runs may each have given one id to a different copy of a line, or to a different fault on it. */
  private holdsUnderItsId(finding: Finding): boolean {
    const entry = this.get(finding.id);
    if (!entry || !finding.place || entry.check !== undefined) return entry !== undefined;
    if (entry.place && !overlap(entry, finding)) return false;
    const rivals = this.all().filter((other) => isOpen(other) && other.place && overlap(other, finding));
    return !rivals.some((other) => likeness(other, finding) > likeness(entry, finding));
  }

  /** Takes in what another run recorded. */
  merge(recorded: readonly Finding[]): void {
    const sameId = recorded.filter((finding) => this.holdsUnderItsId(finding));
    const others = recorded.filter((finding) => !sameId.includes(finding));
    const matched = new Set(sameId.map((finding) => this.get(finding.id)));
    const pairs = this.pair(
      others,
      this.all().filter((entry) => !matched.has(entry)),
    );
    for (const finding of sameId) this.restate(finding.id, finding);
    for (const finding of others) {
      const entry = pairs.get(finding);
      if (entry) this.restate(entry.id, finding);
      else this.add(finding);
      if (entry && !this.findings.has(finding.id)) this.aliases.set(finding.id, entry.id);
    }
  }
}
