/**
 * How sure a match is, surest first.
 *
 * - `token`: has the format of one provider's credentials.
 * - `key`: a line of a private key.
 * - `password`: a random password in the URL of a real host.
 * - `guess`: only its context says that it is secret.
 * - `word`: a guess that is an ordinary word.
 * - `example`: random, but marked as made up.
 */
export type Strength = 'token' | 'key' | 'password' | 'guess' | 'word' | 'example';

/** One value in a text. It never spans lines. */
export interface Secret {
  start: number;
  value: string;
  /** Names the check, as in `secret/github`. */
  kind: string;
  strength: Strength;
}

const FILLER = /(.)\1{5}|1234567|abcdefg|ABCDEFG|xxxx|XXXX|\*\*\*|\.\.\./;
const MADE_UP = /example|placeholder|redacted|change_?me|replace|(?<![a-z])(?:your|dummy|fake|sample)/i;
/** The random parts of the keys in the manuals of GitHub, Stripe, Azurite, the Cosmos DB emulator and jwt.io. */
const DOCUMENTED =
  /16C7e42F292c6912|1B4a2e77838347a7|4eC39HqLyjWDarjt|Eby8vdM02xNOcqFl|C2y6yDjf5\/R\+ob0N|SflKxwRJSMeKKF2Q/;

export function isPlaceholder(value: string): boolean {
  return FILLER.test(value) || MADE_UP.test(value) || DOCUMENTED.test(value);
}

/** Generated values switch between digits, capitals and small letters far more often than names do. */
export function looksRandom(value: string): boolean {
  const switches = value.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g)?.length ?? 0;
  return value.length >= 12 && /\d/.test(value) && switches >= value.length / 5;
}

/** Undefined for what only resembles a token, such as a long snake_case name. */
export function tokenStrength(value: string): Strength | undefined {
  if (value.length < 20 || /^[a-z_.-]+$/.test(value)) return undefined;
  if (!isPlaceholder(value)) return 'token';
  return looksRandom(value) ? 'example' : undefined;
}
