import { z } from 'zod';
import type { ForgeAccess } from '../forge.js';
import { GitHubClient } from './client.js';
import { GitHubFailure, type Purpose } from './failure.js';

/** A setting that GitHub would not show. */
export class Hidden {
  constructor(readonly why: string) {}
}

/** What a rule asks of a pull request's reviews. */
export interface ApprovalRule {
  count: number;
  /** Whether it asks for a code owner or a named team, which no app can stand in for. */
  namesPeople: boolean;
}

export interface BranchRules {
  approvals: ApprovalRule[];
  requiredChecks: string[];
  /** Paths of this repository's workflows that must pass. */
  requiredWorkflows: string[];
  mergeQueue: boolean;
}

/** What a repository's settings say of a review in its workflows. */
export interface RepositorySettings {
  branch: string;
  /** How many policies of Actions are in force. Absent unless the repository is public. */
  publicPolicies?: number | Hidden;
  actions: { mayApprove: boolean; writesByDefault: boolean } | Hidden;
  /** The names of its own secrets, and of those that its organisation shares with it. */
  secrets: (string[] | Hidden)[];
  rulesets: BranchRules | Hidden;
  /** REST does not say whether classic protection has a merge queue. */
  classic: { requiredChecks: string[]; isProtected: boolean } | Hidden;
  classicApprovals: ApprovalRule[] | Hidden;
}

const Repository = z.object({
  id: z.number(),
  private: z.boolean(),
  default_branch: z.string(),
  owner: z.object({ type: z.string() }),
});
const Actions = z.object({ default_workflow_permissions: z.string(), can_approve_pull_request_reviews: z.boolean() });
const Secrets = z.object({ secrets: z.array(z.object({ name: z.string() })) });
const Policies = z.object({ policies: z.array(z.object({ enforcement: z.string() })) });
const ClassicReviews = z.object({
  required_approving_review_count: z.int().default(0),
  require_code_owner_reviews: z.boolean(),
});
const Rule = z.object({
  type: z.string(),
  parameters: z
    .object({
      required_status_checks: z.array(z.object({ context: z.string() })).optional(),
      required_approving_review_count: z.int().optional(),
      require_code_owner_review: z.boolean().optional(),
      required_reviewers: z.array(z.unknown()).optional(),
      workflows: z.array(z.object({ path: z.string(), repository_id: z.number() })).optional(),
    })
    .optional(),
});
const Branch = z.object({
  protected: z.boolean(),
  protection: z.object({
    enabled: z.boolean().optional(),
    required_status_checks: z
      .object({ enforcement_level: z.string().optional(), contexts: z.array(z.string()) })
      .optional(),
  }),
});

async function orHidden<T>(
  what: string,
  permission: string,
  read: (purpose: Purpose) => Promise<T>,
): Promise<T | Hidden> {
  try {
    return await read({ action: `read ${what}`, permission });
  } catch (error) {
    if (!(error instanceof GitHubFailure)) throw error;
    const need = error.denied ? ` That takes a token with "${permission}".` : '';
    return new Hidden(`GitHub did not show ${what} (${error.detail}).${need}`);
  }
}

/** Only reads. Throws a GitHubFailure where the repository itself cannot be seen. */
export async function readRepositorySettings(access: ForgeAccess, baseBranch?: string): Promise<RepositorySettings> {
  const client = new GitHubClient(access);
  const call = { action: 'read the repository', permission: 'metadata: read', answer: Repository };
  const repository = await client.rest('GET', '', {}, call);
  const branch = baseBranch ?? repository.default_branch;
  const lists = repository.owner.type === 'Organization' ? ['secrets', 'organization-secrets'] : ['secrets'];
  const [actions, secrets, rulesets, classic, publicPolicies] = await Promise.all([
    readActions(client),
    Promise.all(lists.map((list) => readSecrets(client, list))),
    readRulesets(client, branch, repository.id),
    readClassic(client, branch),
    repository.private ? undefined : readPolicies(client),
  ]);
  const isUnprotected = !(classic instanceof Hidden) && !classic.isProtected;
  const classicApprovals = isUnprotected ? [] : await readClassicApprovals(client, branch);
  return { branch, publicPolicies, actions, secrets, rulesets, classic, classicApprovals };
}

function readActions(client: GitHubClient): Promise<RepositorySettings['actions']> {
  return orHidden('the settings of Actions', 'administration: read', async (purpose) => {
    const settings = await client.rest('GET', 'actions/permissions/workflow', {}, { ...purpose, answer: Actions });
    return {
      mayApprove: settings.can_approve_pull_request_reviews,
      writesByDefault: settings.default_workflow_permissions === 'write',
    };
  });
}

function readPolicies(client: GitHubClient): Promise<number | Hidden> {
  return orHidden('the policies of Actions', 'administration: read', async (purpose) => {
    const answer = Policies.transform(({ policies }) => policies);
    let active = 0;
    for await (const page of client.pages('actions/policies', {}, { ...purpose, answer })) {
      active += page.filter(({ enforcement }) => enforcement === 'active').length;
    }
    return active;
  });
}

function readSecrets(client: GitHubClient, list: string): Promise<string[] | Hidden> {
  return orHidden('the names of the secrets', 'secrets: read', async (purpose) => {
    const answer = Secrets.transform(({ secrets }) => secrets.map(({ name }) => name));
    const names: string[] = [];
    for await (const page of client.pages(`actions/${list}`, {}, { ...purpose, answer })) names.push(...page);
    return names;
  });
}

function readRulesets(client: GitHubClient, branch: string, id: number): Promise<BranchRules | Hidden> {
  return orHidden(`the rulesets for ${branch}`, 'metadata: read', async (purpose) => {
    const rules: z.infer<typeof Rule>[] = [];
    const call = { ...purpose, answer: z.array(Rule) };
    for await (const page of client.pages('rules/branches/{branch}', { branch }, call)) rules.push(...page);
    const workflows = rules.flatMap(({ parameters }) => parameters?.workflows ?? []);
    return {
      approvals: rules.map(({ parameters = {} }) => ({
        count: parameters.required_approving_review_count ?? 0,
        namesPeople: parameters.require_code_owner_review === true || Boolean(parameters.required_reviewers?.length),
      })),
      requiredChecks: rules
        .flatMap(({ parameters }) => parameters?.required_status_checks ?? [])
        .map(({ context }) => context),
      requiredWorkflows: workflows.filter((workflow) => workflow.repository_id === id).map(({ path }) => path),
      mergeQueue: rules.some(({ type }) => type === 'merge_queue'),
    };
  });
}

/** From the branch itself, since the endpoints under `protection` answer only administrators. */
async function readClassic(client: GitHubClient, branch: string): Promise<RepositorySettings['classic']> {
  const seen = await orHidden(`the branch ${branch}`, 'contents: read', (purpose) =>
    client.rest('GET', 'branches/{branch}', { branch }, { ...purpose, answer: Branch }),
  );
  if (seen instanceof Hidden) return seen;
  const { enabled = seen.protected, required_status_checks: checks } = seen.protection;
  if (enabled && !checks) return new Hidden(`GitHub did not show which checks the protection of ${branch} requires.`);
  return { isProtected: enabled, requiredChecks: checks && checks.enforcement_level !== 'off' ? checks.contexts : [] };
}

function readClassicApprovals(client: GitHubClient, branch: string): Promise<ApprovalRule[] | Hidden> {
  return orHidden(`the reviews that ${branch} requires`, 'administration: read', async (purpose) => {
    try {
      const path = 'branches/{branch}/protection/required_pull_request_reviews';
      const rule = await client.rest('GET', path, { branch }, { ...purpose, answer: ClassicReviews });
      return [{ count: rule.required_approving_review_count, namesPeople: rule.require_code_owner_reviews }];
    } catch (error) {
      if (error instanceof GitHubFailure && /not (enabled|protected)/i.test(error.detail)) return [];
      throw error;
    }
  });
}
