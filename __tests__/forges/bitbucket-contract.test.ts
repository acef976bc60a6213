import { openBitbucket } from '../../src/forges/bitbucket/bitbucket.js';
import { startFakeBitbucket } from '../fakes/bitbucket/fake-bitbucket.js';
import { describeForgeContract } from './contract.js';

for (const tokenKind of ['access', 'api'] as const) {
  describeForgeContract(`Bitbucket with an ${tokenKind} token`, {
    start: (options) => startFakeBitbucket({ ...options, tokenKind }),
    open: openBitbucket,
  });
}
