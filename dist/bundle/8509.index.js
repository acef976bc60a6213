export const id=8509;export const ids=[8509,8630];export const modules={23920:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{runReview:()=>runReview});
var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);
var errors=__webpack_require__(16986);var subject=__webpack_require__(12028);var review=__webpack_require__(80417);
var phrases=__webpack_require__(48791);var flags=__webpack_require__(18115);var values=__webpack_require__(22752);
var files=__webpack_require__(3471);var switches=__webpack_require__(3878);var cli_terminal=__webpack_require__(40946);
;const FORMAT=(0,values.Yq)(["terminal","markdown","json","sarif"],{md:"markdown"});
const BY_EXTENSION={".md":"markdown",".json":"json",".sarif":"sarif"};function destinationFrom({format:typed,output,outputOnly=false}){
const file=output==="-"||output===""?void 0:output;const format=typed?(0,switches.og)("format",FORMAT,typed):void 0;
if(outputOnly&&format&&format!=="json")throw new errors.Z("options",`--output-only prints JSON. Leave out either it or --format ${format}.`);
const implied=outputOnly?"json":BY_EXTENSION[(0,external_node_path_.extname)(file??"").toLowerCase()];
return{format:format??implied??"terminal",file,stdout:outputOnly||file===void 0}}async function render(report,format,screen,address){
switch(format){case"json":return`${JSON.stringify(report,void 0,2)}
`;case"sarif":return(await __webpack_require__.e(5761).then(__webpack_require__.bind(__webpack_require__,
25761))).renderSarif(report);case"terminal":return(await Promise.all([__webpack_require__.e(9545),__webpack_require__.e(7310)]).then(__webpack_require__.bind(__webpack_require__,
37310))).renderTerminal(report,screen);case"markdown":{const{renderSummary}=await Promise.all([__webpack_require__.e(5365),__webpack_require__.e(4682)]).then(__webpack_require__.bind(__webpack_require__,
4682));const{markdownTarget}=await Promise.resolve().then(__webpack_require__.bind(__webpack_require__,27900));
const target=address&&markdownTarget(address,report.commit);return renderSummary(report,target??{dialect:"github",commands:false})}}}async function deliver(report,
{format,file,stdout},terminal,address){const text=await render(report,format,{colour:terminal.colour&&!file,width:terminal.width},address);
if(file)await(0,files.z)((0,external_node_path_.resolve)(terminal.cwd,file),text,"--output");
if(file&&!stdout){(0,cli_terminal.cv)(terminal,`${report.headline} The report is in ${file}.`);
return}await(0,cli_terminal.yy)(terminal,text).catch(cause=>{throw new errors.Z("input",`Cannot print the report (${(0,errors.b)(cause)}). Check where the output goes.`)})}var picocolors=__webpack_require__(96596);
var pipeline_progress=__webpack_require__(6489);;const FRAMES="\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
const CLEAR_LINE="\r\x1B[K";function liveLine({stderr,env}){const{cyan}=picocolors.createColors((0,cli_terminal.Ml)(env,true));
const startedAt=Date.now();let text="";let frame=0;const timer=setInterval(()=>{const line=(0,phrases.$Q)(`${text} \xB7 ${Math.floor((Date.now()-startedAt)/1e3)}s`,
(stderr.columns||80)-3);stderr.write(`${CLEAR_LINE}${cyan(FRAMES.charAt(frame++%FRAMES.length))} ${line}`)},80);
return{update:progress=>text=(0,pipeline_progress.v)(progress),stop(){clearInterval(timer);
stderr.write(CLEAR_LINE)}}}function plainLines(terminal){let last="";return{update(progress){const step=`${progress.stage} ${Math.floor(10*progress.done/progress.total)}`;
if(step===last||progress.cost===0||terminal.signal?.aborted)return;last=step;(0,cli_terminal.cv)(terminal,(0,pipeline_progress.v)(progress))},stop:()=>void 0}}function showProgress(terminal){
return terminal.stderr.isTTY&&terminal.env.TERM!=="dumb"?liveLine(terminal):plainLines(terminal)};
function checkForCommand({args:[word=""],parent},{cwd}){if(!/^[a-z]{3,}$/.test(word)||(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd,word)))return;
const names=parent?.commands.map(command=>command.name())??[];if(names.includes(word))throw new errors.Z("options",`Put the command first: ai-review ${word} [options].`);
const hint=(0,phrases.au)(word,names);if(hint)throw new errors.Z("options",`There is no command or file "${word}".${hint}`)}async function runReview(command,terminal){
checkForCommand(command,terminal);const destination=destinationFrom(command.opts());
const notices=[];const request=await(0,flags.S5)(command,terminal,notice=>{notices.push(notice);
(0,cli_terminal.cv)(terminal,notice)});const progress=showProgress(terminal);const report=await(0,review.review)({...request,onProgress:progress.update}).finally(progress.stop);
report.notes.push(...notices);await deliver(report,destination,terminal,(0,subject._)(request,terminal.env));
if(report.problems[0])(0,cli_terminal.cv)(terminal,report.problems[0]);return report.exitCode}}),6489:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{v:()=>describeProgress});
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48791);function describeProgress({stage,done,total,cost}){
if(stage==="reading")return"Reading the change";if(stage==="publishing")return`Posting the review \xB7 ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.E9)(cost)}`;
return`Reviewing: ${done} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.LS)(total,"chunk")} read \xB7 ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.E9)(cost)}`}}),
48630:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
A:()=>pLimit});;class Node{value;next;constructor(value){this.value=value}}class Queue{#head;
#tail;#size;constructor(){this.clear()}enqueue(value){const node=new Node(value);
if(this.#head){this.#tail.next=node;this.#tail=node}else{this.#head=node;this.#tail=node}this.#size++}dequeue(){const current=this.#head;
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

