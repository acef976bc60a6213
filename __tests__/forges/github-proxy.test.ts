import { expect, test } from '@jest/globals';
import { FakeGitHub } from '../fakes/github/fake-github.js';
import { TestRepository } from '../support/repository.js';
import { accessTo } from './contract.js';

test('a server that is exempt from the proxy is reached directly', async () => {
  const repository = TestRepository.create();
  const fake = await FakeGitHub.start({ repoDir: repository.dir, layout: 'enterprise' });
  try {
    // The fake refuses to be a tunnel. Octokit reads these variables as it loads.
    Object.assign(process.env, { HTTPS_PROXY: fake.address.serverUrl, NO_PROXY: '127.0.0.1' });
    const { openGitHub } = await import('../../src/forges/github/github.js');
    const signal = AbortSignal.timeout(30_000);
    expect(await openGitHub(accessTo(fake, { signal })).head()).toBe(fake.pullRequest.head);
  } finally {
    await fake.close();
    repository.remove();
  }
});
