// Runs the README's first workflow under `act`, with the committed bundle, against the fake GitHub and model.
import assert from 'node:assert/strict';
import { networkInterfaces } from 'node:os';
import { FakeGitHub } from '../../__tests__/fakes/github/fake-github.js';
import { FakeModel } from '../../__tests__/fakes/model/fake-model.js';
import { TestRepository } from '../../__tests__/support/repository.js';
import { fault, scriptedReviewer } from '../../__tests__/support/scripted-reviewer.js';
import { runWorkflow } from './act.js';
import { firstWorkflow } from './documents.js';
import { copyProject } from './project-copy.js';

assert.match(process.version, /^v24\./, 'The Action runs on Node 24.');
assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'Only loopback may be in reach. See .ci/run.');

const project = copyProject();
const repository = TestRepository.create({ 'cart.ts': 'open();\nclose();\n' });
repository.branch('feature');
const github = await FakeGitHub.start({ repoDir: repository.dir });
const model = await FakeModel.start({ respond: scriptedReviewer });

/** Opens a fresh pull request that adds `line` as line 2, and returns what came of it. */
async function reviewLine(line: string): Promise<object> {
  github.reset({ head: repository.commit({ 'cart.ts': `open();\n${line}\nclose();\n` }) });
  github.settings.classicChecks = ['ai-review'];
  const { status, stdout, stderr } = await runWorkflow({
    workflow: firstWorkflow(),
    action: project.dir,
    github,
    model,
  });
  console.log(stdout, stderr);
  assert.deepEqual([...github.violations, ...model.violations], []);
  const comments = github.threads().map((thread) => `${thread.path}:${thread.line}`);
  const statuses = github.checks.statuses.map(({ context, state }) => `${context} ${state}`);
  const gate = { statuses: [...new Set(statuses)], mayMerge: github.mayMerge() };
  return { status, reviews: github.ourReviews().length, stance: github.stance(), comments, ...gate };
}

try {
  assert.deepEqual(await reviewLine(fault('high', 'total')), {
    ...{ status: 1, reviews: 1, stance: 'REQUEST_CHANGES', comments: ['cart.ts:2'] },
    ...{ statuses: ['ai-review pending', 'ai-review failure'], mayMerge: false },
  });
  assert.deepEqual(await reviewLine('total();'), {
    ...{ status: 0, reviews: 1, stance: 'APPROVE', comments: [] },
    ...{ statuses: ['ai-review pending', 'ai-review success'], mayMerge: true },
  });
  console.log('ok: the blocker turned the status red, and the clean change turned it green');
} finally {
  await Promise.all([github.close(), model.close()]);
  repository.remove();
  project.remove();
}
