import type { Strength } from './secret.js';

const FILLER = /(.)\1{5}|1234567|abcdefg|ABCDEFG|xxxx|XXXX|\*\*\*|\.\.\./;
const MADE_UP = /example|placeholder|redacted|change_?me|replace|(?<![a-z])(?:your|dummy|fake|sample)/i;
/** The random parts of the keys in the manuals of GitHub, Stripe, Azurite, Cosmos DB, jwt.io and Telegram. */
const DOCUMENTED =
  /16C7e42F292c6912|1B4a2e77838347a7|4eC39HqLyjWDarjt|Eby8vdM02xNOcqFl|C2y6yDjf5\/R\+ob0N|SflKxwRJSMeKKF2Q|AAHdqTcvCH1vGWJx/;
/** A variable, a format specifier, a path, a URL, a number or a version. */
const REFERENCE =
  /^[$%@#:~^*]\D*$|\$[A-Z_]{3}|^\$\w+$|^%\w+%$|^\d+:\d+$|%[sv]$|^\.{0,2}\/[\w.-]+\/|:\/\/|^[~^=<>]*\d+\.[\d.]|[$#%]\{|\{\{|^[<{[].*[>}\]]$/;
/** The 240 pairs of letters that make up 94% of those in programmers' words, and 36% of those in random text. */
const COMMON_PAIR =
  /a[bcdgiklmnprstuvy]|b[aeilorsu]|c[acehiklortu]|d[adeilorsuy]|e[acdefgilmnpqrstvwx]|f[aefiloru]|g[aeghinorsu]|h[aeiort]|i[abcdefglmnoprstvxz]|k[eis]|l[adeilostuy]|m[abeimopsu]|n[acdefginostuv]|o[abcdfgiklmnoprstuvw]|p[aehiloprstu]|qu|r[acdegiklmnorstuvy]|s[acehilopstuy]|t[acehilorstuy]|u[abcdeilmnprst]|v[aei]|w[aeior]|x[eipt]|y[ps]|ze/i;
/** Digits that belong to a term of the trade. */
const TECHNICAL =
  /(?:sha|md|aes|rsa|des|rc|ecdsa|ed|secp|chacha|poly|blake|argon|pbkdf|pkcs|base|utf|latin|iso|rfc|cve|int|bytes|float|oauth|https?|socks|pop|tls|ssl|ipv|win|arm|amd|sqlite|python|java|net|(?<![a-z])(?:[ehpr]s|[vx]))[_-]?\d+(?:mb\d|[kr]1)?|v\d(?![a-z\d])|(?<![a-z\d])(?:s3|ec2|k8s|i18n|l10n|a11y|e2e|p12|2fa)(?![a-z\d])|[23]d(?![a-z\d]{2})|b64|auth0|log4j|neo4j|psycopg2|boto3|route53/gi;
/** An address, a file, a date, a colour, a quantity, a locator or a pattern. */
const STRUCTURED =
  /@[a-z\d-]+\.[a-z]{2}|@[v^~]?\d+\.\d|^[\w.-]+\.[a-z]{2,5}\d?$|\d\.\d+\.\d|\d-\d\d-\d|^#[\da-f]+$|^0x|^-?\d[\d.]*[a-z%]{1,4}$|^#?[\^/.]|\\|\[.-.|\(\?|\.[*+]|%[\d.]+[dfsx]|&#?\w+;|%[2-7][\dA-F].*%[\dA-F]{2}|%(?:20|2F|3[AD])|&#\d|\{\w+\}|^%|\.\w{0,5}#|^[a-z]+\$\d$|\w\[\d|^@[\w-]+\/|a-z|0-9|[^ -~]{3}|^[a-z]+@\d\d?$|^[a-z]{2,5}#\d+$|&\w+=|^[@#$&*!]+[\w.-]+$/i;
/** Enough of a long value to judge it by. */
const SAMPLE = 128;

export function isPlaceholder(value: string): boolean {
  return FILLER.test(value) || MADE_UP.test(value) || DOCUMENTED.test(value);
}

export function isReference(value: string): boolean {
  return REFERENCE.test(value) || /(?<![\w$])\$[A-Za-z_]{3}\w/.test(value);
}

/** Generated values switch between digits, capitals and small letters far more often than names do. */
export function looksRandom(value: string): boolean {
  const switches = value.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g)?.length ?? 0;
  return value.length >= 12 && /\d/.test(value) && switches >= value.length / 5;
}

/** The share of neighbouring characters that no word would put together: about 0.15 in names, 0.75 in random text. */
export function roughness(value: string): number {
  let pairs = 0;
  let rough = 0;
  for (const [piece] of value.slice(0, SAMPLE).matchAll(/[A-Za-z\d]{2,}/g)) {
    for (let at = 1; at < piece.length; at++) {
      const pair = piece.slice(at - 1, at + 1);
      if (/\d\d/.test(pair) || /^.[A-Z][a-z]{3}/.test(piece.slice(at - 1, at + 4))) continue;
      pairs++;
      if (!COMMON_PAIR.test(pair) || /[a-z][A-Z]/.test(pair)) rough++;
    }
  }
  return pairs === 0 ? 0 : rough / pairs;
}

/** Made by a generator, in any alphabet. A short value needs more proof than a long one. */
export function isGenerated(value: string): boolean {
  if (
    value.length < 12 ||
    !/[A-Za-z]/.test(value) ||
    /[^ -~]{3}/.test(value) ||
    /(.)\1{9}|abcdefgh|ABCDEFGH/.test(value)
  )
    return false;
  return roughness(value.replace(TECHNICAL, '-')) >= (value.length < 20 ? 0.55 : 0.45);
}

/**
 * How much a value resembles a password that a person chose. A `strong` one could hardly be anything else, while a
 * `weak` one, such as `Summer2024`, could be a name.
 */
export function passwordShape(value: string): 'strong' | 'weak' | undefined {
  if (value.length < 6 || value.length > SAMPLE || !/[A-Za-z].*[A-Za-z]/.test(value)) return undefined;
  const plain = value.replace(TECHNICAL, '');
  if (/abcdefgh/i.test(value) || STRUCTURED.test(value) || isReference(value)) return undefined;
  // People keep a password short, or end it with a number or a mark.
  if (value.length > 18 && /[A-Za-z]$/.test(plain) && roughness(value) < 0.3 && !/[!@#%^&*]/.test(value))
    return undefined;
  if (!/\d/.test(plain)) return /^[A-Z][A-Za-z]*[!@#$%&*][A-Za-z!@#$%&*]{3,}$/.test(value) ? 'weak' : undefined;
  const mixed = /[a-z]/.test(value) && /[A-Z]/.test(value);
  if (/[!@#$%^&*]/.test(value)) return value.length >= 8 && (mixed || /\d!$/.test(value)) ? 'strong' : 'weak';
  // Names end in one digit, or have one between words.
  const unlikeName =
    /[a-z]\d+[a-z].*\d|[A-Za-z][a-z][013457][a-z]{2}|^[A-Z][0134][a-z]{3}|[a-z]\d\d|[a-z]{3}[_.-][a-z]{3,}[_.-]\d\d+$/;
  const isName = !unlikeName.test(plain) && !(mixed && (/\d\d/.test(plain) || roughness(value) >= 0.35));
  return isName || /[/()[\]{}]/.test(value) ? undefined : 'weak';
}

/** Undefined for what only resembles a token, such as a long snake_case name. */
export function tokenStrength(value: string): Strength | undefined {
  if (value.length < 20 || /^[a-z_.-]+$/.test(value)) return undefined;
  if (!isPlaceholder(value)) return 'token';
  return looksRandom(value) ? 'suspect' : undefined;
}

export function randomStrength(value: string): Strength | undefined {
  if (!looksRandom(value)) return undefined;
  return isPlaceholder(value) ? 'suspect' : 'guess';
}
