import { stripVTControlCharacters } from 'node:util';
import { digest } from '../../text/digest.js';
import { listSome, plural } from '../../text/phrases.js';
import { oneLine } from '../../text/printable.js';
import type { CheckClaim } from '../../findings/finding.js';
import { excerpt } from './report-file.js';
import { walkXml, type XmlElement } from './xml.js';

export interface TestResults {
  ran: number;
  skipped: number;
  /** Those that failed, and then passed when the runner tried them again. */
  flaky: number;
  failures: { name: string; message: string }[];
}

const SUITES = ['testsuites', 'testsuite'];
const FAILURES = ['failure', 'error'];
/** As Surefire, Gradle and nextest write the failed tries of a test that passed in the end. */
const FLAKY_FAILURES = ['flakyFailure', 'flakyError'];
const MOST_CLAIMS = 20;
const UNNAMED = 'The report counts a failure in this suite without naming a test.';

export function parseJunit(xml: string): TestResults {
  const results: TestResults = { ran: 0, skipped: 0, flaky: 0, failures: [] };
  /** For each suite, how many of the failures that it counts are accounted for. */
  const explained = new Map<XmlElement, number>();
  let parts: XmlElement[] = [];

  function explain(element: XmlElement, count: number): void {
    for (let each: XmlElement | undefined = element; each; each = each.parent) {
      if (each.name !== 'testcase') explained.set(each, (explained.get(each) ?? 0) + count);
    }
  }

  function fail(element: XmlElement, message: string): void {
    results.failures.push({ name: nameOf(element), message });
    // Runners count in too many ways to tell whether one named failure is all that a total means.
    explain(element, Infinity);
  }

  function failIfUnexplained(suite: XmlElement, counted: number): void {
    if (counted > (explained.get(suite) ?? 0)) fail(suite, UNNAMED);
  }

  walkXml(xml, SUITES, (element) => {
    const { name, attributes, parent, text } = element;
    if (parent?.name === 'testcase') {
      parts.push(element);
    } else if (name === 'testcase') {
      const failure = failureOf(element, parts);
      if (failure !== undefined) fail(element, failure);
      else explain(element, named(parts, ...FAILURES, ...FLAKY_FAILURES).length);
      results[failure === undefined && isSkipped(element, parts) ? 'skipped' : 'ran']++;
      if (failure === undefined && named(parts, ...FLAKY_FAILURES).length > 0) results.flaky++;
      parts = [];
    } else if (SUITES.includes(name)) {
      failIfUnexplained(element, (Number(attributes.failures) || 0) + (Number(attributes.errors) || 0));
    } else if (parent && FAILURES.includes(name)) {
      fail(parent, messageIn(element));
    } else if (parent && name === '#comment' && /^ (fail|cancelled) [1-9]\d* $/.test(text)) {
      // When a test fails after its subtests passed, these totals are the only trace that Node leaves.
      if (results.failures.length === 0) fail(parent, UNNAMED);
    }
  });
  if (results.ran + results.skipped + results.failures.length === 0) throw new Error('it holds no tests');
  return results;
}

function named(parts: readonly XmlElement[], ...names: string[]): XmlElement[] {
  return parts.filter(({ name }) => names.includes(name));
}

function isSkipped({ attributes }: XmlElement, parts: readonly XmlElement[]): boolean {
  return named(parts, 'skipped').length > 0 || /^(disabled|notrun|skipped)$/.test(attributes.status ?? '');
}

/** The message of a test that made its runner fail. */
function failureOf({ attributes }: XmlElement, parts: readonly XmlElement[]): string | undefined {
  const [skipped] = named(parts, 'skipped');
  // Node runs a `todo` test, and ignores its failure.
  if (skipped?.attributes.type === 'todo') return undefined;
  // PHPUnit 9 writes a test with no assertion as an error, and passes.
  const failures = named(parts, ...FAILURES).filter((each) => !each.attributes.type?.endsWith('\\RiskyTestError'));
  // CTest writes a test that it could not start as skipped, and fails.
  const fromCtest = attributes.status === 'notrun' && attributes.name === attributes.classname;
  if (skipped && fromCtest && !/^(SKIP_|$)/.test(skipped.attributes.message ?? '')) failures.push(skipped);
  if (failures.length === 0 && !/^(fail(ed)?|error)$/i.test(attributes.status ?? '')) return undefined;
  const joined = (elements: XmlElement[]): string => elements.map(messageIn).join('\n\n').trim();
  return joined(failures) || joined(named(parts, 'system-out', 'system-err'));
}

function nameOf({ attributes, parent }: XmlElement): string {
  const name = oneLine(stripVTControlCharacters(attributes.name ?? '')) || 'unnamed';
  // Node calls every class "test", so only the suites tell two tests of one name apart.
  const group = attributes.classname === 'test' ? suitesOf(parent).join(' › ') : oneLine(attributes.classname ?? '');
  const repeatsGroup = name.startsWith(group) && !/\w/.test(name.charAt(group.length));
  return group === '' || repeatsGroup ? name : `${group} › ${name}`;
}

function suitesOf(element: XmlElement | undefined): string[] {
  return element?.name === 'testsuite' ? [...suitesOf(element.parent), oneLine(element.attributes.name ?? '')] : [];
}

function messageIn({ attributes, text }: XmlElement): string {
  const headline = attributes.message?.trim() ?? '';
  const whole = text.trim().startsWith(headline) ? text : `${headline}\n\n${text.trim()}`;
  const ownFrames = whole.split('\n').filter((line) => !/^\s+at /.test(line) || !/node_modules|node:/.test(line));
  return stripVTControlCharacters(ownFrames.join('\n')).trim();
}

export function describeTests(results: readonly TestResults[]): { claims: CheckClaim[]; notes: string[] } {
  const failures = results.flatMap((each) => each.failures);
  const messages = new Map(failures.map(({ name, message }) => [name, message]));
  // Sorted, so that the order in which tests ran does not decide which are listed.
  const names = [...messages.keys()].sort();
  const claims = names
    .slice(0, MOST_CLAIMS)
    .map((name) => failedTest(name, `Test failed: ${name}`, messages.get(name) || 'The report gives no message.'));
  const rest = names.slice(MOST_CLAIMS);
  if (rest.length > 0) {
    // The digest keeps a waiver of these from covering tests that fail later.
    const title = `${plural(rest.length, 'more test')} failed`;
    claims.push(failedTest(`${title} (${digest(rest.join('\n'))})`, title, listSome(rest, 10)));
  }
  const total = (key: 'ran' | 'skipped' | 'flaky'): number => results.reduce((sum, each) => sum + each[key], 0);
  const flaky = total('flaky') > 0 ? `, ${total('flaky')} passed only on a retry` : '';
  const note = `Tests: ${total('ran')} ran, ${failures.length} failed, ${total('skipped')} skipped${flaky}.`;
  return { claims, notes: [note] };
}

function failedTest(quote: string, title: string, detail: string): CheckClaim {
  return {
    check: 'test-report',
    file: '',
    quote,
    severity: 'high',
    category: 'testing',
    title: excerpt(title, 160),
    detail: excerpt(detail, 1500),
  };
}
