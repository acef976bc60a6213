export const id = 5894;
export const ids = [5894];
export const modules = {

/***/ 90124:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ modelsByRole),
/* harmony export */   JN: () => (/* binding */ runAgent),
/* harmony export */   wM: () => (/* binding */ orFailure)
/* harmony export */ });
/* harmony import */ var _models_model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20789);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91803);


/** The one place that says which model each role uses, and how hard it thinks. */
function modelsByRole({ model, effort }) {
    const usual = { model, effort };
    return { finder: usual, specialist: usual, verifier: usual, orchestrator: usual, synthesis: usual };
}
/** The second is for an answer that the first cut off. */
const TOKEN_LIMITS = [16_000, 48_000];
const MOST_CALLS_A_ROUND = 12;
const LAST_ROUND = 'No look-ups are left. Give your answer now.';
/** Runs one agent to its answer, with the tools that its chain allows. Anything short of that is a ModelFailure. */
async function runAgent(context, agent, task) {
    const { maxToolRounds } = context.plan.options;
    const { answer, ...prompts } = task;
    const tools = maxToolRounds === 0 ? [] : context.tools.filter((tool) => agent.mayCall(tool.scope ?? tool.name));
    const specs = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
    const rounds = [];
    let maxTokens = TOKEN_LIMITS[0];
    let malformed = 0;
    async function ask() {
        try {
            return await context.model.ask(agent, {
                ...prompts,
                rounds: [...rounds],
                tools: specs,
                schema: answer.schema,
                maxTokens,
            });
        }
        catch (error) {
            if (!(error instanceof _models_model_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c) || error.kind !== 'cut-off' || maxTokens === TOKEN_LIMITS[1])
                throw error;
            maxTokens = TOKEN_LIMITS[1];
            return ask();
        }
    }
    function lookUp({ toolCalls }) {
        return Promise.all(toolCalls.map(async ({ id: callId, name, input }, index) => {
            const tool = tools.find((each) => each.name === name);
            if (rounds.length >= maxToolRounds)
                return { callId, text: LAST_ROUND, isError: true };
            if (index >= MOST_CALLS_A_ROUND)
                return { callId, text: 'Too many calls at once.', isError: true };
            return { callId, ...(await (0,_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .callTool */ .TM)(agent, tool ?? unknownTool(name), input)) };
        }));
    }
    while (rounds.length <= maxToolRounds + 1) {
        const reply = await ask();
        if (reply.toolCalls.length > 0) {
            const remark = rounds.length + 1 === maxToolRounds ? LAST_ROUND : undefined;
            rounds.push({ reply, results: await lookUp(reply), remark });
            continue;
        }
        const parsed = answer.parse(reply.text);
        if (parsed !== undefined)
            return parsed;
        if (++malformed === 2) {
            throw new _models_model_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c('bad-answer', "The model's answer was not the JSON asked for. Run the review again.");
        }
    }
    throw new _models_model_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c('bad-answer', 'The model kept looking things up and gave no answer. Raise max-tool-rounds.');
}
/** Still goes to the gate, which puts the attempt on record. */
function unknownTool(name) {
    return { name, description: '', inputSchema: {}, run: () => Promise.reject(new Error(`There is no tool ${name}.`)) };
}
/** Gives a ModelFailure as a value. Any other error is a fault of ours, and ends the run. */
async function orFailure(work) {
    try {
        return await work;
    }
    catch (error) {
        if (error instanceof _models_model_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 62956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A5: () => (/* binding */ FinderPrompts),
  F$: () => (/* binding */ listFindings),
  bq: () => (/* binding */ renderRule)
});

// EXTERNAL MODULE: ./src/plan/chunks.js
var chunks = __webpack_require__(82423);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/change.js
var change = __webpack_require__(55440);
// EXTERNAL MODULE: ./src/text/phrases.js
var phrases = __webpack_require__(48791);
// EXTERNAL MODULE: ./src/plan/names.js
var plan_names = __webpack_require__(94061);
// EXTERNAL MODULE: ./src/plan/reading/data-formats.js + 1 modules
var data_formats = __webpack_require__(78916);
// EXTERNAL MODULE: ./src/plan/reading/notebook.js
var notebook = __webpack_require__(25301);
// EXTERNAL MODULE: ./src/plan/risk.js
var risk = __webpack_require__(9958);
;// CONCATENATED MODULE: ./src/plan/context.js








const MOST_NAMES = 12;
/** A name with more matches than this says nothing about any one of them. */
const COMMON_NAME = 40;
/** Each chunk searches the widest folder around it that fits its share, so that searching stays linear in the change. */
const FILES_SEARCHED = { inAll: 30_000, least: 100, most: 4_000 };
const MOST_FILES_KEPT = 100;
/** Characters of a chunk's context that may come from data, such as the scene that names a function. */
const DATA_ROOM = 300;
function budgetFor(chunk) {
    return Math.min(6_000, 3_000 + (0,chunks/* sizeOf */.$d)(chunk) / 4);
}
/** How many leading folders two paths share. */
function nearness(a, b) {
    const [left, right] = [a.split('/'), b.split('/')];
    const differing = left.findIndex((name, index) => name !== right[index]);
    return differing < 0 ? left.length : differing;
}
/** Picks the code outside a chunk that bears on it most, for any language: no parser, only names. */
class ContextFinder {
    head;
    lines = new Map();
    folderSizes;
    searchShare;
    constructor(head, chunkCount) {
        this.head = head;
        const { inAll, least, most } = FILES_SEARCHED;
        this.searchShare = Math.min(most, Math.max(least, inAll / chunkCount));
    }
    async contextFor(chunk) {
        // Of data, only a name that is gone can bear on other code.
        const code = chunk.filter(({ file, isData }) => !(0,risk/* isProse */.y6)(file.path) && (!isData || file.status === 'deleted'));
        const source = code.filter(({ file }) => !(0,risk/* isTest */.Nu)(file.path));
        const { touched, used, surroundings } = await this.survey(source.length > 0 ? source : code);
        const names = [...new Set([...touched.slice(0, MOST_NAMES / 2), ...used])].slice(0, MOST_NAMES);
        const matches = await this.search(names, code);
        const related = names.map((name) => excerptsFor(name, touched.includes(name), matches));
        // Each name's best excerpt comes before any name's second best.
        const ranked = [0, 1, 2].flatMap((rank) => [
            ...related.flatMap((excerpts) => excerpts[rank] ?? []),
            ...(rank === 0 ? surroundings : []),
        ]);
        return this.render(ranked, chunk);
    }
    linesOf(path) {
        const lines = this.lines.get(path) ?? this.head.read(path).then((text) => text?.split(/\r?\n/) ?? []);
        if (this.lines.size > MOST_FILES_KEPT)
            this.lines.clear();
        this.lines.set(path, lines);
        return lines;
    }
    /** The definitions that the chunk alters, the names that its changed lines use, and the code around its hunks. */
    async survey(chunk) {
        const touched = new Set();
        const introduced = new Set();
        const uses = new Map();
        const surroundings = [];
        for (const { file, hunk } of chunk) {
            const all = [...(0,change/* numberedLines */.U)(hunk)];
            const changed = all.filter(({ sign, text }) => sign !== ' ' && !(0,plan_names/* isComment */.Cn)(text));
            for (const { sign, text } of changed) {
                const defined = (0,plan_names/* nameDefinedBy */["in"])(text);
                if (defined)
                    (sign === '-' ? touched : introduced).add(defined);
                for (const name of (0,plan_names/* codeNamesIn */.n_)(text.slice(0, 400)))
                    uses.set(name, (uses.get(name) ?? 0) + 1);
            }
            if (file.status === 'renamed' || file.status === 'deleted')
                touched.add(moduleName(file.oldPath));
            if (!changed[0] || file.status === 'added' || file.status === 'deleted')
                continue;
            const lines = await this.linesOf(file.path);
            const start = (0,plan_names/* enclosingDefinition */.sp)(lines, changed[0].newLine - 1) ?? -1;
            const enclosing = (0,plan_names/* nameDefinedBy */["in"])(lines[start] ?? '');
            if (enclosing)
                touched.add(enclosing);
            const end = all.at(-1)?.newLine ?? hunk.newStart;
            if (start >= 0)
                surroundings.push({ path: file.path, from: start + 1, to: start + 1 });
            surroundings.push({ path: file.path, from: Math.max(hunk.newStart - 12, start + 1), to: end + 6 });
        }
        const used = [...uses].sort(([a, left], [b, right]) => right * b.length - left * a.length).map(([name]) => name);
        return { touched: [...new Set([...touched, ...introduced])], used, surroundings };
    }
    /** Matches in code, the nearest first and tests last. */
    async search(names, chunk) {
        const paths = (0,chunks/* pathsOf */.wG)(chunk);
        const [first] = paths;
        if (first === undefined || names.length === 0)
            return [];
        const under = await this.searchFolder(first);
        const matches = await this.head.search({ terms: names, wholeWords: true, under, mostPerFile: 12 });
        const kinds = new Set(paths.map((path) => external_node_path_.posix.extname(path)));
        const rank = (path) => nearness(path, first) + (kinds.has(external_node_path_.posix.extname(path)) ? 10 : 0) - ((0,risk/* isTest */.Nu)(path) ? 100 : 0);
        // An import tells nothing, unless the file that it names is gone.
        const gone = chunk.filter(({ file }) => file.oldPath !== file.path || file.status === 'deleted');
        const tells = (text) => !/^\s*(import|use|from)\s/.test(text) || gone.some(({ file }) => text.includes(moduleName(file.oldPath)));
        return matches
            .filter(({ path, text }) => !(0,risk/* isProse */.y6)(path) && !(0,plan_names/* isComment */.Cn)(text) && tells(text))
            .map((match) => ({ match, rank: rank(match.path) }))
            .sort((a, b) => b.rank - a.rank)
            .map(({ match }) => match);
    }
    async searchFolder(path) {
        const sizes = await (this.folderSizes ??= this.head.list().then(countByFolder));
        const fits = (folder, most) => (sizes.get(folder) ?? 0) <= most;
        const own = fits(external_node_path_.posix.dirname(path), FILES_SEARCHED.most) ? external_node_path_.posix.dirname(path) : path;
        const widest = foldersOf(path).findLast((folder) => fits(folder, this.searchShare)) ?? own;
        return widest === '.' ? undefined : widest;
    }
    /** Takes excerpts in order while they fit, without any line that the chunk or an earlier excerpt shows. */
    async render(excerpts, chunk) {
        const shown = new Set(chunk.flatMap(({ file, hunk }) => [...(0,change/* numberedLines */.U)(hunk)].map(({ newLine }) => `${newLine} ${file.path}`)));
        const taken = new Map();
        let [room, dataRoom] = [budgetFor(chunk), DATA_ROOM];
        for (const { path, from, to } of excerpts) {
            if (room < 200)
                break;
            const lines = await this.linesOf(path);
            const [first, last] = to === undefined ? (0,plan_names/* extentOfDefinition */.fN)(lines, from - 1) : [Math.max(0, from - 1), to - 1];
            const fresh = lines
                .slice(first, last + 1)
                .map((text, index) => [first + index + 1, (0,phrases/* clip */.$Q)(text, 200)])
                .filter(([line, text]) => text.trim() !== '' && !shown.has(`${line} ${path}`));
            const size = fresh.reduce((sum, [, text]) => sum + text.length + 6, path.length);
            const isData = (0,data_formats/* hasDataName */.M3)(path) || (0,notebook/* isNotebook */.A)(path);
            if (fresh.length === 0 || size > room || (isData && size > dataRoom))
                continue;
            if (isData)
                dataRoom -= size;
            room -= size;
            for (const [line] of fresh)
                shown.add(`${line} ${path}`);
            taken.set(path, new Map([...(taken.get(path) ?? []), ...fresh]));
        }
        return [...taken]
            .flatMap(([path, lines]) => [
            `### ${path}`,
            ...[...lines].sort(([a], [b]) => a - b).map(([line, text]) => `${line}  ${text}`),
        ])
            .join('\n');
    }
}
/** For a name that the chunk alters, its twins and callers. For one that it only uses, its definition. */
function excerptsFor(name, touched, matches) {
    const mentions = matches.filter(({ text }) => text.includes(name) && (/\W/.test(name) || (0,plan_names/* wordsIn */.Hn)(text).includes(name)));
    const definitions = mentions.filter(({ text }) => (0,plan_names/* nameDefinedBy */["in"])(text) === name);
    // How other code calls a library says little about this change.
    if (!touched && definitions.length === 0)
        return [];
    const others = mentions.length > COMMON_NAME ? [] : mentions.filter((match) => !definitions.includes(match));
    const defined = definitions.length > 6 ? [] : definitions.map(({ path, line }) => ({ path, from: line }));
    const called = others.map(({ path, line }) => (0,data_formats/* hasDataName */.M3)(path) ? { path, from: line, to: line } : { path, from: line - 2, to: line + 3 });
    const excerpts = touched ? [...called.slice(0, 1), ...defined, ...called.slice(1)] : [...defined, ...called];
    return excerpts.filter(({ path }, index) => excerpts.findIndex((other) => other.path === path) === index);
}
function moduleName(path) {
    return external_node_path_.posix.parse(path).name;
}
/** From the file's own folder up to the root, which is ".". */
function foldersOf(path) {
    const folder = external_node_path_.posix.dirname(path);
    return folder === '.' || folder === '/' ? ['.'] : [folder, ...foldersOf(folder)];
}
function countByFolder(paths) {
    const sizes = new Map();
    for (const path of paths)
        for (const folder of foldersOf(path))
            sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
    return sizes;
}

// EXTERNAL MODULE: ./src/plan/pieces.js
var pieces = __webpack_require__(61954);
// EXTERNAL MODULE: ./src/plan/template.js
var plan_template = __webpack_require__(65487);
// EXTERNAL MODULE: ./src/text/printable.js
var printable = __webpack_require__(40666);
// EXTERNAL MODULE: ./src/agents/prompts.js
var prompts = __webpack_require__(66391);
;// CONCATENATED MODULE: ./src/agents/finder-prompt.js







const MOST_OTHER_FILES = 20;
const MOST_KNOWN_FINDINGS = 30;
/** Without what a person reading the pull request would not see. */
function visibleProse(text, most) {
    return (0,phrases/* clip */.$Q)((0,printable/* withoutUnseen */.zG)(text.slice(0, most * 10))
        .replace(/<!--[^]*?(-->|$)/g, '')
        .trim(), most);
}
function renderRule({ path, weight, text }, only = []) {
    const scope = only.length > 0 ? ` only-for=${JSON.stringify(only.join(', '))}` : '';
    return `<rule file=${JSON.stringify(path)} weight="${weight}"${scope}>\n${text}\n</rule>`;
}
function listFindings(findings) {
    return findings.map(({ id, file, place, title }) => `${id} ${file}:${place?.line ?? ''} ${title}`).join('\n');
}
/** Writes the prompt for each chunk. What all chunks share comes first, so that the provider can cache it. */
class FinderPrompts {
    plan;
    known;
    context;
    commonRules;
    description;
    constructor(plan, { title, body, author }, 
    /** The open findings of earlier runs. */
    known) {
        this.plan = plan;
        this.known = known;
        this.context = new ContextFinder(plan.change.head, (0,chunks/* chunksOf */.U_)(plan.pieces, plan.options).length);
        const ruleSets = (0,chunks/* pathsOf */.wG)(plan.pieces).map((path) => plan.rules.forPath(path));
        this.commonRules = plan.rules.all.filter((rule) => ruleSets.every((rules) => rules.includes(rule)));
        this.description = { title: visibleProse(title, 300), body: visibleProse(body, 2_000), author };
    }
    async promptFor(chunk) {
        const { template, options } = this.plan;
        const { title, body, author } = this.description;
        const paths = (0,chunks/* pathsOf */.wG)(chunk);
        const commonRules = (0,prompts/* sections */.V0)(...this.commonRules.map((rule) => renderRule(rule)));
        const known = (0,prompts/* dataBlock */.g4)('known findings; do not report these again', this.knownNear(paths));
        const values = {
            RULES: this.rulesOnlyFor(paths),
            FILE_LIST: (0,prompts/* dataBlock */.g4)('changed files in other parts', this.otherFiles(paths)),
            CONTEXT: (0,prompts/* dataBlock */.g4)('related code at the head', await this.context.contextFor(chunk)),
            DIFF: (0,prompts/* dataBlock */.g4)('diff to review', (0,pieces/* renderPieces */.Yc)(chunk)),
        };
        if (template === undefined) {
            const told = (0,prompts/* dataBlock */.g4)("author's title and description", (0,prompts/* sections */.V0)(title, body));
            return {
                sharedPrompt: (0,prompts/* sections */.V0)(commonRules, (0,prompts/* circumstances */.Xb)(options.language), told),
                prompt: (0,prompts/* sections */.V0)(values.RULES, values.FILE_LIST, known, values.CONTEXT, values.DIFF),
            };
        }
        const filled = (0,plan_template/* fillTemplate */.o)(template, {
            ...values,
            RULES: (0,prompts/* sections */.V0)(commonRules, values.RULES),
            FILE_LIST: (0,prompts/* dataBlock */.g4)('changed files', (0,prompts/* sections */.V0)(paths.join('\n'), this.otherFiles(paths))),
            PR_TITLE: (0,prompts/* dataBlock */.g4)('title', title),
            PR_BODY: (0,prompts/* dataBlock */.g4)('description', body),
            PR_AUTHOR: (0,prompts/* dataBlock */.g4)('author', author),
        });
        return { sharedPrompt: (0,prompts/* circumstances */.Xb)(options.language), prompt: (0,prompts/* sections */.V0)(known, filled) };
    }
    rulesOnlyFor(paths) {
        const { rules } = this.plan;
        const applying = new Set(paths.flatMap((path) => rules.forPath(path)));
        return (0,prompts/* sections */.V0)(...[...applying]
            .filter((rule) => !this.commonRules.includes(rule))
            .map((rule) => {
            const covered = paths.filter((path) => rules.forPath(path).includes(rule));
            return renderRule(rule, covered.length < paths.length ? covered : []);
        }));
    }
    otherFiles(paths) {
        const own = new Set(paths);
        // Paths are in order, so the nearest are among the neighbours.
        const all = [...this.plan.files.keys()];
        const at = all.indexOf(paths[0] ?? '');
        const neighbours = all.slice(Math.max(0, at - 100), at + 100).filter((path) => !own.has(path));
        const nearest = nearestTo(paths, neighbours, (path) => path).slice(0, MOST_OTHER_FILES);
        const more = all.length - own.size - nearest.length;
        return (0,phrases/* listSome */.XT)(nearest, MOST_OTHER_FILES) + (more > 0 ? ` and ${more} more` : '');
    }
    knownNear(paths) {
        return listFindings(nearestTo(paths, this.known, ({ file }) => file).slice(0, MOST_KNOWN_FINDINGS));
    }
}
function nearestTo(paths, items, pathOf) {
    return items
        .map((item) => ({ item, near: Math.max(...paths.slice(0, 50).map((path) => nearness(path, pathOf(item)))) }))
        .sort((a, b) => b.near - a.near)
        .map(({ item }) => item);
}


/***/ }),

/***/ 96202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cx: () => (/* binding */ assignSpecialists),
/* harmony export */   Td: () => (/* binding */ requiredPasses),
/* harmony export */   yS: () => (/* binding */ synthesise)
/* harmony export */ });
/* harmony import */ var _models_model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20789);
/* harmony import */ var _plan_chunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82423);
/* harmony import */ var _plan_risk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9958);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48791);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57771);
/* harmony import */ var _finder_prompt_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62956);
/* harmony import */ var _agent_loop_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90124);
/* harmony import */ var _prompts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66391);








const OUTLINE_CHARACTERS = 40_000;
function isOnlyProse(chunk) {
    return chunk.every(({ file }) => (0,_plan_risk_js__WEBPACK_IMPORTED_MODULE_2__/* .isProse */ .y6)(file.path));
}
function changedLines(chunk) {
    return chunk.flatMap(({ hunk }) => hunk.lines.filter((line) => !line.startsWith(' ')));
}
/** The passes that a chunk gets whatever the orchestrator says. */
function requiredPasses(chunk, mode) {
    if (mode === 'quick' || isOnlyProse(chunk))
        return ['finder'];
    const sensitive = chunk.some((piece) => (0,_plan_risk_js__WEBPACK_IMPORTED_MODULE_2__/* .isSensitive */ .tV)(piece.file.path, changedLines([piece])));
    return sensitive ? ['bugs', 'security'] : ['bugs'];
}
/** Each chunk's files and its first changed lines. */
function outline(chunks) {
    const room = Math.min(3_000, OUTLINE_CHARACTERS / chunks.length);
    const parts = chunks.map((chunk, index) => {
        const lines = changedLines(chunk).map((line) => line.replace(/\s+/g, ' '));
        return `## Part ${index + 1}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)((0,_plan_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsOf */ .wG)(chunk), 8)}\n${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(lines.join('\n'), room)}`;
    });
    return (0,_prompts_js__WEBPACK_IMPORTED_MODULE_7__/* .dataBlock */ .g4)('outline of the change', parts.join('\n'));
}
/** The passes that the orchestrator adds to each chunk's required ones. */
async function assignSpecialists(context, chunks) {
    const code = chunks.filter((chunk) => !isOnlyProse(chunk));
    if (context.plan.options.mode === 'quick' || code.length === 0)
        return new Map();
    const task = {
        ...context.roles.orchestrator,
        system: _prompts_js__WEBPACK_IMPORTED_MODULE_7__/* .ORCHESTRATOR */ .zt,
        prompt: outline(code),
        answer: _answers_js__WEBPACK_IMPORTED_MODULE_4__/* .ASSIGNMENTS */ .dS,
        urgent: true,
    };
    const answer = await (0,_agent_loop_js__WEBPACK_IMPORTED_MODULE_6__/* .orFailure */ .wM)((0,_agent_loop_js__WEBPACK_IMPORTED_MODULE_6__/* .runAgent */ .JN)(context, context.orchestrator, task));
    if (answer instanceof _models_model_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c)
        return answer;
    return new Map(code.map((chunk, index) => {
        const named = answer.assignments.flatMap(({ part, specialists }) => (part === index + 1 ? specialists : []));
        return [chunk, [...new Set(named)].filter((pass) => !requiredPasses(chunk, 'agentic').includes(pass))];
    }));
}
/** Prose only: the findings are settled before it runs, so it can drop none. */
async function synthesise(context, findings) {
    const { pieces, options } = context.plan;
    const prompt = (0,_prompts_js__WEBPACK_IMPORTED_MODULE_7__/* .sections */ .V0)((0,_prompts_js__WEBPACK_IMPORTED_MODULE_7__/* .circumstances */ .Xb)(options.language), outline([pieces]), (0,_prompts_js__WEBPACK_IMPORTED_MODULE_7__/* .dataBlock */ .g4)('open findings', (0,_finder_prompt_js__WEBPACK_IMPORTED_MODULE_5__/* .listFindings */ .F$)(findings.slice(0, 40)) || 'None.'));
    const agent = context.orchestrator.delegate('synthesis');
    const answer = await (0,_agent_loop_js__WEBPACK_IMPORTED_MODULE_6__/* .orFailure */ .wM)((0,_agent_loop_js__WEBPACK_IMPORTED_MODULE_6__/* .runAgent */ .JN)(context, agent, { ...context.roles.synthesis, system: _prompts_js__WEBPACK_IMPORTED_MODULE_7__/* .SYNTHESIS */ .rf, prompt, answer: _answers_js__WEBPACK_IMPORTED_MODULE_4__/* .SUMMARY */ .$M }));
    return answer instanceof _models_model_js__WEBPACK_IMPORTED_MODULE_0__/* .ModelFailure */ .c ? answer : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(answer.summary.trim(), 800);
}


/***/ }),

/***/ 39901:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ FindingStore),
/* harmony export */   w: () => (/* binding */ freeId)
/* harmony export */ });
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71033);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15525);
/* harmony import */ var _lifecycle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54368);
/* harmony import */ var _likeness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42450);




/** The same lines count for more than the same code, and that for more than any wording. */
function fitOf(earlier, later) {
    const sameLines = earlier.place && later.place ? 2 : 1;
    return ((0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .overlap */ .EF)(earlier, later) ? sameLines : 0) + (0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .likeness */ .$R)(earlier, later);
}
function freeId(wanted, isTaken) {
    let id = wanted;
    while (isTaken(id))
        id = (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .shortId */ .m)(id);
    return id;
}
/** Every finding of a pull request, open or closed, each fault once and under one lasting id. */
class FindingStore {
    plan;
    findings = new Map();
    /** Ids under which an overlapping run recorded a fault that has another id here. */
    aliases = new Map();
    constructor(plan) {
        this.plan = plan;
    }
    all() {
        return [...this.findings.values()];
    }
    get(id) {
        return this.findings.get(this.aliases.get(id) ?? id);
    }
    put(finding) {
        this.findings.set(finding.id, finding);
    }
    /** Adds a fault that is known to be new. Its id changes if another fault on the same code has it. */
    add(finding) {
        const added = { ...finding, id: freeId(finding.id, (id) => this.get(id) !== undefined) };
        this.put(added);
        return added;
    }
    /**
     * Pairs each of `incoming` with the entry among `entries` that it restates. No entry pairs twice, so that two faults
     * on one line stay two.
     */
    pair(incoming, entries) {
        const candidates = incoming.flatMap((later) => entries
            .filter((earlier) => (0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .mayRestate */ .K)(earlier, later) && !this.wouldForgetFix(earlier, later))
            .map((earlier) => ({ later, earlier, fit: fitOf(earlier, later) })));
        const pairs = new Map();
        const taken = new Set();
        for (const { later, earlier } of candidates.sort((a, b) => b.fit - a.fit)) {
            if (pairs.has(later) || taken.has(earlier))
                continue;
            pairs.set(later, earlier);
            taken.add(earlier);
        }
        return pairs;
    }
    /** A fixed blocker must stay on record as one, so that it reopens if the fix is taken back. */
    wouldForgetFix(earlier, later) {
        const fixedBlocker = !(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(earlier) && (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlocker */ .BE)(earlier, this.plan);
        return fixedBlocker && !(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlocker */ .BE)(later, this.plan) && !(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitsVerification */ .z1)(later, this.plan) && (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(later);
    }
    /** Whether a verifier has seen the head for `newer`, which `older` has yet to be checked against. */
    supersedes(newer, older) {
        const isOlder = older.due || !(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isVerifiedAtHead */ .eV)(older, this.plan);
        // Only a verifier's finding that it is fixed may take a blocker's place.
        const mayReplace = !(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(newer) || !(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(older) || !(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlocker */ .BE)(older, this.plan);
        const isNewer = !newer.due && (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isVerifiedAtHead */ .eV)(newer, this.plan);
        return isNewer && isOlder && mayReplace && (0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .likeness */ .$R)(newer, older) >= _likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .SIMILAR */ .ih;
    }
    outweighs(one, other) {
        if (this.supersedes(one, other) || this.supersedes(other, one))
            return this.supersedes(one, other);
        // Between equals, the one that a later run can follow: by its place, and by the evidence that it rests on.
        const weigh = (each) => 8 * (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .weightOf */ .mm)(each, this.plan) +
            (each.place ? 4 : 0) +
            ((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isVerifiedAtHead */ .eV)(each, this.plan) ? 2 : 0) +
            (each.grounds.evidence.length > 0 ? 1 : 0);
        return weigh(one) > weigh(other);
    }
    /** Keeps the heavier of two findings of one fault, under the entry's id. */
    restate(id, later) {
        const entry = this.get(id) ?? later;
        this.put((0,_lifecycle_js__WEBPACK_IMPORTED_MODULE_2__/* .advance */ .n)(entry, { kind: 'restated', later, laterWins: this.outweighs(later, entry) }, this.plan));
    }
    /** A finding that is placed late may turn out to be one that is here already, which then takes it in. */
    mergeIfDuplicate(placed) {
        const others = this.all().filter((each) => each.id !== placed.id && (0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .likeness */ .$R)(each, placed) >= _likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .SIMILAR */ .ih);
        const original = this.pair([placed], others).get(placed);
        if (!original)
            return;
        this.restate(original.id, placed);
        this.findings.delete(placed.id);
        this.aliases.set(placed.id, original.id);
    }
    /**
     * Overlapping runs can give two faults on one line each other's ids. People go by the comments, so each id goes to the
     * fault that its first comment tells of. `posted` are the comments' findings, oldest first.
     */
    followPostedIds(posted) {
        const taken = new Set();
        for (const told of posted) {
            const entry = this.get(told.id);
            if (!entry || taken.has(entry.id))
                continue;
            const isTold = (each) => (0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .likeness */ .$R)(each, told) >= _likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .SIMILAR */ .ih;
            const meant = isTold(entry) || entry.check ? undefined : this.all().find((each) => (0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .overlap */ .EF)(each, entry) && isTold(each));
            if (meant && taken.has(meant.id)) {
                this.add({ ...entry, hasComment: false });
                this.findings.delete(entry.id);
                this.aliases.set(entry.id, meant.id);
            }
            else if (meant) {
                this.put({ ...meant, id: entry.id });
                this.put({ ...entry, id: meant.id, hasComment: false });
            }
            taken.add(entry.id);
        }
    }
    /** Two runs may each have given one id to a different copy of a line, or to a different fault on it. */
    holdsUnderItsId(finding) {
        const entry = this.get(finding.id);
        if (!entry || !finding.place || entry.check !== undefined)
            return entry !== undefined;
        if (entry.place && !(0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .overlap */ .EF)(entry, finding))
            return false;
        const rivals = this.all().filter((other) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(other) && other.place && (0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .overlap */ .EF)(other, finding));
        return !rivals.some((other) => (0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .likeness */ .$R)(other, finding) > (0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .likeness */ .$R)(entry, finding));
    }
    /** Takes in what another run recorded. */
    merge(recorded) {
        const sameId = recorded.filter((finding) => this.holdsUnderItsId(finding));
        const others = recorded.filter((finding) => !sameId.includes(finding));
        // An entry may have moved to lines on which the other run has a finding of another id, and lost its own.
        const matched = new Set(sameId.filter(({ place }) => place).map((finding) => this.get(finding.id)));
        const pairs = this.pair(others, this.all().filter((entry) => !matched.has(entry)));
        for (const finding of sameId)
            this.restate(finding.id, finding);
        for (const finding of others) {
            const entry = pairs.get(finding);
            if (entry)
                this.restate(entry.id, finding);
            else
                this.add(finding);
            if (entry && !this.findings.has(finding.id))
                this.aliases.set(finding.id, entry.id);
        }
    }
}


/***/ }),

/***/ 77277:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ prepare)
});

// EXTERNAL MODULE: ./src/agents/prompts.js
var prompts = __webpack_require__(66391);
// EXTERNAL MODULE: ./src/errors.js
var errors = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/plan/plan.js
var plan_plan = __webpack_require__(7814);
// EXTERNAL MODULE: ./src/plan/settings.js
var plan_settings = __webpack_require__(8008);
// EXTERNAL MODULE: ./src/findings/store.js
var store = __webpack_require__(39901);
;// CONCATENATED MODULE: ./src/verdict/ledger.js
const WEAKEST_FIRST = ['not-reviewed', 'skipped', 'reviewed', 'reused'];
/** A piece counts as unread until something says otherwise, so a forgotten path fails closed. */
const UNTOUCHED = { state: 'not-reviewed', reason: 'No model read this. Run the review again.' };
/** Gives every piece of the change exactly one state. */
class Ledger {
    plan;
    entries = new Map();
    constructor(plan) {
        this.plan = plan;
    }
    record(pieces, state, reason = null) {
        for (const piece of pieces)
            this.entries.set(piece.digest, { state, reason });
    }
    entryOf(piece) {
        return this.entries.get(piece.digest) ?? UNTOUCHED;
    }
    isRead(piece) {
        const { state } = this.entryOf(piece);
        return state === 'reviewed' || state === 'reused';
    }
    unread() {
        return this.plan.pieces.filter((piece) => !this.isRead(piece));
    }
    /** The weakest state among a file's pieces. */
    entryOfFile({ omission, pieces, reading }) {
        if (omission)
            return { state: omission.effect === 'incomplete' ? 'not-reviewed' : 'skipped', reason: omission.reason };
        const rank = (entry) => WEAKEST_FIRST.indexOf(entry.state);
        const weakest = pieces.map((piece) => this.entryOf(piece)).sort((a, b) => rank(a) - rank(b))[0] ?? UNTOUCHED;
        return { ...weakest, reason: weakest.reason ?? reading?.reason ?? null };
    }
}

// EXTERNAL MODULE: ./src/checks/scanner/masking.js + 15 modules
var masking = __webpack_require__(12629);
// EXTERNAL MODULE: ./src/change/change.js
var change = __webpack_require__(55440);
// EXTERNAL MODULE: ./src/change/file-kinds.js
var file_kinds = __webpack_require__(67892);
// EXTERNAL MODULE: ./src/plan/key-files.js
var key_files = __webpack_require__(53604);
// EXTERNAL MODULE: ./src/plan/pieces.js
var pieces = __webpack_require__(61954);
// EXTERNAL MODULE: ./src/plan/reading/data-formats.js + 1 modules
var data_formats = __webpack_require__(78916);
// EXTERNAL MODULE: ./src/plan/risk.js
var risk = __webpack_require__(9958);
// EXTERNAL MODULE: ./src/plan/scopes.js
var scopes = __webpack_require__(90448);
// EXTERNAL MODULE: ./src/plan/comments.js
var comments = __webpack_require__(76655);
// EXTERNAL MODULE: ./src/plan/names.js
var plan_names = __webpack_require__(94061);
// EXTERNAL MODULE: ./src/plan/edits/inputs.js
var inputs = __webpack_require__(76242);
;// CONCATENATED MODULE: ./src/plan/edits/changed-inputs.js





const EXPORT = /^\s*(export\b|module\.exports|exports\.|pub\s+use\b|__all__)/;
const OPENS_BODY = /(\).*\{|\)\s*(->.*)?:|=>)\s*$/;
const EXPORT_WORDS = /^(export|exports|module|default|import|from|as|type|pub|use|[cm]?[jt]sx?)$/;
/** A constant, a field or an entry in a list of names. */
const MEMBER = /^\s*([A-Z][\w$]*(?= +[\w.*[\]]+ *=)|[\p{L}_$][\p{L}\p{N}_$]*(?=\??\s*(?::|=(?!=)|,|$)))/u;
const STATEMENT_WORDS = /^(else|try|finally|except|default|return|break|continue|pass|end|fi|done|do|then|true|false)$/;
const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
/** A field that a line sets. */
const FIELD = /^\s*(?:[\w$]+(?:\.|->))*([\w$]+)\s*[:=]/;
const SCHEMA = /\.(sql|proto|graphql|prisma)$/i;
function differingOf(was, is) {
    return [...(0,comments/* without */.FF)(was, is), ...(0,comments/* without */.FF)(is, was)];
}
function byScope(lines) {
    const scopes = new Map();
    for (const line of lines.filter(({ code }) => code !== '')) {
        const held = scopes.get(line.scope) ?? [];
        held.push(line);
        scopes.set(line.scope, held);
    }
    return scopes;
}
function inputsChangedInSettings(path, before, after) {
    if ((0,comments/* joined */.oR)(before) === (0,comments/* joined */.oR)(after))
        return [];
    const withoutCommas = (lines) => lines.flatMap((line) => (line.code === '' ? [] : { ...line, code: line.code.replace(/,$/, '') }));
    const differing = (0,risk/* isTest */.Nu)(path) ? [] : differingOf(withoutCommas(before), withoutCommas(after));
    const keys = differing.flatMap(({ text }) => (0,inputs/* keysIn */.q7)(text));
    return [
        inputs/* INPUTS */.mc.file(path),
        ...keys.map((key) => inputs/* INPUTS */.mc.definition(key)),
        ...((0,risk/* isManifest */.Yh)(path) ? keys.map(inputs/* INPUTS */.mc.module) : []),
        ...(0,inputs/* namesOf */.eZ)(differing).map(inputs/* INPUTS */.mc.use),
    ];
}
/** The names that a pattern captures at the start of the lines. */
function leadingNames(pattern, lines) {
    const names = lines.flatMap(({ text }) => pattern.exec(text.slice(0, plan_names/* LONGEST_CODE_LINE */.gA))?.[1] ?? []);
    return names.filter((name) => !STATEMENT_WORDS.test(name));
}
/** A function's lines as far as its body, or all of them where that is not clear. */
function signatureOf(lines) {
    const last = lines.findIndex(({ text }) => text.length <= plan_names/* LONGEST_CODE_LINE */.gA && OPENS_BODY.test(text));
    return (0,comments/* joined */.oR)(last < 0 ? lines : lines.slice(0, last + 1));
}
function changesOnlyBody({ was, is }) {
    return signatureOf(was) === signatureOf(is);
}
/** What other files can see of an edit to lines that lie in no definition. */
function inputsOfTopLevel({ path }, { scope, was, is }) {
    const listsNames = SCHEMA.test(path) || (inputs/* INDEX_FILE */.K$.test(path) && scope === scopes/* IMPORTS */.F4);
    const differing = differingOf(was, is);
    const listing = differing.filter(({ text }) => listsNames || EXPORT.test(text));
    const listed = (0,inputs/* namesOf */.eZ)(listing).filter((name) => !EXPORT_WORDS.test(name));
    return [
        ...[...listed, ...leadingNames(MEMBER, differing)].map((name) => inputs/* INPUTS */.mc.definition(name)),
        ...(listing.some(({ text }) => text.includes('*')) ? [inputs/* INPUTS */.mc.module((0,inputs/* moduleNameOf */.ZF)(path))] : []),
    ];
}
/** What other files can see of an edit to a function, a class, a type or a constant. */
function inputsOfDefinition(file, edit, names) {
    const { scope, was, is } = edit;
    const all = [...was, ...is];
    const isHidden = (line) => !line || (line.indent === 0 && !line.setsUp && !EXPORT.test(line.text));
    const users = file.users.get(scope) ?? [];
    if (file.exports && isHidden(was[0]) && isHidden(is[0]) && !users.includes(scopes/* TOP_LEVEL */.bR)) {
        return users.filter((user) => user !== scope).map(inputs/* INPUTS */.mc.body);
    }
    if (changesOnlyBody(edit))
        return names.map(inputs/* INPUTS */.mc.body);
    // The members of a type or a constant are used by their own names.
    const members = all[0]?.inFunction ? [] : leadingNames(MEMBER, differingOf(was, is));
    return [...names, ...members].map((name) => inputs/* INPUTS */.mc.definition(name));
}
/** An edit that loses a name may have lost a guard, and so reaches further than one that only adds. */
function inputsOfLoss({ path, users, classes }, { scope, was, is }) {
    const removed = (0,comments/* without */.FF)(was, is);
    const kept = new Set((0,inputs/* namesOf */.eZ)((0,comments/* without */.FF)(is, was)));
    if (scope === scopes/* IMPORTS */.F4 || (0,inputs/* namesOf */.eZ)(removed).every((name) => kept.has(name)))
        return [];
    const holdsForFile = removed.some(({ inFunction, setsUp }) => !inFunction || setsUp);
    const ofFile = [inputs/* INPUTS */.mc.scope(path, scopes/* TOP_LEVEL */.bR), inputs/* INPUTS */.mc.module((0,inputs/* moduleNameOf */.ZF)(path)), ...classes.map(inputs/* INPUTS */.mc.setUp)];
    return [
        ...leadingNames(FIELD, removed).map((name) => inputs/* INPUTS */.mc.definition(name, path)),
        ...(0,inputs/* namesOf */.eZ)(removed).map(inputs/* INPUTS */.mc.mount),
        ...(users.get(scope) ?? []).map(inputs/* INPUTS */.mc.body),
        ...(holdsForFile ? ofFile : []),
    ];
}
function inputsChangedInScope(file, edit) {
    const { path } = file;
    const { scope, was, is } = edit;
    const [all, differing] = [[...was, ...is], differingOf(was, is)];
    const isDefinition = scope !== scopes/* TOP_LEVEL */.bR && scope !== scopes/* IMPORTS */.F4;
    const setsUp = all.find((line) => line.setsUp)?.setsUp;
    const defined = isDefinition ? [scope, setsUp ?? scope] : (0,inputs/* namesOf */.eZ)(differing);
    const inFile = [
        // A class's heading and constructor hold for each of its methods.
        ...(setsUp ? [scope, scopes/* TOP_LEVEL */.bR] : [scope]).map((each) => inputs/* INPUTS */.mc.scope(path, each)),
        ...defined.map((name) => inputs/* INPUTS */.mc.definition(name, path)),
    ];
    // No code that ships uses a test, or is guarded by one.
    if ((0,risk/* isTest */.Nu)(path))
        return isDefinition && !changesOnlyBody(edit) ? [...inFile, inputs/* INPUTS */.mc.definition(scope, inputs/* AMONG_TESTS */.ff)] : inFile;
    // A guard before a call is part of that use, so every name in the scope counts.
    const used = (0,inputs/* namesOf */.eZ)(scope === scopes/* IMPORTS */.F4 ? differing : all).filter((name) => name !== scope);
    return [
        ...inFile,
        ...(isDefinition ? inputsOfDefinition(file, edit, defined) : inputsOfTopLevel(file, edit)),
        ...used.map(inputs/* INPUTS */.mc.use),
        ...inputsOfLoss(file, edit),
    ];
}
/** The inputs that differ between two versions of a file. */
function inputsChangedIn(path, before, after) {
    if (inputs/* SETTINGS */.yy.test(path))
        return inputsChangedInSettings(path, before, after);
    const [old, now] = [byScope(before), byScope(after)];
    const edits = [...new Set([...old.keys(), ...now.keys()])].map((scope) => ({
        scope,
        was: old.get(scope) ?? [],
        is: now.get(scope) ?? [],
    }));
    const file = {
        path,
        classes: edits.flatMap(({ was }) => was[0]?.setsUp ?? []),
        users: new Map(edits.map(({ scope }) => [scope, []])),
        exports: JAVASCRIPT.test(path) && before.some(({ text }) => text.startsWith('export ')),
    };
    for (const { scope, was, is } of edits)
        for (const name of (0,inputs/* namesOf */.eZ)([...was, ...is]))
            file.users.get(name)?.push(scope);
    return edits.filter(({ was, is }) => (0,comments/* joined */.oR)(was) !== (0,comments/* joined */.oR)(is)).flatMap((edit) => inputsChangedInScope(file, edit));
}

;// CONCATENATED MODULE: ./src/plan/edits/file-edit.js





/** The runs of changed lines, without the context between them. */
function runsOf({ hunks }) {
    const runs = [];
    for (const hunk of hunks) {
        let run;
        for (const line of (0,change/* numberedLines */.U)(hunk)) {
            if (line.sign === ' ')
                run = undefined;
            else if (run)
                run.push(line);
            else
                runs.push((run = [line]));
        }
    }
    return runs;
}
/** `before` and `after` are absent where the file is not code that can be read, and empty where it does not exist. */
function editOf(file, before, after) {
    const { path, oldPath, status } = file;
    const whole = status !== 'modified' || !before || !after;
    const modules = status === 'modified' ? [] : [path, oldPath].map(inputs/* moduleNameOf */.ZF);
    const moved = modules.flatMap((name) => [inputs/* INPUTS */.mc.definition(name), inputs/* INPUTS */.mc.module(name)]);
    const edit = {
        file,
        inputs: new Set([...(whole ? [path, oldPath].map(inputs/* INPUTS */.mc.file) : []), ...moved]),
        added: new Set(),
        removed: new Set(),
        removals: [],
    };
    if ((0,file_kinds/* isLockFile */.ue)(path))
        edit.inputs.add(inputs/* INPUTS */.mc.lockFiles);
    if (!before || !after)
        return edit;
    for (const input of inputsChangedIn(path, before, after))
        edit.inputs.add(input);
    for (const run of runsOf(file)) {
        const hasCode = ({ code }) => code !== '';
        const was = run.flatMap(({ sign, oldLine }) => (sign === '-' && before[oldLine - 1]) || []).filter(hasCode);
        const is = run.flatMap(({ sign, newLine }) => (sign === '+' && after[newLine - 1]) || []).filter(hasCode);
        if ((0,comments/* joined */.oR)(was) === (0,comments/* joined */.oR)(is))
            continue;
        const [removed, added] = [(0,comments/* without */.FF)(was, is), (0,comments/* without */.FF)(is, was)];
        for (const { code } of removed)
            edit.removed.add(code);
        for (const { code } of added)
            edit.added.add(code);
        if (added.length === 0)
            edit.removals.push(run[0]?.newLine ?? 1);
    }
    return edit;
}

;// CONCATENATED MODULE: ./src/plan/edits/edits.js









const MOST_HUNKS_SHOWN = 50;
const PIECE_CHARACTERS = 10_000;
async function readCode(tree, path) {
    return (0,risk/* isProse */.y6)(path) || (0,file_kinds/* isLockFile */.ue)(path) || (0,data_formats/* hasDataName */.M3)(path) ? undefined : (0,scopes/* scopedLinesIn */.z8)(tree, path);
}
/** A removal lies between two lines, and may belong to either one's function. */
function changedLinesOf({ file, hunk }) {
    const changed = [...(0,change/* numberedLines */.U)(hunk)].filter(({ sign }) => sign !== ' ');
    const removed = changed.filter(({ sign }) => sign === '-');
    const added = new Set(changed.filter(({ sign }) => sign === '+').map(({ newLine }) => newLine));
    const gaps = removed.flatMap(({ newLine }) => (added.has(newLine) ? [] : [newLine - 1, newLine]));
    return { file, numbers: [...added, ...new Set(gaps)], removed: removed.map(({ text }) => text) };
}
/**
 * What differs between an earlier commit and the head, whether a push or the base brought it. It reads the code
 * unmasked, so only `piecesOf` gives text that may be shown.
 */
class Edits {
    comparison;
    byPath;
    mask;
    inputs = new Set();
    masked;
    constructor(comparison, byPath, mask) {
        this.comparison = comparison;
        this.byPath = byPath;
        this.mask = mask;
        for (const edit of byPath.values())
            for (const input of edit.inputs)
                this.inputs.add(input);
    }
    static async of(comparison, mask) {
        const byPath = new Map();
        for (const file of comparison.files) {
            const [before, after] = await Promise.all([
                file.status === 'added' ? [] : readCode(comparison.base, file.oldPath),
                file.status === 'deleted' ? [] : readCode(comparison.head, file.path),
            ]);
            byPath.set(file.path, editOf(file, before, after));
        }
        return new Edits(comparison, byPath, mask);
    }
    get changesCode() {
        return this.inputs.size > 0;
    }
    get files() {
        return this.comparison.files;
    }
    in(path) {
        return this.byPath.get(path);
    }
    /** Whether a model that read the piece again could say something else of it. */
    async affectPiece(piece) {
        return !piece.isData && (await this.affectLines(changedLinesOf(piece)));
    }
    async affectLines(lines) {
        if (!this.changesCode || (0,risk/* isProse */.y6)(lines.file.path))
            return false;
        return [...(await this.inputsOf(lines))].some((input) => this.inputs.has(input));
    }
    affectScope({ file, scope, names = [] }) {
        if ([inputs/* INPUTS */.mc.file(file), ...(0,inputs/* meaningsOf */.k1)(names, file)].some((input) => this.inputs.has(input)))
            return true;
        return scope === undefined ? this.byPath.has(file) : this.inputs.has(inputs/* INPUTS */.mc.scope(file, scope));
    }
    /** The edited files: those in `first`, those that affect the lines, those in `then`, and the rest. */
    async pathsFor(lines, { first, then }) {
        const inputs = [...(await this.inputsOf(lines))];
        const affecting = [...this.byPath].filter(([, edit]) => inputs.some((input) => edit.inputs.has(input)));
        const rest = [...then, ...this.byPath.keys()].filter((path) => !(0,file_kinds/* isLockFile */.ue)(path));
        return [...new Set([...first, ...affecting.map(([path]) => path), ...rest])].filter((path) => this.byPath.has(path));
    }
    /** The edits to these files, with secrets masked. */
    async piecesOf(paths) {
        // All of it is masked, since only another file may show that a value is a secret.
        const masked = await (this.masked ??= this.mask(this.comparison));
        return paths
            .flatMap((wanted) => masked.find(({ path }) => path === wanted) ?? [])
            .filter(({ path, oldPath }) => !(0,key_files/* isKeyFile */.c)(path) && !(0,key_files/* isKeyFile */.c)(oldPath))
            .flatMap((file) => (0,pieces/* piecesOf */.Xe)({ ...file, hunks: file.hunks.slice(0, MOST_HUNKS_SHOWN) }, PIECE_CHARACTERS));
    }
    async inputsOf(lines) {
        return (0,inputs/* inputsOf */.Vc)(lines, (await readCode(this.comparison.head, lines.file.path)) ?? []);
    }
}

;// CONCATENATED MODULE: ./src/run/edits.js


/** Fetches and compares each earlier commit once, when it is first asked for. `change` is not masked. */
function editsReader({ run, redactor }, change) {
    const known = new Map();
    const mask = async (comparison) => (await (0,masking/* maskChange */.$P)({ ...change, ...comparison }, redactor)).change.files;
    async function read(commit) {
        if (commit === change.commit)
            return Edits.of({ ...change, files: [] }, mask);
        const comparison = await run.root.call('git.fetch', { since: commit }, async () => change.since?.(commit));
        return comparison && Edits.of(comparison, mask);
    }
    return (commit) => {
        if (commit === undefined)
            return Promise.resolve(undefined);
        const edits = known.get(commit) ?? read(commit);
        known.set(commit, edits);
        return edits;
    };
}

// EXTERNAL MODULE: ./src/run/secret-claims.js
var secret_claims = __webpack_require__(53429);
;// CONCATENATED MODULE: ./src/run/prepare.js








function brokenConfig({ path, problem }) {
    return {
        check: 'config',
        file: path,
        quote: problem,
        severity: 'critical',
        category: 'bug',
        title: "This change breaks the review's config",
        detail: `${problem} Once it is merged, every review would fail.`,
    };
}
/** Reads, masks and plans the change. No later stage sees a secret that it holds. */
async function prepare(session, source) {
    const raw = await source.opening;
    // On a forge the refusal is posted instead, so that a writer can accept the change.
    if (raw.tooLarge && !source.pull)
        throw new errors/* ReviewError */.Z('too-large', raw.tooLarge);
    const settings = await (0,plan_settings/* readSettings */.s)(raw, session.given);
    session.configure(settings.options);
    const { change, claims } = await session.run.root
        .delegate('scanner')
        .call('scan', { for: 'secrets' }, () => (0,secret_claims/* claimAndMask */.e)(raw, session.redactor));
    const plan = await (0,plan_plan/* planReview */.K)({ ...change, since: undefined }, settings.options, prompts/* PROMPTS_DIGEST */.Pf);
    return {
        state: {
            plan,
            ledger: new Ledger(plan),
            findings: new store/* FindingStore */.F(plan),
            tooLarge: raw.tooLarge,
            editsSince: editsReader(session, raw),
        },
        claims: [...claims, ...(settings.breaksConfig ? [brokenConfig(settings.breaksConfig)] : [])],
        notes: [...settings.notes, ...plan.notes],
    };
}


/***/ })

};
