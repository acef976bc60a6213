import type { Severity } from '../../options/table.js';
import { MASK } from '../../text/redactor.js';
import { atLeast, type CheckClaim } from '../../findings/finding.js';
import { isFixture, isInert } from './file-roles.js';
import type { Secret } from './secret.js';

/** An added line that held secrets. */
export interface Exposure {
  line: number;
  masked: string;
  secrets: Secret[];
}

const LONGEST_QUOTE = 300;

/** One claim for a line, or for the lines of one key. `removed` holds the values on the change's removed lines. */
export function claimSecrets(file: string, exposures: Exposure[], removed: ReadonlySet<string>): CheckClaim[] {
  const claims: CheckClaim[] = [];
  for (const { line, masked, secrets } of exposures) {
    let worst: { secret: Secret; severity: Severity } | undefined;
    for (const secret of secrets) {
      const severity = removed.has(secret.value) ? undefined : severityOf(secret, file);
      if (severity && !(worst && atLeast(worst.severity, severity))) worst = { secret, severity };
    }
    if (!worst) continue;
    const { secret, severity } = worst;
    const check = `secret/${secret.kind}`;
    const last = claims.at(-1);
    if (secret.kind === 'private-key' && last?.check === check && last.endLine === line - 1) last.endLine = line;
    else {
      const from = masked.length > LONGEST_QUOTE ? Math.max(0, masked.indexOf(MASK) - LONGEST_QUOTE / 2) : 0;
      const quote = masked.slice(from, from + LONGEST_QUOTE);
      claims.push({
        check,
        file,
        line,
        endLine: line,
        quote,
        severity,
        category: 'security',
        ...wording(secret, severity),
      });
    }
  }
  return claims;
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
    case 'example':
      return undefined;
  }
}

function wording({ kind, strength }: Secret, severity: Severity): Pick<CheckClaim, 'title' | 'detail' | 'fix'> {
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
