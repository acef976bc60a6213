export const id=9023;export const ids=[9023];export const modules={67892:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{FN:()=>isMedia,Z5:()=>SAMPLE_BYTES,b6:()=>textOf,ue:()=>isLockFile,z1:()=>kindOfMode});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(36143);
const LOCK_FILES=new Set(`package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb deno.lock cargo.lock go.sum
  go.work.sum gopkg.lock glide.lock gemfile.lock gems.locked composer.lock poetry.lock pipfile.lock pdm.lock uv.lock
  pixi.lock pylock.toml conda-lock.yml packages.lock.json paket.lock gradle.lockfile buildscript-gradle.lockfile
  podfile.lock package.resolved cartfile.resolved pubspec.lock mix.lock rebar.lock flake.lock conan.lock renv.lock
  stack.yaml.lock cabal.project.freeze shard.lock chart.lock module.bazel.lock .terraform.lock.hcl`.split(/\s+/));
const MEDIA=[[/\.(a?png|jpe?g|gif|webp|ico)$/,/^(89504e470d0a1a0a|ffd8ff|474946383[79]61|52494646.{8}57454250)/],[/\.(ico|cur)$/,/^00000[12]00/],[/\.icns$/,/^69636e73/],
[/\.bmp$/,/^424d/],[/\.tiff?$/,/^(49492a00|4d4d002a)/],[/\.(avif|heic|heif)$/,/^.{8}66747970/],[/\.woff2?$/,/^774f46(46|32)/],[/\.(ttf|otf|ttc)$/,/^(00010000|4f54544f|74727565|74746366)/],
[/\.eot$/,/^.{68}4c50/]];const SAMPLE_BYTES=8e3;function isLockFile(path){return LOCK_FILES.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).toLowerCase())}function isMedia(path,
start){const magic=start.toString("hex",0,36);return MEDIA.some(([extension,signature])=>extension.test(path.toLowerCase())&&signature.test(magic))}function kindOfMode(mode){
return mode==="120000"?"symlink":mode==="160000"?"submodule":"text"}function textOf(bytes){const sample=bytes.subarray(0,SAMPLE_BYTES);
if(isLegible(sample.toString()))return bytes.toString().replace(/^\uFEFF/,"");return!sample.includes(0)||isLegible((0,_text_decode_js__WEBPACK_IMPORTED_MODULE_1__.D)(sample))?(0,
_text_decode_js__WEBPACK_IMPORTED_MODULE_1__.D)(bytes):void 0}function isLegible(text){const illegible=text.match(/(?!\s)[\p{Cc}\p{Co}\uFFFD]/gu)?.length??0;
return illegible<=1+text.length/10}}),35062:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Dw:()=>NETWORK_VARIABLES,Ee:()=>variables,NA:()=>CONFIG_VARIABLES,TU:()=>Git,Xi:()=>GitFailure,tw:()=>configured});
var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53802);var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16986);
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48791);var _text_printable_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(40666);
const SYSTEM_VARIABLES=/^(PATH|PATHEXT|SystemRoot|TMPDIR|TEMP|TMP|GIT_EXEC_PATH|DEVELOPER_DIR)$/i;
const CONFIG_VARIABLES=/^(HOME|HOMEDRIVE|HOMEPATH|USERPROFILE|XDG_CONFIG_HOME|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$/i;
const NETWORK_VARIABLES=/^((HTTPS?|ALL|NO)_PROXY|GIT_(PROXY_)?SSL_(CAINFO|CAPATH)|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE)$/i;
function variables(env,...allowed){return Object.fromEntries(Object.entries(env).filter(([name])=>allowed.some(names=>names.test(name))))}function configured(settings){
return{GIT_CONFIG_PARAMETERS:settings.map(each=>`'${each.replaceAll("'","'\\''")}'`).join(" ")}}class GitFailure extends _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z{
stderr;constructor(command,stderr){super("git",`git ${command} failed (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__.$Q)((0,_text_printable_js__WEBPACK_IMPORTED_MODULE_3__.TN)(stderr),
300)}). Put that right and run the review again.`);this.stderr=stderr}}class Git{folder;
env;context;running=new Map;closed=false;killAll=()=>{for(const child of this.running.keys())kill(child)};
constructor(folder,env,context){this.folder=folder;this.env=env;this.context=context}start(args,{env,accept=[]}={}){const{
signal}=this.context;this.throwIfStopped();const child=(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("git",["--no-replace-objects","--literal-pathspecs",
"-C",this.folder,...args],{env:{...variables(this.context.env,SYSTEM_VARIABLES),LC_ALL:"C",GIT_TERMINAL_PROMPT:"0",...this.env,...env},detached:process.platform!=="win32",
windowsHide:true});let stderr="";child.stderr.setEncoding("utf8").on("data",text=>stderr=(stderr+text).slice(-4e3));
child.stdin.on("error",()=>void 0);const ended=new Promise(resolve=>{child.on("error",cause=>{const message=`Cannot run git (${cause.message}). Install git 2.30 or later, and put it on the PATH.`;
resolve(new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("git",message,{cause}))});
child.on("close",(status,killedBy)=>{const answered=status!==null&&[0,...accept].includes(status);
resolve(answered?void 0:new GitFailure(args[0]??"",stderr||`ended with ${killedBy??String(status)}`))})}).finally(()=>{this.running.delete(child);
if(this.running.size===0)signal.removeEventListener("abort",this.killAll)});this.running.set(child,ended);
signal.addEventListener("abort",this.killAll);return{child,output:this.follow(child,ended)}}stream(args,invocation={}){const{
child,output}=this.start(args,invocation);child.stdin.end(invocation.input);return output}async bytes(args,mostBytes,invocation){
const chunks=[];let size=0;for await(const chunk of this.stream(args,invocation)){size+=chunk.length;
if(size>mostBytes)return void 0;chunks.push(chunk)}return Buffer.concat(chunks,size)}async text(args,invocation){return String(await this.bytes(args,Infinity,invocation)).replace(/\n$/,
"")}async close(){this.closed=true;this.killAll();await Promise.all(this.running.values())}async*follow(child,ended){try{
yield*child.stdout;const failure=await ended;this.throwIfStopped();if(failure)throw failure}finally{if(this.running.has(child))kill(child)}}throwIfStopped(){
const{signal}=this.context;if(!signal.aborted&&!this.closed)return;throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("aborted","The review was stopped while git was reading the change. Run it again.",
{cause:signal.reason})}}function kill(child){if(child.pid===void 0)return;try{process.kill(-child.pid)}catch{child.kill()}}}),25471:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{FS:()=>parseHunks,f4:()=>replacement,qy:()=>compareTexts});
var diff__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(47893);var diff__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(63601);
const MOST_EDITS=2e3;const NO_NEWLINE="\\ No newline at end of file";function parseHunks(text){return(0,diff__WEBPACK_IMPORTED_MODULE_0__.i)(text).flatMap(patch=>patch.hunks.map(tidy))}function compareTexts(before,
after){const options={context:3,maxEditLength:MOST_EDITS};return(0,diff__WEBPACK_IMPORTED_MODULE_1__.YB)("","",before,after,"","",options)?.hunks.map(tidy)}function replacement(before,
after){const lines=[...signed("-",before),...signed("+",after)];return lines.length>0?[tidy({oldStart:1,newStart:1,lines})]:[]}function signed(sign,text){
const lines=text.split("\n").map(line=>sign+line);return lines.at(-1)===sign?lines.slice(0,-1):[...lines,NO_NEWLINE]}function tidy({
oldStart,newStart,lines:raw}){const lines=raw.filter(line=>!line.startsWith("\\")).map(line=>line.replace(/\r$/,"")||" ");
const marked=new Set;for(const[sign,other,start]of[["-","+",oldStart],["+","-",newStart]]){const first=start===1?lines.findIndex(line2=>!line2.startsWith(other)):-1;
const line=lines[first];if(line?.[1]!=="\uFEFF")continue;lines[first]=line.charAt(0)+line.slice(2);
if(line.startsWith(sign))marked.add(sign)}const unterminated=new Set(raw.filter((_,index)=>raw[index+1]?.startsWith("\\")).map(line=>line.charAt(0)));
const hasBothSides=["+","-"].every(sign=>lines.some(line=>!line.startsWith(sign)));
const note=[endingNote(raw),oneSided(unterminated,"A final newline is added.","The final newline is removed."),oneSided(marked,"The byte-order mark is removed.",
"A byte-order mark is added.")].filter(Boolean).join(" ");return{oldStart,newStart,lines,...note&&hasBothSides&&{note}}}function oneSided(signs,onlyOld,onlyNew){
if(signs.has("-")===signs.has("+"))return void 0;return signs.has("-")?onlyOld:onlyNew}function endingNote(raw){if(!raw.some(line=>line.endsWith("\r")))return void 0;
const terminated=raw.filter((_,index)=>!raw[index+1]?.startsWith("\\"));const removed=new Set(terminated.filter(line=>line.startsWith("-")).map(line=>line.slice(1)));
for(const line of terminated){const text=line.slice(1);if(!line.startsWith("+")||removed.has(text))continue;
if(removed.has(`${text}\r`))return"Line endings change from CRLF to LF.";if(text.endsWith("\r")&&removed.has(text.slice(0,-1)))return"Line endings change from LF to CRLF."}return void 0}}),
40768:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
B$:()=>LONGEST_MATCH,Q4:()=>MOST_FILES,XR:()=>MOST_FILE_BYTES,_K:()=>MOST_MATCHES,aG:()=>MOST_DIFF_BYTES,k3:()=>pastLimit});
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48791);const MOST_FILES=1e4;
const MOST_DIFF_BYTES=100*2**20;const MOST_FILE_BYTES=4*2**20;const MOST_MATCHES=2e3;
const LONGEST_MATCH=400;function pastLimit(limit){const most=limit==="files"?(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.LS)(MOST_FILES,"file"):`${MOST_DIFF_BYTES/2**20} MB of diff`;
return{files:[],tooLarge:`The change has more than ${most}. Split it into smaller changes.`}}}),89023:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{f:()=>Scratch,m:()=>isPartial});
var external_node_crypto_=__webpack_require__(77598);var promises_=__webpack_require__(51455);
var external_node_os_=__webpack_require__(48161);var external_node_path_=__webpack_require__(76760);
var errors=__webpack_require__(16986);var file_kinds=__webpack_require__(67892);
var hunks=__webpack_require__(25471);var limits=__webpack_require__(40768);;const DIFF=["diff-tree","-r","-M50%","-l1000","--ignore-submodules=none"];
const MOST_LISTING_BYTES=limits.Q4*4096;const MOST_ALIGNED_LINES=4e6;const RAW_ENTRY=/:(\d+) (\d+) (\w+) (\w+) (?:R\d+\0([^\0]*)|[A-Z])\0([^\0]*)\0/g;
async function diffTrees(git2,objects,base,head){const listing=await git2.bytes([...DIFF,"--raw","-z",base,head],MOST_LISTING_BYTES);
const entries=listing&&parseListing(listing.toString());if(!entries)return(0,limits.k3)("files");
const patch=await git2.bytes([...DIFF,"-p","-U3",base,head],limits.aG);if(!patch)return(0,limits.k3)("bytes");
const sections=splitSections(patch);const unshown=[];let used=0;for(const entry of entries){const section=changesType(entry)?void 0:sections[used];
used+=changesType(entry)?2:1;const firstHunk=section?.indexOf("\n@@ ")??-1;if(section&&firstHunk>=0)entry.file.hunks=(0,hunks.FS)(section.toString("utf8",firstHunk+1));
else unshown.push(entry)}if(used!==sections.length){throw new errors.Z("git","The patch from git does not match its list of files. Report this as a bug.")}const fits=await judgeByContent(unshown,
objects,limits.aG-patch.length);return fits?{files:entries.map(({file})=>file)}:(0,limits.k3)("bytes")}function parseListing(listing){
const entries=[];for(const[,oldMode,newMode,oldId,newId,renamedFrom,path=""]of listing.matchAll(RAW_ENTRY)){if(entries.length===limits.Q4)return void 0;
const[before,after]=[version(oldMode,oldId),version(newMode,newId)];const file={path,oldPath:renamedFrom??path,status:renamedFrom?"renamed":!before?"added":!after?"deleted":"modified",
kind:(0,file_kinds.z1)((after??before)?.mode),...before&&{oldMode},...after&&{newMode},hunks:[]};
entries.push({file,before,after})}return entries}function version(mode="",id2=""){return Number(mode)===0?void 0:{mode,id:id2}}function changesType({
before,after}){return!!before&&!!after&&(0,file_kinds.z1)(before.mode)!==(0,file_kinds.z1)(after.mode)}function splitSections(patch){
const sections=[];for(let start=0;start<patch.length;){const end=patch.indexOf("\ndiff --git ",start)+1||patch.length;
sections.push(patch.subarray(start,end));start=end}return sections}async function judgeByContent(entries,objects,room){const texts=[];
let[leastSize,largest]=[0,0];await Promise.all(entries.map(async entry=>{const{file}=entry;
const unchanged=entry.before?.id===entry.after?.id&&!changesType(entry);const[after,before]=await Promise.all([sample(entry.after,objects),sample(unchanged?void 0:entry.before,
objects)]);const latest=after??before;if(latest&&!latest.isText){file.kind=(0,file_kinds.FN)(file.path,latest.start)?"media":"binary"}else if(!unchanged){
texts.push({entry,before:before?.isText?entry.before:void 0});const[oldSize,newSize]=[before?.isText?before.size:0,after?.size??0];
leastSize+=Math.abs(newSize-oldSize);largest=Math.max(largest,oldSize,newSize)}}));
if(leastSize>room||largest>limits.aG)return false;for(const{entry,before}of texts){const[oldText,newText]=await Promise.all([wholeText(before,objects),wholeText(entry.after,
objects)]);const hunks2=hunksWithin(room,oldText,newText,changesType(entry));if(!hunks2)return false;
for(const{lines}of hunks2)room-=lines.reduce((sum,line)=>sum+line.length+1,0);entry.file.hunks=hunks2}return room>=0}function hunksWithin(room,before,after,unrelated){
const lines=countLines(before)+countLines(after);const alignable=!unrelated&&before&&after&&before!==after&&lines<=MOST_ALIGNED_LINES;
const aligned=alignable?(0,hunks.qy)(before,after):void 0;if(aligned||before.length+after.length+lines>room)return aligned;
const note=before===after&&!unrelated?{note:"Only the encoding changes."}:{};return(0,hunks.f4)(before,after).map(hunk=>({
...hunk,...note}))}function countLines(text){let count=0;for(let at=text.indexOf("\n");
at>=0;at=text.indexOf("\n",at+1))count++;return count}async function sample(of,objects){if(!of)return void 0;
if((0,file_kinds.z1)(of.mode)==="submodule")return{isText:true,size:0,start:Buffer.alloc(0)};
const{size,bytes}=await objects.get(of.id,file_kinds.Z5);return{isText:(0,file_kinds.b6)(bytes)!==void 0,size,start:bytes}}async function wholeText(of,objects){
if(!of)return"";if((0,file_kinds.z1)(of.mode)==="submodule")return`Subproject commit ${of.id}
`;
return(0,file_kinds.b6)((await objects.get(of.id)).bytes)??""};class ByteReader{chunks;
rest=Buffer.alloc(0);constructor(chunks){this.chunks=chunks}async until(delimiter,keep){const field=await this.read(chunk=>chunk.indexOf(delimiter),keep);
this.rest=this.rest.subarray(1);return field}take(size,keep){return this.read((chunk,passed)=>size-passed<=chunk.length?size-passed:-1,keep)}async read(endIn,keep){
const kept=[];for(let passed=0;;){const end=endIn(this.rest,passed);const length=end<0?this.rest.length:end;
if(passed<keep)kept.push(this.rest.subarray(0,Math.min(length,keep-passed)));passed+=length;
if(end>=0){this.rest=this.rest.subarray(end);return Buffer.concat(kept)}const next=await this.chunks.next();
if(next.done)return void 0;this.rest=next.value}}}var tree_queries=__webpack_require__(93433);
;const FOLDER_MODE="40000";const MOST_CACHED_CHARACTERS=8*2**20;const MOST_LINES_SCANNED=2e5;
class GitTree{id;git;objects;folders=new Map;texts=new Map;cachedCharacters=0;paths;
constructor(id2,git2,objects){this.id=id2;this.git=git2;this.objects=objects}async read(path){const entry=await this.entry(path);
if(!entry||entry.mode===FOLDER_MODE||(0,file_kinds.z1)(entry.mode)==="submodule")return void 0;
const text=this.texts.get(entry.id)??this.readBlob(entry.id);this.texts.set(entry.id,text);
return text}list(){return this.paths??=this.git.text(["ls-tree","-r","-z","--name-only",this.id]).then(names=>names.split("\0").slice(0,-1))}async search(search){
const terms=(0,tree_queries.ie)(search);const under=(0,tree_queries.OD)(search.under??"");
if(terms.length===0||!under)return[];const flags=["-F","-I","-n","-z",...search.wholeWords?["-w"]:[]];
const output=this.git.stream(["grep",...flags,"-f","-",this.id,"--",external_node_path_.posix.join(".",...under)],{input:terms.join("\n"),accept:[1]});
const fields=new ByteReader(output);const matches=[];for(let scanned=0;scanned<MOST_LINES_SCANNED&&matches.length<limits._K;
scanned++){const name=await fields.until("\0",Infinity);const line=await fields.until("\0",Infinity);
const text=await fields.until("\n",limits.B$*4);if(!name||!text)break;const path=name.toString("utf8",this.id.length+1);
const fileIsFull=search.mostPerFile<1||matches.at(-search.mostPerFile)?.path===path;
if(!fileIsFull)matches.push((0,tree_queries.pF)(path,Number(line),text.toString()))}await output.return();
return matches}async entry(path){const segments=(0,tree_queries.OD)(path);if(!segments)return void 0;
let entry={mode:FOLDER_MODE,id:this.id};for(const name of segments){if(entry?.mode!==FOLDER_MODE)return void 0;
const folder=this.folders.get(entry.id)??this.readFolder(entry.id);this.folders.set(entry.id,folder);
entry=(await folder).get(name)}return entry}async readFolder(id2){const{bytes}=await this.objects.get(id2);
const entries=new Map;for(let at=0;at<bytes.length;){const space=bytes.indexOf(" ",at);
const nul=bytes.indexOf(0,space);if(space<0||nul<0)break;const mode=bytes.toString("latin1",at,space).replace(/^0/,"");
at=nul+1+id2.length/2;entries.set(bytes.toString("utf8",space+1,nul),{mode,id:bytes.toString("hex",nul+1,at)})}return entries}async readBlob(id2){
const blob=await this.objects.find(id2,limits.XR);const text=blob&&blob.size<=limits.XR?(0,file_kinds.b6)(blob.bytes):void 0;
this.cachedCharacters+=text?.length??0;if(this.cachedCharacters>MOST_CACHED_CHARACTERS){this.texts.clear();
this.cachedCharacters=0}return text}}var git=__webpack_require__(35062);;class Objects{git;
batch;last=Promise.resolve();constructor(git2){this.git=git2}async find(id2,keep=Infinity){if(!this.batch){const{child,output}=this.git.start(["cat-file","--batch"]);
this.batch={requests:child.stdin,answers:new ByteReader(output)}}const{requests,answers}=this.batch;
requests.write(`${id2}
`);const answer=this.last.then(()=>readAnswer(answers,keep));
this.last=answer;return answer}async get(id2,keep){const object=await this.find(id2,keep);
if(!object)throw new git.Xi("cat-file",`the repository lacks object ${id2}`);return object}}async function readAnswer(answers,keep){
const[,type,size]=(await answers.until("\n",200))?.toString().split(" ")??[];if(type==="missing")return void 0;
const bytes=type&&await answers.take(Number(size),keep);if(!bytes)throw new git.Xi("cat-file","its output ended early");
await answers.until("\n",0);return{type,size:Number(size),bytes}};class Scratch{folder;
format;git;objects;trees=new Map;constructor(folder,format,context){this.folder=folder;
this.format=format;this.git=new git.TU(folder,{GIT_DIR:folder,GIT_CONFIG_NOSYSTEM:"1",GIT_ATTR_NOSYSTEM:"1"},context);
this.objects=new Objects(this.git)}static async open(format,context,open){const folder=await(0,promises_.mkdtemp)((0,external_node_path_.resolve)((0,external_node_os_.tmpdir)(),
"ai-review-")).catch(cause=>{const message=`Cannot create a temporary folder (${(0,errors.b)(cause)}). Set TMPDIR to a writable one.`;
throw new errors.Z("git",message,{cause})});const scratch=new Scratch(folder,format,context);
try{await scratch.initialize();return await open(scratch)}catch(error){await scratch.close();
throw error}}async write(path,lines){await(0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(this.folder,path)),{
recursive:true});await(0,promises_.writeFile)((0,external_node_path_.join)(this.folder,path),lines.map(line=>`${line}
`).join(""))}borrow(objectFolder){
return this.write("objects/info/alternates",[objectFolder])}tree(id2){const tree=this.trees.get(id2)??new GitTree(id2,this.git,this.objects);
this.trees.set(id2,tree);return tree}emptyTree(){return this.tree((0,external_node_crypto_.createHash)(this.format).update("tree 0\0").digest("hex"))}async treeOf(commit){
const{type,bytes}=await this.objects.get(commit,100);const id2=/^tree (\w+)/.exec(bytes.toString())?.[1];
if(type!=="commit"||!id2)throw new errors.Z("git",`${commit} is not a commit. Name a commit to review.`);
return this.tree(id2)}async change(base,head,trusted){return{...await diffTrees(this.git,this.objects,base.id,head.id),base,head,trusted,exportHead:async folder=>{
const env={GIT_WORK_TREE:(0,external_node_path_.resolve)(folder),GIT_INDEX_FILE:(0,external_node_path_.join)(this.folder,(0,external_node_crypto_.randomUUID)())};
await this.git.text(["read-tree","--reset","-u",head.id],{env})},close:()=>this.close()}}async close(){await this.git.close();
await(0,promises_.rm)(this.folder,{recursive:true,force:true,maxRetries:3})}async initialize(){await Promise.all([(0,promises_.mkdir)((0,external_node_path_.join)(this.folder,
"refs")),(0,promises_.mkdir)((0,external_node_path_.join)(this.folder,"objects")),this.write("HEAD",["ref: refs/heads/unborn"]),this.write("info/attributes",["* -text -ident -filter !eol !working-tree-encoding"]),
this.write("config",["[core]","repositoryFormatVersion = 1","bare = true","bigFileThreshold = 16m","[extensions]",`objectFormat = ${this.format}`])])}}async function isPartial(objectFolder){
const packs=await(0,promises_.readdir)((0,external_node_path_.join)(objectFolder,"pack")).catch(()=>[]);
return packs.some(name=>name.endsWith(".promisor"))}}),93433:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{OD:()=>segmentsOf,cR:()=>searchByReading,ie:()=>usableTerms,pF:()=>matchAt});
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48791);var _limits_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(40768);
function segmentsOf(path){const segments=path.split("/").filter(name=>name!==""&&name!==".");
const escapes=path.startsWith("/")||segments.some(name=>/^(\.\.|\.git)$|\0/i.test(name));
return escapes?void 0:segments}function usableTerms({terms}){return[...new Set(terms)].filter(term=>/^[^\n\0]+$/.test(term))}function matchAt(path,line,text){
return{path,line,text:(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.$Q)(text.replace(/^\uFEFF|\r$/g,""),_limits_js__WEBPACK_IMPORTED_MODULE_1__.B$)}}async function searchByReading(tree,
search){const terms=usableTerms(search).map(term=>term.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&"));
const under=segmentsOf(search.under??"")?.join("/");if(terms.length===0||under===void 0)return[];
const pattern=new RegExp(search.wholeWords?`(?<!\\w)(?:${terms.join("|")})(?!\\w)`:terms.join("|"));
const matches=[];for(const path of await tree.list()){if(under&&!`${path}/`.startsWith(`${under}/`))continue;
const most=Math.min(matches.length+search.mostPerFile,_limits_js__WEBPACK_IMPORTED_MODULE_1__._K);
for(const[index,text]of(await tree.read(path)??"").split("\n").entries()){if(matches.length>=most)break;
if(pattern.test(text))matches.push(matchAt(path,index+1,text))}if(matches.length>=_limits_js__WEBPACK_IMPORTED_MODULE_1__._K)break}return matches}}),36143:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{D:()=>decode,G:()=>readTextFile});
var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(70778);
var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16986);function decode(bytes){return(0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__.Jv)(bytes)}async function readTextFile(path,
option){try{return decode(await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path))}catch(cause){throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("input",
`Cannot read ${path} (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__.b)(cause)}). Check the path in ${option}.`,{cause})}}})};

