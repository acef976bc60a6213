import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { platformNamed } from '../../src/forges/registry.js';
import { renderComment, renderClosedComment } from '../../src/report/markdown/comment.js';
import { renderReview, renderSummary } from '../../src/report/markdown/review.js';
import { sanitize } from '../../src/report/markdown/sanitize.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { reveal } from '../../src/text/printable.js';
import { REPOSITORY_URL, sampleIssue, sampleReport, sampleTarget } from '../support/sample-report.js';

// prettier-ignore
const FRAGMENTS = [
  '\n', '\n', '\n\n', '\r', '\r\n', ' ', '    ', '\t', 'a', 'é', '1', '1. ', '- ', '> ', '# ', '===', '---', ':-:', '|',
  '`', '``', '```', '~~~', '`'.repeat(90), '```suggestion\n', '```mermaid\n', '*', '**', '_', '__', '~~', '\\', '$', '$$',
  '[', ']', '(', ')', '](', ']: ', '!', '[^1]', '[!NOTE]', '- [x] ', '<', '>', '<b>', '</details>', '<img src=x>', '-->',
  '<!-- ai-review', '[ai-review-', '@', '@team', '#', '#12', 'GH-', '&', '&#64;', '&#35;', '&#10;', '&#47;', '&#x202E;',
  'www', '.', 'https://', 'other.example', 'https://other.example/x', '<https://other.example>', 'a@other.example',
  REPOSITORY_URL, `${REPOSITORY_URL}/`, `](${REPOSITORY_URL}/x)`, '../', '&amp;period;', '](https://other.example)',
  '/', '/ai-review waive', '/approve ', '\u202E', '\u200B', '\u{E0041}', '\u001B[2J', '\0', ':', '::error::', '##', '##[error]',
];
const hostile = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 24, size: 'max' }).map((parts) => parts.join(''));

const hostileReport = fc.array(hostile, { minLength: 20, maxLength: 20 }).map((texts) => {
  const next = () => texts.pop()!;
  const [path, reason] = [next(), next()];
  const issue = sampleIssue({
    title: next(),
    message: next(),
    fix: next(),
    file: next(),
    code: next(),
    suggestion: next(),
    rule: next(),
    check: next(),
    waiver: { by: next(), reason: next() },
  });
  return sampleReport({
    headline: next(),
    recommendation: next(),
    summary: next(),
    issues: [issue],
    files: (['not-reviewed', 'skipped'] as const).map((state) => ({ path, state, reason, summary: `${reason}.` })),
    problems: [next()],
    concerns: [next()],
    notes: [next()],
    strengths: [next()],
    model: next(),
    agents: [{ name: path, runs: 1, calls: 1, cost: 0, children: [] }],
  });
});

const HARMLESS = ['root', 'paragraph', 'text', 'inlineCode', 'code', 'strong', 'emphasis', 'list', 'listItem', 'link'];
const STRUCTURE = ['html', 'heading', 'blockquote'];

function nodesOf(markdown: string): Nodes[] {
  const walk = (node: Nodes): Nodes[] => [node, ...('children' in node ? node.children.flatMap(walk) : [])];
  return walk(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }));
}

function expectInert(markdown: string, allowed: string[], suggests = false) {
  expect(markdown).toBe(reveal(markdown));
  expect(markdown).not.toMatch(/<!-- ai-review|\[ai-review-|`{18}|^\s*\/[a-z][\w-]*(\s|$)/im);
  const nodes = nodesOf(markdown);
  expect(nodes.map((node) => node.type).filter((type) => !allowed.includes(type))).toEqual([]);
  for (const node of nodes) {
    if (node.type === 'text') expect(node.value).not.toMatch(/@|#\d|\bGH-\d|:\/\/|www\.|\[!|\$(?!\d)/);
    if (node.type === 'link') expect(`${new URL(node.url).href}/`.startsWith(`${REPOSITORY_URL}/`)).toBe(true);
    if (node.type === 'listItem') expect(node.checked).toBeNull();
    if (node.type === 'code' && !suggests) expect(node.lang ?? '').not.toMatch(/suggestion|mermaid/);
  }
  return nodes;
}

function structureOf(nodes: Nodes[]) {
  return nodes.flatMap((node) => {
    if (node.type === 'html') return node.value;
    return node.type === 'heading' ? node.type : [];
  });
}

test('any model text comes out as harmless Markdown that leaves no block open', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const nodes = expectInert(`${sanitize(text, 4000, REPOSITORY_URL)}\n\nEND`, HARMLESS);
      expect(nodes.at(-1)).toMatchObject({ type: 'text', value: 'END' });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(['github', 'bitbucket'] as const)('no text changes the structure of a page on %s', (platform) => {
  const target = sampleTarget({ dialect: platformNamed(platform).dialect });
  const allowed = [...HARMLESS, ...STRUCTURE, 'break'].filter((type) => platform === 'github' || type !== 'html');
  const pagesOf = (report) => [
    renderReview(report, target, { inline: new Set(), limit: 30_000 }),
    renderSummary(report, target),
    renderClosedComment(report.issues[0], target, 'waived'),
    renderComment(report.issues[0], target, { suggest: true }),
  ];
  const [model] = fc.sample(hostileReport, { seed: 1, numRuns: 1 });
  const plain = JSON.parse(JSON.stringify(model), (key, value) =>
    typeof value === 'string' && !['verdict', 'severity', 'status', 'state', 'side'].includes(key) ? 'a' : value,
  );
  const expected = pagesOf(plain).map((page) => structureOf(nodesOf(page)));
  fc.assert(
    fc.property(hostileReport, (report) => {
      const pages = pagesOf(report).map((page, index) =>
        expectInert(page, allowed, index === 3 && platform === 'github'),
      );
      expect(pages.map(structureOf)).toEqual(expected);
    }),
    { seed: 2, numRuns: 40 },
  );
});

test('no escape sequence or workflow command reaches a terminal, at any width', () => {
  fc.assert(
    fc.property(hostileReport, fc.integer({ min: 0, max: 60 }), fc.boolean(), (report, width, colour) => {
      const output = renderTerminal(report, { colour, width });
      // eslint-disable-next-line no-control-regex
      const text = colour ? output.replace(/\u001B\[\d+m/g, '') : output;
      expect(text).toBe(reveal(text));
      expect(output).not.toMatch(/^\s*::|##\[/m);
    }),
    { seed: 3, numRuns: 100 },
  );
});
