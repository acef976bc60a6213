export const id=417;export const ids=[417];export const modules={29341:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{s:()=>WriteRefused});var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16986);
class WriteRefused extends _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z{refusal;constructor(refusal,message,options){super("forge",message,options);
this.refusal=refusal}}}),29882:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
G:()=>commandsIn,R:()=>parseCommand});var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48791);
var _text_printable_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(40666);const WAIVE_USAGE="Write `/ai-review waive <reason>` in the finding's thread, or `/ai-review waive <id> <reason>`.";
const ACCEPT_USAGE="Write `/ai-review accept <commit> <reason>`, with at least 7 characters of the commit's id.";
function parseCommand(body,threadFinding){const[,line,more=""]=/^\s*\/ai-review(?=\s|$)(.*)([^]*)/i.exec(body)??[];
if(line===void 0)return void 0;const[verb="",...words]=(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_1__.TN)(line.trim()===""?"":line+more).split(" ");
const target=(words[0]??"").toLowerCase().replace(/^`|[`:,]+$/g,"");const reasonIn=given=>(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.$Q)(given.join(" ").replace(/^<reason>$/,
""),300);switch(verb.toLowerCase()){case"":return{verb:"review"};case"full":return{verb:"full"};
case"waive":{const named=/^[\da-f]{8}$/.test(target);const[finding,reason]=named?[target,reasonIn(words.slice(1))]:[threadFinding,reasonIn(words)];
return finding&&reason?{verb:"waive",finding,reason}:{verb:"invalid",usage:WAIVE_USAGE}}case"accept":{const reason=reasonIn(words.slice(1));
const valid=/^[\da-f]{7,64}$/.test(target)&&reason;return valid?{verb:"accept",commit:target,reason}:{verb:"invalid",usage:ACCEPT_USAGE}}default:return{
verb:"invalid",usage:"The commands are `/ai-review`, and that followed by `full`, `waive` or `accept`."}}}function commandsIn({
comments,threads},record){const findings=new Map(record.threads.map(({thread,finding})=>[thread.id,finding.id]));
const posts=[...comments.map(post=>({post,finding:void 0})),...threads.filter(({id:id2})=>!record.others.threads.has(id2)).flatMap(({
id:id2,first,replies})=>[first,...replies].map(post=>({post,finding:findings.get(id2)})))];
return posts.filter(({post})=>!post.bot&&!post.editedByOther).flatMap(({post,finding})=>{const command=parseCommand(post.body,finding);
return command?[{...command,post}]:[]}).sort((a,b)=>Date.parse(a.post.createdAt)-Date.parse(b.post.createdAt))}}),85174:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Lq:()=>reconcile,Ms:()=>isNews,gl:()=>retraction,sk:()=>withdrawal});
function isNews(wanted,record){if(!record.latest)return true;const{review,memory}=record.latest;
const{event,refused,news}=memory.told;if(event!==wanted.event||news!==wanted.news)return true;
if(review.folded&&record.memories.size>1)return true;if(event==="COMMENT"||refused)return false;
const sameCommit=memory.commit===wanted.commit;const standing=record.stances.some(stance=>stance.event===event&&(stance.reviewId??review.id)===review.id);
if(event==="APPROVE")return!sameCommit||!standing;return!standing&&!(review.dismissed&&sameCommit)}function threadWrites({
thread,change,body}){if(change==="duplicate")return thread.replies.length===0?[{kind:"delete-thread",thread}]:[];
const resolved=change==="update"?thread.resolved:change==="settle";const edit={kind:"edit-thread",thread,body};
return resolved===thread.resolved?[edit]:[{kind:"resolve-thread",thread,resolved},edit]}function withdrawal(stance){const reason=stance.event==="APPROVE"?"This approval no longer holds.":"This block no longer holds.";
return{kind:"withdraw",stance,reason}}function reconcile(wanted,record){const{commit,body,comments,news}=wanted;
const event=wanted.refused?"COMMENT":wanted.event;const current=news?void 0:record.latest?.review;
const withdrawn=stale=>record.stances.filter(each=>each.event===stale).map(withdrawal);
const review=[];if(!current)review.push({kind:"submit",commit,event,body,comments});
else if(wanted.stale)review.push({kind:"edit-review",review:current,body});return[...event==="APPROVE"?[]:withdrawn("APPROVE"),...review,...wanted.event==="REQUEST_CHANGES"?[]:withdrawn("REQUEST_CHANGES"),
...wanted.threads.flatMap(threadWrites),...record.reviews.filter(each=>each!==current&&!each.folded).map(each=>({kind:"fold-review",review:each}))]}function retraction(record,
{id:id2,event,threads,superseded}){const review=record.reviews.find(each=>each.id===id2);
const stances=record.stances.filter(each=>review&&each.event===event&&(each.reviewId??id2)===id2);
return[...stances.map(withdrawal),...threads.filter(({change})=>change==="duplicate").flatMap(threadWrites),...superseded&&review?.folded===false?[{
kind:"fold-review",review}]:[]]}}),3471:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{l:()=>writeSarif,z:()=>writeOutput});
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);
var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16986);async function writeOutput(path,text,option){try{
await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path),{recursive:true});
await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path,text)}catch(cause){throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input",`Cannot write ${path} (${(0,
_errors_js__WEBPACK_IMPORTED_MODULE_2__.b)(cause)}). Check the path in ${option}.`,{cause})}}async function writeSarif(path,report){
if(path===void 0)return;const{renderSarif}=await __webpack_require__.e(5761).then(__webpack_require__.bind(__webpack_require__,25761));
await writeOutput(path,renderSarif(report),"sarif-output")}}),54861:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{s:()=>outcomeOf});var report_issues=__webpack_require__(32486);
var phrases=__webpack_require__(48791);;const OUTCOMES={"request-changes":{event:"REQUEST_CHANGES",exitCode:1},incomplete:{
event:"COMMENT",exitCode:2},comment:{event:"COMMENT",exitCode:0},approve:{event:"APPROVE",exitCode:0}};
function verdictOf({blockers,gaps,accepted,concerns},mayApprove){if(blockers>0)return"request-changes";
if(gaps>0)return accepted?"comment":"incomplete";return concerns>0||!mayApprove?"comment":"approve"}function decide(facts,options){
const verdict=verdictOf(facts,options.approve);const{event,exitCode}=OUTCOMES[verdict];
return{verdict,event:options.enforce&&options.postReview?event:"COMMENT",exitCode:options.enforce?exitCode:0}}var finding=__webpack_require__(15686);
;function named(paths){return(0,phrases.XT)(paths.map(path=>`\`${path}\``))}function concernsOf(dossier,{issues,files,gaps,pull}){
const{plan,ledger,skipped,acceptance,tampered}=dossier;if(skipped)return[`The review was skipped: ${skipped}.`];
const{provider,severityThreshold}=plan.options;const nothingRead=provider==="none"||gaps===0&&!plan.pieces.some(piece=>ledger.isRead(piece));
const unsettled=issues.filter(({status,severity})=>(status==="uncertain"||status==="unplaced")&&(0,finding.jZ)(severity,severityThreshold));
const unseen=[...plan.files.values()].filter(({omission})=>omission?.effect==="concern");
const clipped=[...plan.files].flatMap(([path,file])=>file.clipped?path:[]);const selfWaived=issues.some(({waiver})=>waiver!==null&&waiver.by===pull?.author);
return[nothingRead&&(files.length===0?"The change is empty.":"No model read any of the change."),unsettled.length>0&&`${(0,phrases.LS)(unsettled.length,"finding")} that would block could not be confirmed or ruled out.`,
pull?.fork&&"The change comes from a fork.",plan.steering.length>0&&`The change edits what steers this review or CI: ${named(plan.steering)}.`,unseen.length>0&&`The change holds files that no model reads: ${named(unseen.map(({
file})=>file.path))}.`,clipped.length>0&&`The change alters lines that are too long to read in full: ${named(clipped)}.`,plan.rules.unchecked.length>0&&`These rules were too long to apply: ${named(plan.rules.unchecked)}.`,
...dossier.concerns,acceptance&&gaps>0&&`${acceptance.by} accepted what is unread at this commit: ${acceptance.reason}`,selfWaived&&"The author waived a finding on their own pull request.",
tampered&&"Someone edited this review's stored state, so the change was read afresh."].filter(concern=>typeof concern==="string")};
function headlineOf(verdict,{blockers,unread,unverified,concerns,tooLarge}){const gaps=[tooLarge&&"the change is too large to review",unread>0&&`${(0,phrases.LS)(unread,
"file")} ${unread===1?"was":"were"} not fully read`,unverified>0&&`${(0,phrases.LS)(unverified,"finding")} could not be verified`].filter(Boolean);
switch(verdict){case"request-changes":return[`${(0,phrases.LS)(blockers,"finding")} ${blockers===1?"blocks":"block"} the merge`,...gaps].join(", and ")+".";
case"incomplete":return`The check fails because ${gaps.join(", and ")}.`;case"comment":return concerns.length===0?"Nothing blocks the merge, and `approve` is off.":"Nothing blocks the merge.";
case"approve":return"Everything in scope was read, and nothing blocks the merge."}}const RECOMMENDATIONS={"request-changes":"Fix what blocks, then push again.",
incomplete:"It can pass once the cause is removed.",comment:"Have a person review the change before it merges.",approve:"It is ready to merge."};
const WITHOUT_SECRETS="Runs for forks and Dependabot get no secrets. Someone with write access can comment `/ai-review` to start the review.";
const RECHECK_HINT=" If it is fixed already, comment `/ai-review` to have it checked against the newer code.";
const NO_RECHECK_HINT=" If it is fixed already, waive it: with `provider: none`, no model can recheck it.";
function summaryOf(files,issues){const read=files.filter(({state})=>state==="reviewed"||state==="reused").length;
const counts=new Map;for(const{severity}of issues)counts.set(severity,(counts.get(severity)??0)+1);
const bySeverity=(0,phrases.XT)([...counts].map(([severity,count])=>`${count} ${severity}`),counts.size);
const found=issues.length===0?"no findings":`${(0,phrases.LS)(issues.length,"finding")} (${bySeverity})`;
return`Read ${read} of ${(0,phrases.LS)(files.length,"changed file")}, with ${found}.`}function outcomeOf(session,dossier,pull){
const{plan,ledger,book,prose,skipped,tooLarge}=dossier;const{options}=plan;const issues=(0,report_issues.wf)(book.all(),options.severityThreshold);
const summaries=new Map(prose.files);const files=[...plan.files].map(([path,file])=>({path,...ledger.entryOfFile(file),summary:summaries.get(path)}));
const unread=files.filter(({state})=>state==="not-reviewed");const unverified=issues.filter(({status})=>status==="unverified").length;
const blockers=issues.filter(({blocking})=>blocking).length;const gaps=skipped?0:unread.length+unverified+Number(tooLarge!==void 0);
const concerns=concernsOf(dossier,{issues,files,gaps,pull});const accepted=dossier.acceptance!==void 0;
const{verdict,event,exitCode}=decide({blockers,gaps,accepted,concerns:concerns.length},options);
const usage=session.run.usage();const awaitsModel=usage.calls===0&&options.provider!=="none"&&ledger.unread().length+unverified>0;
const lacksSecrets=awaitsModel&&pull!==void 0&&(pull.fork||pull.author==="dependabot[bot]");
const recheckHint=options.provider==="none"?NO_RECHECK_HINT:RECHECK_HINT;const mayBeFixed=book.all().some(each=>(0,finding.Us)(each,options.severityThreshold)&&each.unchecked.length>0);
const causes=[tooLarge,...unread.map(({reason})=>reason),...unverified+blockers>0?dossier.problems:[]];
const report={version:1,approve:verdict==="approve"&&options.enforce,verdict,exitCode,enforced:options.enforce,headline:headlineOf(verdict,{
blockers,unread:unread.length,unverified,concerns,tooLarge:Boolean(tooLarge)}),summary:prose.summary??summaryOf(files,issues),recommendation:verdict==="incomplete"&&lacksSecrets?WITHOUT_SECRETS:RECOMMENDATIONS[verdict]+(mayBeFixed?recheckHint:""),
score:(0,report_issues.uw)(issues),issues,files,problems:skipped?[]:[...new Set(causes)].filter(cause=>typeof cause==="string"),concerns,notes:[...dossier.notes],
strengths:prose.strengths,commit:plan.change.commit??null,model:options.provider==="none"?null:options.model,reviewUrl:null,readOnly:false,usage,agents:session.run.tree()};
return{report:session.redactor.redactJson(report),event}}}),32486:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{uw:()=>scoreOf,v1:()=>issueOf,wf:()=>issuesOf});
var _options_table_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(96044);var _verdict_finding_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(15686);
var _verdict_likeness_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(58451);
function statusOf(finding,threshold){if((0,_verdict_finding_js__WEBPACK_IMPORTED_MODULE_1__.$y)(finding))return"waived";
return finding.standing==="suspected"||(0,_verdict_finding_js__WEBPACK_IMPORTED_MODULE_1__.z1)(finding,threshold)?"unverified":finding.standing}function issueOf(finding,
threshold){const{id:id2,severity,category,title,file,place,waiver}=finding;return{id:id2,severity,blocking:(0,_verdict_finding_js__WEBPACK_IMPORTED_MODULE_1__.Us)(finding,
threshold),category,status:statusOf(finding,threshold),title,message:finding.detail,fix:finding.fix??null,file,line:place?.line??null,endLine:place?.endLine??null,
side:place?.side??"head",code:place?finding.quote:"",suggestion:place?finding.suggestion??null:null,rule:finding.rule??null,check:finding.check??null,waiver:waiver&&(0,
_verdict_finding_js__WEBPACK_IMPORTED_MODULE_1__.$y)(finding)?{by:waiver.by,reason:waiver.reason}:null}}function mayEcho({
check,place}){return place!==void 0&&!check?.startsWith("secret/")}function withoutEchoes(findings,threshold){const rank=each=>(0,_verdict_finding_js__WEBPACK_IMPORTED_MODULE_1__.mm)(each,
threshold)+(each.check===void 0?0:.5);const checks=findings.filter(each=>each.check!==void 0&&mayEcho(each));
const models=findings.filter(each=>each.check===void 0&&mayEcho(each));return findings.filter(finding=>finding.commented===true||!mayEcho(finding)||!(finding.check===void 0?checks:models).some(other=>(0,
_verdict_likeness_js__WEBPACK_IMPORTED_MODULE_2__.EF)(other,finding)&&other.category===finding.category&&!(0,_verdict_finding_js__WEBPACK_IMPORTED_MODULE_1__.$y)(other)&&rank(other)>rank(finding)))}function issuesOf(findings,
threshold){return withoutEchoes(findings.filter(_verdict_finding_js__WEBPACK_IMPORTED_MODULE_1__.nT),threshold).map(finding=>issueOf(finding,threshold)).sort((a,
b)=>Number(b.blocking)-Number(a.blocking)||_options_table_js__WEBPACK_IMPORTED_MODULE_0__.oC.indexOf(a.severity)-_options_table_js__WEBPACK_IMPORTED_MODULE_0__.oC.indexOf(b.severity)||a.file.localeCompare(b.file,
"en")||(a.line??0)-(b.line??0)||a.id.localeCompare(b.id,"en"))}const PENALTIES={critical:3,high:2,medium:1,low:.25,info:0};
function scoreOf(issues){const counted=issues.filter(({status})=>status==="confirmed"||status==="reported");
return Math.max(1,Math.round(counted.reduce((score,{severity})=>score-PENALTIES[severity],10)))}}),80417:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{review:()=>review});
var open_model=__webpack_require__(56912);var external_node_os_=__webpack_require__(48161);
var p_limit=__webpack_require__(48630);var model=__webpack_require__(20789);var plan_chunks=__webpack_require__(82423);
var phrases=__webpack_require__(48791);var printable=__webpack_require__(40666);
var verdict_finding=__webpack_require__(15686);var agents_briefing=__webpack_require__(88826);
var casebook=__webpack_require__(79898);var likeness=__webpack_require__(58451);
var placing=__webpack_require__(56387);var quotes=__webpack_require__(94094);;async function candidatesOf(plan,chunk,answers2,leads){
const threshold=plan.options.severityThreshold;const placed=await Promise.all(answers2.map(({findings})=>Promise.all(findings.map(async claim=>({
...await(0,placing.MF)(plan,chunk,claim),distinct:claim.distinct})))));const claims=(0,likeness.jP)(placed,finding=>(0,verdict_finding.mm)(finding,threshold),finding=>(0,
verdict_finding.z1)(finding,threshold));const inChunk=leads.filter(({file,quote,line})=>{const own=chunk.filter(piece=>piece.file.path===file);
return(0,quotes.uM)(quote,own,"head").some(spot=>spot.line===line)});const suspicions=await Promise.all(inChunk.map(lead=>(0,placing.MF)(plan,chunk,{
...lead,suspicion:true})));const raised=lead=>claims.some(claim=>claim.category==="security"&&(0,likeness.EF)(claim,lead)&&(0,verdict_finding.z1)(claim,threshold));
return withOwnIds([...claims,...suspicions.filter(lead=>!raised(lead))])}function withOwnIds(candidates){const taken=new Set;
return candidates.map(candidate=>{const id2=(0,casebook.w)(candidate.id,each=>taken.has(each));
taken.add(id2);return{...candidate,id:id2}})}var conversation=__webpack_require__(46729);
var plan_plan=__webpack_require__(7814);var external_node_path_=__webpack_require__(76760);
var plan_names=__webpack_require__(94061);;const IMPORT=/\b(import|require|from|use|include)\b/;
async function bearingOn(finding,plan){const lines=(await plan.change.head.read(finding.file))?.split("\n")??[];
const imported=new Set(lines.filter(line=>IMPORT.test(line)).flatMap(line=>line.match(/[\w-]+/g)??[]));
const holder=finding.place?.side==="head"?(0,plan_names.sp)(lines,finding.place.line-1):void 0;
const told=[finding.quote,finding.title,finding.detail,finding.fix].join("\n");const names=new Set([...(0,plan_names.n_)(told),(0,plan_names["in"])(lines[holder??-1]??"")]);
const files2=new Set([...finding.causes,...finding.watched.map(([path])=>path)]);
return({file:{path},hunk})=>files2.has(path)||told.includes(external_node_path_.posix.basename(path))||imported.has(external_node_path_.posix.parse(path).name)||hunk.lines.some(line=>(0,
plan_names.Hn)(line).some(word=>names.has(word)))}var relocation=__webpack_require__(13373);
;const MOST_UNCHECKED=40;function patchOf(plan,path){return plan.files.get(path)?.digest??`/${path}`}function stillHolds(plan,fix){
if(fix.startsWith("/"))return!plan.files.has(fix.slice(1));return[...plan.files.values()].some(file=>file.digest===fix||file.pieces.some(piece=>piece.digest===fix))}function isAsVerified(finding,
plan,path){return finding.watched.some(([watched,patch])=>watched===path&&patch===patchOf(plan,path))}function uncheckedPieces(finding,plan){
const digests=new Set(finding.unchecked);return plan.pieces.filter(piece=>(digests.has("*")||digests.has(piece.digest))&&!isAsVerified(finding,plan,piece.file.path))}async function withArrivals(blocker,
plan,arrived,changed){const digests=[...blocker.unchecked,...arrived.map(piece=>piece.digest)];
const pieces=uncheckedPieces({...blocker,unchecked:digests},plan);const watchedChanged=blocker.watched.some(([path])=>!isAsVerified(blocker,plan,path));
const fresh=new Set(arrived);const newest=pieces.filter(piece=>fresh.has(piece));
const touched=changed&&watchedChanged||newest.length>0&&newest.some(await bearingOn(blocker,plan));
return{...blocker,unchecked:pieces.length>MOST_UNCHECKED?["*"]:pieces.map(piece=>piece.digest),due:(pieces.length>0||watchedChanged)&&(blocker.due??touched)?true:void 0}}async function carryOver(earlier,
plan,{arrived,changed,peers}){if(earlier.standing==="unplaced"){const stays=plan.pieces.some(piece=>piece.digest===earlier.origin);
return stays?(0,placing.wm)(earlier,plan):{...earlier,fixedBy:[]}}const followed=(0,relocation.hR)(earlier,plan);
const spot=await(0,relocation.sU)(followed,plan,{arrived,peers});const finding=spot?(0,placing.Bc)(followed,spot):(0,placing.wm)(followed,plan);
finding.causes=finding.causes.map(path=>path===followed.file?finding.file:path);
if(finding.quote!==earlier.quote)finding.suggestion=void 0;const inChange=finding.causes.some(path=>(0,plan_plan._)(plan,path));
if(!inChange)return{...finding,fixedBy:[],due:void 0,unchecked:[]};const fix=finding.fixedBy??[];
const takenBack=fix.some(each=>!stillHolds(plan,each));if(!(0,verdict_finding.IE)(finding,plan.options.severityThreshold)){
if(!spot)return{...finding,fixedBy:[]};if(takenBack)return{...finding,fixedBy:void 0};
return(0,verdict_finding.nT)(finding)&&finding.standing==="confirmed"?withArrivals(finding,plan,arrived,changed):finding}if((0,verdict_finding.nT)(finding))return withArrivals(finding,
plan,arrived,changed);const stillFixed=!takenBack&&(!spot||fix.length>0);const reopened={...finding,fixedBy:void 0,due:true,unchecked:["*"]};
return stillFixed?finding:withArrivals(reopened,plan,arrived,true)}function fixesAmong(evidence,blocker,plan){const fresh=uncheckedPieces(blocker,plan);
return evidence.flatMap(({file,piece,side,text})=>{if(blocker.place&&file===blocker.file&&(0,quotes.r2)(text)===(0,quotes.r2)(blocker.quote))return[];
if(piece&&fresh.includes(piece))return[piece.digest];const inFile=fresh.filter(each=>each.file.path===file);
if(piece)return(0,quotes.uM)(text,inFile,side).flatMap(copy=>copy.changed?copy.piece?.digest??[]:[]);
const differs=blocker.watched.some(([path])=>path===file)&&!isAsVerified(blocker,plan,file);
const takenBack=!blocker.place&&file===blocker.file||inFile.length===0;return differs&&takenBack?[patchOf(plan,file)]:[]})};
function watching(finding,{evidence},plan){const earlier=finding.watched.map(([path])=>path);
const paths=new Set([finding.file,...evidence.map(spot=>spot.file),...earlier,...finding.causes]);
const watched=[...paths].slice(0,12).map(path=>[path,patchOf(plan,path)]);return{...finding,watched,unchecked:[],due:void 0}}function afterVerification(finding,
verification,plan){const{verdict,severity,detail,evidence}=verification;if(verdict==="refuted"){const grounds=evidence.flatMap(({
piece})=>piece&&piece.digest!==finding.origin?[piece.digest]:[]);return{...finding,fixedBy:[...new Set(grounds)]}}const explained={
...finding,detail:detail?.trim()?(0,phrases.$Q)(`${finding.detail}

${detail.trim()}`,4e3):finding.detail};
const graver=(0,verdict_finding.jZ)(severity,finding.severity)?severity:finding.severity;
if(verdict==="uncertain")return{...explained,standing:"uncertain",severity:graver};
return(0,placing.Cu)(watching({...explained,standing:"confirmed",severity},verification,plan),plan)}function afterRecheck(blocker,verification,plan,others){
const{verdict,evidence}=verification;if(verdict==="confirmed"){const spot=blocker.place?void 0:evidence.find(({file})=>file===blocker.file)??evidence[0];
const moved=spot?{...(0,placing.Bc)(blocker,spot),suggestion:void 0}:blocker;const holder=others.find(other=>other.place&&(0,likeness.EF)(other,moved)&&(0,likeness.$R)(other,
moved)>=likeness.ih);const covered=spot&&holder&&(0,verdict_finding.IE)(holder,plan.options.severityThreshold);
if(covered)return{...blocker,due:void 0,unchecked:[],fixedBy:[]};const waiver=blocker.waiver&&(0,verdict_finding.$y)(blocker)?{
...blocker.waiver,code:moved.code}:blocker.waiver;return watching(holder?blocker:{...moved,waiver},verification,plan)}const fixes=verdict==="refuted"?fixesAmong(evidence,
blocker,plan):[];if(fixes.length===0)return{...blocker,due:void 0};const inOwnFile=evidence.filter(({file})=>file===blocker.file);
const replaced=!blocker.place&&fixesAmong(inOwnFile,blocker,plan).length>0;return{...blocker,due:void 0,unchecked:[],fixedBy:replaced?[]:[...new Set(fixes)]}}function withSymptom(cause,
symptom){const where=`${symptom.file}:${symptom.place?.line??1}`;const elsewhere=where!==`${cause.file}:${cause.place?.line??1}`&&!cause.detail.includes(where);
return{...cause,detail:elsewhere?(0,phrases.$Q)(`${cause.detail}

Also at \`${where}\`: ${symptom.title}`,4e3):cause.detail,causes:[...new Set([...cause.causes,
...symptom.causes])],watched:[...new Map([...cause.watched,...symptom.watched])]}}var plan_pieces=__webpack_require__(61954);
var answers=__webpack_require__(57771);var prompts=__webpack_require__(66391);;const LINES_AROUND=20;
const DIFF_CHARACTERS=3e3;const NEW_CODE_CHARACTERS=1e4;function describe({file,place,quote,category,title,detail,rule}){
const where=place?`${file}:${place.line}${place.side==="base"?" (removed lines)":""}`:file;
return(0,prompts.V0)(`${where} [${category}] ${title}`,detail,rule&&`It breaks ${rule}.`,`Quoted code:
${quote}`)}function diffAround({
file,origin,place},plan){const pieces=plan.files.get(file)?.pieces??[];const piece=pieces.find(({digest})=>digest===origin);
if(!piece||!place)return[];const startsBefore=(0,plan_pieces.Dm)(piece.hunk,DIFF_CHARACTERS).filter(hunk=>(place.side==="head"?hunk.newStart:hunk.oldStart)<=place.line);
return startsBefore.slice(-1).map(hunk=>({...piece,hunk}))}async function codeAround({file,place},plan,shown){const first=shown?.hunk.newStart??0;
const after=first+(shown?.hunk.lines.filter(line=>!line.startsWith("-")).length??0);
const centre=place?.side==="head"?place.line:first;const lines=centre===0?[]:(await plan.change.head.read(file))?.split(/\r?\n/)??[];
const start=Math.max(1,centre-LINES_AROUND);return lines.slice(start-1,centre+LINES_AROUND).flatMap((text,index)=>start+index>=first&&start+index<after?[]:`${start+index}  ${(0,
phrases.$Q)(text,300)}`).join("\n")}function newCode(finding,plan){const fresh=uncheckedPieces(finding,plan);
const isOwn=piece=>Number(piece.file.path===finding.file);const paths=[...new Set(fresh.map(piece=>piece.file.path))];
const diff=(0,plan_pieces.Yc)(fresh.toSorted((a,b)=>isOwn(b)-isOwn(a)).slice(0,50));
const rest=diff.length>NEW_CODE_CHARACTERS?`
Use get_diff for the rest: ${(0,phrases.XT)(paths,30)}`:"";
return(0,prompts.g4)("hunks that changed since",(0,phrases.$Q)(diff,NEW_CODE_CHARACTERS)+rest)}function locateEvidence(plan,finding,{
evidence}){const spots=evidence.filter(({quote})=>/[\p{L}\p{N}]/u.test(quote)||(0,quotes.r2)(quote)===(0,quotes.r2)(finding.quote)).slice(0,10).map(({
file,quote})=>(0,quotes.m5)(plan,file,quote,file===finding.file?finding.place?.line:void 0));
return Promise.all(spots)}function isFounded({verdict},spots,recheck){if(verdict!=="refuted")return verdict==="uncertain"||spots.some(Boolean);
return spots.every(Boolean)&&spots.some(spot=>recheck||spot?.side==="head")}async function verify(bench,finding,peers=[]){
const{plan}=bench;const recheck=finding.standing==="confirmed";const diff=diffAround(finding,plan);
const rules=plan.rules.forPath(finding.file).filter(rule=>rule.weight==="binding"||rule.path===finding.rule);
const task={system:prompts.zO,sharedPrompt:(0,prompts.V0)(...rules.map(rule=>(0,agents_briefing.bq)(rule)),(0,prompts.Xb)(plan.options.language)),prompt:(0,prompts.V0)(recheck&&prompts.Qn,
(0,prompts.g4)("claim",describe(finding)),(0,prompts.g4)("diff",(0,plan_pieces.Yc)(diff)),(0,prompts.g4)("nearby lines at the head",await codeAround(finding,plan,
diff[0])),recheck&&newCode(finding,plan),(0,prompts.g4)("other findings",(0,agents_briefing.F$)(peers))),answer:answers.Mg,urgent:true};
for(const reminder of["",prompts.Jz]){const agent=bench.orchestrator.delegate("verifier");
const answer=await(0,conversation.i)(bench,agent,{...task,prompt:(0,prompts.V0)(task.prompt,reminder)});
const spots=await locateEvidence(plan,finding,answer);if(isFounded(answer,spots,recheck))return{...answer,evidence:spots.filter(spot=>spot!==void 0)}}throw new model.c("bad-answer",
"The verifier quoted no code that exists. Run the review again.")};const MOST_PEERS=10;
class Docket{bench;book;failures=new Set;earlierIds;hearings=new Map;roots=new Map;
constructor(bench,book){this.bench=bench;this.book=book;this.earlierIds=book.all().map(({id:id2})=>id2)}get threshold(){
return this.bench.plan.options.severityThreshold}async hearDue(){const owed=this.book.all().filter(each=>each.due??(0,verdict_finding.z1)(each,this.threshold));
await Promise.all(owed.map(({id:id2})=>this.hear(id2)))}async hearNamed(ids2){const named=this.earlier().filter(({id:id2,unchecked})=>ids2.includes(id2)&&unchecked.length>0);
await Promise.all(named.map(({id:id2})=>this.hear(id2)))}earlier(){return this.earlierIds.flatMap(id2=>this.book.get(id2)??[])}hear(id2){
const hearing=this.hearings.get(id2)??this.verifyEarlier(id2);this.hearings.set(id2,hearing);
return hearing}async verifyEarlier(id2){const{plan}=this.bench;const finding=this.book.get(id2);
if(!finding)return void 0;const blocking=(0,verdict_finding.nT)(finding)&&(0,verdict_finding.IE)(finding,this.threshold)&&!((0,verdict_finding.$y)(finding)&&finding.place);
if(!blocking&&!(0,verdict_finding.z1)(finding,this.threshold))return void 0;const result=await this.attempt(finding);
if(result instanceof model.c){if(blocking)this.book.put({...finding,due:true});return result.message}const open=this.earlier().filter(verdict_finding.nT);
this.book.put(blocking?afterRecheck(finding,result,plan,open):afterVerification(finding,result,plan));
return void 0}async attempt(finding,peers){const result=await(0,conversation.w)(verify(this.bench,finding,peers));
if(result instanceof model.c)this.failures.add(result.message);return result}async admit(candidates){const files2=new Set(candidates.map(({
file})=>file));const earlierHere=()=>this.earlier().filter(({file})=>files2.has(file));
const failed=new Map;for(const{id:id2}of earlierHere())failed.set(id2,await this.hearings.get(id2));
const restated=this.book.pair(candidates,earlierHere());const undecided=new Map;
for(const adrift of this.earlier().filter(({place})=>!place)){const failure=await this.hearings.get(adrift.id);
if(failure)undecided.set(adrift,failure)}const fresh=candidates.filter(candidate=>{const entry=restated.get(candidate);
const failure=entry&&failed.get(entry.id);if(failure)undecided.set(candidate,failure);
if(!entry||!(0,verdict_finding.nT)(entry))return true;const settled=(0,verdict_finding.$y)(entry)||(0,verdict_finding.IE)(entry,this.threshold)&&entry.place!==void 0;
return!failure&&!settled});const standing=earlierHere().filter(each=>(0,verdict_finding.Us)(each,this.threshold));
const labelled=fresh.map((candidate,index)=>({...candidate,id:`new-${index+1}`}));
const results=await Promise.all(fresh.map(async(candidate,index)=>{if(!(0,verdict_finding.z1)(candidate,this.threshold))return void 0;
const peers=[...labelled.slice(0,index),...candidate.distinct?[]:standing];return this.attempt(candidate,peers.slice(0,MOST_PEERS))}));
const ids2=new Map(standing.map(({id:id2})=>[id2,id2]));for(const[index,candidate]of fresh.entries()){const result=results[index]instanceof model.c?void 0:results[index];
const id2=this.record(candidate,result,restated.get(candidate)?.id,ids2.get(result?.duplicateOf??""));
if(id2)ids2.set(`new-${index+1}`,id2)}return undecided}recordRefuted(finding,restates=""){if(finding.fixedBy?.length===0)return;
const entry=this.book.get(restates);if(entry&&!(0,verdict_finding.nT)(entry))this.book.restate(entry.id,finding);
else this.book.add(finding)}record(candidate,result,restates,repeats){const finding=result?afterVerification(candidate,result,this.bench.plan):candidate;
if(!(0,verdict_finding.nT)(finding)){this.recordRefuted(finding,restates);return void 0}if(restates){this.book.restate(restates,finding);
return restates}const[root]=result?.verdict==="confirmed"?result.evidence:[];const rootPlace=root?`${root.side}:${root.line}:${root.file}`:"";
const sharingRoot=root?this.roots.get(rootPlace)??[]:[];const cause=[repeats??"",...sharingRoot].flatMap(id3=>this.book.get(id3)??[]).filter(other=>other.id===repeats||other.file!==finding.file&&(0,
likeness.$R)(other,finding)>=likeness.ih).find(other=>other.standing==="confirmed"&&(0,verdict_finding.mm)(other,this.threshold)>=(0,verdict_finding.mm)(finding,
this.threshold));if(cause){this.book.put(withSymptom(cause,finding));return cause.id}const{id:id2}=this.book.add(finding);
this.roots.set(rootPlace,[...sharingRoot,id2]);return id2}};const MOST_SPLITS=2;
function readChunk(bench,briefing,{chunk,brief,reader}){const narrates=bench.plan.options.walkthrough&&(reader==="finder"||reader==="bugs");
const task={system:reader==="finder"?prompts.pu:(0,prompts.w4)(reader),answer:narrates?answers.D9:answers.TG};
async function read(part,partBrief,splits){const agent=bench.orchestrator.delegate(reader==="finder"?"finder":"specialist",{
name:reader});const answer=await(0,conversation.w)((0,conversation.i)(bench,agent,{...task,...partBrief}));
const cutOff=answer instanceof model.c&&answer.kind==="cut-off";const halves=cutOff&&splits<MOST_SPLITS?(0,plan_chunks.Xu)(part):[];
if(halves.length<2)return[{chunk:part,answer}];const readings=halves.map(async half=>read(half,await briefing.briefFor(half),splits+1));
return(await Promise.all(readings)).flat()}return read(chunk,brief,0)}var orchestrator=__webpack_require__(96202);
;const BRIEFS_AT_ONCE=Math.min(4,(0,external_node_os_.availableParallelism)());async function runCrew(bench,assignment){
const{pieces,narrative,book,ledger,onChunk}=assignment;const{options}=bench.plan;
const chunks=(0,plan_chunks.U_)(pieces,options);const known=book.all().filter(finding=>(0,verdict_finding.nT)(finding)&&finding.place);
const briefing=new agents_briefing.r3(bench.plan,narrative,known);const docket=new Docket(bench,book);
const prose={files:[],strengths:[]};const notes=[];const hearings=docket.hearDue();
const extraReaders=(0,orchestrator.Cx)(bench,chunks);const[briefSlot,chunkSlot]=[(0,p_limit.A)(BRIEFS_AT_ONCE),(0,p_limit.A)(options.concurrency+BRIEFS_AT_ONCE)];
let latestBrief;let halted;let done=0;async function read(chunk){if(halted)return[{chunk,answer:halted}];
latestBrief=Promise.all([briefSlot(()=>briefing.briefFor(chunk)),latestBrief]).then(([own])=>own);
const brief=await latestBrief;const start=reader=>readChunk(bench,briefing,{chunk,brief,reader});
const added=extraReaders.then(extra2=>Promise.all(extra2 instanceof model.c?[]:(extra2.get(chunk)??[]).map(start)));
const readings=(await Promise.all([Promise.all((0,orchestrator.Et)(chunk,options.mode).map(start)),added])).flat(2);
for(const{answer}of readings){if(answer instanceof model.c&&["timeout","credentials"].includes(answer.kind))halted=answer}return readings}async function review2(chunk){
const readings=await chunkSlot(()=>read(chunk));const answers2=readings.flatMap(({answer})=>answer instanceof model.c?[]:[answer]);
ledger.record(chunk,"reviewed");for(const{chunk:part,answer}of readings){if(answer instanceof model.c)ledger.record(part,"not-reviewed",answer.message);
else collectProse(prose,answer,part)}const leads=answers2.length>0?assignment.leads:[];
const candidates=await candidatesOf(bench.plan,chunk,answers2,leads);const[,undecided]=await Promise.all([docket.hearNamed(answers2.flatMap(({
mayFix=[]})=>mayFix)),docket.admit(candidates)]);for(const[{causes},reason]of undecided){const affected=chunk.filter(({file})=>causes.includes(file.path));
ledger.record(affected,"not-reviewed",reason)}if(answers2.length>0)onChunk(++done,chunks.length)}onChunk(0,chunks.length);
const[extra]=await Promise.all([extraReaders,hearings,...chunks.map(review2)]);if(extra instanceof model.c)notes.push(`The orchestrator added no specialists. ${extra.message}`);
if(options.mode==="agentic"&&pieces.some(piece=>ledger.isRead(piece))){const open=book.all().filter(verdict_finding.nT);
const summary=await(0,orchestrator.yS)(bench,open);if(summary instanceof model.c)notes.push(`No model wrote the summary. ${summary.message}`);
else prose.summary=summary}return{prose,failures:[...docket.failures],notes}}function collectProse(prose,{files:files2=[],strengths=[]},chunk){
for(const{file,summary}of files2){if(chunk.some(piece=>piece.file.path===file))prose.files.push([file,(0,phrases.$Q)((0,printable.TN)(summary),300)])}prose.strengths.push(...strengths.slice(0,
2).map(strength=>(0,phrases.$Q)((0,printable.TN)(strength),300)))}var agents_tools=__webpack_require__(91803);
var masking=__webpack_require__(8534);;async function attachedTools(session){const{options,env,root,deadline,redactor}=session;
if(options.mcpServers===void 0)return[];const{attachServers}=await Promise.all([__webpack_require__.e(6895),__webpack_require__.e(8576),__webpack_require__.e(2511)]).then(__webpack_require__.bind(__webpack_require__,
92511));return(await session.own(attachServers(options.mcpServers,{env,root,signal:deadline,redactor}))).tools}async function runAgents(session,dossier,inputs){
const{options,env,deadline:signal,redactor,request,run}=session;const{plan,ledger,book,notes}=dossier;
const{remit,narrative,leads,runTests}=inputs;if(options.provider==="none")ledger.record(ledger.unread(),"skipped","no model (`provider: none`)");
if(options.provider==="none"||remit==="nothing"||dossier.tooLarge)return;const identityToken=request.trigger?.identityToken;
const model2=session.services.openModel({options,env,signal,redactor,identityToken,note:text=>notes.add(text)});
const tools=[...(0,agents_tools.sR)(()=>Promise.resolve(plan.change)),...runTests?[(0,agents_tools.z6)(runTests)]:[],...await attachedTools(session)];
const orchestrator2=run.root.delegate("orchestrator",{expiresAt:session.expiresAt});
const[title,body]=await Promise.all([(0,masking.gC)(narrative.title,redactor),(0,masking.gC)(narrative.body,redactor)]);
const result=await runCrew({plan,model:model2,orchestrator:orchestrator2,tools},{pieces:remit==="everything"?ledger.unread():[],narrative:{
...narrative,title,body},leads,book,ledger,onChunk:(done,total)=>session.report("reviewing",{done,total})});
for(const note of result.notes)notes.add(note);for(const failure of result.failures)dossier.problems.add(failure);
const[before,now]=[dossier.prose,result.prose];dossier.prose={summary:now.summary??before.summary,files:[...new Map([...before.files,...now.files])],strengths:[...new Set([...before.strengths,
...now.strengths])].slice(0,5)}}var checks=__webpack_require__(56426);var outcome=__webpack_require__(54861);
var errors=__webpack_require__(16986);var forge=__webpack_require__(29341);var reconcile=__webpack_require__(85174);
var pull_request=__webpack_require__(27900);;const CANNOT_RERUN="The verdict has changed, but this job may not re-run the pull request's check. Re-run it by hand, or edit the title to start a new run. With `actions: write` this is automatic for 30 days after a push.";
async function checkHead({publisher,pinned}){if(await publisher.head()!==pinned.head)throw(0,pull_request.a1)()}async function rerunCheck(session,pull,report,changed){
const workflow=session.request.trigger?.workflow;if(!workflow||!pull.publisher.rerunCheck)return[];
await checkHead(pull);try{await pull.publisher.rerunCheck(pull.pinned.head,report.exitCode===0,workflow);
return[]}catch(error){if(error instanceof forge.s&&error.refusal==="forbidden")return changed?[CANNOT_RERUN]:[];
throw error}}async function followUp(session,pull,report,{replies,changed}){if(report.readOnly)return report;
const said=[...new Set([...replies,...await rerunCheck(session,pull,report,changed)])];
if(said.length===0)return report;await checkHead(pull);await pull.publisher.write({kind:"comment",body:said.join("\n\n")}).catch(error=>{
if(!(error instanceof forge.s))throw error});return{...report,notes:[...report.notes,...said]}}async function cleanUpAfter(failure,pull){
if(failure.code==="head-moved"||failure.code==="aborted")return;const{publisher,pinned,record}=pull;
const{commit,baseRef}=record.latest?.memory??{};const stale=commit===pinned.head&&baseRef===pinned.baseRef?[]:record.stances;
try{await publisher.setStatus?.(pinned.head,failure.exitCode===0?"passed":"failed",failure.message);
for(const stance of stale.filter(({event})=>event==="APPROVE")){await checkHead(pull);
await publisher.write((0,reconcile.sk)(stance))}}catch(error){if(!(error instanceof errors.Z))throw error}};
function isPosting({request,options}){return request.post===true&&!options.dryRun}async function conclude(session,dossier,pull,past){
await past.obey({lastCall:true});const merged=past.triedBefore&&!dossier.tooLarge&&dossier.plan.files.size===0&&past.previous?.change!==dossier.plan.digest;
if(merged)dossier.notes.add("The pull request is merged, so its review is left as it was.");
if(merged||!isPosting(session))return(0,outcome.s)(session,dossier,pull.pinned).report;
session.report("publishing");const{Publisher}=await Promise.all([__webpack_require__.e(5365),__webpack_require__.e(4682),__webpack_require__.e(7006)]).then(__webpack_require__.bind(__webpack_require__,
97006));const report=await new Publisher(session,dossier,pull,past).publish();const changed=!past.triedBefore||past.previous?.told.passed!==(report.exitCode===0);
return followUp(session,pull,report,{replies:past.replies,changed})}var pipeline_dossier=__webpack_require__(71385);
var files=__webpack_require__(3471);var publishing_commands=__webpack_require__(29882);
var verdict_memory=__webpack_require__(28528);;class Recollection{pull;dossier;obeyed=new Set;
replies=[];previous;askedNow=false;absorbed=new Set;shownCode=new Map;rereads=[];
constructor(pull,dossier){this.pull=pull;this.dossier=dossier;const{latest,memories,reviews}=pull.record;
this.previous=latest?.memory;for(const memory of memories.values())for(const id2 of memory.obeyed)this.obeyed.add(id2);
const lost=latest?void 0:reviews.at(-1);if(!lost)return;for(const{post}of(0,publishing_commands.G)(pull.observation,pull.record)){
if(Date.parse(post.createdAt)<Date.parse(lost.createdAt))this.obeyed.add(post.id)}}get triedBefore(){return this.previous!==void 0&&this.isOfThisHead(this.previous)}get asked(){
return this.askedNow||this.triedBefore&&this.previous?.asked===true}isOfThisHead({commit,baseRef}){return commit===this.pull.pinned.head&&baseRef===this.pull.pinned.baseRef}async start(){
const requests=await this.newCommands(({verb})=>verb==="full"||verb==="review");
this.askedNow=requests.length>0;this.rereads=requests.filter(({verb})=>verb==="full").map(({post})=>post.id);
for(const{post}of requests)this.obeyed.add(post.id);await this.absorb();const{plan}=this.dossier;
const{prose,change}=this.previous??{};if(!prose||this.rereads.length>0)return;const files2=prose.files.filter(([path])=>plan.files.has(path));
this.dossier.prose=change===plan.digest?prose:{files:files2,strengths:[]}}async absorb({late=false}={}){const{dossier}=this;
const readAll=late&&dossier.ledger.unread().length===0;const{memories,threads,tampered}=this.pull.record;
dossier.tampered||=tampered;for(const[id2,memory]of memories){if(this.absorbed.has(id2))continue;
this.absorbed.add(id2);const{read,arrived}=(0,verdict_memory.G_)(memory,dossier.plan);
const reusable=this.rereads.every(command=>memory.obeyed.includes(command))?read:[];
dossier.ledger.record(reusable.filter(piece=>!dossier.ledger.isRead(piece)),"reused");
await this.carry(memory.findings,()=>arrived,{changed:memory.change!==dossier.plan.digest,readAll});
if(!this.isOfThisHead(memory))continue;dossier.tampered||=memory.tampered;dossier.acceptance??=memory.acceptance}const credible=threads.filter(({
thread,finding})=>!thread.first.editedByOther||(0,verdict_finding.IE)(finding,dossier.plan.options.severityThreshold));
const unknown=new Map(credible.flatMap(({finding})=>dossier.book.get(finding.id)?[]:[[finding.id,finding]]));
const allBut=({origin})=>dossier.plan.pieces.filter(piece=>piece.digest!==origin);
await this.carry([...unknown.values()],allBut,{changed:true,readAll});for(const{finding}of threads){const entry=dossier.book.get(finding.id);
if(entry)dossier.book.put({...entry,commented:true})}}async carry(findings,arrivedFor,{changed,readAll}){const{plan,book,tooLarge}=this.dossier;
const foreignReports=this.dossier.foreignReports&&this.triedBefore;for(const{id:id2,code}of findings)if(!this.shownCode.has(id2))this.shownCode.set(id2,code);
const carried=findings.map(async finding=>{if(finding.check!==void 0){const unknowable=foreignReports||tooLarge!==void 0&&finding.category!=="testing";
return unknowable?finding:{...finding,fixedBy:[]}}if(tooLarge)return finding;const now=await carryOver(finding,plan,{arrived:arrivedFor(finding),changed,peers:findings});
if(readAll&&changed&&!now.place)return{...now,fixedBy:now.fixedBy??[]};return this.askedNow&&now.unchecked.length>0?{...now,due:true}:now});
book.absorb(await Promise.all(carried))}async obey({lastCall=false}={}){for(const command of await this.newCommands(({verb})=>verb!=="full"&&verb!=="review")){
const refusal=this.carryOut(command);const mayYetBeFound=command.verb==="waive"&&this.dossier.ledger.unread().length>0;
if(refusal&&(!lastCall||mayYetBeFound))continue;this.obeyed.add(command.post.id);
if(refusal)this.replies.push(refusal)}}carryOut(command){const{id:id2,author:by}=command.post;
if(command.verb==="invalid")return`That command was not understood. ${command.usage}`;
if(command.verb==="waive"){const finding=this.dossier.book.get(command.finding);
if(!finding&&this.pull.record.others.findings.has(command.finding))return void 0;
if(!finding)return`Nothing was waived: there is no finding \`${command.finding}\`. The review lists the ids.`;
const waiver={by,reason:command.reason,command:id2,code:this.shownCode.get(command.finding)??finding.code};
if(finding.waiver?.command!==id2)this.dossier.book.put({...finding,waiver})}if(command.verb==="accept"){const{head}=this.pull.pinned;
const meansEarlier=!this.triedBefore&&this.previous?.commit.startsWith(command.commit)===true;
if(meansEarlier||!head.startsWith(command.commit)){return`Nothing was accepted: the change is no longer as it was at \`${command.commit}\`. Its head is \`${head.slice(0,
12)}\`.`}this.dossier.acceptance={by,reason:command.reason}}return void 0}async newCommands(wanted){const{observation,record}=this.pull;
const commands=(0,publishing_commands.G)(observation,record).filter(each=>wanted(each)&&!this.obeyed.has(each.post.id));
const allowed=[];for(const command of commands)if(await this.isWriter(command.post.authorId))allowed.push(command);
return allowed}async isWriter(authorId){try{return await this.pull.mayWrite(authorId)}catch(error){if(!(error instanceof errors.Z))throw error;
this.dossier.notes.add(`A command was ignored, because its author's access could not be checked. ${(0,errors.b)(error)}`);
return false}}};async function askedForReview({comment,manual},past){const verb=comment&&!comment.bot?(0,publishing_commands.R)(comment.body)?.verb:void 0;
const asks=comment!==void 0&&(verb==="review"||verb==="full");return manual===true||past.askedNow||asks&&await past.isWriter(comment.authorId)}function reasonToSkip({
plan:{options}},{pinned}){if(options.skipDrafts&&pinned.draft)return"a draft (`skip-drafts`)";
const listed=options.skipAuthors.some(login=>login.replace(/^@/,"").toLowerCase()===pinned.author.toLowerCase());
return listed?"its author is in `skip-authors`":void 0}function mayHoldFix({book,plan},unread){const pieces=new Set(unread);
return book.all().filter(finding=>(0,verdict_finding.Us)(finding,plan.options.severityThreshold)).some(blocker=>uncheckedPieces(blocker,plan).some(piece=>pieces.has(piece)))}async function settleRemit(dossier,
pull,past,trigger={}){if(dossier.foreignReports&&!past.triedBefore){dossier.concerns.add("The reports of other tools are read only by the pull request's own check, which has not posted.")}if(await askedForReview(trigger,
past))return"everything";const{ledger}=dossier;const unread=ledger.unread();const skipped=past.asked||past.triedBefore&&unread.length===0?void 0:reasonToSkip(dossier,
pull);if(skipped){dossier.skipped=skipped;ledger.record(unread,"skipped",skipped);
return"nothing"}const standsIn=trigger.head!==void 0&&!past.triedBefore;const onlyComment=trigger.comment!==void 0&&!standsIn;
const accepted=dossier.acceptance!==void 0&&past.triedBefore&&!mayHoldFix(dossier,unread);
if(!onlyComment&&!accepted)return"everything";const reason=past.triedBefore?past.previous?.problem:void 0;
ledger.record(unread,"not-reviewed",reason??"No model has read this yet. Comment `/ai-review` to start a review.");
if(reason&&dossier.book.all().some(({standing})=>standing!=="confirmed"))dossier.problems.add(reason);
return onlyComment?"nothing":"verification"}var pipeline_services=__webpack_require__(94448);
var pipeline_session=__webpack_require__(19099);var pipeline_subject=__webpack_require__(12028);
;async function reviewSubject(session,subject){const{pull,narrative}=subject;const dossier=await(0,pipeline_dossier.O)(session,subject);
const past=pull&&new Recollection(pull,dossier);await past?.start();await past?.obey();
const remit=pull&&past?await settleRemit(dossier,pull,past,session.request.trigger):"everything";
if(pull&&isPosting(session)&&remit==="everything"&&dossier.ledger.unread().length>0){await pull.publisher.setStatus?.(pull.pinned.head,"pending","The review is running.")}const runTests=await(0,
checks.n0)(session,dossier,pull!==void 0);const leads=await(0,checks.Sw)(session,dossier);
await Promise.all([(0,checks.fk)(session,dossier,runTests),runAgents(session,dossier,{remit,narrative,leads,runTests})]);
session.context.signal.throwIfAborted();const report=pull&&past?await conclude(session,dossier,pull,past):(0,outcome.s)(session,dossier).report;
await(0,files.l)(session.options.sarifOutput,report);return report}async function review(request,services=pipeline_services.E){
const session=new pipeline_session.N(request,services);let subject;try{session.report("reading");
const opening=(0,pipeline_subject.n)(session);(0,open_model.z4)(session.options.provider);
subject=await opening;return await reviewSubject(session,subject)}catch(error){const failure=session.failure(error);
if(subject?.pull&&isPosting(session))await cleanUpAfter(failure,subject.pull);throw failure}finally{await session.close()}}}),13373:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{eb:()=>withBearings,hR:()=>followRenames,sU:()=>relocate});
var _change_change_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(55440);var _plan_plan_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(7814);
var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(71033);var _quotes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(94094);
function neighboursOf({side,line,endLine,piece}){const neighbours=[...piece?(0,_change_change_js__WEBPACK_IMPORTED_MODULE_3__.U)(piece.hunk):[]].filter(({
sign,oldLine,newLine})=>side==="head"?sign!=="-"&&(newLine===line-1||newLine===endLine+1):sign!=="+"&&(oldLine===line-1||oldLine===endLine+1));
return(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__.m)(...neighbours.map(({text})=>(0,_quotes_js__WEBPACK_IMPORTED_MODULE_2__.r2)(text)))}function withBearings(finding,
plan){const{file,quote,origin,place}=finding;const planned=plan.files.get(file);
if(!planned)return finding;const{oldPath}=planned.file;const own=planned.pieces.filter(({digest})=>digest===origin);
const spot=place&&(0,_quotes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(quote,own,place.side).find(({line})=>line===place.line);
return{...finding,oldFile:oldPath===file?void 0:oldPath,...spot&&{between:neighboursOf(spot),changed:spot.changed||void 0}}}function followRenames(finding,plan){
function renamed(path){if(plan.files.has(path))return path;const inBase=path===finding.file?finding.oldFile??path:path;
return plan.change.files.find(({oldPath})=>oldPath===inBase)?.path??inBase}return{...finding,file:renamed(finding.file),causes:finding.causes.map(renamed),watched:finding.watched.map(([path,
patch])=>[renamed(path),patch])}}async function relocate(finding,plan,{arrived,peers}){const{file,quote,origin,place,causes,between,changed}=finding;
const own=plan.files.get(file)?.pieces.filter(piece=>piece.digest===origin)??[];
const moved=arrived.filter(piece=>piece.file.path===file||!(0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__._)(plan,file));
const taken=new Set(peers.filter(peer=>peer.quote===quote).map(peer=>peer.between));
const distance=spot=>Math.abs(spot.line-(place?.line??0));const sides=place?[place.side]:["head","base"];
const[nearest]=sides.flatMap(side=>(0,_quotes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(quote,own.length>0?own:moved,side)).filter(spot=>spot.changed||!changed).filter(spot=>spot.file===file||spot.changed&&spot.whole&&causes.includes(file)).flatMap(spot=>{
const neighbours=neighboursOf(spot);const merit=(neighbours===between?2:0)+Number(spot.whole);
return neighbours===between||!taken.has(neighbours)?[{spot,merit}]:[]}).sort((a,b)=>b.merit-a.merit||distance(a.spot)-distance(b.spot));
return nearest?.spot??(origin===""?(0,_quotes_js__WEBPACK_IMPORTED_MODULE_2__.hJ)(plan,file,quote,place?.line):void 0)}})};

