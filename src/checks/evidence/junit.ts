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
  failures: { name: string; message: string }[];
}

const SUITES = ['testsuites', 'testsuite'];
const MOST_CLAIMS = 20;

export function parseJunit(xml: string): TestResults {
  const failures: TestResults['failures'] = [];
  const skipped = new Set<XmlElement>();
  const explained = new Set<XmlElement>();
  let cases = 0;

  function fail(test: XmlElement, message: string): void {
    failures.push({ name: nameOf(test), message });
    for (let each: XmlElement | undefined = test; each && !explained.has(each); each = each.parent) explained.add(each);
  }

  walkXml(xml, SUITES, (element) => {
    const { name, attributes, parent } = element;
    if (name === 'testcase') cases++;
    if (name === 'skipped' && parent?.name === 'testcase') skipped.add(parent);
    if ((name === 'failure' || name === 'error') && parent) fail(parent, messageIn(element));
    const counted = Number(attributes.failures) > 0 || Number(attributes.errors) > 0;
    if (SUITES.includes(name) && counted && !explained.has(element)) {
      fail(element, 'The report counts a failure in this suite without naming a test.');
    }
  });
  if (cases === 0 && failures.length === 0) throw new Error('it holds no tests');
  return { ran: cases - skipped.size, skipped: skipped.size, failures };
}

function nameOf({ attributes }: XmlElement): string {
  const name = oneLine(attributes.name ?? '') || 'unnamed';
  const group = oneLine(attributes.classname ?? '');
  return group === '' || name.startsWith(group) ? name : `${group} › ${name}`;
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
  const ran = results.reduce((sum, each) => sum + each.ran, 0);
  const skipped = results.reduce((sum, each) => sum + each.skipped, 0);
  return { claims, notes: [`Tests: ${ran} ran, ${failures.length} failed, ${skipped} skipped.`] };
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
