export const id = 3155;
export const ids = [3155];
export const modules = {

/***/ 83155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54378);
/* harmony import */ var _smithy_fetch_http_handler__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88709);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57669);



function connect({ key, baseUrl, variable, fetch }) {
    const awsRegion = variable('AWS_REGION') ?? variable('AWS_DEFAULT_REGION') ?? 'us-east-1';
    const baseURL = baseUrl ?? `https://bedrock-runtime.${awsRegion}.amazonaws.com`;
    const options = { ..._messages_js__WEBPACK_IMPORTED_MODULE_1__/* .CLIENT_OPTIONS */ .T, awsRegion, baseURL, fetch, apiKey: key ?? null };
    const awsAccessKey = variable('AWS_ACCESS_KEY_ID');
    const awsSecretKey = variable('AWS_SECRET_ACCESS_KEY');
    if (key)
        return (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__/* .sendThrough */ .O)(new _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__/* .AnthropicBedrock */ .lv(options).messages);
    const client = awsAccessKey && awsSecretKey
        ? new _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__/* .AnthropicBedrock */ .lv({ ...options, awsAccessKey, awsSecretKey, awsSessionToken: variable('AWS_SESSION_TOKEN') })
        : new _anthropic_ai_bedrock_sdk__WEBPACK_IMPORTED_MODULE_0__/* .AnthropicBedrock */ .lv({ ...options, providerChainResolver: credentialChain(fetch) });
    return (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__/* .sendThrough */ .O)(client.messages);
}
/** The usual AWS chain. The SDK's own would send its requests for a role or for single sign-on past the proxy. */
function credentialChain(fetch) {
    const clientConfig = { requestHandler: new _smithy_fetch_http_handler__WEBPACK_IMPORTED_MODULE_2__.FetchHttpHandler({ customFetch: fetch }) };
    const chain = __webpack_require__.e(/* import() */ 7451).then(__webpack_require__.t.bind(__webpack_require__, 37451, 19)).then((aws) => aws.fromNodeProviderChain({ clientConfig }));
    return () => chain;
}


/***/ }),

/***/ 57669:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ sendThrough),
/* harmony export */   T: () => (/* binding */ CLIENT_OPTIONS)
/* harmony export */ });
/** Retries are ours, and a log line on stdout would corrupt a report or an MCP session. */
const CLIENT_OPTIONS = { maxRetries: 0, logLevel: 'off', openTelemetry: false };
const BREAKPOINT = { cache_control: { type: 'ephemeral' } };
const STOPS = {
    end_turn: 'finished',
    tool_use: 'finished',
    stop_sequence: 'finished',
    pause_turn: 'paused',
    max_tokens: 'cut-off',
    model_context_window_exceeded: 'cut-off',
    refusal: 'refused',
    schema_enforcement_failed: 'unusable',
};
/** The Messages API, which Anthropic and Bedrock share. */
function sendThrough(messages) {
    return async (call) => {
        const { signal, progress } = call;
        const message = await messages
            .stream(paramsOf(call), { signal })
            .on('connect', () => progress.opened())
            .on('streamEvent', (event) => {
            if (event.type === 'message_start')
                progress.counted(usageOf(event.message.usage));
            if (event.type === 'content_block_start')
                progress.writing(0);
        })
            .on('text', (text) => progress.writing(text.length))
            .finalMessage();
        const { content, stop_reason: reason } = message;
        return {
            stop: STOPS[reason ?? ''] ?? 'unusable',
            stopDetail: message.stop_details?.category ?? reason ?? 'no stop reason',
            text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
            toolCalls: content
                .filter((block) => block.type === 'tool_use')
                .map(({ id, name, input }) => ({ id, name, input })),
            content,
            usage: usageOf(message.usage),
        };
    };
}
function paramsOf({ conversation, model, effort, maxTokens, features }) {
    const { system, tools, schema } = conversation;
    const outputConfig = {
        ...(features.has('effort') && { effort }),
        ...(features.has('structured output') && { format: { type: 'json_schema', schema } }),
    };
    return {
        model,
        max_tokens: maxTokens,
        ...(system.trim() && { system: cached(textBlocks(system)) }),
        messages: messagesOf(conversation),
        ...(tools.length > 0 && {
            tools: tools.map(({ inputSchema, ...tool }) => ({ ...tool, input_schema: { ...inputSchema, type: 'object' } })),
            tool_choice: { type: 'auto' },
        }),
        ...(Object.keys(outputConfig).length > 0 && { output_config: outputConfig }),
    };
}
/**
 * The four cache breakpoints are the system prompt, the shared prompt and, in a tool loop, our last two turns. The
 * older of those finds the previous call's entry however many blocks the newest round added.
 */
function messagesOf({ sharedPrompt, prompt, turns, tools }) {
    const ours = (blocks, round) => tools.length > 0 && round >= turns.length - 1 ? cached(blocks) : blocks;
    const messages = [
        { role: 'user', content: [...cached(textBlocks(sharedPrompt)), ...ours(textBlocks(prompt), 0)] },
    ];
    for (const [index, { content, results, remark }] of turns.entries()) {
        messages.push({ role: 'assistant', content: content });
        const blocks = results.map(({ callId, text, isError }) => ({
            type: 'tool_result',
            tool_use_id: callId,
            content: text.trim() ? text : '(empty)',
            is_error: isError,
        }));
        blocks.push(...textBlocks(remark));
        if (blocks.length > 0)
            messages.push({ role: 'user', content: ours(blocks, index + 1) });
    }
    return messages;
}
/** The API refuses a blank block. */
function textBlocks(text) {
    return text.trim() ? [{ type: 'text', text }] : [];
}
function cached(blocks) {
    return blocks.map((block, index) => (index === blocks.length - 1 ? { ...block, ...BREAKPOINT } : block));
}
function usageOf(usage) {
    return {
        inputTokens: usage.input_tokens,
        cacheWriteTokens: usage.cache_creation_input_tokens ?? 0,
        cacheReadTokens: usage.cache_read_input_tokens ?? 0,
        outputTokens: usage.output_tokens,
    };
}


/***/ })

};
