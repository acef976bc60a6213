import { PROMPTS_DIGEST } from '../agents/prompts.js';
import { type OpenChange, numberedLines } from '../change/change.js';
import { maskChange } from '../checks/scanner/masking.js';
import { ReviewError } from '../errors.js';
import { type Plan, planReview } from '../plan/plan.js';
import { readSettings } from '../plan/settings.js';
import { Casebook } from '../findings/store.js';
import type { CheckClaim } from '../findings/finding.js';
import { Ledger } from '../verdict/ledger.js';
import type { Acceptance, Prose } from '../state/format-v1.js';
import type { Session } from './session.js';
import type { Subject } from './source.js';

/** Everything that is known of one change. Each stage adds to it, and the report is made from it alone. */
export interface Dossier {
  readonly plan: Plan;
  readonly ledger: Ledger;
  readonly book: Casebook;
  /** What reading the change has already shown. `unmasked` is the line that holds a secret. */
  readonly earlyClaims: readonly (CheckClaim & { unmasked?: string })[];
  /** Why the change could not be read at all. */
  readonly tooLarge: string | undefined;
  /** Report files are set, but this run's workspace is another branch's, so they say nothing of the change. */
  readonly foreignReports: boolean;
  readonly problems: Set<string>;
  readonly concerns: Set<string>;
  readonly notes: Set<string>;
  prose: Prose;
  /** Why the team wants no review of this pull request now. */
  skipped?: string;
  acceptance?: Acceptance;
  tampered: boolean;
}

function withUnmaskedLines(secrets: CheckClaim[], { files }: OpenChange): Dossier['earlyClaims'] {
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

function hasForeignReports({ options, request: { trigger } }: Session): boolean {
  const offHead = trigger?.head === undefined && (trigger?.comment !== undefined || trigger?.manual === true);
  return offHead && [options.sarifInput, options.testReport, options.coverageReport].flat().length > 0;
}

/** Reads, masks and plans the change. No later stage sees a secret that it holds. */
export async function openDossier(session: Session, subject: Subject): Promise<Dossier> {
  const raw = await subject.opening;
  // On a forge the refusal is posted instead, so that a writer can accept the change.
  if (raw.tooLarge && !subject.pull) throw new ReviewError('too-large', raw.tooLarge);
  const settings = await readSettings(raw, session.given);
  session.configure(settings.options);
  const { change, secrets } = await session.run.root
    .delegate('scanner')
    .call('scan', { for: 'secrets' }, () => maskChange(raw, session.redactor));
  const plan = await planReview(change, settings.options, PROMPTS_DIGEST);
  return {
    plan,
    ledger: new Ledger(plan),
    book: new Casebook(plan.options.severityThreshold),
    earlyClaims: [
      ...withUnmaskedLines(secrets, raw),
      ...(settings.breaksConfig ? [brokenConfig(settings.breaksConfig)] : []),
    ],
    tooLarge: raw.tooLarge,
    foreignReports: hasForeignReports(session),
    problems: new Set(),
    concerns: new Set(),
    notes: new Set([...settings.notes, ...plan.notes]),
    prose: { files: [], strengths: [] },
    tampered: false,
  };
}
