import { SEVERITIES, type Severity } from '../options/table.js';

export const CATEGORIES = [
  'bug',
  'security',
  'performance',
  'architecture',
  'testing',
  'maintainability',
  'style',
] as const;
export type Category = (typeof CATEGORIES)[number];

/** What a model or a check says is wrong. All of its text is untrusted. */
export interface Claim {
  /** Empty when it concerns no one file, as a failed test may. */
  file: string;
  quote: string;
  severity: Severity;
  category: Category;
  title: string;
  detail: string;
  fix?: string;
  /** Code that replaces the quoted lines. */
  suggestion?: string;
  /** The rule file that it rests on. */
  rule?: string;
}

/** A claim by a check, which knows its line in the head's version of the file. */
export interface CheckClaim extends Claim {
  /** Names the check and its rule, such as `secret/github` or `semgrep/no-eval`. */
  check: string;
  line?: number;
  endLine?: number;
}

export interface Place {
  /** `base` is for removed lines, and counts in the old file. */
  side: 'base' | 'head';
  line: number;
  endLine: number;
}

export interface Waiver {
  by: string;
  reason: string;
  /** The comment that gave it. */
  command: string;
  /** The digest of the code that it was given for. */
  code: string;
}

/**
 * - `reported`: too small to block, so nobody verified it.
 * - `suspected`: depends on code that the finder could not see, and awaits the verifier.
 * - `confirmed`: by the verifier, or by a check.
 * - `uncertain`: the verifier could not settle it.
 * - `unplaced`: its quote is not in the code.
 */
export const STANDINGS = ['reported', 'suspected', 'confirmed', 'uncertain', 'unplaced'] as const;
export type Standing = (typeof STANDINGS)[number];

export interface Finding extends Claim {
  id: string;
  standing: Standing;
  check?: string;
  place?: Place;
  /** The digest of the piece of the change that it was found in. */
  origin: string;
  /** The changed files that it depends on. It closes when they all leave the change. */
  causes: string[];
  /** The files of the verifier's evidence. */
  evidenceFiles?: string[];
  /** Digests of pieces that changed since it was last verified, and so may hold its fix. */
  unchecked?: string[];
  /** `fixedBy` are the digests of the pieces with the verifier's evidence of a fix. */
  closed?: { fixedBy: string[]; quoteGone: boolean };
  waiver?: Waiver;
}

export function atLeast(severity: Severity, threshold: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}
