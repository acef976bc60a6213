import { spawn } from 'node:child_process';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename, dirname } from 'node:path';

export interface GitSite {
  repoDir: string;
  /** Whether this value of the Authorization header may fetch. */
  admits: (authorization: string | undefined) => boolean;
}

/** Keeps the developer's git config out of a fake. */
export const GIT_ENVIRONMENT = {
  PATH: process.env.PATH,
  LC_ALL: 'C',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
};

const FETCH_PATH = /\/(info\/refs|git-upload-pack)(?:\?(.*))?$/;

export function isGitRequest(request: IncomingMessage): boolean {
  return FETCH_PATH.test(request.url ?? '');
}

/** Answers one request of a fetch through `git http-backend`. The caller has checked which repository it names. */
export function serveGit(request: IncomingMessage, response: ServerResponse, site: GitSite): void {
  if (!site.admits(request.headers.authorization)) {
    response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end();
    return;
  }
  const [, service, query = ''] = FETCH_PATH.exec(request.url ?? '') ?? [];
  const settings = ['uploadpack.allowAnySHA1InWant=true', 'uploadpack.allowFilter=true', 'http.receivepack=false'];
  const backend = spawn('git', [...settings.flatMap((setting) => ['-c', setting]), 'http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...GIT_ENVIRONMENT,
      GIT_PROJECT_ROOT: dirname(site.repoDir),
      GIT_HTTP_EXPORT_ALL: '1',
      PATH_INFO: `/${basename(site.repoDir)}/${service}`,
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      HTTP_GIT_PROTOCOL: request.headers['git-protocol']?.toString(),
    },
  });
  // The backend may answer, and exit, before it has read the whole request.
  request.pipe(backend.stdin).on('error', () => undefined);
  response.on('close', () => backend.kill());

  let received = Buffer.alloc(0);
  backend.stdout.on('data', function readHeaders(chunk: Buffer) {
    received = Buffer.concat([received, chunk]);
    const end = received.indexOf('\r\n\r\n');
    if (end < 0) return;
    const lines = received.toString('latin1', 0, end).split('\r\n');
    const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ', 2)));
    response.writeHead(parseInt(Status), headers).write(received.subarray(end + 4));
    backend.stdout.off('data', readHeaders).pipe(response);
  });
  backend.on('close', () => response.headersSent || response.writeHead(500).end());
}
