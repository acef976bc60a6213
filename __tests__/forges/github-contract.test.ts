import { openGitHub } from '../../src/forges/github/github.js';
import { FakeGitHub } from '../fakes/github/fake-github.js';
import { describeForgeContract } from './contract.js';

for (const layout of ['github.com', 'enterprise'] as const) {
  describeForgeContract(layout, { start: (options) => FakeGitHub.start({ ...options, layout }), open: openGitHub });
}
