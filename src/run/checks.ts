import { gatherEvidence } from '../checks/evidence/evidence.js';
import { createTestRunner, type TestRunner } from '../checks/evidence/test-runner.js';
import { maskText } from '../checks/scanner/masking.js';
import { scanFiles } from '../checks/scanner/scan.js';
import { withDefaults } from '../options/parse.js';
import { fileInScope } from '../plan/plan.js';
import { isOutOfScope } from '../plan/selection.js';
import { digest, shortId } from '../text/digest.js';
import type { Redactor } from '../text/redactor.js';
import type { CheckClaim, Finding, Status } from '../findings/finding.js';
import { placeCheck } from '../findings/locate.js';
import { advance } from '../findings/lifecycle.js';
import { staysOpenAfterRemoval } from '../findings/pushed-secrets.js';
import type { ReviewState, StageResult } from '../verdict/review-state.js';
import { type EarlyClaim, keyDigestsOf } from './secret-claims.js';
import type { Session } from './session.js';

/** Test output may print any secret, so it is masked like the change itself. */
export function maskingOutput(runTests: TestRunner, redactor: Redactor): TestRunner {
  return async () => {
    const { passed, output } = await runTests();
    return { passed, output: await maskText(output, redactor) };
  };
}

export function openTestRunner(session: Session, { plan }: ReviewState, untrusted: boolean): TestRunner | undefined {
  const { options, root, env, context, redactor } = session;
  if (options.testCommand === undefined) return undefined;
  // Tests that outlast `timeout` fail. Ending the run instead would lose what the models found.
  const limits = { timeLimitMs: Math.max(1_000, session.expiresAt - Date.now()), signal: context.signal };
  const settings = { command: options.testCommand, change: plan.change, root, untrusted, env, redactor };
  return maskingOutput(createTestRunner({ ...settings, ...limits }), redactor);
}

function hasReports({ options }: Session): boolean {
  return [options.sarifInput, options.testReport, options.coverageReport].flat().length > 0;
}

/** Whether a command started this run, and it has no report files of the change. What those showed then stands. */
export function lacksReports(session: Session): boolean {
  const { comment, manual, head } = session.request.trigger ?? {};
  return (comment !== undefined || manual === true) && (head === undefined || !hasReports(session));
}

/** Report files are set, but this run's workspace is another branch's, so they say nothing of the change. */
export function hasForeignReports(session: Session): boolean {
  return hasReports(session) && lacksReports(session);
}

function record({ plan, findings }: ReviewState, claims: EarlyClaim[], status: Status): void {
  const { commit } = plan.change;
  const copies = new Map<string, Finding[]>();
  for (const claim of claims) {
    if (plan.files.has(claim.file) && !fileInScope(plan, claim.file) && claim.check !== 'config') continue;
    const pushed = commit && staysOpenAfterRemoval(claim, plan) ? { commit, keys: keyDigestsOf(claim) } : undefined;
    const finding = { ...placeCheck(plan, claim, status, claim.unmasked), pushed };
    const alike = copies.get(finding.id) ?? [];
    alike.push(finding);
    copies.set(finding.id, alike);
  }
  for (const alike of copies.values()) {
    for (const [index, finding] of alike.entries()) {
      const id = index === 0 ? finding.id : shortId(finding.id, index);
      // Nothing tells copies of a line apart, so their waivers lapse when their number changes.
      const codeDigest = alike.length === 1 ? finding.codeDigest : digest(finding.codeDigest, alike.length);
      const raised = { ...finding, id, codeDigest };
      findings.put(advance(findings.get(id) ?? raised, { kind: 'check-raised', raised }, plan));
    }
  }
}

/** Runs the built-in scanner, which no skip leaves out. Its leads are for the verifier. */
export async function runScanner(
  session: Session,
  state: ReviewState,
  early: EarlyClaim[],
): Promise<StageResult & { leads: CheckClaim[] }> {
  const { plan } = state;
  const files = [...plan.files.values()].filter((each) => !isOutOfScope(each)).map(({ file }) => file);
  const { claims, leads, concerns } = await session.run.root
    .delegate('scanner')
    .call('scan', { for: 'patterns', files: files.length }, () => scanFiles(files, plan.change.base));
  record(state, [...early, ...claims], 'confirmed');
  if (plan.options.provider === 'none') record(state, leads, 'uncertain');
  return { leads, concerns };
}

/** Takes in the reports of other tools, and the result of `test-command`. */
export async function runEvidence(
  session: Session,
  state: ReviewState,
  { runTests, skipped }: { runTests: TestRunner | undefined; skipped: boolean },
): Promise<StageResult> {
  const { root, run, redactor } = session;
  const options = hasForeignReports(session) ? withDefaults() : session.options;
  const { claims, notes } = await gatherEvidence({
    change: state.plan.change,
    options,
    root,
    agent: run.root,
    runTests,
  });
  // A skip raises nothing new. But editing or moving what a check found must not lift its block.
  const raisedBefore = new Set(state.findings.all().map(({ check }) => check));
  const raised = claims.filter(({ check }) => !skipped || raisedBefore.has(check));
  const masked = raised.map(async (claim) => ({
    ...claim,
    title: await maskText(claim.title, redactor),
    detail: await maskText(claim.detail, redactor),
  }));
  record(state, await Promise.all(masked), 'confirmed');
  return { notes };
}
