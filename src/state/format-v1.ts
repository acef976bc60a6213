// Format version 1, as docs/state.md describes it. Pull requests hold it, so a field may be added but never changed.
// Nothing else knows these field names. Their order counts, because a re-run compares markers byte for byte.
import { z } from 'zod';
import { CATEGORIES, type Finding, STATUSES } from '../findings/finding.js';
import { SEVERITIES } from '../options/table.js';
import type { StoredState } from './stored-state.js';

export const FORMAT_VERSION = 1;

const strings = z.array(z.string());
const mark = z.literal(true).optional();

const findingV1 = z.object({
  id: z.string(),
  file: z.string(),
  quote: z.string(),
  severity: z.enum(SEVERITIES),
  category: z.enum(CATEGORIES),
  title: z.string(),
  detail: z.string(),
  fix: z.string().optional(),
  suggestion: z.string().optional(),
  rule: z.string().optional(),
  standing: z.enum(STATUSES),
  check: z.string().optional(),
  place: z.object({ side: z.enum(['base', 'head']), line: z.int(), endLine: z.int() }).optional(),
  origin: z.string(),
  oldFile: z.string().optional(),
  between: z.string().optional(),
  changed: mark,
  code: z.string(),
  causes: strings,
  watched: z.array(z.tuple([z.string(), z.string()])),
  unchecked: strings,
  due: mark,
  fixedBy: strings.optional(),
  waiver: z.object({ by: z.string(), reason: z.string(), command: z.string(), code: z.string() }).optional(),
  commented: mark,
  pushed: z.object({ commit: z.string(), keys: strings }).optional(),
});

const stateV1 = z.object({
  commit: z.string(),
  baseRef: z.string(),
  change: z.string(),
  pieces: z.record(z.string(), strings),
  complete: z.string().optional(),
  findings: z.array(findingV1),
  acceptance: z.object({ by: z.string(), reason: z.string() }).optional(),
  obeyed: strings,
  asked: mark,
  tampered: z.boolean(),
  problem: z.string().optional(),
  prose: z
    .object({ summary: z.string().optional(), files: z.array(z.tuple([z.string(), z.string()])), strengths: strings })
    .optional(),
  after: z.string(),
  told: z.object({
    event: z.enum(['APPROVE', 'REQUEST_CHANGES', 'COMMENT']),
    refused: z.boolean(),
    passed: z.boolean(),
    news: z.string(),
  }),
  scanned: z.object({ commit: z.string(), basis: z.string() }).optional(),
});

/** Turns a value into what a marker holds, and back. `decode` throws on anything else. */
export interface Codec<T> {
  encode: (value: T) => unknown;
  decode: (stored: unknown) => T;
}

function encodeFinding(finding: Finding): z.infer<typeof findingV1> {
  const { locator, recheck, closed, waiver } = finding;
  return {
    ...finding,
    standing: finding.status,
    origin: locator.pieceDigest ?? '',
    oldFile: locator.oldFile,
    between: locator.neighboursDigest,
    changed: locator.onChangedLines || undefined,
    code: finding.codeDigest,
    causes: finding.dependsOn,
    watched: recheck.verifiedFiles.map(({ path, patch }) => [path, patch ?? `/${path}`]),
    unchecked: recheck.newPieces === 'all' ? ['*'] : recheck.newPieces,
    due: recheck.due || undefined,
    fixedBy: closed?.reopensIfGone.map((fix) => ('digest' in fix ? fix.digest : `/${fix.unchangedFile}`)),
    waiver: waiver && { ...waiver, command: waiver.commentId, code: waiver.codeDigest },
    commented: finding.hasComment || undefined,
  };
}

function decodeFinding(stored: z.infer<typeof findingV1>): Finding {
  const { standing, origin, oldFile, between, changed, code, causes, ...others } = stored;
  const { watched, unchecked, due, fixedBy, waiver, commented, ...sameName } = others;
  return {
    ...sameName,
    status: standing,
    locator: { pieceDigest: origin || undefined, oldFile, neighboursDigest: between, onChangedLines: changed === true },
    codeDigest: code,
    dependsOn: causes,
    recheck: {
      verifiedFiles: watched.map(([path, patch]) => ({ path, patch: patch.startsWith('/') ? undefined : patch })),
      newPieces: unchecked.includes('*') ? 'all' : unchecked,
      due: due === true,
    },
    closed: fixedBy && {
      reason: 'earlier',
      reopensIfGone: fixedBy.map((fix) => (fix.startsWith('/') ? { unchangedFile: fix.slice(1) } : { digest: fix })),
    },
    waiver: waiver && { by: waiver.by, reason: waiver.reason, commentId: waiver.command, codeDigest: waiver.code },
    hasComment: commented === true,
  };
}

export const FINDING: Codec<Finding> = {
  encode: (finding) => findingV1.parse(encodeFinding(finding)),
  decode: (stored) => decodeFinding(findingV1.parse(stored)),
};

export const STATE: Codec<StoredState> = {
  encode: (state) =>
    stateV1.parse({
      ...state,
      change: state.reading.changeDigest,
      pieces: state.reading.piecesByBasis,
      complete: state.reading.completeDigest,
      findings: state.findings.map(encodeFinding),
      asked: state.asked || undefined,
      after: state.lastSeenReview,
    }),
  decode(stored) {
    const { change, pieces, complete, findings, asked, after, ...sameName } = stateV1.parse(stored);
    return {
      ...sameName,
      reading: { changeDigest: change, piecesByBasis: pieces, completeDigest: complete },
      findings: findings.map(decodeFinding),
      asked: asked === true,
      lastSeenReview: after,
    };
  },
};
