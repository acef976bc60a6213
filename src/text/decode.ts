import { readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { messageOf, ReviewError } from '../errors.js';

/** UTF-8, or the encoding that a byte-order mark names. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Reads a file that the operator named through `option`. */
export async function readTextFile(path: string, option: string): Promise<string> {
  try {
    return decode(await readFile(path));
  } catch (cause) {
    throw new ReviewError('input', `Cannot read ${path} (${messageOf(cause)}). Check the path in ${option}.`, {
      cause,
    });
  }
}
