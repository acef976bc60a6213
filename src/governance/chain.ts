// The data and rules of the Agent Delegation Chain Specification (ADCS) 0.1.0.

export interface Link {
  readonly agentProfileId: string;
  readonly agentRunId: string;
  readonly agentName: string;
  readonly effectiveScopes: readonly string[];
  /** Empty means none. ADCS reads it as unrestricted, which would let a child regain what its parent lost. */
  readonly effectiveTools: readonly string[];
  /** When the link was made. */
  readonly remainingBudgetCents: number;
  readonly delegatedAt: string;
  readonly vendorExtensions: { readonly 'ai-review.expiresAt': number };
}

export interface Chain {
  readonly originSub: string;
  readonly links: readonly Link[];
  readonly depth: number;
}

export const MAX_DEPTH = 5;

/** Only a trailing `.*` is a wildcard. */
export function covers(patterns: readonly string[], name: string): boolean {
  return patterns.some((each) => each === name || (each.endsWith('.*') && name.startsWith(each.slice(0, -1))));
}

export function intersectScopes(parent: readonly string[], wanted: readonly string[]): string[] {
  return wanted.filter((name) => covers(parent, name));
}

export function computeChildBudget(parentRemainingCents: number, profileMaxCents: number): number {
  return Math.min(parentRemainingCents, profileMaxCents);
}

export function detectCycle(chain: Chain, profileId: string): boolean {
  return chain.links.some((link) => link.agentProfileId === profileId);
}
