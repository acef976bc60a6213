import { type FileChange, numberedLines, type Tree } from '../../change/change.js';
import { isLockFile } from '../../change/file-kinds.js';
import type { CheckClaim } from '../../findings/finding.js';
import { findHidden } from './hidden-characters.js';
import { findNewHosts } from './lock-hosts.js';
import { riskFinder } from './risky-patterns.js';

export interface Scan {
  claims: CheckClaim[];
  /** Risky patterns, for the verifier to confirm or refute. */
  leads: CheckClaim[];
  /** Why a person should look. */
  concerns: string[];
}

/** Each lead costs a model call. The finder reads the other lines as it does all code. */
const MOST_LEADS_A_FILE = 3;
const LONGEST_QUOTE = 300;

/** The checks on added lines that need no model, other than for secrets. */
export async function scanFiles(files: FileChange[], base: Tree): Promise<Scan> {
  const scans = await Promise.all(files.map((file) => scanFile(file, base)));
  return {
    claims: scans.flatMap((scan) => scan.claims),
    leads: scans.flatMap((scan) => scan.leads),
    concerns: scans.flatMap((scan) => scan.concerns),
  };
}

async function scanFile(change: FileChange, base: Tree): Promise<Scan> {
  const file = change.path;
  const locks = isLockFile(file);
  const findRisk = riskFinder(file);
  const claims: CheckClaim[] = [];
  const leads: CheckClaim[] = [];

  for (const hunk of change.hunks) {
    for (const { sign, text, newLine: line } of numberedLines(hunk)) {
      if (sign !== '+') continue;
      const hidden = findHidden(text, file);
      if (hidden) {
        const { name, index, ...wording } = hidden;
        const from = text.length > LONGEST_QUOTE ? Math.max(0, index - LONGEST_QUOTE / 2) : 0;
        const quote = text.slice(from, from + LONGEST_QUOTE);
        const fix = 'Remove the character, or write it as an escape sequence.';
        claims.push({ check: `hidden/${name}`, file, line, quote, category: 'security', fix, ...wording });
      }
      const risk = locks || leads.length === MOST_LEADS_A_FILE ? undefined : findRisk(text);
      if (risk) {
        const { name, title, detail } = risk;
        leads.push({
          check: `risk/${name}`,
          file,
          line,
          quote: text,
          severity: 'medium',
          category: 'security',
          title,
          detail,
        });
      }
    }
  }

  const hosts = locks ? await findNewHosts(change, base) : undefined;
  if (hosts?.claim) claims.push(hosts.claim);
  return { claims, leads, concerns: hosts ? [hosts.concern] : [] };
}
