import { type Change, type FileChange, type Hunk, numberedLines, type Side } from '../../change/change.js';
import { compareTexts, replacement } from '../../change/hunks.js';
import { hunksOf, withNote } from './shown-lines.js';

/** What one line of the file holds of one cell's source. */
interface SourceLine {
  number: number;
  text: string;
  cell: Cell;
}

interface Cell {
  type: string;
  /** Such as `%%bash`, which decides what all of the cell's lines mean. */
  magic?: string;
}

/** The lazy form of a string needs no stack, however many escapes an output has. */
const TOKEN = /("[^]*?(?<!\\)(?:\\\\)*")([ \t]*:)?|[{}\n]/g;
/** The keys above a cell's fields, in formats 4 and 3. */
const CELLS = /^(?:worksheets\/)?cells$/;
const PAGE_SCRIPT = /<script\b|\ssrcdoc\s?=|[\s"'/]on[a-z]{3,30}\s?=\s?["'\w]|["'(=]javascript:/i;
const LINE_BREAK = ' ⏎ ';
/** Enough for most of a cell, since no related code is looked up for a notebook. */
const CONTEXT_LINES = 10;

export function isNotebook(path: string): boolean {
  return /\.ipynb$/i.test(path);
}

function parse(text: string, reviver?: (key: string, value: unknown) => unknown): Record<string, unknown> {
  // Python writes and reads these numbers, which JSON lacks.
  return JSON.parse(text.replace(/\b(?:NaN|Infinity)\b/g, '0'), reviver) as Record<string, unknown>;
}

function parses(text: string): boolean {
  try {
    const { cells, worksheets } = parse(text);
    // A key whose colon is on a later line would be taken for a value.
    return Array.isArray(cells ?? worksheets) && !/^[ \t\r]*:/m.test(text);
  } catch {
    return false;
  }
}

/** `JSON.parse` gives no line numbers, so the text is walked again. Undefined for what is not a whole notebook. */
function sourceLines(text: string): SourceLine[] | undefined {
  if (text === '') return [];
  if (!parses(text)) return undefined;
  const lines: SourceLine[] = [];
  const keys: string[] = [];
  const isInCell = (): boolean => keys.length <= 3 && CELLS.test(keys.slice(0, -1).join('/'));
  let [number, hasEnded] = [1, true];
  let cell: Cell = { type: 'code' };
  for (const [token, string, colon] of text.matchAll(TOKEN)) {
    if (token === '\n') number++;
    else if (token === '}') keys.pop();
    else if (string === undefined) {
      keys.push('');
      if (isInCell()) cell = { type: 'code' };
    } else if (colon) keys[keys.length - 1] = JSON.parse(string) as string;
    else if (isInCell()) {
      const [key, value, last] = [keys.at(-1), JSON.parse(string) as string, lines.at(-1)];
      if (key === 'cell_type') cell.type = value === 'markdown' || value === 'raw' ? value : 'code';
      if (key !== 'source' && key !== 'input') continue;
      if (last?.cell !== cell) cell.magic = /^%%\w+/.exec(value)?.[0];
      // Jupyter joins the strings as they are, so one with no line ending runs on into the next.
      if (last?.cell === cell && (last.number === number || !hasEnded)) last.text += value;
      else lines.push({ number, text: value, cell });
      hasEnded = value.endsWith('\n');
    }
  }
  return lines.map((line) => ({ ...line, text: line.text.replace(/\r?\n$/, '').replace(/\r?\n/g, LINE_BREAK) }));
}

/** The outputs and attachments that run in a browser, once the notebook is trusted or published as a page. */
function scriptsIn(text = ''): Set<string> {
  const scripts = new Set<string>();
  parse(text || '{}', (key, value) => {
    const content = /javascript|html|svg|markdown/.test(key)
      ? [value]
          .flat()
          .filter((part) => typeof part === 'string')
          .join('')
      : '';
    if (content && (key.includes('javascript') || PAGE_SCRIPT.test(content))) scripts.add(content);
    return value;
  });
  return scripts;
}

/** A whole file's hunk holds it even where it is too large for the tree. */
function versionOf(file: FileChange, change: Change, side: Side): Promise<string | undefined> | string {
  if (file.status === (side === 'head' ? 'deleted' : 'added')) return '';
  if (file.status === 'modified' || file.status === 'renamed') {
    return change[side].read(side === 'head' ? file.path : file.oldPath);
  }
  return file.hunks.flatMap(({ lines }) => lines.map((line) => line.slice(1))).join('\n');
}

/**
 * The change to the cells' source, on the lines of the file that hold it. The sources are compared afresh, since an edit
 * to the JSON around a line can turn prose or output into code. Undefined unless both versions are whole notebooks.
 */
export async function readCells(
  file: FileChange,
  change: Change,
): Promise<{ hunks: Hunk[]; addsScript: boolean } | undefined> {
  const texts = [await versionOf(file, change, 'base'), await versionOf(file, change, 'head')];
  const [before, after] = texts.map((text) => (text === undefined ? undefined : sourceLines(text)));
  if (!before || !after) return undefined;
  const [oldText = '', newText = ''] = [before, after].map((lines) =>
    lines.map(({ cell, text }) => `${cell.type}${cell.magic ?? ''} ${text}\n`).join(''),
  );
  const aligned = oldText && newText ? compareTexts(oldText, newText, CONTEXT_LINES) : undefined;
  const numberOf = (lines: SourceLine[], at: number): number => (lines[at - 1] ?? lines.at(-1))?.number ?? 1;
  const lines = (aligned ?? replacement(oldText, newText))
    .flatMap((hunk) => [...numberedLines(hunk)])
    .flatMap(({ sign, oldLine, newLine }) => {
      const line = sign === '-' ? before[oldLine - 1] : after[newLine - 1];
      if (!line) return [];
      const kind = line.cell.type === 'code' ? line.cell.magic : line.cell.type;
      const note = kind && `A ${kind} cell.`;
      return { sign, text: line.text, oldLine: numberOf(before, oldLine), newLine: numberOf(after, newLine), note };
    });
  const hunks = hunksOf(lines);
  const known = scriptsIn(texts[0]);
  return {
    hunks: hunks.length > 0 ? hunks : withNote([], "No cell's source changes."),
    addsScript: [...scriptsIn(texts[1])].some((script) => !known.has(script)),
  };
}
