import { join } from 'node:path';
import type { FakeGitHub } from '../../__tests__/fakes/github/fake-github.js';
import type { FakeModel } from '../../__tests__/fakes/model/fake-model.js';
import { TestRepository } from '../../__tests__/support/repository.js';
import { type Finished, runProgram } from './programs.js';

export interface Job {
  workflow: string;
  /** The folder that stands for org/ai-review-action@v1. */
  action: string;
  github: FakeGitHub;
  model: FakeModel;
}

/** Runs a workflow under `act`, without Docker, for a push to the fake's pull request. */
export async function runWorkflow({ workflow, action, github, model }: Job): Promise<Finished> {
  const {
    GITHUB_EVENT_PATH = '',
    GITHUB_REPOSITORY,
    GITHUB_SERVER_URL,
    GITHUB_API_URL,
    GITHUB_GRAPHQL_URL,
  } = github.env;
  const variables = { GITHUB_REPOSITORY, GITHUB_SERVER_URL, GITHUB_API_URL, GITHUB_GRAPHQL_URL };
  const folder = TestRepository.create({ '.github/workflows/ai-review.yml': workflow });
  const args = [
    ['pull_request', '--eventpath', GITHUB_EVENT_PATH],
    ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--no-cache-server'],
    ['--artifact-server-addr', '127.0.0.1', '--cache-server-addr', '127.0.0.1'],
    ['--local-repository', `org/ai-review-action@v1=${action}`],
    ['--secret', `GITHUB_TOKEN=${github.token}`, '--secret', `ANTHROPIC_API_KEY=${model.key}`],
    ...Object.entries({ ...variables, ANTHROPIC_BASE_URL: model.url }).map((pair) => ['--env', pair.join('=')]),
  ].flat();
  try {
    const env = { PATH: process.env.PATH, HOME: join(folder.dir, '.git', 'home'), ACT_DISABLE_VERSION_CHECK: '1' };
    return await runProgram('act', args, { cwd: folder.dir, env });
  } finally {
    folder.remove();
  }
}
