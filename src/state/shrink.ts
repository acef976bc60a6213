import { isBlocker, isOpen, isWaived } from '../findings/finding.js';
import { clip } from '../text/phrases.js';
import type { ReviewState } from '../verdict/review-state.js';
import { readingOf } from './reading.js';
import type { EarlierReading, StoredState } from './stored-state.js';

function withShortTexts(stored: StoredState, mostDetail: number): StoredState {
  const findings = stored.findings.map((finding) => ({
    ...finding,
    detail: clip(finding.detail, mostDetail),
    fix: undefined,
    suggestion: undefined,
  }));
  return { ...stored, findings, prose: undefined };
}

function withPieces(stored: StoredState, piecesByBasis: EarlierReading['piecesByBasis']): StoredState {
  return { ...stored, reading: { ...stored.reading, piecesByBasis } };
}

/** The stored state, then ever smaller forms of it. One that leaves out a finding claims nothing as read. */
export function* smallerForms(stored: StoredState, state: ReviewState): Generator<StoredState> {
  yield stored;
  yield withShortTexts(stored, 300);
  const { piecesByBasis } = readingOf(state, { byFile: true });
  yield withPieces(withShortTexts(stored, 300), piecesByBasis);
  const lean = withShortTexts(stored, 40);
  const byFile = Object.entries(piecesByBasis);
  for (let most = Math.max(1, byFile.flatMap(([, all]) => all).length); most >= 1; most = Math.floor(most * 0.7)) {
    yield withPieces(lean, Object.fromEntries(byFile.map(([basis, all]) => [basis, all.slice(0, most)])));
  }
  // Blockers go first, so that the gate stays shut while the rest is read again.
  const blockers = lean.findings
    .filter((finding) => isOpen(finding) && isBlocker(finding, state.plan))
    .sort((a, b) => Number(isWaived(a)) - Number(isWaived(b)));
  const reading = { ...stored.reading, piecesByBasis: {}, completeDigest: undefined };
  for (let most = blockers.length; ; most = Math.floor(most * 0.7)) {
    yield { ...lean, reading, scanned: undefined, findings: blockers.slice(0, most) };
    if (most === 0) return;
  }
}
