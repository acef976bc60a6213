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
  const read = (body: string, as = instance) => {
    const marker = readMarker('state', as, body, STATE);
    return marker && { ...marker, value: marker.value && STATE.encode(marker.value) };
  };
  const UNREADABLE = { mine: true, value: undefined };

  test('of format version 1 opens, with every field', () => {
    expect(read(`${state}\n\nThe review.`)).toEqual({ mine: true, value: v1.state });
    expect(FINDING.encode(readMarker('finding', instance, finding, FINDING)!.value!)).toEqual(v1.state.findings[0]);
  });

  test('is written again with its fields in the same order', () => {
    expect(JSON.stringify(read(state)?.value)).toBe(JSON.stringify(v1.state));
  });

  test('is written in the form that version 1 has', () => {
    const written = writeMarker('state', instance, v1.state);
    const frame = (marker: string) => marker.replace(/H4sI[\w-]+/, '');
    expect(frame(written)).toBe(frame(state));
    expect(read(written)?.value).toEqual(v1.state);
  });

  test('opens when a later release has added a field', () => {
    expect(read(writeMarker('state', instance, { ...v1.state, later: true }))?.value).toEqual(v1.state);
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
