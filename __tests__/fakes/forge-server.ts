import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FakeForge, Fault, SeenRequest } from './forge.js';
import { isGitRequest, serveGit, type GitSite } from './git-http.js';

export interface Answer {
  status: number;
  headers?: Record<string, string>;
  /** A string is sent as it is. */
  body?: unknown;
}

/** The part of a fake forge that knows no forge: sockets, logs, delays and faults. */
export abstract class ForgeServer {
  readonly requests: SeenRequest[] = [];
  readonly gitRequests: SeenRequest[] = [];
  readonly violations: string[] = [];
  delayMs = 0;
  beforeRequest: FakeForge['beforeRequest'];
  private faults: (Fault & { times: number })[] = [];
  private readonly servers: Server[] = [];

  protected abstract answer(request: SeenRequest, raw: IncomingMessage): Answer | Promise<Answer>;
  protected abstract isWrite(method: string, body: unknown): boolean;
  /** Undefined where the request names no repository of this forge. */
  protected abstract gitSite(raw: IncomingMessage): GitSite | undefined;

  inject(fault: Fault): void {
    this.faults.push({ times: 1, ...fault });
  }

  async close(): Promise<void> {
    await Promise.all(this.servers.map((server) => new Promise((done) => server.close(done).closeAllConnections())));
  }

  /** Opens one more port, and returns its origin. */
  protected async listen(): Promise<string> {
    const server = createServer((raw, response) => {
      this.serve(raw, response).catch((error) => {
        if (raw.complete) this.violations.push(`The fake failed on ${raw.method} ${raw.url}: ${error?.stack}`);
        response.destroy();
      });
    });
    // Closing an idle connection can race with a client's next write.
    server.keepAliveTimeout = 0;
    this.servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  protected forgetRequests(): void {
    for (const log of [this.requests, this.gitRequests, this.violations, this.faults]) log.length = 0;
    this.delayMs = 0;
    this.beforeRequest = undefined;
  }

  private async serve(raw: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET', url: path = '/' } = raw;
    if (isGitRequest(raw)) {
      this.gitRequests.push({ method, path, body: undefined, write: false });
      if (this.delayMs > 0) await sleep(this.delayMs);
      const site = this.gitSite(raw);
      if (site) serveGit(raw, response, site);
      else response.writeHead(404).end();
      return;
    }

    const sent = await text(raw);
    const body = sent && raw.headers['content-type']?.includes('json') ? JSON.parse(sent) : sent || undefined;
    const request = { method, path, body, write: this.isWrite(method, body) };
    this.requests.push(request);
    if (this.delayMs > 0) await sleep(this.delayMs);
    const fault = (await this.beforeRequest?.(request)) ?? this.takeFault(request);
    if (!fault) return send(response, await this.answer(request, raw));
    if (fault.lands) await this.answer(request, raw);
    if (fault.drop) response.destroy();
    else send(response, { status: 502, body: { message: 'Injected fault' }, ...fault });
  }

  private takeFault(request: SeenRequest): Fault | undefined {
    const fault = this.faults.find(({ times, when }) => times > 0 && (when?.(request) ?? true));
    if (fault) fault.times--;
    return fault;
  }
}

function send(response: ServerResponse, { status, headers, body }: Answer): void {
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}
