export const id=2028;export const ids=[2028];export const modules={13562:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Oe:()=>pipelinesPullRequest,XT:()=>parsePullRequestUrl,ci:()=>addressOf,iw:()=>fileUrl,ow:()=>tokenFrom});
var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16986);const GITHUB="https://github.com";
const BITBUCKET="https://bitbucket.org";const ENTERPRISE_API=/\/api\/v3$/;const PULL_REQUEST_PATH=/^\/([^/]+)\/([^/]+)\/(pull|pull-requests)\/(\d+)(?:\.diff|\.patch)?(?:\/|$)/;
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
return values.map(value=>value?.trim()).find(Boolean)}}),92393:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{e:()=>writeMarker,t:()=>readMarker});
var node_zlib__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38522);var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(71033);
const FORMAT=1;const MOST_UNPACKED_BYTES=8e6;const MARKER=/^(?:<!-- ai-review-(state|finding) |\[ai-review-(state|finding)\]: #)v(\d+):([\da-f]{8})(?::([\w-]*))?/;
function seal({number},owner){return`${number}:${owner}`}function writeMarker(kind,{address,name},value){const owner=(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__.m)(name);
const packed=(0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify([seal(address,owner),value])).toString("base64url");
const token=`v${FORMAT}:${owner}:${packed}`;return address.platform==="github"?`<!-- ai-review-${kind} ${token} -->`:`[ai-review-${kind}]: #${token}`}function readMarker(kind,
instance,body,shape){const[,inComment,inLink,format,owner="",packed=""]=MARKER.exec(body)??[];
if((inComment??inLink)!==kind)return void 0;const mine=owner===(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__.m)(instance.name);
if(Number(format)!==FORMAT)return{mine,value:void 0};try{const json=(0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(packed,"base64url"),{
maxOutputLength:MOST_UNPACKED_BYTES});const[sealed,value]=JSON.parse(json.toString());
return{mine,value:sealed===seal(instance.address,owner)?shape.parse(value):void 0}}catch{return{mine,value:void 0}}}}),27900:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{a1:()=>headMoved,markdownTarget:()=>markdownTarget,Hw:()=>openPullRequest});
var errors=__webpack_require__(16986);var forges_address=__webpack_require__(13562);
;function outline(write){if(write.kind==="submit")return{commit:write.commit,event:write.event,comments:write.comments.length};
if(write.kind==="withdraw")return write.stance;if(write.kind==="comment")return{};
return"review"in write?{review:write.review.id}:{thread:write.thread.id}}function governed(forge,agent){const setStatus=forge.setStatus?.bind(forge);
const rerunCheck=forge.rerunCheck?.bind(forge);return{remote:forge.remote,observe:()=>agent.call("forge.read.observe",{},()=>forge.observe()),head:()=>agent.call("forge.read.head",
{},()=>forge.head()),compare:(baseRef,head)=>agent.call("forge.read.compare",{baseRef,head},()=>forge.compare(baseRef,head)),anchors:paths=>agent.call("forge.read.anchors",
{paths},()=>forge.anchors(paths)),mayWrite:person=>agent.call("forge.read.permission",{person},()=>forge.mayWrite(person)),write:write=>agent.call(`forge.write.${write.kind}`,
outline(write),()=>forge.write(write)),setStatus:setStatus&&((commit,state,text)=>agent.call("forge.write.status",{commit,state},()=>setStatus(commit,state,text))),
rerunCheck:rerunCheck&&((commit,passed,workflow)=>agent.call("forge.write.rerun",{commit,passed},()=>rerunCheck(commit,passed,workflow)))}}var memory=__webpack_require__(28528);
var markers=__webpack_require__(92393);;function readRecord({reviews,threads,stances,pullRequest},instance){const marked=reviews.filter(review=>review.ours).map(review=>({
review,marker:(0,markers.t)("state",instance,review.body,memory.xE)}));const own=marked.filter(({review,marker})=>marker?.mine===true||review.editedByOther&&review.bot&&!marker?.value).map(({
review,marker})=>({review,memory:review.editedByOther?void 0:marker?.value}));const last=own.at(-1);
const latest=last?.memory&&{review:last.review,memory:last.memory};const overlapping=latest?own.slice(own.findIndex(({review})=>review.id===latest.memory.after)+1):[];
const others=marked.flatMap(({review,marker})=>marker?.mine===false&&marker.value&&!review.folded&&!review.dismissed?[marker.value]:[]);
const otherBlocks=others.some(({told})=>told.event==="REQUEST_CHANGES");const isOthers=({first})=>first.ours&&(0,markers.t)("finding",instance,first.body,memory.Ho)?.mine===false;
const isOwn=({reviewId,event})=>reviewId===void 0?!(otherBlocks&&event==="REQUEST_CHANGES"):own.some(({review})=>review.id===reviewId);
return{reviews:own.map(({review})=>review),latest,memories:new Map(overlapping.reverse().flatMap(({review,memory:memory2})=>memory2?[[review.id,memory2]]:[])),threads:threads.flatMap(thread=>ownThread(thread,
instance)??[]),stances:stances.filter(isOwn),tampered:last?.review.editedByOther??false,others:{object:otherBlocks||others.some(({
told,commit})=>!told.passed&&commit===pullRequest.head),findings:new Set(others.flatMap(({findings})=>findings.map(({id:id2})=>id2))),threads:new Set(threads.filter(isOthers).map(({
id:id2})=>id2))}}}function ownThread(thread,instance){const marker=thread.first.ours?(0,markers.t)("finding",instance,thread.first.body,memory.Ho):void 0;
if(!marker?.mine||!marker.value)return void 0;const settled=thread.first.editedByOther?{fixedBy:void 0,waiver:void 0}:{};
return{thread,finding:{...marker.value,...settled,commented:true}}};function headMoved(){return new errors.Z("head-moved","The pull request has a newer commit or another base. The run for that gives the verdict.")}function markdownTarget(address,
commit){return{dialect:address.platform,repositoryUrl:`${address.serverUrl}/${address.owner}/${address.repo}`,commands:true,linkTo:({
file,side,line,endLine})=>commit&&file&&line&&side==="head"?(0,forges_address.iw)(address,commit,file,line,endLine??line):void 0}}class PullRequestView{
instance;reader;publisher;observation;pinned;record;permissions=new Map;constructor(instance,reader,publisher,observation){
this.instance=instance;this.reader=reader;this.publisher=publisher;this.observation=observation;
this.pinned=observation.pullRequest;this.record=readRecord(observation,instance)}get moved(){const{head,baseRef}=this.observation.pullRequest;
return head!==this.pinned.head||baseRef!==this.pinned.baseRef}async refresh(){this.observation=await this.reader.observe();
this.record=readRecord(this.observation,this.instance)}mayWrite(authorId){const answer=this.permissions.get(authorId)??this.reader.mayWrite(authorId);
this.permissions.set(authorId,answer);return answer}}async function openPullRequest(session,address){const{options,request,redactor,run,services,context}=session;
const token=options.githubToken??(0,forges_address.ow)(address,session.env);const dryRun=options.dryRun||!request.post;
if(!token&&(!dryRun||address.platform==="github")){const variable=address.platform==="github"?"GH_TOKEN":"BB_TOKEN";
throw new errors.Z("options",`There is no token for ${address.serverUrl}. Set ${variable}, or the token option.`)}const forge=await services.openForge({
address,token,name:options.name,dryRun,signal:context.signal});for(const secret of[token,token?.split(":").at(-1),forge.remote.authorization?.split(" ").at(-1)]){
redactor.add(secret)}const agent=run.root.delegate("reader");const reader=governed(forge,agent);
async function fetchChange(baseRef2,head2){const commits={head:head2,...await reader.compare(baseRef2,head2)};
const source={remote:forge.remote,checkout:session.root,...commits};return agent.call("git.fetch",commits,()=>services.openRemoteChange(source,context))}const expected=request.trigger??{
};const early=expected.head&&expected.baseRef?session.own(fetchChange(expected.baseRef,expected.head)):void 0;
const observation=await reader.observe();const{head,baseRef}=observation.pullRequest;
if(expected.head&&!head.startsWith(expected.head))throw headMoved();return{pull:new PullRequestView({address,name:options.name},reader,governed(forge,run.root.delegate("publisher")),
observation),opening:early&&expected.baseRef===baseRef?early:session.own(fetchChange(baseRef,head))}}}),12028:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{_:()=>addressIn,n:()=>openSubject});
var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16986);var _forges_address_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(13562);
var _pull_request_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(27900);function addressIn(target,env){const{prUrl,prNumber,platform,owner,repo}=target;
if(prUrl!==void 0)return(0,_forges_address_js__WEBPACK_IMPORTED_MODULE_1__.XT)(prUrl,env);
if(platform===void 0&&owner===void 0&&repo===void 0)return void 0;if(prNumber===void 0)throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options","No pull request is named. Give its number, or its URL.");
return(0,_forges_address_js__WEBPACK_IMPORTED_MODULE_1__.ci)({platform,owner,repo,number:prNumber},env)}function checkOneSource({
uncommitted,staged,diff,files,post},onForge){const sources=Object.entries({"a pull request":onForge,"uncommitted work":uncommitted,"staged work":staged,"a diff":diff!==void 0,
files}).flatMap(([name,chosen])=>chosen?name:[]);if(sources.length>1)throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options",`One review reads one thing. Choose ${sources.join(" or ")}.`);
if(post&&!onForge)throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options","There is no pull request to post to. Give its URL.")}async function openLocal({
request,root,context}){const{diff,files,baseBranch,headRef}=request;if(diff!==void 0||files){const{changeFromDiff,changeFromFiles}=await __webpack_require__.e(6239).then(__webpack_require__.bind(__webpack_require__,
46239));return files?changeFromFiles(files,root,context):changeFromDiff(diff??"",root,context)}const{openLocalChange}=await __webpack_require__.e(3362).then(__webpack_require__.bind(__webpack_require__,
93362));const target=request.staged?"staged":request.uncommitted?"uncommitted":"branch";
return openLocalChange({root,baseBranch,headRef,target},context)}async function openSubject(session){const{request,env}=session;
const address=addressIn(request,env);checkOneSource(request,address!==void 0);const narrativeOver=found=>({title:request.prTitle??found.title??"",author:request.prAuthor??found.author??"",
body:[request.context,request.prBody??found.body].filter(Boolean).join("\n\n")});
if(address){const{pull,opening:opening2}=await(0,_pull_request_js__WEBPACK_IMPORTED_MODULE_2__.Hw)(session,address);
return{pull,opening:opening2,narrative:narrativeOver(pull.pinned)}}const opening=session.own(openLocal(session));
return{opening,narrative:narrativeOver(await opening)}}}),28528:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ex:()=>shrinking,G_:()=>compareWith,Ho:()=>storedFinding,ef:()=>rememberReading,xE:()=>storedMemory});
var zod__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(33723);var _options_table_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(96044);
var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(71033);var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48791);
var _finding_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(15686);const digests=zod__WEBPACK_IMPORTED_MODULE_4__.YOg(zod__WEBPACK_IMPORTED_MODULE_4__.YjP());
const storedFinding=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({id:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),file:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),quote:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),
severity:zod__WEBPACK_IMPORTED_MODULE_4__.k5n(_options_table_js__WEBPACK_IMPORTED_MODULE_0__.oC),category:zod__WEBPACK_IMPORTED_MODULE_4__.k5n(_finding_js__WEBPACK_IMPORTED_MODULE_3__.R6),
title:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),detail:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),fix:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),suggestion:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),
rule:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),standing:zod__WEBPACK_IMPORTED_MODULE_4__.k5n(_finding_js__WEBPACK_IMPORTED_MODULE_3__.CV),check:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),
place:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({side:zod__WEBPACK_IMPORTED_MODULE_4__.k5n(["base","head"]),line:zod__WEBPACK_IMPORTED_MODULE_4__.Whr(),endLine:zod__WEBPACK_IMPORTED_MODULE_4__.Whr()}).optional(),
origin:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),oldFile:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),between:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),
changed:zod__WEBPACK_IMPORTED_MODULE_4__.euz(true).optional(),code:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),causes:zod__WEBPACK_IMPORTED_MODULE_4__.YOg(zod__WEBPACK_IMPORTED_MODULE_4__.YjP()),
watched:zod__WEBPACK_IMPORTED_MODULE_4__.YOg(zod__WEBPACK_IMPORTED_MODULE_4__.PVZ([zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),zod__WEBPACK_IMPORTED_MODULE_4__.YjP()])),
unchecked:digests,due:zod__WEBPACK_IMPORTED_MODULE_4__.euz(true).optional(),fixedBy:digests.optional(),waiver:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({
by:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),reason:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),command:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),code:zod__WEBPACK_IMPORTED_MODULE_4__.YjP()}).optional(),
commented:zod__WEBPACK_IMPORTED_MODULE_4__.euz(true).optional()});const prose=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({summary:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),
files:zod__WEBPACK_IMPORTED_MODULE_4__.YOg(zod__WEBPACK_IMPORTED_MODULE_4__.PVZ([zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),zod__WEBPACK_IMPORTED_MODULE_4__.YjP()])),
strengths:zod__WEBPACK_IMPORTED_MODULE_4__.YOg(zod__WEBPACK_IMPORTED_MODULE_4__.YjP())});
const acceptance=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({by:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),reason:zod__WEBPACK_IMPORTED_MODULE_4__.YjP()});
const storedMemory=zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({commit:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),baseRef:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),change:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),
pieces:zod__WEBPACK_IMPORTED_MODULE_4__.g1P(zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),digests),complete:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),findings:zod__WEBPACK_IMPORTED_MODULE_4__.YOg(storedFinding),
acceptance:acceptance.optional(),obeyed:zod__WEBPACK_IMPORTED_MODULE_4__.YOg(zod__WEBPACK_IMPORTED_MODULE_4__.YjP()),asked:zod__WEBPACK_IMPORTED_MODULE_4__.euz(true).optional(),
tampered:zod__WEBPACK_IMPORTED_MODULE_4__.zMY(),problem:zod__WEBPACK_IMPORTED_MODULE_4__.YjP().optional(),prose:prose.optional(),after:zod__WEBPACK_IMPORTED_MODULE_4__.YjP(),
told:zod__WEBPACK_IMPORTED_MODULE_4__.Ikc({event:zod__WEBPACK_IMPORTED_MODULE_4__.k5n(["APPROVE","REQUEST_CHANGES","COMMENT"]),refused:zod__WEBPACK_IMPORTED_MODULE_4__.zMY(),
passed:zod__WEBPACK_IMPORTED_MODULE_4__.zMY(),news:zod__WEBPACK_IMPORTED_MODULE_4__.YjP()})});
function completeDigest(plan){return(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__.b)(plan.digest,[...plan.files.values()].map(file=>file.basis).join())}function compareWith(memory,
plan){if(memory.complete===completeDigest(plan))return{read:plan.pieces,arrived:[]};
const bases=new Map(Object.entries(memory.pieces).flatMap(([basis,all])=>all.map(each=>[each,basis])));
const entries=[...plan.files.values()].flatMap(file=>file.pieces.map(piece=>({piece,file,basis:bases.get(piece.digest)??bases.get(file.digest)})));
const unchanged=memory.change===plan.digest;return{read:entries.filter(({file,basis})=>basis===file.basis).map(({piece})=>piece),arrived:entries.filter(({
basis})=>basis===void 0&&!unchanged).map(({piece})=>piece)}}function rememberReading(plan,ledger,{byFile=false}={}){function entriesOf(file){
const entries=file.pieces.map(piece=>[ledger.isRead(piece)?file.basis:"",piece.digest]);
const[first]=entries;return byFile&&first&&entries.every(([basis])=>basis===first[0])?[[first[0],file.digest]]:entries}const pieces={
};for(const[basis,each]of[...plan.files.values()].flatMap(entriesOf))(pieces[basis]??=[]).push(each);
return{change:plan.digest,pieces,complete:ledger.unread().length===0?completeDigest(plan):void 0}}function tersely(memory,mostDetail){
const findings=memory.findings.map(finding=>({...finding,detail:(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.$Q)(finding.detail,mostDetail),fix:void 0,suggestion:void 0}));
return{...memory,findings,prose:void 0}}function*shrinking(memory,plan,ledger){yield memory;
yield tersely(memory,300);const{pieces}=rememberReading(plan,ledger,{byFile:true});
yield{...tersely(memory,300),pieces};const lean=tersely(memory,40);const byFile=Object.entries(pieces);
for(let most=Math.max(1,byFile.flatMap(([,all])=>all).length);most>=1;most=Math.floor(most*.7)){yield{...lean,pieces:Object.fromEntries(byFile.map(([basis,all])=>[basis,
all.slice(0,most)]))}}const threshold=plan.options.severityThreshold;const grave=lean.findings.filter(finding=>(0,_finding_js__WEBPACK_IMPORTED_MODULE_3__.nT)(finding)&&(0,
_finding_js__WEBPACK_IMPORTED_MODULE_3__.IE)(finding,threshold)).sort((a,b)=>Number((0,_finding_js__WEBPACK_IMPORTED_MODULE_3__.$y)(a))-Number((0,_finding_js__WEBPACK_IMPORTED_MODULE_3__.$y)(b)));
for(let most=grave.length;;most=Math.floor(most*.7)){yield{...lean,pieces:{},complete:void 0,findings:grave.slice(0,most)};
if(most===0)return}}})};
