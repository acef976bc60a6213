export const id = 5129;
export const ids = [5129];
export const modules = {

/***/ 23996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ SET_UP)
/* harmony export */ });
const PIPELINE = `# Needs two secured repository variables: ANTHROPIC_API_KEY and BB_TOKEN. See docs/bitbucket.md.
# The review fetches the commits itself. With no clone, the pull request's .npmrc and packages cannot steer npx.
pipelines:
  pull-requests:
    '**':
      - step:
          name: AI review
          image: node:24
          clone:
            enabled: false
          script:
            - npx --yes ai-review-action@1
`;
const SET_UP = {
    ciFile: { path: 'bitbucket-pipelines.yml', text: PIPELINE },
    ciPaths: /^bitbucket-pipelines\.yml$/,
    runsReview: /^[^#\n]*\bai-review\b/m,
    configPath: '.ai-review.yml',
    firstSteps: [
        'Create a repository access token with "Repositories: Read" and "Pull requests: Write".',
        'Add it as the secured repository variable BB_TOKEN, and your model key as ANTHROPIC_API_KEY.',
    ],
    howToRequire: 'When you trust it, require a successful build in Repository settings > Branch restrictions.',
};


/***/ }),

/***/ 83756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ SET_UP)
/* harmony export */ });
const WORKFLOW = `name: AI review

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  merge_group:

permissions:
  contents: read
  pull-requests: write
  statuses: write

# Runs for one push wait for each other. No comment can take their place in the queue.
concurrency: ai-review-\${{ github.event.number || github.run_id }}-\${{ github.event.pull_request.head.sha }}

jobs:
  review:
    if: \${{ !github.event.comment || contains(github.event.comment.body, '/ai-review') }}
    runs-on: ubuntu-latest
    steps:
      - uses: org/ai-review-action@v1
        with:
          api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`;
const SET_UP = {
    ciFile: { path: '.github/workflows/ai-review.yml', text: WORKFLOW },
    ciPaths: /^\.github\/workflows\/[^/]+\.ya?ml$/,
    runsReview: /^[^#\n]*\buses:[^#\n]*\/ai-review-action\b/m,
    configPath: '.github/ai-review.yml',
    firstSteps: [
        'Add your model key as a secret: gh secret set ANTHROPIC_API_KEY',
        'Turn on Settings > Actions > General > "Allow GitHub Actions to create and approve pull requests".',
    ],
    howToRequire: 'When you trust it, require the status check "ai-review" in Settings > Rules > Rulesets.',
};


/***/ }),

/***/ 20533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ht: () => (/* binding */ urlIn),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   qP: () => (/* binding */ webUrl),
/* harmony export */   v: () => (/* binding */ firstSet)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16986);

function firstSet(...values) {
    return values.map((value) => value?.trim()).find(Boolean);
}
function webUrl(text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : undefined;
}
/** The web address in a variable, without a final slash. */
function urlIn(env, name) {
    const value = firstSet(env[name]);
    if (!value)
        return undefined;
    const url = webUrl(value);
    if (!url)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('options', `${name} is not a web address. Start it with https://, or unset it.`);
    return `${url.origin}${url.pathname}`.replace(/\/$/, '');
}
/** Whether every request to `hosts` goes to one of the origins of `named`. */
function isWithin(hosts, named) {
    const allowed = originsOf(named);
    return originsOf(hosts).every((origin) => allowed.includes(origin));
}
function originsOf({ serverUrl, apiUrl, graphqlUrl = apiUrl }) {
    return [serverUrl, apiUrl, graphqlUrl].map((url) => new URL(url).origin);
}


/***/ }),

/***/ 70974:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Er: () => (/* binding */ DEFAULT_PLATFORM),
  Z6: () => (/* binding */ PLATFORM_NAMES),
  E3: () => (/* binding */ dialectOf),
  p5: () => (/* binding */ platformNamed)
});

// EXTERNAL MODULE: ./src/errors.js
var errors = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/report/markdown/target.js
var target = __webpack_require__(94919);
// EXTERNAL MODULE: ./src/forges/hosts.js
var forges_hosts = __webpack_require__(20533);
// EXTERNAL MODULE: ./src/forges/bitbucket/set-up.js
var set_up = __webpack_require__(23996);
;// CONCATENATED MODULE: ./src/forges/bitbucket/platform.js




const CLOUD = { serverUrl: 'https://bitbucket.org', apiUrl: 'https://api.bitbucket.org/2.0' };
/** The variables name a proxy for the one Bitbucket Cloud. */
function namedHosts(env) {
    return {
        serverUrl: (0,forges_hosts/* urlIn */.Ht)(env, 'BITBUCKET_SERVER_URL') ?? CLOUD.serverUrl,
        apiUrl: (0,forges_hosts/* urlIn */.Ht)(env, 'BITBUCKET_API_URL') ?? CLOUD.apiUrl,
    };
}
function hostsAt(origin, env) {
    if (origin === CLOUD.serverUrl)
        return namedHosts(env);
    throw new errors/* ReviewError */.Z('options', `${new URL(origin).host} is not Bitbucket Cloud. Give a bitbucket.org URL, or name your proxy in BITBUCKET_SERVER_URL.`);
}
function pipelinesPullRequest(env) {
    if (!env.BITBUCKET_PR_ID)
        return undefined;
    const head = env.BITBUCKET_COMMIT?.trim().toLowerCase() ?? '';
    const baseRef = (0,forges_hosts/* firstSet */.v)(env.BITBUCKET_PR_DESTINATION_BRANCH);
    if (/^[0-9a-f]{12,64}$/.test(head))
        return { number: Number(env.BITBUCKET_PR_ID), head, baseRef };
    throw new errors/* ReviewError */.Z('options', 'BITBUCKET_PR_ID is set, but BITBUCKET_COMMIT holds no commit id. Pass both from the pipeline to this command.');
}
const bitbucket = {
    title: 'Bitbucket Cloud',
    pullRequestPath: /^\/(?<owner>[^/]+)\/(?<repo>[^/]+)\/pull-requests\/(?<number>\d+)(?:\.diff|\.patch)?(?:\/|$)/,
    sampleUrl: `${CLOUD.serverUrl}/WORKSPACE/REPO/pull-requests/1`,
    ownerDepth: 1,
    namedHosts,
    hostsAt,
    tokenVariables: ['BB_TOKEN'],
    tokenVariablesFor: (hosts, env) => ((0,forges_hosts/* isWithin */.UO)(hosts, namedHosts(env)) ? ['BB_TOKEN'] : []),
    howToName: (host) => `If you trust it, name ${host} in BITBUCKET_SERVER_URL and set BB_TOKEN`,
    readsAnonymously: true,
    ciJob: (env) => ({
        running: Boolean(env.BITBUCKET_PR_ID),
        owner: env.BITBUCKET_WORKSPACE,
        repo: env.BITBUCKET_REPO_SLUG,
        actor: env.BITBUCKET_STEP_TRIGGERER_UUID,
        pullRequest: () => pipelinesPullRequest(env),
    }),
    dialect: {
        ...target/* FULL_MARKDOWN */.I,
        html: false,
        suggestions: false,
        quotedBlocks: false,
        bodyLimit: 31_000,
        filePath: (commit, path, lines) => `src/${commit}/${path}${lines.length > 0 ? `#lines-${lines.join(':')}` : ''}`,
        whyStanceRefused: 'The token needs "Pull requests: Write" for that.',
    },
    setUp: set_up/* SET_UP */.F,
    open: async (access) => (await Promise.all(/* import() */[__webpack_require__.e(4663), __webpack_require__.e(7893), __webpack_require__.e(7840), __webpack_require__.e(416)]).then(__webpack_require__.bind(__webpack_require__, 20416))).openBitbucket(access),
    doctor: async () => (await __webpack_require__.e(/* import() */ 9325).then(__webpack_require__.bind(__webpack_require__, 69325))).examine,
};

;// CONCATENATED MODULE: ./src/forges/github/hosts.js

const PUBLIC_SERVER = 'https://github.com';
const ENTERPRISE_API = /\/api\/v3$/;
function hosts_namedHosts(env) {
    const apiUrl = (0,forges_hosts/* urlIn */.Ht)(env, 'GITHUB_API_URL');
    const serverUrl = (0,forges_hosts/* urlIn */.Ht)(env, 'GITHUB_SERVER_URL') ?? (apiUrl ? serverBehind(apiUrl) : PUBLIC_SERVER);
    return hosts_hostsAt(serverUrl, apiUrl, (0,forges_hosts/* urlIn */.Ht)(env, 'GITHUB_GRAPHQL_URL'));
}
function hosts_hostsAt(serverUrl, apiUrl = apiOf(serverUrl), graphqlUrl) {
    // Octokit's rule.
    return { serverUrl, apiUrl, graphqlUrl: graphqlUrl ?? `${apiUrl.replace(ENTERPRISE_API, '/api')}/graphql` };
}
function knowsHost(host, env) {
    return host.endsWith('.ghe.com') || host === enterpriseHost(env)?.replace(/:\d+$/, '');
}
/** A job's token on one server is as secret from github.com as from any other. */
function tokenVariablesFor(hosts, env) {
    if ((0,forges_hosts/* isWithin */.UO)(hosts, hosts_namedHosts(env)))
        return ['GH_TOKEN', 'GITHUB_TOKEN'];
    const host = enterpriseHost(env);
    const server = `https://${host ?? ''}`;
    const isNamed = URL.canParse(server) && server !== PUBLIC_SERVER && (0,forges_hosts/* isWithin */.UO)(hosts, hosts_hostsAt(server));
    return isNamed ? ['GH_ENTERPRISE_TOKEN'] : [];
}
function howToName(host) {
    return `https://${host}` === PUBLIC_SERVER
        ? 'Unset GITHUB_SERVER_URL and GITHUB_API_URL, which name another server'
        : `If you trust it, set GH_HOST=${host} and GH_ENTERPRISE_TOKEN`;
}
function enterpriseHost(env) {
    return (0,forges_hosts/* firstSet */.v)(env.GH_HOST)
        ?.toLowerCase()
        .replace(/^https:\/\/|\/$/g, '');
}
function apiOf(serverUrl) {
    const hosted = serverUrl === PUBLIC_SERVER || serverUrl.endsWith('.ghe.com');
    return hosted ? serverUrl.replace('://', '://api.') : `${serverUrl}/api/v3`;
}
/** An API address of no known form is a proxy for github.com. */
function serverBehind(apiUrl) {
    if (ENTERPRISE_API.test(apiUrl))
        return apiUrl.replace(ENTERPRISE_API, '');
    return apiUrl.endsWith('.ghe.com') ? apiUrl.replace('://api.', '://') : PUBLIC_SERVER;
}

// EXTERNAL MODULE: ./src/forges/github/set-up.js
var github_set_up = __webpack_require__(83756);
;// CONCATENATED MODULE: ./src/forges/github/platform.js



/** github.com, ghe.com and GitHub Enterprise Server. */
const github = {
    title: 'GitHub',
    pullRequestPath: /^\/(?<owner>[^/]+)\/(?<repo>[^/]+)\/pull\/(?<number>\d+)(?:\.diff|\.patch)?(?:\/|$)/,
    sampleUrl: 'https://github.com/OWNER/REPO/pull/1',
    ownerDepth: 1,
    namedHosts: hosts_namedHosts,
    hostsAt: (origin) => hosts_hostsAt(origin),
    knowsHost: knowsHost,
    tokenVariables: ['GH_TOKEN', 'GITHUB_TOKEN', 'GH_ENTERPRISE_TOKEN'],
    tokenVariablesFor: tokenVariablesFor,
    howToName: howToName,
    readsAnonymously: false,
    ciJob(env) {
        const [owner, repo] = env.GITHUB_REPOSITORY?.split('/') ?? [];
        return { running: Boolean(env.GITHUB_ACTIONS), owner, repo, actor: env.GITHUB_ACTOR };
    },
    dialect: {
        ...target/* FULL_MARKDOWN */.I,
        wholeReport: 'The job summary',
        bodyLimit: 65_000,
        filePath: (commit, path, lines) => `blob/${commit}/${path}${lines.length > 0 ? `#L${lines.join('-L')}` : ''}`,
        whyStanceRefused: 'On GitHub, see the setting "Allow GitHub Actions to create and approve pull requests"; nobody may review their own pull request.',
    },
    setUp: github_set_up/* SET_UP */.F,
    open: async (access) => (await Promise.all(/* import() */[__webpack_require__.e(4663), __webpack_require__.e(9913), __webpack_require__.e(1106), __webpack_require__.e(6405)]).then(__webpack_require__.bind(__webpack_require__, 86405))).openGitHub(access),
    doctor: async () => (await Promise.all(/* import() */[__webpack_require__.e(4663), __webpack_require__.e(3483), __webpack_require__.e(9913), __webpack_require__.e(1106), __webpack_require__.e(8373)]).then(__webpack_require__.bind(__webpack_require__, 18373))).examine,
};

;// CONCATENATED MODULE: ./src/forges/registry.js


/** Every forge, by the name that `platform` takes. To add one, write its folder and list it here. */
const PLATFORMS = {
    github: github,
    bitbucket: bitbucket,
};
const PLATFORM_NAMES = Object.keys(PLATFORMS);
/** Where neither an option, a URL, a remote nor a CI system names one. */
const DEFAULT_PLATFORM = 'github';
function platformNamed(name) {
    return PLATFORMS[name];
}
function dialectOf({ platform }) {
    return PLATFORMS[platform].dialect;
}


/***/ }),

/***/ 67731:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseOptions),
/* harmony export */   r: () => (/* binding */ withDefaults)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16986);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48791);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96044);



function spelling(name) {
    return name.toLowerCase().replace(/[\s_-]/g, '');
}
const BY_SPELLING = new Map(_table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTION_LIST */ .T$.map((option) => [spelling(option.name), option]));
/** Checks and converts options. Give `configFile` when they come from the repository, which may not set them all. */
function parseOptions(given, configFile) {
    const where = configFile ? ` in ${configFile}` : '';
    const parsed = {};
    for (const [name, raw] of Object.entries(given)) {
        const option = BY_SPELLING.get(spelling(name));
        if (!option) {
            const hint = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)((0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .optionName */ .fS)(name), _table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTION_LIST */ .T$.map((each) => each.name));
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('options', `Unknown option "${name}"${where}.${hint || ' See docs/options.md.'}`);
        }
        if (raw === undefined || raw === null || (typeof raw === 'string' && raw.trim() === ''))
            continue;
        const refuse = (problem) => new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewError */ .Z('options', `The option ${option.name}${where} ${problem}${/[.?]$/.test(problem) ? '' : '.'}`);
        if (configFile && option.operatorOnly)
            throw refuse('is for the operator. Set it as an Action input or a flag');
        if (option.key in parsed)
            throw refuse('is given twice. Remove one');
        try {
            parsed[option.key] = option.kind.parse(raw);
        }
        catch (error) {
            throw refuse((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error));
        }
    }
    return parsed;
}
/** Later layers win. */
function withDefaults(...layers) {
    const defaults = Object.fromEntries(_table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTION_LIST */ .T$.map((option) => [option.key, option.default]));
    return Object.assign(defaults, ...layers);
}


/***/ }),

/***/ 96044:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T$: () => (/* binding */ OPTION_LIST),
/* harmony export */   fS: () => (/* binding */ optionName),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22752);

const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'];
/** Every option, once. Action inputs, flags, library fields, config keys, the schema and the docs come from here. */
const OPTIONS = {
    apiKey: {
        group: 'Model',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('key'),
        operatorOnly: true,
        description: "The provider's key. Defaults to its usual variable, such as ANTHROPIC_API_KEY.",
    },
    provider: {
        group: 'Model',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)(['anthropic', 'amazon-bedrock', 'openai', 'none']),
        default: 'anthropic',
        operatorOnly: true,
        description: 'anthropic, amazon-bedrock, openai, or none to run only the built-in checks.',
    },
    baseUrl: {
        group: 'Model',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .matching */ .wC)('url', /^https?:\/\/\S+$/i, 'a URL that starts with https:// or http://'),
        operatorOnly: true,
        description: "The provider's address. Defaults to its SDK's variable, such as ANTHROPIC_BASE_URL.",
    },
    model: {
        group: 'Model',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('id'),
        default: 'claude-sonnet-5-6',
        description: 'The model id or ARN, sent as given.',
    },
    effort: {
        group: 'Model',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)(['low', 'medium', 'high', 'xhigh', 'max']),
        default: 'medium',
        description: 'How hard the model thinks: low, medium, high, xhigh or max.',
    },
    mode: {
        group: 'Model',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)(['quick', 'agentic']),
        default: 'quick',
        description: 'quick makes one call a chunk. agentic starts specialists that look things up.',
    },
    mcpServers: {
        group: 'Model',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('file'),
        operatorOnly: true,
        description: 'A JSON file of stdio MCP servers, with the tools of each that agents may use.',
    },
    rules: {
        group: 'Scope',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('paths'),
        default: [],
        description: "Files or folders of the team's standards, read from the base branch.",
    },
    prompt: {
        group: 'Scope',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('file'),
        description: 'A prompt template, read from the base branch.',
    },
    include: {
        group: 'Scope',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('globs'),
        default: [],
        description: 'Review only these paths. A glob with no slash matches at any depth.',
    },
    exclude: {
        group: 'Scope',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('globs'),
        default: [],
        description: 'Leave these paths out. Wins over include.',
    },
    skipDrafts: {
        group: 'Scope',
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
        default: false,
        description: 'Have no model read draft pull requests. A skip still scans, never approves, and never lifts a block.',
    },
    skipAuthors: {
        group: 'Scope',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('logins'),
        default: [],
        description: 'Skip pull requests that hold only commits by their author, if listed here: logins such as dependabot[bot], or ids on Bitbucket.',
    },
    severityThreshold: {
        group: 'Verdict',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)(SEVERITIES, { blocking: 'high', warning: 'medium' }),
        default: 'high',
        description: 'The lowest severity that blocks: critical, high (or blocking), medium (or warning), low or info.',
    },
    enforce: {
        group: 'Verdict',
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
        default: true,
        description: 'false is the trial mode: comment the verdict, never approve or block, and exit 0.',
    },
    approve: {
        group: 'Verdict',
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
        default: true,
        description: 'false passes a clean change with a comment instead of an approval.',
    },
    githubToken: {
        group: 'Forge',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('token'),
        operatorOnly: true,
        description: "The forge's token. Defaults to the job's token, or to GH_TOKEN, GITHUB_TOKEN or BB_TOKEN.",
    },
    postReview: {
        group: 'Forge',
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
        default: true,
        description: 'false posts every review as a comment. The exit status still follows the verdict.',
    },
    dryRun: {
        group: 'Forge',
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
        default: false,
        description: 'Write nothing to the forge.',
    },
    name: {
        group: 'Forge',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .matching */ .wC)('name', /^[\w][\w .-]{0,39}$/, 'at most 40 letters, digits, spaces, dots or hyphens'),
        default: 'default',
        operatorOnly: true,
        description: 'Keeps two instances on one pull request apart.',
    },
    maxDiffSize: {
        group: 'Limits',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)('integer', 500, 2_000_000),
        default: 25_000,
        description: 'Characters of diff a chunk. A larger change is split, never cut.',
    },
    concurrency: {
        group: 'Limits',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)('integer', 1, 256),
        default: 32,
        description: 'Model calls at once. It backs off when the provider limits the rate.',
    },
    maxToolRounds: {
        group: 'Limits',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)('integer', 0, 50),
        default: 6,
        description: 'Rounds of look-ups for each verifier or specialist.',
    },
    timeout: {
        group: 'Limits',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)('number', 0.001, 1440),
        default: 15,
        description: 'Minutes for the whole run. What is unread by then makes the review incomplete.',
    },
    maxCost: {
        group: 'Limits',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)('number', 0, 100_000),
        default: 10,
        operatorOnly: true,
        description: 'US dollars a run, a hard cap. What it leaves unread makes the review incomplete.',
    },
    prices: {
        group: 'Limits',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('prices'),
        default: [],
        operatorOnly: true,
        description: 'More prices, in US dollars a million tokens: model=input/output or model=input/output/cache-read.',
    },
    sarifInput: {
        group: 'Evidence',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('files'),
        default: [],
        operatorOnly: true,
        description: 'SARIF files from other analysers. Results on changed lines join the review.',
    },
    testReport: {
        group: 'Evidence',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('files'),
        default: [],
        operatorOnly: true,
        description: 'JUnit XML files. Failed tests block.',
    },
    coverageReport: {
        group: 'Evidence',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('files'),
        default: [],
        operatorOnly: true,
        description: 'lcov or Cobertura files, for the coverage of the changed lines.',
    },
    baseCoverageReport: {
        group: 'Evidence',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)('files'),
        default: [],
        operatorOnly: true,
        description: "The base branch's coverage files, for the difference in coverage.",
    },
    testCommand: {
        group: 'Evidence',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('command'),
        operatorOnly: true,
        description: "A shell command that runs the tests. A pull request's code runs only in a bubblewrap sandbox.",
    },
    walkthrough: {
        group: 'Output',
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt,
        default: false,
        description: 'Add a summary of each file, and what was done well.',
    },
    language: {
        group: 'Output',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .matching */ .wC)('language', /^[\p{L}\p{M}\d ()_,-]{2,40}$/u, 'the name of a language, such as German'),
        default: 'English',
        description: 'The language that findings and summaries are written in.',
    },
    sarifOutput: {
        group: 'Output',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('file'),
        operatorOnly: true,
        description: 'Write the open findings to this file as SARIF 2.1.0.',
    },
    auditLog: {
        group: 'Output',
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('file'),
        operatorOnly: true,
        description: 'Append one JSON line to this file for every model, tool and forge call.',
    },
};
/** The Action input, flag and config key of a library field. */
function optionName(key) {
    return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
const OPTION_LIST = Object.entries(OPTIONS).map(([key, spec]) => ({
    ...spec,
    key: key,
    name: optionName(key),
}));


/***/ }),

/***/ 22752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   ry: () => (/* binding */ splitList),
/* harmony export */   wC: () => (/* binding */ matching)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48791);

function scalar(raw) {
    if (typeof raw === 'string' || typeof raw === 'number' || typeof raw === 'boolean')
        return String(raw).trim();
    throw new Error('takes a single value');
}
function text(placeholder) {
    return { parse: scalar, placeholder, jsonSchema: { type: 'string' } };
}
function matching(placeholder, pattern, expected) {
    return {
        ...text(placeholder),
        parse(raw) {
            if (!pattern.test(scalar(raw)))
                throw new Error(`must be ${expected}`);
            return scalar(raw);
        },
    };
}
const flag = {
    jsonSchema: { type: 'boolean' },
    parse(raw) {
        const word = scalar(raw);
        if (/^(true|yes|on|1)$/i.test(word))
            return true;
        if (/^(false|no|off|0)$/i.test(word))
            return false;
        throw new Error(`must be true or false, not "${word}"`);
    },
};
function number(type, minimum, maximum) {
    return {
        placeholder: 'n',
        jsonSchema: { type, minimum, maximum },
        parse(raw) {
            const value = Number(scalar(raw));
            if (value >= minimum && value <= maximum && (type === 'number' || Number.isInteger(value)))
                return value;
            const noun = type === 'integer' ? 'whole number' : 'number';
            throw new Error(`must be a plain ${noun} from ${minimum} to ${maximum}, not "${scalar(raw)}"`);
        },
    };
}
function choice(values, aliases = {}) {
    const meanings = new Map([...values.map((value) => [value, value]), ...Object.entries(aliases)]);
    return {
        placeholder: 'name',
        jsonSchema: { enum: [...meanings.keys()] },
        parse(raw) {
            const word = scalar(raw).toLowerCase();
            const value = meanings.get(word);
            if (value)
                return value;
            throw new Error(`must be one of ${values.join(', ')}, not "${scalar(raw)}".${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .au)(word, values)}`);
        },
    };
}
/** Splits at lines, and at commas outside braces, brackets and parentheses, where globs use them. */
function splitList(typed) {
    const items = [];
    let depth = 0;
    let start = 0;
    for (const { 0: mark, index } of `${typed}\n`.matchAll(/[,\n{}[\]()]/g)) {
        if (mark === '\n' || (mark === ',' && depth === 0)) {
            items.push(typed.slice(start, index));
            start = index + 1;
            depth = 0;
        }
        else if (mark !== ',')
            depth = Math.max(0, depth + ('{[('.includes(mark) ? 1 : -1));
    }
    return items
        .map((item) => item.trim().replace(/^- +/, ''))
        .map((item) => item.replace(/^(["'])(.*)\1$/, '$2'))
        .filter((item) => item !== '' && !item.startsWith('# '));
}
function list(placeholder) {
    return {
        placeholder,
        jsonSchema: { type: ['string', 'array'], items: { type: 'string' } },
        parse: (raw) => [raw].flat().flatMap((item) => splitList(scalar(item ?? ''))),
    };
}


/***/ }),

/***/ 94919:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ FULL_MARKDOWN)
/* harmony export */ });
const FULL_MARKDOWN = {
    html: true,
    suggestions: true,
    quotedBlocks: true,
    wholeReport: 'The report from `--format markdown`',
};


/***/ }),

/***/ 48791:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   au: () => (/* binding */ didYouMean)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38232);

function plural(count, noun) {
    return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
/** "a, b, c and 4 more". */
function listSome(items, most = 3) {
    const shown = items.slice(0, most).join(', ');
    return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
function dollars(amount) {
    return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}
/** A sentence to append to an error, or nothing when no candidate is close. */
function didYouMean(typed, candidates) {
    if (candidates.length === 0)
        return '';
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed, candidates);
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, nearest) <= Math.max(2, typed.length / 3) ? ` Did you mean "${nearest}"?` : '';
}


/***/ }),

/***/ 40666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   _c: () => (/* binding */ reveal),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   zG: () => (/* binding */ withoutUnseen)
/* harmony export */ });
const INVISIBLE = /(?![\t\n])[\p{Cc}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
/** Emoji and many scripts need one selector or joiner after a visible character. A run of them can carry a message. */
const SHAPING = /[^\p{ASCII}\p{C}\p{Z}\p{DI}](?:\p{VS}|\p{VS}?\p{Join_Control})|[\d#*]\uFE0F(?=\u20E3)/u;
/** Controls other than tab and newline, and characters that hide text or reorder it. */
const UNSEEN = new RegExp(`${INVISIBLE.source}(?<!${SHAPING.source})`, 'gu');
/** Half of a surrogate pair, which also marks bytes that did not decode, is valid in no output. */
function wellFormed(text) {
    return text.replace(/\p{Surrogate}/gu, '\uFFFD');
}
/** Spells out each character that a reader would not see, or that a terminal would obey. */
function reveal(text) {
    return wellFormed(text).replace(UNSEEN, (character) => `\\u{${(character.codePointAt(0) ?? 0).toString(16).toUpperCase()}}`);
}
function withoutUnseen(text) {
    return wellFormed(text).replace(UNSEEN, '');
}
/** Safe for a terminal or a CI log: no escape sequence or workflow command survives. */
function printable(text) {
    return reveal(text.replaceAll('\r\n', '\n'))
        .replaceAll('##[', '## [')
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ');
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}


/***/ }),

/***/ 29709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ Redactor),
/* harmony export */   v: () => (/* binding */ MASK)
/* harmony export */ });
const MASK = '[masked]';
/** Masking anything shorter would shred ordinary text. */
const SHORTEST_SECRET = 6;
/** The secrets that one run knows of. Every prompt and output passes through it. */
class Redactor {
    /** Keyed by their first characters, so that a scan costs the same for one secret as for thousands. */
    forms = new Map();
    /** Registers a secret, with its base64, hex and URL encodings. */
    add(secret) {
        const value = secret?.trim() ?? '';
        if (value.length < SHORTEST_SECRET)
            return;
        const bytes = Buffer.from(value);
        const base64 = bytes.toString('base64').replace(/=+$/, '');
        const escaped = JSON.stringify(value).slice(1, -1);
        for (const form of [value, escaped, base64, bytes.toString('hex'), encodeURIComponent(bytes.toString())]) {
            const start = form.slice(0, SHORTEST_SECRET);
            const known = this.forms.get(start) ?? [];
            if (known.includes(form))
                continue;
            this.forms.set(start, [...known, form].sort((a, b) => b.length - a.length));
        }
    }
    redact(text) {
        if (this.forms.size <= 64 && ![...this.forms.keys()].some((start) => text.includes(start)))
            return text;
        let result = '';
        let copied = 0;
        for (let at = 0; at < text.length; at++) {
            const form = this.forms.get(text.slice(at, at + SHORTEST_SECRET))?.find((each) => text.startsWith(each, at));
            if (!form)
                continue;
            result += text.slice(copied, at) + MASK;
            copied = at + form.length;
            at = copied - 1;
        }
        return result + text.slice(copied);
    }
    /** A copy of a JSON value with every string in it redacted. */
    redactJson(value) {
        return JSON.parse(JSON.stringify(value, (_key, each) => (typeof each === 'string' ? this.redact(each) : each)));
    }
}


/***/ })

};
