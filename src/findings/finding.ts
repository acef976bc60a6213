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

export const LONGEST_QUOTE = 2_000;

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
  /** Absent when its quote is not in the code. */
  place?: Place;
  /** The digest of the piece that holds it, or empty when it lies outside the diff. */
  origin: string;
  /** Its file's path in the base, where the change renames that file. */
  oldFile?: string;
  /** A short digest of the lines above and below it, which tells copies of one line apart. */
  between?: string;
  /** Set when it is on lines that the change adds or removes. */
  changed?: true;
  /** The digest of the code that a waiver would be given for. */
  code: string;
  /** The changed files that it depends on. It closes when they all leave the change. */
  causes: string[];
  /** The files that its verification rested on, each with the digest that its patch had then. */
  watched: [path: string, digest: string][];
  /** Pieces that arrived since its verification, and so may hold its fix. `*` stands for all of them. */
  unchecked: string[];
  /** Set while a recheck is owed. */
  due?: true;
  /** Set once it is closed: the digests of what fixed or refuted it, or none when its code is simply gone. */
  fixedBy?: string[];
  waiver?: Waiver;
  /** Set once it has had an inline comment. */
  commented?: true;
}

export function atLeast(severity: Severity, threshold: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}

export function isOpen(finding: Finding): boolean {
  return finding.fixedBy === undefined;
}

export function isWaived(finding: Finding): boolean {
  return finding.waiver?.code === finding.code;
}

/** Whether it blocks for as long as it is open and not waived. */
export function isGrave(finding: Finding, threshold: Severity): boolean {
  return finding.standing === 'confirmed' && atLeast(finding.severity, threshold);
}

export function isBlocking(finding: Finding, threshold: Severity): boolean {
  return isOpen(finding) && !isWaived(finding) && isGrave(finding, threshold);
}

export function awaitsVerification(finding: Finding, threshold: Severity): boolean {
  const owed =
    finding.standing === 'suspected' || (finding.standing === 'reported' && atLeast(finding.severity, threshold));
  return owed && isOpen(finding) && !isWaived(finding);
}

/** Orders two accounts of one fault: the one that does more to the verdict is the heavier. */
export function weightOf(finding: Finding, threshold: Severity): number {
  if (!isOpen(finding)) return 0;
  const tier = isGrave(finding, threshold) ? 3 : awaitsVerification(finding, threshold) ? 2 : 1;
  return tier * 10 - SEVERITIES.indexOf(finding.severity);
}
