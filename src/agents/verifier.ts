import { ModelFailure } from '../models/model.js';
import { type Piece, renderPieces, splitHunk } from '../plan/pieces.js';
import type { Plan } from '../plan/plan.js';
import { clip, listSome } from '../text/phrases.js';
import type { Verification } from '../findings/lifecycle.js';
import { newPiecesFor } from '../findings/recheck.js';
import type { Finding } from '../findings/finding.js';
import { findQuote, type Spot, squeeze } from '../findings/quotes.js';
import { VERIFICATION, type VerifierAnswer } from './answers.js';
import { listFindings, renderRule } from './finder-prompt.js';
import { runAgent, type AgentContext } from './agent-loop.js';
import { circumstances, dataBlock, EVIDENCE_REMINDER, RECHECK, sections, VERIFIER } from './prompts.js';

const LINES_AROUND = 20;
const DIFF_CHARACTERS = 3_000;
const NEW_CODE_CHARACTERS = 10_000;

function describe({ file, place, quote, category, title, detail, rule }: Finding): string {
  const where = place ? `${file}:${place.line}${place.side === 'base' ? ' (removed lines)' : ''}` : file;
  return sections(`${where} [${category}] ${title}`, detail, rule && `It breaks ${rule}.`, `Quoted code:\n${quote}`);
}

/** The part of the diff that holds the finding. */
function diffAround({ file, locator, place }: Finding, plan: Plan): Piece[] {
  const pieces = plan.files.get(file)?.pieces ?? [];
  const piece = pieces.find(({ digest }) => digest === locator.pieceDigest);
  if (!piece || !place) return [];
  const startsBefore = splitHunk(piece.hunk, DIFF_CHARACTERS).filter(
    (hunk) => (place.side === 'head' ? hunk.newStart : hunk.oldStart) <= place.line,
  );
  return startsBefore.slice(-1).map((hunk) => ({ ...piece, hunk }));
}

/** The lines near the finding that `shown` leaves out. */
async function codeAround({ file, place }: Finding, plan: Plan, shown: Piece | undefined): Promise<string> {
  const first = shown?.hunk.newStart ?? 0;
  const after = first + (shown?.hunk.lines.filter((line) => !line.startsWith('-')).length ?? 0);
  const centre = place?.side === 'head' ? place.line : first;
  const lines = centre === 0 ? [] : ((await plan.change.head.read(file))?.split(/\r?\n/) ?? []);
  const start = Math.max(1, centre - LINES_AROUND);
  return lines
    .slice(start - 1, centre + LINES_AROUND)
    .flatMap((text, index) =>
      start + index >= first && start + index < after ? [] : `${start + index}  ${clip(text, 300)}`,
    )
    .join('\n');
}

function newCode(finding: Finding, plan: Plan): string {
  const fresh = newPiecesFor(finding, plan);
  const isOwn = (piece: Piece): number => Number(piece.file.path === finding.file);
  const paths = [...new Set(fresh.map((piece) => piece.file.path))];
  const diff = renderPieces(fresh.toSorted((a, b) => isOwn(b) - isOwn(a)).slice(0, 50));
  const rest = diff.length > NEW_CODE_CHARACTERS ? `\nUse get_diff for the rest: ${listSome(paths, 30)}` : '';
  return dataBlock('hunks that changed since', clip(diff, NEW_CODE_CHARACTERS) + rest);
}

/** Each quote's place in the code, or undefined where it has none. Bare punctuation is evidence only of itself. */
function locateEvidence(plan: Plan, finding: Finding, { evidence }: VerifierAnswer): Promise<(Spot | undefined)[]> {
  const spots = evidence
    .filter(({ quote }) => /[\p{L}\p{N}]/u.test(quote) || squeeze(quote) === squeeze(finding.quote))
    .slice(0, 10)
    .map(({ file, quote }) => findQuote(plan, file, quote, file === finding.file ? finding.place?.line : undefined));
  return Promise.all(spots);
}

/** To drop a finding takes more than to keep it: no invented quote, and code that the change has not removed. */
function isFounded({ verdict }: VerifierAnswer, spots: (Spot | undefined)[], recheck: boolean): boolean {
  if (verdict !== 'refuted') return verdict === 'uncertain' || spots.some(Boolean);
  return spots.every(Boolean) && spots.some((spot) => recheck || spot?.side === 'head');
}

/**
 * Checks one finding in a conversation of its own. It sees neither the author's words nor the finder's grade.
 * `peers` are findings that this one may repeat. A finding that is already confirmed is checked for its fix.
 */
export async function verify(
  context: AgentContext,
  finding: Finding,
  peers: readonly Finding[] = [],
): Promise<Verification> {
  const { plan } = context;
  const recheck = finding.status === 'confirmed';
  const diff = diffAround(finding, plan);
  const rules = plan.rules
    .forPath(finding.file)
    .filter((rule) => rule.weight === 'binding' || rule.path === finding.rule);
  const task = {
    ...context.roles.verifier,
    system: VERIFIER,
    sharedPrompt: sections(...rules.map((rule) => renderRule(rule)), circumstances(plan.options.language)),
    prompt: sections(
      recheck && RECHECK,
      dataBlock('claim', describe(finding)),
      dataBlock('diff', renderPieces(diff)),
      dataBlock('nearby lines at the head', await codeAround(finding, plan, diff[0])),
      recheck && newCode(finding, plan),
      dataBlock('other findings', listFindings(peers)),
    ),
    answer: VERIFICATION,
    urgent: true,
  };
  for (const reminder of ['', EVIDENCE_REMINDER]) {
    const agent = context.orchestrator.delegate('verifier');
    const answer = await runAgent(context, agent, { ...task, prompt: sections(task.prompt, reminder) });
    const spots = await locateEvidence(plan, finding, answer);
    if (isFounded(answer, spots, recheck)) return { ...answer, evidence: spots.filter((spot) => spot !== undefined) };
  }
  throw new ModelFailure('bad-answer', 'The verifier quoted no code that exists. Run the review again.');
}
