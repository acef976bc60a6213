export const id = 1386;
export const ids = [1386];
export const modules = {

/***/ 65697:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runExplain: () => (/* binding */ runExplain)
});

// EXTERNAL MODULE: ./src/forges/address.js
var address = __webpack_require__(13562);
// EXTERNAL MODULE: ./src/text/phrases.js
var phrases = __webpack_require__(48791);
// EXTERNAL MODULE: ./src/cli/flags.js
var flags = __webpack_require__(18115);
// EXTERNAL MODULE: ./src/cli/commands/in-session.js
var in_session = __webpack_require__(79425);
// EXTERNAL MODULE: ./src/cli/commands/page.js
var page = __webpack_require__(75316);
// EXTERNAL MODULE: ../../node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(97840);
// EXTERNAL MODULE: ./src/agents/answers.js
var answers = __webpack_require__(57771);
// EXTERNAL MODULE: ./src/agents/finder-prompt.js + 1 modules
var finder_prompt = __webpack_require__(62956);
// EXTERNAL MODULE: ./src/agents/orchestrator.js
var orchestrator = __webpack_require__(96202);
// EXTERNAL MODULE: ./src/agents/prompts.js
var agents_prompts = __webpack_require__(66391);
// EXTERNAL MODULE: ./src/models/prices.js
var prices = __webpack_require__(55152);
// EXTERNAL MODULE: ./src/plan/chunks.js
var chunks = __webpack_require__(82423);
;// CONCATENATED MODULE: ./src/cli/commands/explain/estimate.js







/** Assumptions, since only the provider can count tokens and only the model knows how long it will think. */
const BYTES_A_TOKEN = 3;
const OUTPUT_TOKENS = { low: 300, high: 5_000 };
const PROMPTS_AT_ONCE = 4;
/** The chunks in the order that they are read, priced from the very prompts that a review would send. */
function estimateChunks(plan, description, onPrompt) {
    const { options } = plan;
    const price = (0,prices/* priceOf */.xx)(options);
    const prompts = new finder_prompt/* FinderPrompts */.A5(plan, description, []);
    async function estimate(chunk) {
        const { sharedPrompt, prompt } = await prompts.promptFor(chunk);
        onPrompt?.(prompt);
        const readers = (0,orchestrator/* requiredPasses */.Td)(chunk, options.mode);
        const inputs = readers.map((reader) => {
            const system = reader === 'finder' ? agents_prompts/* FINDER */.pu : (0,agents_prompts/* specialistPrompt */.w4)(reader);
            const sent = system + sharedPrompt + prompt + JSON.stringify(answers/* FINDINGS */.TG.schema);
            return Math.ceil(Buffer.byteLength(sent) / BYTES_A_TOKEN);
        });
        const cost = (outputTokens) => inputs.reduce((sum, inputTokens) => sum + (0,prices/* costOf */.ho)(price, { inputTokens, outputTokens }), 0);
        return {
            files: (0,chunks/* pathsOf */.wG)(chunk),
            size: (0,chunks/* sizeOf */.$d)(chunk),
            readers,
            inputTokens: inputs.reduce((sum, each) => sum + each, 0),
            low: cost(OUTPUT_TOKENS.low),
            high: cost(OUTPUT_TOKENS.high),
        };
    }
    const slots = new dist/* default */.Ay({ concurrency: PROMPTS_AT_ONCE });
    return slots.addAll((0,chunks/* chunksOf */.U_)(plan.pieces, options).map((chunk) => () => estimate(chunk)));
}

// EXTERNAL MODULE: ./src/errors.js
var errors = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/run/prepare.js + 5 modules
var prepare = __webpack_require__(77277);
// EXTERNAL MODULE: ./src/run/source.js + 4 modules
var run_source = __webpack_require__(87634);
// EXTERNAL MODULE: ./src/plan/settings.js
var settings = __webpack_require__(8008);
// EXTERNAL MODULE: ./src/cli/inputs.js
var inputs = __webpack_require__(65903);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/real-path.js
var real_path = __webpack_require__(21514);
// EXTERNAL MODULE: ./src/change/limits.js
var limits = __webpack_require__(40768);
// EXTERNAL MODULE: ./src/plan/rules/trusted-files.js
var trusted_files = __webpack_require__(10624);
// EXTERNAL MODULE: ./src/cli/commands/whole-files.js
var whole_files = __webpack_require__(58266);
;// CONCATENATED MODULE: ./src/cli/commands/explain/narrowing.js







/** From the repository's top, for paths as they were typed in the folder `from`. */
async function locate(typed, from, top) {
    const file = (0,external_node_path_.resolve)(await (0,real_path/* realPathOf */.d)(from), typed);
    return (0,external_node_path_.relative)(await (0,real_path/* realPathOf */.d)(top), (0,external_node_path_.join)(await (0,real_path/* realPathOf */.d)((0,external_node_path_.dirname)(file)), (0,external_node_path_.basename)(file))).replaceAll(external_node_path_.sep, '/');
}
/** The change's files under these paths, and the unchanged files there as if they were added whole. */
async function filesUnder(typedPaths, change, { from, top }) {
    const [inHead, onDisk] = await Promise.all([change.head.list(), change.trusted.list()]);
    const touched = new Set(change.files.flatMap((file) => [file.path, file.oldPath]));
    const known = [...new Set([...touched, ...inHead, ...onDisk])];
    const wanted = new Set();
    for (const typed of typedPaths) {
        const path = await locate(typed, from, top);
        const found = known.filter((each) => path === '' || (0,trusted_files/* isWithin */.UO)(each, path));
        if (found.length === 0) {
            const hint = (0,phrases/* didYouMean */.au)(path, known) || ' Check the path, and that git does not ignore it.';
            throw new errors/* ReviewError */.Z('input', `The repository has no file or folder "${typed}".${hint}`);
        }
        for (const each of found)
            wanted.add(each);
    }
    if (wanted.size > limits/* MOST_FILES */.Q4) {
        throw new errors/* ReviewError */.Z('too-large', `Those paths hold over ${(0,phrases/* plural */.LS)(limits/* MOST_FILES */.Q4, 'file')}. Name smaller folders.`);
    }
    const committed = new Set(inHead);
    const others = [...wanted].filter((path) => !touched.has(path));
    const [fromHead, fromDisk] = await Promise.all([
        (0,whole_files/* wholeFiles */.R)(others.filter((path) => committed.has(path)), change.head, top),
        (0,whole_files/* wholeFiles */.R)(others.filter((path) => !committed.has(path)), change.trusted, top),
    ]);
    return {
        changed: change.files.filter((file) => wanted.has(file.path) || wanted.has(file.oldPath)),
        unchanged: [...fromHead, ...fromDisk],
    };
}

;// CONCATENATED MODULE: ./src/cli/commands/explain/explanation.js








function explainFile(plan, { file, omission, reading }) {
    const { path, status } = file;
    const reason = omission?.reason ?? (plan.options.provider === 'none' ? 'no model (provider: none)' : null);
    return {
        path,
        status,
        action: omission?.effect === 'incomplete' ? 'unreadable' : reason ? 'skipped' : 'read',
        reason: reason ?? reading?.reason ?? null,
        needsPerson: omission?.effect === 'concern' || reading?.needsPerson === true || plan.steering.includes(path),
        rules: reason ? [] : plan.rules.forPath(path).map((rule) => ({ path: rule.path, weight: rule.weight })),
    };
}
/** Plans the review and stops there. With `paths`, typed in the folder `from`, it plans for those alone. */
async function explain(session, paths, from) {
    const source = await (0,run_source/* openSource */.o)(session);
    const change = await source.opening;
    if (change.tooLarge)
        throw new errors/* ReviewError */.Z('too-large', change.tooLarge);
    const { changed, unchanged } = paths.length === 0
        ? { changed: change.files, unchanged: [] }
        : await filesUnder(paths, change, { from, top: await (0,inputs/* topOf */.HX)(session.root, session.context) });
    const files = [...changed, ...unchanged].sort((a, b) => (a.path < b.path ? -1 : 1));
    const { state, notes = [] } = await (0,prepare/* prepare */.i)(session, { ...source, opening: Promise.resolve({ ...change, files }) });
    const explanation = await explainPlan(state.plan, source.description);
    const untouched = new Set(unchanged.map(({ path }) => path));
    for (const file of explanation.files)
        if (untouched.has(file.path))
            file.status = 'unchanged';
    return { ...explanation, notes: [...notes] };
}
/** `onPrompt` is given the part of each chunk's prompt that holds the change. */
async function explainPlan(plan, description, onPrompt) {
    const { options } = plan;
    const usesModel = options.provider !== 'none';
    const chunks = usesModel ? await estimateChunks(plan, description, onPrompt) : [];
    const total = (of) => chunks.reduce((sum, chunk) => sum + of(chunk), 0);
    return {
        config: (await (0,settings/* readConfig */.X)(plan.change.trusted))?.path ?? null,
        model: usesModel ? options.model : null,
        mode: options.mode,
        files: [...plan.files.values()].map((planned) => explainFile(plan, planned)),
        chunks,
        estimate: {
            calls: total(({ readers }) => readers.length),
            inputTokens: total(({ inputTokens }) => inputTokens),
            low: total(({ low }) => low),
            high: total(({ high }) => high),
            maxCost: options.maxCost,
            priced: (0,prices/* priceOf */.xx)(options).known,
        },
    };
}

;// CONCATENATED MODULE: ./src/cli/commands/explain/explain.js







const COLOURS = { read: 'green', skipped: 'dim', unreadable: 'red' };
async function runExplain(command, terminal) {
    const show = (0,page/* printerFor */.O)(command, terminal, draw);
    // Here a path narrows the change. It does not name a file to review whole.
    const paths = command.args.filter((input) => !(0,address/* looksLikeUrl */.h0)(input));
    command.args = command.args.filter((input) => !paths.includes(input));
    const request = await (0,flags/* requestFrom */.S5)(command, terminal);
    const from = command.opts().repoRoot === undefined ? terminal.cwd : request.repoRoot;
    await show(await (0,in_session/* inSession */.C)(request, (session) => explain(session, paths, from ?? terminal.cwd)));
    return 0;
}
function draw(explanation, page) {
    const { config, model, mode, files, chunks, notes } = explanation;
    page.line(`Config: ${config ?? 'none'}. Model: ${model ?? 'none'}. Mode: ${mode}.`);
    if (files.length === 0) {
        page.line('Nothing has changed. Name files or folders to see how they would be treated: ai-review explain .');
        return;
    }
    page.heading('Files');
    for (const file of files)
        drawFile(file, page);
    if (chunks.length > 0)
        page.heading('Chunks, riskiest first');
    for (const [index, chunk] of chunks.entries()) {
        const readers = mode === 'agentic' ? `, read by ${chunk.readers.join(' and ')}` : '';
        const lead = `${String(index + 1).padStart(String(chunks.length).length + 2)}. `;
        page.line(`${(0,phrases/* plural */.LS)(chunk.size, 'character')}${readers}: ${(0,phrases/* listSome */.XT)(chunk.files, 6)}`, lead);
    }
    if (notes.length > 0)
        page.heading('Notes');
    for (const note of notes)
        page.line(note, '  ');
    page.heading('Estimated cost');
    for (const sentence of costSentences(explanation))
        page.line(sentence, '  ');
}
function drawFile({ path, status, action, reason, needsPerson, rules }, page) {
    const lead = `  ${action.padEnd(11)}`;
    const details = [
        reason,
        needsPerson && 'a change to it is left for a person to approve',
        rules.length > 0 && `rules: ${rules.map((rule) => `${rule.path} (${rule.weight})`).join(', ')}`,
    ].filter(Boolean);
    page.line(`${path} (${status})${details.length > 0 ? `: ${details.join('; ')}` : ''}`, lead, COLOURS[action]);
}
function costSentences({ estimate, files, model, mode }) {
    const { calls, inputTokens, low, high, maxCost, priced } = estimate;
    if (calls === 0)
        return ['Nothing. No model would be called.'];
    const extras = mode === 'agentic' ? 'Look-ups, further specialists and verifying' : 'Verifying';
    return [
        `${(0,phrases/* dollars */.E9)(low)} to ${(0,phrases/* dollars */.E9)(high)} for ${(0,phrases/* plural */.LS)(calls, 'call')}, with about ${(0,phrases/* plural */.LS)(inputTokens, 'token')} in.`,
        `That assumes ${BYTES_A_TOKEN} bytes a token, no cache, and ${OUTPUT_TOKENS.low} to ` +
            `${(0,phrases/* plural */.LS)(OUTPUT_TOKENS.high, 'token')} out a call. ${extras} what would block costs more.`,
        files.some(({ status }) => status === 'unchanged') && 'Unchanged files count as if they were added whole.',
        !priced && `${model ?? ''} has no listed price, so this is at the highest known rate. Give its price in prices.`,
        high > maxCost &&
            `max-cost is ${(0,phrases/* dollars */.E9)(maxCost)}, so the review ${low > maxCost ? 'would' : 'may'} be incomplete.`,
    ].filter((sentence) => typeof sentence === 'string');
}


/***/ }),

/***/ 79425:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ inSession)
/* harmony export */ });
/* harmony import */ var _run_services_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36115);
/* harmony import */ var _run_session_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30174);


/** Does work that posts nothing under a review's options, cap and clock. Neither result nor failure holds a secret. */
function inSession(request, work) {
    return (0,_run_session_js__WEBPACK_IMPORTED_MODULE_1__/* .withSession */ .f)({ ...request, post: false }, _run_services_js__WEBPACK_IMPORTED_MODULE_0__/* .LIVE_SERVICES */ .E, async (session) => {
        try {
            const result = await work(session);
            request.signal?.throwIfAborted();
            return session.redactor.redactJson(result);
        }
        catch (error) {
            // The trial mode forgives a review's failure, and this is no review.
            throw Object.assign(session.failure(error), { exitCode: 2 });
        }
    });
}


/***/ }),

/***/ 75316:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ printerFor)
/* harmony export */ });
/* unused harmony export Page */
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96596);
/* harmony import */ var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19545);
/* harmony import */ var _options_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22752);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40666);
/* harmony import */ var _switches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3878);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40946);






const FORMAT = (0,_options_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(['terminal', 'json']);
/** Lines for a terminal. Whatever goes in stays text, and stays on its own line. */
class Page {
    screen;
    lines = [];
    paint;
    constructor(screen) {
        this.screen = screen;
        this.paint = picocolors__WEBPACK_IMPORTED_MODULE_5__.createColors(screen.colour);
    }
    heading(text) {
        this.gap();
        this.lines.push(this.paint.bold((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(text))));
    }
    gap() {
        if (this.lines.length > 0)
            this.lines.push('');
    }
    /** Wraps `text` beside `lead`, which is ours and takes the colour. */
    line(text, lead = '', colour) {
        const room = Math.max(30, this.screen.width - lead.length);
        const rows = (0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(text)), room).split('\n');
        const first = colour ? this.paint[colour](lead) : lead;
        // Wrapping can bring a workflow command to the start of a row.
        this.lines.push(...rows.map((row, index) => (index === 0 ? first : ' '.repeat(lead.length)) + (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(row)));
    }
    /** Columns of our own words and figures: the first to the left, the others to the right. */
    table(rows) {
        const widthOf = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
        for (const row of rows) {
            const cells = row.map((cell, column) => column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column)));
            this.lines.push(`  ${cells.join('  ')}`);
        }
    }
    toString() {
        return this.lines.join('\n');
    }
}
/** Checks `--format` now, before any work, and returns the way to print the result. */
function printerFor(command, terminal, draw) {
    const format = (0,_switches_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFlag */ .og)('format', FORMAT, command.opts().format ?? 'terminal');
    return (result) => {
        if (format === 'json')
            return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)(terminal, `${JSON.stringify(result, undefined, 2)}\n`);
        const page = new Page(terminal);
        draw(result, page);
        return (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)(terminal, `${page.toString()}\n`);
    };
}


/***/ }),

/***/ 58266:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ wholeFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var p_queue__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97840);
/* harmony import */ var _change_addition_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55816);
/* harmony import */ var _change_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67892);






const READS_AT_ONCE = 16;
/** Files as a change that added them would show them. `top` is the checkout in which to tell images from binaries. */
function wholeFiles(paths, tree, top) {
    async function read(path) {
        const file = await (0,_change_addition_js__WEBPACK_IMPORTED_MODULE_4__/* .asAddition */ .F)({ path, oldPath: path, status: 'added', kind: 'text', hunks: [] }, tree);
        if (file.kind !== 'binary')
            return file;
        const start = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, path), { end: _change_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .SAMPLE_BYTES */ .Z5 })).catch(() => undefined);
        return start && (0,_change_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .isMedia */ .FN)(path, start) ? { ...file, kind: 'media' } : file;
    }
    return new p_queue__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .Ay({ concurrency: READS_AT_ONCE }).addAll(paths.map((path) => () => read(path)));
}


/***/ }),

/***/ 65903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ topOf),
/* harmony export */   Ul: () => (/* binding */ readFiles),
/* harmony export */   iH: () => (/* binding */ readDiff)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57075);
/* harmony import */ var _change_real_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21514);
/* harmony import */ var _change_checkout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29896);
/* harmony import */ var _change_disk_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35122);
/* harmony import */ var _change_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40768);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16986);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36143);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40946);










const STDIN = '-';
const PASTED_NAME = 'pasted-code';
/** The top of the repository that holds `root`, where the config is and a diff's paths start. Outside one, `root`. */
function topOf(root, context) {
    return (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .findCheckout */ .I8)(root, context).then(({ top }) => top, (0,_change_disk_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .whenNoRepository */ .I)(() => root));
}
async function readBounded(stream, room) {
    const chunks = [];
    let size = 0;
    for await (const chunk of stream) {
        size += chunk.length;
        if (size > room)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewError */ .Z('too-large', (0,_change_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .pastLimit */ .k3)('bytes').tooLarge ?? '');
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
async function readInput(path, terminal, room = _change_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .MOST_DIFF_BYTES */ .aG) {
    const stream = path === STDIN ? terminal.stdin : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd, path));
    if (path === STDIN && terminal.stdin.isTTY)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .say */ .cv)(terminal, 'Paste the text, then press Ctrl-D on a line of its own.');
    try {
        return await readBounded(terminal.signal ? (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.addAbortSignal)(terminal.signal, stream) : stream, room);
    }
    catch (cause) {
        if (cause instanceof _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewError */ .Z)
            throw cause;
        const said = {
            ENOENT: `There is no file "${path}". Check the path.`,
            EISDIR: `"${path}" is a folder. Name its files, or narrow a review of the branch with --include.`,
        };
        const message = said[cause.code ?? ''];
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewError */ .Z('input', message ?? `Cannot read ${path} (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .b)(cause)}). Check the file.`, { cause });
    }
}
async function readDiff(path, terminal) {
    return (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_8__/* .decode */ .D4)(await readInput(path, terminal));
}
/** Each file is named from `root`, so that globs and rules match it as they would in a pull request. */
async function readFiles(paths, root, terminal) {
    const top = await (0,_change_real_path_js__WEBPACK_IMPORTED_MODULE_3__/* .realPathOf */ .d)(root);
    const files = [];
    let room = _change_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .MOST_DIFF_BYTES */ .aG;
    for (const typed of new Set(paths)) {
        const bytes = await readInput(typed, terminal, room);
        room -= bytes.length;
        const content = (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_8__/* .decode */ .D4)(bytes);
        if (typed === STDIN && content.trim() === '')
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewError */ .Z('input', 'Standard input is empty. Pipe or paste the code to review.');
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd, typed);
        const path = typed === STDIN ? PASTED_NAME : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(top, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(await (0,_change_real_path_js__WEBPACK_IMPORTED_MODULE_3__/* .realPathOf */ .d)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)));
        files.push({ path, content });
    }
    return files;
}


/***/ }),

/***/ 83242:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ diffArrays)
/* harmony export */ });
/* unused harmony export arrayDiff */
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94027);

class ArrayDiff extends _base_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A {
    tokenize(value) {
        return value.slice();
    }
    join(value) {
        return value;
    }
    removeEmpty(value) {
        return value;
    }
}
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
    return arrayDiff.diff(oldArr, newArr, options);
}
//# sourceMappingURL=array.js.map

/***/ })

};
