import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { ModelFailure } from '../models/model.js';
import { type Chunk, chunksOf } from '../plan/chunks.js';
import type { Piece } from '../plan/pieces.js';
import { clip } from '../text/phrases.js';
import { oneLine } from '../text/printable.js';
import type { Casebook } from '../findings/store.js';
import { type CheckClaim, isOpen } from '../findings/finding.js';
import type { Ledger } from '../verdict/ledger.js';
import type { Prose } from '../state/format-v1.js';
import type { FinderAnswer } from './answers.js';
import { type Brief, Briefing, type Narrative } from './finder-prompt.js';
import { candidatesOf } from './candidates.js';
import type { Workbench } from './agent-loop.js';
import { Docket } from './verification-queue.js';
import { readChunk, type Reader, type Reading } from './finder.js';
import { assignSpecialists, floorOf, synthesise } from './orchestrator.js';

export interface Assignment {
  /** What is left to read. */
  pieces: readonly Piece[];
  narrative: Narrative;
  /** Risky patterns that the scanner saw. */
  leads: readonly CheckClaim[];
  book: Casebook;
  ledger: Ledger;
  onChunk: (done: number, total: number) => void;
}

export interface CrewResult {
  prose: Prose;
  /** Why verifications failed. */
  failures: string[];
  notes: string[];
}

/** Each brief runs a search, and more searches than cores would only hold back the first. */
const BRIEFS_AT_ONCE = Math.min(4, availableParallelism());

/** Finds and verifies, in both modes. It fills in the ledger and the casebook. */
export async function runCrew(bench: Workbench, assignment: Assignment): Promise<CrewResult> {
  const { pieces, narrative, book, ledger, onChunk } = assignment;
  const { options } = bench.plan;
  const chunks = chunksOf(pieces, options);
  // A finding whose code is gone is not listed as known, so that the finder reports it wherever it now is.
  const known = book.all().filter((finding) => isOpen(finding) && finding.place);
  const briefing = new Briefing(bench.plan, narrative, known);
  const docket = new Docket(bench, book);
  const prose: Prose = { files: [], strengths: [] };
  const notes: string[] = [];

  const hearings = docket.hearDue();
  const extraReaders = assignSpecialists(bench, chunks);
  const [briefSlot, chunkSlot] = [pLimit(BRIEFS_AT_ONCE), pLimit(options.concurrency + BRIEFS_AT_ONCE)];
  let latestBrief: Promise<Brief> | undefined;
  /** Once set, no call can succeed, so the remaining briefs are not worth writing. */
  let halted: ModelFailure | undefined;
  let done = 0;

  async function read(chunk: Chunk): Promise<Reading[]> {
    if (halted) return [{ chunk, answer: halted }];
    // Each brief waits for the one before, so that money and slots go to chunks in their order of risk.
    latestBrief = Promise.all([briefSlot(() => briefing.briefFor(chunk)), latestBrief]).then(([own]) => own);
    const brief = await latestBrief;
    const start = (reader: Reader): Promise<Reading[]> => readChunk(bench, briefing, { chunk, brief, reader });
    const added = extraReaders.then((extra) =>
      Promise.all(extra instanceof ModelFailure ? [] : (extra.get(chunk) ?? []).map(start)),
    );
    const readings = (await Promise.all([Promise.all(floorOf(chunk, options.mode).map(start)), added])).flat(2);
    for (const { answer } of readings) {
      if (answer instanceof ModelFailure && ['timeout', 'credentials'].includes(answer.kind)) halted = answer;
    }
    return readings;
  }

  async function review(chunk: Chunk): Promise<void> {
    const readings = await chunkSlot(() => read(chunk));
    const answers = readings.flatMap(({ answer }) => (answer instanceof ModelFailure ? [] : [answer]));
    ledger.record(chunk, 'reviewed');
    for (const { chunk: part, answer } of readings) {
      if (answer instanceof ModelFailure) ledger.record(part, 'not-reviewed', answer.message);
      else collectProse(prose, answer, part);
    }
    const leads = answers.length > 0 ? assignment.leads : [];
    const candidates = await candidatesOf(bench.plan, chunk, answers, leads);
    const [, undecided] = await Promise.all([
      docket.hearNamed(answers.flatMap(({ mayFix = [] }) => mayFix)),
      docket.admit(candidates),
    ]);
    for (const [{ causes }, reason] of undecided) {
      const affected = chunk.filter(({ file }) => causes.includes(file.path));
      ledger.record(affected, 'not-reviewed', reason);
    }
    if (answers.length > 0) onChunk(++done, chunks.length);
  }

  onChunk(0, chunks.length);
  const [extra] = await Promise.all([extraReaders, hearings, ...chunks.map(review)]);
  if (extra instanceof ModelFailure) notes.push(`The orchestrator added no specialists. ${extra.message}`);

  if (options.mode === 'agentic' && pieces.some((piece) => ledger.isRead(piece))) {
    const open = book.all().filter(isOpen);
    const summary = await synthesise(bench, open);
    if (summary instanceof ModelFailure) notes.push(`No model wrote the summary. ${summary.message}`);
    else prose.summary = summary;
  }
  return { prose, failures: [...docket.failures], notes };
}

function collectProse(prose: Prose, { files = [], strengths = [] }: FinderAnswer, chunk: Chunk): void {
  for (const { file, summary } of files) {
    if (chunk.some((piece) => piece.file.path === file)) prose.files.push([file, clip(oneLine(summary), 300)]);
  }
  prose.strengths.push(...strengths.slice(0, 2).map((strength) => clip(oneLine(strength), 300)));
}
