import { describe, expect, test } from '@jest/globals';
import { markdownTarget } from '../../src/publish/markdown-target.js';
import { renderSummary } from '../../src/report/markdown/review.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { fault } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';

const world = useWorld();
const CLEAN = { 'src/cart.ts': source({ 12: '  total(order);' }) };

function renderingsOf(report) {
  const summary = renderSummary(report, markdownTarget(world.github.address, report.commit));
  const terminal = renderTerminal(report, { colour: false, width: 120 });
  return [summary, terminal, ...(report.readOnly ? [] : [world.reviewText()])];
}

describe('the heading', () => {
  test('is "Approved" for an approval', async () => {
    world.push(CLEAN);
    for (const text of renderingsOf(await world.review())) expect(text).toContain('Approved');
  });

  test.each([
    ['the forge refuses approvals', { approvalsRefused: true }, {}],
    ["it is the token owner's pull request", { account: 'alice' }, {}],
    ['the token cannot write', { readOnly: true }, {}],
    ['post-review is off', {}, { postReview: false }],
  ])('claims no approval where %s, nor on a re-run or after a push', async (_case, forge, options) => {
    Object.assign(world.github, forge);
    for (const files of [CLEAN, undefined, { 'a.ts': 'run();\n' }]) {
      if (files) world.push(files);
      const report = await world.review(options);
      expect(report).toMatchObject({ verdict: 'approve', approve: true, exitCode: 0 });
      for (const text of renderingsOf(report)) {
        expect(text).toContain('Passed, without an approval');
        expect(text).not.toContain('Approved');
      }
    }
  });

  test('asks for a person while another instance blocks', async () => {
    world.push({ 'src/cart.ts': source({ 12: fault('high', 'total') }), 'README.md': '# Store\n' });
    await world.review({ name: 'code' });
    const report = await world.review({ name: 'docs', include: '*.md' });
    const concerns = [expect.stringContaining('Another instance')];
    expect(report).toMatchObject({ verdict: 'comment', approve: false, exitCode: 0, concerns });
    for (const text of renderingsOf(report)) expect(text).toContain('a person should look');
  });
});

describe('the score', () => {
  const lines = (count: number) => source({}, count);

  test.each([
    [1, 99, 9],
    [50, 50, 5],
    [80, 20, 2],
  ])('with %i lines unread and %i read is %i, and is not shown', async (unread, read, score) => {
    world.push({ 'a.ts': lines(read), 'b.min.js': lines(unread) });
    const report = await world.review();
    expect(report).toMatchObject({ score, whole: false });
    for (const text of renderingsOf(report)) expect(text).not.toContain('score');
  });

  test.each([
    ['there is no key', CLEAN, { env: { ANTHROPIC_API_KEY: undefined } }],
    ['there is no model', CLEAN, { provider: 'none' }],
    ['the review is skipped', CLEAN, { skipDrafts: true }],
    ['the change is only a binary', { 'tool.bin': Buffer.alloc(64) }, {}],
  ])('is 1 where %s', async (_case, files, options) => {
    world.github.setPullRequest({ draft: true });
    world.push(files);
    expect(await world.review(options)).toMatchObject({ score: 1, whole: false });
  });

  test('counts a hunk whose finding is unverified as unread', async () => {
    world.push({ 'a.ts': lines(10), 'b.ts': source({ 5: fault('high', 'total') }, 10) });
    world.answer('verifier', () => ({ fault: 'refusal' }));
    expect(await world.review()).toMatchObject({ score: 5, whole: false });
  });

  test('is not lowered by what the team leaves out', async () => {
    world.push({ ...CLEAN, 'b.min.js': lines(50), 'yarn.lock': '# yarn lockfile v1\n' });
    expect(await world.review({ exclude: '*.min.js' })).toMatchObject({ score: 10, whole: true });
    expect(world.reviewText()).toContain('score 10/10');
  });
});
