export const id=3128;export const ids=[3128,3362,8630];export const modules={29896:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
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
"--format=%an%n%s",commit,"--"]);const[,author="",title=""]=lines.split("\n");return{title,author}}}),45179:((__unused_webpack___webpack_module__,__webpack_exports__,
__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{runBacktest:()=>runBacktest});
var disk_tree=__webpack_require__(35122);var masking=__webpack_require__(8534);var errors=__webpack_require__(16986);
var usage=__webpack_require__(14685);var parse=__webpack_require__(67731);var table=__webpack_require__(96044);
var values=__webpack_require__(22752);var settings=__webpack_require__(8008);var outline=__webpack_require__(66498);
var phrases=__webpack_require__(48791);var finding=__webpack_require__(15686);var cli_flags=__webpack_require__(18115);
var switches=__webpack_require__(3878);var cli_terminal=__webpack_require__(40946);
var in_session=__webpack_require__(79425);var own_checkout=__webpack_require__(73740);
var page=__webpack_require__(75316);var local_change=__webpack_require__(93362);
var printable=__webpack_require__(40666);;async function findBranch({git},given){const names=given?[given,`origin/${given}`]:local_change.u;
for(const name of names){const tip=await git.text(["rev-parse","--verify","--quiet","--end-of-options",`${name}^{commit}`],{
accept:[1]});if(tip)return{name,tip}}throw new errors.Z("input",given?`There is no branch or commit "${(0,printable.TN)(given)}". Check the name, or fetch it.`:"Found no origin/HEAD, main or master to look back on. Name a branch in base-branch.")}async function lastChanges(checkout,
given,count){const{name,tip}=await findBranch(checkout,given);const flags=["--first-parent",`--max-count=${count}`,"--encoding=UTF-8","--format=%x00%H%x00%P%x00%s"];
const lines=(await checkout.git.text(["rev-list",...flags,tip,"--"])).split("\n");
const changes=lines.flatMap(line=>{const[,commit="",parents="",title=""]=line.split("\0");
const[parent]=parents.split(" ");return parent?[{commit,parent,title}]:[]});if(changes.length>0)return{branch:name,changes};
const remedy=checkout.shallow?'Run "git fetch --unshallow".':"Merge a change first.";
throw new errors.Z("input",`${name} has only one commit here, so there is nothing to look back on. ${remedy}`)}var models_model=__webpack_require__(20789);
var services=__webpack_require__(94448);var review=__webpack_require__(80417);;function unreviewed(change,state,problem){
return{...change,state,blockers:[],unverified:[],problems:[problem],cost:0}}function watched(notice){return{...services.E,openModel(settings2){
const model=services.E.openModel(settings2);return{ask:(agent,request)=>model.ask(agent,request).catch(error=>{if(error instanceof models_model.c)notice(error);
throw error})}}}}async function replay(changes,request,{lowest,maxCost,onChange}){const results=[];
let spent=0;let halt;const services2=watched(({kind,message})=>{if(kind==="credentials")halt??=message;
if(kind==="budget")halt??=`Too little of ${(0,phrases.E9)(maxCost)} is left for the next call. Raise max-cost.`});
async function replayOne(change){const target={baseBranch:change.parent,headRef:change.commit,post:false};
const limits={severityThreshold:lowest,maxCost:Math.max(0,(0,usage.Nd)(maxCost,-spent)),enforce:true};
try{const{issues,files,problems,usage:usage2}=await(0,review.review)({...request,...target,...limits},services2);
const unverified=issues.filter(({status})=>status==="unverified");const isWhole=unverified.length===0&&files.every(({state})=>state!=="not-reviewed");
return{...change,state:isWhole?"complete":"incomplete",blockers:issues.filter(({blocking})=>blocking),unverified,problems:isWhole?[]:[halt??problems].flat(),cost:usage2.cost}}catch(error){
if(!(error instanceof errors.Z&&error.code==="too-large"))throw error;return unreviewed(change,"incomplete",error.message)}}for(const[index,change]of changes.entries()){
if(halt!==void 0){results.push(unreviewed(change,"not-reached",halt));continue}onChange(index,spent);
const result=await replayOne(change).catch(error=>{if(index===0||!(error instanceof errors.Z)||error.code==="aborted")throw error;
halt=`The backtest stopped at an error, and that review's cost is not counted: ${error.message}`;
return unreviewed(change,"incomplete",halt)});spent=(0,usage.Nd)(spent,result.cost);
results.push(result)}return results};function outcomeAt({state,blockers},threshold){if(blockers.some(({severity})=>(0,finding.jZ)(severity,threshold)))return"blocked";
return state==="complete"?"passed":state==="incomplete"?"incomplete":"notReached"}function tally(changes,lowest){return table.oC.filter(threshold=>(0,finding.jZ)(threshold,
lowest)).map(threshold=>{const counts={threshold,blocked:0,incomplete:0,passed:0,notReached:0};
for(const change of changes)counts[outcomeAt(change,threshold)]++;return counts})};
const LAST=(0,values.ai)("integer",1,1e3);const MOST_FINDINGS_SHOWN=5;const FOR_ONE_CHANGE=table.T$.filter(({key,group})=>group==="Evidence"&&key!=="testCommand"||key==="sarifOutput");
async function runBacktest(command,terminal){const show=(0,page.O)(command,terminal,draw);
const flags=command.opts();const count=(0,switches.og)("last",LAST,flags.last);const request=await(0,cli_flags.S5)(command,terminal);
const setup=await(0,in_session.C)(request,session=>prepare(session,flags.baseBranch,count));
const changes=await replay(setup.changes,request,{...setup,onChange:(index,spent)=>(0,cli_terminal.cv)(terminal,`Change ${index+1} of ${setup.changes.length} \xB7 ${(0,
phrases.E9)(spent)} of ${(0,phrases.E9)(setup.maxCost)}`)});const cost=changes.reduce((sum,change)=>(0,usage.Nd)(sum,change.cost),0);
await show({...setup,changes,thresholds:tally(changes,setup.lowest),cost});return changes.every(({state})=>state==="complete")?0:2}async function prepare(session,
baseBranch,count){const{root,context,given,redactor}=session;const unfit=FOR_ONE_CHANGE.find(({key})=>key in given);
if(unfit)throw new errors.Z("options",`${unfit.name} is for one change, and a backtest has many. Leave it out.`);
const checkout=await(0,own_checkout.J)(root,context);const config=await(0,settings.X)((0,disk_tree.c)(checkout.top,context));
if(config?.problem)throw config.problem;const{severityThreshold:threshold,maxCost,provider,model}=(0,parse.r)(config?.values??{
},given);const{branch,changes}=await lastChanges(checkout,baseBranch,count);const masked=changes.map(async change=>({...change,title:await(0,masking.gC)(change.title,
redactor)}));return{branch,changes:await Promise.all(masked),threshold,lowest:given.severityThreshold??((0,finding.jZ)(threshold,"medium")?"medium":threshold),maxCost,
model:provider==="none"?null:model,notes:[provider==="none"&&"No model read these changes. Only the built-in checks ran.",checkout.shallow&&changes.length<count&&'This shallow clone holds no more. Run "git fetch --unshallow".'].filter(note=>typeof note==="string")}}function drawChange({
commit,title,state,blockers,unverified,problems,cost},page2){const verdict=blockers[0]?.severity??(state==="complete"?"passed":state);
const colour=blockers.length>0?"red":state==="complete"?"green":"yellow";const lead=`  ${(0,outline.Ax)(commit)}  ${verdict.padEnd(10)}  `;
const indent=" ".repeat(lead.length);page2.line(`${title} \xB7 ${(0,phrases.E9)(cost)}`,lead,colour);
const findings=[...blockers,...unverified];for(const issue of findings.slice(0,MOST_FINDINGS_SHOWN)){const grade=issue.blocking?issue.severity:`unverified, reported as ${issue.severity}`;
page2.line(`${(0,outline.$t)(issue)} ${issue.title} (${grade})`,`${indent}- `)}if(findings.length>MOST_FINDINGS_SHOWN){page2.line(`and ${findings.length-MOST_FINDINGS_SHOWN} more, which --format json lists`,
`${indent}- `)}for(const problem of problems.slice(0,2))page2.line(`Not fully reviewed. ${problem}`,`${indent}! `,"yellow")}function draw({
branch,changes,thresholds,threshold,lowest,cost,maxCost,notes},page2){const reached=changes.filter(({state})=>state!=="not-reached");
const unreached=changes.slice(reached.length);page2.heading(`The last ${(0,phrases.LS)(changes.length,"change")} on ${branch}, each with its worst verified finding`);
for(const change of reached)drawChange(change,page2);if(unreached[0]){page2.line(`${(0,phrases.LS)(unreached.length,"older change")} not reached. ${unreached[0].problems.join(" ")}`,
"  ")}page2.heading("At each threshold");page2.table([["","blocked","incomplete","passed","not reached"],...thresholds.map(row=>[row.threshold===threshold?`${row.threshold} (yours)`:row.threshold,
...[row.blocked,row.incomplete,row.passed,row.notReached].map(String)])]);page2.gap();
page2.line(`Findings were verified down to ${lowest}, and only verified ones count. Nothing was posted.`);
for(const note of notes)page2.line(note);const whole=changes.filter(({state})=>state==="complete");
const mean=whole.reduce((sum,change)=>sum+change.cost,0)/whole.length;const each=whole.length>0?` A complete review cost ${(0,phrases.E9)(mean)} on average.`:"";
page2.line(`Cost: ${(0,phrases.E9)(cost)} of at most ${(0,phrases.E9)(maxCost)}.${each}`)}}),79425:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>inSession});var _pipeline_services_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(94448);
var _pipeline_session_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(19099);
async function inSession(request,work){const session=new _pipeline_session_js__WEBPACK_IMPORTED_MODULE_1__.N({...request,post:false},_pipeline_services_js__WEBPACK_IMPORTED_MODULE_0__.E);
try{const result=await work(session);request.signal?.throwIfAborted();return session.redactor.redactJson(result)}catch(error){
throw Object.assign(session.failure(error),{exitCode:2})}finally{await session.close()}}}),73740:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J:()=>ownCheckout});var _change_checkout_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29896);
var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16986);function ownCheckout(root,context){return(0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_0__.I8)(root,
context).catch(error=>{if(!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z&&error.code==="input"))throw error;
throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.Z("input",`${root} is not in a git checkout. Run this in your repository, or give --repo-root.`)})}}),75316:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{O:()=>printerFor});
var picocolors__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(96596);var wrap_ansi__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(19545);
var _options_values_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22752);var _text_printable_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(40666);
var _switches_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(3878);var _terminal_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(40946);
const FORMAT=(0,_options_values_js__WEBPACK_IMPORTED_MODULE_1__.Yq)(["terminal","json"]);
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
`)}}}),66498:((__unused_webpack___webpack_module__,
__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$t:()=>placeOf,Ax:()=>shortCommit,BO:()=>VERDICT_NAMES,Dc:()=>countFiles,Dx:()=>linesOf,
Iu:()=>capitalised,Jn:()=>agentRows,Z1:()=>groupFiles,ak:()=>groupIssues,eX:()=>TITLES,fs:()=>trialNotice,h5:()=>figuresOf});
var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48791);const VERDICT_NAMES={"request-changes":"Changes requested",incomplete:"Review incomplete",
comment:"No blockers, but a person should look",approve:"Approved"};const TITLES={problems:"Why the review is incomplete",concerns:"Why a person should look","not-reviewed":"Not reviewed",
skipped:"Skipped",notes:"Notes",walkthrough:"Walkthrough",strengths:"Done well"};
const ISSUE_GROUPS=[{kind:"blocking",title:"Blocking",meaning:""},{kind:"unverified",title:"Not verified",meaning:"These might block, but their verification did not finish."},
{kind:"uncertain",title:"Questions",meaning:"The code did not settle these, so they do not block."},{kind:"lesser",title:"Not blocking",meaning:""},{
kind:"unplaced",title:"Not placed",meaning:"These quote code that was not found, so they do not block."},{kind:"waived",title:"Waived",meaning:""}];
function groupIssues(issues){return ISSUE_GROUPS.map(group=>({...group,issues:issues.filter(issue=>kindOf(issue)===group.kind)})).filter(group=>group.issues.length>0)}function kindOf({
blocking,status}){if(blocking)return"blocking";return status==="confirmed"||status==="reported"?"lesser":status}function groupFiles(files,state){
const groups=new Map;for(const file of files.filter(each=>each.state===state)){const reason=file.reason??"No reason given";
const paths=groups.get(reason)??[];paths.push(file.path);groups.set(reason,paths)}return groups}function countFiles(files,state){
return files.filter(file=>file.state===state).length}function placeOf({file,line,endLine}){if(file===""||line===null)return file;
return endLine!==null&&endLine>line?`${file}:${line}-${endLine}`:`${file}:${line}`}function trialNotice(verdict){return`This is a trial (\`enforce: false\`), so it neither blocks nor approves. The verdict would have been: ${VERDICT_NAMES[verdict]}.`}function capitalised(text){
return text.charAt(0).toUpperCase()+text.slice(1)}function shortCommit(commit){return commit.slice(0,12)}function figuresOf({
files,score,usage}){const reused=countFiles(files,"reused");const read=(countFiles(files,"reviewed")+reused).toLocaleString("en-US");
return[`${read} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.LS)(files.length,"file")} read${reused>0?` (${reused.toLocaleString("en-US")} reused)`:""}`,
`score ${score}/10`,(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.LS)(usage.tokens,"token"),(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.E9)(usage.cost)]}function agentRows(agents,
stem){return agents.flatMap((agent,index)=>{const[branch,below]=index===agents.length-1?["\u2514\u2500 ","   "]:["\u251C\u2500 ","\u2502  "];
const name=stem===void 0?agent.name:stem+branch+agent.name;return[[name,String(agent.runs),String(agent.calls),(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.E9)(agent.cost),
(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__.E9)(totalCost(agent))],...agentRows(agent.children,stem===void 0?"":stem+below)]})}function totalCost(agent){
return agent.children.reduce((sum,child)=>sum+totalCost(child),agent.cost)}function linesOf(code){return code===""?[]:code.replace(/\r?\n$/,"").split(/\r?\n/)}}),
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

