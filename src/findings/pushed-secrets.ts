import { atLeast, type Claim, type Finding, isOpen, meetsThreshold, type Policy } from './finding.js';

/** Deleting a secret does not take it back, so one that matters stays open until it is waived. */
export function staysOpenAfterRemoval(claim: Claim & { check?: string }, policy: Policy): boolean {
  const isSecret = claim.check?.startsWith('secret/') === true;
  return isSecret && (atLeast(claim.severity, 'high') || meetsThreshold(claim, policy));
}

export function isOnlyInHistory(finding: Finding, policy: Policy): boolean {
  return isOpen(finding) && !finding.place && staysOpenAfterRemoval(finding, policy);
}

/** It keeps its `codeDigest`, and with that its waiver. */
export function withoutItsLine(finding: Finding): Finding {
  const holder = finding.pushed ? `commit \`${finding.pushed.commit.slice(0, 12)}\`` : 'an earlier commit';
  return {
    ...finding,
    place: undefined,
    detail: `The line is gone, but ${holder} holds it, and anyone who can read the repository can fetch that commit.`,
    fix: 'Revoke it, then waive this finding. A force-push does not take it back.',
  };
}
