import type { Strength } from './secret.js';
import { isGenerated, isPlaceholder, isReference, looksRandom, passwordShape, randomStrength } from './value-shapes.js';

/**
 * What a name says of its value.
 *
 * - `password`: any value is secret.
 * - `phrase`: a secret that people often make up from words, such as `JWT_SECRET`.
 * - `key`: a random or password-like value is secret. Words are not, since lexers have tokens too.
 * - `hint`: as `key`, but less sure, such as `auth` or `PASSWORD_PROD`.
 */
export type Telling = 'password' | 'phrase' | 'key' | 'hint';

/** Every telling name holds one of these. */
export const STEM =
  /pass|pwd?|psk|pin|secret|token|key|auth|cred|salt|pepper|sig|mnemonic|seed|cookie|community|senha|contrase|kennwort/gi;

/** These read a name as small words with spaces between them. */
const NAMES: [Telling, RegExp][] = [
  [
    'password',
    /(?:pass(?:word|wd|wort|phrase|code| phrase)|pwd|(?:store|key|require|ssh|db|\w{2} )pass|^pass|(?:\b|bind|root)pw|\bpsk|shared key|masterauth|mnemonic|(?:seed|recovery|secret) phrase|(?:snmp |r[ow] ?)community|senha|contrasena|kennwort)(?: (?:\d+|prod|production|staging|dev|value|plain|confirm|confirmation))?$/,
  ],
  [
    'phrase',
    /(?:jwt|app|api|client|session|cookie|webhook|signing|hmac|shared|auth|token|consumer) ?secret$|(?:secret|encryption|signing|master|hmac|jwt|aes) ?key(?: base)?$|pepper$/,
  ],
  [
    'key',
    /(?:secret|token|credentials?|\bcreds|\w auth|authorization)s?$|(?:api|access|private|priv|app|auth|account|licen[cs]e|subscription|service|admin|server|client|sign|cipher|crypto|storage|write|deploy|role|integration|routing|session) ?keys?$/,
  ],
  [
    'hint',
    /pass(?:word|wd|phrase)|\b(?:pwd|pass)\b|secret|token|(?:key|\b(?:auth|salt|sig|signature|seed|cookie))s?$|\bkey\b/,
  ],
];
/** A name that is about a secret, and holds none. */
const ABOUT =
  /\b(?:names?|id|ids|ref|field|label|path|file|dir|url|uri|endpoint|type|header|prefix|pattern|regex|format|policy|length|algorithm|method|mode|address|arn|version|encoding|error|message|class|selector)$|\b(?:public|pub|cache|primary|foreign|sort|partition|object|translation|host) key|^old ?pwd$/;
const SCHEMA_WORD =
  /pass|pwd|^(?:secret|string|required|optional|hidden|boolean|number|undefined|default|nullable|varchar|prompt|include|disabled|enabled|encrypted|hashed|bcrypt|unknown)$/i;
/** Words of a message or a command, which a passphrase seldom has. */
const SENTENCE =
  /\b(?:pass\w*|secret|token|key|is|are|not|must|be|to|of|for|or|your?|this|enter|please|invalid|required|sudo|rm|curl|wget|chmod|drop|delete|select|exit|import|return)\b/i;

export function tellingOf(name: string): Telling | undefined {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z]|\d)|[\W_]+/g, ' ')
    .trim()
    .toLowerCase();
  return ABOUT.test(words) ? undefined : NAMES.find(([, pattern]) => pattern.test(words))?.[0];
}

/** Weighs a literal value that is given to a telling name. Undefined when it is no secret. */
export function weigh(value: string, telling: Telling): Strength | undefined {
  const takesWords = telling === 'password' || telling === 'phrase';
  if (value.includes(' ')) return takesWords && isPassphrase(value) ? 'word' : undefined;
  // A long generated value has `$` and `%` in it by chance.
  const symbolic = value.length >= 24 && isGenerated(value.slice(-32));
  if (isReference(value)) {
    if (/:\/\/|^\.*\/\w+\/|\$\{/.test(value) || !(symbolic || isGenerated(value))) return undefined;
    return symbolic && telling !== 'hint' && !/^\$\w{1,12}\$|^[<{[]/.test(value) ? 'guess' : 'suspect';
  }
  if (isPlaceholder(value)) return randomStrength(value) ?? (passwordShape(value) === 'strong' ? 'suspect' : undefined);
  if (telling === 'hint') return isGenerated(value) || passwordShape(value) === 'strong' ? 'suspect' : undefined;
  if (symbolic || looksRandom(value) || passwordShape(value) === 'strong') return 'guess';
  if (telling !== 'password' && (isGenerated(value) || passwordShape(value))) return 'suspect';
  if (!takesWords || value.length < 4 || /^[A-Z]*_[A-Z_]*$|[^ -~]|^\W+$/.test(value)) return undefined;
  if (telling === 'phrase') return /^[a-z][\w-]{7,}$/i.test(value) && !/^\w+_secret$/.test(value) ? 'word' : undefined;
  if (value.length < 6) return /\d/.test(value) ? 'suspect' : undefined;
  if (/[\d@!#$%^&*]/.test(value)) return 'guess';
  if (SCHEMA_WORD.test(value) || /[./:(]/.test(value)) return undefined;
  return /^[a-z]+$/.test(value) ? 'word' : 'suspect';
}

function isPassphrase(value: string): boolean {
  if (!/^[A-Za-z\d]+(?:[,!]? [A-Za-z\d]+)+[!?#]?$/.test(value)) return false;
  const isSeed = /^(?:[a-z]{3,8} ){11,}[a-z]+$/.test(value);
  return isSeed || (!SENTENCE.test(value) && /^[a-z]|\d|^(?:\w+ ){3}/.test(value));
}
