import { ReviewError } from '../errors.js';
import type { Environment } from '../options/table.js';
import type { PullRequestAddress } from './forge.js';

type Platform = PullRequestAddress['platform'];
type Hosts = Pick<PullRequestAddress, 'serverUrl' | 'apiUrl' | 'graphqlUrl'>;

const GITHUB = 'https://github.com';
const BITBUCKET = 'https://bitbucket.org';
const ENTERPRISE_API = /\/api\/v3$/;
const PULL_REQUEST_PATH = /^\/([^/]+)\/([^/]+)\/(pull|pull-requests)\/(\d+)(?:\.diff|\.patch)?(?:\/|$)/;

/** Reads the address of a pull request, or of any of its tabs, as a browser shows it. */
export function parsePullRequestUrl(url: string, env: Environment): PullRequestAddress {
  const parsed = webUrl(url.includes('://') ? url : `https://${url.trim()}`);
  const [, owner, repo, section, number] = PULL_REQUEST_PATH.exec(parsed?.pathname ?? '') ?? [];
  if (!parsed || !number) {
    throw new ReviewError(
      'options',
      `That is not a pull request's URL. Give one like ${GITHUB}/OWNER/REPO/pull/1 or ${BITBUCKET}/WORKSPACE/REPO/pull-requests/1.`,
    );
  }
  const origin = parsed.origin.replace(/^https?:\/\/(?:www\.)?(github\.com|bitbucket\.org)$/, 'https://$1');
  const platform = section === 'pull' && origin !== BITBUCKET ? 'github' : 'bitbucket';
  const address = addressOf({ platform, owner, repo, number: Number(number) }, env);
  if (new URL(address.serverUrl).origin === origin) return address;
  if (platform === 'github') return { ...address, ...githubHosts(origin) };
  if (origin === BITBUCKET) return address;
  throw new ReviewError(
    'options',
    `${parsed.host} is not Bitbucket Cloud. Give a bitbucket.org URL, or name your proxy in BITBUCKET_SERVER_URL.`,
  );
}

/** Takes whatever is not given from the variables of GitHub Actions or Bitbucket Pipelines. */
export function addressOf(
  given: { platform?: Platform; owner?: string; repo?: string; number: number },
  env: Environment,
): PullRequestAddress {
  const { platform = inPipelines(env) ? 'bitbucket' : 'github', number } = given;
  const [defaultOwner, defaultRepo] =
    platform === 'github'
      ? (env.GITHUB_REPOSITORY?.split('/') ?? [])
      : [env.BITBUCKET_WORKSPACE, env.BITBUCKET_REPO_SLUG];
  if (!Number.isSafeInteger(number) || number < 1) {
    throw new ReviewError('options', `${number} is not a pull request's number. Give a whole number from 1 up.`);
  }
  const owner = pathSegment(given.owner ?? defaultOwner, 'owner');
  const repo = pathSegment(given.repo ?? defaultRepo, 'repo');
  return { platform, owner, repo, number, ...namedHosts(platform, env) };
}

/** The pull request that this Bitbucket pipeline runs for. `head` is the commit that started it, and may be shortened. */
export function pipelinesPullRequest(env: Environment): { address: PullRequestAddress; head: string } | undefined {
  if (!env.BITBUCKET_PR_ID) return undefined;
  const head = env.BITBUCKET_COMMIT?.trim().toLowerCase() ?? '';
  if (!/^[0-9a-f]{12,64}$/.test(head)) {
    throw new ReviewError(
      'options',
      'BITBUCKET_PR_ID is set, but BITBUCKET_COMMIT holds no commit id. Pass both from the pipeline to this command.',
    );
  }
  return { address: addressOf({ platform: 'bitbucket', number: Number(env.BITBUCKET_PR_ID) }, env), head };
}

/** The environment's token for this address. A URL that someone pasted must not draw a token to its host. */
export function tokenFrom(address: PullRequestAddress, env: Environment): string | undefined {
  const known = [...urlsOf(namedHosts(address.platform, {})), ...urlsOf(namedHosts(address.platform, env))];
  const urls = urlsOf(address);
  if (urls.every((url) => known.some(({ origin }) => origin === url.origin))) {
    return address.platform === 'github' ? firstSet(env.GH_TOKEN, env.GITHUB_TOKEN) : firstSet(env.BB_TOKEN);
  }
  const enterpriseHost = firstSet(env.GH_HOST)?.toLowerCase();
  const enterprise =
    address.platform === 'github' &&
    urls.every((url) => url.protocol === 'https:') &&
    (!enterpriseHost || enterpriseHost === new URL(address.serverUrl).host);
  return enterprise ? firstSet(env.GH_ENTERPRISE_TOKEN) : undefined;
}

/** A permanent link, safe as the target of a Markdown link. */
export function fileUrl(
  address: PullRequestAddress,
  commit: string,
  path: string,
  line?: number,
  endLine?: number,
): string {
  const repository = `${address.serverUrl}/${address.owner}/${address.repo}`;
  const file = path.split('/').map(encodeSegment).join('/');
  const lines = line ? (endLine && endLine > line ? [line, endLine] : [line]) : [];
  if (address.platform === 'bitbucket') {
    return `${repository}/src/${commit}/${file}${line ? `#lines-${lines.join(':')}` : ''}`;
  }
  return `${repository}/blob/${commit}/${file}${line ? `#L${lines.join('-L')}` : ''}`;
}

function encodeSegment(segment: string): string {
  // The detour through bytes replaces a lone surrogate, on which encodeURIComponent throws.
  return encodeURIComponent(Buffer.from(segment).toString()).replaceAll('(', '%28').replaceAll(')', '%29');
}

function inPipelines(env: Environment): boolean {
  return Boolean(env.BITBUCKET_REPO_SLUG) && !env.GITHUB_ACTIONS;
}

function namedHosts(platform: Platform, env: Environment): Hosts {
  if (platform === 'bitbucket') {
    return {
      serverUrl: urlIn(env, 'BITBUCKET_SERVER_URL') ?? BITBUCKET,
      apiUrl: urlIn(env, 'BITBUCKET_API_URL') ?? 'https://api.bitbucket.org/2.0',
    };
  }
  const apiUrl = urlIn(env, 'GITHUB_API_URL');
  const serverUrl = urlIn(env, 'GITHUB_SERVER_URL') ?? (apiUrl ? serverBehind(apiUrl) : GITHUB);
  return githubHosts(serverUrl, apiUrl, urlIn(env, 'GITHUB_GRAPHQL_URL'));
}

function githubHosts(serverUrl: string, apiUrl = apiOf(serverUrl), graphqlUrl?: string): Hosts {
  // Octokit's rule.
  return { serverUrl, apiUrl, graphqlUrl: graphqlUrl ?? `${apiUrl.replace(ENTERPRISE_API, '/api')}/graphql` };
}

function apiOf(serverUrl: string): string {
  const hosted = serverUrl === GITHUB || serverUrl.endsWith('.ghe.com');
  return hosted ? serverUrl.replace('://', '://api.') : `${serverUrl}/api/v3`;
}

/** An API address of no known form is a proxy for github.com. */
function serverBehind(apiUrl: string): string {
  if (ENTERPRISE_API.test(apiUrl)) return apiUrl.replace(ENTERPRISE_API, '');
  return apiUrl.endsWith('.ghe.com') ? apiUrl.replace('://api.', '://') : GITHUB;
}

function urlsOf({ serverUrl, apiUrl, graphqlUrl = apiUrl }: Hosts): URL[] {
  return [serverUrl, apiUrl, graphqlUrl].map((url) => new URL(url));
}

function urlIn(env: Environment, name: string): string | undefined {
  const value = firstSet(env[name]);
  if (!value) return undefined;
  const url = webUrl(value);
  if (!url) throw new ReviewError('options', `${name} is not a web address. Start it with https://, or unset it.`);
  return `${url.origin}${url.pathname}`.replace(/\/$/, '');
}

function webUrl(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : undefined;
}

function pathSegment(value: string | undefined, option: 'owner' | 'repo'): string {
  const name = firstSet(value);
  if (!name)
    throw new ReviewError('options', `The repository is not known. Give --${option}, or a pull request's URL.`);
  if (!/^(?!\.\.?$)[\w.-]+$/.test(name)) {
    throw new ReviewError(
      'options',
      `${JSON.stringify(name)} is not a valid ${option}. Give the bare name, as in a URL.`,
    );
  }
  return name;
}

function firstSet(...values: (string | undefined)[]): string | undefined {
  return values.map((value) => value?.trim()).find(Boolean);
}
