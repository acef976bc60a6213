import type { FakeAnswer, FakeRequest } from '../../__tests__/fakes/model/fake-model.js';
import { block, roleOf, scriptedReviewer } from '../../__tests__/support/scripted-reviewer.js';

/** With the path, the quote and the field names, a finding comes to about 200 characters for either reviewer. */
const TITLE = 'The order is lost';
const DETAIL = 'This call drops the order that it is given.';

function plantedIn(text: string, heading: RegExp): { file: string; quote: string }[] {
  let file = '';
  return text.split('\n').flatMap((line) => {
    file = heading.exec(line)?.[1] ?? file;
    const quote = /^\d* ?\+(fault_high_n\d+\(order\);)/.exec(line)?.[1];
    return quote ? [{ file, quote }] : [];
  });
}

/** Reports each planted line that it is shown, confirms it, and never explores. */
export function answerUs(request: FakeRequest): FakeAnswer {
  if (roleOf(request) !== 'finder') return scriptedReviewer(request);
  const planted = plantedIn(block(request.prompt, 'diff to review'), /^### (\S+) \(/);
  const words = { title: TITLE, detail: DETAIL, severity: 'high', category: 'bug' };
  return { json: { findings: planted.map((place) => ({ ...place, ...words })) } };
}

function groupsFor(prompt: string): { label: string; files: number[] }[] {
  const groups: { label: string; files: number[] }[] = [];
  for (const [, number, path] of prompt.matchAll(/^\[(\d+)\] +[A-Z]+ +(\S+)/gm)) {
    const label = path.slice(0, path.lastIndexOf('/') + 1) || 'root';
    const group = groups.find((each) => each.label === label && each.files.length < 10);
    if (group) group.files.push(Number(number));
    else groups.push({ label, files: [Number(number)] });
  }
  return groups;
}

/** The same model, in the terms of Open Code Review. */
export function answerPeer({ system, prompt, tools, round }: FakeRequest): FakeAnswer {
  if (tools.includes('approve_all_comments')) return { toolCalls: [{ name: 'approve_all_comments', input: {} }] };
  if (!tools.includes('code_comment'))
    return /grouping/i.test(system) ? { json: groupsFor(prompt) } : { text: 'Read it.' };
  const comments = plantedIn(prompt, /^\+\+\+ b\/(\S+)/).map(({ file, quote }) => ({
    path: file,
    content: `${TITLE}. ${DETAIL}`,
    existing_code: quote,
    category: 'bug',
    severity: 'high',
  }));
  // Its second pass lists what the first one found, and a model would not repeat that.
  const reports = round === 0 && comments.length > 0 && !prompt.includes('<confirmed_findings>');
  return {
    toolCalls: [
      reports ? { name: 'code_comment', input: { comments } } : { name: 'task_done', input: { state: 'DONE' } },
    ],
  };
}
