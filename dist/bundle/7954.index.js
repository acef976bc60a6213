export const id=7954;export const ids=[7954];export const modules={27954:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{runSandboxed:()=>runSandboxed});var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);
var node_os__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48161);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);
var _change_real_path_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(21514);
var _errors_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(16986);var _text_printable_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(40666);
var _command_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(51612);const SYSTEM=["/usr","/bin","/sbin","/lib","/lib32","/lib64"];
const SETTINGS=/^(alternatives|ld\.so\..*|passwd|group|hosts|nsswitch\.conf|localtime|os-release|java-.*)$/;
const BESIDE_BIN=["lib","lib64","libexec","include","pyvenv.cfg","versions","version"];
const DEPENDENCIES=["node_modules",".venv","venv"];const ISOLATION=["--unshare-all","--die-with-parent","--new-session","--clearenv","--cap-drop","ALL"];
const HOME="/tmp/home";async function runSandboxed(request){const{env}=request;const root=await(0,_change_real_path_js__WEBPACK_IMPORTED_MODULE_3__.d)(request.root);
const path=(env.PATH??"/usr/bin:/bin").split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).filter(folder=>(0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(folder));
const installed=path.map(folder=>(0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder)).filter(each=>!within(root,each)&&!within(request.root,each));
const scratch=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),
"ai-review-tests-"));try{await request.exportHead(scratch);const variables={PATH:path.join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter),HOME,CI:"true",LANG:"C.UTF-8"};
const args=[...ISOLATION,...["--proc","/proc","--dev","/dev","--tmpfs","/tmp","--dir",HOME],...(await toolchains(installed,root,env)).flatMap(each=>["--ro-bind-try",
each,each]),...["--bind",scratch,root,"--chdir",root],...(await dependencies(scratch,root)).flatMap(each=>["--ro-bind",each,each]),...Object.entries(variables).flatMap(([name,
value])=>["--setenv",name,value])];const inSandbox=line=>({file:"bwrap",args:[...args,"--","/bin/sh","-c",line],cwd:"/",env:{
PATH:installed.join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter)||"/usr/bin"}});
await requireSandbox(inSandbox("true"),request.signal);return await(0,_command_js__WEBPACK_IMPORTED_MODULE_6__.d)(inSandbox(request.command),request)}finally{
await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(scratch,{recursive:true,force:true}).catch(()=>void 0)}}async function requireSandbox(probe,signal){
const{passed,output}=await(0,_command_js__WEBPACK_IMPORTED_MODULE_6__.d)(probe,{timeLimitMs:3e4,signal}).catch(error=>{if(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_4__.Z)throw error;
return{passed:false,output:(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__.b)(error)}});
if(passed)return;throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__.Z("options",`test-command runs a pull request's code only in a sandbox, and none starts here (${(0,
_text_printable_js__WEBPACK_IMPORTED_MODULE_5__.TN)(output)}). Install bubblewrap and allow user namespaces, or use test-report instead.`)}function within(folder,
path){return!/^\.\.(\/|$)/.test((0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(folder,path))}async function toolchains(installed,root,env){
const guarded=[root,(0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),env.HOME,env.RUNNER_TEMP].flatMap(each=>each||[]);
const hidden=[...guarded,...await Promise.all(guarded.map(_change_real_path_js__WEBPACK_IMPORTED_MODULE_3__.d))];
const shown=[...SYSTEM,...(await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)("/etc")).filter(name=>SETTINGS.test(name)).map(name=>`/etc/${name}`)];
for(const folder of installed.flatMap(each=>partsOfToolchain(each,env))){const real=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(folder).catch(()=>void 0);
if(!real||within(root,real)||hidden.some(each=>within(real,each)))continue;if(!shown.some(each=>within(each,folder)))shown.push(folder)}return shown}function partsOfToolchain(folder,
env){if(!["bin","shims"].includes((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(folder)))return[folder];
const parent=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder);if(env.RUNNER_TOOL_CACHE&&within(env.RUNNER_TOOL_CACHE,parent))return[parent];
return[folder,...parent===env.HOME?[]:BESIDE_BIN.map(name=>(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent,name))]}async function dependencies(exported,checkout){
const entries=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(exported,{withFileTypes:true});
const found=[];for(const name of DEPENDENCIES){const folder=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout,name);
if(entries.some(entry=>entry.name===name))continue;if(await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(folder).catch(()=>void 0)===folder)found.push(folder)}for(const entry of entries){
if(entry.isDirectory())found.push(...await dependencies((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(exported,entry.name),(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout,
entry.name)))}return found}})};
