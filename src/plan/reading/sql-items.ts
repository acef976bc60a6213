import { type Item, type LineParser, MANY } from './items.js';

const STRING = String.raw`[NEX]?'[^'\\]*(?:(?:\\.|'')[^'\\]*)${MANY}'(?:::\w+)?`;
const LITERAL = String.raw`(?:_binary |DATE |TIMESTAMP )?${STRING}|"[^"\\]*"|0x[\da-f]+|[-+]?\d[\d.]*(?:e[-+]?\d+)?|NULL|TRUE|FALSE`;
/** Functions that only build a value. */
const BUILDER = String.raw`(?:NOW|GETDATE|NEWID|\w{0,12}UUID\w{0,12}|ST_\w+|TO_DATE|TO_TIMESTAMP|DATE|DATETIME|UNHEX|POINT)`;
const CALL = String.raw`${BUILDER}\((?:(?:${LITERAL})(?:, ?(?:${LITERAL})){0,3})?\)`;
const VALUE = String.raw`\s*(?:${LITERAL}|${CALL}|DEFAULT|CURRENT_\w+)\s*`;
const BUILDER_CALL = new RegExp(String.raw`\b${BUILDER}\(`, 'gi');
const ROW = new RegExp(String.raw`\s*,?\(${VALUE}(?:,${VALUE}){0,5000}\)(?: ON CONFLICT DO NOTHING)?\s*[,;]?\s*`, 'iy');
const INSERT = /\s*(?:INSERT|REPLACE)(?: IGNORE| OR \w+)? INTO ([\w."`[\]]+)\s*(?:\([\w\s,"`[\]]*\)\s*)?VALUES\s*/iy;
/** Where rows may start again after something that is no row. */
const RESUMES = /INSERT INTO |(?<=\), ?)\(/gi;
/** Dialects differ on where a string ends, so what reads as a statement is not trusted to be inside one. */
const STATEMENT =
  /;\s*(?:drop|delete|update|grant|alter|create|insert|truncate|exec|copy|call|do|set|select)\b|\\'\s*[,)]|\(\s*select\b/i;

/** Rows of plain values in INSERT and COPY are data, with their table as their shape. Any other statement is code. */
export function sqlParser(): LineParser {
  // A hunk may start in the middle of a statement.
  let table: string | undefined = '';
  let isCopying = false;

  function itemAt(line: string, at: number): Item {
    INSERT.lastIndex = ROW.lastIndex = at;
    const insert = INSERT.exec(line);
    if (insert) {
      table = insert[1];
      return { text: insert[0], shape: `insert ${table ?? ''}` };
    }
    const row = table === undefined ? undefined : ROW.exec(line)?.[0];
    RESUMES.lastIndex = at + 1;
    const text = row ?? line.slice(at, RESUMES.exec(line)?.index);
    const item =
      row && !STATEMENT.test(row)
        ? { text, shape: `row ${table ?? ''}`, values: row.replace(BUILDER_CALL, '(') }
        : { text };
    const end = text.trimEnd();
    if (/\bVALUES$/i.test(end)) table = end;
    else if (end.endsWith(';') || (!row && !/\),$|^\s*--/.test(end))) table = undefined;
    return item;
  }

  return (line) => {
    isCopying &&= line !== '\\.';
    if (isCopying && /^\S[^\t]*\t/.test(line) && !/^(?:drop|delete|update|grant|alter|set)\s|;\s*$/i.test(line)) {
      return [{ text: line, ...(!STATEMENT.test(line) && { shape: `row ${table ?? ''}` }) }];
    }
    if (/^COPY .* FROM stdin;$/i.test(line)) {
      [isCopying, table] = [true, line];
      return [{ text: line }];
    }
    if (line.trim() === '') return [{ text: line, shape: '' }];
    const items: Item[] = [];
    for (let at = 0; at < line.length; at += items.at(-1)?.text.length ?? 1) items.push(itemAt(line, at));
    return items;
  };
}
