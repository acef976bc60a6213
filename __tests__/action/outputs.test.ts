import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { OUTPUTS } from '../../src/action/outputs.js';
import { githubToken } from '../checks/scanner/samples.js';
import { fault } from '../support/scripted-reviewer.js';
import { source, useWorld } from '../support/world.js';
import { runStep } from './runner.js';

const world = useWorld();
const BLOCKED = { 'src/cart.ts': source({ 12: fault('high', 'total'), 30: fault('low', 'tidy') }) };
const CLEAN = { 'src/cart.ts': source({ 12: '  total(order);' }) };
const step = (inputs = {}, env = {}) => runStep({ ...world.github.env, ...world.model.env(), ...env }, inputs);

test('a blocked change gives every output, a job summary and one error', async () => {
  world.push(BLOCKED);
  const { status, outputs, summary, commands, report, stderr } = await step();
  expect([status, stderr, commands]).toEqual([1, '', [expect.stringMatching(/^::error::1 finding blocks the merge/)]]);
  expect(Object.keys(outputs)).toEqual(Object.keys(OUTPUTS));
  expect(outputs).toMatchObject({
    approved: 'false',
    verdict: 'request-changes',
    summary: report.summary,
    'issues-count': '2',
    'blocking-count': '1',
    score: '8',
    'review-url': world.github.state.reviews[0].url,
  });
  expect(Number(outputs.cost)).toBeGreaterThan(0);
  expect(summary).toMatch(/The total call[^]*The tidy call[^]*### Agents[^]*verifier/);
});

test('a clean change is approved, with the key and token as inputs and the others blank', async () => {
  world.push(CLEAN);
  const inputs = { 'api-key': `${world.model.key}\n`, 'github-token': world.github.token, mode: '', exclude: '' };
  const result = await step(inputs, { ANTHROPIC_API_KEY: undefined, GITHUB_TOKEN: undefined });
  expect(result).toMatchObject({ status: 0, commands: [], outputs: { approved: 'true', verdict: 'approve' } });
});

test('no key fails with the cause and the remedy', async () => {
  world.push(CLEAN);
  const result = await step({}, { ANTHROPIC_API_KEY: undefined });
  const commands = [expect.stringMatching(/^::error::.*api-key/)];
  expect(result).toMatchObject({ status: 2, commands, stderr: '', outputs: { verdict: 'incomplete' } });
});

test('with a read-only token, annotations stand in for comments and leave room for the verdict', async () => {
  world.github.readOnly = true;
  world.push({ ...BLOCKED, 'z.ts': [...'abcdefghijkl'].map((name) => `${fault('high', name)}\n`).join('') });
  const { status, commands, summary } = await step();
  expect(status).toBe(1);
  expect(commands[0]).toMatch(/^::error title=The total call.*,file=src\/cart.ts,line=12,endLine=12::Calling total/);
  expect(commands).toContainEqual(expect.stringMatching(/^::warning .*line=30/));
  expect(commands.filter((line) => line.startsWith('::error'))).toHaveLength(10);
  expect(summary).toContain('The l call');
});

test('enforce: false exits 0 with warnings only, when blocked and when the forge fails', async () => {
  world.push(BLOCKED);
  const warning = expect.stringMatching(/^::warning/);
  const blocked = await step({ enforce: 'False', 'dry-run': 'true' });
  expect(blocked).toMatchObject({ status: 0, commands: [warning, warning], outputs: { verdict: 'request-changes' } });
  world.github.inject({ status: 401, times: 9 });
  expect(await step({ enforce: 'false' })).toMatchObject({ status: 0, commands: [warning] });
});

test('text from the change or the model gives the runner no command, output or secret', async () => {
  const secrets = [world.model.key, world.github.token, githubToken()];
  const wrapped = Array.from({ length: 60 }, () => '::notice::x').join(' ');
  const text = `a\n::notice::b\r::notice::c\n  ::notice::d ##[notice]e \u001B[2J\napproved=true\n${wrapped} ${secrets}`;
  const file = '::notice::f\n::notice::g.ts';
  world.github.setPullRequest({ title: text });
  world.push({ [file]: `::notice::h\nuse('${githubToken()}');\n` });
  world.claim({ file, quote: '::notice::h', title: text, detail: text, fix: text, severity: 'medium' });
  const evidence = [{ file, quote: '::notice::h' }];
  world.answer('verifier', () => ({ json: { verdict: 'confirmed', severity: 'medium', evidence, detail: text } }));
  world.answer('synthesis', () => ({ json: { summary: `::notice::i ${text}` } }));
  const result = await step({ mode: 'agentic', 'dry-run': 'true' });

  expect(result.report.issues).toHaveLength(2);
  expect(result.commands.map((line) => /^::(\w+)/.exec(line)?.[1])).toEqual(['error', 'warning', 'error']);
  expect(result.log + result.outputs.summary).not.toContain('##[');
  expect(result.log).not.toContain('\u001B');
  expect(result.outputs).toMatchObject({ approved: 'false', summary: expect.not.stringMatching(/^::|\n/) });
  for (const secret of secrets) expect(JSON.stringify(result)).not.toContain(secret);
});

describe('bad input is one line with no stack, and exit 2', () => {
  const inRepository = (path: string) => join(world.repository.dir, path);

  test.each([
    ['a misspelt input', { 'severity-treshold': 'low' }, () => ({}), /Did you mean "severity-threshold"/],
    ['a bad value', { mode: 'fast\n::notice::a', enforce: 'false' }, () => ({}), /one of quick, agentic/],
    ['a push event', {}, () => world.github.envFor('push', {}), /push event has no pull request/],
    ['no number', {}, () => world.github.envFor('workflow_dispatch', { inputs: { pr: '0x7' } }), /pr-number/],
    ['a missing event file', {}, () => ({ GITHUB_EVENT_PATH: inRepository('none.json') }), /GITHUB_EVENT_PATH/],
    ['a broken event file', {}, () => ({ GITHUB_EVENT_PATH: inRepository('README.md') }), /GITHUB_EVENT_PATH/],
    ['no token', {}, () => ({ GITHUB_TOKEN: undefined }), /no token/],
    ['no git', {}, () => ({ PATH: inRepository('src') }), /Install git/i],
  ])('for %s', async (_case, inputs, env, message) => {
    const { status, log, stderr, outputs } = await step(inputs, env());
    expect([status, stderr]).toEqual([2, '']);
    expect(log).toMatch(/^::error::.*\n$/);
    expect(log).toMatch(message);
    expect(outputs).toEqual({ approved: 'false', verdict: 'incomplete', summary: expect.stringMatching(message) });
  });
});
