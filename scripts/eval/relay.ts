import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type FakeAnswer, FakeModel, type FakeRequest } from '../../__tests__/fakes/model/fake-model.js';
import { shortId } from '../../src/text/digest.js';

/** Each stage has a folder of its own, so that whatever answers one need never see another's reasoning. */
function stageOf({ schema }: FakeRequest): string {
  const fields = Object.keys(schema.properties);
  if (fields.includes('findings') || fields.includes('assignments')) return 'find';
  return fields.includes('matches') ? 'match' : 'verify';
}

/** The same from run to run, and from day to day. */
function nameOf({ system, prompt, tools, toolResults, round }: FakeRequest): string {
  const conversation = shortId(system, prompt.replace(/Today is [\d-]+\./, ''), ...tools);
  return `${conversation}-${round}-${shortId(...toolResults)}`;
}

/**
 * A loopback Messages API with no model behind it. It writes each request to `STAGE/NAME.request.json`, and waits for
 * `NAME.answer.json`: `{ "json": … }` or `{ "toolCalls": [{ "name": …, "input": … }] }`.
 */
export function startRelay(folder: string, signal: AbortSignal): Promise<FakeModel> {
  async function respond(request: FakeRequest): Promise<FakeAnswer> {
    const stage = join(folder, stageOf(request));
    const [question, answer] = ['request', 'answer'].map((kind) => join(stage, `${nameOf(request)}.${kind}.json`));
    mkdirSync(stage, { recursive: true });
    if (!existsSync(question)) writeFileSync(question, JSON.stringify(request.raw, null, 1));
    while (!existsSync(answer) && !signal.aborted) await sleep(500);
    return signal.aborted ? { fault: 'hang' } : (JSON.parse(readFileSync(answer, 'utf8')) as FakeAnswer);
  }
  return FakeModel.start({ respond });
}
