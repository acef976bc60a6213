import type { ScannedText } from './scanned-text.js';
import type { Secret } from './secret.js';
import { roughness } from './value-shapes.js';

/** What runs even inside quotes, and what would run if the quotes were not what they seem. */
const IN_QUOTES =
  /\$\([^()]{1,200}\)|[$#]\{[^{}]{1,200}\}|\{[a-z_][\w.()]{0,200}\}|(?<![\w$])\$_?(?:[A-Z]?[a-z]{4}|[A-Z_]{4})\w*|\*\/|(?<![\w.])(?:[A-Za-z_][\w.]{0,80}\([\w.,]{0,200}\)|[a-z_.]{4,80}\()|(?:;|&&|\|\|?)[a-z./~$]{2,}(?![\w!@#%^*])/g;
/** Outside quotes, every operator of the shell counts too, with the command that follows it. */
const OUTSIDE_QUOTES = new RegExp(
  String.raw`${IN_QUOTES.source}|[;&|()]+(?:[./~$][\w./~$-]*|[a-z]{2,}\d?(?![\w!@#%^*]))?`,
  'g',
);
const SHORTEST_PART = 3;

/**
 * The parts of a guessed value that may be masked. Whatever could be logic stays readable, so that nobody can hide
 * code from the review by giving it a telling name. At worst, a few characters of a password show.
 */
export function withoutCode(secret: Secret, scanned: ScannedText): Secret[] {
  const { start, value } = secret;
  if (secret.strength === 'token' || ['private-key', 'bytes'].includes(secret.kind)) return [secret];
  if (isEncodedCode(value) || (scanned.isCode(start) && isExpression(value, scanned.after(start + value.length, 2)))) {
    return [];
  }
  const quoted = /["']$/.test(scanned.before(start, 1));
  const parts: Secret[] = [];
  let from = 0;
  for (const { 0: code, index } of [...value.matchAll(quoted ? IN_QUOTES : OUTSIDE_QUOTES)]) {
    if (index - from >= SHORTEST_PART) parts.push({ ...secret, start: start + from, value: value.slice(from, index) });
    from = index + code.length;
  }
  if (value.length - from >= SHORTEST_PART) parts.push({ ...secret, start: start + from, value: value.slice(from) });
  return parts;
}

function isEncodedCode(value: string): boolean {
  if (!/^[A-Za-z\d+/]{16,}={0,2}$/.test(value)) return false;
  const decoded = Buffer.from(value, 'base64').toString('latin1');
  return (
    /^[\s -~]+$/.test(decoded) && /\w\(.{0,200}\)|\| ?(?:ba)?sh\b|^(?:curl|wget|rm|sudo|bash|sh|#!\S+)\s/.test(decoded)
  );
}

/** A call, or words joined by operators. */
function isExpression(value: string, next: string): boolean {
  const operands = value.replace(/=+$/, '').split(/[+/=%^*!@#~-]+/);
  const isName = (operand: string): boolean => /^[A-Za-z_]\w{3,}$/.test(operand) && roughness(operand) < 0.25;
  // A value that starts with an operator lies between two strings, as in `"token="+token2+"&"`.
  if (/^[+.,;?&|%)]/.test(value) && /^["']/.test(next)) return true;
  return (
    /^ ?\(|^[.[]\w/.test(next) || (/=[^=]/.test(value) && operands.some(isName)) || operands.filter(isName).length > 1
  );
}
