import { codeLinesOf } from '../plan/comments.js';
import type { Plan } from '../plan/plan.js';
import { best, type Line, linesOfFile, linesOfPiece, pathMeant, type Spot, spotOver, type Where } from './quotes.js';

/** Lines of one file, each with its tokens. */
interface Stretch {
  where: Where;
  lines: Line[];
  tokens: string[][];
}

const ELLIPSIS = /…|\.{3}(?![\w$[{(])/;
/** Quote marks, commas and semicolons are what a model changes when it joins or retypes a line. */
const TOKEN = /[\p{L}\p{N}_$]+|[^\s\p{L}\p{N}_$'"`‘’“”,;\\]/gu;
const WORD = /[\p{L}\p{N}]/u;
const LINES_COMPARED = 200;
const MOST_EXTRA_LINES = 8;
/** The share of words in common that places a quote, on the line that the model named and elsewhere. */
const LEAST_LIKENESS = { named: 0.45, elsewhere: 0.6 };

function tokensOf(path: string, text: string): string[][] {
  return codeLinesOf(path, text).map((line) => line.text.match(TOKEN) ?? []);
}

async function stretchesOf(plan: Plan, file: string): Promise<Stretch[]> {
  const inPieces = (plan.files.get(file)?.pieces ?? []).flatMap((piece) =>
    (['head', 'base'] as const).map((side) => ({ where: { file, side, piece }, lines: linesOfPiece(piece, side) })),
  );
  const whole = { where: { file, side: 'head', piece: undefined } as const, lines: await linesOfFile(plan, file) };
  return [...inPieces, whole].map((stretch) => ({
    ...stretch,
    tokens: tokensOf(file, stretch.lines.map(({ text }) => text).join('\n')),
  }));
}

function isUsable({ side, changed }: Spot): boolean {
  return side === 'head' || changed;
}

/** Where each part's tokens occur in a row. */
function sameTokens(parts: string[][], { where, lines, tokens }: Stretch): Spot[][] {
  const flat = tokens.flat();
  const lineOf = tokens.flatMap((onLine, index) => onLine.map(() => index));
  return parts.map((wanted) => {
    const spots: Spot[] = [];
    for (let at = flat.indexOf(wanted[0] ?? ''); at >= 0; at = flat.indexOf(wanted[0] ?? '', at + 1)) {
      if (!wanted.every((token, offset) => flat[at + offset] === token)) continue;
      spots.push(spotOver(lines.slice(lineOf[at], (lineOf[at + wanted.length - 1] ?? 0) + 1), where, false));
    }
    return spots;
  });
}

/** Finds a quote that has the code's own words and operators, but joins lines, skips comments or trails off. */
export async function findRetyped(plan: Plan, file: string, quote: string, near?: number): Promise<Spot | undefined> {
  const path = pathMeant(plan, file);
  const stretches = await stretchesOf(plan, path);
  const wanted = quote
    .split(ELLIPSIS)
    .map((part) => tokensOf(path, part).flat())
    .filter((part) => part.some((token) => WORD.test(token)));
  const found = stretches.map((stretch) => sameTokens(wanted, stretch));
  const parts = wanted.map((_, index) => found.flatMap((spots) => spots[index] ?? []).filter(isUsable));
  // Every part must be there, or an invented guard could ride on a real line.
  return parts.every((spots) => spots.length > 0) ? best(parts[0] ?? [], near) : undefined;
}

function alikeRuns(
  wanted: Set<string>,
  height: number,
  { where, lines, tokens }: Stretch,
  near?: number,
): [Spot, number][] {
  const words = tokens.map((onLine) => onLine.filter((token) => WORD.test(token)));
  const runs: [Spot, number][] = [];
  for (const [first, { number }] of lines.entries()) {
    const inReach = near === undefined ? where.piece !== undefined : Math.abs(number - near) <= LINES_COMPARED;
    if (!inReach || !words[first]?.some((word) => wanted.has(word))) continue;
    const seen = new Set<string>();
    for (const [offset, onLine] of words.slice(first, first + height + MOST_EXTRA_LINES).entries()) {
      for (const word of onLine) seen.add(word);
      const likeness = (2 * [...wanted].filter((word) => seen.has(word)).length) / (wanted.size + seen.size);
      const isNamed = near !== undefined && number <= near && near <= number + offset;
      if (likeness < (isNamed ? LEAST_LIKENESS.named : LEAST_LIKENESS.elsewhere)) continue;
      // The named line wins over a slightly closer wording, and fewer lines over more.
      const merit = likeness + (isNamed ? 0.2 : 0) - offset / 1000;
      runs.push([spotOver(lines.slice(first, first + offset + 1), where, false), merit]);
    }
  }
  return runs.filter(([spot]) => isUsable(spot));
}

/** The lines that a misquote most likely means. It may have changed the code, so it can place a fault but refute none. */
export async function findNearest(plan: Plan, file: string, quote: string, near?: number): Promise<Spot | undefined> {
  const retyped = await findRetyped(plan, file, quote, near);
  if (retyped) return retyped;
  const path = pathMeant(plan, file);
  const tokens = tokensOf(path, quote).slice(0, LINES_COMPARED / 10);
  const wanted = new Set(tokens.flat().filter((token) => WORD.test(token)));
  const runs = (await stretchesOf(plan, path)).flatMap((stretch) => alikeRuns(wanted, tokens.length, stretch, near));
  const most = runs.reduce((highest, [, merit]) => Math.max(highest, merit), 0);
  return best(
    runs.flatMap(([spot, merit]) => (merit === most ? spot : [])),
    near,
  );
}
