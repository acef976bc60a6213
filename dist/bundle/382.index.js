export const id = 382;
export const ids = [382];
export const modules = {

/***/ 10007:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runInit: () => (/* binding */ runInit)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:readline/promises"
var external_node_readline_promises_ = __webpack_require__(26848);
// EXTERNAL MODULE: ./src/change/disk-tree.js
var disk_tree = __webpack_require__(35122);
// EXTERNAL MODULE: ./src/errors.js
var errors = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/forges/address.js
var address = __webpack_require__(13562);
// EXTERNAL MODULE: ./src/forges/registry.js + 3 modules
var registry = __webpack_require__(70974);
// EXTERNAL MODULE: ./src/forges/remote.js
var remote = __webpack_require__(39594);
// EXTERNAL MODULE: ./src/forges/set-up.js
var set_up = __webpack_require__(11362);
// EXTERNAL MODULE: ./src/options/table.js
var table = __webpack_require__(96044);
;// CONCATENATED MODULE: ./src/options/json-schema.js

/** The text of the config file's JSON schema. `origin` says what wrote it. */
function configSchema(origin) {
    const properties = table/* OPTION_LIST */.T$.filter((option) => !option.operatorOnly).map((option) => [
        option.name,
        { description: option.description, ...option.kind.jsonSchema, default: option.default },
    ]);
    const schema = {
        $schema: 'http://json-schema.org/draft-07/schema#',
        $comment: origin,
        title: 'AI Review config file',
        type: ['object', 'null'],
        additionalProperties: false,
        properties: Object.fromEntries(properties),
    };
    return `${JSON.stringify(schema, undefined, 2)}\n`;
}

// EXTERNAL MODULE: ./src/plan/settings.js
var settings = __webpack_require__(8008);
// EXTERNAL MODULE: ./src/text/printable.js
var printable = __webpack_require__(40666);
// EXTERNAL MODULE: ./src/cli/flags.js
var cli_flags = __webpack_require__(18115);
// EXTERNAL MODULE: ./src/cli/terminal.js
var cli_terminal = __webpack_require__(40946);
// EXTERNAL MODULE: ./src/cli/commands/own-checkout.js
var own_checkout = __webpack_require__(73740);
// EXTERNAL MODULE: ./src/change/attributes.js
var attributes = __webpack_require__(85125);
// EXTERNAL MODULE: ./src/change/file-kinds.js
var file_kinds = __webpack_require__(67892);
// EXTERNAL MODULE: ./src/options/parse.js
var parse = __webpack_require__(67731);
// EXTERNAL MODULE: ./src/plan/selection.js
var selection = __webpack_require__(82095);
// EXTERNAL MODULE: ./src/cli/commands/whole-files.js
var whole_files = __webpack_require__(58266);
;// CONCATENATED MODULE: ./src/cli/commands/init/exclusions.js






const BUNDLE_FOLDER = /^(?:.*?\/)??(?:dist|node_modules|bower_components)\/|^(?:vendor|third[_-]party)\//;
const MAY_BE_MINIFIED = /\.(?:[cm]?js|css|map)$/;
/** A comment that a generator leaves, as an extended regular expression. */
const BANNER = '^ *(//|#|/?\\*+|--|<!--).{0,80}(@generated|generated.{0,200}do not (edit|modify))';
const BANNER_LINES = 30;
/** Anything else could mean more as a glob, or in YAML, than the path that it is. */
const PLAIN_PATH = /^[\p{L}\p{N}_./@+ -]+$/u;
/** Globs for the tracked bundles and generated files that the review would otherwise read, or fail on. */
async function proposeExclusions(checkout, tree) {
    const tracked = (await checkout.git.text(['ls-files', '-z'])).split('\0').filter(Boolean);
    const markOf = await (0,attributes/* readMarks */.p)(tree, tracked);
    const unmarked = tracked.filter((path) => PLAIN_PATH.test(path) && !markOf(path) && !(0,file_kinds/* isLockFile */.ue)(path));
    const folders = new Set(unmarked.flatMap((path) => BUNDLE_FOLDER.exec(path)?.[0] ?? []));
    const rest = unmarked.filter((path) => !BUNDLE_FOLDER.test(path));
    const [minified, bannered] = await Promise.all([findMinified(rest, tree, checkout.top), findBannered(checkout)]);
    const generated = new Set(rest.filter((path) => bannered.has(path) && !minified.has(path)));
    return [
        ...[...folders].map((folder) => ({ glob: `/${folder}`, reason: 'bundled or vendored' })),
        ...globsFor(minified, tracked).map((glob) => ({ glob, reason: 'minified: a change to it fails as unread' })),
        ...globsFor(generated, tracked).map((glob) => ({ glob, reason: 'says that it is generated' })),
    ];
}
async function findMinified(paths, tree, top) {
    const scripts = paths.filter((path) => MAY_BE_MINIFIED.test(path));
    const change = { files: await (0,whole_files/* wholeFiles */.R)(scripts, tree, top), base: tree, head: tree, trusted: tree };
    const selected = await (0,selection/* selectFiles */.AL)(change, (0,parse/* withDefaults */.r)());
    return new Set(selected.filter(({ omission }) => omission === selection/* OMISSIONS */.B4.minified).map(({ file }) => file.path));
}
async function findBannered({ git }) {
    const flags = ['-I', '-i', '-n', '-z', '-o', '-E', '--no-color', '--no-column'];
    const matches = (await git.text(['grep', ...flags, '-e', BANNER], { accept: [1] })).split('\n');
    return new Set(matches
        .map((match) => match.split('\0'))
        .flatMap(([path = '', line]) => (Number(line) <= BANNER_LINES ? path : [])));
}
/** Few globs that match the found files and no other tracked file. */
function globsFor(found, tracked) {
    const shapesOf = (path) => [
        ...Array.from(path.matchAll(/\//g), ({ index }) => `/${path.slice(0, index + 1)}`),
        ...(/\.[^.]+\.[^.]+$/.exec(external_node_path_.posix.basename(path))?.map((suffix) => `*${suffix}`) ?? []),
    ];
    const tooWide = new Set(tracked.filter((path) => !found.has(path)).flatMap(shapesOf));
    const groups = new Map();
    for (const path of found) {
        const shape = shapesOf(path).find((each) => !tooWide.has(each)) ?? `/${path}`;
        const paths = groups.get(shape) ?? [];
        paths.push(path);
        groups.set(shape, paths);
    }
    return [...groups].map(([shape, [only, second]]) => (second === undefined ? `/${only ?? ''}` : shape));
}

;// CONCATENATED MODULE: ./src/cli/commands/init/templates.js
const SCHEMA_NAME = 'ai-review.schema.json';
/** Proposals that nobody accepted are written as comments, so that nothing goes unread by default. */
function configText(settings) {
    const { trial, exclusions, accepted } = settings;
    const exclude = ['exclude:', ...exclusions.map(({ glob, reason }) => `  - '${glob}' # ${reason}`)];
    const paragraphs = [
        [`# yaml-language-server: $schema=./${SCHEMA_NAME}`],
        ['# false is the trial mode: comment the verdict, and never approve or block.', `enforce: ${String(!trial)}`],
        ['# The lowest severity that blocks: critical, high, medium, low or info.', 'severity-threshold: high'],
        [
            "# Files or folders of the team's standards. REVIEW.md and AGENTS.md are found unasked.",
            '# rules: [docs/style.md]',
        ],
        exclusions.length === 0
            ? []
            : ['# Neither the model nor the checks read these.', ...exclude.map((line) => (accepted ? line : `# ${line}`))],
    ];
    return paragraphs
        .filter((lines) => lines.length > 0)
        .map((lines) => `${lines.join('\n')}\n`)
        .join('\n');
}

;// CONCATENATED MODULE: ./src/cli/commands/init/init.js

















const MOST_LISTED = 12;
/** Writes what is missing of the set-up, and prints the steps that are left. */
async function runInit(command, terminal) {
    const flags = command.opts();
    const { repoRoot = '.', signal = new AbortController().signal } = await (0,cli_flags/* requestFrom */.S5)(command, terminal);
    const context = { env: terminal.env, signal };
    const checkout = await (0,own_checkout/* ownCheckout */.J)(repoRoot, context);
    const tree = (0,disk_tree/* diskTree */.c)(checkout.top, context);
    const platform = flags.platform ? (0,address/* parsePlatform */.FL)(flags.platform) : (0,remote/* platformOf */.tj)(await (0,remote/* findRemote */._Y)(checkout), context.env);
    const { setUp } = (0,registry/* platformNamed */.p5)(platform);
    // The config goes first, so that a person who leaves at its question leaves nothing behind.
    const config = await setUpConfig(checkout, tree, setUp, flags, terminal);
    const ci = await setUpCi(checkout, tree, setUp);
    const steps = [
        ...ci.steps,
        ...config.steps,
        ...setUp.firstSteps,
        'Commit these files and merge them. The review reads its config from the base branch.',
        'See what it would have blocked so far: ai-review backtest',
        setUp.howToRequire,
        'Check the set-up: ai-review doctor',
    ];
    const numbered = steps.map((step, index) => `${index + 1}. ${step}`);
    await (0,cli_terminal/* print */.yy)(terminal, (0,printable/* printable */.g$)([...ci.done, ...config.done, '', 'Next:', ...numbered, ''].join('\n')));
    return 0;
}
async function setUpCi({ top }, tree, setUp) {
    const { path: ci, text } = setUp.ciFile;
    const [running] = await (0,set_up/* findCiFiles */.H)(tree, setUp);
    if (running)
        return { done: [`Kept  ${running.path}, which runs the review already`], steps: [] };
    if (await create(top, ci, text))
        return { done: [`Wrote ${ci}`], steps: [] };
    return {
        done: [`Kept  ${ci}, which does not run the review`],
        steps: [`Merge this into ${ci}:\n\n${text.replace(/^(?=.)/gm, '    ')}`],
    };
}
async function setUpConfig(checkout, tree, { configPath }, { trial = false, yes }, terminal) {
    const existing = await (0,settings/* readConfig */.X)(tree);
    const path = existing?.path ?? configPath;
    const kept = {
        done: [`Kept  ${path}`],
        steps: trial ? [`For the trial mode, set "enforce: false" in ${path}.`] : [],
    };
    if (existing)
        return kept;
    const exclusions = await proposeExclusions(checkout, tree);
    const accepted = exclusions.length > 0 && (yes ?? (await ask(exclusions, terminal)));
    if (!(await create(checkout.top, path, configText({ trial, exclusions, accepted }))))
        return kept;
    const schema = external_node_path_.posix.join(external_node_path_.posix.dirname(path), SCHEMA_NAME);
    const wroteSchema = await create(checkout.top, schema, configSchema('Written by ai-review init, for your editor.'));
    const isUndecided = exclusions.length > 0 && !accepted;
    return {
        done: [`Wrote ${path}${trial ? ', in trial mode' : ''}`, `${wroteSchema ? 'Wrote' : 'Kept '} ${schema}`],
        steps: isUndecided ? [`In ${path}, uncomment the excludes that you agree with:\n${listing(exclusions)}`] : [],
    };
}
/** With nobody at a terminal, the answer is no. */
async function ask(exclusions, { stdin, stderr, signal }) {
    if (!stdin.isTTY || !stderr.isTTY)
        return false;
    stderr.write(`These look like bundles or generated files:\n${listing(exclusions)}\n`);
    // Left in its plain mode, the terminal turns Ctrl-C into the signal.
    const lines = (0,external_node_readline_promises_.createInterface)({ input: stdin, terminal: false, signal });
    stderr.write('Leave them out of the review? [y/N] ');
    const answer = await lines[Symbol.asyncIterator]().next();
    lines.close();
    signal?.throwIfAborted();
    return /^\s*y/i.test(String(answer.value));
}
function listing(exclusions) {
    const lines = exclusions.slice(0, MOST_LISTED).map(({ glob, reason }) => `     ${glob} (${reason})`);
    if (exclusions.length > MOST_LISTED)
        lines.push(`     and ${exclusions.length - MOST_LISTED} more`);
    return lines.join('\n');
}
/** False where something is there already. */
async function create(top, path, text) {
    const file = (0,external_node_path_.join)(top, path);
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
        await (0,promises_.writeFile)(file, text, { flag: 'wx' });
        return true;
    }
    catch (cause) {
        const { code, syscall } = cause;
        if (code === 'EEXIST' && syscall === 'open')
            return false;
        throw new errors/* ReviewError */.Z('input', `Cannot write ${path} (${(0,errors/* messageOf */.b)(cause)}). Check its folder's permissions.`);
    }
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

/***/ 11362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ findCiFiles)
/* harmony export */ });
/** The CI files that run the review. */
async function findCiFiles(tree, { ciPaths, runsReview }) {
    const paths = (await tree.list()).filter((path) => ciPaths.test(path));
    const files = await Promise.all(paths.map(async (path) => ({ path, text: (await tree.read(path)) ?? '' })));
    return files.filter(({ text }) => runsReview.test(text));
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

/***/ 9699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ getBOMEncoding)
/* harmony export */ });
/* unused harmony export fromSource */
// TODO: make this more strict against Symbol.toStringTag
// Is not very significant though, anything faking Symbol.toStringTag could as well override
// prototypes, which is not something we protect against

function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true
  if (!x || typeof x.byteLength !== 'number') return false
  const s = Object.prototype.toString.call(x)
  return s === '[object ArrayBuffer]' || s === '[object SharedArrayBuffer]'
}

function fromSource(x) {
  if (x instanceof Uint8Array) return x
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength)
  if (isAnyArrayBuffer(x)) {
    if ('detached' in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x)
    // Old engines without .detached, try-catch
    try {
      return new Uint8Array(x)
    } catch {
      return new Uint8Array()
    }
  }

  throw new TypeError('Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView')
}

// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
function getBOMEncoding(input) {
  const u8 = fromSource(input) // asserts
  if (u8.length >= 3 && u8[0] === 0xef && u8[1] === 0xbb && u8[2] === 0xbf) return 'utf-8'
  if (u8.length < 2) return null
  if (u8[0] === 0xff && u8[1] === 0xfe) return 'utf-16le'
  if (u8[0] === 0xfe && u8[1] === 0xff) return 'utf-16be'
  return null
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
