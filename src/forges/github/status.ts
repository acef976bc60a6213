import { z } from 'zod';
import { clip } from '../../text/phrases.js';
import { oneLine } from '../../text/printable.js';
import { type StatusState, statusName } from '../forge.js';
import type { GitHubClient } from './client.js';
import { asRefusal, GitHubFailure } from './failure.js';

const STATES = { pending: 'pending', passed: 'success', failed: 'failure' } as const;
const LONGEST_DESCRIPTION = 140;
const PURPOSE = { action: 'set the commit status', permission: 'statuses: write' };

const Status = z.object({
  context: z.string(),
  state: z.string(),
  description: z.string().nullable(),
  target_url: z.string().nullable(),
});
type Status = z.infer<typeof Status>;
const Statuses = z.object({ statuses: z.array(Status) }).transform(({ statuses }) => statuses);

export async function readStatus(client: GitHubClient, commit: string): Promise<StatusState | undefined> {
  try {
    const state = (await latestStatus(client, commit))?.state;
    return state === undefined || state === 'pending' ? state : state === 'success' ? 'passed' : 'failed';
  } catch (error) {
    if (error instanceof GitHubFailure && error.denied) return undefined;
    throw error;
  }
}

export async function setStatus(
  client: GitHubClient,
  commit: string,
  state: StatusState,
  description: string,
  url?: string,
): Promise<boolean> {
  const wanted: Status = {
    context: statusName(client.access.name),
    state: STATES[state],
    // GitHub refuses a character that takes four bytes.
    description: clip(oneLine(description.replace(/[^\0-\uFFFF]/gu, '\uFFFD')), LONGEST_DESCRIPTION),
    target_url: url ?? null,
  };
  try {
    const current = await latestStatus(client, commit);
    if ((['state', 'description', 'target_url'] as const).every((field) => current?.[field] === wanted[field])) {
      return false;
    }
    await client.rest('POST', 'statuses/{commit}', { commit, ...wanted }, { ...PURPOSE, answer: z.unknown() });
    return true;
  } catch (error) {
    throw asRefusal(error);
  }
}

async function latestStatus(client: GitHubClient, commit: string): Promise<Status | undefined> {
  const name = statusName(client.access.name).toLowerCase();
  for await (const page of client.pages('commits/{commit}/status', { commit }, { ...PURPOSE, answer: Statuses })) {
    const ours = page.find(({ context }) => context.toLowerCase() === name);
    if (ours) return ours;
  }
  return undefined;
}
