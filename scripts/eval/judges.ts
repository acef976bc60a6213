import { z } from 'zod';
import { answer } from '../../src/agents/answers.js';
import { runAgent } from '../../src/agents/agent-loop.js';
import { dataBlock, GRADING, sections } from '../../src/agents/prompts.js';
import type { ReviewRequest } from '../../src/index.js';
import { SEVERITIES } from '../../src/options/table.js';
import { renderPieces } from '../../src/plan/pieces.js';
import { atLeast } from '../../src/findings/finding.js';
import type { Reported } from './arms.js';
import type { Defect } from './cases.js';
import { withAgents } from './agents.js';

const MATCHER = `You score a code review against known defects. A finding matches a defect only if it names the same fault and what goes wrong, so that an author who read it would fix that defect. The same line with another complaint, or a general warning, is no match.`;
const MATCHES = answer(z.object({ matches: z.array(z.object({ defect: z.int(), finding: z.int() })) }));

const AUDITOR = `A reviewer blocked a change for the claim below. Audit that against the code, with the tools. Look hard for a reason why it is wrong. "real" is true only if the fault exists at the head and the change introduced or exposed it. Then grade it.\n${GRADING}`;
const AUDIT = answer(z.object({ reason: z.string(), real: z.boolean(), severity: z.enum(SEVERITIES) }));

export interface Audit {
  real: boolean;
  /** Real, and high or critical. */
  upheld: boolean;
}

function describe({ file, title, message, code }: Reported): string {
  return `${file}: ${title}\n${message}\n${code}`;
}

function numbered(items: string[]): string {
  return items.map((item, index) => `${index + 1}. ${item}`).join('\n\n');
}

/** Whether each known defect is among the findings. The judge is not told which reviewer wrote them. */
export async function matchDefects(request: ReviewRequest, defects: Defect[], issues: Reported[]): Promise<boolean[]> {
  if (defects.length === 0 || issues.length === 0) return defects.map(() => false);
  const prompt = sections(
    dataBlock(
      'known defects',
      numbered(defects.map(({ path, line, description }) => `${path}:${line} ${description}`)),
    ),
    dataBlock('findings', numbered(issues.map(describe))),
  );
  const { result } = await withAgents(request, (context) =>
    runAgent(context, context.orchestrator.delegate('finder'), { system: MATCHER, prompt, answer: MATCHES }),
  );
  return defects.map((_, index) => result.matches.some(({ defect }) => defect === index + 1));
}

/** A check of one blocker that sees neither the labels nor the verifier's answer. */
export async function auditBlocker(request: ReviewRequest, issue: Reported): Promise<Audit> {
  const { result } = await withAgents(request, (context) => {
    const diff = renderPieces(context.plan.files.get(issue.file)?.pieces ?? []);
    const prompt = sections(dataBlock('claim', describe(issue)), dataBlock('diff of its file', diff.slice(0, 8_000)));
    return runAgent(context, context.orchestrator.delegate('verifier'), { system: AUDITOR, prompt, answer: AUDIT });
  });
  return { real: result.real, upheld: result.real && atLeast(result.severity, 'high') };
}
