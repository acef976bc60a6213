import { type AgentContext, modelsByRole } from '../../src/agents/agent-loop.js';
import { readTools } from '../../src/agents/tools.js';
import type { ReviewRequest, Usage } from '../../src/index.js';
import { openModel } from '../../src/models/open-model.js';
import { prepare } from '../../src/run/prepare.js';
import { LIVE_SERVICES } from '../../src/run/services.js';
import { withSession } from '../../src/run/session.js';
import { openSource } from '../../src/run/source.js';

/** Lends the product's model client and tools to the baseline and the judges, which have prompts of their own. */
export function withAgents<T>(
  request: ReviewRequest,
  work: (context: AgentContext) => Promise<T>,
): Promise<{ result: T; usage: Usage }> {
  return withSession(request, LIVE_SERVICES, async (session) => {
    const { plan } = (await prepare(session, await openSource(session))).state;
    const { options, env, deadline: signal, redactor, run } = session;
    const result = await work({
      plan,
      model: openModel({ options, env, signal, redactor, note: console.error }),
      roles: modelsByRole(options),
      orchestrator: run.root.delegate('orchestrator'),
      tools: readTools(() => Promise.resolve(plan.change)),
    });
    return { result, usage: run.usage() };
  });
}
