import { digest } from '../text/digest.js';
import type { ModelRequest } from './model.js';

/** About 4,000 tokens. Below it, writing the prefix once for each call costs less than the wait is worth. */
const LARGE_PREFIX_CHARACTERS = 16_000;

/** A cached prefix is readable only once a response has begun, so one call with a large prefix goes ahead. */
export class CacheWarming {
  private readonly warm = new Map<string, Promise<void>>();

  /** Waits for the first call with this prefix. That call alone gets a function, to call when the rest may follow. */
  async leadOrFollow(request: ModelRequest): Promise<(() => void) | undefined> {
    const { model, effort, tools, schema, system, sharedPrompt = '' } = request;
    const prefix = JSON.stringify([model, effort, tools, schema, system, sharedPrompt]);
    if (prefix.length < LARGE_PREFIX_CHARACTERS) return undefined;
    const key = digest(prefix);
    const leader = this.warm.get(key);
    if (leader) return leader.then(() => undefined);
    let release: (() => void) | undefined;
    this.warm.set(key, new Promise((resolve) => (release = resolve)));
    return release;
  }
}
