export const id=6783;export const ids=[6783,8630];export const modules={38232:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;
__webpack_unused_export__=true;exports.Io=exports.kp=void 0;var peq=new Uint32Array(65536);
var myers_32=function(a,b){var n=a.length;var m=b.length;var lst=1<<n-1;var pv=-1;
var mv=0;var sc=n;var i=n;while(i--){peq[a.charCodeAt(i)]|=1<<i}for(i=0;i<m;i++){var eq=peq[b.charCodeAt(i)];
var xv=eq|mv;eq|=(eq&pv)+pv^pv;mv|=~(eq|pv);pv&=eq;if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;
pv=pv<<1|~(xv|mv);mv&=xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};var myers_x=function(b,a){var n=a.length;
var m=b.length;var mhc=[];var phc=[];var hsize=Math.ceil(n/32);var vsize=Math.ceil(m/32);
for(var i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}var j=0;for(;j<vsize-1;j++){var mv_1=0;
var pv_1=-1;var start_1=j*32;var vlen_1=Math.min(32,m)+start_1;for(var k=start_1;
k<vlen_1;k++){peq[b.charCodeAt(k)]|=1<<k}for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)];
var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv_1;var xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb;
var ph=mv_1|~(xh|pv_1);var mh=pv_1&xh;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;
mh=mh<<1|mb;pv_1=mh|~(xv|ph);mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]=0}}var mv=0;
var pv=-1;var start=j*32;var vlen=Math.min(32,m-start)+start;for(var k=start;k<vlen;
k++){peq[b.charCodeAt(k)]|=1<<k}var score=m;for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)];
var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv;var xh=((eq|mb)&pv)+pv^pv|eq|mb;
var ph=mv|~(xh|pv);var mh=pv&xh;score+=ph>>>m-1&1;score-=mh>>>m-1&1;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;
mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&xv}for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]=0}return score};
var distance=function(a,b){if(a.length<b.length){var tmp=b;b=a;a=tmp}if(b.length===0){return a.length}if(a.length<=32){return myers_32(a,b)}return myers_x(a,b)};
exports.Io=distance;var closest=function(str,arr){var min_distance=Infinity;var min_index=0;
for(var i=0;i<arr.length;i++){var dist=distance(str,arr[i]);if(dist<min_distance){min_distance=dist;
min_index=i}}return arr[min_index]};exports.kp=closest}),67731:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>parseOptions,r:()=>withDefaults});
var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16986);var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48791);
var _table_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(96044);function spelling(name){return name.toLowerCase().replace(/[\s_-]/g,"")}const BY_SPELLING=new Map(_table_js__WEBPACK_IMPORTED_MODULE_2__.T$.map(option=>[spelling(option.name),
option]));function parseOptions(given,configFile){const where=configFile?` in ${configFile}`:"";
const parsed={};for(const[name,raw]of Object.entries(given)){const option=BY_SPELLING.get(spelling(name));
if(!option){const hint=(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.au)((0,_table_js__WEBPACK_IMPORTED_MODULE_2__.fS)(name),_table_js__WEBPACK_IMPORTED_MODULE_2__.T$.map(each=>each.name));
throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options",`Unknown option "${name}"${where}.${hint||" See docs/options.md."}`)}if(raw===void 0||raw===null||typeof raw==="string"&&raw.trim()==="")continue;
const refuse=problem=>new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options",`The option ${option.name}${where} ${problem}${/[.?]$/.test(problem)?"":"."}`);
if(configFile&&option.operatorOnly)throw refuse("is for the operator. Set it as an Action input or a flag");
if(option.key in parsed)throw refuse("is given twice. Remove one");try{parsed[option.key]=option.kind.parse(raw)}catch(error){
throw refuse((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__.b)(error))}}return parsed}function withDefaults(...layers){const defaults=Object.fromEntries(_table_js__WEBPACK_IMPORTED_MODULE_2__.T$.map(option=>[option.key,
option.default]));return Object.assign(defaults,...layers)}}),96044:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T$:()=>OPTION_LIST,fS:()=>optionName,oC:()=>SEVERITIES});
var _values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22752);const SEVERITIES=["critical","high","medium","low","info"];
const OPTIONS={apiKey:{group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("key"),operatorOnly:true,description:"The provider's key. Defaults to its usual variable, such as ANTHROPIC_API_KEY."},
provider:{group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Yq)(["anthropic","amazon-bedrock","openai","none"]),default:"anthropic",operatorOnly:true,
description:"anthropic, amazon-bedrock, openai, or none to run only the built-in checks."},baseUrl:{group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.wC)("url",
/^https?:\/\/\S+$/i,"a URL that starts with https:// or http://"),operatorOnly:true,description:"The provider's address. Defaults to its SDK's variable, such as ANTHROPIC_BASE_URL."},
model:{group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("id"),default:"claude-sonnet-5-6",description:"The model id or ARN, sent as given."},effort:{
group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Yq)(["low","medium","high","xhigh","max"]),default:"medium",description:"How hard the model thinks: low, medium, high, xhigh or max."},
mode:{group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Yq)(["quick","agentic"]),default:"quick",description:"quick makes one call a chunk. agentic starts specialists that look things up."},
mcpServers:{group:"Model",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("file"),operatorOnly:true,description:"A JSON file of stdio MCP servers, with the tools of each that agents may use."},
rules:{group:"Scope",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("paths"),default:[],description:"Files or folders of the team's standards, read from the base branch."},
prompt:{group:"Scope",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("file"),description:"A prompt template, read from the base branch."},include:{
group:"Scope",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("globs"),default:[],description:"Review only these paths. A glob with no slash matches at any depth."},
exclude:{group:"Scope",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("globs"),default:[],description:"Leave these paths out. Wins over include."},skipDrafts:{
group:"Scope",kind:_values_js__WEBPACK_IMPORTED_MODULE_0__.Jt,default:false,description:"Skip draft pull requests. A skip never approves, and never lifts a block."},
skipAuthors:{group:"Scope",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("logins"),default:[],description:"Skip pull requests by these accounts, such as dependabot[bot]."},
severityThreshold:{group:"Verdict",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Yq)(SEVERITIES,{blocking:"high",warning:"medium"}),default:"high",description:"The lowest severity that blocks: critical, high (or blocking), medium (or warning), low or info."},
enforce:{group:"Verdict",kind:_values_js__WEBPACK_IMPORTED_MODULE_0__.Jt,default:true,description:"false is the trial mode: comment the verdict, never approve or block, and exit 0."},
approve:{group:"Verdict",kind:_values_js__WEBPACK_IMPORTED_MODULE_0__.Jt,default:true,description:"false passes a clean change with a comment instead of an approval."},
githubToken:{group:"Forge",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("token"),operatorOnly:true,description:"The forge's token. Defaults to the job's token, or to GH_TOKEN, GITHUB_TOKEN or BB_TOKEN."},
postReview:{group:"Forge",kind:_values_js__WEBPACK_IMPORTED_MODULE_0__.Jt,default:true,description:"false posts every review as a comment. The exit status still follows the verdict."},
dryRun:{group:"Forge",kind:_values_js__WEBPACK_IMPORTED_MODULE_0__.Jt,default:false,description:"Write nothing to the forge."},name:{
group:"Forge",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.wC)("name",/^[\w][\w .-]{0,39}$/,"at most 40 letters, digits, spaces, dots or hyphens"),default:"default",
operatorOnly:true,description:"Keeps two instances on one pull request apart."},maxDiffSize:{group:"Limits",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.ai)("integer",
500,2e6),default:25e3,description:"Characters of diff a chunk. A larger change is split, never cut."},concurrency:{group:"Limits",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.ai)("integer",
1,256),default:32,description:"Model calls at once. It backs off when the provider limits the rate."},maxToolRounds:{group:"Limits",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.ai)("integer",
0,50),default:6,description:"Rounds of look-ups for each verifier or specialist."},timeout:{group:"Limits",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.ai)("number",
.001,1440),default:15,description:"Minutes for the whole run. What is unread by then makes the review incomplete."},maxCost:{
group:"Limits",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.ai)("number",0,1e5),default:10,operatorOnly:true,description:"US dollars a run, a hard cap. What it leaves unread makes the review incomplete."},
prices:{group:"Limits",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("prices"),default:[],operatorOnly:true,description:"More prices, in US dollars a million tokens: model=input/output or model=input/output/cache-read."},
sarifInput:{group:"Evidence",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("files"),default:[],operatorOnly:true,description:"SARIF files from other analysers. Results on changed lines join the review."},
testReport:{group:"Evidence",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("files"),default:[],operatorOnly:true,description:"JUnit XML files. Failed tests block."},
coverageReport:{group:"Evidence",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("files"),default:[],operatorOnly:true,description:"lcov or Cobertura files, for the coverage of the changed lines."},
baseCoverageReport:{group:"Evidence",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.p_)("files"),default:[],operatorOnly:true,description:"The base branch's coverage files, for the difference in coverage."},
testCommand:{group:"Evidence",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("command"),operatorOnly:true,description:"A shell command that runs the tests. A pull request's code runs only in a bubblewrap sandbox."},
walkthrough:{group:"Output",kind:_values_js__WEBPACK_IMPORTED_MODULE_0__.Jt,default:false,description:"Add a summary of each file, and what was done well."},language:{
group:"Output",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.wC)("language",/^[\p{L}\p{M}\d ()_,-]{2,40}$/u,"the name of a language, such as German"),default:"English",
description:"The language that findings and summaries are written in."},sarifOutput:{group:"Output",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("file"),
operatorOnly:true,description:"Write the open findings to this file as SARIF 2.1.0."},auditLog:{group:"Output",kind:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("file"),
operatorOnly:true,description:"Append one JSON line to this file for every model, tool and forge call."}};
function optionName(key){return key.replace(/[A-Z]/g,letter=>`-${letter.toLowerCase()}`)}const OPTION_LIST=Object.entries(OPTIONS).map(([key,spec])=>({
...spec,key,name:optionName(key)}))}),22752:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Jt:()=>flag,Qq:()=>text,Yq:()=>choice,ai:()=>number,p_:()=>list,ry:()=>splitList,wC:()=>matching});
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48791);function scalar(raw){if(typeof raw==="string"||typeof raw==="number"||typeof raw==="boolean")return String(raw).trim();
throw new Error("takes a single value")}function text(placeholder){return{parse:scalar,placeholder,jsonSchema:{type:"string"}}}function matching(placeholder,pattern,
expected){return{...text(placeholder),parse(raw){if(!pattern.test(scalar(raw)))throw new Error(`must be ${expected}`);
return scalar(raw)}}}const flag={jsonSchema:{type:"boolean"},parse(raw){const word=scalar(raw);
if(/^(true|yes|on|1)$/i.test(word))return true;if(/^(false|no|off|0)$/i.test(word))return false;
throw new Error(`must be true or false, not "${word}"`)}};function number(type,minimum,maximum){return{placeholder:"n",jsonSchema:{
type,minimum,maximum},parse(raw){const value=Number(scalar(raw));if(value>=minimum&&value<=maximum&&(type==="number"||Number.isInteger(value)))return value;
const noun=type==="integer"?"whole number":"number";throw new Error(`must be a plain ${noun} from ${minimum} to ${maximum}, not "${scalar(raw)}"`)}}}function choice(values,
aliases={}){const meanings=new Map([...values.map(value=>[value,value]),...Object.entries(aliases)]);
return{placeholder:"name",jsonSchema:{enum:[...meanings.keys()]},parse(raw){const word=scalar(raw).toLowerCase();
const value=meanings.get(word);if(value)return value;throw new Error(`must be one of ${values.join(", ")}, not "${scalar(raw)}".${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.au)(word,
values)}`)}}}function splitList(typed){const items=[];let depth=0;let start=0;for(const{0:mark,index}of`${typed}
`.matchAll(/[,\n{}[\]()]/g)){
if(mark==="\n"||mark===","&&depth===0){items.push(typed.slice(start,index));start=index+1;
depth=0}else if(mark!==",")depth=Math.max(0,depth+("{[(".includes(mark)?1:-1))}return items.map(item=>item.trim().replace(/^- +/,"")).map(item=>item.replace(/^(["'])(.*)\1$/,
"$2")).filter(item=>item!==""&&!item.startsWith("# "))}function list(placeholder){return{placeholder,jsonSchema:{type:["string","array"],items:{
type:"string"}},parse:raw=>[raw].flat().flatMap(item=>splitList(scalar(item??"")))}}}),48791:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$Q:()=>clip,E9:()=>dollars,LS:()=>plural,XT:()=>listSome,au:()=>didYouMean});
var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38232);
function plural(count,noun){return`${count.toLocaleString("en-US")} ${noun}${count===1?"":"s"}`}function clip(text,length){
return text.length<=length?text:`${text.slice(0,length-1).replace(/\p{Surrogate}$/u,"")}\u2026`}function listSome(items,most=3){
const shown=items.slice(0,most).join(", ");return items.length>most?`${shown} and ${items.length-most} more`:shown}function dollars(amount){
return`$${amount.toFixed(amount>0&&amount<.01?4:2)}`}function didYouMean(typed,candidates){if(candidates.length===0)return"";
const nearest=(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.kp)(typed,candidates);
return(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(typed,nearest)<=Math.max(2,typed.length/3)?` Did you mean "${nearest}"?`:""}}),40666:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{TN:()=>oneLine,_c:()=>reveal,g$:()=>printable,zG:()=>withoutUnseen});
const INVISIBLE=/(?![\t\n])[\p{Cc}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
const SHAPING=/[^\p{ASCII}\p{C}\p{Z}\p{DI}](?:\p{VS}|\p{VS}?\p{Join_Control})|[\d#*]\uFE0F(?=\u20E3)/u;
const UNSEEN=new RegExp(`${INVISIBLE.source}(?<!${SHAPING.source})`,"gu");function reveal(text){return text.replace(UNSEEN,character=>`\\u{${(character.codePointAt(0)??0).toString(16).toUpperCase()}}`)}function withoutUnseen(text){
return text.replace(UNSEEN,"")}function printable(text){return reveal(text.replaceAll("\r\n","\n")).replaceAll("##[","## [").replace(/^([^\S\n]*):(?=:)/gm,"$1: ")}function oneLine(text){
return text.replace(/\s+/g," ").trim()}}),29709:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{p:()=>Redactor,v:()=>MASK});const MASK="[masked]";
const SHORTEST_SECRET=6;class Redactor{forms=new Map;add(secret){const value=secret?.trim()??"";
if(value.length<SHORTEST_SECRET)return;const bytes=Buffer.from(value);const base64=bytes.toString("base64").replace(/=+$/,"");
const escaped=JSON.stringify(value).slice(1,-1);for(const form of[value,escaped,base64,bytes.toString("hex"),encodeURIComponent(bytes.toString())]){
const start=form.slice(0,SHORTEST_SECRET);const known=this.forms.get(start)??[];
if(known.includes(form))continue;this.forms.set(start,[...known,form].sort((a,b)=>b.length-a.length))}}redact(text){if(this.forms.size<=64&&![...this.forms.keys()].some(start=>text.includes(start)))return text;
let result="";let copied=0;for(let at=0;at<text.length;at++){const form=this.forms.get(text.slice(at,at+SHORTEST_SECRET))?.find(each=>text.startsWith(each,at));
if(!form)continue;result+=text.slice(copied,at)+MASK;copied=at+form.length;at=copied-1}return result+text.slice(copied)}redactJson(value){
return JSON.parse(JSON.stringify(value,(_key,each)=>typeof each==="string"?this.redact(each):each))}}}),48630:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A:()=>pLimit});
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

