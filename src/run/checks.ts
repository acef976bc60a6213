import { gatherEvidence } from '../checks/evidence/evidence.js';
import type { TestRunner } from '../checks/evidence/test-runner.js';
import { maskText } from '../checks/scanner/masking.js';
import { scanFiles } from '../checks/scanner/scan.js';
import { withDefaults } from '../options/parse.js';
import { fileInScope } from '../plan/plan.js';
import { isOutOfScope } from '../plan/selection.js';
import { digest, shortId } from '../text/digest.js';
import type { Redactor } from '../text/redactor.js';
import type { CheckClaim, Finding, Standing } from '../findings/finding.js';
import { placeCheck } from '../findings/locate.js';
import type { Dossier } from './prepare.js';
import type { Session } from './session.js';

/** Test output may print any secret, so it is masked like the change itself. */
export function maskingOutput(runTests: TestRunner, redactor: Redactor): TestRunner {
  return async () => {
    const { passed, output } = await runTests();
    return { passed, output: await maskText(output, redactor) };
  };
}

export async function openTestRunner(
  session: Session,
  { plan }: Dossier,
  untrusted: boolean,
): Promise<TestRunner | undefined> {
  const { options, root, env, context, redactor } = session;
  if (options.testCommand === undefined) return undefined;
  const { createTestRunner } = await import('../checks/evidence/test-runner.js');
  // Tests that outlast `timeout` fail. Ending the run instead would lose what the models found.
  const limits = { timeLimitMs: Math.max(1_000, session.expiresAt - Date.now()), signal: context.signal };
  const settings = { command: options.testCommand, change: plan.change, root, untrusted, env, redactor };
  return maskingOutput(createTestRunner({ ...settings, ...limits }), redactor);
}

function record({ plan, book, skipped }: Dossier, claims: Dossier['earlyClaims'], standing: Standing): void {
  const raisedBefore = new Set(book.all().map(({ check }) => check));
  const copies = new Map<string, Finding[]>();
  for (const claim of claims) {
    if (plan.files.has(claim.file) && !fileInScope(plan, claim.file) && claim.check !== 'config') continue;
    // A skip raises nothing new. But editing or moving what a check found must not lift its block.
    if (skipped && !raisedBefore.has(claim.check)) continue;
    const finding = placeCheck(plan, claim, standing, claim.unmasked);
    const alike = copies.get(finding.id) ?? [];
    alike.push(finding);
    copies.set(finding.id, alike);
  }
  for (const alike of copies.values()) {
    for (const [index, finding] of alike.entries()) {
      const id = index === 0 ? finding.id : shortId(finding.id, index);
      // Nothing tells copies of a line apart, so their waivers lapse when their number changes.
      const code = alike.length === 1 ? finding.code : digest(finding.code, alike.length);
      const { waiver, commented } = book.get(id) ?? {};
      book.put({ ...finding, id, code, waiver, commented });
    }
  }
}

/** Runs the built-in scanner, and returns its leads for the verifier. */
export async function runScanner(session: Session, dossier: Dossier): Promise<CheckClaim[]> {
  const { plan } = dossier;
  const files = [...plan.files.values()].filter((each) => !isOutOfScope(each)).map(({ file }) => file);
  const { claims, leads, concerns } = await session.run.root
    .delegate('scanner')
    .call('scan', { for: 'patterns', files: files.length }, () => scanFiles(files, plan.change.base));
  record(dossier, [...dossier.earlyClaims, ...claims], 'confirmed');
  if (plan.options.provider === 'none') record(dossier, leads, 'uncertain');
  for (const concern of concerns) dossier.concerns.add(concern);
  return leads;
}

/** Takes in the reports of other tools, and the result of `test-command`. */
export async function runEvidence(session: Session, dossier: Dossier, runTests: TestRunner | undefined): Promise<void> {
  const { root, run, redactor } = session;
  const options = dossier.foreignReports ? withDefaults() : session.options;
  const { claims, notes } = await gatherEvidence({
    change: dossier.plan.change,
    options,
    root,
    agent: run.root,
    runTests,
  });
  const masked = claims.map(async (claim) => ({
    ...claim,
    title: await maskText(claim.title, redactor),
    detail: await maskText(claim.detail, redactor),
  }));
  record(dossier, await Promise.all(masked), 'confirmed');
  for (const note of notes) dossier.notes.add(note);
}
