export const id = 7;
export const ids = [7];
export const modules = {

/***/ 40007:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect)
});

// EXTERNAL MODULE: ../../node_modules/openai/index.mjs + 133 modules
var openai = __webpack_require__(55296);
// EXTERNAL MODULE: ./src/models/model.js
var model = __webpack_require__(20789);
// EXTERNAL MODULE: ../../node_modules/openai/core/streaming.mjs + 1 modules
var streaming = __webpack_require__(63521);
// EXTERNAL MODULE: ../../node_modules/openai/lib/ChatCompletionStream.mjs + 1 modules
var ChatCompletionStream = __webpack_require__(20945);
;// CONCATENATED MODULE: ./src/models/providers/chat-stream.js


/** The whole answer, put together by the SDK. */
function collect(stream, progress) {
    const regular = new streaming/* Stream */.Z(() => regularise(stream, progress), stream.controller);
    return ChatCompletionStream/* ChatCompletionStream */.$.fromReadableStream(regular.toReadableStream()).finalChatCompletion();
}
/** Gives each chunk the form that OpenAI's own have, which the SDK's collector insists on. */
async function* regularise(chunks, progress) {
    const calls = [];
    function placed(fragment) {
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

;// CONCATENATED MODULE: ./src/models/providers/strict-schema.js
/** OpenAI's strict mode wants every property required, so an optional one becomes one that may be null. */
function strictSchema(schema) {
    const { properties, items, anyOf, $defs } = schema;
    const required = (schema.required ?? []);
    return {
        ...schema,
        ...(items && { items: strictSchema(items) }),
        ...(anyOf && { anyOf: anyOf.map(strictSchema) }),
        ...($defs && { $defs: strictEach($defs, () => false) }),
        ...(properties && {
            properties: strictEach(properties, (name) => !required.includes(name)),
            required: Object.keys(properties),
        }),
    };
}
function strictEach(schemas, mayBeNull) {
    return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => {
        const strict = strictSchema(schema);
        return [name, mayBeNull(name) ? { anyOf: [strict, { type: 'null' }] } : strict];
    }));
}

;// CONCATENATED MODULE: ./src/models/providers/openai.js




const API_URL = 'https://api.openai.com/v1';
const STOPS = {
    stop: 'finished',
    tool_calls: 'finished',
    length: 'cut-off',
    content_filter: 'refused',
};
/** Chat completions, which OpenAI and most self-hosted servers speak. */
function connect({ key, baseUrl = API_URL, variable, fetch }) {
    const isOpenAi = baseUrl === API_URL;
    if (!key && isOpenAi) {
        throw new model/* ModelFailure */.c('credentials', 'There is no OpenAI API key. Set api-key or OPENAI_API_KEY, or base-url for a server that needs none.');
    }
    const client = new openai/* OpenAI */.z4({
        baseURL: baseUrl,
        fetch,
        // The SDK insists on a key, and a null header keeps it from being sent.
        ...(key ? { apiKey: key } : { apiKey: 'none', defaultHeaders: { Authorization: null } }),
        adminAPIKey: null,
        organization: variable('OPENAI_ORG_ID') ?? null,
        project: variable('OPENAI_PROJECT_ID') ?? null,
        maxRetries: 0,
        logLevel: 'off',
    });
    return async (call) => {
        const stream = await client.chat.completions.create(paramsOf(call, isOpenAi), { signal: call.signal });
        call.progress.opened();
        return completionOf(await collect(stream, call.progress));
    };
}
function paramsOf(call, isOpenAi) {
    const { conversation, model, effort, maxTokens, features } = call;
    const { tools, schema } = conversation;
    // A server that ignored the newer name would answer with no limit, so other servers get the older one first.
    const limit = features.has('max_tokens') && !isOpenAi ? 'max_tokens' : 'max_completion_tokens';
    return {
        model,
        stream: true,
        stream_options: { include_usage: true },
        [limit]: maxTokens,
        messages: messagesOf(conversation),
        ...(tools.length > 0 && {
            tools: tools.map(({ inputSchema, ...tool }) => ({
                type: 'function',
                function: { ...tool, parameters: inputSchema },
            })),
            tool_choice: 'auto',
        }),
        ...(features.has('effort') && { reasoning_effort: effort }),
        // Leaving the field out is not enough, since such a model may reason by default.
        ...(tools.length > 0 && !features.has('reasoning in calls with tools') && { reasoning_effort: 'none' }),
        ...(features.has('structured output') && {
            response_format: {
                type: 'json_schema',
                json_schema: { name: 'answer', strict: true, schema: strictSchema(schema) },
            },
        }),
    };
}
function messagesOf({ system, sharedPrompt, prompt, turns }) {
    const messages = [
        { role: 'system', content: system },
        { role: 'user', content: [sharedPrompt, prompt].filter(Boolean).join('\n\n') },
    ];
    for (const { content, results, remark } of turns) {
        messages.push(content);
        for (const { callId, text, isError } of results) {
            messages.push({ role: 'tool', tool_call_id: callId, content: isError ? `Error: ${text}` : text });
        }
        if (remark)
            messages.push({ role: 'user', content: remark });
    }
    return messages;
}
function completionOf({ choices: [choice], usage }) {
    if (!choice)
        throw new Error('The stream ended before the answer did');
    const { content, refusal, tool_calls: calls = [] } = choice.message;
    return {
        stop: refusal ? 'refused' : (STOPS[choice.finish_reason] ?? 'unusable'),
        stopDetail: refusal ? 'refusal' : choice.finish_reason,
        text: content ?? '',
        toolCalls: calls.filter((call) => call.type === 'function').map(toolCallOf),
        content: { role: 'assistant', content, ...(calls.length > 0 && { tool_calls: calls }) },
        usage: usage && usageOf(usage),
    };
}
function toolCallOf({ id, function: { name, arguments: json }, }) {
    try {
        return { id, name, input: JSON.parse(json || '{}') };
    }
    catch {
        // The tool refuses it as bad input, which gives the model the chance to put it right.
        return { id, name, input: json };
    }
}
function usageOf(usage) {
    const cacheReadTokens = usage.prompt_tokens_details?.cached_tokens ?? 0;
    const cacheWriteTokens = usage.prompt_tokens_details?.cache_write_tokens ?? 0;
    const inputTokens = usage.prompt_tokens - cacheReadTokens - cacheWriteTokens;
    return { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens: usage.completion_tokens };
}


/***/ })

};
