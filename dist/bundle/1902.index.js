export const id=1902;export const ids=[1902,8630];export const modules={1902:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{openBitbucket:()=>openBitbucket});
var digest=__webpack_require__(71033);var phrases=__webpack_require__(48791);var printable=__webpack_require__(40666);
var parse=__webpack_require__(47893);var schemas=__webpack_require__(33723);var errors=__webpack_require__(16986);
var forge=__webpack_require__(29341);;const NO_ANSWER=0;const TOOK_TOO_LONG=555;
class CallFailed extends errors.Z{status;retryAfterMs;constructor(status,message,retryAfterMs){super("forge",message);
this.status=status;this.retryAfterMs=retryAfterMs}get inconclusive(){return this.status===NO_ANSWER||this.status>=500}}const errorBody=schemas.Ikc({
error:schemas.Ikc({message:schemas.YjP()})});function failureOf(call,response,body){const reason=errorBody.safeParse(jsonIn(body)).data?.error.message??response.statusText;
const seconds=Number(response.headers.get("retry-after")??NaN);return new CallFailed(response.status,`Bitbucket answered ${call} with ${response.status} (${quoted(reason)}). ${remedyFor(response.status)}`,
Number.isFinite(seconds)?seconds*1e3:void 0)}function remedyFor(status){if(status===401)return"Set BB_TOKEN to a live access token, or to email:token for an API token.";
if(status===403)return"Give the token read access to the repository and write access to pull requests.";
if(status===404)return"Check the workspace, repository and number, and that BB_TOKEN may read them.";
return status>=500?"Run the review again.":"Check that the pull request is still open, and has not moved."}function quoted(text){
return(0,printable.g$)((0,phrases.$Q)((0,printable.TN)(text),200))}function jsonIn(text){try{return JSON.parse(text)}catch{
return void 0}}function failedWith(error,...statuses){return error instanceof CallFailed&&statuses.includes(error.status)}async function tolerating(statuses,call){
try{return await call}catch(error){if(failedWith(error,...statuses))return void 0;
throw error}}async function refusable(write,meanings={}){try{return await write}catch(cause){if(!(cause instanceof CallFailed))throw cause;
const usual=cause.inconclusive?"unknown-outcome":cause.status===403?"forbidden":void 0;
const refusal=meanings[cause.status]??usual;throw refusal?new forge.s(refusal,cause.message,{cause}):cause}};
async function readAnchors(client,paths){const diff=paths.length>0?await tolerating([TOOK_TOO_LONG],client.text(`${client.pullRequest}/diff`)):"";
const wanted=new Set(paths);const hunksOf=new Map;for(const section of(diff??"").split(/(?<=\n)(?=diff --git )/)){for(const{
oldFileName,newFileName,hunks}of filesIn(section)){const path=(newFileName==="/dev/null"?oldFileName:newFileName)?.replace(/^[ab]\//,"");
if(path&&wanted.has(path))hunksOf.set(path,[...hunksOf.get(path)??[],...hunks])}}return({path,side,line,endLine})=>(hunksOf.get(path)??[]).some(hunk=>{
const[start,count]=side==="head"?[hunk.newStart,hunk.newLines]:[hunk.oldStart,hunk.oldLines];
return start<=line&&line<=endLine&&endLine<start+count})}function filesIn(section){try{return(0,parse.i)(section)}catch{
return[]}}var promises_=__webpack_require__(58500);var p_limit=__webpack_require__(48630);
var patience=__webpack_require__(43507);;function credentialsOf(token){if(!token)return{api:void 0,git:void 0};
if(!/^[!-~]+$/.test(token)){throw new errors.Z("options","The Bitbucket token holds a space or an unusual character. Set BB_TOKEN to an access token, or to email:token.")}const colon=token.indexOf(":");
return colon<0?{api:`Bearer ${token}`,git:basic(`x-token-auth:${token}`)}:{api:basic(token),git:basic(`x-bitbucket-api-token-auth${token.slice(colon)}`)}}function basic(userAndPassword){
return`Basic ${Buffer.from(userAndPassword).toString("base64")}`};const PUBLIC_API="https://api.bitbucket.org/2.0/";
const CALL_TIMEOUT_MS=6e4;const MOST_REDIRECTS=3;const WRITE_BURST=40;const WRITE_GAP_MS=50;
class Client{access;credentials;repository;pullRequest;webUrl;inTurn=(0,p_limit.A)(1);
writes=0;constructor(access){this.access=access;const{serverUrl,owner,repo,number}=access.address;
this.credentials=credentialsOf(access.token);this.repository=`/repositories/${owner}/${repo}`;
this.pullRequest=`${this.repository}/pullrequests/${number}`;this.webUrl=`${serverUrl}/${owner}/${repo}/pull-requests/${number}`}text(path){
return this.call("GET",this.urlOf(path))}get(path,shape){return this.json("GET",this.urlOf(path),shape)}async list(path,item,query={
}){const shape=schemas.Ikc({values:schemas.YOg(item),next:schemas.YjP().nullish()});
const items=[];let url=this.urlOf(`${path}?${new URLSearchParams({...query,pagelen:"100"}).toString()}`);
for(;;){const{values,next}=await this.json("GET",url,shape);items.push(...values);
if(!next)return items;url=this.follow(next,url)}}write(method,path,shape,body){return this.inTurn(async()=>{if(++this.writes>WRITE_BURST)await(0,promises_.setTimeout)(WRITE_GAP_MS);
return this.json(method,this.urlOf(path),shape,body)})}async json(method,url,shape,body){const answer=shape.safeParse(jsonIn(await this.call(method,url,body)));
if(answer.success)return answer.data;const field=answer.error.issues[0]?.path.join(".");
throw new CallFailed(NO_ANSWER,`Bitbucket's answer to ${method} ${url.pathname} has no readable ${field||"JSON"}. Check BITBUCKET_API_URL and any proxy.`)}call(method,
url,body){return(0,patience.d)(()=>this.attempt(method,url,body),error=>setbackOf(error,method),this.access.signal)}async attempt(method,url,body,redirects=0){
const call=`${method} ${url.pathname}`;const{api}=this.credentials;let response;
let text;try{response=await fetch(url,{method,headers:{...api&&{authorization:api},...body&&{"content-type":"application/json"}},body:body&&JSON.stringify(body),
redirect:"manual",signal:AbortSignal.any([this.access.signal,AbortSignal.timeout(CALL_TIMEOUT_MS)])});
text=await response.text()}catch(error){const reason=quoted((0,errors.b)(error.cause??error));
throw new CallFailed(NO_ANSWER,`${url.host} did not answer ${call} (${reason}). Check the network and run again.`)}if(response.ok)return text;
const location=response.status<400&&response.headers.get("location");if(!location||method!=="GET"||redirects===MOST_REDIRECTS)throw failureOf(call,response,text);
return this.attempt(method,this.follow(location,url),body,redirects+1)}follow(link,from){if(link.startsWith(PUBLIC_API))return this.urlOf(`/${link.slice(PUBLIC_API.length)}`);
const url=URL.canParse(link,from.href)?new URL(link,from):void 0;if(url?.origin===from.origin)return url;
throw new errors.Z("forge",`Bitbucket's answer to GET ${from.pathname} leads away from ${from.host}, and was not followed. Check BITBUCKET_API_URL and any proxy.`)}urlOf(path){
return new URL(this.access.address.apiUrl+path)}}function setbackOf(error,method){if(!(error instanceof CallFailed))return{
kind:"final"};if(error.status===429)return{kind:"rate-limit",waitMs:error.retryAfterMs};
return{kind:method==="GET"&&error.inconclusive&&error.status!==TOOK_TOO_LONG?"passing":"final"}}var iso=__webpack_require__(73477);
;const ignored=schemas.L5J();const account=schemas.Ikc({uuid:schemas.YjP(),type:schemas.YjP(),display_name:schemas.YjP().nullish()});
const author=account.partial().nullish();const commit=schemas.Ikc({hash:schemas.YjP().regex(/^[0-9a-f]{40}$/)});
const shapes_branch=schemas.Ikc({target:commit});const branchName=schemas.Ikc({name:schemas.YjP()});
const repository=schemas.Ikc({full_name:schemas.YjP().regex(/^[\w-]+\/\w[\w.-]*$/)});
const pullRequest=schemas.Ikc({title:schemas.YjP(),description:schemas.YjP().nullish(),state:schemas.YjP(),draft:schemas.zMY().default(false),author,source:schemas.Ikc({
branch:branchName,commit:schemas.Ikc({hash:schemas.YjP().regex(/^[0-9a-f]{7,40}$/)}),repository:repository.nullable()}),destination:schemas.Ikc({
branch:branchName,repository}),participants:schemas.YOg(schemas.Ikc({user:author,state:schemas.YjP().nullish()}))});
const comment=schemas.Ikc({id:schemas.aig(),content:schemas.Ikc({raw:schemas.YjP().nullish()}),user:author,created_on:iso.w$({
offset:true}),deleted:schemas.zMY().default(false),pending:schemas.zMY().default(false),parent:schemas.Ikc({id:schemas.aig()}).nullish(),inline:schemas.g1P(schemas.YjP(),
schemas.L5J()).nullish(),resolution:schemas.Ikc({}).nullish()});const createdComment=schemas.Ikc({id:schemas.aig(),user:account});
const buildStatus=schemas.Ikc({state:schemas.YjP(),description:schemas.YjP().nullish(),refname:schemas.YjP().nullish(),url:schemas.YjP().nullish()});
const permission=schemas.Ikc({permission:schemas.YjP(),user:account});;class Commits{client;
lastRead;constructor(client){this.client=client}async readPullRequest(){this.lastRead=await this.client.get(this.client.pullRequest,pullRequest);
return this.lastRead}async sourceBranch(){return(await this.known()).source.branch.name}async head(){const tip=this.lastRead&&await this.sourceTip(this.lastRead);
if(tip)return tip;const data=await this.readPullRequest();const shortened=`${sourceRepository(data)}/commit/${data.source.commit.hash}`;
return await this.sourceTip(data)??(await this.client.get(shortened,commit)).hash}async compare(baseRef,head){const{repository:repository2}=this.client;
const baseTip=await this.tip(repository2,baseRef);try{const{hash}=await this.client.get(`${repository2}/merge-base/${head}..${baseTip}`,commit);
return{baseTip,mergeBase:hash}}catch(cause){if(!failedWith(cause,404)||!isFork(await this.known()))throw cause;
throw new errors.Z("forge","Bitbucket keeps a fork's commits out of this repository. Check the fork's branch out and review it locally, or push it to a branch here.",
{cause})}}async sourceTip(data){if(data.state!=="OPEN"||!data.source.repository)return void 0;
return tolerating([404],this.tip(sourceRepository(data),data.source.branch.name))}async tip(repository2,branch){const name=branch.split("/").map(encodeURIComponent).join("/");
return(await this.client.get(`${repository2}/refs/branches/${name}`,shapes_branch)).target.hash}async known(){return this.lastRead??this.readPullRequest()}}function isFork({
source,destination}){return source.repository?.full_name!==destination.repository.full_name}function sourceRepository({source,destination}){
return`/repositories/${(source.repository??destination.repository).full_name}`};
const PROBE="ai-review is finding out which account it posts as. This draft is deleted at once.";
const SEAL=/\?ai-review=([\w-]+)\.([\w-]+)$/;class Identity{client;uuid;asked;constructor(client){this.client=client}learn(author2){
this.uuid=author2.uuid}async lookUp(){if(this.uuid||!this.client.access.token)return this.uuid;
await(this.asked??=this.ask().catch(error=>{this.asked=void 0;throw error}));return this.uuid}async probe(comments){const path=`${this.client.pullRequest}/comments`;
const draft=await this.client.write("POST",path,createdComment,{content:{raw:PROBE},pending:true}).catch(cause=>{if(!failedWith(cause,403))throw cause;
throw new errors.Z("forge","The Bitbucket token cannot tell which comments are its own. Let it write to pull requests, or give an API token the scope read:user:bitbucket.",
{cause})});this.learn(draft.user);const leftOver=comments.filter(each=>isProbe(each)&&each.user?.uuid===draft.user.uuid);
for(const{id:id2}of[draft,...leftOver]){await tolerating([404],this.client.write("DELETE",`${path}/${id2}`,ignored))}return draft.user.uuid}statusLink(current){
const uuid=this.uuid??this.sealedIn(current);if(!uuid)return this.client.webUrl;
return`${this.client.webUrl}?ai-review=${Buffer.from(uuid).toString("base64url")}.${this.seal(uuid)}`}async ask(){const user=await tolerating([401,403],this.client.get("/user",
account));this.uuid??=user?.uuid;if(this.uuid)return;const statuses=await this.client.list(`${this.client.pullRequest}/statuses`,buildStatus);
this.uuid??=statuses.map(({url})=>this.sealedIn(url)).find(Boolean)}sealedIn(link){const[,encoded="",seal]=SEAL.exec(link??"")??[];
const uuid=Buffer.from(encoded,"base64url").toString();return seal===this.seal(uuid)?uuid:void 0}seal(uuid){return(0,digest.b)("bitbucket account",this.client.access.token??"",
uuid)}}function isProbe({content,deleted}){return content.raw===PROBE&&!deleted};
const STATE_MARKER=/^\[ai-review-state\]: /m;const FINDING_MARKER=/^\[ai-review-finding\]: /m;
const EMPTY_STATE="\n\n[ai-review-state]: #";function isReview(raw){return STATE_MARKER.test(raw)}function isMarked(raw){
return isReview(raw)||FINDING_MARKER.test(raw)}function markedAsReview(body){return isReview(body)?body:body+EMPTY_STATE}function reviewBody(raw){
return raw.endsWith(EMPTY_STATE)?raw.slice(0,-EMPTY_STATE.length):raw};const STANCES=new Map([["approved","APPROVE"],["changes_requested","REQUEST_CHANGES"]]);
async function observe(client,commits,identity){const[[data,head],listed]=await Promise.all([commits.readPullRequest().then(async read=>[read,await commits.head()]),
client.list(`${client.pullRequest}/comments`,comment)]);const comments=[...new Map(listed.map(each=>[each.id,each])).values()].sort((a,b)=>a.id-b.id);
const shown=comments.filter(isShown);const voters=data.participants.filter(({state})=>STANCES.has(state));
let us=shown.length+voters.length>0?await identity.lookUp():void 0;const mustKnow=voters.length>0||shown.some(({content})=>isMarked(content.raw??""));
if(!us&&mustKnow&&client.access.token&&!client.access.dryRun)us=await identity.probe(comments);
const event=us&&STANCES.get(voters.find(({user})=>user?.uuid===us)?.state);return{pullRequest:{title:data.title,body:data.description??"",author:nameOf(data.author),
head,baseRef:data.destination.branch.name,draft:data.draft,fork:isFork(data)},...sortPosts(comments,comment2=>postOf(comment2,us,client.webUrl)),stances:event?[{
event}]:[]}}function sortPosts(comments,toPost){const posts={reviews:[],threads:[],comments:[]};
const threadOf=new Map;for(const comment2 of comments){const above=comment2.parent&&threadOf.get(comment2.parent.id);
if(above)threadOf.set(comment2.id,above);if(!isShown(comment2))continue;const post=toPost(comment2);
if(above){above.replies.push(post)}else if(!comment2.parent&&comment2.inline){const thread={id:post.id,first:post,replies:[],resolved:Boolean(comment2.resolution)};
threadOf.set(comment2.id,thread);posts.threads.push(thread)}else if(!comment2.parent&&isReview(post.body)){posts.reviews.push({
...post,body:reviewBody(post.body),folded:false,dismissed:false})}else{posts.comments.push(post)}}return posts}function isShown(comment2){
return!comment2.deleted&&!comment2.pending&&!isProbe(comment2)}function postOf({id:id2,content,user,created_on},us,webUrl){
return{id:String(id2),body:content.raw??"",url:commentUrl(webUrl,id2),author:nameOf(user),authorId:user?.uuid??"",bot:user?.type==="app_user",ours:us!==void 0&&user?.uuid===us,
editedByOther:false,createdAt:new Date(created_on).toISOString()}}function nameOf(user){return`${user?.display_name??"Former user"}${user?.type==="app_user"?"[bot]":""}`}function commentUrl(webUrl,
id2){return`${webUrl}#comment-${id2}`};const UUID=/^\{[0-9a-f-]{36}\}$/;async function mayWrite(client,uuid){if(!UUID.test(uuid))return false;
const{owner,repo}=client.access.address;const effective=await tolerating([401,403,404],client.list(`/workspaces/${owner}/permissions/repositories/${repo}`,permission,
{q:`user.uuid="${uuid}"`}));if(effective)return effective.some(grant=>lets(uuid,grant));
const direct=await tolerating([401,403,404],client.get(`${client.repository}/permissions-config/users/${encodeURIComponent(uuid)}`,permission));
if(direct&&lets(uuid,direct))return true;throw new errors.Z("forge","The Bitbucket token cannot tell whether a command's author may write. Use a workspace administrator's API token, or give an access token the scope repository:admin and the author write access by name.")}function lets(uuid,
{user,permission:permission2}){return user.uuid===uuid&&(permission2==="write"||permission2==="admin")};
const STANCE_PATHS={APPROVE:"approve",REQUEST_CHANGES:"request-changes"};const STANCE_REFUSED={400:"event",403:"event"};
class Writer{client;commits;identity;unfinished=false;constructor(client,commits,identity){this.client=client;
this.commits=commits;this.identity=identity}write(write){switch(write.kind){case"submit":return this.submit(write);
case"comment":return this.post(write.body);case"edit-review":return this.edit(write.review.id,markedAsReview(write.body));
case"edit-thread":return this.edit(write.thread.id,write.body);case"fold-review":return this.remove(`comments/${write.review.id}`);
case"delete-thread":return this.remove(`comments/${write.thread.id}`);case"withdraw":return this.remove(STANCE_PATHS[write.stance.event]);
case"resolve-thread":return this[write.resolved?"add":"remove"](`comments/${write.thread.id}/resolve`)}}async submit({commit:commit2,event,body,comments}){
const due=this.unfinished&&comments.length>0?await this.notYetPosted(comments):comments;
this.unfinished=true;for(const comment2 of due)await this.post(comment2.body,anchorOf(comment2));
if(event!=="COMMENT")await this.takeStance(event,commit2);const url=await this.post(markedAsReview(body));
this.unfinished=false;return url}async notYetPosted(comments){const listed=await this.client.list(`${this.client.pullRequest}/comments`,comment);
const alike=listed.filter(posted=>comments.some(comment2=>isPostOf(comment2,posted)));
if(alike.length===0)return comments;const us=await this.identity.lookUp()??await this.identity.probe(listed);
return comments.filter(comment2=>!alike.some(posted=>posted.user?.uuid===us&&isPostOf(comment2,posted)))}async takeStance(event,commit2){
if(await this.commits.head()!==commit2)throw headMoved();await this.remove(STANCE_PATHS[event==="APPROVE"?"REQUEST_CHANGES":"APPROVE"],STANCE_REFUSED);
await this.add(STANCE_PATHS[event],STANCE_REFUSED);if(event==="APPROVE"&&await this.commits.head()!==commit2){await this.remove(STANCE_PATHS.APPROVE);
throw headMoved()}}async post(raw,inline){const path=`${this.client.pullRequest}/comments`;
const{id:id2,user}=await refusable(this.client.write("POST",path,createdComment,{content:{raw},inline}),inline&&{400:"anchor"});
this.identity.learn(user);return commentUrl(this.client.webUrl,id2)}async edit(id2,raw){const path=`${this.client.pullRequest}/comments/${id2}`;
await refusable(this.client.write("PUT",path,ignored,{content:{raw}}));return commentUrl(this.client.webUrl,id2)}async add(part,meanings){
const call=this.client.write("POST",`${this.client.pullRequest}/${part}`,ignored);
await refusable(tolerating([409],call),meanings);return void 0}async remove(part,meanings){const call=this.client.write("DELETE",`${this.client.pullRequest}/${part}`,
ignored);await refusable(tolerating([404],call),meanings);return void 0}}function anchorOf({path,side,line,endLine}){const end=side==="head"?"to":"from";
return{path,[end]:endLine,...line!==endLine&&{[`start_${end}`]:line}}}function isPostOf(comment2,{content,inline,resolution}){
if(resolution||content.raw?.trim()!==comment2.body.trim())return false;return Object.entries(anchorOf(comment2)).every(([field,value])=>inline?.[field]===value)}function headMoved(){
return new errors.Z("head-moved","The pull request has a newer commit. The run for that commit gives the verdict.")};
const BUILD_STATES={pending:"INPROGRESS",passed:"SUCCESSFUL",failed:"FAILED"};const LONGEST_DESCRIPTION=255;
function openBitbucket(access){const{address,name}=access;const client=new Client(access);
const commits=new Commits(client);const identity=new Identity(client);const writer=new Writer(client,commits,identity);
async function setStatus(commit2,state,description){const key=`ai-review-${(0,digest.m)(name)}`;
const path=`${client.repository}/commit/${commit2}/statuses/build`;const current=await tolerating([404],client.get(`${path}/${key}`,buildStatus));
const wanted={state:BUILD_STATES[state],description:(0,phrases.$Q)((0,printable.TN)(description),LONGEST_DESCRIPTION),refname:await commits.sourceBranch(),url:identity.statusLink(current?.url)};
const fields=Object.keys(wanted);if(current&&fields.every(field=>(current[field]??"")===wanted[field]))return;
const label=name==="default"?"AI review":`AI review (${name})`;await refusable(client.write("POST",path,ignored,{key,name:label,...wanted}))}return{
remote:{url:`${address.serverUrl}/${address.owner}/${address.repo}.git`,authorization:client.credentials.git},observe:()=>observe(client,commits,identity),head:()=>commits.head(),
compare:(baseRef,head)=>commits.compare(baseRef,head),anchors:paths=>readAnchors(client,paths),mayWrite:authorId=>mayWrite(client,authorId),write:write=>writer.write(write),
setStatus}}}),29341:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
s:()=>WriteRefused});var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16986);
class WriteRefused extends _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z{refusal;constructor(refusal,message,options){super("forge",message,options);
this.refusal=refusal}}}),43507:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
d:()=>patiently});var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(58500);
var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16986);const BACK_OFF=[200,1e3,3e3];
const SHORTEST_WAIT=200;const UNSTATED_WAIT=6e4;const LONGEST_WAIT=36e5;async function patiently(attempt,judge,signal){let faults=0;
let limits=0;let limited=false;while(!signal.aborted){limited=false;try{return await attempt()}catch(error){if(signal.aborted)break;
const setback=judge(error);if(setback.kind==="final")throw error;limited=setback.kind==="rate-limit";
const pause=setback.kind==="rate-limit"?rateLimitPause(setback.waitMs,limits++):BACK_OFF[faults++];
if(pause===void 0)throw error;await(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause,void 0,{signal}).catch(()=>void 0)}}throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("aborted",
limited?"The run ended while waiting out the forge's rate limit. Run it again later, or raise timeout.":"The run was cancelled or timed out while waiting for the forge. Run it again, or raise timeout.")}function rateLimitPause(stated,
earlierLimits){const growth=2**earlierLimits;return Math.min(LONGEST_WAIT,Math.max(stated??UNSTATED_WAIT*growth,SHORTEST_WAIT*growth))}}),48630:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A:()=>pLimit});
;class Node{value;next;constructor(value){this.value=value}}class Queue{#head;#tail;
#size;constructor(){this.clear()}enqueue(value){const node=new Node(value);if(this.#head){this.#tail.next=node;
this.#tail=node}else{this.#head=node;this.#tail=node}this.#size++}dequeue(){const current=this.#head;
if(!current){return}this.#head=this.#head.next;this.#size--;if(!this.#head){this.#tail=void 0}return current.value}peek(){
if(!this.#head){return}return this.#head.value}clear(){this.#head=void 0;this.#tail=void 0;
this.#size=0}get size(){return this.#size}*[Symbol.iterator](){let current=this.#head;
while(current){yield current.value;current=current.next}}*drain(){while(this.#head){yield this.dequeue()}}};
function pLimit(concurrency){let rejectOnClear=false;if(typeof concurrency==="object"){({concurrency,rejectOnClear=false}=concurrency)}validateConcurrency(concurrency);
if(typeof rejectOnClear!=="boolean"){throw new TypeError("Expected `rejectOnClear` to be a boolean")}const queue=new Queue;
let activeCount=0;const resumeNext=()=>{if(activeCount<concurrency&&queue.size>0){activeCount++;
queue.dequeue().run()}};const next=()=>{activeCount--;resumeNext()};const run=async(function_,resolve,arguments_)=>{const result=(async()=>function_(...arguments_))();
resolve(result);try{await result}catch{}next()};const enqueue=(function_,resolve,reject,arguments_)=>{const queueItem={reject};
new Promise(internalResolve=>{queueItem.run=internalResolve;queue.enqueue(queueItem)}).then(run.bind(void 0,function_,resolve,arguments_));
if(activeCount<concurrency){resumeNext()}};const generator=(function_,...arguments_)=>new Promise((resolve,reject)=>{enqueue(function_,resolve,reject,arguments_)});
Object.defineProperties(generator,{activeCount:{get:()=>activeCount},pendingCount:{get:()=>queue.size},clearQueue:{value(){
if(!rejectOnClear){queue.clear();return}const abortError=AbortSignal.abort().reason;
while(queue.size>0){queue.dequeue().reject(abortError)}}},concurrency:{get:()=>concurrency,set(newConcurrency){validateConcurrency(newConcurrency);
concurrency=newConcurrency;queueMicrotask(()=>{while(activeCount<concurrency&&queue.size>0){resumeNext()}})}},map:{async value(iterable,function_){
const promises=[];try{Array.from(iterable,(value,index)=>{const promise=generator(function_,value,index);
promises.push(promise);return promise})}catch(error){for(const promise of promises){promise.catch(()=>{})}throw error}return Promise.all(promises)}}});
return generator}function limitFunction(function_,options){const limit=pLimit(options);
const limitedFunction=(...arguments_)=>limit(()=>function_(...arguments_));Object.defineProperty(limitedFunction,"clearQueue",{
value:limit.clearQueue});return limitedFunction}function validateConcurrency(concurrency){if(!((Number.isInteger(concurrency)||concurrency===Number.POSITIVE_INFINITY)&&concurrency>0)){
throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}}),73477:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{p6:()=>date,w$:()=>datetime});var _core_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(41299);
var _schemas_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(33723);function datetime(params){return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.You,
params)}function date(params){return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.Brp,params)}function time(params){
return core._isoTime(ZodISOTime,params)}function duration(params){return core._isoDuration(ZodISODuration,params)}})};

