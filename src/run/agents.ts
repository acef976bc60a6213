import type { Narrative } from '../agents/finder-prompt.js';
import { runCrew } from '../agents/find.js';
import { readTools, testTool, type Tool } from '../agents/tools.js';
import type { TestRunner } from '../checks/evidence/test-runner.js';
import { maskText } from '../checks/scanner/masking.js';
import type { CheckClaim } from '../findings/finding.js';
import type { Dossier } from './prepare.js';
import type { Remit } from '../state/model-work.js';
import type { Session } from './session.js';

interface Inputs {
  remit: Remit;
  narrative: Narrative;
  leads: CheckClaim[];
  runTests: TestRunner | undefined;
}

async function attachedTools(session: Session): Promise<Tool[]> {
  const { options, env, root, deadline, redactor } = session;
  if (options.mcpServers === undefined) return [];
  const { attachServers } = await import('../agents/mcp-tools.js');
  return (await session.own(attachServers(options.mcpServers, { env, root, signal: deadline, redactor }))).tools;
}

/** Has the models read what is unread and verify what is due. */
export async function runAgents(session: Session, dossier: Dossier, inputs: Inputs): Promise<void> {
  const { options, env, deadline: signal, redactor, request, run } = session;
  const { plan, ledger, book, notes } = dossier;
  const { remit, narrative, leads, runTests } = inputs;
  if (options.provider === 'none') ledger.record(ledger.unread(), 'skipped', 'no model (`provider: none`)');
  if (options.provider === 'none' || remit === 'nothing' || dossier.tooLarge) return;

  const identityToken = request.trigger?.identityToken;
  const model = session.services.openModel({
    options,
    env,
    signal,
    redactor,
    identityToken,
    note: (text) => notes.add(text),
  });
  const tools = [
    ...readTools(() => Promise.resolve(plan.change)),
    ...(runTests ? [testTool(runTests)] : []),
    ...(await attachedTools(session)),
  ];
  const orchestrator = run.root.delegate('orchestrator', { expiresAt: session.expiresAt });
  const [title, body] = await Promise.all([maskText(narrative.title, redactor), maskText(narrative.body, redactor)]);
  const result = await runCrew(
    { plan, model, orchestrator, tools },
    {
      pieces: remit === 'everything' ? ledger.unread() : [],
      narrative: { ...narrative, title, body },
      leads,
      book,
      ledger,
      onChunk: (done, total) => session.report('reviewing', { done, total }),
    },
  );

  for (const note of result.notes) notes.add(note);
  for (const failure of result.failures) dossier.problems.add(failure);
  const [before, now] = [dossier.prose, result.prose];
  dossier.prose = {
    summary: now.summary ?? before.summary,
    files: [...new Map([...before.files, ...now.files])],
    strengths: [...new Set([...before.strengths, ...now.strengths])].slice(0, 5),
  };
}
