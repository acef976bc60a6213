import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { computeChildBudget, covers, detectCycle, intersectScopes } from '../../src/governance/chain.js';
import { PROFILES } from '../../src/governance/profiles.js';
import { done, priced, spent, start } from './runs.js';

const adcs = new URL('../../../shared/adcs/', import.meta.url);
const read = (path) => JSON.parse(readFileSync(new URL(path, adcs), 'utf8'));

(existsSync(adcs) ? describe : describe.skip)('ADCS 0.1.0', () => {
  test.each([
    ['intersect-scopes', (each) => intersectScopes(each.parent, each.childProfile)],
    ['compute-child-budget', (each) => computeChildBudget(each.parentRemainingCents, each.childProfileMaxCents)],
    ['detect-cycle', (each) => detectCycle(each.chain, each.targetProfileId)],
  ])('passes the %s vectors', (name, compute) => {
    const { cases } = read(`conformance/${name}.json`);
    expect(cases.length).toBeGreaterThan(3);
    expect(cases.map(compute)).toEqual(cases.map((each) => each.expected));
  });

  test('every chain fits the schema', () => {
    const ajv = new Ajv2020();
    addFormats(ajv);
    const valid = ajv.compile(read('schema/chain.schema.json'));
    const { root } = start({ maxCost: 0.333 });
    for (const profile of Object.keys(PROFILES).slice(1)) expect(valid(root.delegate(profile).chain)).toBe(true);
    expect(valid({ ...root.chain, originSub: '' })).toBe(false);
  });
});

describe('delegation', () => {
  test('only a trailing .* is a wildcard', () => {
    expect(covers(['forge.*'], 'forge.read.observe')).toBe(true);
    for (const name of ['forge', 'forgery.read']) expect(covers(['forge.*'], name)).toBe(false);
    expect(covers(['*'], 'search')).toBe(false);
  });

  test('only the publisher writes to the forge, not even the root', async () => {
    const { root } = start();
    const writers = Object.keys(PROFILES)
      .slice(1)
      .filter((each) => root.delegate(each).mayCall('forge.write.submit'));
    expect(writers).toEqual(['publisher']);
    await expect(root.call('forge.write.submit', {}, done)).rejects.toMatchObject({ reason: 'scope' });
    expect(root.delegate('orchestrator').delegate('publisher').mayCall('forge.write.submit')).toBe(false);
  });

  test('the orchestrator hands down tools that it cannot call', () => {
    const orchestrator = start().root.delegate('orchestrator');
    expect(orchestrator.mayCall('read_file')).toBe(false);
    expect(orchestrator.delegate('verifier').mayCall('mcp.docs.search')).toBe(true);
    expect(orchestrator.delegate('finder').mayCall('read_file')).toBe(false);
  });

  test('an empty tool list does not widen, and a request cannot add a tool', () => {
    const { root } = start();
    expect(root.delegate('orchestrator', { tools: [] }).delegate('verifier').mayCall('search')).toBe(false);
    const narrowed = root.delegate('verifier', { tools: ['mcp.docs.search', 'forge.write.submit', 'mcp'] });
    expect(narrowed.chain.links[1].effectiveTools).toEqual(['mcp.docs.search']);
  });

  test('an agent without a model has no money, and neither has its child', async () => {
    const child = start().root.delegate('scanner').delegate('finder');
    expect(child.chain.links.map((link) => link.remainingBudgetCents)).toEqual([100, 0, 0]);
    await expect(child.callModel(priced(0.1), done)).rejects.toMatchObject({ reason: 'scope' });
  });

  test('a child cannot outlive its parent, or the run', async () => {
    const run = start();
    const child = run.root.delegate('orchestrator', { expiresAt: 1 }).delegate('verifier', { expiresAt: Infinity });
    await expect(child.call('search', {}, done)).rejects.toMatchObject({ reason: 'expired' });
    const publisher = run.root.delegate('publisher');
    expect(await publisher.call('forge.write.submit', {}, done)).toBe('done');
    run.close();
    await expect(publisher.call('forge.write.submit', {}, done)).rejects.toMatchObject({ reason: 'expired' });
  });

  test('refuses a cycle, a sixth link and an unknown profile', () => {
    const last = start().root.delegate('orchestrator').delegate('finder').delegate('specialist').delegate('verifier');
    expect(last.chain).toMatchObject({ originSub: 'alice', depth: 5 });
    for (const [profile, reason] of [
      ['finder', 'cycle'],
      ['synthesis', 'depth'],
      ['constructor', 'scope'],
    ]) {
      expect(() => last.delegate(profile)).toThrow(expect.objectContaining({ reason }));
    }
  });

  test('adds up the runs of each kind of agent', async () => {
    const run = start();
    for (const cost of [0.1, 0.2]) {
      await run.root.delegate('finder').callModel(priced(0.5), async (_, settle) => settle(spent(cost)));
    }
    expect(run.tree()[0].children).toEqual([{ name: 'finder', runs: 2, calls: 2, cost: 0.3, children: [] }]);
    expect(run.usage()).toEqual({
      calls: 2,
      tokens: 220,
      inputTokens: 200,
      cacheReadTokens: 80,
      outputTokens: 20,
      cost: 0.3,
    });
  });
});
