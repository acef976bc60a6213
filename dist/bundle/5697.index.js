export const id=5697;export const ids=[5697,8630];export const modules={65697:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{runExplain:()=>runExplain});
var phrases=__webpack_require__(48791);var flags=__webpack_require__(18115);var target=__webpack_require__(1911);
var in_session=__webpack_require__(79425);var page=__webpack_require__(75316);var p_limit=__webpack_require__(48630);
var answers=__webpack_require__(57771);var agents_briefing=__webpack_require__(88826);
var orchestrator=__webpack_require__(96202);var prompts=__webpack_require__(66391);
var prices=__webpack_require__(55152);var chunks=__webpack_require__(82423);;const BYTES_A_TOKEN=3;
const OUTPUT_TOKENS={low:300,high:5e3};const BRIEFS_AT_ONCE=4;function estimateChunks(plan,narrative){const{options}=plan;
const price=(0,prices.xx)(options);const briefing=new agents_briefing.r3(plan,narrative,[]);
async function estimate(chunk){const{sharedPrompt,prompt}=await briefing.briefFor(chunk);
const readers=(0,orchestrator.Et)(chunk,options.mode);const inputs2=readers.map(reader=>{const system=reader==="finder"?prompts.pu:(0,prompts.w4)(reader);
const sent=system+sharedPrompt+prompt+JSON.stringify(answers.TG.schema);return Math.ceil(Buffer.byteLength(sent)/BYTES_A_TOKEN)});
const cost=outputTokens=>inputs2.reduce((sum,inputTokens)=>sum+(0,prices.ho)(price,{inputTokens,outputTokens}),0);
return{files:(0,chunks.wG)(chunk),size:(0,chunks.$d)(chunk),readers,inputTokens:inputs2.reduce((sum,each)=>sum+each,0),low:cost(OUTPUT_TOKENS.low),high:cost(OUTPUT_TOKENS.high)}}return(0,
p_limit.A)(BRIEFS_AT_ONCE).map((0,chunks.U_)(plan.pieces,options),estimate)}var errors=__webpack_require__(16986);
var dossier=__webpack_require__(71385);var pipeline_subject=__webpack_require__(12028);
var settings=__webpack_require__(8008);var inputs=__webpack_require__(65903);var external_node_path_=__webpack_require__(76760);
var real_path=__webpack_require__(21514);var limits=__webpack_require__(40768);var trusted_files=__webpack_require__(10624);
var whole_files=__webpack_require__(58266);;async function locate(typed,from,top){const file=(0,external_node_path_.resolve)(await(0,real_path.d)(from),typed);
return(0,external_node_path_.relative)(await(0,real_path.d)(top),(0,external_node_path_.join)(await(0,real_path.d)((0,external_node_path_.dirname)(file)),(0,external_node_path_.basename)(file))).replaceAll(external_node_path_.sep,
"/")}async function filesUnder(typedPaths,change,{from,top}){const[inHead,onDisk]=await Promise.all([change.head.list(),change.trusted.list()]);
const touched=new Set(change.files.flatMap(file=>[file.path,file.oldPath]));const known=[...new Set([...touched,...inHead,...onDisk])];
const wanted=new Set;for(const typed of typedPaths){const path=await locate(typed,from,top);
const found=known.filter(each=>path===""||(0,trusted_files.UO)(each,path));if(found.length===0){const hint=(0,phrases.au)(path,known)||" Check the path, and that git does not ignore it.";
throw new errors.Z("input",`The repository has no file or folder "${typed}".${hint}`)}for(const each of found)wanted.add(each)}if(wanted.size>limits.Q4){
throw new errors.Z("too-large",`Those paths hold over ${(0,phrases.LS)(limits.Q4,"file")}. Name smaller folders.`)}const committed=new Set(inHead);
const others=[...wanted].filter(path=>!touched.has(path));const[fromHead,fromDisk]=await Promise.all([(0,whole_files.R)(others.filter(path=>committed.has(path)),
change.head,top),(0,whole_files.R)(others.filter(path=>!committed.has(path)),change.trusted,top)]);
return{changed:change.files.filter(file=>wanted.has(file.path)||wanted.has(file.oldPath)),unchanged:[...fromHead,...fromDisk]}};
function explainFile(plan,{file,omission}){const{path,status}=file;const reason=omission?.reason??(plan.options.provider==="none"?"no model (provider: none)":null);
return{path,status,action:omission?.effect==="incomplete"?"unreadable":reason?"skipped":"read",reason,needsPerson:omission?.effect==="concern"||plan.steering.includes(path),
rules:reason?[]:plan.rules.forPath(path).map(rule=>({path:rule.path,weight:rule.weight}))}}async function explain(session,paths,from){
const subject=await(0,pipeline_subject.n)(session);const change=await subject.opening;
if(change.tooLarge)throw new errors.Z("too-large",change.tooLarge);const{changed,unchanged}=paths.length===0?{changed:change.files,unchanged:[]}:await filesUnder(paths,
change,{from,top:await(0,inputs.HX)(session.root,session.context)});const files=[...changed,...unchanged].sort((a,b)=>a.path<b.path?-1:1);
const{plan,notes}=await(0,dossier.O)(session,{...subject,opening:Promise.resolve({...change,files})});
const{options}=plan;const usesModel=options.provider!=="none";const chunks2=usesModel?await estimateChunks(plan,subject.narrative):[];
const total=of=>chunks2.reduce((sum,chunk)=>sum+of(chunk),0);const untouched=new Set(unchanged.map(({path})=>path));
return{config:(await(0,settings.X)(change.trusted))?.path??null,model:usesModel?options.model:null,mode:options.mode,files:[...plan.files].map(([path,planned])=>({
...explainFile(plan,planned),...untouched.has(path)&&{status:"unchanged"}})),chunks:chunks2,estimate:{calls:total(({readers})=>readers.length),inputTokens:total(({
inputTokens})=>inputTokens),low:total(({low})=>low),high:total(({high})=>high),maxCost:options.maxCost,priced:(0,prices.xx)(options).known},notes:[...notes]}};
const COLOURS={read:"green",skipped:"dim",unreadable:"red"};async function runExplain(command,terminal){const show=(0,page.O)(command,terminal,draw);
const paths=command.args.filter(input=>!target.C.test(input));command.args=command.args.filter(input=>!paths.includes(input));
const request=await(0,flags.S5)(command,terminal);const from=command.opts().repoRoot===void 0?terminal.cwd:request.repoRoot;
await show(await(0,in_session.C)(request,session=>explain(session,paths,from??terminal.cwd)));
return 0}function draw(explanation,page2){const{config,model,mode,files,chunks:chunks2,notes}=explanation;
page2.line(`Config: ${config??"none"}. Model: ${model??"none"}. Mode: ${mode}.`);
if(files.length===0){page2.line("Nothing has changed. Name files or folders to see how they would be treated: ai-review explain .");
return}page2.heading("Files");for(const file of files)drawFile(file,page2);if(chunks2.length>0)page2.heading("Chunks, riskiest first");
for(const[index,chunk]of chunks2.entries()){const readers=mode==="agentic"?`, read by ${chunk.readers.join(" and ")}`:"";
const lead=`${String(index+1).padStart(String(chunks2.length).length+2)}. `;page2.line(`${(0,phrases.LS)(chunk.size,"character")}${readers}: ${(0,phrases.XT)(chunk.files,
6)}`,lead)}if(notes.length>0)page2.heading("Notes");for(const note of notes)page2.line(note,"  ");
page2.heading("Estimated cost");for(const sentence of costSentences(explanation))page2.line(sentence,"  ")}function drawFile({
path,status,action,reason,needsPerson,rules},page2){const lead=`  ${action.padEnd(11)}`;
const details=[reason,needsPerson&&"a change to it is left for a person to approve",rules.length>0&&`rules: ${rules.map(rule=>`${rule.path} (${rule.weight})`).join(", ")}`].filter(Boolean);
page2.line(`${path} (${status})${details.length>0?`: ${details.join("; ")}`:""}`,lead,COLOURS[action])}function costSentences({
estimate,files,model,mode}){const{calls,inputTokens,low,high,maxCost,priced}=estimate;
if(calls===0)return["Nothing. No model would be called."];const extras=mode==="agentic"?"Look-ups, further specialists and verifying":"Verifying";
return[`${(0,phrases.E9)(low)} to ${(0,phrases.E9)(high)} for ${(0,phrases.LS)(calls,"call")}, with about ${(0,phrases.LS)(inputTokens,"token")} in.`,`That assumes ${BYTES_A_TOKEN} bytes a token, no cache, and ${OUTPUT_TOKENS.low} to ${(0,
phrases.LS)(OUTPUT_TOKENS.high,"token")} out a call. ${extras} what would block costs more.`,files.some(({status})=>status==="unchanged")&&"Unchanged files count as if they were added whole.",
!priced&&`${model??""} has no listed price, so this is at the highest known rate. Give its price in prices.`,high>maxCost&&`max-cost is ${(0,phrases.E9)(maxCost)}, so the review ${low>maxCost?"would":"may"} be incomplete.`].filter(sentence=>typeof sentence==="string")}}),
79425:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
C:()=>inSession});var _pipeline_services_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(94448);
var _pipeline_session_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(19099);
async function inSession(request,work){const session=new _pipeline_session_js__WEBPACK_IMPORTED_MODULE_1__.N({...request,post:false},_pipeline_services_js__WEBPACK_IMPORTED_MODULE_0__.E);
try{const result=await work(session);request.signal?.throwIfAborted();return session.redactor.redactJson(result)}catch(error){
throw Object.assign(session.failure(error),{exitCode:2})}finally{await session.close()}}}),75316:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{O:()=>printerFor});var picocolors__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(96596);
var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(19545);var _options_values_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22752);
var _text_printable_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(40666);var _switches_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(3878);
var _terminal_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(40946);const FORMAT=(0,_options_values_js__WEBPACK_IMPORTED_MODULE_1__.Yq)(["terminal","json"]);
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
`)}}}),58266:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{R:()=>wholeFiles});
var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);
var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(38321);
var p_limit__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(48630);var _change_addition_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(55816);
var _change_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(67892);
const READS_AT_ONCE=16;function wholeFiles(paths,tree,top){return(0,p_limit__WEBPACK_IMPORTED_MODULE_4__.A)(READS_AT_ONCE).map(paths,async path=>{
const file=await(0,_change_addition_js__WEBPACK_IMPORTED_MODULE_5__.F)({path,oldPath:path,status:"added",kind:"text",hunks:[]},tree);
if(file.kind!=="binary")return file;const start=await(0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)((0,
node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top,path),{end:_change_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__.Z5})).catch(()=>void 0);
return start&&(0,_change_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__.FN)(path,start)?{...file,kind:"media"}:file})}}),48630:((__unused_webpack___webpack_module__,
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
throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}})};

