import { shortId } from '../../text/digest.js';
import { clip } from '../../text/phrases.js';
import { oneLine } from '../../text/printable.js';
import type { Forge, ForgeAccess } from '../forge.js';
import { readAnchors } from './anchors.js';
import { Client } from './client.js';
import { Commits } from './commits.js';
import { Identity } from './identity.js';
import { observe } from './observation.js';
import { mayWrite } from './permissions.js';
import { refusable, tolerating } from './refusals.js';
import * as shapes from './shapes.js';
import { Writer } from './writer.js';

const BUILD_STATES = { pending: 'INPROGRESS', passed: 'SUCCESSFUL', failed: 'FAILED' };
const LONGEST_DESCRIPTION = 255;

/** One pull request on Bitbucket Cloud. */
export function openBitbucket(access: ForgeAccess): Forge {
  const { address, name } = access;
  const client = new Client(access);
  const commits = new Commits(client);
  const identity = new Identity(client);
  const writer = new Writer(client, commits, identity);

  async function setStatus(commit: string, state: keyof typeof BUILD_STATES, description: string): Promise<void> {
    // A key has at most 40 characters, as many as a name alone may have.
    const key = `ai-review-${shortId(name)}`;
    const path = `${client.repository}/commit/${commit}/statuses/build`;
    const current = await tolerating([404], client.get(`${path}/${key}`, shapes.buildStatus));
    const wanted = {
      state: BUILD_STATES[state],
      description: clip(oneLine(description), LONGEST_DESCRIPTION),
      refname: await commits.sourceBranch(),
      url: identity.statusLink(current?.url),
    };
    const fields = Object.keys(wanted) as (keyof typeof wanted)[];
    if (current && fields.every((field) => (current[field] ?? '') === wanted[field])) return;
    const label = name === 'default' ? 'AI review' : `AI review (${name})`;
    await refusable(client.write('POST', path, shapes.ignored, { key, name: label, ...wanted }));
  }

  return {
    remote: { url: `${address.serverUrl}/${address.owner}/${address.repo}.git`, authorization: client.credentials.git },
    observe: () => observe(client, commits, identity),
    head: () => commits.head(),
    compare: (baseRef, head) => commits.compare(baseRef, head),
    anchors: (paths) => readAnchors(client, paths),
    mayWrite: (authorId) => mayWrite(client, authorId),
    write: (write) => writer.write(write),
    setStatus,
  };
}
