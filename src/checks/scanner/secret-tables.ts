import type { ScannedText } from './scanned-text.js';
import type { Secret } from './secret.js';
import { type Telling, tellingOf, weigh } from './telling-names.js';

/** Files in which a heading far above a value can be all that says what it is. */
export const MAY_HOLD_TABLES = /\.(?:[ct]sv|sql|ya?ml)$/i;

const MOST_REPORTED = 3;
const INSERT = /\binsert\s{1,9}into\s{1,9}[^\s(]{1,100}\s{0,9}\(([^()]{1,2000})\)\s{0,80}values/gi;
const SQL_PIECE = /'([^'\n]*)'|[(),;]/g;
const HEADING = /^[\w "'`*/()-]{0,40}(?:[,;\t|][\w "'`*/()-]{0,40}){1,60}\r?$/;
/** A row of data, which may name a mountain pass. */
const HAS_NUMBER = /(?:^|[,;\t|]) ?\d/;
const SECRET_OBJECT = /^kind: *["']?Secret\b/m;
const SECRET_DATA = /^(?:stringData|data):\s*(?:$|#)/;
const ENTRY = /^(\s+[\w.-]+:\s+["']?)([^\s"'{|>$][^\s"']{3,4000})["']?\s*(?:$|#)/;

/** Values under a telling heading: a column of a table or of an `INSERT`, or the data of a Kubernetes Secret. */
export function findInTables({ text, path }: ScannedText): Secret[] {
  const delimited = /\.(?:[ct]sv|md|txt|feature)$/i.test(path) ? inRows(text, !/sv$/i.test(path)) : [];
  const found = [...inInserts(text), ...delimited, ...(text.includes('Secret') ? inSecretObjects(text) : [])];
  // One finding for each row of a large table would bury the review.
  for (const secret of found.slice(MOST_REPORTED)) secret.strength = 'suspect';
  return found;
}

function cell(start: number, value: string, telling: Telling | undefined): Secret[] {
  const strength = telling && weigh(value, telling);
  return strength ? [{ start, value, kind: 'table', strength, secondary: true }] : [];
}

function* inInserts(text: string): Generator<Secret> {
  const insert = new RegExp(INSERT);
  const piece = new RegExp(SQL_PIECE);
  for (let head = insert.exec(text); head; head = insert.exec(text)) {
    const columns = (head[1] ?? '').split(',').map(tellingOf);
    if (!columns.some(Boolean)) continue;
    let [depth, column] = [0, 0];
    piece.lastIndex = insert.lastIndex;
    for (let match = piece.exec(text); match && match[0] !== ';'; match = piece.exec(text)) {
      const [mark, value] = match;
      if (depth === 0 && text.slice(insert.lastIndex, match.index).trim() !== '') break;
      insert.lastIndex = piece.lastIndex;
      if (mark === '(' && depth++ === 0) column = 0;
      else if (mark === ')') depth--;
      else if (mark === ',' && depth === 1) column++;
      else if (value) yield* cell(match.index + 1, value, columns[column]);
    }
  }
}

function* inRows(text: string, inProse: boolean): Generator<Secret> {
  let columns: (Telling | undefined)[] = [];
  let cells: RegExp | undefined;
  for (const { 0: line, index } of text.matchAll(/^.+/gm)) {
    // A table in prose ends where its rows do. A data file is one table, whatever stray lines it has.
    if (!/[,;\t|]/.test(line)) cells = inProse ? undefined : cells;
    else if (cells) {
      let column = 0;
      for (const match of line.matchAll(cells)) {
        const value = columns[column] && /[^\s"'`](?:.*[^\s"'`])?/.exec(match[1]?.slice(0, 4000) ?? '');
        if (value) yield* cell(index + match.index + value.index, value[0], columns[column]);
        if (++column >= columns.length) break;
      }
    } else if (/pass|pwd|secret|token|key/i.test(line) && HEADING.test(line) && !HAS_NUMBER.test(line)) {
      const delimiter = /[,;\t|]/.exec(line)?.[0] ?? ',';
      columns = line.split(delimiter).map(tellingOf);
      cells = columns.some(Boolean) ? new RegExp(`("[^"]*"|[^${delimiter}]*)[${delimiter}]?`, 'g') : undefined;
    }
  }
}

function* inSecretObjects(text: string): Generator<Secret> {
  let offset = 0;
  for (const document of text.split(/^(?=---)/m)) {
    let inData = false;
    for (const { 0: line, index } of SECRET_OBJECT.test(document) ? document.matchAll(/^.+/gm) : []) {
      if (/^\w/.test(line)) inData = SECRET_DATA.test(line);
      const [, lead, value] = (inData && ENTRY.exec(line)) || [];
      if (!lead || !value || value.includes('://')) continue;
      yield { start: offset + index + lead.length, value, kind: 'table', strength: 'suspect' };
    }
    offset += document.length;
  }
}
