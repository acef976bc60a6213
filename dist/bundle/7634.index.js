export const id = 7634;
export const ids = [7634];
export const modules = {

/***/ 29341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Er: () => (/* binding */ statusName),
/* harmony export */   a1: () => (/* binding */ headMoved),
/* harmony export */   sV: () => (/* binding */ WriteRefused)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16986);

/** A failed write that the publisher can work around. */
class WriteRefused extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z {
    refusal;
    constructor(refusal, message, options) {
        super('forge', message, options);
        this.refusal = refusal;
    }
}
function headMoved() {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('head-moved', 'The pull request has a newer commit or another base. The run for that gives the verdict.');
}
/** The name that a branch's rules must require for the instance called `name`. */
function statusName(name) {
    return name === 'default' ? 'ai-review' : `ai-review/${name}`;
}


/***/ }),

/***/ 14162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ governed)
/* harmony export */ });
/** What the audit log shows of a write. The bodies are on the pull request itself. */
function outline(write) {
    if (write.kind === 'submit')
        return { commit: write.commit, event: write.event, comments: write.comments.length };
    if (write.kind === 'withdraw')
        return write.stance;
    if (write.kind === 'comment')
        return {};
    return 'review' in write ? { review: write.review.id } : { thread: write.thread.id };
}
/** The forge as `agent` may use it: every call passes the gate. */
function governed(forge, agent) {
    return {
        remote: forge.remote,
        observe: () => agent.call('forge.read.observe', {}, () => forge.observe()),
        head: () => agent.call('forge.read.head', {}, () => forge.head()),
        compare: (baseRef, head) => agent.call('forge.read.compare', { baseRef, head }, () => forge.compare(baseRef, head)),
        commits: () => agent.call('forge.read.commits', {}, () => forge.commits()),
        anchors: (paths) => agent.call('forge.read.anchors', { paths }, () => forge.anchors(paths)),
        mayWrite: (person) => agent.call('forge.read.permission', { person }, () => forge.mayWrite(person)),
        write: (write) => agent.call(`forge.write.${write.kind}`, outline(write), () => forge.write(write)),
        async sharingHead(commit) {
            const others = await agent.call('forge.read.pulls', { commit }, () => forge.sharingHead(commit));
            return others.map((other) => ({
                number: other.number,
                observe: () => agent.call('forge.read.observe', { number: other.number }, () => other.observe()),
            }));
        },
        status: (commit) => agent.call('forge.read.status', { commit }, () => forge.status(commit)),
        setStatus: (commit, state, description, url) => agent.call('forge.write.status', { commit, state }, () => forge.setStatus(commit, state, description, url)),
    };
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

/***/ 74651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ openForge),
  H: () => (/* binding */ openPullRequest)
});

// EXTERNAL MODULE: ./src/errors.js
var errors = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/forges/forge.js
var forges_forge = __webpack_require__(29341);
// EXTERNAL MODULE: ./src/forges/governed.js
var governed = __webpack_require__(14162);
// EXTERNAL MODULE: ./src/forges/registry.js + 3 modules
var registry = __webpack_require__(70974);
// EXTERNAL MODULE: ./src/forges/tokens.js
var tokens = __webpack_require__(99554);
// EXTERNAL MODULE: ./src/state/posts.js
var posts = __webpack_require__(22028);
;// CONCATENATED MODULE: ./src/state/pull-request.js

/** A pull request, pinned to the commit under review, with what we last saw on it. */
class PullRequestView {
    instance;
    reader;
    publisher;
    observation;
    /** As it was when the run began. */
    pinned;
    /** The stored state that the run began with. */
    previous;
    ours;
    permissions = new Map();
    constructor(instance, reader, publisher, observation) {
        this.instance = instance;
        this.reader = reader;
        this.publisher = publisher;
        this.observation = observation;
        this.pinned = observation.pullRequest;
        this.ours = (0,posts/* readOurPosts */.s)(observation, instance);
        this.previous = this.ours.latest?.stored;
    }
    /** Whether this very commit has been through a review, finished or not. */
    get triedBefore() {
        return this.previous !== undefined && this.isOfThisHead(this.previous);
    }
    isOfThisHead({ commit, baseRef }) {
        return commit === this.pinned.head && baseRef === this.pinned.baseRef;
    }
    get moved() {
        const { head, baseRef } = this.observation.pullRequest;
        return head !== this.pinned.head || baseRef !== this.pinned.baseRef;
    }
    async refresh() {
        this.observation = await this.reader.observe();
        this.ours = (0,posts/* readOurPosts */.s)(this.observation, this.instance);
    }
    mayWrite(authorId) {
        const answer = this.permissions.get(authorId) ?? this.reader.mayWrite(authorId);
        this.permissions.set(authorId, answer);
        return answer;
    }
}

// EXTERNAL MODULE: ./src/run/trusted-config.js
var trusted_config = __webpack_require__(30019);
;// CONCATENATED MODULE: ./src/run/pull-request.js







async function openForge(session, address) {
    const { options, request, redactor, services, context } = session;
    const token = options.githubToken ?? (0,tokens/* tokenFrom */.ow)(address, session.env);
    const dryRun = options.dryRun || !request.post;
    if (!token && !(dryRun && (0,registry/* platformNamed */.p5)(address.platform).readsAnonymously)) {
        throw new errors/* ReviewError */.Z('options', (0,tokens/* noTokenFor */.ss)(address, session.env));
    }
    const mayLeaveTrace = (baseRef, toRevoke) => (toRevoke ? trusted_config/* mayRevoke */.Mz : trusted_config/* mayPost */.cz)(session, baseRef);
    const forge = await services.openForge({ address, token, name: options.name, dryRun, mayLeaveTrace, ...context });
    session.remote = forge.remote;
    for (const secret of [token, token?.split(':').at(-1), forge.remote.authorization?.split(' ').at(-1)]) {
        redactor.add(secret);
    }
    return forge;
}
/** The change is returned still opening, so that the caller has the pull request even if git fails. */
async function openPullRequest(session, address) {
    const { options, request, run, services, context } = session;
    const forge = await openForge(session, address);
    const agent = run.root.delegate('reader');
    const reader = (0,governed/* governed */.p)(forge, agent);
    async function fetchChange(baseRef, head) {
        const commits = { head, ...(await reader.compare(baseRef, head)) };
        const source = { remote: forge.remote, checkout: session.root, ...commits };
        return agent.call('git.fetch', commits, () => services.openRemoteChange(source, context));
    }
    const expected = request.trigger ?? {};
    // Git cannot fetch a shortened id.
    const wholeHead = (expected.head?.length ?? 0) >= 40 ? expected.head : undefined;
    const early = wholeHead && expected.baseRef ? session.own(fetchChange(expected.baseRef, wholeHead)) : undefined;
    const observation = await reader.observe();
    const { head, baseRef } = observation.pullRequest;
    session.baseRef = baseRef;
    if (expected.head && !head.startsWith(expected.head))
        throw (0,forges_forge/* headMoved */.a1)();
    return {
        pull: new PullRequestView({ address, name: options.name }, reader, (0,governed/* governed */.p)(forge, run.root.delegate('publisher')), observation),
        opening: early && expected.baseRef === baseRef ? early : session.own(fetchChange(baseRef, head)),
    };
}


/***/ }),

/***/ 87634:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ addressIn),
  o: () => (/* binding */ openSource)
});

// EXTERNAL MODULE: ./src/change/local-change.js
var local_change = __webpack_require__(93362);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors.js
var errors = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/text/decode.js
var decode = __webpack_require__(36143);
// EXTERNAL MODULE: ./src/change/change.js
var change = __webpack_require__(55440);
// EXTERNAL MODULE: ./src/change/disk-tree.js
var disk_tree = __webpack_require__(35122);
// EXTERNAL MODULE: ./src/change/file-kinds.js
var file_kinds = __webpack_require__(67892);
// EXTERNAL MODULE: ./src/change/hunks.js
var change_hunks = __webpack_require__(25471);
// EXTERNAL MODULE: ./src/change/limits.js
var limits = __webpack_require__(40768);
// EXTERNAL MODULE: ../../node_modules/diff/libesm/patch/parse.js
var parse = __webpack_require__(47893);
// EXTERNAL MODULE: ./src/text/printable.js
var printable = __webpack_require__(40666);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/text/phrases.js
var phrases = __webpack_require__(48791);
;// CONCATENATED MODULE: ./src/change/diff-sections.js



const HUNK_HEADER = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const CONTEXT_LINES = 3;
/** `parsePatch` passes over what it does not know. This accounts for every line that could be part of a change. */
function splitDiff(text) {
    const lines = asWritten(text).replace(/\n$/, '').split('\n');
    const sections = [];
    let current;
    let message;
    let fromLog = false;
    function begin(fields) {
        message = undefined;
        const section = { gitHeader: [], hunks: [], fromLog, ...fields };
        sections.push(section);
        return section;
    }
    for (let at = 0; at < lines.length; at++) {
        const line = (lines[at] ?? '').trimEnd();
        const next = lines[at + 1] ?? '';
        const header = current?.gitHeader.length && !current.names && !current.binary ? current : undefined;
        const binaryNames = /^Binary files (.+) and (.+) differ$/.exec(line.slice(0, 10_000));
        if (/^(From|commit) [0-9a-f]{40,64}\b/.test(line)) {
            message = line.startsWith('From') ? 'mail' : 'log';
            fromLog = message === 'log';
            current = undefined;
        }
        else if (/^(diff --(cc|combined) |@@@ -\d)/.test(line)) {
            throw badDiff(at, 'it is a combined diff of a merge', 'Compare with one parent, as in "git diff HEAD^ HEAD"');
        }
        else if (line.startsWith('diff --git ')) {
            current = begin({ gitHeader: [line] });
        }
        else if (line.startsWith('--- ') && next.startsWith('+++ ')) {
            current = header ?? begin({});
            current.names = [line, next];
            at++;
        }
        else if (message) {
            continue;
        }
        else if (line.startsWith('@@')) {
            if (!current?.names)
                throw badDiff(at, 'a hunk has no "---" and "+++" lines to name its file');
            const { hunk, length } = readHunk(lines, at);
            current.hunks.push(hunk);
            at += length - 1;
        }
        else if (header && (binaryNames || line === 'GIT binary patch')) {
            header.binary = true;
        }
        else if (binaryNames) {
            current = begin({ names: [`--- ${binaryNames[1] ?? ''}`, `+++ ${binaryNames[2] ?? ''}`], binary: true });
        }
        else if (/^(Only in .*: |Files? .* (differ$|while file )|Submodule \S+ \w+\.\.)/.test(line.slice(0, 10_000))) {
            throw badDiff(at, `"${(0,phrases/* clip */.$Q)(line, 80)}" names a change without showing it`, 'Use "diff -ruN" or "git diff --submodule=short"');
        }
        else if (header) {
            header.gitHeader.push(line);
        }
        else if (line.startsWith('+') || (current && line.startsWith('-') && line !== '--')) {
            // A list in the prose before a diff, and the "-- " before a mail's signature, are no part of it.
            throw badDiff(at, 'a changed line lies outside any hunk');
        }
    }
    if (sections.length > 0 && (message === 'mail' || /^diff(?! --git )\b/.test(lines.at(-1) ?? ''))) {
        throw badDiff(lines.length - 1, 'the diff ends where a patch should begin, so it was cut short');
    }
    return sections;
}
function badDiff(at, cause, remedy = 'Save the whole diff again, unedited') {
    const place = typeof at === 'number' ? `line ${at + 1}` : JSON.stringify((0,phrases/* clip */.$Q)(at, 200));
    return new errors/* ReviewError */.Z('input', `Cannot read the diff at ${place}: ${cause}. ${remedy}.`);
}
/** Undoes what saving did. Lines without a sign tell, because colour codes and CRs may also belong to the code. */
function asWritten(saved) {
    const text = saved.replace(/^\uFEFF/, '');
    const plain = /(^|\n)\p{Cc}\[[\d;]*m/u.test(text) ? (0,external_node_util_.stripVTControlCharacters)(text) : text;
    return /^(diff --git |@@ -)[^\r\n]*\r/m.test(plain) ? plain.replace(/\r(\n|$)/g, '$1') : plain;
}
function readHunk(lines, start) {
    const header = HUNK_HEADER.exec(lines[start] ?? '');
    if (!header)
        throw badDiff(start, 'the hunk header has no line numbers');
    let [oldLeft, newLeft] = [Number(header[1] ?? 1), Number(header[2] ?? 1)];
    let lastChange = -Infinity;
    let at = start + 1;
    for (; oldLeft > 0 || newLeft > 0 || lines[at]?.startsWith('\\'); at++) {
        // An editor that trims a file's end drops a last blank line of context. More than that looks like a cut.
        const trimmed = at === lines.length && oldLeft === 1 && newLeft === 1 && at - lastChange <= CONTEXT_LINES;
        if (trimmed)
            return { hunk: `${lines.slice(start).join('\n')}\n \n`, length: at - start };
        const line = lines[at];
        if (line === undefined)
            throw badDiff(start, 'the diff ends inside this hunk, so it was cut short');
        const sign = /^\r?$/.test(line) ? ' ' : line.charAt(0);
        if (sign === ' ')
            lines[at] = ` ${line.slice(1)}`;
        if (sign === ' ' || sign === '-')
            oldLeft--;
        if (sign === ' ' || sign === '+')
            newLeft--;
        if (sign === '+' || sign === '-')
            lastChange = at;
        if (!' +-\\'.includes(sign) || oldLeft < 0 || newLeft < 0) {
            throw badDiff(at, 'the hunk does not have the lines that its header counts');
        }
    }
    return { hunk: `${lines.slice(start, at).join('\n')}\n`, length: at - start };
}

;// CONCATENATED MODULE: ./src/change/patch-series.js


/** The net effect of two successive changes to a file. Undefined when the second deletes what the first added. */
function combine(first, second) {
    if ((first.status === 'deleted') !== (second.status === 'added'))
        throw outOfOrder(second);
    if (first.status === 'added' && second.status === 'deleted')
        return undefined;
    const deleted = second.status === 'deleted';
    const moved = first.oldPath === second.path ? 'modified' : 'renamed';
    const kind = second.kind !== 'text' || second.status === 'added' ? second.kind : first.kind;
    const oldMode = first.status === 'added' ? undefined : (first.oldMode ?? second.oldMode);
    const newMode = deleted ? undefined : (second.newMode ?? first.newMode);
    return {
        path: deleted ? first.oldPath : second.path,
        oldPath: first.status === 'added' ? second.path : first.oldPath,
        status: deleted ? 'deleted' : first.status === 'added' ? 'added' : moved,
        kind,
        ...(oldMode && { oldMode }),
        ...(newMode && { newMode }),
        hunks: kind === 'binary' ? [] : combineHunks(first, second),
    };
}
function combineHunks(first, second) {
    const hunks = [];
    let hunk;
    // The count of lines added less lines removed so far, by each patch.
    let [firstShift, secondShift] = [0, 0];
    let expected = 0;
    for (const [line, { text, addedByFirst, removedBySecond, removedBefore, addedBefore }] of meet(first, second)) {
        if (!hunk || line !== expected) {
            hunk = { oldStart: line - firstShift, newStart: line + secondShift, lines: [] };
            hunks.push(hunk);
        }
        for (const removed of removedBefore)
            hunk.lines.push(`-${removed}`);
        for (const added of addedBefore)
            hunk.lines.push(`+${added}`);
        if (text !== undefined && !(addedByFirst && removedBySecond)) {
            hunk.lines.push((addedByFirst ? '+' : removedBySecond ? '-' : ' ') + text);
        }
        firstShift += (addedByFirst ? 1 : 0) - removedBefore.length;
        secondShift += addedBefore.length - (removedBySecond ? 1 : 0);
        expected = text === undefined ? 0 : line + 1;
    }
    const changing = hunks.filter(({ lines }) => lines.some((line) => !line.startsWith(' ')));
    const note = [...new Set([...first.hunks, ...second.hunks].flatMap((each) => each.note ?? []))].join(' ');
    return changing.map((each) => ({ ...each, ...(note && { note }) }));
}
/** By line number, in order. */
function meet(first, second) {
    const meetings = new Map();
    function at(line) {
        const meeting = meetings.get(line) ?? { removedBefore: [], addedBefore: [] };
        meetings.set(line, meeting);
        return meeting;
    }
    for (const { sign, text, newLine } of first.hunks.flatMap((hunk) => [...(0,change/* numberedLines */.U)(hunk)])) {
        if (sign === '-')
            at(newLine).removedBefore.push(text);
        else
            Object.assign(at(newLine), { text, addedByFirst: sign === '+' });
    }
    for (const { sign, text, oldLine } of second.hunks.flatMap((hunk) => [...(0,change/* numberedLines */.U)(hunk)])) {
        const meeting = at(oldLine);
        if (sign === '+')
            meeting.addedBefore.push(text);
        else if ((meeting.text ?? text) !== text)
            throw outOfOrder(second);
        else
            Object.assign(meeting, { text, removedBySecond: sign === '-' });
    }
    return [...meetings].sort(([a], [b]) => a - b);
}
function outOfOrder({ path }) {
    return badDiff(path, 'two patches to this file do not follow one another', 'Give one diff of the whole change');
}

;// CONCATENATED MODULE: ./src/change/saved-diff.js








const NO_FILE = '/dev/null';
/** The date that `diff -N` gives a missing file, in any time zone. */
const EPOCH = /^(1970-01-01|1969-12-31) \d\d:\d\d:00|^(Thu Jan {2}1|Wed Dec 31) \d\d:\d\d:00 19(70|69)/;
/** Ids of no blob and of the empty one, in SHA-1 and SHA-256. */
const NO_CONTENT = /^index (0+|e69de\w*|473a0\w*)\.\.(0+|e69de\w*|473a0\w*)( |$)/;
/** One change for each file, even where a series of patches touches it many times. */
function parseSavedDiff(text) {
    const sections = splitDiff(text);
    if (sections.length === 0 && text.trim()) {
        throw new errors/* ReviewError */.Z('input', 'The input is not a unified diff. Give the output of "git diff" or "diff -u".');
    }
    const live = new Map();
    const displaced = [];
    for (const section of sections) {
        const file = toFileChange(section);
        const source = file.status === 'renamed' ? file.oldPath : file.path;
        const earlier = live.get(source);
        if (earlier && section.fromLog && !(earlier.status === 'deleted' && earlier.kind !== file.kind)) {
            throw badDiff(source, 'several commits of a log change this file', 'Use "git diff" or "git format-patch"');
        }
        live.delete(source);
        const occupant = live.get(file.path);
        if (occupant)
            displaced.push(occupant);
        const net = earlier ? combine(earlier, file) : file;
        if (net)
            live.set(file.path, net);
    }
    return [...displaced, ...live.values()];
}
function toFileChange(section) {
    const { gitHeader, binary, names } = section;
    const git = parseHeader(gitHeader);
    const gitNames = halves(gitHeader[0]?.slice('diff --git '.length) ?? '');
    const named = git?.isRename || git?.isCopy ? git : parseHeader(names ?? [`--- ${gitNames[0]}`, `+++ ${gitNames[1]}`]);
    const { oldFileName: from = '', newFileName: to = '', oldHeader = '', newHeader = '' } = named ?? {};
    const added = git?.isCreate ?? (from === NO_FILE || (EPOCH.test(oldHeader) && !!section.hunks[0]?.startsWith('@@ -0,0 ')));
    const deleted = git?.isDelete ?? (to === NO_FILE || (EPOCH.test(newHeader) && /^@@ \S+ \+0,0 /.test(section.hunks[0] ?? '')));
    const [oldName, newName] = [from === NO_FILE ? to : from, to === NO_FILE ? from : to];
    const unprefixed = named !== git && gitNames[0] === gitNames[1];
    const path = !git ? plainPath(from, to) : unprefixed ? newName : withoutPrefix(newName);
    const index = gitHeader.find((line) => line.startsWith('index '));
    const sharedMode = index?.split(' ')[2];
    const [oldMode, newMode] = [git?.oldMode ?? sharedMode, git?.newMode ?? sharedMode];
    const similarity = gitHeader.find((line) => line.startsWith('similarity '));
    const sameContent = similarity
        ? named === git && similarity.endsWith(' 100%')
        : named === git || !!(oldMode && newMode);
    const headerSuffices = !names && (index ? NO_CONTENT.test(index) : sameContent);
    if (!path || (section.hunks.length === 0 && !binary && !headerSuffices)) {
        throw badDiff(gitHeader[0] ?? path, 'a file is named but its changes are missing, so the diff was cut short');
    }
    return {
        path,
        oldPath: named === git ? withoutPrefix(oldName) : path,
        status: added ? 'added' : deleted ? 'deleted' : git?.isRename ? 'renamed' : 'modified',
        kind: binary ? 'binary' : (0,file_kinds/* kindOfMode */.z1)(newMode ?? oldMode),
        ...(oldMode && { oldMode }),
        ...(newMode && { newMode }),
        hunks: section.hunks.flatMap(change_hunks/* parseHunks */.FS),
    };
}
function parseHeader(lines) {
    try {
        return (0,parse/* parsePatch */.i)(lines.join('\n'))[0];
    }
    catch (error) {
        throw badDiff(lines[0] ?? '', `its header is incomplete (${(0,printable/* oneLine */.TN)((0,errors/* messageOf */.b)(error))})`);
    }
}
/** Unless it is renamed, a file's two names in a "diff --git" line are equally long. */
function halves(names) {
    const middle = Math.floor(names.length / 2);
    return [names.slice(0, middle), names.slice(middle + 1)];
}
function withoutPrefix(name) {
    return name.slice(name.indexOf('/') + 1);
}
/** Of `old/src/a.c` and `new/src/a.c`, the end that they share. Of `a.c.orig` and `a.c`, the new name. */
function plainPath(from, to) {
    if (from === NO_FILE || to === NO_FILE)
        return external_node_path_.posix.normalize(from === NO_FILE ? to : from).replace(/^[ab]?\//, '');
    const [before, after] = [external_node_path_.posix.normalize(from).split('/'), external_node_path_.posix.normalize(to).split('/')];
    let shared = 0;
    while (shared < after.length && before.at(-shared - 1) === after.at(-shared - 1))
        shared++;
    return after
        .slice(-shared)
        .filter((name) => name !== '' && name !== '..')
        .join('/');
}

// EXTERNAL MODULE: ./src/change/tree-queries.js
var tree_queries = __webpack_require__(93433);
;// CONCATENATED MODULE: ./src/change/text-change.js











/** Only bytes can show that text did not decode. */
function asText(content) {
    return typeof content === 'string' ? content : (0,decode/* decode */.D4)(content);
}
function changeFromDiff(diff, root, context) {
    const text = asText(diff);
    return openTextChange([text], () => parseSavedDiff(text), root, context);
}
/** Each file is reviewed whole, as an addition. */
function changeFromFiles(given, root, context) {
    const files = given.map(({ path, content }) => ({ path, content: asText(content) }));
    return openTextChange(files.map(({ content }) => content), () => additions(files), root, context);
}
function additions(files) {
    const contents = new Map();
    for (const file of files) {
        const path = external_node_path_.posix.normalize(file.path.replaceAll(external_node_path_.sep, '/'));
        if ((contents.get(path) ?? file.content) !== file.content) {
            throw new errors/* ReviewError */.Z('input', `Two different files are named ${JSON.stringify(path)}. Give each its own path.`);
        }
        contents.set(path, file.content);
    }
    return Array.from(contents, ([path, content]) => {
        const isText = (0,file_kinds/* textOf */.b6)(Buffer.from(content.slice(0, file_kinds/* SAMPLE_BYTES */.Z5))) !== undefined;
        const hunks = isText ? (0,change_hunks/* replacement */.f4)('', content) : [];
        return { path, oldPath: path, status: 'added', kind: isText ? 'text' : 'binary', hunks };
    });
}
// eslint-disable-next-line @typescript-eslint/require-await -- Bad input rejects, as it does for every other source.
async function openTextChange(texts, parse, root, context) {
    const size = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
    const parsed = size > limits/* MOST_DIFF_BYTES */.aG ? (0,limits/* pastLimit */.k3)('bytes') : { files: parse() };
    const diff = parsed.files.length > limits/* MOST_FILES */.Q4 ? (0,limits/* pastLimit */.k3)('files') : parsed;
    let opened;
    function workingTree() {
        return (opened ??= (0,local_change/* openWorkingTree */.AJ)(root, context).catch((0,disk_tree/* whenNoRepository */.I)(() => undefined)));
    }
    return {
        ...diff,
        base: overlay(diff.files, 'base', workingTree),
        head: overlay(diff.files, 'head', workingTree),
        trusted: (0,disk_tree/* diskTree */.c)(root, context),
        close: async () => {
            const tree = await opened?.catch(() => undefined);
            opened = Promise.resolve(undefined);
            await tree?.close();
        },
    };
}
/** One side of the changed files, over the working tree where there is one. */
function overlay(files, side, workingTree) {
    const touched = new Set(files.flatMap((file) => [file.path, file.oldPath]));
    const present = new Map(files
        .filter(({ status }) => status !== (side === 'head' ? 'deleted' : 'added'))
        .map((file) => [side === 'head' ? file.path : file.oldPath, file]));
    async function read(asked) {
        const path = (0,tree_queries/* segmentsOf */.OD)(asked)?.join('/') ?? asked;
        const file = present.get(path);
        if (!file)
            return touched.has(path) ? undefined : (await workingTree())?.read(path);
        if (file.status === 'added' || file.status === 'deleted')
            return rebuild(file, side);
        // A file that is only renamed has its content under one name or the other.
        if (file.kind !== 'text' || file.hunks.length > 0)
            return rebuild(file, side);
        const tree = await workingTree();
        return (await tree?.read(file.path)) ?? tree?.read(file.oldPath);
    }
    return {
        read,
        async list() {
            const others = (await (await workingTree())?.list()) ?? [];
            return [...present.keys(), ...others.filter((path) => !touched.has(path))].sort();
        },
        async search(search) {
            const own = await (0,tree_queries/* searchByReading */.cR)({ read, list: () => Promise.resolve([...present.keys()]) }, search);
            const others = (await (await workingTree())?.search(search)) ?? [];
            return [...own, ...others.filter(({ path }) => !touched.has(path))].slice(0, limits/* MOST_MATCHES */._K);
        },
    };
}
/** Lines that no hunk shows are left blank, so that the others keep their numbers. */
function rebuild(file, side) {
    if (file.kind !== 'text' && file.kind !== 'symlink')
        return undefined;
    const lines = [];
    for (const hunk of file.hunks) {
        for (const { sign, text, oldLine, newLine } of (0,change/* numberedLines */.U)(hunk)) {
            const line = side === 'head' ? newLine : oldLine;
            if (line > limits/* MOST_FILE_BYTES */.XR)
                return undefined;
            if (sign !== (side === 'head' ? '-' : '+'))
                lines[line - 1] = text;
        }
    }
    const text = lines.join('\n') + (lines.length > 0 && file.kind === 'text' ? '\n' : '');
    return text.length > limits/* MOST_FILE_BYTES */.XR ? undefined : text;
}

// EXTERNAL MODULE: ./src/forges/address.js
var address = __webpack_require__(13562);
// EXTERNAL MODULE: ./src/run/pull-request.js + 1 modules
var pull_request = __webpack_require__(74651);
;// CONCATENATED MODULE: ./src/run/source.js





/** The pull request that a target names, if it names one. */
function addressIn(target, env) {
    const { prUrl, prNumber, platform, owner, repo } = target;
    if (platform !== undefined)
        (0,address/* parsePlatform */.FL)(platform);
    if (prUrl !== undefined)
        return (0,address/* parsePullRequestUrl */.XT)(prUrl, env);
    if (platform === undefined && owner === undefined && repo === undefined)
        return undefined;
    if (prNumber === undefined)
        throw new errors/* ReviewError */.Z('options', 'No pull request is named. Give its number, or its URL.');
    return (0,address/* addressOf */.ci)({ platform, owner, repo, number: prNumber }, env);
}
function checkOneSource({ uncommitted, staged, diff, files, post }, onForge) {
    const sources = Object.entries({
        'a pull request': onForge,
        'uncommitted work': uncommitted,
        'staged work': staged,
        'a diff': diff !== undefined,
        files,
    }).flatMap(([name, chosen]) => (chosen ? name : []));
    if (sources.length > 1)
        throw new errors/* ReviewError */.Z('options', `One review reads one thing. Choose ${sources.join(' or ')}.`);
    if (post && !onForge)
        throw new errors/* ReviewError */.Z('options', 'There is no pull request to post to. Give its URL.');
}
function openLocal({ request, root, context }) {
    const { diff, files, baseBranch, headRef } = request;
    if (diff !== undefined || files) {
        return files ? changeFromFiles(files, root, context) : changeFromDiff(diff ?? '', root, context);
    }
    const target = request.staged ? 'staged' : request.uncommitted ? 'uncommitted' : 'branch';
    return (0,local_change/* openLocalChange */.YZ)({ root, baseBranch, headRef, target }, context);
}
async function openSource(session) {
    const { request, env } = session;
    const address = addressIn(request, env);
    checkOneSource(request, address !== undefined);
    const describe = (found) => ({
        title: request.prTitle ?? found.title ?? '',
        author: request.prAuthor ?? found.author ?? '',
        body: [request.context, request.prBody ?? found.body].filter(Boolean).join('\n\n'),
    });
    if (address) {
        const { pull, opening } = await (0,pull_request/* openPullRequest */.H)(session, address);
        return { pull, opening, description: describe(pull.pinned) };
    }
    const opening = session.own(openLocal(session));
    return { opening, description: describe(await opening) };
}


/***/ }),

/***/ 30019:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ mayRevoke),
/* harmony export */   NQ: () => (/* binding */ isPosting),
/* harmony export */   Oo: () => (/* binding */ isRevoking),
/* harmony export */   cz: () => (/* binding */ mayPost),
/* harmony export */   dt: () => (/* binding */ learnConfig)
/* harmony export */ });
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11230);
/* harmony import */ var _options_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67731);
/* harmony import */ var _plan_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8008);



/** For a run whose time went on waiting for the forge. */
const LAST_FETCH_MS = 60_000;
/** How long a green that may be wrong is left standing while git hangs. */
const PATIENCE_MS = 10_000;
/**
 * For a run that must write, or has failed, before it has the change: reads the config from the base branch, with git
 * alone. It does nothing where the config is known, or no base branch is.
 */
async function learnConfig(session, baseRef = session.baseRef) {
    const { remote, request, services, run, env, context } = session;
    if (session.knowsConfig || !remote || baseRef === undefined)
        return;
    const lastFetch = [AbortSignal.timeout(LAST_FETCH_MS), ...(request.signal ? [request.signal] : [])];
    const signal = context.signal.aborted ? AbortSignal.any(lastFetch) : context.signal;
    const source = { remote, branch: baseRef, format: request.trigger?.head?.length === 64 ? 'sha256' : 'sha1' };
    const { tree } = await run.root
        .delegate('reader')
        .call('git.fetch', { baseRef }, () => session.own(services.openRemoteBranch(source, { env, signal })));
    const config = await (0,_plan_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .readConfig */ .X)(tree);
    session.assume((0,_options_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .withDefaults */ .r)(config?.values ?? {}, session.given));
}
/** Nothing is posted until it is known that the config asks for no dry run. The operator's own word outranks it. */
function isPosting({ request, options, given, knowsConfig }) {
    return request.post === true && !options.dryRun && (knowsConfig || given.dryRun === false);
}
/** `isPosting`, for a run that may not have read the config yet. */
async function mayPost(session, baseRef) {
    if (session.request.post && session.given.dryRun === undefined)
        await learnConfig(session, baseRef);
    return isPosting(session);
}
/** Our own green or approval shows that this is no dry run, so it may be taken back until the config says otherwise. */
function isRevoking({ request, options }) {
    return request.post === true && !options.dryRun;
}
/** `isRevoking`, after a try at the config. */
async function mayRevoke(session, baseRef) {
    await Promise.race([mayPost(session, baseRef).catch(() => undefined), (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .pause */ .v7)(PATIENCE_MS, session.context.signal)]);
    return isRevoking(session);
}


/***/ }),

/***/ 78040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hp: () => (/* binding */ FORMAT_VERSION),
/* harmony export */   c4: () => (/* binding */ STATE),
/* harmony export */   wc: () => (/* binding */ FINDING)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33723);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15525);
/* harmony import */ var _options_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96044);
// Format version 1, as docs/state.md describes it. Pull requests hold it, so a field may be added but never changed.
// Nothing else knows these field names. Their order counts, because a re-run compares markers byte for byte.



const FORMAT_VERSION = 1;
const strings = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
const mark = zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional();
const findingV1 = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    quote: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    severity: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_options_table_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC),
    category: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CATEGORIES */ .R6),
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    fix: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    suggestion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    rule: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    standing: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .STATUSES */ .f),
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    place: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ side: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['base', 'head']), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), endLine: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }).optional(),
    origin: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    oldFile: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    between: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    changed: mark,
    code: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    causes: strings,
    watched: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()])),
    unchecked: strings,
    due: mark,
    fixedBy: strings.optional(),
    waiver: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        command: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        code: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        unplacedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        severity: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_options_table_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC).optional(),
    })
        .optional(),
    commented: mark,
    pushed: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), keys: strings }).optional(),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOSE_REASONS */ .P3).optional().catch(undefined),
    neverPlaced: mark,
    sameCauseAs: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    grounds: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        verifiedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        confirmedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        evidence: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), scope: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), names: strings.optional() }))
            .or(zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('everything')),
        rulesDigest: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    })
        .optional(),
});
const stateV1 = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    baseRef: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    change: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    pieces: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), strings),
    complete: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(findingV1),
    acceptance: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
    obeyed: strings,
    asked: mark,
    tampered: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    problem: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    prose: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ summary: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()])), strengths: strings })
        .optional(),
    after: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    told: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        event: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['APPROVE', 'REQUEST_CHANGES', 'COMMENT']),
        refused: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        passed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        news: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    }),
    scanned: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), basis: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), former: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }).optional(),
    readAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    provisional: mark,
});
function encodeFinding(finding) {
    const { locator, closed, waiver } = finding;
    return {
        ...finding,
        standing: finding.status,
        origin: locator.pieceDigest ?? '',
        oldFile: locator.oldFile,
        between: locator.neighboursDigest,
        changed: locator.onChangedLines || undefined,
        code: finding.codeDigest,
        causes: finding.dependsOn,
        watched: [],
        unchecked: [],
        due: finding.due || undefined,
        fixedBy: closed && [],
        waiver: waiver && {
            ...waiver,
            command: waiver.commentId,
            code: waiver.codeDigest,
            severity: waiver.severity === finding.severity ? undefined : waiver.severity,
        },
        commented: finding.hasComment || undefined,
        reason: closed,
        neverPlaced: locator.neverPlaced,
    };
}
/** A finding with no `grounds` names only the files that its verification rested on. */
function groundsOf({ standing, watched, due, fixedBy }, commit) {
    if (fixedBy)
        return { evidence: fixedBy.length > 0 ? 'everything' : [] };
    // Where a recheck is owed, the fix may be in that commit already.
    const confirmedAt = standing === 'confirmed' && !due ? commit : undefined;
    return { verifiedAt: confirmedAt, confirmedAt, evidence: watched.map(([file]) => ({ file })) };
}
/** `commit` is that of the state which holds it. */
function decodeFinding(stored, commit) {
    const { id, file, quote, severity, category, title, detail, fix, suggestion, rule, check, place, waiver } = stored;
    return {
        ...{ id, file, quote, severity, category, title, detail, fix, suggestion, rule, check, place },
        locator: {
            pieceDigest: stored.origin || undefined,
            oldFile: stored.oldFile,
            neighboursDigest: stored.between,
            onChangedLines: stored.changed === true,
            neverPlaced: stored.standing === 'unplaced' || stored.neverPlaced,
        },
        codeDigest: stored.code,
        dependsOn: stored.causes,
        hasComment: stored.commented === true,
        pushed: stored.pushed,
        sameCauseAs: stored.sameCauseAs,
        status: stored.standing,
        closed: stored.fixedBy && (stored.reason ?? 'unknown'),
        waiver: waiver && {
            by: waiver.by,
            reason: waiver.reason,
            commentId: waiver.command,
            codeDigest: waiver.code,
            severity: waiver.severity ?? severity,
            unplacedAt: waiver.unplacedAt ?? (!place && waiver.code === stored.code ? commit : undefined),
        },
        grounds: stored.grounds ?? groundsOf(stored, commit),
        due: stored.due === true,
    };
}
const FINDING = {
    encode: (finding) => findingV1.parse(encodeFinding(finding)),
    decode: (stored) => decodeFinding(findingV1.parse(stored)),
};
const STATE = {
    encode: (state) => stateV1.parse({
        ...state,
        change: state.reading.changeDigest,
        pieces: state.reading.piecesByBasis,
        complete: state.reading.completeDigest,
        findings: state.findings.map(encodeFinding),
        asked: state.asked || undefined,
        after: state.lastSeenReview,
        readAt: state.reading.commit === state.commit ? undefined : state.reading.commit,
    }),
    decode(stored) {
        const { change, pieces, complete, findings, asked, after, readAt, ...sameName } = stateV1.parse(stored);
        return {
            ...sameName,
            reading: {
                commit: readAt ?? sameName.commit,
                changeDigest: change,
                piecesByBasis: pieces,
                completeDigest: complete,
            },
            findings: findings.map((finding) => decodeFinding(finding, sameName.commit)),
            asked: asked === true,
            lastSeenReview: after,
        };
    },
};


/***/ }),

/***/ 98364:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ writeMarker),
/* harmony export */   t: () => (/* binding */ readMarker)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71033);
/* harmony import */ var _format_v1_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78040);
/* harmony import */ var _forges_registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70974);




const MOST_UNPACKED_BYTES = 8_000_000;
/** Only at the very start of a post, where no text that our account merely quotes can be. */
const MARKER = /^(?:<!-- ai-review-(state|finding) |\[ai-review-(state|finding)\]: #)v(\d+):([\da-f]{8})(?::([\w-]*))?/;
/** Ties a marker to its pull request, so that a copy is worthless. A repository may be renamed, so its name is not used. */
function seal({ number }, owner) {
    return `${number}:${owner}`;
}
/** Renders as nothing: an HTML comment, or an unused link definition on a forge that shows HTML as text. */
function writeMarker(kind, { address, name }, value) {
    const owner = (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .shortId */ .m)(name);
    const packed = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify([seal(address, owner), value])).toString('base64url');
    const token = `v${_format_v1_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .Hp}:${owner}:${packed}`;
    return (0,_forges_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .dialectOf */ .E3)(address).html ? `<!-- ai-review-${kind} ${token} -->` : `[ai-review-${kind}]: #${token}`;
}
function readMarker(kind, instance, body, codec) {
    const [, inComment, inLink, format, owner = '', packed = ''] = MARKER.exec(body) ?? [];
    if ((inComment ?? inLink) !== kind)
        return undefined;
    const mine = owner === (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .shortId */ .m)(instance.name);
    if (Number(format) !== _format_v1_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .Hp)
        return { mine, value: undefined };
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(packed, 'base64url'), { maxOutputLength: MOST_UNPACKED_BYTES });
        const [sealed, value] = JSON.parse(json.toString());
        return { mine, value: sealed === seal(instance.address, owner) ? codec.decode(value) : undefined };
    }
    catch {
        return { mine, value: undefined };
    }
}


/***/ }),

/***/ 22028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ readOurPosts)
/* harmony export */ });
/* harmony import */ var _format_v1_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78040);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98364);


function readOurPosts({ reviews, threads, stances, pullRequest }, instance) {
    const marked = reviews
        .filter((review) => review.ours)
        .map((review) => ({ review, marker: (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .readMarker */ .t)('state', instance, review.body, _format_v1_js__WEBPACK_IMPORTED_MODULE_0__/* .STATE */ .c4) }));
    // An editor can remove or rename a marker, so a bot's review that someone edited counts as ours, and as tampered.
    const own = marked
        .filter(({ review, marker }) => marker?.mine === true || (review.editedByOther && review.bot && !marker?.value))
        .map(({ review, marker }) => ({ review, stored: review.editedByOther ? undefined : marker?.value }));
    const last = own.at(-1);
    const latest = last?.stored && { review: last.review, stored: last.stored };
    const overlapping = latest
        ? own.slice(own.findIndex(({ review }) => review.id === latest.stored.lastSeenReview) + 1)
        : [];
    const others = marked.flatMap(({ review, marker }) => marker?.mine === false && marker.value && !review.folded && !review.dismissed ? [marker.value] : []);
    const otherBlocks = others.some(({ told }) => told.event === 'REQUEST_CHANGES');
    const isOthers = ({ first }) => first.ours && (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .readMarker */ .t)('finding', instance, first.body, _format_v1_js__WEBPACK_IMPORTED_MODULE_0__/* .FINDING */ .wc)?.mine === false;
    const isOwn = ({ reviewId, event }) => reviewId === undefined
        ? !(otherBlocks && event === 'REQUEST_CHANGES')
        : own.some(({ review }) => review.id === reviewId);
    return {
        reviews: own.map(({ review }) => review),
        latest,
        states: new Map(overlapping.reverse().flatMap(({ review, stored }) => (stored ? [[review.id, stored]] : []))),
        threads: threads.flatMap((thread) => ourThread(thread, instance) ?? []),
        stances: stances.filter(isOwn),
        tampered: last?.review.editedByOther ?? false,
        others: {
            object: otherBlocks || others.some(({ told, commit }) => !told.passed && commit === pullRequest.head),
            findings: new Set(others.flatMap(({ findings }) => findings.map(({ id }) => id))),
            threads: new Set(threads.filter(isOthers).map(({ id }) => id)),
        },
    };
}
function ourThread(thread, instance) {
    const marker = thread.first.ours ? (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .readMarker */ .t)('finding', instance, thread.first.body, _format_v1_js__WEBPACK_IMPORTED_MODULE_0__/* .FINDING */ .wc) : undefined;
    if (!marker?.mine || !marker.value)
        return undefined;
    return { thread, finding: { ...marker.value, hasComment: true } };
}


/***/ })

};
