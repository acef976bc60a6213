import type { Environment } from '../options/table.js';
import { trustOf } from './certificates.js';
import { NetworkSettingFault, rootCauseOf } from './faults.js';
import { proxyFor } from './proxy.js';

export type Fetch = typeof fetch;

const UNTRUSTED = /SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER_CERT|VERIFY_LEAF)|CERT_(UNTRUSTED|SIGNATURE)|INVALID_CA/;
const INVALID = /CERT_(HAS_EXPIRED|NOT_YET_VALID|REVOKED|ALTNAME_INVALID)|UND_ERR_PRX_TLS/;
const PROXY_REFUSAL = /^Proxy .*\((40[1357])\)/;

/**
 * The `fetch` of every forge and provider. It takes proxies and extra certificate authorities from `env`, and sets
 * nothing for the process.
 */
export function fetchFor(env: Environment): Fetch {
  const routes = new Map<string, Promise<Fetch>>();
  return async (address, init) => {
    const url = new URL(address instanceof Request ? address.url : address);
    const route = routes.get(url.origin) ?? routeTo(url, env);
    routes.set(url.origin, route);
    try {
      const send = await route;
      return await send(address, init);
    } catch (error) {
      throw (await settingFaultOf(rootCauseOf(error), url.host, env)) ?? error;
    }
  };
}

/** Node loads its HTTP client when something first uses it, which takes tens of milliseconds. */
export function loadFetch(): void {
  new Headers();
}

async function routeTo(url: URL, env: Environment): Promise<Fetch> {
  const proxy = proxyFor(url, env);
  const isSecure = [url, proxy].some((each) => each?.protocol === 'https:');
  const authorities = isSecure ? (await trustOf(env)).authorities : undefined;
  if (!proxy && !authorities) return fetch;
  // As the undici package loads, it makes itself the whole process's HTTP client, unless Node's own has loaded first.
  loadFetch();
  return (await import('./custom-route.js')).customRoute(proxy, authorities);
}

async function settingFaultOf(cause: string, host: string, env: Environment): Promise<Error | undefined> {
  if (UNTRUSTED.test(cause)) {
    return new NetworkSettingFault(
      `The certificate of ${host} is not trusted (${cause}). ${(await trustOf(env)).remedy}`,
    );
  }
  const [invalid] = INVALID.exec(cause) ?? [];
  if (invalid) {
    return new NetworkSettingFault(
      `The certificate of ${host} is not valid (${invalid}). Check the address and this machine's clock, or renew it.`,
    );
  }
  const [, status] = PROXY_REFUSAL.exec(cause) ?? [];
  if (!status) return undefined;
  const remedy = status === '407' ? 'Put user:password@ in its address' : 'Allow that host on the proxy';
  return new NetworkSettingFault(
    `The proxy refused to reach ${host} (${status}). ${remedy}, or add the host to NO_PROXY.`,
  );
}
