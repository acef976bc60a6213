import type { Piece } from '../plan/pieces.js';
import { fileInScope, type Plan } from '../plan/plan.js';
import { bearingOn } from './bearing.js';
import { type Finding, isGrave, isOpen } from './finding.js';
import { placedAt, withoutPlace } from './locate.js';
import { allInPieces, type Spot, squeeze } from './quotes.js';
import { followRenames, relocate } from './follow.js';

const MOST_UNCHECKED = 40;

/** The digest of a file's patch. A file outside the change has one too, so that entering or leaving shows. */
export function patchOf(plan: Plan, path: string): string {
  return plan.files.get(path)?.digest ?? `/${path}`;
}

function stillHolds(plan: Plan, fix: string): boolean {
  if (fix.startsWith('/')) return !plan.files.has(fix.slice(1));
  return [...plan.files.values()].some(
    (file) => file.digest === fix || file.pieces.some((piece) => piece.digest === fix),
  );
}

function isAsVerified(finding: Finding, plan: Plan, path: string): boolean {
  return finding.watched.some(([watched, patch]) => watched === path && patch === patchOf(plan, path));
}

/** The pieces that are new to a blocker: only they can hold its fix. */
export function uncheckedPieces(finding: Finding, plan: Plan): Piece[] {
  const digests = new Set(finding.unchecked);
  return plan.pieces.filter(
    (piece) => (digests.has('*') || digests.has(piece.digest)) && !isAsVerified(finding, plan, piece.file.path),
  );
}

async function withArrivals(
  blocker: Finding,
  plan: Plan,
  arrived: readonly Piece[],
  changed: boolean,
): Promise<Finding> {
  const digests = [...blocker.unchecked, ...arrived.map((piece) => piece.digest)];
  const pieces = uncheckedPieces({ ...blocker, unchecked: digests }, plan);
  const watchedChanged = blocker.watched.some(([path]) => !isAsVerified(blocker, plan, path));
  const fresh = new Set(arrived);
  const newest = pieces.filter((piece) => fresh.has(piece));
  const touched = (changed && watchedChanged) || (newest.length > 0 && newest.some(await bearingOn(blocker, plan)));
  return {
    ...blocker,
    unchecked: pieces.length > MOST_UNCHECKED ? ['*'] : pieces.map((piece) => piece.digest),
    due: (pieces.length > 0 || watchedChanged) && (blocker.due ?? touched) ? true : undefined,
  };
}

/**
 * Brings a model's finding from an earlier run up to the present change, with no model call. `arrived` are the pieces
 * which that run did not have, `changed` says whether the change differs from its change at all, and `peers` are
 * the findings that were recorded with this one.
 */
export async function carryOver(
  earlier: Finding,
  plan: Plan,
  { arrived, changed, peers }: { arrived: readonly Piece[]; changed: boolean; peers: readonly Finding[] },
): Promise<Finding> {
  if (earlier.standing === 'unplaced') {
    const stays = plan.pieces.some((piece) => piece.digest === earlier.origin);
    return stays ? withoutPlace(earlier, plan) : { ...earlier, fixedBy: [] };
  }
  const followed = followRenames(earlier, plan);
  const spot = await relocate(followed, plan, { arrived, peers });
  const finding = spot ? placedAt(followed, spot) : withoutPlace(followed, plan);
  finding.causes = finding.causes.map((path) => (path === followed.file ? finding.file : path));
  if (finding.quote !== earlier.quote) finding.suggestion = undefined;

  const inChange = finding.causes.some((path) => fileInScope(plan, path));
  if (!inChange) return { ...finding, fixedBy: [], due: undefined, unchecked: [] };
  const fix = finding.fixedBy ?? [];
  const takenBack = fix.some((each) => !stillHolds(plan, each));
  if (!isGrave(finding, plan.options.severityThreshold)) {
    if (!spot) return { ...finding, fixedBy: [] };
    if (takenBack) return { ...finding, fixedBy: undefined };
    // A lower threshold would make a blocker of it, whose fix must then still count as new.
    return isOpen(finding) && finding.standing === 'confirmed'
      ? withArrivals(finding, plan, arrived, changed)
      : finding;
  }
  if (isOpen(finding)) return withArrivals(finding, plan, arrived, changed);

  const stillFixed = !takenBack && (!spot || fix.length > 0);
  // What arrived while it was closed may have fixed it in another way.
  const reopened: Finding = { ...finding, fixedBy: undefined, due: true, unchecked: ['*'] };
  return stillFixed ? finding : withArrivals(reopened, plan, arrived, true);
}

/** The digests of the newly changed code among a verifier's evidence. None means that it has shown no fix. */
export function fixesAmong(evidence: readonly Spot[], blocker: Finding, plan: Plan): string[] {
  const fresh = uncheckedPieces(blocker, plan);
  return evidence.flatMap(({ file, piece, side, text }) => {
    if (blocker.place && file === blocker.file && squeeze(text) === squeeze(blocker.quote)) return [];
    if (piece && fresh.includes(piece)) return [piece.digest];
    // The quote may have been placed on an older copy of the new code.
    const inFile = fresh.filter((each) => each.file.path === file);
    if (piece)
      return allInPieces(text, inFile, side).flatMap((copy) => (copy.changed ? (copy.piece?.digest ?? []) : []));
    // Taking a hunk back leaves no piece to quote, so the restored code of that file counts.
    const differs = blocker.watched.some(([path]) => path === file) && !isAsVerified(blocker, plan, file);
    const takenBack = (!blocker.place && file === blocker.file) || inFile.length === 0;
    return differs && takenBack ? [patchOf(plan, file)] : [];
  });
}
