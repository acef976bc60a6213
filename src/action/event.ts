import { z } from 'zod';
import { ReviewError } from '../errors.js';
import { parseCommands } from '../state/commands.js';
import type { Environment } from '../options/table.js';
import type { Trigger } from '../run/request.js';
import { readTextFile } from '../text/decode.js';

/** What a workflow event asks of us. */
export type Occasion = { number: number; trigger: Trigger } | { pass: string; queuedCommit?: string; baseRef?: string };

const payloadShape = z.object({
  pull_request: z
    .object({
      number: z.int(),
      head: z.object({ sha: z.string() }).optional(),
      base: z.object({ ref: z.string().optional() }).optional(),
    })
    .optional(),
  issue: z.object({ number: z.int(), pull_request: z.unknown().optional() }).optional(),
  comment: z
    .object({
      body: z.string().nullish(),
      user: z.object({ login: z.string(), type: z.string().optional() }).nullish(),
    })
    .optional(),
  merge_group: z.object({ head_sha: z.string().optional(), base_ref: z.string().optional() }).optional(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
  inputs: z.record(z.string(), z.unknown()).nullish(),
});
type Payload = z.infer<typeof payloadShape>;

async function readPayload(path: string | undefined): Promise<Payload> {
  const text = path ? await readTextFile(path, 'GITHUB_EVENT_PATH') : '{}';
  try {
    return payloadShape.parse(JSON.parse(text));
  } catch (cause) {
    throw new ReviewError('input', 'GITHUB_EVENT_PATH does not hold a GitHub event. Run this as a workflow step.', {
      cause,
    });
  }
}

function dispatchedNumber({ inputs }: Payload): number {
  const [, typed] =
    Object.entries(inputs ?? {}).find(([name]) => /^(pr|pull[-_]request)?[-_]?(number)?$/i.test(name)) ?? [];
  const number = Number(/^#?(\d{1,10})$/.exec(String(typed).trim())?.[1]);
  if (number > 0) return number;
  throw new ReviewError(
    'options',
    "workflow_dispatch needs the pull request's number, in a workflow input named pr-number.",
  );
}

/** A run on another branch is that branch's check, so it must not pass on the strength of some other pull request. */
function dispatchedHead({ repository }: Payload, { GITHUB_REF, GITHUB_SHA }: Environment): string | undefined {
  const main = repository?.default_branch;
  return main === undefined || GITHUB_REF === `refs/heads/${main}` ? undefined : GITHUB_SHA;
}

export async function readOccasion(env: Environment): Promise<Occasion> {
  const event = env.GITHUB_EVENT_NAME ?? '';
  const payload = await readPayload(env.GITHUB_EVENT_PATH);
  if (event === 'merge_group') {
    const queuedCommit = payload.merge_group?.head_sha;
    const baseRef = payload.merge_group?.base_ref?.replace(/^refs\/heads\//, '');
    return { pass: 'Each pull request in the merge queue has passed its own review.', queuedCommit, baseRef };
  }
  const { pull_request: pull, issue } = payload;
  const actor = env.GITHUB_TRIGGERING_ACTOR ?? env.GITHUB_ACTOR;
  // Where neither the event nor the forge names a base, the config of the job's own branch decides its exit status.
  const baseRef = payload.repository?.default_branch;
  if (event === 'workflow_dispatch') {
    const head = dispatchedHead(payload, env);
    return { number: dispatchedNumber(payload), trigger: { actor, ...(head ? { head } : { baseRef }), manual: true } };
  }

  const comment = payload.comment && {
    body: payload.comment.body ?? '',
    authorId: payload.comment.user?.login ?? '',
    bot: payload.comment.user?.type === 'Bot',
  };
  const commands = comment !== undefined && !comment.bot && parseCommands(comment.body).length > 0;
  const trigger = { actor, comment };
  if (pull) return { number: pull.number, trigger: { ...trigger, head: pull.head?.sha, baseRef: pull.base?.ref } };
  if (event === 'issue_comment' && issue) {
    // The job's own check lands on the default branch, and no status is set, so this turns no pull request green.
    return commands && issue.pull_request
      ? { number: issue.number, trigger: { ...trigger, baseRef } }
      : { pass: 'The comment holds no command.' };
  }
  throw new ReviewError(
    'options',
    `The ${event || 'current'} event has no pull request. Trigger the workflow on pull_request.`,
  );
}
