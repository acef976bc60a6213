export const id = 6405;
export const ids = [6405];
export const modules = {

/***/ 86405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openGitHub: () => (/* binding */ openGitHub)
});

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(33723);
// EXTERNAL MODULE: ./src/errors.js
var errors = __webpack_require__(16986);
;// CONCATENATED MODULE: ./src/forges/github/anchors.js

/** GitHub lists no file past this many. */
const MOST_FILES = 3000;
/** Not in multi-line mode, where a carriage return in the code would start a line. */
const HUNK_HEADER = /(?:^|\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g;
const Files = schemas/* array */.YOg(schemas/* object */.Ikc({ filename: schemas/* string */.YjP(), patch: schemas/* string */.YjP().nullish() }));
async function readAnchors(client, paths) {
    const missing = new Set(paths);
    const hunks = new Map();
    if (missing.size > 0) {
        const { number } = client.access.address;
        const call = { action: "list the pull request's files", permission: 'pull-requests: read', answer: Files };
        let listed = 0;
        for await (const files of client.pages('pulls/{number}/files', { number }, call)) {
            for (const { filename, patch } of files)
                if (missing.delete(filename))
                    hunks.set(filename, hunksOf(patch ?? ''));
            listed += files.length;
            if (missing.size === 0 || listed >= MOST_FILES)
                break;
        }
    }
    return ({ path, side, line, endLine }) => line <= endLine &&
        (hunks.get(path) ?? []).some(({ [side]: span }) => span.start <= line && endLine < span.start + span.length);
}
function hunksOf(patch) {
    return Array.from(patch.matchAll(HUNK_HEADER), ([, baseStart, baseLength = 1, headStart, headLength = 1]) => ({
        base: { start: Number(baseStart), length: Number(baseLength) },
        head: { start: Number(headStart), length: Number(headLength) },
    }));
}

// EXTERNAL MODULE: ./src/forges/github/client.js
var github_client = __webpack_require__(59121);
;// CONCATENATED MODULE: ./src/forges/github/commits.js

/** GitHub cuts the list here, and does not say so. */
const MOST_LISTED = 250;
/** The committer of what GitHub itself commits and signs, for the account that is logged in. */
const GITHUB_ITSELF = 'web-flow';
/** Null or empty where the e-mail address is nobody's. */
const Account = schemas/* object */.Ikc({ login: schemas/* string */.YjP().optional() }).nullable();
const Listed = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    parents: schemas/* array */.YOg(schemas/* object */.Ikc({ sha: schemas/* string */.YjP() })),
    author: Account,
    committer: Account,
    commit: schemas/* object */.Ikc({ verification: schemas/* object */.Ikc({ verified: schemas/* boolean */.zMY() }).optional() }),
});
async function readCommits(client) {
    const { number } = client.access.address;
    const call = {
        action: "list the pull request's commits",
        permission: 'pull-requests: read',
        answer: schemas/* array */.YOg(Listed),
    };
    const commits = [];
    for await (const page of client.pages('pulls/{number}/commits', { number }, call))
        commits.push(...page.map(toCommit));
    return commits.length < MOST_LISTED ? commits : undefined;
}
/** Anyone can type an author's address, and a signature proves only the committer. */
function toCommit({ sha, parents, author, committer, commit }) {
    const signer = commit.verification?.verified ? committer?.login : undefined;
    const login = author?.login;
    const isProven = login !== undefined && (signer === login || signer === GITHUB_ITSELF);
    return { id: sha, parents: parents.map((parent) => parent.sha), authorIds: isProven ? [login] : [] };
}

// EXTERNAL MODULE: ./src/forges/github/failure.js
var failure = __webpack_require__(87354);
;// CONCATENATED MODULE: ./src/forges/github/queries.js


/** Null for a deleted account. */
const Actor = schemas/* object */.Ikc({ __typename: schemas/* string */.YjP(), login: schemas/* string */.YjP() }).nullable();
const POST = 'id body url createdAt lastEditedAt author { __typename login } editor { __typename login }';
const PostNode = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    createdAt: schemas/* string */.YjP(),
    lastEditedAt: schemas/* string */.YjP().nullable(),
    author: Actor,
    editor: Actor,
});
function pageOf(node) {
    return schemas/* object */.Ikc({
        nodes: schemas/* array */.YOg(node),
        pageInfo: schemas/* object */.Ikc({ hasNextPage: schemas/* boolean */.zMY(), endCursor: schemas/* string */.YjP().nullable() }),
    });
}
function connection(type, field, fields, node) {
    const selection = `{ nodes { ${fields} } pageInfo { hasNextPage endCursor } }`;
    return {
        first: `${field}(first: ${github_client/* PAGE_SIZE */.m}) ${selection}`,
        next: `query($id: ID!, $after: String!) {
      node(id: $id) { ... on ${type} { page: ${field}(first: ${github_client/* PAGE_SIZE */.m}, after: $after) ${selection} } }
    }`,
        page: pageOf(node),
    };
}
const COMMENTS = connection('PullRequest', 'comments', POST, PostNode);
const REVIEWS = connection('PullRequest', 'reviews', `${POST} state isMinimized`, PostNode.extend({ state: schemas/* string */.YjP(), isMinimized: schemas/* boolean */.zMY() }));
const THREAD_COMMENTS = connection('PullRequestReviewThread', 'comments', `${POST} state`, PostNode.extend({ state: schemas/* string */.YjP() }));
const THREADS = connection('PullRequest', 'reviewThreads', `id isResolved ${THREAD_COMMENTS.first}`, schemas/* object */.Ikc({ id: schemas/* string */.YjP(), isResolved: schemas/* boolean */.zMY(), comments: THREAD_COMMENTS.page }));
function pullRequestQuery(fields, besides = '') {
    return `query($owner: String!, $repo: String!, $number: Int!) {
    ${besides} repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${fields} } }
  }`;
}
const HEAD = {
    query: pullRequestQuery('headRefOid'),
    answer: schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequest: schemas/* object */.Ikc({ headRefOid: schemas/* string */.YjP() }) }) }),
};
const OPEN_HEADS = {
    query: `query($owner: String!, $repo: String!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequests(states: OPEN, first: ${github_client/* PAGE_SIZE */.m}, after: $after) {
        nodes { number headRefOid } pageInfo { hasNextPage endCursor }
      }
    }
  }`,
    answer: schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequests: pageOf(schemas/* object */.Ikc({ number: schemas/* int */.Whr(), headRefOid: schemas/* string */.YjP() })) }) })
        .transform(({ repository }) => repository.pullRequests),
};
const FORCE_PUSHES = `timelineItems(last: ${github_client/* PAGE_SIZE */.m}, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
  nodes { ... on HeadRefForcePushedEvent { beforeCommit { oid } } }
}`;
/** The commit is null once GitHub has dropped it. */
const ForcePush = schemas/* object */.Ikc({ beforeCommit: schemas/* object */.Ikc({ oid: schemas/* string */.YjP() }).nullish() }).nullable();
/** 10,400 nodes at most, of the 500,000 that GitHub allows, and one point of the hourly budget. */
const OVERVIEW = {
    query: pullRequestQuery(`id title body author { __typename login } headRefOid baseRefName isDraft isCrossRepository headRepository { id }
    ${REVIEWS.first} ${THREADS.first} ${COMMENTS.first} ${FORCE_PUSHES}`, 'viewer { login }'),
    answer: schemas/* object */.Ikc({
        viewer: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }),
        repository: schemas/* object */.Ikc({
            pullRequest: schemas/* object */.Ikc({
                id: schemas/* string */.YjP(),
                title: schemas/* string */.YjP(),
                body: schemas/* string */.YjP(),
                author: Actor,
                headRefOid: schemas/* string */.YjP(),
                baseRefName: schemas/* string */.YjP(),
                isDraft: schemas/* boolean */.zMY(),
                isCrossRepository: schemas/* boolean */.zMY(),
                headRepository: schemas/* object */.Ikc({ id: schemas/* string */.YjP() }).nullable(),
                reviews: REVIEWS.page,
                reviewThreads: THREADS.page,
                comments: COMMENTS.page,
                timelineItems: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(ForcePush) }),
            }),
        }),
    }),
};

;// CONCATENATED MODULE: ./src/forges/github/observation.js



/** GitHub's name for a deleted account. */
const GHOST = 'ghost';
const STANCE_OF_STATE = { APPROVED: 'APPROVE', CHANGES_REQUESTED: 'REQUEST_CHANGES' };
const Branch = schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), ref: schemas/* string */.YjP(), repo: schemas/* object */.Ikc({ id: schemas/* number */.aig() }).nullable() });
const RestPullRequest = schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().nullable(),
    user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable(),
    draft: schemas/* boolean */.zMY().default(false),
    head: Branch,
    base: Branch,
});
async function observe(client) {
    if (!client.access.token) {
        // With no account, no post is ours and nobody's right to give a command can be checked, so posts do not matter.
        return { pullRequest: await readAnonymously(client), reviews: [], threads: [], comments: [], stances: [] };
    }
    const { viewer, repository } = await ask(client, OVERVIEW);
    const pull = repository.pullRequest;
    const [allReviews, threadNodes, comments] = await Promise.all([
        whole(client, REVIEWS, pull.id, pull.reviews),
        whole(client, THREADS, pull.id, pull.reviewThreads),
        whole(client, COMMENTS, pull.id, pull.comments),
    ]);
    const threads = [];
    for (const { id, isResolved, comments: firstPage } of threadNodes) {
        const posts = (await whole(client, THREAD_COMMENTS, id, firstPage)).filter(isPublished);
        const [first, ...replies] = posts.map((post) => toPost(post, viewer.login));
        if (first)
            threads.push({ id, first, replies, resolved: isResolved });
    }
    const reviews = allReviews.filter(isPublished);
    const formerHeads = pull.timelineItems.nodes.flatMap((push) => push?.beforeCommit?.oid ?? []);
    return {
        pullRequest: {
            title: pull.title,
            body: pull.body,
            ...authorOf(loginOf(pull.author)),
            head: pull.headRefOid,
            baseRef: pull.baseRefName,
            draft: pull.isDraft,
            fork: pull.isCrossRepository || !pull.headRepository,
        },
        reviews: reviews.map((review) => ({
            ...toPost(review, viewer.login),
            folded: review.isMinimized,
            dismissed: review.state === 'DISMISSED',
        })),
        threads,
        comments: comments.map((comment) => toPost(comment, viewer.login)),
        stances: reviews.flatMap(({ id, state, author }) => {
            const event = STANCE_OF_STATE[state];
            return event && isViewer(author, viewer.login) ? [{ event, reviewId: id }] : [];
        }),
        ...(formerHeads.length > 0 && { formerHeads }),
    };
}
async function readHead(client) {
    if (!client.access.token)
        return (await readAnonymously(client)).head;
    return (await ask(client, HEAD)).repository.pullRequest.headRefOid;
}
/** Reads the whole list, because a commit's own list of pull requests leaves out open ones if it is on the default branch. */
async function sharingHead(client, commit) {
    const { access } = client;
    const { owner, repo, number: own } = access.address;
    const call = { action: 'list the open pull requests', permission: 'pull-requests: read', answer: OPEN_HEADS.answer };
    const numbers = [];
    let after = null;
    do {
        const page = await client.graphql(OPEN_HEADS.query, { owner, repo, after }, call);
        numbers.push(...page.nodes.flatMap(({ number, headRefOid }) => (headRefOid === commit ? number : [])));
        after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
    } while (after);
    return numbers
        .filter((number) => number !== own)
        .map((number) => ({
        number,
        observe: () => observe(new github_client/* GitHubClient */.j({ ...access, address: { ...access.address, number } })),
    }));
}
/** REST names a deleted account, and every deleted account alike. */
function authorOf(login = GHOST) {
    return { author: login, authorIds: login === GHOST ? [] : [login] };
}
/** GraphQL serves nobody without a token. */
async function readAnonymously(client) {
    const { number } = client.access.address;
    const call = { ...reading(client), answer: RestPullRequest };
    const { title, body, user, draft, head, base } = await client.rest('GET', 'pulls/{number}', { number }, call);
    const fork = !head.repo || head.repo.id !== base.repo?.id;
    return { title, body: body ?? '', ...authorOf(user?.login), head: head.sha, baseRef: base.ref, draft, fork };
}
function reading(client) {
    const { owner, repo, number } = client.access.address;
    return { action: `read ${owner}/${repo}#${number}`, permission: 'pull-requests: read' };
}
function ask(client, { query, answer }) {
    const { owner, repo, number } = client.access.address;
    return client.graphql(query, { owner, repo, number }, { ...reading(client), answer });
}
async function whole(client, list, id, first) {
    const nodes = [...first.nodes];
    let { pageInfo } = first;
    while (pageInfo.hasNextPage) {
        const call = { ...reading(client), answer: schemas/* object */.Ikc({ node: schemas/* object */.Ikc({ page: list.page }) }) };
        const { page } = (await client.graphql(list.next, { id, after: pageInfo.endCursor }, call)).node;
        nodes.push(...page.nodes);
        pageInfo = page.pageInfo;
    }
    return nodes;
}
/** A personal token also sees its owner's unsent draft. */
function isPublished({ state }) {
    return state !== 'PENDING';
}
function toPost({ id, body, url, createdAt, lastEditedAt, author, editor }, viewer) {
    const login = loginOf(author);
    return {
        id,
        body,
        url,
        author: login ?? GHOST,
        authorId: login ?? '',
        bot: author?.__typename === 'Bot',
        ours: isViewer(author, viewer),
        editedByOther: editor ? loginOf(editor) !== login : lastEditedAt !== null,
        createdAt,
    };
}
/** GraphQL drops a bot's suffix everywhere but in `viewer`. Without it, a person could share an app's login. */
function loginOf(actor) {
    return actor?.__typename === 'Bot' ? actor.login.replace(/(\[bot\])?$/, '[bot]') : actor?.login;
}
function isViewer(actor, viewer) {
    return loginOf(actor)?.toLowerCase() === viewer.toLowerCase();
}

// EXTERNAL MODULE: ./src/text/phrases.js
var phrases = __webpack_require__(48791);
// EXTERNAL MODULE: ./src/text/printable.js
var printable = __webpack_require__(40666);
// EXTERNAL MODULE: ./src/forges/forge.js
var forge = __webpack_require__(29341);
;// CONCATENATED MODULE: ./src/forges/github/status.js





const STATES = { pending: 'pending', passed: 'success', failed: 'failure' };
const LONGEST_DESCRIPTION = 140;
const PURPOSE = { action: 'set the commit status', permission: 'statuses: write' };
const Status = schemas/* object */.Ikc({
    context: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().nullable(),
    target_url: schemas/* string */.YjP().nullable(),
});
const Page = schemas/* object */.Ikc({ statuses: schemas/* array */.YOg(Status) }).transform(({ statuses }) => statuses);
/** This instance's commit status. */
class Statuses {
    client;
    /** By commit, as last read or written. */
    known = new Map();
    constructor(client) {
        this.client = client;
    }
    async read(commit) {
        try {
            const state = (await this.latest(commit))?.state;
            return state === undefined || state === 'pending' ? state : state === 'success' ? 'passed' : 'failed';
        }
        catch (error) {
            if (error instanceof failure/* GitHubFailure */.i && error.denied)
                return undefined;
            throw error;
        }
    }
    async set(commit, state, description, url) {
        const wanted = {
            context: (0,forge/* statusName */.Er)(this.client.access.name),
            state: STATES[state],
            // GitHub refuses a character that takes four bytes.
            description: (0,phrases/* clip */.$Q)((0,printable/* oneLine */.TN)(description.replace(/[^\0-\uFFFF]/gu, '\uFFFD')), LONGEST_DESCRIPTION),
            target_url: url ?? null,
        };
        const isWanted = (status) => ['state', 'description', 'target_url'].every((field) => status?.[field] === wanted[field]);
        try {
            // Only leaving a write out takes a fresh look.
            const mayBeSet = !this.known.has(commit) || isWanted(this.known.get(commit));
            if (mayBeSet && isWanted(await this.latest(commit)))
                return false;
            await this.client.rest('POST', 'statuses/{commit}', { commit, ...wanted }, { ...PURPOSE, answer: schemas/* unknown */.L5J() });
            this.known.set(commit, wanted);
            return true;
        }
        catch (error) {
            throw (0,failure/* asRefusal */.Z)(error);
        }
    }
    async latest(commit) {
        const name = (0,forge/* statusName */.Er)(this.client.access.name).toLowerCase();
        let ours;
        for await (const page of this.client.pages('commits/{commit}/status', { commit }, { ...PURPOSE, answer: Page })) {
            ours = page.find(({ context }) => context.toLowerCase() === name);
            if (ours)
                break;
        }
        this.known.set(commit, ours);
        return ours;
    }
}

;// CONCATENATED MODULE: ./src/forges/github/writes.js





const PERMISSION = 'pull-requests: write';
const Posted = schemas/* object */.Ikc({ html_url: schemas/* string */.YjP() }).transform((posted) => posted.html_url);
async function applyWrite(client, write) {
    try {
        if (write.kind === 'submit')
            return await writes_submit(client, write);
        if (write.kind === 'comment')
            return await comment(client, write.body);
        await mutate(client, mutationFor(write));
        return write.kind === 'edit-review' ? write.review.url : undefined;
    }
    catch (error) {
        throw (0,failure/* asRefusal */.Z)(error);
    }
}
async function writes_submit(client, review) {
    const { commit, event, body, comments } = review;
    const { number } = client.access.address;
    // GitHub takes a review of an older commit, and an approval of one can count for the new head.
    async function beforeRepeat() {
        if ((await readHead(client)) === commit)
            return;
        throw new errors/* ReviewError */.Z('head-moved', 'The pull request got a new commit during a rate limit. Review the new head.');
    }
    try {
        return await client.rest('POST', 'pulls/{number}/reviews', { number, commit_id: commit, event, body, comments: comments.map(toReviewComment) }, { action: 'post the review', permission: PERMISSION, answer: Posted, beforeRepeat });
    }
    catch (error) {
        throw error instanceof failure/* GitHubFailure */.i && error.status === 422 ? explainRejection(error, review) : error;
    }
}
function toReviewComment({ path, side, line, endLine, body }) {
    const diffSide = side === 'base' ? 'LEFT' : 'RIGHT';
    return {
        path,
        body,
        side: diffSide,
        line: endLine,
        ...(line < endLine && { start_side: diffSide, start_line: line }),
    };
}
/** A 422 has no code, only prose, and the prose for a bad anchor has changed over the years. */
function explainRejection(failure, { commit, comments }) {
    const { detail } = failure;
    if (/one pending review/i.test(detail)) {
        return new errors/* ReviewError */.Z('forge', "Cannot post the review: the token's account has a pending review on this pull request. Submit or discard that draft, then run the review again.");
    }
    if (/not permitted to approve/i.test(detail)) {
        return new forge/* WriteRefused */.sV('event', 'GitHub Actions may not approve here. Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, or set approve to false.');
    }
    if (/your own pull request/i.test(detail)) {
        return new forge/* WriteRefused */.sV('event', "The token's account opened this pull request, so it may not approve or block it. Use another account's token.");
    }
    if (/commit_?o?id/i.test(detail)) {
        return new errors/* ReviewError */.Z('head-moved', `Commit ${commit} is not part of the pull request. Review its current head.`);
    }
    return comments.length > 0 ? new forge/* WriteRefused */.sV('anchor', failure.message) : failure;
}
function comment(client, body) {
    const { number } = client.access.address;
    const call = { action: 'post a comment', permission: PERMISSION, answer: Posted };
    return client.rest('POST', 'issues/{number}/comments', { number, body }, call);
}
function mutationFor(write) {
    switch (write.kind) {
        case 'edit-review':
            return {
                name: 'updatePullRequestReview',
                input: { pullRequestReviewId: write.review.id, body: write.body },
                action: 'update the review',
            };
        case 'fold-review':
            return {
                name: 'minimizeComment',
                input: { subjectId: write.review.id, classifier: 'OUTDATED' },
                action: 'fold an earlier review',
            };
        case 'withdraw':
            return {
                name: 'dismissPullRequestReview',
                input: { pullRequestReviewId: write.stance.reviewId, message: write.reason },
                action: "dismiss an earlier review (the branch's rules can restrict who may)",
                moot: ({ detail }) => /dismiss a dismissed/i.test(detail),
            };
        case 'edit-thread':
            return {
                name: 'updatePullRequestReviewComment',
                input: { pullRequestReviewCommentId: write.thread.first.id, body: write.body },
                action: 'update a comment',
                moot: isGone,
            };
        case 'resolve-thread':
            return {
                name: write.resolved ? 'resolveReviewThread' : 'unresolveReviewThread',
                input: { threadId: write.thread.id },
                action: write.resolved ? 'resolve a thread' : 'reopen a thread',
                permission: 'contents: write',
                moot: isGone,
            };
        case 'delete-thread':
            return {
                name: 'deletePullRequestReviewComment',
                input: { id: write.thread.first.id },
                action: 'delete a comment',
                moot: isGone,
            };
    }
}
function isGone({ status }) {
    return status === 404;
}
async function mutate(client, mutation) {
    const { name, input, action, permission = PERMISSION, moot } = mutation;
    const inputType = `${name.charAt(0).toUpperCase()}${name.slice(1)}Input`;
    const query = `mutation($input: ${inputType}!) { ${name}(input: $input) { clientMutationId } }`;
    try {
        await client.graphql(query, { input }, { action, permission, answer: schemas/* object */.Ikc({ [name]: schemas/* object */.Ikc({}) }) });
    }
    catch (error) {
        if (!(error instanceof failure/* GitHubFailure */.i && moot?.(error)))
            throw error;
    }
}

;// CONCATENATED MODULE: ./src/forges/github/github.js









const Commit = schemas/* object */.Ikc({ sha: schemas/* string */.YjP() });
const Comparison = schemas/* object */.Ikc({ base_commit: Commit, merge_base_commit: Commit, ahead_by: schemas/* int */.Whr().optional() });
const Collaborator = schemas/* object */.Ikc({ permission: schemas/* string */.YjP() });
/** One pull request on github.com or GitHub Enterprise Server. */
function openGitHub(access) {
    const client = new github_client/* GitHubClient */.j(access);
    const statuses = new Statuses(client);
    const { address, token } = access;
    return {
        remote: {
            url: `${address.serverUrl}/${address.owner}/${address.repo}.git`,
            authorization: token ? `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}` : undefined,
        },
        observe: () => observe(client),
        head: () => readHead(client),
        compare: (baseRef, head) => compare(client, baseRef, head),
        commits: () => readCommits(client),
        anchors: (paths) => readAnchors(client, paths),
        mayWrite: (login) => mayWrite(client, login),
        write: (write) => applyWrite(client, write),
        status: (commit) => statuses.read(commit),
        setStatus: (commit, state, description, url) => statuses.set(commit, state, description, url),
        sharingHead: (commit) => sharingHead(client, commit),
    };
}
async function compare(client, baseRef, head) {
    try {
        const { base_commit, merge_base_commit, ahead_by } = await client.rest('GET', 'compare/{basehead}', 
        // Only the first page carries the files and their patches.
        { basehead: `${baseRef}...${head}`, per_page: 1, page: 2 }, { action: `compare the pull request with ${baseRef}`, permission: 'contents: read', answer: Comparison });
        return { baseTip: base_commit.sha, mergeBase: merge_base_commit.sha, commits: ahead_by };
    }
    catch (error) {
        if (!(error instanceof failure/* GitHubFailure */.i && /no common ancestor/i.test(error.detail)))
            throw error;
        throw new errors/* ReviewError */.Z('forge', `The pull request shares no history with ${baseRef}. Rebase it onto that branch.`);
    }
}
async function mayWrite(client, login) {
    if (!login)
        return false;
    try {
        const call = { action: `check whether ${login} can push`, permission: 'metadata: read', answer: Collaborator };
        const { permission } = await client.rest('GET', 'collaborators/{login}/permission', { login }, call);
        // The maintain role is reported as write, and triage as read.
        return permission === 'admin' || permission === 'write';
    }
    catch (error) {
        if (error instanceof failure/* GitHubFailure */.i && error.status === 404)
            return false;
        throw error;
    }
}


/***/ })

};
