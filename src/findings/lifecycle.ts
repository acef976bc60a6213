import type { Severity } from '../options/table.js';
import type { Piece } from '../plan/pieces.js';
import { fileInScope, type Plan } from '../plan/plan.js';
import { omissionByScope } from '../plan/selection.js';
import { clip } from '../text/phrases.js';
import {
  atLeast,
  type CloseReason,
  type Finding,
  type FixEvidence,
  isBlocker,
  isOpen,
  isWaived,
  type Pushed,
  type Recheck,
  type Waiver,
} from './finding.js';
import { likeness, overlap, SIMILAR } from './likeness.js';
import { placedAt, withinRuleWeight } from './locate.js';
import { outlastsItsLine, withoutItsLine } from './pushed-secrets.js';
import type { Spot } from './quotes.js';
import { fixesAmong, isAsVerified, newPiecesFor, stillHolds } from './recheck.js';

/** A verifier's answer, with only the evidence that is really in the code. */
export interface Verification {
  verdict: 'confirmed' | 'refuted' | 'uncertain';
  severity: Severity;
  evidence: Spot[];
  detail?: string;
  duplicateOf?: string;
}

interface CarriedOver {
  kind: 'carried-over';
  /** The pieces that the earlier run did not have. */
  arrived: readonly Piece[];
  /** Whether the change differs from that run's at all. */
  changed: boolean;
  mayHoldFix: (piece: Piece) => boolean;
}

export type FindingEvent =
  | { kind: 'verified'; verification: Verification }
  /** A blocker was checked for its fix. `others` are the open findings. */
  | { kind: 'rechecked'; verification: Verification; others: readonly Finding[] }
  | { kind: 'recheck-owed' }
  /** It comes from an earlier run, and has been followed to where its code is now. */
  | CarriedOver
  | { kind: 'check-not-raised' }
  /** A commit holds the secret, and the head does not. */
  | { kind: 'found-in-history'; pushed: Pushed }
  /** Other findings stand for all of its secrets. */
  | { kind: 'covered' }
  /** Its code is gone, and this run has read what replaced it. */
  | { kind: 'replacement-read' }
  | { kind: 'waived'; waiver: Waiver | undefined }
  /** Someone edited the comment that stored it, which may still tell of a fault, but not that it is settled. */
  | { kind: 'tampered' }
  /** Another finding has the same root cause, and is folded into this one. */
  | { kind: 'merged'; symptom: Finding };

const MOST_NEW_PIECES = 40;

/** The one function that changes a finding's state. docs/architecture.md has the diagram. */
export function advance(finding: Finding, event: FindingEvent, plan: Plan): Finding {
  switch (event.kind) {
    case 'verified':
      return afterVerification(finding, event.verification, plan);
    case 'rechecked':
      return afterRecheck(finding, event.verification, event.others, plan);
    case 'recheck-owed':
      return withRecheck(finding, { due: true });
    case 'carried-over':
      return afterCarryOver(finding, event, plan);
    case 'check-not-raised':
      return afterCheckFellSilent(finding, plan);
    case 'found-in-history':
      return withoutItsLine({ ...finding, pushed: event.pushed, closed: undefined });
    case 'covered':
      return close(finding, 'duplicate');
    case 'replacement-read':
      return isOpen(finding) ? close(finding, 'code-gone') : finding;
    case 'waived':
      return { ...finding, waiver: event.waiver };
    case 'tampered':
      return { ...finding, closed: undefined, waiver: undefined };
    case 'merged':
      return withSymptom(finding, event.symptom);
  }
}

function close(finding: Finding, reason: CloseReason, reopensIfGone: FixEvidence[] = []): Finding {
  return { ...finding, closed: { reason, reopensIfGone } };
}

function afterCheckFellSilent(finding: Finding, plan: Plan): Finding {
  if (!isOpen(finding)) return finding;
  if (!outlastsItsLine(finding, plan)) return close(finding, 'check-cleared');
  const isLeftOut = !fileInScope(plan, finding.file) && omissionByScope(plan.options)(finding.file);
  return isLeftOut ? close(finding, 'out-of-scope') : withoutItsLine(finding);
}

function withRecheck(finding: Finding, changes: Partial<Recheck>): Finding {
  return { ...finding, recheck: { ...finding.recheck, ...changes } };
}

function upToDate(finding: Finding): Finding {
  return withRecheck(finding, { newPieces: [], due: false });
}

function restingOn(finding: Finding, { evidence }: Verification, plan: Plan): Finding {
  const earlier = finding.recheck.verifiedFiles.map(({ path }) => path);
  const paths = new Set([finding.file, ...evidence.map((spot) => spot.file), ...earlier, ...finding.dependsOn]);
  const verifiedFiles = [...paths].slice(0, 12).map((path) => ({ path, patch: plan.files.get(path)?.digest }));
  return withRecheck(upToDate(finding), { verifiedFiles });
}

/** One that other changed code refutes is verified again if that code goes, for its own hunk will not be read again. */
function afterVerification(finding: Finding, verification: Verification, plan: Plan): Finding {
  const { verdict, severity, detail, evidence } = verification;
  if (verdict === 'refuted') {
    const pieces = evidence.flatMap(({ piece }) => piece?.digest ?? []);
    const others = [...new Set(pieces)].filter((digest) => digest !== finding.locator.pieceDigest);
    return close(
      finding,
      'refuted',
      others.map((digest) => ({ digest })),
    );
  }
  const explained = {
    ...finding,
    detail: detail?.trim() ? clip(`${finding.detail}\n\n${detail.trim()}`, 4_000) : finding.detail,
  };
  // While it is uncertain the higher grade stands, so that a would-be blocker stays in a person's sight.
  const higher = atLeast(severity, finding.severity) ? severity : finding.severity;
  if (verdict === 'uncertain') return { ...explained, status: 'uncertain', severity: higher };
  return withinRuleWeight(restingOn({ ...explained, status: 'confirmed', severity }, verification, plan), plan);
}

/**
 * A blocker's grade never moves. It closes on newly changed code, or when its own code is gone and what remains is a
 * copy that one of `others` already stands for.
 */
function afterRecheck(blocker: Finding, verification: Verification, others: readonly Finding[], plan: Plan): Finding {
  const { verdict, evidence } = verification;
  if (verdict === 'confirmed') {
    const spot = blocker.place ? undefined : (evidence.find(({ file }) => file === blocker.file) ?? evidence[0]);
    const moved = spot ? { ...placedAt(blocker, spot), suggestion: undefined } : blocker;
    const holder = others.find((other) => other.place && overlap(other, moved) && likeness(other, moved) >= SIMILAR);
    if (spot && holder && isBlocker(holder, plan)) return close(upToDate(blocker), 'duplicate');
    const waiver =
      blocker.waiver && isWaived(blocker) ? { ...blocker.waiver, codeDigest: moved.codeDigest } : blocker.waiver;
    return restingOn(holder ? blocker : { ...moved, waiver }, verification, plan);
  }
  const fixes = verdict === 'refuted' ? fixesAmong(evidence, blocker, plan) : [];
  if (fixes.length === 0) return withRecheck(blocker, { due: false });
  // Code that replaced the blocker's own is read again when it changes, so only a fix from elsewhere needs watching.
  const inOwnFile = evidence.filter(({ file }) => file === blocker.file);
  const replaced = !blocker.place && fixesAmong(inOwnFile, blocker, plan).length > 0;
  return close(upToDate(blocker), 'fixed', replaced ? [] : fixes);
}

function afterCarryOver(finding: Finding, event: CarriedOver, plan: Plan): Finding {
  const closeFor = (reason: CloseReason): Finding => close(finding, finding.closed?.reason ?? reason);
  if (finding.status === 'unplaced') {
    return plan.pieces.some((piece) => piece.digest === finding.locator.pieceDigest) ? finding : closeFor('code-gone');
  }
  if (!finding.dependsOn.some((path) => fileInScope(plan, path))) {
    return upToDate(closeFor(finding.dependsOn.some((path) => plan.files.has(path)) ? 'out-of-scope' : 'left-change'));
  }
  const fixes = finding.closed?.reopensIfGone ?? [];
  const takenBack = fixes.some((fix) => !stillHolds(fix, plan));
  if (!isBlocker(finding, plan)) {
    if (!finding.place) return closeFor('code-gone');
    if (takenBack) return { ...finding, closed: undefined };
    // A lower threshold would make a blocker of it, whose fix must then still count as new.
    return isOpen(finding) && finding.status === 'confirmed' ? withArrivals(finding, event, plan) : finding;
  }
  if (isOpen(finding)) return withArrivals(finding, event, plan);
  if (!takenBack && (!finding.place || fixes.length > 0)) return finding;
  // What arrived while it was closed may have fixed it in another way.
  const reopened = withRecheck({ ...finding, closed: undefined }, { due: true, newPieces: 'all' });
  return withArrivals(reopened, { ...event, changed: true }, plan);
}

function withArrivals(blocker: Finding, { arrived, changed, mayHoldFix }: CarriedOver, plan: Plan): Finding {
  const { newPieces, verifiedFiles, due } = blocker.recheck;
  const digests = newPieces === 'all' ? newPieces : [...newPieces, ...arrived.map((piece) => piece.digest)];
  const pieces = newPiecesFor(blocker, plan, digests);
  const filesChanged = verifiedFiles.some(({ path }) => !isAsVerified(blocker, plan, path));
  const fresh = new Set(arrived);
  const touched = (changed && filesChanged) || pieces.some((piece) => fresh.has(piece) && mayHoldFix(piece));
  return withRecheck(blocker, {
    newPieces: pieces.length > MOST_NEW_PIECES ? 'all' : pieces.map((piece) => piece.digest),
    due: (pieces.length > 0 || filesChanged) && (due || touched),
  });
}

/** One comment for two findings with one root cause. It stays open for as long as either one's files are changed. */
function withSymptom(cause: Finding, symptom: Finding): Finding {
  const where = `${symptom.file}:${symptom.place?.line ?? 1}`;
  const elsewhere = where !== `${cause.file}:${cause.place?.line ?? 1}` && !cause.detail.includes(where);
  const files = [cause, symptom].flatMap(({ recheck }) => recheck.verifiedFiles);
  return {
    ...withRecheck(cause, { verifiedFiles: [...new Map(files.map((file) => [file.path, file])).values()] }),
    detail: elsewhere ? clip(`${cause.detail}\n\nAlso at \`${where}\`: ${symptom.title}`, 4_000) : cause.detail,
    dependsOn: [...new Set([...cause.dependsOn, ...symptom.dependsOn])],
  };
}
