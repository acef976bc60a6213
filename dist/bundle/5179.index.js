export const id=5179;export const ids=[5179];export const modules={29896:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Gz:()=>userGit,I8:()=>findCheckout,P9:()=>snapshot,Pt:()=>completeDiff,jd:()=>openScratch});
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);
var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16986);var _git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(35062);
var _scratch_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(89023);const SSH_VARIABLES=/^(SSH_AUTH_SOCK|GIT_SSH|GIT_SSH_COMMAND)$/;
const SETTINGS=["core.hooksPath=/dev/null","core.fsmonitor=","core.splitIndex=false","core.sparseCheckout=false","core.safecrlf=false","gc.auto=0","maintenance.auto=false",
"fetch.writeCommitGraph=false"];function userGit(folder,context){return new _git_js__WEBPACK_IMPORTED_MODULE_3__.TU((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder),
{...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.Ee)(context.env,_git_js__WEBPACK_IMPORTED_MODULE_3__.NA),...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.tw)(SETTINGS)},context)}async function findCheckout(root,
context){const questions="--show-toplevel --show-prefix --absolute-git-dir --show-object-format --is-shallow-repository";
const answers=await userGit(root,context).text(["rev-parse",...questions.split(" "),"--git-path","objects"]).catch(error=>{
if(!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.Xi&&/not a git repository|cannot change to|work tree/.test(error.stderr)))throw error;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input",`${root} is not in a git checkout. Run the review in one, or give it a diff or files.`)});
const[top="",prefix="",gitFolder="",format,shallow,objects=""]=answers.split("\n");
const hookIndex=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top,context.env.GIT_INDEX_FILE??"");
return{git:userGit(top,context),top:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top),prefix,objectFolder:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top,
prefix,objects),indexFile:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(hookIndex)===(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitFolder)?hookIndex:(0,
node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder,"index"),format:format==="sha256"?"sha256":"sha1",shallow:shallow==="true"}}function openScratch(checkout,
context,open){return _scratch_js__WEBPACK_IMPORTED_MODULE_4__.f.open(checkout.format,context,async scratch=>{await scratch.borrow(checkout.objectFolder);
return open(scratch)})}async function snapshot(checkout,scratch,add){const index=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch.folder,"index");
const original=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(checkout.indexFile).catch(()=>void 0);
if(original){await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(checkout.indexFile,index);
await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.utimes)(index,original.atime,Math.floor(original.mtimeMs/1e3))}const env={
...writingTo(scratch),GIT_INDEX_FILE:index};if(add!==void 0)await checkout.git.text(["add","--all","--",add||"."],{env});
const id2=await checkout.git.text(["write-tree","--missing-ok"],{env}).catch(error=>{if(!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.Xi&&error.stderr.includes("unmerged")))throw error;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input","The index has unresolved conflicts. Resolve and stage them first.")});
return scratch.tree(id2)}async function completeDiff(checkout,scratch,trees,context){if(!await(0,_scratch_js__WEBPACK_IMPORTED_MODULE_4__.m)(checkout.objectFolder))return;
await checkout.git.text(["diff-tree","-r","--shortstat",...trees.map(({id:id2})=>id2)],{env:{...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.Ee)(context.env,_git_js__WEBPACK_IMPORTED_MODULE_3__.Dw,
SSH_VARIABLES),...writingTo(scratch)}})}function writingTo({folder}){return{GIT_OBJECT_DIRECTORY:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,"objects"),
...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.tw)([...SETTINGS,`lfs.storage=${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,"lfs")}`])}}}),35122:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{I:()=>whenNoRepository,c:()=>diskTree});
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);
var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16986);var _checkout_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29896);
var _file_kinds_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(67892);var _limits_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(40768);
var _tree_queries_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(93433);const MOST_FOLDERS=2e3;
function diskTree(root,context){let paths;const tree={read:path=>readInside(root,path),list:()=>paths??=listWithGit(root,context).catch(whenNoRepository(()=>walk(root))),
search:search=>(0,_tree_queries_js__WEBPACK_IMPORTED_MODULE_6__.cR)(tree,search)};
return tree}function whenNoRepository(fallback){return error=>{if(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z&&error.code!=="aborted")return fallback();
throw error}}async function readInside(root,path){const segments=(0,_tree_queries_js__WEBPACK_IMPORTED_MODULE_6__.OD)(path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep,
"/"));if(!segments?.length)return void 0;const file=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,...segments);
const stats=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(file).catch(()=>void 0);
if(!stats)return void 0;try{const throughSymlink=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file))!==(0,
node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(root),
...segments));if(throughSymlink)return void 0;if(stats.isSymbolicLink())return await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readlink)(file);
return stats.isFile()&&stats.size<=_limits_js__WEBPACK_IMPORTED_MODULE_5__.XR?(0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_4__.b6)(await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file)):void 0}catch(cause){
throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input",`Cannot read ${path} (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__.b)(cause)}). Check its permissions.`,
{cause})}}async function listWithGit(root,context){const flags=["-z","-t","--cached","--deleted","--others","--exclude-standard"];
const entries=(await(0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__.Gz)(root,context).text(["ls-files",...flags])).split("\0").slice(0,-1);
const paths=new Set(entries.map(entry=>entry.slice(2)));for(const entry of entries)if(entry.startsWith("R")||entry.endsWith("/"))paths.delete(entry.slice(2));
return[...paths].sort()}async function walk(root){const paths=[];const folders=[""];
for(const folder of folders){for(const entry of await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,
folder),{withFileTypes:true}).catch(()=>[])){if(entry.name===".git"||entry.name==="node_modules")continue;
const path=node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder,entry.name);
if(!entry.isDirectory())paths.push(path);else if(folders.length<MOST_FOLDERS)folders.push(path)}}return paths.sort()}}),37789:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>findCiFiles,y:()=>PIPELINES_PATH});
const PIPELINES_PATH="bitbucket-pipelines.yml";const CI_PATHS={github:path=>/^\.github\/workflows\/[^/]+\.ya?ml$/.test(path),bitbucket:path=>path===PIPELINES_PATH};
const MENTIONS={github:/^[^#\n]*\buses:[^#\n]*\/ai-review-action\b/m,bitbucket:/^[^#\n]*\bai-review\b/m};
async function findCiFiles(tree,platform){const paths=(await tree.list()).filter(CI_PATHS[platform]);
const files=await Promise.all(paths.map(async path=>({path,text:await tree.read(path)??""})));
return files.filter(({text})=>MENTIONS[platform].test(text))}}),55179:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{runDoctor:()=>runDoctor});
var phrases=__webpack_require__(48791);var flags=__webpack_require__(18115);var in_session=__webpack_require__(79425);
var page=__webpack_require__(75316);var disk_tree=__webpack_require__(35122);var errors=__webpack_require__(16986);
var forges_address=__webpack_require__(13562);var schemas2=__webpack_require__(33723);
var github_client=__webpack_require__(59121);var failure=__webpack_require__(87354);
;class Hidden{why;constructor(why){this.why=why}}const Repository=schemas2.Ikc({id:schemas2.aig(),default_branch:schemas2.YjP(),owner:schemas2.Ikc({
type:schemas2.YjP()})});const Actions=schemas2.Ikc({default_workflow_permissions:schemas2.YjP(),can_approve_pull_request_reviews:schemas2.zMY()});
const Secrets=schemas2.Ikc({secrets:schemas2.YOg(schemas2.Ikc({name:schemas2.YjP()}))});
const Rule=schemas2.Ikc({type:schemas2.YjP(),parameters:schemas2.Ikc({required_status_checks:schemas2.YOg(schemas2.Ikc({
context:schemas2.YjP()})).optional(),workflows:schemas2.YOg(schemas2.Ikc({path:schemas2.YjP(),repository_id:schemas2.aig()})).optional()}).optional()});
const Branch=schemas2.Ikc({protected:schemas2.zMY(),protection:schemas2.Ikc({enabled:schemas2.zMY().optional(),required_status_checks:schemas2.Ikc({
enforcement_level:schemas2.YjP().optional(),contexts:schemas2.YOg(schemas2.YjP())}).optional()})});
async function orHidden(what,permission,read){try{return await read({action:`read ${what}`,permission})}catch(error){if(!(error instanceof failure.i))throw error;
const need=error.denied?` That takes a token with "${permission}".`:"";return new Hidden(`GitHub did not show ${what} (${error.detail}).${need}`)}}async function readRepositorySettings(access2,
baseBranch){const client=new github_client.j(access2);const call={action:"read the repository",permission:"metadata: read",answer:Repository};
const repository=await client.rest("GET","",{},call);const branch=baseBranch??repository.default_branch;
const lists=repository.owner.type==="Organization"?["secrets","organization-secrets"]:["secrets"];
const[actions,secrets,rulesets,classic]=await Promise.all([readActions(client),Promise.all(lists.map(list=>readSecrets(client,list))),readRulesets(client,branch,
repository.id),readClassic(client,branch)]);return{branch,actions,secrets,rulesets,classic}}function readActions(client){
return orHidden("the settings of Actions","administration: read",async purpose=>{const settings2=await client.rest("GET","actions/permissions/workflow",{
},{...purpose,answer:Actions});return{mayApprove:settings2.can_approve_pull_request_reviews,writesByDefault:settings2.default_workflow_permissions==="write"}})}function readSecrets(client,
list){return orHidden("the names of the secrets","secrets: read",async purpose=>{const answer=Secrets.transform(({secrets})=>secrets.map(({
name})=>name));const names=[];for await(const page2 of client.pages(`actions/${list}`,{},{...purpose,answer}))names.push(...page2);
return names})}function readRulesets(client,branch,id2){return orHidden(`the rulesets for ${branch}`,"metadata: read",async purpose=>{
const rules=[];const call={...purpose,answer:schemas2.YOg(Rule)};for await(const page2 of client.pages("rules/branches/{branch}",{
branch},call))rules.push(...page2);const workflows=rules.flatMap(({parameters})=>parameters?.workflows??[]);
return{requiredChecks:rules.flatMap(({parameters})=>parameters?.required_status_checks??[]).map(({context})=>context),requiredWorkflows:workflows.filter(workflow=>workflow.repository_id===id2).map(({
path})=>path),mergeQueue:rules.some(({type})=>type==="merge_queue")}})}async function readClassic(client,branch){const seen=await orHidden(`the branch ${branch}`,
"contents: read",purpose=>client.rest("GET","branches/{branch}",{branch},{...purpose,answer:Branch}));
if(seen instanceof Hidden)return seen;const{enabled=seen.protected,required_status_checks:checks}=seen.protection;
if(enabled&&!checks)return new Hidden(`GitHub did not show which checks the protection of ${branch} requires.`);
return{isProtected:enabled,requiredChecks:checks&&checks.enforcement_level!=="off"?checks.contexts:[]}}var parse=__webpack_require__(67731);
var table=__webpack_require__(96044);var settings=__webpack_require__(8008);var ci_files=__webpack_require__(37789);
var own_checkout=__webpack_require__(73740);var commands_remote=__webpack_require__(72597);
;function ok(detail){return{state:"ok",detail}}function unchecked(detail){return{state:"unchecked",detail}}function problem(detail,fix){
return{state:"problem",detail,fix}}var dist=__webpack_require__(33483);var coerce=__webpack_require__(89043);
var classic_errors=__webpack_require__(31421);;const NAMED_APART_FOR_COMMENTS=/^\$\{\{ github\.event\.issue && '[^']+' \|\| '([^']+)' \}\}$/;
const Permissions=schemas2.KCZ([schemas2.YjP(),schemas2.g1P(schemas2.YjP(),schemas2.YjP())]).optional();
const Values=schemas2.g1P(schemas2.YjP(),schemas2.L5J()).nullish();const Step=schemas2.Ikc({uses:schemas2.YjP().optional(),with:Values,if:schemas2.L5J().optional(),
"continue-on-error":schemas2.L5J().optional()});const Job=schemas2.Ikc({name:coerce.Yj().optional(),if:schemas2.L5J().optional(),needs:schemas2.L5J().optional(),
environment:schemas2.L5J().optional(),strategy:schemas2.L5J().optional(),permissions:Permissions,steps:schemas2.YOg(Step).default([])});
const File=schemas2.Ikc({on:schemas2.KCZ([schemas2.YjP(),schemas2.YOg(schemas2.YjP()),schemas2.g1P(schemas2.YjP(),schemas2.L5J())]),permissions:Permissions,jobs:schemas2.g1P(schemas2.YjP(),
Job)});const Filters=schemas2._H3({types:schemas2.KCZ([schemas2.YjP(),schemas2.YOg(schemas2.YjP())]).optional()}).catch({
});function isExpression(value){return typeof value==="string"&&value.includes("${{")}function parseWorkflow({path,text}){
try{const{on,permissions,jobs}=File.parse((0,dist.parse)(text,{logLevel:"error"}));
const listed=typeof on==="string"||Array.isArray(on)?[on].flat().map(event=>[event,{}]):Object.entries(on);
const events=new Map(listed.map(([event,filters])=>[event,Filters.parse(filters)]));
return Object.entries(jobs).flatMap(([id2,job])=>{const step=job.steps.find(({uses})=>/\/ai-review-action(@|$)/.test(uses??""));
if(!step)return[];const given=Object.entries(step.with??{}).map(([name,value])=>[name,isExpression(value)?"":value]);
const jobName=NAMED_APART_FOR_COMMENTS.exec(job.name??"")?.[1]??job.name;const isNamedAtRun=isExpression(jobName)||job.strategy!==void 0||events.has("workflow_call");
const checkName=isNamedAtRun?void 0:jobName??id2;const inputs=(0,parse.A)(Object.fromEntries(given));
return{path,events,job,step,checkName,permissions:job.permissions??permissions,inputs}})}catch(error){if(error instanceof errors.Z)throw new errors.Z("options",
`${path}: ${error.message}`);const said=error instanceof classic_errors.G?`see "${error.issues[0]?.path.join(".")??""}"`:(0,errors.b)(error);
const cause=said.split("\n",1).join("").replace(/:$/,"");throw new errors.Z("options",`${path} is not a valid workflow (${cause}). Correct it there.`)}}function pullRequestEvent({
events}){return["pull_request","pull_request_target"].find(event=>events.has(event))}async function readWorkflow(tree){const workflows=(await(0,ci_files.H)(tree,
"github")).flatMap(parseWorkflow);const workflow=workflows.find(pullRequestEvent)??workflows[0];
if(workflow)return workflow;throw new errors.Z("input",'No workflow in .github/workflows uses the Action. Run "ai-review init".')}function checkWorkflow(workflow){
const{path,events,job,step}=workflow;const event=pullRequestEvent(workflow);if(!event&&events.has("workflow_call"))return unchecked(`${path} runs when another workflow calls it.`);
if(!event)return problem(`${path} does not run for pull requests.`,'Add pull_request under "on:".');
const filters=events.get(event)??{};if("paths"in filters||"paths-ignore"in filters){return problem(`${path} filters by path, so a required check stays pending on other pull requests.`,
"Remove the filter, and use include or exclude in the config.")}const missing=["opened","synchronize"].find(type=>filters.types&&![filters.types].flat().includes(type));
if(missing)return problem(`${path} leaves some commits with no review.`,`Add ${missing} to the types of ${event}.`);
const skips=[job.if!==void 0&&"if",step.if!==void 0&&"if",job.needs!==void 0&&"needs"];
const skip=skips.find(Boolean);if(skip){return problem(`The review in ${path} can be skipped, and GitHub counts that as a pass.`,`Remove "${skip}:". The options skip-drafts and skip-authors never lift a block.`)}if(step["continue-on-error"]){
return problem(`${path} passes when the review fails.`,'Remove continue-on-error. For a trial, set "enforce: false".')}return ok(`${path} reviews pull requests.`)}function keySecretOf({
step}){const input=step.with?.["api-key"];return typeof input==="string"?/^\s*\$\{\{\s*secrets\.(\w+)\s*\}\}\s*$/.exec(input)?.[1]:void 0}function hasOwnToken({
step}){const input=step.with?.["github-token"];return typeof input==="string"&&!/^\s*(\$\{\{\s*(github\.token|secrets\.GITHUB_TOKEN)\s*\}\})?\s*$/i.test(input)};
const CHECKS={secret:checkSecret,permissions:checkPermissions,approvals:checkApprovals,"required check":checkRequired,"merge queue":checkMergeQueue};
function checkGitHub(workflow,seen,options){const settings2=seen instanceof Hidden?{branch:"",actions:seen,secrets:[seen],rulesets:seen,classic:seen}:seen;
return Object.entries(CHECKS).map(([name,check])=>({name,...workflow?check({workflow,settings:settings2,options}):unchecked("There is no usable workflow.")}))}function firstHidden(...settings2){
const hidden=settings2.find(each=>each instanceof Hidden);return hidden&&unchecked(hidden.why)}function checkSecret({workflow,settings:settings2}){
if(workflow.inputs.provider==="none")return ok("The workflow calls no model, so it needs no key.");
if(workflow.inputs.apiKey){return problem(`${workflow.path} holds the key itself.`,"Revoke the key, and pass its replacement as a secret.")}const name=keySecretOf(workflow);
if(!name)return unchecked("The step's api-key names no secret, so its credentials come from elsewhere, if at all.");
if(workflow.events.has("workflow_call"))return unchecked(`${name} comes from the calling workflow.`);
const exists=settings2.secrets.some(names=>!(names instanceof Hidden)&&names.includes(name.toUpperCase()));
if(exists)return ok(`${name} exists. GitHub never shows its value.`);if(workflow.job.environment!==void 0)return unchecked(`${name} may be a secret of the job's environment.`);
return firstHidden(...settings2.secrets)??problem(`There is no secret ${name}.`,`Run "gh secret set ${name}".`)}function checkPermissions({
workflow,settings:{actions}}){const{permissions,path,events}=workflow;if(hasOwnToken(workflow))return unchecked("The workflow brings its own github-token, which only a run can try.");
const takesCommands=events.has("issue_comment")||events.has("pull_request_review_comment");
const needed={contents:"read","pull-requests":"write",...takesCommands&&{actions:"write"}};
const spell=entries=>entries.map(entry=>`"${entry.join(": ")}"`).join(", ");let granted=permissions;
if(granted===void 0){if(events.has("workflow_call"))return unchecked("The calling workflow sets the permissions.");
if(actions instanceof Hidden)return unchecked(`${path} relies on the default permissions. ${actions.why}`);
granted=actions.writesByDefault?"write-all":{contents:"read"}}const levelOf=scope=>typeof granted==="string"?granted.replace(/-all$/,""):granted[scope];
const lacking=Object.entries(needed).filter(([scope,level])=>![level,"write"].includes(levelOf(scope)??""));
if(lacking.length===0)return ok(`The job's token is set to have ${spell(Object.entries(needed))}.`);
return problem(`The job's token lacks ${spell(lacking)}.`,`Under "permissions:" in ${path}, set ${spell(Object.entries(needed))}.`)}function checkApprovals({
workflow,settings:{actions},options}){if(!options.approve||!options.postReview)return ok("The review is set never to approve.");
if(hasOwnToken(workflow))return unchecked("The workflow brings its own github-token, which only a run can try.");
if(actions instanceof Hidden)return unchecked(actions.why);if(actions.mayApprove)return ok("Actions may approve pull requests.");
return problem("Actions may not approve, so a clean change gets only a comment.",'Turn on Settings > Actions > General > "Allow GitHub Actions to create and approve pull requests", or set "approve: false".')}function checkRequired({
workflow:{checkName,path},settings:settings2,options}){const{branch,rulesets,classic}=settings2;
const names=[rulesets,classic].flatMap(rules=>rules instanceof Hidden?[]:rules.requiredChecks);
const byWorkflow=!(rulesets instanceof Hidden)&&rulesets.requiredWorkflows.includes(path);
if(byWorkflow||checkName!==void 0&&names.includes(checkName)){if(options.enforce)return ok(`${byWorkflow?path:`"${checkName??""}"`} is required on ${branch}.`);
return problem("The check is required, but in trial mode it always passes.",'Remove "enforce: false" when you trust it.')}if(checkName===void 0)return unchecked("The check's name is made at run time.");
return firstHidden(rulesets,classic)??problem(`"${checkName}" is not required on ${branch}, so a failed review does not stop a merge.`,`${options.enforce?"Require":"When the trial is over, require"} that status check in Settings > Rules > Rulesets.`)}function checkMergeQueue({
workflow:{events,path},settings:{branch,rulesets,classic}}){if(events.has("merge_group"))return ok("The workflow answers a merge queue.");
if(events.has("workflow_call"))return unchecked("The calling workflow sets the triggers.");
const fix=`Add merge_group under "on:" in ${path}.`;if(!(rulesets instanceof Hidden)&&rulesets.mergeQueue){return problem(`${branch} has a merge queue, which would wait in vain for a required review.`,
fix)}if(!(classic instanceof Hidden)&&classic.isProtected){return unchecked(`The classic protection of ${branch} may have a merge queue, which is not shown. ${fix}`)}return firstHidden(rulesets,
classic)??ok(`${branch} has no merge queue.`)}var answers=__webpack_require__(57771);
var checkout=__webpack_require__(29896);var access=__webpack_require__(80864);var model=__webpack_require__(20789);
var config_file=__webpack_require__(74991);var plan=__webpack_require__(7814);var rule_book=__webpack_require__(59864);
;const PROBE={system:"This checks the connection.",prompt:"Answer with ok set to true.",schema:(0,answers.Vq)(schemas2.Ikc({
ok:schemas2.zMY()})),rounds:[],tools:[],maxTokens:200};async function checkGit({root,context}){const said=await(0,checkout.Gz)(root,context).text(["version"]);
const[version,major,minor]=/(\d+)\.(\d+)[.\d]*/.exec(said)??[];if(!version)return unchecked(`git named no version ("${said}").`);
const isRecent=Number(major)>2||Number(major)===2&&Number(minor)>=30;return isRecent?ok(`Version ${version}.`):problem(`Version ${version} is too old.`,"Install git 2.30 or later.")}async function checkConfig(config,
tree){if(!config)return ok("There is none, so the defaults apply.");if(config.problem)return problem(config.problem.message);
const unused=(await tree.list()).filter(path=>config_file.i.includes(path)&&path!==config.path);
if(unused.length>0)return problem(`${config.path} hides ${(0,phrases.XT)(unused)}.`,"Merge them into one file.");
return ok(`${config.path} is valid${config.values.enforce===false?", and sets the trial mode":""}.`)}async function checkRules(tree,options){
const change={files:[],base:tree,head:tree,trusted:tree};await(0,plan.K)(change,options,"");
const{all,notes}=await(0,rule_book.A7)({change,paths:options.rules,reviewed:await tree.list()});
if(notes.length>0)return problem(notes.join(" "),"Correct those files, or take them out of rules.");
if(all.length===0)return ok("There are none. Write your standards in REVIEW.md, or name them in rules.");
return ok(`${(0,phrases.LS)(all.length,"file")}: ${(0,phrases.XT)(all.map(({path})=>path),5)}.`)}async function checkModel(session,inputs){
const{options,given,env,deadline:signal,redactor,run}=session;const provider=given.provider??inputs.provider??options.provider;
if(provider==="none")return ok("provider is none, so only the built-in checks run.");
const notes=[];const settings2={options,env,signal,redactor,note:text=>notes.push(text)};
try{if(provider!==options.provider||inputs.baseUrl&&!(0,access.Y)(provider,settings2).baseUrl){return unchecked("The workflow names its own provider or base-url. Give the same as flags to try it from here.")}await session.services.openModel(settings2).ask(run.root,
PROBE)}catch(error){if(!(error instanceof model.c))throw error;if(error.kind==="budget"||error.kind==="timeout")return unchecked(error.message);
if(error.kind!=="cut-off"||run.usage().outputTokens===0)return problem(error.message)}const answered=`${options.model} answered one call with this machine's credentials, for ${(0,
phrases.E9)(run.usage().cost)}.`;return ok([answered,...notes].join(" "))};async function orError(work){try{return await work}catch(error){
if(error instanceof errors.Z&&error.code!=="aborted")return error;throw error}}async function named(name,work){const result=await orError(work);
return{name,...result instanceof errors.Z?problem(result.message):result}}function withoutOperatorOptions(inputs){const allowed=table.T$.filter(({
key,operatorOnly})=>!operatorOnly&&key in inputs);return Object.fromEntries(allowed.map(({key})=>[key,inputs[key]]))}async function examine(session,flags2){
const{root,context,given}=session;const git=await named("git",checkGit(session));
const checkout2=git.state==="problem"?void 0:await orError((0,own_checkout.J)(root,context));
if(!checkout2||checkout2 instanceof errors.Z){const rest={name:"the rest",...unchecked("It needs git and a checkout.")};
return[checkout2?{name:"git",...problem(checkout2.message)}:git,rest]}const tree=(0,disk_tree.c)(checkout2.top,context);
const remote=await(0,commands_remote._Y)(checkout2);const onGitHub=(0,commands_remote.tj)(flags2.platform,remote)==="github";
const config=await(0,settings.X)(tree);const found=onGitHub?await orError(readWorkflow(tree)):void 0;
const workflow=found instanceof errors.Z?void 0:found;const inputs=workflow?.inputs??{};
const options=(0,parse.r)(config?.values??{},withoutOperatorOptions(inputs),given);
session.configure(options);async function checkForge(){if(!found)return checkBitbucket(tree);
const{access:access2,settings:settings2}=await visitGitHub(session,remote,flags2);
return[{name:"workflow",...found instanceof errors.Z?problem(found.message):checkWorkflow(found)},{name:"GitHub",...access2},...checkGitHub(workflow,settings2,options)]}const isBlind=config?.problem!==void 0;
const blind=Promise.resolve(unchecked("It depends on the config."));const checks=await Promise.all([named("config",checkConfig(config,tree)),named("rules",isBlind?blind:checkRules(tree,
options)),named("model",isBlind?blind:checkModel(session,inputs)),checkForge()]);
return[git,...checks.flat()]}async function visitGitHub({env,options,context,redactor},remote,{owner,repo,baseBranch}){const shut=access2=>({
access:access2,settings:new Hidden("It needs GitHub's settings.")});const address=(owner??repo)!==void 0?(0,forges_address.ci)({
platform:"github",owner,repo,number:1},env):remote?.platform==="github"&&(0,forges_address.XT)(`${remote.url}/pull/1`,env);
if(!address)return shut(unchecked("No remote names a repository on GitHub. Give --owner and --repo."));
const token=options.githubToken??(0,forges_address.ow)(address,env);if(!token){const remedy="Set GH_TOKEN, as with GH_TOKEN=$(gh auth token), or give --token.";
return shut(unchecked(`There is no token for ${address.serverUrl}. ${remedy}`))}redactor.add(token);
const name=`${address.owner}/${address.repo}`;try{const access2={address,token,name:options.name,dryRun:true,signal:context.signal};
return{access:ok(`The token here can read ${name}.`),settings:await readRepositorySettings(access2,baseBranch)}}catch(error){
if(!(error instanceof failure.i))throw error;if(error.passing)return shut(unchecked(`GitHub gave no usable answer (${error.detail}).`));
const fix="Check the name, and set GH_TOKEN or --token to a valid token that may read it.";
return shut(problem(`The token here cannot read ${name} (${error.detail}).`,fix))}}async function checkBitbucket(tree){const[file]=await(0,ci_files.H)(tree,"bitbucket");
const step=file?ok(`${ci_files.y} names the review.`):problem(`No step in ${ci_files.y} runs the review.`,'Run "ai-review init".');
const unread="This command does not read Bitbucket's settings.";return[{name:"pipeline",...step},{name:"secret",...unchecked(`${unread} Look for BB_TOKEN and the model's key under Repository variables.`)},
{name:"required check",...unchecked(`${unread} Look for a successful build under Branch restrictions.`)}]};
const STYLES={ok:{sign:"\u2714",colour:"green"},problem:{sign:"\u2716",colour:"red"},unchecked:{sign:"?",colour:"yellow"}};
async function runDoctor(command,terminal){const show=(0,page.O)(command,terminal,draw);
const checks=await(0,in_session.C)(await(0,flags.S5)(command,terminal),session=>examine(session,command.opts()));
await show({checks});return checks.some(({state})=>state==="problem")?1:0}function draw({checks},page2){const width=Math.max(...checks.map(({
name})=>name.length));for(const check of checks){const{sign,colour}=STYLES[check.state];
const lead=`${sign} ${check.name.padEnd(width)}  `;page2.line(`${check.state==="unchecked"?"Could not check. ":""}${check.detail}`,lead,colour);
if(check.state==="problem"&&check.fix)page2.line(`Fix: ${check.fix}`," ".repeat(lead.length))}const count=state=>checks.filter(check=>check.state===state).length;
page2.gap();page2.line(`${count("ok")} ok, ${(0,phrases.LS)(count("problem"),"problem")}, ${count("unchecked")} not checked.`)}}),79425:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C:()=>inSession});
var _pipeline_services_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(94448);
var _pipeline_session_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(19099);
async function inSession(request,work){const session=new _pipeline_session_js__WEBPACK_IMPORTED_MODULE_1__.N({...request,post:false},_pipeline_services_js__WEBPACK_IMPORTED_MODULE_0__.E);
try{const result=await work(session);request.signal?.throwIfAborted();return session.redactor.redactJson(result)}catch(error){
throw Object.assign(session.failure(error),{exitCode:2})}finally{await session.close()}}}),73740:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J:()=>ownCheckout});var _change_checkout_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29896);
var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16986);function ownCheckout(root,context){return(0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_0__.I8)(root,
context).catch(error=>{if(!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z&&error.code==="input"))throw error;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("input",`${root} is not in a git checkout. Run this in your repository, or give --repo-root.`)})}}),75316:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{O:()=>printerFor});
var picocolors__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(96596);var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(19545);
var _options_values_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22752);var _text_printable_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(40666);
var _switches_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(3878);var _terminal_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(40946);
const FORMAT=(0,_options_values_js__WEBPACK_IMPORTED_MODULE_1__.Yq)(["terminal","json"]);
class Page{screen;lines=[];paint;constructor(screen){this.screen=screen;this.paint=picocolors__WEBPACK_IMPORTED_MODULE_5__.createColors(screen.colour)}heading(text){
this.gap();this.lines.push(this.paint.bold((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.g$)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.TN)(text))))}gap(){
if(this.lines.length>0)this.lines.push("")}line(text,lead="",colour){const room=Math.max(30,this.screen.width-lead.length);
const rows=(0,wrap_ansi__WEBPACK_IMPORTED_MODULE_0__.A)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.g$)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.TN)(text)),
room).split("\n");const first=colour?this.paint[colour](lead):lead;this.lines.push(...rows.map((row,index)=>(index===0?first:" ".repeat(lead.length))+(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.g$)(row)))}table(rows){
const widthOf=column=>Math.max(...rows.map(row=>row[column]?.length??0));for(const row of rows){const cells=row.map((cell,column)=>column===0?cell.padEnd(widthOf(0)):cell.padStart(widthOf(column)));
this.lines.push(`  ${cells.join("  ")}`)}}toString(){return this.lines.join("\n")}}function printerFor(command,terminal,draw){
const format=(0,_switches_js__WEBPACK_IMPORTED_MODULE_3__.og)("format",FORMAT,command.opts().format??"terminal");
return result=>{if(format==="json")return(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.yy)(terminal,`${JSON.stringify(result,void 0,2)}
`);
const page=new Page(terminal);draw(result,page);return(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.yy)(terminal,`${page.toString()}
`)}}}),72597:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{_Y:()=>findRemote,tj:()=>platformOf});
var _options_values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22752);var _switches_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(3878);
function parseRemote(remote){const asUrl=remote.includes("://")?remote:remote.replace(/^([^/:]{2,}):\/?/,"ssh://$1/");
if(!URL.canParse(asUrl))return void 0;const{protocol,origin,hostname,pathname}=new URL(asUrl);
const[,repository]=/^\/([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(pathname)??[];if(!hostname||!repository)return void 0;
const host=hostname.toLowerCase().replace(/^(?:ssh|altssh)\.(?=github\.com$|bitbucket\.org$)/,"");
return{platform:host.includes("bitbucket")?"bitbucket":"github",url:`${protocol.startsWith("http")?origin:`https://${host}`}/${repository}`}}async function findRemote({
git}){const names=(await git.text(["remote"])).split("\n");const name=names.includes("origin")?"origin":names[0];
return name?parseRemote(await git.text(["remote","get-url","--",name])):void 0}function platformOf(typed,remote){return typed?(0,_switches_js__WEBPACK_IMPORTED_MODULE_1__.og)("platform",
(0,_options_values_js__WEBPACK_IMPORTED_MODULE_0__.Yq)(["github","bitbucket"]),typed):remote?.platform??"github"}}),13562:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Oe:()=>pipelinesPullRequest,XT:()=>parsePullRequestUrl,ci:()=>addressOf,iw:()=>fileUrl,
ow:()=>tokenFrom});var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16986);
const GITHUB="https://github.com";const BITBUCKET="https://bitbucket.org";const ENTERPRISE_API=/\/api\/v3$/;
const PULL_REQUEST_PATH=/^\/([^/]+)\/([^/]+)\/(pull|pull-requests)\/(\d+)(?:\.diff|\.patch)?(?:\/|$)/;
function parsePullRequestUrl(url,env){const parsed=webUrl(url.includes("://")?url:`https://${url.trim()}`);
const[,owner,repo,section,number]=PULL_REQUEST_PATH.exec(parsed?.pathname??"")??[];
if(!parsed||!number){throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options",`That is not a pull request's URL. Give one like ${GITHUB}/OWNER/REPO/pull/1 or ${BITBUCKET}/WORKSPACE/REPO/pull-requests/1.`)}const origin=parsed.origin.replace(/^https?:\/\/(?:www\.)?(github\.com|bitbucket\.org)$/,
"https://$1");const platform=section==="pull"&&origin!==BITBUCKET?"github":"bitbucket";
const address=addressOf({platform,owner,repo,number:Number(number)},env);if(new URL(address.serverUrl).origin===origin)return address;
if(platform==="github")return{...address,...githubHosts(origin)};if(origin===BITBUCKET)return address;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options",`${parsed.host} is not Bitbucket Cloud. Give a bitbucket.org URL, or name your proxy in BITBUCKET_SERVER_URL.`)}function addressOf(given,
env){const{platform=inPipelines(env)?"bitbucket":"github",number}=given;const[defaultOwner,defaultRepo]=platform==="github"?env.GITHUB_REPOSITORY?.split("/")??[]:[env.BITBUCKET_WORKSPACE,
env.BITBUCKET_REPO_SLUG];if(!Number.isSafeInteger(number)||number<1){throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options",`${number} is not a pull request's number. Give a whole number from 1 up.`)}const owner=pathSegment(given.owner??defaultOwner,
"owner");const repo=pathSegment(given.repo??defaultRepo,"repo");return{platform,owner,repo,number,...namedHosts(platform,env)}}function pipelinesPullRequest(env){
if(!env.BITBUCKET_PR_ID)return void 0;const head=env.BITBUCKET_COMMIT?.trim().toLowerCase()??"";
if(!/^[0-9a-f]{12,64}$/.test(head)){throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options","BITBUCKET_PR_ID is set, but BITBUCKET_COMMIT holds no commit id. Pass both from the pipeline to this command.")}return{
address:addressOf({platform:"bitbucket",number:Number(env.BITBUCKET_PR_ID)},env),head}}function tokenFrom(address,env){const known=[...urlsOf(namedHosts(address.platform,
{})),...urlsOf(namedHosts(address.platform,env))];const urls=urlsOf(address);if(urls.every(url=>known.some(({origin})=>origin===url.origin))){
return address.platform==="github"?firstSet(env.GH_TOKEN,env.GITHUB_TOKEN):firstSet(env.BB_TOKEN)}const enterpriseHost=firstSet(env.GH_HOST)?.toLowerCase();
const enterprise=address.platform==="github"&&urls.every(url=>url.protocol==="https:")&&(!enterpriseHost||enterpriseHost===new URL(address.serverUrl).host);
return enterprise?firstSet(env.GH_ENTERPRISE_TOKEN):void 0}function fileUrl(address,commit,path,line,endLine){const repository=`${address.serverUrl}/${address.owner}/${address.repo}`;
const file=path.split("/").map(encodeSegment).join("/");const lines=line?endLine&&endLine>line?[line,endLine]:[line]:[];
if(address.platform==="bitbucket"){return`${repository}/src/${commit}/${file}${line?`#lines-${lines.join(":")}`:""}`}return`${repository}/blob/${commit}/${file}${line?`#L${lines.join("-L")}`:""}`}function encodeSegment(segment){
return encodeURIComponent(Buffer.from(segment).toString()).replaceAll("(","%28").replaceAll(")","%29")}function inPipelines(env){
return Boolean(env.BITBUCKET_REPO_SLUG)&&!env.GITHUB_ACTIONS}function namedHosts(platform,env){if(platform==="bitbucket"){
return{serverUrl:urlIn(env,"BITBUCKET_SERVER_URL")??BITBUCKET,apiUrl:urlIn(env,"BITBUCKET_API_URL")??"https://api.bitbucket.org/2.0"}}const apiUrl=urlIn(env,"GITHUB_API_URL");
const serverUrl=urlIn(env,"GITHUB_SERVER_URL")??(apiUrl?serverBehind(apiUrl):GITHUB);
return githubHosts(serverUrl,apiUrl,urlIn(env,"GITHUB_GRAPHQL_URL"))}function githubHosts(serverUrl,apiUrl=apiOf(serverUrl),graphqlUrl){
return{serverUrl,apiUrl,graphqlUrl:graphqlUrl??`${apiUrl.replace(ENTERPRISE_API,"/api")}/graphql`}}function apiOf(serverUrl){
const hosted=serverUrl===GITHUB||serverUrl.endsWith(".ghe.com");return hosted?serverUrl.replace("://","://api."):`${serverUrl}/api/v3`}function serverBehind(apiUrl){
if(ENTERPRISE_API.test(apiUrl))return apiUrl.replace(ENTERPRISE_API,"");return apiUrl.endsWith(".ghe.com")?apiUrl.replace("://api.","://"):GITHUB}function urlsOf({
serverUrl,apiUrl,graphqlUrl=apiUrl}){return[serverUrl,apiUrl,graphqlUrl].map(url=>new URL(url))}function urlIn(env,name){
const value=firstSet(env[name]);if(!value)return void 0;const url=webUrl(value);
if(!url)throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options",`${name} is not a web address. Start it with https://, or unset it.`);
return`${url.origin}${url.pathname}`.replace(/\/$/,"")}function webUrl(text){const url=URL.canParse(text)?new URL(text):void 0;
return url?.protocol==="https:"||url?.protocol==="http:"?url:void 0}function pathSegment(value,option){const name=firstSet(value);
if(!name)throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options",`The repository is not known. Give --${option}, or a pull request's URL.`);
if(!/^(?!\.\.?$)[\w.-]+$/.test(name)){throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options",`${JSON.stringify(name)} is not a valid ${option}. Give the bare name, as in a URL.`)}return name}function firstSet(...values){
return values.map(value=>value?.trim()).find(Boolean)}}),29341:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{s:()=>WriteRefused});var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16986);
class WriteRefused extends _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z{refusal;constructor(refusal,message,options){super("forge",message,options);
this.refusal=refusal}}}),59121:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
j:()=>GitHubClient,m:()=>PAGE_SIZE});var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(49913);
var _actions_http_client__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(40066);
var undici__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(61684);var zod__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(33723);
var _errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(16986);var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(48791);
var _text_printable_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(40666);var _text_redactor_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(29709);
var _patience_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(43507);var _failure_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87354);
const PAGE_SIZE=100;const REQUEST_TIMEOUT_MS=3e4;const STATUS_OF_TYPE={FORBIDDEN:403,INSUFFICIENT_SCOPES:403,NOT_FOUND:404,UNPROCESSABLE:422,RATE_LIMIT:429,RATE_LIMITED:429};
const Problem=zod__WEBPACK_IMPORTED_MODULE_8__.Ikc({type:zod__WEBPACK_IMPORTED_MODULE_8__.YjP().optional(),message:zod__WEBPACK_IMPORTED_MODULE_8__.YjP()});
const GraphqlFailure=zod__WEBPACK_IMPORTED_MODULE_8__.Ikc({errors:zod__WEBPACK_IMPORTED_MODULE_8__.PVZ([Problem],Problem)});
const HttpFailure=zod__WEBPACK_IMPORTED_MODULE_8__.Ikc({response:zod__WEBPACK_IMPORTED_MODULE_8__.Ikc({status:zod__WEBPACK_IMPORTED_MODULE_8__.aig(),headers:zod__WEBPACK_IMPORTED_MODULE_8__.g1P(zod__WEBPACK_IMPORTED_MODULE_8__.YjP(),
zod__WEBPACK_IMPORTED_MODULE_8__.YjP()),data:zod__WEBPACK_IMPORTED_MODULE_8__.Ikc({message:zod__WEBPACK_IMPORTED_MODULE_8__.YjP(),errors:zod__WEBPACK_IMPORTED_MODULE_8__.YOg(zod__WEBPACK_IMPORTED_MODULE_8__.KCZ([zod__WEBPACK_IMPORTED_MODULE_8__.YjP(),
Problem.transform(each=>each.message)])).catch([])}).optional().catch(void 0)})});
class GitHubClient{access;timeoutMs;octokit;redactor=new _text_redactor_js__WEBPACK_IMPORTED_MODULE_9__.p;
constructor(access,timeoutMs=REQUEST_TIMEOUT_MS){this.access=access;this.timeoutMs=timeoutMs;
const baseUrl=access.address.apiUrl;const dispatcher=new _actions_http_client__WEBPACK_IMPORTED_MODULE_1__.Qq().getAgentDispatcher(baseUrl);
const request={fetch:(url,init)=>(0,undici__WEBPACK_IMPORTED_MODULE_2__.fetch)(url,{...init,dispatcher})};
this.octokit=new _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__.gq({auth:access.token,baseUrl,request,userAgent:"ai-review-action"});
this.redactor.add(access.token)}rest(method,path,parameters,call){const{owner,repo}=this.access.address;
const route=`${method} /repos/{owner}/{repo}/${path}`;return this.send(method==="GET"?"read":"write",route,{owner,repo,...parameters},call)}async*pages(path,parameters,
call){for(let page=1;;page++){const items=await this.rest("GET",path,{...parameters,per_page:PAGE_SIZE,page},call);
yield items;if(items.length<PAGE_SIZE)return}}async graphql(query,variables,call){const{graphqlUrl}=this.access.address;
if(!graphqlUrl){throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__.Z("options","The address of GitHub's GraphQL API is unknown. Set GITHUB_GRAPHQL_URL.")}const kind=query.startsWith("mutation")?"write":"read";
const answer=zod__WEBPACK_IMPORTED_MODULE_8__.Ikc({data:call.answer});return(await this.send(kind,`POST ${graphqlUrl}`,{
query,variables},{...call,answer})).data}send(kind,route,parameters,call){let attempts=0;
return(0,_patience_js__WEBPACK_IMPORTED_MODULE_6__.d)(async()=>{if(attempts++>0)await call.beforeRepeat?.();
return this.attempt(route,parameters,call)},error=>error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_7__.i?error.setback(kind):{
kind:"final"},this.access.signal)}async attempt(route,parameters,call){const deadline=new AbortController;
const timer=setTimeout(()=>deadline.abort(new Error("the request timed out")),this.timeoutMs);
const request={signal:AbortSignal.any([this.access.signal,deadline.signal]),log:{warn:()=>void 0}};
const response=await this.octokit.request(route,{...parameters,request}).catch(error=>{throw this.httpFailure(error,call)}).finally(()=>clearTimeout(timer));
const[problem]=GraphqlFailure.safeParse(response.data).data?.errors??[];if(problem){const status=STATUS_OF_TYPE[problem.type??""]??502;
throw new _failure_js__WEBPACK_IMPORTED_MODULE_7__.i(status,this.quotable(problem.message),call,response.headers)}const answer=call.answer.safeParse(response.data);
if(!answer.success)throw new _failure_js__WEBPACK_IMPORTED_MODULE_7__.i(void 0,"it was cut off or had the wrong shape",call);
return answer.data}httpFailure(error,purpose){const response=HttpFailure.safeParse(error).data?.response;
if(!response)return new _failure_js__WEBPACK_IMPORTED_MODULE_7__.i(void 0,this.quotable((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__.b)(error)),purpose);
const{status,data,headers}=response;const said=data?.errors.length?data.errors.join("; "):data?.message??"";
return new _failure_js__WEBPACK_IMPORTED_MODULE_7__.i(status,this.quotable(`${status} ${said}`),purpose,headers)}quotable(text){
return(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__.$Q)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_5__.g$)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_5__.TN)(this.redactor.redact(text))),
300)}}}),87354:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
Z:()=>asRefusal,i:()=>GitHubFailure});var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16986);
var _forge_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29341);class GitHubFailure extends _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z{
status;detail;headers;constructor(status,detail,purpose,headers={}){const cause=status===void 0?`no usable answer from GitHub (${detail})`:`GitHub answered "${detail}"`;
super("forge",`Cannot ${purpose.action}: ${cause}. ${remedy(status,purpose.permission)}`);
this.status=status;this.detail=detail;this.headers=headers}get denied(){return this.status===403||this.status===404}get passing(){
return isPassing(this.status)}setback(kind){const{"retry-after":after,"x-ratelimit-remaining":remaining,"x-ratelimit-reset":reset}=this.headers;
const spent=remaining==="0";const limited=after!==void 0||spent||/rate limit|abuse detection/i.test(this.detail);
if(this.status===429||this.status===403&&limited){const waitMs=after===void 0&&spent?Number(reset)*1e3-Date.now():Number(after)*1e3;
return{kind:"rate-limit",waitMs:Number.isNaN(waitMs)?void 0:waitMs}}return{kind:kind==="read"&&this.passing?"passing":"final"}}}function asRefusal(error){
if(!(error instanceof GitHubFailure))return error;if(error.denied)return new _forge_js__WEBPACK_IMPORTED_MODULE_1__.s("forbidden",error.message);
return error.passing?new _forge_js__WEBPACK_IMPORTED_MODULE_1__.s("unknown-outcome",error.message):error}function isPassing(status){
return status===void 0||status===408||status>=500}function remedy(status,permission){if(status===401)return"Set github-token (or --token) to a token that is valid on this server.";
if(status===403)return`Give the token "${permission}".`;if(status===404)return`Check the repository and the number, and use a token that has "${permission}" there.`;
if(isPassing(status))return"Check the API's address and GitHub's status, then run the review again.";
return"Run the review again, and report this if it persists."}}),43507:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{d:()=>patiently});var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(58500);
var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16986);const BACK_OFF=[200,1e3,3e3];
const SHORTEST_WAIT=200;const UNSTATED_WAIT=6e4;const LONGEST_WAIT=36e5;async function patiently(attempt,judge,signal){let faults=0;
let limits=0;let limited=false;while(!signal.aborted){limited=false;try{return await attempt()}catch(error){if(signal.aborted)break;
const setback=judge(error);if(setback.kind==="final")throw error;limited=setback.kind==="rate-limit";
const pause=setback.kind==="rate-limit"?rateLimitPause(setback.waitMs,limits++):BACK_OFF[faults++];
if(pause===void 0)throw error;await(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause,void 0,{signal}).catch(()=>void 0)}}throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("aborted",
limited?"The run ended while waiting out the forge's rate limit. Run it again later, or raise timeout.":"The run was cancelled or timed out while waiting for the forge. Run it again, or raise timeout.")}function rateLimitPause(stated,
earlierLimits){const growth=2**earlierLimits;return Math.min(LONGEST_WAIT,Math.max(stated??UNSTATED_WAIT*growth,SHORTEST_WAIT*growth))}}),8008:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{X:()=>readConfig,s:()=>readSettings});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var _change_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(47913);
var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16986);var _options_config_file_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(74991);
var _options_parse_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(67731);var _rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(10624);
var _template_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(65487);function asProblem(error){if(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z)return error;
throw error}async function readConfig(tree){const contents=await Promise.all(_options_config_file_js__WEBPACK_IMPORTED_MODULE_3__.i.map(path2=>tree.read(path2)));
const index=contents.findIndex(content=>content!==void 0);const path=_options_config_file_js__WEBPACK_IMPORTED_MODULE_3__.i[index];
if(path===void 0)return void 0;try{const values=await(0,_options_config_file_js__WEBPACK_IMPORTED_MODULE_3__.o)(path,contents[index]??"");
(0,_change_globs_js__WEBPACK_IMPORTED_MODULE_1__.j)([...values.include??[],...values.exclude??[]]);
return{path,values}}catch(error){return{path,values:{},problem:asProblem(error)}}}function namedPaths({rules,prompt}){return[...rules,...prompt===void 0?[]:[prompt]].filter(path=>!(0,
node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path)).map(_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__.SH)}async function problemWith(options,paths,
tree){const missing=namedPaths(options).find(named=>!paths.some(path=>(0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__.UO)(path,named)||(0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__.UO)(named,
path)));if(missing)return new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("options",`"${missing}" in rules or prompt does not exist. Correct the path there.`);
try{if(options.prompt)(0,_template_js__WEBPACK_IMPORTED_MODULE_6__.Q)(await tree.read((0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__.SH)(options.prompt))??"",
options.prompt);return void 0}catch(error){return asProblem(error)}}async function readSettings(change,given){const trusted=await readConfig(change.trusted);
const options=(0,_options_parse_js__WEBPACK_IMPORTED_MODULE_4__.r)(trusted?.values??{},given);
const steering=[..._options_config_file_js__WEBPACK_IMPORTED_MODULE_3__.i,...namedPaths(options)];
const edited=change.files.filter(file=>steering.some(path=>(0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__.UO)(file.path,path)||(0,_rules_trusted_files_js__WEBPACK_IMPORTED_MODULE_5__.UO)(file.oldPath,
path))).map(file=>file.path);if(edited.length===0){if(trusted?.problem)throw trusted.problem;
return{options,notes:[]}}const editedConfig=change.files.some(({path,oldPath})=>_options_config_file_js__WEBPACK_IMPORTED_MODULE_3__.i.includes(path)||_options_config_file_js__WEBPACK_IMPORTED_MODULE_3__.i.includes(oldPath));
const gone=new Set(change.files.filter(({status})=>status!=="modified").map(({oldPath})=>oldPath));
const[basePaths,headPaths]=await Promise.all([change.trusted.list(),change.head.list()]);
const before=trusted?.problem??await problemWith(options,[...basePaths,...headPaths],change.trusted);
const proposed=editedConfig?change.exportHead&&await readConfig(change.head):trusted;
const merged=[...basePaths.filter(path=>!gone.has(path)),...headPaths];const after=proposed?.problem??await problemWith((0,_options_parse_js__WEBPACK_IMPORTED_MODULE_4__.r)(proposed?.values??{
},given),merged,change.head);if(!before)return{options,notes:[],breaksConfig:after&&{path:edited[0]??"",problem:after.message}};
if(after)throw before;const repaired=trusted?.problem?trusted.path:edited[0]??"";
const defaults=(0,_options_parse_js__WEBPACK_IMPORTED_MODULE_4__.r)(given,trusted?.problem?{}:{prompt:void 0});
return{options:defaults,notes:[`This change repairs \`${repaired}\`, so it was reviewed with the defaults.`]}}}),89043:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Yj:()=>string,ai:()=>number});
var _core_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(41299);var _schemas_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(33723);
function string(params){return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.NDH,params)}function number(params){
return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.rSt,params)}function boolean(params){
return core._coercedBoolean(schemas.ZodBoolean,params)}function bigint(params){return core._coercedBigint(schemas.ZodBigInt,params)}function date(params){
return core._coercedDate(schemas.ZodDate,params)}})};
