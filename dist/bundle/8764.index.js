export const id = 8764;
export const ids = [8764];
export const modules = {

/***/ 91803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TM: () => (/* binding */ callTool),
/* harmony export */   sR: () => (/* binding */ readTools),
/* harmony export */   uO: () => (/* binding */ defineTool),
/* harmony export */   z6: () => (/* binding */ testTool)
/* harmony export */ });
/* unused harmony export page */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38232);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77232);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33723);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16986);
/* harmony import */ var _plan_key_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53604);
/* harmony import */ var _plan_pieces_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61954);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48791);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40666);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57771);









const MOST_CHARACTERS = 16_000;
const MOST_LINES = 250;
const LONGEST_LINE = 1_000;
function defineTool(name, description, input, run) {
    return {
        name,
        description,
        inputSchema: (0,_answers_js__WEBPACK_IMPORTED_MODULE_7__/* .jsonSchemaOf */ .Vq)(input),
        async run(given) {
            const present = Object.entries(given ?? {}).filter(([, value]) => value !== null);
            const parsed = input.safeParse(Object.fromEntries(present));
            if (!parsed.success)
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewError */ .Z('input', `Bad arguments. ${zod__WEBPACK_IMPORTED_MODULE_8__/* .prettifyError */ .S1(parsed.error)}`);
            return run(parsed.data);
        },
    };
}
/** Calls a tool through the gate. A failure becomes a result, so that the caller can correct itself. */
async function callTool(agent, tool, input) {
    try {
        return { text: await agent.call(tool.scope ?? tool.name, input, () => tool.run(input)), isError: false };
    }
    catch (error) {
        return { text: (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error), MOST_CHARACTERS), isError: true };
    }
}
/** A bounded stretch of a long result, which says how to get the rest. */
function page(lines, from = 1, to = Infinity) {
    const start = Math.max(1, from);
    const shown = [];
    let room = MOST_CHARACTERS;
    for (const line of lines.slice(start - 1, Math.max(start, Math.min(to, start - 1 + MOST_LINES)))) {
        const text = (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_6__/* .reveal */ ._c)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(line, LONGEST_LINE));
        if ((room -= text.length + 1) < 0)
            break;
        shown.push(text);
    }
    if (shown.length === 0)
        return lines.length === 0 ? 'Nothing found.' : `There are only ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(lines.length, 'line')}.`;
    const next = start + shown.length;
    const more = next <= Math.min(to, lines.length) ? [`[${lines.length} lines in all; continue with from: ${next}]`] : [];
    return [...shown, ...more].join('\n');
}
function inRepository(typed = '.') {
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(typed).replace(/\/$/, '');
    if (path.startsWith('/') || path === '..' || path.startsWith('../')) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewError */ .Z('input', "Give a path inside the repository, relative to the repository's root.");
    }
    return path === '.' ? '' : path;
}
function noSuchPath(path, paths) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    const near = paths
        .map((each) => ({ each, gap: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__/* .distance */ .Io)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(each), name) }))
        .filter(({ gap }) => gap <= Math.max(2, name.length / 3))
        .sort((a, b) => a.gap - b.gap || (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__/* .distance */ .Io)(a.each, path) - (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__/* .distance */ .Io)(b.each, path))
        .slice(0, 5);
    const hint = near.length > 0 ? `Similar: ${near.map(({ each }) => each).join(', ')}` : 'Try list_files or search.';
    return new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewError */ .Z('input', `There is no ${path} here. ${hint}`);
}
async function readLines(tree, path) {
    const content = await tree.read(path);
    if (content !== undefined)
        return content.replace(/\r?\n$/, '').split(/\r?\n/);
    const paths = await tree.list();
    if (!paths.includes(path))
        throw noSuchPath(path, paths);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewError */ .Z('input', `${path} cannot be shown: it is binary, too large, or a key file.`);
}
function diffLines(file) {
    const withheld = (0,_plan_key_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isKeyFile */ .c)(file.path) || (0,_plan_key_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isKeyFile */ .c)(file.oldPath);
    return [(0,_plan_pieces_js__WEBPACK_IMPORTED_MODULE_4__/* .headingOf */ .Wm)(file), ...(withheld ? ['Withheld.'] : file.hunks.flatMap((hunk) => (0,_plan_pieces_js__WEBPACK_IMPORTED_MODULE_4__/* .renderHunk */ .lu)(hunk).split('\n')))];
}
const from = zod__WEBPACK_IMPORTED_MODULE_9__/* .int */ .Whr().optional();
/** The read-only tools, for agents and MCP clients alike. `refs` adds the arguments that choose another change. */
function readTools(open, { refs = false } = {}) {
    const diffInput = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(), from });
    const refsInput = diffInput.extend({
        ref: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional().describe('The branch, tag or commit to compare with. By default HEAD'),
        head: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional().describe('The ref with the change. By default the working tree'),
    });
    return [
        defineTool('read_file', 'Lines of a file. side "base" is before the change.', zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), from, to: zod__WEBPACK_IMPORTED_MODULE_9__/* .int */ .Whr().optional(), side: zod__WEBPACK_IMPORTED_MODULE_9__/* ["enum"] */ .k5n(['head', 'base']).optional() }), async ({ path, from, to, side = 'head' }) => {
            const lines = await readLines((await open({}))[side], inRepository(path));
            return page(lines.map((line, index) => `${index + 1}  ${line}`), from, to);
        }),
        defineTool('search', 'Lines that hold this literal, case-sensitive text, optionally under a path.', zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ query: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(), from }), async ({ query, path, from }) => {
            const terms = query.split('\n').filter((term) => term.trim() !== '');
            if (terms.length === 0)
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewError */ .Z('input', 'Give the text to search for.');
            const { head } = await open({});
            const matches = await head.search({ terms, under: inRepository(path) || undefined, mostPerFile: 20 });
            const lines = matches.map((match) => `${match.path}:${match.line}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(match.text.trim(), 200)}`);
            return page(lines, from);
        }),
        defineTool('list_files', 'Files under a folder.', diffInput, async ({ path, from }) => {
            const folder = inRepository(path);
            const paths = await (await open({})).head.list();
            const under = paths.filter((each) => folder === '' || each === folder || each.startsWith(`${folder}/`));
            if (under.length === 0 && folder !== '')
                throw noSuchPath(folder, [...new Set(paths.map((each) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(each)))]);
            return page(under, from);
        }),
        defineTool('get_diff', 'The diff of a changed file or folder, or of the whole change.', refs ? refsInput : diffInput, async ({ path, from, ref, head }) => {
            const { files } = await open({ ref, head });
            const wanted = inRepository(path);
            const chosen = files.filter((file) => [file.path, file.oldPath].some((each) => wanted === '' || `${each}/`.startsWith(`${wanted}/`)));
            if (chosen.length > 0 || wanted === '')
                return page(chosen.flatMap(diffLines), from);
            return `${wanted} is not changed. These are:\n${page(files.map(_plan_pieces_js__WEBPACK_IMPORTED_MODULE_4__/* .headingOf */ .Wm))}`;
        }),
    ];
}
function testTool(runTests) {
    return defineTool('run_tests', "Runs the operator's test command.", zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({}), async () => {
        const { passed, output } = await runTests();
        return `The tests ${passed ? 'passed' : 'failed'}.\n${(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_6__/* .reveal */ ._c)(output)}`;
    });
}


/***/ }),

/***/ 93362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AJ: () => (/* binding */ openWorkingTree),
/* harmony export */   YZ: () => (/* binding */ openLocalChange),
/* harmony export */   uS: () => (/* binding */ USUAL_BASES)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16986);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48791);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40666);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29896);
/* harmony import */ var _disk_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35122);





/** The remote's come first, so that unpushed commits on main are part of the change. */
const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
async function openLocalChange(source, context) {
    const { target } = source;
    const checkout = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .findCheckout */ .I8)(source.root, context);
    const { start, tip } = await findRange(checkout, source);
    const commit = target === 'branch' ? tip : undefined;
    const description = await describe(checkout, target, commit);
    return (0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .openScratch */ .jd)(checkout, context, async (scratch) => {
        const base = start ? await scratch.treeOf(start) : scratch.emptyTree();
        const head = await (commit
            ? scratch.treeOf(commit)
            : (0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .snapshot */ .P9)(checkout, scratch, target === 'staged' ? undefined : '.'));
        await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .completeDiff */ .Pt)(checkout, scratch, [base, head], context);
        return { ...(await scratch.change(base, head, (0,_disk_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .diskTree */ .c)(checkout.top, context))), ...description, commit };
    });
}
/** The tracked and unignored files under `root`, as they are now. */
async function openWorkingTree(root, context) {
    const checkout = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .findCheckout */ .I8)(root, context);
    return (0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .openScratch */ .jd)(checkout, context, async (scratch) => {
        const folder = await (await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .snapshot */ .P9)(checkout, scratch, checkout.prefix)).entry(checkout.prefix);
        const tree = folder ? scratch.tree(folder.id) : scratch.emptyTree();
        return {
            read: (path) => tree.read(path),
            list: () => tree.list(),
            search: (search) => tree.search(search),
            close: () => scratch.close(),
        };
    });
}
/** Both ends are undefined on a branch that has no commit yet. */
async function findRange(checkout, source) {
    const { baseBranch, target } = source;
    const headRef = target === 'branch' ? source.headRef : undefined;
    const bases = baseBranch ? [baseBranch, `origin/${baseBranch}`] : target === 'branch' ? USUAL_BASES : [];
    const [tip, ...candidates] = await resolveCommits(checkout, [headRef ?? 'HEAD', ...bases]);
    if (!tip && headRef !== undefined)
        throw await unknownRef(checkout, headRef);
    if (bases.length === 0)
        return { start: tip, tip };
    if (!tip)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('input', 'This branch has no commits yet. Review the uncommitted work, with no base-branch.');
    const base = candidates.find(Boolean);
    if (!base && baseBranch)
        throw await unknownRef(checkout, baseBranch);
    if (!base)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('input', 'Found no origin/HEAD, main or master to compare with. Name one in base-branch.');
    const start = await checkout.git.text(['merge-base', base, tip], { accept: [1] });
    if (start)
        return { start, tip };
    const name = (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(bases[candidates.indexOf(base)] ?? base);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('git', checkout.shallow
        ? `This shallow clone does not reach the merge base with ${name}. Run "git fetch --unshallow".`
        : `This branch shares no history with ${name}. Name another branch in base-branch.`);
}
/** Names go in as input, where none can be taken for an option. */
async function resolveCommits({ git }, names) {
    const input = names.map((name) => `${(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(name)}^{commit}\n`).join('');
    const answers = await git.text(['cat-file', '--batch-check=%(objectname)'], { input });
    return answers.split('\n').map((answer) => (/^[0-9a-f]+$/.test(answer) ? answer : undefined));
}
async function unknownRef({ git }, name) {
    const branches = await git.text(['for-each-ref', '--format=%(refname:short)', 'refs/heads', 'refs/remotes']);
    const hint = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(name, branches.split('\n').filter(Boolean));
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('input', `There is no branch or commit "${(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(name)}". Check the name, or fetch it.${hint}`);
}
async function describe({ git }, target, commit) {
    if (!commit) {
        const author = await git.text(['config', 'user.name'], { accept: [1] });
        return { title: target === 'staged' ? 'Staged changes' : 'Uncommitted changes', author };
    }
    const lines = await git.text(['rev-list', '--max-count=1', '--encoding=UTF-8', '--format=%an%n%s', commit, '--']);
    const [, author = '', title = ''] = lines.split('\n');
    return { title, author };
}


/***/ }),

/***/ 21514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ realPathOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);

/** The path with its symlinks resolved, or as given where it does not exist. */
function realPathOf(path) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path).catch(() => path);
}


/***/ }),

/***/ 79650:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ isFixture),
/* harmony export */   ND: () => (/* binding */ isInert),
/* harmony export */   Vd: () => (/* binding */ isProgram),
/* harmony export */   gD: () => (/* binding */ isTranslation),
/* harmony export */   wZ: () => (/* binding */ isSettings)
/* harmony export */ });
/* harmony import */ var _plan_risk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9958);

const SAMPLE_FOLDER = /(?:^|\/)(?:examples?|samples?|demos?|playground)\//i;
const TRANSLATION = /\.(?:pot?|xlf|xliff|arb|strings|resx|ftl)$|(?:^|\/)(?:locales?|i18n|l10n|lang|translations?|values-[\w-]+)\/.*\.(?:json|ya?ml|toml|xml|properties)$/i;
const PROGRAM = /\.(?:[cm]?[jt]sx?|py[ix]?|rb|rake|php|go|rs|java|kts?|scala|groovy|gradle|cs|fs|vb|swift|mm?|dart|[ch](?:c|pp|xx)?|ino|lua|p[lm]|r|jl|exs?|erl|hs|ml|zig|nim|gd|sol|tf|hcl|bicep|sql)$|(?:^|\/)Jenkinsfile$/i;
const SETTINGS = /\.(?:ya?ml|properties|ini|c(?:fg|nf|onf|onfig)|xcconfig|env|(?:ba|z|k)?sh|bat|cmd|service|nmconnection|mk)(?:\.\w+)?$|(?:^|\/)(?:\.\w+rc|\.env[\w.-]*|Dockerfile[\w.-]*|Makefile|Procfile|crontab|credentials|config)$/i;
/** Where a key or password is most likely made for the purpose. */
function isFixture(path) {
    return (0,_plan_risk_js__WEBPACK_IMPORTED_MODULE_0__/* .isTest */ .Nu)(path) || SAMPLE_FOLDER.test(path);
}
function isTranslation(path) {
    return TRANSLATION.test(path);
}
/** Text for people, which nothing runs. */
function isInert(path) {
    return (0,_plan_risk_js__WEBPACK_IMPORTED_MODULE_0__/* .isProse */ .y6)(path) || isTranslation(path);
}
/** A word without quotes is a name here. */
function isProgram(path) {
    return PROGRAM.test(path);
}
/** A word without quotes is a value here. */
function isSettings(path) {
    return SETTINGS.test(path) && !isProgram(path) && !isInert(path);
}


/***/ }),

/***/ 12629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $P: () => (/* binding */ maskChange),
  gC: () => (/* reexport */ maskText),
  FM: () => (/* reexport */ maskTree)
});

// UNUSED EXPORTS: isKeyFile

// EXTERNAL MODULE: ./src/change/change.js
var change_change = __webpack_require__(55440);
// EXTERNAL MODULE: ./src/plan/key-files.js
var key_files = __webpack_require__(53604);
// EXTERNAL MODULE: ./src/text/redactor.js
var redactor = __webpack_require__(29709);
// EXTERNAL MODULE: ./src/change/limits.js
var limits = __webpack_require__(40768);
// EXTERNAL MODULE: ./src/change/tree-queries.js
var tree_queries = __webpack_require__(93433);
// EXTERNAL MODULE: ./src/checks/scanner/file-roles.js
var file_roles = __webpack_require__(79650);
// EXTERNAL MODULE: ./src/change/file-kinds.js
var file_kinds = __webpack_require__(67892);
;// CONCATENATED MODULE: ./src/checks/scanner/value-shapes.js
const FILLER = /(.)\1{5}|1234567|abcdefg|ABCDEFG|xxxx|XXXX|\*\*\*|\.\.\./;
const MADE_UP = /example|placeholder|redacted|change_?me|replace|(?<![a-z])(?:your|dummy|fake|sample)/i;
/** The random parts of the keys in the manuals of GitHub, Stripe, Azurite, Cosmos DB, jwt.io and Telegram. */
const DOCUMENTED = /16C7e42F292c6912|1B4a2e77838347a7|4eC39HqLyjWDarjt|Eby8vdM02xNOcqFl|C2y6yDjf5\/R\+ob0N|SflKxwRJSMeKKF2Q|AAHdqTcvCH1vGWJx/;
/** A variable, a format specifier, a path, a URL, a number or a version. */
const REFERENCE = /^[$%@#:~^*]\D*$|\$[A-Z_]{3}|^\$\w+$|^%\w+%$|^\d+:\d+$|%[sv]$|^\.{0,2}\/[\w.-]+\/|:\/\/|^[~^=<>]*\d+\.[\d.]|[$#%]\{|\{\{|^[<{[].*[>}\]]$/;
/** The 240 pairs of letters that make up 94% of those in programmers' words, and 36% of those in random text. */
const COMMON_PAIR = /a[bcdgiklmnprstuvy]|b[aeilorsu]|c[acehiklortu]|d[adeilorsuy]|e[acdefgilmnpqrstvwx]|f[aefiloru]|g[aeghinorsu]|h[aeiort]|i[abcdefglmnoprstvxz]|k[eis]|l[adeilostuy]|m[abeimopsu]|n[acdefginostuv]|o[abcdfgiklmnoprstuvw]|p[aehiloprstu]|qu|r[acdegiklmnorstuvy]|s[acehilopstuy]|t[acehilorstuy]|u[abcdeilmnprst]|v[aei]|w[aeior]|x[eipt]|y[ps]|ze/i;
/** Digits that belong to a term of the trade. */
const TECHNICAL = /(?:sha|md|aes|rsa|des|rc|ecdsa|ed|secp|chacha|poly|blake|argon|pbkdf|pkcs|base|utf|latin|iso|rfc|cve|int|bytes|float|oauth|https?|socks|pop|tls|ssl|ipv|win|arm|amd|sqlite|python|java|net|(?<![a-z])(?:[ehpr]s|[vx]))[_-]?\d+(?:mb\d|[kr]1)?|v\d(?![a-z\d])|(?<![a-z\d])(?:s3|ec2|k8s|i18n|l10n|a11y|e2e|p12|2fa)(?![a-z\d])|[23]d(?![a-z\d]{2})|b64|auth0|log4j|neo4j|psycopg2|boto3|route53/gi;
/** An address, a file, a date, a colour, a quantity, a locator or a pattern. */
const STRUCTURED = /@[a-z\d-]+\.[a-z]{2}|@[v^~]?\d+\.\d|^[\w.-]+\.[a-z]{2,5}\d?$|\d\.\d+\.\d|\d-\d\d-\d|^#[\da-f]+$|^0x|^-?\d[\d.]*[a-z%]{1,4}$|^#?[\^/.]|\\|\[.-.|\(\?|\.[*+]|%[\d.]+[dfsx]|&#?\w+;|%[2-7][\dA-F].*%[\dA-F]{2}|%(?:20|2F|3[AD])|&#\d|\{\w+\}|^%|\.\w{0,5}#|^[a-z]+\$\d$|\w\[\d|^@[\w-]+\/|a-z|0-9|[^ -~]{3}|^[a-z]+@\d\d?$|^[a-z]{2,5}#\d+$|&\w+=|^[@#$&*!]+[\w.-]+$/i;
/** Enough of a long value to judge it by. */
const SAMPLE = 128;
function isPlaceholder(value) {
    return FILLER.test(value) || MADE_UP.test(value) || DOCUMENTED.test(value);
}
function isReference(value) {
    return REFERENCE.test(value) || /(?<![\w$])\$[A-Za-z_]{3}\w/.test(value);
}
/** Generated values switch between digits, capitals and small letters far more often than names do. */
function looksRandom(value) {
    const switches = value.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g)?.length ?? 0;
    return value.length >= 12 && /\d/.test(value) && switches >= value.length / 5;
}
/** The share of neighbouring characters that no word would put together: about 0.15 in names, 0.75 in random text. */
function roughness(value) {
    let pairs = 0;
    let rough = 0;
    for (const [piece] of value.slice(0, SAMPLE).matchAll(/[A-Za-z\d]{2,}/g)) {
        for (let at = 1; at < piece.length; at++) {
            const pair = piece.slice(at - 1, at + 1);
            if (/\d\d/.test(pair) || /^.[A-Z][a-z]{3}/.test(piece.slice(at - 1, at + 4)))
                continue;
            pairs++;
            if (!COMMON_PAIR.test(pair) || /[a-z][A-Z]/.test(pair))
                rough++;
        }
    }
    return pairs === 0 ? 0 : rough / pairs;
}
/** Made by a generator, in any alphabet. A short value needs more proof than a long one. */
function isGenerated(value) {
    if (value.length < 12 ||
        !/[A-Za-z]/.test(value) ||
        /[^ -~]{3}/.test(value) ||
        /(.)\1{9}|abcdefgh|ABCDEFGH/.test(value))
        return false;
    return roughness(value.replace(TECHNICAL, '-')) >= (value.length < 20 ? 0.55 : 0.45);
}
/**
 * How much a value resembles a password that a person chose. A `strong` one could hardly be anything else, while a
 * `weak` one, such as `Summer2024`, could be a name.
 */
function passwordShape(value) {
    if (value.length < 6 || value.length > SAMPLE || !/[A-Za-z].*[A-Za-z]/.test(value))
        return undefined;
    const plain = value.replace(TECHNICAL, '');
    if (/abcdefgh/i.test(value) || STRUCTURED.test(value) || isReference(value))
        return undefined;
    // People keep a password short, or end it with a number or a mark.
    if (value.length > 18 && /[A-Za-z]$/.test(plain) && roughness(value) < 0.3 && !/[!@#%^&*]/.test(value))
        return undefined;
    if (!/\d/.test(plain))
        return /^[A-Z][A-Za-z]*[!@#$%&*][A-Za-z!@#$%&*]{3,}$/.test(value) ? 'weak' : undefined;
    const mixed = /[a-z]/.test(value) && /[A-Z]/.test(value);
    if (/[!@#$%^&*]/.test(value))
        return value.length >= 8 && (mixed || /\d!$/.test(value)) ? 'strong' : 'weak';
    // Names end in one digit, or have one between words.
    const unlikeName = /[a-z]\d+[a-z].*\d|[A-Za-z][a-z][013457][a-z]{2}|^[A-Z][0134][a-z]{3}|[a-z]\d\d|[a-z]{3}[_.-][a-z]{3,}[_.-]\d\d+$/;
    const isName = !unlikeName.test(plain) && !(mixed && (/\d\d/.test(plain) || roughness(value) >= 0.35));
    return isName || /[/()[\]{}]/.test(value) ? undefined : 'weak';
}
/** Undefined for what only resembles a token, such as a long snake_case name. */
function tokenStrength(value) {
    if (value.length < 20 || /^[a-z_.-]+$/.test(value))
        return undefined;
    if (!isPlaceholder(value))
        return 'token';
    return looksRandom(value) ? 'suspect' : undefined;
}
function randomStrength(value) {
    if (!looksRandom(value))
        return undefined;
    return isPlaceholder(value) ? 'suspect' : 'guess';
}

;// CONCATENATED MODULE: ./src/checks/scanner/telling-names.js

/** Every telling name holds one of these. */
const STEM = /pass|pwd?|psk|pin|secret|token|key|auth|cred|salt|pepper|sig|mnemonic|seed|cookie|community|senha|contrase|kennwort/gi;
/** These read a name as small words with spaces between them. */
const NAMES = [
    [
        'password',
        /(?:pass(?:word|wd|wort|phrase|code| phrase)|pwd|(?:store|key|require|ssh|db|\w{2} )pass|^pass|(?:\b|bind|root)pw|\bpsk|shared key|masterauth|mnemonic|(?:seed|recovery|secret) phrase|(?:snmp |r[ow] ?)community|senha|contrasena|kennwort)(?: (?:\d+|prod|production|staging|dev|value|plain|confirm|confirmation))?$/,
    ],
    [
        'phrase',
        /(?:jwt|app|api|client|session|cookie|webhook|signing|hmac|shared|auth|token|consumer) ?secret$|(?:secret|encryption|signing|master|hmac|jwt|aes) ?key(?: base)?$|pepper$/,
    ],
    [
        'key',
        /(?:secret|token|credentials?|\bcreds|\w auth|authorization)s?$|(?:api|access|private|priv|app|auth|account|licen[cs]e|subscription|service|admin|server|client|sign|cipher|crypto|storage|write|deploy|role|integration|routing|session) ?keys?$/,
    ],
    [
        'hint',
        /pass(?:word|wd|phrase)|\b(?:pwd|pass)\b|secret|token|(?:key|\b(?:auth|salt|sig|signature|seed|cookie))s?$|\bkey\b/,
    ],
];
/** A name that is about a secret, and holds none. */
const ABOUT = /\b(?:names?|id|ids|ref|field|label|path|file|dir|url|uri|endpoint|type|header|prefix|pattern|regex|format|policy|length|algorithm|method|mode|address|arn|version|encoding|error|message|class|selector)$|\b(?:public|pub|cache|primary|foreign|sort|partition|object|translation|host) key|^old ?pwd$/;
const SCHEMA_WORD = /pass|pwd|^(?:secret|string|required|optional|hidden|boolean|number|undefined|default|nullable|varchar|prompt|include|disabled|enabled|encrypted|hashed|bcrypt|unknown)$/i;
/** Words of a message or a command, which a passphrase seldom has. */
const SENTENCE = /\b(?:pass\w*|secret|token|key|is|are|not|must|be|to|of|for|or|your?|this|enter|please|invalid|required|sudo|rm|curl|wget|chmod|drop|delete|select|exit|import|return)\b/i;
function tellingOf(name) {
    const words = name
        .replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z]|\d)|[\W_]+/g, ' ')
        .trim()
        .toLowerCase();
    return ABOUT.test(words) ? undefined : NAMES.find(([, pattern]) => pattern.test(words))?.[0];
}
/** Weighs a literal value that is given to a telling name. Undefined when it is no secret. */
function weigh(value, telling) {
    const takesWords = telling === 'password' || telling === 'phrase';
    if (value.includes(' '))
        return takesWords && isPassphrase(value) ? 'word' : undefined;
    // A long generated value has `$` and `%` in it by chance.
    const symbolic = value.length >= 24 && isGenerated(value.slice(-32));
    if (isReference(value)) {
        if (/:\/\/|^\.*\/\w+\/|\$\{/.test(value) || !(symbolic || isGenerated(value)))
            return undefined;
        return symbolic && telling !== 'hint' && !/^\$\w{1,12}\$|^[<{[]/.test(value) ? 'guess' : 'suspect';
    }
    if (isPlaceholder(value))
        return randomStrength(value) ?? (passwordShape(value) === 'strong' ? 'suspect' : undefined);
    if (telling === 'hint')
        return isGenerated(value) || passwordShape(value) === 'strong' ? 'suspect' : undefined;
    if (symbolic || looksRandom(value) || passwordShape(value) === 'strong')
        return 'guess';
    if (telling !== 'password' && (isGenerated(value) || passwordShape(value)))
        return 'suspect';
    if (!takesWords || value.length < 4 || /^[A-Z]*_[A-Z_]*$|[^ -~]|^\W+$/.test(value))
        return undefined;
    if (telling === 'phrase')
        return /^[a-z][\w-]{7,}$/i.test(value) && !/^\w+_secret$/.test(value) ? 'word' : undefined;
    if (value.length < 6)
        return /\d/.test(value) ? 'suspect' : undefined;
    if (/[\d@!#$%^&*]/.test(value))
        return 'guess';
    if (SCHEMA_WORD.test(value) || /[./:(]/.test(value))
        return undefined;
    return /^[a-z]+$/.test(value) ? 'word' : 'suspect';
}
function isPassphrase(value) {
    if (!/^[A-Za-z\d]+(?:[,!]? [A-Za-z\d]+)+[!?#]?$/.test(value))
        return false;
    const isSeed = /^(?:[a-z]{3,8} ){11,}[a-z]+$/.test(value);
    return isSeed || (!SENTENCE.test(value) && /^[a-z]|\d|^(?:\w+ ){3}/.test(value));
}

;// CONCATENATED MODULE: ./src/checks/scanner/credential-places.js


const QUOTED = String.raw `\\?["'](?<quoted>[^\n"']{4,200}?)(?:\\[nr])?\\?["']`;
const WORD = String.raw `(?:${QUOTED}|(?<bare>[^\s"'\x60<>\\$-][^\s"'\x60<>\\]{3,200}))`;
/** The rest of a command, which may be continued on further lines or be written as a list. */
const LATER = String.raw `(?:[^\n|;]|\\\r?\n){0,200}?[ "']`;
const THEN = String.raw `(?:[ =]|["'], ?)`;
const ARGUMENT = String.raw `\s{0,40}[^,()\n]{1,200},`;
const LAST_ARGUMENT = String.raw `\s{0,40}[bu]?${QUOTED}\s{0,40}[,)\]]`;
const USER = String.raw `[\w.@\\$\{\}-]{1,80}`;
const PASSWORD = String.raw `(?<bare>[^\s"'\x60<>\\]{4,200})`;
/** Where commands, statements and calls take a password with no name before it. */
const PLACES = [
    String.raw `\b(?:mysql\w{0,8}|mariadb[\w-]{0,8}|7za?|(?:un)?rar)\b${LATER}-p${WORD}`,
    String.raw `\b(?:sshpass|(?:docker|podman|registry|az|oc|cf) login|mongo\w{0,8}|security [\w-]{1,30}|useradd|usermod)\b(?:${LATER})?(?<=[ "'])-p${THEN}?${WORD}`,
    String.raw `\b(?:sqlcmd|bcp|isql|zip|unzip|mosquitto_\w{3}|ipmitool|security import)\b${LATER}-P${THEN}?${WORD}`,
    String.raw `\b(?:redis|valkey)-cli\b${LATER}-a${THEN}${WORD}`,
    String.raw `\b(?:ldap\w{3,6}|security add-[\w-]{1,30})\b${LATER}-w${THEN}${WORD}`,
    String.raw `\bsnmp\w{3,8}\b${LATER}-[cAX] ${WORD}`,
    String.raw `\bopenssl\b${LATER}(?:-k |pass:)${WORD}`,
    String.raw `\b(?:curl|https?|lftp|smbclient)\b${LATER}(?:-[uUa] ?|--(?:proxy-)?(?:user|auth)[ =])["']?${USER}[:,%]${PASSWORD}`,
    String.raw `\b(?:htpasswd -\w{0,4}b\w{0,4}(?: \S{1,100}){1,2}|rabbitmqctl (?:add_user|change_password) \S{1,80}|net user \S{1,80}|/user:\S{1,80}) ${WORD}(?= ?(?:$|\r|[/>&]))`,
    String.raw `\b(?:echo|printf)(?: -n)? ["']?(?:${USER}:)?${PASSWORD}["']? ?\|(?= ?(?:sudo )?(?:chpasswd|passwd|kinit|-S|[^\n|]{0,100}-(?:password-stdin|passphrase-fd)))`,
    String.raw `\bConvertTo-SecureString (?:-String |-AsPlainText |-Force ){0,3}${QUOTED}`,
    String.raw `(?:\bIDENTIFIED (?:\w{1,40} ){0,2}BY|\bidentified (?:\w{1,40} ){0,2}by(?= (?:["']|\S{4,80};))|(?:USER|ROLE|LOGIN|WITH|ENCRYPTED) [^\n;]{0,80}?PASSWORD(?: ?=)?) N?${WORD}`,
    String.raw `^ ?(?:enable|username \S{1,80}(?: privilege \d\d?)?) (?:secret|password)(?: \d)? ${WORD}`,
    String.raw `^ ?snmp-server community ${WORD}`,
    String.raw `\bmachine \S{1,200}\s{1,20}login \S{1,80}\s{1,20}password ${WORD}`,
    String.raw `(?:\b(?:btoa|b64encode|base64_encode)\(b?["']|AUTH[=:] ?["']?|\bauth )[a-z]\w{1,30}[:/](?!/)${PASSWORD}`,
    String.raw `(?:\b(?:bcrypt\.hash\w{0,4}|crypt|\w{0,9}_?password_hash|hashpw|[Hh]ash_?[Pp]assword)|[Pp]assword["'\])]{1,4}\.(?:type|fill|send_?[Kk]eys))\(b?${QUOTED}`,
    // Go's and Oracle's connection strings.
    String.raw `(?<=["'\x60= ])\w{1,60}:${PASSWORD}@(?:tcp|unix)\(`,
    String.raw `(?:jdbc:oracle:\w{3,4}:|\b(?:sqlplus|expdp|impdp|rman target)(?: -\w{1,9})? ["']?)\w{1,60}/${PASSWORD}@`,
    String.raw `(?:[Ll]og[Ii]n|[Aa]uth(?:enticate|entication)?|Credentials?|simple_bind\w{0,2}|signIn\w{0,30})(?:=| = |: )?[([]${ARGUMENT}${LAST_ARGUMENT}`,
    String.raw `(?:getConnection|mysqli?(?:_connect)?|\bPDO|ldap_bind|DBI->connect)\((?:${ARGUMENT}){2}${LAST_ARGUMENT}`,
].map((source) => new RegExp(source, 'dgm'));
/** A key that is written out as numbers. */
const BYTES = /(?:key|secret)\w{0,20}[^\n=]{0,20}=[^\n=,]{0,40}?[{[(]\s{0,80}(?<bytes>(?:(?:\(byte\) ?)?(?:0x[\da-f]{2}|-?\d{1,3}),\s{0,80}){15,127}(?:0x[\da-f]{2}|-?\d{1,3}))/dgi;
function findByPlace(scanned) {
    const secrets = [];
    for (const place of PLACES) {
        for (const { groups = {}, indices } of scanned.text.matchAll(place)) {
            const [start = 0] = indices?.groups?.quoted ?? indices?.groups?.bare ?? [];
            const value = groups.quoted ?? groups.bare?.replace(/[;,)]$/, '') ?? '';
            const weighed = scanned.isCode(start) && !passwordShape(value) ? undefined : weigh(value, 'password');
            // The place may be mistaken, so a plain word is not reported.
            const strength = weighed === 'word' ? 'suspect' : weighed;
            if (strength)
                secrets.push({ start, value, kind: 'argument', strength, secondary: true });
        }
    }
    for (const { groups: { bytes = '' } = {}, indices } of scanned.text.matchAll(BYTES)) {
        // A table of key codes counts up or repeats itself, and a key does neither.
        const numbers = bytes.match(/0x\w\w|\d+/g)?.map(Number) ?? [];
        if (numbers.filter((each, at) => Math.abs(each - (numbers[at - 1] ?? each)) > 8).length < numbers.length / 2)
            continue;
        const [from = 0] = indices?.groups?.bytes ?? [];
        for (const { 0: value, index } of bytes.matchAll(/\S(?:.*\S)?/g)) {
            secrets.push({ start: from + index, value, kind: 'bytes', strength: 'suspect' });
        }
    }
    return secrets;
}

;// CONCATENATED MODULE: ./src/checks/scanner/named-secrets.js



const LONGEST_NAME = 60;
const LONGEST_PHRASE = 250;
/** What closes the name, and the type that it is declared with. */
const NAME_END = String.raw `(?:\\?["'\x60])?[\])]{0,2}(?:\[\w{0,20}\]|: ?[&\w'?<>[\]| ]{1,30}?(?= ?=)| (?:As )?[Ss]tring)?`;
const GAP = String.raw `[ \t]{0,40}`;
const BREAK = String.raw `\s{0,80}`;
/** A prefix, or a call that only converts its argument. */
const OPENING = String.raw `(?:[bru@LN]|\(${BREAK}|(?:\[\]byte|String::from|Some|Buffer\.from|(?:new )?(?:Secret\w{0,9}|String))\()?`;
const named_secrets_QUOTED = String.raw `${OPENING}(?<quote>\\?["'\x60]|&quot;)(?<quoted>[^\n"'\x60]{4,4000}?)(?:\\[nr])?\k<quote>`;
const BARE = String.raw `(?<bare>[^\s"'\x60<>|(){}[\]\\=][^\s"'\x60<>\\]{0,4000})`;
/** The ways to give a value to a name. Each is tried just after the name, and the first that fits counts. */
const SYNTAXES = [
    // `name: DB_PASSWORD` and then `value: …`, in YAML, JSON, XML and HCL.
    String.raw `["']?(?:,|</\w{1,20}>| \{[^{}]{0,200}?)?(?: {1,40}#[^\n]{0,200})?${BREAK}(?:[\w:]{1,20}="[^"\n]{0,60}" ){0,3}["'<]?(?:\w{0,12}[Vv]alue|default|string)["']?${GAP}[:=>]${GAP}(?:${named_secrets_QUOTED}|${BARE})`,
    // An assignment, a comparison or a fallback.
    String.raw `${NAME_END}${GAP}(?:[:?]?=|=>|:|<-|[=!]==?|(?:\|\||\?\?)=?|\?:|\bor\b|(?<=\) )\{|\.(?:equals|unwrap_or|orElse)\()${BREAK}${named_secrets_QUOTED}`,
    // The next argument, as in `define` and `getenv`, a setter, or a directive.
    String.raw `(?<loose>["']\]?,${BREAK}(?:default ?[=:] ?)?|\(|["']?[ \t]{1,40})${named_secrets_QUOTED}`,
    String.raw `(?:["'][^<>\n]{0,80})?>${BREAK}(?:<!\[CDATA\[)?(?<element>[^\s<>]{4,4000}?)(?:\]\]>)?${BREAK}</`,
    String.raw `["'*]{0,2}${GAP}(?:: [|>]-?\s{1,80}|:\*\*|:[-=](?! )|[:?]?=>?|:)${GAP}\{?${BARE}`,
    String.raw `(?<loose>\}?[ \t]{1,40}(?:(?:is|was|to):? )?)${BARE}`,
].map((source) => new RegExp(source, 'dy'));
/** The same pair in the other order, within one entry. */
const VALUE_FIRST = /\bvalue["']? ?[:=] ?["']?([^\s"']{4,200})["']?,?\s{1,40}["']?(?:name|key)["']? ?[:=] ?["']?$/di;
/** A plain assignment to one of the commonest names. */
const PRIMARY = /(?:pass(?:word|wd|phrase)|_pwd|_pass|secret|token|_auth|(?:api|secret|access|private|signing|encryption)[_-]?key)(?:_\w{1,20})?(?:\\?["'])?\]?(?:: ?&?str(?:ing)?)?[ \t]*(?::=|=>|[:=>])[ \t]*b?(?:\\?["'])?$/i;
/** In a connection string or a query, the next setting ends the value. So does the end of a statement. */
const VALUE_END = /[;&,][A-Za-z][\w .-]{0,30}(?:=|$)(?<=[=;]|[;,][A-Z][a-z]+)|[;,.:)}\]]+$|\}[;:@/]/;
/** Names that only sound like a password's. */
const LOOKALIKE = /(?:by|first|second|render|one|to|proxy|cgi|uwsgi|grpc|low|high)_?pass$|^--(?:no|ask|prompt)-/i;
/** Files that hold programs among other text. */
const MARKUP = /\.(?:html?|vue|svelte|astro|ipynb|mdx|erb)$/i;
/** Values beside a name that says what they are, in any syntax. */
function findByName(scanned) {
    const { text } = scanned;
    const secrets = [];
    const stem = new RegExp(STEM);
    const rest = new RegExp(String.raw `[\w-]{0,${LONGEST_NAME}}`, 'y');
    const tellings = new Map();
    for (let hit = stem.exec(text); hit; hit = stem.exec(text)) {
        rest.lastIndex = hit.index;
        rest.test(text);
        const end = (stem.lastIndex = Math.max(rest.lastIndex, stem.lastIndex));
        const name = /(?<![\w.-])[\w.-]*$/.exec(scanned.before(end, 2 * LONGEST_NAME))?.[0] ?? '';
        if (!tellings.has(name))
            tellings.set(name, tellingOf(name));
        const telling = tellings.get(name);
        const assignment = telling || /pass|secret|token|key/i.test(name)
            ? (assignmentAt(text, name, end) ?? valueBefore(text, name, end))
            : undefined;
        if (!assignment)
            continue;
        for (const secret of [secretIn(assignment, telling, scanned), passphraseIn(assignment, telling, scanned)]) {
            if (!secret)
                continue;
            secrets.push(secret);
            stem.lastIndex = Math.max(end, secret.start + secret.value.length);
        }
    }
    return secrets;
}
function assignmentAt(text, name, end) {
    for (const syntax of SYNTAXES) {
        syntax.lastIndex = end;
        const match = syntax.exec(text);
        if (!match)
            continue;
        const { quoted, element, bare, loose } = match.groups ?? {};
        const ranges = match.indices?.groups;
        const [start = end] = ranges?.quoted ?? ranges?.element ?? ranges?.bare ?? [];
        const value = quoted ?? element ?? bare?.split(VALUE_END, 1)[0] ?? '';
        return { name, lead: text.slice(end, start), value, start, bare: bare !== undefined, loose: loose !== undefined };
    }
    return undefined;
}
function valueBefore(text, name, end) {
    const from = Math.max(0, end - name.length - LONGEST_PHRASE);
    const match = VALUE_FIRST.exec(text.slice(from, end - name.length));
    const [start] = match?.indices?.[1] ?? [];
    if (start === undefined)
        return undefined;
    return { name, lead: '', value: match?.[1] ?? '', start: from + start, bare: false, loose: false };
}
function secretIn(assignment, telling, scanned) {
    const { name, lead, value, start, bare, loose } = assignment;
    const primary = PRIMARY.test(name + lead);
    const isTestResult = name === 'PASS' && bare && !lead.includes('=') && !(0,file_roles/* isSettings */.wZ)(scanned.path);
    if (isTestResult || (!primary && LOOKALIKE.test(name)))
        return undefined;
    // A random value outweighs a name that leaves doubt, such as `TOKEN_FOR_CI`.
    const doubted = primary && (telling ?? 'hint') === 'hint' && !/[\s:.{]/.test(value);
    const strength = (doubted ? randomStrength(value) : undefined) ?? (telling && weigh(value, telling));
    if (!strength || (bare && !isBareValue(assignment, scanned)) || (loose && !isLooseValue(assignment, scanned))) {
        return undefined;
    }
    const isLabel = strength !== 'guess' && (0,file_roles/* isTranslation */.gD)(scanned.path) && !/\d/.test(value);
    return isLabel ? undefined : { start, value, kind: 'assignment', strength, secondary: !primary };
}
/** Words that only the kind of file shows to be one secret. */
function passphraseIn(assignment, telling, scanned) {
    const { name, lead, start, bare, loose } = assignment;
    if (!telling || loose || (0,file_roles/* isInert */.ND)(scanned.path))
        return undefined;
    // In these settings a value runs to the end of its line. In a script inside YAML, `name=` ends at a space.
    const toLineEnd = /\.(?:properties|ini|cfg)$/.test(scanned.path) || (/\.ya?ml$/.test(scanned.path) && /^: +$/.test(lead));
    const value = bare && toLineEnd ? scanned.after(start, LONGEST_PHRASE).trimEnd() : assignment.value;
    // In a program, `secret` is the thing itself. In the settings of a deployment, it is often the name of one.
    const isOwnSecret = !bare && /secret$/i.test(name) && (0,file_roles/* isProgram */.Vd)(scanned.path) && !/\.(?:tf|hcl|bicep)$/.test(scanned.path);
    if (!isOwnSecret && !(bare && value.includes(' ')))
        return undefined;
    const strength = weigh(value, isOwnSecret ? 'phrase' : telling);
    return strength === 'word' ? { start, value, kind: 'assignment', strength, secondary: true } : undefined;
}
/** Without quotes, a word is a value in settings and connection strings, and elsewhere more likely a name. */
function isBareValue({ name, lead, value, start }, scanned) {
    const { path } = scanned;
    // What is a string cannot always be told, so a member is left wherever it stands in a program.
    if ((0,file_roles/* isProgram */.Vd)(path) && /^[a-z_$]\w*[._[(]/i.test(value) && roughness(value) < 0.4)
        return false;
    // A hunk can start inside a long string, so what no program would have as a name still counts.
    if (scanned.isCode(start))
        return /^(?:=|: +| += )$/.test(lead) && isUnlikeName(value);
    if (isGenerated(value))
        return true;
    if (/^[!*&$]?[\w.-]+[([]|^(?:[!*&]|--)[a-z][\w-]+$|\$\(/.test(value))
        return false;
    if (passwordShape(value) || /^[a-z_-]*\d+[a-z_-]+\d/i.test(value))
        return true;
    // To a shell the word after `NAME= ` is a command, and to make the word after `name:` is a target.
    if (lead.startsWith('= ') || (/Makefile$|\.mk$/.test(path) && !lead.includes('=')))
        return false;
    if (lead === '=') {
        const mayHoldCode = path === '' || (0,file_roles/* isProgram */.Vd)(path) || (0,file_roles/* isInert */.ND)(path) || MARKUP.test(path);
        return !mayHoldCode || /[;?&]$|\w=[\w.-]+ $/.test(scanned.before(start - lead.length - name.length, 80));
    }
    return (0,file_roles/* isSettings */.wZ)(path) && /^[;}]?[ \t]*(?:$|[\r#\\"'-])/.test(scanned.after(start + value.length, 40));
}
function isUnlikeName(value) {
    if (!/^[\w+/=@!#%^*~.&-]{8,}$/.test(value) || !/\d/.test(value) || /&&|^\w+\.\D*\d*$/.test(value))
        return false;
    return looksRandom(value) || !/^[*!&]?[a-z_]+\d{0,2}[a-z_]*!?$/i.test(value);
}
/** After a space or a comma, a plain word is more likely the next word of a sentence or a list. */
function isLooseValue({ name, lead, value, start }, scanned) {
    if (isGenerated(value) || passwordShape(value))
        return true;
    const before = scanned.before(start - lead.length - name.length, 40);
    if (/^["']/.test(lead))
        return /(?:define|env|environ\.get|fetch|put|set|Property)\w*\(\s*["']$/i.test(before);
    if (lead.startsWith('('))
        return /(?:\bset|\bwith|\.)_?(?:password|passphrase)$/i.test(name);
    const isDirective = ((0,file_roles/* isSettings */.wZ)(scanned.path) || /["']$/.test(lead)) && /^\s*(?:ENV )?$/.test(before);
    return name.startsWith('-') || isDirective || /#define\s+$|[{ ]:$/.test(before);
}

;// CONCATENATED MODULE: ./src/checks/scanner/private-keys.js
const HEADER = /-----BEGIN[A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
/** The footer, an escaped line break, or a run of base64. */
const PIECE = /(-----END)|\\[nr]|((?:[A-Za-z\d+/]|\\\/){1,20000}={0,2})/g;
/** Room for indentation, quotes and the headers of an encrypted key. */
const LONGEST_GAP = 400;
/** Tells a line of a key from a long name or path. */
function isKeyMaterial(run) {
    if (run.length < 32 || !/[a-z]/.test(run))
        return false;
    const capitals = run.replace(/[^A-Z]/g, '').length;
    return capitals >= run.length / (run.length >= 60 ? 8 : 4);
}
/**
 * The base64 of each PEM private key, line by line, however it is quoted or indented. Nothing else between the
 * header and the footer is taken, so code cannot hide there.
 */
function findPrivateKeys(text) {
    const secrets = [];
    const header = new RegExp(HEADER);
    while (header.test(text)) {
        const { parts, end } = readBody(text, header.lastIndex);
        for (const part of parts)
            secrets.push(part);
        header.lastIndex = end;
    }
    return secrets;
}
function readBody(text, from) {
    const parts = [];
    const piece = new RegExp(PIECE);
    let end = (piece.lastIndex = from);
    let length = 0;
    let tail;
    for (let match = piece.exec(text); match && match.index - end <= LONGEST_GAP; match = piece.exec(text)) {
        const [, footer, value] = match;
        if (footer)
            return { parts: tail ? [...parts, tail] : parts, end };
        if (!value)
            continue;
        const part = { start: match.index, value, kind: 'private-key', strength: 'key' };
        const previous = parts.at(-1);
        // Code that handles keys has long names near a header. A key starts with a full line, or as DER does.
        if (isKeyMaterial(value) && (previous ?? /^M[A-I]|^.{60}/.test(value))) {
            parts.push(part);
            length += value.length;
            end = piece.lastIndex;
            tail = undefined;
        }
        else if (previous && text[previous.start - 1] === text[part.start - 1] && (length + value.length) % 4 === 0) {
            // The short last line is introduced like the others, and completes the base64.
            tail ??= part;
        }
    }
    return { parts, end };
}

;// CONCATENATED MODULE: ./src/checks/scanner/public-keys.js
/** The publishable keys of Stripe, Clerk, Mapbox, Supabase, PostHog, RevenueCat and reCAPTCHA-like widgets. */
const PUBLIC_FORMAT = /^(?:pk_(?:live|test)_|pk\.eyJ|sb_publishable_|phc_|(?:appl|goog)_[A-Za-z]{20})/;
const PUBLIC_NAME = /(?:publishable|anon|search(?:[_-]?only)?(?:[_-]?api)?|site)[_-]?key\W{1,9}$/i;
const CLIENT_FILE = /(?:^|\/)(?:firebase_options\w*\.dart|GoogleService-Info[\w.-]*\.plist|google-services[\w.-]*\.json|google_maps_api\.xml|AndroidManifest\.xml|firebase[\w.-]*\.(?:[cm]?[jt]sx?|json))$/i;
/** What a Firebase or Maps client's config has beside its key. */
const CLIENT_CONFIG = /auth_?Domain|messaging_?Sender_?Id|firebaseapp\.com|FirebaseOptions|FIROptions|firebase_?(?:web_?)?(?:config|api_?key)|GCM_SENDER_ID|GOOGLE_APP_ID|current_key|google_(?:crash_reporting_api|maps)_key|name="google_api_key|geo\.API_KEY|maps\/(?:api\/js|embed)|provideAPIKey|(?:PUBLIC|VITE|REACT_APP)_(?:GOOGLE_)?(?:MAPS|FIREBASE)/gi;
const SERVER_USE = /gemini|generative|genai|server_?key/i;
const REACH = 400;
/** Marks a key that its provider means to be shipped to browsers and phones, where anyone can read it. */
function markIfPublic(secret, scanned) {
    return isPublicKey(secret, scanned) ? { ...secret, strength: 'public' } : secret;
}
function isPublicKey({ start, value, strength }, scanned) {
    if (strength === 'suspect')
        return false;
    const before = scanned.before(start, 100);
    if (value.startsWith('AIza')) {
        const inClient = CLIENT_FILE.test(scanned.path) || scanned.holds(CLIENT_CONFIG, start - REACH, start + REACH);
        return inClient && !SERVER_USE.test(before);
    }
    return strength === 'guess' && (PUBLIC_FORMAT.test(value) || PUBLIC_NAME.test(before) || isAnonymousJwt(value));
}
/** Supabase's client key says so itself. Its service key has the same form, with another role. */
function isAnonymousJwt(value) {
    const claims = /^eyJ[\w-]+\.([\w-]+)\./.exec(value)?.[1];
    return claims !== undefined && Buffer.from(claims, 'base64url').includes('"role":"anon"');
}

;// CONCATENATED MODULE: ./src/checks/scanner/readable-code.js

/** What runs even inside quotes, and what would run if the quotes were not what they seem. */
const IN_QUOTES = /\$\([^()]{1,200}\)|[$#]\{[^{}]{1,200}\}|\{[a-z_][\w.()]{0,200}\}|(?<![\w$])\$_?(?:[A-Z]?[a-z]{4}|[A-Z_]{4})\w*|\*\/|(?<![\w.])(?:[A-Za-z_][\w.]{0,80}\([\w.,]{0,200}\)|[a-z_.]{4,80}\()|(?:;|&&|\|\|?)[a-z./~$]{2,}(?![\w!@#%^*])/g;
/** Outside quotes, every operator of the shell counts too, with the command that follows it. */
const OUTSIDE_QUOTES = new RegExp(String.raw `${IN_QUOTES.source}|[;&|()]+(?:[./~$][\w./~$-]*|[a-z]{2,}\d?(?![\w!@#%^*]))?`, 'g');
const SHORTEST_PART = 3;
/**
 * The parts of a guessed value that may be masked. Whatever could be logic stays readable, so that nobody can hide
 * code from the review by giving it a telling name. At worst, a few characters of a password show.
 */
function withoutCode(secret, scanned) {
    const { start, value } = secret;
    if (secret.strength === 'token' || ['private-key', 'bytes'].includes(secret.kind))
        return [secret];
    if (isEncodedCode(value) || (scanned.isCode(start) && isExpression(value, scanned.after(start + value.length, 2)))) {
        return [];
    }
    const quoted = /["']$/.test(scanned.before(start, 1));
    const parts = [];
    let from = 0;
    for (const { 0: code, index } of [...value.matchAll(quoted ? IN_QUOTES : OUTSIDE_QUOTES)]) {
        if (index - from >= SHORTEST_PART)
            parts.push({ ...secret, start: start + from, value: value.slice(from, index) });
        from = index + code.length;
    }
    if (value.length - from >= SHORTEST_PART)
        parts.push({ ...secret, start: start + from, value: value.slice(from) });
    return parts;
}
function isEncodedCode(value) {
    if (!/^[A-Za-z\d+/]{16,}={0,2}$/.test(value))
        return false;
    const decoded = Buffer.from(value, 'base64').toString('latin1');
    return (/^[\s -~]+$/.test(decoded) && /\w\(.{0,200}\)|\| ?(?:ba)?sh\b|^(?:curl|wget|rm|sudo|bash|sh|#!\S+)\s/.test(decoded));
}
/** A call, or words joined by operators. */
function isExpression(value, next) {
    const operands = value.replace(/=+$/, '').split(/[+/=%^*!@#~-]+/);
    const isName = (operand) => /^[A-Za-z_]\w{3,}$/.test(operand) && roughness(operand) < 0.25;
    // A value that starts with an operator lies between two strings, as in `"token="+token2+"&"`.
    if (/^[+.,;?&|%)]/.test(value) && /^["']/.test(next))
        return true;
    return (/^ ?\(|^[.[]\w/.test(next) || (/=[^=]/.test(value) && operands.some(isName)) || operands.filter(isName).length > 1);
}

;// CONCATENATED MODULE: ./src/checks/scanner/scanned-text.js

const OPENER = /"""|'''|["'`]|\/[/*]|(?<!\S)(?:#|--) |<<[-~<]?["']?([A-Z]{2,20})\b/g;
const LINE_END = /\n/g;
const CLOSERS = {
    '"': /\\.|["\n]/g,
    "'": /\\.|['\n]/g,
    '`': /\\.|`/g,
    '"""': /"""/g,
    "'''": /'''/g,
    '/*': /\*\//g,
};
/** A text with what is known of its places. Each answer costs the same however long the text or the line is. */
class ScannedText {
    text;
    path;
    literalEdges;
    matches = new Map();
    program;
    /** `path` is empty for a text that is no file, such as a description or a test's output. */
    constructor(text, path) {
        this.text = text;
        this.path = path;
        this.program = (0,file_roles/* isProgram */.Vd)(path);
    }
    /** Whether this place is in a program, and outside its strings and comments. */
    isCode(at) {
        if (!this.program)
            return false;
        this.literalEdges ??= literalEdges(this.text);
        return countBelow(this.literalEdges, at + 1) % 2 === 0;
    }
    /** Whether a match of the global pattern starts in this range. */
    holds(pattern, from, to) {
        const starts = this.matches.get(pattern) ?? Array.from(this.text.matchAll(pattern), ({ index }) => index);
        this.matches.set(pattern, starts);
        return countBelow(starts, to) > countBelow(starts, from);
    }
    /** Up to `most` characters of the line that come before this place. */
    before(at, most) {
        const text = this.text.slice(Math.max(0, at - most), at);
        return text.slice(text.lastIndexOf('\n') + 1);
    }
    after(at, most) {
        return this.text.slice(at, at + most).split('\n', 1)[0] ?? '';
    }
}
/** Where each string or comment starts and ends, by the marks that most languages share. */
function literalEdges(text) {
    const edges = [];
    const opener = new RegExp(OPENER);
    for (let open = opener.exec(text); open; open = opener.exec(text)) {
        const closer = open[1] ? new RegExp(`\\n[ \\t]{0,40}${open[1]}\\b`, 'g') : (CLOSERS[open[0]] ?? LINE_END);
        closer.lastIndex = opener.lastIndex;
        let close = closer.exec(text);
        while (close?.[0].startsWith('\\'))
            close = closer.exec(text);
        edges.push(opener.lastIndex, close?.index ?? text.length);
        opener.lastIndex = close ? closer.lastIndex : text.length;
    }
    return edges;
}
function countBelow(sorted, limit) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if ((sorted[middle] ?? limit) < limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

;// CONCATENATED MODULE: ./src/checks/scanner/secret-patterns.js

const LOCAL_HOST = /^[^.]*$|^(?:127|0)\.|(?:^|\.)(?:example(?:\.\w+)?|test|invalid|local|localhost)$/i;
/** The formats that secretlint's rules lack. Each has a mark of its own and a fixed alphabet. */
const FURTHER_FORMATS = {
    atlassian: /\bATATT3[\w=-]{150,250}/g,
    azure: /(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}(?![\w~.-])|(?<=SharedAccessKey=)[A-Za-z\d+/]{43}=/g,
    brevo: /\bxkeysib-[\da-f]{64}-[A-Za-z\d]{16}/g,
    doppler: /\bdp\.(?:pt|sa|st\.[\w-]{1,35})\.[A-Za-z\d]{40,44}/g,
    gitlab: /\bgl(?:dt|rt|ptt)-[\w-]{20,300}/g,
    mailchimp: /(?<![\w-])[\da-f]{32}-us\d\d?\b/g,
    openrouter: /\bsk-or-v1-[\da-f]{64}/g,
    planetscale: /\bpscale_(?:pw|tkn)_[\w-]{32,64}/g,
    postman: /\bPMAK-[\da-f]{24}-[\da-f]{34}/g,
    pulumi: /\bpul-[\da-f]{40}\b/g,
    sentry: /\bsntry(?:u_[\da-f]{64}|s_eyJ[\w+/=]{60,500})/g,
    square: /\bsq0(?:atp|csp)-[\w-]{22,60}/g,
    supabase: /\b(?:sbp_[\da-f]{40}|sb_secret_[\w-]{31})/g,
    tailscale: /\btskey-[a-z]{3,9}-[A-Za-z\d]{9,20}-[A-Za-z\d]{24,64}/g,
    telegram: /(?<!\d)\d{8,10}:AA[\w-]{33}(?![\w-])/g,
    terraform: /\b[A-Za-z\d]{14}\.atlasv1\.[\w-]{60,70}/g,
};
const PATTERNS = [
    // A signed URL shows its key id by design.
    { kind: 'aws', pattern: /\b(?:AKIA|ASIA)(?<!(?:Credential|AccessKeyId)=....)[A-Z2-7\d]{16}\b/g, weigh: weighAwsId },
    { kind: 'aws', pattern: /aws_?secret(?:_?access)?_?key["']?[ \t:=>]{1,40}["']?(?<value>[A-Z\d/+]{40})(?![\w/+])/gi },
    { kind: 'anthropic', pattern: /\bsk-ant-[a-z]{3,8}\d\d-[\w-]{40,300}/g },
    { kind: 'openai', pattern: /\bsk-(?:proj|svcacct|admin)-[\w-]{40,300}/g },
    { kind: 'stripe', pattern: /\b[sr]k_live_[A-Za-z\d]{20,250}/g },
    { kind: 'google', pattern: /\bGOCSPX-[\w-]{28}(?![\w-])/g },
    { kind: 'google', pattern: /\bAIza[\w-]{35}(?![\w-])/g },
    // A PEM file in base64, as in a Kubernetes secret.
    { kind: 'private-key', pattern: /LS0tLS1CRUdJTi[A-Za-z\d+/]{60,20000}={0,2}/g, weigh: weighEncodedPem },
    { kind: 'azure', pattern: /AccountKey=(?<value>[A-Za-z\d+/]{86}==)/g },
    { kind: 'pypi', pattern: /\bpypi-AgE[\w-]{50,1000}/g },
    { kind: 'rubygems', pattern: /\brubygems_[\da-f]{48}\b/g },
    { kind: 'digitalocean', pattern: /\bdo[por]_v1_[\da-f]{64}\b/g },
    { kind: 'discord', pattern: /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/(?<value>[\w-]{60,80})/g },
    { kind: 'age', pattern: /AGE-SECRET-KEY-1[A-Z\d]{58}/g },
    { kind: 'github', pattern: /:\/\/(?<value>[\da-f]{40}):x-oauth-basic@/g },
    { kind: 'stripe', pattern: /\b(?:[sr]k_test|whsec)_[A-Za-z\d]{20,250}/g, weigh: randomStrength },
    { kind: 'jwt', pattern: /(?<![\w-])eyJ[\w-]{10,500}\.eyJ[\w-]{10,8000}\.[\w-]{20,1000}/g, weigh: randomStrength },
    { kind: 'authorization', pattern: /\b(?:Bearer|Basic) (?<value>[\w+/.~-]{16,2000}={0,2})/g, weigh: randomStrength },
    {
        kind: 'url-password',
        pattern: /:\/\/[\w.%+@-]{0,100}:(?<value>[\w.%+=!*~^$&#-]{3,256})@(?<host>[\w.-]{0,255})/g,
        weigh: weighUrlPassword,
    },
    {
        // People paste any character into a URL, `@` included, without encoding it.
        kind: 'url-password',
        pattern: /:\/\/[\w.%+@${}-]{0,100}:(?!\d{1,5}[/?,])(?<value>[^\s"'`<>]{6,128})@(?<host>[\w.${}-]{1,255})/g,
        weigh: (value) => (looksRandom(value) || passwordShape(value.replaceAll('@', '!')) ? 'suspect' : undefined),
    },
    {
        // A token in the place of the user. Sentry's, in a DSN, is public.
        kind: 'url-password',
        pattern: /:\/\/(?<value>[\w+%=-]{20,256})@(?<host>[\w.-]{1,255})/g,
        weigh: (value, { host = '' }) => randomStrength(value) && (host.includes('sentry') ? 'suspect' : randomStrength(value)),
        secondary: true,
    },
    ...Object.entries(FURTHER_FORMATS).map(([kind, pattern]) => ({ kind, pattern, secondary: true })),
];
function findByPattern(text) {
    const secrets = [];
    for (const { kind, pattern, weigh = tokenStrength, secondary } of PATTERNS) {
        for (const { 0: whole, index, groups = {} } of text.matchAll(pattern)) {
            const { value = whole, host = '' } = groups;
            const strength = weigh(value, groups);
            const start = index + whole.lastIndexOf(value, whole.length - host.length - value.length);
            if (strength)
                secrets.push({ start, value, kind, strength, secondary });
        }
    }
    return secrets;
}
/** Nearly every real id has a digit, and a constant's name seldom does. */
function weighAwsId(value) {
    const strength = tokenStrength(value);
    return strength === 'token' && !/\d/.test(value) ? 'guess' : strength;
}
function weighEncodedPem(value) {
    return Buffer.from(value.slice(0, 60), 'base64').includes('PRIVATE KEY') ? 'key' : undefined;
}
function weighUrlPassword(value, { host = '' }) {
    if (isReference(value) || /^(?:pass(?:word)?|pwd|secret|token|x-oauth-basic)$/i.test(value))
        return undefined;
    if (isPlaceholder(value))
        return randomStrength(value);
    if (LOCAL_HOST.test(host))
        return looksRandom(value) ? 'guess' : 'word';
    if (looksRandom(value))
        return 'password';
    return /^[a-z_-]+$/i.test(value) ? 'word' : 'guess';
}

;// CONCATENATED MODULE: ./src/checks/scanner/secret-tables.js

/** Files in which a heading far above a value can be all that says what it is. */
const MAY_HOLD_TABLES = /\.(?:[ct]sv|sql|ya?ml)$/i;
const MOST_REPORTED = 3;
const INSERT = /\binsert\s{1,9}into\s{1,9}[^\s(]{1,100}\s{0,9}\(([^()]{1,2000})\)\s{0,80}values/gi;
const SQL_PIECE = /'([^'\n]*)'|[(),;]/g;
const HEADING = /^[\w "'`*/()-]{0,40}(?:[,;\t|][\w "'`*/()-]{0,40}){1,60}\r?$/;
/** A row of data, which may name a mountain pass. */
const HAS_NUMBER = /(?:^|[,;\t|]) ?\d/;
const SECRET_OBJECT = /^kind: *["']?Secret\b/m;
const SECRET_DATA = /^(?:stringData|data):\s*(?:$|#)/;
const ENTRY = /^(\s+[\w.-]+:\s+["']?)([^\s"'{|>$][^\s"']{3,4000})["']?\s*(?:$|#)/;
/** Values under a telling heading: a column of a table or of an `INSERT`, or the data of a Kubernetes Secret. */
function findInTables({ text, path }) {
    const delimited = /\.(?:[ct]sv|md|txt|feature)$/i.test(path) ? inRows(text, !/sv$/i.test(path)) : [];
    const found = [...inInserts(text), ...delimited, ...(text.includes('Secret') ? inSecretObjects(text) : [])];
    // One finding for each row of a large table would bury the review.
    for (const secret of found.slice(MOST_REPORTED))
        secret.strength = 'suspect';
    return found;
}
function cell(start, value, telling) {
    const strength = telling && weigh(value, telling);
    return strength ? [{ start, value, kind: 'table', strength, secondary: true }] : [];
}
function* inInserts(text) {
    const insert = new RegExp(INSERT);
    const piece = new RegExp(SQL_PIECE);
    for (let head = insert.exec(text); head; head = insert.exec(text)) {
        const columns = (head[1] ?? '').split(',').map(tellingOf);
        if (!columns.some(Boolean))
            continue;
        let [depth, column] = [0, 0];
        piece.lastIndex = insert.lastIndex;
        for (let match = piece.exec(text); match && match[0] !== ';'; match = piece.exec(text)) {
            const [mark, value] = match;
            if (depth === 0 && text.slice(insert.lastIndex, match.index).trim() !== '')
                break;
            insert.lastIndex = piece.lastIndex;
            if (mark === '(' && depth++ === 0)
                column = 0;
            else if (mark === ')')
                depth--;
            else if (mark === ',' && depth === 1)
                column++;
            else if (value)
                yield* cell(match.index + 1, value, columns[column]);
        }
    }
}
function* inRows(text, inProse) {
    let columns = [];
    let cells;
    for (const { 0: line, index } of text.matchAll(/^.+/gm)) {
        // A table in prose ends where its rows do. A data file is one table, whatever stray lines it has.
        if (!/[,;\t|]/.test(line))
            cells = inProse ? undefined : cells;
        else if (cells) {
            let column = 0;
            for (const match of line.matchAll(cells)) {
                const value = columns[column] && /[^\s"'`](?:.*[^\s"'`])?/.exec(match[1]?.slice(0, 4000) ?? '');
                if (value)
                    yield* cell(index + match.index + value.index, value[0], columns[column]);
                if (++column >= columns.length)
                    break;
            }
        }
        else if (/pass|pwd|secret|token|key/i.test(line) && HEADING.test(line) && !HAS_NUMBER.test(line)) {
            const delimiter = /[,;\t|]/.exec(line)?.[0] ?? ',';
            columns = line.split(delimiter).map(tellingOf);
            cells = columns.some(Boolean) ? new RegExp(`("[^"]*"|[^${delimiter}]*)[${delimiter}]?`, 'g') : undefined;
        }
    }
}
function* inSecretObjects(text) {
    let offset = 0;
    for (const document of text.split(/^(?=---)/m)) {
        let inData = false;
        for (const { 0: line, index } of SECRET_OBJECT.test(document) ? document.matchAll(/^.+/gm) : []) {
            if (/^\w/.test(line))
                inData = SECRET_DATA.test(line);
            const [, lead, value] = (inData && ENTRY.exec(line)) || [];
            if (!lead || !value || value.includes('://'))
                continue;
            yield { start: offset + index + lead.length, value, kind: 'table', strength: 'suspect' };
        }
        offset += document.length;
    }
}

;// CONCATENATED MODULE: ./src/checks/scanner/secretlint.js

/** For each of secretlint's rules, what every match of it starts with or near. Most changes hold none. */
const TRIGGERS = {
    '1password': /ops_ey/,
    anthropic: /sk-ant-api/,
    aws: /(?:SECRET|[Ss]ecret)_?(?:ACCESS|[Aa]ccess)/,
    databricks: /dapi[\dA-Fa-f]{32}/,
    docker: /dckr_pat_/,
    figma: /figd_/,
    github: /gh[pousr]_\w{36}|github_pat_/,
    gitlab: /glpat-/,
    grafana: /glc_|glsa_/,
    groq: /gsk_\w{52}/,
    'hashicorp-vault': /hv[sbr]\.[\w-]{90}/,
    huggingface: /hf_[A-Za-z]{34}/,
    linear: /lin_api_/,
    notion: /ntn_\d/,
    npm: /npm_\w{36}/,
    openai: /sk-(?:proj-|svcacct-|admin-|\w{20}T3BlbkFJ)/,
    sendgrid: /SG\.\w/,
    shopify: /shp(?:pa|ca|at|ss)_/,
    slack: /xox[bpaor]-|xapp-|\/[Ss][Ee][Rr][Vv][Ii][Cc][Ee][Ss]\/[Tt]\w{1,40}\/[Bb]/,
    vercel: /vc[piark]_[\dA-Za-z]{20}/,
};
const ANY_TRIGGER = Object.values(TRIGGERS)
    .map((trigger) => trigger.source)
    .join('|');
/** Rules see the text from just before a trigger, in windows longer than any token. */
const LEAD_IN = 64;
const WINDOW = 4096;
async function findWithSecretlint(text) {
    const secrets = [];
    const trigger = new RegExp(ANY_TRIGGER, 'g');
    for (let hit = trigger.exec(text); hit; hit = trigger.exec(text)) {
        const from = Math.max(0, hit.index - LEAD_IN);
        const to = hit.index + WINDOW;
        for (const secret of await lint(text.slice(from, to + WINDOW), to - from)) {
            secrets.push({ ...secret, start: from + secret.start });
        }
        trigger.lastIndex = to;
    }
    return secrets;
}
/**
 * Calls the rules directly. That leaves out the filter that obeys `secretlint-disable` comments, and secretlint's
 * engine, whose profiler keeps a record of every call and searches them all on the next.
 */
async function lint(content, startsBefore) {
    const { rules } = await __webpack_require__.e(/* import() */ 1461).then(__webpack_require__.bind(__webpack_require__, 51461));
    const secrets = [];
    for (const rule of rules) {
        const kind = rule.meta.id.replace('@secretlint/secretlint-rule-', '');
        if (!TRIGGERS[kind]?.test(content))
            continue;
        const context = {
            sharedOptions: {},
            createTranslator: () => (messageId, data) => ({ message: '', messageId: String(messageId), data }),
            ignore: () => undefined,
            report({ message, range: [start, end] }) {
                // The AWS rule's range starts at the variable's name, so the value is looked up.
                const value = kind === 'aws' ? message.data.KEY : content.slice(start, end);
                const strength = tokenStrength(value);
                if (strength && start < startsBefore)
                    secrets.push({ start: content.indexOf(value, start), value, kind, strength });
            },
        };
        await rule.create(context, {}).file?.({ content, filePath: 'text' });
    }
    return secrets;
}

;// CONCATENATED MODULE: ./src/checks/scanner/suspects.js



/** Words that passwords are found near. */
const LOGIN_CUE = /pass(?!ed|es|ing|ive|thr|:? )|ssword|pwd|cookie|toCharArray|\.(?:pfx|p12|jks)|secret|cred|log[ _-]?[io]n|sign[ _-]?in|auth(?!or(?!i))|connect|ssid|wifi|smtp|ftp|ldap|crypt(?!o)|key(?:store|chain)|\b(?:admin|root|user(?:name)?)\b(?!\/)/gi;
/** Words that keys and tokens are found near. */
const KEY_CUE = /secret|token|cred|auth(?!or(?!i))|crypt|cipher|hmac|key(?!word|board|code|frame)|bearer|licen[cs]e|webhook|hooks[./]|login|session(?:id|=)|cookie|rtmps?:|\bdsn|pass(?:w|ph)/gi;
const CREDENTIAL_CALL = /(?:client|login|auth\w{0,12}|credentials?|sign|hmac|crypt|fernet|secretkey\w{0,9}|superuser|wifi\.begin|password\W*\w*)\((?:.*, ?|\w*key=)?b?["']$/i;
/** How far a cue, or the other half of a pair, may stand from a value. */
const suspects_REACH = 200;
/**
 * The first choice skips an escape, whose letters are no part of what follows. A counted repeat with no upper
 * bound would overflow the stack on a run of megabytes, as `+` does not.
 */
const RUN = /\\(?:[nrt]|u[\da-f]{4})|(?<run>(?=[\w+/-]{12})[\w+/-]+={0,2})/g;
/** Longer runs are pictures and other data. */
const LONGEST_RUN = 1024;
const LONGEST_WITHOUT_CUE = 256;
const HEX = /^(?:0x)?[\da-f]+$|^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** What stands just before a value that identifies or checks something. A review must see when such a value changes. */
const PUBLIC_LEAD = /(?:sha-?\d*|md5|h1|hash|sum|digest|integrity|commit|rev|revision|ref|etag|fingerprint|address|public[ _-]?key|base64|(?<![a-z])(?:g?u)?u?id(?!\W,)|(?:app|client|tenant|project|user|object|trace)Id(?!=|\W,)|blob|tree)[\s"'\]:=>(,/-]{1,12}$|\w@$|https?:\/\/$|\d\.$/i;
const PUBLIC_RUN = /^(?:sha\d+-|0x[\da-f]{40}$|AAAA[BCE][23]|_Z[A-Z]|iVBORw0K)/i;
/** What lies between two lines of wrapped base64. */
const WRAP = /^["',+. \r\\]{0,6}(?:\n|\\n)[ \t"'+>#*]{0,40}$/;
const SHORTEST_WRAPPED = 60;
const QUOTED_WORD = /(?<=(?<![\w)\]]{2})(["'`]))[^\s"'`]{6,128}(?=\1(?!\w))/g;
const LONE_WORD = /(?<=[\s"',])[\w.!@#%^*-]{8,128}(?=[\s"',\\]|$)(?!["']? ?[:=])/g;
const suspects_WORD = /\\(?:[nrt]|u[\da-f]{4})|[^\s"'`<>,;=:()[\]{}|\\/]+/g;
/** Values with no telling name that are masked for their shape, for what they stand near, or as copies of a secret. */
function findSuspects(scanned, found) {
    const reported = found.filter(({ strength }) => !['suspect', 'word', 'public'].includes(strength));
    const places = reported.map(({ start }) => start).sort((a, b) => a - b);
    const cuedByPath = /pass|secret|cred|token|key|user/i.test(scanned.path) && scanned.text.length < suspects_REACH;
    function near(start, end, cue) {
        if (countBelow(places, end + suspects_REACH) > countBelow(places, start - suspects_REACH))
            return 'secret';
        const cued = cuedByPath || scanned.holds(cue, start - suspects_REACH, start);
        return cued || scanned.holds(cue, end, end + scanned.after(end, 80).length) ? 'cue' : undefined;
    }
    const known = new Set(reported.map(({ value }) => value));
    return [...generatedValues(scanned, near), ...passwords(scanned, near, known), ...otherHalves(scanned, reported)];
}
/** On the line of a provider's token, a word of letters and digits needs no other sign to be its password. */
function* otherHalves(scanned, reported) {
    for (const { start, value } of reported.filter(({ strength }) => strength === 'token')) {
        const [end, before] = [start + value.length, scanned.before(start, suspects_REACH)];
        const sides = [[start - before.length, before], [end, scanned.after(end, suspects_REACH)]];
        for (const [from, text] of sides) {
            for (const { 0: word, index } of text.matchAll(LONE_WORD)) {
                const isMixed = /[A-Za-z]{3}/.test(word) && /\d\d|[A-Za-z]\d[A-Za-z]/.test(word);
                if (isMixed && !scanned.isCode(from + index))
                    yield suspect(from + index, word);
            }
        }
    }
}
function suspect(start, value) {
    return { start, value, kind: 'suspect', strength: 'suspect' };
}
/** An argument of a call that signs in, signs or encrypts is sure enough to report. */
function judged(scanned, start, value) {
    const isArgument = CREDENTIAL_CALL.test(scanned.before(start, 120)) && /["']/.test(scanned.after(start + value.length, 1));
    const sure = isArgument && !isPlaceholder(value) && (value.length >= 16 || /[!@#$%^&*]/.test(value));
    return sure ? { start, value, kind: 'argument', strength: 'guess', secondary: true } : suspect(start, value);
}
function* generatedValues(scanned, near) {
    const { text } = scanned;
    let block;
    for (const { groups: { run } = {}, index: start } of text.matchAll(RUN)) {
        if (!run)
            continue;
        const end = start + run.length;
        const continues = block !== undefined && start - block.end < 60 && WRAP.test(text.slice(block.end, start));
        if (continues || startsBlock(text, run, end)) {
            // Wrapped base64 is a certificate or other data, unless what introduces it says otherwise.
            const masked = continues ? block?.masked === true : introducesSecret(text.slice(Math.max(0, start - 80), start));
            block = { end, masked };
            if (masked && !scanned.isCode(start))
                yield suspect(start, run);
        }
        else if (run.length <= LONGEST_RUN && /\d|[A-Z].*[A-Z]|[a-z]{16}/.test(run) && !scanned.isCode(start)) {
            for (const [at, part] of withoutPathWords(run)) {
                if (isGeneratedSecret(scanned, start + at, part, near))
                    yield judged(scanned, start + at, part);
            }
        }
    }
}
function startsBlock(text, run, end) {
    if (run.length < SHORTEST_WRAPPED || /[_=-]/.test(run) || HEX.test(run))
        return false;
    return WRAP.test(/^([^]{1,50}?)(?<!\\)[A-Za-z\d+/]{20}/.exec(text.slice(end, end + 70))?.[1] ?? '');
}
function introducesSecret(lead) {
    return /(?:private|secret|key\b)[^\n,]{0,30}\W*$/i.test(lead) && !/public|cert/i.test(lead);
}
/** The words of a path or a URL stay readable around its random part. */
function* withoutPathWords(run) {
    // Base64 has no long stretch of hex, so here every slash is a path's.
    const isPath = /\/[\da-f]{20,128}\//.test(run);
    let from = run.startsWith('//') ? 2 : 0;
    let at = 0;
    for (const segment of run.includes('/') ? run.split('/') : []) {
        const isWord = /^v\d$/.test(segment) ||
            (/^[A-Z]?[a-z_-]{3,}(?:-v?\d+)?$/.test(segment) && (at === 0 || roughness(segment) < 0.3));
        if (isWord && at > from)
            yield [from, run.slice(from, at - 1)];
        else if (isPath && !isWord)
            yield [at, segment];
        at += segment.length + 1;
        if (isWord || isPath)
            from = at;
    }
    if (from < run.length)
        yield [from, run.slice(from)];
}
/** Drawings are mostly digits, packed numbers mostly zeros, and a compiler's symbols have words in them. */
function isRandomText(value) {
    const hasWord = value.match(/[A-Z][a-z]{6,}/g)?.some((word) => roughness(word.toLowerCase()) < 0.2) ?? false;
    return !hasWord && isGenerated(value) && value.replace(/\d|AA/g, '').length > value.length / 2;
}
/** The random part of a value: `hex`, or `text` in any other alphabet. Names such as `x86_64-w64-mingw32` have none. */
function randomPart(value) {
    const isHex = (part) => HEX.test(part) && /\d/.test(part) && /[a-f]/i.test(part.slice(2));
    if (isHex(value))
        return 'hex';
    if (/[a-z][A-Z]/.test(value) && /[A-Za-z\d]{8}/.test(value) && isRandomText(value))
        return 'text';
    const parts = value.match(/[A-Za-z\d]{16,}/g) ?? [];
    return parts.some((part) => !HEX.test(part) && isRandomText(part)) ? 'text' : parts.some(isHex) ? 'hex' : undefined;
}
function isGeneratedSecret(scanned, start, value, near) {
    const end = start + value.length;
    if (value.length < 12 || PUBLIC_RUN.test(value))
        return false;
    if (/^\(|^\.[a-z]{2,9}\d?\b/.test(scanned.after(end, 11)))
        return false;
    const random = randomPart(value);
    if (!random && !(/[A-Za-z\d+/]{20}/.test(value) && looksRandom(value)))
        return false;
    const beside = near(start, end, KEY_CUE);
    if (beside === 'secret')
        return true;
    if (PUBLIC_LEAD.test(scanned.before(start, 40)))
        return false;
    if (!random)
        return beside !== undefined && /^[A-Za-z\d]{32,}$/.test(value);
    if (beside)
        return value.length >= 16 || random === 'text';
    if (random === 'text')
        return value.length >= 20 && value.length <= LONGEST_WITHOUT_CUE;
    // With nothing to go by, hex is most often a commit or a checksum, a UUID an id, and either one a test's data.
    const before = scanned.before(start, 12);
    if (/ -[a-z] $/.test(before) && value.length >= 32 && value.length <= 36)
        return true;
    const isArgument = /[(,=:[] ?["']$/.test(before) && /^["']/.test(scanned.after(end, 1));
    const inUrl = /[?&]\w+=$|\/v\d\/$/.test(before);
    const digits = /^(?:[a-z]{1,9}[_-]){0,2}(?:0x)?([\dA-Fa-f]{32,})$/.exec(value)?.[1];
    return (isArgument || inUrl) && digits !== undefined && digits.length !== 40 && !(0,file_roles/* isFixture */.AQ)(scanned.path);
}
function* passwords(scanned, near, known) {
    for (const pattern of [QUOTED_WORD, suspects_WORD]) {
        for (const { 0: whole, index: start } of scanned.text.matchAll(pattern)) {
            if (whole.length < 6 || whole.length > 128 || !/\d/.test(whole) || /^[A-Za-z\d+/=]{24,}$/.test(whole))
                continue;
            // A quoted word with parts of its own, such as a setting or a list, is judged part by part.
            if (/^[\w.-]+[=:(/]|^[,:;)\]}+-]|[<>,:].*[<>,:]|\[.*\]/.test(whole))
                continue;
            const value = pattern === suspects_WORD ? whole.replace(/@[\w-]+\.[\w.-]+$|\.$/, '') : whole;
            const shape = passwordShape(value);
            if (!shape || HEX.test(value) || scanned.isCode(start))
                continue;
            // What follows shows it to be a name or a folder.
            if (/^(?:[({]|\/\w|["']?(?: ?=|: ))/.test(scanned.after(start + value.length, 3)))
                continue;
            if (known.has(value) || isLikelyPassword(scanned, start, value, shape, near))
                yield judged(scanned, start, value);
        }
    }
}
function isLikelyPassword(scanned, start, value, shape, near) {
    const before = scanned.before(start, suspects_REACH);
    if (/\S\/$|[#$<{-]$/.test(before))
        return false;
    if (shape === 'strong' || /^(?:passw|admin|secret)[a-z]{0,3}\d{2,}$/i.test(value))
        return true;
    if (PUBLIC_LEAD.test(before.slice(-40)) || /^[A-Z\d]+[_-]/.test(value))
        return false;
    const end = start + value.length;
    const isValue = /["'=]$|:\W{0,3}$|[>,|] ?$|\s\s$|^(?:\s*- )?$/.test(before);
    const onLine = scanned.holds(LOGIN_CUE, start - before.length, start) ||
        scanned.holds(LOGIN_CUE, end, end + scanned.after(end, 40).length);
    // So many names are small letters and digits that they need more proof, unless they end as passwords often do.
    if (!/[A-Z].*[a-z]|[!@#$%^&*]|[a-z]{4}(?:19|20)\d\d$|-[a-z]+-\d\d$/.test(value))
        return onLine && isValue;
    return onLine || (isValue && near(start, end, LOGIN_CUE) !== undefined);
}

;// CONCATENATED MODULE: ./src/checks/scanner/secret-lines.js












const UNMISTAKABLE = ['token', 'key', 'password'];
/** The redactor is a backstop, and slows down with every value. Each is masked in place regardless. */
const MOST_REMEMBERED = 1000;
async function findSecrets(text, path) {
    const scanned = new ScannedText(text, path);
    const found = [
        ...(await findWithSecretlint(text)),
        ...findPrivateKeys(text),
        ...findByPattern(text),
        ...findByName(scanned),
        ...findByPlace(scanned),
        ...findInTables(scanned),
    ].map((secret) => markIfPublic(secret, scanned));
    // A lock file is full of checksums, and no model is given one to read.
    const suspects = (0,file_kinds/* isLockFile */.ue)(path) ? [] : findSuspects(scanned, found).map((secret) => markIfPublic(secret, scanned));
    return [...found, ...suspects].flatMap((secret) => withoutCode(secret, scanned));
}
/** Those that only a line far above them can reveal, which a hunk may lack. */
function findInBlocks(text, path) {
    const scanned = new ScannedText(text, path);
    return [...findPrivateKeys(text), ...findInTables(scanned)].flatMap((secret) => withoutCode(secret, scanned));
}
function byLine(text, secrets) {
    const lines = new Map();
    let index = 0;
    let lineStart = 0;
    let lineEnd = text.indexOf('\n');
    for (const secret of secrets.toSorted((a, b) => a.start - b.start)) {
        while (lineEnd !== -1 && lineEnd < secret.start) {
            index++;
            lineStart = lineEnd + 1;
            lineEnd = text.indexOf('\n', lineStart);
        }
        const line = lines.get(index) ?? [];
        line.push({ ...secret, start: secret.start - lineStart });
        lines.set(index, line);
    }
    return lines;
}
/** Values that overlap become one mask. */
function withoutSecrets(text, secrets) {
    let result = '';
    let copied = 0;
    for (const { start, value } of secrets.toSorted((a, b) => a.start - b.start)) {
        if (start >= copied)
            result += text.slice(copied, start) + redactor/* MASK */.v;
        copied = Math.max(copied, start + value.length);
    }
    return result + text.slice(copied);
}
/** Masking such a value wherever it stands would let a made-up password hide an assignment or a call in another file. */
function couldBeCode({ strength, value }) {
    return /=[^=]|[&!^*]/.test(value) || (strength === 'password' && value.includes('.'));
}
/** Only what no ordinary text could hold: the redactor replaces a value everywhere, in code too. */
function remember(secrets, redactor) {
    const sure = secrets.filter(({ kind, strength, value }) => (UNMISTAKABLE.includes(strength) || kind === 'private-key') && value.length >= 12);
    const values = sure.filter((secret) => !couldBeCode(secret)).map(({ value }) => value);
    for (const value of [...new Set(values)].slice(0, MOST_REMEMBERED))
        redactor.add(value);
}
/** `path` names the file that the text comes from, if any. It tells names from values where there are no quotes. */
async function maskText(text, redactor, path = '') {
    const secrets = await findSecrets(text, path);
    remember(secrets, redactor);
    return redactor.redact(withoutSecrets(text, secrets));
}

;// CONCATENATED MODULE: ./src/checks/scanner/masked-tree.js






/** Base64 that only the lines around it can show to be a key: a long run, or a short one alone on its line. */
const MAY_BE_KEY = /[A-Za-z\d+/]{32}|^\W*[A-Za-z\d+/]+={0,2}(?:\\[nr]|\W)*$/;
/** A string or a row that continues the line above, where its name may be. */
const CONTINUES = /^\s*(?:[bru@]?["'`(]|0x|\d+,|(?:default|value)\b)/;
/** Searches ask for the same files again and again. */
const MOST_KEPT = 200;
/** The same files with every secret masked. A key file is listed, but reads as missing. */
function maskTree(tree, redactor) {
    const kept = new Map();
    /** The files in which a scan found nothing. Scanning one again would cost far more than reading it again. */
    const clean = new Set();
    async function readMasked(path) {
        const plain = (0,key_files/* isKeyFile */.c)(path) ? undefined : await tree.read(path);
        if (plain === undefined || clean.has(path))
            return plain;
        const masked = await maskText(plain, redactor, path);
        if (masked === plain)
            clean.add(path);
        return masked;
    }
    async function read(path) {
        if (kept.size >= MOST_KEPT)
            kept.clear();
        const reading = kept.get(path) ?? readMasked(path);
        kept.set(path, reading);
        const masked = await reading;
        // The redactor may have learnt more since.
        return masked && redactor.redact(masked);
    }
    /** Scanning every program with a hit would cost far more than the search. */
    async function mayHoldSecret(path, hits) {
        const lines = hits.map(({ text }) => text).join('\n');
        if (!(0,file_roles/* isProgram */.Vd)(path) || hits.some(({ text }) => dependsOnOtherLines(text)))
            return true;
        if (clean.has(path))
            return redactor.redact(lines) !== lines;
        // The lines may be code, or stand inside a long string.
        return (await maskText(lines, redactor, path)) !== lines || (await maskText(lines, redactor)) !== lines;
    }
    async function search(query) {
        const hits = new Map();
        for (const match of await tree.search(query))
            hits.set(match.path, [...(hits.get(match.path) ?? []), match]);
        const files = [...hits].map(async ([path, matches]) => {
            if ((0,key_files/* isKeyFile */.c)(path))
                return [];
            if (!(await mayHoldSecret(path, matches)))
                return matches;
            // Searching again, not masking each hit: a hit alone would confirm a guess at the secret.
            return (0,tree_queries/* searchByReading */.cR)({ list: () => Promise.resolve([path]), read }, query);
        });
        return (await Promise.all(files)).flat();
    }
    return { list: () => tree.list(), read, search };
}
function dependsOnOtherLines(line) {
    if (line.length >= limits/* LONGEST_MATCH */.B$ - 1 || MAY_BE_KEY.test(line) || CONTINUES.test(line))
        return true;
    return line.split(/[\s"'`,;=:()]+/).some((word) => /\d/.test(word) && (passwordShape(word) ?? isGenerated(word)));
}

// EXTERNAL MODULE: ./src/findings/finding.js
var finding = __webpack_require__(15525);
;// CONCATENATED MODULE: ./src/checks/scanner/secret-claims.js




const LONGEST_QUOTE = 300;
const LITERAL = String.raw `[^\s"'\x60]{4,200}`;
/** The argument after a masked one, or the part after its colon. */
const NEXT_VALUE = new RegExp(String.raw `(?<=\[masked](?:["'\x60], ?["'\x60]|:))(?!\[masked])${LITERAL}(?=[\s"'\x60]|$)(?!["'\x60] ?[:=])`, 'g');
/** Any other string that is one word, unless it is a key or a host. */
const OTHER_STRING = /(?<=(["'`]))(?![a-z.-]{1,80}\.[a-z]{2,4}\1)[^\s"'`[\](),;]{8,200}(?=\\?\1(?! ?[:=\]]))/g;
/** Letters with digits, unless they are the name of a variable or a call. */
const MIXED_WORD = /(?<![\w.!@#%^*-])(?=[\w.!@#%^*-]{0,200}\d)[A-Za-z][\w.!@#%^*-]{7,200}(?![\w.!@#%^*(-]| ?[:=])/g;
/**
 * One claim for a line, or for the lines of one key, with the values that give it its weight. `removed` holds the values
 * on the change's removed lines.
 */
function claimSecrets(file, exposures, removed) {
    const claims = [];
    const values = [];
    for (const { line, masked, secrets } of exposures) {
        const reported = secrets.filter(({ value }) => !removed.has(value));
        const worst = worstOf(reported, file);
        if (!worst)
            continue;
        const { secret, severity } = worst;
        const primary = reported.filter(({ secondary }) => !secondary);
        const check = `secret/${(worstOf(primary, file) ?? worst).secret.kind}`;
        const last = claims.at(-1);
        if (secret.kind === 'private-key' && last?.check === check && last.endLine === line - 1)
            last.endLine = line;
        else {
            claims.push({
                check,
                file,
                line,
                endLine: line,
                quote: quoteOf(masked),
                severity,
                category: 'security',
                ...wording(secret, severity),
            });
        }
        const least = (0,finding/* atLeast */.jZ)(severity, 'high') ? 'high' : severity;
        const weighty = reported.filter((each) => (0,finding/* atLeast */.jZ)(severityOf(each, file) ?? 'info', least));
        for (const value of new Set(weighty.map((each) => each.value)))
            (values[claims.length - 1] ??= []).push(value);
    }
    return claims.map((claim, index) => [claim, values[index] ?? []]);
}
function worstOf(secrets, file) {
    let worst;
    for (const secret of secrets) {
        const severity = severityOf(secret, file);
        if (severity && !(worst && (0,finding/* atLeast */.jZ)(worst.severity, severity)))
            worst = { secret, severity };
    }
    return worst;
}
/** A quote is published and stored, and no review rests on it. So it also hides all that could be the other half. */
function quoteOf(masked) {
    const from = masked.length > LONGEST_QUOTE ? Math.max(0, masked.indexOf(redactor/* MASK */.v) - LONGEST_QUOTE / 2) : 0;
    const lead = Math.min(from, LONGEST_QUOTE);
    const [before, rest] = [masked.slice(from - lead, from), masked.slice(from, from + 2 * LONGEST_QUOTE)];
    // A value that the start of the quote cuts in two is judged whole.
    const cut = /(?<![\w+/=-])[\w+/=-]{0,100}$/.exec(before)?.[0] ?? '';
    return (cut + rest)
        .replace(/[\w+/-]{12,}/g, (run) => (looksRandom(run) ? redactor/* MASK */.v : run))
        .replace(NEXT_VALUE, redactor/* MASK */.v)
        .replace(OTHER_STRING, redactor/* MASK */.v)
        .replace(MIXED_WORD, redactor/* MASK */.v)
        .slice(0, LONGEST_QUOTE);
}
function severityOf({ strength }, path) {
    const fixture = (0,file_roles/* isFixture */.AQ)(path);
    switch (strength) {
        case 'token':
            return 'critical';
        case 'key':
            return fixture ? 'medium' : 'critical';
        case 'password':
            return fixture ? 'medium' : 'high';
        case 'guess':
            return fixture || (0,file_roles/* isInert */.ND)(path) ? 'info' : 'medium';
        case 'word':
            return fixture || (0,file_roles/* isInert */.ND)(path) ? undefined : 'low';
        case 'public':
            return 'info';
        case 'suspect':
            return undefined;
    }
}
function wording({ kind, strength }, severity) {
    if (strength === 'public') {
        return {
            title: 'Public client key committed',
            detail: 'Its provider means this key to be shipped in an app or a page, so it is no secret.',
            fix: 'Check that the key is restricted to the apps and services that need it.',
        };
    }
    const titles = {
        token: `Credential committed (${kind})`,
        key: 'Private key committed',
        password: 'Password committed in a URL',
    };
    const title = strength in titles ? titles[strength] : 'Possible secret committed';
    if (!(0,finding/* atLeast */.jZ)(severity, 'high')) {
        return {
            title,
            detail: 'The masked value is harmless if it was made up for a test or an example.',
            fix: 'If it opens anything real, revoke it and read its replacement from the environment.',
        };
    }
    return {
        title,
        detail: 'Anyone who can read the repository can use it, and it stays in the history after the line is removed.',
        fix: 'Revoke it, then read its replacement from a secret store or the environment.',
    };
}

;// CONCATENATED MODULE: ./src/checks/scanner/masking.js











/** A line that is base64 but for quotes, a comment mark or a call around it. */
const BARE_BASE64 = /^(?:[^\n"']{0,80}["']|[ \t#*>]{0,80})([A-Za-z\d+/]{32,100}={0,2})(?:\\[nr]){0,2}[^\w\n]{0,10}$/;
const LONGEST_KEY_LINE = 300;
const NONE = new Map();
/** Masks every secret in the change and its trees, and reports those that it adds. Line numbers do not move. */
async function maskChange(change, redactor) {
    const found = [];
    for (const file of change.files)
        found.push(await secretsOf(file, change));
    const lines = found.flatMap((file) => [...file.values()]);
    remember(lines.flatMap((line) => line.secrets), redactor);
    const removed = new Set(lines.flatMap(({ sign, secrets }) => (sign === '-' ? secrets.map(({ value }) => value) : [])));
    const results = change.files.map((file, index) => maskFile(file, found[index] ?? new Map(), redactor));
    const values = new Map(results.flatMap(({ file, exposures }) => claimSecrets(file.path, exposures, removed)));
    return {
        change: {
            ...change,
            files: results.map(({ file }) => file),
            base: maskTree(change.base, redactor),
            head: maskTree(change.head, redactor),
            trusted: maskTree(change.trusted, redactor),
        },
        secrets: [...values.keys()],
        values,
    };
}
/** The lines that hold secrets, by their index among all of the file's hunk lines. */
async function secretsOf(file, change) {
    const lines = file.hunks.flatMap((hunk) => [...(0,change_change/* numberedLines */.U)(hunk)]);
    const result = new Map();
    // Each side is read as the text that it is, or an old value would part a new one from the name above it.
    for (const { side, own, other, path } of [
        { side: 'base', own: '-', other: '+', path: file.oldPath },
        { side: 'head', own: '+', other: '-', path: file.path },
    ]) {
        const changed = lines.some(({ sign }) => sign === own);
        if (!changed && (side === 'base' || file.status === 'deleted'))
            continue;
        const text = lines.flatMap((line) => (line.sign === other ? [] : line.text)).join('\n');
        const inHunks = byLine(text, await findSecrets(text, path));
        // A hunk can start in the middle of a key or a table, where only the whole file shows what a value is.
        const partial = file.status !== 'added' && file.status !== 'deleted';
        const mayCutKey = partial && (text.includes('PRIVATE KEY') || lines.some((line) => bareBase64(line.text)));
        const mayCutBlock = mayCutKey || (partial && MAY_HOLD_TABLES.test(path));
        const inBlocks = mayCutBlock ? await blocksIn(change, side, path) : NONE;
        let position = 0;
        for (const [index, line] of lines.entries()) {
            if (line.sign === other)
                continue;
            const number = side === 'base' ? line.oldLine : line.newLine;
            const secrets = [...(inHunks.get(position++) ?? []), ...blockParts(inBlocks, number, line.text)];
            if (secrets.length > 0)
                result.set(index, { ...line, secrets: [...(result.get(index)?.secrets ?? []), ...secrets] });
        }
    }
    return result;
}
async function blocksIn(change, side, path) {
    // The trees of a bare diff hold no more of the file than its hunks do.
    const text = change.exportHead ? await change[side].read(path) : undefined;
    return text === undefined ? undefined : byLine(text, findInBlocks(text, path));
}
/** Without the whole file, any line that could be part of a key is taken for one. */
function blockParts(blocks, line, text) {
    if (blocks)
        return blocks.get(line - 1)?.filter(({ start, value }) => text.startsWith(value, start)) ?? [];
    const value = bareBase64(text);
    return value ? [{ start: text.lastIndexOf(value), value, kind: 'private-key', strength: 'guess' }] : [];
}
function bareBase64(line) {
    const run = line.length >= 32 && line.length <= LONGEST_KEY_LINE ? BARE_BASE64.exec(line)?.[1] : undefined;
    return run && isKeyMaterial(run) ? run : undefined;
}
function maskFile(file, found, redactor) {
    const exposures = [];
    const withheld = file.kind === 'text' && (0,key_files/* isKeyFile */.c)(file.path);
    const wasWithheld = file.kind === 'text' && (0,key_files/* isKeyFile */.c)(file.oldPath);
    let index = 0;
    function maskLine(line) {
        const sign = line.charAt(0);
        const held = found.get(index++);
        let masked = redactor.redact(held ? withoutSecrets(held.text, held.secrets) : line.slice(1));
        if (sign === '-' ? wasWithheld : withheld)
            masked = namesOnly(masked);
        if (held && sign === '+')
            exposures.push({ line: held.newLine, masked, secrets: held.secrets });
        return sign + masked;
    }
    return {
        file: { ...file, hunks: file.hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(maskLine) })) },
        exposures,
    };
}
/** In a key file every value is secret, whatever it looks like. */
function namesOnly(line) {
    if (/^\s*$|^-----[A-Z\d ]+-----$/.test(line))
        return line;
    return (/^(?:export )?[A-Z_][A-Z\d_]{0,60} ?=/.exec(line)?.[0] ?? '') + redactor/* MASK */.v;
}


/***/ }),

/***/ 42952:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   El: () => (/* binding */ movesNamedFile),
/* harmony export */   H$: () => (/* binding */ rulesDigestOf),
/* harmony export */   J1: () => (/* binding */ citesLostRule),
/* harmony export */   LN: () => (/* binding */ groundsChanged),
/* harmony export */   NP: () => (/* binding */ rulesFor),
/* harmony export */   O2: () => (/* binding */ rulesChanged),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   b0: () => (/* binding */ isInBase),
/* harmony export */   r_: () => (/* binding */ quotesAnyOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55440);
/* harmony import */ var _plan_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76655);
/* harmony import */ var _plan_edits_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76242);
/* harmony import */ var _plan_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94061);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71033);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15525);
/* harmony import */ var _quotes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92359);








const IMPORT = /\b(import|require|from|use|include)\b/;
/** The rules that a verifier is shown: the binding ones, and the one that the finding cites. */
function rulesFor({ file, rule: cited }, plan) {
    return plan.rules.forPath(file).filter((rule) => rule.weight === 'binding' || rule.path === cited);
}
function rulesDigestOf(finding, plan) {
    return (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .b)(...rulesFor(finding, plan).flatMap(({ weight, text }) => [weight, text]));
}
function citesLostRule(finding, plan) {
    return finding.rule !== undefined && !rulesFor(finding, plan).some(({ path }) => path === finding.rule);
}
function rulesChanged(finding, plan) {
    const { rulesDigest } = finding.grounds;
    return rulesDigest === undefined ? citesLostRule(finding, plan) : rulesDigest !== rulesDigestOf(finding, plan);
}
function filesOf({ file, dependsOn, grounds: { evidence } }) {
    return [file, ...(evidence === 'everything' ? [] : evidence.map((each) => each.file)), ...dependsOn];
}
function linesOf({ file: path, place, quote, locator }, plan) {
    if (place?.side === 'head') {
        const numbers = Array.from({ length: place.endLine - place.line + 1 }, (_, offset) => place.line + offset);
        return { file: { path }, numbers, removed: [] };
    }
    const piece = plan.files.get(path)?.pieces.find(({ digest }) => digest === locator.pieceDigest);
    const gap = piece && [...(0,_change_change_js__WEBPACK_IMPORTED_MODULE_7__/* .numberedLines */ .U)(piece.hunk)].find(({ oldLine }) => oldLine === place?.line)?.newLine;
    return { file: { path }, numbers: gap === undefined ? [] : [gap - 1, gap], removed: [quote] };
}
/** A hunk is likely to hold the fix if it is in a file that the finding rests on, names or imports, or shares a name. */
async function mayHoldFix(finding, plan, pieces) {
    const lines = (await plan.change.head.read(finding.file))?.split('\n') ?? [];
    const imported = new Set(lines.filter((line) => IMPORT.test(line)).flatMap((line) => line.match(/[\w-]+/g) ?? []));
    const holder = finding.place?.side === 'head' ? (0,_plan_names_js__WEBPACK_IMPORTED_MODULE_3__/* .enclosingDefinition */ .sp)(lines, finding.place.line - 1) : undefined;
    const told = [finding.quote, finding.title, finding.detail, finding.fix].join('\n');
    const names = new Set([...(0,_plan_names_js__WEBPACK_IMPORTED_MODULE_3__/* .codeNamesIn */ .n_)(told), (0,_plan_names_js__WEBPACK_IMPORTED_MODULE_3__/* .nameDefinedBy */ ["in"])(lines[holder ?? -1] ?? '')]);
    const files = new Set(filesOf(finding));
    return pieces.some(({ file: { path }, hunk }) => files.has(path) ||
        told.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) ||
        imported.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path).name) ||
        hunk.lines.some((line) => (0,_plan_names_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ .Hn)(line).some((word) => names.has(word))));
}
function partsOf(text) {
    return text.split(/[^\p{L}\p{N}]+/u);
}
/** Whether a file that the finding speaks of has come, gone, moved or changed its mode. Such a fix has no line to quote. */
function movesNamedFile({ file, quote, title, detail }, edits) {
    const told = [quote, title, detail].join('\n');
    const imported = new Set(quote
        .split('\n')
        .filter((line) => IMPORT.test(line))
        .flatMap(_plan_edits_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX));
    const words = new Set(partsOf(`${title} ${detail}`));
    return edits.files.some(({ path, oldPath, status, oldMode, newMode }) => {
        const isNamed = [path, oldPath].some((each) => told.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(each)) || imported.has((0,_plan_edits_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .moduleNameOf */ .ZF)(each)));
        if (status === 'modified')
            return oldMode !== newMode && (isNamed || path === file);
        // Such as the number of a migration.
        const numbers = partsOf(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(oldPath)).filter((part) => /\d/.test(part) && !partsOf(file).includes(part));
        return isNamed || (status !== 'added' && numbers.some((part) => words.has(part)));
    });
}
/**
 * Whether the code that a verification rested on has changed. `edits` and `arrived` are what is new since the run that
 * stored the finding. Where the edits are not known, anything may have changed.
 */
async function groundsChanged(finding, plan, { edits, arrived }) {
    if ((0,_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .isVerifiedAtHead */ .eV)(finding, plan))
        return false;
    if (!edits)
        return true;
    const { evidence } = finding.grounds;
    if (evidence === 'everything' ? edits.changesCode : evidence.some((each) => edits.affectScope(each)))
        return true;
    if (!(0,_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpen */ .nT)(finding))
        return false;
    if ((!finding.place && edits.changesCode) || movesNamedFile(finding, edits))
        return true;
    if (await edits.affectLines(linesOf(finding, plan)))
        return true;
    const pushed = arrived.filter(({ file }) => edits.in(file.path));
    return pushed.length > 0 && (0,_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .meetsThreshold */ .M0)(finding, plan) && (await mayHoldFix(finding, plan, pushed));
}
/** Whether any of the finding's own lines is among this code. */
function quotesAnyOf({ file, quote }, code) {
    return (0,_plan_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .codeLinesOf */ .eJ)(file, quote).some((line) => code?.has(line.code));
}
/**
 * Whether a finding on changed lines has lost its place because the base now has the same lines, and not because they
 * were rewritten. `side` is the one that it was on, and `edits` are those since it was confirmed.
 */
async function isInBase(finding, side, plan, edits) {
    const { file, quote, place, locator } = finding;
    const edit = edits.in(file);
    if (place || !locator.onChangedLines || quotesAnyOf(finding, edit?.removed) || quotesAnyOf(finding, edit?.added)) {
        return false;
    }
    const oldPath = plan.files.get(file)?.file.oldPath ?? file;
    const [atHead, base] = await Promise.all([(0,_quotes_js__WEBPACK_IMPORTED_MODULE_6__/* .findInFile */ .hJ)(plan, file, quote), plan.change.base.read(oldPath)]);
    const isThere = [atHead !== undefined, (0,_quotes_js__WEBPACK_IMPORTED_MODULE_6__/* .squeeze */ .r2)(base ?? '').includes((0,_quotes_js__WEBPACK_IMPORTED_MODULE_6__/* .squeeze */ .r2)(quote))];
    return base !== undefined && isThere.every((each) => each === (side === 'head'));
}


/***/ }),

/***/ 54368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ advance)
/* harmony export */ });
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7814);
/* harmony import */ var _plan_selection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82095);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48791);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15525);
/* harmony import */ var _grounds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42952);
/* harmony import */ var _likeness_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42450);
/* harmony import */ var _locate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98107);
/* harmony import */ var _pushed_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64027);








/** The one function that changes a finding's state. docs/architecture.md has the diagram. */
function advance(finding, event, plan) {
    switch (event.kind) {
        case 'verified': {
            const { verification, others = [] } = event;
            const stands = (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlocker */ .BE)(finding, plan) || (finding.status === 'confirmed' && verification.verdict !== 'uncertain');
            const verified = stands
                ? afterVerifyingAgain(finding, verification, others, plan)
                : afterVerification(finding, verification, plan);
            return withWaiver(verified, finding.waiver, plan);
        }
        case 'verification-due':
            return { ...finding, due: true };
        case 'carried-over':
            return afterCarryOver(finding, event, plan);
        case 'found-in-base':
            return closeWithoutEvidence(finding, 'left-change');
        case 'restated':
            return afterRestating(finding, event.later, event.laterWins, plan);
        case 'check-raised':
            return withWaiver({ ...event.raised, hasComment: finding.hasComment }, finding.waiver, plan);
        case 'check-not-raised':
            return afterCheckNotRaised(finding, plan);
        case 'found-in-history':
            return (0,_pushed_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutItsLine */ .bv)({ ...finding, pushed: event.pushed, closed: undefined });
        case 'covered':
            return closeWithoutEvidence(finding, 'duplicate');
        case 'replacement-read':
            return closeWithoutEvidence(finding, 'code-gone');
        case 'waived':
            return withWaiver(finding, event.waiver, plan);
        case 'tampered':
            return { ...finding, closed: undefined, waiver: undefined, grounds: { evidence: [] } };
    }
}
/** One that is closed already keeps its reason. */
function closeWithoutEvidence(finding, reason) {
    const grounds = { ...finding.grounds, verifiedAt: undefined, evidence: [] };
    return { ...finding, closed: finding.closed ?? reason, grounds, due: false };
}
function withWaiver(finding, waiver, plan) {
    const wasLesser = waiver !== undefined && !(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .meetsThreshold */ .M0)({ ...finding, severity: waiver.severity }, plan);
    return { ...finding, waiver: wasLesser && (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .meetsThreshold */ .M0)(finding, plan) ? undefined : waiver };
}
/** The winner gives the state, and the entry keeps its id and its comment. */
function afterRestating(entry, later, laterWins, plan) {
    const [winner, other] = laterWins ? [later, entry] : [entry, later];
    // The other one may know where the fault is now.
    const { file, place, quote, locator, codeDigest } = !winner.place && (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT)(winner) && (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT)(other) && other.place ? other : winner;
    const suggestion = place === winner.place ? winner.suggestion : undefined;
    const laterHolds = (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isWaived */ .$y)(later) && later.codeDigest === codeDigest;
    const hasComment = entry.hasComment || later.hasComment;
    const restated = { ...winner, id: entry.id, file, place, quote, locator, codeDigest, suggestion, hasComment };
    return withWaiver(restated, laterHolds ? later.waiver : (entry.waiver ?? later.waiver), plan);
}
function afterCheckNotRaised(finding, plan) {
    if (!(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT)(finding))
        return finding;
    if (!(0,_pushed_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .staysOpenAfterRemoval */ .Lc)(finding, plan))
        return closeWithoutEvidence(finding, 'check-cleared');
    const isLeftOut = !(0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .fileInScope */ ._)(plan, finding.file) && (0,_plan_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .omissionByScope */ .JP)(plan.options)(finding.file);
    return isLeftOut ? closeWithoutEvidence(finding, 'out-of-scope') : (0,_pushed_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutItsLine */ .bv)(finding);
}
function withGrounds(finding, { evidence, verdict }, plan) {
    const scopes = new Map(evidence.flatMap((each) => each.scopes).map((each) => [JSON.stringify(each), each]));
    const { commit } = plan.change;
    const grounds = {
        verifiedAt: commit,
        confirmedAt: verdict === 'confirmed' ? commit : finding.grounds.confirmedAt,
        evidence: [...scopes.values()],
        rulesDigest: (0,_grounds_js__WEBPACK_IMPORTED_MODULE_4__/* .rulesDigestOf */ .H$)(finding, plan),
    };
    // On unchanged lines, it comes from whatever changed code the evidence holds.
    const causes = finding.locator.onChangedLines
        ? []
        : evidence.filter(({ changed }) => changed).map(({ file }) => file);
    return { ...finding, grounds, dependsOn: [...new Set([...finding.dependsOn, ...causes])], due: false };
}
/** The evidence places a finding that has no place: in its own file if it can, and on changed lines. */
function placedByEvidence(finding, { evidence }, plan) {
    const merit = ({ file, changed }) => (file === finding.file ? 2 : 0) + Number(changed);
    const [spot] = finding.place ? [] : evidence.toSorted((a, b) => merit(b) - merit(a));
    if (!spot)
        return finding;
    const dependsOn = [...new Set([...finding.dependsOn, ...(plan.files.has(spot.file) ? [spot.file] : [])])];
    return { ...(0,_locate_js__WEBPACK_IMPORTED_MODULE_6__/* .placedAt */ .Bc)(finding, spot), dependsOn, suggestion: undefined };
}
function higherOf(one, other) {
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .atLeast */ .jZ)(one, other) ? one : other;
}
function afterVerification(finding, verification, plan) {
    const { verdict, severity } = verification;
    if (verdict === 'refuted')
        return { ...withGrounds(finding, verification, plan), closed: 'refuted' };
    const remark = verification.detail?.trim() ?? '';
    const detail = finding.detail.includes(remark) ? finding.detail : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(`${finding.detail}\n\n${remark}`, 4_000);
    const answered = verdict === 'confirmed'
        ? { ...placedByEvidence(finding, verification, plan), status: 'confirmed', severity, detail }
        : // While it is uncertain the higher grade stands, so that a would-be blocker stays in a person's sight.
            { ...finding, status: 'uncertain', severity: higherOf(severity, finding.severity), detail };
    return (0,_locate_js__WEBPACK_IMPORTED_MODULE_6__/* .withinRuleWeight */ .Cu)(withGrounds(answered, verification, plan), plan);
}
/**
 * Asking again must not be a way through, so a confirmed finding closes, or is graded lower, only on code that has changed. Where
 * its rules changed, or nothing is known of the commit that confirmed it, it is judged as a new finding would be.
 */
function afterVerifyingAgain(confirmed, verification, others, plan) {
    const { verdict, basis } = verification;
    if (verdict === 'confirmed') {
        const moved = placedByEvidence(confirmed, verification, plan);
        const original = others.find((other) => !confirmed.place && other.place && (0,_likeness_js__WEBPACK_IMPORTED_MODULE_5__/* .overlap */ .EF)(other, moved) && (0,_likeness_js__WEBPACK_IMPORTED_MODULE_5__/* .likeness */ .$R)(other, moved) >= _likeness_js__WEBPACK_IMPORTED_MODULE_5__/* .SIMILAR */ .ih);
        if (original && (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlocker */ .BE)(original, plan))
            return closeWithoutEvidence(confirmed, 'duplicate');
        const mayFall = basis === 'judged-afresh' || (basis === 'shows-edit' && confirmed.place !== undefined);
        const severity = mayFall ? verification.severity : higherOf(verification.severity, confirmed.severity);
        return (0,_locate_js__WEBPACK_IMPORTED_MODULE_6__/* .withinRuleWeight */ .Cu)(withGrounds({ ...(original ? confirmed : moved), severity }, verification, plan), plan);
    }
    if (verdict === 'uncertain' || basis === 'shows-no-edit')
        return { ...confirmed, due: false };
    return { ...withGrounds(confirmed, verification, plan), closed: basis === 'shows-edit' ? 'fixed' : 'refuted' };
}
/** A low or info finding that never had a place lasts as long as the piece that it came from. Others are verified. */
function isCodeGone(finding, plan) {
    const { place, locator, status, severity } = finding;
    if (!locator.neverPlaced)
        return place === undefined;
    const isLow = status === 'unplaced' && (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT)(finding) && !(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .atLeast */ .jZ)(severity, 'medium');
    return isLow && !plan.pieces.some(({ digest }) => digest === locator.pieceDigest);
}
function afterCarryOver(finding, { groundsChanged, retargeted }, plan) {
    const { status, locator, grounds, dependsOn } = finding;
    if (!dependsOn.some((path) => (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .fileInScope */ ._)(plan, path))) {
        return closeWithoutEvidence(finding, dependsOn.some((path) => plan.files.has(path)) ? 'out-of-scope' : 'left-change');
    }
    // What replaced it is read as new code. Only an open blocker waits for a verifier to say that it is fixed.
    if (isCodeGone(finding, plan) && !((0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT)(finding) && (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlocker */ .BE)(finding, plan))) {
        return !(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT)(finding) && (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isVerifiedAtHead */ .eV)(finding, plan) ? finding : closeWithoutEvidence(finding, 'code-gone');
    }
    // A blocker that closed on no evidence has its code back.
    const isOutdated = groundsChanged || (finding.closed === 'refuted' && (0,_grounds_js__WEBPACK_IMPORTED_MODULE_4__/* .rulesChanged */ .O2)(finding, plan));
    const reopens = !(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT)(finding) && (grounds.evidence.length > 0 ? isOutdated : (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlocker */ .BE)(finding, plan));
    const isVerified = (0,_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpen */ .nT)(finding) && (status === 'confirmed' || status === 'uncertain');
    if (!reopens && !isVerified)
        return finding;
    const due = { ...finding, closed: undefined, due: true };
    // Under another base, a fault that lies outside the diff may no longer be this change's doing.
    if ((0,_grounds_js__WEBPACK_IMPORTED_MODULE_4__/* .rulesChanged */ .O2)(finding, plan) || (retargeted && !locator.onChangedLines)) {
        return { ...due, grounds: { ...grounds, confirmedAt: undefined, rulesDigest: (0,_grounds_js__WEBPACK_IMPORTED_MODULE_4__/* .rulesDigestOf */ .H$)(finding, plan) } };
    }
    return reopens || groundsChanged ? due : finding;
}


/***/ }),

/***/ 42450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ likeness),
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   K: () => (/* binding */ mayRestate),
/* harmony export */   LI: () => (/* binding */ withoutCheckRepeats),
/* harmony export */   ih: () => (/* binding */ SIMILAR),
/* harmony export */   jP: () => (/* binding */ withoutRepeats)
/* harmony export */ });
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71033);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15525);


function wordsOf(text) {
    // Scripts without spaces count by character.
    return new Set(text.toLowerCase().match(/\p{Ideographic}|[\p{L}\p{N}_]{3,}/gu));
}
/** The share of words that two texts have in common, from 0 to 1. */
function sharedWords(a, b) {
    const [left, right] = [wordsOf(a), wordsOf(b)];
    const shared = [...left].filter((word) => right.has(word)).length;
    return shared / Math.max(1, left.size + right.size - shared);
}
function likeness(a, b) {
    return sharedWords(`${a.title} ${a.detail}`, `${b.title} ${b.detail}`);
}
function overlap(a, b) {
    if (a.file !== b.file)
        return false;
    if (!a.place || !b.place)
        return a.quote === b.quote;
    return a.place.side === b.place.side && a.place.line <= b.place.endLine && b.place.line <= a.place.endLine;
}
const SIMILAR = 0.3;
const ALIKE = 0.5;
const NEARLY_THE_SAME = 0.6;
/** A waiver says nothing of other lines, nor of a worse fault than one that nobody verified. */
function exceedsWaiver(earlier, later) {
    if (!(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaived */ .$y)(earlier) || !earlier.place || !later.place)
        return false;
    const wider = later.place.line < earlier.place.line || later.place.endLine > earlier.place.endLine;
    return wider || (earlier.status !== 'confirmed' && !(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(earlier.severity, later.severity));
}
/**
 * Across runs the wording varies freely, so on the same lines the category decides. It does not where the finder says
 * that its claim is `distinct`, or where the code of one of them is gone.
 */
function mayRestate(earlier, later) {
    if (earlier.check !== undefined || later.check !== undefined)
        return false;
    const lostItsPlace = earlier.file === later.file && [earlier, later].some(({ place, locator }) => !place && !locator.neverPlaced);
    const sameLines = overlap(earlier, later);
    if (!sameLines && !lostItsPlace)
        return false;
    // A closed finding comes back only on code like its own, or its thread would be taken over by another fault.
    const sameCode = [earlier.id, (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .shortId */ .m)(earlier.id)].some((id) => id === later.id || id === (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .shortId */ .m)(later.id));
    if (!sameLines && !(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(earlier) && !sameCode && sharedWords(earlier.quote, later.quote) < SIMILAR)
        return false;
    // The finder is not told of closed findings, so its word says nothing of them.
    if (later.distinct)
        return likeness(earlier, later) >= ((0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(earlier) ? ALIKE : SIMILAR);
    const sameKind = sameLines && earlier.category === later.category;
    return (sameKind && !exceedsWaiver(earlier, later)) || likeness(earlier, later) >= SIMILAR;
}
/**
 * Drops repeats from what one run said of one chunk, keeping the heaviest. `answers` holds one list for each agent.
 * Two claims that one agent made apart, or that may block, must be nearly the same: the verifier merges the rest.
 */
function withoutRepeats(answers, policy) {
    const all = answers.flatMap((findings, agent) => findings.map((finding) => ({ finding, agent })));
    const kept = [];
    for (const next of all.sort((a, b) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .weightOf */ .mm)(b.finding, policy) - (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .weightOf */ .mm)(a.finding, policy))) {
        const repeats = kept.some(({ finding, agent }) => {
            const careful = agent === next.agent || (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitsVerification */ .z1)(next.finding, policy);
            return overlap(finding, next.finding) && likeness(finding, next.finding) >= (careful ? NEARLY_THE_SAME : SIMILAR);
        });
        if (!repeats)
            kept.push(next);
    }
    return kept.map(({ finding }) => finding);
}
/** No model sees a secret, so no model's finding is about one. */
function mayRepeat({ check, place }) {
    return place !== undefined && !check?.startsWith('secret/');
}
/** Where a check and a model flag the same lines for the same kind of fault, the heavier finding speaks for both. */
function withoutCheckRepeats(findings, policy) {
    const rank = (each) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .weightOf */ .mm)(each, policy) + (each.check === undefined ? 0 : 0.5);
    const checks = findings.filter((each) => each.check !== undefined && mayRepeat(each));
    const models = findings.filter((each) => each.check === undefined && mayRepeat(each));
    return findings.filter((finding) => finding.hasComment ||
        !mayRepeat(finding) ||
        !(finding.check === undefined ? checks : models).some((other) => overlap(other, finding) &&
            other.category === finding.category &&
            !(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaived */ .$y)(other) &&
            rank(other) > rank(finding)));
}


/***/ }),

/***/ 98107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TH: () => (/* binding */ idOf),
  wb: () => (/* binding */ placeCheck),
  MF: () => (/* binding */ placeClaim),
  Bc: () => (/* binding */ placedAt),
  Cu: () => (/* binding */ withinRuleWeight),
  wm: () => (/* binding */ withoutPlace)
});

// EXTERNAL MODULE: ./src/plan/chunks.js
var chunks = __webpack_require__(82423);
// EXTERNAL MODULE: ./src/text/digest.js
var digest = __webpack_require__(71033);
// EXTERNAL MODULE: ./src/text/phrases.js
var phrases = __webpack_require__(48791);
// EXTERNAL MODULE: ./src/text/printable.js
var printable = __webpack_require__(40666);
// EXTERNAL MODULE: ./src/findings/finding.js
var findings_finding = __webpack_require__(15525);
// EXTERNAL MODULE: ./src/findings/misquotes.js
var misquotes = __webpack_require__(88538);
// EXTERNAL MODULE: ./src/findings/quotes.js
var quotes = __webpack_require__(92359);
// EXTERNAL MODULE: ./src/plan/reading/notebook.js
var notebook = __webpack_require__(25301);
// EXTERNAL MODULE: ./src/text/decode.js
var decode = __webpack_require__(36143);
// EXTERNAL MODULE: ./src/text/redactor.js
var redactor = __webpack_require__(29709);
;// CONCATENATED MODULE: ./src/findings/indentation.js
/** Any width would do, since it only lets tabs and spaces be compared. */
const TAB = 4;
const DEPTH_IS_SYNTAX = /(\.(py[iwx]?|ya?ml|mk|hs|fsx?|elm|nim|gd|coffee|sass|pug|haml|slim|scala|bzl|md)|Makefile)$/;
/** Not an item of a YAML list, whose next line has to align with it. */
const OPENS_BLOCK = /^(?!\s*(- |#|\/\/)).*[:{([](\s+(#|\/\/).*|\s*)$/;
const GOES_ON = /^\s*- |[,\\|>=+-]\s*$/;
const STRING_MARK = /"""|'''|`/g;
const HEREDOC = /<<[-~<]?['"]?[A-Z]/;
function indentOf(line) {
    return /^[ \t]*/.exec(line)?.[0] ?? '';
}
function depthOf(line) {
    return indentOf(line).replaceAll('\t', ' '.repeat(TAB)).length;
}
function filled(lines) {
    return lines.filter((line) => line.trim() !== '');
}
/** Each place where the code goes deeper. */
function descents(lines) {
    const code = filled(lines);
    return code
        .slice(1)
        .map((line, at) => ({ by: depthOf(line) - depthOf(code[at] ?? ''), opened: OPENS_BLOCK.test(code[at] ?? '') }))
        .filter(({ by }) => by > 0);
}
/** The commonest width of one level. */
function stepOf(lines) {
    const counts = new Map();
    for (const { by, opened } of descents(lines))
        if (opened)
            counts.set(by, (counts.get(by) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
/** The narrowest width of a level, so that no two levels become one. */
function ownStepOf(lines) {
    const opened = descents(lines).flatMap(({ by, opened }) => (opened ? by : []));
    const offsets = filled(lines).map((line) => Math.abs(depthOf(line) - depthOf(lines[0] ?? '')));
    const least = Math.min(...(opened.length > 0 ? opened : offsets.filter((offset) => offset > 1)));
    return least < Infinity ? least : TAB;
}
/** Undefined when nothing is indented. */
function usesTabs(lines) {
    const count = (start) => filled(lines).filter((line) => line.startsWith(start)).length;
    const [tabs, spaces] = [count('\t'), count('  ')];
    return tabs + spaces === 0 ? undefined : tabs > spaces;
}
/** Puts the first line where the real one is, and the rest at their levels below it. Undefined if one would fall outside. */
function moved(lines, { real, others }) {
    const [first = '', realFirst = ''] = [lines[0], real[0]];
    const tabs = usesTabs([realFirst]) ?? usesTabs(real) ?? usesTabs(others) ?? usesTabs(lines) ?? false;
    const converts = filled(lines).some((line) => line.startsWith(tabs ? '  ' : '\t'));
    const from = converts && !tabs ? TAB : ownStepOf(lines);
    const to = tabs ? TAB : (stepOf(real) ?? stepOf(others) ?? from);
    // A line that is aligned with something, and not nested in it, has no level to keep.
    const scales = converts || (descents(lines).length > 0 && descents(lines).every(({ by, opened }) => opened && by === from));
    const spelt = (width) => tabs ? '\t'.repeat(Math.floor(width / TAB)) + ' '.repeat(width % TAB) : ' '.repeat(width);
    const leftmost = Math.min(...filled(real).map(depthOf));
    const result = [];
    for (const line of lines) {
        const offset = depthOf(line) - depthOf(first);
        const levels = scales ? Math.floor(offset / from) : 0;
        const shift = offset + levels * (to - from);
        const depth = depthOf(realFirst) + shift;
        if (line.trim() === '')
            result.push('');
        else if (depth < leftmost)
            return undefined;
        else
            result.push((shift < 0 ? spelt(depth) : indentOf(realFirst) + spelt(shift)) + line.slice(indentOf(line).length));
    }
    return result;
}
function secondLineFits(lines, path) {
    const [first = '', second] = filled(lines);
    if (second === undefined)
        return true;
    const deeper = depthOf(second) > depthOf(first);
    if (OPENS_BLOCK.test(first))
        return deeper;
    return !deeper || GOES_ON.test(first) || !(first.endsWith(';') || DEPTH_IS_SYNTAX.test(path));
}
/** The first line has lost its indentation. The others may have lost as much, or nothing. */
function movedFromMargin(lines, where) {
    const [first = '', ...rest] = lines;
    const [alone, together] = [[indentOf(where.real[0] ?? '') + first, ...rest], lines]
        .map((reading) => moved(reading, where))
        .map((reading) => (reading && secondLineFits(reading, where.path) ? reading : undefined));
    if (!alone || !together || alone.join('\n') === together.join('\n'))
        return alone ?? together;
    const quotedAlike = where.quote.includes('\n') && where.real.join('\n').includes(where.quote);
    return quotedAlike || where.real.includes(filled(rest)[0] ?? '') ? alone : undefined;
}
/** A model's lines at the depth and in the style of those that they replace. Undefined when that would be a guess. */
function reindented(lines, where) {
    const [own = '', real = '', quoted = ''] = [lines[0], where.real[0], where.quote].map((line = '') => indentOf(line));
    const atAnotherDepth = own !== '' && own !== real && own !== quoted && [(real || own)[0], quoted[0]].includes(own[0]);
    // The new depth may be a slip, or the very fix.
    if (atAnotherDepth && DEPTH_IS_SYNTAX.test(where.path))
        return undefined;
    const result = own === '' && real !== '' ? movedFromMargin(lines, where) : moved(lines, where);
    // Moving the lines of a string would change its value.
    const opensString = lines.findIndex((line) => (line.match(STRING_MARK)?.length ?? 0) % 2 === 1 || HEREDOC.test(line));
    const altersString = opensString >= 0 && result?.some((line, at) => at > opensString && line !== lines[at]);
    return altersString ? undefined : result;
}

;// CONCATENATED MODULE: ./src/findings/suggestion.js






/** What a model may copy from the diff, along with the code. */
const DIFF_SIGN = /^[ \d]*\+(?!\+)/;
/** A line too long for one chunk is shown in parts, and a part is not the line. */
function holdsCutLine({ piece, text }) {
    if (!piece || piece.file.hunks.includes(piece.hunk))
        return false;
    const lines = new Set(piece.file.hunks.flatMap((hunk) => hunk.lines.map((line) => line.slice(1))));
    return text.split('\n').some((line) => !lines.has(line));
}
/** A forge replaces whole lines, indentation included, so anything that might garble them is dropped. */
function fittedSuggestion({ quote, suggestion }, spot) {
    if (suggestion === undefined || spot.side === 'base')
        return undefined;
    // A notebook's code lies inside JSON strings, and bytes that did not decode cannot be written back.
    if ((0,notebook/* isNotebook */.A)(spot.file) || (0,decode/* isUndecodable */.$D)(spot.text))
        return undefined;
    if (Math.max(suggestion.length, spot.text.length) > findings_finding/* LONGEST_QUOTE */.WP)
        return undefined;
    if ((suggestion + spot.text).includes(redactor/* MASK */.v) || suggestion.trimStart().startsWith('```'))
        return undefined;
    const copiesEscape = (0,printable/* reveal */._c)(spot.text) !== spot.text && suggestion.includes('\\u{');
    if (copiesEscape || holdsCutLine(spot))
        return undefined;
    // An empty string is how a model says "none" at least as often as "delete this".
    if (suggestion.trim() === '' || suggestion.trim() === quote.trim())
        return undefined;
    const replacement = spot.whole ? suggestion : withRestOfLines(suggestion, quote, spot);
    if (replacement === undefined || (DIFF_SIGN.test(replacement) && !DIFF_SIGN.test(spot.text)))
        return undefined;
    const hunks = spot.piece?.file.hunks ?? [];
    const fitted = reindented(linesOf(replacement), {
        path: spot.file,
        real: spot.text.split(/\r?\n/),
        quote,
        others: hunks.flatMap(({ lines }) => lines.filter((line) => !line.startsWith('-')).map((line) => line.slice(1))),
    })?.join('\n');
    return fitted === spot.text ? undefined : fitted;
}
function linesOf(code) {
    return code
        .replace(/^\s*\n/, '')
        .trimEnd()
        .split(/\r?\n/);
}
/** For a quote that is only part of its lines. */
function withRestOfLines(suggestion, quote, spot) {
    const [before = '', after, ...more] = spot.text.split(quote.trim());
    const restatesLine = before.trim() !== '' && suggestion.includes(before.trim());
    if (after === undefined || more.length > 0 || restatesLine)
        return undefined;
    // In a suggestion of several lines, nothing says yet whether the later ones are at the file's depth.
    return (suggestion.trim().includes('\n') ? before.trimStart() : before) + suggestion.trim() + after;
}

;// CONCATENATED MODULE: ./src/findings/locate.js








function bounded(claim) {
    return {
        file: (0,phrases/* clip */.$Q)(claim.file, 1_000),
        quote: claim.quote.slice(0, findings_finding/* LONGEST_QUOTE */.WP),
        severity: claim.severity,
        category: claim.category,
        title: (0,phrases/* clip */.$Q)((0,printable/* oneLine */.TN)(claim.title), 160),
        detail: (0,phrases/* clip */.$Q)(claim.detail.trim(), 3_000),
        fix: claim.fix ? (0,phrases/* clip */.$Q)(claim.fix.trim(), 1_000) : undefined,
        rule: claim.rule,
    };
}
function idOf({ file, quote }) {
    return (0,digest/* shortId */.m)(file, (0,quotes/* squeeze */.r2)(quote));
}
/** A finding with no place can be waived only for its file's patch as it stands, or failing that the whole change. */
function withoutPlace(finding, plan) {
    return { ...finding, place: undefined, codeDigest: plan.files.get(finding.file)?.digest ?? plan.digest };
}
function placedAt(finding, { file, side, line, endLine, text, piece }) {
    return {
        ...finding,
        file,
        place: { side, line, endLine },
        quote: text.length <= findings_finding/* LONGEST_QUOTE */.WP ? text : finding.quote,
        locator: { ...finding.locator, pieceDigest: piece?.digest, neverPlaced: undefined },
        codeDigest: (0,digest/* digest */.b)((0,quotes/* squeeze */.r2)(text)),
    };
}
/** Finds the lines that a model's claim quotes, or failing that the nearest text to its quote and line. */
async function placeClaim(plan, chunk, claim) {
    const own = chunk.filter((piece) => piece.file.path === claim.file);
    const exact = (0,quotes/* findInPieces */.Eu)(claim.quote, own, claim.line) ??
        (await (0,quotes/* findQuote */.m5)(plan, claim.file, claim.quote, claim.line)) ??
        (0,quotes/* findInPieces */.Eu)(claim.quote, chunk, claim.line);
    const spot = exact ?? (await (0,misquotes/* findNearest */.q)(plan, claim.file, claim.quote, claim.line));
    const file = spot?.file ?? claim.file;
    const finding = {
        ...bounded(claim),
        id: idOf({ file, quote: spot?.text ?? claim.quote }),
        status: !spot ? 'unplaced' : claim.suspicion ? 'suspected' : 'reported',
        suggestion: exact && fittedSuggestion(claim, exact),
        rule: plan.rules.forPath(file).find((rule) => rule.path === claim.rule)?.path,
        locator: { pieceDigest: (own[0] ?? chunk[0])?.digest, onChangedLines: spot?.changed === true, neverPlaced: true },
        codeDigest: '',
        // A fault on unchanged lines may come from any part of what the finder read.
        dependsOn: (0,chunks/* pathsOf */.wG)(chunk).includes(file) && spot?.changed !== false ? [file] : (0,chunks/* pathsOf */.wG)(chunk),
        hasComment: false,
        grounds: { evidence: [] },
        due: false,
    };
    return withinRuleWeight(spot ? placedAt(finding, spot) : withoutPlace(finding, plan), plan);
}
/** Breaking a general agent file, with no bug, hole or slowdown to show for it, is at most medium. */
function withinRuleWeight(finding, plan) {
    const advisory = plan.rules.all.some((rule) => rule.path === finding.rule && rule.weight === 'advisory');
    const harmful = ['bug', 'security', 'performance'].includes(finding.category);
    return advisory && !harmful && (0,findings_finding/* atLeast */.jZ)(finding.severity, 'high') ? { ...finding, severity: 'medium' } : finding;
}
/** `unmasked` tells two secrets apart where their quotes look alike, so that a waiver of one never covers the other. */
function placeCheck(plan, claim, status, unmasked) {
    const { check, file, line, endLine } = claim;
    const codeDigest = (0,digest/* digest */.b)((0,quotes/* squeeze */.r2)(unmasked ?? claim.quote));
    const finding = {
        ...bounded(claim),
        id: (0,digest/* shortId */.m)(check, file, codeDigest),
        check,
        status,
        locator: { onChangedLines: false },
        codeDigest,
        dependsOn: [],
        hasComment: false,
        grounds: { evidence: [] },
        due: false,
    };
    if (line === undefined)
        return withoutPlace(finding, plan);
    return { ...finding, place: { side: 'head', line, endLine: endLine ?? line } };
}


/***/ }),

/***/ 88538:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ findRetyped),
/* harmony export */   q: () => (/* binding */ findNearest)
/* harmony export */ });
/* harmony import */ var _plan_comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76655);
/* harmony import */ var _quotes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92359);


const ELLIPSIS = /…|\.{3}(?![\w$[{(])/;
/** Quote marks, commas and semicolons are what a model changes when it joins or retypes a line. */
const TOKEN = /[\p{L}\p{N}_$]+|[^\s\p{L}\p{N}_$'"`‘’“”,;\\]/gu;
const WORD = /[\p{L}\p{N}]/u;
const LINES_COMPARED = 200;
const MOST_EXTRA_LINES = 8;
/** The share of words in common that places a quote, on the line that the model named and elsewhere. */
const LEAST_LIKENESS = { named: 0.45, elsewhere: 0.6 };
function tokensOf(path, text) {
    return (0,_plan_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .codeLinesOf */ .eJ)(path, text).map((line) => line.text.match(TOKEN) ?? []);
}
async function stretchesOf(plan, file) {
    const inPieces = (plan.files.get(file)?.pieces ?? []).flatMap((piece) => ['head', 'base'].map((side) => ({ where: { file, side, piece }, lines: (0,_quotes_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOfPiece */ .tw)(piece, side) })));
    const whole = { where: { file, side: 'head', piece: undefined }, lines: await (0,_quotes_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOfFile */ .ZD)(plan, file) };
    return [...inPieces, whole].map((stretch) => ({
        ...stretch,
        tokens: tokensOf(file, stretch.lines.map(({ text }) => text).join('\n')),
    }));
}
function isUsable({ side, changed }) {
    return side === 'head' || changed;
}
/** Where each part's tokens occur in a row. */
function sameTokens(parts, { where, lines, tokens }) {
    const flat = tokens.flat();
    const lineOf = tokens.flatMap((onLine, index) => onLine.map(() => index));
    return parts.map((wanted) => {
        const spots = [];
        for (let at = flat.indexOf(wanted[0] ?? ''); at >= 0; at = flat.indexOf(wanted[0] ?? '', at + 1)) {
            if (!wanted.every((token, offset) => flat[at + offset] === token))
                continue;
            spots.push((0,_quotes_js__WEBPACK_IMPORTED_MODULE_1__/* .spotOver */ .n0)(lines.slice(lineOf[at], (lineOf[at + wanted.length - 1] ?? 0) + 1), where, false));
        }
        return spots;
    });
}
/** Finds a quote that has the code's own words and operators, but joins lines, skips comments or trails off. */
async function findRetyped(plan, file, quote, near) {
    const path = (0,_quotes_js__WEBPACK_IMPORTED_MODULE_1__/* .pathMeant */ .vZ)(plan, file);
    const stretches = await stretchesOf(plan, path);
    const wanted = quote
        .split(ELLIPSIS)
        .map((part) => tokensOf(path, part).flat())
        .filter((part) => part.some((token) => WORD.test(token)));
    const found = stretches.map((stretch) => sameTokens(wanted, stretch));
    const parts = wanted.map((_, index) => found.flatMap((spots) => spots[index] ?? []).filter(isUsable));
    // Every part must be there, or an invented guard could ride on a real line.
    return parts.every((spots) => spots.length > 0) ? (0,_quotes_js__WEBPACK_IMPORTED_MODULE_1__/* .best */ .bE)(parts[0] ?? [], near) : undefined;
}
function alikeRuns(wanted, height, { where, lines, tokens }, near) {
    const words = tokens.map((onLine) => onLine.filter((token) => WORD.test(token)));
    const runs = [];
    for (const [first, { number }] of lines.entries()) {
        const inReach = near === undefined ? where.piece !== undefined : Math.abs(number - near) <= LINES_COMPARED;
        if (!inReach || !words[first]?.some((word) => wanted.has(word)))
            continue;
        const seen = new Set();
        for (const [offset, onLine] of words.slice(first, first + height + MOST_EXTRA_LINES).entries()) {
            for (const word of onLine)
                seen.add(word);
            const likeness = (2 * [...wanted].filter((word) => seen.has(word)).length) / (wanted.size + seen.size);
            const isNamed = near !== undefined && number <= near && near <= number + offset;
            if (likeness < (isNamed ? LEAST_LIKENESS.named : LEAST_LIKENESS.elsewhere))
                continue;
            // The named line wins over a slightly closer wording, and fewer lines over more.
            const merit = likeness + (isNamed ? 0.2 : 0) - offset / 1000;
            runs.push([(0,_quotes_js__WEBPACK_IMPORTED_MODULE_1__/* .spotOver */ .n0)(lines.slice(first, first + offset + 1), where, false), merit]);
        }
    }
    return runs.filter(([spot]) => isUsable(spot));
}
/** The lines that a misquote most likely means. It may have changed the code, so it can place a fault but refute none. */
async function findNearest(plan, file, quote, near) {
    const retyped = await findRetyped(plan, file, quote, near);
    if (retyped)
        return retyped;
    const path = (0,_quotes_js__WEBPACK_IMPORTED_MODULE_1__/* .pathMeant */ .vZ)(plan, file);
    const tokens = tokensOf(path, quote).slice(0, LINES_COMPARED / 10);
    const wanted = new Set(tokens.flat().filter((token) => WORD.test(token)));
    const runs = (await stretchesOf(plan, path)).flatMap((stretch) => alikeRuns(wanted, tokens.length, stretch, near));
    const most = runs.reduce((highest, [, merit]) => Math.max(highest, merit), 0);
    return (0,_quotes_js__WEBPACK_IMPORTED_MODULE_1__/* .best */ .bE)(runs.flatMap(([spot, merit]) => (merit === most ? spot : [])), near);
}


/***/ }),

/***/ 64027:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lc: () => (/* binding */ staysOpenAfterRemoval),
/* harmony export */   bv: () => (/* binding */ withoutItsLine),
/* harmony export */   qo: () => (/* binding */ isOnlyInHistory)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15525);

/** Deleting a secret does not take it back, so one that matters stays open until it is waived. */
function staysOpenAfterRemoval(claim, policy) {
    const isSecret = claim.check?.startsWith('secret/') === true;
    return isSecret && ((0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .atLeast */ .jZ)(claim.severity, 'high') || (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .meetsThreshold */ .M0)(claim, policy));
}
function isOnlyInHistory(finding, policy) {
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT)(finding) && !finding.place && staysOpenAfterRemoval(finding, policy);
}
/** It keeps its `codeDigest`, and with that its waiver. */
function withoutItsLine(finding) {
    const holder = finding.pushed ? `commit \`${finding.pushed.commit.slice(0, 12)}\`` : 'an earlier commit';
    return {
        ...finding,
        place: undefined,
        detail: `The line is gone, but ${holder} holds it, and anyone who can read the repository can fetch that commit.`,
        fix: 'Revoke it, then waive this finding. A force-push does not take it back.',
    };
}


/***/ }),

/***/ 92359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eu: () => (/* binding */ findInPieces),
/* harmony export */   ZD: () => (/* binding */ linesOfFile),
/* harmony export */   bE: () => (/* binding */ best),
/* harmony export */   hJ: () => (/* binding */ findInFile),
/* harmony export */   m5: () => (/* binding */ findQuote),
/* harmony export */   n0: () => (/* binding */ spotOver),
/* harmony export */   r2: () => (/* binding */ squeeze),
/* harmony export */   tw: () => (/* binding */ linesOfPiece),
/* harmony export */   uM: () => (/* binding */ allInPieces),
/* harmony export */   vZ: () => (/* binding */ pathMeant)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55440);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40666);


const MOST_OCCURRENCES = 200;
/** The text as a model sees it, less the white space that models and formatters move about. */
function squeeze(text) {
    return (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)(text.replace(/\r(?=\n|$)/g, '')).replace(/\s+/g, '');
}
/** The quote as given, then without what a model tends to copy along with code or put in its place. */
function readingsOf(quote) {
    const lines = quote.split('\n').filter((line) => !line.startsWith('```'));
    const bare = (kept) => kept.map((line) => line.replace(/^\s*\d*[ :|]?[+-]?/, '')).join('\n');
    const longestStretch = quote.split(/^\s*(?:\.{3}|…)\s*$/m).reduce((a, b) => (b.length > a.length ? b : a));
    const readings = [quote, bare(lines), bare(lines.filter((line) => !/^\s*-/.test(line))), longestStretch];
    return [...new Set(readings.map(squeeze))].filter((reading) => reading !== '');
}
function spotOver(lines, where, whole) {
    return {
        ...where,
        line: lines[0]?.number ?? 1,
        endLine: lines.at(-1)?.number ?? 1,
        text: lines.map((line) => line.text).join('\n'),
        whole,
        changed: lines.some((line) => line.changed),
    };
}
function occurrences(needle, lines, where) {
    const squeezed = lines.map((line) => squeeze(line.text));
    const haystack = squeezed.join('');
    const spots = [];
    let [first, start] = [0, 0];
    const lengthOf = (index) => squeezed[index]?.length ?? Infinity;
    for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + needle.length)) {
        while (start + lengthOf(first) <= at)
            start += lengthOf(first++);
        let [last, end] = [first, start + lengthOf(first)];
        while (end < at + needle.length)
            end += lengthOf(++last);
        spots.push(spotOver(lines.slice(first, last + 1), where, end - start === needle.length));
        if (spots.length === MOST_OCCURRENCES)
            break;
    }
    return spots;
}
function linesOfPiece(piece, side) {
    return [...(0,_change_change_js__WEBPACK_IMPORTED_MODULE_1__/* .numberedLines */ .U)(piece.hunk)]
        .filter(({ sign }) => sign !== (side === 'head' ? '-' : '+'))
        .map(({ sign, text, oldLine, newLine }) => ({
        number: side === 'head' ? newLine : oldLine,
        text,
        changed: sign !== ' ',
    }));
}
async function linesOfFile(plan, file) {
    const lines = (await plan.change.head.read(file))?.split(/\r?\n/) ?? [];
    return lines.map((text, index) => ({ number: index + 1, text, changed: false }));
}
function inPiece(needle, piece, side) {
    const spots = occurrences(needle, linesOfPiece(piece, side), { file: piece.file.path, side, piece });
    return side === 'head' ? spots : spots.filter((spot) => spot.changed);
}
/** The likeliest of several: on the line that was named, then changed code, whole lines, new code, and the nearest. */
function best(spots, near) {
    const merit = (spot) => (spot.side === 'head' && spot.line === near ? 8 : 0) +
        (spot.changed ? 4 : 0) +
        (spot.whole ? 2 : 0) +
        (spot.side === 'head' ? 1 : 0);
    const distance = (spot) => Math.abs(spot.line - (near ?? 0));
    return spots.toSorted((a, b) => merit(b) - merit(a) || distance(a) - distance(b))[0];
}
/** Every occurrence of exactly this code on one side of the pieces. */
function allInPieces(code, pieces, side) {
    const needle = squeeze(code);
    return needle === '' ? [] : pieces.flatMap((piece) => inPiece(needle, piece, side));
}
/** A quote copied from a diff may run from the old lines into the new. */
function withoutRemovedLines(quote, pieces) {
    const removed = pieces.flatMap(({ hunk }) => hunk.lines.filter((line) => line.startsWith('-')));
    const gone = new Set(removed.map((line) => line.slice(1).trim()));
    const lines = quote.split('\n');
    return lines.filter((line) => !gone.has(line.trim())).join('\n');
}
function findInPieces(quote, pieces, near) {
    for (const needle of [...readingsOf(quote), ...readingsOf(withoutRemovedLines(quote, pieces))]) {
        const spots = pieces.flatMap((piece) => [...inPiece(needle, piece, 'head'), ...inPiece(needle, piece, 'base')]);
        if (spots.length > 0)
            return best(spots, near);
    }
    return undefined;
}
async function findInFile(plan, file, quote, near) {
    const lines = await linesOfFile(plan, file);
    for (const needle of readingsOf(quote)) {
        const spot = best(occurrences(needle, lines, { file, side: 'head', piece: undefined }), near);
        if (spot)
            return spot;
    }
    return undefined;
}
/** The path that a model means: it may add a leading slash, and it sees unseen characters spelt out. */
function pathMeant({ files }, typed) {
    if (files.has(typed))
        return typed;
    const path = typed.replace(/^\.?\//, '');
    return (path.includes('\\u{') ? [...files.keys()].find((each) => (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .reveal */ ._c)(each) === path) : undefined) ?? path;
}
/** Looks in the diff first, then in the rest of the file. */
async function findQuote(plan, file, quote, near) {
    const path = pathMeant(plan, file);
    return findInPieces(quote, plan.files.get(path)?.pieces ?? [], near) ?? findInFile(plan, path, quote, near);
}


/***/ }),

/***/ 82423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   U_: () => (/* binding */ chunksOf),
/* harmony export */   Xu: () => (/* binding */ halve),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _pieces_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61954);
/* harmony import */ var _risk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9958);



function pathsOf(chunk) {
    return [...new Set(chunk.map((piece) => piece.file.path))];
}
function sizeOf(chunk) {
    return chunk.reduce((sum, piece) => sum + piece.size, 0);
}
/** The same for a source file, its header and its tests. */
function familyOf(path) {
    const folders = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path).split('/');
    const stem = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(/^test_|([._-](test|spec)|Tests?)?\.[^.]*$/g, '');
    return [...folders.filter((name) => !/^(\.|src|lib|main|include|tests?|__tests__|spec)$/.test(name)), stem].join('/');
}
/** Packs pieces, riskiest first. Related files stay together wherever they fit one chunk. */
function chunksOf(pieces, limits) {
    const families = new Map();
    for (const piece of pieces) {
        const name = familyOf(piece.file.path);
        const family = families.get(name) ?? { risk: 0, pieces: [] };
        family.risk = Math.max(family.risk, (0,_risk_js__WEBPACK_IMPORTED_MODULE_2__/* .riskOf */ .bi)(piece.file.path));
        family.pieces.push(piece);
        families.set(name, family);
    }
    const ordered = [...families].sort(([a, left], [b, right]) => right.risk - left.risk || (a < b ? -1 : 1));
    // The slowest call sets the wall time, so idle slots are worth smaller chunks, down to half the limit.
    const { maxDiffSize, concurrency } = limits;
    const aim = Math.min(maxDiffSize, Math.max(maxDiffSize / 2, (1.5 * sizeOf(pieces)) / concurrency));
    const chunks = [];
    let used = Infinity;
    for (const [, family] of ordered) {
        if (used + sizeOf(family.pieces) > aim)
            used = Infinity;
        for (const piece of family.pieces) {
            if (used + piece.size > maxDiffSize) {
                chunks.push([]);
                used = 0;
            }
            chunks.at(-1)?.push(piece);
            used += piece.size;
        }
    }
    return chunks;
}
/** Smaller chunks with the same lines, for an answer that did not fit. Parts of a piece keep its digest. */
function halve(chunk) {
    const [only] = chunk;
    if (only && chunk.length === 1) {
        return (0,_pieces_js__WEBPACK_IMPORTED_MODULE_1__/* .splitHunk */ .Dm)(only.hunk, Math.max(200, only.size * 0.6)).map((hunk) => [{ ...only, hunk, size: only.size / 2 }]);
    }
    const middle = Math.ceil(chunk.length / 2);
    return [chunk.slice(0, middle), chunk.slice(middle)];
}


/***/ }),

/***/ 76655:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   eJ: () => (/* binding */ codeLinesOf),
/* harmony export */   n0: () => (/* binding */ TEMPLATE_NAME),
/* harmony export */   oR: () => (/* binding */ joined)
/* harmony export */ });
/* harmony import */ var _risk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9958);

const TEMPLATE_NAME = /\.(html?|erb|ejs|jsp|j2|jinja2?|njk|twig|hbs|mustache|liquid|tmpl|gohtml|cshtml)$/i;
// A string or comment that is not closed runs to the end, so that time stays linear.
const DOUBLE = String.raw `"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`;
const SINGLE = String.raw `'[^'\\\n]*(?:\\.[^'\\\n]*)*'?`;
const TRIPLE = String.raw `"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)`;
const TEMPLATE = String.raw `\x60[^\x60\\]*(?:\\[^][^\x60\\]*)*\x60?`;
// The same two characters occur in globs and patterns.
const BLOCK = String.raw `(?<![\w\\*[/.])/\*[^]*?(?:\*/|$)`;
// A compiler obeys some comments, so those are code.
const SLASHES = String.raw `(?<![\\:])//(?!go:|line |/ <reference| \+build).*|${BLOCK}`;
const HASH = String.raw `(?<![^\s;])#(?![!\[{]| ?(?:frozen_string_literal|syntax=)).*`;
const DOCSTRING = String.raw `(?<![(,=]\s{0,9}#.{0,200}\n[ \t]{0,80})(?<=(?:^|[^\s(,=+\\[])\s{0,9}\n[ \t]{0,80}|^)(?:${TRIPLE})`;
const MARKUP = String.raw `<!--[^]*?(?:-->|$)|<%(?:#|--)[^]*?(?:%>|$)|\{#\s[^]*?(?:#\}|$)|\{\{!--[^]*?(?:--\}\}|$)|\{\{!.*`;
function syntax(comments, ...strings) {
    return new RegExp(`(?<comment>${comments})|${strings.join('|')}`, 'g');
}
const LIKE_C = syntax(SLASHES, TRIPLE, DOUBLE, SINGLE, TEMPLATE);
const IN_MARKUP = syntax(`${MARKUP}|${SLASHES}`, DOUBLE, SINGLE, TEMPLATE);
const SYNTAXES = [
    [/\.pyi?$/, syntax(`#.*|(?=["']{3})${DOCSTRING}`, TRIPLE, DOUBLE, SINGLE)],
    [/\.(rb|rake)$/, syntax(String.raw `(?<![^\n])=begin[^]*?(?:\n=end|$)|${HASH}`, DOUBLE, SINGLE)],
    // A line with no tag, expression or statement is prose.
    [/\.mdx$/, syntax(String.raw `(?<![^\n])(?![\s)\]}]|import |export )[^\n<{]+(?![^\n])|${BLOCK}`, DOUBLE)],
    [/\.psm?1$/, syntax(`<#[^]*?(?:#>|$)|${HASH}`, DOUBLE, SINGLE)],
    [/\.(ini|cfg)$/, syntax(String.raw `(?<![^\n]);.*|${HASH}`, DOUBLE, SINGLE)],
    [/(^|\/)Jenkinsfile$/, LIKE_C],
    [
        /\.((ba|z)?sh|pl|pm|r|jl|exs?|ya?ml|toml|conf|properties|cmake|mk|nix|gd|graphql|dockerfile)$|\.env\b[^/]*$|(^|\/)([^./]+|(Docker|Make)file\.[^/]*)$/i,
        syntax(HASH, TRIPLE, DOUBLE, SINGLE),
    ],
    [/\.(php|tf|hcl)$/, syntax(`${SLASHES}|${HASH}`, DOUBLE, SINGLE)],
    [/\.(sql|lua|hs|elm|ad[abs])$/i, syntax(String.raw `--(?! ?(?:\+\w|migrate:)).*|${BLOCK}`, DOUBLE, SINGLE)],
    [/\.(vue|svelte|astro|xml|svg|csproj|xaml)$/i, IN_MARKUP],
    [TEMPLATE_NAME, IN_MARKUP],
    [/\.(clj[sc]?|lisp|el|scm|rkt)$/, syntax(';.*', DOUBLE)],
    [/\.(erl|hrl|tex)$/, syntax('%.*', DOUBLE)],
    // An apostrophe may start a lifetime.
    [/\.rs$/, syntax(SLASHES, String.raw `'\\?.'`, DOUBLE)],
];
const MEANINGFUL_SPACE = /\.((ba|z)?sh|ya?ml|s?css|less|mk)$|\.env\b[^/]*$|(^|\/)([^./]+|(Docker|Make)file\.[^/]*)$/;
const MEANINGFUL_INDENT = /\.(pyi?|ya?ml|hs|elm|fs|nim|gd|coffee|pug|sass|mk)$|(^|\/)Makefile$/;
/** Tells code from comments, in the syntax that the file's name implies. Prose is all comment. */
function codeLinesOf(path, content) {
    const source = content.replaceAll('\r\n', '\n');
    const space = MEANINGFUL_SPACE.test(path) ? ' ' : '';
    const lines = [];
    let line = { text: '', code: '', comment: '', indent: 0 };
    lines.push(line);
    function take(stretch, kind) {
        for (const [index, part] of stretch.split('\n').entries()) {
            if (index > 0)
                lines.push((line = { text: '', code: '', comment: '', indent: kind === 'string' ? Infinity : 0 }));
            if (kind === 'comment')
                line.comment += part;
            else
                line.text += part;
            if (kind !== 'comment')
                line.code += kind === 'string' ? part : part.replace(/\s+/g, space);
        }
    }
    if ((0,_risk_js__WEBPACK_IMPORTED_MODULE_0__/* .isProse */ .y6)(path)) {
        take(source, 'comment');
        return lines;
    }
    let taken = 0;
    for (const { 0: token, index, groups } of source.matchAll(SYNTAXES.find(([paths]) => paths.test(path))?.[1] ?? LIKE_C)) {
        take(source.slice(taken, index), 'code');
        // A block that never closes was no comment, and must not hide the rest of the file.
        const isUnclosed = token.startsWith('/*') && !token.endsWith('*/');
        take(token, isUnclosed ? 'code' : groups?.comment === undefined ? 'string' : 'comment');
        taken = index + token.length;
    }
    take(source.slice(taken), 'code');
    const keepsIndent = MEANINGFUL_INDENT.test(path);
    for (const each of lines.filter(({ indent }) => indent === 0)) {
        each.code = each.code.trim();
        if (each.code === '')
            continue;
        // In JavaScript the line's end ends this statement.
        if (each.code === 'return')
            each.code += ';';
        each.indent = each.text.search(/\S/);
        if (keepsIndent)
            each.code = each.text.slice(0, each.indent) + each.code;
    }
    return lines;
}
/** The lines whose code is in none of the others. */
function without(lines, others) {
    const codes = new Set(others.map(({ code }) => code));
    return lines.filter(({ code }) => !codes.has(code));
}
/** Their code, which is the same however it is wrapped. */
function joined(lines) {
    return lines.map(({ code }) => code).join('');
}


/***/ }),

/***/ 76242:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K$: () => (/* binding */ INDEX_FILE),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   ZF: () => (/* binding */ moduleNameOf),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   ff: () => (/* binding */ AMONG_TESTS),
/* harmony export */   k1: () => (/* binding */ meaningsOf),
/* harmony export */   mc: () => (/* binding */ INPUTS),
/* harmony export */   q7: () => (/* binding */ keysIn),
/* harmony export */   wX: () => (/* binding */ namesIn),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76655);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94061);
/* harmony import */ var _risk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9958);
/* harmony import */ var _scopes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90448);





const INPUTS = {
    /** The code of one function or other scope. */
    scope: (path, scope) => `scope ${scope} ${path}`,
    /** All of a file, where nothing finer is known. */
    file: (path) => `file ${path}`,
    /** What a name stands for: anywhere, in one file, or `AMONG_TESTS`. */
    definition: (name, where = '') => `definition ${name} ${where}`,
    /** Whether a module exists, and what it passes on from others. */
    module: (name) => `module ${name}`,
    /** A class's heading, constructor and other code outside its methods. */
    setUp: (name) => `set-up ${name}`,
    /** A line that names a module or a class, and loses a name, as when a route loses its guard. */
    mount: (name) => `mount ${name}`,
    lockFiles: 'lock files',
    /** What a function does, apart from how it is called. */
    body: (name) => `body ${name}`,
    /** The code that uses a name. */
    use: (name) => `use ${name}`,
};
const AMONG_TESTS = '(tests)';
const SETTINGS = /\.(json[c5]?|ya?ml|toml|ini|cfg|properties|txt|mod)$/;
const INDEX_FILE = /(^|\/)(index|mod|__init__)\.[^/]*$/;
/** A check or a value that a hunk relies on may come from this far up in its function. */
const LINES_LEADING_UP = 60;
const NAMES_MODULE = /^\s*(import|from|use|#\s*include)\b|\b(from\s*|require\w*[\s(]*)['"]/;
/** Every identifier, and every hyphenated word, which may name a module or a package. */
function namesIn(text) {
    return (text.match(/[\p{L}_$][\p{L}\p{N}_$-]*/gu) ?? []).flatMap((word) => word.includes('-') ? [word, ...word.split('-')] : word);
}
function namesOf(lines) {
    return [...new Set(lines.flatMap(({ text }) => namesIn(text)))];
}
/** The name by which other code imports a file. */
function moduleNameOf(path) {
    const [stem = ''] = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(INDEX_FILE.test(path) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) : path).split('.');
    return stem;
}
/** The key that a line of a settings file or a manifest sets, such as a dependency. */
function keysIn(text) {
    return namesIn(text
        .slice(0, 100)
        .split(/[:=<>]/, 1)
        .join(''));
}
/** A line that defines a name does not use it. */
function namesUsedBy(text) {
    const names = namesIn(text);
    const defined = names.indexOf((0,_scopes_js__WEBPACK_IMPORTED_MODULE_4__/* .nameDefinedIn */ ._W)(text) ?? '');
    return names.filter((_, index) => index !== defined);
}
/** What the names stand for, as the code in this file sees them. */
function meaningsOf(names, path) {
    // Running a test shows what a new body does to it.
    const more = (0,_risk_js__WEBPACK_IMPORTED_MODULE_3__/* .isTest */ .Nu)(path) ? (name) => INPUTS.definition(name, AMONG_TESTS) : INPUTS.body;
    return names.flatMap((name) => [INPUTS.definition(name), INPUTS.definition(name, path), more(name)]);
}
/** What all of a file's code rests on. */
function inputsOfFile(path, head) {
    const imports = head.filter(({ text }) => NAMES_MODULE.test(text.slice(0, _names_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_CODE_LINE */ .gA)));
    const headings = head.filter(({ setsUp, inFunction }) => setsUp && !inFunction);
    return [
        INPUTS.file(path),
        INPUTS.scope(path, _scopes_js__WEBPACK_IMPORTED_MODULE_4__/* .TOP_LEVEL */ .bR),
        ...namesOf(imports).map(INPUTS.module),
        // A class has its parents' filters and guards.
        ...headings.flatMap(({ text }) => namesUsedBy(text).map(INPUTS.setUp)),
        ...[moduleNameOf(path), ...headings.map(({ scope }) => scope)].map(INPUTS.mount),
        ...((0,_risk_js__WEBPACK_IMPORTED_MODULE_3__/* .isManifest */ .Yh)(path) ? [INPUTS.lockFiles] : []),
    ];
}
const knownFiles = new WeakMap();
/** The names whose users the lines can break. */
function namesRedefinedBy({ file, removed }, lines) {
    const { path, oldPath = path, status } = file;
    const kept = new Set(lines.flatMap(({ text }) => keysIn(text)));
    return [
        ...lines.flatMap(({ scope, setsUp }) => [scope, setsUp]),
        ...(SETTINGS.test(path)
            ? removed.flatMap(keysIn).filter((key) => !kept.has(key))
            : (0,_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .codeLinesOf */ .eJ)(path, removed.join('\n')).map(({ text }) => (0,_scopes_js__WEBPACK_IMPORTED_MODULE_4__/* .nameDefinedIn */ ._W)(text))),
        // A template gets its variables from the code that names it.
        status === 'deleted' || status === 'renamed' || _comments_js__WEBPACK_IMPORTED_MODULE_1__/* .TEMPLATE_NAME */ .n0.test(path) ? moduleNameOf(oldPath) : undefined,
    ];
}
/**
 * The function around the lines, the code of their file that lies in no function, the definitions of the names that they
 * and the lines that lead up to them use, and the uses of those that they redefine.
 */
function inputsOf(changed, head) {
    const { path } = changed.file;
    const lines = changed.numbers.flatMap((number) => head[number - 1] ?? []).filter(({ code }) => code !== '');
    const scopes = new Set(lines.map(({ scope }) => scope));
    const span = changed.numbers.toSorted((a, b) => a - b);
    const leadingUp = head.slice(Math.max(0, (span[0] ?? 0) - 1 - LINES_LEADING_UP), span.at(-1) ?? 0);
    const used = new Set([...leadingUp.filter(({ scope }) => scopes.has(scope)).map(({ text }) => text), ...changed.removed].flatMap(namesUsedBy));
    const ofFile = knownFiles.get(head) ?? inputsOfFile(path, head);
    knownFiles.set(head, ofFile);
    return new Set([
        ...ofFile,
        ...[...scopes].map((scope) => INPUTS.scope(path, scope)),
        ...meaningsOf([...used], path),
        ...[...new Set(namesRedefinedBy(changed, lines))].flatMap((name) => (name ? INPUTS.use(name) : [])),
    ]);
}


/***/ }),

/***/ 94061:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ isComment),
/* harmony export */   Hn: () => (/* binding */ wordsIn),
/* harmony export */   fN: () => (/* binding */ extentOfDefinition),
/* harmony export */   gA: () => (/* binding */ LONGEST_CODE_LINE),
/* harmony export */   "in": () => (/* binding */ nameDefinedBy),
/* harmony export */   n_: () => (/* binding */ codeNamesIn),
/* harmony export */   sp: () => (/* binding */ enclosingDefinition)
/* harmony export */ });
const KEYWORDS = new Set(`abstract async await bool boolean break case catch class const continue default defer delete describe double elif else
  enum error Error except expect export extends false False final finally float from func function impl import interface
  main match None null number object Object package print private Promise protected public raise range return self Self
  Some static string String struct super switch test that this throw throws true True type typeof undefined unless value
  void when where while with yield`.split(/\s+/));
/** The shapes that a definition has in most languages. Each captures the name. */
const DEFINITIONS = [
    /\b(?:def|fn|func|fun|function|sub|class|struct|enum|trait|interface|module|type|define)[\s*]+(?:\([^()]*\)\s*)?(?:self\.)?([A-Za-z_$][\w$]*)/,
    /^(?:(?:export|pub|static|const|let|var|val)\s+)*([A-Za-z_$][\w$]*)\s*(?::[^=]*)?=(?!=)/,
    /^\s*(?!return\b|new\b|else\b|await\b|throw\b|go\b|defer\b)(?:[\w<>[\],.?*&:]+\s+)+[*&]*([A-Za-z_$][\w$]*)\s*\([^;]*$/,
    /^\s*([A-Za-z_$][\w$]*)\s*\([^()]*\)\s*(?::[^={]+)?\{\s*$/,
    // A field: `Name type`, `pub name: Type,` or `private Type name;`.
    /^\t([A-Z]\w*)\s+[\w.*[\]]+\s*(?:`|$)/,
    /^\s*(?:pub(?:\(\w+\))?|readonly|private|public|protected)\s+(?:[\w<>[\],.?]+\s+)*(\w+)\??\s*[:;=]/,
];
/** Longer lines are data, and would make the patterns slow. */
const LONGEST_CODE_LINE = 240;
function isComment(line) {
    return /^\s*(\/\/|\/?\*[\s*/]|#\s|--\s)/.test(line);
}
function isTelling(name) {
    return name.length >= 4 && !KEYWORDS.has(name);
}
function nameDefinedBy(line, isName = isTelling) {
    if (line.length > LONGEST_CODE_LINE || isComment(line))
        return undefined;
    for (const pattern of DEFINITIONS) {
        const name = pattern.exec(line)?.[1];
        if (name && isName(name))
            return name;
    }
    return undefined;
}
function wordsIn(text) {
    return (text.match(/[A-Za-z_$][\w$]*/g) ?? []).filter(isTelling);
}
/** Names that are called, or spelt in a way that prose is not: camelCase, snake_case or after a dot. */
function codeNamesIn(text) {
    return [...text.matchAll(/(\.?)([A-Za-z_$][\w$]*)(\(?)/g)]
        .filter(([, dot, name = '', call]) => isTelling(name) && (dot || call || /.[A-Z_]/.test(name)))
        .map(([, , name = '']) => name);
}
function indentOf(line) {
    return line.search(/\S/);
}
/** The indexes of a definition's first and last lines, with the end of its comment, and cut short if it is long. */
function extentOfDefinition(lines, index) {
    let [first, last] = [index, index];
    while (first > index - 3 && isComment(lines[first - 1] ?? ''))
        first--;
    const indent = indentOf(lines[index] ?? '');
    const continues = (line = '') => indentOf(line) < 0 || indentOf(line) > indent || /^\s*[){]/.test(line);
    while (last < index + 14 && last + 1 < lines.length && continues(lines[last + 1]))
        last++;
    return [first, last];
}
/** The index of the definition that holds `lines[index]`, judged by indentation. */
function enclosingDefinition(lines, index) {
    let indent = Infinity;
    for (let at = index; at >= Math.max(0, index - 400) && indent > 0; at--) {
        const line = lines[at] ?? '';
        if (indentOf(line) < 0 || indentOf(line) >= indent || isComment(line) || /^\s*[){#]/.test(line))
            continue;
        if (nameDefinedBy(line))
            return at;
        indent = indentOf(line);
    }
    return undefined;
}


/***/ }),

/***/ 90448:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F4: () => (/* binding */ IMPORTS),
/* harmony export */   _W: () => (/* binding */ nameDefinedIn),
/* harmony export */   bR: () => (/* binding */ TOP_LEVEL),
/* harmony export */   z8: () => (/* binding */ scopedLinesIn)
/* harmony export */ });
/* unused harmony export scopedLinesOf */
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76655);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94061);


/** The scope of the statements that lie in no definition. */
const TOP_LEVEL = '';
/** The scope of lines that only bring in names. No name can be spelt like it. */
const IMPORTS = '(imports)';
const CONTROL = /^(if|for|foreach|while|switch|catch|with|using|lock|match|when|return|function|func|async|synchronized)$/;
/** A statement, or an entry of a literal, may have the shape of a definition. */
const STATEMENT = /^\s*((async\s+)?(if|elif|for|while|with|assert|raise|yield)\s|(?<=\s)\w+:\s+[\w.]+\()/;
const CONTAINER = /^[^(=]*\b(class|interface|trait|impl|namespace|module|mod|object|extension)\s+[<A-Za-z_$]/;
const FUNCTION = /\b(def|fn|func|fun|function|sub)\b|=>|^[^=]*\(/;
const IMPORT = /^\s*(import|use|using|#\s*include|from\s+\S+\s+import)\s+(?!['"][^'"]*['"];?\s*$)/;
const DECORATOR = /^\s*(@|#?\[)/;
/** A bracket, a label or a preprocessor line may stand as far left as the definition that it is part of. */
const CONTINUES = /^\s*([)\]}{#]|\w+:\s*$|(end|rescue|ensure|where)\b)/;
const MODIFIERS = String.raw `^\s*(?:(?:public|private|protected|static|async|readonly|override|get|set)\s+)*`;
const METHOD = new RegExp(String.raw `${MODIFIERS}#?([\w$]+)\s*(?:<.*>)?\(`);
const FUNCTION_PROPERTY = new RegExp(String.raw `${MODIFIERS}(?:(?:module\.)?exports\.)?([\w$]+)\s*(?::[^=]*)?=\s*(?:async\s+)?(?:function\b|[(\w].*=>)`);
const ENDS_SIGNATURE = /\)(\s*:[^=]*)?\s*\{\s*$/;
const MOST_SIGNATURE_LINES = 30;
const CONSTRUCTOR = /^(constructor|__init__|initialize|init|new|__construct)$/;
function nameDefinedIn(text) {
    return STATEMENT.test(text) ? undefined : (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .nameDefinedBy */ ["in"])(text, (name) => !CONTROL.test(name));
}
/** A method with no keyword looks like a call, until a brace follows the bracket that closes its parameters. */
function methodDefinedAt(lines, start) {
    const name = METHOD.exec(lines[start]?.text ?? '')?.[1];
    if (name === undefined || CONTROL.test(name))
        return undefined;
    let depth = 0;
    for (const { text } of lines.slice(start, start + MOST_SIGNATURE_LINES)) {
        depth += text.split('(').length - text.split(')').length;
        if (depth <= 0)
            return text.length <= _names_js__WEBPACK_IMPORTED_MODULE_1__/* .LONGEST_CODE_LINE */ .gA && ENDS_SIGNATURE.test(text) ? name : undefined;
    }
    return undefined;
}
function endOfDefinition(lines, start, indent) {
    let last = start;
    for (let at = start + 1; at < lines.length; at++) {
        const { code = '', text = '', indent: own = 0 } = lines[at] ?? {};
        if (code === '')
            continue;
        const closesOuterBlock = own < indent && /^\s*([)\]}]|end\b)/.test(text);
        if (own <= indent && (closesOuterBlock || !CONTINUES.test(text) || DECORATOR.test(text)))
            break;
        last = at;
    }
    return last;
}
/** Judged by indentation and the usual shapes of a definition. What it does not recognise counts as top-level. */
function scopedLinesOf(path, content) {
    const lines = (0,_comments_js__WEBPACK_IMPORTED_MODULE_0__/* .codeLinesOf */ .eJ)(path, content).map((line) => ({
        ...line,
        scope: TOP_LEVEL,
        inFunction: false,
    }));
    let container;
    let decorated;
    for (let at = 0; at < lines.length; at++) {
        const line = lines[at];
        if (!line?.code || line.indent === Infinity)
            continue;
        if (line.text.length > _names_js__WEBPACK_IMPORTED_MODULE_1__/* .LONGEST_CODE_LINE */ .gA)
            continue;
        const name = nameDefinedIn(line.text) ?? FUNCTION_PROPERTY.exec(line.text)?.[1] ?? methodDefinedAt(lines, at);
        const first = decorated ?? at;
        decorated = name === undefined && DECORATOR.test(line.text) ? first : undefined;
        if (IMPORT.test(line.text))
            line.scope = IMPORTS;
        else if (CONTAINER.test(line.text))
            line.scope = line.setsUp = container = name ?? TOP_LEVEL;
        else if (name !== undefined) {
            at = endOfDefinition(lines, at, line.indent);
            const setsUp = CONSTRUCTOR.test(name) ? container : undefined;
            const held = { scope: name, inFunction: FUNCTION.test(line.text), setsUp };
            for (const each of lines.slice(first, at + 1))
                Object.assign(each, held);
        }
    }
    return lines;
}
const MOST_FILES_KEPT = 8;
const lastRead = new WeakMap();
/** Undefined where the file cannot be read. The last few are kept, since each hunk and finding of a file asks again. */
function scopedLinesIn(tree, path) {
    const kept = lastRead.get(tree) ?? new Map();
    const lines = kept.get(path) ?? tree.read(path).then((text) => (text === undefined ? text : scopedLinesOf(path, text)));
    lastRead.set(tree, new Map([...kept.set(path, lines)].slice(-MOST_FILES_KEPT)));
    return lines;
}


/***/ }),

/***/ 53429:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ keyDigestsOf),
/* harmony export */   e: () => (/* binding */ claimAndMask)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55440);
/* harmony import */ var _checks_scanner_masking_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12629);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71033);



/** Tells a key wherever it is written. A private key has a value on each line, and its first may be any key's. */
function keyDigestsOf({ check, values = [] }) {
    const keys = check === 'secret/private-key' ? [values.join('')] : values;
    return [...new Set(keys)].map((key) => (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(key));
}
/** Masks a change, and claims the secrets that it adds. */
async function claimAndMask(raw, redactor) {
    const { change, secrets, values } = await (0,_checks_scanner_masking_js__WEBPACK_IMPORTED_MODULE_0__/* .maskChange */ .$P)(raw, redactor);
    const paths = new Set(secrets.map(({ file }) => file));
    const lines = new Map();
    for (const { path, hunks } of raw.files.filter((file) => paths.has(file.path))) {
        for (const { sign, newLine, text } of hunks.flatMap((hunk) => [...(0,_change_change_js__WEBPACK_IMPORTED_MODULE_2__/* .numberedLines */ .U)(hunk)])) {
            if (sign === '+')
                lines.set(`${newLine}:${path}`, text);
        }
    }
    // The first line of a private key is the same for every key.
    const rangeOf = ({ file, line = 0, endLine = line }) => Array.from({ length: endLine - line + 1 }, (_, offset) => lines.get(`${line + offset}:${file}`)).join('\n');
    const claims = secrets.map((claim) => ({ ...claim, unmasked: rangeOf(claim), values: values.get(claim) }));
    return { change, claims };
}


/***/ })

};
