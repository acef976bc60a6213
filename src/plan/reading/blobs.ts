import { type Hunk, type NumberedLine, numberedLines } from '../../change/change.js';
import { hasMediaSignature, isLegible } from '../../change/file-kinds.js';
import { digest } from '../../text/digest.js';
import { plural } from '../../text/phrases.js';
import { hunksOf } from './shown-lines.js';
import { looksLikeCode, runsData } from './signs-of-code.js';

/** The least characters of each kind of blob. */
const LEAST = { picture: 200, numbers: 500, encoded: 1_000, lines: 4_000 };
const KEPT_START = 40;

/** Base64, hex or escapes. The look-behind lets a run be tried once, and not from each of its characters. */
const ENCODED = /(?<![\w+/\\-])[\w+/\\-]{200}[\w+/\\-]*={0,2}/g;
/** Numbers, also in hex, and the commands of a vector path. */
const NUMBERS = /(?<![\d\s.,+[\]a-fhlmqstvxz-])[\d\s.,+[\]a-fhlmqstvxz-]{500}[\d\s.,+[\]a-fhlmqstvxz-]*/gi;
const NUMBER = /0x[\da-f]+|\d[\d_.]*(?:e[-+]?\d+)?[ulf]{0,3}/gi;
const ENCODED_LINE = /^\s*(?:\+ ?)?(?:b?["'])?([a-z\d+/\\]{60}[a-z\d+/\\]*={0,2})["']?[ +,\\]{0,3}$/i;
const MEDIA_LABEL = /data:(?:image|font|audio|video|application\/(?:x-)?font)[^,]{0,80};base64,$/;

interface Blob {
  start: number;
  text: string;
  /** Nothing shows it to be a picture, a font or plain numbers. */
  isOpaque: boolean;
}

function isPicture(base64: string, before: string): boolean {
  const bytes = Buffer.from(base64.replace(/\\[nr]?/g, ''), 'base64');
  const start = bytes.toString('utf8', 0, 1_000);
  if (/^\s*<(?:svg|\?xml)/.test(start)) return !looksLikeCode(bytes.toString());
  return hasMediaSignature(bytes) || (MEDIA_LABEL.test(before) && !isLegible(start));
}

/** Whether the numbers are the character codes of some text, such as a program. */
function spellsText(numbers: string): boolean {
  const codes = numbers.slice(0, 1_000).match(NUMBER)?.slice(0, -1).map(Number) ?? [];
  const isPrintable = (code: number): boolean => Number.isInteger(code) && code < 127 && (code > 31 || code === 10);
  return codes.every(isPrintable) && /[a-z]{3}[ (]/.test(String.fromCharCode(...codes));
}

function encodedBlobs(line: string): Blob[] {
  return [...line.matchAll(ENCODED)].flatMap(({ 0: text, index: start }) => {
    const isOpaque = !isPicture(text, line.slice(Math.max(0, start - 120), start));
    return isOpaque && text.length < LEAST.encoded ? [] : { start, text, isOpaque };
  });
}

function numberBlobs(line: string): Blob[] {
  return [...line.matchAll(NUMBERS)].flatMap(({ 0: run, index }) => {
    const from = run.search(/\d/);
    let to = run.length;
    while (to > 0 && !/\d/.test(run.charAt(to - 1))) to--;
    const text = run.slice(from, to);
    const rest = text.replace(NUMBER, '0');
    const isNumbers = text.length >= LEAST.numbers && !/[a-z]{3}/i.test(rest);
    return isNumbers ? { start: index + from, text, isOpaque: spellsText(text) } : [];
  });
}

/** The digest shows the model, and the memory, when two blobs differ. */
function marker(blob: string, amount: string): string {
  return `[… ${amount} of data left out, digest ${digest(blob)}]`;
}

function shorten(line: string, blobs: Blob[]): string {
  let [shown, at] = ['', 0];
  for (const { start, text } of blobs) {
    shown += line.slice(at, start + KEPT_START) + marker(text, plural(text.length - KEPT_START, 'character'));
    at = start + text.length;
  }
  return shown + line.slice(at);
}

function kindOfLine(text: string): 'encoded' | 'numbers' | undefined {
  if (text.length >= 60 && ENCODED_LINE.test(text)) return 'encoded';
  return /^[\s,+[\]{}()-]*\d/.test(text) && /^[\s,+[\]{}()-]*$/.test(text.replace(NUMBER, '')) ? 'numbers' : undefined;
}

/** Neighbouring lines with one sign and of one kind. */
function runsOf(hunk: Hunk): { kind: ReturnType<typeof kindOfLine>; lines: NumberedLine[] }[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const line of numberedLines(hunk)) {
    const [kind, last] = [kindOfLine(line.text), runs.at(-1)];
    if (last && last.kind === kind && last.lines[0]?.sign === line.sign) last.lines.push(line);
    else runs.push({ kind, lines: [line] });
  }
  return runs;
}

/** Whether an added line holds a long encoded run that is no picture or font. `onlyText` passes other bytes too. */
export function addsOpaqueBlob(hunks: readonly Hunk[], onlyText: boolean): boolean {
  const counts = ({ text, isOpaque }: Blob): boolean =>
    isOpaque && (!onlyText || isLegible(Buffer.from(text.slice(0, 1_000), 'base64').toString()));
  const holdsOne = (line: string): boolean => encodedBlobs(line.slice(1)).some(counts);
  return hunks.some(({ lines }) =>
    lines.some((line) => line.length > LEAST.encoded && line[0] === '+' && holdsOne(line)),
  );
}

/** The hunks with each blob cut to its start. Undefined when they hold none. */
export function withoutBlobs(hunks: readonly Hunk[]): { hunks: Hunk[]; needsPerson: boolean } | undefined {
  const found: { sign: string; isOpaque: boolean }[] = [];

  function shortenLine(line: NumberedLine): NumberedLine {
    if (line.text.length < LEAST.picture) return line;
    let { text } = line;
    for (const find of [encodedBlobs, numberBlobs]) {
      const blobs = find(text);
      for (const { isOpaque } of blobs) found.push({ sign: line.sign, isOpaque });
      text = shorten(text, blobs);
    }
    return { ...line, text };
  }

  function shortenRun({ kind, lines }: ReturnType<typeof runsOf>[number]): NumberedLine[] {
    const [first, second, third] = lines;
    const whole = kind ? lines.map(({ text }) => text).join('\n') : '';
    if (!first || !second || !third || whole.length < LEAST.lines) return lines.map(shortenLine);
    const base64 = kind === 'encoded' && lines.map(({ text }) => ENCODED_LINE.exec(text)?.[1]).join('');
    found.push({ sign: first.sign, isOpaque: base64 ? !isPicture(base64, '') : spellsText(whole) });
    return [shortenLine(first), { ...second, text: marker(whole, plural(lines.length - 1, 'line')) }];
  }

  const shown = hunks.flatMap((hunk) => {
    const before = found.length;
    const lines = runsOf(hunk).flatMap(shortenRun);
    return found.length === before ? hunk : hunksOf(lines.map((line) => ({ ...line, note: hunk.note })));
  });
  if (found.length === 0) return undefined;
  const present = found.filter(({ sign }) => sign !== '-');
  const mayRun = shown.some(({ lines }) => lines.some((line) => !line.startsWith('-') && runsData(line)));
  const needsPerson = present.some(({ sign, isOpaque }) => mayRun || (sign === '+' && isOpaque));
  return { hunks: shown, needsPerson };
}
