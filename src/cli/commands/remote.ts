import type { Checkout } from '../../change/checkout.js';
import type { PullRequestAddress } from '../../forges/forge.js';
import { choice } from '../../options/values.js';
import { parseFlag } from '../switches.js';

export type Platform = PullRequestAddress['platform'];

export interface Remote {
  platform: Platform;
  /** The repository's web address, without any credential that the remote's URL holds. */
  url: string;
}

export function parseRemote(remote: string): Remote | undefined {
  const asUrl = remote.includes('://') ? remote : remote.replace(/^([^/:]{2,}):\/?/, 'ssh://$1/');
  if (!URL.canParse(asUrl)) return undefined;
  const { protocol, origin, hostname, pathname } = new URL(asUrl);
  const [, repository] = /^\/([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(pathname) ?? [];
  if (!hostname || !repository) return undefined;
  // Both forges offer SSH over port 443 on a host of its own.
  const host = hostname.toLowerCase().replace(/^(?:ssh|altssh)\.(?=github\.com$|bitbucket\.org$)/, '');
  return {
    platform: host.includes('bitbucket') ? 'bitbucket' : 'github',
    url: `${protocol.startsWith('http') ? origin : `https://${host}`}/${repository}`,
  };
}

/** `origin`, or else the first remote. Undefined where that names no repository on a forge. */
export async function findRemote({ git }: Checkout): Promise<Remote | undefined> {
  const names = (await git.text(['remote'])).split('\n');
  const name = names.includes('origin') ? 'origin' : names[0];
  return name ? parseRemote(await git.text(['remote', 'get-url', '--', name])) : undefined;
}

/** `--platform`, or else the remote's. */
export function platformOf(typed: string | undefined, remote: Remote | undefined): Platform {
  return typed ? parseFlag('platform', choice(['github', 'bitbucket']), typed) : (remote?.platform ?? 'github');
}
