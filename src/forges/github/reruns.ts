import { posix } from 'node:path';
import { z } from 'zod';
import type { GitHubClient } from './client.js';
import { asRefusal, GitHubFailure } from './failure.js';

/** The events whose runs put their check on the pull request's head. */
const EVENTS = ['pull_request', 'pull_request_target', 'pull_request_review_comment'];

/** The conclusions that satisfy a required check. */
const GREEN = ['success', 'neutral', 'skipped'];

const PURPOSE = { action: "re-run the pull request's check", permission: 'actions: write' };

const Run = z.object({
  id: z.number(),
  event: z.string(),
  status: z.string().nullable(),
  conclusion: z.string().nullable(),
});
type Run = z.infer<typeof Run>;
const Runs = z.object({ workflow_runs: z.array(Run) }).transform((page) => page.workflow_runs);

export async function rerunCheck(
  client: GitHubClient,
  commit: string,
  passed: boolean,
  workflow: { file: string; runId: number },
): Promise<number> {
  try {
    const runs = (await finishedRuns(client, commit, workflow.file)).filter(({ id }) => id !== workflow.runId);
    let restarted = 0;
    for (const event of EVENTS) {
      const latest = runs.find((run) => run.event === event);
      if (!latest || GREEN.includes(latest.conclusion ?? '') === passed) continue;
      await restart(client, latest);
      restarted++;
    }
    return restarted;
  } catch (error) {
    throw asRefusal(error);
  }
}

/** Newest first. */
async function finishedRuns(client: GitHubClient, commit: string, file: string): Promise<Run[]> {
  const runs: Run[] = [];
  const filter = { file: posix.basename(file), head_sha: commit, exclude_pull_requests: true };
  for await (const page of client.pages('actions/workflows/{file}/runs', filter, { ...PURPOSE, answer: Runs })) {
    // A run that awaits a maintainer's approval is listed as completed, though it never began.
    runs.push(...page.filter((run) => run.status === 'completed' && run.conclusion !== 'action_required'));
  }
  return runs.sort((a, b) => b.id - a.id);
}

async function restart(client: GitHubClient, { id }: Run): Promise<void> {
  try {
    await client.rest('POST', 'actions/runs/{id}/rerun', { id }, { ...PURPOSE, answer: z.unknown() });
  } catch (error) {
    // Someone else got there first. GitHub says so with the status of a missing permission.
    if (!(error instanceof GitHubFailure && /already running/i.test(error.detail))) throw error;
  }
}
