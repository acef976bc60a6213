import { join } from 'node:path';
import { z } from 'zod';
import { answer } from '../../src/agents/answers.js';
import { runAgent } from '../../src/agents/agent-loop.js';
import { formatDiff } from '../../src/change/format-diff.js';
import { type Issue, type ReviewRequest, runFullReview, type Usage } from '../../src/index.js';
import { SEVERITIES } from '../../src/options/table.js';
import { atLeast } from '../../src/findings/finding.js';
import { withAgents } from './agents.js';

export type Reported = Pick<Issue, 'file' | 'code' | 'title' | 'message' | 'severity' | 'blocking'>;

export interface Result {
  issues: Reported[];
  complete: boolean;
  usage: Usage;
}

const PLAIN_PROMPT = 'Review this diff. Report the bugs and other problems that it introduces, each with a severity.';
const PLAIN_ANSWER = answer(
  z.object({
    findings: z.array(
      z.object({
        file: z.string(),
        quote: z.string(),
        title: z.string(),
        detail: z.string(),
        severity: z.enum(SEVERITIES),
      }),
    ),
  }),
);

/** One call, the bare diff, no verification. */
async function baseline(request: ReviewRequest): Promise<Result> {
  const { result, usage } = await withAgents(request, (context) =>
    runAgent(context, context.orchestrator.delegate('finder'), {
      system: PLAIN_PROMPT,
      prompt: context.plan.change.files.map(formatDiff).join('\n'),
      answer: PLAIN_ANSWER,
    }),
  );
  const issues = result.findings.map(({ quote, detail, ...rest }) => ({
    ...rest,
    code: quote,
    message: detail,
    blocking: atLeast(rest.severity, 'high'),
  }));
  return { issues, complete: true, usage };
}

async function product(request: ReviewRequest): Promise<Result> {
  const { issues, problems, usage } = await runFullReview(request);
  return { issues, complete: problems.length === 0, usage };
}

/** `quick-again` measures how often the verdict agrees, and `no-context` whether the context earns its tokens. */
export const ARMS: Record<string, (request: ReviewRequest) => Promise<Result>> = {
  baseline,
  quick: product,
  'quick-again': product,
  'no-context': (request) => product({ ...request, prompt: join(import.meta.dirname, 'no-context.txt') }),
  agentic: (request) => product({ ...request, mode: 'agentic' }),
};
