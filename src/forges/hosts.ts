import { ReviewError } from '../errors.js';
import type { Environment } from '../options/table.js';
import type { Hosts } from './forge.js';

export function firstSet(...values: (string | undefined)[]): string | undefined {
  return values.map((value) => value?.trim()).find(Boolean);
}

export function webUrl(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : undefined;
}

/** The web address in a variable, without a final slash. */
export function urlIn(env: Environment, name: string): string | undefined {
  const value = firstSet(env[name]);
  if (!value) return undefined;
  const url = webUrl(value);
  if (!url) throw new ReviewError('options', `${name} is not a web address. Start it with https://, or unset it.`);
  return `${url.origin}${url.pathname}`.replace(/\/$/, '');
}

/** Whether every request to `hosts` goes to one of the origins of `named`. */
export function isWithin(hosts: Hosts, named: Hosts): boolean {
  const allowed = originsOf(named);
  return originsOf(hosts).every((origin) => allowed.includes(origin));
}

function originsOf({ serverUrl, apiUrl, graphqlUrl = apiUrl }: Hosts): string[] {
  return [serverUrl, apiUrl, graphqlUrl].map((url) => new URL(url).origin);
}
