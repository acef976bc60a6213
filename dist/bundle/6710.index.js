export const id = 6710;
export const ids = [6710];
export const modules = {

/***/ 1213:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDoctor: () => (/* binding */ runDoctor)
});

// EXTERNAL MODULE: ./src/text/phrases.js
var phrases = __webpack_require__(48791);
// EXTERNAL MODULE: ./src/cli/flags.js
var flags = __webpack_require__(18115);
// EXTERNAL MODULE: ./src/cli/commands/in-session.js
var in_session = __webpack_require__(79425);
// EXTERNAL MODULE: ./src/cli/commands/page.js
var page = __webpack_require__(75316);
// EXTERNAL MODULE: ./src/change/disk-tree.js
var disk_tree = __webpack_require__(35122);
// EXTERNAL MODULE: ./src/errors.js
var errors = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/forges/address.js
var forges_address = __webpack_require__(13562);
// EXTERNAL MODULE: ./src/forges/check.js
var check = __webpack_require__(24902);
// EXTERNAL MODULE: ./src/forges/registry.js + 3 modules
var registry = __webpack_require__(70974);
// EXTERNAL MODULE: ./src/forges/remote.js
var forges_remote = __webpack_require__(39594);
// EXTERNAL MODULE: ./src/forges/tokens.js
var tokens = __webpack_require__(99554);
// EXTERNAL MODULE: ./src/options/parse.js
var parse = __webpack_require__(67731);
// EXTERNAL MODULE: ./src/options/table.js
var table = __webpack_require__(96044);
// EXTERNAL MODULE: ./src/plan/settings.js
var settings = __webpack_require__(8008);
// EXTERNAL MODULE: ./src/cli/commands/own-checkout.js
var own_checkout = __webpack_require__(73740);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(33723);
// EXTERNAL MODULE: ./src/agents/answers.js
var answers = __webpack_require__(57771);
// EXTERNAL MODULE: ./src/change/checkout.js
var checkout = __webpack_require__(29896);
// EXTERNAL MODULE: ./src/models/access.js
var access = __webpack_require__(80864);
// EXTERNAL MODULE: ./src/models/model.js
var model = __webpack_require__(20789);
// EXTERNAL MODULE: ./src/options/config-file.js
var config_file = __webpack_require__(74991);
// EXTERNAL MODULE: ./src/plan/plan.js
var plan = __webpack_require__(7814);
// EXTERNAL MODULE: ./src/plan/rules/rule-book.js + 3 modules
var rule_book = __webpack_require__(94618);
;// CONCATENATED MODULE: ./src/cli/commands/doctor/local-checks.js










const PROBE = {
    system: 'This checks the connection.',
    prompt: 'Answer with ok set to true.',
    schema: (0,answers/* jsonSchemaOf */.Vq)(schemas/* object */.Ikc({ ok: schemas/* boolean */.zMY() })),
    rounds: [],
    tools: [],
    maxTokens: 200,
};
async function checkGit({ root, context }) {
    const said = await (0,checkout/* userGit */.Gz)(root, context).text(['version']);
    const [version, major, minor] = /(\d+)\.(\d+)[.\d]*/.exec(said) ?? [];
    if (!version)
        return (0,check/* unchecked */.VJ)(`git named no version ("${said}").`);
    const isRecent = Number(major) > 2 || (Number(major) === 2 && Number(minor) >= 30);
    return isRecent ? (0,check.ok)(`Version ${version}.`) : (0,check/* problem */.CC)(`Version ${version} is too old.`, 'Install git 2.30 or later.');
}
async function checkConfig(config, tree) {
    if (!config)
        return (0,check.ok)('There is none, so the defaults apply.');
    if (config.problem)
        return (0,check/* problem */.CC)(config.problem.message);
    const unused = (await tree.list()).filter((path) => config_file/* CONFIG_PATHS */.i.includes(path) && path !== config.path);
    if (unused.length > 0)
        return (0,check/* problem */.CC)(`${config.path} hides ${(0,phrases/* listSome */.XT)(unused)}.`, 'Merge them into one file.');
    return (0,check.ok)(`${config.path} is valid${config.values.enforce === false ? ', and sets the trial mode' : ''}.`);
}
async function checkRules(tree, options) {
    const change = { files: [], base: tree, head: tree, trusted: tree };
    // Planning an empty change tries the globs and the prompt template.
    await (0,plan/* planReview */.K)(change, options, '');
    const { all, notes } = await (0,rule_book/* loadRules */.A7)({ change, paths: options.rules, reviewed: await tree.list() });
    if (notes.length > 0)
        return (0,check/* problem */.CC)(notes.join(' '), 'Correct those files, or take them out of rules.');
    if (all.length === 0)
        return (0,check.ok)('There are none. Write your standards in REVIEW.md, or name them in rules.');
    return (0,check.ok)(`${(0,phrases/* plural */.LS)(all.length, 'file')}: ${(0,phrases/* listSome */.XT)(all.map(({ path }) => path), 5)}.`);
}
/** One tiny call. `inputs` are the workflow's: a file in the repository must never say where a key is sent. */
async function checkModel(session, inputs) {
    const { options, given, env, deadline: signal, redactor, run } = session;
    const provider = given.provider ?? inputs.provider ?? options.provider;
    if (provider === 'none')
        return (0,check.ok)('provider is none, so only the built-in checks run.');
    const notes = [];
    const settings = { options, env, signal, redactor, mostWaitMs: 2000, note: (text) => notes.push(text) };
    try {
        if (provider !== options.provider || (inputs.baseUrl && !(0,access/* accessTo */.Y)(provider, settings).baseUrl)) {
            return (0,check/* unchecked */.VJ)('The workflow names its own provider or base-url. Give the same as flags to try it from here.');
        }
        await session.services.openModel(settings).ask(run.root, PROBE);
    }
    catch (error) {
        if (!(error instanceof model/* ModelFailure */.c))
            throw error;
        if (error.kind === 'budget' || error.kind === 'timeout')
            return (0,check/* unchecked */.VJ)(error.message);
        // An answer that thinking pushed past the tiny limit still shows that the key and the model work.
        if (error.kind !== 'cut-off' || run.usage().outputTokens === 0)
            return (0,check/* problem */.CC)(error.message);
    }
    const answered = `${options.model} answered one call with this machine's credentials, for ${(0,phrases/* dollars */.E9)(run.usage().cost)}.`;
    return (0,check.ok)([answered, ...notes].join(' '));
}

;// CONCATENATED MODULE: ./src/cli/commands/doctor/examination.js












async function named(name, work) {
    const result = await (0,check/* orError */.M)(work);
    return { name, ...(result instanceof errors/* ReviewError */.Z ? (0,check/* problem */.CC)(result.message) : result) };
}
/** What a file in the repository may decide. */
function withoutOperatorOptions(inputs) {
    const allowed = table/* OPTION_LIST */.T$.filter(({ key, operatorOnly }) => !operatorOnly && key in inputs);
    return Object.fromEntries(allowed.map(({ key }) => [key, inputs[key]]));
}
/** Reads the files on disk, and the forge's settings. It writes nothing. */
async function examine(session, flags) {
    const { root, context, given } = session;
    const git = await named('git', checkGit(session));
    const checkout = git.state === 'problem' ? undefined : await (0,check/* orError */.M)((0,own_checkout/* ownCheckout */.J)(root, context));
    if (!checkout || checkout instanceof errors/* ReviewError */.Z) {
        const rest = { name: 'the rest', ...(0,check/* unchecked */.VJ)('It needs git and a checkout.') };
        return [checkout ? { name: 'git', ...(0,check/* problem */.CC)(checkout.message) } : git, rest];
    }
    const tree = (0,disk_tree/* diskTree */.c)(checkout.top, context);
    const remote = await (0,forges_remote/* findRemote */._Y)(checkout);
    const platform = flags.platform ? (0,forges_address/* parsePlatform */.FL)(flags.platform) : (0,forges_remote/* platformOf */.tj)(remote, session.env);
    const config = await (0,settings/* readConfig */.X)(tree);
    const { inputs, checks: checkForge } = await (await (0,registry/* platformNamed */.p5)(platform).doctor())(tree);
    const options = (0,parse/* withDefaults */.r)(config?.values ?? {}, withoutOperatorOptions(inputs), given);
    session.configure(options);
    const isBlind = config?.problem !== undefined;
    const blind = Promise.resolve((0,check/* unchecked */.VJ)('It depends on the config.'));
    const checks = await Promise.all([
        named('config', checkConfig(config, tree)),
        named('rules', isBlind ? blind : checkRules(tree, options)),
        named('model', isBlind ? blind : checkModel(session, inputs)),
        checkForge({ options, baseBranch: flags.baseBranch, access: () => accessTo(platform, remote, flags, session) }),
    ]);
    return [git, ...checks.flat()];
}
function accessTo(platform, remote, { owner, repo }, { env, options, context, redactor }) {
    const isTyped = (owner ?? repo) !== undefined;
    const own = !isTyped && remote?.owner && ((0,forges_remote/* platformAt */.dl)(remote, env) ?? platform) === platform ? remote : undefined;
    if (!isTyped && !own)
        return `No remote names a repository on ${(0,registry/* platformNamed */.p5)(platform).title}. Give --owner and --repo.`;
    // An address names a pull request, whose number nothing here uses.
    const address = (0,forges_address/* addressOf */.ci)({ owner, repo, ...own, platform, number: 1 }, env, own?.origin);
    const token = options.githubToken ?? (0,tokens/* tokenFrom */.ow)(address, env);
    if (!token)
        return (0,tokens/* noTokenFor */.ss)(address, env);
    redactor.add(token);
    return { address, token, name: options.name, dryRun: true, ...context };
}

;// CONCATENATED MODULE: ./src/cli/commands/doctor/doctor.js





const STYLES = {
    ok: { sign: '✔', colour: 'green' },
    problem: { sign: '✖', colour: 'red' },
    unchecked: { sign: '?', colour: 'yellow' },
};
async function runDoctor(command, terminal) {
    const show = (0,page/* printerFor */.O)(command, terminal, draw);
    const checks = await (0,in_session/* inSession */.C)(await (0,flags/* requestFrom */.S5)(command, terminal), (session) => examine(session, command.opts()));
    await show({ checks });
    return checks.some(({ state }) => state === 'problem') ? 1 : 0;
}
function draw({ checks }, page) {
    const width = Math.max(...checks.map(({ name }) => name.length));
    for (const check of checks) {
        const { sign, colour } = STYLES[check.state];
        const lead = `${sign} ${check.name.padEnd(width)}  `;
        page.line(`${check.state === 'unchecked' ? 'Could not check. ' : ''}${check.detail}`, lead, colour);
        if (check.state === 'problem' && check.fix)
            page.line(`Fix: ${check.fix}`, ' '.repeat(lead.length));
    }
    const count = (state) => checks.filter((check) => check.state === state).length;
    page.gap();
    page.line(`${count('ok')} ok, ${(0,phrases/* plural */.LS)(count('problem'), 'problem')}, ${count('unchecked')} not checked.`);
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

/***/ 73740:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ ownCheckout)
/* harmony export */ });
/* harmony import */ var _change_checkout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29896);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16986);


/** For commands to which a diff or a file, which a review would take instead, is no use. */
function ownCheckout(root, context) {
    return (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_0__/* .findCheckout */ .I8)(root, context).catch((error) => {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewError */ .Z && error.code === 'input'))
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewError */ .Z('input', `${root} is not in a git checkout. Run this in your repository, or give --repo-root.`);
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

/***/ 24902:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ problem),
/* harmony export */   M: () => (/* binding */ orError),
/* harmony export */   VJ: () => (/* binding */ unchecked),
/* harmony export */   ok: () => (/* binding */ ok)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16986);

function ok(detail) {
    return { state: 'ok', detail };
}
function unchecked(detail) {
    return { state: 'unchecked', detail };
}
/** Without `fix` for an error's message, which names its own remedy. */
function problem(detail, fix) {
    return { state: 'problem', detail, fix };
}
/** Our own errors name a cause and a remedy, which is what a problem is. */
async function orError(work) {
    try {
        return await work;
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z && error.code !== 'aborted')
            return error;
        throw error;
    }
}


/***/ }),

/***/ 39594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _Y: () => (/* binding */ findRemote),
/* harmony export */   dl: () => (/* binding */ platformAt),
/* harmony export */   tj: () => (/* binding */ platformOf)
/* harmony export */ });
/* unused harmony export parseRemote */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16986);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70974);


function parseRemote(remote) {
    const asUrl = remote.includes('://') ? remote : remote.replace(/^([^/:]{2,}):\/?/, 'ssh://$1/');
    if (!URL.canParse(asUrl))
        return undefined;
    const { protocol, origin, hostname, pathname } = new URL(asUrl);
    if (!hostname)
        return undefined;
    const names = pathname.split('/').filter(Boolean);
    const repo = names.pop()?.replace(/\.git$/, '') ?? '';
    // Public forges offer SSH over port 443 on a host of its own.
    const host = hostname.toLowerCase().replace(/^(?:alt)?ssh\.(?=[^.]+\.[^.]+$)/, '');
    return { origin: protocol.startsWith('http') ? origin : `https://${host}`, owner: names.join('/'), repo };
}
/** `origin`, or else the first remote. Undefined where that is a folder, or there is none. */
async function findRemote({ git }) {
    const names = (await git.text(['remote'])).split('\n');
    const name = names.includes('origin') ? 'origin' : names[0];
    return name ? parseRemote(await git.text(['remote', 'get-url', '--', name])) : undefined;
}
/** The kind of forge that a server is known to be, by the environment's word or else by its name. */
function platformAt({ origin }, env) {
    const { hostname } = new URL(origin);
    const isNamed = (name) => {
        const platform = (0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .platformNamed */ .p5)(name);
        return new URL(platform.namedHosts(env).serverUrl).hostname === hostname || !!platform.knowsHost?.(hostname, env);
    };
    // An alias in an SSH config usually keeps the forge's name, and so does a company's own server.
    return _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .PLATFORM_NAMES */ .Z6.find(isNamed) ?? _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .PLATFORM_NAMES */ .Z6.find((name) => hostname.includes(name));
}
/** The forge of a checkout for which nobody typed one. */
function platformOf(remote, env) {
    if (!remote)
        return _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_PLATFORM */ .Er;
    const platform = platformAt(remote, env);
    if (platform)
        return platform;
    const choices = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .PLATFORM_NAMES */ .Z6.map((name) => `--platform ${name}`).join(' or ');
    const titles = _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .PLATFORM_NAMES */ .Z6.map((name) => (0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .platformNamed */ .p5)(name).title).join(' or ');
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('options', `The remote is on ${new URL(remote.origin).host}, which is not known to be ${titles}. If it is, give ${choices}. On any other forge, review the branch locally.`);
}


/***/ }),

/***/ 8008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readConfig),
/* harmony export */   s: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _change_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47913);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16986);
/* harmony import */ var _options_config_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74991);
/* harmony import */ var _options_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67731);
/* harmony import */ var _rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10624);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65487);







function asProblem(error) {
    if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewError */ .Z)
        return error;
    throw error;
}
async function readConfig(tree) {
    const contents = await Promise.all(_options_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATHS */ .i.map((path) => tree.read(path)));
    const index = contents.findIndex((content) => content !== undefined);
    const path = _options_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATHS */ .i[index];
    if (path === undefined)
        return undefined;
    try {
        const values = await (0,_options_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .parseConfig */ .o)(path, contents[index] ?? '');
        (0,_change_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .j)([...(values.include ?? []), ...(values.exclude ?? [])]);
        return { path, values };
    }
    catch (error) {
        return { path, values: {}, problem: asProblem(error) };
    }
}
/** The repository's files and folders that the options name. */
function namedPaths({ rules, prompt }) {
    return [...rules, ...(prompt === undefined ? [] : [prompt])].filter((path) => !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path)).map(_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryPath */ .SH);
}
/** Why a review with these options would fail, where the repository has `paths` and the template is in `tree`. */
async function problemWith(options, paths, tree) {
    const missing = namedPaths(options).find((named) => !paths.some((path) => (0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(path, named) || (0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(named, path)));
    if (missing)
        return new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewError */ .Z('options', `"${missing}" in rules or prompt does not exist. Correct the path there.`);
    try {
        if (options.prompt)
            (0,_template_js__WEBPACK_IMPORTED_MODULE_6__/* .parseTemplate */ .Q)((await tree.read((0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryPath */ .SH)(options.prompt))) ?? '', options.prompt);
        return undefined;
    }
    catch (error) {
        return asProblem(error);
    }
}
/** Lays the operator's options over the trusted config. The change's own settings are checked, but never used. */
async function readSettings(change, given) {
    const trusted = await readConfig(change.trusted);
    const options = (0,_options_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .withDefaults */ .r)(trusted?.values ?? {}, given);
    const steering = [..._options_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATHS */ .i, ...namedPaths(options)];
    const edited = change.files
        .filter((file) => steering.some((path) => (0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(file.path, path) || (0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(file.oldPath, path)))
        .map((file) => file.path);
    if (edited.length === 0) {
        if (trusted?.problem)
            throw trusted.problem;
        return { options, notes: [] };
    }
    const editedConfig = change.files.some(({ path, oldPath }) => _options_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATHS */ .i.includes(path) || _options_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATHS */ .i.includes(oldPath));
    const gone = new Set(change.files.filter(({ status }) => status !== 'modified').map(({ oldPath }) => oldPath));
    const [basePaths, headPaths] = await Promise.all([change.trusted.list(), change.head.list()]);
    const before = trusted?.problem ?? (await problemWith(options, [...basePaths, ...headPaths], change.trusted));
    // A bare diff holds too little of the files to check them.
    const proposed = editedConfig ? change.exportHead && (await readConfig(change.head)) : trusted;
    const merged = [...basePaths.filter((path) => !gone.has(path)), ...headPaths];
    const after = proposed?.problem ?? (await problemWith((0,_options_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .withDefaults */ .r)(proposed?.values ?? {}, given), merged, change.head));
    if (!before)
        return { options, notes: [], breaksConfig: after && { path: edited[0] ?? '', problem: after.message } };
    if (after)
        throw before;
    const repaired = trusted?.problem ? trusted.path : (edited[0] ?? '');
    const defaults = (0,_options_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .withDefaults */ .r)({ dryRun: options.dryRun, enforce: options.enforce }, given, trusted?.problem ? {} : { prompt: undefined });
    return { options: defaults, notes: [`This change repairs \`${repaired}\`, so it was reviewed with the defaults.`] };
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
