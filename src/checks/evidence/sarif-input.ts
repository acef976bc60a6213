import type { Severity } from '../../options/table.js';
import { listSome, plural } from '../../text/phrases.js';
import { oneLine } from '../../text/printable.js';
import { atLeast, type CheckClaim } from '../../findings/finding.js';
import { Dependencies, packageOf } from './advisories.js';
import type { ChangedCode, Place } from './changed-code.js';
import { excerpt } from './report-file.js';
import { errorsOf, parseSarif, type SarifResult, type SarifRule, type SarifRun } from './sarif-log.js';
import { ResultPlacer } from './sarif-places.js';

const BY_LEVEL = { error: 'high', warning: 'medium', note: 'low', none: 'info' } as const;
/** Semgrep passes on whatever a rule's author wrote as its `security-severity`. */
const SCORE_OF_WORD = new Map(Object.entries({ critical: 9, high: 7, medium: 4, moderate: 4, low: 1 }));
const NOT_PROBLEMS = ['pass', 'notApplicable', 'informational'];
const ADVISORY_ID = /\b(CVE|GHSA|PYSEC|RUSTSEC|GO|MAL|OSV|SNYK)-\w+-?\w/;

export async function readSarif(text: string, code: ChangedCode): Promise<{ claims: CheckClaim[]; notes: string[] }> {
  const dependencies = new Dependencies(code);
  const parts = [];
  for (const run of parseSarif(text)) parts.push(await readRun(run, new ResultPlacer(run, code, dependencies)));
  return { claims: parts.flatMap((part) => part.claims), notes: parts.flatMap((part) => part.notes) };
}

async function readRun(run: SarifRun, placer: ResultPlacer): Promise<{ claims: CheckClaim[]; notes: string[] }> {
  const tool = run.tool.driver.name;
  const components = [run.tool.driver, ...(run.tool.extensions ?? [])];
  const rules = new Map(components.flatMap((each) => each.rules ?? []).map((rule) => [rule.id, rule]));
  const open = (run.results ?? []).filter(isOpen);
  const claims: CheckClaim[] = [];
  const indirect = new Map<Place, string[]>();
  let unplaced = 0;
  for (const result of open) {
    const rule = ruleOf(result, run, rules);
    const ruleId = result.ruleId ?? result.rule?.id ?? rule?.id ?? 'result';
    const claim = describe(result, rule, ruleId, run);
    const place = await placer.place({ result, rule, ruleId, security: claim.category === 'security' });
    if (place === 'unknown') unplaced++;
    if (typeof place === 'string') continue;
    if ('file' in place) {
      claims.push({ ...place, ...claim });
    } else if (atLeast(claim.severity, 'medium')) {
      const listed = indirect.get(place.perhapsFrom) ?? [];
      listed.push(`${ruleId} in ${packageOf(result, ruleId)?.name ?? ''} (${claim.severity})`);
      indirect.set(place.perhapsFrom, listed);
    }
  }
  const outside = unplaced > 0 ? `, ${unplaced} in no file of the repository` : '';
  const notes = [`${tool}: ${plural(open.length, 'result')}, ${claims.length} on changed lines${outside}.`];
  const errors = errorsOf(run);
  if (errors[0]) {
    notes.push(`${tool} reported ${plural(errors.length, 'error')} of its own: ${excerpt(oneLine(errors[0]), 200)}`);
  }
  for (const [place, advisories] of indirect) claims.push({ ...place, ...describeIndirect(advisories, tool) });
  return { claims, notes };
}

function isOpen({ kind, baselineState, suppressions }: SarifResult): boolean {
  const suppressed = suppressions?.length && suppressions.every(({ status }) => (status ?? 'accepted') === 'accepted');
  return !suppressed && baselineState !== 'absent' && !NOT_PROBLEMS.includes(kind ?? 'fail');
}

function ruleOf(result: SarifResult, { tool }: SarifRun, byId: Map<string, SarifRule>): SarifRule | undefined {
  const component = tool.extensions?.[result.rule?.toolComponent?.index ?? -1] ?? tool.driver;
  const indexed = component.rules?.[result.rule?.index ?? result.ruleIndex ?? -1];
  return byId.get(result.ruleId ?? result.rule?.id ?? '') ?? indexed;
}

function checkOf(tool: string, ruleId: string): string {
  return `${tool.toLowerCase().replace(/\s+/g, '-')}/${ruleId}`;
}

type Description = Omit<CheckClaim, keyof Place>;

function describe(result: SarifResult, rule: SarifRule | undefined, ruleId: string, run: SarifRun): Description {
  const tool = run.tool.driver.name;
  const message = messageOf(result, rule, run) || ruleId;
  const stated = result.properties?.['security-severity'] ?? rule?.properties?.['security-severity'];
  const score = (typeof stated === 'string' ? SCORE_OF_WORD.get(stated.toLowerCase()) : undefined) ?? Number(stated);
  const tags = [rule?.properties?.tags, result.properties?.tags].flat();
  // Any other kind of result is one that the tool could not decide, so its rule's weight does not apply.
  const failed = (result.kind ?? 'fail') === 'fail';
  const level = result.level ?? (failed ? levelOf(rule, run) : 'none');
  return {
    check: checkOf(tool, ruleId),
    severity: failed && score > 0 ? severityOfScore(score) : BY_LEVEL[level],
    category: score > 0 || tags.includes('security') || ADVISORY_ID.test(`${ruleId} ${message}`) ? 'security' : 'bug',
    title: excerpt(oneLine(message), 120),
    detail: `${excerpt(message, 1500)}\n\nReported by ${tool} (${ruleId}).`,
  };
}

/** They are shown, and do not block, since the report does not say whether they were there before. */
function describeIndirect(advisories: string[], tool: string): Description {
  return {
    check: checkOf(tool, 'indirect'),
    severity: 'medium',
    category: 'security',
    title: 'Indirect dependencies have advisories',
    detail: `${tool} reports ${listSome(advisories, 20)}. This file does not name those packages, so they may be older than this change.`,
    fix: 'Check whether the changed dependencies bring them in.',
  };
}

function messageOf({ message }: SarifResult, rule: SarifRule | undefined, { tool }: SarifRun): string {
  const id = message.id ?? '';
  const template =
    message.text ?? message.markdown ?? (rule?.messageStrings?.[id] ?? tool.driver.globalMessageStrings?.[id])?.text;
  return (
    (template ?? '')
      .replace(/\{(\d+)\}/g, (placeholder, index: string) => message.arguments?.[Number(index)] ?? placeholder)
      // A link to one of the result's related locations, of which we keep none.
      .replace(/\[([^[\]]*)\]\(\d+\)/g, '$1')
      .trim()
  );
}

/** The level that the rule had in this run. */
function levelOf(rule: SarifRule | undefined, { invocations, tool }: SarifRun): keyof typeof BY_LEVEL {
  const override = invocations?.[0]?.ruleConfigurationOverrides?.find(
    ({ descriptor }) => rule && (descriptor.id ?? tool.driver.rules?.[descriptor.index ?? -1]?.id) === rule.id,
  );
  return override?.configuration.level ?? rule?.defaultConfiguration?.level ?? 'warning';
}

/** The CVSS bands. */
function severityOfScore(score: number): Severity {
  return score >= 9 ? 'critical' : score >= 7 ? 'high' : score >= 4 ? 'medium' : 'low';
}
