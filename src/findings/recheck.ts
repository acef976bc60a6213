import type { Piece } from '../plan/pieces.js';
import type { Plan } from '../plan/plan.js';
import type { Finding, FixEvidence } from './finding.js';
import { allInPieces, type Spot, squeeze } from './quotes.js';

export function isAsVerified({ recheck }: Finding, plan: Plan, path: string): boolean {
  return recheck.verifiedFiles.some((file) => file.path === path && file.patch === plan.files.get(path)?.digest);
}

/** The pieces that are new to a blocker: only they can hold its fix. */
export function newPiecesFor(finding: Finding, plan: Plan, digests = finding.recheck.newPieces): Piece[] {
  const wanted = new Set(digests === 'all' ? plan.pieces.map(({ digest }) => digest) : digests);
  return plan.pieces.filter((piece) => wanted.has(piece.digest) && !isAsVerified(finding, plan, piece.file.path));
}

export function stillHolds(fix: FixEvidence, plan: Plan): boolean {
  if ('unchangedFile' in fix) return !plan.files.has(fix.unchangedFile);
  return [...plan.files.values()].some(
    (file) => file.digest === fix.digest || file.pieces.some((piece) => piece.digest === fix.digest),
  );
}

/** The newly changed code among a verifier's evidence. None means that it has shown no fix. */
export function fixesAmong(evidence: readonly Spot[], blocker: Finding, plan: Plan): FixEvidence[] {
  const fresh = newPiecesFor(blocker, plan);
  const fixes = evidence.flatMap(({ file, piece, side, text }): FixEvidence[] => {
    if (blocker.place && file === blocker.file && squeeze(text) === squeeze(blocker.quote)) return [];
    if (piece && fresh.includes(piece)) return [{ digest: piece.digest }];
    // The quote may have been placed on an older copy of the new code.
    const inFile = fresh.filter((each) => each.file.path === file);
    if (piece) {
      const copies = allInPieces(text, inFile, side);
      return copies.flatMap((copy) => (copy.changed && copy.piece ? { digest: copy.piece.digest } : []));
    }
    // Taking a hunk back leaves no piece to quote, so the restored code of that file counts.
    const differs =
      blocker.recheck.verifiedFiles.some(({ path }) => path === file) && !isAsVerified(blocker, plan, file);
    const takenBack = (!blocker.place && file === blocker.file) || inFile.length === 0;
    const digest = plan.files.get(file)?.digest;
    return differs && takenBack ? [digest === undefined ? { unchangedFile: file } : { digest }] : [];
  });
  return [...new Map(fixes.map((fix) => [JSON.stringify(fix), fix])).values()];
}
