export const id=4566;export const ids=[4566];export const modules={29341:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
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
return"Run the review again, and report this if it persists."}}),54566:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{openGitHub:()=>openGitHub});
var schemas=__webpack_require__(33723);var errors=__webpack_require__(16986);;const MOST_FILES=3e3;
const HUNK_HEADER=/(?:^|\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g;const Files=schemas.YOg(schemas.Ikc({filename:schemas.YjP(),patch:schemas.YjP().nullish()}));
async function readAnchors(client,paths){const missing=new Set(paths);const hunks=new Map;
if(missing.size>0){const{number}=client.access.address;const call={action:"list the pull request's files",permission:"pull-requests: read",answer:Files};
let listed=0;for await(const files of client.pages("pulls/{number}/files",{number},call)){for(const{filename,patch}of files)if(missing.delete(filename))hunks.set(filename,
hunksOf(patch??""));listed+=files.length;if(missing.size===0||listed>=MOST_FILES)break}}return({path,side,line,endLine})=>line<=endLine&&(hunks.get(path)??[]).some(({
[side]:span})=>span.start<=line&&endLine<span.start+span.length)}function hunksOf(patch){return Array.from(patch.matchAll(HUNK_HEADER),([,baseStart,baseLength=1,
headStart,headLength=1])=>({base:{start:Number(baseStart),length:Number(baseLength)},head:{start:Number(headStart),length:Number(headLength)}}))}var github_client=__webpack_require__(59121);
var failure=__webpack_require__(87354);;const Actor=schemas.Ikc({__typename:schemas.YjP(),login:schemas.YjP()}).nullable();
const POST="id body url createdAt lastEditedAt author { __typename login } editor { __typename login }";
const PostNode=schemas.Ikc({id:schemas.YjP(),body:schemas.YjP(),url:schemas.YjP(),createdAt:schemas.YjP(),lastEditedAt:schemas.YjP().nullable(),author:Actor,editor:Actor});
function connection(type,field,fields,node){const selection=`{ nodes { ${fields} } pageInfo { hasNextPage endCursor } }`;
return{first:`${field}(first: ${github_client.m}) ${selection}`,next:`query($id: ID!, $after: String!) {
      node(id: $id) { ... on ${type} { page: ${field}(first: ${github_client.m}, after: $after) ${selection} } }
    }`,
page:schemas.Ikc({nodes:schemas.YOg(node),pageInfo:schemas.Ikc({hasNextPage:schemas.zMY(),endCursor:schemas.YjP().nullable()})})}}const COMMENTS=connection("PullRequest",
"comments",POST,PostNode);const REVIEWS=connection("PullRequest","reviews",`${POST} state isMinimized`,PostNode.extend({
state:schemas.YjP(),isMinimized:schemas.zMY()}));const THREAD_COMMENTS=connection("PullRequestReviewThread","comments",`${POST} state`,PostNode.extend({
state:schemas.YjP()}));const THREADS=connection("PullRequest","reviewThreads",`id isResolved ${THREAD_COMMENTS.first}`,schemas.Ikc({
id:schemas.YjP(),isResolved:schemas.zMY(),comments:THREAD_COMMENTS.page}));function pullRequestQuery(fields,besides=""){
return`query($owner: String!, $repo: String!, $number: Int!) {
    ${besides} repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${fields} } }
  }`}const HEAD={
query:pullRequestQuery("headRefOid"),answer:schemas.Ikc({repository:schemas.Ikc({pullRequest:schemas.Ikc({headRefOid:schemas.YjP()})})})};
const OVERVIEW={query:pullRequestQuery(`id title body author { __typename login } headRefOid baseRefName isDraft isCrossRepository headRepository { id }
    ${REVIEWS.first} ${THREADS.first} ${COMMENTS.first}`,
"viewer { login }"),answer:schemas.Ikc({viewer:schemas.Ikc({login:schemas.YjP()}),repository:schemas.Ikc({pullRequest:schemas.Ikc({
id:schemas.YjP(),title:schemas.YjP(),body:schemas.YjP(),author:Actor,headRefOid:schemas.YjP(),baseRefName:schemas.YjP(),isDraft:schemas.zMY(),isCrossRepository:schemas.zMY(),
headRepository:schemas.Ikc({id:schemas.YjP()}).nullable(),reviews:REVIEWS.page,reviewThreads:THREADS.page,comments:COMMENTS.page})})})};
;const GHOST="ghost";const STANCE_OF_STATE={APPROVED:"APPROVE",CHANGES_REQUESTED:"REQUEST_CHANGES"};
const Branch=schemas.Ikc({sha:schemas.YjP(),ref:schemas.YjP(),repo:schemas.Ikc({id:schemas.aig()}).nullable()});
const RestPullRequest=schemas.Ikc({title:schemas.YjP(),body:schemas.YjP().nullable(),user:schemas.Ikc({login:schemas.YjP()}).nullable(),draft:schemas.zMY().default(false),
head:Branch,base:Branch});async function observe(client){if(!client.access.token){return{pullRequest:await readAnonymously(client),reviews:[],threads:[],comments:[],
stances:[]}}const{viewer,repository}=await ask(client,OVERVIEW);const pull=repository.pullRequest;
const[allReviews,threadNodes,comments]=await Promise.all([whole(client,REVIEWS,pull.id,pull.reviews),whole(client,THREADS,pull.id,pull.reviewThreads),whole(client,
COMMENTS,pull.id,pull.comments)]);const threads=[];for(const{id:id2,isResolved,comments:firstPage}of threadNodes){const posts=(await whole(client,THREAD_COMMENTS,
id2,firstPage)).filter(isPublished);const[first,...replies]=posts.map(post=>toPost(post,viewer.login));
if(first)threads.push({id:id2,first,replies,resolved:isResolved})}const reviews=allReviews.filter(isPublished);
return{pullRequest:{title:pull.title,body:pull.body,author:loginOf(pull.author)??GHOST,head:pull.headRefOid,baseRef:pull.baseRefName,draft:pull.isDraft,fork:pull.isCrossRepository||!pull.headRepository},
reviews:reviews.map(review=>({...toPost(review,viewer.login),folded:review.isMinimized,dismissed:review.state==="DISMISSED"})),threads,comments:comments.map(comment2=>toPost(comment2,
viewer.login)),stances:reviews.flatMap(({id:id2,state,author})=>{const event=STANCE_OF_STATE[state];
return event&&isViewer(author,viewer.login)?[{event,reviewId:id2}]:[]})}}async function readHead(client){if(!client.access.token)return(await readAnonymously(client)).head;
return(await ask(client,HEAD)).repository.pullRequest.headRefOid}async function readAnonymously(client){const{number}=client.access.address;
const call={...reading(client),answer:RestPullRequest};const{title,body,user,draft,head,base}=await client.rest("GET","pulls/{number}",{
number},call);const fork=!head.repo||head.repo.id!==base.repo?.id;return{title,body:body??"",author:user?.login??GHOST,head:head.sha,baseRef:base.ref,draft,fork}}function reading(client){
const{owner,repo,number}=client.access.address;return{action:`read ${owner}/${repo}#${number}`,permission:"pull-requests: read"}}function ask(client,{
query,answer}){const{owner,repo,number}=client.access.address;return client.graphql(query,{owner,repo,number},{...reading(client),answer})}async function whole(client,
list,id2,first){const nodes=[...first.nodes];let{pageInfo}=first;while(pageInfo.hasNextPage){const call={...reading(client),answer:schemas.Ikc({
node:schemas.Ikc({page:list.page})})};const{page}=(await client.graphql(list.next,{id:id2,after:pageInfo.endCursor},call)).node;
nodes.push(...page.nodes);pageInfo=page.pageInfo}return nodes}function isPublished({state}){return state!=="PENDING"}function toPost({
id:id2,body,url,createdAt,lastEditedAt,author,editor},viewer){const login=loginOf(author);
return{id:id2,body,url,author:login??GHOST,authorId:login??"",bot:author?.__typename==="Bot",ours:isViewer(author,viewer),editedByOther:editor?loginOf(editor)!==login:lastEditedAt!==null,
createdAt}}function loginOf(actor){return actor?.__typename==="Bot"?actor.login.replace(/(\[bot\])?$/,"[bot]"):actor?.login}function isViewer(actor,viewer){
return loginOf(actor)?.toLowerCase()===viewer.toLowerCase()}var external_node_path_=__webpack_require__(76760);
;const EVENTS=["pull_request","pull_request_target","pull_request_review_comment"];
const GREEN=["success","neutral","skipped"];const PURPOSE={action:"re-run the pull request's check",permission:"actions: write"};
const Run=schemas.Ikc({id:schemas.aig(),event:schemas.YjP(),status:schemas.YjP().nullable(),conclusion:schemas.YjP().nullable()});
const Runs=schemas.Ikc({workflow_runs:schemas.YOg(Run)}).transform(page=>page.workflow_runs);
async function rerunCheck(client,commit,passed,workflow){try{const runs=(await finishedRuns(client,commit,workflow.file)).filter(({
id:id2})=>id2!==workflow.runId);let restarted=0;for(const event of EVENTS){const latest=runs.find(run=>run.event===event);
if(!latest||GREEN.includes(latest.conclusion??"")===passed)continue;await restart(client,latest);
restarted++}return restarted}catch(error){throw(0,failure.Z)(error)}}async function finishedRuns(client,commit,file){const runs=[];
const filter={file:external_node_path_.posix.basename(file),head_sha:commit,exclude_pull_requests:true};
for await(const page of client.pages("actions/workflows/{file}/runs",filter,{...PURPOSE,answer:Runs})){runs.push(...page.filter(run=>run.status==="completed"&&run.conclusion!=="action_required"))}return runs.sort((a,
b)=>b.id-a.id)}async function restart(client,{id:id2}){try{await client.rest("POST","actions/runs/{id}/rerun",{id:id2},{
...PURPOSE,answer:schemas.L5J()})}catch(error){if(!(error instanceof failure.i&&/already running/i.test(error.detail)))throw error}}var forge=__webpack_require__(29341);
;const PERMISSION="pull-requests: write";const Posted=schemas.Ikc({html_url:schemas.YjP()}).transform(posted=>posted.html_url);
async function applyWrite(client,write){try{if(write.kind==="submit")return await writes_submit(client,write);
if(write.kind==="comment")return await comment(client,write.body);await mutate(client,mutationFor(write));
return write.kind==="edit-review"?write.review.url:void 0}catch(error){throw(0,failure.Z)(error)}}async function writes_submit(client,review){
const{commit,event,body,comments}=review;const{number}=client.access.address;async function beforeRepeat(){if(await readHead(client)===commit)return;
throw new errors.Z("head-moved","The pull request got a new commit during a rate limit. Review the new head.")}try{return await client.rest("POST","pulls/{number}/reviews",
{number,commit_id:commit,event,body,comments:comments.map(toReviewComment)},{action:"post the review",permission:PERMISSION,answer:Posted,beforeRepeat})}catch(error){
throw error instanceof failure.i&&error.status===422?explainRejection(error,review):error}}function toReviewComment({path,side,line,endLine,body}){
const diffSide=side==="base"?"LEFT":"RIGHT";return{path,body,side:diffSide,line:endLine,...line<endLine&&{start_side:diffSide,start_line:line}}}function explainRejection(failure2,
{commit,comments}){const{detail}=failure2;if(/one pending review/i.test(detail)){return new errors.Z("forge","Cannot post the review: the token's account has a pending review on this pull request. Submit or discard that draft, then run the review again.")}if(/not permitted to approve/i.test(detail)){
return new forge.s("event",'GitHub Actions may not approve here. Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, or set approve to false.')}if(/your own pull request/i.test(detail)){
return new forge.s("event","The token's account opened this pull request, so it may not approve or block it. Use another account's token.")}if(/commit_?o?id/i.test(detail)){
return new errors.Z("head-moved",`Commit ${commit} is not part of the pull request. Review its current head.`)}return comments.length>0?new forge.s("anchor",failure2.message):failure2}function comment(client,
body){const{number}=client.access.address;const call={action:"post a comment",permission:PERMISSION,answer:Posted};
return client.rest("POST","issues/{number}/comments",{number,body},call)}function mutationFor(write){switch(write.kind){
case"edit-review":return{name:"updatePullRequestReview",input:{pullRequestReviewId:write.review.id,body:write.body},action:"update the review"};
case"fold-review":return{name:"minimizeComment",input:{subjectId:write.review.id,classifier:"OUTDATED"},action:"fold an earlier review"};
case"withdraw":return{name:"dismissPullRequestReview",input:{pullRequestReviewId:write.stance.reviewId,message:write.reason},action:"dismiss an earlier review (the branch's rules can restrict who may)",
moot:({detail})=>/dismiss a dismissed/i.test(detail)};case"edit-thread":return{name:"updatePullRequestReviewComment",input:{
pullRequestReviewCommentId:write.thread.first.id,body:write.body},action:"update a comment",moot:isGone};
case"resolve-thread":return{name:write.resolved?"resolveReviewThread":"unresolveReviewThread",input:{threadId:write.thread.id},action:write.resolved?"resolve a thread":"reopen a thread",
permission:"contents: write",moot:isGone};case"delete-thread":return{name:"deletePullRequestReviewComment",input:{id:write.thread.first.id},action:"delete a comment",
moot:isGone}}}function isGone({status}){return status===404}async function mutate(client,mutation){const{name,input,action,permission=PERMISSION,moot}=mutation;
const inputType=`${name.charAt(0).toUpperCase()}${name.slice(1)}Input`;const query=`mutation($input: ${inputType}!) { ${name}(input: $input) { clientMutationId } }`;
try{await client.graphql(query,{input},{action,permission,answer:schemas.Ikc({[name]:schemas.Ikc({})})})}catch(error){if(!(error instanceof failure.i&&moot?.(error)))throw error}};
const Commit=schemas.Ikc({sha:schemas.YjP()});const Comparison=schemas.Ikc({base_commit:Commit,merge_base_commit:Commit});
const Collaborator=schemas.Ikc({permission:schemas.YjP()});function openGitHub(access){const client=new github_client.j(access);
const{address,token}=access;return{remote:{url:`${address.serverUrl}/${address.owner}/${address.repo}.git`,authorization:token?`Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`:void 0},
observe:()=>observe(client),head:()=>readHead(client),compare:(baseRef,head)=>compare(client,baseRef,head),anchors:paths=>readAnchors(client,paths),mayWrite:login=>mayWrite(client,
login),write:write=>applyWrite(client,write),rerunCheck:(commit,passed,workflow)=>rerunCheck(client,commit,passed,workflow)}}async function compare(client,baseRef,
head){try{const{base_commit,merge_base_commit}=await client.rest("GET","compare/{basehead}",{basehead:`${baseRef}...${head}`,per_page:1,page:2},{
action:`compare the pull request with ${baseRef}`,permission:"contents: read",answer:Comparison});
return{baseTip:base_commit.sha,mergeBase:merge_base_commit.sha}}catch(error){if(!(error instanceof failure.i&&/no common ancestor/i.test(error.detail)))throw error;
throw new errors.Z("forge",`The pull request shares no history with ${baseRef}. Rebase it onto that branch.`)}}async function mayWrite(client,login){
if(!login)return false;try{const call={action:`check whether ${login} can push`,permission:"metadata: read",answer:Collaborator};
const{permission}=await client.rest("GET","collaborators/{login}/permission",{login},call);
return permission==="admin"||permission==="write"}catch(error){if(error instanceof failure.i&&error.status===404)return false;
throw error}}}),43507:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
d:()=>patiently});var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(58500);
var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16986);const BACK_OFF=[200,1e3,3e3];
const SHORTEST_WAIT=200;const UNSTATED_WAIT=6e4;const LONGEST_WAIT=36e5;async function patiently(attempt,judge,signal){let faults=0;
let limits=0;let limited=false;while(!signal.aborted){limited=false;try{return await attempt()}catch(error){if(signal.aborted)break;
const setback=judge(error);if(setback.kind==="final")throw error;limited=setback.kind==="rate-limit";
const pause=setback.kind==="rate-limit"?rateLimitPause(setback.waitMs,limits++):BACK_OFF[faults++];
if(pause===void 0)throw error;await(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause,void 0,{signal}).catch(()=>void 0)}}throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("aborted",
limited?"The run ended while waiting out the forge's rate limit. Run it again later, or raise timeout.":"The run was cancelled or timed out while waiting for the forge. Run it again, or raise timeout.")}function rateLimitPause(stated,
earlierLimits){const growth=2**earlierLimits;return Math.min(LONGEST_WAIT,Math.max(stated??UNSTATED_WAIT*growth,SHORTEST_WAIT*growth))}})};

