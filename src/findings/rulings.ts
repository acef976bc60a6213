import type { Plan } from '../plan/plan.js';
import { clip } from '../text/phrases.js';
import { fixesAmong, patchOf } from './lifecycle.js';
import { atLeast, type Finding, isGrave, isWaived } from './finding.js';
import { likeness, overlap, SIMILAR } from './likeness.js';
import { placedAt, withinRuleWeight } from './locate.js';
import type { Verification } from '../agents/verifier.js';

function watching(finding: Finding, { evidence }: Verification, plan: Plan): Finding {
  const earlier = finding.watched.map(([path]) => path);
  const paths = new Set([finding.file, ...evidence.map((spot) => spot.file), ...earlier, ...finding.causes]);
  const watched = [...paths].slice(0, 12).map((path): [string, string] => [path, patchOf(plan, path)]);
  return { ...finding, watched, unchecked: [], due: undefined };
}

/**
 * What a first verification makes of a finding. One that other changed code refutes must be heard again if that code
 * goes, for its own hunk will not be read again.
 */
export function afterVerification(finding: Finding, verification: Verification, plan: Plan): Finding {
  const { verdict, severity, detail, evidence } = verification;
  if (verdict === 'refuted') {
    const grounds = evidence.flatMap(({ piece }) => (piece && piece.digest !== finding.origin ? [piece.digest] : []));
    return { ...finding, fixedBy: [...new Set(grounds)] };
  }
  const explained = {
    ...finding,
    detail: detail?.trim() ? clip(`${finding.detail}\n\n${detail.trim()}`, 4_000) : finding.detail,
  };
  // While it is uncertain the graver grade stands, so that a would-be blocker stays in a person's sight.
  const graver = atLeast(severity, finding.severity) ? severity : finding.severity;
  if (verdict === 'uncertain') return { ...explained, standing: 'uncertain', severity: graver };
  return withinRuleWeight(watching({ ...explained, standing: 'confirmed', severity }, verification, plan), plan);
}

/**
 * What a recheck makes of an open blocker. Its grade never moves. It closes on newly changed code, or when its own code
 * is gone and what remains is a copy that one of `others` already stands for.
 */
export function afterRecheck(
  blocker: Finding,
  verification: Verification,
  plan: Plan,
  others: readonly Finding[],
): Finding {
  const { verdict, evidence } = verification;
  if (verdict === 'confirmed') {
    const spot = blocker.place ? undefined : (evidence.find(({ file }) => file === blocker.file) ?? evidence[0]);
    const moved = spot ? { ...placedAt(blocker, spot), suggestion: undefined } : blocker;
    const holder = others.find((other) => other.place && overlap(other, moved) && likeness(other, moved) >= SIMILAR);
    const covered = spot && holder && isGrave(holder, plan.options.severityThreshold);
    if (covered) return { ...blocker, due: undefined, unchecked: [], fixedBy: [] };
    const waiver = blocker.waiver && isWaived(blocker) ? { ...blocker.waiver, code: moved.code } : blocker.waiver;
    return watching(holder ? blocker : { ...moved, waiver }, verification, plan);
  }
  const fixes = verdict === 'refuted' ? fixesAmong(evidence, blocker, plan) : [];
  if (fixes.length === 0) return { ...blocker, due: undefined };
  // Code that replaced the blocker's own is read again when it changes, so only a fix from elsewhere needs watching.
  const inOwnFile = evidence.filter(({ file }) => file === blocker.file);
  const replaced = !blocker.place && fixesAmong(inOwnFile, blocker, plan).length > 0;
  return { ...blocker, due: undefined, unchecked: [], fixedBy: replaced ? [] : [...new Set(fixes)] };
}

/** One comment for two findings with one root cause. It stays open for as long as either one's files are changed. */
export function withSymptom(cause: Finding, symptom: Finding): Finding {
  const where = `${symptom.file}:${symptom.place?.line ?? 1}`;
  const elsewhere = where !== `${cause.file}:${cause.place?.line ?? 1}` && !cause.detail.includes(where);
  return {
    ...cause,
    detail: elsewhere ? clip(`${cause.detail}\n\nAlso at \`${where}\`: ${symptom.title}`, 4_000) : cause.detail,
    causes: [...new Set([...cause.causes, ...symptom.causes])],
    watched: [...new Map([...cause.watched, ...symptom.watched])],
  };
}
