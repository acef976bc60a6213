import { expect, test } from '@jest/globals';
import { proxyFor } from '../../src/network/proxy.js';
import { retryAfterMs } from '../../src/network/retry.js';

test.each([
  ['https://a.test', { HTTPS_PROXY: 'http://proxy.test:3128' }, 'http://proxy.test:3128/'],
  ['https://a.test', { https_proxy: 'lower.test:1', HTTPS_PROXY: 'upper.test:1' }, 'http://lower.test:1/'],
  ['https://a.test', { https_proxy: '', HTTPS_PROXY: ' https://proxy.test\n' }, 'https://proxy.test/'],
  ['http://a.test', { http_proxy: 'me:word@proxy.test:1' }, 'http://me:word@proxy.test:1/'],
  ['http://a.test', { HTTPS_PROXY: 'proxy.test' }, undefined],
  ['https://a.test', { HTTP_PROXY: 'proxy.test' }, undefined],
  ['https://a.test', { HTTPS_PROXY: 'socks5://proxy.test', no_proxy: 'a.test' }, undefined],
])('%s with %j goes through %s', (url, env, proxy) => {
  expect(proxyFor(new URL(url), env)?.href).toBe(proxy);
});

test.each(['socks5://me:word@proxy.test', 'http://me:word@', 'http://me:word%@proxy.test'])(
  'the proxy %s is refused without being quoted',
  (HTTPS_PROXY) => {
    expect(() => proxyFor(new URL('https://a.test'), { HTTPS_PROXY })).toThrow(/^HTTPS_PROXY is not(?!.*me:word)/);
  },
);

test.each([
  ['', ['localhost:11434', '127.0.0.2', '[::1]'], ['a.test', '127.a.test', 'a.test.']],
  ['*', ['a.test', '10.0.0.1'], []],
  ['A.test', ['a.test', 'b.a.test:8443'], ['ba.test', 'a.test.b.test']],
  ['.a.test, *.b.test c.test,', ['a.test', 'x.a.test', 'x.b.test', 'c.test'], ['d.test', 'd.test.']],
  ['a.test:443,b.test:8443', ['a.test', 'b.test:8443'], ['a.test:8443', 'b.test']],
  ['10.0.0.0/8,192.0.2.1,2.7,192.0.2.9/99', ['10.1.2.3', '192.0.2.1'], ['192.0.2.10', '192.0.2.7', '192.0.2.9']],
  ['fd00::/8,[2001:db8::1]:443', ['[fd12::1]', '[2001:db8::1]'], ['[2001:db8::2]', '192.0.2.1']],
])('NO_PROXY=%s exempts %j, and not %j', (NO_PROXY, exempt, others) => {
  const isDirect = (host: string) => !proxyFor(new URL(`https://${host}`), { HTTPS_PROXY: 'proxy.test', NO_PROXY });
  expect([...exempt, ...others].filter(isDirect)).toEqual(exempt);
});

test.each([
  [{ 'retry-after': '7' }, 7000],
  [{ 'retry-after': '1', 'retry-after-ms': '250' }, 250],
  [{ 'retry-after': 'Wed, 21 Oct 2015 07:28:00 GMT' }, 0],
  [{ 'retry-after': 'Fri, 01 Jan 2100 00:00:00 GMT' }, expect.closeTo(Date.UTC(2100, 0) - Date.now(), -6)],
  [{ 'retry-after': 'soon' }, undefined],
  [{ 'retry-after': '-1' }, undefined],
  [{}, undefined],
])('%j asks for a wait of %s', (headers, wait) => {
  expect(retryAfterMs(new Headers(headers))).toEqual(wait);
});
