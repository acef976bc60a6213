export const id = 8373;
export const ids = [8373];
export const modules = {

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

/***/ 18373:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  examine: () => (/* binding */ examine)
});

// EXTERNAL MODULE: ./src/errors.js
var errors = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/forges/check.js
var check = __webpack_require__(24902);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(33723);
// EXTERNAL MODULE: ./src/forges/github/client.js
var github_client = __webpack_require__(59121);
// EXTERNAL MODULE: ./src/forges/github/failure.js
var failure = __webpack_require__(87354);
;// CONCATENATED MODULE: ./src/forges/github/diagnosis.js



/** A setting that GitHub would not show. */
class Hidden {
    why;
    constructor(why) {
        this.why = why;
    }
}
const Repository = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    private: schemas/* boolean */.zMY(),
    default_branch: schemas/* string */.YjP(),
    owner: schemas/* object */.Ikc({ type: schemas/* string */.YjP() }),
});
const Actions = schemas/* object */.Ikc({ default_workflow_permissions: schemas/* string */.YjP(), can_approve_pull_request_reviews: schemas/* boolean */.zMY() });
const Secrets = schemas/* object */.Ikc({ secrets: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })) });
const Policies = schemas/* object */.Ikc({ policies: schemas/* array */.YOg(schemas/* object */.Ikc({ enforcement: schemas/* string */.YjP() })) });
const ClassicReviews = schemas/* object */.Ikc({
    required_approving_review_count: schemas/* int */.Whr().default(0),
    require_code_owner_reviews: schemas/* boolean */.zMY(),
});
const Rule = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    parameters: schemas/* object */.Ikc({
        required_status_checks: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP() })).optional(),
        required_approving_review_count: schemas/* int */.Whr().optional(),
        require_code_owner_review: schemas/* boolean */.zMY().optional(),
        required_reviewers: schemas/* array */.YOg(schemas/* unknown */.L5J()).optional(),
        workflows: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), repository_id: schemas/* number */.aig() })).optional(),
    })
        .optional(),
});
const Branch = schemas/* object */.Ikc({
    protected: schemas/* boolean */.zMY(),
    protection: schemas/* object */.Ikc({
        enabled: schemas/* boolean */.zMY().optional(),
        required_status_checks: schemas/* object */.Ikc({ enforcement_level: schemas/* string */.YjP().optional(), contexts: schemas/* array */.YOg(schemas/* string */.YjP()) })
            .optional(),
    }),
});
async function orHidden(what, permission, read) {
    try {
        return await read({ action: `read ${what}`, permission });
    }
    catch (error) {
        if (!(error instanceof failure/* GitHubFailure */.i))
            throw error;
        const need = error.denied ? ` That takes a token with "${permission}".` : '';
        return new Hidden(`GitHub did not show ${what} (${error.detail}).${need}`);
    }
}
/** Only reads. Throws a GitHubFailure where the repository itself cannot be seen. */
async function readRepositorySettings(access, baseBranch) {
    const client = new github_client/* GitHubClient */.j(access);
    const call = { action: 'read the repository', permission: 'metadata: read', answer: Repository };
    const repository = await client.rest('GET', '', {}, call);
    const branch = baseBranch ?? repository.default_branch;
    const lists = repository.owner.type === 'Organization' ? ['secrets', 'organization-secrets'] : ['secrets'];
    const [actions, secrets, rulesets, classic, publicPolicies] = await Promise.all([
        readActions(client),
        Promise.all(lists.map((list) => readSecrets(client, list))),
        readRulesets(client, branch, repository.id),
        readClassic(client, branch),
        repository.private ? undefined : readPolicies(client),
    ]);
    const isUnprotected = !(classic instanceof Hidden) && !classic.isProtected;
    const classicApprovals = isUnprotected ? [] : await readClassicApprovals(client, branch);
    return { branch, publicPolicies, actions, secrets, rulesets, classic, classicApprovals };
}
function readActions(client) {
    return orHidden('the settings of Actions', 'administration: read', async (purpose) => {
        const settings = await client.rest('GET', 'actions/permissions/workflow', {}, { ...purpose, answer: Actions });
        return {
            mayApprove: settings.can_approve_pull_request_reviews,
            writesByDefault: settings.default_workflow_permissions === 'write',
        };
    });
}
function readPolicies(client) {
    return orHidden('the policies of Actions', 'administration: read', async (purpose) => {
        const answer = Policies.transform(({ policies }) => policies);
        let active = 0;
        for await (const page of client.pages('actions/policies', {}, { ...purpose, answer })) {
            active += page.filter(({ enforcement }) => enforcement === 'active').length;
        }
        return active;
    });
}
function readSecrets(client, list) {
    return orHidden('the names of the secrets', 'secrets: read', async (purpose) => {
        const answer = Secrets.transform(({ secrets }) => secrets.map(({ name }) => name));
        const names = [];
        for await (const page of client.pages(`actions/${list}`, {}, { ...purpose, answer }))
            names.push(...page);
        return names;
    });
}
function readRulesets(client, branch, id) {
    return orHidden(`the rulesets for ${branch}`, 'metadata: read', async (purpose) => {
        const rules = [];
        const call = { ...purpose, answer: schemas/* array */.YOg(Rule) };
        for await (const page of client.pages('rules/branches/{branch}', { branch }, call))
            rules.push(...page);
        const workflows = rules.flatMap(({ parameters }) => parameters?.workflows ?? []);
        return {
            approvals: rules.map(({ parameters = {} }) => ({
                count: parameters.required_approving_review_count ?? 0,
                namesPeople: parameters.require_code_owner_review === true || Boolean(parameters.required_reviewers?.length),
            })),
            requiredChecks: rules
                .flatMap(({ parameters }) => parameters?.required_status_checks ?? [])
                .map(({ context }) => context),
            requiredWorkflows: workflows.filter((workflow) => workflow.repository_id === id).map(({ path }) => path),
            mergeQueue: rules.some(({ type }) => type === 'merge_queue'),
        };
    });
}
/** From the branch itself, since the endpoints under `protection` answer only administrators. */
async function readClassic(client, branch) {
    const seen = await orHidden(`the branch ${branch}`, 'contents: read', (purpose) => client.rest('GET', 'branches/{branch}', { branch }, { ...purpose, answer: Branch }));
    if (seen instanceof Hidden)
        return seen;
    const { enabled = seen.protected, required_status_checks: checks } = seen.protection;
    if (enabled && !checks)
        return new Hidden(`GitHub did not show which checks the protection of ${branch} requires.`);
    return { isProtected: enabled, requiredChecks: checks && checks.enforcement_level !== 'off' ? checks.contexts : [] };
}
function readClassicApprovals(client, branch) {
    return orHidden(`the reviews that ${branch} requires`, 'administration: read', async (purpose) => {
        try {
            const path = 'branches/{branch}/protection/required_pull_request_reviews';
            const rule = await client.rest('GET', path, { branch }, { ...purpose, answer: ClassicReviews });
            return [{ count: rule.required_approving_review_count, namesPeople: rule.require_code_owner_reviews }];
        }
        catch (error) {
            if (error instanceof failure/* GitHubFailure */.i && /not (enabled|protected)/i.test(error.detail))
                return [];
            throw error;
        }
    });
}

// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(89043);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(53802);
// EXTERNAL MODULE: ./src/options/parse.js
var parse = __webpack_require__(67731);
// EXTERNAL MODULE: ./src/forges/forge.js
var forge = __webpack_require__(29341);
// EXTERNAL MODULE: ./src/forges/set-up.js
var set_up = __webpack_require__(11362);
// EXTERNAL MODULE: ./src/forges/github/set-up.js
var github_set_up = __webpack_require__(83756);
;// CONCATENATED MODULE: ./src/forges/github/workflow.js








/** The job's name in the workflow that version 1.0.0 recommended. On a pull request it is the last alternative. */
const NAMED_APART_FOR_COMMENTS = /^\$\{\{ github\.event\.issue && '[^']+' \|\| '([^']+)' \}\}$/;
/** The recommended `if:`, which skips only comments that hold no command. */
const SKIPS_PLAIN_COMMENTS = /^(\$\{\{)?\s*!github\.event\.comment \|\| contains\(github\.event\.comment\.body, '\/ai-review'\)\s*(\}\})?\s*$/;
const UPGRADE = 'Delete the file, run "ai-review init", and copy your inputs into the new one.';
const Permissions = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())]).optional();
const Concurrency = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ group: schemas/* string */.YjP() }).transform(({ group }) => group)]).optional();
const Values = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish();
const Step = schemas/* object */.Ikc({
    uses: schemas/* string */.YjP().optional(),
    with: Values,
    if: schemas/* unknown */.L5J().optional(),
    'continue-on-error': schemas/* unknown */.L5J().optional(),
});
const Job = schemas/* object */.Ikc({
    name: coerce/* string */.Yj().optional(),
    if: schemas/* unknown */.L5J().optional(),
    needs: schemas/* unknown */.L5J().optional(),
    environment: schemas/* unknown */.L5J().optional(),
    strategy: schemas/* unknown */.L5J().optional(),
    permissions: Permissions,
    concurrency: Concurrency,
    steps: schemas/* array */.YOg(Step).default([]),
});
const File = schemas/* object */.Ikc({
    on: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP()), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())]),
    permissions: Permissions,
    concurrency: Concurrency,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), Job),
});
const Filters = schemas/* looseObject */._H3({ types: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* string */.YjP())]).optional() }).catch({});
function isExpression(value) {
    return typeof value === 'string' && value.includes('${{');
}
function parseWorkflow({ path, text }) {
    try {
        const { on, permissions, concurrency, jobs } = File.parse((0,dist.parse)(text, { logLevel: 'error' }));
        const listed = typeof on === 'string' || Array.isArray(on)
            ? [on].flat().map((event) => [event, {}])
            : Object.entries(on);
        const events = new Map(listed.map(([event, filters]) => [event, Filters.parse(filters)]));
        return Object.entries(jobs).flatMap(([id, job]) => {
            const step = job.steps.find(({ uses }) => /\/ai-review-action(@|$)/.test(uses ?? ''));
            if (!step)
                return [];
            const given = Object.entries(step.with ?? {}).map(([name, value]) => [
                name,
                isExpression(value) ? '' : value,
            ]);
            const jobName = NAMED_APART_FOR_COMMENTS.exec(job.name ?? '')?.[1] ?? job.name;
            const isNamedAtRun = isExpression(jobName) || job.strategy !== undefined || events.has('workflow_call');
            const inputs = (0,parse/* parseOptions */.A)(Object.fromEntries(given));
            return {
                ...{ path, events, job, step, inputs },
                jobName: isNamedAtRun ? undefined : (jobName ?? id),
                statusName: isExpression(step.with?.name) ? undefined : (0,forge/* statusName */.Er)((0,parse/* withDefaults */.r)(inputs).name),
                groups: [concurrency, job.concurrency].filter((group) => group !== undefined),
                permissions: job.permissions ?? permissions,
            };
        });
    }
    catch (error) {
        if (error instanceof errors/* ReviewError */.Z)
            throw new errors/* ReviewError */.Z('options', `${path}: ${error.message}`);
        const said = error instanceof classic_errors/* ZodError */.G ? `see "${error.issues[0]?.path.join('.') ?? ''}"` : (0,errors/* messageOf */.b)(error);
        const cause = said.split('\n', 1).join('').replace(/:$/, '');
        throw new errors/* ReviewError */.Z('options', `${path} is not a valid workflow (${cause}). Correct it there.`);
    }
}
function pullRequestEvent({ events }) {
    return ['pull_request', 'pull_request_target'].find((event) => events.has(event));
}
/** Where several jobs run the review, the first that does so for pull requests. */
async function readWorkflow(tree) {
    const workflows = (await (0,set_up/* findCiFiles */.H)(tree, github_set_up/* SET_UP */.F)).flatMap(parseWorkflow);
    const workflow = workflows.find(pullRequestEvent) ?? workflows[0];
    if (workflow)
        return workflow;
    throw new errors/* ReviewError */.Z('input', 'No workflow in .github/workflows uses the Action. Run "ai-review init".');
}
/** Whether every push to a pull request gets a result, and that result is the review's. */
function checkWorkflow(workflow) {
    const { path, events, job, step } = workflow;
    const event = pullRequestEvent(workflow);
    if (!event && events.has('workflow_call'))
        return (0,check/* unchecked */.VJ)(`${path} runs when another workflow calls it.`);
    if (!event)
        return (0,check/* problem */.CC)(`${path} does not run for pull requests.`, 'Add pull_request under "on:".');
    const filters = events.get(event) ?? {};
    if ('paths' in filters || 'paths-ignore' in filters) {
        return (0,check/* problem */.CC)(`${path} filters by path, so a required check stays pending on other pull requests.`, 'Remove the filter, and use include or exclude in the config.');
    }
    const types = [filters.types ?? ['opened', 'synchronize', 'reopened']].flat();
    const missing = ['opened', 'synchronize', 'edited'].find((type) => !types.includes(type));
    if (missing) {
        const unseen = missing === 'edited' ? 'keeps its result when the base changes' : 'leaves some commits with no review';
        return (0,check/* problem */.CC)(`${path} ${unseen}.`, `Add ${missing} to the types of ${event}.`);
    }
    if (workflow.jobName !== undefined && workflow.jobName.toLowerCase() === workflow.statusName?.toLowerCase()) {
        return (0,check/* problem */.CC)(`${path} is an older workflow, whose job is the check "${workflow.jobName}". A command cannot change that check, so it needs a re-run by hand.`, UPGRADE);
    }
    const takesComments = events.has('issue_comment') || events.has('pull_request_review_comment');
    if (takesComments && workflow.groups.some((group) => !/\bgithub\.(run_id|event\.comment\.id)\b/.test(group))) {
        return (0,check/* problem */.CC)(`In ${path}, a comment's run can cancel the run for a push or a command.`, UPGRADE);
    }
    const skipsMore = job.if !== undefined && !(typeof job.if === 'string' && SKIPS_PLAIN_COMMENTS.test(job.if));
    const skip = [skipsMore && 'if', step.if !== undefined && 'if', job.needs !== undefined && 'needs'].find(Boolean);
    if (skip) {
        return (0,check/* problem */.CC)(`The review in ${path} can be skipped, which leaves its result missing or out of date.`, `Remove "${skip}:". The options skip-drafts and skip-authors never lift a block.`);
    }
    if (step['continue-on-error']) {
        return (0,check/* problem */.CC)(`${path} passes when the review fails.`, 'Remove continue-on-error. For a trial, set "enforce: false".');
    }
    return (0,check.ok)(`${path} reviews pull requests.`);
}
/** The secret that holds the model's key, where the step names exactly one. */
function keySecretOf({ step }) {
    const input = step.with?.['api-key'];
    return typeof input === 'string' ? /^\s*\$\{\{\s*secrets\.(\w+)\s*\}\}\s*$/.exec(input)?.[1] : undefined;
}
/** Whether the step brings a token other than the job's. */
function hasOwnToken({ step }) {
    const input = step.with?.['github-token'];
    return typeof input === 'string' && !/^\s*(\$\{\{\s*(github\.token|secrets\.GITHUB_TOKEN)\s*\}\})?\s*$/i.test(input);
}

;// CONCATENATED MODULE: ./src/forges/github/doctor.js





/** A check that does not apply returns nothing. */
const CHECKS = {
    trigger: checkTrigger,
    secret: checkSecret,
    permissions: checkPermissions,
    approvals: checkApprovals,
    'required check': checkRequired,
    'merge queue': checkMergeQueue,
};
async function examine(tree) {
    const found = await (0,check/* orError */.M)(readWorkflow(tree));
    const workflow = found instanceof errors/* ReviewError */.Z ? undefined : found;
    async function checks(context) {
        const { access, settings } = await readSettings(context);
        return [
            { name: 'workflow', ...(found instanceof errors/* ReviewError */.Z ? (0,check/* problem */.CC)(found.message) : checkWorkflow(found)) },
            { name: 'GitHub', ...access },
            ...checkSettings(workflow, settings, context.options),
        ];
    }
    return { inputs: workflow?.inputs ?? {}, checks };
}
async function readSettings(context) {
    const hidden = new Hidden("It needs GitHub's settings.");
    const access = context.access();
    if (typeof access === 'string')
        return { access: (0,check/* unchecked */.VJ)(access), settings: hidden };
    const name = `${access.address.owner}/${access.address.repo}`;
    try {
        const settings = await readRepositorySettings(access, context.baseBranch);
        return { access: (0,check.ok)(`The token here can read ${name}.`), settings };
    }
    catch (error) {
        if (!(error instanceof failure/* GitHubFailure */.i))
            throw error;
        if (error.passing)
            return { access: (0,check/* unchecked */.VJ)(`GitHub gave no usable answer (${error.detail}).`), settings: hidden };
        const fix = 'Check the name, and set GH_TOKEN or --token to a valid token that may read it.';
        return { access: (0,check/* problem */.CC)(`The token here cannot read ${name} (${error.detail}).`, fix), settings: hidden };
    }
}
/** The checks that weigh the workflow against the repository's settings. The workflow alone settles some. */
function checkSettings(workflow, seen, options) {
    if (!workflow) {
        return Object.keys(CHECKS).map((name) => ({ name, ...(0,check/* unchecked */.VJ)('There is no usable workflow.') }));
    }
    const settings = seen instanceof Hidden ? allHidden(seen) : seen;
    return Object.entries(CHECKS).flatMap(([name, check]) => {
        const result = check({ workflow, settings, options });
        return result ? { name, ...result } : [];
    });
}
function allHidden(hidden) {
    const rules = { rulesets: hidden, classic: hidden, classicApprovals: hidden };
    return { branch: '', publicPolicies: hidden, actions: hidden, secrets: [hidden], ...rules };
}
function firstHidden(...settings) {
    const hidden = settings.find((each) => each instanceof Hidden);
    return hidden && (0,check/* unchecked */.VJ)(hidden.why);
}
function checkTrigger({ workflow: { events }, settings: { publicPolicies } }) {
    if (!events.has('pull_request_target'))
        return undefined;
    if (publicPolicies === undefined)
        return (0,check.ok)('The repository is not public, so pull_request_target is not blocked.');
    const rule = 'GitHub blocks pull_request_target in a public repository, unless a policy of Actions allows it.';
    if (publicPolicies instanceof Hidden)
        return (0,check/* unchecked */.VJ)(`${rule} ${publicPolicies.why}`);
    if (publicPolicies > 0)
        return (0,check/* unchecked */.VJ)(`${rule} See whether one of those in force here does.`);
    return (0,check/* problem */.CC)(`${rule} None is in force here.`, 'Use pull_request, or allow the event under Settings > Actions > Policies.');
}
function checkSecret({ workflow, settings }) {
    if (workflow.inputs.provider === 'none')
        return (0,check.ok)('The workflow calls no model, so it needs no key.');
    if (workflow.inputs.apiKey) {
        return (0,check/* problem */.CC)(`${workflow.path} holds the key itself.`, 'Revoke the key, and pass its replacement as a secret.');
    }
    const name = keySecretOf(workflow);
    if (!name)
        return (0,check/* unchecked */.VJ)("The step's api-key names no secret, so its credentials come from elsewhere, if at all.");
    if (workflow.events.has('workflow_call'))
        return (0,check/* unchecked */.VJ)(`${name} comes from the calling workflow.`);
    const exists = settings.secrets.some((names) => !(names instanceof Hidden) && names.includes(name.toUpperCase()));
    if (exists)
        return (0,check.ok)(`${name} exists. GitHub never shows its value.`);
    if (workflow.job.environment !== undefined)
        return (0,check/* unchecked */.VJ)(`${name} may be a secret of the job's environment.`);
    return firstHidden(...settings.secrets) ?? (0,check/* problem */.CC)(`There is no secret ${name}.`, `Run "gh secret set ${name}".`);
}
function checkPermissions({ workflow, settings: { actions } }) {
    const { permissions, path, events } = workflow;
    if (hasOwnToken(workflow))
        return (0,check/* unchecked */.VJ)('The workflow brings its own github-token, which only a run can try.');
    const needed = { contents: 'read', 'pull-requests': 'write', statuses: 'write' };
    const spell = (entries) => entries.map((entry) => `"${entry.join(': ')}"`).join(', ');
    let granted = permissions;
    if (granted === undefined) {
        if (events.has('workflow_call'))
            return (0,check/* unchecked */.VJ)('The calling workflow sets the permissions.');
        if (actions instanceof Hidden)
            return (0,check/* unchecked */.VJ)(`${path} relies on the default permissions. ${actions.why}`);
        granted = actions.writesByDefault ? 'write-all' : { contents: 'read' };
    }
    const levelOf = (scope) => typeof granted === 'string' ? granted.replace(/-all$/, '') : granted[scope];
    const lacking = Object.entries(needed).filter(([scope, level]) => ![level, 'write'].includes(levelOf(scope) ?? ''));
    if (lacking.length === 0)
        return (0,check.ok)(`The job's token is set to have ${spell(Object.entries(needed))}.`);
    return (0,check/* problem */.CC)(`The job's token lacks ${spell(lacking)}.`, `Under "permissions:" in ${path}, set ${spell(Object.entries(needed))}.`);
}
function checkApprovals({ workflow, settings, options }) {
    const { actions, branch, rulesets, classicApprovals } = settings;
    if (!options.approve || !options.postReview)
        return (0,check.ok)('The review is set never to approve.');
    const ownToken = hasOwnToken(workflow);
    if (!ownToken && actions instanceof Hidden)
        return (0,check/* unchecked */.VJ)(actions.why);
    if (!ownToken && !(actions instanceof Hidden) && !actions.mayApprove) {
        return (0,check/* problem */.CC)('Actions may not approve, so a clean change gets only a comment.', 'Turn on Settings > Actions > General > "Allow GitHub Actions to create and approve pull requests", or set "approve: false".');
    }
    if (rulesets instanceof Hidden)
        return (0,check/* unchecked */.VJ)(rulesets.why);
    if (classicApprovals instanceof Hidden)
        return (0,check/* unchecked */.VJ)(classicApprovals.why);
    const rules = [...rulesets.approvals, ...classicApprovals];
    if (Math.max(...rules.map(({ count }) => count)) === 1 && !rules.some(({ namesPeople }) => namesPeople)) {
        return (0,check/* problem */.CC)(`${branch} requires one approval, and the review's own would be enough, so a change can merge with no person's.`, 'Set "approve: false", or require two approvals or a code owner\'s.');
    }
    if (ownToken)
        return (0,check/* unchecked */.VJ)('The workflow brings its own github-token, which only a run can try.');
    return (0,check.ok)('Actions may approve pull requests.');
}
function checkRequired({ workflow: { jobName, statusName, path }, settings, options }) {
    const { branch, rulesets, classic } = settings;
    const names = [rulesets, classic].flatMap((rules) => (rules instanceof Hidden ? [] : rules.requiredChecks));
    const byWorkflow = !(rulesets instanceof Hidden) && rulesets.requiredWorkflows.includes(path);
    if (jobName !== undefined && jobName !== statusName && names.includes(jobName)) {
        return (0,check/* problem */.CC)(`${branch} requires the job "${jobName}", which a command cannot turn green, and which passes when it is skipped.`, `Require the status check "${statusName ?? 'ai-review/NAME'}" in its place.`);
    }
    if (byWorkflow || (statusName !== undefined && names.includes(statusName))) {
        if (options.enforce)
            return (0,check.ok)(`${byWorkflow ? path : `"${statusName ?? ''}"`} is required on ${branch}.`);
        return (0,check/* problem */.CC)('The check is required, but in trial mode it always passes.', 'Remove "enforce: false" when you trust it.');
    }
    if (statusName === undefined)
        return (0,check/* unchecked */.VJ)("The status's name is made at run time.");
    return (firstHidden(rulesets, classic) ??
        (0,check/* problem */.CC)(`"${statusName}" is not required on ${branch}, so a failed review does not stop a merge.`, `${options.enforce ? 'Require' : 'When the trial is over, require'} that status check in Settings > Rules > Rulesets.`));
}
function checkMergeQueue({ workflow: { events, path }, settings: { branch, rulesets, classic } }) {
    if (events.has('merge_group'))
        return (0,check.ok)('The workflow answers a merge queue.');
    if (events.has('workflow_call'))
        return (0,check/* unchecked */.VJ)('The calling workflow sets the triggers.');
    const fix = `Add merge_group under "on:" in ${path}.`;
    if (!(rulesets instanceof Hidden) && rulesets.mergeQueue) {
        return (0,check/* problem */.CC)(`${branch} has a merge queue, which would wait in vain for a required review.`, fix);
    }
    if (!(classic instanceof Hidden) && classic.isProtected) {
        return (0,check/* unchecked */.VJ)(`The classic protection of ${branch} may have a merge queue, which is not shown. ${fix}`);
    }
    return firstHidden(rulesets, classic) ?? (0,check.ok)(`${branch} has no merge queue.`);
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

/***/ 89043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33723);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
