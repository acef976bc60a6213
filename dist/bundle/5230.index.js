export const id = 5230;
export const ids = [5230];
export const modules = {

/***/ 57315:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ withLocator),
/* harmony export */   e: () => (/* binding */ follow)
/* harmony export */ });
/* harmony import */ var _change_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55440);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7814);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71033);
/* harmony import */ var _locate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98107);
/* harmony import */ var _quotes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92359);





function neighboursOf({ side, line, endLine, piece }) {
    const neighbours = [...(piece ? (0,_change_change_js__WEBPACK_IMPORTED_MODULE_4__/* .numberedLines */ .U)(piece.hunk) : [])].filter(({ sign, oldLine, newLine }) => side === 'head'
        ? sign !== '-' && (newLine === line - 1 || newLine === endLine + 1)
        : sign !== '+' && (oldLine === line - 1 || oldLine === endLine + 1));
    return (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .shortId */ .m)(...neighbours.map(({ text }) => (0,_quotes_js__WEBPACK_IMPORTED_MODULE_3__/* .squeeze */ .r2)(text)));
}
/** Adds what a later run needs to find the code again. */
function withLocator(finding, plan) {
    const { file, quote, locator, place } = finding;
    const planned = plan.files.get(file);
    if (!planned)
        return finding;
    const { oldPath } = planned.file;
    const own = planned.pieces.filter(({ digest }) => digest === locator.pieceDigest);
    const spot = place && (0,_quotes_js__WEBPACK_IMPORTED_MODULE_3__/* .allInPieces */ .uM)(quote, own, place.side).find(({ line }) => line === place.line);
    const surroundings = spot && { neighboursDigest: neighboursOf(spot), onChangedLines: spot.changed };
    return { ...finding, locator: { ...locator, oldFile: oldPath === file ? undefined : oldPath, ...surroundings } };
}
/** Gives a finding's files the names that they have now. */
function followRenames(finding, plan) {
    function renamed(path) {
        if (plan.files.has(path))
            return path;
        const inBase = path === finding.file ? (finding.locator.oldFile ?? path) : path;
        return plan.change.files.find(({ oldPath }) => oldPath === inBase)?.path ?? inBase;
    }
    const { grounds } = finding;
    const evidence = grounds.evidence === 'everything'
        ? grounds.evidence
        : grounds.evidence.map((each) => ({ ...each, file: renamed(each.file) }));
    return {
        ...finding,
        file: renamed(finding.file),
        dependsOn: finding.dependsOn.map(renamed),
        grounds: { ...grounds, evidence },
    };
}
/**
 * Looks only where the code can have gone, so that a finding never jumps to an unrelated copy of its line, nor to one
 * that has a finding of its own among `peers`.
 */
async function relocate(finding, plan, { arrived, peers }) {
    const { file, quote, place, dependsOn } = finding;
    const { pieceDigest, neighboursDigest, onChangedLines } = finding.locator;
    const own = plan.files.get(file)?.pieces.filter((piece) => piece.digest === pieceDigest) ?? [];
    const moved = arrived.filter((piece) => piece.file.path === file || !(0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .fileInScope */ ._)(plan, file));
    const taken = new Set(peers.filter((peer) => peer.quote === quote).map((peer) => peer.locator.neighboursDigest));
    const distance = (spot) => Math.abs(spot.line - (place?.line ?? 0));
    const sides = place ? [place.side] : ['head', 'base'];
    const [nearest] = sides
        .flatMap((side) => (0,_quotes_js__WEBPACK_IMPORTED_MODULE_3__/* .allInPieces */ .uM)(quote, own.length > 0 ? own : moved, side))
        .filter((spot) => spot.changed || !onChangedLines)
        .filter((spot) => spot.file === file || (spot.changed && spot.whole && dependsOn.includes(file)))
        .flatMap((spot) => {
        const neighbours = neighboursOf(spot);
        const merit = (neighbours === neighboursDigest ? 2 : 0) + Number(spot.whole);
        return neighbours === neighboursDigest || !taken.has(neighbours) ? [{ spot, merit }] : [];
    })
        .sort((a, b) => b.merit - a.merit || distance(a.spot) - distance(b.spot));
    return nearest?.spot ?? (pieceDigest === undefined ? (0,_quotes_js__WEBPACK_IMPORTED_MODULE_3__/* .findInFile */ .hJ)(plan, file, quote, place?.line) : undefined);
}
/** The finding where its code is now, or with no place. `arrived` are the pieces that its run did not have. */
async function follow(earlier, plan, since) {
    const renamed = followRenames(earlier, plan);
    if (earlier.locator.neverPlaced)
        return (0,_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutPlace */ .wm)(renamed, plan);
    const spot = await relocate(renamed, plan, since);
    const finding = spot ? (0,_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .placedAt */ .Bc)(renamed, spot) : (0,_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutPlace */ .wm)(renamed, plan);
    return {
        ...finding,
        dependsOn: finding.dependsOn.map((path) => (path === renamed.file ? finding.file : path)),
        suggestion: finding.quote === earlier.quote ? finding.suggestion : undefined,
    };
}


/***/ }),

/***/ 34061:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lq: () => (/* binding */ reconcile),
/* harmony export */   Ms: () => (/* binding */ isNews),
/* harmony export */   gl: () => (/* binding */ retraction),
/* harmony export */   sk: () => (/* binding */ withdrawal)
/* harmony export */ });
/**
 * Whether people must be told again. `news` is a digest of the verdict and the open findings. A push drops an approval,
 * so a new head that passes is news; a block outlasts a push.
 */
function isNews(desired, ours) {
    if (!ours.latest)
        return true;
    const { review, stored } = ours.latest;
    const { event, refused, news } = stored.told;
    if (event !== desired.event || news !== desired.news)
        return true;
    // A run that a push overtook has folded its own review, which must not stand in for the one before it.
    if (review.folded && ours.states.size > 1)
        return true;
    if (event === 'COMMENT' || refused)
        return false;
    const sameCommit = stored.commit === desired.commit;
    const standing = ours.stances.some((stance) => stance.event === event && (stance.reviewId ?? review.id) === review.id);
    if (event === 'APPROVE')
        return !sameCommit || !standing;
    // Someone who dismissed our block at this commit has seen it, and the check stays red without it.
    return !standing && !(review.dismissed && sameCommit);
}
function threadWrites({ thread, change, body }) {
    if (change === 'duplicate')
        return thread.replies.length === 0 ? [{ kind: 'delete-thread', thread }] : [];
    const resolved = change === 'update' ? thread.resolved : change === 'settle';
    // The edit goes last, because it is what tells a later run that the thread is done.
    const edit = { kind: 'edit-thread', thread, body };
    return resolved === thread.resolved ? [edit] : [{ kind: 'resolve-thread', thread, resolved }, edit];
}
function withdrawal(stance) {
    const reason = stance.event === 'APPROVE' ? 'This approval no longer holds.' : 'This block no longer holds.';
    return { kind: 'withdraw', stance, reason };
}
/**
 * The writes that turn the observed pull request into the desired one, for every forge. The order is safe against a
 * kill between any two: an approval goes before anything else is said, and a block only after its successor is there.
 */
function reconcile(desired, ours) {
    const { commit, body, comments, news } = desired;
    const event = desired.refused ? 'COMMENT' : desired.event;
    const current = news ? undefined : ours.latest?.review;
    const withdrawn = (stale) => ours.stances.filter((each) => each.event === stale).map(withdrawal);
    const review = [];
    if (!current)
        review.push({ kind: 'submit', commit, event, body, comments });
    else if (desired.stale)
        review.push({ kind: 'edit-review', review: current, body });
    return [
        ...(event === 'APPROVE' ? [] : withdrawn('APPROVE')),
        ...review,
        ...(desired.event === 'REQUEST_CHANGES' ? [] : withdrawn('REQUEST_CHANGES')),
        ...desired.threads.flatMap(threadWrites),
        ...ours.reviews
            .filter((each) => each !== current && !each.folded)
            .map((each) => ({ kind: 'fold-review', review: each })),
    ];
}
/**
 * The writes that undo a review which a push overtook. `id` is the review's, if it landed. Its findings stay on record
 * for the next run, so only what would mislead goes: its stance, and what a later review has said already.
 */
function retraction(ours, { id, event, threads, superseded, }) {
    const review = ours.reviews.find((each) => each.id === id);
    const stances = ours.stances.filter((each) => review && each.event === event && (each.reviewId ?? id) === id);
    return [
        ...stances.map(withdrawal),
        ...threads.filter(({ change }) => change === 'duplicate').flatMap(threadWrites),
        ...(superseded && review?.folded === false ? [{ kind: 'fold-review', review }] : []),
    ];
}


/***/ }),

/***/ 22855:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kn: () => (/* binding */ writeStatus),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   sy: () => (/* binding */ CommitStatus),
/* harmony export */   vu: () => (/* binding */ isRefusal)
/* harmony export */ });
/* harmony import */ var _forges_forge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29341);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11230);
/* harmony import */ var _state_posts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22028);



const MOST_LOST_WRITES = 3;
const MOST_ROUNDS = 8;
const RUNNING = { state: 'pending', description: 'The review is running.' };
const KEPT_CHANGING = { state: 'failed', description: 'The pull request kept changing. Run the review again.' };
const STORED = {
    pending: 'The change has no review yet.',
    passed: 'Nothing blocks the merge.',
    failed: 'The latest review fails.',
};
function statusOf({ exitCode, headline, reviewUrl }, awaited) {
    const url = reviewUrl ?? undefined;
    if (exitCode === 0 && awaited)
        return { state: 'pending', description: awaited, url };
    return { state: exitCode === 0 ? 'passed' : 'failed', description: headline, url };
}
/** Returns whether it may have written. A status can be set twice with no harm, so a lost write is repeated. */
async function writeStatus(forge, commit, status, waiting) {
    let lost = 0;
    const wrote = await (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retry */ .L5)(() => forge.setStatus(commit, status.state, status.description, status.url), async (error) => {
        if (!isRefusal(error, 'unknown-outcome') || ++lost > MOST_LOST_WRITES)
            throw error;
        await (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .pause */ .v7)(waiting.settleMs * lost, waiting.signal);
        if (waiting.signal.aborted)
            throw error;
    });
    return wrote || lost > 0;
}
function isRefusal(error, refusal) {
    return error instanceof _forges_forge_js__WEBPACK_IMPORTED_MODULE_0__/* .WriteRefused */ .sV && error.refusal === refusal;
}
/** What a pull request's own reviews say of its head on its base. Only our account can write what is read here. */
function storedResult(observation, instance) {
    const { head, baseRef } = observation.pullRequest;
    const current = [...(0,_state_posts_js__WEBPACK_IMPORTED_MODULE_2__/* .readOurPosts */ .s)(observation, instance).states.values()].filter((stored) => stored.commit === head && stored.baseRef === baseRef);
    if (current.some(({ told }) => !told.passed))
        return 'failed';
    return current.some(({ provisional }) => !provisional) ? 'passed' : 'pending';
}
/** The gate: one status on the head commit. It is shared with overlapping runs, and with other pull requests on that head. */
class CommitStatus {
    pull;
    waiting;
    /** Set once the token has turned out not to have the permission. */
    refusal;
    /** Whether this run may have changed it. */
    touched = false;
    isRed = false;
    background = Promise.resolve();
    others;
    constructor(pull, waiting) {
        this.pull = pull;
        this.waiting = waiting;
    }
    async isGreen() {
        return (await this.pull.reader.status(this.pull.pinned.head)) === 'passed';
    }
    /** Takes back a green that this pull request has not earned on its present base. It does not hold up the run. */
    revokeUnearned(mayRevoke) {
        const { observation, instance } = this.pull;
        if (storedResult(observation, instance) === 'passed')
            return;
        this.inBackground(async () => (await this.isGreen()) && (await mayRevoke()) && this.write(RUNNING));
    }
    /** It does not hold up the run. */
    begin() {
        this.inBackground(() => this.write(RUNNING));
    }
    /** For use before a failing review is posted. If this write fails, `settle` tries again. */
    async turnRed(report) {
        if (!this.isRed)
            this.inBackground(() => this.write(statusOf(report)));
        this.isRed = true;
        await this.background;
    }
    /** Whether another pull request's run will look for this one's result. */
    async isShared() {
        return (await this.otherPullRequests().catch(() => [])).length > 0;
    }
    /**
     * Sets the final status, and returns why it is not green, if another pull request is the cause. The last write wins,
     * so each write is followed by a look at whether an overlapping run has outdated it.
     */
    async settle(result) {
        await this.background;
        const { pull } = this;
        // A draft that waits cannot be merged, so it does not hold up another pull request on its head.
        const givesWay = result.state === 'pending' && pull.pinned.draft && (await this.isShared());
        let own = givesWay ? { state: 'passed', description: STORED.passed } : result;
        let seen = this.storedStatus().state;
        let written;
        if (own.state === 'passed' && !this.touched && !this.refusal) {
            const [isGreen] = await Promise.all([this.isGreen(), this.isShared()]);
            // A run that had nothing to post has not looked since it began.
            if (!isGreen)
                await pull.refresh();
        }
        for (let round = 0; round < MOST_ROUNDS; round++) {
            if (this.refusal !== undefined || pull.observation.pullRequest.head !== pull.pinned.head)
                return undefined;
            const stored = this.storedStatus();
            if (stored.state !== seen && stored.state !== own.state)
                own = stored;
            seen = stored.state;
            const objection = own.state === 'passed'
                ? await this.objection().catch((error) => this.failUnlessRefused(error))
                : undefined;
            const wanted = objection ?? own;
            const wrote = wanted.state !== written && (await this.write(wanted));
            if (!wrote && (written || !this.touched))
                return objection?.description;
            written = wanted.state;
            await pull.refresh();
        }
        await this.write(KEPT_CHANGING);
        return undefined;
    }
    /** After a failure. A status that this run has not changed yet is changed only if `mayChange` says so. */
    async settleAfter(failure, mayChange) {
        await this.background;
        if (failure.code === 'aborted')
            return;
        if (!this.touched && (failure.code === 'head-moved' || !(await mayChange())))
            return;
        if (failure.code !== 'head-moved') {
            await this.settle({ state: failure.exitCode === 0 ? 'passed' : 'failed', description: failure.message });
            return;
        }
        // If only the base has moved, our write may have landed on top of that of the run for the new base.
        await this.pull.refresh();
        if (this.pull.moved)
            await this.settle(this.storedStatus());
    }
    storedStatus() {
        const { observation, instance, ours } = this.pull;
        const state = storedResult(observation, instance);
        return { state, description: STORED[state], url: ours.latest?.review.url };
    }
    /** The status that another pull request on this head calls for, if it is not green. */
    async objection() {
        const { pinned, instance } = this.pull;
        for (const other of await this.otherPullRequests()) {
            const observation = await other.observe();
            const { head, draft } = observation.pullRequest;
            const state = storedResult(observation, { ...instance, address: { ...instance.address, number: other.number } });
            // A draft cannot be merged, and gets a run when it is ready.
            if (head !== pinned.head || state === 'passed' || (draft && state === 'pending'))
                continue;
            const cause = state === 'failed' ? 'fails its review' : 'has no review yet';
            const description = `Pull request #${other.number} has the same head commit and ${cause}. Once it passes, closes or moves on, run the review again.`;
            return { state, description };
        }
        return undefined;
    }
    /** Green needs the other pull requests' results. Without the permission there is no green to give. */
    async failUnlessRefused(error) {
        await this.write({
            state: 'failed',
            description: 'Cannot tell whether another pull request has this head. Run the review again.',
        });
        if (!this.refusal)
            throw error;
        return undefined;
    }
    otherPullRequests() {
        return (this.others ??= this.pull.reader.sharingHead(this.pull.pinned.head));
    }
    async write(status) {
        if (this.refusal)
            return false;
        try {
            const wrote = await writeStatus(this.pull.publisher, this.pull.pinned.head, status, this.waiting);
            this.touched ||= wrote;
            return wrote;
        }
        catch (error) {
            if (!isRefusal(error, 'forbidden')) {
                this.touched = true;
                throw error;
            }
            this.refusal = error;
            return false;
        }
    }
    /** In order, so that an early write cannot land on top of a later one. */
    inBackground(work) {
        this.background = this.background.then(work).catch(() => undefined);
    }
}


/***/ }),

/***/ 32486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ issueOf),
/* harmony export */   w: () => (/* binding */ issuesOf)
/* harmony export */ });
/* harmony import */ var _options_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96044);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15525);


function statusOf(finding, policy) {
    if ((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaived */ .$y)(finding))
        return 'waived';
    return finding.status === 'suspected' || (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitsVerification */ .z1)(finding, policy) ? 'unverified' : finding.status;
}
function issueOf(finding, policy) {
    const { id, severity, category, title, file, place, waiver } = finding;
    return {
        id,
        severity,
        blocking: (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .blocksNow */ .xy)(finding, policy),
        category,
        status: statusOf(finding, policy),
        title,
        message: finding.detail,
        fix: finding.fix ?? null,
        file,
        line: place?.line ?? null,
        endLine: place?.endLine ?? null,
        side: place?.side ?? 'head',
        code: place ? finding.quote : '',
        suggestion: place ? (finding.suggestion ?? null) : null,
        rule: finding.rule ?? null,
        check: finding.check ?? null,
        waiver: waiver && (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaived */ .$y)(finding) ? { by: waiver.by, reason: waiver.reason } : null,
    };
}
/** Worst first. */
function issuesOf(findings, policy) {
    return findings
        .map((finding) => issueOf(finding, policy))
        .sort((a, b) => Number(b.blocking) - Number(a.blocking) ||
        _options_table_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(a.severity) - _options_table_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(b.severity) ||
        a.file.localeCompare(b.file, 'en') ||
        (a.line ?? 0) - (b.line ?? 0) ||
        a.id.localeCompare(b.id, 'en'));
}


/***/ }),

/***/ 25761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48791);
/* harmony import */ var _text_printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40666);


const LEVELS = { critical: 'error', high: 'error', medium: 'warning', low: 'note', info: 'note' };
/** SARIF 2.1.0. An incomplete review says that it failed, so that no reader takes its silence for a clean result. */
function renderSarif(report) {
    // GitHub ignores suppressions, and closes an alert only when its result is gone.
    const open = report.issues.filter((issue) => !issue.waiver);
    const waived = report.issues.flatMap(({ id, waiver }) => waiver ? { id, by: (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .reveal */ ._c)(waiver.by), reason: (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .reveal */ ._c)(waiver.reason) } : []);
    const rules = new Map(open.map((issue) => [ruleIdOf(issue), ruleOf(issue)]));
    const log = {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'ai-review', rules: [...rules.values()].sort((a, b) => (a.id < b.id ? -1 : 1)) } },
                invocations: [
                    {
                        executionSuccessful: report.verdict !== 'incomplete' && report.problems.length === 0,
                        toolExecutionNotifications: report.problems.map((each) => ({ level: 'error', message: plain(each) })),
                    },
                ],
                results: open.map(resultOf),
                properties: { verdict: report.verdict, commit: report.commit, waived },
            },
        ],
    };
    return `${JSON.stringify(log, null, 2)}\n`;
}
function ruleIdOf(issue) {
    return issue.check ?? `review/${issue.category}`;
}
/** GitHub requires all three texts, and expects them to be the same in every run. */
function ruleOf(issue) {
    const { check, category } = issue;
    const short = check ? `Found by the check ${check}` : `Found in review: ${category}`;
    const source = check ? `The check ${check}` : 'A model';
    return {
        id: ruleIdOf(issue),
        shortDescription: plain((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(short, 200)),
        fullDescription: plain((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(`${source} found a problem in the change, in the category ${category}.`, 200)),
        help: plain('Fix what the message describes. If the finding is wrong or acceptable, waive it in the pull request.'),
        properties: { tags: [category] },
    };
}
function resultOf(issue) {
    const { id, severity, category, status, blocking, line, suggestion } = issue;
    const artifactLocation = locationOf(issue.file);
    // A removed line has no place in the file as it is now.
    const region = line && issue.side === 'head' ? { startLine: line, endLine: issue.endLine ?? line } : undefined;
    const removed = line && !region ? `This concerns removed code, at line ${line} of the old file.` : null;
    return {
        ruleId: ruleIdOf(issue),
        level: LEVELS[severity] === 'error' && status !== 'confirmed' ? 'warning' : LEVELS[severity],
        message: plain([issue.title, issue.message, issue.fix, removed].filter(Boolean).join('\n\n')),
        locations: [{ physicalLocation: { artifactLocation, region: withColumns(region, issue.code) } }],
        // GitHub reads only the second.
        partialFingerprints: { 'aiReviewIssue/v1': id, primaryLocationLineHash: `${id}:1` },
        fixes: region && suggestion !== null
            ? [
                {
                    artifactChanges: [
                        { artifactLocation, replacements: [{ deletedRegion: region, insertedContent: { text: suggestion } }] },
                    ],
                },
            ]
            : undefined,
        properties: { severity, category, status, blocking },
    };
}
/** GitHub requires a region with columns, so an issue with no line is placed at the start of its file. */
function withColumns(lines, code) {
    if (!lines)
        return { startLine: 1, endLine: 1, startColumn: 1, endColumn: 1 };
    return { ...lines, startColumn: 1, endColumn: code.length - code.lastIndexOf('\n') };
}
/** An issue of no one file, such as a failed test, is placed on the repository's root. */
function locationOf(file) {
    const segments = file.replace(/\p{Surrogate}/gu, '\uFFFD').split('/');
    return { uri: segments.map(encodeURIComponent).join('/') || '.', uriBaseId: '%SRCROOT%' };
}
/** In a SARIF message, braces mark placeholders and `[text](target)` is a link. */
function plain(text) {
    return { text: (0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .reveal */ ._c)(text).replace(/[{}]/g, '$&$&').replaceAll('](', '] (') };
}


/***/ }),

/***/ 85230:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  review: () => (/* binding */ review)
});

// EXTERNAL MODULE: ./src/models/open-model.js + 9 modules
var open_model = __webpack_require__(85911);
// EXTERNAL MODULE: ./src/forges/forge.js
var forge = __webpack_require__(29341);
// EXTERNAL MODULE: ./src/publish/reconcile.js
var reconcile = __webpack_require__(34061);
;// CONCATENATED MODULE: ./src/publish/follow-up.js


const RE_RUN_BY_HAND = "The result has changed, but the pull request's check will not show that until someone re-runs it by hand.";
async function checkHead({ publisher, pinned }) {
    if ((await publisher.head()) !== pinned.head)
        throw (0,forge/* headMoved */.a1)();
}
/** Answers the commands that could not be carried out, or whose effect the status cannot show. */
async function followUp(pull, report, { replies, byCommand, status }) {
    if (report.readOnly)
        return report;
    const changed = !pull.triedBefore || pull.previous?.told.passed !== (report.exitCode === 0);
    const unshown = byCommand && changed && status.refusal ? [`${RE_RUN_BY_HAND} ${status.refusal.message}`] : [];
    const said = [...new Set([...replies, ...unshown])];
    if (said.length === 0)
        return report;
    await checkHead(pull);
    await pull.publisher.write({ kind: 'comment', body: said.join('\n\n') }).catch((error) => {
        if (!(error instanceof forge/* WriteRefused */.sV))
            throw error;
    });
    return { ...report, notes: [...report.notes, ...said] };
}
/** A run that failed vouches for nothing, so an approval of any other commit must go. */
async function withdrawStaleApprovals(failure, pull) {
    const { publisher, ours } = pull;
    if (failure.code === 'head-moved' || failure.code === 'aborted')
        return;
    if (ours.latest && pull.isOfThisHead(ours.latest.stored))
        return;
    for (const stance of ours.stances.filter(({ event }) => event === 'APPROVE')) {
        await checkHead(pull);
        await publisher.write((0,reconcile/* withdrawal */.sk)(stance));
    }
}

// EXTERNAL MODULE: ./src/publish/status.js
var publish_status = __webpack_require__(22855);
// EXTERNAL MODULE: ./src/agents/agent-loop.js
var agent_loop = __webpack_require__(90124);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ../../node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(97840);
// EXTERNAL MODULE: ./src/models/model.js
var model = __webpack_require__(20789);
// EXTERNAL MODULE: ./src/plan/chunks.js
var plan_chunks = __webpack_require__(82423);
// EXTERNAL MODULE: ./src/text/phrases.js
var phrases = __webpack_require__(48791);
// EXTERNAL MODULE: ./src/text/printable.js
var printable = __webpack_require__(40666);
// EXTERNAL MODULE: ./src/findings/finding.js
var findings_finding = __webpack_require__(15525);
// EXTERNAL MODULE: ./src/agents/finder-prompt.js + 1 modules
var finder_prompt = __webpack_require__(62956);
// EXTERNAL MODULE: ./src/findings/store.js
var store = __webpack_require__(39901);
// EXTERNAL MODULE: ./src/findings/likeness.js
var likeness = __webpack_require__(42450);
// EXTERNAL MODULE: ./src/findings/locate.js + 2 modules
var locate = __webpack_require__(98107);
// EXTERNAL MODULE: ./src/findings/quotes.js
var quotes = __webpack_require__(92359);
;// CONCATENATED MODULE: ./src/agents/candidates.js





/** Every pass's claims about a chunk, placed and without repeats, and the scanner's leads that none of them raised. */
async function candidatesOf(plan, chunk, answers, leads) {
    const placed = await Promise.all(answers.map(({ findings }) => Promise.all(findings.map(async (claim) => ({ ...(await (0,locate/* placeClaim */.MF)(plan, chunk, claim)), distinct: claim.distinct })))));
    const claims = (0,likeness/* withoutRepeats */.jP)(placed, plan);
    const inChunk = leads.filter(({ file, quote, line }) => {
        const own = chunk.filter((piece) => piece.file.path === file);
        return (0,quotes/* allInPieces */.uM)(quote, own, 'head').some((spot) => spot.line === line);
    });
    const suspicions = await Promise.all(inChunk.map((lead) => (0,locate/* placeClaim */.MF)(plan, chunk, { ...lead, suspicion: true })));
    const raised = (lead) => claims.some((claim) => claim.category === 'security' && (0,likeness/* overlap */.EF)(claim, lead) && (0,findings_finding/* awaitsVerification */.z1)(claim, plan));
    return withOwnIds([...claims, ...suspicions.filter((lead) => !raised(lead))]);
}
/** Two faults on one line get their ids before either meets the store, so that overlapping runs agree on them. */
function withOwnIds(candidates) {
    const taken = new Set();
    return candidates.map((candidate) => {
        const id = (0,store/* freeId */.w)(candidate.id, (each) => taken.has(each));
        taken.add(id);
        return { ...candidate, id };
    });
}

// EXTERNAL MODULE: ./src/agents/answers.js
var answers = __webpack_require__(57771);
// EXTERNAL MODULE: ./src/agents/prompts.js
var agents_prompts = __webpack_require__(66391);
;// CONCATENATED MODULE: ./src/agents/finder.js





const MOST_SPLITS = 2;
/** Makes one pass over a chunk. The results cover every line of it, whether they succeeded or not. */
function readChunk(context, prompts, { chunk, prompt, pass }) {
    const narrates = context.plan.options.walkthrough && (pass === 'finder' || pass === 'bugs');
    const role = pass === 'finder' ? 'finder' : 'specialist';
    const task = {
        ...context.roles[role],
        system: pass === 'finder' ? agents_prompts/* FINDER */.pu : (0,agents_prompts/* specialistPrompt */.w4)(pass),
        answer: narrates ? answers/* FINDINGS_WITH_WALKTHROUGH */.D9 : answers/* FINDINGS */.TG,
    };
    async function read(part, partPrompt, splits) {
        const agent = context.orchestrator.delegate(role, { name: pass });
        const answer = await (0,agent_loop/* orFailure */.wM)((0,agent_loop/* runAgent */.JN)(context, agent, { ...task, ...partPrompt }));
        const cutOff = answer instanceof model/* ModelFailure */.c && answer.kind === 'cut-off';
        const halves = cutOff && splits < MOST_SPLITS ? (0,plan_chunks/* halve */.Xu)(part) : [];
        if (halves.length < 2)
            return [{ chunk: part, answer }];
        const results = halves.map(async (half) => read(half, await prompts.promptFor(half), splits + 1));
        return (await Promise.all(results)).flat();
    }
    return read(chunk, prompt, 0);
}

// EXTERNAL MODULE: ./src/agents/orchestrator.js
var orchestrator = __webpack_require__(96202);
;// CONCATENATED MODULE: ./src/agents/find.js











/** Each prompt runs a search, and more searches than cores would only hold back the first. */
const PROMPTS_AT_ONCE = Math.min(4, (0,external_node_os_.availableParallelism)());
/** Finds and verifies, in both modes. It fills in the ledger and the findings. */
async function findAndVerify(context, state, assignment) {
    const { pieces, description, verifications, onChunk } = assignment;
    const { findings, ledger } = state;
    const { options } = context.plan;
    const chunks = (0,plan_chunks/* chunksOf */.U_)(pieces, options);
    // A finding whose code is gone is not listed as known, so that the finder reports it wherever it now is. Nor is a
    // slight one that no verifier watches, so that the finder can grade it again.
    const isWatched = (finding) => finding.status !== 'reported' || (0,findings_finding/* awaitsVerification */.z1)(finding, state.plan);
    const known = findings.all().filter((finding) => (0,findings_finding/* isOpen */.nT)(finding) && finding.place && isWatched(finding));
    const prompts = new finder_prompt/* FinderPrompts */.A5(context.plan, description, known);
    const prose = { files: [], strengths: [] };
    const notes = [];
    const due = verifications.verifyDue();
    const extraPasses = (0,orchestrator/* assignSpecialists */.Cx)(context, chunks);
    const promptSlots = new dist/* default */.Ay({ concurrency: PROMPTS_AT_ONCE });
    const chunkSlots = new dist/* default */.Ay({ concurrency: options.concurrency + PROMPTS_AT_ONCE });
    let latestPrompt;
    /** Once set, no call can succeed, so the remaining prompts are not worth writing. */
    let halted;
    let done = 0;
    async function read(chunk) {
        if (halted)
            return [{ chunk, answer: halted }];
        // Each prompt waits for the one before, so that money and slots go to chunks in their order of risk.
        latestPrompt = Promise.all([promptSlots.add(() => prompts.promptFor(chunk)), latestPrompt]).then(([own]) => own);
        const prompt = await latestPrompt;
        const start = (pass) => readChunk(context, prompts, { chunk, prompt, pass });
        const added = extraPasses.then((extra) => Promise.all(extra instanceof model/* ModelFailure */.c ? [] : (extra.get(chunk) ?? []).map(start)));
        const results = (await Promise.all([Promise.all((0,orchestrator/* requiredPasses */.Td)(chunk, options.mode).map(start)), added])).flat(2);
        for (const { answer } of results) {
            if (answer instanceof model/* ModelFailure */.c && ['timeout', 'credentials'].includes(answer.kind))
                halted = answer;
        }
        return results;
    }
    async function review(chunk) {
        const results = await chunkSlots.add(() => read(chunk));
        const answers = results.flatMap(({ answer }) => (answer instanceof model/* ModelFailure */.c ? [] : [answer]));
        ledger.record(chunk, 'reviewed');
        for (const { chunk: part, answer } of results) {
            if (answer instanceof model/* ModelFailure */.c)
                ledger.record(part, 'not-reviewed', answer.message);
            else
                collectProse(prose, answer, part);
        }
        const leads = answers.length > 0 ? assignment.leads : [];
        const candidates = await candidatesOf(context.plan, chunk, answers, leads);
        const [, undecided] = await Promise.all([
            verifications.verifyNamed(answers.flatMap(({ mayFix = [] }) => mayFix)),
            verifications.admit(candidates),
        ]);
        for (const [{ dependsOn }, reason] of undecided) {
            const affected = chunk.filter(({ file }) => dependsOn.includes(file.path));
            ledger.record(affected, 'not-reviewed', reason);
        }
        if (answers.length > 0)
            onChunk(++done, chunks.length);
    }
    onChunk(0, chunks.length);
    const [extra] = await Promise.all([extraPasses, due, ...chunks.map(review)]);
    if (extra instanceof model/* ModelFailure */.c)
        notes.push(`The orchestrator added no specialists. ${extra.message}`);
    if (options.mode === 'agentic' && pieces.some((piece) => ledger.isRead(piece))) {
        const open = findings.all().filter(findings_finding/* isOpen */.nT);
        const summary = await (0,orchestrator/* synthesise */.yS)(context, open);
        if (summary instanceof model/* ModelFailure */.c)
            notes.push(`No model wrote the summary. ${summary.message}`);
        else
            prose.summary = summary;
    }
    return { prose, notes };
}
function collectProse(prose, { files = [], strengths = [] }, chunk) {
    for (const { file, summary } of files) {
        if (chunk.some((piece) => piece.file.path === file))
            prose.files.push([file, (0,phrases/* clip */.$Q)((0,printable/* oneLine */.TN)(summary), 300)]);
    }
    prose.strengths.push(...strengths.slice(0, 2).map((strength) => (0,phrases/* clip */.$Q)((0,printable/* oneLine */.TN)(strength), 300)));
}

// EXTERNAL MODULE: ./src/agents/tools.js
var agents_tools = __webpack_require__(91803);
// EXTERNAL MODULE: ./src/findings/grounds.js
var grounds = __webpack_require__(42952);
// EXTERNAL MODULE: ./src/findings/lifecycle.js
var lifecycle = __webpack_require__(54368);
// EXTERNAL MODULE: ./src/change/file-kinds.js
var file_kinds = __webpack_require__(67892);
// EXTERNAL MODULE: ./src/plan/comments.js
var comments = __webpack_require__(76655);
// EXTERNAL MODULE: ./src/plan/edits/inputs.js
var inputs = __webpack_require__(76242);
// EXTERNAL MODULE: ./src/plan/reading/data-formats.js + 1 modules
var data_formats = __webpack_require__(78916);
// EXTERNAL MODULE: ./src/plan/risk.js
var risk = __webpack_require__(9958);
// EXTERNAL MODULE: ./src/plan/scopes.js
var scopes = __webpack_require__(90448);
// EXTERNAL MODULE: ./src/findings/misquotes.js
var misquotes = __webpack_require__(88538);
;// CONCATENATED MODULE: ./src/findings/evidence.js









/** A removal leaves nothing to quote, so at the top level the lines this near to it stand for it. */
const LINES_FROM_REMOVAL = 3;
const MOST_NAMES = 20;
const HAS_WORD = /[\p{L}\p{N}]/u;
async function headLines(plan, path) {
    return (await (0,scopes/* scopedLinesIn */.z8)(plan.change.head, path)) ?? [];
}
/**
 * Undefined for a quote that is not in the code. `mayDiffer` lets it be a near miss, and `edited` are further hunks in
 * which it may be a removed line.
 */
async function findEvidence(plan, { file, quote, near }, { mayDiffer, edited }) {
    const editedHere = edited.filter((piece) => piece.file.path === file);
    const exact = await (0,quotes/* findQuote */.m5)(plan, file, quote, near);
    const spot = exact ??
        (mayDiffer ? undefined : (0,quotes/* findInPieces */.Eu)(quote, editedHere)) ??
        (await (mayDiffer ? misquotes/* findNearest */.q : misquotes/* findRetyped */.L)(plan, file, quote, near));
    if (!spot)
        return undefined;
    const inFile = spot.side === 'head' ? (await headLines(plan, spot.file)).slice(spot.line - 1, spot.endLine) : [];
    // A bare diff holds no whole file, and a model may have been shown a line in another form than the file has it.
    const isInFile = (0,quotes/* squeeze */.r2)(inFile.map(({ text, comment }) => text + comment).join('')).length === (0,quotes/* squeeze */.r2)(spot.text).length;
    const lines = isInFile ? inFile : (0,comments/* codeLinesOf */.eJ)(spot.file, spot.text);
    const onlyComment = (0,quotes/* squeeze */.r2)(lines.map(({ comment }) => comment).join('')).includes((0,quotes/* squeeze */.r2)(quote));
    const scopes = new Set(inFile.filter(({ code }) => code !== '').map(({ scope }) => scope));
    const names = [...new Set(inFile.flatMap(({ text }) => (0,inputs/* namesIn */.wX)(text)))].slice(0, MOST_NAMES);
    return {
        ...spot,
        code: onlyComment ? [] : lines.flatMap(({ code }) => code || []),
        scopes: scopes.size > 0 ? [...scopes].map((scope) => ({ file: spot.file, scope, names })) : [{ file: spot.file }],
    };
}
/** Only where the fault is itself in words can words refute or fix it. */
function isAboutWords({ file, quote, category }) {
    const onComment = quote.trim() !== '' && (0,comments/* codeLinesOf */.eJ)(file, quote).every(({ code }) => code === '');
    return category === 'style' || category === 'maintainability' || (0,risk/* isProse */.y6)(file) || onComment;
}
/** Bare brackets count only where they are all that is quoted, as they may be what holds a comment. */
function isCode({ code, text }) {
    return code.some((line) => HAS_WORD.test(line) || !HAS_WORD.test(text));
}
async function isAtRemoval({ file, side, line, endLine }, removals, plan) {
    if (side === 'base' || removals.length === 0)
        return false;
    const lines = await headLines(plan, file);
    const own = lines[line - 1];
    return removals.some((at) => {
        const isNear = line - LINES_FROM_REMOVAL <= at && at <= endLine + LINES_FROM_REMOVAL;
        return isNear || (own?.inFunction === true && lines[at - 1]?.scope === own.scope);
    });
}
async function lostItsLines(finding, removed, plan) {
    if (finding.place ?? removed.size === 0)
        return false;
    if ((0,grounds/* quotesAnyOf */.r_)(finding, removed))
        return true;
    // Its quote may be of lines that were rewritten after it was confirmed, and only then removed.
    const atHead = new Set((await headLines(plan, finding.file)).map(({ code }) => code));
    return !finding.locator.neverPlaced && !(0,grounds/* quotesAnyOf */.r_)(finding, atHead);
}
/** Whether the evidence is code that the edits changed. Nothing else can show that a blocker is fixed. */
async function showsEdit(evidence, blocker, edits, plan) {
    if ((0,grounds/* movesNamedFile */.El)(blocker, edits))
        return true;
    const edit = edits.in(evidence.file);
    if (!edit)
        return false;
    const { file, added, removed, removals } = edit;
    if (isAboutWords(blocker) || (0,file_kinds/* isLockFile */.ue)(file.path) || ((0,data_formats/* hasDataName */.M3)(file.path) && isCode(evidence))) {
        const changed = file.hunks.flatMap(({ lines }) => lines.filter((line) => !line.startsWith(' ')));
        const quoted = (0,quotes/* squeeze */.r2)(evidence.text);
        const quotesChange = changed.some((line) => HAS_WORD.test(line) && quoted.includes((0,quotes/* squeeze */.r2)(line.slice(1))));
        const lostItsWords = !blocker.place && evidence.file === blocker.file;
        if (quotesChange || lostItsWords)
            return true;
    }
    if (!isCode(evidence))
        return false;
    // Brackets are everywhere, so they show an edit only where it is of nothing else.
    const onlyBrackets = ![...added, ...removed].some((line) => HAS_WORD.test(line));
    const code = evidence.code.filter((line) => onlyBrackets || HAS_WORD.test(line));
    if (blocker.place && evidence.file === blocker.file && (0,quotes/* squeeze */.r2)(evidence.text) === (0,quotes/* squeeze */.r2)(blocker.quote)) {
        // Its own lines are as they were, unless they have moved, or changed in white space that has a meaning.
        const wasOwn = (old) => HAS_WORD.test(old) && (0,quotes/* squeeze */.r2)(blocker.quote).includes((0,quotes/* squeeze */.r2)(old));
        const isEdited = code.some((line) => added.has(line)) && [...removed].some(wasOwn);
        return (isEdited ||
            removals.some((at) => evidence.line - LINES_FROM_REMOVAL <= at && at <= evidence.endLine + LINES_FROM_REMOVAL));
    }
    const ownLinesGone = evidence.file === blocker.file && (await lostItsLines(blocker, removed, plan));
    const quotesEdit = code.some((line) => (evidence.side === 'head' ? added : removed).has(line));
    return quotesEdit || ownLinesGone || (await isAtRemoval(evidence, removals, plan));
}

// EXTERNAL MODULE: ./src/plan/pieces.js
var plan_pieces = __webpack_require__(61954);
// EXTERNAL MODULE: ./src/plan/selection.js
var selection = __webpack_require__(82095);
;// CONCATENATED MODULE: ./src/agents/verifier.js












const LINES_AROUND = 20;
const DIFF_CHARACTERS = 3_000;
const NEW_CODE_CHARACTERS = 10_000;
const MOST_EDITED_FILES = 12;
const HIGHER_EFFORT = {
    low: 'high',
    medium: 'high',
    high: 'xhigh',
    xhigh: 'max',
    max: 'max',
};
function describe(finding, plan) {
    const { file, place, quote, category, title, detail, rule, locator } = finding;
    const where = place ? `${file}:${place.line}${place.side === 'base' ? ' (removed lines)' : ''}` : file;
    return (0,agents_prompts/* sections */.V0)(`${where} [${category}] ${title}`, detail, rule && ((0,grounds/* citesLostRule */.J1)(finding, plan) ? 'The rule that it cited no longer applies.' : `It breaks ${rule}.`), locator.neverPlaced && 'Its quote is not in the code, so find the lines that it means.', `Quoted code:\n${quote}`);
}
/** The part of the diff that holds the finding. */
function diffAround({ file, locator, place }, plan) {
    const pieces = plan.files.get(file)?.pieces ?? [];
    const piece = pieces.find(({ digest }) => digest === locator.pieceDigest);
    if (locator.neverPlaced)
        return pieces.slice(0, 3).map((each) => ({ ...each, hunk: (0,plan_pieces/* splitHunk */.Dm)(each.hunk, DIFF_CHARACTERS)[0] ?? each.hunk }));
    if (!piece || !place)
        return [];
    const startsBefore = (0,plan_pieces/* splitHunk */.Dm)(piece.hunk, DIFF_CHARACTERS).filter((hunk) => (place.side === 'head' ? hunk.newStart : hunk.oldStart) <= place.line);
    return startsBefore.slice(-1).map((hunk) => ({ ...piece, hunk }));
}
/** The lines near the finding that `shown` leaves out. */
async function codeAround({ file, place }, plan, shown) {
    const first = shown?.hunk.newStart ?? 0;
    const after = first + (shown?.hunk.lines.filter((line) => !line.startsWith('-')).length ?? 0);
    const centre = place?.side === 'head' ? place.line : first;
    const lines = centre === 0 ? [] : ((await plan.change.head.read(file))?.split(/\r?\n/) ?? []);
    const start = Math.max(1, centre - LINES_AROUND);
    return lines
        .slice(start - 1, centre + LINES_AROUND)
        .flatMap((text, index) => start + index >= first && start + index < after ? [] : `${start + index}  ${(0,phrases/* clip */.$Q)(text, 300)}`)
        .join('\n');
}
/** The edits that are likeliest to hold a blocker's fix, and their text for a prompt. */
async function editsToShow(blocker, plan, edits) {
    const first = (0,grounds/* filesOf */.R8)(blocker);
    const isLeftOut = (0,selection/* omissionByScope */.JP)(plan.options);
    const all = await edits.pathsFor((0,grounds/* linesOf */.Dx)(blocker, plan), { first, then: [...plan.files.keys()] });
    const paths = all.filter((path) => first.includes(path) || !isLeftOut(path));
    const edited = await edits.piecesOf(paths.slice(0, MOST_EDITED_FILES));
    const diff = (0,plan_pieces/* renderPieces */.Yc)(edited.slice(0, 50));
    const isCut = diff.length > NEW_CODE_CHARACTERS || paths.length > MOST_EDITED_FILES;
    const rest = isCut ? `\nLook up the rest in: ${(0,phrases/* listSome */.XT)(paths, 30)}` : '';
    return { edited, text: (0,agents_prompts/* dataBlock */.g4)('hunks that changed since', (0,phrases/* clip */.$Q)(diff, NEW_CODE_CHARACTERS) + rest) };
}
/** Each quote's place in the code, or undefined where it has none. Bare punctuation is evidence only of itself. */
function locateEvidence(plan, finding, { evidence, verdict }, edited) {
    const found = evidence
        .filter(({ quote }) => /[\p{L}\p{N}]/u.test(quote) || (0,quotes/* squeeze */.r2)(quote) === (0,quotes/* squeeze */.r2)(finding.quote))
        .slice(0, 10)
        .map((each) => {
        const near = each.file === finding.file ? finding.place?.line : undefined;
        return findEvidence(plan, { ...each, near }, { mayDiffer: verdict !== 'refuted', edited });
    });
    return Promise.all(found);
}
/** To drop a would-be blocker, or to grade it lower, takes code. A refutation also needs code that is still there. */
function bearsOut({ verdict, severity }, evidence, finding, plan) {
    if (verdict === 'uncertain')
        return true;
    const [blockedBefore, blocksAfter] = [finding, { ...finding, severity }].map((each) => (0,findings_finding/* meetsThreshold */.M0)(each, plan));
    const dropsBlocker = verdict === 'refuted' ? blockedBefore || blocksAfter : blockedBefore && !blocksAfter;
    const needsCode = dropsBlocker && !isAboutWords(finding);
    return evidence.some((each) => (verdict === 'confirmed' || each.side === 'head') && (isCode(each) || !needsCode));
}
/** Checks one finding in a conversation of its own. It sees neither the author's words nor the finder's grade. */
async function verify(context, finding, { peers = [], edits }) {
    const { plan, roles } = context;
    const diff = diffAround(finding, plan);
    const { edited = [], text: newCode } = edits ? await editsToShow(finding, plan, edits) : {};
    const rules = (0,grounds/* rulesFor */.NP)(finding, plan).map((rule) => (0,finder_prompt/* renderRule */.bq)(rule));
    const task = {
        ...roles.verifier,
        system: agents_prompts/* VERIFIER */.zO,
        sharedPrompt: (0,agents_prompts/* sections */.V0)(...rules, (0,agents_prompts/* circumstances */.Xb)(plan.options.language)),
        prompt: (0,agents_prompts/* sections */.V0)(edits && agents_prompts/* RECHECK */.Qn, (0,agents_prompts/* dataBlock */.g4)('claim', describe(finding, plan)), (0,agents_prompts/* dataBlock */.g4)('diff', (0,plan_pieces/* renderPieces */.Yc)(diff)), (0,agents_prompts/* dataBlock */.g4)('nearby lines at the head', await codeAround(finding, plan, diff[0])), newCode, (0,agents_prompts/* dataBlock */.g4)('other findings', (0,finder_prompt/* listFindings */.F$)(peers))),
        answer: answers/* VERIFICATION */.Mg,
        urgent: true,
    };
    async function ask(asked) {
        for (const reminder of ['', agents_prompts/* EVIDENCE_REMINDER */.Jz]) {
            const agent = context.orchestrator.delegate('verifier');
            const answer = await (0,agent_loop/* runAgent */.JN)(context, agent, { ...asked, prompt: (0,agents_prompts/* sections */.V0)(asked.prompt, reminder) });
            const located = await locateEvidence(plan, finding, answer, edited);
            const evidence = located.filter((each) => each !== undefined);
            if (answer.verdict === 'refuted' && evidence.length < located.length)
                continue;
            // What a recheck's evidence is worth depends on whether it shows an edit.
            if (!(edits && evidence.length > 0) && !bearsOut(answer, evidence, finding, plan))
                continue;
            const shown = edits && (await Promise.all(evidence.map((each) => showsEdit(each, finding, edits, plan))));
            return {
                ...answer,
                evidence,
                basis: !shown ? 'judged-afresh' : shown.includes(true) ? 'shows-edit' : 'shows-no-edit',
            };
        }
        throw new model/* ModelFailure */.c('bad-answer', 'The verifier quoted no code that bears out its answer. Run the review again.');
    }
    const first = await ask(task);
    const wouldBlock = [finding, { ...finding, severity: first.severity }].some((each) => (0,findings_finding/* meetsThreshold */.M0)(each, plan));
    if (first.verdict !== 'uncertain' || !wouldBlock)
        return first;
    const effort = HIGHER_EFFORT[roles.verifier.effort];
    const second = await ask({ ...task, effort, prompt: (0,agents_prompts/* sections */.V0)(task.prompt, agents_prompts/* SECOND_TRY */.Jp) });
    // Two doubts are no reason to think less of the fault than either did.
    return second.verdict === 'uncertain' && (0,findings_finding/* atLeast */.jZ)(first.severity, second.severity) ? first : second;
}

;// CONCATENATED MODULE: ./src/agents/verification-queue.js








const MOST_PEERS = 10;
/** Takes findings through verification and into the store. */
class VerificationQueue {
    context;
    state;
    /** Why verifications failed. */
    failures = new Set();
    plan;
    findings;
    earlierIds;
    /** The running or finished verification of each earlier finding, with why it failed, if it did. */
    verifications = new Map();
    /** Those of them that have ended with an answer. */
    answered = new Set();
    /** The ids of the findings that this run has added. */
    added = new Set();
    /** The findings confirmed in this run, by the place of their root cause. */
    roots = new Map();
    constructor(context, state) {
        this.context = context;
        this.state = state;
        ({ plan: this.plan, findings: this.findings } = state);
        this.earlierIds = this.findings.all().map(({ id }) => id);
    }
    /** Verifies what earlier runs and the new code have made due. One whose verification failed is not tried again. */
    async verifyDue() {
        const due = this.findings
            .all()
            .filter((each) => each.due || ((0,findings_finding/* awaitsVerification */.z1)(each, this.plan) && !this.added.has(each.id)));
        // An overlapping run's state can make a finding due once more.
        for (const { id } of due)
            if (this.answered.delete(id))
                this.verifications.delete(id);
        await Promise.all(due.map(({ id }) => this.verifyOnce(id)));
    }
    /** Verifies again the findings that a finder thinks its chunk may have fixed. */
    async verifyNamed(ids) {
        const named = this.earlier().filter((each) => ids.includes(each.id) && (0,findings_finding/* hasNewCode */.iP)(each, this.plan));
        await Promise.all(named.map(({ id }) => this.verifyOnce(id)));
    }
    /**
     * Verifies and records the claims about one chunk. It returns those that it had to leave undecided, with the reason:
     * their code must be read again, or they would be lost.
     */
    async admit(claims) {
        // A claim with no place cannot be told from the earlier findings until the verifier's evidence has placed it.
        const tried = new Map();
        const candidates = await Promise.all(claims.map(async (claim) => {
            if (claim.place ?? this.earlierIds.length === 0)
                return claim;
            const { finding, verification } = await this.verifyClaim(claim, []);
            tried.set(finding, verification);
            return finding;
        }));
        const files = new Set(candidates.map(({ file }) => file));
        const earlierHere = () => this.earlier().filter(({ file }) => files.has(file));
        // Whether a claim restates an earlier finding depends on whether that one still stands.
        const failed = new Map();
        for (const { id } of earlierHere())
            failed.set(id, await this.verifications.get(id));
        const restated = this.findings.pair(candidates, earlierHere());
        const undecided = new Map();
        // Until a blocker that has lost its place is rechecked, nothing tells whether the new code still holds it.
        for (const unplaced of this.earlier().filter(({ place, locator }) => !place && !locator.neverPlaced)) {
            const failure = await this.verifications.get(unplaced.id);
            if (failure)
                undecided.set(unplaced, failure);
        }
        const fresh = candidates.filter((candidate) => {
            const entry = restated.get(candidate);
            const failure = entry && failed.get(entry.id);
            if (failure)
                undecided.set(candidate, failure);
            if (!entry || !(0,findings_finding/* isOpen */.nT)(entry))
                return true;
            const isWorse = (0,findings_finding/* meetsThreshold */.M0)(candidate, this.plan) && !(0,findings_finding/* meetsThreshold */.M0)(entry, this.plan);
            const isCovered = entry.place !== undefined && (((0,findings_finding/* isWaived */.$y)(entry) && !isWorse) || (0,findings_finding/* isBlocker */.BE)(entry, this.plan));
            return !failure && !isCovered;
        });
        const blockers = earlierHere().filter((each) => (0,findings_finding/* blocksNow */.xy)(each, this.plan));
        const labelled = fresh.map((candidate, index) => ({ ...candidate, id: `new-${index + 1}` }));
        const results = await Promise.all(fresh.map(async (finding, index) => {
            if (tried.has(finding))
                return { finding, verification: tried.get(finding) };
            return this.verifyClaim(finding, [...labelled.slice(0, index), ...(finding.distinct ? [] : blockers)]);
        }));
        const ids = new Map(blockers.map(({ id }) => [id, id]));
        for (const [index, { finding, verification }] of results.entries()) {
            const entry = restated.get(fresh[index] ?? finding);
            const id = await this.record(finding, verification, entry, ids.get(verification?.duplicateOf ?? ''));
            if (id === undefined)
                continue;
            ids.set(`new-${index + 1}`, id);
            this.added.add(id);
        }
        return undecided;
    }
    earlier() {
        return this.earlierIds.flatMap((id) => this.findings.get(id) ?? []);
    }
    async verifyClaim(claim, peers) {
        if (!(0,findings_finding/* awaitsVerification */.z1)(claim, this.plan))
            return { finding: claim };
        const verification = await this.attempt(claim, { peers: peers.slice(0, MOST_PEERS) });
        if (verification instanceof model/* ModelFailure */.c)
            return { finding: claim };
        const finding = (0,lifecycle/* advance */.n)(claim, { kind: 'verified', verification }, this.plan);
        return { finding: claim.place ? finding : { ...finding, id: (0,locate/* idOf */.TH)(finding) }, verification };
    }
    verifyOnce(id) {
        const verification = this.verifications.get(id) ?? this.verifyEarlier(id);
        this.verifications.set(id, verification);
        return verification;
    }
    async verifyEarlier(id) {
        const { plan, findings } = this;
        const finding = findings.get(id);
        if (!finding || !(0,findings_finding/* isOpen */.nT)(finding))
            return undefined;
        // A waiver must follow a blocker whose line was rewritten, and must not cover a lesser finding that has grown into one.
        const mayLapse = finding.place ? !(0,findings_finding/* meetsThreshold */.M0)(finding, plan) : (0,findings_finding/* isBlocker */.BE)(finding, plan);
        if ((0,findings_finding/* isWaived */.$y)(finding) && !mayLapse)
            return undefined;
        const edits = finding.status === 'confirmed' ? await this.state.editsSince(finding.grounds.confirmedAt) : undefined;
        const verification = await this.attempt(finding, { edits });
        if (verification instanceof model/* ModelFailure */.c) {
            findings.put((0,lifecycle/* advance */.n)(finding, { kind: 'verification-due' }, plan));
            return verification.message;
        }
        const others = this.earlier().filter(findings_finding/* isOpen */.nT);
        const verified = (0,lifecycle/* advance */.n)(finding, { kind: 'verified', verification, others }, plan);
        findings.put(verified);
        this.answered.add(id);
        if (finding.locator.neverPlaced && verified.place)
            findings.mergeIfDuplicate(verified);
        await this.settleWaiver(id);
        return undefined;
    }
    async attempt(finding, more) {
        const result = await (0,agent_loop/* orFailure */.wM)(verify(this.context, finding, more));
        if (result instanceof model/* ModelFailure */.c)
            this.failures.add(result.message);
        return result;
    }
    /** A waiver that was given while its finding had no place holds for the lines found since, unless they are newer. */
    async settleWaiver(id) {
        const edits = await this.state.editsSince(this.findings.get(id)?.waiver?.unplacedAt);
        const finding = this.findings.get(id);
        if (!edits || !finding?.waiver || !finding.place)
            return;
        const { codeDigest } = (0,grounds/* quotesAnyOf */.r_)(finding, edits.in(finding.file)?.added) ? finding.waiver : finding;
        const waiver = { ...finding.waiver, codeDigest, unplacedAt: undefined };
        this.findings.put((0,lifecycle/* advance */.n)(finding, { kind: 'waived', waiver }, this.plan));
    }
    /** Returns the id that the finding ends up under, unless it was refuted. */
    async record(finding, verification, entry, repeats) {
        const { findings } = this;
        if (!(0,findings_finding/* isOpen */.nT)(finding)) {
            // It is kept, so that it is verified again if its evidence changes.
            if (entry && !(0,findings_finding/* isOpen */.nT)(entry))
                findings.restate(entry.id, finding);
            else
                findings.add(finding);
            return undefined;
        }
        if (entry) {
            findings.restate(entry.id, finding);
            await this.settleWaiver(entry.id);
            return entry.id;
        }
        const [root] = verification?.verdict === 'confirmed' ? verification.evidence : [];
        const rootPlace = root ? `${root.side}:${root.line}:${root.file}` : '';
        const sharingRoot = root ? (this.roots.get(rootPlace) ?? []) : [];
        const cause = [repeats ?? '', ...sharingRoot]
            .flatMap((id) => findings.get(id) ?? [])
            .filter((other) => other.id === repeats || (other.file !== finding.file && (0,likeness/* likeness */.$R)(other, finding) >= likeness/* SIMILAR */.ih))
            .find((other) => other.status === 'confirmed' && (0,findings_finding/* weightOf */.mm)(other, this.plan) >= (0,findings_finding/* weightOf */.mm)(finding, this.plan));
        if (cause && (0,likeness/* overlap */.EF)(cause, finding))
            return cause.id;
        // A comment that is posted already does not name this place.
        const sameCauseAs = cause && !cause.hasComment ? cause.id : undefined;
        const { id } = findings.add({ ...finding, sameCauseAs });
        if (sameCauseAs === undefined)
            this.roots.set(rootPlace, [...sharingRoot, id]);
        return sameCauseAs ?? id;
    }
}

// EXTERNAL MODULE: ./src/checks/scanner/masking.js + 15 modules
var masking = __webpack_require__(12629);
// EXTERNAL MODULE: ./src/verdict/review-state.js
var review_state = __webpack_require__(98011);
;// CONCATENATED MODULE: ./src/run/agents.js






async function attachedTools(session) {
    const { options, env, root, deadline, redactor } = session;
    if (options.mcpServers === undefined)
        return [];
    const { attachServers } = await Promise.all(/* import() */[__webpack_require__.e(6895), __webpack_require__.e(8576), __webpack_require__.e(6606)]).then(__webpack_require__.bind(__webpack_require__, 66606));
    return (await session.own(attachServers(options.mcpServers, { env, root, signal: deadline, redactor }))).tools;
}
/** Has the models read what is unread and verify what is due. */
async function runAgents(session, state, inputs) {
    const { options, env, deadline: signal, redactor, request, run } = session;
    const { plan, ledger } = state;
    const { work, description, leads, runTests } = inputs;
    if (options.provider === 'none')
        ledger.record(ledger.unread(), 'skipped', 'no model (`provider: none`)');
    if (options.provider === 'none' || work === 'nothing' || state.tooLarge)
        return {};
    const notes = [];
    const identityToken = request.trigger?.identityToken;
    const model = session.services.openModel({
        options,
        env,
        signal,
        redactor,
        identityToken,
        note: (text) => notes.push(text),
    });
    const tools = [
        ...(0,agents_tools/* readTools */.sR)(() => Promise.resolve(plan.change)),
        ...(runTests ? [(0,agents_tools/* testTool */.z6)(runTests)] : []),
        ...(await attachedTools(session)),
    ];
    const orchestrator = run.root.delegate('orchestrator', { expiresAt: session.expiresAt });
    const [title, body] = await Promise.all([
        (0,masking/* maskText */.gC)(description.title, redactor),
        (0,masking/* maskText */.gC)(description.body, redactor),
    ]);
    const context = { plan, model, roles: (0,agent_loop/* modelsByRole */.Ai)(options), orchestrator, tools };
    const verifications = new VerificationQueue(context, state);
    const result = await findAndVerify(context, state, {
        pieces: work === 'everything' ? ledger.unread() : [],
        description: { ...description, title, body },
        leads,
        verifications,
        onChunk: (done, total) => session.report('reviewing', { done, total }),
    });
    const failures = () => ({ notes, problems: [...verifications.failures] });
    return { ...(0,review_state/* combine */.k)(failures(), result), verifyLate: () => verifications.verifyDue().then(failures) };
}

// EXTERNAL MODULE: ./src/run/checks.js + 15 modules
var checks = __webpack_require__(72897);
// EXTERNAL MODULE: ./src/errors.js
var errors = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/findings/pushed-secrets.js
var pushed_secrets = __webpack_require__(64027);
// EXTERNAL MODULE: ./src/text/digest.js
var digest = __webpack_require__(71033);
// EXTERNAL MODULE: ./src/run/secret-claims.js
var secret_claims = __webpack_require__(53429);
;// CONCATENATED MODULE: ./src/run/commit-scan.js








const TIMED_OUT = 'Time ran out. Raise timeout, or run the review again.';
const FORMER_NOT_SCANNED = 'Commits that a force-push dropped were not scanned for secrets: they are too large, or could not be fetched.';
/** Of all that decides which commits are scanned, and what counts in them. */
function basisOf({ options }, baseRef) {
    return (0,digest/* digest */.b)(baseRef, JSON.stringify([options.include, options.exclude]), options.severityThreshold);
}
/** The secrets that a commit has and none of its parents had. */
async function leaksIn({ id, comparisons }, raw, plan, redactor) {
    const isLeftOut = (0,selection/* omissionByScope */.JP)(plan.options);
    const added = [];
    for (const comparison of comparisons) {
        const files = comparison.files.filter(({ path, oldPath }) => !isLeftOut(path) || !isLeftOut(oldPath));
        const { claims } = await (0,secret_claims/* claimAndMask */.e)({ ...raw, ...comparison, files }, redactor);
        added.push(claims.filter((claim) => (0,pushed_secrets/* staysOpenAfterRemoval */.Lc)(claim, plan)));
    }
    const [first = [], ...others] = added;
    const alsoNew = others.map((claims) => new Set(claims.flatMap(secret_claims/* keyDigestsOf */.W)));
    return first
        .filter((claim) => (0,secret_claims/* keyDigestsOf */.W)(claim).some((key) => alsoNew.every((keys) => keys.has(key))))
        .map((claim) => ({ ...claim, commit: id }));
}
async function withoutThoseIn(tree, leaks) {
    const missing = new Set(leaks.flatMap(({ values = [] }) => values));
    for (const { path } of await tree.search({ terms: [...missing], mostPerFile: 1 })) {
        const text = (await tree.read(path)) ?? '';
        for (const value of missing)
            if (text.includes(value))
                missing.delete(value);
    }
    return leaks.filter(({ values = [] }) => values.some((value) => missing.has(value)));
}
/** Adds to `leaks` as it goes, so that a scan which fails part-way keeps what it found. */
async function scanCommits({ redactor, deadline }, { raw, plan, pull: { pinned, previous, observation } }, leaks) {
    async function scan(commits) {
        for await (const commit of commits ?? []) {
            if (deadline.aborted)
                throw new errors/* ReviewError */.Z('aborted', TIMED_OUT);
            const added = await leaksIn(commit, raw, plan, redactor);
            for (const leak of await withoutThoseIn(raw.trusted, await withoutThoseIn(raw.base, added)))
                leaks.push(leak);
        }
    }
    const before = previous?.scanned;
    const scanned = { commit: pinned.head, basis: basisOf(plan, pinned.baseRef), former: before?.former };
    await scan(raw.earlierCommits?.(before?.basis === scanned.basis ? before.commit : undefined));
    // A force-push may have come before the run for the head that it replaced could post.
    const formerHeads = [...new Set(observation.formerHeads)];
    try {
        await scan(raw.formerCommits?.(formerHeads.slice(formerHeads.indexOf(before?.former ?? '') + 1), before?.commit));
        return { scanned: { ...scanned, former: formerHeads.at(-1) } };
    }
    catch (error) {
        // They are not merged, and no push could make them smaller or bring them back.
        if (!(error instanceof errors/* ReviewError */.Z) || error.code === 'aborted')
            throw error;
        return { scanned, notes: [FORMER_NOT_SCANNED] };
    }
}
/** Git is given longer than the deadline, but waiting for it then would lose what the models found. */
function timeUp({ deadline }) {
    return new Promise((_, reject) => {
        deadline.addEventListener('abort', () => reject(new errors/* ReviewError */.Z('aborted', TIMED_OUT)), { once: true });
    });
}
/** Tells whether a finding has a key that none before it had, and remembers its keys. */
function keyTracker(earlier) {
    const known = new Set(earlier.flatMap(({ pushed }) => pushed?.keys ?? []));
    return (keys) => {
        const isNew = keys.length === 0 || keys.some((key) => !known.has(key));
        for (const key of keys)
            known.add(key);
        return isNew;
    };
}
function recordLeaks({ plan, findings }, leaks) {
    const hasNewKey = keyTracker(findings.all().filter((each) => (0,findings_finding/* isOpen */.nT)(each) && (0,pushed_secrets/* staysOpenAfterRemoval */.Lc)(each, plan)));
    for (const leak of leaks) {
        const found = (0,locate/* placeCheck */.wb)(plan, leak, 'confirmed', leak.unmasked);
        const entry = findings.get(found.id);
        const pushed = { commit: leak.commit, keys: (0,secret_claims/* keyDigestsOf */.W)(leak) };
        const lacksKeys = entry !== undefined && (0,pushed_secrets/* isOnlyInHistory */.qo)(entry, plan) && !entry.pushed?.keys.length;
        if (hasNewKey(pushed.keys) || lacksKeys) {
            findings.put((0,lifecycle/* advance */.n)(entry ?? found, { kind: 'found-in-history', pushed }, plan));
        }
    }
}
/** A key whose line was edited, moved or copied has had several findings. One at the head, or else one of them, stays. */
function keepOneForEachKey({ plan, findings }) {
    const hasNewKey = keyTracker(findings.all().filter((each) => (0,findings_finding/* isOpen */.nT)(each) && each.place && (0,pushed_secrets/* staysOpenAfterRemoval */.Lc)(each, plan)));
    const gone = findings.all().filter((each) => (0,pushed_secrets/* isOnlyInHistory */.qo)(each, plan));
    for (const finding of gone.sort((a, b) => Number((0,findings_finding/* isWaived */.$y)(b)) - Number((0,findings_finding/* isWaived */.$y)(a)))) {
        if (!hasNewKey(finding.pushed?.keys ?? []))
            findings.put((0,lifecycle/* advance */.n)(finding, { kind: 'covered' }, plan));
    }
}
/** Finds the secrets that the pull request's commits hold and its head does not. The head must have been scanned. */
async function runCommitScan(session, state, { raw, pull }) {
    const { plan, findings, tooLarge } = state;
    const { previous } = pull;
    if (tooLarge)
        return { scanned: previous?.scanned };
    // A finding that was stored without its commit was last raised at the commit of its state.
    for (const finding of findings.all().filter((each) => (0,pushed_secrets/* isOnlyInHistory */.qo)(each, plan) && !each.pushed)) {
        const pushed = previous && { commit: previous.commit, keys: [] };
        if (pushed)
            findings.put((0,lifecycle/* advance */.n)(finding, { kind: 'found-in-history', pushed }, plan));
    }
    const leaks = [];
    const scanning = session.run.root
        .delegate('scanner')
        .call('scan', { for: 'commits' }, () => scanCommits(session, { raw, plan, pull }, leaks));
    const result = await Promise.race([scanning, timeUp(session)]).catch((error) => ({
        scanned: previous?.scanned,
        unscanned: `The commits were not all scanned for secrets. ${(0,errors/* messageOf */.b)(error)}`,
    }));
    recordLeaks(state, leaks);
    keepOneForEachKey(state);
    return result;
}

// EXTERNAL MODULE: ./src/report/issues.js
var report_issues = __webpack_require__(32486);
;// CONCATENATED MODULE: ./src/report/score.js

const PENALTIES = { critical: 3, high: 2, medium: 1, low: 0.25, info: 0 };
function linesIn(hunks) {
    return hunks.reduce((sum, { lines }) => sum + Math.max(1, lines.length), 0);
}
/** The share of the diff's lines that were read, and hold no finding that awaits its verification. */
function settledShare({ plan, ledger, findings, tooLarge }) {
    const unverified = findings.all().filter((finding) => (0,findings_finding/* awaitsVerification */.z1)(finding, plan));
    const inDoubt = new Set(unverified.map(({ locator }) => locator.pieceDigest));
    const settled = plan.pieces.filter((piece) => ledger.isRead(piece) && !inDoubt.has(piece.digest));
    const files = [...plan.files.values()];
    const unreadable = files.filter(({ omission }) => omission?.effect === 'incomplete');
    const all = linesIn([...plan.pieces.map(({ hunk }) => hunk), ...unreadable.flatMap(({ file }) => file.hunks)]);
    if (all > 0)
        return linesIn(settled.map(({ hunk }) => hunk)) / all;
    return tooLarge || files.some(({ omission }) => omission?.effect !== 'none') ? 0 : 1;
}
/** A review that is not whole scores at least a point less than its findings alone would. */
function scoreOf(issues, state, { unscanned }) {
    const counted = issues.filter(({ status }) => status === 'confirmed' || status === 'reported');
    const byFindings = Math.round(counted.reduce((score, { severity }) => score - PENALTIES[severity], 10));
    const share = settledShare(state);
    const whole = share === 1 && unscanned === undefined && !issues.some(({ status }) => status === 'unverified');
    const score = whole ? byFindings : Math.min(byFindings - 1, Math.round(byFindings * share));
    return { score: Math.max(1, score), whole };
}

;// CONCATENATED MODULE: ./src/report/build.js





function headlineOf({ verdict, blockers, unreadFiles, unverified, unsettled, concerns }, { tooLarge }, { unscanned }) {
    const gaps = [
        tooLarge && 'the change is too large to review',
        unscanned && 'not every commit was scanned for secrets',
        unreadFiles > 0 && `${(0,phrases/* plural */.LS)(unreadFiles, 'file')} ${unreadFiles === 1 ? 'was' : 'were'} not fully read`,
        unverified > 0 && `${(0,phrases/* plural */.LS)(unverified, 'finding')} could not be verified`,
        unsettled > 0 && `${(0,phrases/* plural */.LS)(unsettled, 'critical finding')} could be neither confirmed nor ruled out`,
    ].filter(Boolean);
    switch (verdict) {
        case 'request-changes':
            return ([`${(0,phrases/* plural */.LS)(blockers, 'finding')} ${blockers === 1 ? 'blocks' : 'block'} the merge`, ...gaps].join(', and ') +
                '.');
        case 'incomplete':
            return `The check fails because ${gaps.join(', and ')}.`;
        case 'comment':
            return concerns.length === 0 ? 'Nothing blocks the merge, and `approve` is off.' : 'Nothing blocks the merge.';
        case 'approve':
            return 'Everything in scope was read, and nothing blocks the merge.';
    }
}
const RECOMMENDATIONS = {
    'request-changes': 'Fix what blocks, then push again.',
    incomplete: 'It can pass once the cause is removed.',
    comment: 'Have a person review the change before it merges.',
    approve: 'It is ready to merge.',
};
const WITHOUT_SECRETS = 'Runs for forks and Dependabot get no secrets. Someone with write access can comment `/ai-review` to start the review.';
const ONLY_IN_HISTORY = 'Revoke what was committed, then waive its finding.';
const UNSETTLED = 'The verifier could not settle a critical finding. Change the code so that it rules the fault out, or on a pull request waive the finding, or comment `/ai-review` to try again.';
const RECHECK_HINT = ' If it is fixed already, comment `/ai-review` to have it checked against the newer code.';
const NO_RECHECK_HINT = ' If it is fixed already, waive it: with `provider: none`, no model can recheck it.';
function summaryOf(files, issues) {
    const read = files.filter(({ state }) => state === 'reviewed' || state === 'reused').length;
    const counts = new Map();
    for (const { severity } of issues)
        counts.set(severity, (counts.get(severity) ?? 0) + 1);
    const bySeverity = (0,phrases/* listSome */.XT)([...counts].map(([severity, count]) => `${count} ${severity}`), counts.size);
    const found = issues.length === 0 ? 'no findings' : `${(0,phrases/* plural */.LS)(issues.length, 'finding')} (${bySeverity})`;
    return `Read ${read} of ${(0,phrases/* plural */.LS)(files.length, 'changed file')}, with ${found}.`;
}
function recommendationOf({ plan, ledger, findings }, { verdict, unverified }, { calls, origin }) {
    const hasModel = plan.options.provider !== 'none';
    const awaitsModel = calls === 0 && hasModel && ledger.unread().length + unverified > 0;
    const lacksSecrets = awaitsModel && origin !== undefined && (origin.fork || origin.author === 'dependabot[bot]');
    if (verdict === 'incomplete' && lacksSecrets)
        return WITHOUT_SECRETS;
    const blockers = findings.all().filter((each) => (0,findings_finding/* blocksNow */.xy)(each, plan));
    if (blockers.length > 0 && blockers.every((each) => (0,pushed_secrets/* isOnlyInHistory */.qo)(each, plan)))
        return ONLY_IN_HISTORY;
    if (!blockers.some((each) => (0,findings_finding/* hasNewCode */.iP)(each, plan)))
        return RECOMMENDATIONS[verdict];
    return RECOMMENDATIONS[verdict] + (hasModel ? RECHECK_HINT : NO_RECHECK_HINT);
}
/** Puts an assessment into words. Secrets are not masked here. */
function buildReport(state, results, assessment, { run, origin }) {
    const { plan, tooLarge } = state;
    const { options } = plan;
    const { verdict, exitCode, concerns, blockers, unverified } = assessment;
    const { prose, notes, skipped } = results;
    const issues = (0,report_issues/* issuesOf */.w)(assessment.shown, plan);
    const summaries = new Map(prose.files);
    const files = assessment.files.map((file) => ({ ...file, summary: summaries.get(file.path) }));
    const modelCauses = [
        ...files.filter((file) => file.state === 'not-reviewed').map(({ reason }) => reason),
        ...(unverified + blockers > 0 ? results.problems : []),
        assessment.unsettled > 0 && UNSETTLED,
    ];
    const causes = [tooLarge, results.unscanned, ...(skipped ? [] : modelCauses)];
    const usage = run.usage();
    return {
        version: 1,
        approve: verdict === 'approve' && options.enforce,
        verdict,
        exitCode,
        enforced: options.enforce,
        headline: headlineOf(assessment, state, results),
        summary: prose.summary ?? summaryOf(files, issues),
        recommendation: recommendationOf(state, assessment, { calls: usage.calls, origin }),
        ...scoreOf(issues, state, results),
        issues,
        files,
        problems: [...new Set(causes)].filter((cause) => typeof cause === 'string'),
        concerns,
        notes: [...notes],
        strengths: prose.strengths,
        commit: plan.change.commit ?? null,
        model: options.provider === 'none' ? null : options.model,
        reviewUrl: null,
        readOnly: false,
        commentOnly: !options.postReview,
        usage,
        agents: run.tree(),
    };
}

// EXTERNAL MODULE: ./src/state/commands.js + 1 modules
var state_commands = __webpack_require__(8322);
;// CONCATENATED MODULE: ./src/findings/symptoms.js

function speaksFor(cause, symptom, policy) {
    const isNoMoreWaived = !(0,findings_finding/* isWaived */.$y)(cause) || (0,findings_finding/* isWaived */.$y)(symptom);
    return !symptom.hasComment && isNoMoreWaived && (0,findings_finding/* weightOf */.mm)(cause, policy) >= (0,findings_finding/* weightOf */.mm)(symptom, policy);
}
/**
 * Shows open findings with one root cause as one, which names each place. They stay apart in the store, so that each
 * place is checked by itself, and one that is left comes into sight when the first closes.
 */
function withSymptomsFolded(open, policy) {
    const shown = new Map(open.map((finding) => [finding.id, finding]));
    for (const symptom of open) {
        const cause = shown.get(symptom.sameCauseAs ?? '');
        if (!cause || cause.sameCauseAs !== undefined || !speaksFor(cause, symptom, policy))
            continue;
        const where = `${symptom.file}:${symptom.place?.line ?? 1}`;
        shown.set(cause.id, { ...cause, detail: `${cause.detail}\n\nAlso at \`${where}\`: ${symptom.title}` });
        shown.delete(symptom.id);
    }
    return [...shown.values()];
}

;// CONCATENATED MODULE: ./src/verdict/concerns.js


function named(paths) {
    return (0,phrases/* listSome */.XT)(paths.map((path) => `\`${path}\``));
}
/** Every reason why a change with no blocker should still not be approved by a machine alone. */
function concernsOf({ plan, ledger }, { skipped, acceptance, tampered, concerns }, { shown, gaps, origin }) {
    const accepted = acceptance && gaps > 0 && `${acceptance.by} accepted what is unread at this commit: ${acceptance.reason}`;
    if (skipped)
        return [`The review was skipped: ${skipped}.`, ...(accepted ? [accepted] : [])];
    const nothingRead = plan.options.provider === 'none' || (gaps === 0 && !plan.pieces.some((piece) => ledger.isRead(piece)));
    const unsettled = shown.filter((each) => each.status === 'uncertain' && !(0,findings_finding/* isWaived */.$y)(each) && (0,findings_finding/* meetsThreshold */.M0)(each, plan));
    const unseen = [...plan.files.values()].filter(({ omission }) => omission?.effect === 'concern');
    const partial = [...plan.files].flatMap(([path, { reading }]) => (reading?.needsPerson ? path : []));
    const selfWaived = shown.some((each) => (0,findings_finding/* isWaived */.$y)(each) && each.waiver?.by === origin?.author);
    return [
        nothingRead && (plan.files.size === 0 ? 'The change is empty.' : 'No model read any of the change.'),
        unsettled.length > 0 &&
            `${(0,phrases/* plural */.LS)(unsettled.length, 'finding')} that would block could not be confirmed or ruled out.`,
        origin?.fork && 'The change comes from a fork.',
        plan.steering.length > 0 && `The change edits what steers this review or CI: ${named(plan.steering)}.`,
        unseen.length > 0 && `The change holds files that no model reads: ${named(unseen.map(({ file }) => file.path))}.`,
        partial.length > 0 &&
            `The change alters data or lines that may be code, and are too long to read in full: ${named(partial)}.`,
        plan.rules.unchecked.length > 0 && `These rules could not be applied in full: ${named(plan.rules.unchecked)}.`,
        ...concerns,
        accepted,
        selfWaived && 'The author waived a finding on their own pull request.',
        tampered && "Someone edited this review's stored state, so the change was read afresh.",
    ].filter((concern) => typeof concern === 'string');
}

;// CONCATENATED MODULE: ./src/verdict/decide.js
const OUTCOMES = {
    'request-changes': { event: 'REQUEST_CHANGES', exitCode: 1 },
    incomplete: { event: 'COMMENT', exitCode: 2 },
    comment: { event: 'COMMENT', exitCode: 0 },
    approve: { event: 'APPROVE', exitCode: 0 },
};
function verdictOf({ blockers, gaps, accepted, concerns }, mayApprove) {
    if (blockers > 0)
        return 'request-changes';
    if (gaps > 0)
        return accepted ? 'comment' : 'incomplete';
    return concerns > 0 || !mayApprove ? 'comment' : 'approve';
}
/** The whole gate, for every forge and interface. */
function decide(facts, options) {
    const verdict = verdictOf(facts, options.approve);
    const { event, exitCode } = OUTCOMES[verdict];
    return {
        verdict,
        event: options.enforce && options.postReview ? event : 'COMMENT',
        exitCode: options.enforce ? exitCode : 0,
    };
}

;// CONCATENATED MODULE: ./src/verdict/assess.js





/** Counts what is open and what is unread, and has `decide` rule on it. `origin` is absent in a local run. */
function assess(state, results, origin) {
    const { plan, ledger, findings, tooLarge } = state;
    const shown = withSymptomsFolded((0,likeness/* withoutCheckRepeats */.LI)(findings.all().filter(findings_finding/* isOpen */.nT), plan), plan);
    const files = [...plan.files].map(([path, file]) => ({ path, ...ledger.entryOfFile(file) }));
    const blockers = shown.filter((finding) => (0,findings_finding/* blocksNow */.xy)(finding, plan)).length;
    const unverified = shown.filter((finding) => (0,findings_finding/* awaitsVerification */.z1)(finding, plan)).length;
    const unreadFiles = files.filter((file) => file.state === 'not-reviewed').length;
    const unsettled = shown.filter(findings_finding/* awaitsPerson */.Tm).length;
    // A skip excuses what a model would have read, but not what the scanner could not.
    const unscanned = Number((tooLarge ?? results.unscanned) !== undefined);
    const gaps = unsettled + unscanned + (results.skipped ? 0 : unreadFiles + unverified);
    const concerns = concernsOf(state, results, { shown, gaps, origin });
    // An acceptance is for what nobody read. A finding takes a waiver.
    const accepted = results.acceptance !== undefined && unsettled === 0;
    const facts = { blockers, gaps, accepted, concerns: concerns.length };
    return { ...decide(facts, plan.options), shown, files, blockers, unreadFiles, unverified, unsettled, concerns };
}

;// CONCATENATED MODULE: ./src/run/conclusion.js






const OTHER_OBJECTS = 'Another instance of this review blocks or fails, so this one does not approve. If that instance is retired, dismiss its review.';
const REPORTS_NOT_READ = "The reports of other tools are read only by the pull request's own check, which has not posted.";
const AWAITS_REPORTS = "Waiting for the pull request's own run to read the report files. If it has ended, re-run it.";
const AWAITS_READY = 'The draft is not reviewed. Mark it ready, or comment /ai-review.';
/** What only a later run can do for this head. An overlapping run may do it at any time. */
function leftForLater(session, pull, skipped) {
    const { draft, fork } = pull.pinned;
    const { skipDrafts, enforce } = session.options;
    // A green would outlast the draft.
    if (skipped)
        return draft && skipDrafts && enforce ? { awaited: AWAITS_READY } : {};
    if (!(0,checks/* hasForeignReports */.uK)(session))
        return {};
    // A fork's own run cannot post.
    if (fork)
        return pull.triedBefore ? {} : { concerns: [REPORTS_NOT_READ] };
    const wereRead = [...pull.ours.states.values()].some((stored) => pull.isOfThisHead(stored) && !stored.provisional);
    return wereRead ? {} : { concerns: [REPORTS_NOT_READ], awaited: AWAITS_REPORTS };
}
/** Decides the verdict, and words it. */
function outcomeOf(session, state, stages, origin) {
    const results = (0,review_state/* combine */.k)(...stages);
    const assessment = assess(state, results, origin);
    const report = buildReport(state, results, assessment, { run: session.run, origin });
    return { report: session.redactor.redactJson(report), event: assessment.event, results };
}
/** Decides a pull request's verdict and publishes it. A run that only looks has no `status`. */
async function conclude(session, state, memory, { stages, status, verifyLate, }) {
    const { pull, commands } = memory;
    const skipped = stages.some((stage) => stage.skipped);
    function outcome(more) {
        const all = [memory.result, ...stages, leftForLater(session, pull, skipped), more];
        const alone = outcomeOf(session, state, all, pull.pinned);
        // Beside another verdict the concern would change nothing, and people would be told again each time that it came or went.
        if (alone.report.verdict !== 'approve' || !pull.ours.others.object)
            return alone;
        return outcomeOf(session, state, [...all, { concerns: [OTHER_OBJECTS] }], pull.pinned);
    }
    await commands.apply({ lastCall: true });
    // The base now holds the commit that was reviewed. Its findings were merged with it, not fixed.
    const emptied = state.plan.files.size === 0 && pull.previous?.reading.changeDigest !== state.plan.digest;
    if (pull.triedBefore && !state.tooLarge && emptied) {
        return outcome({ notes: ['The pull request is merged, so its review is left as it was.'] }).report;
    }
    if (!status)
        return outcome({}).report;
    session.report('publishing');
    // The Markdown parser loads only now, so that it does not delay the first request to the model.
    const { Publisher } = await Promise.all(/* import() */[__webpack_require__.e(5365), __webpack_require__.e(4682), __webpack_require__.e(7587)]).then(__webpack_require__.bind(__webpack_require__, 57587));
    const { redactor, waiting, request } = session;
    const report = await new Publisher({ state, memory, redactor, outcome, status, verifyLate, ...waiting }).publish();
    const { comment } = request.trigger ?? {};
    const byCommand = comment !== undefined && (0,state_commands/* parseCommands */.Gr)(comment.body).length > 0;
    return followUp(pull, report, { replies: commands.replies, byCommand, status });
}

;// CONCATENATED MODULE: ./src/run/skip.js

/** Bitbucket puts braces around a UUID, which YAML would take for a map. */
function asListed(account) {
    return account.replace(/^@|[{}]/g, '').toLowerCase();
}
/** Why the commits are not known to be the author's own, if they are not. */
async function doubtAboutCommits({ reader, pinned }) {
    try {
        const commits = await reader.commits();
        if (!commits?.some(({ id }) => id === pinned.head))
            return 'the forge did not list all of its commits.';
        const foreign = commits.find(({ authorIds }) => !authorIds.some((id) => pinned.authorIds.includes(id)));
        return foreign && `the forge does not show commit \`${foreign.id.slice(0, 12)}\` to be that account's own.`;
    }
    catch (error) {
        if (!(error instanceof errors/* ReviewError */.Z) || error.code === 'aborted')
            throw error;
        return `its commits could not be listed. ${(0,errors/* messageOf */.b)(error)}`;
    }
}
/** Why no model is to read the pull request, or a note on why one must although it seems to be listed. */
async function chooseSkip(options, pull) {
    const { draft, author, authorIds } = pull.pinned;
    if (options.skipDrafts && draft)
        return { skipped: 'a draft (`skip-drafts`)' };
    const isListed = (account) => options.skipAuthors.map(asListed).includes(asListed(account));
    if (authorIds.some(isListed)) {
        const doubt = await doubtAboutCommits(pull);
        if (!doubt)
            return { skipped: 'its author is in `skip-authors`' };
        return { notes: [`The change is not skipped, although its author is in \`skip-authors\`: ${doubt}`] };
    }
    const [id] = authorIds;
    if (id === undefined || !isListed(author))
        return {};
    const remedy = `If this is the account that you mean, list \`${asListed(id)}\` instead.`;
    return {
        notes: [
            `The change is not skipped: \`skip-authors\` has only its author's display name, which anyone can take. ${remedy}`,
        ],
    };
}

;// CONCATENATED MODULE: ./src/run/model-work.js



const NOT_STARTED = 'No model has read this yet. Comment `/ai-review` to start a review.';
async function askedForReview({ comment, manual }, memory) {
    const asks = comment !== undefined && !comment.bot && (0,state_commands/* parseCommands */.Gr)(comment.body).some(state_commands/* asksForReview */.Od);
    return manual === true || memory.askedNow || (asks && (await memory.commands.isWriter(comment.authorId)));
}
/** Accepting unread code must not keep a blocker's fix from being seen. */
function mayHideFix({ findings, plan, ledger }) {
    const isUnchecked = findings.all().some((finding) => (0,findings_finding/* blocksNow */.xy)(finding, plan) && (0,findings_finding/* hasNewCode */.iP)(finding, plan));
    return isUnchecked && ledger.unread().length > 0;
}
/**
 * Whether a comment that is no writer's command started this run, while the status shows that other runs have the
 * pull request in hand. Such a run only looks, so that nobody can spend money or change the status by commenting.
 */
async function isBystander(memory, { comment, head } = {}) {
    if (!comment)
        return false;
    const { pull, commands } = memory;
    if (!comment.bot && (0,state_commands/* parseCommands */.Gr)(comment.body).length > 0 && (await commands.isWriter(comment.authorId)))
        return false;
    const status = await pull.reader.status(pull.pinned.head);
    if (status === undefined || status === 'pending')
        return status === 'pending';
    // In a workflow that queues comments with other events, it may have displaced the run for a command or a new base.
    const hasCommands = [...commands.obeyed].some((id) => !pull.previous?.obeyed.includes(id));
    // The head has gone back to a commit whose green is older than the latest review.
    const isOldGreen = status === 'passed' && pull.previous !== undefined && pull.previous.commit !== pull.pinned.head;
    return !hasCommands && !isOldGreen && (pull.triedBefore || head === undefined);
}
/** Decides what a run on a pull request is for, and marks in the ledger what it leaves alone. */
async function chooseModelWork(state, memory, trigger = {}, bystander = false) {
    const { ledger, findings, plan } = state;
    const { previous, triedBefore } = memory.pull;
    if (!bystander && (await askedForReview(trigger, memory)))
        return { work: 'everything' };
    const unread = ledger.unread();
    const maySkip = !memory.asked && !(triedBefore && unread.length === 0);
    const { skipped, notes } = maySkip ? await chooseSkip(plan.options, memory.pull) : {};
    if (skipped) {
        ledger.record(unread, 'skipped', skipped);
        return { work: 'nothing', skipped };
    }
    // Anyone can comment, so a comment spends nothing. But where its run is the head's own check, it may have displaced
    // the run for a push, and then does that run's work.
    const standsIn = trigger.head !== undefined && !triedBefore && !bystander;
    const onlyComment = trigger.comment !== undefined && !standsIn;
    const accepted = memory.result.acceptance !== undefined && triedBefore && !mayHideFix(state);
    if (!onlyComment && !accepted)
        return { work: 'everything', notes };
    const reason = triedBefore ? previous?.problem : undefined;
    ledger.record(unread, 'not-reviewed', reason ?? NOT_STARTED);
    const problems = reason && findings.all().some(({ status }) => status !== 'confirmed') ? [reason] : [];
    return { work: onlyComment ? 'nothing' : 'verification', notes, problems };
}

// EXTERNAL MODULE: ./src/run/output.js
var output = __webpack_require__(46598);
// EXTERNAL MODULE: ./src/run/prepare.js + 5 modules
var prepare = __webpack_require__(77277);
// EXTERNAL MODULE: ./src/run/services.js + 2 modules
var run_services = __webpack_require__(36115);
// EXTERNAL MODULE: ./src/run/session.js + 5 modules
var session = __webpack_require__(30174);
// EXTERNAL MODULE: ./src/run/source.js + 4 modules
var run_source = __webpack_require__(87634);
// EXTERNAL MODULE: ./src/run/status.js
var run_status = __webpack_require__(45005);
// EXTERNAL MODULE: ./src/run/trusted-config.js
var trusted_config = __webpack_require__(30019);
// EXTERNAL MODULE: ./src/findings/follow.js
var follow = __webpack_require__(57315);
;// CONCATENATED MODULE: ./src/state/command-queue.js



/** Carries out writers' commands, each once. */
class CommandQueue {
    pull;
    state;
    shownCode;
    /** The ids of the comments that are done with, and the keys of what has been carried out of the others. */
    obeyed = new Set();
    /** Answers owed to commands that could not be carried out. */
    replies = [];
    notes = [];
    /** Given in this run. */
    acceptance;
    constructor(pull, state, 
    /** The code of each finding as people last saw it, which is what a waiver is given for. */
    shownCode) {
        this.pull = pull;
        this.state = state;
        this.shownCode = shownCode;
        const { latest, states, reviews } = pull.ours;
        for (const stored of states.values())
            for (const id of stored.obeyed)
                this.obeyed.add(id);
        // What a lost state had obeyed is not obeyed again, for it may have been meant for other code or another base.
        const lost = latest ? undefined : reviews.at(-1);
        if (!lost)
            return;
        for (const { post } of (0,state_commands/* commandsIn */.GO)(pull.observation, pull.ours)) {
            if (Date.parse(post.createdAt) < Date.parse(lost.createdAt))
                this.obeyed.add(post.id);
        }
    }
    /** Each `/ai-review` and `/ai-review full` that falls to this run. */
    async takeReviewRequests() {
        const requests = await this.waiting(state_commands/* asksForReview */.Od);
        this.markObeyed(requests);
        return requests;
    }
    /** Carries out waivers and acceptances. A waiver waits for its finding until `lastCall`, and while code is unread. */
    async apply({ lastCall = false } = {}) {
        const done = [];
        for (const command of await this.waiting((each) => !(0,state_commands/* asksForReview */.Od)(each))) {
            const refusal = this.carryOut(command);
            const mayYetBeFound = command.verb === 'waive' && this.state.ledger.unread().length > 0;
            if (refusal && (!lastCall || mayYetBeFound))
                continue;
            done.push(command);
            if (refusal)
                this.replies.push(refusal);
        }
        this.markObeyed(done);
    }
    /** Anyone can comment, so a failed look-up must not end the run. */
    async isWriter(authorId) {
        try {
            return await this.pull.mayWrite(authorId);
        }
        catch (error) {
            if (!(error instanceof errors/* ReviewError */.Z))
                throw error;
            this.notes.push(`A command was ignored, because its author's access could not be checked. ${(0,errors/* messageOf */.b)(error)}`);
            return false;
        }
    }
    markObeyed(commands) {
        for (const { key } of commands)
            this.obeyed.add(key);
        const unfinished = new Set(this.notObeyed().map(({ post }) => post.id));
        for (const { post, key } of commands.filter((each) => !unfinished.has(each.post.id))) {
            this.obeyed.delete(key);
            this.obeyed.add(post.id);
        }
    }
    notObeyed() {
        const { observation, ours } = this.pull;
        return (0,state_commands/* commandsIn */.GO)(observation, ours).filter(({ post, key }) => !this.obeyed.has(post.id) && !this.obeyed.has(key));
    }
    async waiting(wanted) {
        const commands = this.notObeyed().filter(wanted);
        const allowed = [];
        for (const command of commands)
            if (await this.isWriter(command.post.authorId))
                allowed.push(command);
        return allowed;
    }
    /** Returns why not, if it cannot. */
    carryOut(command) {
        if (command.verb === 'waive')
            return this.waive(command);
        if (command.verb === 'accept')
            return this.accept(command);
        return command.verb === 'invalid' ? `That command was not understood. ${command.usage}` : undefined;
    }
    waive({ finding: id, reason, post }) {
        const { findings, plan } = this.state;
        const finding = findings.get(id);
        if (!finding && this.pull.ours.others.findings.has(id))
            return undefined;
        if (!finding)
            return `Nothing was waived: there is no finding \`${id}\`. The review lists the ids.`;
        // Its comment names the other places of the same fault too.
        const symptoms = findings
            .all()
            .filter((each) => each.sameCauseAs === finding.id && !each.hasComment && this.shownCode.has(each.id));
        for (const each of [finding, ...symptoms].filter(({ waiver }) => waiver?.commentId !== post.id)) {
            const shown = this.shownCode.get(each === finding ? id : each.id) ?? {
                codeDigest: each.codeDigest,
                severity: each.severity,
            };
            const waiver = { by: post.author, reason, commentId: post.id, ...shown };
            findings.put((0,lifecycle/* advance */.n)(each, { kind: 'waived', waiver }, plan));
        }
        return undefined;
    }
    accept({ commit, reason, post }) {
        const { previous, triedBefore, pinned } = this.pull;
        // A short id can be forged, so one that fits the commit last reviewed means that commit and no later one.
        const meansEarlier = !triedBefore && previous?.commit.startsWith(commit) === true;
        if (meansEarlier || !pinned.head.startsWith(commit)) {
            return `Nothing was accepted: the change is no longer as it was at \`${commit}\`. Its head is \`${pinned.head.slice(0, 12)}\`.`;
        }
        this.acceptance = { by: post.author, reason };
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/state/reading.js
var reading = __webpack_require__(80743);
;// CONCATENATED MODULE: ./src/state/memory.js






/** Brings what the pull request holds into the review: earlier runs' work, and people's commands. */
class Memory {
    pull;
    state;
    lacksReports;
    commands;
    mergedReviews = new Set();
    shownCode = new Map();
    requests = [];
    acceptance;
    tampered = false;
    constructor(pull, state, 
    /** This run cannot tell whether what the report files showed still holds. */
    lacksReports) {
        this.pull = pull;
        this.state = state;
        this.lacksReports = lacksReports;
        this.commands = new CommandQueue(pull, state, this.shownCode);
    }
    /** Fills the ledger and the findings from earlier runs, and carries out the commands that are waiting. */
    static async restore(pull, state, lacksReports) {
        const memory = new Memory(pull, state, lacksReports);
        memory.requests = await memory.commands.takeReviewRequests();
        await memory.merge();
        await memory.commands.apply();
        return memory;
    }
    /** Whether a `/ai-review` or `/ai-review full` falls to this run. */
    get askedNow() {
        return this.requests.length > 0;
    }
    /** Whether a writer has asked for a review of this commit, now or before. A skip then no longer applies. */
    get asked() {
        return this.askedNow || (this.pull.triedBefore && this.pull.previous?.asked === true);
    }
    /** It grows with each `merge`, and with each command. */
    get result() {
        const { notes, acceptance = this.acceptance } = this.commands;
        return { notes, acceptance, tampered: this.tampered, prose: this.prose() };
    }
    /** Takes in the reviews and inline comments that this run has not met yet. They are `late` once it has done reading. */
    async merge({ late = false } = {}) {
        const { plan, ledger, findings } = this.state;
        const readAll = late && ledger.unread().length === 0;
        const asked = this.askedNow && !late;
        const { states, threads, tampered } = this.pull.ours;
        this.tampered ||= tampered;
        for (const [id, stored] of states) {
            if (this.mergedReviews.has(id))
                continue;
            this.mergedReviews.add(id);
            const { read, arrived } = (0,reading/* compareWith */.G_)(stored.reading, plan);
            const reusable = this.rereads().every((command) => stored.obeyed.includes(command)) ? read : [];
            const { commit } = stored.reading;
            const unread = reusable.filter((piece) => !ledger.isRead(piece));
            if (unread.length > 0)
                ledger.record(await (0,reading/* stillRead */.nP)(unread, await this.state.editsSince(commit)), 'reused');
            const changed = stored.reading.changeDigest !== plan.digest;
            const retargeted = changed && stored.baseRef !== this.pull.pinned.baseRef;
            await this.carryOver(stored.findings, { commit, arrivedFor: () => arrived, changed, retargeted, readAll, asked });
            if (!this.pull.isOfThisHead(stored))
                continue;
            this.tampered ||= stored.tampered;
            this.acceptance ??= stored.acceptance;
        }
        // A comment that someone edited may still tell of a blocker, but not pass one off as something less.
        const credible = threads.flatMap(({ thread, finding }) => {
            if (!thread.first.editedByOther)
                return finding;
            return (0,findings_finding/* isBlocker */.BE)(finding, plan) ? (0,lifecycle/* advance */.n)(finding, { kind: 'tampered' }, plan) : [];
        });
        const unknown = new Map(credible.filter(({ id }) => !findings.get(id)).map((finding) => [finding.id, finding]));
        const allBut = ({ locator }) => plan.pieces.filter(({ digest }) => digest !== locator.pieceDigest);
        await this.carryOver([...unknown.values()], {
            arrivedFor: allBut,
            changed: true,
            retargeted: false,
            readAll,
            asked,
        });
        findings.followPostedIds(threads.flatMap(({ thread, finding }) => (thread.first.editedByOther ? [] : finding)));
        for (const { finding } of threads) {
            const entry = findings.get(finding.id);
            if (entry)
                findings.put({ ...entry, hasComment: true });
        }
    }
    rereads() {
        return this.requests.filter(({ verb }) => verb === 'full').map(({ post }) => post.id);
    }
    prose() {
        const { plan } = this.state;
        const { prose, reading } = this.pull.previous ?? {};
        if (!prose || this.rereads().length > 0)
            return undefined;
        if (reading?.changeDigest === plan.digest)
            return prose;
        return { files: prose.files.filter(([path]) => plan.files.has(path)), strengths: [] };
    }
    async carryOver(peers, since) {
        const { plan, findings, tooLarge } = this.state;
        const lacksReports = this.lacksReports && (this.pull.triedBefore || since.commit === this.pull.pinned.head);
        for (const { id, codeDigest, severity, place } of peers) {
            if (this.shownCode.has(id))
                continue;
            this.shownCode.set(id, { codeDigest, severity, unplacedAt: place ? undefined : since.commit });
        }
        const carried = peers.map(async (earlier) => {
            if (earlier.check !== undefined) {
                // A check's finding closes for now, provided that its check will run. `check-raised` then reopens it.
                const unknowable = (lacksReports && (0,findings_finding/* isFromReport */.n_)(earlier)) || (tooLarge !== undefined && earlier.category !== 'testing');
                return unknowable ? earlier : (0,lifecycle/* advance */.n)(earlier, { kind: 'check-not-raised' }, plan);
            }
            return tooLarge ? earlier : this.bringUpToDate(earlier, peers, since);
        });
        findings.merge(await Promise.all(carried));
    }
    /** Follows a model's finding to the present change, and works out whether it must be verified again. */
    async bringUpToDate(earlier, peers, since) {
        const { plan, editsSince } = this.state;
        const { commit, changed, retargeted, readAll, asked } = since;
        const arrived = since.arrivedFor(earlier);
        const followed = await (0,follow/* follow */.e)(earlier, plan, { arrived, peers });
        const edits = await editsSince(commit);
        const isBack = !(0,findings_finding/* isOpen */.nT)(earlier) && !earlier.place && followed.place !== undefined;
        const event = { groundsChanged: isBack || (await (0,grounds/* groundsChanged */.LN)(followed, plan, { edits, arrived })), retargeted };
        const now = (0,lifecycle/* advance */.n)(followed, { kind: 'carried-over', ...event }, plan);
        if (!(0,findings_finding/* isOpen */.nT)(now))
            return now;
        if (!now.place && !now.locator.neverPlaced) {
            const sinceConfirmed = await editsSince(now.grounds.confirmedAt);
            if (sinceConfirmed && (await (0,grounds/* isInBase */.b0)(now, earlier.place?.side ?? 'head', plan, sinceConfirmed)))
                return (0,lifecycle/* advance */.n)(now, { kind: 'found-in-base' }, plan);
            if (readAll && changed)
                return (0,lifecycle/* advance */.n)(now, { kind: 'replacement-read' }, plan);
            if (earlier.place)
                return (0,lifecycle/* advance */.n)(now, { kind: 'verification-due' }, plan);
        }
        const isOpenToDoubt = (0,findings_finding/* meetsThreshold */.M0)(now, plan)
            ? now.status === 'uncertain' || (now.status === 'confirmed' && (0,findings_finding/* hasNewCode */.iP)(now, plan))
            : this.rereads().length > 0 && now.grounds.verifiedAt !== undefined;
        return asked && isOpenToDoubt ? (0,lifecycle/* advance */.n)(now, { kind: 'verification-due' }, plan) : now;
    }
}

;// CONCATENATED MODULE: ./src/review.js
















async function reviewSource(session, source, status) {
    const { pull, description } = source;
    const { state, claims, notes } = await (0,prepare/* prepare */.i)(session, source);
    const memory = pull && (await Memory.restore(pull, state, (0,checks/* lacksReports */.Eh)(session)));
    const bystander = memory && (await isBystander(memory, session.request.trigger));
    const chosen = memory && (await chooseModelWork(state, memory, session.request.trigger, bystander));
    const work = chosen?.work ?? 'everything';
    const skipped = chosen?.skipped !== undefined;
    const gate = (0,trusted_config/* isPosting */.NQ)(session) && !bystander ? status : undefined;
    const hasWork = state.ledger.unread().length > 0 || (memory?.askedNow === true && state.plan.files.size > 0);
    if (work === 'everything' && hasWork)
        gate?.begin();
    const runTests = (0,checks/* openTestRunner */.n0)(session, state, pull !== undefined);
    const scan = await (0,checks/* runScanner */.Sw)(session, state, claims);
    const [evidence, agents, commits] = await Promise.all([
        (0,checks/* runEvidence */.fk)(session, state, { runTests, skipped }),
        runAgents(session, state, { work, description, leads: scan.leads, runTests }),
        pull ? source.opening.then((raw) => runCommitScan(session, state, { raw, pull })) : {},
    ]);
    session.context.signal.throwIfAborted();
    const stages = [{ notes }, chosen ?? {}, scan, evidence, agents, commits];
    const report = memory
        ? await conclude(session, state, memory, { stages, status: gate, verifyLate: agents.verifyLate })
        : outcomeOf(session, state, stages).report;
    await (0,output/* writeSarif */.l)(session.options.sarifOutput, report);
    return report;
}
/** The whole review: read, plan, restore, check and review, decide, publish. Every failure is a ReviewError. */
function review(request, services = run_services/* LIVE_SERVICES */.E) {
    return (0,session/* withSession */.f)(request, services, async (session) => {
        const byComment = request.trigger?.comment !== undefined;
        let source;
        let status;
        try {
            session.report('reading');
            const opening = (0,run_source/* openSource */.o)(session);
            (0,open_model/* preloadProvider */.z4)(session.options.provider);
            source = await opening;
            status = source.pull && new publish_status/* CommitStatus */.sy(source.pull, session.waiting);
            if ((0,trusted_config/* isRevoking */.Oo)(session) && !byComment)
                status?.revokeUnearned(() => (0,trusted_config/* mayRevoke */.Mz)(session));
            return await reviewSource(session, source, status);
        }
        catch (error) {
            // The config says whether the failure fails the check, and whether anything may be written of it.
            await (0,trusted_config/* learnConfig */.dt)(session).catch(() => undefined);
            const failure = session.failure(error);
            // Anyone can comment. And while the config is unknown, only a green of ours shows that this is no dry run.
            const mayChange = async () => !byComment && ((0,trusted_config/* isPosting */.NQ)(session) || (await status?.isGreen()) === true);
            if ((0,trusted_config/* isRevoking */.Oo)(session)) {
                // The failure itself is what counts, whatever becomes of these.
                await Promise.allSettled([
                    status ? status.settleAfter(failure, mayChange) : (0,run_status/* revokeGreen */.W)(session, failure),
                    source?.pull && withdrawStaleApprovals(failure, source.pull),
                ]);
            }
            throw failure;
        }
    });
}


/***/ }),

/***/ 46598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ writeSarif),
/* harmony export */   z: () => (/* binding */ writeOutput)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16986);
/* harmony import */ var _report_sarif_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25761);




/** Writes a file that the operator named through `option`. */
async function writeOutput(path, text, option) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, text);
    }
    catch (cause) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewError */ .Z('input', `Cannot write ${path} (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(cause)}). Check the path in ${option}.`, {
            cause,
        });
    }
}
async function writeSarif(path, report) {
    if (path === undefined)
        return;
    await writeOutput(path, (0,_report_sarif_js__WEBPACK_IMPORTED_MODULE_3__/* .renderSarif */ .W)(report), 'sarif-output');
}


/***/ }),

/***/ 45005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ passQueuedCommit),
/* harmony export */   W: () => (/* binding */ revokeGreen)
/* harmony export */ });
/* harmony import */ var _forges_governed_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14162);
/* harmony import */ var _publish_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22855);
/* harmony import */ var _pull_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74651);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87634);
/* harmony import */ var _trusted_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30019);





// For a run that has a commit, but no pull request in sight.
const QUEUED = { state: 'passed', description: 'Each pull request in the queue has passed its own review.' };
async function openPublisher(session) {
    const address = (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .addressIn */ ._)(session.request, session.env);
    if (!address || !(0,_trusted_config_js__WEBPACK_IMPORTED_MODULE_3__/* .isRevoking */ .Oo)(session))
        return undefined;
    return (0,_forges_governed_js__WEBPACK_IMPORTED_MODULE_4__/* .governed */ .p)(await (0,_pull_request_js__WEBPACK_IMPORTED_MODULE_1__/* .openForge */ .y)(session, address), session.run.root.delegate('publisher'));
}
/** A merge queue waits for the status on a commit of its own. */
async function passQueuedCommit(session, commit) {
    try {
        const forge = await openPublisher(session);
        if (forge && (await (0,_trusted_config_js__WEBPACK_IMPORTED_MODULE_3__/* .mayPost */ .cz)(session)))
            await (0,_publish_status_js__WEBPACK_IMPORTED_MODULE_0__/* .writeStatus */ .Kn)(forge, commit, QUEUED, session.waiting);
    }
    catch (error) {
        if (!(0,_publish_status_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefusal */ .vu)(error, 'forbidden'))
            throw session.failure(error);
    }
}
/** After a failure that came before the pull request was seen. A green on its head may be from another base. */
async function revokeGreen(session, failure) {
    const { head, comment, manual } = session.request.trigger ?? {};
    if (!head || comment || manual || failure.exitCode === 0 || ['head-moved', 'aborted'].includes(failure.code))
        return;
    const forge = await openPublisher(session);
    if (!forge || (await forge.status(head)) !== 'passed' || !(await (0,_trusted_config_js__WEBPACK_IMPORTED_MODULE_3__/* .mayRevoke */ .Mz)(session)))
        return;
    await (0,_publish_status_js__WEBPACK_IMPORTED_MODULE_0__/* .writeStatus */ .Kn)(forge, head, { state: 'failed', description: failure.message }, session.waiting);
}


/***/ }),

/***/ 8322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Od: () => (/* binding */ asksForReview),
  GO: () => (/* binding */ commandsIn),
  Gr: () => (/* binding */ parseCommands)
});

// EXTERNAL MODULE: ./src/text/digest.js
var digest = __webpack_require__(71033);
// EXTERNAL MODULE: ./src/text/phrases.js
var phrases = __webpack_require__(48791);
// EXTERNAL MODULE: ./src/text/printable.js
var printable = __webpack_require__(40666);
;// CONCATENATED MODULE: ./src/state/own-lines.js
// The Markdown parser is too slow to load before every run's first request, so this knows only what can hide a command.
const FENCE = /^\s*(?:(?:[-*+]|\d+[.)])\s+)?(`{3,}(?!.*`)|~{3,})/;
const QUOTING_TAG = /<(blockquote|pre)\b/i;
/** What ends the fence, HTML quotation or HTML comment that a line leaves open. */
function endOfBlock(line) {
    const fence = FENCE.exec(line)?.[1];
    if (fence)
        return new RegExp(`^\\s*${fence.charAt(0)}{${fence.length},}\\s*$`);
    const prose = line.replace(/`[^`]*`/g, '');
    const tag = QUOTING_TAG.exec(prose)?.[1];
    const end = tag ? new RegExp(`</${tag}>`, 'i') : prose.includes('<!--') ? /-->/ : undefined;
    return end?.test(prose) ? undefined : end;
}
/** The indexes of the lines of a comment that are its writer's own words, and not quotations or code. */
function ownLines(lines) {
    const own = [];
    let blockEnd;
    let before = 'break';
    for (const [index, line] of lines.entries()) {
        if (blockEnd) {
            if (blockEnd.test(line))
                [blockEnd, before] = [undefined, 'break'];
        }
        else if (line.trim() === '') {
            before = 'break';
        }
        else if (/^\s*>/.test(line)) {
            before = 'quotation';
        }
        else if (before !== 'break' || !/^(?: {4}| {0,3}\t)/.test(line)) {
            // A quotation runs on to the next empty line, with or without its mark.
            if (before !== 'quotation') {
                own.push(index);
                before = 'text';
            }
            blockEnd = endOfBlock(line);
        }
    }
    return own;
}

;// CONCATENATED MODULE: ./src/state/commands.js




const COMMAND_START = /^\s*\/ai-review(?=\s|$)/i;
const WAIVE_USAGE = "Write `/ai-review waive <reason>` in the finding's thread, or `/ai-review waive <id> <reason>`.";
const ACCEPT_USAGE = "Write `/ai-review accept <commit> <reason>`, with at least 7 characters of the commit's id.";
function asksForReview({ verb }) {
    return verb === 'review' || verb === 'full';
}
/**
 * Only a comment that starts with a command has any, so that talk of one is not one. Each runs up to the next.
 * `threadFinding` is the thread's finding.
 */
function parseCommands(body, threadFinding) {
    if (!COMMAND_START.test(body))
        return [];
    const lines = body.trimStart().split(/\r\n?|\n/);
    const starts = ownLines(lines).filter((index) => COMMAND_START.test(lines[index] ?? ''));
    return starts.map((start, index) => parseCommand(lines.slice(start, starts[index + 1]), threadFinding));
}
function parseCommand([first = '', ...more], threadFinding) {
    const line = first.replace(COMMAND_START, '');
    const [verb = '', ...words] = (0,printable/* oneLine */.TN)(line.trim() === '' ? '' : [line, ...more].join('\n')).split(' ');
    const target = (words[0] ?? '').toLowerCase().replace(/^`|[`:,]+$/g, '');
    const reasonIn = (given) => (0,phrases/* clip */.$Q)(given.join(' ').replace(/^<reason>$/, ''), 300);
    switch (verb.toLowerCase()) {
        case '':
            return { verb: 'review' };
        case 'full':
            return { verb: 'full' };
        case 'waive': {
            const named = /^[\da-f]{8}$/.test(target);
            const [finding, reason] = named ? [target, reasonIn(words.slice(1))] : [threadFinding, reasonIn(words)];
            return finding && reason ? { verb: 'waive', finding, reason } : { verb: 'invalid', usage: WAIVE_USAGE };
        }
        case 'accept': {
            const reason = reasonIn(words.slice(1));
            const valid = /^[\da-f]{7,64}$/.test(target) && reason;
            return valid ? { verb: 'accept', commit: target, reason } : { verb: 'invalid', usage: ACCEPT_USAGE };
        }
        default:
            return {
                verb: 'invalid',
                usage: 'The commands are `/ai-review`, and that followed by `full`, `waive` or `accept`.',
            };
    }
}
/** The commands that people wrote themselves, oldest first, outside other instances' threads. Permissions are not checked. */
function commandsIn({ comments, threads }, ours) {
    const findings = new Map(ours.threads.map(({ thread, finding }) => [thread.id, finding.id]));
    const posts = [
        ...comments.map((post) => ({ post, finding: undefined })),
        ...threads
            .filter(({ id }) => !ours.others.threads.has(id))
            .flatMap(({ id, first, replies }) => [first, ...replies].map((post) => ({ post, finding: findings.get(id) }))),
    ];
    return posts
        .filter(({ post }) => !post.bot && !post.editedByOther)
        .flatMap(({ post, finding }) => {
        const byKey = parseCommands(post.body, finding).map((each) => [(0,digest/* shortId */.m)(JSON.stringify(each)), each]);
        return [...new Map(byKey)].map(([key, command]) => ({ ...command, post, key: `${post.id}#${key}` }));
    })
        .sort((a, b) => Date.parse(a.post.createdAt) - Date.parse(b.post.createdAt));
}


/***/ }),

/***/ 80743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G_: () => (/* binding */ compareWith),
/* harmony export */   MU: () => (/* binding */ readingOf),
/* harmony export */   nP: () => (/* binding */ stillRead)
/* harmony export */ });
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71033);

function completeDigestOf(plan) {
    return (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(plan.digest, [...plan.files.values()].map((file) => file.basis).join());
}
/** The present pieces that an earlier run read, and those that it did not have at all. */
function compareWith(reading, plan) {
    if (reading.completeDigest === completeDigestOf(plan))
        return { read: plan.pieces, arrived: [] };
    const bases = new Map(Object.entries(reading.piecesByBasis).flatMap(([basis, all]) => all.map((each) => [each, basis])));
    const entries = [...plan.files.values()].flatMap((file) => file.pieces.map((piece) => ({ piece, file, basis: bases.get(piece.digest) ?? bases.get(file.digest) })));
    const unchanged = reading.changeDigest === plan.digest;
    return {
        read: entries.filter(({ file, basis }) => basis === file.basis).map(({ piece }) => piece),
        arrived: entries.filter(({ basis }) => basis === undefined && !unchanged).map(({ piece }) => piece),
    };
}
/** Of the pieces that were read at an earlier commit, those whose inputs the edits since have left alone. */
async function stillRead(pieces, edits) {
    const unaffected = [];
    for (const piece of pieces)
        if (edits && !(await edits.affectPiece(piece)))
            unaffected.push(piece);
    return unaffected;
}
/** `byFile` gives a file that is wholly read, or wholly unread, a single digest. */
function readingOf({ plan, ledger }, { byFile = false } = {}) {
    function entriesOf(file) {
        const entries = file.pieces.map((piece) => [
            ledger.isRead(piece) ? file.basis : '',
            piece.digest,
        ]);
        const [first] = entries;
        return byFile && first && entries.every(([basis]) => basis === first[0]) ? [[first[0], file.digest]] : entries;
    }
    const piecesByBasis = {};
    for (const [basis, each] of [...plan.files.values()].flatMap(entriesOf))
        (piecesByBasis[basis] ??= []).push(each);
    const completeDigest = ledger.unread().length === 0 ? completeDigestOf(plan) : undefined;
    return { commit: plan.change.commit ?? '', changeDigest: plan.digest, piecesByBasis, completeDigest };
}


/***/ }),

/***/ 98011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ combine)
/* harmony export */ });
const MOST_STRENGTHS = 5;
/** Where two stages speak of the same thing, the later one wins. */
function combine(...results) {
    const all = (field) => [
        ...new Set(results.flatMap((result) => result[field] ?? [])),
    ];
    const prose = results.flatMap((result) => result.prose ?? []);
    return {
        notes: all('notes'),
        problems: all('problems'),
        concerns: all('concerns'),
        prose: {
            summary: prose.findLast(({ summary }) => summary !== undefined)?.summary,
            files: [...new Map(prose.flatMap(({ files }) => files))],
            strengths: [...new Set(prose.flatMap(({ strengths }) => strengths))].slice(0, MOST_STRENGTHS),
        },
        skipped: results.findLast(({ skipped }) => skipped)?.skipped,
        acceptance: results.findLast(({ acceptance }) => acceptance)?.acceptance,
        tampered: results.some(({ tampered }) => tampered),
        scanned: results.findLast(({ scanned }) => scanned)?.scanned,
        unscanned: results.findLast(({ unscanned }) => unscanned)?.unscanned,
        awaited: results.findLast(({ awaited }) => awaited)?.awaited,
    };
}


/***/ })

};
