import { BlockList, isIP } from 'node:net';
import type { Environment } from '../options/table.js';
import { NetworkSettingFault } from './faults.js';

/** A proxy's loopback is not this machine's, where a local model listens. */
const ALWAYS_DIRECT = ['localhost', '127.0.0.0/8', '::1'];

/** The proxy that the usual variables name for this address, if any. */
export function proxyFor(url: URL, env: Environment): URL | undefined {
  const valueOf = (name: string): string => env[name.toLowerCase()]?.trim() || env[name]?.trim() || '';
  const variable = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const value = valueOf(variable);
  if (!value) return undefined;
  const exemptions = [...ALWAYS_DIRECT, ...(valueOf('NO_PROXY').match(/[^\s,]+/g) ?? [])];
  if (exemptions.some((exemption) => covers(exemption.toLowerCase(), url))) return undefined;
  const proxy = URL.parse(value.includes('://') ? value : `http://${value}`);
  if (proxy && /^https?:$/.test(proxy.protocol) && !/%(?![\da-f]{2})/i.test(value)) return proxy;
  // The value is not quoted, since it may hold a password.
  throw new NetworkSettingFault(
    `${variable} is not an HTTP proxy's address. Write it as http://host:port, with any login percent-encoded, or add ${url.hostname} to NO_PROXY.`,
  );
}

/** An entry of NO_PROXY is `*`, a domain with its subdomains, an IP address or a range of them, and may name a port. */
function covers(exemption: string, url: URL): boolean {
  if (exemption === '*') return true;
  const [, name = exemption, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(exemption) ?? [];
  if (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false;
  const [host = '', listed = ''] = [url.hostname, name].map((each) => each.replace(/^\[|\]$/g, ''));
  if (!isIP(host)) return `.${host}`.endsWith(listed.replace(/^\*?\.?/, '.'));

  const [family, bits] = isIP(host) === 4 ? (['ipv4', 32] as const) : (['ipv6', 128] as const);
  const [, address = '', prefix = bits] = /^([^/]*)(?:\/(\d+))?$/.exec(listed) ?? [];
  if (isIP(address) !== isIP(host) || Number(prefix) > bits) return false;
  const range = new BlockList();
  range.addSubnet(address, Number(prefix), family);
  return range.check(host, family);
}
