import type { Environment } from '../../options/table.js';
import type { Hosts } from '../forge.js';
import { firstSet, isWithin, urlIn } from '../hosts.js';

const PUBLIC_SERVER = 'https://github.com';
const ENTERPRISE_API = /\/api\/v3$/;

export function namedHosts(env: Environment): Hosts {
  const apiUrl = urlIn(env, 'GITHUB_API_URL');
  const serverUrl = urlIn(env, 'GITHUB_SERVER_URL') ?? (apiUrl ? serverBehind(apiUrl) : PUBLIC_SERVER);
  return hostsAt(serverUrl, apiUrl, urlIn(env, 'GITHUB_GRAPHQL_URL'));
}

export function hostsAt(serverUrl: string, apiUrl = apiOf(serverUrl), graphqlUrl?: string): Hosts {
  // Octokit's rule.
  return { serverUrl, apiUrl, graphqlUrl: graphqlUrl ?? `${apiUrl.replace(ENTERPRISE_API, '/api')}/graphql` };
}

export function knowsHost(host: string, env: Environment): boolean {
  return host.endsWith('.ghe.com') || host === enterpriseHost(env)?.replace(/:\d+$/, '');
}

/** A job's token on one server is as secret from github.com as from any other. */
export function tokenVariablesFor(hosts: Hosts, env: Environment): string[] {
  if (isWithin(hosts, namedHosts(env))) return ['GH_TOKEN', 'GITHUB_TOKEN'];
  const host = enterpriseHost(env);
  const server = `https://${host ?? ''}`;
  const isNamed = URL.canParse(server) && server !== PUBLIC_SERVER && isWithin(hosts, hostsAt(server));
  return isNamed ? ['GH_ENTERPRISE_TOKEN'] : [];
}

export function howToName(host: string): string {
  return `https://${host}` === PUBLIC_SERVER
    ? 'Unset GITHUB_SERVER_URL and GITHUB_API_URL, which name another server'
    : `If you trust it, set GH_HOST=${host} and GH_ENTERPRISE_TOKEN`;
}

function enterpriseHost(env: Environment): string | undefined {
  return firstSet(env.GH_HOST)
    ?.toLowerCase()
    .replace(/^https:\/\/|\/$/g, '');
}

function apiOf(serverUrl: string): string {
  const hosted = serverUrl === PUBLIC_SERVER || serverUrl.endsWith('.ghe.com');
  return hosted ? serverUrl.replace('://', '://api.') : `${serverUrl}/api/v3`;
}

/** An API address of no known form is a proxy for github.com. */
function serverBehind(apiUrl: string): string {
  if (ENTERPRISE_API.test(apiUrl)) return apiUrl.replace(ENTERPRISE_API, '');
  return apiUrl.endsWith('.ghe.com') ? apiUrl.replace('://api.', '://') : PUBLIC_SERVER;
}
