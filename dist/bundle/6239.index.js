export const id=6239;export const ids=[6239,3362];export const modules={55440:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{U:()=>numberedLines});function*numberedLines(hunk){let{oldStart:oldLine,newStart:newLine}=hunk;
for(const line of hunk.lines){const sign=line.startsWith("+")?"+":line.startsWith("-")?"-":" ";
yield{sign,text:line.slice(1),oldLine,newLine};if(sign!=="+")oldLine++;if(sign!=="-")newLine++}}}),29896:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Gz:()=>userGit,I8:()=>findCheckout,P9:()=>snapshot,Pt:()=>completeDiff,jd:()=>openScratch});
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
"--format=%an%n%s",commit,"--"]);const[,author="",title=""]=lines.split("\n");return{title,author}}}),46239:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{changeFromDiff:()=>changeFromDiff,changeFromFiles:()=>changeFromFiles});
var external_node_path_=__webpack_require__(76760);var errors=__webpack_require__(16986);
var change=__webpack_require__(55440);var disk_tree=__webpack_require__(35122);var file_kinds=__webpack_require__(67892);
var change_hunks=__webpack_require__(25471);var limits=__webpack_require__(40768);
var local_change=__webpack_require__(93362);var parse=__webpack_require__(47893);
var printable=__webpack_require__(40666);var external_node_util_=__webpack_require__(57975);
var phrases=__webpack_require__(48791);;const HUNK_HEADER=/^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const CONTEXT_LINES=3;function splitDiff(text){const lines=asWritten(text).replace(/\n$/,"").split("\n");
const sections=[];let current;let message;let fromLog=false;function begin(fields){message=void 0;
const section={gitHeader:[],hunks:[],fromLog,...fields};sections.push(section);return section}for(let at=0;
at<lines.length;at++){const line=(lines[at]??"").trimEnd();const next=lines[at+1]??"";
const header=current?.gitHeader.length&&!current.names&&!current.binary?current:void 0;
const binaryNames=/^Binary files (.+) and (.+) differ$/.exec(line.slice(0,1e4));
if(/^(From|commit) [0-9a-f]{40,64}\b/.test(line)){message=line.startsWith("From")?"mail":"log";
fromLog=message==="log";current=void 0}else if(/^(diff --(cc|combined) |@@@ -\d)/.test(line)){throw badDiff(at,"it is a combined diff of a merge",'Compare with one parent, as in "git diff HEAD^ HEAD"')}else if(line.startsWith("diff --git ")){
current=begin({gitHeader:[line]})}else if(line.startsWith("--- ")&&next.startsWith("+++ ")){current=header??begin({});
current.names=[line,next];at++}else if(message){continue}else if(line.startsWith("@@")){if(!current?.names)throw badDiff(at,'a hunk has no "---" and "+++" lines to name its file');
const{hunk,length}=readHunk(lines,at);current.hunks.push(hunk);at+=length-1}else if(header&&(binaryNames||line==="GIT binary patch")){
header.binary=true}else if(binaryNames){current=begin({names:[`--- ${binaryNames[1]??""}`,`+++ ${binaryNames[2]??""}`],binary:true})}else if(/^(Only in .*: |Files? .* (differ$|while file )|Submodule \S+ \w+\.\.)/.test(line.slice(0,
1e4))){throw badDiff(at,`"${(0,phrases.$Q)(line,80)}" names a change without showing it`,'Use "diff -ruN" or "git diff --submodule=short"')}else if(header){
header.gitHeader.push(line)}else if(line.startsWith("+")||current&&line.startsWith("-")&&line!=="--"){throw badDiff(at,"a changed line lies outside any hunk")}}if(sections.length>0&&(message==="mail"||/^diff(?! --git )\b/.test(lines.at(-1)??""))){
throw badDiff(lines.length-1,"the diff ends where a patch should begin, so it was cut short")}return sections}function badDiff(at,cause,remedy="Save the whole diff again, unedited"){
const place=typeof at==="number"?`line ${at+1}`:JSON.stringify((0,phrases.$Q)(at,200));
return new errors.Z("input",`Cannot read the diff at ${place}: ${cause}. ${remedy}.`)}function asWritten(saved){const text=saved.replace(/^\uFEFF/,"");
const plain=/(^|\n)\p{Cc}\[[\d;]*m/u.test(text)?(0,external_node_util_.stripVTControlCharacters)(text):text;
return/^(diff --git |@@ -)[^\r\n]*\r/m.test(plain)?plain.replace(/\r(\n|$)/g,"$1"):plain}function readHunk(lines,start){
const header=HUNK_HEADER.exec(lines[start]??"");if(!header)throw badDiff(start,"the hunk header has no line numbers");
let[oldLeft,newLeft]=[Number(header[1]??1),Number(header[2]??1)];let lastChange=-Infinity;
let at=start+1;for(;oldLeft>0||newLeft>0||lines[at]?.startsWith("\\");at++){const trimmed=at===lines.length&&oldLeft===1&&newLeft===1&&at-lastChange<=CONTEXT_LINES;
if(trimmed)return{hunk:`${lines.slice(start).join("\n")}
 
`,length:at-start};const line=lines[at];
if(line===void 0)throw badDiff(start,"the diff ends inside this hunk, so it was cut short");
const sign=/^\r?$/.test(line)?" ":line.charAt(0);if(sign===" ")lines[at]=` ${line.slice(1)}`;
if(sign===" "||sign==="-")oldLeft--;if(sign===" "||sign==="+")newLeft--;if(sign==="+"||sign==="-")lastChange=at;
if(!" +-\\".includes(sign)||oldLeft<0||newLeft<0){throw badDiff(at,"the hunk does not have the lines that its header counts")}}return{
hunk:`${lines.slice(start,at).join("\n")}
`,length:at-start}};function combine(first,second){if(first.status==="deleted"!==(second.status==="added"))throw outOfOrder(second);
if(first.status==="added"&&second.status==="deleted")return void 0;const deleted=second.status==="deleted";
const moved=first.oldPath===second.path?"modified":"renamed";const kind=second.kind!=="text"||second.status==="added"?second.kind:first.kind;
const oldMode=first.status==="added"?void 0:first.oldMode??second.oldMode;const newMode=deleted?void 0:second.newMode??first.newMode;
return{path:deleted?first.oldPath:second.path,oldPath:first.status==="added"?second.path:first.oldPath,status:deleted?"deleted":first.status==="added"?"added":moved,
kind,...oldMode&&{oldMode},...newMode&&{newMode},hunks:kind==="binary"?[]:combineHunks(first,second)}}function combineHunks(first,second){
const hunks=[];let hunk;let[firstShift,secondShift]=[0,0];let expected=0;for(const[line,{text,addedByFirst,removedBySecond,removedBefore,addedBefore}]of meet(first,
second)){if(!hunk||line!==expected){hunk={oldStart:line-firstShift,newStart:line+secondShift,lines:[]};
hunks.push(hunk)}for(const removed of removedBefore)hunk.lines.push(`-${removed}`);
for(const added of addedBefore)hunk.lines.push(`+${added}`);if(text!==void 0&&!(addedByFirst&&removedBySecond)){hunk.lines.push((addedByFirst?"+":removedBySecond?"-":" ")+text)}firstShift+=(addedByFirst?1:0)-removedBefore.length;
secondShift+=addedBefore.length-(removedBySecond?1:0);expected=text===void 0?0:line+1}const changing=hunks.filter(({lines})=>lines.some(line=>!line.startsWith(" ")));
const note=[...new Set([...first.hunks,...second.hunks].flatMap(each=>each.note??[]))].join(" ");
return changing.map(each=>({...each,...note&&{note}}))}function meet(first,second){const meetings=new Map;
function at(line){const meeting=meetings.get(line)??{removedBefore:[],addedBefore:[]};
meetings.set(line,meeting);return meeting}for(const{sign,text,newLine}of first.hunks.flatMap(hunk=>[...(0,change.U)(hunk)])){
if(sign==="-")at(newLine).removedBefore.push(text);else Object.assign(at(newLine),{text,addedByFirst:sign==="+"})}for(const{
sign,text,oldLine}of second.hunks.flatMap(hunk=>[...(0,change.U)(hunk)])){const meeting=at(oldLine);
if(sign==="+")meeting.addedBefore.push(text);else if((meeting.text??text)!==text)throw outOfOrder(second);
else Object.assign(meeting,{text,removedBySecond:sign==="-"})}return[...meetings].sort(([a],[b])=>a-b)}function outOfOrder({
path}){return badDiff(path,"two patches to this file do not follow one another","Give one diff of the whole change")};
const NO_FILE="/dev/null";const EPOCH=/^(1970-01-01|1969-12-31) \d\d:\d\d:00|^(Thu Jan {2}1|Wed Dec 31) \d\d:\d\d:00 19(70|69)/;
const NO_CONTENT=/^index (0+|e69de\w*|473a0\w*)\.\.(0+|e69de\w*|473a0\w*)( |$)/;
function parseSavedDiff(text){const sections=splitDiff(text);if(sections.length===0&&text.trim()){throw new errors.Z("input",'The input is not a unified diff. Give the output of "git diff" or "diff -u".')}const live=new Map;
const displaced=[];for(const section of sections){const file=toFileChange(section);
const source=file.status==="renamed"?file.oldPath:file.path;const earlier=live.get(source);
if(earlier&&section.fromLog&&!(earlier.status==="deleted"&&earlier.kind!==file.kind)){throw badDiff(source,"several commits of a log change this file",'Use "git diff" or "git format-patch"')}live.delete(source);
const occupant=live.get(file.path);if(occupant)displaced.push(occupant);const net=earlier?combine(earlier,file):file;
if(net)live.set(file.path,net)}return[...displaced,...live.values()]}function toFileChange(section){const{gitHeader,binary,names}=section;
const git=parseHeader(gitHeader);const gitNames=halves(gitHeader[0]?.slice("diff --git ".length)??"");
const named=git?.isRename||git?.isCopy?git:parseHeader(names??[`--- ${gitNames[0]}`,`+++ ${gitNames[1]}`]);
const{oldFileName:from="",newFileName:to="",oldHeader="",newHeader=""}=named??{};
const added=git?.isCreate??(from===NO_FILE||EPOCH.test(oldHeader)&&!!section.hunks[0]?.startsWith("@@ -0,0 "));
const deleted=git?.isDelete??(to===NO_FILE||EPOCH.test(newHeader)&&/^@@ \S+ \+0,0 /.test(section.hunks[0]??""));
const[oldName,newName]=[from===NO_FILE?to:from,to===NO_FILE?from:to];const unprefixed=named!==git&&gitNames[0]===gitNames[1];
const path=!git?plainPath(from,to):unprefixed?newName:withoutPrefix(newName);const index=gitHeader.find(line=>line.startsWith("index "));
const sharedMode=index?.split(" ")[2];const[oldMode,newMode]=[git?.oldMode??sharedMode,git?.newMode??sharedMode];
const similarity=gitHeader.find(line=>line.startsWith("similarity "));const sameContent=similarity?named===git&&similarity.endsWith(" 100%"):named===git||!!(oldMode&&newMode);
const headerSuffices=!names&&(index?NO_CONTENT.test(index):sameContent);if(!path||section.hunks.length===0&&!binary&&!headerSuffices){
throw badDiff(gitHeader[0]??path,"a file is named but its changes are missing, so the diff was cut short")}return{path,oldPath:named===git?withoutPrefix(oldName):path,
status:added?"added":deleted?"deleted":git?.isRename?"renamed":"modified",kind:binary?"binary":(0,file_kinds.z1)(newMode??oldMode),...oldMode&&{
oldMode},...newMode&&{newMode},hunks:section.hunks.flatMap(change_hunks.FS)}}function parseHeader(lines){try{return(0,parse.i)(lines.join("\n"))[0]}catch(error){
throw badDiff(lines[0]??"",`its header is incomplete (${(0,printable.TN)((0,errors.b)(error))})`)}}function halves(names){
const middle=Math.floor(names.length/2);return[names.slice(0,middle),names.slice(middle+1)]}function withoutPrefix(name){
return name.slice(name.indexOf("/")+1)}function plainPath(from,to){if(from===NO_FILE||to===NO_FILE)return external_node_path_.posix.normalize(from===NO_FILE?to:from).replace(/^[ab]?\//,
"");const[before,after]=[external_node_path_.posix.normalize(from).split("/"),external_node_path_.posix.normalize(to).split("/")];
let shared=0;while(shared<after.length&&before.at(-shared-1)===after.at(-shared-1))shared++;
return after.slice(-shared).filter(name=>name!==""&&name!=="..").join("/")}var tree_queries=__webpack_require__(93433);
;function changeFromDiff(text,root,context){return openTextChange([text],()=>parseSavedDiff(text),root,context)}function changeFromFiles(files,root,context){
return openTextChange(files.map(({content})=>content),()=>additions(files),root,context)}function additions(files){const contents=new Map;
for(const file of files){const path=external_node_path_.posix.normalize(file.path.replaceAll(external_node_path_.sep,"/"));
if((contents.get(path)??file.content)!==file.content){throw new errors.Z("input",`Two different files are named ${JSON.stringify(path)}. Give each its own path.`)}contents.set(path,
file.content)}return Array.from(contents,([path,content])=>{const isText=(0,file_kinds.b6)(Buffer.from(content.slice(0,file_kinds.Z5)))!==void 0;
const hunks=isText?(0,change_hunks.f4)("",content):[];return{path,oldPath:path,status:"added",kind:isText?"text":"binary",hunks}})}async function openTextChange(texts,
parse2,root,context){const size=texts.reduce((sum,text)=>sum+Buffer.byteLength(text),0);
const parsed=size>limits.aG?(0,limits.k3)("bytes"):{files:parse2()};const diff=parsed.files.length>limits.Q4?(0,limits.k3)("files"):parsed;
let opened;function workingTree(){return opened??=(0,local_change.A)(root,context).catch((0,disk_tree.I)(()=>void 0))}return{
...diff,base:overlay(diff.files,"base",workingTree),head:overlay(diff.files,"head",workingTree),trusted:(0,disk_tree.c)(root,context),close:async()=>{
const tree=await opened?.catch(()=>void 0);opened=Promise.resolve(void 0);await tree?.close()}}}function overlay(files,side,workingTree){
const touched=new Set(files.flatMap(file=>[file.path,file.oldPath]));const present=new Map(files.filter(({status})=>status!==(side==="head"?"deleted":"added")).map(file=>[side==="head"?file.path:file.oldPath,
file]));async function read(asked){const path=(0,tree_queries.OD)(asked)?.join("/")??asked;
const file=present.get(path);if(!file)return touched.has(path)?void 0:(await workingTree())?.read(path);
if(file.status==="added"||file.status==="deleted")return rebuild(file,side);if(file.kind!=="text"||file.hunks.length>0)return rebuild(file,side);
const tree=await workingTree();return await tree?.read(file.path)??tree?.read(file.oldPath)}return{read,async list(){const others=await(await workingTree())?.list()??[];
return[...present.keys(),...others.filter(path=>!touched.has(path))].sort()},async search(search){const own=await(0,tree_queries.cR)({
read,list:()=>Promise.resolve([...present.keys()])},search);const others=await(await workingTree())?.search(search)??[];
return[...own,...others.filter(({path})=>!touched.has(path))].slice(0,limits._K)}}}function rebuild(file,side){if(file.kind!=="text"&&file.kind!=="symlink")return void 0;
const lines=[];for(const hunk of file.hunks){for(const{sign,text:text2,oldLine,newLine}of(0,change.U)(hunk)){const line=side==="head"?newLine:oldLine;
if(line>limits.XR)return void 0;if(sign!==(side==="head"?"-":"+"))lines[line-1]=text2}}const text=lines.join("\n")+(lines.length>0&&file.kind==="text"?"\n":"");
return text.length>limits.XR?void 0:text}})};
