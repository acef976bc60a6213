import { resolve } from 'node:path';
import { messageOf, ReviewError } from '../../errors.js';
import { readTextFile } from '../../text/decode.js';
import { clip } from '../../text/phrases.js';
import { oneLine } from '../../text/printable.js';

/** `parse` throws what is wrong with the text. A report that cannot be read must never pass for a clean one. */
export async function readReport<T>(
  root: string,
  path: string,
  option: string,
  parse: (text: string) => T | Promise<T>,
): Promise<T> {
  const text = (await readTextFile(resolve(root, path), option)).replace(/\r\n?/g, '\n').trim();
  try {
    if (text === '') throw new Error('it is empty');
    return await parse(text);
  } catch (cause) {
    const fault = excerpt(oneLine(messageOf(cause)), 300).replace(/\.$/, '');
    const message = `Cannot use ${path}: ${fault}. Check the step that writes it, or the path in ${option}.`;
    throw new ReviewError('input', message, { cause });
  }
}

/** Cuts between words, since half a secret would later escape masking. */
export function excerpt(text: string, length: number): string {
  return text.length <= length ? text : clip(text, length).replace(/[\w+/=.~%-]*…$/, '…');
}
