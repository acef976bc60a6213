import { z } from 'zod';
import type { Commit } from '../forge.js';
import type { GitHubClient } from './client.js';

/** GitHub cuts the list here, and does not say so. */
const MOST_LISTED = 250;
/** The committer of what GitHub itself commits and signs, for the account that is logged in. */
const GITHUB_ITSELF = 'web-flow';

/** Null or empty where the e-mail address is nobody's. */
const Account = z.object({ login: z.string().optional() }).nullable();
const Listed = z.object({
  sha: z.string(),
  parents: z.array(z.object({ sha: z.string() })),
  author: Account,
  committer: Account,
  commit: z.object({ verification: z.object({ verified: z.boolean() }).optional() }),
});

export async function readCommits(client: GitHubClient): Promise<Commit[] | undefined> {
  const { number } = client.access.address;
  const call = {
    action: "list the pull request's commits",
    permission: 'pull-requests: read',
    answer: z.array(Listed),
  };
  const commits: Commit[] = [];
  for await (const page of client.pages('pulls/{number}/commits', { number }, call))
    commits.push(...page.map(toCommit));
  return commits.length < MOST_LISTED ? commits : undefined;
}

/** Anyone can type an author's address, and a signature proves only the committer. */
function toCommit({ sha, parents, author, committer, commit }: z.infer<typeof Listed>): Commit {
  const signer = commit.verification?.verified ? committer?.login : undefined;
  const login = author?.login;
  const isProven = login !== undefined && (signer === login || signer === GITHUB_ITSELF);
  return { id: sha, parents: parents.map((parent) => parent.sha), authorIds: isProven ? [login] : [] };
}
