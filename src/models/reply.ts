import type { Conversation, Exchange } from './conversation.js';
import { throwIfCut } from './cut-prompt.js';
import { ModelFailure, type Reply } from './model.js';
import { totalInput } from './prices.js';
import type { Completion } from './provider.js';

/** Only a turn that read its whole prompt, ended normally and says something, is a reply. */
export function replyOf(completion: Completion, sent: Conversation, previous: Reply | undefined): Reply {
  const { stop, stopDetail, toolCalls, content, usage } = completion;
  const read = usage ? totalInput(usage) : 0;
  throwIfCut(sent, read, (previous?.native as Exchange | undefined)?.read);
  if (stop === 'cut-off') {
    throw new ModelFailure('cut-off', `The model's answer was cut off (${stopDetail}). Lower max-diff-size or effort.`);
  }
  if (stop === 'refused') {
    throw new ModelFailure('refusal', `The model declined to answer (${stopDetail}). Try another model.`);
  }
  if (stop !== 'finished') {
    throw new ModelFailure('bad-answer', `The model did not finish its answer (${stopDetail}). Run the review again.`);
  }
  const text = withoutFence(completion.text.trim());
  if (text === '' && toolCalls.length === 0) {
    throw new ModelFailure('bad-answer', 'The model gave an empty answer. Run the review again.');
  }
  return { text, toolCalls, native: { sent, content, read } satisfies Exchange };
}

function withoutFence(text: string): string {
  const opening = text.startsWith('{') ? null : /^(`{3,})(?:json)?\s*(?=\{)/im.exec(text);
  if (!opening) return text;
  const start = opening.index + opening[0].length;
  const end = text.lastIndexOf(opening[1] ?? '');
  return end > start ? text.slice(start, end).trim() : text;
}
