import type { Change } from '../../change/change.js';
import { ReviewError } from '../../errors.js';
import type { Agent } from '../../governance/agent.js';
import { optionName, type Options } from '../../options/table.js';
import type { CheckClaim } from '../../findings/finding.js';
import { ChangedCode } from './changed-code.js';
import { describeCoverage, parseCoverage, type CoverageReport } from './coverage.js';
import { describeTests, parseJunit } from './junit.js';
import { readReport } from './report-file.js';
import { readSarif } from './sarif-input.js';
import type { TestRunner } from './test-runner.js';

export interface ToolResults {
  claims: CheckClaim[];
  notes: string[];
}

type ReportOption = 'sarifInput' | 'testReport' | 'coverageReport' | 'baseCoverageReport';

export interface EvidenceRequest {
  change: Change;
  options: Pick<Options, ReportOption>;
  /** The checkout, which the reports' paths are relative to. */
  root: string;
  /** The run's root agent. */
  agent: Agent;
  runTests?: TestRunner | undefined;
}

/** What other tools say about the change. Reports come first, so that a bad one fails before the tests run. */
export async function gatherEvidence(request: EvidenceRequest): Promise<ToolResults> {
  const parts = await readReports(request);
  if (request.runTests) parts.push(await runTestCommand(request.agent, request.runTests));
  return { claims: parts.flatMap((part) => part.claims), notes: parts.flatMap((part) => part.notes) };
}

async function readReports({ change, options, root, agent }: EvidenceRequest): Promise<ToolResults[]> {
  if (options.baseCoverageReport.length > 0 && options.coverageReport.length === 0) {
    throw new ReviewError('options', 'base-coverage-report has nothing to be compared with. Set coverage-report too.');
  }
  const parts: ToolResults[] = [];
  let scanner: Agent | undefined;
  let code: ChangedCode | undefined;

  async function readAll<T>(key: ReportOption, parse: (text: string, path: string) => T | Promise<T>): Promise<T[]> {
    const option = optionName(key);
    const results: T[] = [];
    for (const path of new Set(options[key])) {
      scanner ??= agent.delegate('scanner');
      const read = (): Promise<T> => readReport(root, path, option, (text) => parse(text, path));
      results.push(await scanner.call('read_evidence', { option, path }, read));
    }
    return results;
  }

  if (options.sarifInput.length > 0) {
    const changed = (code = await ChangedCode.of(change, root));
    parts.push(...(await readAll('sarifInput', (text) => readSarif(text, changed))));
  }
  if (options.testReport.length > 0) {
    parts.push(describeTests(await readAll('testReport', parseJunit)));
  }
  if (options.coverageReport.length > 0) {
    const parse = (text: string, path: string): CoverageReport => ({ path, files: parseCoverage(text) });
    const reports = { head: await readAll('coverageReport', parse), base: await readAll('baseCoverageReport', parse) };
    code ??= await ChangedCode.of(change, root);
    parts.push({ claims: [], notes: await describeCoverage(reports, code, root) });
  }
  return parts;
}

async function runTestCommand(agent: Agent, runTests: TestRunner): Promise<ToolResults> {
  const { passed, output } = await agent.delegate('test-runner').call('run_tests', {}, runTests);
  if (passed) return { claims: [], notes: ['The test command passed.'] };
  const claim: CheckClaim = {
    check: 'test-command',
    file: '',
    quote: 'test-command',
    severity: 'high',
    category: 'testing',
    title: 'The test command failed',
    detail: `Its output ends:\n\n${output
      .slice(-2000)
      .replace(/^\p{Surrogate}/u, '')
      .replace(/^/gm, '    ')}`,
  };
  return { claims: [claim], notes: [] };
}
