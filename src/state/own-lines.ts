// The Markdown parser is too slow to load before every run's first request, so this knows only what can hide a command.

const FENCE = /^\s*(?:(?:[-*+]|\d+[.)])\s+)?(`{3,}(?!.*`)|~{3,})/;
const QUOTING_TAG = /<(blockquote|pre)\b/i;

/** What ends the fence, HTML quotation or HTML comment that a line leaves open. */
function endOfBlock(line: string): RegExp | undefined {
  const fence = FENCE.exec(line)?.[1];
  if (fence) return new RegExp(`^\\s*${fence.charAt(0)}{${fence.length},}\\s*$`);
  const prose = line.replace(/`[^`]*`/g, '');
  const tag = QUOTING_TAG.exec(prose)?.[1];
  const end = tag ? new RegExp(`</${tag}>`, 'i') : prose.includes('<!--') ? /-->/ : undefined;
  return end?.test(prose) ? undefined : end;
}

/** The indexes of the lines of a comment that are its writer's own words, and not quotations or code. */
export function ownLines(lines: readonly string[]): number[] {
  const own: number[] = [];
  let blockEnd: RegExp | undefined;
  let before: 'text' | 'quotation' | 'break' = 'break';
  for (const [index, line] of lines.entries()) {
    if (blockEnd) {
      if (blockEnd.test(line)) [blockEnd, before] = [undefined, 'break'];
    } else if (line.trim() === '') {
      before = 'break';
    } else if (/^\s*>/.test(line)) {
      before = 'quotation';
    } else if (before !== 'break' || !/^(?: {4}| {0,3}\t)/.test(line)) {
      // A quotation runs on to the next empty line, with or without its mark.
      if (before !== 'quotation') {
        own.push(index);
        before = 'text';
      }
      blockEnd = endOfBlock(line);
    }
  }
  return own;
}
