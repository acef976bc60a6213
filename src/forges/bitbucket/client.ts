import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { z } from 'zod';
import { ReviewError } from '../../errors.js';
import { rootCauseOf } from '../../network/faults.js';
import { fetchFor, type Fetch } from '../../network/http.js';
import type { ForgeAccess } from '../forge.js';
import { patiently, throwIfMisconfigured, type Setback } from '../patience.js';
import { credentialsOf, type Credentials } from './credentials.js';
import { CallFailed, failureOf, jsonIn, NO_ANSWER, quoted, TOOK_TOO_LONG } from './refusals.js';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

const PUBLIC_API = 'https://api.bitbucket.org/2.0/';
const CALL_TIMEOUT_MS = 60_000;
const MOST_REDIRECTS = 3;
/** Writes go one at a time. Beyond those of a full review, a pause separates them. */
const WRITE_BURST = 40;
const WRITE_GAP_MS = 50;

/** Bitbucket Cloud's REST API. Paths are relative to its root, and start with a slash. */
export class Client {
  readonly credentials: Credentials;
  readonly repository: string;
  readonly pullRequest: string;
  readonly webUrl: string;
  private readonly fetch: Fetch;
  private readonly inTurn = new PQueue({ concurrency: 1 });
  private writes = 0;

  constructor(readonly access: ForgeAccess) {
    const { serverUrl, owner, repo, number } = access.address;
    this.fetch = fetchFor(access.env);
    this.credentials = credentialsOf(access.token);
    this.repository = `/repositories/${owner}/${repo}`;
    this.pullRequest = `${this.repository}/pullrequests/${number}`;
    this.webUrl = `${serverUrl}/${owner}/${repo}/pull-requests/${number}`;
  }

  text(path: string): Promise<string> {
    return this.call('GET', this.urlOf(path));
  }

  get<T>(path: string, shape: z.ZodType<T>): Promise<T> {
    return this.json('GET', this.urlOf(path), shape);
  }

  /** Every page of a list. */
  async list<T>(path: string, item: z.ZodType<T>, query: Record<string, string> = {}): Promise<T[]> {
    const shape = z.object({ values: z.array(item), next: z.string().nullish() });
    const items: T[] = [];
    let url = this.urlOf(`${path}?${new URLSearchParams({ pagelen: '100', ...query }).toString()}`);
    for (;;) {
      const { values, next } = await this.json('GET', url, shape);
      items.push(...values);
      if (!next) return items;
      url = this.follow(next, url);
    }
  }

  write<T>(method: Exclude<Method, 'GET'>, path: string, shape: z.ZodType<T>, body?: object): Promise<T> {
    return this.inTurn.add(async () => {
      if (++this.writes > WRITE_BURST) await sleep(WRITE_GAP_MS);
      return this.json(method, this.urlOf(path), shape, body);
    });
  }

  private async json<T>(method: Method, url: URL, shape: z.ZodType<T>, body?: object): Promise<T> {
    const answer = shape.safeParse(jsonIn(await this.call(method, url, body)));
    if (answer.success) return answer.data;
    const field = answer.error.issues[0]?.path.join('.');
    throw new CallFailed(
      NO_ANSWER,
      `Bitbucket's answer to ${method} ${url.pathname} has no readable ${field || 'JSON'}. Check BITBUCKET_API_URL and any proxy.`,
    );
  }

  private call(method: Method, url: URL, body?: object): Promise<string> {
    return patiently(
      () => this.attempt(method, url, body),
      (error) => setbackOf(error, method),
      this.access.signal,
    );
  }

  private async attempt(method: Method, url: URL, body: object | undefined, redirects = 0): Promise<string> {
    const call = `${method} ${url.pathname}`;
    const { api } = this.credentials;
    let response: Response;
    let text: string;
    try {
      response = await this.fetch(url, {
        method,
        headers: { ...(api && { authorization: api }), ...(body && { 'content-type': 'application/json' }) },
        body: body && JSON.stringify(body),
        redirect: 'manual',
        signal: AbortSignal.any([this.access.signal, AbortSignal.timeout(CALL_TIMEOUT_MS)]),
      });
      text = await response.text();
    } catch (error) {
      throwIfMisconfigured(error);
      const reason = quoted(rootCauseOf(error));
      throw new CallFailed(
        NO_ANSWER,
        `${url.host} did not answer ${call} (${reason}). Check the network and run again.`,
      );
    }
    if (response.ok) return text;
    const location = response.status < 400 && response.headers.get('location');
    if (!location || method !== 'GET' || redirects === MOST_REDIRECTS) throw failureOf(call, response, text);
    return this.attempt(method, this.follow(location, url), body, redirects + 1);
  }

  /** Keeps a redirect or a `next` link, and with it the token, on the API's own origin. */
  private follow(link: string, from: URL): URL {
    // Behind a proxy, Bitbucket still links to its public address.
    if (link.startsWith(PUBLIC_API)) return this.urlOf(`/${link.slice(PUBLIC_API.length)}`);
    const url = URL.canParse(link, from.href) ? new URL(link, from) : undefined;
    if (url?.origin === from.origin) return url;
    throw new ReviewError(
      'forge',
      `Bitbucket's answer to GET ${from.pathname} leads away from ${from.host}, and was not followed. Check BITBUCKET_API_URL and any proxy.`,
    );
  }

  private urlOf(path: string): URL {
    return new URL(this.access.address.apiUrl + path);
  }
}

function setbackOf(error: unknown, method: Method): Setback {
  if (!(error instanceof CallFailed)) return { kind: 'final' };
  if (error.status === 429) return { kind: 'rate-limit', waitMs: error.retryAfterMs };
  return { kind: method === 'GET' && error.inconclusive && error.status !== TOOK_TOO_LONG ? 'passing' : 'final' };
}
