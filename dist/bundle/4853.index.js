export const id = 4853;
export const ids = [4853];
export const modules = {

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

/***/ 61525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ weighUncommitted)
/* harmony export */ });
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29896);
/* harmony import */ var _disk_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35122);
/* harmony import */ var _local_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93362);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48791);




async function isEmpty(branch, context) {
    const change = await (0,_local_change_js__WEBPACK_IMPORTED_MODULE_2__/* .openLocalChange */ .YZ)({ ...branch, target: 'branch' }, context);
    await change.close();
    return change.files.length === 0 && change.tooLarge === undefined;
}
async function weigh(branch, context) {
    const { git } = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_0__/* .findCheckout */ .I8)(branch.root, context);
    const flags = ['--porcelain=v2', '--branch', '--no-ahead-behind', '--untracked-files=all'];
    const lines = (await git.text(['status', ...flags], { env: { GIT_OPTIONAL_LOCKS: '0' } })).split('\n');
    const count = lines.filter((line) => /^[^#]/.test(line)).length;
    if (count === 0)
        return undefined;
    const work = `the uncommitted work in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(count, 'file')}`;
    if (lines.includes('# branch.oid (initial)') || (await isEmpty(branch, context))) {
        return { notice: `This branch changes nothing yet, so the review reads ${work}.`, isReviewed: true };
    }
    return { notice: `The review reads the branch's commits, and not ${work}.`, isReviewed: false };
}
/** What a review of the current branch does about uncommitted work. A failure is left for the review to report. */
function weighUncommitted(branch, context) {
    return weigh(branch, context).catch((0,_disk_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .whenNoRepository */ .I)(() => undefined));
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

/***/ 1911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   targetFrom: () => (/* binding */ targetFrom)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16986);
/* harmony import */ var _forges_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13562);
/* harmony import */ var _options_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22752);
/* harmony import */ var _run_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87634);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65903);
/* harmony import */ var _switches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3878);
/* harmony import */ var _change_uncommitted_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61525);







const PULL_NUMBER = (0,_options_values_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)('integer', 1, 2 ** 31 - 1);
function inCi(env) {
    return !/^(|0|false)$/i.test(env.CI ?? '') || (0,_forges_address_js__WEBPACK_IMPORTED_MODULE_1__/* .ciJobs */ .bt)(env).some(({ running }) => running);
}
/** Fills in the pull request that CI implies, and posts to a pull request by default there. */
function withPullRequest(given, isLocal, env) {
    const target = { ...given };
    if (target.prUrl === undefined && (!isLocal || target.platform)) {
        target.prNumber ??= (0,_forges_address_js__WEBPACK_IMPORTED_MODULE_1__/* .pullRequestInCi */ .qi)(env, target.platform)?.address.number;
        if (target.prNumber !== undefined)
            target.platform = (0,_forges_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressOf */ .ci)({ ...target, number: target.prNumber }, env).platform;
    }
    const address = (0,_run_source_js__WEBPACK_IMPORTED_MODULE_3__/* .addressIn */ ._)(target, env);
    if (!address)
        return target;
    const running = (0,_forges_address_js__WEBPACK_IMPORTED_MODULE_1__/* .pullRequestInCi */ .qi)(env, address.platform);
    const isRunning = ['owner', 'repo', 'number'].every((part) => running?.address[part] === address[part]);
    const { head, baseRef } = (isRunning ? running : undefined) ?? {};
    const trigger = { head, baseRef, manual: !inCi(env) };
    return { ...target, post: target.post ?? inCi(env), trigger };
}
/** What the flags, the arguments and the CI environment ask to have reviewed. */
async function targetFrom({ flags, inputs, root, notify }, terminal) {
    const { headRef, uncommitted, staged, context, owner, repo, prTitle, prAuthor, prBody, post } = flags;
    // An unset variable in a script gives an empty value.
    const baseBranch = flags.baseBranch?.trim() || undefined;
    const prUrl = inputs.find(_forges_address_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeUrl */ .h0);
    const paths = prUrl === undefined ? inputs : [];
    const isText = paths.length > 0 || flags.diff !== undefined;
    if (prUrl !== undefined && inputs.length > 1)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('options', "One review reads one thing. Give a pull request's URL with no other argument.");
    if (paths.length > 0 && flags.diff !== undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('options', 'One review reads one thing. Choose a diff or files.');
    const target = withPullRequest({
        ...{ baseBranch, headRef, uncommitted, staged, context, owner, repo, prTitle, prAuthor, prBody, post, prUrl },
        platform: flags.platform ? (0,_forges_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePlatform */ .FL)(flags.platform) : undefined,
        prNumber: flags.prNumber ? (0,_switches_js__WEBPACK_IMPORTED_MODULE_5__/* .parseFlag */ .og)('pr-number', PULL_NUMBER, flags.prNumber.replace(/^#/, '')) : undefined,
    }, [isText, baseBranch, headRef, uncommitted, staged].some(Boolean), terminal.env);
    const isBranch = !isText && !uncommitted && !staged && !target.trigger;
    if (headRef !== undefined && !isBranch)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('options', 'One review reads one thing. Leave out --head-ref, or give it alone.');
    const gitContext = { env: terminal.env, signal: terminal.signal ?? new AbortController().signal };
    if (isText) {
        const repoRoot = await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .topOf */ .HX)(root, gitContext);
        if (flags.diff === undefined)
            return { ...target, repoRoot, files: await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .readFiles */ .Ul)(paths, repoRoot, terminal) };
        const diff = await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .readDiff */ .iH)(flags.diff, terminal);
        if (diff.trim() === '')
            notify('The diff is empty. If it should not be, check the command that wrote it.');
        return { ...target, repoRoot, diff };
    }
    if (!isBranch || headRef !== undefined)
        return target;
    const work = await (0,_change_uncommitted_js__WEBPACK_IMPORTED_MODULE_6__/* .weighUncommitted */ .e)({ root, baseBranch }, gitContext);
    if (work)
        notify(work.isReviewed ? work.notice : `${work.notice} For that, add --uncommitted.`);
    return { ...target, uncommitted: work?.isReviewed };
}


/***/ }),

/***/ 15525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: () => (/* binding */ isWaived),
/* harmony export */   BE: () => (/* binding */ isBlocker),
/* harmony export */   M0: () => (/* binding */ meetsThreshold),
/* harmony export */   P3: () => (/* binding */ CLOSE_REASONS),
/* harmony export */   R6: () => (/* binding */ CATEGORIES),
/* harmony export */   Tm: () => (/* binding */ awaitsPerson),
/* harmony export */   WP: () => (/* binding */ LONGEST_QUOTE),
/* harmony export */   eV: () => (/* binding */ isVerifiedAtHead),
/* harmony export */   f: () => (/* binding */ STATUSES),
/* harmony export */   iP: () => (/* binding */ hasNewCode),
/* harmony export */   jZ: () => (/* binding */ atLeast),
/* harmony export */   mm: () => (/* binding */ weightOf),
/* harmony export */   nT: () => (/* binding */ isOpen),
/* harmony export */   n_: () => (/* binding */ isFromReport),
/* harmony export */   xy: () => (/* binding */ blocksNow),
/* harmony export */   z1: () => (/* binding */ awaitsVerification)
/* harmony export */ });
/* harmony import */ var _options_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96044);

const CATEGORIES = [
    'bug',
    'security',
    'performance',
    'architecture',
    'testing',
    'maintainability',
    'style',
];
const LONGEST_QUOTE = 2_000;
/**
 * How far verification has got.
 *
 * - `reported`: a finder claims it, and nobody has verified it.
 * - `suspected`: the same, but it depends on code that the finder could not see.
 * - `unplaced`: the same, but its quote is not in the code.
 * - `confirmed`: by the verifier, or by a check.
 * - `uncertain`: the verifier could not settle it.
 */
const STATUSES = ['reported', 'suspected', 'confirmed', 'uncertain', 'unplaced'];
/** `unknown` stands for any of the others, in a stored state that does not say which. */
const CLOSE_REASONS = [
    'fixed',
    'refuted',
    'code-gone',
    'left-change',
    'out-of-scope',
    'duplicate',
    'check-cleared',
    'unknown',
];
function atLeast(severity, threshold) {
    return _options_table_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity) <= _options_table_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(threshold);
}
/** The one place where a finding is held against the threshold. */
function meetsThreshold({ severity, file }, policy) {
    return atLeast(severity, policy.thresholdFor(file));
}
function isOpen(finding) {
    return finding.closed === undefined;
}
function isWaived(finding) {
    return finding.waiver?.codeDigest === finding.codeDigest;
}
/** A blocker stays one when it is closed or waived. `blocksNow` tells whether it keeps the check red. */
function isBlocker(finding, policy) {
    return finding.status === 'confirmed' && meetsThreshold(finding, policy);
}
function blocksNow(finding, policy) {
    return isOpen(finding) && !isWaived(finding) && isBlocker(finding, policy);
}
/** Finders misgrade, so only what is low or info and no matter of security goes unverified. */
function needsVerifier(finding, policy) {
    const { status, severity, category } = finding;
    if (status === 'confirmed' || status === 'uncertain')
        return false;
    return (status === 'suspected' || category === 'security' || atLeast(severity, 'medium') || meetsThreshold(finding, policy));
}
/** It might block, and leaves the review incomplete until a verifier has answered. A blocker blocks meanwhile instead. */
function awaitsVerification(finding, policy) {
    const owed = needsVerifier(finding, policy) || (finding.due && !isBlocker(finding, policy));
    return owed && isOpen(finding) && !isWaived(finding);
}
/** A critical finding that the verifier could not settle. It leaves the review incomplete until it is waived. */
function awaitsPerson(finding) {
    const { status, severity, due } = finding;
    return status === 'uncertain' && severity === 'critical' && !due && isOpen(finding) && !isWaived(finding);
}
function isVerifiedAtHead({ grounds }, { change }) {
    return grounds.verifiedAt !== undefined && grounds.verifiedAt === change.commit;
}
/** Whether there is code that a model's finding has not been confirmed against. */
function hasNewCode({ check, grounds }, { change }) {
    return check === undefined && (grounds.confirmedAt ?? grounds.verifiedAt) !== change.commit;
}
/** Orders two findings of one fault: the one that does more to the verdict is the heavier. */
function weightOf(finding, policy) {
    if (!isOpen(finding))
        return 0;
    const tier = isBlocker(finding, policy) ? 3 : awaitsVerification(finding, policy) ? 2 : 1;
    return tier * 10 - _options_table_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(finding.severity);
}
/** Whether it came from another tool's report file. Such a check is named after that tool. */
function isFromReport({ check }) {
    return check !== undefined && !/^(secret|hidden|risk|lock-file)\/|^(config|test-command)$/.test(check);
}


/***/ }),

/***/ 99554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bH: () => (/* binding */ forgeSecrets),
/* harmony export */   ow: () => (/* binding */ tokenFrom),
/* harmony export */   ss: () => (/* binding */ noTokenFor)
/* harmony export */ });
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20533);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70974);


/** The environment's token for this address. A URL that someone pasted must not draw a token to its host. */
function tokenFrom(address, env) {
    const variables = (0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .platformNamed */ .p5)(address.platform).tokenVariablesFor(address, env);
    return (0,_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .firstSet */ .v)(...variables.map((name) => env[name]));
}
/** Says that `tokenFrom` found none, and what to do. */
function noTokenFor(address, env) {
    const platform = (0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .platformNamed */ .p5)(address.platform);
    const [variable] = platform.tokenVariablesFor(address, env);
    const remedy = variable ? `Set ${variable}` : platform.howToName(new URL(address.serverUrl).host);
    return `There is no token for ${address.serverUrl}. ${remedy}, or give the token option.`;
}
/** Every forge's tokens, used or not, so that none is ever shown. */
function forgeSecrets(env) {
    return _registry_js__WEBPACK_IMPORTED_MODULE_1__/* .PLATFORM_NAMES */ .Z6.flatMap((name) => (0,_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .platformNamed */ .p5)(name).tokenVariables).map((name) => env[name]);
}


/***/ }),

/***/ 11230:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bf: () => (/* binding */ doubling),
/* harmony export */   L5: () => (/* binding */ retry),
/* harmony export */   Vs: () => (/* binding */ retryAfterMs),
/* harmony export */   jE: () => (/* binding */ withJitter),
/* harmony export */   v7: () => (/* binding */ pause)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58367);


/** Beyond any deadline, and within what a timer can hold. */
const LONGEST_PAUSE_MS = 2 ** 30;
const pause = (milliseconds, signal) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(milliseconds, LONGEST_PAUSE_MS), undefined, { signal }).catch(() => undefined);
/**
 * Repeats `attempt` until it succeeds. After each failure, `recover` waits as long as that failure calls for, or throws
 * to give up. The waiting is the caller's because p-retry's own cannot follow a time that a server names.
 */
function retry(attempt, recover) {
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .Ay)(attempt, {
        shouldConsumeRetry: () => false,
        onFailedAttempt: ({ error, attemptNumber }) => recover(error, attemptNumber),
    });
}
/** `first` after one failure, and twice as much after each further one. */
function doubling(first, failures, most = Infinity) {
    return Math.min(first * 2 ** (failures - 1), most);
}
/** Keeps the jobs that were turned away together from all returning at the same moment. */
function withJitter(milliseconds) {
    return milliseconds * (1 + Math.random() / 2);
}
/** The wait that a response asks for, in seconds, in milliseconds or as a date. */
function retryAfterMs(headers) {
    const stated = headers?.get('retry-after') ?? '';
    const readings = [
        parseFloat(headers?.get('retry-after-ms') ?? ''),
        /[a-z]{3}/i.test(stated) ? Math.max(0, Date.parse(stated) - Date.now()) : parseFloat(stated) * 1000,
    ];
    return readings.find((milliseconds) => milliseconds >= 0);
}


/***/ })

};
