import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { messageOf, ReviewError } from '../errors.js';

/** Stands for bytes that did not decode. Unlike U+FFFD, half of a surrogate pair occurs in no real text. */
const UNDECODED = '\uDFFD';
const REPLACEMENT_AS_BYTES = Buffer.from('\uFFFD').toString('latin1');

/** UTF-8, or the encoding that a byte-order mark names. No other encoding is guessed. */
export function decode(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  if (encoding === 'utf-8') return decodeUtf8(bytes).replace(/^\uFEFF/, '');
  // Node's decoder keeps broken pairs as they are.
  const units = Buffer.from(bytes.subarray(2, bytes.length - (bytes.length % 2)));
  return (encoding === 'utf-16be' ? units.swap16() : units).toString('utf16le') + UNDECODED.repeat(bytes.length % 2);
}

export function decodeUtf8(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isUtf8(buffer)) return buffer.toString();
  // The replacement characters that the text really holds stay what they are.
  const parts = buffer.toString('latin1').split(REPLACEMENT_AS_BYTES);
  return parts.map((part) => Buffer.from(part, 'latin1').toString().replaceAll('\uFFFD', UNDECODED)).join('\uFFFD');
}

/** Whether some of the bytes behind this text were lost in decoding it. */
export function isUndecodable(text: string): boolean {
  return /\p{Surrogate}/u.test(text);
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
