import { type Chunk, pathsOf } from '../plan/chunks.js';
import type { Plan } from '../plan/plan.js';
import { digest, shortId } from '../text/digest.js';
import { clip } from '../text/phrases.js';
import { oneLine } from '../text/printable.js';
import { atLeast, type CheckClaim, type Claim, type Finding, LONGEST_QUOTE, type Status } from './finding.js';
import { findNearest } from './misquotes.js';
import { findInPieces, findQuote, type Spot, squeeze } from './quotes.js';
import { fittedSuggestion } from './suggestion.js';

function bounded(claim: Claim): Claim {
  return {
    file: clip(claim.file, 1_000),
    quote: claim.quote.slice(0, LONGEST_QUOTE),
    severity: claim.severity,
    category: claim.category,
    title: clip(oneLine(claim.title), 160),
    detail: clip(claim.detail.trim(), 3_000),
    fix: claim.fix ? clip(claim.fix.trim(), 1_000) : undefined,
    rule: claim.rule,
  };
}

export function idOf({ file, quote }: Pick<Claim, 'file' | 'quote'>): string {
  return shortId(file, squeeze(quote));
}

/** A finding with no place can be waived only for its file's patch as it stands, or failing that the whole change. */
export function withoutPlace(finding: Finding, plan: Plan): Finding {
  return { ...finding, place: undefined, codeDigest: plan.files.get(finding.file)?.digest ?? plan.digest };
}

export function placedAt(finding: Finding, { file, side, line, endLine, text, piece }: Spot): Finding {
  return {
    ...finding,
    file,
    place: { side, line, endLine },
    quote: text.length <= LONGEST_QUOTE ? text : finding.quote,
    locator: { ...finding.locator, pieceDigest: piece?.digest, neverPlaced: undefined },
    codeDigest: digest(squeeze(text)),
  };
}

/** Finds the lines that a model's claim quotes, or failing that the nearest text to its quote and line. */
export async function placeClaim(
  plan: Plan,
  chunk: Chunk,
  claim: Claim & { line?: number; suspicion?: boolean },
): Promise<Finding> {
  const own = chunk.filter((piece) => piece.file.path === claim.file);
  const exact =
    findInPieces(claim.quote, own, claim.line) ??
    (await findQuote(plan, claim.file, claim.quote, claim.line)) ??
    findInPieces(claim.quote, chunk, claim.line);
  const spot = exact ?? (await findNearest(plan, claim.file, claim.quote, claim.line));
  const file = spot?.file ?? claim.file;
  const finding: Finding = {
    ...bounded(claim),
    id: idOf({ file, quote: spot?.text ?? claim.quote }),
    status: !spot ? 'unplaced' : claim.suspicion ? 'suspected' : 'reported',
    suggestion: exact && fittedSuggestion(claim, exact),
    rule: plan.rules.forPath(file).find((rule) => rule.path === claim.rule)?.path,
    locator: { pieceDigest: (own[0] ?? chunk[0])?.digest, onChangedLines: spot?.changed === true, neverPlaced: true },
    codeDigest: '',
    // A fault on unchanged lines may come from any part of what the finder read.
    dependsOn: pathsOf(chunk).includes(file) && spot?.changed !== false ? [file] : pathsOf(chunk),
    hasComment: false,
    grounds: { evidence: [] },
    due: false,
  };
  return withinRuleWeight(spot ? placedAt(finding, spot) : withoutPlace(finding, plan), plan);
}

/** Breaking a general agent file, with no bug, hole or slowdown to show for it, is at most medium. */
export function withinRuleWeight(finding: Finding, plan: Plan): Finding {
  const advisory = plan.rules.all.some((rule) => rule.path === finding.rule && rule.weight === 'advisory');
  const harmful = ['bug', 'security', 'performance'].includes(finding.category);
  return advisory && !harmful && atLeast(finding.severity, 'high') ? { ...finding, severity: 'medium' } : finding;
}

/** `unmasked` tells two secrets apart where their quotes look alike, so that a waiver of one never covers the other. */
export function placeCheck(plan: Plan, claim: CheckClaim, status: Status, unmasked?: string): Finding {
  const { check, file, line, endLine } = claim;
  const codeDigest = digest(squeeze(unmasked ?? claim.quote));
  const finding: Finding = {
    ...bounded(claim),
    id: shortId(check, file, codeDigest),
    check,
    status,
    locator: { onChangedLines: false },
    codeDigest,
    dependsOn: [],
    hasComment: false,
    grounds: { evidence: [] },
    due: false,
  };
  if (line === undefined) return withoutPlace(finding, plan);
  return { ...finding, place: { side: 'head', line, endLine: endLine ?? line } };
}
