export const id=7563;export const ids=[7563];export const modules={27563:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{BashSession:()=>BashSession,BashTimeoutError:()=>BashTimeoutError,DEFAULT_MEMORY_SYNC_INTERVAL_MS:()=>sync_interval.hL,
MARKER_PATH:()=>MARKER_PATH,MEMORY_FLUSH_TIMEOUT_MS:()=>MEMORY_FLUSH_TIMEOUT_MS,MIN_MEMORY_SYNC_INTERVAL_MS:()=>sync_interval._3,SessionMemoryError:()=>SessionMemoryError,
SessionMemoryStores:()=>SessionMemoryStores,betaAgentToolset20260401:()=>betaAgentToolset20260401,betaBashTool:()=>betaBashTool,betaEditTool:()=>betaEditTool,betaGlobTool:()=>betaGlobTool,
betaGrepTool:()=>betaGrepTool,betaReadTool:()=>betaReadTool,betaWriteTool:()=>betaWriteTool,extractSkillArchive:()=>extractSkillArchive,resolvePath:()=>resolvePath,
setupSkills:()=>setupSkills});var tslib=__webpack_require__(22448);var error=__webpack_require__(13228);
var ToolError=__webpack_require__(61470);;function betaTool(options){const{name,inputSchema,description,run:run2,...extraProps}=options;
if(inputSchema.type!=="object"){throw new Error(`JSON schema for tool "${name}" must be an object, but got ${inputSchema.type}`)}return{
...extraProps,type:"custom",name,input_schema:inputSchema,description,run:run2,parse:content=>content}}function betaJSONSchemaOutputFormat(jsonSchema,options){
if(jsonSchema.type!=="object"){throw new Error(`JSON schema for tool must be an object, but got ${jsonSchema.type}`)}const transform=options?.transform??true;
if(transform){jsonSchema=transformJSONSchema(jsonSchema)}return{type:"json_schema",schema:{...jsonSchema},parse:content=>{
try{return JSON.parse(content)}catch(error2){throw new AnthropicError(`Failed to parse structured output: ${error2}`)}}}}var external_node_path_=__webpack_require__(76760);
var external_node_os_=__webpack_require__(48161);var external_node_crypto_=__webpack_require__(77598);
var external_node_buffer_=__webpack_require__(4573);var external_node_stream_=__webpack_require__(57075);
var external_node_events_=__webpack_require__(78474);var external_node_readline_=__webpack_require__(80481);
var external_node_worker_threads_=__webpack_require__(75919);var node=__webpack_require__(12700);
var external_node_child_process_=__webpack_require__(53802);var external_node_fs_=__webpack_require__(73024);
;var _Program_parts,_Programs_instances,_Programs_notInside,_Programs_untrusted,_Args_list,_Session_instances,_Session_name,_Session_child,_Session_closed,_Session_waiting,
_Session_turn,_Session_exchange,_Session_stop,_Child_instances,_Child_end,_Child_stopping,_Child_isSession,_Child_watchdog,_Child_found,_Child_fail,_Child_finish,
_Child_destroyPipes,_Child_stopTree,_Child_left,_Head_chunks,_Head_room,_Answer_marker,_Answer_held;
const MESSAGES={"invalid-argument":"not an argument this module accepts","cannot-start":"could not be started","timed-out":"ran longer than its time limit",aborted:"was aborted",
"unexpected-exit":"ended with an exit code that is not expected",killed:"was ended by a signal",closed:"is not running any more"};
var SecureProcessError=(()=>{class SecureProcessError2 extends Error{constructor(code,program,facts={}){super((program===""?"":program+" ")+MESSAGES[code]+(facts.fact===void 0?"":" ("+facts.fact+")")+(facts.detail?": "+facts.detail:""),
facts.cause===void 0?void 0:{cause:facts.cause});this.name="SecureProcessError";
this.code=code;this.exitCode=typeof facts.fact==="number"?facts.fact:void 0;this.stderr=facts.stderr??"";
this.output=facts.output??""}}return SecureProcessError2})();var Program=(()=>{class Program2{constructor(parts){_Program_parts.set(this,void 0);
(0,tslib.G)(this,_Program_parts,parts,"f")}get parts(){return(0,tslib.g)(this,_Program_parts,"f")}}_Program_parts=new WeakMap;
return Program2})();var Programs=(()=>{class Programs2{constructor(dirs){_Programs_instances.add(this);
_Programs_notInside.set(this,void 0);(0,tslib.G)(this,_Programs_notInside,dirs,"f")}static notInside(dirs){return new Programs2(dirs)}async at(path){
const name=external_node_path_.basename(path);if(!path.startsWith("/"))throw invalid("the program is not an absolute path",name);
const untrusted=await(0,tslib.g)(this,_Programs_instances,"m",_Programs_untrusted).call(this,name);
const places=await placesOf(path).catch(e=>{throw cannotStart(name,{errno:errnoOf(e)})});
if(untrusted(places))throw invalid("the program is inside a notInside directory, or a link on the way to it is",name);
return new Program({file:places[0],argv0:path,name})}async find(name){const untrusted=await(0,tslib.g)(this,_Programs_instances,"m",_Programs_untrusted).call(this,
name);for(const dir of keptEntries("PATH",process.env["PATH"]??"")){const places=await placesOf(dir+"/"+name).catch(()=>void 0);
if(places!==void 0&&!untrusted(places)&&await isExecutableFile(places[0]))return new Program({file:places[0],argv0:name,name})}return void 0}}_Programs_notInside=new WeakMap,
_Programs_instances=new WeakSet,_Programs_untrusted=async function _Programs_untrusted2(name){const inside=await(0,node.lM)((0,tslib.g)(this,_Programs_notInside,
"f")).catch(()=>{throw invalid("a notInside directory could not be resolved",name)});
return places=>places.some(inside)};return Programs2})();var Args=(()=>{class Args2{constructor(list){_Args_list.set(this,void 0);
(0,tslib.G)(this,_Args_list,list,"f")}get list(){return(0,tslib.g)(this,_Args_list,"f")}}_Args_list=new WeakMap;
return Args2})();function args(strings,...values){const list=[];strings.forEach((literal,i)=>{const words=literal.split(/[ \t\n\v\f\r]+/);
if(i>0&&(words.shift()!==""||words.length===0&&i<values.length)){throw invalid("value "+i+" must be followed by whitespace")}const prefix=i<values.length?words.pop():"";
list.push(...words.filter(word=>word!==""));if(i===values.length)return;const value=values[i];
const position="value "+(i+1);const text=value instanceof node.TrustedPath||value instanceof node.jZ?value.value:value;
if(typeof text!=="string")throw invalid(position+" is not a string, a TrustedPath or a SubprocessPath");
if(text.includes("\0"))throw invalid(position+" contains a NUL");if(/\p{Cs}/u.test(text))throw invalid(position+" is not Unicode text");
if(/^-+$/.test(prefix))throw invalid(position+" would name the option itself");if(prefix===""&&text.startsWith("-")){throw invalid(position+" starts with '-'. Attach it to literal text, as in --option=${value} or ./${value}")}list.push(prefix+text)});
return new Args(list)}async function run(program,args2,options){const name=program.parts.name;
checkTimeout(options.timeoutMs,name);checkMaxBytes(options.maxBytes,name);if(options.signal?.aborted)throw new SecureProcessError("aborted",name,{
cause:options.signal.reason});const child=new Child(program.parts,args2,{env:minimalEnv(),cwd:options.cwd,isSession:false});
const stdout=new Head(options.maxBytes);const stderr=new Head(STDERR_MAX_BYTES);
let stopped;const stop=why=>{stopped??(stopped=why);child.stop()};const unlimit=limits(options,stop);
child.proc?.stdout?.on("data",chunk=>{stdout.add(chunk);if(stdout.overflowed)stop("full")});
child.proc?.stderr?.on("data",chunk=>stderr.add(chunk));const ending=await child.ended;
unlimit();const facts={stderr:stderr.text()};if("errno"in ending)throw cannotStart(name,ending);
if(stopped==="aborted")throw new SecureProcessError("aborted",name,{...facts,cause:options.signal?.reason});
if(stopped==="timed-out")throw new SecureProcessError("timed-out",name,{...facts,output:stdout.text()});
if(stopped==="full")return{exit:"truncated",head:stdout.text()};if(ending.code===null)throw new SecureProcessError("killed",name,{
...facts,fact:ending.signal??"unknown"});if(!Object.hasOwn(options.exits,ending.code))throw new SecureProcessError("unexpected-exit",name,{
...facts,fact:ending.code});return{exit:options.exits[ending.code],stdout:stdout.text()}}var Session=(()=>{class Session2{
constructor(program,args2,options){_Session_instances.add(this);_Session_name.set(this,void 0);
_Session_child.set(this,void 0);_Session_closed.set(this,false);_Session_waiting.set(this,void 0);
_Session_turn.set(this,Promise.resolve());(0,tslib.G)(this,_Session_name,program.parts.name,"f");
const child=new Child(program.parts,args2,{env:sessionEnv(options.env),cwd:options.cwd,isSession:true});
(0,tslib.G)(this,_Session_child,child,"f");for(const name of["stdout","stderr"])child.proc?.[name]?.on("data",chunk=>{const waiting=(0,tslib.g)(this,_Session_waiting,
"f");waiting?.[name].add(chunk);if(waiting?.stdout.rest!==void 0&&waiting.stderr.rest!==void 0)waiting.resolve()});
void child.ended.then(ending=>{const fact="errno"in ending?ending.errno:ending.code??ending.signal??"unknown";
return(0,tslib.g)(this,_Session_instances,"m",_Session_stop).call(this,typeof fact==="number"?"unexpected-exit":"killed",{
fact})})}static async start(program,args2,options){const session=new Session2(program,args2,options);
if((0,tslib.g)(session,_Session_child,"f").proc?.pid===void 0){const ending=await(0,tslib.g)(session,_Session_child,"f").ended;
if("errno"in ending)throw cannotStart((0,tslib.g)(session,_Session_name,"f"),ending)}return session}get closed(){return(0,tslib.g)(this,_Session_closed,"f")||(0,
tslib.g)(this,_Session_child,"f").exited}exchange(input,options){const answer=(0,tslib.g)(this,_Session_turn,"f").then(()=>(0,tslib.g)(this,_Session_instances,"m",
_Session_exchange).call(this,input,options));(0,tslib.G)(this,_Session_turn,answer.then(()=>{}).catch(()=>{}),"f");
return answer}close(){return(0,tslib.g)(this,_Session_instances,"m",_Session_stop).call(this,"closed")}}_Session_name=new WeakMap,_Session_child=new WeakMap,_Session_closed=new WeakMap,
_Session_waiting=new WeakMap,_Session_turn=new WeakMap,_Session_instances=new WeakSet,_Session_exchange=async function _Session_exchange2(input,options){
checkTimeout(options.timeoutMs,(0,tslib.g)(this,_Session_name,"f"));checkMaxBytes(options.maxBytes,(0,tslib.g)(this,_Session_name,"f"));
if(options.signal?.aborted)throw new SecureProcessError("aborted",(0,tslib.g)(this,_Session_name,"f"),{cause:options.signal.reason});
const marker="end-"+external_node_crypto_.randomBytes(16).toString("hex");const text=input(marker);
if(/\p{Cs}/u.test(text))throw invalid("input is not Unicode text",(0,tslib.g)(this,_Session_name,"f"));
if(this.closed){await(0,tslib.g)(this,_Session_instances,"m",_Session_stop).call(this,"closed");
throw new SecureProcessError("closed",(0,tslib.g)(this,_Session_name,"f"))}const stdout=new Answer(marker,options.maxBytes);
const stderr=new Answer(marker,options.maxBytes);let unlimit=()=>{};try{await new Promise((resolve,reject)=>{(0,tslib.G)(this,_Session_waiting,{
stdout,stderr,resolve,reject},"f");unlimit=limits(options,why=>void(0,tslib.g)(this,_Session_instances,"m",_Session_stop).call(this,why,{
cause:options.signal?.reason}));(0,tslib.g)(this,_Session_child,"f").proc.stdin.write(text)})}finally{unlimit();
(0,tslib.G)(this,_Session_waiting,void 0,"f")}const rest=stdout.rest;return stdout.output.overflowed||stderr.output.overflowed?{
stdoutHead:stdout.text(),stderrHead:stderr.text(),rest,truncated:true}:{stdout:stdout.text(),stderr:stderr.text(),rest,truncated:false}},_Session_stop=function _Session_stop2(why,
facts={}){const gone=(0,tslib.g)(this,_Session_child,"f").ended.then(()=>{});if((0,tslib.g)(this,_Session_closed,"f"))return gone;
(0,tslib.G)(this,_Session_closed,true,"f");(0,tslib.g)(this,_Session_child,"f").stop();
const waiting=(0,tslib.g)(this,_Session_waiting,"f");(0,tslib.G)(this,_Session_waiting,void 0,"f");
if(waiting){const texts={output:waiting.stdout.text(),stderr:waiting.stderr.text()};
const failure=new SecureProcessError(why,(0,tslib.g)(this,_Session_name,"f"),{...facts,...texts});
void gone.then(()=>waiting.reject(failure))}return gone};return Session2})();const live=new Set;
const stopAll=()=>{sweep([...live],LINUX?procTable:()=>[])};function sweep(children,list){const end=performance.now()+REAP_MS;
let more=true;while(more){const table=list();more=children.map(child=>child.sweep(table)).includes(true)&&LINUX&&performance.now()<end}}var Child=(()=>{
class Child2{constructor(program,args2,options){_Child_instances.add(this);this.exited=false;
_Child_end.set(this,void 0);_Child_stopping.set(this,void 0);_Child_isSession.set(this,void 0);
_Child_watchdog.set(this,void 0);_Child_found.set(this,new Map);this.ended=new Promise(resolve=>(0,tslib.G)(this,_Child_end,resolve,"f"));
(0,tslib.G)(this,_Child_isSession,options.isSession,"f");if(process.platform==="win32"){this.exited=true;
(0,tslib.g)(this,_Child_end,"f").call(this,{errno:void 0,detail:"Windows is not supported"});
return}const cwd=options.cwd.value;try{this.proc=external_node_child_process_.spawn(program.file,[...args2.list],{argv0:program.argv0,cwd,env:options.env,detached:true,
stdio:[options.isSession?"pipe":"ignore","pipe","pipe"],shell:false})}catch(e){(0,tslib.g)(this,_Child_instances,"m",_Child_fail).call(this,errnoOf(e),cwd);
return}const proc=this.proc;proc.once("error",e=>(0,tslib.g)(this,_Child_instances,"m",_Child_fail).call(this,errnoOf(e),cwd));
if(proc.pid===void 0)return;for(const pipe of proc.stdio)pipe?.on("error",()=>{});
if(live.size===0)process.on("exit",stopAll);live.add(this);proc.once("exit",(code,signal)=>{this.exited=true;
const drain=setTimeout(()=>(0,tslib.g)(this,_Child_instances,"m",_Child_destroyPipes).call(this),DRAIN_MS);
const read=new Promise(resolve=>proc.once("close",resolve));void Promise.all([read,(0,tslib.g)(this,_Child_instances,"m",_Child_stopTree).call(this)]).then(()=>{
clearTimeout(drain);(0,tslib.g)(this,_Child_instances,"m",_Child_finish).call(this,{code,signal})})});
try{(0,tslib.G)(this,_Child_watchdog,external_node_child_process_.spawn("/bin/sh",["-c","read _; kill -KILL -$0",String(proc.pid)],{
cwd:"/",env:{},detached:true,stdio:["pipe","ignore","ignore"]}),"f");(0,tslib.g)(this,_Child_watchdog,"f").on("error",()=>{
})}catch{}}stop(){if(this.proc?.pid!==void 0)void(0,tslib.g)(this,_Child_instances,"m",_Child_stopTree).call(this).then(()=>(0,tslib.g)(this,_Child_instances,"m",
_Child_destroyPipes).call(this))}sweep(table){const leader=this.proc.pid;const ours=!this.exited||!send(leader,0);
const found=new Map;for(let before2=-1;before2!==found.size;){before2=found.size;
for(const proc of table){if(found.has(proc.ppid)||ours&&(proc.ppid===leader||proc.session===leader))found.set(proc.pid,proc)}}const before=(0,tslib.g)(this,_Child_found,
"f");(0,tslib.G)(this,_Child_found,new Map([...before,...found]),"f");const sent=(ours?[-leader,...found.keys()]:[]).filter(pid=>send(pid,"SIGKILL")||!send(pid,
0));return(0,tslib.g)(this,_Child_isSession,"f")&&sent.some(pid=>found.has(pid)&&!before.has(pid))}}_Child_end=new WeakMap,_Child_stopping=new WeakMap,_Child_isSession=new WeakMap,
_Child_watchdog=new WeakMap,_Child_found=new WeakMap,_Child_instances=new WeakSet,_Child_fail=function _Child_fail2(errno,cwd){
this.exited=true;let isDir=false;try{isDir=external_node_fs_.statSync(cwd).isDirectory()}catch{}(0,tslib.g)(this,_Child_end,"f").call(this,isDir?{
errno}:{errno,detail:"the working directory is missing"})},_Child_finish=function _Child_finish2(ending){live.delete(this);
if(live.size===0)process.off("exit",stopAll);(0,tslib.g)(this,_Child_watchdog,"f")?.kill("SIGKILL");
(0,tslib.g)(this,_Child_end,"f").call(this,ending)},_Child_destroyPipes=function _Child_destroyPipes2(){for(const pipe of this.proc?.stdio??[])pipe?.destroy()},
_Child_stopTree=function _Child_stopTree2(){return(0,tslib.G)(this,_Child_stopping,(0,tslib.g)(this,_Child_stopping,"f")??(async()=>{
const listed=(0,tslib.g)(this,_Child_isSession,"f")&&(LINUX||!this.exited);const table=listed&&!LINUX?await psTable():[];
sweep([this],listed&&LINUX?procTable:()=>table);const end=performance.now()+REAP_MS;
while((0,tslib.g)(this,_Child_instances,"m",_Child_left).call(this)&&performance.now()<end)await new Promise(resolve=>setTimeout(resolve,POLL_MS));
if(!this.exited)(0,tslib.g)(this,_Child_instances,"m",_Child_finish).call(this,{code:null,signal:null})})(),"f")},_Child_left=function _Child_left2(){
const runs=({pid,start})=>{const proc=LINUX?readProc(pid):void 0;return LINUX?proc?.start===start&&!proc.over:send(pid,0)};
return!this.exited||[...(0,tslib.g)(this,_Child_found,"f").values()].some(runs)||!LINUX&&send(-this.proc.pid,0)};
return Child2})();function readProc(pid){try{const stat=external_node_fs_.readFileSync("/proc/"+pid+"/stat","latin1");
const fields=stat.slice(stat.lastIndexOf(")")+2).split(" ");return{pid:Number(pid),ppid:Number(fields[1]),session:Number(fields[3]),start:fields[19],over:fields[0]==="Z"||fields[0]==="X"}}catch{
return void 0}}function procTable(){try{if(external_node_fs_.readlinkSync("/proc/self")!==String(process.pid))return[];
return external_node_fs_.readdirSync("/proc").flatMap(name=>/^\d+$/.test(name)?readProc(name)??[]:[])}catch{return[]}}function psTable(){
return new Promise(resolve=>{const options={cwd:"/",env:{LC_ALL:"C",TZ:"UTC"},timeout:PS_MS,killSignal:"SIGKILL"};
external_node_child_process_.execFile("/bin/ps",["-A","-o","pid=","-o","ppid=","-o","lstart="],options,(_error,stdout)=>resolve([...stdout.matchAll(/^\s*(\d+)\s+(\d+)\s+(.+)$/gm)].map(([,
pid,ppid,start])=>({pid:Number(pid),ppid:Number(ppid),session:-1,start,over:false}))))}).catch(()=>[])}function send(pid,signal){
if(!(Math.abs(pid)>1))return false;try{return process.kill(pid,signal)}catch(e){return signal===0&&errnoOf(e)==="EPERM"}}const firstVars=()=>({
PATH:FALLBACK_PATH,NODE_V8_COVERAGE:void 0});function minimalEnv(){const vars=firstVars();
for(const name of["LANG","LC_ALL","LC_CTYPE","TZ","TMPDIR"])vars[name]=process.env[name];
return vars}function sessionEnv(env){for(const[name,value]of Object.entries(env.kind==="exactly"?env.vars:env.add??{})){
if(/^$|[=\0]/.test(name)||value.includes("\0"))throw invalid("a variable has an empty name, '=' or a NUL in its name, or a NUL in its value")}const given=env.kind==="exactly"?env.vars:{
...Object.fromEntries(Object.entries(process.env).filter(([name])=>!env.names.some(entry=>entry.endsWith("*")?name.startsWith(entry.slice(0,-1)):name===entry))),
...env.add};const vars=firstVars();for(const[name,value]of Object.entries(given)){vars[name]=name==="PATH"||LOADER_PATH.test(name)||LOADER_FILES.test(name)?keptEntries(name,
value).join(":")||(name==="PATH"?FALLBACK_PATH:void 0):value}return vars}const LOADER_PATH=/^(LD_LIBRARY|DYLD_([A-Z]+_)?(LIBRARY|FRAMEWORK))_PATH$/;
const LOADER_FILES=/^(LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES)$/;const keptEntries=(name,value)=>value.split(LOADER_PATH.test(name)?/[:;]/:name==="LD_PRELOAD"?/[: ]/:":").filter(entry=>entry.startsWith("/")||/^LD_(PRELOAD|AUDIT)$/.test(name)&&/^[^/]+$/.test(entry));
const UNPRINTABLE=new RegExp(["\\x1b[PX\\]^_][^\\x07\\x1b\\x9c\\n]*(?:\\x07|\\x1b\\\\|\\x9c)?","\\x1b\\[[0-?]*[ -/]*[@-~]","\\x1b[ -/]*[0-~]","[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f]"].join("|"),
"g");const toText=bytes=>new TextDecoder("utf-8",{ignoreBOM:true}).decode(bytes).replace(UNPRINTABLE,"");
var Head=(()=>{class Head2{constructor(maxBytes){_Head_chunks.set(this,[]);_Head_room.set(this,void 0);
this.overflowed=false;(0,tslib.G)(this,_Head_room,maxBytes,"f")}add(chunk){if(chunk.length>(0,tslib.g)(this,_Head_room,"f"))this.overflowed=true;
if((0,tslib.g)(this,_Head_room,"f")===0)return;(0,tslib.g)(this,_Head_chunks,"f").push(chunk.subarray(0,(0,tslib.g)(this,_Head_room,"f")));
(0,tslib.G)(this,_Head_room,(0,tslib.g)(this,_Head_room,"f")-Math.min(chunk.length,(0,tslib.g)(this,_Head_room,"f")),"f")}text(){
return toText(Buffer.concat((0,tslib.g)(this,_Head_chunks,"f")))}}_Head_chunks=new WeakMap,_Head_room=new WeakMap;
return Head2})();var Answer=(()=>{class Answer2{constructor(marker,maxBytes){_Answer_marker.set(this,void 0);
_Answer_held.set(this,Buffer.alloc(0));this.output=new Head(maxBytes);(0,tslib.G)(this,_Answer_marker,marker,"f")}add(chunk){
if(this.rest!==void 0)return;const bytes=Buffer.concat([(0,tslib.g)(this,_Answer_held,"f"),chunk]);
const at=bytes.indexOf((0,tslib.g)(this,_Answer_marker,"f"));const before=at<0?Math.max(0,bytes.length-(0,tslib.g)(this,_Answer_marker,"f").length+1):at;
this.output.add(bytes.subarray(0,before));(0,tslib.G)(this,_Answer_held,bytes.subarray(before),"f");
if(at<0)return;const line=(0,tslib.g)(this,_Answer_held,"f").subarray((0,tslib.g)(this,_Answer_marker,"f").length,(0,tslib.g)(this,_Answer_marker,"f").length+REST_MAX_BYTES);
const end=line.indexOf("\n");if(end>=0||line.length===REST_MAX_BYTES)this.rest=toText(line.subarray(0,end<0?line.length:end))}text(){
if(!(0,tslib.g)(this,_Answer_held,"f").includes((0,tslib.g)(this,_Answer_marker,"f")))this.output.add((0,tslib.g)(this,_Answer_held,"f"));
return this.output.text()}}_Answer_marker=new WeakMap,_Answer_held=new WeakMap;return Answer2})();
function checkTimeout(timeoutMs,program){if(typeof timeoutMs!=="number"||!(timeoutMs>=1&&timeoutMs<=MAX_TIMEOUT_MS)){throw invalid("timeoutMs must be a number from 1 to "+MAX_TIMEOUT_MS,
program)}}function checkMaxBytes(maxBytes,program){if(!(Number.isSafeInteger(maxBytes)&&maxBytes>=0))throw invalid("maxBytes must be a whole number that is not negative",
program)}function limits(options,stop){let late;const timer=setTimeout(()=>late=setImmediate(()=>stop("timed-out")),options.timeoutMs);
const onAbort=()=>stop("aborted");options.signal?.addEventListener("abort",onAbort,{once:true});
return()=>{clearTimeout(timer);clearImmediate(late);options.signal?.removeEventListener("abort",onAbort)}}const invalid=(detail,program="")=>new SecureProcessError("invalid-argument",
program,{detail});const cannotStart=(name,ending)=>new SecureProcessError("cannot-start",name,{fact:ending.errno,detail:ending.detail});
const errnoOf=e=>e instanceof node.lr?e.errno:e?.code;async function isExecutableFile(path){const st=await external_node_fs_.promises.stat(path).catch(()=>void 0);
if(!st?.isFile())return false;return external_node_fs_.promises.access(path,external_node_fs_.constants.X_OK).then(()=>true,()=>false)}async function placesOf(path){
await external_node_fs_.promises.stat(path);return(0,node.UM)(path)}const LINUX=globalThis.process?.platform==="linux";
const STDERR_MAX_BYTES=8*1024;const REST_MAX_BYTES=1024;const MAX_TIMEOUT_MS=2**31-1;
const DRAIN_MS=2e3;const REAP_MS=2e3;const POLL_MS=20;const PS_MS=500;const FALLBACK_PATH="/usr/bin:/bin";
var abort=__webpack_require__(20056);var async_queue=__webpack_require__(25968);
var promise=__webpack_require__(53477);var external_node_util_=__webpack_require__(57975);
var external_node_zlib_=__webpack_require__(38522);var errors=__webpack_require__(82329);
var shims=__webpack_require__(95810);var utils_log=__webpack_require__(95304);var uuid=__webpack_require__(31919);
;const ROOT_OPTIONS={replacedFiles:"owner-only"};const SKILL_LIMITS={maxEntries:1e4,maxTotalBytes:2**30};
async function setupSkills(ctx,signal){const{client,sessionId}=ctx;if(!client)return async()=>{};
const log=(0,utils_log.WG)(client);let session=ctx.session;if(!session){if(sessionId===void 0)return async()=>{};
log.warn("AgentToolContext.sessionId is deprecated and costs an extra session fetch; fetch the session once and set `session` instead",{
component:"agent-tool-context"});session=await client.beta.sessions.retrieve(sessionId)}const workdir=node.TrustedPath.trust(ctx.workdir);
const created=new Map;for(const skill of skillsWithSubagents(session.agent)){try{const params={skill_id:skill.skill_id};
const version=await client.beta.skills.versions.retrieve(skill.version,params,{signal});
if(created.has(version.name)){log.warn(`an earlier skill has the name ${JSON.stringify(version.name)}; skipping`,{component:"agent-tool-context",skill_id:skill.skill_id});
continue}const dest=workdir.child("skills").child(version.name);const resp=await client.beta.skills.versions.download(version.id,params,{
signal});const skills=await(await node.bL.ensure(workdir,ROOT_OPTIONS)).ensureRoot("skills");
await install(resp,skills,`${version.name}/`);created.set(version.name,skills);log.info("downloaded skill",{component:"agent-tool-context",skill_id:skill.skill_id,
version:version.id,dest:dest.value})}catch(e){if(signal?.aborted)break;log.warn("failed to download skill",{component:"agent-tool-context",skill_id:skill.skill_id,
error:String(e)})}}return async()=>{for(const[name,skills]of created){await skills.removeTree(name).catch(e=>{log.warn("failed to clean up skill",{
component:"agent-tool-context",name,error:String(e)})})}}}function skillsWithSubagents({skills,multiagent}){const subagents=multiagent?.type==="coordinator"?multiagent.agents:multiagent?.type==="multiagent_20261001"?[multiagent.subagents,
multiagent.workflows].flatMap(member=>member.type==="enabled"?member.predefined_agents:[]):[];
const all=[...skills,...subagents.flatMap(agent=>agent.type==="agent"?agent.skills:[])];
return all.filter((skill,i)=>all.findIndex(({skill_id})=>skill_id===skill.skill_id)===i)}async function extractSkillArchive(resp,dest){
try{await install(resp,node.bL.at(node.TrustedPath.trust(dest),ROOT_OPTIONS),"")}catch(e){if(e instanceof error.pJ||(0,errors.zf)(e))throw e;
throw new error.pJ(`cannot extract the skill archive: ${(0,errors.rW)(e).message}`,{cause:e})}}async function install(resp,into,prefix){
if(!resp.body){throw new error.pJ("skill download response had no body")}const chunks=[];
for await(const chunk of(0,shims.LK)(resp.body))chunks.push(chunk);const files=readZip(Buffer.concat(chunks)).filter(({name})=>!name.endsWith("/"));
const wrapper=files[0]?.name.split("/")[0]+"/";const skipped=files.every(({name})=>name.startsWith(wrapper))?wrapper.length:0;
async function*entries(){for(const{name,executable,read}of files){yield{path:`new/${prefix}${name.slice(skipped)}`,kind:"file",executable,content:await read()}}}const work=`.skill-${(0,
uuid.e)()}`;const staged=await into.writeTree(work,entries(),SKILL_LIMITS);try{const topLevel={ifUnlistable:"refuse",maxEntries:null,maxDepth:1};
await staged.walk("new",topLevel,async entry=>{const name=entry.path.slice("new/".length);
await into.rename(name,`${work}/old/${name}`).catch(async e=>{if(e.errno==="EXDEV")await into.removeTree(name);
else if(e.code!=="not-found")throw e});await into.rename(`${work}/${entry.path}`,name)})}finally{await staged.destroy().catch(()=>{
})}}function readZip(zip){const end=zip.lastIndexOf("PK");if(end<0)throw new error.pJ("the skill archive is not a zip archive");
let at=zip.readUInt32LE(end+16);return Array.from({length:zip.readUInt16LE(end+10)},()=>{const stored=zip.readUInt16LE(at+10)===0;
const size=zip.readUInt32LE(at+20);const inflatedSize=zip.readUInt32LE(at+24);const nameEnd=at+46+zip.readUInt16LE(at+28);
const local=zip.readUInt32LE(at+42);if([size,inflatedSize].includes(4294967295))throw new error.pJ("the skill archive is zip64");
const name=zip.toString("utf8",at+46,nameEnd).replace(/^\.\/(?=.)/,"");if(name.split(/[\\/]/).includes("..")){throw new error.pJ(`the skill archive has an unsafe path: ${JSON.stringify(name)}`)}const member={
name,executable:(zip.readUInt16LE(at+40)&73)!==0,async read(){const start=local+30+zip.readUInt16LE(local+26)+zip.readUInt16LE(local+28);
const data=zip.subarray(start,start+size);const maxOutputLength=Math.min(inflatedSize||1,SKILL_LIMITS.maxTotalBytes);
return stored?data:external_node_util_.promisify(external_node_zlib_.inflateRaw)(data,{maxOutputLength})}};
at=nameEnd+zip.readUInt16LE(at+30)+zip.readUInt16LE(at+32);return member})}var backoff=__webpack_require__(98654);
var fold_name=__webpack_require__(57971);var check_json=__webpack_require__(19175);
var sync_interval=__webpack_require__(47436);;var _SessionMemoryStores_instances,_SessionMemoryStores_client,_SessionMemoryStores_workdir,_SessionMemoryStores_syncIntervalMs,
_SessionMemoryStores_syncDeletions,_SessionMemoryStores_log,_SessionMemoryStores_lastSyncAt,_SessionMemoryStores_finished,_SessionMemoryStores_stores,_SessionMemoryStores_unsaved,
_SessionMemoryStores_storeRoot,_SessionMemoryStores_parentOf,_SessionMemoryStores_scanMarker,_SessionMemoryStores_syncStore,_SessionMemoryStores_save,_SessionMemoryStores_findUnsaved,
_SessionMemoryStores_flushStore,_SessionMemoryStores_recover,_SessionMemoryStores_listAndSettle,_SessionMemoryStores_stampAndPull,_SessionMemoryStores_syncPath,
_SessionMemoryStores_removeLocal,_SessionMemoryStores_write,_SessionMemoryStores_pullAll,_SessionMemoryStores_uploadAll,_SessionMemoryStores_listMemories,_SessionMemoryStores_upload,
_SessionMemoryStores_send,_SessionMemoryStores_corroboratedDelete,_SessionMemoryStores_deleteRemote;
const MEMORY_FLUSH_TIMEOUT_MS=3e4;const MARKER_PATH=".anthropic-memory-store";const MARKER_VERSION=1;
function isMarker(rel){return fold(rel)===MARKER_PATH}function markerSha(memoryStoreId){return sha256(`version ${MARKER_VERSION}
${memoryStoreId}`)}const DELETE_CORROBORATION_MS=3e4;
const LIST_PAGE_SIZE=100;const FULL_LIST_PAGE_SIZE=20;const FETCH_CONCURRENCY=16;
const UPLOAD_CONCURRENCY=32;const DELETE_CAP_FLOOR=8;const DELETE_CAP_CEILING=50;
const REQUEST_TIMEOUT_MS=3e4;const UPLOAD_AFTER_COMMAND_TIMEOUT_MS=5e3;const MAX_FILES_IN_NOTE=10;
const NOT_SAVED="not saved to memory, so the change was not made";const NOT_CONFIRMED="the memory store did not confirm the change, so read the file again before you retry";
const CHANGED_BY_ANOTHER_SESSION="another session changed this memory, so the next sync replaces this file with that version. Then read the file and make your change again";
var SessionMemoryError=(()=>{class SessionMemoryError2 extends error.pJ{constructor(message,cause){super(message);
if(cause!==void 0)this.cause=cause}}SessionMemoryError2._errorName="SessionMemoryError";
return SessionMemoryError2})();class DeletePass{constructor(mode,cap,waiveWindow){this.mode=mode;
this.cap=cap;this.waiveWindow=waiveWindow;this.attempted=0;this.capped=0;this.suppressed=0}takeSlot(){if(this.attempted>=this.cap){
this.capped++;return false}this.attempted++;return true}}var SessionMemoryStores=(()=>{class SessionMemoryStores2{constructor(client,opts){
_SessionMemoryStores_instances.add(this);_SessionMemoryStores_client.set(this,void 0);
_SessionMemoryStores_workdir.set(this,void 0);_SessionMemoryStores_syncIntervalMs.set(this,void 0);
_SessionMemoryStores_syncDeletions.set(this,void 0);_SessionMemoryStores_log.set(this,void 0);
_SessionMemoryStores_lastSyncAt.set(this,void 0);_SessionMemoryStores_finished.set(this,false);
_SessionMemoryStores_stores.set(this,[]);_SessionMemoryStores_unsaved.set(this,new Map);
(0,tslib.G)(this,_SessionMemoryStores_client,client,"f");(0,tslib.G)(this,_SessionMemoryStores_workdir,opts.workdir,"f");
(0,tslib.G)(this,_SessionMemoryStores_syncIntervalMs,opts.syncIntervalMs??sync_interval.hL,"f");
(0,sync_interval.iT)((0,tslib.g)(this,_SessionMemoryStores_syncIntervalMs,"f"),"syncIntervalMs");
(0,tslib.G)(this,_SessionMemoryStores_syncDeletions,opts.syncDeletions??"enabled","f");
(0,tslib.G)(this,_SessionMemoryStores_log,(0,utils_log.WG)(client),"f");(0,tslib.G)(this,_SessionMemoryStores_lastSyncAt,performance.now(),"f")}get roots(){
return(0,tslib.g)(this,_SessionMemoryStores_stores,"f").map(s=>s.root)}get readOnlyRoots(){return(0,tslib.g)(this,_SessionMemoryStores_stores,"f").filter(s=>s.readOnly).map(s=>s.root)}async download(session,
signal){for(const resource of session.resources){if(resource.type!=="memory_store")continue;
const root=external_node_path_.resolve((0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_storeRoot).call(this,resource));
let created;try{let files;try{const parent=await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_parentOf).call(this,root);
created=await parent.createRoot(external_node_path_.basename(root));files=await parent.ensureRoot(external_node_path_.basename(root))}catch(e){
if(e instanceof node.lr&&e.code==="exists"){throw new SessionMemoryError(`something already exists at the memory store's path: ${root} (memory_store_id=${resource.memory_store_id}); it must not exist when the session starts`)}throw new SessionMemoryError(`cannot create the memory store's folder: ${root} (memory_store_id=${resource.memory_store_id}): ${e}; the worker host must make this mount path writable`,
e)}const store={memoryStoreId:resource.memory_store_id,root,created,files,folder:(await(0,node.UM)(root))[0],readOnly:resource.access==="read_only",hashes:new Map,
baseline:new Map,ids:new Map,refusedShas:new Map,uploadErrors:new Map,pendingDeletes:new Map,toRestore:new Map,sentShas:new Map,shasBeforeWrite:new Map};
await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_stampAndPull).call(this,store,{signal});
(0,tslib.g)(this,_SessionMemoryStores_log,"f").info("downloaded memories",{count:store.baseline.size,memory_store_id:store.memoryStoreId,dest:store.root});
(0,tslib.g)(this,_SessionMemoryStores_stores,"f").push(store)}catch(e){await created?.destroy().catch(()=>{});
if(e instanceof SessionMemoryError)throw e;throw new SessionMemoryError(`failed to download memory store memory_store_id=${resource.memory_store_id}: ${e}`,e)}}(0,
tslib.G)(this,_SessionMemoryStores_lastSyncAt,performance.now(),"f")}async finish(signal){if((0,tslib.g)(this,_SessionMemoryStores_finished,"f")){
throw new error.pJ("finish() was already called: it is the session's last sync and runs once")}(0,tslib.G)(this,_SessionMemoryStores_finished,true,"f");
await this.syncAll(true,signal)}async syncAll(final,signal){await Promise.all((0,tslib.g)(this,_SessionMemoryStores_stores,"f").map(store=>(0,tslib.g)(this,_SessionMemoryStores_instances,
"m",_SessionMemoryStores_syncStore).call(this,store,final,signal)));(0,tslib.G)(this,_SessionMemoryStores_lastSyncAt,performance.now(),"f")}async restoreMissing(){
for(const store of(0,tslib.g)(this,_SessionMemoryStores_stores,"f")){const local=await hashFiles(store).catch(()=>void 0);
for(const rel of[...store.baseline.keys(),...store.sentShas.keys()]){if(!local?.[rel])store.toRestore.set(rel,performance.now())}}}async syncIfDue(signal){
if(performance.now()-(0,tslib.g)(this,_SessionMemoryStores_lastSyncAt,"f")<(0,tslib.g)(this,_SessionMemoryStores_syncIntervalMs,"f"))return;
await this.syncAll(false,signal)}async writeFile(file,content,opts){const store=(0,tslib.g)(this,_SessionMemoryStores_stores,"f").find(({
folder})=>isInside(folder,file));if(!store){const similar=(0,tslib.g)(this,_SessionMemoryStores_stores,"f").find(({folder})=>isInside(fold(folder),fold(file)));
if(!similar)return false;throw new ToolError.v(`${NOT_SAVED}: the path of this memory folder is ${similar.root}.`)}if(store.readOnly)throw new ToolError.v(`${NOT_SAVED}: this memory store is read-only.`);
const rel=external_node_path_.relative(store.folder,file).split(external_node_path_.sep).join("/");
const save=async(stop,deadline)=>{try{await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_save).call(this,store,rel,content,opts.replacing,
stop,deadline)}catch(e){if(e instanceof error.fK)await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_syncStore).call(this,store,false,
stop,deadline);throw e}};await(0,abort.NE)(MEMORY_FLUSH_TIMEOUT_MS,async deadline=>{const stop=new AbortController;
const unlink=[(0,abort.Hf)(opts.signal,stop),(0,abort.Hf)(deadline,stop)];try{await opts.inTurn(()=>save(stop.signal,deadline),stop.signal)}catch(e){
if(e instanceof ToolError.v)throw e;(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("a write to a memory file failed",{
path:rel,memory_store_id:store.memoryStoreId,error:String(e)});throw new ToolError.v(e instanceof node.lr?`${NOT_SAVED}: ${e.message}`:e instanceof error.fK?`${NOT_SAVED}: ${reasonOf(e)}. Read the file again before you retry.`:(0,
backoff.je)(e)?`${NOT_SAVED}: ${reasonOf(e)}`:deadline.aborted?`${NOT_CONFIRMED}: no answer within ${MEMORY_FLUSH_TIMEOUT_MS/1e3} seconds`:`${NOT_CONFIRMED}: ${reasonOf(e)}`)}finally{
for(const cleanup of unlink)cleanup()}});return true}async saveChangedFiles(opts){let unsaved=await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_findUnsaved).call(this);
if(unsaved.some(file=>!(0,tslib.g)(this,_SessionMemoryStores_unsaved,"f").has(JSON.stringify(file)))){await(0,abort.NE)(UPLOAD_AFTER_COMMAND_TIMEOUT_MS,async deadline=>{
const stop=new AbortController;const unlink=[(0,abort.Hf)(opts.signal,stop),(0,abort.Hf)(deadline,stop)];
const flush=async()=>{await Promise.all((0,tslib.g)(this,_SessionMemoryStores_stores,"f").map(store=>(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_flushStore).call(this,
store,stop.signal,deadline,{alwaysList:false})));unsaved=await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_findUnsaved).call(this)};
await opts.inTurn(flush,stop.signal).catch(()=>{});for(const cleanup of unlink)cleanup()})}const fresh=unsaved.filter(file=>!(0,tslib.g)(this,_SessionMemoryStores_unsaved,
"f").get(JSON.stringify(file))).sort((a,b)=>a.file<b.file?-1:1);const later=fresh.splice(MAX_FILES_IN_NOTE);
if(!opts.signal?.aborted){(0,tslib.G)(this,_SessionMemoryStores_unsaved,new Map(unsaved.map(file=>[JSON.stringify(file),true])),"f");
for(const file of later)(0,tslib.g)(this,_SessionMemoryStores_unsaved,"f").set(JSON.stringify(file),false)}if(fresh.length===0)return void 0;
const lines=fresh.map(({file,why})=>`${file}: ${why??"not uploaded yet, and the upload will be tried again"}`);
if(later.length>0)lines.push(`and ${later.length} more files, which the next bash results list`);
return"[These memory files are not saved, so each one is the only copy of its current content, including anything you merged into it from files you deleted. That content is lost if the session ends first. Each line says why. Fix what you can, for example by splitting a file that is too large. A file is listed again only if it or its reason changes.\n"+lines.join("\n")+"]"}async flushWrites(signal,
deadline=signal){await Promise.all((0,tslib.g)(this,_SessionMemoryStores_stores,"f").map(store=>(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_flushStore).call(this,
store,signal,deadline)))}async dispose(){for(const store of(0,tslib.g)(this,_SessionMemoryStores_stores,"f")){try{const scan=await(0,tslib.g)(this,_SessionMemoryStores_instances,
"m",_SessionMemoryStores_scanMarker).call(this,store);if(!scan.markerOk&&Object.keys(scan.files).length>0){(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn(`${scan.distrustReason}; leaving the memory store folder on disk`,
{root:store.root,memory_store_id:store.memoryStoreId});continue}await store.created.destroy()}catch(e){if(!(e instanceof node.lr))throw e;
(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("failed to remove the memory store folder",{root:store.root,memory_store_id:store.memoryStoreId,error:String(e)});
continue}(0,tslib.g)(this,_SessionMemoryStores_log,"f").info("removed memory store dir",{dest:store.root,memory_store_id:store.memoryStoreId})}}}_SessionMemoryStores_client=new WeakMap,
_SessionMemoryStores_workdir=new WeakMap,_SessionMemoryStores_syncIntervalMs=new WeakMap,_SessionMemoryStores_syncDeletions=new WeakMap,_SessionMemoryStores_log=new WeakMap,
_SessionMemoryStores_lastSyncAt=new WeakMap,_SessionMemoryStores_finished=new WeakMap,_SessionMemoryStores_stores=new WeakMap,_SessionMemoryStores_unsaved=new WeakMap,
_SessionMemoryStores_instances=new WeakSet,_SessionMemoryStores_storeRoot=function _SessionMemoryStores_storeRoot2(resource){
if(resource.mount_path){if(!resource.mount_path.startsWith("/")||resource.mount_path.split("/").includes("..")){throw new SessionMemoryError(`memory store mount_path is not a clean absolute path: ${JSON.stringify(resource.mount_path)} (memory_store_id=${resource.memory_store_id})`)}return resource.mount_path}return external_node_path_.join((0,
tslib.g)(this,_SessionMemoryStores_workdir,"f"),"memory",resource.name||resource.memory_store_id)},_SessionMemoryStores_parentOf=async function _SessionMemoryStores_parentOf2(root){
const dir=external_node_path_.dirname(root);const names=external_node_path_.relative((0,tslib.g)(this,_SessionMemoryStores_workdir,"f"),dir).split(external_node_path_.sep);
const inWorkdir=names[0]!=="..";let parent=await node.bL.ensure(node.TrustedPath.trust(inWorkdir?(0,tslib.g)(this,_SessionMemoryStores_workdir,"f"):dir),{
replacedFiles:"keep-permissions"});if(inWorkdir)for(const name of names.filter(Boolean))parent=await parent.ensureRoot(name);
return parent},_SessionMemoryStores_scanMarker=async function _SessionMemoryStores_scanMarker2(store){const startedAt=performance.now();
const local=await hashFiles(store);for(const[rel,missingAt]of store.toRestore){if(missingAt<startedAt&&rel in local)store.toRestore.delete(rel)}const marker=local[MARKER_PATH];
for(const rel of Object.keys(local).filter(isMarker))delete local[rel];if(marker===markerSha(store.memoryStoreId)){return{
files:local,markerOk:true,distrustReason:null}}return{files:local,markerOk:false,distrustReason:marker!==void 0?"the marker file does not match this store":"the marker file is gone"}},
_SessionMemoryStores_syncStore=async function _SessionMemoryStores_syncStore2(store,final,signal,deadline=final?signal:void 0){
try{const scan=await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_scanMarker).call(this,store);
const local=scan.files;if(!scan.markerOk){if(Object.keys(local).length>0){(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn(`${scan.distrustReason}; leaving the memory store folder as found and not syncing`,
{root:store.root,memory_store_id:store.memoryStoreId});return}await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_recover).call(this,store,
"the folder or its marker is gone",signal);return}const remote=await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_listAndSettle).call(this,
store,signal);if(Object.keys(local).length===0&&store.baseline.size>1){await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_recover).call(this,
store,"every memory file is gone at once",signal);return}const deletes=new DeletePass((0,tslib.g)(this,_SessionMemoryStores_syncDeletions,"f"),Math.max(DELETE_CAP_FLOOR,
Math.min(DELETE_CAP_CEILING,Math.floor(store.baseline.size/4))),final);const pulls=[];
for(const[rel,{sha}]of store.uploadErrors){if(store.refusedShas.get(rel)!==sha)store.uploadErrors.delete(rel)}const paths=[...new Set([...remote.keys(),...Object.keys(local),
...store.baseline.keys()])].sort();for(const rel of paths){signal?.throwIfAborted();
const sha=await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_syncPath).call(this,store,rel,remote.get(rel),local[rel],pulls,deletes,signal,
deadline);if(sha!==void 0)store.baseline.set(rel,sha);else store.baseline.delete(rel)}await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_pullAll).call(this,
store,pulls,signal);if(deletes.suppressed>0){(0,tslib.g)(this,_SessionMemoryStores_log,"f").debug("remote deletes are disabled; locally deleted memories stay on the server",
{count:deletes.suppressed,memory_store_id:store.memoryStoreId})}if(deletes.capped>0){(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn(`delete cap reached: ${deletes.mode==="log_only"?"would send":"sent"} ${deletes.attempted} deletes, held ${deletes.capped} for later syncs`,
{memory_store_id:store.memoryStoreId})}}catch(e){if(signal?.aborted)return;(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("memory sync failed",{
memory_store_id:store.memoryStoreId,error:String(e)})}},_SessionMemoryStores_save=async function _SessionMemoryStores_save2(store,rel,content,replacing,signal,deadline){
if(!store.baseline.has(rel))rel=await pathOnDisk(store.files,rel);if(isMarker(rel)){throw new ToolError.v(`${NOT_SAVED}: this file marks the folder as a memory store.`)}if(await hashFile(store.files,
MARKER_PATH)!==markerSha(store.memoryStoreId)){throw new ToolError.v(`${NOT_SAVED}: the folder cannot sync without its original ${MARKER_PATH} file.`)}const shaOnDisk=await hashFile(store.files,
rel);await store.files.pathForSubprocess(rel).catch(e=>{if(e.code!=="not-found")throw e});
if(replacing!==void 0&&shaOnDisk!==sha256(replacing)){throw new ToolError.v(`${NOT_SAVED}: the file changed in the meantime. Read it again before you retry.`)}if(store.sentShas.has(rel))await(0,
tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_listAndSettle).call(this,store,signal);
const existing=lastSynced(store,rel);store.shasBeforeWrite.set(rel,shaOnDisk);let sha;
try{sha=await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_send).call(this,store,rel,content,existing,deadline).catch(e=>{
if(existing&&(0,backoff.zM)(e,404))return(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_send).call(this,store,rel,content,void 0,deadline);
throw e})}catch(e){if(!(e instanceof error.fK))throw e;sha=sha256(content);if((await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_listAndSettle).call(this,
store,signal)).get(rel)?.content_sha256!==sha)throw e}store.sentShas.set(rel,new Set([sha]));
if(!await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_write).call(this,store,rel,content)){throw new ToolError.v("the memory store saved this, but the file could not be written.")}store.baseline.set(rel,
sha);store.sentShas.delete(rel)},_SessionMemoryStores_findUnsaved=async function _SessionMemoryStores_findUnsaved2(){const unsaved=[];
for(const store of(0,tslib.g)(this,_SessionMemoryStores_stores,"f")){const{root}=store;
const files=await hashFiles(store).catch(()=>void 0);if(!files){unsaved.push({file:root,why:"the folder or a file in it cannot be read, so it cannot sync"});
continue}for(const[rel,sha]of Object.entries(files)){if(sha===store.baseline.get(rel)||isMarker(rel))continue;
const error2=store.uploadErrors.get(rel);const why=store.readOnly?"the memory store is read-only":files[MARKER_PATH]!==markerSha(store.memoryStoreId)?`the folder cannot sync without its original ${MARKER_PATH} file`:error2?.sha===sha?error2.why:void 0;
unsaved.push({file:external_node_path_.join(root,rel),sha,why})}}return unsaved},_SessionMemoryStores_flushStore=async function _SessionMemoryStores_flushStore2(store,
signal,deadline,{alwaysList}={alwaysList:true}){const dirty=new Map;const unsent=new Set;
const push=async()=>{if(store.readOnly)return;const scan=await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_scanMarker).call(this,store);
if(!scan.markerOk){(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn(`${scan.distrustReason}; not uploading anything from the memory store folder`,{
root:store.root,memory_store_id:store.memoryStoreId});return}for(const[rel,sha]of Object.entries(scan.files)){const changed=sha!==store.baseline.get(rel)||store.sentShas.has(rel);
if(changed&&store.refusedShas.get(rel)!==sha){dirty.set(rel,sha);unsent.add(rel)}}if(dirty.size===0||signal?.aborted)return;
const hasFailedUpload=()=>[...dirty.keys()].some(rel=>store.sentShas.has(rel));const mustList=alwaysList||hasFailedUpload();
const remote=mustList?await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_listAndSettle).call(this,store,signal):void 0;
const uploads=[];for(const rel of[...dirty.keys()].sort()){const localSha=dirty.get(rel);
const baseSha=store.baseline.get(rel);const existing=remote?remote.get(rel):lastSynced(store,rel);
if(localSha===baseSha){unsent.delete(rel);continue}if(existing!==void 0&&existing.content_sha256===localSha){store.baseline.set(rel,existing.content_sha256);
unsent.delete(rel);continue}if(existing!==void 0&&existing.content_sha256!==baseSha){(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("memory changed both locally and remotely; the flush leaves the remote version",
{path:rel,memory_store_id:store.memoryStoreId});store.uploadErrors.set(rel,{sha:localSha,why:CHANGED_BY_ANOTHER_SESSION});
(0,tslib.G)(this,_SessionMemoryStores_lastSyncAt,-Infinity,"f");unsent.delete(rel);
continue}uploads.push([rel,localSha,existing])}await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_uploadAll).call(this,store,uploads,
unsent,signal,deadline);if(!mustList&&hasFailedUpload())await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_flushStore2).call(this,store,
signal,deadline)};try{await(0,abort.Cd)(push(),deadline);if(signal?.aborted&&unsent.size>0){(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn(`memory flush cut off part-way; ${unsent.size} of ${dirty.size} changed files had not finished uploading`,
{memory_store_id:store.memoryStoreId})}}catch(e){(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("memory flush failed",{
memory_store_id:store.memoryStoreId,error:String(e)})}},_SessionMemoryStores_recover=async function _SessionMemoryStores_recover2(store,reason,signal){
(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn(`${reason}; re-downloading the memory store folder instead of syncing`,{
root:store.root,memory_store_id:store.memoryStoreId});await(await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_parentOf).call(this,store.root)).ensureRoot(external_node_path_.basename(store.root));
await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_stampAndPull).call(this,store,{signal,timeout:REQUEST_TIMEOUT_MS})},_SessionMemoryStores_listAndSettle=async function _SessionMemoryStores_listAndSettle2(store,
signal){const remote=new Map;const options={signal,timeout:REQUEST_TIMEOUT_MS};for await(const[rel,item]of(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_listMemories).call(this,
store.memoryStoreId,"basic",options)){signal?.throwIfAborted();remote.set(rel,item)}store.ids=new Map([...remote].map(([rel,item])=>[rel,item.id]));
for(const[rel,shas]of store.sentShas){const sha=remote.get(rel)?.content_sha256;
if(sha!==void 0&&shas.has(sha)){const shaBefore=store.shasBeforeWrite.get(rel);if(shaBefore!==void 0){const shaNow=await hashFile(store.files,rel).catch(()=>null);
if(shaNow===null||shaNow===shaBefore){store.sentShas.set(rel,new Set([sha]));continue}}store.baseline.set(rel,sha)}store.sentShas.delete(rel)}return remote},_SessionMemoryStores_stampAndPull=async function _SessionMemoryStores_stampAndPull2(store,
options){store.baseline=new Map;store.sentShas.clear();store.pendingDeletes.clear();
store.toRestore.clear();const marker=`version ${MARKER_VERSION}
${store.memoryStoreId}`;
await store.files.write(MARKER_PATH,marker,{ifExists:"replace"});for await(const[rel,item]of(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_listMemories).call(this,
store.memoryStoreId,"full",options)){store.ids.set(rel,item.id);if(await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_write).call(this,
store,rel,item.content??"")){store.baseline.set(rel,item.content_sha256)}}},_SessionMemoryStores_syncPath=async function _SessionMemoryStores_syncPath2(store,rel,
remote,localSha,pulls,deletes,signal,deadline){const baseSha=store.baseline.get(rel);
if(localSha!==void 0)store.pendingDeletes.delete(rel);if(!remote){if(localSha===void 0){store.pendingDeletes.delete(rel);
return void 0}if(baseSha!==void 0){if(localSha===baseSha){const fresh=await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_removeLocal).call(this,
store,rel,baseSha);if(fresh===void 0)return void 0;if(fresh===baseSha)return baseSha;
localSha=fresh}if(store.readOnly){(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("memory deleted remotely but edited locally; keeping the file, which a read-only store cannot push",
{path:rel,memory_store_id:store.memoryStoreId})}else if(store.refusedShas.get(rel)!==localSha){(0,tslib.g)(this,_SessionMemoryStores_log,"f").info("memory deleted remotely but edited locally; re-creating it from the file",
{path:rel,memory_store_id:store.memoryStoreId})}}if(store.readOnly)return void 0;
if(store.refusedShas.get(rel)===localSha)return void 0;return await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_upload).call(this,store,
rel,localSha,void 0,deadline)}const remoteSha=remote.content_sha256;const remoteChanged=remoteSha!==baseSha;
const locallyEdited=localSha!==void 0&&localSha!==baseSha&&localSha!==remoteSha;
const localChanged=!store.readOnly&&locallyEdited;if(localSha===void 0&&baseSha!==void 0){if(remoteChanged){(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("memory deleted locally but changed remotely; restoring the remote version",
{path:rel,memory_store_id:store.memoryStoreId})}if(remoteChanged||store.toRestore.has(rel)){store.pendingDeletes.delete(rel);
pulls.push([rel,remote])}else if(!store.readOnly){return await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_corroboratedDelete).call(this,
store,rel,remote,baseSha,deletes,signal)}return baseSha}if(remoteChanged){if(localSha===remoteSha)return remoteSha;
if(locallyEdited){(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("memory changed both locally and remotely; keeping the remote version",{
path:rel,memory_store_id:store.memoryStoreId})}pulls.push([rel,remote]);return baseSha}if(localChanged){if(store.refusedShas.get(rel)===localSha)return remoteSha;
return await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_upload).call(this,store,rel,localSha,remote,deadline)??remoteSha}return remoteSha},
_SessionMemoryStores_removeLocal=async function _SessionMemoryStores_removeLocal2(store,rel,expectSha){let freshSha;
try{freshSha=await hashFile(store.files,rel)}catch(e){if(!(e instanceof node.lr))throw e;
return expectSha}if(freshSha===null)return void 0;if(freshSha!==expectSha)return freshSha;
try{await store.files.remove(rel)}catch(e){if(!(e instanceof node.lr))throw e;(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("failed to remove memory deleted remotely",
{path:rel,memory_store_id:store.memoryStoreId,error:String(e)});return expectSha}return void 0},_SessionMemoryStores_write=async function _SessionMemoryStores_write2(store,
rel,content){try{const names=rel.split("/");const{value:folder}=await store.files.pathForSubprocess("");
let found;for(const i of names.keys()){const upTo=names.slice(0,i+1);found=await store.files.pathForSubprocess(upTo.join("/")).catch(()=>void 0);
if(found&&found.value!==[folder,...upTo].join(external_node_path_.sep)){throw new node.lr("invalid-path",rel,{detail:"it leads to another file"})}}await store.files.write(rel,
content,{ifExists:found?"replace":"refuse"})}catch(e){if(!(e instanceof node.lr))throw e;
(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("failed to write memory",{path:rel,memory_store_id:store.memoryStoreId,error:String(e)});
return false}return true},_SessionMemoryStores_pullAll=async function _SessionMemoryStores_pullAll2(store,pulls,signal){
if(pulls.length===0)return;const pullOne=async(rel,listed)=>{let item;try{item=(0,check_json.$)(await(0,tslib.g)(this,_SessionMemoryStores_client,"f").beta.memoryStores.memories.retrieve(listed.id,
{memory_store_id:store.memoryStoreId,view:"full"},{signal,timeout:REQUEST_TIMEOUT_MS}))}catch(e){if((0,backoff.zM)(e,404))return;
(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("failed to fetch memory content",{path:rel,memory_store_id:store.memoryStoreId,error:String(e)});
return}if(await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_write).call(this,store,rel,item.content??"")){
store.baseline.set(rel,item.content_sha256);store.toRestore.delete(rel)}};const queue=pulls[Symbol.iterator]();
const worker=async()=>{for(const[rel,listed]of queue)await pullOne(rel,listed)};
await Promise.all(Array.from({length:Math.min(FETCH_CONCURRENCY,pulls.length)},worker))},_SessionMemoryStores_uploadAll=async function _SessionMemoryStores_uploadAll2(store,
uploads,unsent,signal,deadline){const queue=uploads[Symbol.iterator]();const worker=async()=>{for(const[rel,localSha,existing]of queue){
if(signal?.aborted)return;const sha=await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_upload).call(this,store,rel,localSha,existing,
deadline);if(sha!==void 0)store.baseline.set(rel,sha);if(!deadline?.aborted)unsent.delete(rel)}};
await Promise.all(Array.from({length:Math.min(UPLOAD_CONCURRENCY,uploads.length)},worker))},_SessionMemoryStores_listMemories=async function*_SessionMemoryStores_listMemories2(memoryStoreId,
view,options){const limit=view==="basic"?LIST_PAGE_SIZE:FULL_LIST_PAGE_SIZE;const{memories}=(0,tslib.g)(this,_SessionMemoryStores_client,"f").beta.memoryStores;
const firstPage=await memories.list(memoryStoreId,{view,limit},options);for await(const page of firstPage.iterPages()){(0,check_json.$)(page["body"]);
for(const item of page.data){if(item.type!=="memory")continue;const rel=item.path.replace(/^\/+/,"");
if(isMarker(rel)){(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("the server listed the reserved marker path; skipping",{
path:item.path,memory_store_id:memoryStoreId});continue}yield[rel,item]}}},_SessionMemoryStores_upload=async function _SessionMemoryStores_upload2(store,rel,localSha,
existing,deadline){try{const data=await store.files.read(rel,{maxBytes:null});if(data===void 0)return void 0;
store.shasBeforeWrite.delete(rel);const content=new TextDecoder("utf-8",{ignoreBOM:true}).decode(data);
if(!Buffer.from(content).equals(data))throw new ToolError.v("the file is not valid utf-8");
return await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_send).call(this,store,rel,content,existing,deadline)}catch(e){
if(existing&&(0,backoff.zM)(e,404)){return await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_upload2).call(this,store,rel,localSha,void 0,
deadline)}const permanent=e instanceof ToolError.v||(0,backoff.zM)(e,400)||(0,backoff.zM)(e,413);
if(e instanceof ToolError.v){store.uploadErrors.set(rel,{sha:localSha,why:e.message})}else if(e instanceof error.LG&&(0,backoff.je)(e)&&!(0,backoff.zM)(e,408)&&!(0,
backoff.zM)(e,429)){store.uploadErrors.set(rel,{sha:localSha,why:e.apiMessage||`status ${e.status}`})}if(existing&&(0,backoff.zM)(e,409)){
(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("memory changed both locally and remotely; the upload was refused and the local edit loses",{
path:rel,memory_store_id:store.memoryStoreId})}else if(permanent&&localSha!==void 0){store.refusedShas.set(rel,localSha);
(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("the server rejected this memory file, so it stays un-synced until its content changes",{
path:rel,memory_store_id:store.memoryStoreId,rejection:String(e)})}else{(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("failed to upload memory",{
path:rel,memory_store_id:store.memoryStoreId,error:String(e)})}return void 0}},_SessionMemoryStores_send=async function _SessionMemoryStores_send2(store,rel,content,
existing,deadline){const sha=sha256(content);const unsettled=store.sentShas.get(rel)??new Set;
store.sentShas.set(rel,unsettled.add(sha));const{memories}=(0,tslib.g)(this,_SessionMemoryStores_client,"f").beta.memoryStores;
const send2=signal=>existing?memories.update(existing.id,{memory_store_id:store.memoryStoreId,content,precondition:{type:"content_sha256",content_sha256:existing.content_sha256}},
{signal}):memories.create(store.memoryStoreId,{path:"/"+rel,content},{signal});let item;
try{item=(0,check_json.$)(await(0,abort.NE)(MEMORY_FLUSH_TIMEOUT_MS,send2,deadline))}catch(e){if((0,backoff.zM)(e,400)||(0,backoff.zM)(e,413))unsettled.delete(sha);
if(unsettled.size===0)store.sentShas.delete(rel);throw e}store.refusedShas.delete(rel);
store.sentShas.delete(rel);store.ids.set(rel,item.id);return item.content_sha256},_SessionMemoryStores_corroboratedDelete=async function _SessionMemoryStores_corroboratedDelete2(store,
rel,remote,baseSha,deletes,signal){if(deletes.mode==="disabled"){deletes.suppressed++;
return baseSha}let firstAbsent=store.pendingDeletes.get(rel);if(firstAbsent===void 0){firstAbsent=performance.now();
store.pendingDeletes.set(rel,firstAbsent)}if(!deletes.waiveWindow&&performance.now()-firstAbsent<DELETE_CORROBORATION_MS){
return baseSha}let markerOk;let stillAbsent;try{markerOk=await hashFile(store.files,MARKER_PATH)===markerSha(store.memoryStoreId);
stillAbsent=await hashFile(store.files,rel)===null}catch(e){if(!(e instanceof node.lr))throw e;
markerOk=stillAbsent=false}if(!markerOk)return baseSha;if(!stillAbsent){store.pendingDeletes.delete(rel);
return baseSha}if(!deletes.takeSlot())return baseSha;if(deletes.mode==="log_only"){(0,tslib.g)(this,_SessionMemoryStores_log,"f").info("log-only: sync would delete this memory on the server",
{path:rel,memory_store_id:store.memoryStoreId});return baseSha}const sha=await(0,tslib.g)(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_deleteRemote).call(this,
store,rel,remote,baseSha,signal);if(sha===void 0){store.pendingDeletes.delete(rel)}return sha},_SessionMemoryStores_deleteRemote=async function _SessionMemoryStores_deleteRemote2(store,
rel,remote,baseSha,signal){try{await(0,tslib.g)(this,_SessionMemoryStores_client,"f").beta.memoryStores.memories.delete(remote.id,{
memory_store_id:store.memoryStoreId,expected_content_sha256:baseSha},{signal,timeout:REQUEST_TIMEOUT_MS})}catch(e){if((0,backoff.zM)(e,404))return void 0;
if((0,backoff.zM)(e,409)||(0,backoff.zM)(e,412)){(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("memory deleted locally but changed remotely; keeping the remote version",
{path:rel,memory_store_id:store.memoryStoreId})}else{(0,tslib.g)(this,_SessionMemoryStores_log,"f").warn("failed to delete memory",{
path:rel,memory_store_id:store.memoryStoreId,error:String(e)})}return baseSha}(0,tslib.g)(this,_SessionMemoryStores_log,"f").info("propagated local deletion",{
path:rel,memory_store_id:store.memoryStoreId});return void 0};return SessionMemoryStores2})();
function sha256(text){return external_node_crypto_.createHash("sha256").update(text,"utf-8").digest("hex")}function fold(p){
return(0,fold_name.z)(p,false)}function isInside(dir,p){return(p+external_node_path_.sep).startsWith(dir+external_node_path_.sep)}async function hashFiles({
files,hashes}){const shas=Object.create(null);const visit=async({path:rel,kind,size,mtimeNs,ctimeNs})=>{if(kind!=="file")return;
const version=[size,mtimeNs,ctimeNs].join();const cached=hashes.get(rel);const sha=cached?.version===version?cached.sha:await hashFile(files,rel);
if(sha===null)return;shas[rel]=sha;if(Number(ctimeNs)/1e6<Date.now()-2e3)hashes.set(rel,{version,sha})};
await files.walk("",{ifUnlistable:"skip-names",maxEntries:null,maxDepth:null},visit).catch(e=>{if(!(e instanceof node.lr)||e.code!=="not-found")throw e});
return shas}async function hashFile(files,rel){const sha=await files.readStream(rel,async({chunks})=>{const digest=external_node_crypto_.createHash("sha256");
for await(const chunk of chunks)digest.update(chunk);return digest.digest("hex")});
return sha??null}async function pathOnDisk(files,rel){let onDisk="";for(const name of rel.split("/")){const wanted=external_node_path_.posix.join(onDisk,name);
const spellings=[];if(await files.stat(wanted)){await files.walk(onDisk,{ifUnlistable:"skip-names",maxEntries:null,maxDepth:1},entry=>{
if(fold(entry.path)===fold(wanted))spellings.push(entry.path)})}onDisk=spellings.includes(wanted)?wanted:spellings[0]??wanted}return onDisk}function lastSynced(store,
rel){const id2=store.ids.get(rel);const sha=store.baseline.get(rel);return id2!==void 0&&sha!==void 0?{id:id2,content_sha256:sha}:void 0}function reasonOf(e){
return e instanceof error.LG&&e.apiMessage||(0,errors.rW)(e).message};var _BashSession_process,_BashSession_savedOutput,_BashProcess_session,_BashProcess_closed,
_SavedOutput_liveDirs,_SavedOutput_root,_SavedOutput_dir,_SavedOutput_pending,_Shell_ctx,_Shell_savedOutput,_Shell_process,_LineRangeCollector_instances,_LineRangeCollector_filePath,
_LineRangeCollector_startLine,_LineRangeCollector_endLine,_LineRangeCollector_start,_LineRangeCollector_end,_LineRangeCollector_limit,_LineRangeCollector_line,_LineRangeCollector_collected,
_LineRangeCollector_collectedBytes,_LineRangeCollector_collect,_LineRangeCollector_overLimitError;
const BASH_OUTPUT_LIMIT=3e4;const BASH_SAVED_OUTPUT_BYTES=8*1024*1024;const BASH_DEFAULT_PATH="/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
const BASH_TIMEOUT_MS=295e3;const BASH_START_TIMEOUT_MS=3e4;const DEFAULT_MAX_FILE_BYTES=256*1024;
const DEFAULT_MAX_READ_BYTES=11e4;const DEFAULT_MAX_IMAGE_BASE64_BYTES=5*1024*1024;
const DEFAULT_MAX_PDF_BYTES=20*1024*1024;const MEDIA_EXTENSIONS=[".png",".jpg",".jpeg",".gif",".webp",".pdf"];
const NEWLINE=Buffer.from("\n");const GREP_OUTPUT_LIMIT=100*1024;const GREP_TIMEOUT_MS=6e4;
const GREP_MAX_LINE_LENGTH=2e3;const GREP_BATCH_LINES=1e3;const GREP_MAX_SEARCHES=4;
const GLOB_RESULT_LIMIT=200;const GLOB_PATTERN_LIMIT=1e3;const GLOB_UNSUPPORTED="glob: patterns with forms such as @(a|b), {1..3}, [[:alpha:]] or [z-a] are not supported";
const WALK_MAX_DEPTH=40;const WALK_MAX_ENTRIES=5e4;const SKIPPED_WHEN_SEARCHING=/(^|\/)(\.git|node_modules)$/;
const node_ROOT_OPTIONS={replacedFiles:"keep-permissions"};var BashTimeoutError=(()=>{class BashTimeoutError2 extends error.pJ{
constructor(timeoutMs){super(`bash command timed out after ${timeoutMs}ms`);this.timeoutMs=timeoutMs}}BashTimeoutError2._errorName="BashTimeoutError";
return BashTimeoutError2})();function rejectUnrestrictedPaths(value){if(value===void 0)return;
throw new error.pJ("The `unrestrictedPaths` option you passed to the agent toolset (AgentToolContext) is no longer supported. The toolset's file tools (read, write, edit, glob, grep) are now always confined to the working directory plus the directories listed in `allowedRoots`. Remove `unrestrictedPaths` from your context; to let the file tools reach any other directory, add it to `allowedRoots`.")}function betaAgentToolset20260401(ctx){
return[betaBashTool(ctx),betaReadTool(ctx),betaWriteTool(ctx),betaEditTool(ctx),betaGlobTool(ctx),betaGrepTool(ctx)]}const resolvePath=refusedBy("resolvePath",async(ctx,
p)=>{const real=await realPath(ctx,p);await locate(ctx,real);return real});async function realPath(ctx,p){const[real]=await(0,node.UM)(external_node_path_.resolve(ctx.workdir,
p));return real}function locate(ctx,p){rejectUnrestrictedPaths(ctx.unrestrictedPaths);
return node.bL.locate(trusted([ctx.workdir,...ctx.allowedRoots??[]]),p,node_ROOT_OPTIONS)}async function locateReadable(ctx,p){
for(const dir of savedOutputDirs(ctx)){const real=await realPath(ctx,p);if(`${real}${external_node_path_.sep}`.startsWith(dir+external_node_path_.sep))return locate({
workdir:dir},real)}return locate(ctx,p)}function trusted(dirs){return dirs.map(dir=>node.TrustedPath.trust(dir))}function refusedBy(tool,run2){
return async(...args2)=>{try{return await run2(...args2)}catch(e){if(!(e instanceof node.lr))throw e;
throw Object.assign(new ToolError.v(`${tool}: ${e.message}`),{cause:e})}}}const savedOutputDirsByContext=new WeakMap;
function savedOutputDirs(ctx){let dirs=savedOutputDirsByContext.get(ctx);if(!dirs)savedOutputDirsByContext.set(ctx,dirs=new Set);
return dirs}var BashSession=(()=>{class BashSession2{constructor(dir,env){_BashSession_process.set(this,void 0);
_BashSession_savedOutput.set(this,new SavedOutput(new Set));(0,tslib.G)(this,_BashSession_process,new BashProcess(dir,env),"f")}get closed(){
return(0,tslib.g)(this,_BashSession_process,"f").closed}async exec(command,opts={}){const{timeoutMs=BASH_TIMEOUT_MS,signal}=opts;
const{output,exitCode,timedOut}=await(0,tslib.g)(this,_BashSession_process,"f").run(command,{timeoutMs,signal,savedOutput:(0,tslib.g)(this,_BashSession_savedOutput,
"f")});if(timedOut)throw new BashTimeoutError(timeoutMs);return{output,exitCode}}close(){void(0,tslib.g)(this,_BashSession_process,"f").close();
void(0,tslib.g)(this,_BashSession_savedOutput,"f").remove()}}_BashSession_process=new WeakMap,_BashSession_savedOutput=new WeakMap;
return BashSession2})();const BASH_SETUP="exec 10>&- 11>&-; { exec 30>&10 31>&11; } >/dev/null 2>&1; exec >/dev/null 2>&1";
var BashProcess=(()=>{class BashProcess2{constructor(dir,env){_BashProcess_session.set(this,void 0);
_BashProcess_closed.set(this,false);this.started=startBash(dir,env);this.started.then(session=>(0,tslib.G)(this,_BashProcess_session,session,"f")).catch(()=>(0,
tslib.G)(this,_BashProcess_closed,true,"f"))}get closed(){return(0,tslib.g)(this,_BashProcess_closed,"f")||(0,tslib.g)(this,_BashProcess_session,"f")?.closed===true}async run(command,
opts){const{timeoutMs,signal,savedOutput}=opts;const session=await this.started;
try{const answer=await session.exchange(marker=>bashScript(command,marker),{maxBytes:BASH_SAVED_OUTPUT_BYTES,timeoutMs,signal:signal??void 0});
const{stdout,stderr}=answer.truncated?{stdout:answer.stdoutHead,stderr:answer.stderrHead}:answer;
const exitCode=Number(answer.rest);const output=await bashOutput({stdout,stderr,exitCode,cut:answer.truncated,savedOutput});
return{output,exitCode,timedOut:false}}catch(e){if(!(e instanceof SecureProcessError))throw e;
if((0,tslib.g)(this,_BashProcess_closed,"f")||e.code==="closed")throw new error.pJ("bash session terminated",{cause:e});
if(e.code==="aborted")throw e.cause;if(e.code==="invalid-argument")throw new error.pJ(e.message,{cause:e});
const timedOut=e.code==="timed-out";const exitCode=e.exitCode??-1;const stderr=e.stderr+(timedOut?`
command timed out after ${timeoutMs/1e3}s
`:"");
const output=await bashOutput({stdout:e.output,stderr,exitCode,cut:false,savedOutput});
return{output,exitCode,timedOut}}}async close(){(0,tslib.G)(this,_BashProcess_closed,true,"f");
const session=(0,tslib.g)(this,_BashProcess_session,"f")??await this.started.catch(()=>void 0);
await session?.close()}}_BashProcess_session=new WeakMap,_BashProcess_closed=new WeakMap;
return BashProcess2})();async function startBash(dir,env){try{const bash=await Programs.notInside([]).at("/bin/bash");
const add={PS1:"",PS2:"",TERM:"dumb",HISTFILE:"",PWD:external_node_path_.resolve(dir)};
const given=Object.entries(env??{}).filter(entry=>entry[1]!==void 0);const credentials=Object.keys(process.env).filter(name=>/^ANTHROPIC_/i.test(name));
const session=await Session.start(bash,args`--noprofile --norc`,{cwd:node.TrustedPath.trust(dir),env:env?{kind:"exactly",vars:{
PATH:BASH_DEFAULT_PATH,...Object.fromEntries(given),...add}}:{kind:"host-without",names:credentials,add}});
await session.exchange(marker=>`${BASH_SETUP}; ${bashReport(marker,"0")}
`,{maxBytes:0,timeoutMs:BASH_START_TIMEOUT_MS});
return session}catch(e){throw new error.pJ(`could not start /bin/bash in ${dir}`,{cause:e})}}function bashScript(command,marker){
const quoted=command.replace(/'/g,`'\\''`);const evaluate=`\\builtin unset __ant_status; { \\builtin eval '{ :
${quoted}

}
__ant_status=$?'; }`;
const run2=`${evaluate} </dev/null >&30 2>&31; ! \\builtin : "\${__ant_status=$?}"`;
const status="__ant_status=${__ant_status-$?}";return`${run2}
${status} && ${bashReport(marker,'"$__ant_status"')} || \\builtin exit
`}function bashReport(marker,
status){const report=`\\builtin printf '%s%s%d\\n' ${marker.slice(0,8)} ${marker.slice(8)} ${status}`;
return`${report} >&31 && ${report} >&30`}async function bashOutput(opts){const{stdout,stderr,exitCode,savedOutput}=opts;
const[first,second]=exitCode===0?[stdout,stderr]:[stderr,stdout];const whole=first+(stderr&&"\n")+second;
const cut=opts.cut||Buffer.byteLength(whole)>=BASH_SAVED_OUTPUT_BYTES;if(!cut&&whole.length<=BASH_OUTPUT_LIMIT)return whole.replace(/\n+$/,"");
const kept=whole.slice(0,BASH_OUTPUT_LIMIT).replace(/[\ud800-\udbff]$/,"");let cutLines=1;
for(let at=whole.indexOf("\n",kept.length);at>=0;at=whole.indexOf("\n",at+1))cutLines++;
const saved=await savedOutput.replace(whole,cut);return`${kept}

... [${cut?"at least ":""}${cutLines} lines truncated] ${saved}...`}var SavedOutput=(()=>{
class SavedOutput2{constructor(liveDirs){_SavedOutput_liveDirs.set(this,void 0);
_SavedOutput_root.set(this,void 0);_SavedOutput_dir.set(this,"");_SavedOutput_pending.set(this,Promise.resolve());
(0,tslib.G)(this,_SavedOutput_liveDirs,liveDirs,"f")}replace(text,cut){const saved=this.remove().then(async()=>{const tmp=node.bL.at(node.TrustedPath.trust(external_node_os_.tmpdir()),
node_ROOT_OPTIONS);(0,tslib.G)(this,_SavedOutput_root,await tmp.createRoot(`bash-output-${external_node_crypto_.randomUUID()}`),"f");
(0,tslib.G)(this,_SavedOutput_dir,(await(0,tslib.g)(this,_SavedOutput_root,"f").pathForSubprocess("")).value,"f");
(0,tslib.g)(this,_SavedOutput_liveDirs,"f").add((0,tslib.g)(this,_SavedOutput_dir,"f"));
const file=`${external_node_crypto_.randomUUID()}.txt`;const bytes=Buffer.alloc(Math.min(Buffer.byteLength(text),BASH_SAVED_OUTPUT_BYTES));
await(0,tslib.g)(this,_SavedOutput_root,"f").write(file,bytes.subarray(0,bytes.write(text)),{ifExists:"refuse"});
const what=cut?`First ${BASH_SAVED_OUTPUT_BYTES>>20} MiB of output`:"Full output";
const where=external_node_path_.join((0,tslib.g)(this,_SavedOutput_dir,"f"),file);
return`${what} saved to: ${where} \u2014 use read with view_range to read specific portions. `});
(0,tslib.G)(this,_SavedOutput_pending,saved.catch(()=>{}),"f");return saved.catch(()=>this.remove().then(()=>""))}remove(){
const removed=(0,tslib.g)(this,_SavedOutput_pending,"f").then(async()=>{(0,tslib.g)(this,_SavedOutput_liveDirs,"f").delete((0,tslib.g)(this,_SavedOutput_dir,"f"));
await(0,tslib.g)(this,_SavedOutput_root,"f")?.destroy().catch(()=>{});(0,tslib.G)(this,_SavedOutput_root,void 0,"f")});
return(0,tslib.G)(this,_SavedOutput_pending,removed,"f")}}_SavedOutput_liveDirs=new WeakMap,_SavedOutput_root=new WeakMap,_SavedOutput_dir=new WeakMap,_SavedOutput_pending=new WeakMap;
return SavedOutput2})();function betaBashTool(ctx){rejectUnrestrictedPaths(ctx.unrestrictedPaths);
const shells=new Map;const shellOf=thread=>{let shell=shells.get(thread?.key);if(!shell)shells.set(thread?.key,shell=new Shell(ctx));
thread?.signal.addEventListener("abort",shell.kill,{once:true});return shell};return betaTool({name:"bash",description:"Run a bash command in a persistent shell. State (cwd, env vars) persists across calls.",
inputSchema:{type:"object",properties:{command:{type:"string",description:"The command to run"},restart:{type:"boolean",description:"Restart the persistent shell before running"},
timeout_ms:{type:"integer",description:"Per-call timeout in milliseconds"}}},run:async({command,restart,timeout_ms},context)=>{
const shell=shellOf(context?._sessionThread);const prev=shell.tail;const gate=(0,promise.n)();
shell.tail=gate.promise;try{await prev}catch{}try{context?.signal?.throwIfAborted();
if(restart)await shell.restart();if(!command){if(restart)return"bash session restarted";
throw new ToolError.v("bash: command is required")}const timeoutMs=timeout_ms&&timeout_ms>0?Math.min(timeout_ms,BASH_TIMEOUT_MS):BASH_TIMEOUT_MS;
return await shell.run(command,timeoutMs,context?.signal)}catch(e){if(e instanceof ToolError.v)throw e;
throw new ToolError.v(`bash: ${e instanceof Error?e.message:String(e)}`)}finally{gate.resolve()}},close:async()=>{const killed=[...shells.values()].map(shell=>shell.kill());
shells.delete(void 0);await Promise.all(killed)}})}const BASH_HOW_TO_RESTART="Call bash with restart set to true to start a new one. It starts in the original working directory, without the old shell's variables, activated environments and background jobs.";
const BASH_SHELL_GONE=`[The shell is gone. ${BASH_HOW_TO_RESTART}]`;const BASH_COMMAND_NOT_RUN=`[This command did not run, because the shell is gone. ${BASH_HOW_TO_RESTART}]`;
var Shell=(()=>{class Shell2{constructor(ctx){this.tail=Promise.resolve();_Shell_ctx.set(this,void 0);
_Shell_savedOutput.set(this,void 0);_Shell_process.set(this,void 0);this.kill=async()=>{await Promise.all([(0,tslib.g)(this,_Shell_process,"f")?.close(),(0,tslib.g)(this,
_Shell_savedOutput,"f").remove()])};(0,tslib.G)(this,_Shell_ctx,ctx,"f");(0,tslib.G)(this,_Shell_savedOutput,new SavedOutput(savedOutputDirs(ctx)),"f")}async run(command,
timeoutMs,signal){const bash=(0,tslib.G)(this,_Shell_process,(0,tslib.g)(this,_Shell_process,"f")??new BashProcess((0,tslib.g)(this,_Shell_ctx,"f").workdir,(0,tslib.g)(this,
_Shell_ctx,"f").env),"f");await bash.started.catch(e=>{(0,tslib.G)(this,_Shell_process,void 0,"f");
throw e});if(bash.closed)throw new ToolError.v(BASH_COMMAND_NOT_RUN);const savedOutput=(0,tslib.g)(this,_Shell_savedOutput,"f");
const{output,exitCode}=await bash.run(command,{timeoutMs,signal,savedOutput});let text=bash.closed?`${output||"(no output)"}
${BASH_SHELL_GONE}`:output;
const note=await(0,tslib.g)(this,_Shell_ctx,"f")._saveMemoryFiles?.(signal);if(note)text=`${text||"(no output)"}
${note}`;
if(exitCode!==0)throw new ToolError.v(text||"(no output)");return text}async restart(){await this.kill();
(0,tslib.G)(this,_Shell_process,void 0,"f")}}_Shell_ctx=new WeakMap,_Shell_savedOutput=new WeakMap,_Shell_process=new WeakMap;
return Shell2})();function betaReadTool(ctx){rejectUnrestrictedPaths(ctx.unrestrictedPaths);
return betaTool({name:"read",description:"Read a UTF-8 text, image, or PDF file relative to the workdir.",inputSchema:{type:"object",properties:{
file_path:{type:"string"},view_range:{type:"array",items:{type:"integer"},description:"[start_line, end_line] 1-indexed inclusive"}},required:["file_path"]},run:refusedBy("read",
async({file_path,view_range})=>{if(!file_path)throw new ToolError.v("read: file_path is required");
const{root,path:rel}=await locateReadable(ctx,file_path);if(view_range?.length&&view_range.length!==2){throw new ToolError.v("read: view_range must be [start_line, end_line]")}const mediaType=await sniffMediaType(root,
rel,file_path);const size=(await root.stat(rel))?.size??0;if(mediaType){if(view_range?.length){throw new ToolError.v("read: view_range is not supported for image/PDF files")}return await readMedia(root,
rel,file_path,size,mediaType,ctx)}const{maxFileBytes:limit=DEFAULT_MAX_READ_BYTES}=ctx;
if(limit!==null&&size>limit){if(!view_range?.length){throw new ToolError.v(`read: ${file_path} is ${size} bytes, exceeds ${limit}-byte limit. Use the view_range parameter to read specific line ranges, e.g. view_range: [1, 500].`)}const[startLine2,
endLine2]=view_range;return await readRangeStreaming(root,rel,file_path,startLine2,endLine2,limit)}const data=decodeUtf8(await readBytes(root,rel,limit),file_path);
if(!view_range?.length)return data;const[startLine,endLine]=view_range;const lines=data.split("\n");
const start=Math.max(0,startLine-1);const end=endLine>0?endLine:lines.length;return lines.slice(start,end).join("\n")})})}async function readBytes(root,rel,maxBytes){
const bytes=await root.read(rel,{maxBytes});if(!bytes)throw new node.lr("not-found",rel);
return Buffer.from(bytes)}async function readMedia(root,rel,filePath,size,mediaType,ctx){const{maxImageBase64Bytes=DEFAULT_MAX_IMAGE_BASE64_BYTES,maxPdfBytes=DEFAULT_MAX_PDF_BYTES,
maxFileBytes}=ctx;const maxImageBytes=Math.floor((maxImageBase64Bytes??Infinity)/4)*3;
const limit=Math.min(mediaType==="application/pdf"?maxPdfBytes??Infinity:maxImageBytes,maxFileBytes??Infinity);
if(size>limit){throw new ToolError.v(`read: ${filePath} is ${size} bytes, exceeds ${limit}-byte limit for image/PDF files.`)}const data=(await readBytes(root,rel,
limit)).toString("base64");return mediaType==="application/pdf"?[{type:"document",source:{type:"base64",media_type:mediaType,data}}]:[{
type:"image",source:{type:"base64",media_type:mediaType,data}}]}async function sniffMediaType(root,rel,filePath){const{value:real}=await root.pathForSubprocess(rel);
const extensions=[filePath,real].map(name=>external_node_path_.extname(name).toLowerCase());
if(!extensions.some(extension=>MEDIA_EXTENSIONS.includes(extension)))return void 0;
const start=await root.readStream(rel,async({chunks})=>{for await(const chunk of chunks)return Buffer.from(chunk).toString("latin1",0,12);
return""});const head=start??"";if(head.startsWith("\x89PNG\r\n\n"))return"image/png";
if(head.startsWith("\xFF\xD8\xFF"))return"image/jpeg";if(head.startsWith("GIF87a")||head.startsWith("GIF89a"))return"image/gif";
if(head.startsWith("RIFF")&&head.startsWith("WEBP",8))return"image/webp";if(head.startsWith("%PDF-"))return"application/pdf";
return void 0}function decodeUtf8(bytes,filePath){if(!external_node_buffer_.isUtf8(bytes)){throw new ToolError.v(`read: ${filePath}: not valid UTF-8 text (binary files are only supported for image/PDF extensions)`)}return bytes.toString("utf8")}async function readRangeStreaming(root,
rel,filePath,startLine,endLine,limit){const lines=new LineRangeCollector(filePath,startLine,endLine,limit);
if(lines.rangeIsEmpty())return"";const text=await root.readStream(rel,async({chunks})=>{for await(const chunk of chunks){
lines.collectFrom(chunk);if(lines.rangeIsCollected())break}return lines.text()});
return text??""}var LineRangeCollector=(()=>{class LineRangeCollector2{constructor(filePath,startLine,endLine,limit){_LineRangeCollector_instances.add(this);
_LineRangeCollector_filePath.set(this,void 0);_LineRangeCollector_startLine.set(this,void 0);
_LineRangeCollector_endLine.set(this,void 0);_LineRangeCollector_start.set(this,void 0);
_LineRangeCollector_end.set(this,void 0);_LineRangeCollector_limit.set(this,void 0);
_LineRangeCollector_line.set(this,0);_LineRangeCollector_collected.set(this,[]);
_LineRangeCollector_collectedBytes.set(this,0);(0,tslib.G)(this,_LineRangeCollector_filePath,filePath,"f");
(0,tslib.G)(this,_LineRangeCollector_startLine,startLine,"f");(0,tslib.G)(this,_LineRangeCollector_endLine,endLine,"f");
(0,tslib.G)(this,_LineRangeCollector_start,Math.max(0,startLine-1),"f");(0,tslib.G)(this,_LineRangeCollector_end,endLine>0?endLine:Infinity,"f");
(0,tslib.G)(this,_LineRangeCollector_limit,limit,"f")}rangeIsEmpty(){return(0,tslib.g)(this,_LineRangeCollector_end,"f")<=(0,tslib.g)(this,_LineRangeCollector_start,
"f")}rangeIsCollected(){return(0,tslib.g)(this,_LineRangeCollector_line,"f")>=(0,tslib.g)(this,_LineRangeCollector_end,"f")}collectFrom(chunk){
var _a;let lineStart=0;while(lineStart<chunk.length&&!this.rangeIsCollected()){const newline=chunk.indexOf(10,lineStart);
const lineEnd=newline<0?chunk.length:newline;if((0,tslib.g)(this,_LineRangeCollector_line,"f")>=(0,tslib.g)(this,_LineRangeCollector_start,"f")){
(0,tslib.g)(this,_LineRangeCollector_instances,"m",_LineRangeCollector_collect).call(this,chunk.subarray(lineStart,lineEnd),newline>=0)}if(newline<0)break;
(0,tslib.G)(this,_LineRangeCollector_line,(_a=(0,tslib.g)(this,_LineRangeCollector_line,"f"),_a++,_a),"f");
lineStart=newline+1}}text(){return decodeUtf8(Buffer.concat((0,tslib.g)(this,_LineRangeCollector_collected,"f"),(0,tslib.g)(this,_LineRangeCollector_collectedBytes,
"f")),(0,tslib.g)(this,_LineRangeCollector_filePath,"f"))}}_LineRangeCollector_filePath=new WeakMap,_LineRangeCollector_startLine=new WeakMap,_LineRangeCollector_endLine=new WeakMap,
_LineRangeCollector_start=new WeakMap,_LineRangeCollector_end=new WeakMap,_LineRangeCollector_limit=new WeakMap,_LineRangeCollector_line=new WeakMap,_LineRangeCollector_collected=new WeakMap,
_LineRangeCollector_collectedBytes=new WeakMap,_LineRangeCollector_instances=new WeakSet,_LineRangeCollector_collect=function _LineRangeCollector_collect2(lineBytes,
newlineTerminated){(0,tslib.g)(this,_LineRangeCollector_collected,"f").push(lineBytes);
(0,tslib.G)(this,_LineRangeCollector_collectedBytes,(0,tslib.g)(this,_LineRangeCollector_collectedBytes,"f")+lineBytes.length,"f");
if(newlineTerminated&&(0,tslib.g)(this,_LineRangeCollector_line,"f")+1<(0,tslib.g)(this,_LineRangeCollector_end,"f")){(0,tslib.g)(this,_LineRangeCollector_collected,
"f").push(NEWLINE);(0,tslib.G)(this,_LineRangeCollector_collectedBytes,(0,tslib.g)(this,_LineRangeCollector_collectedBytes,"f")+NEWLINE.length,"f")}if((0,tslib.g)(this,
_LineRangeCollector_collectedBytes,"f")>(0,tslib.g)(this,_LineRangeCollector_limit,"f"))throw(0,tslib.g)(this,_LineRangeCollector_instances,"m",_LineRangeCollector_overLimitError).call(this)},
_LineRangeCollector_overLimitError=function _LineRangeCollector_overLimitError2(){if((0,tslib.g)(this,_LineRangeCollector_end,"f")-(0,tslib.g)(this,_LineRangeCollector_start,
"f")===1){return new ToolError.v(`read: line ${(0,tslib.g)(this,_LineRangeCollector_start,"f")+1} of ${(0,tslib.g)(this,_LineRangeCollector_filePath,"f")} alone exceeds ${(0,
tslib.g)(this,_LineRangeCollector_limit,"f")}-byte limit. The read tool cannot return part of a line, so view_range cannot narrow this further.`)}return new ToolError.v(`read: view_range [${(0,
tslib.g)(this,_LineRangeCollector_startLine,"f")}, ${(0,tslib.g)(this,_LineRangeCollector_endLine,"f")}] of ${(0,tslib.g)(this,_LineRangeCollector_filePath,"f")} exceeds ${(0,
tslib.g)(this,_LineRangeCollector_limit,"f")}-byte limit. Narrow the view_range to read a smaller portion.`)};
return LineRangeCollector2})();function betaWriteTool(ctx){rejectUnrestrictedPaths(ctx.unrestrictedPaths);
return betaTool({name:"write",description:"Write a UTF-8 text file relative to the workdir, creating parent directories as needed.",inputSchema:{
type:"object",properties:{file_path:{type:"string"},content:{type:"string"}},required:["file_path","content"]},run:refusedBy("write",async({
file_path,content},context)=>{if(!file_path)throw new ToolError.v("write: file_path is required");
await node.bL.ensure(node.TrustedPath.trust(ctx.workdir),node_ROOT_OPTIONS);await writeText("write",ctx,file_path,content??"",{
signal:context?.signal});return`wrote ${Buffer.byteLength(content??"")} bytes to ${file_path}`})})}async function writeText(tool,ctx,filePath,content,opts){
const{root,path:rel}=await locate(ctx,filePath);const readOnly=trusted([...ctx.readOnlyRoots??[],...savedOutputDirs(ctx)]);
if(ctx._writeMemoryFile){const real=await realPath(ctx,filePath);const isReadOnly=await(0,node.lM)(readOnly);
try{if(!isReadOnly(real)&&await ctx._writeMemoryFile(real,content,opts))return}catch(e){throw e instanceof ToolError.v?new ToolError.v(`${tool}: ${filePath}: ${e.message}`):e}}await root.withReadOnly(readOnly).write(rel,
content,{ifExists:"replace"})}function betaEditTool(ctx){rejectUnrestrictedPaths(ctx.unrestrictedPaths);
return betaTool({name:"edit",description:"Replace old_string with new_string in a file. old_string must be unique unless replace_all.",inputSchema:{
type:"object",properties:{file_path:{type:"string"},old_string:{type:"string"},new_string:{type:"string"},replace_all:{type:"boolean"}},required:["file_path","old_string",
"new_string"]},run:refusedBy("edit",async({file_path,old_string,new_string,replace_all},context)=>{if(!file_path)throw new ToolError.v("edit: file_path is required");
if(!old_string)throw new ToolError.v("edit: old_string is required");const{root,path:rel}=await locate(ctx,file_path);
const{maxFileBytes:limit=DEFAULT_MAX_FILE_BYTES}=ctx;const bytes=await readBytes(root,rel,limit).catch(e=>{if(e.code!=="too-large")throw e;
throw new ToolError.v(`edit: ${file_path} exceeds ${limit}-byte limit. The edit tool loads the whole file and cannot modify a file this large.`)});
if(!external_node_buffer_.isUtf8(bytes)){throw new ToolError.v(`edit: ${file_path}: not valid UTF-8 text (cannot edit binary files)`)}const data=bytes.toString("utf8");
const count=data.split(old_string).length-1;if(count===0)throw new ToolError.v(`edit: old_string not found in ${file_path}`);
if(replace_all&&count>1&&limit!==null){const size=Buffer.byteLength(data)+count*(Buffer.byteLength(new_string)-Buffer.byteLength(old_string));
if(size>limit){throw new ToolError.v(`edit: ${count} replacements would make ${file_path} ${size} bytes, exceeds ${limit}-byte limit.`)}}let updated;
if(replace_all){updated=data.split(old_string).join(new_string)}else{if(count>1)throw new ToolError.v(`edit: old_string appears ${count} times in ${file_path} (must be unique)`);
updated=data.replace(old_string,()=>new_string)}await writeText("edit",ctx,file_path,updated,{replacing:data,signal:context?.signal});
return`edited ${file_path} (${replace_all?count:1} replacement(s))`})})}function betaGlobTool(ctx){rejectUnrestrictedPaths(ctx.unrestrictedPaths);
return betaTool({name:"glob",description:"Match files under the workdir against a glob pattern. Results are mtime-sorted, newest first.",inputSchema:{
type:"object",properties:{pattern:{type:"string"},path:{type:"string",description:"Directory to search in. Defaults to the workdir."}},required:["pattern"]},run:refusedBy("glob",
async({pattern,path:searchPath})=>{if(!pattern)throw new ToolError.v("glob: pattern is required");
if(external_node_path_.isAbsolute(pattern)){throw new ToolError.v("glob: absolute pattern not permitted; pass a relative pattern (and optionally path)")}if(pattern.split(/[\\/{},]/).includes("..")){
throw new ToolError.v('glob: ".." is not permitted in the pattern')}const{root,path:rel}=await locate(ctx,searchPath||".");
const{value:real}=await root.pathForSubprocess(rel);const top=searchPath?real:external_node_path_.resolve(ctx.workdir);
const normalized=external_node_path_.posix.normalize(pattern.replaceAll("\\","/"));
const[named]=normalized.match(/^([^*?[{(/]+\/)*/);const patterns=parseGlob(normalized.slice(named.length));
const dir=external_node_path_.posix.join(rel,named);if((await root.stat(dir))?.kind!=="dir")return"no matches";
const matches=[];const limits2={ifUnlistable:"skip",maxEntries:null,maxDepth:WALK_MAX_DEPTH};
await root.walk(dir,limits2,entry=>{if(SKIPPED_WHEN_SEARCHING.test(entry.path))return"skip";
const file=external_node_path_.posix.relative(dir,entry.path);const partsLeft=patterns.flatMap(parts=>unmatchedParts(parts,file.split("/")));
if(entry.kind==="file"&&partsLeft.includes(0)){matches.push({path:external_node_path_.join(top,named,file),mtimeNs:entry.mtimeNs})}if(matches.length===WALK_MAX_ENTRIES)return"stop";
return partsLeft.some(count=>count>0)?void 0:"skip"});if(matches.length===0)return"no matches";
matches.sort((a,b)=>Number(b.mtimeNs-a.mtimeNs));return matches.slice(0,GLOB_RESULT_LIMIT).map(m=>m.path).join("\n")})})}function parseGlob(pattern){
if(/[@+?!]\(|\{[^{},.]+\.\.[^{},]+\}|\[:\w+:\]/.test(pattern))throw new ToolError.v(GLOB_UNSUPPORTED);
const patterns=new Set([pattern]);for(const p of patterns){if(p.length>GLOB_PATTERN_LIMIT||patterns.size>GLOB_PATTERN_LIMIT){
throw new ToolError.v(`glob: the pattern has more than ${GLOB_PATTERN_LIMIT} characters or alternatives`)}const[braces]=p.match(/\{[^{},]*,[^{}]*\}/)??[];
if(!braces)continue;patterns.delete(p);for(const item of braces.slice(1,-1).split(","))patterns.add(p.replace(braces,()=>item))}return[...patterns].map(p=>external_node_path_.posix.normalize(`./${p}`).replace(/(^|\/)\*\*$/,
"$&/*").split("/").map(part=>part==="**"?part:nameRegExp(part)))}function nameRegExp(glob){const escape=text=>text.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&");
const[first,...rest]=glob.split(/\*+/).map(text=>text.replace(/\[([!^]?)([^\]]+)\]|./gsu,(char,not,set)=>set?`[${not&&"^"}${escape(set)}]`:char==="?"?".":escape(char)));
const stars=rest.map((text,i)=>i<rest.length-1?`(?=(.*?${text}))\\${i+1}`:`.*${text}`);
const start=/^[*?[]/.test(glob)?"^(?!\\.)":"^";const flags=["darwin","win32"].includes(process.platform)?"isu":"su";
try{return new RegExp(start+first+stars.join("")+"$",flags)}catch{throw new ToolError.v(GLOB_UNSUPPORTED)}}function unmatchedParts(parts,names){
let lengths=new Set([0]);for(const name of names){const next=new Set;for(const length of lengths){const part=parts[length];
if(part==="**"){lengths.add(length+1);if(!name.startsWith("."))next.add(length)}else if(part?.test(name)){next.add(length+1)}}lengths=next}return[...lengths].map(length=>parts.length-length)}function betaGrepTool(ctx){
rejectUnrestrictedPaths(ctx.unrestrictedPaths);return betaTool({name:"grep",description:"Search file contents for a regex. Uses ripgrep if available, otherwise a built-in walker.",
inputSchema:{type:"object",properties:{pattern:{type:"string"},path:{type:"string"}},required:["pattern"]},run:refusedBy("grep",async({
pattern,path:p},context)=>{if(!pattern)throw new ToolError.v("grep: pattern is required");
const{root,path:rel}=await locateReadable(ctx,p||".");const searchPath=p?(await root.pathForSubprocess(rel)).value:external_node_path_.resolve(ctx.workdir);
const writable=trusted([ctx.workdir,...ctx.allowedRoots??[]]);const rg=await Programs.notInside(writable).find("rg").catch(()=>void 0);
return(rg&&await runRipgrep(rg,pattern,searchPath,context?.signal))??runWalkGrep(pattern,root,rel,searchPath,context?.signal)})})}async function runRipgrep(rg,pattern,
searchPath,signal){pattern=pattern.replace(/^=/,"[=]");try{const result=await run(rg,args`--no-config -n --no-heading --regexp=${pattern} -- ${searchPath}`,{
cwd:node.TrustedPath.trust("/"),timeoutMs:GREP_TIMEOUT_MS,maxBytes:GREP_OUTPUT_LIMIT,exits:{0:"matches",1:"no matches",126:"not found",127:"not found"},signal:signal??void 0});
if(result.exit==="not found")return void 0;if(result.exit==="truncated"){return result.head+`
[output truncated at ${GREP_OUTPUT_LIMIT} bytes]`}return result.exit==="matches"?result.stdout:result.exit}catch(e){
throw e instanceof SecureProcessError?new ToolError.v(`grep: ${e.message}
${e.stderr}${e.output}`.trimEnd()):e}}const grepSlots=new async_queue.O;
for(let i=0;i<GREP_MAX_SEARCHES;i++)grepSlots.push();async function runWalkGrep(pattern,root,rel,searchPath,signal){let re;
try{re=new RegExp(pattern)}catch(e){throw new ToolError.v(`grep: invalid regex: ${e instanceof Error?e.message:String(e)}`)}if(signal?.aborted)throw new ToolError.v("grep: aborted");
const{done}=await grepSlots.next(signal??void 0);if(done)throw new ToolError.v("grep: aborted");
const hits=[];let budget=GREP_OUTPUT_LIMIT;const push=line=>{budget-=line.length+1;
if(budget<0){hits.push(`[output truncated at ${GREP_OUTPUT_LIMIT} bytes]`);return false}hits.push(line);
return true};const stop=new AbortController;const unlink=(0,abort.Hf)(signal,stop);
const timer=setTimeout(()=>stop.abort(),GREP_TIMEOUT_MS);const match=lineMatcher(re,stop.signal);
const grepPath=async file=>{const shown=external_node_path_.join(searchPath,external_node_path_.posix.relative(rel,file));
const goOn=await root.readStream(file,({chunks})=>grepFile(external_node_stream_.Readable.from(chunks),shown,match,push,stop.signal)).catch(e=>{
if(!(e instanceof node.lr))throw e});return goOn??true};const search=async()=>{if((await root.stat(rel))?.kind==="file")return grepPath(rel);
let remaining=WALK_MAX_ENTRIES;const limits2={ifUnlistable:"skip",maxEntries:null,maxDepth:WALK_MAX_DEPTH};
return root.walk(rel,limits2,async entry=>{if(SKIPPED_WHEN_SEARCHING.test(entry.path))return"skip";
if(remaining--<=0||stop.signal.aborted)return"stop";return entry.kind==="file"&&!await grepPath(entry.path)?"stop":void 0})};
try{await Promise.race([search(),external_node_events_.once(stop.signal,"abort")]);
if(signal?.aborted)throw new ToolError.v("grep: aborted");if(stop.signal.aborted){if(hits.length===0)throw new ToolError.v(`grep: timed out after ${GREP_TIMEOUT_MS/1e3}s`);
hits.push(`[the search was cut short after ${GREP_TIMEOUT_MS} ms]`)}}finally{clearTimeout(timer);
unlink();stop.abort();grepSlots.push()}if(hits.length===0)return"no matches";return hits.join("\n")}async function grepFile(stream,file,match,push,signal){
stream.on("error",()=>{});const rl=external_node_readline_.createInterface({input:stream,crlfDelay:Infinity,signal});
stream.on("data",chunk=>{if(chunk.includes("\0"))rl.close()});try{for await(const{numbers,lines}of lineBatches(rl)){const matched=await match(lines);
for(const[i,line]of lines.entries()){if(matched[i]&&!push(`${file}:${numbers[i]}:${line}`))return false}if(matched.length<lines.length)break}}finally{
rl.close();stream.destroy()}return true}async function*lineBatches(input){let i=0;
let numbers=[];let lines=[];try{for await(const line of input){i++;if(line.length>GREP_MAX_LINE_LENGTH)continue;
numbers.push(i);if(lines.push(line)<GREP_BATCH_LINES)continue;yield{numbers,lines};
numbers=[];lines=[]}}catch{}if(lines.length>0)yield{numbers,lines}}function lineMatcher(re,signal){let reply=(0,promise.n)();
const fail=cause=>{reply.promise.catch(()=>{});reply.reject(Object.assign(new ToolError.v(`grep: search failed: ${cause.message}`),{
cause}))};const start=async()=>{try{const worker=new external_node_worker_threads_.Worker(GREP_WORKER_SOURCE,{eval:true,workerData:re.source,env:{
},execArgv:[],stdout:true,stderr:true,resourceLimits:{stackSizeMb:8}});signal.addEventListener("abort",()=>void worker.terminate(),{
once:true});worker.on("message",matched=>{reply.resolve(matched);reply=(0,promise.n)()});
worker.on("error",fail);worker.on("exit",code=>fail(new error.pJ(`worker exited with code ${code}`)));
await reply.promise;return worker}catch{return null}};let starting;return async lines=>{if(signal.aborted)return[];
const worker=await(starting??(starting=start()));if(signal.aborted)return[];if(worker){worker.postMessage(lines);
return reply.promise}const matched=[];try{for(const line of lines)matched.push(re.test(line))}catch{}return matched}}const GREP_WORKER_SOURCE=`
const { parentPort, workerData } = require('node:worker_threads');
let re;
parentPort.on('message', (lines) => {
  re ??= new RegExp(workerData);
  const matched = [];
  try {
    for (const line of lines) matched.push(re.test(line));
  } catch {}
  parentPort.postMessage(matched);
});
parentPort.postMessage([]);
`})};

