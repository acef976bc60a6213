import { z } from 'zod';
import { SEVERITIES } from '../options/table.js';
import type { Piece } from '../plan/pieces.js';
import type { Plan, PlannedFile } from '../plan/plan.js';
import { digest } from '../text/digest.js';
import { clip } from '../text/phrases.js';
import { CATEGORIES, type Finding, isGrave, isOpen, isWaived, STANDINGS } from '../findings/finding.js';
import type { Ledger } from '../verdict/ledger.js';

// Format version 1, as docs/state.md describes it. Pull requests hold it, so a field may be added but never changed.

const digests = z.array(z.string());

export const storedFinding: z.ZodType<Finding> = z.object({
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
  standing: z.enum(STANDINGS),
  check: z.string().optional(),
  place: z.object({ side: z.enum(['base', 'head']), line: z.int(), endLine: z.int() }).optional(),
  origin: z.string(),
  oldFile: z.string().optional(),
  between: z.string().optional(),
  changed: z.literal(true).optional(),
  code: z.string(),
  causes: z.array(z.string()),
  watched: z.array(z.tuple([z.string(), z.string()])),
  unchecked: digests,
  due: z.literal(true).optional(),
  fixedBy: digests.optional(),
  waiver: z.object({ by: z.string(), reason: z.string(), command: z.string(), code: z.string() }).optional(),
  commented: z.literal(true).optional(),
});

const prose = z.object({
  summary: z.string().optional(),
  files: z.array(z.tuple([z.string(), z.string()])),
  strengths: z.array(z.string()),
});

const acceptance = z.object({ by: z.string(), reason: z.string() });

export const storedMemory = z.object({
  commit: z.string(),
  baseRef: z.string(),
  /** The digest of the whole change. */
  change: z.string(),
  /** Digests of pieces, or of whole files, by the basis that they were read on. The key of the unread is empty. */
  pieces: z.record(z.string(), digests),
  /** Set when everything was read. It stands in for `pieces` where that list would not fit. */
  complete: z.string().optional(),
  findings: z.array(storedFinding),
  /** Holds for `commit` and `baseRef` only. */
  acceptance: acceptance.optional(),
  /** The comments whose commands have been carried out, so that none is carried out twice. */
  obeyed: z.array(z.string()),
  /** A writer asked for a review of `commit`. */
  asked: z.literal(true).optional(),
  tampered: z.boolean(),
  problem: z.string().optional(),
  prose: prose.optional(),
  /** The latest other review of ours that its writer had seen. Any after that one came from an overlapping run. */
  after: z.string(),
  /** What people were last told. */
  told: z.object({
    event: z.enum(['APPROVE', 'REQUEST_CHANGES', 'COMMENT']),
    refused: z.boolean(),
    passed: z.boolean(),
    news: z.string(),
  }),
});

export type Memory = z.infer<typeof storedMemory>;
export type Acceptance = z.infer<typeof acceptance>;
/** What models wrote besides findings. */
export type Prose = z.infer<typeof prose>;

function completeDigest(plan: Plan): string {
  return digest(plan.digest, [...plan.files.values()].map((file) => file.basis).join());
}

/** Sorts the present pieces by what a memory knows of them. */
export function compareWith(memory: Memory, plan: Plan): { read: Piece[]; arrived: Piece[] } {
  if (memory.complete === completeDigest(plan)) return { read: plan.pieces, arrived: [] };
  const bases = new Map(Object.entries(memory.pieces).flatMap(([basis, all]) => all.map((each) => [each, basis])));
  const entries = [...plan.files.values()].flatMap((file) =>
    file.pieces.map((piece) => ({ piece, file, basis: bases.get(piece.digest) ?? bases.get(file.digest) })),
  );
  const unchanged = memory.change === plan.digest;
  return {
    read: entries.filter(({ file, basis }) => basis === file.basis).map(({ piece }) => piece),
    arrived: entries.filter(({ basis }) => basis === undefined && !unchanged).map(({ piece }) => piece),
  };
}

/** `byFile` gives a file that is wholly read, or wholly unread, a single digest. */
export function rememberReading(
  plan: Plan,
  ledger: Ledger,
  { byFile = false } = {},
): Pick<Memory, 'change' | 'pieces' | 'complete'> {
  function entriesOf(file: PlannedFile): [basis: string, digest: string][] {
    const entries = file.pieces.map((piece): [string, string] => [
      ledger.isRead(piece) ? file.basis : '',
      piece.digest,
    ]);
    const [first] = entries;
    return byFile && first && entries.every(([basis]) => basis === first[0]) ? [[first[0], file.digest]] : entries;
  }
  const pieces: Memory['pieces'] = {};
  for (const [basis, each] of [...plan.files.values()].flatMap(entriesOf)) (pieces[basis] ??= []).push(each);
  return { change: plan.digest, pieces, complete: ledger.unread().length === 0 ? completeDigest(plan) : undefined };
}

function tersely(memory: Memory, mostDetail: number): Memory {
  const findings = memory.findings.map((finding) => ({
    ...finding,
    detail: clip(finding.detail, mostDetail),
    fix: undefined,
    suggestion: undefined,
  }));
  return { ...memory, findings, prose: undefined };
}

/** The memory, then ever smaller forms of it. One that leaves out an open finding claims nothing as read. */
export function* shrinking(memory: Memory, plan: Plan, ledger: Ledger): Generator<Memory> {
  yield memory;
  yield tersely(memory, 300);
  const { pieces } = rememberReading(plan, ledger, { byFile: true });
  yield { ...tersely(memory, 300), pieces };
  const lean = tersely(memory, 40);
  const byFile = Object.entries(pieces);
  for (let most = Math.max(1, byFile.flatMap(([, all]) => all).length); most >= 1; most = Math.floor(most * 0.7)) {
    yield { ...lean, pieces: Object.fromEntries(byFile.map(([basis, all]) => [basis, all.slice(0, most)])) };
  }
  // Blockers go first, so that the gate stays shut while the rest is read again.
  const threshold = plan.options.severityThreshold;
  const grave = lean.findings
    .filter((finding) => isOpen(finding) && isGrave(finding, threshold))
    .sort((a, b) => Number(isWaived(a)) - Number(isWaived(b)));
  for (let most = grave.length; ; most = Math.floor(most * 0.7)) {
    yield { ...lean, pieces: {}, complete: undefined, findings: grave.slice(0, most) };
    if (most === 0) return;
  }
}
