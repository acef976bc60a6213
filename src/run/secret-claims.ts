import { type Change, numberedLines } from '../change/change.js';
import { maskChange } from '../checks/scanner/masking.js';
import type { CheckClaim } from '../findings/finding.js';
import { digest } from '../text/digest.js';
import type { Redactor } from '../text/redactor.js';

/** A check's claim. A secret's has fields that must never leave the run. */
export interface EarlyClaim extends CheckClaim {
  /** The lines that hold the secret. */
  unmasked?: string;
  values?: string[];
}

/** Tells a key wherever it is written. A private key has a value on each line, and its first may be any key's. */
export function keyDigestsOf({ check, values = [] }: EarlyClaim): string[] {
  const keys = check === 'secret/private-key' ? [values.join('')] : values;
  return [...new Set(keys)].map((key) => digest(key));
}

/** Masks a change, and claims the secrets that it adds. */
export async function claimAndMask(raw: Change, redactor: Redactor): Promise<{ change: Change; claims: EarlyClaim[] }> {
  const { change, secrets, values } = await maskChange(raw, redactor);
  const paths = new Set(secrets.map(({ file }) => file));
  const lines = new Map<string, string>();
  for (const { path, hunks } of raw.files.filter((file) => paths.has(file.path))) {
    for (const { sign, newLine, text } of hunks.flatMap((hunk) => [...numberedLines(hunk)])) {
      if (sign === '+') lines.set(`${newLine}:${path}`, text);
    }
  }
  // The first line of a private key is the same for every key.
  const rangeOf = ({ file, line = 0, endLine = line }: CheckClaim): string =>
    Array.from({ length: endLine - line + 1 }, (_, offset) => lines.get(`${line + offset}:${file}`)).join('\n');
  const claims = secrets.map((claim) => ({ ...claim, unmasked: rangeOf(claim), values: values.get(claim) }));
  return { change, claims };
}
