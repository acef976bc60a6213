import { createSecureContext } from 'node:tls';
// By its file's name, since the build replaces the bare one.
import {
  Agent,
  type Dispatcher,
  errors,
  fetch,
  Pool,
  ProxyAgent,
  type RequestInit as UndiciInit,
} from 'undici/index.js';

/** A `fetch` that goes through a proxy, or trusts other authorities, or both. Node's own can do neither for one caller. */
export function customRoute(proxy: URL | undefined, authorities: string[] | undefined): typeof globalThis.fetch {
  // One context serves all connections, each of which would otherwise parse every certificate again.
  const tls = authorities && { secureContext: createSecureContext({ ca: authorities }) };
  const dispatcher = proxy
    ? new ProxyAgent({
        uri: proxy.href,
        // Proxies commonly tunnel only to port 443, so plain HTTP is forwarded instead.
        proxyTunnel: false,
        requestTls: tls,
        proxyTls: tls,
        clientFactory: (origin, options) => new Tunnels(origin, options),
      })
    : new Agent({ connect: tls });
  return async (address, init) => {
    const [target, options] = address instanceof Request ? [address.url, await optionsOf(address)] : [address, init];
    return (await fetch(target, { ...(options as UndiciInit), dispatcher })) as unknown as Response;
  };
}

/** When a proxy hangs up on a request for a tunnel, undici would ask again at once, for ever. */
class Tunnels extends Pool {
  override connect(options: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
    return super.connect(options).catch((error: unknown) => {
      throw error instanceof errors.SocketError ? new Error('Proxy response missing: it closed the connection') : error;
    });
  }
}

/** The undici package does not know Node's own Request class. */
async function optionsOf(request: Request): Promise<RequestInit> {
  const { method, headers, signal, redirect, body } = request;
  return { method, headers, signal, redirect, body: body && (await request.arrayBuffer()) };
}
