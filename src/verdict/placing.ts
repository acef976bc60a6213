import { type Chunk, pathsOf } from '../plan/chunks.js';
import type { Plan } from '../plan/plan.js';
import { digest, shortId } from '../text/digest.js';
import { clip } from '../text/phrases.js';
import { oneLine, reveal } from '../text/printable.js';
import { MASK } from '../text/redactor.js';
import type { CheckClaim, Claim, Finding, Standing } from './finding.js';
import { findInPieces, findQuote, type Spot, squeeze } from './quotes.js';

const LONGEST_QUOTE = 2_000;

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

/** A finding with no place can be waived only for its file's patch as it stands, or failing that the whole change. */
export function withoutPlace(finding: Finding, plan: Plan): Finding {
  return { ...finding, place: undefined, code: plan.files.get(finding.file)?.digest ?? plan.digest };
}

export function placedAt(finding: Finding, { file, side, line, endLine, text, piece }: Spot): Finding {
  return {
    ...finding,
    file,
    place: { side, line, endLine },
    quote: text.length <= LONGEST_QUOTE ? text : finding.quote,
    origin: piece?.digest ?? '',
    code: digest(squeeze(text)),
  };
}

/** A line too long for one chunk is shown in parts, and a part is not the line. */
function holdsCutLine({ piece, text }: Spot): boolean {
  if (!piece || piece.file.hunks.includes(piece.hunk)) return false;
  const lines = new Set(piece.file.hunks.flatMap((hunk) => hunk.lines.map((line) => line.slice(1))));
  return text.split('\n').some((line) => !lines.has(line));
}

/** A forge replaces whole lines, indentation included, so anything that might garble them is dropped. */
function fittedSuggestion({ quote, suggestion }: Claim, spot: Spot): string | undefined {
  if (suggestion === undefined || spot.side === 'base') return undefined;
  if (Math.max(suggestion.length, spot.text.length) > LONGEST_QUOTE) return undefined;
  if ((suggestion + spot.text).includes(MASK) || suggestion.trimStart().startsWith('```')) return undefined;
  const copiesEscape = reveal(spot.text) !== spot.text && suggestion.includes('\\u{');
  if (copiesEscape || holdsCutLine(spot)) return undefined;
  // An empty string is how a model says "none" at least as often as "delete this".
  if (suggestion.trim() === '' || suggestion.trim() === quote.trim()) return undefined;
  if (!spot.whole) {
    const [before = '', after, ...more] = spot.text.split(quote.trim());
    const restatesLine = before.trim() !== '' && suggestion.includes(before.trim());
    return after === undefined || more.length > 0 || restatesLine ? undefined : before + suggestion.trim() + after;
  }
  const indent = /^[ \t]*/.exec(spot.text)?.[0] ?? '';
  const [first = '', ...rest] = suggestion.replace(/^\n+/, '').trimEnd().split(/\r?\n/);
  if (/^\s/.test(first) || /^\s/.test(quote)) return [first, ...rest].join('\n');
  if (rest.length === 0 || indent === '') return [indent + first, ...rest].join('\n');
  // The first line lost its indentation. The others lost theirs too if any sits left of it; else there is no telling.
  const dedented = rest.some((line) => line !== '' && !line.startsWith(indent));
  if (dedented) return [first, ...rest].map((line) => line && indent + line).join('\n');
  return quote.includes('\n') && spot.text.includes(quote) ? [indent + first, ...rest].join('\n') : undefined;
}

/** Finds the line that a model's claim quotes. `near` is the line number that the model gave, a tie-breaker only. */
export async function placeClaim(
  plan: Plan,
  chunk: Chunk,
  claim: Claim & { line?: number; suspicion?: boolean },
): Promise<Finding> {
  const own = chunk.filter((piece) => piece.file.path === claim.file);
  const spot =
    findInPieces(claim.quote, own, claim.line) ??
    (await findQuote(plan, claim.file, claim.quote, claim.line)) ??
    findInPieces(claim.quote, chunk, claim.line);
  const file = spot?.file ?? claim.file;
  const finding: Finding = {
    ...bounded(claim),
    id: shortId(file, squeeze(spot?.text ?? claim.quote)),
    standing: !spot ? 'unplaced' : claim.suspicion ? 'suspected' : 'reported',
    suggestion: spot && fittedSuggestion(claim, spot),
    rule: plan.rules.forPath(file).find((rule) => rule.path === claim.rule)?.path,
    origin: (own[0] ?? chunk[0])?.digest ?? '',
    code: '',
    causes: pathsOf(chunk).includes(file) ? [file] : pathsOf(chunk),
    watched: [],
    unchecked: [],
  };
  return withinRuleWeight(spot ? placedAt(finding, spot) : withoutPlace(finding, plan), plan);
}

/** Breaking a general agent file, with no bug, hole or slowdown to show for it, is at most medium. */
export function withinRuleWeight(finding: Finding, plan: Plan): Finding {
  const advisory = plan.rules.all.some((rule) => rule.path === finding.rule && rule.weight === 'advisory');
  const harmful = ['bug', 'security', 'performance'].includes(finding.category);
  const grave = finding.severity === 'critical' || finding.severity === 'high';
  return advisory && !harmful && grave ? { ...finding, severity: 'medium' } : finding;
}

/** `unmasked` tells two secrets apart where their quotes look alike, so that a waiver of one never covers the other. */
export function placeCheck(plan: Plan, claim: CheckClaim, standing: Standing, unmasked?: string): Finding {
  const { check, file, line, endLine } = claim;
  const code = digest(squeeze(unmasked ?? claim.quote));
  const finding: Finding = {
    ...bounded(claim),
    id: shortId(check, file, code),
    check,
    standing,
    origin: '',
    code,
    causes: [],
    watched: [],
    unchecked: [],
  };
  if (line === undefined) return withoutPlace(finding, plan);
  return { ...finding, place: { side: 'head', line, endLine: endLine ?? line } };
}
