import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { decide } from '../../src/verdict/decide.js';

const count = fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 500 }));
const anyFacts = fc.record({ blockers: count, gaps: count, accepted: fc.boolean(), concerns: count });
const anyOptions = fc.record({ enforce: fc.boolean(), approve: fc.boolean(), postReview: fc.boolean() });
const DEFAULTS = { enforce: true, approve: true, postReview: true };

function always(check: (...args: Parameters<typeof decide>) => void) {
  fc.assert(fc.property(anyFacts, anyOptions, check), { seed: 1, numRuns: 1_000 });
}

test.each([
  [{ blockers: 1, gaps: 1, accepted: true, concerns: 1 }, 'request-changes', 'REQUEST_CHANGES', 1],
  [{ blockers: 0, gaps: 1, accepted: false, concerns: 1 }, 'incomplete', 'COMMENT', 2],
  [{ blockers: 0, gaps: 1, accepted: true, concerns: 0 }, 'comment', 'COMMENT', 0],
  [{ blockers: 0, gaps: 0, accepted: false, concerns: 1 }, 'comment', 'COMMENT', 0],
  [{ blockers: 0, gaps: 0, accepted: true, concerns: 0 }, 'approve', 'APPROVE', 0],
])('%j is %s', (facts, verdict, event, exitCode) => {
  expect(decide(facts, DEFAULTS)).toEqual({ verdict, event, exitCode });
});

test('an enforced check is green exactly when nothing blocks and every gap is accepted', () => {
  always((facts, options) => {
    const green = decide(facts, { ...options, enforce: true }).exitCode === 0;
    expect(green).toBe(facts.blockers === 0 && (facts.gaps === 0 || facts.accepted));
  });
});

test('it approves exactly when there is nothing to say and every option allows it', () => {
  always((facts, options) => {
    const spotless = facts.blockers + facts.gaps + facts.concerns === 0;
    expect(decide(facts, options).event === 'APPROVE').toBe(spotless && Object.values(options).every(Boolean));
  });
});

test('a blocker outranks everything else', () => {
  always((facts, { approve }) => {
    const decision = decide({ ...facts, blockers: facts.blockers + 1 }, { ...DEFAULTS, approve });
    expect(decision).toEqual({ verdict: 'request-changes', event: 'REQUEST_CHANGES', exitCode: 1 });
  });
});

test('a trial keeps the verdict, but only comments and passes', () => {
  always((facts, options) => {
    const { verdict } = decide(facts, { ...options, enforce: true });
    expect(decide(facts, { ...options, enforce: false })).toEqual({ verdict, event: 'COMMENT', exitCode: 0 });
  });
});

test('post-review changes the event alone', () => {
  always((facts, options) => {
    const posted = decide(facts, { ...options, postReview: true });
    expect(decide(facts, { ...options, postReview: false })).toEqual({ ...posted, event: 'COMMENT' });
  });
});
