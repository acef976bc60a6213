import { PROMPTS_DIGEST } from '../agents/prompts.js';
import { type OpenChange, numberedLines } from '../change/change.js';
import { maskChange } from '../checks/scanner/masking.js';
import { ReviewError } from '../errors.js';
import { planReview } from '../plan/plan.js';
import { readSettings } from '../plan/settings.js';
import { FindingStore } from '../findings/store.js';
import type { CheckClaim } from '../findings/finding.js';
import { Ledger } from '../verdict/ledger.js';
import type { ReviewState, StageResult } from '../verdict/review-state.js';
import type { Session } from './session.js';
import type { ReviewSource } from './source.js';

/** A check's claim. `unmasked` is the line that holds a secret. */
export type EarlyClaim = CheckClaim & { unmasked?: string };

export interface Prepared extends StageResult {
  state: ReviewState;
  /** What reading the change has already shown. */
  claims: EarlyClaim[];
}

function withUnmaskedLines(secrets: CheckClaim[], { files }: OpenChange): EarlyClaim[] {
  const paths = new Set(secrets.map(({ file }) => file));
  const lines = new Map<string, string>();
  for (const { path, hunks } of files.filter((file) => paths.has(file.path))) {
    for (const { sign, newLine, text } of hunks.flatMap((hunk) => [...numberedLines(hunk)])) {
      if (sign === '+') lines.set(`${newLine}:${path}`, text);
    }
  }
  // The first line of a private key is the same for every key.
  const rangeOf = ({ file, line = 0, endLine = line }: CheckClaim): string =>
    Array.from({ length: endLine - line + 1 }, (_, offset) => lines.get(`${line + offset}:${file}`)).join('\n');
  return secrets.map((claim) => ({ ...claim, unmasked: rangeOf(claim) }));
}

function brokenConfig({ path, problem }: { path: string; problem: string }): CheckClaim {
  return {
    check: 'config',
    file: path,
    quote: problem,
    severity: 'critical',
    category: 'bug',
    title: "This change breaks the review's config",
    detail: `${problem} Once it is merged, every review would fail.`,
  };
}

/** Reads, masks and plans the change. No later stage sees a secret that it holds. */
export async function prepare(session: Session, source: ReviewSource): Promise<Prepared> {
  const raw = await source.opening;
  // On a forge the refusal is posted instead, so that a writer can accept the change.
  if (raw.tooLarge && !source.pull) throw new ReviewError('too-large', raw.tooLarge);
  const settings = await readSettings(raw, session.given);
  session.configure(settings.options);
  const { change, secrets } = await session.run.root
    .delegate('scanner')
    .call('scan', { for: 'secrets' }, () => maskChange(raw, session.redactor));
  const plan = await planReview(change, settings.options, PROMPTS_DIGEST);
  return {
    state: { plan, ledger: new Ledger(plan), findings: new FindingStore(plan), tooLarge: raw.tooLarge },
    claims: [
      ...withUnmaskedLines(secrets, raw),
      ...(settings.breaksConfig ? [brokenConfig(settings.breaksConfig)] : []),
    ],
    notes: [...settings.notes, ...plan.notes],
  };
}
