import type { Secret } from './secret.js';

const HEADER = /-----BEGIN[A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
/** The footer, an escaped line break, or a run of base64. */
const PIECE = /(-----END)|\\[nr]|((?:[A-Za-z\d+/]|\\\/){1,20000}={0,2})/g;
/** Room for indentation, quotes and the headers of an encrypted key. */
const LONGEST_GAP = 400;

/** Tells a line of a key from a long name or path. */
export function isKeyMaterial(run: string): boolean {
  if (run.length < 32 || !/[a-z]/.test(run)) return false;
  const capitals = run.replace(/[^A-Z]/g, '').length;
  return capitals >= run.length / (run.length >= 60 ? 8 : 4);
}

/**
 * The base64 of each PEM private key, line by line, however it is quoted or indented. Nothing else between the
 * header and the footer is taken, so code cannot hide there.
 */
export function findPrivateKeys(text: string): Secret[] {
  const secrets: Secret[] = [];
  const header = new RegExp(HEADER);
  while (header.test(text)) {
    const { parts, end } = readBody(text, header.lastIndex);
    for (const part of parts) secrets.push(part);
    header.lastIndex = end;
  }
  return secrets;
}

function readBody(text: string, from: number): { parts: Secret[]; end: number } {
  const parts: Secret[] = [];
  const piece = new RegExp(PIECE);
  let end = (piece.lastIndex = from);
  let length = 0;
  let tail: Secret | undefined;
  for (let match = piece.exec(text); match && match.index - end <= LONGEST_GAP; match = piece.exec(text)) {
    const [, footer, value] = match;
    if (footer) return { parts: tail ? [...parts, tail] : parts, end };
    if (!value) continue;
    const part: Secret = { start: match.index, value, kind: 'private-key', strength: 'key' };
    const previous = parts.at(-1);
    // Code that handles keys has long names near a header. A key starts with a full line, or as DER does.
    if (isKeyMaterial(value) && (previous ?? /^M[A-I]|^.{60}/.test(value))) {
      parts.push(part);
      length += value.length;
      end = piece.lastIndex;
      tail = undefined;
    } else if (previous && text[previous.start - 1] === text[part.start - 1] && (length + value.length) % 4 === 0) {
      // The short last line is introduced like the others, and completes the base64.
      tail ??= part;
    }
  }
  return { parts, end };
}
