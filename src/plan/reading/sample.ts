import { type FileChange, type Hunk, type NumberedLine, numberedLines } from '../../change/change.js';
import { clip } from '../../text/phrases.js';
import { type Format, SOURCE } from './data-formats.js';
import type { Item } from './items.js';
import { GAP, hunksOf } from './shown-lines.js';
import { looksLikeCode } from './signs-of-code.js';

export interface Sample {
  /** Every line that is not data, every value that looks like code, and the first item of each shape. */
  hunks: Hunk[];
  /** Bytes of data in the file's diff. */
  dataSize: number;
  /** Whether the change adds something that is not data, or looks like code. */
  addsCode: boolean;
  /** Some line shows the file to be config or code. */
  isGivenAway: boolean;
  /** There are more shapes, or more values that look like code, than a sample has room for. */
  overflows: boolean;
  /** How many items of each shape were shown. */
  seen: Map<string, number>;
}

/** Characters for one file. */
const ROOM = { shapes: 2_000, codeLike: 4_000 };
const LONGEST_ITEM = 100;
const SHEBANG = /^#! ?\//;

/** Files that share `seen` share one sample. */
export function sampleOf(file: FileChange, format: Format, seen = new Map<string, number>()): Sample {
  const sample: Sample = { hunks: [], dataSize: 0, addsCode: false, isGivenAway: false, overflows: false, seen };
  const room = { ...ROOM };
  const codeLike = new Set<string>();
  const isGeneral = format.largeAlone !== undefined;
  let followsShown = false;

  function spend(kind: keyof typeof room, text: string): string | undefined {
    room[kind] -= text.trim().length;
    sample.overflows ||= room[kind] < 0;
    return room[kind] < 0 ? undefined : text;
  }

  function show({ text, shape, values = text }: Item, sign: NumberedLine['sign']): string | undefined {
    if (shape === undefined) {
      sample.addsCode ||= sign === '+';
      return text;
    }
    sample.dataSize += Buffer.byteLength(text);
    if (sign === ' ' || file.status === 'deleted') return undefined;
    if (shape === '') return followsShown ? clip(text.trimStart(), LONGEST_ITEM) : undefined;
    if (sign === '+' && looksLikeCode(values)) {
      sample.addsCode = true;
      if (codeLike.has(text)) return undefined;
      codeLike.add(text);
      return spend('codeLike', text);
    }
    // One more, so that a table has a row under its header.
    const most = isGeneral || sign === '-' ? 1 : 2;
    const key = sign === '-' && !isGeneral ? sign : sign + shape;
    const count = seen.get(key) ?? 0;
    if (count >= most || room.shapes < 0) return undefined;
    seen.set(key, count + 1);
    return spend('shapes', clip(text.trimStart(), LONGEST_ITEM));
  }

  /** Undefined when nothing of the line is shown. */
  function showLine(items: Item[], sign: NumberedLine['sign']): string | undefined {
    const parts: string[] = [];
    for (const item of items.length > 0 ? items : [{ text: '', shape: '' }]) {
      // The indentation before an item is worth nothing without the item.
      const shown = item.shape === '' && items.length > 1 && parts.length === 0 ? undefined : show(item, sign);
      followsShown = shown !== undefined;
      if (shown !== undefined) parts.push(shown);
      else if (item.text.trim() !== '' && parts.at(-1) !== GAP) parts.push(GAP);
    }
    return parts.some((part) => part !== GAP) ? parts.join('') : undefined;
  }

  sample.hunks = file.hunks.flatMap((hunk) => {
    const [parseOld, parseNew] = [format.parser(hunk.oldStart <= 1), format.parser(hunk.newStart <= 1)];
    const shown: (NumberedLine & { note?: string })[] = [];
    for (const line of numberedLines(hunk)) {
      sample.isGivenAway ||=
        (format !== SOURCE && SHEBANG.test(line.text)) || format.givesAway?.test(line.text) === true;
      if (line.sign === ' ') parseOld(line.text);
      const items = (line.sign === '-' ? parseOld : parseNew)(line.text);
      // The sign and the line's end.
      if (items[0]?.shape) sample.dataSize += 2;
      const text = showLine(items, line.sign);
      if (text !== undefined) shown.push({ ...line, text, note: hunk.note });
    }
    return hunksOf(shown);
  });
  return sample;
}
