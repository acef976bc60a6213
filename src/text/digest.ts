import { createHash } from 'node:crypto';

/** 132 bits, so that nobody can prepare a harmless hunk and a harmful one with the same digest. */
export function digest(...parts: (string | number)[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);
}

/** A name short enough to type in a command. It identifies; it proves nothing. */
export function shortId(...parts: (string | number)[]): string {
  return Buffer.from(digest(...parts), 'base64url').toString('hex', 0, 4);
}
