export const id=7006;export const ids=[7006];export const modules={97006:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Publisher:()=>Publisher});var promises_=__webpack_require__(58500);
var errors=__webpack_require__(16986);var forge=__webpack_require__(29341);var reconcile=__webpack_require__(85174);
var outcome=__webpack_require__(54861);var pull_request=__webpack_require__(27900);
var markers=__webpack_require__(92393);var issues=__webpack_require__(32486);var markdown_issue=__webpack_require__(41975);
;const STANDINGS={confirmed:"does not block",reported:"does not block",unverified:"not verified",uncertain:"a question, which does not block",unplaced:"not placed",
waived:"waived"};function renderComment(issue,target,{suggest}){const standing=issue.blocking?"blocker":STANDINGS[issue.status];
return(0,markdown_issue.qN)((0,markdown_issue.Bs)((0,markdown_issue.xJ)(issue),issue.category,standing),`#### ${(0,markdown_issue.Gg)(issue)}`,(0,markdown_issue.Rw)(issue,
target,{room:markdown_issue.uy,suggest}),(0,markdown_issue.Ci)(issue),issue.blocking&&target.commands&&(0,markdown_issue.jQ)(`If this is wrong or can wait, someone with write access can reply ${(0,
markdown_issue.Uw)(issue)}.`,target))}function renderSettledComment(issue,target,outcome2){const detail=(0,markdown_issue.Rw)(issue,target,{
room:markdown_issue.uy,suggest:false});return(0,markdown_issue.qN)((0,markdown_issue.Bs)(outcome2==="fixed"?"\u2705 **Fixed**":"\u2796 **Waived**",(0,markdown_issue.Gg)(issue)),
outcome2==="waived"&&(0,markdown_issue.Ci)(issue),(0,markdown_issue.TM)("The finding",(0,markdown_issue.qN)((0,markdown_issue.Bs)((0,markdown_issue.xJ)(issue),issue.category),
detail),target))}var review=__webpack_require__(4682);var digest=__webpack_require__(71033);
var verdict_finding=__webpack_require__(15686);var verdict_memory=__webpack_require__(28528);
var relocation=__webpack_require__(13373);;const MOST_INLINE_COMMENTS=30;const BODY_LIMITS={github:65e3,bitbucket:31e3};
const ROOM_FOR_TEXT=12e3;function shownAs(finding,threshold){if(!(0,verdict_finding.nT)(finding))return"fixed";
return(0,verdict_finding.$y)(finding)?"waived":`open ${finding.severity} ${finding.standing} ${String((0,verdict_finding.IE)(finding,threshold))}`}function isWorthKeeping(finding,
threshold){return finding.fixedBy?.length!==0||finding.commented===true||(0,verdict_finding.IE)(finding,threshold)}class Drafter{
dossier;pull;past;redactor;target;constructor(dossier,pull,past,redactor){this.dossier=dossier;
this.pull=pull;this.past=past;this.redactor=redactor;this.target=(0,pull_request.markdownTarget)(pull.instance.address,pull.pinned.head)}uncommented({
issues:issues2}){return issues2.filter(({id:id2,line,status,severity,blocking})=>line!==null&&(status==="confirmed"||status==="reported"||status==="uncertain")&&(blocking||(0,
verdict_finding.jZ)(severity,"medium"))&&!this.dossier.book.get(id2)?.commented)}draft({report,event},{anchors,eventRefused}){
const{record,pinned,instance}=this.pull;const open=report.issues.map(({id:id2,status,blocking})=>`${id2} ${status} ${String(blocking)}`).sort();
const told={event,passed:report.exitCode===0,news:(0,digest.b)(report.verdict,String(report.enforced),...open,...report.concerns)};
const news=(0,reconcile.Ms)({...told,commit:pinned.head},record);const refused=news?eventRefused&&event!=="COMMENT":record.latest?.memory.told.refused??false;
const comments=new Map;for(const issue of news?this.uncommented(report):[]){const comment=comments.size<MOST_INLINE_COMMENTS?this.commentOn(issue,anchors):void 0;
if(comment)comments.set(issue.id,comment)}const threaded=record.threads.flatMap(({finding})=>this.dossier.book.get(finding.id)?.id??[]);
const marker=this.stateMarker(this.memory(report,{...told,refused},news,comments));
const limit=BODY_LIMITS[instance.address.platform]-marker.length;const text=(0,review.F)(report,this.target,{inline:new Set([...threaded,...comments.keys()]),limit});
return{commit:pinned.head,event,refused,news,stale:!record.latest?.review.body.startsWith(marker),body:`${marker}

${text}`,comments:[...comments.values()],threads:this.threads()}}commentOn(issue,
anchors){const finding=this.dossier.book.get(issue.id);if(!finding?.place)return void 0;
const range={path:finding.file,...finding.place};const anchor=[range,{...range,endLine:range.line},{...range,line:range.endLine}].find(anchors);
const suggest=anchor===range;return anchor&&{...anchor,body:this.marked(finding,renderComment(issue,this.target,{suggest}))}}marked(finding,text){
const whole=(0,relocation.eb)(finding,this.dossier.plan);const stored=verdict_memory.Ho.parse({...whole,suggestion:void 0,causes:finding.causes.slice(0,20)});
return`${(0,markers.e)("finding",this.pull.instance,this.redactor.redactJson(stored))}

${text}`}threads(){const threshold=this.dossier.plan.options.severityThreshold;
const seen=new Set;return this.pull.record.threads.flatMap(({thread,finding:posted})=>{const finding=this.dossier.book.get(posted.id);
if(!finding)return[];if(seen.has(finding.id))return[{thread,change:"duplicate",body:""}];
seen.add(finding.id);const[before,now]=[shownAs(posted,threshold),shownAs(finding,threshold)];
const moved=(0,verdict_finding.nT)(finding)&&finding.place&&(posted.file!==finding.file||posted.between!==(0,relocation.eb)(finding,this.dossier.plan).between);
if(before===now&&posted.id===finding.id&&!moved)return[];const issue=this.redactor.redactJson((0,issues.v1)(finding,threshold));
if(now==="fixed"||now==="waived"){return[{thread,change:"settle",body:this.marked(finding,renderSettledComment(issue,this.target,now))}]}const body=this.marked(finding,
renderComment(issue,this.target,{suggest:false}));return[{thread,change:before.startsWith("open")?"update":"reopen",body}]})}memory(report,told,news,commenting){
const{plan,ledger,book,acceptance,tampered,prose,tooLarge}=this.dossier;const{record,pinned}=this.pull;
const findings=book.all().filter(each=>isWorthKeeping(each,plan.options.severityThreshold)).map(each=>(0,relocation.eb)(each,plan)).map(each=>commenting.has(each.id)?{
...each,commented:true}:each).sort((a,b)=>a.id.localeCompare(b.id,"en"));const others=record.reviews.slice(0,news?void 0:-1);
const settled=!news&&record.memories.size===1?record.latest?.memory.after:void 0;
return{...tooLarge?{change:"",pieces:{},...this.past.previous}:(0,verdict_memory.ef)(plan,ledger),commit:pinned.head,baseRef:pinned.baseRef,findings,acceptance,
obeyed:[...this.past.obeyed].sort(),asked:this.past.asked||void 0,tampered,problem:report.problems[0],prose,after:settled??others.at(-1)?.id??"",told}}stateMarker(memory){
const{instance}=this.pull;let marker="";for(const form of(0,verdict_memory.Ex)(this.redactor.redactJson(memory),this.dossier.plan,this.dossier.ledger)){
marker=(0,markers.e)("state",instance,verdict_memory.xE.parse(form));if(marker.length<=BODY_LIMITS[instance.address.platform]-ROOM_FOR_TEXT)break}return marker}};
const MOST_ROUNDS=8;const MOST_LOST_WRITES=3;const REFUSED_NOTE='The forge would not let this account approve or block, so the review is a comment and the check carries the verdict. On GitHub, see the setting "Allow GitHub Actions to create and approve pull requests"; nobody may review their own pull request.';
const KEPT_CHANGING="The pull request kept changing while the review was posted. Run the review again.";
const OTHER_BLOCKS_NOTE="Another instance of this review blocks or fails, so this one does not approve. If that instance is retired, dismiss its review.";
class Publisher{session;dossier;pull;past;drafter;constraints={anchors:()=>false,eventRefused:false};
forbidden=new Set;attempted;posted;lostWrites=0;constructor(session,dossier,pull,past){this.session=session;
this.dossier=dossier;this.pull=pull;this.past=past;this.drafter=new Drafter(dossier,pull,past,session.redactor)}async publish(){
try{if(this.writes().length>0)await this.converge()}catch(error){if(error instanceof errors.Z&&error.code==="head-moved")await this.takeBack();
throw error}const{report}=this.outcome();await this.setStatus(report);const reviewUrl=this.posted?.url??this.pull.record.latest?.review.url??null;
return{...report,reviewUrl,readOnly:this.readOnly}}async converge(){await Promise.all([this.look(),this.learnAnchors()]);
for(let round=1;await this.writeAll();round++){if(round===MOST_ROUNDS)throw new forge.s("unknown-outcome",KEPT_CHANGING);
await this.look()}}get readOnly(){return this.forbidden.has("submit")||this.forbidden.has("edit-review")}outcome(){const{
dossier,pull}=this;const{report,event}=(0,outcome.s)(this.session,dossier,pull.pinned);
const yields=event==="APPROVE"&&pull.record.others.object;const refused=this.constraints.eventRefused&&event!=="COMMENT";
const notes=[...report.notes,...yields?[OTHER_BLOCKS_NOTE]:[],...refused?[REFUSED_NOTE]:[]];
return{report:{...report,notes},event:yields?"COMMENT":event}}writes(){const{record}=this.pull;
const hasHistory=record.reviews.length+record.threads.length+this.past.replies.length>0;
if(this.readOnly||this.dossier.skipped&&!hasHistory)return[];const unlisted=this.posted!==void 0&&!this.isListed(this.posted.write);
return(0,reconcile.Lq)(this.drafter.draft(this.outcome(),this.constraints),record).filter(({kind})=>!this.forbidden.has(kind)&&!(unlisted&&(kind==="submit"||kind==="edit-review")))}listedAs({
body}){const marker=body.slice(0,body.indexOf("\n"));return this.pull.record.reviews.findLast(review2=>review2.body.startsWith(marker))?.id}isListed(write){
return this.listedAs(write)!==void 0||this.pull.record.reviews.some(({url})=>url===this.posted?.url)}async learnAnchors(){
const paths=new Set(this.drafter.uncommented(this.outcome().report).map(({file})=>file));
if(paths.size>0)this.constraints.anchors=await this.pull.reader.anchors([...paths])}async look(){await this.pull.refresh();
if(this.pull.moved)throw(0,pull_request.a1)();await this.past.absorb({late:true});
await this.past.obey({lastCall:true})}async takeBack(){const{attempted,pull}=this;
if(!attempted)return;if(!pull.moved)await pull.refresh();await this.past.absorb();
const{head}=pull.observation.pullRequest;const superseded=head!==attempted.commit&&[...pull.record.memories.values()].some(({
commit})=>commit===head);const overtaken={id:this.listedAs(attempted),event:attempted.event,threads:this.drafter.threads(),superseded};
for(const write of(0,reconcile.gl)(pull.record,overtaken)){await pull.publisher.write(write).catch(error=>{if(!(error instanceof forge.s))throw error})}}setStatus({
exitCode,headline}){return this.pull.publisher.setStatus?.(this.pull.pinned.head,exitCode===0?"passed":"failed",headline)}async writeAll(){
const{publisher,pinned}=this.pull;const writes=this.writes();const report=publisher.setStatus&&this.outcome().report;
if(report&&report.exitCode!==0)await this.setStatus(report);for(const[index,write]of writes.entries()){if(this.forbidden.has(write.kind))continue;
if(index>0&&await publisher.head()!==pinned.head)throw(0,pull_request.a1)();try{if(write.kind==="submit")this.attempted=write;
const url=await publisher.write(write);if(write.kind!=="submit")continue;this.posted={write,url};
return true}catch(error){if(await this.adaptTo(error,write))return!this.readOnly}}return false}async adaptTo(error,write){
if(!(error instanceof forge.s)){const isEdit=write.kind==="edit-review"||write.kind==="edit-thread";
if(isEdit&&error instanceof errors.Z&&error.code==="forge"&&++this.lostWrites<=MOST_LOST_WRITES)return true;
throw error}switch(error.refusal){case"anchor":this.constraints.anchors=()=>false;
return true;case"event":this.constraints.eventRefused=true;return true;case"unknown-outcome":if(++this.lostWrites>MOST_LOST_WRITES)throw error;
await(0,promises_.setTimeout)(this.session.services.settleMs*this.lostWrites,void 0,{signal:this.session.context.signal});
return true;case"forbidden":this.forbidden.add(write.kind);if(this.readOnly||write.kind==="withdraw")this.dossier.notes.add(error.message);
return this.readOnly}}}})};
