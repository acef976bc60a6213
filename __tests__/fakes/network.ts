import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, request as forward, type IncomingMessage } from 'node:http';
import { connect, type AddressInfo, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';

/** A reserved name, which only the fake proxy can resolve. */
export const BEHIND_PROXY = 'service.test';

/** A company's network on loopback: a proxy, and an authority of its own that signs the certificates of its servers. */
export class FakeNetwork {
  readonly folder = mkdtempSync(join(tmpdir(), 'network-'));
  readonly authorityFile = join(this.folder, 'authority.pem');
  /** What the proxy was asked, as `METHOD target`. */
  readonly proxied: string[] = [];
  /** The `user:password` that the proxy demands. */
  login: string | undefined;
  /** How the proxy turns every request away. */
  refusal: number | 'hang-up' | undefined;
  /** Connections to the servers made by `secure`. */
  handshakes = 0;
  private readonly servers: Server[] = [];
  private readonly sockets = new Set<Socket>();

  constructor() {
    const certify = (name: string, ...args: string[]) => {
      const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`];
      const all = ['req', '-x509', ...key, '-out', `${name}.pem`, '-subj', `/CN=${name}`, ...args];
      execFileSync('openssl', all, { cwd: this.folder, stdio: 'pipe' });
    };
    certify('authority');
    const names = `subjectAltName=DNS:${BEHIND_PROXY},IP:127.0.0.1`;
    certify('server', '-CA', 'authority.pem', '-CAkey', 'authority.key', '-addext', names);
  }

  /** Puts TLS in front of a plain server on loopback, and returns the new address. */
  async secure(plainUrl: string, host = '127.0.0.1'): Promise<string> {
    const [key, cert] = ['server.key', 'server.pem'].map((name) => readFileSync(join(this.folder, name)));
    const { port, pathname } = new URL(plainUrl);
    const server = createTlsServer({ key, cert }, (socket) => this.join(socket, Number(port)));
    server.on('connection', () => this.handshakes++);
    return `https://${host}:${await this.listen(server)}${pathname.replace(/\/$/, '')}`;
  }

  /** Starts a proxy that reaches nothing but loopback, and returns its address. */
  async proxy(): Promise<string> {
    const server = createServer((request, response) => {
      const refusal = this.judge(request);
      if (refusal) return refusal === 'hang-up' ? response.destroy() : response.writeHead(refusal).end();
      const { port, pathname, search } = new URL(request.url!);
      const { method, headers } = request;
      const onward = forward({ host: '127.0.0.1', port, path: pathname + search, method, headers, agent: false });
      onward.on('response', (answer) => answer.pipe(response.writeHead(answer.statusCode!, answer.headers)));
      request.pipe(onward.on('error', () => response.destroy()));
    });
    server.on('connect', (request, socket: Socket) => {
      const refusal = this.judge(request);
      if (refusal) return socket.end(refusal === 'hang-up' ? '' : `HTTP/1.1 ${refusal} Refused\r\n\r\n`);
      socket.write('HTTP/1.1 200 Connection established\r\n\r\n');
      this.join(socket, Number(request.url!.split(':').at(-1)));
    });
    return `http://127.0.0.1:${await this.listen(server)}`;
  }

  reset(): void {
    Object.assign(this, { login: undefined, refusal: undefined, handshakes: 0 });
    this.proxied.length = 0;
  }

  close(): void {
    for (const socket of this.sockets) socket.destroy();
    for (const server of this.servers) server.close();
    rmSync(this.folder, { recursive: true });
  }

  private judge({ method, url, headers }: IncomingMessage): typeof this.refusal {
    this.proxied.push(`${method} ${url}`);
    const isLetIn = !this.login || headers['proxy-authorization'] === `Basic ${btoa(this.login)}`;
    return isLetIn ? this.refusal : 407;
  }

  private join(socket: Socket, port: number): void {
    const onward = connect(port, '127.0.0.1');
    this.sockets.add(onward);
    socket.on('error', () => onward.destroy()).pipe(onward);
    onward.on('error', () => socket.destroy()).pipe(socket);
  }

  private async listen(server: Server): Promise<number> {
    this.servers.push(server.on('connection', (socket) => this.sockets.add(socket.on('error', () => undefined))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  }
}
