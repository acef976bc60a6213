import type { OpenChange } from '../change/change.js';
import { ReviewError } from '../errors.js';
import { fileUrl, repositoryUrl } from '../forges/address.js';
import type { Forge, Observation, PullRequest, PullRequestAddress } from '../forges/forge.js';
import { governed } from '../forges/governed.js';
import { dialectOf, platformNamed } from '../forges/registry.js';
import { noTokenFor, tokenFrom } from '../forges/tokens.js';
import type { Instance } from '../state/markers.js';
import { type OwnRecord, readRecord } from '../state/posts.js';
import type { MarkdownTarget } from '../report/markdown/target.js';
import type { Session } from './session.js';

export function headMoved(): ReviewError {
  return new ReviewError(
    'head-moved',
    'The pull request has a newer commit or another base. The run for that gives the verdict.',
  );
}

export function markdownTarget(address: PullRequestAddress, commit: string | null): MarkdownTarget {
  return {
    dialect: dialectOf(address),
    repositoryUrl: repositoryUrl(address),
    commands: true,
    linkTo: ({ file, side, line, endLine }) =>
      commit && file && line && side === 'head' ? fileUrl(address, commit, file, line, endLine ?? line) : undefined,
  };
}

/** A pull request, pinned to the commit under review, with what we last saw on it. */
export class PullRequestView {
  /** As it was when the run began. */
  readonly pinned: PullRequest;
  record: OwnRecord;
  private readonly permissions = new Map<string, Promise<boolean>>();

  constructor(
    readonly instance: Instance,
    readonly reader: Forge,
    readonly publisher: Forge,
    public observation: Observation,
  ) {
    this.pinned = observation.pullRequest;
    this.record = readRecord(observation, instance);
  }

  get moved(): boolean {
    const { head, baseRef } = this.observation.pullRequest;
    return head !== this.pinned.head || baseRef !== this.pinned.baseRef;
  }

  async refresh(): Promise<void> {
    this.observation = await this.reader.observe();
    this.record = readRecord(this.observation, this.instance);
  }

  mayWrite(authorId: string): Promise<boolean> {
    const answer = this.permissions.get(authorId) ?? this.reader.mayWrite(authorId);
    this.permissions.set(authorId, answer);
    return answer;
  }
}

/** The change is returned still opening, so that the caller has the pull request even if git fails. */
export async function openPullRequest(
  session: Session,
  address: PullRequestAddress,
): Promise<{ pull: PullRequestView; opening: Promise<OpenChange> }> {
  const { options, request, redactor, run, services, context } = session;
  const token = options.githubToken ?? tokenFrom(address, session.env);
  const dryRun = options.dryRun || !request.post;
  if (!token && !(dryRun && platformNamed(address.platform).readsAnonymously)) {
    throw new ReviewError('options', noTokenFor(address, session.env));
  }
  const forge = await services.openForge({ address, token, name: options.name, dryRun, ...context });
  for (const secret of [token, token?.split(':').at(-1), forge.remote.authorization?.split(' ').at(-1)]) {
    redactor.add(secret);
  }
  const agent = run.root.delegate('reader');
  const reader = governed(forge, agent);

  async function fetchChange(baseRef: string, head: string): Promise<OpenChange> {
    const commits = { head, ...(await reader.compare(baseRef, head)) };
    const source = { remote: forge.remote, checkout: session.root, ...commits };
    return agent.call('git.fetch', commits, () => services.openRemoteChange(source, context));
  }

  const expected = request.trigger ?? {};
  const early =
    expected.head && expected.baseRef ? session.own(fetchChange(expected.baseRef, expected.head)) : undefined;
  const observation = await reader.observe();
  const { head, baseRef } = observation.pullRequest;
  if (expected.head && !head.startsWith(expected.head)) throw headMoved();
  return {
    pull: new PullRequestView(
      { address, name: options.name },
      reader,
      governed(forge, run.root.delegate('publisher')),
      observation,
    ),
    opening: early && expected.baseRef === baseRef ? early : session.own(fetchChange(baseRef, head)),
  };
}
