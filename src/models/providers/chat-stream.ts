import type { OpenAI } from 'openai';
import { Stream } from 'openai/core/streaming';
import { ChatCompletionStream } from 'openai/lib/ChatCompletionStream';
import type { Progress } from '../provider.js';

type Chunk = OpenAI.ChatCompletionChunk;
type Choice = Chunk['choices'][number];
type CallFragment = NonNullable<Choice['delta']['tool_calls']>[number];

/** Compatible servers leave out whatever they think obvious. */
type LooseChunk = Omit<Chunk, 'choices'> & { choices?: Partial<Choice>[] | null };

/** The whole answer, put together by the SDK. */
export function collect(stream: Stream<Chunk>, progress: Progress): Promise<OpenAI.ChatCompletion> {
  const regular = new Stream(() => regularise(stream, progress), stream.controller);
  return ChatCompletionStream.fromReadableStream(regular.toReadableStream()).finalChatCompletion();
}

/** Gives each chunk the form that OpenAI's own have, which the SDK's collector insists on. */
async function* regularise(chunks: AsyncIterable<LooseChunk>, progress: Progress): AsyncGenerator<object> {
  const calls: CallFragment[] = [];
  function placed(fragment: CallFragment): CallFragment {
    const latest = calls.findLastIndex(({ index }) => index === fragment.index);
    // Gemini gives parallel calls the same index.
    const isAnother = fragment.function?.name && fragment.id && fragment.id !== calls[latest]?.id;
    const index = latest < 0 || isAnother ? calls.push(fragment) - 1 : latest;
    return { function: {}, ...fragment, index, type: 'function', id: calls[index]?.id };
  }

  for await (const { choices, usage } of chunks) {
    const regular = (choices ?? []).slice(0, 1).map(({ delta, finish_reason }) => {
      const { content, refusal, tool_calls: fragments } = { ...delta };
      const written = [content, ...(fragments ?? []).map((fragment) => fragment.function?.arguments)];
      progress.writing(written.join('').length);
      const regularDelta = { role: 'assistant', content, refusal, tool_calls: fragments?.map(placed) };
      return { index: 0, finish_reason, delta: regularDelta };
    });
    yield { id: 'answer', choices: regular, usage: usage ?? undefined };
  }
}
