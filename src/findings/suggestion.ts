import { isNotebook } from '../plan/reading/notebook.js';
import { isUndecodable } from '../text/decode.js';
import { reveal } from '../text/printable.js';
import { MASK } from '../text/redactor.js';
import { type Claim, LONGEST_QUOTE } from './finding.js';
import { reindented } from './indentation.js';
import type { Spot } from './quotes.js';

/** What a model may copy from the diff, along with the code. */
const DIFF_SIGN = /^[ \d]*\+(?!\+)/;

/** A line too long for one chunk is shown in parts, and a part is not the line. */
function holdsCutLine({ piece, text }: Spot): boolean {
  if (!piece || piece.file.hunks.includes(piece.hunk)) return false;
  const lines = new Set(piece.file.hunks.flatMap((hunk) => hunk.lines.map((line) => line.slice(1))));
  return text.split('\n').some((line) => !lines.has(line));
}

/** A forge replaces whole lines, indentation included, so anything that might garble them is dropped. */
export function fittedSuggestion({ quote, suggestion }: Claim, spot: Spot): string | undefined {
  if (suggestion === undefined || spot.side === 'base') return undefined;
  // A notebook's code lies inside JSON strings, and bytes that did not decode cannot be written back.
  if (isNotebook(spot.file) || isUndecodable(spot.text)) return undefined;
  if (Math.max(suggestion.length, spot.text.length) > LONGEST_QUOTE) return undefined;
  if ((suggestion + spot.text).includes(MASK) || suggestion.trimStart().startsWith('```')) return undefined;
  const copiesEscape = reveal(spot.text) !== spot.text && suggestion.includes('\\u{');
  if (copiesEscape || holdsCutLine(spot)) return undefined;
  // An empty string is how a model says "none" at least as often as "delete this".
  if (suggestion.trim() === '' || suggestion.trim() === quote.trim()) return undefined;
  const replacement = spot.whole ? suggestion : withRestOfLines(suggestion, quote, spot);
  if (replacement === undefined || (DIFF_SIGN.test(replacement) && !DIFF_SIGN.test(spot.text))) return undefined;
  const hunks = spot.piece?.file.hunks ?? [];
  const fitted = reindented(linesOf(replacement), {
    path: spot.file,
    real: spot.text.split(/\r?\n/),
    quote,
    others: hunks.flatMap(({ lines }) => lines.filter((line) => !line.startsWith('-')).map((line) => line.slice(1))),
  })?.join('\n');
  return fitted === spot.text ? undefined : fitted;
}

function linesOf(code: string): string[] {
  return code
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split(/\r?\n/);
}

/** For a quote that is only part of its lines. */
function withRestOfLines(suggestion: string, quote: string, spot: Spot): string | undefined {
  const [before = '', after, ...more] = spot.text.split(quote.trim());
  const restatesLine = before.trim() !== '' && suggestion.includes(before.trim());
  if (after === undefined || more.length > 0 || restatesLine) return undefined;
  // In a suggestion of several lines, nothing says yet whether the later ones are at the file's depth.
  return (suggestion.trim().includes('\n') ? before.trimStart() : before) + suggestion.trim() + after;
}
