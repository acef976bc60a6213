import { isNotebook } from '../plan/reading/notebook.js';
import { isUndecodable } from '../text/decode.js';
import { reveal } from '../text/printable.js';
import { MASK } from '../text/redactor.js';
import { type Claim, LONGEST_QUOTE } from './finding.js';
import type { Spot } from './quotes.js';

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
