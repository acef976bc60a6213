import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { openRemoteChange } from '../../src/change/remote-change.js';
import { context, fingerprint, folder, later, linesByPath, opened, repository } from './fixtures.js';

const TOKEN = randomBytes(12).toString('hex');
const BULK = randomBytes(200_000);
const LINES = { a: ['-one', '+two'] };

/** A pull request whose base has moved on, served by `git http-backend`. */
async function pullRequest() {
  const repo = repository({ a: 'one\n', bulk: BULK });
  repo.git('config', 'uploadpack.allowFilter', 'true');
  const mergeBase = repo.commit({ rules: 'old\n' });
  repo.branch('topic');
  const head = repo.commit({ a: 'two\n' });
  repo.git('checkout', '-q', 'main');
  const baseTip = repo.commit({ rules: 'new\n' });
  repo.branch('merge');
  repo.git('merge', 'topic');

  const traffic = { requests: 0, bytes: 0, fault: undefined as ((response: ServerResponse) => boolean) | undefined };
  async function serve(request: IncomingMessage, response: ServerResponse) {
    traffic.requests++;
    if (traffic.fault?.(response)) return;
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return void response.writeHead(401).end();
    const url = new URL(request.url!, 'http://127.0.0.1');
    const backend = spawn('git', ['http-backend'], {
      env: {
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: repo.dir,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: String(request.headers['git-protocol']),
        PATH_INFO: url.pathname,
        QUERY_STRING: url.search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
      },
    });
    request.pipe(backend.stdin);
    const output = await buffer(backend.stdout);
    traffic.bytes += output.length;
    response.setHeader('content-type', /Content-Type: (.*)/.exec(output.toString())![1]!);
    response.end(output.subarray(output.indexOf('\r\n\r\n') + 4));
  }
  const server = createServer(serve).listen(0, '127.0.0.1');
  await once(server, 'listening');
  later(() => server.close().closeAllConnections());
  const remote = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/.git`,
    authorization: `Bearer ${TOKEN}`,
  };
  function clone(...flags: string[]) {
    const checkout = folder();
    repo.git('clone', ...flags, `file://${repo.dir}`, checkout);
    return checkout;
  }
  return { source: { remote, head, mergeBase, baseTip }, traffic, clone, repo };
}

test('fetches three commits in two requests, and trusts the base tip', async () => {
  const { source, traffic } = await pullRequest();
  const change = await opened(openRemoteChange({ ...source, checkout: folder() }, context()));
  expect(linesByPath(change)).toEqual(LINES);
  expect(change.commit).toBe(source.head);
  expect([await change.base.read('rules'), await change.trusted.read('rules')]).toEqual(['old\n', 'new\n']);
  expect(traffic.requests).toBe(2);
});

test.each(['merge', 'main', 'topic'])('does not download again what a shallow checkout of %s holds', async (branch) => {
  const { source, traffic, clone } = await pullRequest();
  const checkout = clone('--depth=1', '--branch', branch);
  const before = fingerprint(checkout);
  const change = await opened(openRemoteChange({ ...source, checkout }, context()));
  expect(linesByPath(change)).toEqual(LINES);
  expect(await change.trusted.read('rules')).toBe('new\n');
  expect(traffic.bytes).toBeLessThan(BULK.length / 10);
  expect(traffic.requests).toBeLessThanOrEqual(3);
  expect(fingerprint(checkout)).toEqual(before);
});

test('fetches nothing beside a full clone, and everything beside a partial one', async () => {
  const { source, traffic, clone } = await pullRequest();
  expect(linesByPath(await opened(openRemoteChange({ ...source, checkout: clone() }, context())))).toEqual(LINES);
  expect(traffic.requests).toBe(0);
  const checkout = clone('--filter=blob:none', '--no-checkout');
  expect(linesByPath(await opened(openRemoteChange({ ...source, checkout }, context())))).toEqual(LINES);
});

test('lists the earlier commits beside a comparison with one of them, and downloads no file twice', async () => {
  const { source, traffic, repo } = await pullRequest();
  repo.git('checkout', '-q', 'topic');
  const [second, head] = [repo.commit({ a: 'three\n' }), repo.commit({ a: 'four\n' })];
  const change = await opened(openRemoteChange({ ...source, head }, context()));
  traffic.bytes = 0;
  const comparison = change.since!(second);
  const earlier = [];
  for await (const { id, comparisons } of change.earlierCommits!(undefined))
    earlier.push([id, linesByPath(comparisons[0])]);
  expect(earlier).toEqual([
    [source.head, LINES],
    [second, { a: ['-two', '+three'] }],
  ]);
  expect(linesByPath(await comparison)).toEqual({ a: ['-three', '+four'] });
  expect(traffic.bytes).toBeLessThan(BULK.length / 10);
});

test('tries a fetch three times, and never repeats the token', async () => {
  const { source, traffic } = await pullRequest();
  let failures = 2;
  traffic.fault = (response) =>
    failures-- > 0 && !!response.writeHead(502, { 'content-type': 'text/plain' }).end(`Bad gateway for ${TOKEN}`);
  expect(linesByPath(await opened(openRemoteChange(source, context())))).toEqual(LINES);
  failures = 3;
  await expect(openRemoteChange(source, context())).rejects.toThrow(
    /^Cannot fetch.*Bad gateway for \[masked\].*502.*$/,
  );
});

test('keeps keys from git, and the token from its arguments', async () => {
  const { source } = await pullRequest();
  const bin = folder();
  const script = `#!/bin/sh\necho "$* key=$ANTHROPIC_API_KEY proxy=$no_proxy" >> ${bin}/log\nPATH='${process.env.PATH}' exec git "$@"\n`;
  writeFileSync(join(bin, 'git'), script, { mode: 0o755 });
  await opened(openRemoteChange(source, context({ PATH: bin, ANTHROPIC_API_KEY: 'dummy', no_proxy: '127.0.0.1' })));
  const log = readFileSync(join(bin, 'log'), 'utf8');
  expect(log).not.toMatch(new RegExp(`dummy|${TOKEN}`));
  expect(log.split('\n').filter((line) => line.endsWith('proxy=127.0.0.1'))).toEqual([
    expect.stringContaining(' fetch '),
  ]);
});

test('ends a stalled fetch when aborted', async () => {
  const { source, traffic } = await pullRequest();
  const controller = new AbortController();
  traffic.fault = () => {
    controller.abort();
    return true;
  };
  await expect(openRemoteChange(source, context({}, controller.signal))).rejects.toMatchObject({ code: 'aborted' });
  expect(traffic.requests).toBe(1);
});

test('takes only full commit ids', async () => {
  const { source } = await pullRequest();
  await expect(openRemoteChange({ ...source, head: '--all' }, context())).rejects.toThrow('not a full commit id');
});
