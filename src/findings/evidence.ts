import { isLockFile } from '../change/file-kinds.js';
import { codeLinesOf } from '../plan/comments.js';
import type { CodeScope, Edits } from '../plan/edits/edits.js';
import { namesIn } from '../plan/edits/inputs.js';
import type { Piece } from '../plan/pieces.js';
import type { Plan } from '../plan/plan.js';
import { hasDataName } from '../plan/reading/data-formats.js';
import { isProse } from '../plan/risk.js';
import { type ScopedLine, scopedLinesIn } from '../plan/scopes.js';
import type { Finding } from './finding.js';
import { movesNamedFile, quotesAnyOf } from './grounds.js';
import { findNearest, findRetyped } from './misquotes.js';
import { findInPieces, findQuote, type Spot, squeeze } from './quotes.js';

/** A verifier's quote, found in the code. */
export interface Evidence extends Spot {
  /** The `code` of each line that it quotes. Empty where it quotes only comments or prose. */
  code: string[];
  /** Where it lies at the head. Removed lines stand for their whole file. */
  scopes: CodeScope[];
}

/** A removal leaves nothing to quote, so at the top level the lines this near to it stand for it. */
const LINES_FROM_REMOVAL = 3;
const MOST_NAMES = 20;
const HAS_WORD = /[\p{L}\p{N}]/u;

async function headLines(plan: Plan, path: string): Promise<ScopedLine[]> {
  return (await scopedLinesIn(plan.change.head, path)) ?? [];
}

/**
 * Undefined for a quote that is not in the code. `mayDiffer` lets it be a near miss, and `edited` are further hunks in
 * which it may be a removed line.
 */
export async function findEvidence(
  plan: Plan,
  { file, quote, near }: { file: string; quote: string; near: number | undefined },
  { mayDiffer, edited }: { mayDiffer: boolean; edited: readonly Piece[] },
): Promise<Evidence | undefined> {
  const editedHere = edited.filter((piece) => piece.file.path === file);
  const exact = await findQuote(plan, file, quote, near);
  const spot =
    exact ??
    (mayDiffer ? undefined : findInPieces(quote, editedHere)) ??
    (await (mayDiffer ? findNearest : findRetyped)(plan, file, quote, near));
  if (!spot) return undefined;

  const inFile = spot.side === 'head' ? (await headLines(plan, spot.file)).slice(spot.line - 1, spot.endLine) : [];
  // A bare diff holds no whole file, and a model may have been shown a line in another form than the file has it.
  const isInFile =
    squeeze(inFile.map(({ text, comment }) => text + comment).join('')).length === squeeze(spot.text).length;
  const lines = isInFile ? inFile : codeLinesOf(spot.file, spot.text);
  const onlyComment = squeeze(lines.map(({ comment }) => comment).join('')).includes(squeeze(quote));
  const scopes = new Set(inFile.filter(({ code }) => code !== '').map(({ scope }) => scope));
  const names = [...new Set(inFile.flatMap(({ text }) => namesIn(text)))].slice(0, MOST_NAMES);
  return {
    ...spot,
    code: onlyComment ? [] : lines.flatMap(({ code }) => code || []),
    scopes: scopes.size > 0 ? [...scopes].map((scope) => ({ file: spot.file, scope, names })) : [{ file: spot.file }],
  };
}

/** Only where the fault is itself in words can words refute or fix it. */
export function isAboutWords({ file, quote, category }: Finding): boolean {
  const onComment = quote.trim() !== '' && codeLinesOf(file, quote).every(({ code }) => code === '');
  return category === 'style' || category === 'maintainability' || isProse(file) || onComment;
}

/** Bare brackets count only where they are all that is quoted, as they may be what holds a comment. */
export function isCode({ code, text }: Evidence): boolean {
  return code.some((line) => HAS_WORD.test(line) || !HAS_WORD.test(text));
}

async function isAtRemoval({ file, side, line, endLine }: Evidence, removals: number[], plan: Plan): Promise<boolean> {
  if (side === 'base' || removals.length === 0) return false;
  const lines = await headLines(plan, file);
  const own = lines[line - 1];
  return removals.some((at) => {
    const isNear = line - LINES_FROM_REMOVAL <= at && at <= endLine + LINES_FROM_REMOVAL;
    return isNear || (own?.inFunction === true && lines[at - 1]?.scope === own.scope);
  });
}

async function lostItsLines(finding: Finding, removed: ReadonlySet<string>, plan: Plan): Promise<boolean> {
  if (finding.place ?? removed.size === 0) return false;
  if (quotesAnyOf(finding, removed)) return true;
  // Its quote may be of lines that were rewritten after it was confirmed, and only then removed.
  const atHead = new Set((await headLines(plan, finding.file)).map(({ code }) => code));
  return !finding.locator.neverPlaced && !quotesAnyOf(finding, atHead);
}

/** Whether the evidence is code that the edits changed. Nothing else can show that a blocker is fixed. */
export async function showsEdit(evidence: Evidence, blocker: Finding, edits: Edits, plan: Plan): Promise<boolean> {
  if (movesNamedFile(blocker, edits)) return true;
  const edit = edits.in(evidence.file);
  if (!edit) return false;
  const { file, added, removed, removals } = edit;
  if (isAboutWords(blocker) || isLockFile(file.path) || (hasDataName(file.path) && isCode(evidence))) {
    const changed = file.hunks.flatMap(({ lines }) => lines.filter((line) => !line.startsWith(' ')));
    const quoted = squeeze(evidence.text);
    const quotesChange = changed.some((line) => HAS_WORD.test(line) && quoted.includes(squeeze(line.slice(1))));
    const lostItsWords = !blocker.place && evidence.file === blocker.file;
    if (quotesChange || lostItsWords) return true;
  }
  if (!isCode(evidence)) return false;

  // Brackets are everywhere, so they show an edit only where it is of nothing else.
  const onlyBrackets = ![...added, ...removed].some((line) => HAS_WORD.test(line));
  const code = evidence.code.filter((line) => onlyBrackets || HAS_WORD.test(line));
  if (blocker.place && evidence.file === blocker.file && squeeze(evidence.text) === squeeze(blocker.quote)) {
    // Its own lines are as they were, unless they have moved, or changed in white space that has a meaning.
    const wasOwn = (old: string): boolean => HAS_WORD.test(old) && squeeze(blocker.quote).includes(squeeze(old));
    const isEdited = code.some((line) => added.has(line)) && [...removed].some(wasOwn);
    return (
      isEdited ||
      removals.some((at) => evidence.line - LINES_FROM_REMOVAL <= at && at <= evidence.endLine + LINES_FROM_REMOVAL)
    );
  }
  const ownLinesGone = evidence.file === blocker.file && (await lostItsLines(blocker, removed, plan));
  const quotesEdit = code.some((line) => (evidence.side === 'head' ? added : removed).has(line));
  return quotesEdit || ownLinesGone || (await isAtRemoval(evidence, removals, plan));
}
