import { MASK, type Redactor } from '../../text/redactor.js';
import { findPrivateKeys } from './private-keys.js';
import { findByPattern } from './secret-patterns.js';
import type { Secret, Strength } from './secret.js';
import { findWithSecretlint } from './secretlint.js';

/** Secrets by the index of their line. Each `start` counts from the start of that line. */
export type SecretLines = Map<number, Secret[]>;

const UNMISTAKABLE: readonly Strength[] = ['token', 'key', 'password'];
/** The redactor is a backstop, and slows down with every value. Each is masked in place regardless. */
const MOST_REMEMBERED = 1000;

export async function findSecrets(text: string): Promise<Secret[]> {
  return [...(await findWithSecretlint(text)), ...findPrivateKeys(text), ...findByPattern(text)];
}

export function byLine(text: string, secrets: Secret[]): SecretLines {
  const lines: SecretLines = new Map();
  let index = 0;
  let lineStart = 0;
  let lineEnd = text.indexOf('\n');
  for (const secret of secrets.toSorted((a, b) => a.start - b.start)) {
    while (lineEnd !== -1 && lineEnd < secret.start) {
      index++;
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf('\n', lineStart);
    }
    const line = lines.get(index) ?? [];
    line.push({ ...secret, start: secret.start - lineStart });
    lines.set(index, line);
  }
  return lines;
}

/** Values that overlap become one mask. */
export function withoutSecrets(text: string, secrets: Secret[]): string {
  let result = '';
  let copied = 0;
  for (const { start, value } of secrets.toSorted((a, b) => a.start - b.start)) {
    if (start >= copied) result += text.slice(copied, start) + MASK;
    copied = Math.max(copied, start + value.length);
  }
  return result + text.slice(copied);
}

/** Masking such a value wherever it stands would let a made-up password hide an assignment or a call in another file. */
function couldBeCode({ strength, value }: Secret): boolean {
  return /=[^=]|[&!^*]/.test(value) || (strength === 'password' && value.includes('.'));
}

/** Only what no ordinary text could hold: the redactor replaces a value everywhere, in code too. */
export function remember(secrets: Secret[], redactor: Redactor): void {
  const sure = secrets.filter(
    ({ kind, strength, value }) => (UNMISTAKABLE.includes(strength) || kind === 'private-key') && value.length >= 12,
  );
  const values = sure.filter((secret) => !couldBeCode(secret)).map(({ value }) => value);
  for (const value of [...new Set(values)].slice(0, MOST_REMEMBERED)) redactor.add(value);
}

export async function maskText(text: string, redactor: Redactor): Promise<string> {
  const secrets = await findSecrets(text);
  remember(secrets, redactor);
  return redactor.redact(withoutSecrets(text, secrets));
}
