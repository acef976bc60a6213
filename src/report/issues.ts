import { SEVERITIES, type Severity } from '../options/table.js';
import { awaitsVerification, type Finding, isBlocking, isOpen, isWaived, weightOf } from '../findings/finding.js';
import { overlap } from '../findings/likeness.js';
import type { Issue } from './report.js';

function statusOf(finding: Finding, threshold: Severity): Issue['status'] {
  if (isWaived(finding)) return 'waived';
  return finding.standing === 'suspected' || awaitsVerification(finding, threshold) ? 'unverified' : finding.standing;
}

export function issueOf(finding: Finding, threshold: Severity): Issue {
  const { id, severity, category, title, file, place, waiver } = finding;
  return {
    id,
    severity,
    blocking: isBlocking(finding, threshold),
    category,
    status: statusOf(finding, threshold),
    title,
    message: finding.detail,
    fix: finding.fix ?? null,
    file,
    line: place?.line ?? null,
    endLine: place?.endLine ?? null,
    side: place?.side ?? 'head',
    code: place ? finding.quote : '',
    suggestion: place ? (finding.suggestion ?? null) : null,
    rule: finding.rule ?? null,
    check: finding.check ?? null,
    waiver: waiver && isWaived(finding) ? { by: waiver.by, reason: waiver.reason } : null,
  };
}

/** No model sees a secret, so no model's finding is about one. */
function mayEcho({ check, place }: Finding): boolean {
  return place !== undefined && !check?.startsWith('secret/');
}

/** Where a check and a model flag the same lines for the same kind of fault, the heavier account speaks for both. */
function withoutEchoes(findings: Finding[], threshold: Severity): Finding[] {
  const rank = (each: Finding): number => weightOf(each, threshold) + (each.check === undefined ? 0 : 0.5);
  const checks = findings.filter((each) => each.check !== undefined && mayEcho(each));
  const models = findings.filter((each) => each.check === undefined && mayEcho(each));
  return findings.filter(
    (finding) =>
      finding.commented === true ||
      !mayEcho(finding) ||
      !(finding.check === undefined ? checks : models).some(
        (other) =>
          overlap(other, finding) &&
          other.category === finding.category &&
          !isWaived(other) &&
          rank(other) > rank(finding),
      ),
  );
}

/** The open findings, worst first. */
export function issuesOf(findings: readonly Finding[], threshold: Severity): Issue[] {
  return withoutEchoes(findings.filter(isOpen), threshold)
    .map((finding) => issueOf(finding, threshold))
    .sort(
      (a, b) =>
        Number(b.blocking) - Number(a.blocking) ||
        SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
        a.file.localeCompare(b.file, 'en') ||
        (a.line ?? 0) - (b.line ?? 0) ||
        a.id.localeCompare(b.id, 'en'),
    );
}

const PENALTIES: Record<Severity, number> = { critical: 3, high: 2, medium: 1, low: 0.25, info: 0 };

export function scoreOf(issues: readonly Issue[]): number {
  const counted = issues.filter(({ status }) => status === 'confirmed' || status === 'reported');
  return Math.max(1, Math.round(counted.reduce((score, { severity }) => score - PENALTIES[severity], 10)));
}
