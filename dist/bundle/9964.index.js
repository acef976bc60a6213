export const id=9964;export const ids=[9964];export const modules={51612:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{d:()=>runCommand});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53802);
var node_util__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(57975);var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16986);
const KEPT_CHARACTERS=1e5;const DRAIN_MS=1e3;function runCommand({file,args,cwd,env},{timeLimitMs,signal}){const aborted=new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("aborted",
"The run ended before test-command did. Raise timeout.");if(signal?.aborted)return Promise.reject(aborted);
return new Promise((resolve,reject)=>{const detached=process.platform!=="win32";
const child=(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(file,args??[],{cwd,env,shell:!args,detached,stdio:["ignore","pipe","pipe"]});
const streams=[child.stdout,child.stderr];let output="";let timedOut=false;function stop(){try{if(child.pid)process.kill(detached?-child.pid:child.pid,"SIGKILL")}catch{
}}let timer=setTimeout(()=>{timedOut=true;stop()},timeLimitMs);signal?.addEventListener("abort",stop);
for(const stream of streams){stream.setEncoding("utf8").on("data",text=>{output+=text;
if(output.length>2*KEPT_CHARACTERS)output=output.slice(-KEPT_CHARACTERS).replace(/^\S{0,4096}/,"\u2026")})}child.on("error",reject);
child.on("exit",()=>{stop();clearTimeout(timer);timer=setTimeout(()=>streams.map(stream=>stream.destroy()),DRAIN_MS)});
child.on("close",(status,killedBy)=>{clearTimeout(timer);signal?.removeEventListener("abort",stop);
const passed=status===0&&!timedOut;const end=timedOut?`Stopped after ${timeLimitMs/1e3} s.`:`Exit status ${status??String(killedBy)}.`;
const text=(0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(output).trimEnd();
if(signal?.aborted)reject(aborted);else resolve({passed,output:passed?text:`${text}
${end}`.trimStart()})})})}}),79964:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{createTestRunner:()=>createTestRunner});
var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16986);var _command_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(51612);
const TIME_LIMIT_MS=10*6e4;const LONGEST_OUTPUT=8e3;const OUR_KEYS=/^((ANTHROPIC|OPENAI|INPUT|ACTIONS)_.*|(GH|GITHUB|BB|BITBUCKET)_\w*(TOKEN|PASSWORD)|AWS_\w*(KEY|TOKEN|CREDENTIALS)\w*)$/i;
function createTestRunner(settings){let result;return()=>result??=run(settings).then(({passed,output})=>{const masked=settings.redactor.redact(output);
const tail=masked.slice(-LONGEST_OUTPUT).replace(/^\p{Surrogate}/u,"");return{passed,output:tail===masked?tail:`\u2026${tail}`}})}async function run(settings){
const{command,change,root,env,signal,redactor,timeLimitMs=TIME_LIMIT_MS}=settings;
if(!settings.untrusted){const kept=Object.entries(env).filter(([name,value=""])=>!OUR_KEYS.test(name)&&redactor.redact(value)===value);
return(0,_command_js__WEBPACK_IMPORTED_MODULE_1__.d)({file:command,cwd:root,env:Object.fromEntries(kept)},{timeLimitMs,signal})}const{
exportHead}=change;if(!exportHead){throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options","test-command needs the change's files, and a diff has none. Use test-report.")}const{
runSandboxed}=await __webpack_require__.e(7954).then(__webpack_require__.bind(__webpack_require__,27954));
return runSandboxed({command,exportHead,root,env,timeLimitMs,signal})}})};
