import type { Conversation } from './conversation.js';
import { ModelFailure } from './model.js';

const SMALLEST_WINDOW = 512;
/** Below this, a count that is no power of two is more likely a placeholder than a window that someone chose. */
const SMALLEST_ODD_WINDOW = 2048;
/** A server keeps a few tokens of the window for itself, or adds a few to half of it. */
const WINDOW_SLACK = 4;

/** Tokenizers first split text into such words, numbers, signs and spaces, and each takes at least one token. */
const PIECE = /[^\n\p{L}\p{N}]?\p{L}{1,16}|\p{N}{1,3}| ?[^\s\p{L}\p{N}]{1,64}\n*|\s+/gu;
const USUAL_CHARACTERS_PER_TOKEN = 4;

/**
 * Some servers cut a prompt to their window and answer as if all were well. Only the count of input tokens shows it:
 * `read` is this call's, cached tokens included, and `readBefore` that of the conversation's previous round.
 */
export function throwIfCut(sent: Conversation, read: number, readBefore = 0): void {
  if (!(read >= SMALLEST_WINDOW - WINDOW_SLACK)) return;
  const fillsWindow = Math.abs(read - 2 ** Math.round(Math.log2(read))) <= WINDOW_SLACK;
  // A conversation only grows, so a count that falls means that older messages were left out.
  if (!fillsWindow && read < SMALLEST_ODD_WINDOW && read >= readBefore) return;
  if (!hasMoreTokensThan(sent, fillsWindow ? read : 2 * read)) return;
  throw new ModelFailure(
    'cut-off',
    `The model's server read only ${read} tokens of a longer prompt. Raise its context window ` +
      '(OLLAMA_CONTEXT_LENGTH in Ollama), or lower max-diff-size.',
  );
}

/** True only where two estimates agree, each of which leaves out the model's own turns, the tools and the schema. */
function hasMoreTokensThan({ system, sharedPrompt, prompt, turns }: Conversation, tokens: number): boolean {
  const later = turns.flatMap(({ results, remark }) => [...results.map(({ text }) => text), remark]);
  const text = [system, sharedPrompt, prompt, ...later].join('');
  return text.length / USUAL_CHARACTERS_PER_TOKEN > tokens && (text.match(PIECE)?.length ?? 0) > tokens;
}
