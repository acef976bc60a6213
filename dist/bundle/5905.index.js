export const id=5905;export const ids=[5905,9964,3362];export const modules={29896:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Gz:()=>userGit,I8:()=>findCheckout,P9:()=>snapshot,Pt:()=>completeDiff,jd:()=>openScratch});
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);
var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16986);var _git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(35062);
var _scratch_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(89023);const SSH_VARIABLES=/^(SSH_AUTH_SOCK|GIT_SSH|GIT_SSH_COMMAND)$/;
const SETTINGS=["core.hooksPath=/dev/null","core.fsmonitor=","core.splitIndex=false","core.sparseCheckout=false","core.safecrlf=false","gc.auto=0","maintenance.auto=false",
"fetch.writeCommitGraph=false"];function userGit(folder,context){return new _git_js__WEBPACK_IMPORTED_MODULE_3__.TU((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder),
{...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.Ee)(context.env,_git_js__WEBPACK_IMPORTED_MODULE_3__.NA),...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.tw)(SETTINGS)},context)}async function findCheckout(root,
context){const questions="--show-toplevel --show-prefix --absolute-git-dir --show-object-format --is-shallow-repository";
const answers=await userGit(root,context).text(["rev-parse",...questions.split(" "),"--git-path","objects"]).catch(error=>{
if(!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.Xi&&/not a git repository|cannot change to|work tree/.test(error.stderr)))throw error;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input",`${root} is not in a git checkout. Run the review in one, or give it a diff or files.`)});
const[top="",prefix="",gitFolder="",format,shallow,objects=""]=answers.split("\n");
const hookIndex=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top,context.env.GIT_INDEX_FILE??"");
return{git:userGit(top,context),top:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top),prefix,objectFolder:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top,
prefix,objects),indexFile:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(hookIndex)===(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitFolder)?hookIndex:(0,
node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder,"index"),format:format==="sha256"?"sha256":"sha1",shallow:shallow==="true"}}function openScratch(checkout,
context,open){return _scratch_js__WEBPACK_IMPORTED_MODULE_4__.f.open(checkout.format,context,async scratch=>{await scratch.borrow(checkout.objectFolder);
return open(scratch)})}async function snapshot(checkout,scratch,add){const index=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch.folder,"index");
const original=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(checkout.indexFile).catch(()=>void 0);
if(original){await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(checkout.indexFile,index);
await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.utimes)(index,original.atime,Math.floor(original.mtimeMs/1e3))}const env={
...writingTo(scratch),GIT_INDEX_FILE:index};if(add!==void 0)await checkout.git.text(["add","--all","--",add||"."],{env});
const id2=await checkout.git.text(["write-tree","--missing-ok"],{env}).catch(error=>{if(!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.Xi&&error.stderr.includes("unmerged")))throw error;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input","The index has unresolved conflicts. Resolve and stage them first.")});
return scratch.tree(id2)}async function completeDiff(checkout,scratch,trees,context){if(!await(0,_scratch_js__WEBPACK_IMPORTED_MODULE_4__.m)(checkout.objectFolder))return;
await checkout.git.text(["diff-tree","-r","--shortstat",...trees.map(({id:id2})=>id2)],{env:{...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.Ee)(context.env,_git_js__WEBPACK_IMPORTED_MODULE_3__.Dw,
SSH_VARIABLES),...writingTo(scratch)}})}function writingTo({folder}){return{GIT_OBJECT_DIRECTORY:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,"objects"),
...(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.tw)([...SETTINGS,`lfs.storage=${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,"lfs")}`])}}}),35122:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{I:()=>whenNoRepository,c:()=>diskTree});
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);
var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16986);var _checkout_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29896);
var _file_kinds_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(67892);var _limits_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(40768);
var _tree_queries_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(93433);const MOST_FOLDERS=2e3;
function diskTree(root,context){let paths;const tree={read:path=>readInside(root,path),list:()=>paths??=listWithGit(root,context).catch(whenNoRepository(()=>walk(root))),
search:search=>(0,_tree_queries_js__WEBPACK_IMPORTED_MODULE_6__.cR)(tree,search)};
return tree}function whenNoRepository(fallback){return error=>{if(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z&&error.code!=="aborted")return fallback();
throw error}}async function readInside(root,path){const segments=(0,_tree_queries_js__WEBPACK_IMPORTED_MODULE_6__.OD)(path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep,
"/"));if(!segments?.length)return void 0;const file=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,...segments);
const stats=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(file).catch(()=>void 0);
if(!stats)return void 0;try{const throughSymlink=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file))!==(0,
node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(root),
...segments));if(throughSymlink)return void 0;if(stats.isSymbolicLink())return await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readlink)(file);
return stats.isFile()&&stats.size<=_limits_js__WEBPACK_IMPORTED_MODULE_5__.XR?(0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_4__.b6)(await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file)):void 0}catch(cause){
throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("input",`Cannot read ${path} (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__.b)(cause)}). Check its permissions.`,
{cause})}}async function listWithGit(root,context){const flags=["-z","-t","--cached","--deleted","--others","--exclude-standard"];
const entries=(await(0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__.Gz)(root,context).text(["ls-files",...flags])).split("\0").slice(0,-1);
const paths=new Set(entries.map(entry=>entry.slice(2)));for(const entry of entries)if(entry.startsWith("R")||entry.endsWith("/"))paths.delete(entry.slice(2));
return[...paths].sort()}async function walk(root){const paths=[];const folders=[""];
for(const folder of folders){for(const entry of await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,
folder),{withFileTypes:true}).catch(()=>[])){if(entry.name===".git"||entry.name==="node_modules")continue;
const path=node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder,entry.name);
if(!entry.isDirectory())paths.push(path);else if(folders.length<MOST_FOLDERS)folders.push(path)}}return paths.sort()}}),93362:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A:()=>openWorkingTree,openLocalChange:()=>openLocalChange,u:()=>USUAL_BASES});
var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16986);var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48791);
var _text_printable_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(40666);var _checkout_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29896);
var _disk_tree_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(35122);const USUAL_BASES=["origin/HEAD","origin/main","origin/master","main","master"];
async function openLocalChange(source,context){const{target}=source;const checkout=await(0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__.I8)(source.root,context);
const{start,tip}=await findRange(checkout,source);const commit=target==="branch"?tip:void 0;
const description=await describe(checkout,target,commit);return(0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__.jd)(checkout,context,async scratch=>{
const base=start?await scratch.treeOf(start):scratch.emptyTree();const head=await(commit?scratch.treeOf(commit):(0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__.P9)(checkout,
scratch,target==="staged"?void 0:"."));await(0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__.Pt)(checkout,scratch,[base,head],context);
return{...await scratch.change(base,head,(0,_disk_tree_js__WEBPACK_IMPORTED_MODULE_4__.c)(checkout.top,context)),...description,commit}})}async function openWorkingTree(root,
context){const checkout=await(0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__.I8)(root,context);
return(0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__.jd)(checkout,context,async scratch=>{const folder=await(await(0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__.P9)(checkout,
scratch,checkout.prefix)).entry(checkout.prefix);const tree=folder?scratch.tree(folder.id):scratch.emptyTree();
return{read:path=>tree.read(path),list:()=>tree.list(),search:search=>tree.search(search),close:()=>scratch.close()}})}async function findRange(checkout,source){
const{baseBranch,target}=source;const headRef=target==="branch"?source.headRef:void 0;
const bases=baseBranch?[baseBranch,`origin/${baseBranch}`]:target==="branch"?USUAL_BASES:[];
const[tip,...candidates]=await resolveCommits(checkout,[headRef??"HEAD",...bases]);
if(!tip&&headRef!==void 0)throw await unknownRef(checkout,headRef);if(bases.length===0)return{start:tip,tip};
if(!tip)throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("input","This branch has no commits yet. Review the uncommitted work, with no base-branch.");
const base=candidates.find(Boolean);if(!base&&baseBranch)throw await unknownRef(checkout,baseBranch);
if(!base)throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("input","Found no origin/HEAD, main or master to compare with. Name one in base-branch.");
const start=await checkout.git.text(["merge-base",base,tip],{accept:[1]});if(start)return{start,tip};
const name=(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.TN)(bases[candidates.indexOf(base)]??base);
throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("git",checkout.shallow?`This shallow clone does not reach the merge base with ${name}. Run "git fetch --unshallow".`:`This branch shares no history with ${name}. Name another branch in base-branch.`)}async function resolveCommits({
git},names){const input=names.map(name=>`${(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.TN)(name)}^{commit}
`).join("");
const answers=await git.text(["cat-file","--batch-check=%(objectname)"],{input});
return answers.split("\n").map(answer=>/^[0-9a-f]+$/.test(answer)?answer:void 0)}async function unknownRef({git},name){const branches=await git.text(["for-each-ref",
"--format=%(refname:short)","refs/heads","refs/remotes"]);const hint=(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__.au)(name,branches.split("\n").filter(Boolean));
return new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("input",`There is no branch or commit "${(0,_text_printable_js__WEBPACK_IMPORTED_MODULE_2__.TN)(name)}". Check the name, or fetch it.${hint}`)}async function describe({
git},target,commit){if(!commit){const author2=await git.text(["config","user.name"],{accept:[1]});
return{title:target==="staged"?"Staged changes":"Uncommitted changes",author:author2}}const lines=await git.text(["rev-list","--max-count=1","--encoding=UTF-8",
"--format=%an%n%s",commit,"--"]);const[,author="",title=""]=lines.split("\n");return{title,author}}}),61525:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{e:()=>weighUncommitted});
var _checkout_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29896);var _disk_tree_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(35122);
var _local_change_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(93362);var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(48791);
async function isEmpty(branch,context){const change=await(0,_local_change_js__WEBPACK_IMPORTED_MODULE_2__.openLocalChange)({
...branch,target:"branch"},context);await change.close();return change.files.length===0&&change.tooLarge===void 0}async function weigh(branch,context){
const{git}=await(0,_checkout_js__WEBPACK_IMPORTED_MODULE_0__.I8)(branch.root,context);
const flags=["--porcelain=v2","--branch","--no-ahead-behind","--untracked-files=all"];
const lines=(await git.text(["status",...flags],{env:{GIT_OPTIONAL_LOCKS:"0"}})).split("\n");
const count=lines.filter(line=>/^[^#]/.test(line)).length;if(count===0)return void 0;
const work=`the uncommitted work in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__.LS)(count,"file")}`;
if(lines.includes("# branch.oid (initial)")||await isEmpty(branch,context)){return{notice:`This branch changes nothing yet, so the review reads ${work}.`,isReviewed:true}}return{
notice:`The review reads the branch's commits, and not ${work}.`,isReviewed:false}}function weighUncommitted(branch,context){
return weigh(branch,context).catch((0,_disk_tree_js__WEBPACK_IMPORTED_MODULE_1__.I)(()=>void 0))}}),51612:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{d:()=>runCommand});
var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53802);var node_util__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(57975);
var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16986);const KEPT_CHARACTERS=1e5;
const DRAIN_MS=1e3;function runCommand({file,args,cwd,env},{timeLimitMs,signal}){const aborted=new _errors_js__WEBPACK_IMPORTED_MODULE_2__.Z("aborted","The run ended before test-command did. Raise timeout.");
if(signal?.aborted)return Promise.reject(aborted);return new Promise((resolve,reject)=>{const detached=process.platform!=="win32";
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
return runSandboxed({command,exportHead,root,env,timeLimitMs,signal})}}),55905:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{serveMcp:()=>serveMcp});var external_node_events_=__webpack_require__(78474);
var mcp_BsZdsxbD=__webpack_require__(39924);var stdio=__webpack_require__(9343);
var agents_tools=__webpack_require__(91803);var masking=__webpack_require__(8534);
var services=__webpack_require__(94448);var pipeline_session=__webpack_require__(19099);
var pipeline_progress=__webpack_require__(6489);var local_change=__webpack_require__(93362);
var test_runner=__webpack_require__(79964);var checks=__webpack_require__(56426);
var addition=__webpack_require__(55816);var change_checkout=__webpack_require__(29896);
var change_hunks=__webpack_require__(25471);var tree_queries=__webpack_require__(93433);
var errors=__webpack_require__(16986);;function treeUnder(tree,prefix){const inside=path=>path.startsWith(prefix);
return{read:path=>(0,tree_queries.OD)(path)?tree.read(prefix+path):Promise.resolve(void 0),list:async()=>(await tree.list()).filter(inside).map(path=>path.slice(prefix.length)),
async search(search){const matches=await tree.search({...search,under:prefix+(search.under??"")});
return matches.filter(({path})=>inside(path)).map(each=>({...each,path:each.path.slice(prefix.length)}))}}}async function seenFrom(prefix,file,{
base,head}){const{path,oldPath,kind,oldMode}=file;if(path.startsWith(prefix))return oldPath.startsWith(prefix)?file:(0,addition.F)(file,head);
if(!oldPath.startsWith(prefix))return void 0;const hunks=(0,change_hunks.f4)(await base.read(oldPath)??"","");
return{path:oldPath,oldPath,status:"deleted",kind,oldMode,hunks}}async function openChangeInside(source,context){const{prefix}=await(0,change_checkout.I8)(source.root,
context);const change2=await(0,local_change.openLocalChange)(source,context);try{if(change2.tooLarge)throw new errors.Z("too-large",change2.tooLarge);
const files=[];for(const file of change2.files){const seen=await seenFrom(prefix,file,change2);
if(seen)files.push({...seen,path:seen.path.slice(prefix.length),oldPath:seen.oldPath.slice(prefix.length)})}const[base,head]=[treeUnder(change2.base,prefix),treeUnder(change2.head,
prefix)];return{...change2,files,base,head,trusted:treeUnder(change2.trusted,prefix)}}catch(error){await change2.close();
throw error}}async function openLastCommit(root,context){const checkout=await(0,change_checkout.I8)(root,context);
const commit=await checkout.git.text(["rev-parse","--verify","--quiet","HEAD"],{accept:[1]});
return(0,change_checkout.jd)(checkout,context,async scratch=>({...treeUnder(commit?await scratch.treeOf(commit):scratch.emptyTree(),checkout.prefix),close:()=>scratch.close()}))}var schemas=__webpack_require__(33723);
var change=__webpack_require__(55440);;function formatDiff(file){const[before,after]=[quoted(`a/${file.oldPath}`),quoted(`b/${file.path}`)];
const from=file.status==="added"?"/dev/null":before;const to=file.status==="deleted"?"/dev/null":after;
const lines=[`diff --git ${before} ${after}`,...modeLines(file)];if(file.status==="renamed")lines.push(`rename from ${quoted(file.oldPath)}`,`rename to ${quoted(file.path)}`);
if(file.kind==="binary"||file.kind==="media")lines.push(`Binary files ${from} and ${to} differ`);
if(file.hunks.length>0)lines.push(`--- ${from}`,`+++ ${to}`);return[...lines,...file.hunks.flatMap(hunk=>[hunkHeader(hunk),...hunk.lines]),""].join("\n")}function modeLines({
status,oldMode,newMode}){if(status==="added")return[`new file mode ${newMode??"100644"}`];
if(status==="deleted")return[`deleted file mode ${oldMode??"100644"}`];return oldMode&&newMode&&oldMode!==newMode?[`old mode ${oldMode}`,`new mode ${newMode}`]:[]}function hunkHeader(hunk){
let[oldCount,newCount]=[0,0];for(const{sign}of(0,change.U)(hunk)){if(sign!=="+")oldCount++;
if(sign!=="-")newCount++}const ranges=`-${range(hunk.oldStart,oldCount)} +${range(hunk.newStart,newCount)}`;
return`@@ ${ranges} @@${hunk.note?` ${hunk.note}`:""}`}function range(start,count){return`${count===0?start-1:start},${count}`}function quoted(path){
const escaped=JSON.stringify(path);return escaped===`"${path}"`?path:escaped}var uncommitted=__webpack_require__(61525);
;const choices=schemas.rej({target:schemas.k5n(["branch","uncommitted","staged"]).optional().describe("By default branch"),ref:schemas.YjP().optional().describe("The branch, tag or commit to compare with"),
head:schemas.YjP().optional().describe("With target branch, the ref with the change. By default HEAD"),paths:schemas.YOg(schemas.YjP()).min(1).optional().describe("Files to review whole"),
diff:schemas.YjP().optional().describe("A unified diff to review"),code:schemas.YjP().optional().describe("Pasted code to review"),context:schemas.YjP().optional().describe("What the code is for"),
mode:schemas.k5n(["quick","agentic"]).optional()});const DESCRIPTION='Reviews the branch, uncommitted or staged work, files, a diff or pasted code, and returns the report as JSON. It posts nothing. The verdict "incomplete" is not a pass: see problems.';
async function readFiles(paths,session){const tree=await session.own((0,local_change.A)(session.root,session.context));
const files=[];for(const path of paths){const content=await tree.read(path);if(content===void 0)throw new errors.Z("input",`${path} is not a text file of this repository. Try list_files.`);
files.push({path,content})}return files}async function targetOf(chosen,session,notes){const{root,context}=session;
const{ref:baseBranch,head:headRef,paths,diff,code}=chosen;const sources=[paths,diff,code,chosen.target??baseBranch??headRef].filter(each=>each!==void 0);
if(sources.length>1||headRef!==void 0&&(chosen.target??"branch")!=="branch")throw new errors.Z("input","One review reads one thing. Choose a target, head, paths, diff or code.");
if(paths)return{files:await readFiles(paths,session)};if(code!==void 0)return{files:[{path:"pasted-code",content:code}]};
if(diff!==void 0)return{diff};let target=chosen.target??"branch";const work=target==="branch"&&!headRef?await(0,uncommitted.e)({
root,baseBranch},context):void 0;if(work)notes.push(work.notice);if(work?.isReviewed)target="uncommitted";
if((await(0,change_checkout.I8)(root,context)).prefix==="")return{baseBranch,headRef,uncommitted:target==="uncommitted",staged:target==="staged"};
const{files}=await session.own(openChangeInside({root,baseBranch,headRef,target},context));
return{diff:files.map(formatDiff).join("")}}function reviewTool(session){return(0,agents_tools.uO)("review",DESCRIPTION,choices,async chosen=>{
const notes=[];const target=await targetOf(chosen,session,notes);const{request}=session;
const{review}=await Promise.all([__webpack_require__.e(2028),__webpack_require__.e(3716),__webpack_require__.e(417),__webpack_require__.e(8630)]).then(__webpack_require__.bind(__webpack_require__,
80417));const report=await review({...request,...target,context:chosen.context,mode:chosen.mode??request.mode});
return JSON.stringify({...report,notes:[...notes,...report.notes]})})};function diffSource(session){return async({ref,head})=>{
const{root,context,redactor}=session;const source=head?{root,target:"branch",baseBranch:ref||"HEAD",headRef:head}:{root,target:"uncommitted",baseBranch:ref};
return(await(0,masking.$P)(await session.own(openChangeInside(source,context)),redactor)).change}}function treeSource(session){
function lazily(open){let opening;const opened=()=>opening??=session.own(open(session.root,session.context));
const tree={read:async path=>(await opened()).read(path),list:async()=>(await opened()).list(),search:async search=>(await opened()).search(search)};
return(0,masking.FM)(tree,session.redactor)}return()=>Promise.resolve({files:[],base:lazily(openLastCommit),head:lazily(local_change.A)})}function toolsFor(session){
const{options,root,env,deadline:signal,redactor}=session;const isDiff=({name})=>name==="get_diff";
const tools=[...(0,agents_tools.sR)(treeSource(session)).filter(tool=>!isDiff(tool)),...(0,agents_tools.sR)(diffSource(session),{
refs:true}).filter(isDiff),reviewTool(session)];if(options.testCommand===void 0)return tools;
const settings={command:options.testCommand,change:{},root,untrusted:false,env,signal,redactor};
return[...tools,(0,agents_tools.z6)((0,checks.ko)((0,test_runner.createTestRunner)(settings),redactor))]};
const ACTIVE_TOOLS=["review","run_tests"];async function inSession(request,work){const session=new pipeline_session.N(request,services.E);
try{return await work(session)}finally{await session.close()}}function listTools(session){return toolsFor(session).map(({
name,description,inputSchema})=>({name,description,inputSchema:{...inputSchema,type:"object"},annotations:{readOnlyHint:!ACTIVE_TOOLS.includes(name)}}))}async function answer(session,
name,input){for(const value of Object.values(input))if(typeof value==="string")await(0,masking.gC)(value,session.redactor);
const tools=toolsFor(session);const agent=session.run.root.delegate("mcp-client",{tools:tools.map(tool=>tool.name)});
const missing={name,description:"",inputSchema:{},run:()=>Promise.reject(new Error("No such tool."))};
const{text,isError}=await(0,agents_tools.TM)(agent,tools.find(tool=>tool.name===name)??missing,input);
if(name!=="review"||isError)return{content:[{type:"text",text:session.redactor.redact(text)}],isError};
return{content:[{type:"text",text}],structuredContent:JSON.parse(text),isError}}function progressTo({mcpReq}){const progressToken=mcpReq._meta?.progressToken;
if(progressToken===void 0)return void 0;let sent=0;return progress=>{const params={progressToken,progress:++sent,message:(0,pipeline_progress.v)(progress)};
mcpReq.notify({method:"notifications/progress",params}).catch(()=>void 0)}}async function serveMcp(request,{stdin,stdout},version){
const tools=await inSession(request,listTools);const calls=new Set;const closing=new AbortController;
function createServer(){const mcp=new mcp_BsZdsxbD.t({name:"ai-review",version});
mcp.server.registerCapabilities({tools:{}});mcp.server.setRequestHandler("tools/list",()=>({tools}));
mcp.server.setRequestHandler("tools/call",({params},context)=>{const signal=AbortSignal.any([context.mcpReq.signal,closing.signal]);
const own={...request,signal,onProgress:progressTo(context)};const call=inSession(own,session=>answer(session,params.name,params.arguments??{
}));calls.add(call);return call.finally(()=>calls.delete(call))});return mcp}const transport=new stdio.S(stdin,stdout);
const connection=(0,stdio.L)(createServer,{transport});const{onclose}=transport;
transport.onclose=()=>{onclose?.();closing.abort()};const ended=AbortSignal.any([closing.signal,...request.signal?[request.signal]:[]]);
if(!ended.aborted)await(0,external_node_events_.once)(ended,"abort");await connection.close();
await Promise.allSettled(calls);request.signal?.throwIfAborted()}}),6489:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{v:()=>describeProgress});var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48791);
function describeProgress({stage,done,total,cost}){if(stage==="reading")return"Reading the change";
if(stage==="publishing")return`Posting the review \xB7 ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.E9)(cost)}`;
return`Reviewing: ${done} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.LS)(total,"chunk")} read \xB7 ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.E9)(cost)}`}})};

