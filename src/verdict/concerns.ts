import type { PullRequest } from '../forges/forge.js';
import type { FileReport, Issue } from '../report/report.js';
import { listSome, plural } from '../text/phrases.js';
import { atLeast } from '../findings/finding.js';
import type { Dossier } from '../run/prepare.js';

function named(paths: readonly string[]): string {
  return listSome(paths.map((path) => `\`${path}\``));
}

/** Every reason why a change with no blocker should still not be approved by a machine alone. */
export function concernsOf(
  dossier: Dossier,
  { issues, files, gaps, pull }: { issues: Issue[]; files: FileReport[]; gaps: number; pull: PullRequest | undefined },
): string[] {
  const { plan, ledger, skipped, acceptance, tampered } = dossier;
  if (skipped) return [`The review was skipped: ${skipped}.`];
  const { provider, severityThreshold } = plan.options;
  const nothingRead = provider === 'none' || (gaps === 0 && !plan.pieces.some((piece) => ledger.isRead(piece)));
  const unsettled = issues.filter(
    ({ status, severity }) => (status === 'uncertain' || status === 'unplaced') && atLeast(severity, severityThreshold),
  );
  const unseen = [...plan.files.values()].filter(({ omission }) => omission?.effect === 'concern');
  const clipped = [...plan.files].flatMap(([path, file]) => (file.clipped ? path : []));
  const selfWaived = issues.some(({ waiver }) => waiver !== null && waiver.by === pull?.author);

  return [
    nothingRead && (files.length === 0 ? 'The change is empty.' : 'No model read any of the change.'),
    unsettled.length > 0 &&
      `${plural(unsettled.length, 'finding')} that would block could not be confirmed or ruled out.`,
    pull?.fork && 'The change comes from a fork.',
    plan.steering.length > 0 && `The change edits what steers this review or CI: ${named(plan.steering)}.`,
    unseen.length > 0 && `The change holds files that no model reads: ${named(unseen.map(({ file }) => file.path))}.`,
    clipped.length > 0 && `The change alters lines that are too long to read in full: ${named(clipped)}.`,
    plan.rules.unchecked.length > 0 && `These rules were too long to apply: ${named(plan.rules.unchecked)}.`,
    ...dossier.concerns,
    acceptance && gaps > 0 && `${acceptance.by} accepted what is unread at this commit: ${acceptance.reason}`,
    selfWaived && 'The author waived a finding on their own pull request.',
    tampered && "Someone edited this review's stored state, so the change was read afresh.",
  ].filter((concern) => typeof concern === 'string');
}
