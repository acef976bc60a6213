export const id=1911;export const ids=[1911,3362];export const modules={29896:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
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
return weigh(branch,context).catch((0,_disk_tree_js__WEBPACK_IMPORTED_MODULE_1__.I)(()=>void 0))}}),65903:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{HX:()=>topOf,Ul:()=>readFiles,iH:()=>readDiff});
var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);
var node_stream__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(57075);var _change_real_path_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(21514);
var _change_checkout_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(29896);
var _change_disk_tree_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(35122);
var _change_limits_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(40768);var _errors_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(16986);
var _text_decode_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(36143);var _terminal_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(40946);
const STDIN="-";const PASTED_NAME="pasted-code";function topOf(root,context){return(0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_4__.I8)(root,context).then(({
top})=>top,(0,_change_disk_tree_js__WEBPACK_IMPORTED_MODULE_5__.I)(()=>root))}async function readBounded(stream,room){const chunks=[];
let size=0;for await(const chunk of stream){size+=chunk.length;if(size>room)throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__.Z("too-large",(0,_change_limits_js__WEBPACK_IMPORTED_MODULE_6__.k3)("bytes").tooLarge??"");
chunks.push(chunk)}return Buffer.concat(chunks)}async function readInput(path,terminal,room=_change_limits_js__WEBPACK_IMPORTED_MODULE_6__.aG){
const stream=path===STDIN?terminal.stdin:(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd,
path));if(path===STDIN&&terminal.stdin.isTTY)(0,_terminal_js__WEBPACK_IMPORTED_MODULE_9__.cv)(terminal,"Paste the text, then press Ctrl-D on a line of its own.");
try{return await readBounded(terminal.signal?(0,node_stream__WEBPACK_IMPORTED_MODULE_2__.addAbortSignal)(terminal.signal,stream):stream,room)}catch(cause){
if(cause instanceof _errors_js__WEBPACK_IMPORTED_MODULE_7__.Z)throw cause;const said={ENOENT:`There is no file "${path}". Check the path.`,EISDIR:`"${path}" is a folder. Name its files, or narrow a review of the branch with --include.`};
const message=said[cause.code??""];throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__.Z("input",message??`Cannot read ${path} (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_7__.b)(cause)}). Check the file.`,
{cause})}}async function readDiff(path,terminal){return(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_8__.D)(await readInput(path,terminal))}async function readFiles(paths,
root,terminal){const top=await(0,_change_real_path_js__WEBPACK_IMPORTED_MODULE_3__.d)(root);
const files=[];let room=_change_limits_js__WEBPACK_IMPORTED_MODULE_6__.aG;for(const typed of new Set(paths)){const bytes=await readInput(typed,terminal,room);
room-=bytes.length;const content=(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_8__.D)(bytes);
if(typed===STDIN&&content.trim()==="")throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__.Z("input","Standard input is empty. Pipe or paste the code to review.");
const file=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd,typed);
const path=typed===STDIN?PASTED_NAME:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(top,(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(await(0,_change_real_path_js__WEBPACK_IMPORTED_MODULE_3__.d)((0,
node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)));
files.push({path,content})}return files}}),1911:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>PULL_REQUEST_URL,targetFrom:()=>targetFrom});
var _errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16986);var _forges_address_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(13562);
var _options_values_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(22752);var _pipeline_subject_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(12028);
var _inputs_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(65903);var _switches_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(3878);
var _change_uncommitted_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(61525);
const PULL_REQUEST_URL=/^https?:\/\/|^[\w-]+(\.[\w-]+)+\/[^/]+\/[^/]+\/pull(-requests)?\/\d+/i;
const PLATFORM=(0,_options_values_js__WEBPACK_IMPORTED_MODULE_2__.Yq)(["github","bitbucket"]);
const PULL_NUMBER=(0,_options_values_js__WEBPACK_IMPORTED_MODULE_2__.ai)("integer",1,2**31-1);
function inCi({CI="",GITHUB_ACTIONS,BITBUCKET_PR_ID}){return!/^(|0|false)$/i.test(CI)||Boolean(GITHUB_ACTIONS)||Boolean(BITBUCKET_PR_ID)}function withPullRequest(given,
isLocal,env){const target={...given};if(target.prUrl===void 0&&(!isLocal||target.platform)){const isUnnamed=target.prNumber===void 0&&target.platform!=="github";
if(isUnnamed)target.prNumber=(0,_forges_address_js__WEBPACK_IMPORTED_MODULE_1__.Oe)(env)?.address.number;
if(target.prNumber!==void 0)target.platform=(0,_forges_address_js__WEBPACK_IMPORTED_MODULE_1__.ci)({...target,number:target.prNumber},env).platform}const address=(0,
_pipeline_subject_js__WEBPACK_IMPORTED_MODULE_3__._)(target,env);if(!address)return target;
const running=address.platform==="bitbucket"?(0,_forges_address_js__WEBPACK_IMPORTED_MODULE_1__.Oe)(env):void 0;
const isRunning=["owner","repo","number"].every(part=>running?.address[part]===address[part]);
const trigger={head:isRunning?running?.head:void 0,manual:!inCi(env)};return{...target,post:target.post??inCi(env),trigger}}async function targetFrom({
flags,inputs,root,notify},terminal){const{headRef,uncommitted,staged,context,owner,repo,prTitle,prAuthor,prBody,post}=flags;
const baseBranch=flags.baseBranch?.trim()||void 0;const prUrl=inputs.find(input=>PULL_REQUEST_URL.test(input));
const paths=prUrl===void 0?inputs:[];const isText=paths.length>0||flags.diff!==void 0;
if(prUrl!==void 0&&inputs.length>1)throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options","One review reads one thing. Give a pull request's URL with no other argument.");
if(paths.length>0&&flags.diff!==void 0)throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options","One review reads one thing. Choose a diff or files.");
const target=withPullRequest({...{baseBranch,headRef,uncommitted,staged,context,owner,repo,prTitle,prAuthor,prBody,post,prUrl},platform:flags.platform?(0,_switches_js__WEBPACK_IMPORTED_MODULE_5__.og)("platform",
PLATFORM,flags.platform):void 0,prNumber:flags.prNumber?(0,_switches_js__WEBPACK_IMPORTED_MODULE_5__.og)("pr-number",PULL_NUMBER,flags.prNumber.replace(/^#/,"")):void 0},
[isText,baseBranch,headRef,uncommitted,staged].some(Boolean),terminal.env);const isBranch=!isText&&!uncommitted&&!staged&&!target.trigger;
if(headRef!==void 0&&!isBranch)throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__.Z("options","One review reads one thing. Leave out --head-ref, or give it alone.");
const gitContext={env:terminal.env,signal:terminal.signal??new AbortController().signal};
if(isText){const repoRoot=await(0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__.HX)(root,gitContext);
if(flags.diff===void 0)return{...target,repoRoot,files:await(0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__.Ul)(paths,repoRoot,terminal)};
const diff=await(0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__.iH)(flags.diff,terminal);
if(diff.trim()==="")notify("The diff is empty. If it should not be, check the command that wrote it.");
return{...target,repoRoot,diff}}if(!isBranch||headRef!==void 0)return target;const work=await(0,_change_uncommitted_js__WEBPACK_IMPORTED_MODULE_6__.e)({
root,baseBranch},gitContext);if(work)notify(work.isReviewed?work.notice:`${work.notice} For that, add --uncommitted.`);
return{...target,uncommitted:work?.isReviewed}}})};
