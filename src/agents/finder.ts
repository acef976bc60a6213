import { ModelFailure } from '../models/model.js';
import { type Chunk, halve } from '../plan/chunks.js';
import { type FinderAnswer, FINDINGS, FINDINGS_WITH_WALKTHROUGH } from './answers.js';
import type { Brief, Briefing } from './finder-prompt.js';
import { converse, orFailure, type Workbench } from './agent-loop.js';
import { FINDER, specialistPrompt, type Specialty } from './prompts.js';

/** The plain finder has no tools. A specialist has. */
export type Reader = Specialty | 'finder';

/** What one reader made of a chunk, or of part of one. */
export interface Reading {
  chunk: Chunk;
  answer: FinderAnswer | ModelFailure;
}

const MOST_SPLITS = 2;

/** Has one reader read a chunk. The readings cover every line of it, whether they succeeded or not. */
export function readChunk(
  bench: Workbench,
  briefing: Briefing,
  { chunk, brief, reader }: { chunk: Chunk; brief: Brief; reader: Reader },
): Promise<Reading[]> {
  const narrates = bench.plan.options.walkthrough && (reader === 'finder' || reader === 'bugs');
  const task = {
    system: reader === 'finder' ? FINDER : specialistPrompt(reader),
    answer: narrates ? FINDINGS_WITH_WALKTHROUGH : FINDINGS,
  };

  async function read(part: Chunk, partBrief: Brief, splits: number): Promise<Reading[]> {
    const agent = bench.orchestrator.delegate(reader === 'finder' ? 'finder' : 'specialist', { name: reader });
    const answer = await orFailure(converse(bench, agent, { ...task, ...partBrief }));
    const cutOff = answer instanceof ModelFailure && answer.kind === 'cut-off';
    const halves = cutOff && splits < MOST_SPLITS ? halve(part) : [];
    if (halves.length < 2) return [{ chunk: part, answer }];
    const readings = halves.map(async (half) => read(half, await briefing.briefFor(half), splits + 1));
    return (await Promise.all(readings)).flat();
  }

  return read(chunk, brief, 0);
}
