/** A stretch of a line. A parser's items cover all of the line, in order. */
export interface Item {
  text: string;
  /** What its like have in common. Empty for brackets and blanks, and absent for anything that is not data. */
  shape?: string;
  /** The part that may hide code, where that is not all of the text. */
  values?: string;
}

/** Parses the lines of one side of one hunk, in order. */
export type LineParser = (line: string) => Item[];

/** In place of `*` after a group, where millions of repeats would overflow the stack. */
export const MANY = '{0,200000}';
/** Source has single quotes and bare keys where JSON has neither. */
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)${MANY}"|'[^'\\]*(?:\\.[^'\\]*)${MANY}'`;
const WORD = String.raw`[A-Za-z_$][\w$]{0,80}`;
const CONSTANT = '[tT]rue|[fF]alse|null|None|NaN';
const NUMBERS_AND_BRACKETS = String.raw`[-+\d.\s,[\]{}]*`;
const JSON_ITEM = new RegExp(
  String.raw`\s*(?:(${STRING}|${WORD})\s*:\s*)?(${STRING}|${CONSTANT})?` +
    String.raw`${NUMBERS_AND_BRACKETS}(?:(?<=\d)[eE]${NUMBERS_AND_BRACKETS})${MANY}`,
  'y',
);
/** Such a key names a record, and not a field. */
const RECORD_KEY = /\d{2}|^["'](?:\d|[A-Z]{2,3})["']$/;
/** So does a language's code before a name or an object. */
const BY_LANGUAGE = /^\s*"[a-z]{2,3}(?:[_-][A-Za-z]{2,4})?"\s*:\s*(?:\{|"(?:[A-Z][a-z]|\\u|[^ -~]))/;

/** The shape of a member is its key, and whether it is true or false. */
export function jsonItems(line: string): Item[] {
  const items: Item[] = [];
  for (JSON_ITEM.lastIndex = 0; JSON_ITEM.lastIndex < line.length;) {
    const [text = '', key, value = ''] = JSON_ITEM.exec(line) ?? [];
    if (text === '') return [{ text: line }];
    const isRecord = key !== undefined && (RECORD_KEY.test(key) || BY_LANGUAGE.test(text));
    const field = isRecord ? 'record' : (key ?? (value || /\d/.test(text) ? 'value' : ''));
    items.push({ text, shape: /^(?:true|false)$/i.test(value) ? field + value : field });
  }
  return items;
}

/** For a format in which any key may name a message or a part. A switch keeps its shape, since it may be a setting. */
export function unkeyedJsonItems(line: string): Item[] {
  return jsonItems(line).map((item) =>
    item.shape && !/(?:true|false)$/.test(item.shape) ? { ...item, shape: 'member' } : item,
  );
}

const LEAST_LITERAL = 2_000;

/** A line of source is code, except for a long literal of lists and objects in it. */
export function sourceItems(line: string): Item[] {
  const start = line.length < LEAST_LITERAL ? -1 : line.search(/[[{] ?(?:["'[{]|\w{1,80}:)/);
  if (start < 0) return [{ text: line }];
  const end = line.lastIndexOf(line.charAt(start) === '[' ? ']' : '}') + 1;
  const [before, literal] = [line.slice(0, start), line.slice(start, end)];
  const parts = jsonItems(literal);
  if (before.split('"').length % 2 === 0 || parts[0]?.shape === undefined || !isLiteral(literal))
    return [{ text: line }];
  // Where the literal is itself in a string or a comment, one of these ends that, and code follows.
  const ending = before.split("'").length % 2 === 0 ? /['`]|\$\{|\*\// : /`|\$\{|\*\//;
  const items = parts.map((item) => (ending.test(item.text) ? { text: item.text } : item));
  return [{ text: before }, ...items, { text: line.slice(end) }];
}

const LITERAL_PART = new RegExp(String.raw`${STRING}|\b(?:${WORD}(?= ?:)|${CONSTANT})`, 'g');

function isLiteral(text: string): boolean {
  try {
    JSON.parse(text.replace(LITERAL_PART, '""'));
    return true;
  } catch {
    return false;
  }
}

const ACTIVE_MARKUP =
  /<(?:\w+:)?(?:script|handler|iframe|embed|object)\b|<!ENTITY|(?:^|[\s"'/])on[a-z]{3,30}\s*=|href\s*=\s*["'](?!#|data:image|https?:)/i;

/** Tags and the text between them. `byTag` gives each element's name a shape of its own. */
export function markupItems(line: string, byTag = false): Item[] {
  return (line.match(/<[^<]*|[^<]+/g) ?? []).map((text) => {
    if (ACTIVE_MARKUP.test(text) || /^<[^>]*\son[a-z]+\s*$|^\s*=/i.test(text)) return { text };
    if (/^\s*$|^<\/[\w:.-]+>\s*$/.test(text)) return { text, shape: '' };
    return { text, shape: (byTag && /^<[\w:.-]+/.exec(text)?.[0]) || 'element' };
  });
}

/** For a format with one record a line. */
export function wholeLine(line: string, shape: string | false): Item[] {
  return [{ text: line, ...(line.trim() === '' ? { shape: '' } : shape && { shape }) }];
}

/** The shape of a line is its key. The lines of a block of text, which may be a script, are not data. */
export function yamlItems(line: string): Item[] {
  const [, key, value] = /^ *(?:- )*(?:([\w.-]+|"[^"]*"):(?: |$))?(.*)/.exec(line) ?? [];
  if (key === undefined) return wholeLine(line, /^ *-(?: |$)/.test(line) && 'value');
  return wholeLine(line, (RECORD_KEY.test(key) ? 'record' : key) + (/^(?:true|false)$/.exec(value ?? '')?.[0] ?? ''));
}

/** The shape of a row is its number of fields. A call or an assignment with no separator is no row. */
export function rowParser(): LineParser {
  let isQuoted = false;
  return (line) => {
    const continues = isQuoted;
    const parts = line.split('"');
    if (parts.length % 2 === 0 && (isQuoted || /(?:^|[,;\t|])"/.test(line))) isQuoted = !isQuoted;
    if (continues || isQuoted) return wholeLine(line, 'row with a line break');
    const bare = parts.length === 1 ? line : parts.filter((_, index) => index % 2 === 0).join('');
    const fields = Math.max(...(bare.includes('\t') ? ['\t'] : [',', ';', '|']).map((mark) => bare.split(mark).length));
    return wholeLine(line, (fields > 1 || !/\w\(|=/.test(bare)) && `${fields} fields`);
  };
}

/** Jest and Vitest run a snapshot file, so whatever lies outside its template strings, or breaks out of one, is code. */
export function snapshotParser(isFirstLine: boolean): LineParser {
  let isInside = isFirstLine ? undefined : true;
  return (line) => {
    // Other tools' snapshots start with a header, and are never run.
    isInside ??= /^(?:---$|# )/.test(line);
    const bare = line.replace(/\\./g, '');
    const opening = isInside ? undefined : /^exports\[`[^`$]*`\] = `/.exec(bare)?.[0];
    const rest = bare.slice(opening?.length);
    const isOpen = isInside || opening !== undefined;
    isInside = isOpen && !rest.endsWith('`;');
    return wholeLine(line, isOpen && !/`(?!;$)|\$\{/.test(rest) && 'snapshot');
  };
}
