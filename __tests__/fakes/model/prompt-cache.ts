import { createHash } from 'node:crypto';
import { tokensIn, type FakeUsage, type Segment } from './script.js';

const SHORTEST_PREFIX_TOKENS = 1024;
const LOOK_BACK_BLOCKS = 20;

export class PromptCache {
  private readonly entries = new Set<string>();

  /** Counts a prompt's input. What it writes can be read only after `publish`, when its response begins. */
  read(segments: Segment[]): { input: Omit<FakeUsage, 'outputTokens'>; publish: () => void } {
    const hash = createHash('sha256');
    let total = 0;
    const prefixes = segments.map(({ text, identity, isBreakpoint }, index) => {
      total += tokensIn(text);
      return { key: hash.update(identity).copy().digest('hex'), tokens: total, isBreakpoint, index };
    });
    const breakpoints = prefixes.filter((each) => each.isBreakpoint && each.tokens >= SHORTEST_PREFIX_TOKENS);
    const hit = prefixes.findLast(
      ({ key, index }) =>
        this.entries.has(key) &&
        breakpoints.some((mark) => mark.index >= index && mark.index - index < LOOK_BACK_BLOCKS),
    );
    const cacheReadTokens = hit?.tokens ?? 0;
    const cachedTokens = breakpoints.at(-1)?.tokens ?? 0;
    return {
      input: { inputTokens: total - cachedTokens, cacheReadTokens, cacheWriteTokens: cachedTokens - cacheReadTokens },
      publish: () => breakpoints.forEach(({ key }) => this.entries.add(key)),
    };
  }
}
