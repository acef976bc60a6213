export interface Surroundings {
  path: string;
  /** The lines to be replaced, as the file has them. */
  real: string[];
  /** The same lines as the model wrote them. */
  quote: string;
  /** Other lines of the file, which show how it indents. */
  others: string[];
}

/** Any width would do, since it only lets tabs and spaces be compared. */
const TAB = 4;
const DEPTH_IS_SYNTAX = /(\.(py[iwx]?|ya?ml|mk|hs|fsx?|elm|nim|gd|coffee|sass|pug|haml|slim|scala|bzl|md)|Makefile)$/;
/** Not an item of a YAML list, whose next line has to align with it. */
const OPENS_BLOCK = /^(?!\s*(- |#|\/\/)).*[:{([](\s+(#|\/\/).*|\s*)$/;
const GOES_ON = /^\s*- |[,\\|>=+-]\s*$/;
const STRING_MARK = /"""|'''|`/g;
const HEREDOC = /<<[-~<]?['"]?[A-Z]/;

function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? '';
}

function depthOf(line: string): number {
  return indentOf(line).replaceAll('\t', ' '.repeat(TAB)).length;
}

function filled(lines: readonly string[]): string[] {
  return lines.filter((line) => line.trim() !== '');
}

/** Each place where the code goes deeper. */
function descents(lines: readonly string[]): { by: number; opened: boolean }[] {
  const code = filled(lines);
  return code
    .slice(1)
    .map((line, at) => ({ by: depthOf(line) - depthOf(code[at] ?? ''), opened: OPENS_BLOCK.test(code[at] ?? '') }))
    .filter(({ by }) => by > 0);
}

/** The commonest width of one level. */
function stepOf(lines: readonly string[]): number | undefined {
  const counts = new Map<number, number>();
  for (const { by, opened } of descents(lines)) if (opened) counts.set(by, (counts.get(by) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The narrowest width of a level, so that no two levels become one. */
function ownStepOf(lines: readonly string[]): number {
  const opened = descents(lines).flatMap(({ by, opened }) => (opened ? by : []));
  const offsets = filled(lines).map((line) => Math.abs(depthOf(line) - depthOf(lines[0] ?? '')));
  const least = Math.min(...(opened.length > 0 ? opened : offsets.filter((offset) => offset > 1)));
  return least < Infinity ? least : TAB;
}

/** Undefined when nothing is indented. */
function usesTabs(lines: readonly string[]): boolean | undefined {
  const count = (start: string): number => filled(lines).filter((line) => line.startsWith(start)).length;
  const [tabs, spaces] = [count('\t'), count('  ')];
  return tabs + spaces === 0 ? undefined : tabs > spaces;
}

/** Puts the first line where the real one is, and the rest at their levels below it. Undefined if one would fall outside. */
function moved(lines: readonly string[], { real, others }: Surroundings): string[] | undefined {
  const [first = '', realFirst = ''] = [lines[0], real[0]];
  const tabs = usesTabs([realFirst]) ?? usesTabs(real) ?? usesTabs(others) ?? usesTabs(lines) ?? false;
  const converts = filled(lines).some((line) => line.startsWith(tabs ? '  ' : '\t'));
  const from = converts && !tabs ? TAB : ownStepOf(lines);
  const to = tabs ? TAB : (stepOf(real) ?? stepOf(others) ?? from);
  // A line that is aligned with something, and not nested in it, has no level to keep.
  const scales =
    converts || (descents(lines).length > 0 && descents(lines).every(({ by, opened }) => opened && by === from));

  const spelt = (width: number): string =>
    tabs ? '\t'.repeat(Math.floor(width / TAB)) + ' '.repeat(width % TAB) : ' '.repeat(width);
  const leftmost = Math.min(...filled(real).map(depthOf));
  const result: string[] = [];
  for (const line of lines) {
    const offset = depthOf(line) - depthOf(first);
    const levels = scales ? Math.floor(offset / from) : 0;
    const shift = offset + levels * (to - from);
    const depth = depthOf(realFirst) + shift;
    if (line.trim() === '') result.push('');
    else if (depth < leftmost) return undefined;
    else
      result.push((shift < 0 ? spelt(depth) : indentOf(realFirst) + spelt(shift)) + line.slice(indentOf(line).length));
  }
  return result;
}

function secondLineFits(lines: readonly string[], path: string): boolean {
  const [first = '', second] = filled(lines);
  if (second === undefined) return true;
  const deeper = depthOf(second) > depthOf(first);
  if (OPENS_BLOCK.test(first)) return deeper;
  return !deeper || GOES_ON.test(first) || !(first.endsWith(';') || DEPTH_IS_SYNTAX.test(path));
}

/** The first line has lost its indentation. The others may have lost as much, or nothing. */
function movedFromMargin(lines: string[], where: Surroundings): string[] | undefined {
  const [first = '', ...rest] = lines;
  const [alone, together] = [[indentOf(where.real[0] ?? '') + first, ...rest], lines]
    .map((reading) => moved(reading, where))
    .map((reading) => (reading && secondLineFits(reading, where.path) ? reading : undefined));
  if (!alone || !together || alone.join('\n') === together.join('\n')) return alone ?? together;
  const quotedAlike = where.quote.includes('\n') && where.real.join('\n').includes(where.quote);
  return quotedAlike || where.real.includes(filled(rest)[0] ?? '') ? alone : undefined;
}

/** A model's lines at the depth and in the style of those that they replace. Undefined when that would be a guess. */
export function reindented(lines: string[], where: Surroundings): string[] | undefined {
  const [own = '', real = '', quoted = ''] = [lines[0], where.real[0], where.quote].map((line = '') => indentOf(line));
  const atAnotherDepth = own !== '' && own !== real && own !== quoted && [(real || own)[0], quoted[0]].includes(own[0]);
  // The new depth may be a slip, or the very fix.
  if (atAnotherDepth && DEPTH_IS_SYNTAX.test(where.path)) return undefined;
  const result = own === '' && real !== '' ? movedFromMargin(lines, where) : moved(lines, where);
  // Moving the lines of a string would change its value.
  const opensString = lines.findIndex((line) => (line.match(STRING_MARK)?.length ?? 0) % 2 === 1 || HEREDOC.test(line));
  const altersString = opensString >= 0 && result?.some((line, at) => at > opensString && line !== lines[at]);
  return altersString ? undefined : result;
}
