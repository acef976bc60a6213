import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import type { PullRequestAddress } from '../../src/forges/forge.js';
import { readMarker, writeMarker } from '../../src/state/markers.js';
import { FINDING, STATE } from '../../src/state/format-v1.js';

// Open pull requests hold markers like these, so the fixture is never regenerated.
const v1 = JSON.parse(readFileSync(new URL('../fixtures/state-v1.json', import.meta.url), 'utf8'));

describe.each(['github', 'bitbucket'] as const)('a marker on %s', (platform) => {
  const { state, finding }: Record<'state' | 'finding', string> = v1.markers[platform];
  const instance = { address: { platform, number: v1.number } as PullRequestAddress, name: v1.name };
  const read = (body: string, as = instance) => readMarker('state', as, body, STATE);
  const UNREADABLE = { mine: true, value: undefined };

  const opened = read(state)?.value;

  test('of format version 1 opens, with every field', () => {
    const [blocker, secret] = v1.state.findings;
    const { change, pieces, complete, after, findings, ...sameName } = v1.state;
    expect(read(`${state}\n\nThe review.`)).toMatchObject({ mine: true, value: sameName });
    expect(opened).toMatchObject({
      reading: { commit: v1.state.commit, changeDigest: change, piecesByBasis: pieces, completeDigest: complete },
      lastSeenReview: after,
      findings: { length: findings.length },
    });
    const { id, file, quote, severity, category, title, detail, fix, suggestion, rule, place } = blocker;
    expect(opened!.findings[0]).toEqual({
      ...{ id, file, quote, severity, category, title, detail, fix, suggestion, rule, place },
      status: 'confirmed',
      locator: {
        pieceDigest: blocker.origin,
        oldFile: 'src/cart.ts',
        neighboursDigest: blocker.between,
        onChangedLines: true,
      },
      codeDigest: blocker.code,
      dependsOn: ['src/basket.ts'],
      grounds: { evidence: [{ file: 'src/basket.ts' }, { file: 'src/tax.ts' }] },
      due: true,
      waiver: { by: 'wendy', reason: blocker.waiver.reason, commentId: 'IC_12', codeDigest: blocker.code, severity },
      hasComment: true,
    });
    expect(opened!.findings[1]).toMatchObject({ id: secret.id, check: 'secret/github', closed: 'unknown' });
    expect(readMarker('finding', instance, finding, FINDING)?.value).toEqual(opened!.findings[0]);
  });

  test('is written in the form that version 1 has, and opens as the same state', () => {
    const stored = STATE.encode(opened!);
    const written = writeMarker('state', instance, stored);
    const frame = (marker: string) => marker.replace(/H4sI[\w-]+/, '');
    expect(frame(written)).toBe(frame(state));
    const findings = v1.state.findings.map((each) => ({ ...each, watched: [], unchecked: [] }));
    expect(stored).toMatchObject({ ...v1.state, findings });
    expect(read(written)?.value).toEqual(opened);
  });

  test('opens when a later release has added a field', () => {
    expect(read(writeMarker('state', instance, { ...v1.state, later: true }))?.value).toEqual(opened);
  });

  test('is worthless on another pull request, and under another name', () => {
    expect(read(state, { ...instance, address: { ...instance.address, number: 8 } })).toEqual(UNREADABLE);
    const other = { ...instance, name: 'security' };
    expect(read(state, other)?.mine).toBe(false);
    const owner = /v1:\w{8}/;
    expect(read(state.replace(owner, owner.exec(writeMarker('state', other, {}))![0]), other)).toEqual(UNREADABLE);
  });

  test('counts only at the start of a post, and only as its own kind', () => {
    for (const body of [`> ${state}`, `Quoted:\n${state}`, finding]) expect(read(body)).toBeUndefined();
  });

  test('holds nothing once it is cut short, or any character of its data is changed', () => {
    // The header of gzip has bytes that mean nothing, and so has the last character of base64.
    const [start, end] = [state.indexOf('H4sI') + 16, state.replace(/ -->$/, '').length - 12];
    for (let at = start; at < end; at += 7) {
      expect(read(state.slice(0, at))).toEqual(UNREADABLE);
      expect(read(state.slice(0, at) + (state[at] === 'A' ? 'B' : 'A') + state.slice(at + 1))).toEqual(UNREADABLE);
    }
  });

  test('holds nothing when it is from a newer version, of another shape, or unpacks to over 8 MB', () => {
    expect(read(state.replace('v1:', 'v2:'))).toEqual(UNREADABLE);
    expect(read(writeMarker('state', instance, { ...v1.state, findings: 'none' }))).toEqual(UNREADABLE);
    expect(read(state.replace(/H4sI[\w-]+/, gzipSync('null').toString('base64url')))).toEqual(UNREADABLE);
    expect(read(writeMarker('state', instance, { ...v1.state, problem: 'x'.repeat(8_000_000) }))).toEqual(UNREADABLE);
  });
});
