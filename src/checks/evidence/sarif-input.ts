import { unescape } from 'node:querystring';
import type { Severity } from '../../options/table.js';
import { plural } from '../../text/phrases.js';
import { oneLine } from '../../text/printable.js';
import type { CheckClaim } from '../../findings/finding.js';
import type { ChangedCode } from './changed-code.js';
import { excerpt } from './report-file.js';
import { errorsOf, parseSarif } from './sarif-log.js';
import type { ArtifactLocation, SarifResult, SarifRule, SarifRun } from './sarif-log.js';

type Place = Pick<CheckClaim, 'file' | 'quote' | 'line'>;

const BY_LEVEL = { error: 'high', warning: 'medium', note: 'low', none: 'info' } as const;
const NOT_PROBLEMS = ['pass', 'notApplicable', 'informational'];

export async function readSarif(text: string, code: ChangedCode): Promise<{ claims: CheckClaim[]; notes: string[] }> {
  const claims: CheckClaim[] = [];
  const notes: string[] = [];
  for (const run of parseSarif(text)) {
    const tool = run.tool.driver.name;
    const components = [run.tool.driver, ...(run.tool.extensions ?? [])];
    const rules = new Map(components.flatMap((each) => each.rules ?? []).map((rule) => [rule.id, rule]));
    const open = (run.results ?? []).filter(isOpen);
    const before = claims.length;
    let unplaced = 0;
    for (const result of open) {
      const place = await placeOf(result, run, code);
      if (place === 'unknown') unplaced++;
      else if (place !== 'unchanged') claims.push({ ...place, ...describe(result, ruleOf(result, run, rules), run) });
    }
    const outside = unplaced > 0 ? `, ${unplaced} in no file of the repository` : '';
    notes.push(`${tool}: ${plural(open.length, 'result')}, ${claims.length - before} on changed lines${outside}.`);
    const errors = errorsOf(run);
    if (errors[0]) {
      notes.push(`${tool} reported ${plural(errors.length, 'error')} of its own: ${excerpt(oneLine(errors[0]), 200)}`);
    }
  }
  return { claims, notes };
}

function isOpen({ kind, baselineState, suppressions }: SarifResult): boolean {
  const suppressed = suppressions?.length && suppressions.every(({ status }) => (status ?? 'accepted') === 'accepted');
  return !suppressed && baselineState !== 'absent' && !NOT_PROBLEMS.includes(kind ?? 'fail');
}

/** The first changed line that the result covers. A result about a whole file counts when that file changed. */
async function placeOf(
  result: SarifResult,
  run: SarifRun,
  code: ChangedCode,
): Promise<Place | 'unchanged' | 'unknown'> {
  let known = false;
  for (const { physicalLocation } of result.locations ?? []) {
    const files = filesOf(physicalLocation?.artifactLocation ?? {}, run, code);
    known ||= files.length > 0;
    const file = files.find((each) => code.has(each));
    if (file === undefined) continue;
    if (files.length > 1) {
      throw new Error(
        `a path in it fits ${files.slice(0, 2).join(' and ')}, so run the tool from the repository's root`,
      );
    }
    const { startLine, endLine } = physicalLocation?.region ?? {};
    if (!startLine) return { file, quote: '' };
    const lines = await code.addedLines(file);
    const spans = endLine && endLine > startLine;
    const first = spans ? [...lines.keys()].find((line) => line >= startLine && line <= endLine) : startLine;
    const added = lines.get(first ?? 0);
    if (added) return { file, quote: added.text, line: added.line };
  }
  return known ? 'unchanged' : 'unknown';
}

function filesOf(given: ArtifactLocation, run: SarifRun, code: ChangedCode): string[] {
  const { uri, uriBaseId } = (given.uri ? given : run.artifacts?.[given.index ?? -1]?.location) ?? {};
  if (!uri) return [];
  let base = '';
  const seen = new Set<string>();
  for (let id = uriBaseId; id && !seen.has(id); id = run.originalUriBaseIds?.[id]?.uriBaseId) {
    seen.add(id);
    const folder = run.originalUriBaseIds?.[id]?.uri;
    if (folder) base = `${pathOf(folder)}/${base}`;
  }
  const files = code.locate(pathOf(uri), base ? [base] : []);
  // Some tools write a plain path, in which a percent sign is only itself.
  return files.length > 0 || !uri.includes('%') ? files : code.locate(uri);
}

function pathOf(uri: string): string {
  return unescape(uri.replace(/^file:(\/\/(localhost)?)?/i, '')).replace(/^\/(?=[a-z]:)/i, '');
}

function ruleOf(result: SarifResult, { tool }: SarifRun, byId: Map<string, SarifRule>): SarifRule | undefined {
  const component = tool.extensions?.[result.rule?.toolComponent?.index ?? -1] ?? tool.driver;
  const indexed = component.rules?.[result.rule?.index ?? result.ruleIndex ?? -1];
  return byId.get(result.ruleId ?? result.rule?.id ?? '') ?? indexed;
}

function describe(result: SarifResult, rule: SarifRule | undefined, run: SarifRun): Omit<CheckClaim, keyof Place> {
  const { name: tool, globalMessageStrings } = run.tool.driver;
  const ruleId = result.ruleId ?? result.rule?.id ?? rule?.id ?? 'result';
  const { text, markdown, id, arguments: values } = result.message;
  const template = text ?? markdown ?? (rule?.messageStrings?.[id ?? ''] ?? globalMessageStrings?.[id ?? ''])?.text;
  const message = (template?.trim() || ruleId).replace(
    /\{(\d+)\}/g,
    (placeholder, index: string) => values?.[Number(index)] ?? placeholder,
  );
  const score = Number(result.properties?.['security-severity'] ?? rule?.properties?.['security-severity']);
  const tags = [rule?.properties?.tags, result.properties?.tags].flat();
  const level = result.level ?? ((result.kind ?? 'fail') === 'fail' ? rule?.defaultConfiguration?.level : 'none');
  return {
    check: `${tool.toLowerCase().replace(/\s+/g, '-')}/${ruleId}`,
    severity: score > 0 ? severityOfScore(score) : BY_LEVEL[level ?? 'warning'],
    category: score > 0 || tags.includes('security') ? 'security' : 'bug',
    title: excerpt(oneLine(message), 120),
    detail: `${excerpt(message, 1500)}\n\nReported by ${tool} (${ruleId}).`,
  };
}

/** The CVSS bands. */
function severityOfScore(score: number): Severity {
  return score >= 9 ? 'critical' : score >= 7 ? 'high' : score >= 4 ? 'medium' : 'low';
}
