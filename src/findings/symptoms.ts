import { type Finding, isWaived, type Policy, weightOf } from './finding.js';

function speaksFor(cause: Finding, symptom: Finding, policy: Policy): boolean {
  const isNoMoreWaived = !isWaived(cause) || isWaived(symptom);
  return !symptom.hasComment && isNoMoreWaived && weightOf(cause, policy) >= weightOf(symptom, policy);
}

/**
 * Shows open findings with one root cause as one, which names each place. They stay apart in the store, so that each
 * place is checked by itself, and one that is left comes into sight when the first closes.
 */
export function withSymptomsFolded(open: readonly Finding[], policy: Policy): Finding[] {
  const shown = new Map(open.map((finding) => [finding.id, finding]));
  for (const symptom of open) {
    const cause = shown.get(symptom.sameCauseAs ?? '');
    if (!cause || cause.sameCauseAs !== undefined || !speaksFor(cause, symptom, policy)) continue;
    const where = `${symptom.file}:${symptom.place?.line ?? 1}`;
    shown.set(cause.id, { ...cause, detail: `${cause.detail}\n\nAlso at \`${where}\`: ${symptom.title}` });
    shown.delete(symptom.id);
  }
  return [...shown.values()];
}
