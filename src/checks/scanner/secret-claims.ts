import type { Severity } from '../../options/table.js';
import { MASK } from '../../text/redactor.js';
import { atLeast, type CheckClaim } from '../../findings/finding.js';
import { isFixture, isInert } from './file-roles.js';
import type { Secret } from './secret.js';
import { looksRandom } from './value-shapes.js';

/** An added line that held secrets. */
export interface Exposure {
  line: number;
  masked: string;
  secrets: Secret[];
}

const LONGEST_QUOTE = 300;
const LITERAL = String.raw`[^\s"'\x60]{4,200}`;
/** The argument after a masked one, or the part after its colon. */
const NEXT_VALUE = new RegExp(
  String.raw`(?<=\[masked](?:["'\x60], ?["'\x60]|:))(?!\[masked])${LITERAL}(?=[\s"'\x60]|$)(?!["'\x60] ?[:=])`,
  'g',
);

/** Any other string that is one word, unless it is a key or a host. */
const OTHER_STRING = /(?<=(["'`]))(?![a-z.-]{1,80}\.[a-z]{2,4}\1)[^\s"'`[\](),;]{8,200}(?=\\?\1(?! ?[:=\]]))/g;
/** Letters with digits, unless they are the name of a variable or a call. */
const MIXED_WORD = /(?<![\w.!@#%^*-])(?=[\w.!@#%^*-]{0,200}\d)[A-Za-z][\w.!@#%^*-]{7,200}(?![\w.!@#%^*(-]| ?[:=])/g;

/**
 * One claim for a line, or for the lines of one key, with the values that give it its weight. `removed` holds the values
 * on the change's removed lines.
 */
export function claimSecrets(
  file: string,
  exposures: Exposure[],
  removed: ReadonlySet<string>,
): [CheckClaim, string[]][] {
  const claims: CheckClaim[] = [];
  const values: string[][] = [];
  for (const { line, masked, secrets } of exposures) {
    const reported = secrets.filter(({ value }) => !removed.has(value));
    const worst = worstOf(reported, file);
    if (!worst) continue;
    const { secret, severity } = worst;
    const primary = reported.filter(({ secondary }) => !secondary);
    const check = `secret/${(worstOf(primary, file) ?? worst).secret.kind}`;
    const last = claims.at(-1);
    if (secret.kind === 'private-key' && last?.check === check && last.endLine === line - 1) last.endLine = line;
    else {
      claims.push({
        check,
        file,
        line,
        endLine: line,
        quote: quoteOf(masked),
        severity,
        category: 'security',
        ...wording(secret, severity),
      });
    }
    const least = atLeast(severity, 'high') ? 'high' : severity;
    const weighty = reported.filter((each) => atLeast(severityOf(each, file) ?? 'info', least));
    for (const value of new Set(weighty.map((each) => each.value))) (values[claims.length - 1] ??= []).push(value);
  }
  return claims.map((claim, index) => [claim, values[index] ?? []]);
}

function worstOf(secrets: Secret[], file: string): { secret: Secret; severity: Severity } | undefined {
  let worst: ReturnType<typeof worstOf>;
  for (const secret of secrets) {
    const severity = severityOf(secret, file);
    if (severity && !(worst && atLeast(worst.severity, severity))) worst = { secret, severity };
  }
  return worst;
}

/** A quote is published and stored, and no review rests on it. So it also hides all that could be the other half. */
function quoteOf(masked: string): string {
  const from = masked.length > LONGEST_QUOTE ? Math.max(0, masked.indexOf(MASK) - LONGEST_QUOTE / 2) : 0;
  const lead = Math.min(from, LONGEST_QUOTE);
  const [before, rest] = [masked.slice(from - lead, from), masked.slice(from, from + 2 * LONGEST_QUOTE)];
  // A value that the start of the quote cuts in two is judged whole.
  const cut = /(?<![\w+/=-])[\w+/=-]{0,100}$/.exec(before)?.[0] ?? '';
  return (cut + rest)
    .replace(/[\w+/-]{12,}/g, (run) => (looksRandom(run) ? MASK : run))
    .replace(NEXT_VALUE, MASK)
    .replace(OTHER_STRING, MASK)
    .replace(MIXED_WORD, MASK)
    .slice(0, LONGEST_QUOTE);
}

function severityOf({ strength }: Secret, path: string): Severity | undefined {
  const fixture = isFixture(path);
  switch (strength) {
    case 'token':
      return 'critical';
    case 'key':
      return fixture ? 'medium' : 'critical';
    case 'password':
      return fixture ? 'medium' : 'high';
    case 'guess':
      return fixture || isInert(path) ? 'info' : 'medium';
    case 'word':
      return fixture || isInert(path) ? undefined : 'low';
    case 'public':
      return 'info';
    case 'suspect':
      return undefined;
  }
}

function wording({ kind, strength }: Secret, severity: Severity): Pick<CheckClaim, 'title' | 'detail' | 'fix'> {
  if (strength === 'public') {
    return {
      title: 'Public client key committed',
      detail: 'Its provider means this key to be shipped in an app or a page, so it is no secret.',
      fix: 'Check that the key is restricted to the apps and services that need it.',
    };
  }
  const titles = {
    token: `Credential committed (${kind})`,
    key: 'Private key committed',
    password: 'Password committed in a URL',
  };
  const title = strength in titles ? titles[strength as keyof typeof titles] : 'Possible secret committed';
  if (!atLeast(severity, 'high')) {
    return {
      title,
      detail: 'The masked value is harmless if it was made up for a test or an example.',
      fix: 'If it opens anything real, revoke it and read its replacement from the environment.',
    };
  }
  return {
    title,
    detail: 'Anyone who can read the repository can use it, and it stays in the history after the line is removed.',
    fix: 'Revoke it, then read its replacement from a secret store or the environment.',
  };
}
