import type { Workbench } from '../../src/agents/agent-loop.js';
import { readTools } from '../../src/agents/tools.js';
import type { ReviewRequest, Usage } from '../../src/index.js';
import { openModel } from '../../src/models/open-model.js';
import { openDossier } from '../../src/run/prepare.js';
import { LIVE_SERVICES } from '../../src/run/services.js';
import { Session } from '../../src/run/session.js';
import { openSubject } from '../../src/run/source.js';

/** Lends the product's model client and tools to the baseline and the judges, which have prompts of their own. */
export async function withWorkbench<T>(
  request: ReviewRequest,
  work: (bench: Workbench) => Promise<T>,
): Promise<{ result: T; usage: Usage }> {
  const session = new Session(request, LIVE_SERVICES);
  try {
    const { plan } = await openDossier(session, await openSubject(session));
    const { options, env, deadline: signal, redactor, run } = session;
    const result = await work({
      plan,
      model: openModel({ options, env, signal, redactor, note: console.error }),
      orchestrator: run.root.delegate('orchestrator'),
      tools: readTools(() => Promise.resolve(plan.change)),
    });
    return { result, usage: run.usage() };
  } finally {
    await session.close();
  }
}
