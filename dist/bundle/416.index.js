export const id = 416;
export const ids = [416];
export const modules = {

/***/ 20416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openBitbucket: () => (/* binding */ openBitbucket)
});

// EXTERNAL MODULE: ../../node_modules/diff/libesm/patch/parse.js
var parse = __webpack_require__(47893);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(33723);
// EXTERNAL MODULE: ./src/errors.js
var errors = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/network/retry.js
var retry = __webpack_require__(11230);
// EXTERNAL MODULE: ./src/text/phrases.js
var phrases = __webpack_require__(48791);
// EXTERNAL MODULE: ./src/text/printable.js
var printable = __webpack_require__(40666);
// EXTERNAL MODULE: ./src/forges/forge.js
var forge = __webpack_require__(29341);
;// CONCATENATED MODULE: ./src/forges/bitbucket/refusals.js






const NO_ANSWER = 0;
/** Bitbucket's own status for work that took too long. */
const TOOK_TOO_LONG = 555;
/** A call that failed, with the status that it failed with. */
class CallFailed extends errors/* ReviewError */.Z {
    status;
    retryAfterMs;
    constructor(status, message, retryAfterMs) {
        super('forge', message);
        this.status = status;
        this.retryAfterMs = retryAfterMs;
    }
    /** Nothing tells whether the call took effect. */
    get inconclusive() {
        return this.status === NO_ANSWER || this.status >= 500;
    }
}
const errorBody = schemas/* object */.Ikc({ error: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }) });
function failureOf(call, response, body) {
    const reason = errorBody.safeParse(jsonIn(body)).data?.error.message ?? response.statusText;
    return new CallFailed(response.status, `Bitbucket answered ${call} with ${response.status} (${quoted(reason)}). ${remedyFor(response.status)}`, (0,retry/* retryAfterMs */.Vs)(response.headers));
}
function remedyFor(status) {
    if (status === 401)
        return 'Set BB_TOKEN to a live access token, or to email:token for an API token.';
    if (status === 403)
        return 'Give the token read access to the repository and write access to pull requests.';
    if (status === 404)
        return 'Check the workspace, repository and number, and that BB_TOKEN may read them.';
    return status >= 500 ? 'Run the review again.' : 'Check that the pull request is still open, and has not moved.';
}
/** Text from outside, fit for an error's one line. */
function quoted(text) {
    return (0,printable/* printable */.g$)((0,phrases/* clip */.$Q)((0,printable/* oneLine */.TN)(text), 200));
}
function jsonIn(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function failedWith(error, ...statuses) {
    return error instanceof CallFailed && statuses.includes(error.status);
}
/** Undefined where the call fails with one of these statuses. */
async function tolerating(statuses, call) {
    try {
        return await call;
    }
    catch (error) {
        if (failedWith(error, ...statuses))
            return undefined;
        throw error;
    }
}
/** Reports a failed write in the publisher's terms. `meanings` says what a status means for this write. */
async function refusable(write, meanings = {}) {
    try {
        return await write;
    }
    catch (cause) {
        if (!(cause instanceof CallFailed))
            throw cause;
        const usual = cause.inconclusive ? 'unknown-outcome' : cause.status === 403 ? 'forbidden' : undefined;
        const refusal = meanings[cause.status] ?? usual;
        throw refusal ? new forge/* WriteRefused */.sV(refusal, cause.message, { cause }) : cause;
    }
}

;// CONCATENATED MODULE: ./src/forges/bitbucket/anchors.js


/** Accepts lines within one hunk of Bitbucket's diff. What Bitbucket cannot show belongs in the summary. */
async function readAnchors(client, paths) {
    const diff = paths.length > 0 ? await tolerating([TOOK_TOO_LONG], client.text(`${client.pullRequest}/diff`)) : '';
    const wanted = new Set(paths);
    const hunksOf = new Map();
    for (const section of (diff ?? '').split(/(?<=\n)(?=diff --git )/)) {
        for (const { oldFileName, newFileName, hunks } of filesIn(section)) {
            const path = (newFileName === '/dev/null' ? oldFileName : newFileName)?.replace(/^[ab]\//, '');
            if (path && wanted.has(path))
                hunksOf.set(path, [...(hunksOf.get(path) ?? []), ...hunks]);
        }
    }
    return ({ path, side, line, endLine }) => (hunksOf.get(path) ?? []).some((hunk) => {
        const [start, count] = side === 'head' ? [hunk.newStart, hunk.newLines] : [hunk.oldStart, hunk.oldLines];
        return start <= line && line <= endLine && endLine < start + count;
    });
}
/** A file whose diff was cut short costs only its own anchors. */
function filesIn(section) {
    try {
        return (0,parse/* parsePatch */.i)(section);
    }
    catch {
        return [];
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ../../node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(97840);
// EXTERNAL MODULE: ./src/network/faults.js
var faults = __webpack_require__(76439);
// EXTERNAL MODULE: ./src/network/http.js + 1 modules
var http = __webpack_require__(50253);
// EXTERNAL MODULE: ./src/forges/patience.js
var patience = __webpack_require__(43507);
;// CONCATENATED MODULE: ./src/forges/bitbucket/credentials.js

/** An access token stands alone; an API token is given as `email:token`. Git wants a fixed user name for each. */
function credentialsOf(token) {
    if (!token)
        return { api: undefined, git: undefined };
    // Otherwise fetch would refuse the header with an error that quotes it.
    if (!/^[!-~]+$/.test(token)) {
        throw new errors/* ReviewError */.Z('options', 'The Bitbucket token holds a space or an unusual character. Set BB_TOKEN to an access token, or to email:token.');
    }
    const colon = token.indexOf(':');
    return colon < 0
        ? { api: `Bearer ${token}`, git: basic(`x-token-auth:${token}`) }
        : { api: basic(token), git: basic(`x-bitbucket-api-token-auth${token.slice(colon)}`) };
}
function basic(userAndPassword) {
    return `Basic ${Buffer.from(userAndPassword).toString('base64')}`;
}

;// CONCATENATED MODULE: ./src/forges/bitbucket/client.js









const PUBLIC_API = 'https://api.bitbucket.org/2.0/';
const CALL_TIMEOUT_MS = 60_000;
const MOST_REDIRECTS = 3;
/** Writes go one at a time. Beyond those of a full review, a pause separates them. */
const WRITE_BURST = 40;
const WRITE_GAP_MS = 50;
/** Bitbucket Cloud's REST API. Paths are relative to its root, and start with a slash. */
class Client {
    access;
    credentials;
    repository;
    pullRequest;
    webUrl;
    fetch;
    inTurn = new dist/* default */.Ay({ concurrency: 1 });
    writes = 0;
    constructor(access) {
        this.access = access;
        const { serverUrl, owner, repo, number } = access.address;
        this.fetch = (0,http/* fetchFor */.G)(access.env);
        this.credentials = credentialsOf(access.token);
        this.repository = `/repositories/${owner}/${repo}`;
        this.pullRequest = `${this.repository}/pullrequests/${number}`;
        this.webUrl = `${serverUrl}/${owner}/${repo}/pull-requests/${number}`;
    }
    text(path) {
        return this.call('GET', this.urlOf(path));
    }
    get(path, shape) {
        return this.json('GET', this.urlOf(path), shape);
    }
    /** Every page of a list. */
    async list(path, item, query = {}) {
        const shape = schemas/* object */.Ikc({ values: schemas/* array */.YOg(item), next: schemas/* string */.YjP().nullish() });
        const items = [];
        let url = this.urlOf(`${path}?${new URLSearchParams({ pagelen: '100', ...query }).toString()}`);
        for (;;) {
            const { values, next } = await this.json('GET', url, shape);
            items.push(...values);
            if (!next)
                return items;
            url = this.follow(next, url);
        }
    }
    write(method, path, shape, body) {
        return this.inTurn.add(async () => {
            if (++this.writes > WRITE_BURST)
                await (0,promises_.setTimeout)(WRITE_GAP_MS);
            return this.json(method, this.urlOf(path), shape, body);
        });
    }
    async json(method, url, shape, body) {
        const answer = shape.safeParse(jsonIn(await this.call(method, url, body)));
        if (answer.success)
            return answer.data;
        const field = answer.error.issues[0]?.path.join('.');
        throw new CallFailed(NO_ANSWER, `Bitbucket's answer to ${method} ${url.pathname} has no readable ${field || 'JSON'}. Check BITBUCKET_API_URL and any proxy.`);
    }
    call(method, url, body) {
        return (0,patience/* patiently */.d)(() => this.attempt(method, url, body), (error) => setbackOf(error, method), this.access.signal);
    }
    async attempt(method, url, body, redirects = 0) {
        const call = `${method} ${url.pathname}`;
        const { api } = this.credentials;
        let response;
        let text;
        try {
            response = await this.fetch(url, {
                method,
                headers: { ...(api && { authorization: api }), ...(body && { 'content-type': 'application/json' }) },
                body: body && JSON.stringify(body),
                redirect: 'manual',
                signal: AbortSignal.any([this.access.signal, AbortSignal.timeout(CALL_TIMEOUT_MS)]),
            });
            text = await response.text();
        }
        catch (error) {
            (0,patience/* throwIfMisconfigured */.h)(error);
            const reason = quoted((0,faults/* rootCauseOf */.Nk)(error));
            throw new CallFailed(NO_ANSWER, `${url.host} did not answer ${call} (${reason}). Check the network and run again.`);
        }
        if (response.ok)
            return text;
        const location = response.status < 400 && response.headers.get('location');
        if (!location || method !== 'GET' || redirects === MOST_REDIRECTS)
            throw failureOf(call, response, text);
        return this.attempt(method, this.follow(location, url), body, redirects + 1);
    }
    /** Keeps a redirect or a `next` link, and with it the token, on the API's own origin. */
    follow(link, from) {
        // Behind a proxy, Bitbucket still links to its public address.
        if (link.startsWith(PUBLIC_API))
            return this.urlOf(`/${link.slice(PUBLIC_API.length)}`);
        const url = URL.canParse(link, from.href) ? new URL(link, from) : undefined;
        if (url?.origin === from.origin)
            return url;
        throw new errors/* ReviewError */.Z('forge', `Bitbucket's answer to GET ${from.pathname} leads away from ${from.host}, and was not followed. Check BITBUCKET_API_URL and any proxy.`);
    }
    urlOf(path) {
        return new URL(this.access.address.apiUrl + path);
    }
}
function setbackOf(error, method) {
    if (!(error instanceof CallFailed))
        return { kind: 'final' };
    if (error.status === 429)
        return { kind: 'rate-limit', waitMs: error.retryAfterMs };
    return { kind: method === 'GET' && error.inconclusive && error.status !== TOOK_TOO_LONG ? 'passing' : 'final' };
}

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(73477);
;// CONCATENATED MODULE: ./src/forges/bitbucket/shapes.js

// The parts of Bitbucket's answers that are read.
const ignored = schemas/* unknown */.L5J();
const account = schemas/* object */.Ikc({
    uuid: schemas/* string */.YjP(),
    account_id: schemas/* string */.YjP().nullish(),
    type: schemas/* string */.YjP(),
    display_name: schemas/* string */.YjP().nullish(),
});
/** A closed account may be absent, or have no id. */
const author = account.partial().nullish();
const commit = schemas/* object */.Ikc({ hash: schemas/* string */.YjP().regex(/^[0-9a-f]{40}$/) });
const listedCommit = commit.extend({
    parents: schemas/* array */.YOg(commit),
    author: schemas/* object */.Ikc({ user: author }).nullish(),
});
const shapes_branch = schemas/* object */.Ikc({ target: commit });
const branchName = schemas/* object */.Ikc({ name: schemas/* string */.YjP() });
const repository = schemas/* object */.Ikc({ full_name: schemas/* string */.YjP().regex(/^[\w-]+\/\w[\w.-]*$/) });
const pullRequest = schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().nullish(),
    state: schemas/* string */.YjP(),
    draft: schemas/* boolean */.zMY().default(false),
    author,
    source: schemas/* object */.Ikc({
        branch: branchName,
        /** Twelve characters. */
        commit: schemas/* object */.Ikc({ hash: schemas/* string */.YjP().regex(/^[0-9a-f]{7,40}$/) }),
        /** Null once a fork has been deleted. */
        repository: repository.nullable(),
    }),
    destination: schemas/* object */.Ikc({ branch: branchName, repository }),
    participants: schemas/* array */.YOg(schemas/* object */.Ikc({ user: author, state: schemas/* string */.YjP().nullish() })),
});
const listedPullRequest = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    /** The commit is null once it is gone. */
    source: schemas/* object */.Ikc({ commit: schemas/* object */.Ikc({ hash: schemas/* string */.YjP() }).nullish() }),
});
const comment = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    content: schemas/* object */.Ikc({ raw: schemas/* string */.YjP().nullish() }),
    user: author,
    created_on: iso/* datetime */.w$({ offset: true }),
    deleted: schemas/* boolean */.zMY().default(false),
    pending: schemas/* boolean */.zMY().default(false),
    parent: schemas/* object */.Ikc({ id: schemas/* number */.aig() }).nullish(),
    inline: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
    /** In a list, a resolved thread has an empty object here. */
    resolution: schemas/* object */.Ikc({}).nullish(),
});
const createdComment = schemas/* object */.Ikc({ id: schemas/* number */.aig(), user: account });
const buildStatus = schemas/* object */.Ikc({
    state: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().nullish(),
    refname: schemas/* string */.YjP().nullish(),
    url: schemas/* string */.YjP().nullish(),
});
const permission = schemas/* object */.Ikc({ permission: schemas/* string */.YjP(), user: account });

;// CONCATENATED MODULE: ./src/forges/bitbucket/commits.js



/** The pull request's branches and their commits, by full id. */
class Commits {
    client;
    lastRead;
    constructor(client) {
        this.client = client;
    }
    async readPullRequest() {
        this.lastRead = await this.client.get(this.client.pullRequest, pullRequest);
        return this.lastRead;
    }
    async sourceBranch() {
        return (await this.known()).source.branch.name;
    }
    /**
     * The source branch's tip. The pull request's own hash can lag behind a push, and is so short that two commits can be
     * made to share it; it serves only once the branch no longer counts.
     */
    async head() {
        const tip = this.lastRead && (await this.sourceTip(this.lastRead));
        if (tip)
            return tip;
        const data = await this.readPullRequest();
        const shortened = `${sourceRepository(data)}/commit/${data.source.commit.hash}`;
        return (await this.sourceTip(data)) ?? (await this.client.get(shortened, commit)).hash;
    }
    async compare(baseRef, head) {
        const { repository } = this.client;
        const baseTip = await this.tip(repository, baseRef);
        try {
            const { hash } = await this.client.get(`${repository}/merge-base/${head}..${baseTip}`, commit);
            return { baseTip, mergeBase: hash };
        }
        catch (cause) {
            if (!failedWith(cause, 404) || !isFork(await this.known()))
                throw cause;
            throw new errors/* ReviewError */.Z('forge', "Bitbucket keeps a fork's commits out of this repository. Check the fork's branch out and review it locally, or push it to a branch here.", { cause });
        }
    }
    /**
     * Bitbucket shows no signature and no pusher, only the account with the author's e-mail address. Those who can type
     * one on a branch here can change the pipeline too. In a fork anyone can.
     */
    async list() {
        const path = `${this.client.pullRequest}/commits`;
        const [listed, data] = await Promise.all([this.client.list(path, listedCommit), this.known()]);
        return listed.map(({ hash, parents, author }) => ({
            id: hash,
            parents: parents.map((parent) => parent.hash),
            authorIds: isFork(data) ? [] : idsOf(author?.user),
        }));
    }
    async sourceTip(data) {
        if (data.state !== 'OPEN' || !data.source.repository)
            return undefined;
        return tolerating([404], this.tip(sourceRepository(data), data.source.branch.name));
    }
    async tip(repository, branch) {
        const name = branch.split('/').map(encodeURIComponent).join('/');
        return (await this.client.get(`${repository}/refs/branches/${name}`, shapes_branch)).target.hash;
    }
    async known() {
        return this.lastRead ?? this.readPullRequest();
    }
}
/** Anyone can take a display name or a nickname. */
function idsOf(account) {
    return [account?.uuid, account?.account_id].filter((id) => typeof id === 'string');
}
function isFork({ source, destination }) {
    return source.repository?.full_name !== destination.repository.full_name;
}
function sourceRepository({ source, destination }) {
    return `/repositories/${(source.repository ?? destination.repository).full_name}`;
}

// EXTERNAL MODULE: ./src/text/digest.js
var digest = __webpack_require__(71033);
;// CONCATENATED MODULE: ./src/forges/bitbucket/identity.js




const PROBE = 'ai-review is finding out which account it posts as. This draft is deleted at once.';
const SEAL = /\?ai-review=([\w-]+)\.([\w-]+)$/;
/**
 * The account behind our token. Anyone can paste a marker, so only Bitbucket's word counts. An access token may not ask
 * for it, but the answer to each comment names its author. We keep that name in our build status's link, sealed with
 * the token, so that a later run needs no write to know it. A copied seal still names the same account.
 */
class Identity {
    client;
    uuid;
    asked;
    constructor(client) {
        this.client = client;
    }
    learn(author) {
        this.uuid = author.uuid;
    }
    /** Our account's id, as far as reading can tell. */
    async lookUp() {
        if (this.uuid || !this.client.access.token)
            return this.uuid;
        await (this.asked ??= this.ask().catch((error) => {
            this.asked = undefined;
            throw error;
        }));
        return this.uuid;
    }
    /** The last resort: a draft comment, which only its author sees. Also clears drafts that a killed run left. */
    async probe(comments) {
        const path = `${this.client.pullRequest}/comments`;
        const draft = await this.client
            .write('POST', path, createdComment, { content: { raw: PROBE }, pending: true })
            .catch((cause) => {
            if (!failedWith(cause, 403))
                throw cause;
            throw new errors/* ReviewError */.Z('forge', 'The Bitbucket token cannot tell which comments are its own. Let it write to pull requests, or give an API token the scope read:user:bitbucket.', { cause });
        });
        this.learn(draft.user);
        const leftOver = comments.filter((each) => isProbe(each) && each.user?.uuid === draft.user.uuid);
        for (const { id } of [draft, ...leftOver]) {
            await tolerating([404], this.client.write('DELETE', `${path}/${id}`, ignored));
        }
        return draft.user.uuid;
    }
    /** The link for a build status that now has `current`. */
    statusLink(current) {
        const uuid = this.uuid ?? this.sealedIn(current);
        if (!uuid)
            return this.client.webUrl;
        return `${this.client.webUrl}?ai-review=${Buffer.from(uuid).toString('base64url')}.${this.seal(uuid)}`;
    }
    async ask() {
        const user = await tolerating([401, 403], this.client.get('/user', account));
        this.uuid ??= user?.uuid;
        if (this.uuid)
            return;
        const statuses = await this.client.list(`${this.client.pullRequest}/statuses`, buildStatus);
        this.uuid ??= statuses.map(({ url }) => this.sealedIn(url)).find(Boolean);
    }
    sealedIn(link) {
        const [, encoded = '', seal] = SEAL.exec(link ?? '') ?? [];
        const uuid = Buffer.from(encoded, 'base64url').toString();
        return seal === this.seal(uuid) ? uuid : undefined;
    }
    seal(uuid) {
        return (0,digest/* digest */.b)('bitbucket account', this.client.access.token ?? '', uuid);
    }
}
function isProbe({ content, deleted }) {
    return content.raw === PROBE && !deleted;
}

;// CONCATENATED MODULE: ./src/forges/bitbucket/markers.js
// Bitbucket has comments and no reviews, so a marker is what makes a comment a review.
const STATE_MARKER = /^\[ai-review-state\]: /m;
const FINDING_MARKER = /^\[ai-review-finding\]: /m;
/** Marks a review that carries no state. */
const EMPTY_STATE = '\n\n[ai-review-state]: #';
function isReview(raw) {
    return STATE_MARKER.test(raw);
}
function isMarked(raw) {
    return isReview(raw) || FINDING_MARKER.test(raw);
}
function markedAsReview(body) {
    return isReview(body) ? body : body + EMPTY_STATE;
}
function reviewBody(raw) {
    return raw.endsWith(EMPTY_STATE) ? raw.slice(0, -EMPTY_STATE.length) : raw;
}

;// CONCATENATED MODULE: ./src/forges/bitbucket/observation.js





const STANCES = new Map([
    ['approved', 'APPROVE'],
    ['changes_requested', 'REQUEST_CHANGES'],
]);
async function observe(client, commits, identity) {
    const [[data, head], listed] = await Promise.all([
        commits.readPullRequest().then(async (read) => [read, await commits.head()]),
        client.list(`${client.pullRequest}/comments`, comment),
    ]);
    // A comment that arrives between two pages can shift another onto both.
    const comments = [...new Map(listed.map((each) => [each.id, each])).values()].sort((a, b) => a.id - b.id);
    const shown = comments.filter(isShown);
    const voters = data.participants.filter(({ state }) => STANCES.has(state));
    let us = shown.length + voters.length > 0 ? await identity.lookUp() : undefined;
    const mustKnow = voters.length > 0 || shown.some(({ content }) => isMarked(content.raw ?? ''));
    const { token, dryRun, mayLeaveTrace } = client.access;
    if (!us && mustKnow && token && !dryRun) {
        const approvers = new Set(voters.flatMap(({ state, user }) => (state === 'approved' ? (user?.uuid ?? []) : [])));
        const toRevoke = shown.some(({ content, user }) => isReview(content.raw ?? '') && approvers.has(user?.uuid ?? ''));
        if ((await mayLeaveTrace?.(data.destination.branch.name, toRevoke)) !== false)
            us = await identity.probe(comments);
    }
    const event = us && STANCES.get(voters.find(({ user }) => user?.uuid === us)?.state);
    return {
        pullRequest: {
            title: data.title,
            body: data.description ?? '',
            author: nameOf(data.author),
            authorIds: idsOf(data.author),
            head,
            baseRef: data.destination.branch.name,
            draft: data.draft,
            fork: isFork(data),
        },
        ...sortPosts(comments, (comment) => postOf(comment, us, client.webUrl)),
        stances: event ? [{ event }] : [],
    };
}
async function sharingHead(client, identity, commit) {
    const { access, repository } = client;
    // This list takes no larger page.
    const query = { state: 'OPEN', fields: 'next,values.id,values.source.commit.hash', pagelen: '50' };
    const open = await client.list(`${repository}/pullrequests`, listedPullRequest, query);
    return open
        .filter(({ id, source }) => id !== access.address.number && source.commit && commit.startsWith(source.commit.hash))
        .map(({ id: number }) => {
        const other = new Client({ ...access, address: { ...access.address, number } });
        return { number, observe: () => observe(other, new Commits(other), identity) };
    });
}
/** A reply with no live inline thread above it, such as one to our summary, counts as a comment on the whole. */
function sortPosts(comments, toPost) {
    const posts = { reviews: [], threads: [], comments: [] };
    const threadOf = new Map();
    for (const comment of comments) {
        const above = comment.parent && threadOf.get(comment.parent.id);
        // Before the next check: a deleted reply still ties its own replies to the thread.
        if (above)
            threadOf.set(comment.id, above);
        if (!isShown(comment))
            continue;
        const post = toPost(comment);
        if (above) {
            above.replies.push(post);
        }
        else if (!comment.parent && comment.inline) {
            const thread = { id: post.id, first: post, replies: [], resolved: Boolean(comment.resolution) };
            threadOf.set(comment.id, thread);
            posts.threads.push(thread);
        }
        else if (!comment.parent && isReview(post.body)) {
            posts.reviews.push({ ...post, body: reviewBody(post.body), folded: false, dismissed: false });
        }
        else {
            posts.comments.push(post);
        }
    }
    return posts;
}
function isShown(comment) {
    return !comment.deleted && !comment.pending && !isProbe(comment);
}
function postOf({ id, content, user, created_on }, us, webUrl) {
    return {
        id: String(id),
        body: content.raw ?? '',
        url: commentUrl(webUrl, id),
        author: nameOf(user),
        authorId: user?.uuid ?? '',
        bot: user?.type === 'app_user',
        ours: us !== undefined && user?.uuid === us,
        // Bitbucket lets nobody but its author edit a comment.
        editedByOther: false,
        createdAt: new Date(created_on).toISOString(),
    };
}
function nameOf(user) {
    return `${user?.display_name ?? 'Former user'}${user?.type === 'app_user' ? '[bot]' : ''}`;
}
function commentUrl(webUrl, id) {
    return `${webUrl}#comment-${id}`;
}

;// CONCATENATED MODULE: ./src/forges/bitbucket/permissions.js



const UUID = /^\{[0-9a-f-]{36}\}$/;
/** Bitbucket shows permissions only to administrators, in two places that not every token can reach. */
async function mayWrite(client, uuid) {
    if (!UUID.test(uuid))
        return false;
    const { owner, repo } = client.access.address;
    const effective = await tolerating([401, 403, 404], client.list(`/workspaces/${owner}/permissions/repositories/${repo}`, permission, {
        q: `user.uuid="${uuid}"`,
    }));
    if (effective)
        return effective.some((grant) => lets(uuid, grant));
    // This one leaves out what a group, project or workspace grants, so it can say yes but never no.
    const direct = await tolerating([401, 403, 404], client.get(`${client.repository}/permissions-config/users/${encodeURIComponent(uuid)}`, permission));
    if (direct && lets(uuid, direct))
        return true;
    throw new errors/* ReviewError */.Z('forge', "The Bitbucket token cannot tell whether a command's author may write. Use a workspace administrator's API token, or give an access token the scope repository:admin and the author write access by name.");
}
function lets(uuid, { user, permission }) {
    return user.uuid === uuid && (permission === 'write' || permission === 'admin');
}

;// CONCATENATED MODULE: ./src/forges/bitbucket/status.js






const STATES = { pending: 'INPROGRESS', passed: 'SUCCESSFUL', failed: 'FAILED' };
const LONGEST_DESCRIPTION = 255;
/** This instance's build status. */
class BuildStatus {
    client;
    commits;
    identity;
    /** A status with another key would stand beside the old one. A key has at most 40 characters, as a name may have. */
    key;
    constructor(client, commits, identity) {
        this.client = client;
        this.commits = commits;
        this.identity = identity;
        this.key = `ai-review-${(0,digest/* shortId */.m)(client.access.name)}`;
    }
    async read(commit) {
        const current = await tolerating([403, 404], this.client.get(`${this.pathOf(commit)}/${this.key}`, buildStatus));
        if (!current)
            return undefined;
        return current.state === STATES.passed ? 'passed' : current.state === STATES.pending ? 'pending' : 'failed';
    }
    async set(commit, state, description) {
        const { client, key } = this;
        const path = this.pathOf(commit);
        const current = await refusable(tolerating([404], client.get(`${path}/${key}`, buildStatus)));
        const wanted = {
            state: STATES[state],
            description: (0,phrases/* clip */.$Q)((0,printable/* oneLine */.TN)(description), LONGEST_DESCRIPTION),
            refname: await this.commits.sourceBranch(),
            url: this.identity.statusLink(current?.url),
        };
        const fields = Object.keys(wanted);
        if (current && fields.every((field) => (current[field] ?? '') === wanted[field]))
            return false;
        await refusable(client.write('POST', path, ignored, { key, name: (0,forge/* statusName */.Er)(client.access.name), ...wanted }));
        return true;
    }
    pathOf(commit) {
        return `${this.client.repository}/commit/${commit}/statuses/build`;
    }
}

;// CONCATENATED MODULE: ./src/forges/bitbucket/writer.js





const STANCE_PATHS = { APPROVE: 'approve', REQUEST_CHANGES: 'request-changes' };
/** A token that may only read pull requests can still comment. */
const STANCE_REFUSED = { 400: 'event', 403: 'event' };
class Writer {
    client;
    commits;
    identity;
    /** The last review failed part-way, and may have left some of its inline comments. */
    unfinished = false;
    constructor(client, commits, identity) {
        this.client = client;
        this.commits = commits;
        this.identity = identity;
    }
    write(write) {
        switch (write.kind) {
            case 'submit':
                return this.submit(write);
            case 'comment':
                return this.post(write.body);
            case 'edit-review':
                return this.edit(write.review.id, markedAsReview(write.body));
            case 'edit-thread':
                return this.edit(write.thread.id, write.body);
            case 'fold-review':
                return this.remove(`comments/${write.review.id}`);
            case 'delete-thread':
                return this.remove(`comments/${write.thread.id}`);
            case 'withdraw':
                return this.remove(STANCE_PATHS[write.stance.event]);
            case 'resolve-thread':
                return this[write.resolved ? 'add' : 'remove'](`comments/${write.thread.id}/resolve`);
        }
    }
    async submit({ commit, event, body, comments }) {
        const due = this.unfinished && comments.length > 0 ? await this.notYetPosted(comments) : comments;
        this.unfinished = true;
        for (const comment of due)
            await this.post(comment.body, anchorOf(comment));
        if (event !== 'COMMENT')
            await this.takeStance(event, commit);
        const url = await this.post(markedAsReview(body));
        this.unfinished = false;
        return url;
    }
    async notYetPosted(comments) {
        const listed = await this.client.list(`${this.client.pullRequest}/comments`, comment);
        const alike = listed.filter((posted) => comments.some((comment) => isPostOf(comment, posted)));
        if (alike.length === 0)
            return comments;
        const us = (await this.identity.lookUp()) ?? (await this.identity.probe(listed));
        return comments.filter((comment) => !alike.some((posted) => posted.user?.uuid === us && isPostOf(comment, posted)));
    }
    /** Bitbucket ties a stance to no commit, so an approval that races a push would cover code that nobody read. */
    async takeStance(event, commit) {
        if ((await this.commits.head()) !== commit)
            throw (0,forge/* headMoved */.a1)();
        await this.remove(STANCE_PATHS[event === 'APPROVE' ? 'REQUEST_CHANGES' : 'APPROVE'], STANCE_REFUSED);
        await this.add(STANCE_PATHS[event], STANCE_REFUSED);
        if (event === 'APPROVE' && (await this.commits.head()) !== commit) {
            await this.remove(STANCE_PATHS.APPROVE);
            throw (0,forge/* headMoved */.a1)();
        }
    }
    async post(raw, inline) {
        const path = `${this.client.pullRequest}/comments`;
        const { id, user } = await refusable(this.client.write('POST', path, createdComment, { content: { raw }, inline }), inline && { 400: 'anchor' });
        this.identity.learn(user);
        return commentUrl(this.client.webUrl, id);
    }
    async edit(id, raw) {
        const path = `${this.client.pullRequest}/comments/${id}`;
        await refusable(this.client.write('PUT', path, ignored, { content: { raw } }));
        return commentUrl(this.client.webUrl, id);
    }
    /** A 409 says that it is there already. */
    async add(part, meanings) {
        const call = this.client.write('POST', `${this.client.pullRequest}/${part}`, ignored);
        await refusable(tolerating([409], call), meanings);
        return undefined;
    }
    /** A 404 says that it is gone already. */
    async remove(part, meanings) {
        const call = this.client.write('DELETE', `${this.client.pullRequest}/${part}`, ignored);
        await refusable(tolerating([404], call), meanings);
        return undefined;
    }
}
/** `from` and `to` are the old and the new side, not the ends of a range. */
function anchorOf({ path, side, line, endLine }) {
    const end = side === 'head' ? 'to' : 'from';
    return { path, [end]: endLine, ...(line !== endLine && { [`start_${end}`]: line }) };
}
function isPostOf(comment, { content, inline, resolution }) {
    if (resolution || content.raw?.trim() !== comment.body.trim())
        return false;
    return Object.entries(anchorOf(comment)).every(([field, value]) => inline?.[field] === value);
}

;// CONCATENATED MODULE: ./src/forges/bitbucket/bitbucket.js








/** One pull request on Bitbucket Cloud. */
function openBitbucket(access) {
    const { address } = access;
    const client = new Client(access);
    const commits = new Commits(client);
    const identity = new Identity(client);
    const writer = new Writer(client, commits, identity);
    const status = new BuildStatus(client, commits, identity);
    return {
        remote: { url: `${address.serverUrl}/${address.owner}/${address.repo}.git`, authorization: client.credentials.git },
        observe: () => observe(client, commits, identity),
        head: () => commits.head(),
        compare: (baseRef, head) => commits.compare(baseRef, head),
        commits: () => commits.list(),
        anchors: (paths) => readAnchors(client, paths),
        mayWrite: (authorId) => mayWrite(client, authorId),
        write: (write) => writer.write(write),
        status: (commit) => status.read(commit),
        setStatus: (commit, state, description) => status.set(commit, state, description),
        sharingHead: (commit) => sharingHead(client, identity, commit),
    };
}


/***/ }),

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

/***/ 43507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ patiently),
/* harmony export */   h: () => (/* binding */ throwIfMisconfigured)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16986);
/* harmony import */ var _network_faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76439);
/* harmony import */ var _network_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11230);



/** The pauses, in milliseconds, before each further attempt after a passing fault. */
const BACK_OFF = [200, 1000, 3000];
const SHORTEST_WAIT = 200;
const UNSTATED_WAIT = 60_000;
const LONGEST_WAIT = 3_600_000;
const CANCELLED = 'The run was cancelled or timed out while waiting for the forge. Run it again, or raise timeout.';
const STILL_LIMITED = "The run ended while waiting out the forge's rate limit. Run it again later, or raise timeout.";
/** Ends the call where a proxy or a certificate stood in its way. Such a request was never sent, and never can be. */
function throwIfMisconfigured(error) {
    const fault = (0,_network_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .settingFaultIn */ .EU)(error);
    if (fault)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('forge', fault.message);
}
/** Repeats `attempt` a few times after passing faults, and for as long as `signal` allows after rate limits. */
async function patiently(attempt, judge, signal) {
    let faults = 0;
    let limits = 0;
    const stopIfAborted = (message = CANCELLED) => {
        if (signal.aborted)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('aborted', message);
    };
    stopIfAborted();
    return (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retry */ .L5)(attempt, async (error) => {
        stopIfAborted();
        const setback = judge(error);
        if (setback.kind === 'final')
            throw error;
        const isLimited = setback.kind === 'rate-limit';
        const wait = isLimited ? rateLimitPause(setback.waitMs, ++limits) : BACK_OFF[faults++];
        if (wait === undefined)
            throw error;
        await (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .pause */ .v7)(wait, signal);
        stopIfAborted(isLimited ? STILL_LIMITED : CANCELLED);
    });
}
/** Grows with each refusal, so that a wrong clock or a `retry-after` of 0 cannot make us hammer the forge. */
function rateLimitPause(stated, limits) {
    return Math.min(LONGEST_WAIT, Math.max(stated ?? (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .doubling */ .Bf)(UNSTATED_WAIT, limits), (0,_network_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .doubling */ .Bf)(SHORTEST_WAIT, limits)));
}


/***/ }),

/***/ 2142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ trustOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41692);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36143);



const VARIABLES = ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE'];
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;
/** A variable that names no usable file fails no request by itself, as in Node, but the remedy points to it. */
async function trustOf(env) {
    const extra = [];
    let remedy = 'Set NODE_EXTRA_CA_CERTS to a PEM file with the certificate of the authority that signed it.';
    for (const variable of VARIABLES) {
        const path = env[variable];
        if (!path)
            continue;
        const certificates = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).then(_text_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decode */ .D4, () => '')).match(CERTIFICATE);
        if (certificates)
            extra.push(...certificates);
        else
            remedy += ` ${variable} now names no readable PEM certificate.`;
    }
    // From Node 22.15 on, this includes the system's authorities where the process was told to trust them.
    const { getCACertificates = () => node_tls__WEBPACK_IMPORTED_MODULE_1__.rootCertificates } = node_tls__WEBPACK_IMPORTED_MODULE_1__;
    return { authorities: extra.length > 0 ? [...new Set([...getCACertificates(), ...extra])] : undefined, remedy };
}


/***/ }),

/***/ 76439:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ settingFaultIn),
/* harmony export */   Nk: () => (/* binding */ rootCauseOf),
/* harmony export */   Zw: () => (/* binding */ NetworkSettingFault)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16986);

/** A proxy or certificate setting keeps a request from being sent, so that no retry can help. */
class NetworkSettingFault extends Error {
}
/** The error and its causes, outermost first. Each HTTP client wraps the error of the one below it. */
function chainOf(error) {
    const chain = new Set();
    for (let link = error; link && !chain.has(link); link = link.cause)
        chain.add(link);
    return [...chain];
}
function settingFaultIn(error) {
    return chainOf(error).find((link) => link instanceof NetworkSettingFault);
}
/** The innermost cause, as its message and any code: `fetch` itself says only "fetch failed". */
function rootCauseOf(error) {
    const root = chainOf(error).at(-1);
    const { code } = Object(root);
    const message = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(root);
    return typeof code === 'string' && !message.includes(code) ? `${message} ${code}`.trim() : message;
}


/***/ }),

/***/ 50253:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ fetchFor),
  L: () => (/* binding */ loadFetch)
});

// EXTERNAL MODULE: ./src/network/certificates.js
var certificates = __webpack_require__(2142);
// EXTERNAL MODULE: ./src/network/faults.js
var faults = __webpack_require__(76439);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/network/proxy.js


/** A proxy's loopback is not this machine's, where a local model listens. */
const ALWAYS_DIRECT = ['localhost', '127.0.0.0/8', '::1'];
/** The proxy that the usual variables name for this address, if any. */
function proxyFor(url, env) {
    const valueOf = (name) => env[name.toLowerCase()]?.trim() || env[name]?.trim() || '';
    const variable = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
    const value = valueOf(variable);
    if (!value)
        return undefined;
    const exemptions = [...ALWAYS_DIRECT, ...(valueOf('NO_PROXY').match(/[^\s,]+/g) ?? [])];
    if (exemptions.some((exemption) => covers(exemption.toLowerCase(), url)))
        return undefined;
    const proxy = URL.parse(value.includes('://') ? value : `http://${value}`);
    if (proxy && /^https?:$/.test(proxy.protocol) && !/%(?![\da-f]{2})/i.test(value))
        return proxy;
    // The value is not quoted, since it may hold a password.
    throw new faults/* NetworkSettingFault */.Zw(`${variable} is not an HTTP proxy's address. Write it as http://host:port, with any login percent-encoded, or add ${url.hostname} to NO_PROXY.`);
}
/** An entry of NO_PROXY is `*`, a domain with its subdomains, an IP address or a range of them, and may name a port. */
function covers(exemption, url) {
    if (exemption === '*')
        return true;
    const [, name = exemption, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(exemption) ?? [];
    if (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80')))
        return false;
    const [host = '', listed = ''] = [url.hostname, name].map((each) => each.replace(/^\[|\]$/g, ''));
    if (!(0,external_node_net_.isIP)(host))
        return `.${host}`.endsWith(listed.replace(/^\*?\.?/, '.'));
    const [family, bits] = (0,external_node_net_.isIP)(host) === 4 ? ['ipv4', 32] : ['ipv6', 128];
    const [, address = '', prefix = bits] = /^([^/]*)(?:\/(\d+))?$/.exec(listed) ?? [];
    if ((0,external_node_net_.isIP)(address) !== (0,external_node_net_.isIP)(host) || Number(prefix) > bits)
        return false;
    const range = new external_node_net_.BlockList();
    range.addSubnet(address, Number(prefix), family);
    return range.check(host, family);
}

;// CONCATENATED MODULE: ./src/network/http.js



const UNTRUSTED = /SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER_CERT|VERIFY_LEAF)|CERT_(UNTRUSTED|SIGNATURE)|INVALID_CA/;
const INVALID = /CERT_(HAS_EXPIRED|NOT_YET_VALID|REVOKED|ALTNAME_INVALID)|UND_ERR_PRX_TLS/;
const PROXY_REFUSAL = /^Proxy .*\((40[1357])\)/;
/**
 * The `fetch` of every forge and provider. It takes proxies and extra certificate authorities from `env`, and sets
 * nothing for the process.
 */
function fetchFor(env) {
    const routes = new Map();
    return async (address, init) => {
        const url = new URL(address instanceof Request ? address.url : address);
        const route = routes.get(url.origin) ?? routeTo(url, env);
        routes.set(url.origin, route);
        try {
            const send = await route;
            return await send(address, init);
        }
        catch (error) {
            throw (await settingFaultOf((0,faults/* rootCauseOf */.Nk)(error), url.host, env)) ?? error;
        }
    };
}
/** Node loads its HTTP client when something first uses it, which takes tens of milliseconds. */
function loadFetch() {
    new Headers();
}
async function routeTo(url, env) {
    const proxy = proxyFor(url, env);
    const isSecure = [url, proxy].some((each) => each?.protocol === 'https:');
    const authorities = isSecure ? (await (0,certificates/* trustOf */.A)(env)).authorities : undefined;
    if (!proxy && !authorities)
        return fetch;
    // As the undici package loads, it makes itself the whole process's HTTP client, unless Node's own has loaded first.
    loadFetch();
    return (await Promise.all(/* import() */[__webpack_require__.e(1684), __webpack_require__.e(1641)]).then(__webpack_require__.bind(__webpack_require__, 11641))).customRoute(proxy, authorities);
}
async function settingFaultOf(cause, host, env) {
    if (UNTRUSTED.test(cause)) {
        return new faults/* NetworkSettingFault */.Zw(`The certificate of ${host} is not trusted (${cause}). ${(await (0,certificates/* trustOf */.A)(env)).remedy}`);
    }
    const [invalid] = INVALID.exec(cause) ?? [];
    if (invalid) {
        return new faults/* NetworkSettingFault */.Zw(`The certificate of ${host} is not valid (${invalid}). Check the address and this machine's clock, or renew it.`);
    }
    const [, status] = PROXY_REFUSAL.exec(cause) ?? [];
    if (!status)
        return undefined;
    const remedy = status === '407' ? 'Put user:password@ in its address' : 'Allow that host on the proxy';
    return new faults/* NetworkSettingFault */.Zw(`The proxy refused to reach ${host} (${status}). ${remedy}, or add the host to NO_PROXY.`);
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


/***/ }),

/***/ 36143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ isUndecodable),
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   Gu: () => (/* binding */ readTextFile),
/* harmony export */   _6: () => (/* binding */ decodeUtf8)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9699);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16986);




/** Stands for bytes that did not decode. Unlike U+FFFD, half of a surrogate pair occurs in no real text. */
const UNDECODED = '\uDFFD';
const REPLACEMENT_AS_BYTES = Buffer.from('\uFFFD').toString('latin1');
/** UTF-8, or the encoding that a byte-order mark names. No other encoding is guessed. */
function decode(bytes) {
    const encoding = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_3__/* .getBOMEncoding */ .s)(bytes) ?? 'utf-8';
    if (encoding === 'utf-8')
        return decodeUtf8(bytes).replace(/^\uFEFF/, '');
    // Node's decoder keeps broken pairs as they are.
    const units = Buffer.from(bytes.subarray(2, bytes.length - (bytes.length % 2)));
    return (encoding === 'utf-16be' ? units.swap16() : units).toString('utf16le') + UNDECODED.repeat(bytes.length % 2);
}
function decodeUtf8(bytes) {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(buffer))
        return buffer.toString();
    // The replacement characters that the text really holds stay what they are.
    const parts = buffer.toString('latin1').split(REPLACEMENT_AS_BYTES);
    return parts.map((part) => Buffer.from(part, 'latin1').toString().replaceAll('\uFFFD', UNDECODED)).join('\uFFFD');
}
/** Whether some of the bytes behind this text were lost in decoding it. */
function isUndecodable(text) {
    return /\p{Surrogate}/u.test(text);
}
/** Reads a file that the operator named through `option`. */
async function readTextFile(path, option) {
    try {
        return decode(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path));
    }
    catch (cause) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewError */ .Z('input', `Cannot read ${path} (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(cause)}). Check the path in ${option}.`, {
            cause,
        });
    }
}


/***/ }),

/***/ 71033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest),
/* harmony export */   m: () => (/* binding */ shortId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** 132 bits, so that nobody can prepare a harmless hunk and a harmful one with the same digest. */
function digest(...parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);
}
/** A name short enough to type in a command. It identifies; it proves nothing. */
function shortId(...parts) {
    return Buffer.from(digest(...parts), 'base64url').toString('hex', 0, 4);
}


/***/ }),

/***/ 73477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33723);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
